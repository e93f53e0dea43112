---The commands of `puzzle go`.
local check = require("puzzle.internal.check")
local common = require("puzzle.app.common")
local console = require("puzzle.app.term.console")
local go = require("puzzle.go")
local input = require("puzzle.app.games.go.input")
local play = require("puzzle.app.play.command")
local record = require("puzzle.app.games.go.record")
local review = require("puzzle.app.games.go.review")
local score = require("puzzle.app.games.go.score")
local unused = require("puzzle.app.unused")

---The whole file; or given --game or --move, that game up to there.
---@param kept puzzle.go.Record
---@param args table
---@return string
local function sgf_of(kept, args)
  local games, root = record.trees(kept)
  if args.move then
    go.sgf.add_moves(root, kept.board).children = {}
  end
  return go.sgf.serialize((args.game or args.move) and root or games)
end

---@type puzzle.Command
local show = {
  name = "show",
  summary = "Draw a position.",
  declare = function(command)
    input.declare(command)
    common.picture_options(command)
    command:flag("--sgf", "Print the whole record as SGF.")
    unused.always(command, "--seed --timeout")
    unused.with(command, "--sgf", "--svg")
    unused.with(command, "--notation", "--sgf")
  end,
  run = function(args)
    local kept = input.load(args)
    if args.svg then
      console.print(kept.board:svg({ title = args.title, notation = args.notation }))
    elseif args.sgf then
      input.print_sgf(sgf_of(kept, args))
    else
      console.print(kept.board:diagram(args.notation))
    end
  end,
}

---@type puzzle.Command
local gtp = {
  name = "gtp",
  summary = "Be an engine for a program that speaks the Go Text Protocol.",
  declare = function(command)
    local playouts = check.integer(1, go.MAX_PLAYOUTS)
    local level = check.integer(1, go.MAX_LEVEL)
    common.number_option(command, "--level", "Its strength, 1 to 10 (default: 10).", level)
    common.number_option(command, "--playouts", "The most playouts a move.", playouts)
    command:flag("--no-resign", "Play every game to its end.")
    input.declare_rules(command)
  end,
  run = require("puzzle.app.games.go.gtp"),
}

local play_command = play.command({
  game = "go",
  declare = input.declare_play,
  start = input.start,
  export = record.export,
  guide = require("puzzle.app.games.go.guide"),
  view = require("puzzle.app.games.go.view"),
  remembered = { "opponent", "color", "level", "notation" },
  needs_dialogue = function(args)
    return args.opponent == "none"
  end,
  dialogue = function(args)
    require("puzzle.app.games.go.solitaire")((input.start(args)), args)
  end,
  plain = require("puzzle.app.games.go.dialogue"),
})

---@type puzzle.CommandGroup
return { default = "play", play_command, show, score, review, gtp }
