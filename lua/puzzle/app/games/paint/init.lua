---The commands of `puzzle paint`.
local common = require("puzzle.app.common")
local console = require("puzzle.app.term.console")
local input = require("puzzle.app.games.paint.input")
local play = require("puzzle.app.play.command")
local progress = require("puzzle.app.progress")
local strings = require("puzzle.strings")
local style = require("puzzle.app.term.style")
local unused = require("puzzle.app.unused")

local FIND_ALL = "find_all_solutions"

---@param args table
---@return boolean
local function wants_color(args)
  return not args.plain and style.has_color and console.is_terminal("stdout")
end

---@param solution puzzle.paint.Board
---@param color boolean
local function print_solution(solution, color)
  local text = solution:describe()
  if color then
    -- The coloured grid replaces the plain one, which starts at the first "+".
    text = text:match("^[^+]*") .. solution:render({ color = true })
  end
  console.write("Solution:\n", text, "\n")
end

---@param args table
---@return integer
local function solve(args)
  if args.file == FIND_ALL and not args.mode then
    args.file, args.mode = nil, FIND_ALL
  elseif args.mode and args.mode ~= FIND_ALL then
    console.fail(("puzzle: expected %s, found %s"):format(FIND_ALL, strings.quote(args.mode)))
  end
  local board, name = input.load(args)
  local color, found = wants_color(args), 0
  console.write(board:render({ color = color }), "\n\n")
  for solution in common.solutions(board, args) do
    print_solution(solution, color)
    found = found + 1
    if not args.mode then
      return console.DONE
    end
  end
  if found == 0 then
    console.print("No solutions")
    input.warn_unsolvable(board, name)
    return console.NO_SOLUTION
  end
  console.print(("Found %d solution(s)"):format(found))
  return console.DONE
end

---@param board puzzle.paint.Board
---@param args table
local function show(board, args)
  if args.svg then
    common.show(board, args)
  else
    console.write(board:render({ color = wants_color(args) }), "\n")
  end
end

---@param args table
---@return integer
local function rate(args)
  local board = input.load(args)
  local options = { timeout = args.timeout }
  local rating, level = progress.run({ label = "rating" }, board.rate, board, options)
  if level == "timeout" then
    common.time_out(args)
  elseif level == "unsolvable" then
    console.print("none")
    return console.NO_SOLUTION
  end
  console.print(rating and ("%.1f"):format(rating) .. " " .. level or level)
  return console.DONE
end

---@type puzzle.CommandGroup
return {
  {
    name = "solve",
    summary = "Print one solution, or all of them.",
    declare = function(command)
      input.declare(command)
      command:argument("mode", FIND_ALL .. " prints every solution."):args("?")
      common.solver_options(command)
    end,
    run = solve,
  },
  common.count_command(input, input.warn_unsolvable),
  {
    name = "rate",
    summary = "Print a puzzle's rating and level.",
    declare = function(command)
      input.declare(command)
      unused.always(command, "--seed")
    end,
    run = rate,
  },
  {
    name = "generate",
    summary = "Turn a picture into a puzzle with one solution.",
    declare = function(command)
      local description =
        "PNG, JPEG, Netpbm or text art; - is standard input. Without it, one is invented."
      command:argument("picture", description):args("?")
      input.declare_new(command)
    end,
    run = function(args)
      console.print(input.generate(args):serialize())
    end,
  },
  {
    name = "show",
    summary = "Draw a puzzle, or its solution.",
    declare = function(command)
      input.declare(command)
      common.solution_flag(command)
      common.picture_options(command)
    end,
    run = function(args)
      show(common.shown(args, input.load(args)), args)
    end,
  },
  play.command({
    game = "paint",
    declare = input.declare_play,
    display = function(board)
      return board:render({ labels = true })
    end,
    start = input.start,
    guide = require("puzzle.app.games.paint.guide"),
    view = require("puzzle.app.games.paint.view"),
  }),
}
