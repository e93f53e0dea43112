---`board:rate`: how far each kind of reasoning that the hints use gets by itself.
local check = require("puzzle.internal.check")
local core = require("puzzle.core").paint
local job = require("puzzle.internal.job")
local strokes = require("puzzle.paint.strokes")

local rate = {}

---@alias puzzle.paint.Level "easy"|"medium"|"hard"|"expert"

---@type puzzle.paint.Level[]
rate.LEVELS = { "easy", "medium", "hard", "expert" }

local EASY, MEDIUM, HARD, EXPERT = 1, 2, 3, 4
rate.RANKS = { easy = EASY, medium = MEDIUM, hard = HARD, expert = EXPERT }

---A puzzle is hard if following single routes leaves one clue in this many open.
local HARD_ONE_IN = 5

---@class puzzle.paint.Grade
---@field rank integer its place in LEVELS
---@field open integer the clues left when the reasoning of the easier levels runs out
---@field clues integer

---@param board puzzle.paint.Board
---@param due puzzle.Deadline
---@return puzzle.paint.Grade? grade
---@return string? failure "unsolvable", "multiple" or "timeout"
function rate.grade(board, due)
  board = strokes.blank(board)
  local _, clues = board:remaining()
  local open, failure = job.finish(core.deduce(board, "routes"), due)
  if not open then
    return nil, failure
  elseif open == 0 then
    return { rank = EASY, open = 0, clues = clues }
  end
  local left
  left, failure = job.finish(core.deduce(board, "reserving"), due)
  if not left then
    return nil, failure
  elseif left == 0 then
    return { rank = open * HARD_ONE_IN < clues and MEDIUM or HARD, open = open, clues = clues }
  end
  local count = board:count({ limit = 2, timeout = due:left() })
  if count ~= 1 then
    return nil, not count and "timeout" or count == 0 and "unsolvable" or "multiple"
  end
  return { rank = EXPERT, open = left, clues = clues }
end

---By rank: the rating in tenths with no clue open, and what it would gain with all of them.
local SCALE = { { 10, 0 }, { 15, 10 * HARD_ONE_IN }, { 19, 30 }, { 50, 45 } }

---@param board puzzle.paint.Board
---@param options? { timeout?: number }
---@return number? rating
---@return string level or "unsolvable", "multiple" or "timeout"
function rate.board(board, options)
  options = check.options("rate", 1, options, { timeout = check.seconds })
  local grade, failure = rate.grade(board, job.deadline(options.timeout))
  if not grade then
    return nil, failure --[[@as string]]
  end
  local base, range = SCALE[grade.rank][1], SCALE[grade.rank][2]
  local tenths = base + math.floor(range * grade.open / math.max(1, grade.clues))
  return tenths / 10, rate.LEVELS[grade.rank]
end

return rate
