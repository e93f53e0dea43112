---`puzzle book`: puzzles and their answers, as one HTML file to print.
local console = require("puzzle.app.term.console")
local files = require("puzzle.app.book.files")
local flags = require("puzzle.app.flags")
local games = require("puzzle.app.book.games")
local html = require("puzzle.app.book.html")
local lists = require("puzzle.app.lists")
local random = require("puzzle.random")
local sudoku = require("puzzle.sudoku")
local work = require("puzzle.app.work")

local LEVELS = sudoku.levels
local MAX_PUZZLES = 1000

---What a book has when nothing is asked for.
local DEFAULT_COUNTS = { sudoku = 6, paint = 2 }

---A flag of a game's `generate`, as the book has it.
---@param game string
---@param name string
---@param changes table
---@return puzzle.Flag
local function borrowed(game, name, changes)
  local generate = lists.named(require("puzzle.app.games." .. game).commands, "generate")
  return flags.variant(lists.named(generate.flags, name), changes)
end

local COUNTS, SIDES = { 0, MAX_PUZZLES }, { 1, games.LARGEST_PAINT }
local SUDOKU_SIZE = borrowed("sudoku", "size", { name = "sudoku-size", about = "A Sudoku's rows." })

---@type puzzle.Flag[]
local FLAGS = {
  { name = "sudoku", about = "How many Sudokus to make.", integer = COUNTS },
  { name = "paint", about = "How many Paint by Pairs puzzles to make.", integer = COUNTS },
  { name = "go", about = "How many Go problems to make.", integer = COUNTS },
  { name = "title", about = "The book's title.", text = "TEXT", default = "Puzzles" },
  borrowed("sudoku", "difficulty", {
    about = "Of the puzzles made; mixed goes from easy to expert.",
    choices = lists.join(LEVELS, { "mixed" }),
  }),
  borrowed("sudoku", "variant", { about = "The Sudokus' rules." }),
  borrowed("sudoku", "diagonal", {}),
  SUDOKU_SIZE,
  { name = "paint-size", about = "The longer side of a picture.", integer = SIDES },
  { name = "size", about = "Either of those, in a book of one game.", integer = SIDES },
  borrowed("paint", "colors", { about = "The most colors in a picture." }),
  flags.ENCODING,
  flags.SEED,
  flags.TIMEOUT,
}

---@param args table
---@param names string[] flags for puzzles of which the book makes none
---@param needed string
local function refuse_any(args, names, needed)
  for _, name in ipairs(names) do
    if rawget(args, flags.key(name)) then
      console.fail(("puzzle: --%s needs %s"):format(name, needed))
    end
  end
end

---Gives each game its count and its size.
---@param args table
local function settle(args)
  if not (args.sudoku or args.paint or args.go or args.files[1]) then
    args.sudoku, args.paint = DEFAULT_COUNTS.sudoku, DEFAULT_COUNTS.paint
  end
  args.sudoku, args.paint, args.go = args.sudoku or 0, args.paint or 0, args.go or 0
  if args.sudoku + args.paint + args.go + #args.files == 0 then
    console.fail("puzzle: a book needs at least one puzzle")
  elseif args.sudoku == 0 then
    refuse_any(args, { "variant", "sudoku-size" }, "--sudoku")
  elseif args.paint + #args.files == 0 then
    refuse_any(args, { "colors", "paint-size" }, "--paint or a picture")
  end
  if args.size and args.sudoku > 0 and args.paint > 0 then
    console.fail("puzzle: with both games, give --sudoku-size or --paint-size, not --size")
  elseif args.size and args.sudoku > 0 then
    local size, problem = flags.read(SUDOKU_SIZE, tostring(args.size))
    args.sudoku_size = console.expect(size, problem and "puzzle: --size: " .. problem)
  else
    args.paint_size = args.size or args.paint_size
  end
end

