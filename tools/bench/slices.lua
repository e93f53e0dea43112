---How long a task's 4 ms slice really takes, for every long call, up to the limits of size.
local long_calls = require("tools.bench.long_calls")
local measure = require("tools.bench.measure")
local puzzle = require("puzzle")

local SLICE_SECONDS = 0.004

---A call that has not ended by then is given up.
local MOST_SECONDS = 2

---A stray interrupt spoils many a run, so a slice above the limit is believed only if it recurs.
local LIMIT_SECONDS, TRIES = 2 * SLICE_SECONDS, 2

---@return number kib what is left
local function collect()
  collectgarbage()
  local _ = (" "):rep(100000) -- An allocator may leave its tidying for the next large request.
  return collectgarbage("count")
end

---@param call puzzle.bench.LongCall
---@param collects boolean whether Lua's collector runs in the slices, or only between them
---@return number worst, string slices
local function time_slices(call, collects)
  local task = puzzle.task(call.run, call.prepare and call.prepare())
  local worst, total, slices, kept = 0, 0, 0, collect()
  repeat
    collectgarbage(collects and "restart" or "stop")
    local start = os.clock()
    local finished = task:run(SLICE_SECONDS)
    local seconds = os.clock() - start
    worst, total, slices = math.max(worst, seconds), total + seconds, slices + 1
    kept = not collects and collectgarbage("count") > 2 * kept and collect() or kept
  until finished or total > (call.seconds or MOST_SECONDS)
  collectgarbage("restart")
  local ending = task:status() == "finished" and "" or "+"
  task:close()
  return worst, slices .. ending
end

---@param call puzzle.bench.LongCall
---@param collects boolean
---@return number worst, string slices
local function worst_slice(call, collects)
  local worst, slices = time_slices(call, collects)
  for _ = 2, TRIES do
    worst = worst > LIMIT_SECONDS and math.min(worst, (time_slices(call, collects))) or worst
  end
  return worst, slices
end

---@param seconds number
---@return string
local function milliseconds(seconds)
  return ("%.1f ms"):format(seconds * 1e3)
end

---@param calls puzzle.bench.LongCall[]
local function report(calls)
  -- As in a game. The `lua` command alone starts with a collector that stops for whole cycles.
  pcall(collectgarbage, "incremental")
  local rows = { { "Call", "Slices", "Worst slice", "Without the collector" } }
  for _, call in ipairs(calls) do
    local worst, slices = worst_slice(call, true)
    local alone = worst > LIMIT_SECONDS and milliseconds((worst_slice(call, false))) or ""
    rows[#rows + 1] = { call.title, slices, milliseconds(worst), alone }
  end
  measure.table(rows)
end

---@type puzzle.bench.Case[]
local cases = {}
for index, group in ipairs(long_calls) do
  cases[index] = {
    name = group.name,
    run = function()
      report(group.calls())
    end,
  }
end
return cases
