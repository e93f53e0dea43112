-- LuaJIT's compiled code keeps alive the closures that it runs through. None may hold dropped work.
local puzzle = require("puzzle")

if jit then
  jit.opt.start("hotloop=1", "hotexit=1")
end

local function pass_on(value)
  local sum = 0
  for i = 1, 100 do
    sum = sum + i
  end
  return value, sum
end

local kept = setmetatable({}, { __mode = "v" })
coroutine.wrap(function()
  for i = 1, 2 do
    local value = {}
    kept[i] = value
    assert(puzzle.task(pass_on, value):run())
  end
  local solver = puzzle.sudoku.new():solver()
  local next_solution = solver:solutions()
  kept.solver = solver
  for _ = 1, 200 do
    assert(next_solution())
  end
end)()
for _ = 1, 3 do
  collectgarbage()
end
print(next(kept) == nil)
