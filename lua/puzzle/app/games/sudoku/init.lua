---The commands of `puzzle sudoku`.
local console = require("puzzle.app.term.console")
local flags = require("puzzle.app.flags")
local input = require("puzzle.app.input")
local lists = require("puzzle.app.lists")
local play = require("puzzle.app.play")
local puzzle = require("puzzle")
local reading = require("puzzle.app.games.sudoku.reading")
local sudoku = require("puzzle.sudoku")
local work = require("puzzle.app.work")

---Its `generate` also serves the book.
---@class puzzle.SudokuCommands: puzzle.Command
local group = {}

local STRICT = { name = "strict", about = "Take only nine lines of nine dashes or digits." }
local DIAGONAL = { name = "diagonal", about = "The long diagonals also hold each digit once." }
local READING = { STRICT, DIAGONAL, flags.ENCODING }

local FORMAT = {
  name = "format",
  about = "How to write a puzzle. From pencil on, the forms keep the candidates.",
  choices = lists.map(sudoku.forms, function(form)
    return form.name
  end),
  default = "grid",
}

---@type puzzle.Flag[]
local MAKING = {
  {
    name = "variant",
    about = "The rules; one of these, or several with commas: "
      .. table.concat(sudoku.variants, ", ")
      .. ".",
    text = "NAMES",
    default = "classic",
  },
  flags.variant(flags.DIFFICULTY, {
    alias = "level",
    about = "A level, or a place on the dial. Unless given, medium; for a 4x4, easy.",
  }),
  {
    name = "technique",
    about = "The hardest that its hints need, such as X-wing.",
    text = "NAME",
    excludes = { "difficulty" },
  },
  {
    name = "symmetry",
    about = "The pattern of the givens.",
    choices = sudoku.symmetries,
    default = "rotate180",
  },
  { name = "size", about = "Rows.", integer = { sudoku.MIN_SIZE, sudoku.MAX_SIZE }, default = 9 },
}

---@param board puzzle.sudoku.Board
---@param args table
---@return string
local function serialize(board, args)
  local form = lists.named(sudoku.forms, args.format)
  if form.size and form.size ~= board:size() then
    local cause = "puzzle: the form '%s' is only for a %dx%d"
    console.fail(cause:format(form.name, form.size, form.size))
  end
  local text, cause = board:serialize(form.name)
  return console.expect(text, "puzzle: " .. tostring(cause))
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

