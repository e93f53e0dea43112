---Draws ShapeShifter: the grid, and a tray of pieces. In a still picture, a placed piece is drawn
---where it lies on a small copy of the grid, so that a printed solution can be followed.
local check = require("puzzle.internal.check")
local display = require("puzzle.shapeshifter.display")
local rules = require("puzzle.shapeshifter.rules")
local svg = require("puzzle.internal.svg")

local picture = {}

local PIXELS = 36
local TILE_GAP, TRAY_GAP, LABELS, GOAL_WIDTH = 0.04, 0.3, 0.55, 7

---@class puzzle.shapeshifter.Tray
---@field x number from the grid's corner
---@field y number
---@field slot number the side of a piece's place
---@field across integer

---Tries every width of tray, beside the grid and under it, for the one that best fills the box.
---@param board puzzle.shapeshifter.Board
---@param ui puzzle.Ui
---@param aspect number
---@return number width, number height, number left, number top
function picture.measure(board, ui, aspect)
  local count, rows, cols = math.max(board:piece_count(), 1), board:size()
  local labels, best = ui.is_still and LABELS or 0, { cost = math.huge }
  local slot = ui.is_still and 2.4 or math.max(rows, cols) / math.max(3.6, math.sqrt(count) + 1)
  local least_width = ui.is_still and GOAL_WIDTH or 0
  local function consider(across, is_beside)
    local tray_width, tray_height = across * slot, math.ceil(count / across) * slot
    local width = is_beside and cols + TRAY_GAP + tray_width
      or math.max(cols + 2 * labels, tray_width, least_width)
    local height = is_beside and math.max(rows, tray_height)
      or rows + 2 * labels + TRAY_GAP + tray_height
    local cost = math.max(width / aspect, height)
    if cost < best.cost then
      best = { cost = cost, width = width, height = height }
      best.left = is_beside and 0 or (width - cols) / 2
      best.top = is_beside and (height - rows) / 2 or labels
      ui.tray = { slot = slot, across = across }
      ui.tray.x = is_beside and cols + TRAY_GAP or (cols - tray_width) / 2
      ui.tray.y = is_beside and (rows - tray_height) / 2 or rows + labels + TRAY_GAP
    end
  end
  for across = ui.is_still and math.min(count, 5) or 1, count do
    consider(across, false)
    consider(across, not ui.is_still)
  end
  return best.width, best.height, best.left, best.top
end

---@param canvas puzzle.Canvas
---@param role string
---@param row integer
---@param col integer
---@param inset number
---@return puzzle.Shape
local function tile(canvas, role, row, col, inset)
  return canvas:rect(role, col - 1 + inset, row - 1 + inset, 1 - 2 * inset, 1 - 2 * inset, 0.14)
end

---A cell's color tells how many more steps it needs. The piece in hand shows what its cells become.
---@param canvas puzzle.Canvas
---@param board puzzle.shapeshifter.Board
---@param ui puzzle.Ui
local function draw_grid(canvas, board, ui)
  local depth, rows, cols = board:depth(), board:size()
  local piece = ui.has_cursor and ui.is_playing and ui.piece and board:piece(ui.piece)
  for row = 1, rows do
    for col = 1, cols do
      local value, is_covered = board:get(row, col), piece and rules.covers(piece, ui, row, col)
      value = is_covered and piece and not piece.placement and (value + 1) % depth or value
      local steps = (board:goal() - value) % depth
      tile(canvas, ("tile.%d"):format(steps), row, col, TILE_GAP)
      local role = steps == 0 and "value.goal" or "value"
      canvas:text(role, col - 0.5, row - 0.5, ("%d"):format(value), 0.46).bold = true
      if is_covered then
        canvas:outline(tile(canvas, "piece.held", row, col, 0.06), 0.09)
      end
    end
  end
end

---@param canvas puzzle.Canvas
---@param board puzzle.shapeshifter.Board
local function draw_labels(canvas, board)
  local rows, cols = board:size()
  for row = 1, rows do
    canvas:text("caption", -LABELS / 2, row - 0.5, ("%d"):format(row), 0.3)
  end
  for col = 1, cols do
    canvas:text("caption", col - 0.5, -LABELS / 2, ("%d"):format(col), 0.3)
  end
  canvas:text("ink", cols / 2, rows + 0.45, display.goal(board), 0.33)
end

---@param tray puzzle.shapeshifter.Tray
---@param number integer of a piece
---@return number x, number y of its slot
local function slot_of(tray, number)
  local row, col = math.floor((number - 1) / tray.across), (number - 1) % tray.across
  return tray.x + col * tray.slot, tray.y + row * tray.slot
