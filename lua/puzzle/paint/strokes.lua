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
---@param row integer
---@param col integer
---@return integer|false color of its paint
function strokes.color_at(board, row, col)
  return board:is_painted(row, col) and select(2, board:get(row, col))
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

---A hint's stroke, with rings round its ends and round the other clues that force it.
---@param hint puzzle.paint.Hint
---@return puzzle.Mark[]
function strokes.marks(hint)
  local role, stroke = hint.action == "draw" and "hint.add" or "hint.remove", hint.stroke
  local marks = {}
  local function ring(cell, ring_role)
    marks[#marks + 1] = { kind = "cell", role = ring_role, row = cell.row, col = cell.col }
  end
  ring(stroke[1], "hint.area")
  marks[2] = { kind = "stroke", role = role, cells = stroke }
  for _, other in ipairs(hint.others or {}) do
    ring(other, "hint.reason")
  end
  ring(stroke[1], role)
  ring(stroke[#stroke], role)
  return marks
end

return strokes
