-- The day's five-letter word, in six tries. Type ? for a hint.  Usage: lua five_letters.lua [DAY]
local puzzle = require("puzzle")

local words = assert(puzzle.words.new({ min = 5, max = 5 }))
local secret = words:shuffled(1)(tonumber(arg[1]) or math.floor(os.time() / 86400))

-- A letter in its place shows as a capital, one from elsewhere as itself, and the rest as dots.
local function mark(guess, word)
  local marks, spare =
    {}, word:gsub("()(.)", function(place, letter)
      return guess:sub(place, place) == letter and "" or letter
    end)
  for place, letter in guess:gmatch("()(.)") do
    local elsewhere = 0
    if word:sub(place, place) ~= letter then
      spare, elsewhere = spare:gsub(letter, "", 1)
    end
    marks[place] = word:sub(place, place) == letter and letter:upper()
      or elsewhere > 0 and letter
      or "."
  end
  return table.concat(marks)
end

local tries, pattern, has, lacks = 0, "?????", "", ""
while tries < 6 do
  io.write("> ")
  local guess = (io.read() or os.exit()):lower()
  if guess == "?" then
    local fitting = words:find({ pattern = pattern, has = has, lacks = lacks })
    print(("%d words have those letters, such as %s."):format(#fitting, fitting[1]))
  elseif #guess ~= 5 or not words:contains(guess) then
    print("That is not a five-letter word of the list.")
  else
    local marks = mark(guess, secret)
    print(marks)
    tries = tries + 1
    pattern = pattern
      :gsub("()%?", function(place)
        return marks:match("^%u", place)
      end)
      :lower()
    for letter in guess:gmatch(".") do
      if not secret:find(letter) then
        lacks = lacks .. letter
      elseif not has:find(letter) then
        has = has .. letter
      end
    end
    if guess == secret then
      print(("You won in %d."):format(tries))
      os.exit()
    end
  end
end
print("The word was " .. secret .. ".")
