---Draws a board to fit the window, and finds the cell under the mouse.
local picture = {}

local MARGIN, FOOTER = 16, 52
local graphics = love.graphics
local fonts = {}

---@param size number
---@return table
local function font(size)
  size = math.max(1, math.floor(size))
  fonts[size] = fonts[size] or graphics.newFont(size)
  return fonts[size]
end

---@param hex string
---@return number red, number green, number blue
local function rgb(hex)
  local function channel(at)
    return tonumber(hex:sub(at, at + 1), 16) / 255
  end
  return channel(2), channel(4), channel(6)
end

---@param board puzzle.paint.Board
---@return number cell_side, number left, number top
local function layout(board)
  local rows, cols = board:size()
  local width, height = graphics.getWidth(), graphics.getHeight() - FOOTER
  local side = math.min((width - 2 * MARGIN) / cols, (height - 2 * MARGIN) / rows)
  return side, (width - side * cols) / 2, (height - side * rows) / 2
end

---@param board puzzle.paint.Board
---@param cell puzzle.Cell
---@return number x, number y
function picture.centre(board, cell)
  local side, left, top = layout(board)
  return left + (cell.col - 0.5) * side, top + (cell.row - 0.5) * side
end

---@param board puzzle.paint.Board
---@param x number
---@param y number
---@return puzzle.Cell?
function picture.cell_at(board, x, y)
  local side, left, top = layout(board)
  local rows, cols = board:size()
  local row, col = math.ceil((y - top) / side), math.ceil((x - left) / side)
  return row >= 1 and row <= rows and col >= 1 and col <= cols and { row = row, col = col } or nil
end

---@param board puzzle.paint.Board
---@param stroke puzzle.Cell[]
local function draw_path(board, stroke)
  local points = {}
  for index, cell in ipairs(stroke) do
    points[2 * index - 1], points[2 * index] = picture.centre(board, cell)
  end
  if #stroke > 1 then
    graphics.setLineWidth(layout(board) / 6)
    graphics.line(points)
  end
end

---@param board puzzle.paint.Board
local function draw_cells(board)
  local side, left, top = layout(board)
  local rows, cols = board:size()
  local palette = board:palette()
  for row = 1, rows do
    for col = 1, cols do
      local _, color = board:get(row, col)
      graphics.setColor(rgb(board:is_painted(row, col) and palette[color] or "#ffffff"))
      graphics.rectangle(
        "fill",
        left + (col - 1) * side,
        top + (row - 1) * side,
        side - 1,
        side - 1
      )
    end
  end
end

---@param board puzzle.paint.Board
local function draw_clues(board)
  local side, palette = layout(board), board:palette()
  local digits = font(side * 0.48)
  graphics.setFont(digits)
  for _, clue in ipairs(board:clues()) do
    local x, y = picture.centre(board, clue)
    local red, green, blue = rgb(palette[clue.color or 0])
    local ink = 0.3 * red + 0.59 * green + 0.11 * blue > 0.55 and 0 or 1
    graphics.setColor(red, green, blue)
    graphics.circle("fill", x, y, side * 0.4, 32)
    graphics.setColor(ink, ink, ink)
    graphics.printf(
      tostring(clue.length),
      math.floor(x - side),
      math.floor(y - digits:getHeight() / 2),
      2 * side,
      "center"
    )
  end
end

---@param board puzzle.paint.Board
---@param trail puzzle.Cell[] the stroke being dragged
---@param footer string
function picture.draw(board, trail, footer)
  graphics.clear(0.85, 0.85, 0.87)
  draw_cells(board)
  graphics.setColor(0.6, 0.6, 0.6, 0.6)
  for _, stroke in ipairs(board:strokes()) do
    draw_path(board, stroke)
  end
  graphics.setColor(0.1, 0.5, 1)
  draw_path(board, trail)
  draw_clues(board)
  graphics.setColor(0.1, 0.1, 0.1)
  graphics.setFont(font(15))
  graphics.printf(footer, 0, graphics.getHeight() - FOOTER, graphics.getWidth(), "center")
end

return picture
