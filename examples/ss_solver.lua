-- Solves a ShapeShifter grid, given as arguments, with the shapes on standard input:
--
--   printf '111\n110 011\n1 1 1\n' | lua ss_solver.lua 100 101 000
--
-- It prints each shape with its row and column, from 0, and nothing if there is no solution.
local shapeshifter = require("puzzle").shapeshifter

local function fail(message)
  io.stderr:write(message, "\n")
  os.exit(2)
end

local options = { grid = table.concat(arg, " ") }
local valid, problem = pcall(shapeshifter.new, options)
if not valid then
  fail(("usage: ss_solver.lua ROW... < SHAPES %s"):format(tostring(problem):match("%(.*%)$")))
end

options.name = "stdin"
local board, message = shapeshifter.parse(io.read("*a") or "", options)
local solution = (board or fail(message)):solve()
if not solution then
  os.exit(1)
end

local shapes = solution:shapes()
for piece, at in
  ipairs(solution:placements() --[[@as puzzle.Cell[] ]])
do
  print(("%s %d %d"):format(shapes[piece], at.row - 1, at.col - 1))
end