---@param args table
---@param game string
---@param seeds puzzle.Random
---@return table args for the game's generator
local function generator_args(args, game, seeds)
  local side = args[game .. "_size"]
  return {
    size = game == "paint" and side and { cols = side, rows = side } or side,
    colors = args.colors,
    variant = args.variant,
    diagonal = args.diagonal,
    difficulty = args.difficulty ~= "mixed" and args.difficulty or nil,
    seed = seeds:int(0, 2 ^ 52),
    timeout = args.timeout,
  }
end

---Small boards lack some levels, so a mixed book takes the next easier one that they have. A
---number would do the same, but its search for a rating is many times slower.
---@param game puzzle.BookGame
---@param options table for its generator
---@param rank integer the place in LEVELS that is wanted
---@param lacking table<integer, boolean> the ranks that have failed before
---@param args table
---@return any board
local function generate_up_to(game, options, rank, lacking, args)
  local board
  local function generate()
    options.difficulty = LEVELS[rank]
    board = game.generate(options, work.time_left(args))
  end
  while rank > 1 and (lacking[rank] or not console.attempt(generate)) do
    if work.time_left(args) == 0 then
      work.time_out(args)
    end
    lacking[rank], rank = true, rank - 1
  end
  if not board then
    generate()
  end
  return board
end

---@param game puzzle.BookGame
---@param board any
---@param name string
---@param args table
---@param difficulty? puzzle.Difficulty that was asked for
---@return puzzle.BookEntry
local function entry_for(game, board, name, args, difficulty)
  local entry = game.describe(board, name)
  if entry.answer then
    local rank = type(difficulty) == "number" and math.floor(difficulty * #LEVELS) + 1
    entry.level = rank and LEVELS[math.min(rank, #LEVELS)] or difficulty or ""
    return entry
  end
  entry.answer, entry.level = work.solve(board, name, args):svg(), select(2, work.rate(board, args))
  if entry.level == "multiple" then
    entry.level = "several answers"
    console.warn(name .. ": more than one solution; the book gives one of them")
  end
  return entry
end

---@param args table
local function run(args)
  settle(args)
  -- Each game has seeds of its own, so that more of one leaves the other's puzzles as they were.
  local first_seeds, seeds = random.new(args.seed), {}
  for _, source in ipairs({ "sudoku", "paint", "files", "go" }) do
    seeds[source] = random.new(first_seeds:int(0, 2 ^ 52))
  end

  -- Files are read first, so that a bad one costs no wait.
  local given = {}
  for index, path in ipairs(args.files) do
    console.status(("reading file %d of %d"):format(index, #args.files))
    local options = generator_args(args, "paint", seeds.files)
    local game, boards, name = files.read(path, options, work.time_left(args))
    for number, board in ipairs(boards) do
      local label = boards[2] and ("%s, puzzle %d"):format(name, number) or name
      given[#given + 1] = { game = games[game], board = board, name = label }
    end
  end

  local entries, total = {}, args.sudoku + args.paint + args.go + #given
  if total > MAX_PUZZLES then
    console.fail(("puzzle: %d puzzles are past a book's limit of %d"):format(total, MAX_PUZZLES))
  end
  local function show_progress()
    console.status(("making puzzle %d of %d"):format(#entries + 1, total))
  end
  for _, name in ipairs({ "sudoku", "paint", "go" }) do
    local lacking = {}
    for index = 1, args[name] do
      show_progress()
      local options = generator_args(args, name, seeds[name])
      local rank = 1 + math.floor((index - 1) / args[name] * #LEVELS)
      local board = args.difficulty == "mixed"
          and generate_up_to(games[name], options, rank, lacking, args)
        or games[name].generate(options, work.time_left(args))
      entries[#entries + 1] = entry_for(games[name], board, name, args, options.difficulty)
    end
  end
  for _, item in ipairs(given) do
    show_progress()
    entries[#entries + 1] = entry_for(item.game, item.board, item.name, args)
  end
  console.status(nil)
  console.write(html.document(args.title, entries))
end

---@type puzzle.Command
return {
  arguments = {
    { name = "files", about = "Puzzles, samples or pictures, after the new puzzles.", count = "*" },
  },
  flags = FLAGS,
  run = run,
}
