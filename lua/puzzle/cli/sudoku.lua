---`puzzle sudoku ...`
local common = require("puzzle.cli.common")
local console = require("puzzle.cli.console")
local play = require("puzzle.cli.play")
local puzzle = require("puzzle")

local function load(args)
  return common.load(puzzle.sudoku.parse, args.file)
end

---@type puzzle.CommandGroup
return {
  {
    name = "solve",
    summary = "Solve a puzzle.",
    declare = common.file_argument,
    run = function(args)
      local board, name = load(args)
      console.print(tostring(common.solve(board, args) or common.no_solution(name)))
    end,
  },
  common.count_command({ load = load }),
  play.command({
    game = "sudoku",
    declare = common.file_argument,
    start = function(args)
      return (load({ file = args.file or puzzle.samples.path("sudoku", "sample.txt") }))
    end,
  }),
}
