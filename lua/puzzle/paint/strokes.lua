---A board as a set of strokes.
local core = require("puzzle.core").paint
local pause = require("puzzle.internal.pause")

local strokes = {}

---Visits the strokes in reading order, without holding them all at once.
---@param board puzzle.paint.Board
---@param visit fun(stroke: puzzle.Cell[])
function strokes.each(board, visit)
  for row = 1, (board:size()) do
    for _, stroke in ipairs(core.row_strokes(board, row)) do
      visit(stroke)
    end
  end
end

---Keeps the strokes that the other board has too, or those that it lacks, and erases the rest.
---It goes a row at a time, so that a hint can pause on the largest boards.
---@param board puzzle.paint.Board
---@param other puzzle.paint.Board
---@param shared boolean
---@return puzzle.paint.Board board
function strokes.sift(board, other, shared)
  for row = 1, (board:size()) do
    pause.point()
    core.sift(board, other, shared, row)
  end
  return board
end

---@param board puzzle.paint.Board
---@return boolean
function strokes.any(board)
  local open, clues = board:remaining()
  return open < clues
end

---@param board puzzle.paint.Board
---@return puzzle.paint.Board blank a copy with no strokes
function strokes.blank(board)
  local blank = board:clone()
  blank:clear()
  return blank
end

return strokes
