---`puzzle book`: puzzles and their answers, as one HTML file to print.
local check = require("puzzle.internal.check")
local common = require("puzzle.app.common")
local console = require("puzzle.app.term.console")
local files = require("puzzle.app.book.files")
local games = require("puzzle.app.book.games")
local html = require("puzzle.app.book.html")
local paint = require("puzzle.paint")
local progress = require("puzzle.app.progress")
local random = require("puzzle.random")
local sudoku = require("puzzle.sudoku")
local symbols = require("puzzle.sudoku.symbols")
local unused = require("puzzle.app.unused")

local LEVELS = { "easy", "medium", "hard", "expert" }
local MAX_PUZZLES = 1000

---What a book has when nothing is asked for.
local DEFAULT_COUNTS = { sudoku = 6, paint = 2 }

---@param command table
local function declare(command)
  command
    :argument("files", "Puzzle files, samples or pictures, to follow the new puzzles.")
    :args("*")
  local count, colors = check.integer(0, MAX_PUZZLES), check.integer(1, paint.MAX_PICTURE_COLORS)
  local side = check.integer(1, games.LARGEST_PAINT)
  common.number_option(command, "--sudoku", "How many Sudokus to make.", count)
  common.number_option(command, "--paint", "How many Paint by Pairs puzzles to make.", count)
  command:option("--title", "The book's title.", "Puzzles")
  command
    :option("--difficulty --level", "Of the puzzles made; mixed goes from easy to expert.")
    :choices({ "easy", "medium", "hard", "expert", "mixed" })
  command:option("--variant", "Of the Sudokus; the default is classic."):choices(sudoku.variants)
  command:flag("--diagonal", "The Sudokus' long diagonals also hold each digit once.")
  common.number_option(command, "--sudoku-size", "4 to 16; the default is 9.", symbols.size_rule)
  common.number_option(command, "--paint-size", "The longer side of a picture.", side)
  common.number_option(command, "--size", "Either of those, in a book of one game.", side)
  common.number_option(command, "--colors", "The most colors in a picture.", colors)
  unused.when(command, "--variant --sudoku-size", function(args)
    return (args.sudoku or args.paint or args.files[1])
        and (args.sudoku or 0) == 0
        and "without --sudoku"
      or nil
  end)
end

---Gives each game its count and its size.
---@param args table
local function settle(args)
  if not (args.sudoku or args.paint or args.files[1]) then
    args.sudoku, args.paint = DEFAULT_COUNTS.sudoku, DEFAULT_COUNTS.paint
  end
  args.sudoku, args.paint = args.sudoku or 0, args.paint or 0
  if args.sudoku + args.paint + #args.files == 0 then
    console.fail("puzzle: a book needs at least one puzzle")
  elseif args.size and args.sudoku > 0 and args.paint > 0 then
    console.fail("puzzle: with both games, give --sudoku-size or --paint-size, not --size")
  elseif args.size and args.sudoku > 0 then
    local size, problem = symbols.size_rule(args.size)
    args.sudoku_size = console.expect(size, problem and "puzzle: --size: " .. problem)
  else
    args.paint_size = args.size or args.paint_size
  end
end

---@param args table
---@param game string
---@param seeds puzzle.Random
---@param place? number from 0 to 1, among the new puzzles of its game
---@return table args for the game's generator
local function generator_args(args, game, seeds, place)
  local level, side = args.difficulty, args[game .. "_size"]
  if level == "mixed" then
    level = place and LEVELS[1 + math.floor(place * #LEVELS)]
  end
  return {
    size = game == "paint" and side and { side, side } or side,
    colors = args.colors,
    variant = args.variant,
    diagonal = args.diagonal,
    difficulty = level,
    seed = seeds:int(0, 2 ^ 52),
    timeout = common.time_left(args),
  }
end

---@param game puzzle.BookGame
---@param board puzzle.sudoku.Board|puzzle.paint.Board
---@param name string
---@param args table
---@return puzzle.BookEntry
local function entry_for(game, board, name, args)
  local solutions = common.solutions(board, args)
  local solution = solutions()
  if not solution then
    if game.warn_unsolvable then
      game.warn_unsolvable(board, name)
    end
    error(common.no_solution(name))
  end
  local entry = game.describe(board, name)
  entry.answer, entry.level = solution:svg(), "several answers"
  if solutions() then
    console.warn(name .. ": more than one solution; the book gives one of them")
  else
    local options = { timeout = common.time_left(args) }
    local rating, level = progress.run({ label = "rating" }, board.rate, board, options)
    entry.level = rating and level or common.time_out(args)
  end
  return entry
end

---@param args table
local function run(args)
  settle(args)
  -- Each game has seeds of its own, so that more of one leaves the other's puzzles as they were.
  local first_seeds, seeds = random.new(args.seed), {}
  for _, source in ipairs({ "sudoku", "paint", "files" }) do
    seeds[source] = random.new(first_seeds:int(0, 2 ^ 52))
  end

  -- Files are read first, so that a bad one costs no wait.
  local given = {}
  for index, path in ipairs(args.files) do
    console.status(("reading file %d of %d"):format(index, #args.files))
    local options = generator_args(args, "paint", seeds.files)
    local game, boards, name = files.read(path, options)
    for number, board in ipairs(boards) do
      local label = boards[2] and ("%s, puzzle %d"):format(name, number) or name
      given[#given + 1] = { game = games[game], board = board, name = label }
    end
  end

  local entries, total = {}, args.sudoku + args.paint + #given
  if total > MAX_PUZZLES then
    console.fail(("puzzle: %d puzzles are past a book's limit of %d"):format(total, MAX_PUZZLES))
  end
  local function show_progress()
    console.status(("making puzzle %d of %d"):format(#entries + 1, total))
  end
  for _, name in ipairs({ "sudoku", "paint" }) do
    for index = 1, args[name] do
      show_progress()
      local options = generator_args(args, name, seeds[name], (index - 1) / args[name])
      entries[#entries + 1] = entry_for(games[name], games[name].generate(options), name, args)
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
return { declare = declare, run = run }
