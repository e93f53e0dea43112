---As `time.lua GAME SEED`, prints each call of that game with its seconds at each size.
local fixtures = require("tools.bench.calls.fixtures")
local now = require("puzzle.core").instance.now
local plan = require("tools.bench.calls.plan")

---A time is the least of a few rounds, each of about this long with its preparation.
local ROUNDS, ROUND_SECONDS = 3, 0.004
local MOST_CHANGES = 50
local LONG_SECONDS = 0.1

---@param call puzzle.bench.Call
---@param f puzzle.bench.Fixture
---@return number seconds of one run
local function time_changing(call, f)
  local runs, start = {}, os.clock()
  repeat
    runs[#runs + 1] = plan.prepare(call, f)
  until #runs == MOST_CHANGES or os.clock() - start > ROUND_SECONDS
  local count = 0
  start = now() -- os.clock is too coarse for so few.
  repeat
    count = count + 1
    runs[count]()
  until count == #runs or now() - start > ROUND_SECONDS
  return (now() - start) / count
end

---@param call puzzle.bench.Call
---@param f puzzle.bench.Fixture
---@return number seconds of one run
local function time_repeating(call, f)
  local run, count = plan.prepare(call, f), 0
  local start = os.clock()
  repeat
    for _ = 0, count do
      run()
    end
    count = 2 * count + 1
  until os.clock() - start > ROUND_SECONDS
  return (os.clock() - start) / count
end

---@param call puzzle.bench.Call
---@param f puzzle.bench.Fixture
---@return number seconds
local function best_time(call, f)
  local time = call.recipe.changes and time_changing or time_repeating
  plan.prepare(call, f)
  collectgarbage() -- or one call would pay for the garbage of those before it
  local best = time(call, f)
  for _ = 2, ROUNDS do
    if best < LONG_SECONDS then
      best = math.min(best, time(call, f))
    end
  end
  return best
end

local game, seed = arg[1], math.floor(assert(tonumber(arg[2])))
local calls, rows = {}, {}
for _, call in ipairs(plan.calls()) do
  if call.game == game then
    calls[#calls + 1], rows[#rows + 1] = call, { call.title }
  end
end
for _, is_last in ipairs({ false, true }) do
  for size in ipairs(fixtures.SIZES) do
    local f = fixtures.new(game, size, seed)
    for index, call in ipairs(calls) do
      if (call.recipe.is_last or false) == is_last then
        table.insert(rows[index], best_time(call, f))
      end
    end
    fixtures.close(f)
  end
end
for _, row in ipairs(rows) do
  print(table.concat(row, " "))
end
