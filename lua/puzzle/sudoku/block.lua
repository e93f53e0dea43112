---Makes grids of a run of rows. Some lines look like rows and may not be: a line of dashes is a
---blank row or a rule, and a spreadsheet may have empty rows around the grid.
local symbols = require("puzzle.sudoku.symbols")

local block = {}

---@param row puzzle.sudoku.Line
---@return boolean
local function is_dashes(row)
  return not row.cells:find("[^-]")
end

---@param row puzzle.sudoku.Line
---@return boolean
local function is_empty_record(row)
  return row.fielded == true and not row.cells:find("[^.]")
end

---@param rows puzzle.sudoku.Line[]
---@param unwanted fun(row: puzzle.sudoku.Line): boolean
---@return puzzle.sudoku.Line[]
local function without(rows, unwanted)
  local kept = {}
  for _, row in ipairs(rows) do
    if not unwanted(row) then
      kept[#kept + 1] = row
    end
  end
  return kept
end

---They are if the grid has another mark for a blank, or if they stand just between the boxes.
---@param rows puzzle.sudoku.Line[]
---@param size integer
---@return boolean
local function dashes_are_rules(rows, size)
  local box_rows = symbols.BOX_ROWS[size]
  local grid_rows, rules, between_boxes = 0, 0, true
  for _, row in ipairs(rows) do
    if grid_rows == size then
      break
    elseif is_dashes(row) then
      rules = rules + (grid_rows > 0 and 1 or 0)
      between_boxes = between_boxes and grid_rows % box_rows == 0
    elseif row.kind == "row" and row.cells:find(size == 16 and "[^-%w]" or "[^-1-9]") then
      return true
    else
      grid_rows = grid_rows + 1
    end
  end
  return grid_rows == size and between_boxes and rules == size / box_rows - 1
end

---Drops the empty rows around a spreadsheet's grid, if there is only one way to do so.
---@param rows puzzle.sudoku.Line[]
---@param size integer
---@return puzzle.sudoku.Line[]
local function without_margins(rows, size)
  local first, last = 1, #rows
  while first < last and is_empty_record(rows[first]) do
    first = first + 1
  end
  while last > first and is_empty_record(rows[last]) do
    last = last - 1
  end
  local earliest, latest = math.max(1, last - size + 1), math.min(first, #rows - size + 1)
  if earliest ~= latest then
    return rows
  end
  local kept = {}
  for index = 1, size do
    kept[index] = rows[earliest + index - 1]
  end
  return kept
end

---The row that best shows the size and style of the rest.
---@param lines puzzle.sudoku.Line[]
---@return puzzle.sudoku.Line
local function typical_row(lines)
  local certain = without(lines, function(row)
    return row.kind ~= "row" or is_dashes(row) or is_empty_record(row)
  end)
  for _, row in ipairs(certain) do
    if not row.spaced then
      return row
    end
  end
  return certain[1] or lines[#lines]
end

---@param lines puzzle.sudoku.Line[] rows, and damaged lines among them
---@return puzzle.sudoku.Line[] rows those that belong to grids
---@return integer size
function block.rows(lines)
  if #lines == 0 then
    return {}, 9
  end
  local typical = typical_row(lines)
  if #without(lines, is_empty_record) == 0 and #lines ~= #typical.cells then
    return {}, #typical.cells
  end
  local size = ({ [4] = 1, [6] = 1, [16] = 1 })[#typical.cells] and #typical.cells or 9
  local rows = without(lines, function(row)
    return is_dashes(row) and #row.cells ~= size or is_empty_record(row) and not typical.fielded
  end)
  for _, row in ipairs(size == 9 and typical.fielded and rows or {}) do
    row.cells = row.spaced or row.cells
  end
  if dashes_are_rules(rows, size) then
    rows = without(rows, is_dashes)
  end
  return #rows % size == 0 and rows or without_margins(rows, size), size
end

---@param rows puzzle.sudoku.Line[]
---@param size integer
---@return integer? line of the first row that does not belong
---@return string? cause
function block.fault(rows, size)
  for _, row in ipairs(rows) do
    if #row.cells ~= size and not (row.cause or ""):find("^'") then
      return row.number, ("a row of %d cells, where %d are needed"):format(#row.cells, size)
    elseif row.cause then
      return row.number, row.cause
    end
  end
  if #rows == size then
    return nil
  end
  local cause = ("the grid has %d row%s, where %d are needed"):format(
    #rows,
    #rows == 1 and "" or "s",
    size
  )
  if #rows > size and #without(rows, is_dashes) < #rows then
    cause = cause .. "; it is unclear which lines of dashes are rules and which are blank rows"
  elseif #rows > size and #without(rows, is_empty_record) < #rows then
    cause = cause .. "; it is unclear which empty rows belong to it"
  end
  return rows[math.min(#rows, size + 1)].number, cause
end

return block
