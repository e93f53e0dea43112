---Times every call of the reference at three sizes, on Lua 5.4 and on LuaJIT. The inputs are new
---on each run, unless $PUZZLE_SEED names those of an earlier one.
local fixtures = require("tools.bench.calls.fixtures")
local measure = require("tools.bench.measure")
local plan = require("tools.bench.calls.plan")

local LUAS = { "5.4", "luajit" }
local SEED = os.getenv("PUZZLE_SEED") or ("%d"):format(os.time() % 100000)

---A gap is a call that takes at least this long, and grows or slows on LuaJIT by more than these.
local LEAST_SECONDS, MOST_GROWTH, MOST_SLOWING = 20e-6, 30, 2

---@param lua string
---@param game string
---@return { title: string, [integer]: number }[] times by size
local function time_calls(lua, game)
  local script = "./dev --on %s lua tools/bench/calls/time.lua %s %s"
  local _, _, output = measure.command(script:format(lua, game, measure.quote(SEED)))
  local calls = {}
  for title, times in output:gmatch("(%S+) ([^\n]+)") do
    calls[#calls + 1] = { title = title }
    for seconds in times:gmatch("%S+") do
      table.insert(calls[#calls], tonumber(seconds))
    end
  end
  return calls[1] and calls or error("this failed: " .. script:format(lua, game, SEED))
end

---@param plain number[] on Lua 5.4
---@param jit number[]
---@return string
local function gap_of(plain, jit)
  local gaps = {}
  if plain[3] > math.max(LEAST_SECONDS, MOST_GROWTH * plain[2]) then
    gaps[1] = ("grows %.0f times"):format(plain[3] / plain[2])
  end
  for size, name in ipairs(fixtures.SIZES) do
    if jit[size] > math.max(LEAST_SECONDS, MOST_SLOWING * plain[size]) then
      gaps[#gaps + 1] = ("LuaJIT %.1f times when %s"):format(jit[size] / plain[size], name)
    end
  end
  return table.concat(gaps, "; ")
end

---@param game string
local function report(game)
  local plain, jit = time_calls(LUAS[1], game), time_calls(LUAS[2], game)
  local rows = { { "Microseconds, with seed " .. SEED } }
  for _, lua in ipairs(LUAS) do
    for _, size in ipairs(fixtures.SIZES) do
      table.insert(rows[1], lua .. ", " .. size)
    end
  end
  table.insert(rows[1], "Gap")
  for index, call in ipairs(plain) do
    local row = { call.title }
    for _, times in ipairs({ call, jit[index] }) do
      for _, seconds in ipairs(times) do
        row[#row + 1] = (seconds < 1e-5 and "%.2f" or "%.0f"):format(seconds * 1e6)
      end
    end
    row[#row + 1] = gap_of(call, jit[index])
    rows[#rows + 1] = row
  end
  measure.table(rows)
end

---@type puzzle.bench.Case[]
local cases = {}
for index, game in ipairs(plan.GAMES) do
  cases[index] = {
    name = game,
    run = function()
      report(game)
    end,
  }
end
return cases
