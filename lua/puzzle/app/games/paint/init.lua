---The commands of `puzzle paint`.
local console = require("puzzle.app.term.console")
local flags = require("puzzle.app.flags")
local input = require("puzzle.app.input")
local lists = require("puzzle.app.lists")
local paint = require("puzzle.paint")
local picture = require("puzzle.app.games.paint.picture")
local play = require("puzzle.app.play")
local strings = require("puzzle.strings")
local style = require("puzzle.app.term.style")
local work = require("puzzle.app.work")

---Its `generate` also serves the book.
---@class puzzle.PaintCommands: puzzle.Command
local group = {}

local FIND_ALL = "find_all_solutions"

local PLAIN = flags.variant(flags.PLAIN, { about = "Draw without color, even on a terminal." })

---@type puzzle.Flag[]
local MAKING = {
  { name = "size", about = "The longer side, or WIDTHxHEIGHT.", size = paint.MAX_SIDE },
  { name = "colors", about = "The most colors to use.", integer = { 1, paint.MAX_PICTURE_COLORS } },
  {
    name = "max-length",
    about = "The longest stroke; 10 unless given.",
    integer = { 1, paint.MAX_LENGTH },
  },
  flags.DIFFICULTY,
}

---@param args table
---@return puzzle.paint.Board, string name
local function load(args)
  return input.load(args, "paint")
end

---@param args table
---@param timeout? number
---@param options? puzzle.paint.GenerateOptions those of a picture; without them, one is chosen
---@return puzzle.paint.Board
function group.generate(args, timeout, options)
  options = options or {}
  options.cols, options.rows = args.size and args.size.cols, args.size and args.size.rows
  options.colors, options.max_length = args.colors, args.max_length
  options.difficulty, options.seed, options.timeout = args.difficulty, args.seed, timeout
  return console.expect(work.search(args, "generating", paint.generate, options))
end

---@param args table
local function generate(args)
  local options
  if args.picture then
    local bytes, name = input.read(args.picture, "paint")
    if (args.size or args.colors) and not picture.is_image(bytes) then
      console.fail(name .. ": --size and --colors are for PNG, JPEG, Netpbm and built-in pictures")
    end
    options = picture.options(bytes, name)
    options.encoding = args.encoding
  end
  console.print(group.generate(args, args.timeout, options):serialize())
end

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
    -- The colored grid replaces the plain one, which starts at the first "+".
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
  local board, name = load(args)
  local color, found = wants_color(args), 0
  console.write(board:render({ color = color }), "\n\n")
  for solution in work.solutions(board, args) do
    print_solution(solution, color)
    found = found + 1
    if not args.mode then
      return console.DONE
    end
  end
  if found == 0 then
    console.print("No solutions")
    work.explain(board, name)
    return console.NO_SOLUTION
  end
  console.print(("Found %d solution(s)"):format(found))
  return console.DONE
end

---@param args table
local function show(args)
  local board, name = load(args)
  if args.solution then
    board = work.solve(board, name, args)
  end
  if args.svg then
    console.print(board:svg({ title = args.title }))
  else
    console.write(board:render({ color = wants_color(args) }), "\n")
  end
end

group.commands = {
  {
    name = "solve",
    summary = "Print one solution, or all of them.",
    arguments = {
      flags.FILE,
      { name = "mode", about = FIND_ALL .. " prints every solution.", count = "?" },
    },
    flags = lists.join(flags.SOLVER, { PLAIN, flags.ENCODING }),
    run = solve,
  },
  work.count_command({ flags.FILE }, { flags.ENCODING }, load),
  work.rate_command({ flags.FILE }, { flags.ENCODING }, load),
  {
    name = "generate",
    summary = "Turn a picture into a puzzle with one solution.",
    arguments = {
      {
        name = "picture",
        about = "PNG, JPEG, Netpbm or text art; - is standard input. Without it, one is chosen.",
        count = "?",
      },
    },
    flags = lists.join(
      MAKING,
      { flags.SEED, flags.TIMEOUT, flags.variant(flags.ENCODING, { needs = "picture" }) }
    ),
    run = generate,
  },
  {
    name = "show",
    summary = "Draw a puzzle, or its solution.",
    arguments = { flags.FILE },
    flags = lists.join(flags.SOLUTION, flags.PICTURE, { PLAIN, flags.ENCODING }),
    run = show,
  },
  play.command({
    game = "paint",
    arguments = play.file("The puzzle; without it, a new one is made.", MAKING),
    settings = lists.join(MAKING, { flags.FILE_ENCODING }),
    start = function(args)
      return args.file and load(args) or group.generate(args, args.timeout)
    end,
  }),
}

return group
