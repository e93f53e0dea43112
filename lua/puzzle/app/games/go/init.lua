---The commands of `puzzle go`.
local console = require("puzzle.app.term.console")
local flags = require("puzzle.app.flags")
local go = require("puzzle.go")
local lists = require("puzzle.app.lists")
local play = require("puzzle.app.play")
local problems = require("puzzle.app.games.go.problems")
local review = require("puzzle.app.games.go.review")
local score = require("puzzle.app.games.go.score")
local source = require("puzzle.app.games.go.source")

local USUAL_SIZE = { rows = 19, cols = 19 }

local GAME_ONLY =
  { "size", "handicap", "opponent", "color", "level", "komi", "move", "ko", "suicide" }

local LEVEL = { name = "level", about = "The bot's strength.", integer = { 1, go.MAX_LEVEL } }

---@type puzzle.Flag[]
local RULES = {
  {
    name = "ko",
    about = "The ko rule; positional unless a record says otherwise.",
    choices = { "simple", "positional", "situational" },
  },
  { name = "suicide", about = "Allow suicide." },
}

---@param args table
---@return puzzle.go.Board
local function new_board(args)
  local size, handicap = args.size or USUAL_SIZE, args.handicap or 0
  local most = go.max_handicap(size.rows, size.cols)
  if handicap > most then
    local cause = "puzzle: --handicap: a board of %s takes at most %d"
    console.fail(cause:format(flags.spell(size), most))
  end
  local board = go.new({
    rows = size.rows,
    cols = size.cols,
    handicap = handicap,
    komi = args.komi,
    ko = args.ko,
    suicide = args.suicide,
    notation = rawget(args, "notation"),
  })
  source.choose_notation(args, board)
  return board
end

---@type puzzle.Start
local function start(args)
  if args.today then
    for _, name in ipairs(GAME_ONLY) do
      if rawget(args, name) then
        console.fail(("puzzle: --%s does not go with --today, which is a problem"):format(name))
      end
    end
    args.mode = "problem"
  end
  if args.mode == "problem" then
    return args.file and problems.load(args) or problems.generate(args, args.timeout)
  end
  local from = args.file and source.load(args) or { board = new_board(args) }
  return from.board, source.notes(from)
end

---@type puzzle.Flag[]
local NEW_BOARD = {
  {
    name = "size",
    about = "Lines, or columns by rows as in 9x13; 19 unless given.",
    size = go.MAX_SIZE,
  },
  { name = "handicap", about = "Black's extra stones.", integer = { 0, 9 } },
}

local play_command = play.command({
  game = "go",
  arguments = play.file("Start from this board file or record.", NEW_BOARD),
  settings = lists.join({
    {
      name = "mode",
      about = "A game, or a problem of life and death.",
      choices = { "game", "problem" },
      default = "game",
      choice_excludes = {
        game = { "difficulty", "today" },
        problem = GAME_ONLY,
      },
    },
    problems.DIFFICULTY,
    {
      name = "opponent",
      about = "Who plays the other side.",
      choices = { "bot", "human", "none" },
      default = "bot",
      choice_excludes = {
        human = { "level", "color" },
        none = { "level", "color", "ko", "suicide", "new", "save", "today", "seed", "timeout" },
      },
    },
    { name = "color", about = "Your side.", choices = { "black", "white" }, default = "black" },
    flags.variant(LEVEL, { default = 7 }),
    flags.variant(score.KOMI, { about = "White's extra points: 7.5, or 0.5 with a handicap." }),
    flags.variant(source.MOVE, { needs = "file" }),
    flags.variant(source.GAME, { needs = "file" }),
    flags.FILE_ENCODING,
    flags.variant(source.NOTATION, { default = "place" }),
  }, NEW_BOARD, RULES),
  noted = { "opponent", "color", "level", "notation" },
  start = start,
})

function play_command.run(args)
  if args.opponent == "none" then
    local notation = args.notation -- as typed, or else "place", even for a record
    require("puzzle.app.games.go.solitaire")((start(args)), notation)
  else
    play.run(play_command.setup, args)
  end
end

---@type puzzle.Command
local show = {
  name = "show",
  summary = "Draw a position.",
  arguments = source.ARGUMENTS,
  flags = lists.join(source.FLAGS, flags.PICTURE, {
    { name = "sgf", about = "Print the whole record as SGF.", excludes = { "svg", "notation" } },
  }),
  run = function(args)
    local from = source.load(args)
    if args.svg then
      console.print(from.board:svg({ title = args.title, notation = args.notation }))
    elseif args.sgf then -- The whole file; or given --game or --move, that game up to there.
      local games, root = source.trees(from)
      if args.move then
        go.sgf.add_moves(root, from.board).children = {}
      end
      source.print_sgf(go.sgf.serialize((args.game or args.move) and root or games))
    else
      console.print(from.board:diagram(args.notation))
    end
  end,
}

---@type puzzle.Command
local gtp = {
  name = "gtp",
  summary = "Be an engine for a program that speaks the Go Text Protocol.",
  flags = lists.join({
    flags.variant(LEVEL, { about = "Its strength; without it, 10, or all that a clock allows." }),
    { name = "playouts", about = "The most playouts a move.", integer = { 1, go.MAX_PLAYOUTS } },
    flags.variant(flags.TIMEOUT, { about = "The most seconds a move." }),
    { name = "no-resign", about = "Play every game to its end." },
    flags.THREADS,
    flags.SEED,
  }, RULES),
  run = function(args)
    require("puzzle.app.games.go.gtp")(args)
  end,
}

---@type puzzle.Command
return {
  default = "play",
  commands = { play_command, show, problems.solve, score.command, review, gtp },
}