---@param args table
---@return integer status
local function solve(args)
  if args.format == "line" then
    return reading.solve_stream(args)
  end
  local print_block, status = printer(args), console.NO_SOLUTION
  reading.each(args, function(board, name)
    reading.warn_of_strikes(board, name)
    local solutions = work.solutions(board, args)
    local solution = solutions()
    if not solution then
      return console.warn(work.no_solution(name, board:diagnose()))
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
---@param timeout? number
---@return puzzle.sudoku.Board
function group.generate(args, timeout)
  local variants = {}
  for name in (args.variant or ""):gmatch("[^, ]+") do
    if not pcall(sudoku.can_generate, { variant = name }) then
      local problem = "puzzle: --variant: %s is not one of %s"
      console.fail(problem:format(puzzle.strings.quote(name), table.concat(sudoku.variants, "|")))
    end
    table.insert(variants, name)
  end
  if args.technique and not lists.find(sudoku.techniques, args.technique) then
    local problem = "puzzle: --technique: %s is not one of %s"
    local names = table.concat(sudoku.techniques, ", ")
    console.fail(problem:format(puzzle.strings.quote(args.technique), names))
  end
  local options = {
    variant = rawget(args, "variant") and variants, -- A technique may have a default of its own.
    technique = args.technique,
    size = args.size,
    diagonal = args.diagonal,
    difficulty = args.difficulty,
    symmetry = args.symmetry,
    seed = args.seed,
    timeout = timeout,
  }
  local is_possible, cause = sudoku.can_generate(options)
  local board
  if is_possible then
    board, cause = work.search(args, "generating", sudoku.generate, options)
  end
  return console.expect(board, "puzzle: " .. tostring(cause))
end

---@param args table
local function generate(args)
  local print_block, seeds = printer(args), puzzle.random.new(args.seed)
  for _ = 1, args.count do
    print_block(serialize(group.generate(args, work.time_left(args)), args))
    args.seed = seeds:int(0, 2 ^ 52)
  end
end

---@type puzzle.Start
local function start(args)
  local sample, boards = input.sample(args.file, "sudoku"), {}
  if sample then -- Most samples are collections.
    for board in sudoku.each(sample, { diagonal = args.diagonal }) do
      table.insert(boards, board)
    end
    return boards[puzzle.random.new(args.seed):int(1, #boards)]
  end
  return args.file and reading.first(args) or group.generate(args, args.timeout)
end

---@param args table
---@return integer status
local function rate(args)
  local status = console.NO_SOLUTION
  reading.each(args, function(board, name)
    reading.warn_of_strikes(board, name)
    local unsolvable = #board:conflicts() > 0 and "conflict" or "none"
    status = math.min(status, work.print_rating(board, args, unsolvable))
  end, "invalid")
  return status
end

---@param args table
local function hint(args)
  local board, name = reading.first(args)
  local game = puzzle.game.new(board)
  repeat
    local options = { timeout = work.time_left(args), details = true }
    local move, text, step = work.search(args, "thinking", game.hint, game, options)
    if step == "unsolvable" then
      console.exit(console.NO_SOLUTION, work.no_solution(name, board:diagnose()))
    end
    console.print(move and ("%s: %s"):format(step.technique, text) or "The puzzle is solved.")
  until not (args.all and move and game:play(move))
end

---@param args table
local function show(args)
  local function shown(board, name, keeps_strikes, advice)
    if args.solution then
      reading.warn_of_strikes(board, name)
      return work.solve(board, name, args)
    elseif not keeps_strikes then
      reading.warn_of_strikes(board, name, advice)
    end
    return board
  end
  if args.svg then
    local given, name = reading.first(args)
    local board = shown(given, name, args.candidates, "--candidates shows them")
    return console.print(board:svg({ title = args.title, candidates = args.candidates }))
  end
  local print_block = printer(args)
  local keeps_strikes = args.squares or lists.named(sudoku.forms, args.format).keeps_strikes
  reading.each(args, function(given, name)
    local board = shown(given, name, keeps_strikes, "--format pencil keeps them")
    print_block(args.squares and board:describe() or serialize(board, args))
  end)
end

group.commands = {
  {
    name = "solve",
    summary = "Solve a puzzle, or each in a collection.",
    arguments = { flags.FILE },
    flags = lists.join(READING, flags.SOLVER, {
      flags.variant(FORMAT, { choice_excludes = { line = { "memory", "seed" } } }),
    }),
    run = solve,
  },
  work.count_command({ flags.FILE }, READING, function(args)
    local board, name = reading.first(args)
    reading.warn_of_strikes(board, name)
    return board, name
  end),
  {
    name = "generate",
    summary = "Make puzzles that have one solution.",
    flags = lists.join(MAKING, {
      DIAGONAL,
      { name = "count", about = "How many to make.", integer = flags.POSITIVE, default = 1 },
      FORMAT,
      flags.SEED,
      flags.TIMEOUT,
    }),
    run = generate,
  },
  {
    name = "rate",
    summary = "Print each puzzle's rating and level.",
    arguments = { flags.FILE },
    flags = lists.join(READING, { flags.TIMEOUT }),
    run = rate,
  },
  {
    name = "hint",
    summary = "Explain the easiest next step.",
    arguments = { flags.FILE },
    flags = lists.join(READING, {
      { name = "all", about = "Go on until the puzzle is solved." },
      flags.TIMEOUT,
    }),
    run = hint,
  },
  {
    name = "show",
    summary = "Print a puzzle, or convert a collection.",
    arguments = { flags.FILE },
    flags = lists.join(READING, flags.SOLUTION, flags.PICTURE, {
      { name = "candidates", about = "Pencil the candidates into the picture.", needs = "svg" },
      { name = "squares", about = "List the squares and their candidates.", excludes = { "svg" } },
      flags.variant(FORMAT, { excludes = { "svg", "squares" } }),
    }),
    run = show,
  },
  play.command({
    game = "sudoku",
    arguments = play.file("The puzzle; without one, a new one is made.", MAKING),
    settings = lists.join(
      MAKING,
      { DIAGONAL, flags.variant(STRICT, { needs = "file" }), flags.FILE_ENCODING }
    ),
    start = start,
  }),
}

return group
