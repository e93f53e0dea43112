---Go's rules, choices and kinds, for the menu and the full-screen game.
local go = require("puzzle.go")
local input = require("puzzle.app.games.go.input")
local opponent = require("puzzle.app.games.go.opponent")
local setup = require("puzzle.go.setup")

local OPENING_SIZE, OPENING_MOVES, OPENING_LEVEL = "9", 6, 3

local LEVELS = {}
for level = 1, go.MAX_LEVEL do
  LEVELS[level] = tostring(level)
end

---@param values string[]
---@return fun(chosen: table<string, string>): string[]
local function against_bot(values)
  return function(chosen)
    return chosen.opponent == "bot" and values or {}
  end
end

---@type puzzle.Guide
return {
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
  },

  choices = {
    {
      key = "size",
      label = "Size",
      values = { "7", "9", "13", "19" },
      default = "9",
      shown = function(size)
        return size .. "x" .. size
      end,
    },
    { key = "opponent", label = "Opponent", values = { "bot", "human" } },
    {
      key = "level",
      label = "Level",
      values = against_bot(LEVELS),
      default = tostring(opponent.DEFAULT_LEVEL),
      shown = function(level)
        return ("%s of %d"):format(level, #LEVELS)
      end,
    },
    { key = "color", label = "Your color", values = against_bot({ "black", "white" }) },
    {
      key = "handicap",
      label = "Handicap",
      values = function(chosen)
        local stones, size = { "0" }, tonumber(chosen.size) --[[@as integer]]
        for count = 2, go.max_handicap(size, size) do
          stones[count] = tostring(count)
        end
        return stones
      end,
    },
  },

  ---A small board, on which a weak bot has played the day's opening for both sides.
  today = function(args)
    local board =
      input.start(setmetatable({ size = args.size or OPENING_SIZE }, { __index = args }))
    for _ = 1, OPENING_MOVES do
      local bot = board:bot({ level = OPENING_LEVEL, seed = opponent.seed(board, args.seed) })
      bot:think()
      local row, col = bot:best()
      bot:close()
      assert(col and board:play(row --[[@as integer]], col) or board:pass())
    end
    return board
  end,

  ---@param board puzzle.go.Board
  identify = function(args, board)
    local rows, cols = board:size()
    args.size = setup.format_size("x", rows, cols)
    local level = ("level %d"):format(args.level or opponent.DEFAULT_LEVEL)
    return ("%dx%d, %s"):format(cols, rows, args.opponent == "bot" and level or "two players")
  end,
}
