---`board:drag`: follows the pointer with a stroke that is not drawn yet.
local check = require("puzzle.internal.check")
local moves = require("puzzle.paint.moves")

local ANYWHERE = check.integer(-math.huge, math.huge)

---@param stroke puzzle.Cell[]
---@param row integer
---@param col integer
---@return integer? index
local function find(stroke, row, col)
  for index, cell in ipairs(stroke) do
    if cell.row == row and cell.col == col then
      return index
    end
  end
  return nil
end

---Whether a stroke may go on to a cell: a blank on its way, or a partner at its end.
---@param board puzzle.paint.Board
---@param stroke puzzle.Cell[]
---@param row integer
---@param col integer
---@return boolean
local function admits(board, stroke, row, col)
  if board:is_painted(row, col) or find(stroke, row, col) then
    return false
  end
  local length, color = board:get(stroke[1].row, stroke[1].col)
  local there, color_there = board:get(row, col)
  return there == 0 and #stroke + 1 < length
    or there == length and color_there == color and #stroke + 1 == length
end

---Takes one step toward a cell, along the axis that has further to go if that way is open.
---@param board puzzle.paint.Board
---@param stroke puzzle.Cell[]
---@param row integer
---@param col integer
---@return boolean moved
local function step_toward(board, stroke, row, col)
  local last = stroke[#stroke]
  local down, right = row - last.row, col - last.col
  local steps = {
    { row = last.row + math.max(-1, math.min(down, 1)), col = last.col },
    { row = last.row, col = last.col + math.max(-1, math.min(right, 1)) },
  }
  local first = math.abs(down) >= math.abs(right) and 1 or 2
  for _, cell in ipairs({ steps[first], steps[3 - first] }) do
    if admits(board, stroke, cell.row, cell.col) then
      stroke[#stroke + 1] = cell
      return true
    end
  end
  return false
end

---@param board puzzle.paint.Board
---@param before puzzle.Cell[]
---@param row integer
---@param col integer
---@return puzzle.Cell[] stroke, string? move
return function(board, before, row, col)
  local rows, cols = board:size()
  local stroke = check.argument("drag", 1, before, check.array(check.cell(rows, cols)))
  row, col = check.argument("drag", 2, row, ANYWHERE), check.argument("drag", 3, col, ANYWHERE)
  local near_row, near_col = math.max(1, math.min(row, rows)), math.max(1, math.min(col, cols))
  if #stroke == 0 then
    if
      near_row ~= row
      or near_col ~= col
      or board:get(row, col) == 0
      or board:is_painted(row, col)
    then
      return stroke, nil
    end
    stroke[1] = { row = row, col = col }
  end
  for index = #stroke, (find(stroke, near_row, near_col) or #stroke) + 1, -1 do
    stroke[index] = nil
  end
  repeat
    local moved = step_toward(board, stroke, near_row, near_col)
  until not moved
  local complete = #stroke == board:get(stroke[1].row, stroke[1].col)
  return stroke, complete and moves.of_stroke(stroke) or nil
end
