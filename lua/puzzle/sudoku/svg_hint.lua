---Draws a Sudoku hint from its data alone, so a new technique needs no drawing of its own.
local check = require("puzzle.internal.check")
local overlay = require("puzzle.internal.overlay")
local symbols = require("puzzle.sudoku.symbols")
local units = require("puzzle.sudoku.units")

local svg_hint = {}

---Where things lie in the board's picture.
---@class puzzle.sudoku.SvgLayout
---@field side number of a square
---@field pencil number the size of a candidate's digit
---@field spot fun(cell: puzzle.Cell, digit: integer): number, number the center of a candidate

---The roles that stand out from the rest of a pattern. Of a square's roles, the last here wins.
local ROLE_COLORS = {
  { "target", overlay.PARTS[2] },
  { "cover", overlay.PARTS[2] },
  { "pivot", overlay.PARTS[2] },
  { "ends", overlay.PARTS[2] },
  { "roof", overlay.PARTS[2] },
  { "opposite", overlay.PARTS[2] },
  { "outies", overlay.PARTS[2] },
  { "rival", overlay.PARTS[2] },
  { "fins", overlay.PARTS[3] },
  { "second_color", overlay.PARTS[3] },
  { "second_opposite", overlay.PARTS[4] },
  { "failure", overlay.REMOVE },
}

---@param board puzzle.sudoku.Board
---@return puzzle.Rule rule for a hint that fits the board
function svg_hint.rule(board)
  local number = check.integer(1, (board:size()))
  local cells = check.array(check.cell(board:size()))
  local candidate = check.having({ row = number, col = number, digit = number })
  local node = check.having({ cells = check.filled(cells), digit = number })
  local roles = {}
  for _, role in ipairs(ROLE_COLORS) do
    roles[role[1]] = check.optional(cells)
  end
  return check.having({
    cells = cells,
    digits = check.array(number),
    units = check.array(units.rule(board)),
    roles = check.having(roles),
    links = check.array(check.having({ from = node, to = node, set = check.optional(cells) })),
    remove = check.array(candidate),
    place = check.optional(candidate),
    erase = check.optional(candidate),
    restore = check.optional(candidate),
  })
end

---@param hint puzzle.sudoku.Hint
---@return boolean needed to follow its argument
function svg_hint.needs_candidates(hint)
  return #hint.remove + #hint.links > 0 or hint.restore ~= nil or #hint.cells > 1
end

---@param hint? puzzle.sudoku.Hint
---@param cell puzzle.Cell
---@return boolean filled the hint's digit takes the place of its candidates
function svg_hint.fills(hint, cell)
  local place = hint and hint.place
  return place ~= nil and place.row == cell.row and place.col == cell.col
end

