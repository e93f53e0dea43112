---Which squares belong together, for a front end to highlight.
local check = require("puzzle.internal.check")

local units = {}

local UNIT = check.having({
  kind = check.one_of("row", "column", "box", "region", "diagonal", "cage"),
  index = check.count,
})

---@param board puzzle.sudoku.Board
---@return puzzle.Rule rule for a unit that the board has
function units.rule(board)
  local counts = { diagonal = board:is_diagonal() and 2 or 0, cage = #board:cages() }
  return function(unit)
    local _, problem = UNIT(unit)
    if not problem and unit.index > (counts[unit.kind] or board:size()) then
      problem = ("the board has no %s %.0f"):format(unit.kind, unit.index)
    end
    if problem then
      return nil, problem
    end
    return unit
  end
end

---@param board puzzle.sudoku.Board
---@param belongs fun(row: integer, col: integer): boolean?
---@return puzzle.Cell[] cells in reading order
local function cells_where(board, belongs)
  local cells, size = {}, board:size()
  for row = 1, size do
    for col = 1, size do
      if belongs(row, col) then
        cells[#cells + 1] = { row = row, col = col }
      end
    end
  end
  return cells
end

---@param board puzzle.sudoku.Board
---@param unit puzzle.sudoku.Unit
---@return puzzle.Cell[]
function units.cells_of(board, unit)
  check.argument("cells_of", 1, unit, units.rule(board))
  local kind, index, size, regions = unit.kind, unit.index, board:size(), board:regions()
  if kind == "cage" then
    return board:cages()[index].cells
  end
  return cells_where(board, function(row, col)
    if kind == "diagonal" then
      return col == (index == 1 and row or size + 1 - row)
    end
    return index == (kind == "row" and row or kind == "column" and col or regions[row][col])
  end)
end

---@param board puzzle.sudoku.Board
---@param row integer
---@param col integer
---@return table<integer, true> cage by `row * size + col`; empty for a square that is in none
local function cage_around(board, row, col)
  local size = board:size()
  for _, cage in ipairs(board:cages()) do
    local inside = {}
    for _, cell in ipairs(cage.cells) do
      inside[cell.row * size + cell.col] = true
    end
    if inside[row * size + col] then
      return inside
    end
  end
  return {}
end

---@param board puzzle.sudoku.Board
---@param row integer
---@param col integer
---@return puzzle.Cell[]
function units.peers(board, row, col)
  local size, regions = board:size(), board:regions()
  row = check.argument("peers", 1, row, check.integer(1, size))
  col = check.argument("peers", 2, col, check.integer(1, size))
  local falling = board:is_diagonal() and row == col
  local rising = board:is_diagonal() and row + col == size + 1
  local cage = cage_around(board, row, col)
  return cells_where(board, function(other_row, other_col)
    if other_row == row or other_col == col then
      return other_row ~= row or other_col ~= col
    end
    return regions[other_row][other_col] == regions[row][col]
      or cage[other_row * size + other_col]
      or falling and other_row == other_col
      or rising and other_row + other_col == size + 1
  end)
end

---@param board puzzle.sudoku.Board
---@return integer blank, integer all
function units.remaining(board)
  local blank = cells_where(board, function(row, col)
    return board:get(row, col) == 0
  end)
  local open = cells_where(board, function(row, col)
    return not board:is_fixed(row, col)
  end)
  return #blank, #open
end

return units
