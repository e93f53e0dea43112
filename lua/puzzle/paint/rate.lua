---`board:rate`: how far each kind of reasoning that the hints use gets by itself.
local check = require("puzzle.internal.check")
local core = require("puzzle.core").paint
local job = require("puzzle.internal.job")
local strokes = require("puzzle.paint.strokes")

local rate = {}

---A puzzle is hard if following single routes leaves this share of its clues open.
local HARD_SHARE = 0.2

---@class puzzle.paint.Grade
---@field level puzzle.Level
---@field share number of the clues, left when the reasoning of the easier levels runs out. For an
---easy puzzle, those that have several routes at the start
---@field clues integer

---@param board puzzle.paint.Board
---@param due puzzle.Deadline
---@param enough? puzzle.paint.Reasoning that is known to finish it
---@return puzzle.paint.Grade? grade
---@return string? failure "unsolvable", "multiple" or "timeout"
function rate.grade(board, due, enough)
  board = strokes.blank(board)
  local clues, failure = math.max(1, (select(2, board:remaining()))), nil
  local function share_left(reasoning)
    local open = 0
    if reasoning ~= enough and not failure then
      open, failure = job.finish(core.deduce(board, reasoning), due)
    end
    return (open or 0) / clues
  end
  local grade = { level = "easy", share = share_left("routes"), clues = clues }
  local searched = grade.share > 0 and share_left("reserving") or 0
  if grade.share == 0 then
    grade.share = share_left("sight")
  elseif searched == 0 then
    grade.level = grade.share < HARD_SHARE and "medium" or "hard"
  else
    grade.level, grade.share = "expert", searched
    local count = board:count({ limit = 2, timeout = due:left() })
    failure = not count and "timeout" or count == 0 and "unsolvable" or count > 1 and "multiple"
  end
  if failure then
    return nil, failure
  end
  return grade
end

---By level: the rating in tenths with no clue left, what it would gain with all, and the highest.
local SCALE = {
  easy = { 8, 13, 14 },
  medium = { 15, 10 / HARD_SHARE, 24 },
  hard = { 19, 30, 49 },
  expert = { 50, 45, 95 },
}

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
  local scale = SCALE[grade.level]
  local tenths = math.min(scale[1] + math.floor(scale[2] * grade.share), scale[3])
  return math.max(10, tenths) / 10, grade.level
end

return rate
