local expect = require("spec.support.expect")
local puzzle = require("puzzle")
local shell = require("spec.support.shell")

local everyday = assert(puzzle.words.new())

local function found(list, query, options)
  options = options or {}
  options.text = list:gsub(" ", "\n")
  return table.concat(assert(puzzle.words.new(options)):find(query), " ")
end

-- How many of the letters the other word cannot supply.
local function shortfall(letters, other)
  local lacking = 0
  for letter in letters:gmatch("%l") do
    local taken
    other, taken = other:gsub(letter, "", 1)
    lacking = lacking + 1 - taken
  end
  return lacking
end

local function meets(word, q)
  return (not q.pattern or word:find("^" .. q.pattern:gsub("%?", ".") .. "$"))
    and (not q.prefix or word:find("^" .. q.prefix))
    and shortfall(q.has or "", word) == 0
    and (not q.lacks or not word:find("[" .. q.lacks .. "]"))
    and (not q.anagram or #q.anagram == #word and shortfall(q.anagram, word) == 0)
    and (not q.from_letters or shortfall(word, q.from_letters) <= #q.from_letters:gsub("%l", ""))
end

describe("words:find", function()
  local LIST = "ape apple upper spell leap peal pale plea pal"

  it("lets a blank hide any letter, and lists the shortest first", function()
    assert.equal("apple spell upper", found(LIST, { pattern = "?p???" }))
    assert.equal("ape pal leap pale peal plea", found(LIST, { from_letters = "LEAP" }))
    assert.equal("leap pale peal plea", found(LIST, { anagram = "a, l, e, p" }))
    assert.equal("apple upper", found(LIST, { has = "pp" }))
    assert.equal("pale", found(LIST, { prefix = "PA", min = 4 }, { min = 5 }))
  end)

  it("finds nothing for conditions that clash, or letters that the list lacks", function()
    for _, query in ipairs({
      { pattern = "" },
      { anagram = "" },
      { from_letters = "" },
      { pattern = "a????", prefix = "u" },
      { pattern = "???", prefix = "appl" },
      { has = "p", lacks = "p" },
      { prefix = "a", lacks = "a" },
      { has = "é" },
      { prefix = "é" },
      { pattern = ("?"):rep(65) },
      { has = ("p"):rep(1000) },
    }) do
      assert.equal("", found(LIST, query))
    end
    assert.equal("pal", found(LIST, { lacks = "eé", prefix = "", has = "" }))
  end)

  it("takes any alphabet and case, and folds accents if the picker does", function()
    assert.equal("кот ток", found("кот ток кит", { anagram = "ОКТ" }))
    assert.equal("été", found("été ete", { has = "É" }))
    assert.equal("ete été", found("été ete", { has = "ÉE" }, { fold_accents = true }))
    assert.equal("ılık", found("ılık ilik", { prefix = "I" }, { language = "tr" }))
  end)

  it("agrees with a plain search when conditions combine", function()
    local words = assert(puzzle.words.new({ list = everyday:find({ prefix = "s", max = 6 }) }))
    local all, random, total = words:find(), puzzle.random.new(1), 0
    for _ = 1, 60 do
      local word, query = all[random:int(1, #all)], {}
      local function blanked(odds)
        return (
          word:gsub(".", function()
            return random:int(1, odds) == 1 and "?" or nil
          end)
        )
      end
      for _, condition in ipairs({
        { "pattern", blanked(2) },
        { "prefix", word:sub(1, 2) },
        { "has", word:sub(-2) },
        { "lacks", "eiz" },
        { "anagram", blanked(3):reverse() },
        { "from_letters", blanked(4) .. "ae" },
      }) do
        query[condition[1]] = random:int(1, 3) == 1 and condition[2] or nil
      end
      local expected = {}
      for _, other in ipairs(all) do
        table.insert(expected, meets(other, query) and other or "")
      end
      local results = words:find(query)
      assert.equal(table.concat(expected), table.concat(results))
      total = total + #results
    end
    assert.is_true(total > 500)
  end)

  it("raises on a mistake", function()
    expect.raises("'has'", everyday.find, everyday, { has = 1 })
    expect.raises("suffix", everyday.find, everyday, { suffix = "s" })
  end)
end)

describe("words:shuffled", function()
  it("gives each word of the range once, from any day on, and then the same again", function()
    local words = assert(puzzle.words.new({ min = 5, max = 5 }))
    local nth, count = words:shuffled(7)
    words:reset(3, 3)
    local seen = {}
    for day = 20000, 20000 + count - 1 do
      local word = nth(day)
      assert.is_true(#word == 5 and not seen[word])
      seen[word] = true
    end
    assert.equal(words:count(5, 5), count)
    assert.equal(nth(3), nth(3 + count))
    expect.raises("bad argument #1", nth, 0)
  end)

  it("is the same for a seed on every Lua, and differs between seeds", function()
    local words = puzzle.words.new({ text = "a\nb\nc\nd\ne\nff\ngg\nhh\n" })
    local function order(seed)
      return (
        ("12345678"):gsub(".", function(n)
          return words:shuffled(seed)(tonumber(n))
        end)
      )
    end
    assert.equal("bdhhecffagg", order(1))
    assert.are_not.equal(order(1), order(2))
  end)

  it("passes over slurs, and gives nothing from an empty range", function()
    local words = puzzle.words.new({ list = { "cook", "coon", "coot", "ox" } })
    local nth, count = words:shuffled(1)
    local three = { nth(1), nth(2), nth(3) }
    table.sort(three)
    assert.same({ { "cook", "coot", "ox" }, 3 }, { three, count })
    words:reset(9, 9)
    assert.equal("", words:shuffled()(1))
  end)
end)

describe("examples/five_letters.lua", function()
  local words = assert(puzzle.words.new({ min = 5, max = 5 }))
  local secret = words:shuffled(1)(3)
  local function play(lines)
    return shell.lua({ "examples/five_letters.lua", "3" }, { stdin = lines }).out
  end

  it("marks guesses, gives hints, and is won", function()
    local out = play("xyzzy\nraise\n?\n" .. secret .. "\n")
    expect.contains(out, "not a five-letter word")
    assert.matches("> [Rr.][Aa.][Ii.][Ss.][Ee.]\n> %d+ words have", out)
    expect.contains(out, secret:upper() .. "\nYou won in 2.")
  end)

  it("is lost after six tries", function()
    expect.contains(play(("there\n"):rep(6)), "The word was " .. secret)
  end)
end)
