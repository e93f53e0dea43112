---What the menu and `play` know of Go: its rules and choices, the bot, and its two notations.
local bots = require("puzzle.app.games.go.bots")
local go = require("puzzle.go")
local score = require("puzzle.app.games.go.score")
local source = require("puzzle.app.games.go.source")
local wording = require("puzzle.app.games.go.wording")

---@type puzzle.Guide
local guide = {
  rules = {
    "Black and White take turns to put a stone on a crossing. Stones of one color that touch along"
      .. " a line are a group. A group with no empty point beside it is captured, and leaves the"
      .. " board.",
    "You may not capture your own group, nor bring back an earlier position. A group that surrounds"
      .. " two separate empty points, its eyes, can never be captured.",
    "Pass when no move gains anything. Two passes end the game. Stones that could not escape"
      .. " capture are dead: they are marked for you, and Space on a group overrules that.",
    "You score a point for each of your stones and each point that they surround. White also gets"
      .. " the komi, for playing second.",
    "New to it? Take a 9x9 board and level 1. Corners are the easiest to surround, then sides.",
    "In a problem, kill a group or save it. The computer answers each move, and a wrong"
      .. " one ends the problem. A ko is no success unless the goal says so.",
  },

  choices = {
    { name = "mode", label = "Mode" },
    { name = "difficulty", label = "Difficulty" },
    {
      name = "size",
      label = "Size",
      values = { "7", "9", "13", "19" },
      default = "9",
      shown = function(size)
        return size .. "x" .. size
      end,
    },
    { name = "opponent", label = "Opponent", values = { "bot", "human" } },
    {
      name = "level",
      label = "Level",
      shown = function(level)
        return ("%s of %d"):format(level, go.MAX_LEVEL)
      end,
    },
    { name = "color", label = "Your color" },
    {
      name = "handicap",
      label = "Handicap",
      values = function(given)
        local stones = { "0" }
        for count = 2, given.size and go.max_handicap(given.size.rows) or 0 do
          stones[count] = tostring(count)
        end
        return stones
      end,
    },
    {
      name = "notation",
      label = "Notation",
      default = "gtp",
      shown = function(name)
        return name == "gtp" and "standard" or "rows from 0"
      end,
    },
  },

  ---@param board puzzle.go.Board
  identify = function(args, board, file)
    args.notation = wording.notation(board, rawget(args, "notation"))
    args.mode = board:problem() and "problem" or "game"
    if board:problem() then
      local is_named = not file and type(args.difficulty) == "string"
      return is_named and args.difficulty .. " problem" or "problem"
    end
    local rows, cols = board:size()
    args.size = { rows = rows, cols = cols }
    local players = args.opponent == "bot" and "level " .. args.level or "two players"
    return ("%dx%d, %s"):format(cols, rows, players)
  end,

  opponent = function(session)
    return not session.game:board():problem() and bots.opponent(session) or nil
  end,
  export = source.export,
}

function guide.import(bytes, path)
  local from = source.read(bytes, { name = path })
  return from.board, source.notes(from)
end

---A game takes moves in its board's notation, which may not be the player's, as after `load`.
function guide.read_move(board, typed, args)
  typed = typed:gsub(":", "?") -- A problem's reply and verdict are not for the player to give.
  local function row_and_column(point)
    local row, col = wording.parse(board, point, args.notation)
    return row and ("%d %d"):format(math.max(0, row), col) or "?"
  end
  return args.notation == board:notation() and typed or (typed:gsub("%w*%a%d+$", row_and_column))
end

function guide.name_move(board, move, args)
  move = move:match("^[^:]*")
  local verb, point = move:match("^(%l* ?)(.*)$")
  local row, col = point:match("^(%d+) (%d+)$") -- as for a column past the place strings' letters
  if not row then
    row, col = wording.parse(board, point, board:notation())
  end
  local cell = row and { row = tonumber(row), col = tonumber(col) }
  return cell and verb .. wording.name(board, cell, args.notation) or move
end

---@param board puzzle.go.Board
function guide.display(board, args)
  local problem = board:problem()
  if problem then
    local last, goal = wording.last_stone(board), problem.text
    if problem.target then
      goal = goal .. ": the group at " .. wording.name(board, problem.target, args.notation)
    end
    if last and last.color ~= problem.color then
      local answer = wording.name(board, last, args.notation)
      goal = ("%s. %s answers at %s"):format(goal, wording.PLAYERS[last.color], answer)
    end
    return board:diagram(args.notation) .. "\n" .. goal .. "."
  end
  local turn = board:is_over() and "Game over" or wording.PLAYERS[board:to_play()] .. " to play"
  local status = "%s. Stones taken: %d by Black, %d by White."
  status = status:format(turn, board:captures("black"), board:captures("white"))
  return board:diagram(args.notation) .. "\n" .. status
end

---@param session puzzle.Session
local function tell_score(session)
  local board = session.game:board()
  session:think(function()
    local result = score.of_session(session)
    local dead = score.dead_stones(board, result, session.args.notation)
    return ("%s.\n%s."):format(dead, score.verdict(board, result))
  end)
end

function guide.tell_result(session)
  local resignation = score.resignation(session.game:board())
  if resignation then
    session:say(resignation .. ".")
  else
    tell_score(session)
  end
end

function guide.commands(session)
  local function run()
    if session:is_playing() then
      session.game:note("hinted", "yes")
    end
    tell_score(session)
  end
  local command = { name = "score", about = "Count the game, or estimate it.", run = run }
  return session.game:board():problem() and {} or { command }
end

return guide
