---A Sudoku as text for people: the boxed grid, and the listing of squares.
local symbols = require("puzzle.sudoku.symbols")

local display = {}

---@param board puzzle.sudoku.Board
---@return string
function display.grid(board)
  local size = board:size()
  local box_rows, box_cols = board:box_size()
  local rule = ("+" .. ("-"):rep(2 * box_cols + 1)):rep(box_rows) .. "+"
  local lines = { board:is_diagonal() and "diagonal\n" .. rule or rule }
  for row = 1, size do
    local words = { "|" }
    for col = 1, size do
      words[#words + 1] = symbols.of(board:get(row, col)) .. (col % box_cols == 0 and " |" or "")
    end
    lines[#lines + 1] = table.concat(words, " ")
    lines[#lines + 1] = row % box_rows == 0 and rule or nil
  end
  return table.concat(lines, "\n")
end

---@param square puzzle.sudoku.Square
---@param size integer
---@return string
local function describe_square(square, size)
  local possible = {}
  for position = 1, size do
    possible[position] = "-"
  end
  for _, digit in ipairs(square.candidates) do
    possible[size + 1 - digit] = symbols.of(digit)
  end
  return ("Square [%d, %d] Value: %s Possible: %s\n"):format(
    square.row,
    square.col,
    square.value == 0 and "-" or symbols.of(square.value),
    table.concat(possible)
  )
end

---@param board puzzle.sudoku.Board
---@return string
function display.squares(board)
  local size, lines = board:size(), {}
  for row = 1, size do
    for col = 1, size do
      lines[#lines + 1] = describe_square(board:square(row, col), size)
    end
    lines[#lines + 1] = "\n"
  end
  return table.concat(lines)
end

return display