---Tints the units, and the pattern's squares by their roles. This goes under the lines and digits.
---@param canvas puzzle.SvgCanvas
---@param board puzzle.sudoku.Board
---@param hint puzzle.sudoku.Hint
---@param layout puzzle.sudoku.SvgLayout
function svg_hint.draw_under(canvas, board, hint, layout)
  local size, side, tints = board:size(), layout.side, {}
  local function tint(cells, color, opacity)
    for _, cell in ipairs(cells) do
      tints[(cell.row - 1) * size + cell.col] = { cell = cell, color = color, opacity = opacity }
    end
  end
  for _, unit in ipairs(hint.units) do
    tint(units.cells_of(board, unit), overlay.REASON, 0.07)
  end
  tint(hint.cells, overlay.REASON)
  for _, role in ipairs(ROLE_COLORS) do
    tint(hint.roles[role[1]] or {}, role[2])
  end
  local sets = 0
  for _, link in ipairs(hint.links) do
    if link.set then
      sets = sets + 1
      tint(link.set, overlay.PARTS[(sets + 1) % #overlay.PARTS + 1])
    end
  end
  tint({ hint.place or hint.restore }, overlay.ADD)
  tint({ hint.erase }, overlay.REMOVE)
  for index = 1, size * size do
    local square = tints[index]
    if square then
      local x, y = (square.cell.col - 1) * side, (square.cell.row - 1) * side
      overlay.tint(canvas, x, y, side, side, square.color, square.opacity)
    end
  end
end

---A link between groups of squares joins the nearest two.
---@param link puzzle.sudoku.Link
---@param layout puzzle.sudoku.SvgLayout
---@return number length, number[] ends x and y of each
local function span(link, layout)
  local shortest, ends = math.huge, {}
  for _, from in ipairs(link.from.cells) do
    for _, to in ipairs(link.to.cells) do
      local x1, y1 = layout.spot(from, link.from.digit)
      local x2, y2 = layout.spot(to, link.to.digit)
      local length = math.sqrt((x2 - x1) ^ 2 + (y2 - y1) ^ 2)
      if length < shortest then
        shortest, ends = length, { x1, y1, x2, y2 }
      end
    end
  end
  return shortest, ends
end

---The arrow bows toward the middle of the board, so as to stay on it.
---@param canvas puzzle.SvgCanvas
---@param link puzzle.sudoku.Link
---@param layout puzzle.sudoku.SvgLayout
---@param radius number of the rings at its ends
---@param middle number both x and y
local function draw_link(canvas, link, layout, radius, middle)
  local length, ends = span(link, layout)
  if length > 3.5 * radius then
    local x1, y1, x2, y2 = ends[1], ends[2], ends[3], ends[4]
    local is_middle_left = (y2 - y1) * (middle - x1) > (x2 - x1) * (middle - y1)
    local style = { dashed = not link.strong, gap = radius + 1 }
    style.bend = length / (is_middle_left and 16 or -16)
    overlay.arrow(canvas, x1, y1, x2, y2, style)
  end
end

---The candidates that the argument is about: the ends of its links, or else its digits.
---@param board puzzle.sudoku.Board
---@param hint puzzle.sudoku.Hint
---@return puzzle.sudoku.Node[]
local function nodes_of(board, hint)
  local nodes, is_wanted = {}, {}
  for _, link in ipairs(hint.links) do
    nodes[#nodes + 1], nodes[#nodes + 2] = link.from, link.to
  end
  for _, digit in ipairs(#nodes == 0 and hint.digits or {}) do
    is_wanted[digit] = true
  end
  for _, cell in ipairs(hint.cells) do
    for _, digit in ipairs(board:candidates(cell.row, cell.col)) do
      if is_wanted[digit] then
        nodes[#nodes + 1] = { cells = { cell }, digit = digit }
      end
    end
  end
  return nodes
end

---Arrows, solid for a strong link; rings round candidates; and what to enter or erase.
---@param canvas puzzle.SvgCanvas
---@param board puzzle.sudoku.Board
---@param hint puzzle.sudoku.Hint
---@param layout puzzle.sudoku.SvgLayout
function svg_hint.draw_over(canvas, board, hint, layout)
  local side, radius, ringed = layout.side, 0.58 * layout.pencil, {}
  local function ring(cell, digit, color)
    local key, x, y = string.char(cell.row, cell.col, digit), layout.spot(cell, digit)
    if not ringed[key] and not svg_hint.fills(hint, cell) then
      ringed[key] = true
      overlay.ring(canvas, x, y, radius, color)
    end
  end
  for _, link in ipairs(hint.links) do
    draw_link(canvas, link, layout, radius, side * board:size() / 2)
  end
  for _, removal in ipairs(hint.remove) do
    ring(removal, removal.digit, overlay.REMOVE)
  end
  if hint.restore then
    local x, y = layout.spot(hint.restore, hint.restore.digit)
    ring(hint.restore, hint.restore.digit, overlay.ADD)
    canvas:label(x, y, symbols.of(hint.restore.digit), { font_size = layout.pencil })
  end
  for _, node in ipairs(svg_hint.needs_candidates(hint) and nodes_of(board, hint) or {}) do
    for _, cell in ipairs(node.cells) do
      ring(cell, node.digit, overlay.REASON)
    end
  end
  local square = hint.place or hint.erase
  if square then
    local x, y = (square.col - 0.5) * side, (square.row - 0.5) * side
    if hint.place then
      local style = { fill = overlay.ADD, font_size = 0.58 * side, font_weight = "bold" }
      canvas:label(x, y, symbols.of(square.digit), style)
    else
      overlay.cross(canvas, x, y, 0.3 * side, overlay.REMOVE)
    end
  end
end

return svg_hint
