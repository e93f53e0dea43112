---How the Go commands get their boards: from a file, or new.
local check = require("puzzle.internal.check")
local common = require("puzzle.app.common")
local console = require("puzzle.app.term.console")
local go = require("puzzle.go")
local opponent = require("puzzle.app.games.go.opponent")
local record = require("puzzle.app.games.go.record")
local setup = require("puzzle.go.setup")
local strings = require("puzzle.strings")
local unused = require("puzzle.app.unused")
local wording = require("puzzle.app.games.go.wording")

local input = {}

local HANDICAP_KOMI = 0.5

---@param command table
local function notation_option(command)
  common.choice_option(
    command,
    "--notation",
    "How to name points and draw stones.",
    { "place", "gtp" }
  )
end

---@param command table
local function size_option(command)
  local option = command:option("--size", "Lines, or columns by rows such as 9x13 (default: 19).")
  option:argname("N"):convert(function(word)
    local rows, cols = setup.parse_size(word)
    if rows and cols then
      return setup.format_size("x", rows, cols)
    end
    local problem = select(2, setup.size(tonumber(word)))
    return nil,
      tonumber(word) and "--size: " .. problem
        or ("--size: %s is not a number, nor two from 1 to %d such as 9x13"):format(
          strings.quote(word),
          setup.MAX_SIZE
        )
  end)
end

---@param command table
function input.declare_rules(command)
  command
    :option("--ko", "The ko rule (default: positional).")
    :choices({ "simple", "positional", "situational" })
  command:flag("--suicide", "Allow suicide.")
end

---@param command table
local function position_options(command)
  local moves = check.integer(0, math.huge)
  common.number_option(command, "--move", "Stop a record after N moves.", moves)
  common.number_option(command, "--game", "Take game N of a collection.", check.count)
  notation_option(command)
end

---@param command table
function input.declare(command)
  command
    :argument("file", "A board file, record or saved game; - or none is standard input.")
    :args("?")
  position_options(command)
end

---@param bytes string
---@param name string
---@param args table
---@return puzzle.go.Record
local function read(bytes, name, args)
  local kept = console.expect(record.read(bytes, {
    name = name,
    move = args.move,
    game = args.game,
    komi = args.komi,
    ko = args.ko,
    suicide = args.suicide,
  }))
  local moves = kept.board:move_count()
  if args.move and args.move > moves then
    console.fail(("%s: there is no move %.0f: the game has %d"):format(name, args.move, moves))
  end
  return kept
end

---@param args table
---@return puzzle.go.Record, string name
function input.load(args)
  local bytes, name = common.read(args.file)
  return read(bytes, name, args), name
end

---A record keeps the bytes of its own charset, unless a terminal might obey them.
---@param text string
function input.print_sgf(text)
  (console.is_terminal("stdout") and console.print or console.write)(text)
end

---@param command table
function input.declare_play(command)
  command:argument("file", "Start from this board file or record."):args("?")
  common.choice_option(
    command,
    "--opponent",
    "Who plays the other side.",
    { "bot", "human", "none" }
  )
  common.choice_option(command, "--color", "Your side against the bot.", { "black", "white" })
  local level = ("The bot's strength, 1 to %d (default: %d)."):format(
    go.MAX_LEVEL,
    opponent.DEFAULT_LEVEL
  )
  common.number_option(command, "--level", level, check.integer(1, go.MAX_LEVEL))
  size_option(command)
  common.number_option(command, "--handicap", "Black's extra stones.", check.integer(0, 9))
  common.number_option(
    command,
    "--komi",
    "White's extra points (default: 7.5, or 0.5 with a handicap).",
    setup.komi
  )
  input.declare_rules(command)
  position_options(command)
  unused.with(command, "--size --handicap", "FILE")
  unused.without(command, "--move --game", "FILE")
  unused.with(command, "--level", "--opponent=human")
  unused.with(command, "--level --color --ko --suicide", "--opponent=none")
  unused.with(command, "--new --save --today --seed --timeout", "--opponent=none")
end

---@param args table
---@return puzzle.go.Board, table<string, string> notes
function input.start(args)
  local rows, cols = setup.parse_size(args.size or "19")
  ---@cast rows integer
  ---@cast cols integer
  local handicap, most = args.handicap or 0, setup.max_handicap(rows, cols)
  if handicap > most then
    console.fail(
      ("puzzle: --handicap: %s takes at most %d"):format(setup.describe(rows, cols), most)
    )
  end
  local kept
  if args.file then
    kept = read(common.read(args.file), args.file, args)
  else
    local rules =
      { rows = rows, cols = cols, handicap = handicap, ko = args.ko, suicide = args.suicide }
    rules.komi = args.komi or handicap > 0 and HANDICAP_KOMI or nil
    kept = { board = go.new(rules) }
  end
  if args.notation ~= "gtp" and select(2, kept.board:size()) > wording.PLACE_COLUMNS then
    console.fail("puzzle: place strings stop at 24 lines: add --notation gtp")
  end
  return kept.board, record.notes(kept)
end

return input
