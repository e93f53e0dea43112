---The word picker beside plain Lua, and the guesser over every word of ENABLE.
local measure = require("tools.bench.measure")
local puzzle = require("puzzle")

local ENABLE = "words/enable1.txt"
local POSITIONS = {
  { "-pp--", "st" },
  { "-a---e-", "s" },
  { "-----ing", "ea" },
  { "--e--e---", "" },
  { "-----", "" },
}
local BATCH = 10

---@return puzzle.words.Words
local function load()
  return assert(puzzle.words.new({ path = measure.corpus(ENABLE) }))
end

---@param path string
---@return string[]
local function plain_load(path)
  local list = {}
  for line in io.lines(path) do
    list[#list + 1] = line
  end
  return list
end

---@param list string[]
---@param pattern string
---@param missed string
---@return string[]
local function plain_match(list, pattern, missed)
  local blank = "[^ " .. pattern:gsub("%-", "") .. missed .. "]"
  local wanted, length, found = "^" .. pattern:gsub("%-", blank) .. "$", #pattern, {}
  for index = 1, #list do
    local word = list[index]
    if #word == length and word:find(wanted) then
      found[#found + 1] = word
    end
  end
  return found
end

---Times batches, since one call can be shorter than a tick of the clock.
---@param action fun()
---@return number seconds
local function time(action)
  return measure.best(function()
    for _ = 1, BATCH do
      action()
    end
  end) / BATCH
end

---@param title string
---@param plain fun()
---@param ours fun()
---@return string[]
local function compare(title, plain, ours)
  local plain_time, our_time = time(plain), time(ours)
  return {
    title,
    ("%.2f ms"):format(plain_time * 1000),
    ("%.3f ms"):format(our_time * 1000),
    ("%.0f times"):format(plain_time / our_time),
  }
end

---How far a statement raises the peak memory of a fresh process. Only Linux tells.
---@param statement string
---@return string
local function peak_memory(statement)
  local script = ([[
    local words, path = require("puzzle.words"), %q
    local function peak() return io.open("/proc/self/status"):read("*a"):match("VmHWM:%%s*(%%d+)") end
    local before = peak()
    %s
    print(peak() - before)]]):format(measure.corpus(ENABLE), statement)
  local _, _, kib = measure.command('"$PUZZLE_LUA" -e ' .. measure.quote(script))
  return tonumber(kib) and ("%.1f MiB"):format(tonumber(kib) / 1024) or "unknown"
end

local function picker()
  local path = measure.corpus(ENABLE)
  local rows = { { "Task", "Plain Lua", "puzzle.words", "Ratio" } }
  rows[2] = compare("load", function()
    plain_load(path)
  end, function()
    assert(puzzle.words.new({ path = path })):close()
  end)
  rows[3] = {
    "peak memory of loading",
    peak_memory("local list = {} for line in io.lines(path) do list[#list + 1] = line end"),
    peak_memory("assert(words.new({ path = path }))"),
  }
  local list, words = plain_load(path), load()
  for _, position in ipairs(POSITIONS) do
    local pattern, missed = position[1], position[2]
    local count = #words:match(pattern, missed)
    assert(count == #plain_match(list, pattern, missed))
    local title = ('`match("%s", "%s")`, %d words'):format(pattern, missed, count)
    rows[#rows + 1] = compare(title, function()
      plain_match(list, pattern, missed)
    end, function()
      words:match(pattern, missed)
    end)
  end
  measure.table(rows)
end

local function guesser()
  local list, words = plain_load(measure.corpus(ENABLE)), load()
  local wins, calls, slowest = 0, 0, 0
  local seconds = measure.once(function()
    for _, word in ipairs(list) do
      local round = puzzle.hangman.new(word)
      while round:status() == "playing" do
        local start = os.clock()
        local letter = words:best_letter(round:progress(), round:missed())
        calls, slowest = calls + 1, math.max(slowest, os.clock() - start)
        assert(round:guess(assert(letter)))
      end
      wins = wins + (round:is_complete() and 1 or 0)
    end
  end)
  measure.table({
    { "Words", "Won", "Calls", "Slowest call", "Playing them all" },
    {
      #list,
      ("%.2f%%"):format(100 * wins / #list),
      calls,
      ("%.0f ms"):format(slowest * 1000),
      ("%.1f s"):format(seconds),
    },
  })
end

local function find()
  local words, rows = load(), { { "Query", "Words", "Time" } }
  for _, case in ipairs({
    { "pattern", "?p???" },
    { "anagram", "listen" },
    { "from_letters", "retain?" },
    { "prefix", "pre" },
    { "has", "ssss" },
    { "lacks", "aeiou" },
    { "lacks", "est" },
  }) do
    local query = { [case[1]] = case[2] }
    local seconds = measure.best(function()
      return words:find(query)
    end, 0.2)
    local shown = ("%.3f ms"):format(seconds * 1000)
    rows[#rows + 1] = { table.concat(case, " "), #words:find(query), shown }
  end
  measure.table(rows)
end

---@type puzzle.bench.Case[]
return {
  { name = "picker", run = picker },
  { name = "find", run = find },
  { name = "guesser", run = guesser },
}
