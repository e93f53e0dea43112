---The commands of `puzzle sudoku`.
local check = require("puzzle.internal.check")
local common = require("puzzle.app.common")
local console = require("puzzle.app.term.console")
local input = require("puzzle.app.games.sudoku.input")
local play = require("puzzle.app.play.command")
local progress = require("puzzle.app.progress")
local puzzle = require("puzzle")
local sudoku = require("puzzle.sudoku")
local unused = require("puzzle.app.unused")

local FORM_NAMES, FORMS = {}, {}
for index, form in ipairs(sudoku.forms) do
  FORM_NAMES[index], FORMS[form.name] = form.name, form
end

---@param command table
local function format_option(command)
  command
    :option("--format", "The default is grid. From pencil on, they keep the candidates.")
    :choices(FORM_NAMES)
end

---@param board puzzle.sudoku.Board
---@param args table
---@return string
local function serialize(board, args)
  local form = FORMS[args.format or "grid"]
  if form.size and form.size ~= board:size() then
    console.fail(
      ("puzzle: the form '%s' is only for a %dx%d"):format(form.name, form.size, form.size)
    )
  end
  return board:serialize(form.name)
end

---Makes a function that prints blocks of text, with a blank line between those of many lines.
---@param args table
---@return fun(text: string)
local function printer(args)
  local gap = ""
  return function(text)
    console.print(gap .. text)
    gap = (args.format == "line" or args.squares) and "" or "\n"
  end
end

---@param board puzzle.sudoku.Board
---@param name string
local function warn_unsolvable(board, name)
  local clash = board:conflicts()[1]
  local cause = clash and (": the given at row %d, column %d clashes"):format(clash.row, clash.col)
  console.warn(name .. ": no solution" .. (cause or ""))
end

---@param args table
---@return integer status
local function solve(args)
  if args.format == "line" then
    return input.solve_stream(args)
  end
  local print_block, status = printer(args), console.NO_SOLUTION
  input.each(args, function(board, name)
    input.warn_of_strikes(board, name)
    local solutions = common.solutions(board, args)
    local solution = solutions()
    if not solution then
      return warn_unsolvable(board, name)
    end
    status = console.DONE
    print_block(serialize(solution, args))
    if solutions() then
      console.warn(name .. ": more than one solution; that is one of them")
    end
  end)
  return status
end

---@param args table
local function generate(args)
  local print_block = printer(args)
  local seeds, seed = puzzle.random.new(args.seed), args.seed
  for _ = 1, args.count or 1 do
    print_block(serialize(input.generate(args, seed, common.time_left(args)), args))
    seed = seeds:int(0, 2 ^ 52)
  end
end

---@param args table
---@return integer status
local function rate(args)
  local status = console.NO_SOLUTION
  input.each(args, function(board, name)
    input.warn_of_strikes(board, name)
    local options = { timeout = common.time_left(args) }
    local rating, level = progress.run({ label = "rating" }, board.rate, board, options)
    if level == "timeout" then
      common.time_out(args)
    elseif level == "unsolvable" then
      return console.print(#board:conflicts() > 0 and "conflict" or "none")
    end
    status = console.DONE
    console.print(rating and ("%.1f"):format(rating) .. " " .. level or level)
  end, "invalid")
  return status
end

---@param args table
local function hint(args)
  local board, name = input.load(args)
  local game = puzzle.game.new(board)
  repeat
    local options = { timeout = common.time_left(args), details = true }
    local move, text, step = progress.run({ label = "thinking" }, game.hint, game, options)
    if step == "timeout" then
      common.time_out(args)
    elseif step == "unsolvable" then
      warn_unsolvable(board, name)
      console.exit(console.NO_SOLUTION)
    end
    console.print(move and ("%s: %s"):format(step.technique, text) or "The puzzle is solved.")
  until not (args.all and move and game:play(move))
end

---@param args table
local function show(args)
  if args.svg then
    local options = { title = args.title, candidates = args.candidates }
    local board, name = input.load(args)
    if args.solution or not args.candidates then
      input.warn_of_strikes(board, name, not args.solution and "--candidates shows them" or nil)
    end
    return console.print(common.shown(args, board, name):svg(options))
  end
  local print_block = printer(args)
  input.each(args, function(given, name)
    if args.solution or not (args.squares or FORMS[args.format or "grid"].keeps_strikes) then
      input.warn_of_strikes(given, name, not args.solution and "--format pencil keeps them" or nil)
    end
    local board = common.shown(args, given, name)
    print_block(args.squares and board:describe() or serialize(board, args))
  end)
end

---@type puzzle.CommandGroup
return {
  {
    name = "solve",
    summary = "Solve a puzzle, or each in a collection.",
    declare = function(command)
      input.declare(command)
      format_option(command)
      common.solver_options(command)
      unused.with(command, "--memory --seed", "--format=line")
    end,
    run = solve,
  },
  common.count_command({
    declare = input.declare,
    load = function(args)
      local board, name = input.load(args)
      input.warn_of_strikes(board, name)
      return board, name
    end,
  }),
  {
    name = "generate",
    summary = "Make puzzles that have one solution.",
    declare = function(command)
      input.declare_new(command)
      command:flag("--diagonal", "The long diagonals also hold each digit once.")
      common.number_option(command, "--count", "How many to make.", check.count)
      format_option(command)
    end,
    run = generate,
  },
  {
    name = "rate",
    summary = "Print each puzzle's rating and level.",
    declare = function(command)
      input.declare(command)
      unused.always(command, "--seed")
    end,
    run = rate,
  },
  {
    name = "hint",
    summary = "Explain the easiest next step.",
    declare = function(command)
      input.declare(command)
      command:flag("--all", "Go on until the puzzle is solved.")
      unused.always(command, "--seed")
    end,
    run = hint,
  },
  {
    name = "show",
    summary = "Print a puzzle, or convert a collection.",
    declare = function(command)
      input.declare(command)
      format_option(command)
      command:flag("--squares", "List the squares, with their candidates.")
      common.solution_flag(command)
      common.picture_options(command)
      command:flag("--candidates", "Pencil them into the SVG picture.")
      unused.without(command, "--candidates", "--svg")
      unused.with(command, "--format --squares", "--svg")
      unused.with(command, "--format", "--squares")
    end,
    run = show,
  },
  play.command({
    game = "sudoku",
    declare = input.declare_play,
    start = input.start,
    help = "ROW COL DIGIT, erase ROW COL, strike ROW COL DIGIT, restore ROW COL DIGIT",
    guide = require("puzzle.app.games.sudoku.guide"),
    view = require("puzzle.app.games.sudoku.view"),
  }),
}
