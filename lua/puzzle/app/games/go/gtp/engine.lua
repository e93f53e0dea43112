---The commands of the GTP engine.
local analysis = require("puzzle.app.games.go.gtp.analysis")
local cleanup = require("puzzle.app.games.go.gtp.cleanup")
local clock = require("puzzle.app.games.go.gtp.clock")
local console = require("puzzle.app.term.console")
local files = require("puzzle.app.play.files")
local go = require("puzzle.go")
local kept_bot = require("puzzle.app.games.go.kept_bot")
local opponent = require("puzzle.app.games.go.opponent")
local puzzle = require("puzzle")
local syntax = require("puzzle.app.games.go.gtp.syntax")
local system = require("puzzle.system")

local engine = {}

local HANDICAP_LEVEL = 6

local expect, whole, decimal = syntax.expect, syntax.whole, syntax.decimal
local color_of, vertex, vertices = syntax.color, syntax.vertex, syntax.vertices

---@class puzzle.go.TimeSettings
---@field main number
---@field period number
---@field stones integer
---@field is_byoyomi? true

---@class puzzle.go.GtpState
---@field args table
---@field board puzzle.go.Board
---@field time? puzzle.go.TimeSettings
---@field analyst table the owner of the bot that analyses
---@field clocks table<puzzle.go.Color, puzzle.go.Clock>

---@param state puzzle.go.GtpState
local function reset_clocks(state)
  local time = state.time
  for _, color in ipairs({ "black", "white" }) do
    state.clocks[color] = time and clock.new(time.main, time.period, time.stones)
  end
end

---@param state puzzle.go.GtpState
---@param rows integer
---@param cols integer
local function new_game(state, rows, cols)
  local rules = state.board and state.board:rules() or {}
  state.board = go.new({
    rows = rows,
    cols = cols,
    komi = rules.komi,
    scoring = rules.scoring,
    compensation = rules.compensation,
    ko = state.args.ko,
    suicide = state.args.suicide,
  })
  reset_clocks(state)
end

---@param state puzzle.go.GtpState
---@param color puzzle.go.Color
---@return string reply, integer? row, integer? col
local function choose(state, color)
  local board, args, timer = state.board, state.args, state.clocks[color]
  local seconds = timer and timer:budget(board:count("empty"))
  local level, seed = args.level or go.MAX_LEVEL, opponent.seed(board, args.seed)
  local bot = kept_bot.of(state, board, { level = level, color = color, seed = seed })
  local playouts = args.playouts or (args.level or not seconds) and bot:effort()
  bot:think({
    playouts = playouts and math.max(0, playouts - bot:playouts()) or nil,
    seconds = math.min(seconds or math.huge, args.timeout or math.huge),
  })
  local resigns = bot:should_resign() and not args.no_resign
  local row, col = bot:best()
  if resigns or not col then
    return resigns and "resign" or "pass"
  end
  ---@cast row integer
  return go.format_vertex(row, col, board:size()), row, col
end

---Each gives its reply, or nothing; or a function that writes it bit by bit.
---@type table<string, fun(state: puzzle.go.GtpState, words: string[]): string|function?>
local COMMANDS = {
  ["lz-analyze"] = analysis.lz_analyze,
  ["gogui-analyze_commands"] = analysis.gogui_commands,
  ["puzzle-best_moves"] = analysis.best_moves,
  ["puzzle-territory"] = analysis.territory,
}

function COMMANDS.protocol_version()
  return "2"
end

function COMMANDS.name()
  return "puzzle"
end

function COMMANDS.version()
  return puzzle.version
end

function COMMANDS.known_command(_, words)
  return tostring(COMMANDS[expect(words[1])] ~= nil)
end

