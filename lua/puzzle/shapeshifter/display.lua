---Boards and solutions as text.
local ascii = require("puzzle.internal.ascii")
local check = require("puzzle.internal.check")
local core = require("puzzle.core")

local display = {}

local PAGE_WIDTH = 78
local GAP = "   "

---@param piece puzzle.shapeshifter.Piece
---@return table<integer, table<integer, boolean>> covered by row, then column, where it lies
local function covered_by(piece)
  local covered, at = {}, piece.placement or { row = 1, col = 1 }
  for _, cell in ipairs(piece.cells) do
    local row = at.row + cell.row - 1
    covered[row] = covered[row] or {}
    covered[row][at.col + cell.col - 1] = true
  end
  return covered
end

---@param parts string[]
---@return string
local function join(parts)
  return ascii.match(table.concat(parts), "^.*%S") or ""
end

---@param board puzzle.shapeshifter.Board
---@param draw_cell fun(row: integer, col: integer): string three characters
---@return string
local function draw_cells(board, draw_cell)
  local rows, cols = board:size()
  local header = { "   " }
  for col = 1, cols do
    header[col + 1] = ("%2d "):format(col)
  end
  local lines = { join(header), "  +" .. ("---"):rep(cols) }
  for row = 1, rows do
    local parts = { ("%2d|"):format(row) }
    for col = 1, cols do
      parts[col + 1] = draw_cell(row, col)
    end
    lines[#lines + 1] = join(parts)
  end
  return table.concat(lines, "\n")
end

---@param board puzzle.shapeshifter.Board
---@param marked? table<integer, table<integer, boolean>> cells to put in brackets
---@return string
local function draw_grid(board, marked)
  return draw_cells(board, function(row, col)
    local is_marked = marked and marked[row] and marked[row][col]
    return (is_marked and "[%d]" or " %d "):format(board:get(row, col))
  end)
end

---@class puzzle.shapeshifter.Card
---@field width integer
---@field [integer] string

---@param number integer
---@param piece puzzle.shapeshifter.Piece
---@return puzzle.shapeshifter.Card
local function draw_piece(number, piece)
  local at = piece.placement
  local card = { at and ("%d at %d,%d"):format(number, at.row, at.col) or ("%d:"):format(number) }
  for row in ascii.gmatch(piece.shape, "%S+") do
    card[#card + 1] = row:gsub(".", { ["0"] = ". ", ["1"] = at and "o " or "# " }):sub(1, -2)
  end
  card.width = math.max(#card[1], #card[2])
  return card
end

---@param cards puzzle.shapeshifter.Card[]
---@return string
local function side_by_side(cards)
  local height, lines = 0, {}
  for _, card in ipairs(cards) do
    height = math.max(height, #card)
  end
  for line = 1, height do
    local parts = {}
    for index, card in ipairs(cards) do
      local text = card[line] or ""
      parts[index] = text .. (" "):rep(card.width - #text) .. GAP
    end
    lines[line] = join(parts)
  end
  return table.concat(lines, "\n")
end

---@param board puzzle.shapeshifter.Board
---@return string
function display.goal(board)
  return ("Make every cell %d. After %d comes 0."):format(board:goal(), board:depth() - 1)
end

---The goal, the grid, and then the pieces: in `#` while in hand, and in `o` once placed.
---@param board puzzle.shapeshifter.Board
---@return string
function display.board(board)
  local blocks, shelf, width = { display.goal(board), draw_grid(board) }, {}, 0
  for number = 1, board:piece_count() do
    local card = draw_piece(number, board:piece(number))
    if #shelf > 0 and width + card.width > PAGE_WIDTH then
      blocks[#blocks + 1] = side_by_side(shelf)
      shelf, width = {}, 0
    end
    shelf[#shelf + 1], width = card, width + card.width + #GAP
  end
  if #shelf > 0 then
    blocks[#blocks + 1] = side_by_side(shelf)
  end
  return table.concat(blocks, "\n\n")
end

---@param board puzzle.shapeshifter.Board
---@param solution puzzle.shapeshifter.Board
---@return string
function display.steps(board, solution)
  check.argument("describe_steps", 1, solution, check.object(core.shapeshifter.Board))
  board = board:clone()
  local blocks = { "Start:\n" .. draw_grid(board) }
  for number = 1, math.min(board:piece_count(), solution:piece_count()) do
    local at = solution:piece(number).placement
    if at and board:place(number, at.row, at.col) then
      local piece = board:piece(number)
      local heading = ("Piece %d (%s) at row %d, column %d:"):format(
        number,
        piece.shape,
        at.row,
        at.col
      )
      table.insert(blocks, heading .. "\n" .. draw_grid(board, covered_by(piece)))
    end
  end
  return table.concat(blocks, "\n\n")
end

---@param board puzzle.shapeshifter.Board
---@param piece puzzle.shapeshifter.Piece one that is placed
---@return string drawing of where it lies, with the cell under its top left corner in brackets
local function draw_click(board, piece)
  local covered, at = covered_by(piece), piece.placement --[[@as puzzle.Cell]]
  return draw_cells(board, function(row, col)
    local mark = covered[row] and covered[row][col] and "#" or "."
    return (row == at.row and col == at.col and "[%s]" or " %s "):format(mark)
  end)
end

---Where a player of the original game clicks for each piece, which it deals in order.
---@param solution puzzle.shapeshifter.Board
---@return string
function display.clicks(solution)
  local count = solution:piece_count()
  local blocks = { "Click the cell in brackets, and the piece covers the cells marked #." }
  for number = 1, count do
    local piece = solution:piece(number)
    local at = piece.placement
    if at then
      local heading = ("Piece %d of %d: click row %d, column %d."):format(
        number,
        count,
        at.row,
        at.col
      )
      table.insert(blocks, heading .. "\n" .. draw_click(solution, piece))
    end
  end
  return table.concat(blocks, "\n\n")
end

return display
