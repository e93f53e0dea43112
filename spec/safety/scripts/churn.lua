-- Under harsh_host: makes and drops objects without closing them. Memory must stay flat.
local host, total = ...
local puzzle = require("puzzle")
local starts = require("spec.support.starts")

local MIB = 2 ^ 20
local makers = {}

for _, name in ipairs(starts.SOLVABLE) do
  local board = starts[name]()
  makers[name] = function()
    board:clone():solver():next(0)
  end
end

function makers.go()
  local board = puzzle.go.new({ size = 9 })
  board:play(5, 5)
  board:bot():think({ playouts = 1 })
end

for name, make in pairs(makers) do
  local function peak_over(count)
    collectgarbage()
    host.peak()
    for _ = 1, count do
      make()
    end
    return host.peak()
  end
  local early, late = peak_over(total / 10), peak_over(total + 0)
  assert(
    late < 2 * early + MIB and late < 32 * MIB,
    ("%s grew from %d to %d bytes"):format(name, early, late)
  )
end
print("flat")