function COMMANDS.list_commands()
  local names = {}
  for name in pairs(COMMANDS) do
    names[#names + 1] = name
  end
  return table.concat(puzzle.search.sort(names), "\n")
end

function COMMANDS.quit() end

---A second number makes it columns by rows, as KataGo and Sabaki have it.
function COMMANDS.boardsize(state, words)
  local cols, rows = whole(words[1]), whole(words[2] or words[1])
  expect(math.min(rows, cols) >= 1 and math.max(rows, cols) <= go.MAX_SIZE, "unacceptable size")
  new_game(state, rows, cols)
end

function COMMANDS.clear_board(state)
  new_game(state, state.board:size())
end

function COMMANDS.komi(state, words)
  local komi = decimal(words[1])
  expect(math.abs(komi) <= go.MAX_KOMI, "unacceptable komi")
  state.board:set_komi(komi)
end

function COMMANDS.play(state, words)
  local board, color = state.board, color_of(words[1])
  if (words[2] or ""):lower() == "pass" then
    board:pass(color)
    return
  end
  local row, col = vertex(board, words[2])
  local played, code = board:play(row, col, color)
  -- Unless told a rule, the engine keeps superko itself but leaves the judging to the controller.
  if code == "superko" and not state.args.ko then
    local ko = board:rules().ko
    board:set_rules({ ko = "simple" })
    played = board:play(row, col, color)
    board:set_rules({ ko = ko })
  end
  expect(played, "illegal move")
end

---@param state puzzle.go.GtpState
---@param color puzzle.go.Color
---@param chooser fun(state: puzzle.go.GtpState, color: puzzle.go.Color): string, integer?, integer?
---@return string reply
local function make_move(state, color, chooser)
  local timer = state.clocks[color]
  local started = system.now()
  local reply, row, col = chooser(state, color)
  if row and col then
    assert(state.board:play(row, col, color))
  elseif reply == "pass" then
    state.board:pass(color)
  end
  if timer then
    timer:spend(math.min(timer.seconds, system.now() - started))
  end
  return reply
end

function COMMANDS.genmove(state, words)
  return make_move(state, color_of(words[1]), choose)
end

---Neither passes nor resigns while the opponent has dead stones on the board.
COMMANDS["kgs-genmove_cleanup"] = function(state, words)
  return make_move(state, color_of(words[1]), function(_, color)
    local reply, row, col = choose(state, color)
    local cell = not row and cleanup(state.board, color)
    if cell then
      return vertices(state.board, { cell }), cell.row, cell.col
    end
    return row and reply or "pass", row, col
  end)
end

function COMMANDS.reg_genmove(state, words)
  return (choose(state, color_of(words[1])))
end

function COMMANDS.undo(state)
  expect(state.board:undo(), "cannot undo")
end

---@param state puzzle.go.GtpState
---@param points puzzle.Cell[]
---@return string
local function give_handicap(state, points)
  local board = state.board
  expect(board:count("black") + board:count("white") == 0, "board not empty")
  board:set_handicap(points)
  return vertices(board, points)
end

function COMMANDS.fixed_handicap(state, words)
  local stones, rows, cols = whole(words[1]), state.board:size()
  expect(stones >= 2 and stones <= go.max_handicap(rows, cols), "invalid number of stones")
  return give_handicap(state, go.handicap_points(stones, rows, cols))
end

---The fixed points, and beyond them what the bot would play. It may stop at a quarter of the board.
function COMMANDS.place_free_handicap(state, words)
  local stones, rows, cols = whole(words[1]), state.board:size()
  expect(stones >= 2 and stones < rows * cols, "invalid number of stones")
  local points = go.handicap_points(math.min(stones, go.max_handicap(rows, cols)), rows, cols)
  local trial = go.new({ rows = rows, cols = cols, handicap = #points })
  while #points < math.min(stones, math.max(2, rows * cols / 4)) do
    local seed = opponent.seed(trial, state.args.seed)
    local bot = trial:bot({ level = HANDICAP_LEVEL, color = "black", seed = seed })
    bot:think()
    local row, col = bot:best()
    bot:close()
    local point = col and { row = row, col = col } or trial:legal_moves("black")[1]
    trial:set(point.row, point.col, "black")
    points[#points + 1] = point
  end
  return give_handicap(state, points)
end

function COMMANDS.set_free_handicap(state, words)
  local rows, cols = state.board:size()
  local trial, points = go.new({ rows = rows, cols = cols }), {}
  for index, word in ipairs(words) do
    expect(word:lower() ~= "pass", "bad vertex list")
    local row, col = vertex(trial, word)
    expect(trial:play(row, col, "black"), "bad vertex list")
    points[index] = { row = row, col = col }
  end
  expect(#points >= 2, "bad vertex list")
  give_handicap(state, points)
end

---@param state puzzle.go.GtpState
---@param time puzzle.go.TimeSettings
local function set_time(state, time)
  expect(time.main >= 0 and time.period >= 0)
  local unlimited = time.period > 0 and time.stones == 0 or time.main + time.period == 0
  state.time = not unlimited and time or nil
  reset_clocks(state)
end

function COMMANDS.time_settings(state, words)
  set_time(
    state,
    { main = decimal(words[1]), period = decimal(words[2]), stones = whole(words[3]) }
  )
end

COMMANDS["kgs-time_settings"] = function(state, words)
  local kind, time = (words[1] or ""):lower(), { main = 0, period = 0, stones = 0 }
  if kind == "absolute" then
    time.main = decimal(words[2])
  elseif kind == "canadian" or kind == "byoyomi" then
    time = { main = decimal(words[2]), period = decimal(words[3]), stones = whole(words[4]) }
  else
    expect(kind == "none")
  end
  if kind == "byoyomi" then -- Only the first period is used, so each move is a period of one stone.
    time.period, time.stones = time.stones > 0 and time.period or 0, math.min(time.stones, 1)
    time.is_byoyomi = true
  end
  set_time(state, time)
end

---In byo-yomi the last number counts periods, not stones.
function COMMANDS.time_left(state, words)
  local color, seconds, stones = color_of(words[1]), decimal(words[2]), whole(words[3])
  local timer = state.clocks[color] or clock.new(0, 0, 0)
  timer.seconds = math.max(seconds, 0)
  timer.stones = state.time and state.time.is_byoyomi and math.min(stones, 1) or stones
  state.clocks[color] = timer
end

COMMANDS["kgs-rules"] = function(state, words)
  state.board:set_rules(expect(go.rules_named(expect(words[1])), "unknown rules"))
end

function COMMANDS.loadsgf(state, words)
  local args = state.args
  local move = words[2] and math.max(whole(words[2]) - 1, 0)
  local board = go.load(expect(words[1]), { move = move, ko = args.ko, suicide = args.suicide })
  state.board = expect(board, "cannot load file")
end

function COMMANDS.printsgf(state, words)
  local text = state.board:sgf()
  if not words[1] then
    return text:sub(1, -2)
  end
  local written, news = files.write(words[1], text)
  expect(written, "cannot save file")
  if news then
    console.warn(news)
  end
end

function COMMANDS.showboard(state)
  return "\n" .. state.board:diagram("gtp")
end

function COMMANDS.captures(state, words)
  return ("%d"):format(state.board:captures(color_of(words[1])))
end

function COMMANDS.final_score(state)
  return state.board:result().text
end

---A line for each group.
function COMMANDS.final_status_list(state, words)
  local board, wanted = state.board, (words[1] or ""):lower()
  expect(wanted == "alive" or wanted == "dead" or wanted == "seki")
  local lines = {}
  for _, group in ipairs(board:groups(board:dead_stones())) do
    lines[#lines + 1] = group.status == wanted and vertices(board, group.stones) or nil
  end
  return table.concat(lines, "\n")
end

---@param args table
---@return puzzle.go.GtpState
function engine.new(args)
  local state = { args = args, clocks = {}, analyst = {} }
  new_game(state, 19, 19)
  return state
end

---@param state puzzle.go.GtpState
---@param name string
---@param words string[]
---@return boolean done, string|puzzle.go.GtpStream reply
function engine.run(state, name, words)
  if not COMMANDS[name] then
    return false, "unknown command"
  end
  return syntax.attempt(COMMANDS[name], state, words)
end

return engine
