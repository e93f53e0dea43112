---Some techniques are the hardest in only one classic puzzle of many thousands, but far more often
---in one that shares most of its givens with such a puzzle. A sample file has some to start from.
local core = require("puzzle.core")

local specimens = {}

local SIZE = 9

---@param technique string
---@return string[] specimens as their cells; none for a common technique
function specimens.of(technique)
  local found = {}
  for cells, name in core.samples.read("sudoku/rare.txt"):gmatch("\n([%d.]+) +([^\n]+)") do
    if name == technique then
      found[#found + 1] = cells
    end
  end
  return found
end

---@param random puzzle.Random
---@return integer[] lines the rows or columns in a new order that keeps boxes and symmetry
local function shuffle_lines(random)
  local band, middle = { 1, 2, 3 }, 4 + 2 * random:int(0, 1)
  local lines, is_reversed = { [4] = middle, [5] = 5, [6] = 10 - middle }, random:int(0, 1) == 1
  random:shuffle(band)
  for place, line in ipairs(band) do
    lines[place] = is_reversed and 10 - line or line
    lines[10 - place] = 10 - lines[place]
  end
  return lines
end

---@param list string[] specimens
---@param random puzzle.Random
---@return puzzle.sudoku.Board board with all but two of the givens of one, moved and renumbered
function specimens.start(list, random)
  local cells, board, givens = list[random:int(1, #list)], core.sudoku.new(SIZE), {}
  local rows, cols, digits = shuffle_lines(random), shuffle_lines(random), {}
  local is_turned = random:int(0, 1) == 1
  for digit = 1, SIZE do
    digits[digit] = digit
  end
  random:shuffle(digits)
  for index, digit in cells:gmatch("()([1-9])") do
    local row, col = rows[math.ceil(index / SIZE)], cols[(index - 1) % SIZE + 1]
    local given = { row = is_turned and col or row, col = is_turned and row or col }
    board:set_given(given.row, given.col, digits[tonumber(digit)])
    givens[#givens + 1] = given
  end
  local dropped = givens[random:int(1, #givens)] -- To drop more nearly always loses the technique.
  board:set_given(dropped.row, dropped.col, 0)
  board:set_given(SIZE + 1 - dropped.row, SIZE + 1 - dropped.col, 0)
  return board
end

return specimens
