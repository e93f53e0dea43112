---The commands of `puzzle shapeshifter`.
local common = require("puzzle.app.common")
local console = require("puzzle.app.term.console")
local input = require("puzzle.app.games.shapeshifter.input")
local play = require("puzzle.app.play.command")
local unused = require("puzzle.app.unused")

---@param args table
local function solve(args)
  local board, name, is_page = input.load(args)
  local solution = common.solve(board, args)
  if not solution then
    common.no_solution(name)
  elseif args.svg then
    common.show(solution, args)
  elseif args.steps then
    console.print(board:describe_steps(solution))
  elseif args.clicks or is_page and console.is_terminal("stdout") then
    console.print(solution:describe_clicks())
  else
    if is_page then -- The player still sees where to click, while a script gets the usual lines.
      console.stderr:write(solution:describe_clicks(), "\n")
    end
    local shapes = solution:shapes()
    for piece, at in
      ipairs(solution:placements() --[[@as puzzle.Cell[] ]])
    do
      console.print(("%s %d %d"):format(shapes[piece], at.row - 1, at.col - 1))
    end
  end
end

---@type puzzle.CommandGroup
return {
  {
    name = "solve",
    summary = "Print each shape with the row and column, from 0, of its top left corner.",
    declare = function(command)
      input.declare(command)
      command:flag("--steps", "Draw each placement on the grid in turn.")
      command:flag("--clicks", "Show where to click for each piece in the original game.")
      common.picture_options(command)
      common.solver_options(command)
      unused.with(command, "--steps --clicks", "--svg")
      unused.with(command, "--clicks", "--steps")
    end,
    run = solve,
  },
  common.count_command(input),
  {
    name = "generate",
    summary = "Print a new puzzle that has a solution.",
    declare = function(command)
      input.declare_new(command)
      unused.always(command, "--timeout")
    end,
    run = function(args)
      console.print(input.generate(args):serialize())
    end,
  },
  {
    name = "show",
    summary = "Draw the grid and the pieces.",
    declare = function(command)
      input.declare(command)
      common.solution_flag(command)
      common.picture_options(command)
    end,
    run = function(args)
      common.show(common.shown(args, input.load(args)), args)
    end,
  },
  play.command({
    game = "shapeshifter",
    declare = input.declare_play,
    start = input.start,
    guide = require("puzzle.app.games.shapeshifter.guide"),
    view = require("puzzle.app.games.shapeshifter.view"),
  }),
}