end

---@param canvas puzzle.Canvas
---@param role string
---@param tray puzzle.shapeshifter.Tray
---@param number integer
---@return puzzle.Shape
local function card(canvas, role, tray, number)
  local side, x, y = tray.slot, slot_of(tray, number)
  return canvas:rect(role, x + side / 25, y + side / 25, 0.92 * side, 0.92 * side, side / 9)
end

---@param canvas puzzle.Canvas
---@param board puzzle.shapeshifter.Board
---@param ui puzzle.Ui
---@param number integer
local function draw_piece(canvas, board, ui, number)
  local piece, side, x, y = board:piece(number), ui.tray.slot, slot_of(ui.tray, number)
  local rows, cols, caption = piece.rows, piece.cols, ("%d"):format(number)
  local at, is_held = ui.is_still and piece.placement, number == ui.piece and ui.is_playing
  canvas:button("piece " .. caption, x, y, side, side)
  card(canvas, "button", ui.tray, number).opacity = piece.placement and not at and 0.45 or nil
  if is_held then
    canvas:outline(card(canvas, "piece.held", ui.tray, number), side / 22)
  end
  if at then
    caption, rows, cols = ("%d at %d, %d"):format(number, at.row, at.col), board:size()
  end
  canvas:text("caption", x + side * (at and 0.5 or 0.16), y + side * 0.15, caption, side / 7.5)
  local unit = 0.66 * side / math.max(rows, cols, 4)
  x, y = x + (side - cols * unit) / 2, y + (1.12 * side - rows * unit) / 2
  if at then
    canvas:rect("cell", x, y, cols * unit, rows * unit)
    x, y = x + (at.col - 1) * unit, y + (at.row - 1) * unit
  end
  local role = is_held and "piece.held" or piece.placement and "piece.placed" or "piece"
  for _, cell in ipairs(piece.cells) do
    local left, top = x + (cell.col - 0.95) * unit, y + (cell.row - 0.95) * unit
    canvas:rect(role, left, top, 0.9 * unit, 0.9 * unit, unit / 6)
  end
end

---@param canvas puzzle.Canvas
---@param board puzzle.shapeshifter.Board
---@param ui puzzle.Ui
function picture.draw(canvas, board, ui)
  draw_grid(canvas, board, ui)
  if ui.is_still then
    draw_labels(canvas, board)
  end
  for number = 1, board:piece_count() do
    draw_piece(canvas, board, ui, number)
  end
  for _, mark in ipairs(ui.marks) do
    if mark.kind == "piece" then
      canvas:outline(card(canvas, mark.role, ui.tray, mark.piece), ui.tray.slot / 16)
    else
      canvas:outline(tile(canvas, "background", mark.row, mark.col, 0.07), 0.11)
      canvas:outline(tile(canvas, mark.role, mark.row, mark.col, 0.055), 0.07)
    end
  end
end

---A hint's piece, and the cells that it covers.
---@param board puzzle.shapeshifter.Board
---@param hint puzzle.shapeshifter.Hint
---@return puzzle.Mark[]
function picture.marks(board, hint)
  local role = hint.action == "place" and "hint.add" or "hint.remove"
  local marks = {
    { kind = "piece", role = "hint.area", piece = hint.piece },
    { kind = "piece", role = role, piece = hint.piece },
  }
  for _, cell in ipairs(board:piece(hint.piece).cells) do
    local row, col = hint.row + cell.row - 1, hint.col + cell.col - 1
    marks[#marks + 1] = { kind = "cell", role = role, row = row, col = col }
  end
  if hint.cell then
    table.insert(
      marks,
      { kind = "cell", role = "hint.reason", row = hint.cell.row, col = hint.cell.col }
    )
  end
  return marks
end

---@param board puzzle.shapeshifter.Board
---@param options? puzzle.shapeshifter.SvgOptions
---@return string
function picture.svg(board, options)
  local rows, cols = board:size()
  options = svg.options(options, {
    hint = check.having({
      action = check.one_of("place", "lift"),
      piece = check.integer(1, board:piece_count()),
      row = check.integer(1, rows),
      col = check.integer(1, cols),
      cell = check.optional(check.cell(rows, cols)),
    }),
  })
  local ui = { marks = options.hint and picture.marks(board, options.hint) }
  return svg.picture(picture, board, ui, options, PIXELS)
end

return picture
