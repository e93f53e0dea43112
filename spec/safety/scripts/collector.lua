-- A collector that the host has stopped stays so, and one that runs frees the engines' memory.
local puzzle = require("puzzle")

local board = puzzle.sudoku.generate({ seed = 1, size = 16 })
local function drop_solvers(count)
  local dropped = setmetatable({}, { __mode = "k" })
  for _ = 1, count do
    local solver = board:solver()
    solver:next(0)
    dropped[solver] = true
  end
  return dropped
end

local function count_open(solvers)
  local count = 0
  for solver in pairs(solvers) do
    count = count + (pcall(solver.stats, solver) and 1 or 0)
  end
  return count
end

collectgarbage()
collectgarbage("stop")
local dropped = drop_solvers(500)
for _ = 1, 1e5 do
  local _ = {}
end
print(count_open(dropped))
collectgarbage("restart")
collectgarbage()
collectgarbage()
print(count_open(drop_solvers(2000)) < 100)
