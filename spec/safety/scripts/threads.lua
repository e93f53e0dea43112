-- Under harsh_host, in several states at once: every game, and searches long enough to use threads.
local puzzle = require("puzzle")

for _, steps in pairs(require("spec.safety.scripts.games")) do
  local held = {}
  for _, step in ipairs(steps) do
    step(held)
  end
end

local level = puzzle.shapeshifter.generate({ level = 60, seed = 1 })
local solution, reason = level:solve({ threads = 3, timeout = 2 })
assert(reason == "timeout" or solution:is_solved())

local line =
  puzzle.sudoku.generate({ difficulty = "hard", seed = 1 }):serialize("line"):match("%S+")
local lines = (line .. "\n"):rep(3000)
assert(puzzle.sudoku.solve_many(lines, { threads = 3 }) == puzzle.sudoku.solve_many(lines))
io.stdout:write("done\n")
