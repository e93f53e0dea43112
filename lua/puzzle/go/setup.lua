---Makes a board from its options: the rules, and the fixed handicap stones.
local check = require("puzzle.internal.check")
local core = require("puzzle.core")

local setup = {}

local DEFAULT_KOMI = 7.5

setup.MAX_SIZE = core.go.MAX_SIZE

setup.size = check.integer(1, setup.MAX_SIZE)
setup.komi = check.number(-core.go.MAX_KOMI, core.go.MAX_KOMI)
setup.ko = check.one_of("simple", "positional", "situational")

---@class puzzle.go.RuleOptions
---@field komi? number 7.5 unless given
---@field ko? puzzle.go.KoRule "positional" unless given
---@field suicide? boolean

---@param size integer
---@param options puzzle.go.RuleOptions
---@return puzzle.go.Board
function setup.board(size, options)
  return core.go.new(
    size,
    options.komi or DEFAULT_KOMI,
    options.ko or "positional",
    options.suicide
  )
end

---@param size integer
---@return integer
function setup.max_handicap(size)
  return size < 7 and 1 or (size == 7 or size % 2 == 0) and 4 or 9
end

---The points that GTP prescribes. A handicap of 1 is only the first move.
---@param size integer
---@param stones integer
---@return puzzle.Cell[]
function setup.handicap_points(size, stones)
  local near = size < 12 and 3 or 4
  local far, middle = size + 1 - near, math.floor((size + 1) / 2)
  local rows = { far, near, near, far, middle, middle, far, near }
  local cols = { near, far, near, far, near, far, middle, middle }
  local points = {}
  for index = 1, stones > 1 and stones or 0 do
    local central = index == stones and stones > 4 and stones % 2 == 1
    points[index] =
      { row = central and middle or rows[index], col = central and middle or cols[index] }
  end
  return points
end

---@param board puzzle.go.Board
---@param points puzzle.Cell[]
function setup.give_handicap(board, points)
  for _, point in ipairs(points) do
    board:set(point.row, point.col, "black")
    board:set_to_play("white")
  end
  core.go.note_handicap(board, #points)
end

---The position before the first move.
---@param board puzzle.go.Board
---@return puzzle.go.Board
function setup.opening(board)
  local opening = board:clone()
  for _ = 1, board:move_count() do
    opening:undo()
  end
  return opening
end

return setup
