---A board as a picture: the grid, and beneath it the pieces. A placed piece is drawn where it lies
---on a small copy of the grid, so that a printed solution can be followed.
local check = require("puzzle.internal.check")
local display = require("puzzle.shapeshifter.display")
local overlay = require("puzzle.internal.overlay")
local svg = require("puzzle.internal.svg")

local CELL, GAP, CAPTION, LABELS = 36, 16, 18, 20
local PIECE_CELL, MAP_WIDTH, MIN_WIDTH = 12, 84, 430
local INK, FAINT, RULE = "#1f2933", "#6b7785", "#c3cad3"
local IN_HAND, PLACED, PAPER = "#d9822b", "#2f855a", "#f1f3f5"
local LIGHTEST, DARKEST = { 190, 214, 240 }, { 30, 66, 124 }

---White at the goal, and darker with each step that a cell needs.
---@param steps integer
---@param depth integer
---@return string fill, string ink
local function shade(steps, depth)
  if steps == 0 then
    return "#fff", FAINT
  end
  local weight, color = depth == 2 and 0.75 or (steps - 1) / (depth - 2), "#"
  for channel, light in ipairs(LIGHTEST) do
    color = color .. ("%02x"):format(math.floor(light + (DARKEST[channel] - light) * weight))
  end
  return color, weight >= 0.5 and "#fff" or INK
end

---@param canvas puzzle.SvgCanvas
---@param board puzzle.shapeshifter.Board
---@param left number
---@param top number
local function draw_grid(canvas, board, left, top)
  local rows, cols = board:size()
  canvas:group({ font_size = 11, fill = FAINT }, function()
    for row = 1, rows do
      canvas:label(left - LABELS / 2, top + (row - 0.5) * CELL, row)
    end
    for col = 1, cols do
      canvas:label(left + (col - 0.5) * CELL, top - LABELS / 2, col)
    end
  end)
  canvas:group({ font_size = 18 }, function()
    for row = 1, rows do
      for col = 1, cols do
        local x, y, value = left + (col - 1) * CELL, top + (row - 1) * CELL, board:get(row, col)
        local fill, ink = shade((board:goal() - value) % board:depth(), board:depth())
        canvas:add(
          "rect",
          { x = x, y = y, width = CELL, height = CELL, fill = fill, stroke = RULE }
        )
        canvas:label(x + CELL / 2, y + CELL / 2, value, { fill = ink })
      end
    end
  end)
  local frame = { x = left, y = top, width = cols * CELL, height = rows * CELL }
  frame.fill, frame.stroke, frame.stroke_width = "none", INK, 2
  canvas:add("rect", frame)
end

---@class puzzle.shapeshifter.Tile
---@field piece puzzle.shapeshifter.Piece
---@field caption string
---@field rows integer of the backdrop: the piece's box, or the whole grid once it is placed
---@field cols integer
---@field unit number the side of a cell
---@field width number
---@field x number
---@field y number

---@param board puzzle.shapeshifter.Board
---@param number integer
---@return puzzle.shapeshifter.Tile
local function new_tile(board, number)
  local piece = board:piece(number)
  local at = piece.placement
  local rows, cols, unit, caption = piece.rows, piece.cols, PIECE_CELL, ("%d"):format(number)
  if at then
    rows, cols = board:size()
    unit = math.max(4, math.min(PIECE_CELL, math.floor(MAP_WIDTH / cols)))
    caption = ("%d at %d, %d"):format(number, at.row, at.col)
  end
  local width = math.max(cols * unit, at and 70 or 20)
  return {
    piece = piece,
    caption = caption,
    rows = rows,
    cols = cols,
    unit = unit,
    width = width,
    x = 0,
    y = 0,
  }
end

---Sets the tiles out in centered lines.
---@param tiles puzzle.shapeshifter.Tile[]
---@param width number
---@param top number
---@return number bottom
local function arrange(tiles, width, top)
  local first = 1
  while tiles[first] do
    local last, used = first, tiles[first].width
    while tiles[last + 1] and used + GAP + tiles[last + 1].width <= width do
      last, used = last + 1, used + GAP + tiles[last + 1].width
    end
    local x, height = (width - used) / 2, 0
    for index = first, last do
      local tile = tiles[index]
      tile.x, tile.y = x, top + GAP
      x, height = x + tile.width + GAP, math.max(height, tile.rows * tile.unit)
    end
    first, top = last + 1, top + GAP + CAPTION + height
  end
  return top
end

---@param canvas puzzle.SvgCanvas
---@param tile puzzle.shapeshifter.Tile
local function draw_tile(canvas, tile)
  local unit, at = tile.unit, tile.piece.placement or { row = 1, col = 1 }
  local left, top = tile.x + (tile.width - tile.cols * unit) / 2, tile.y + CAPTION
  canvas:label(tile.x + tile.width / 2, tile.y + 7, tile.caption, { font_size = 11, fill = INK })
  canvas:add(
    "rect",
    { x = left, y = top, width = tile.cols * unit, height = tile.rows * unit, fill = PAPER }
  )
  local color = tile.piece.placement and PLACED or IN_HAND
  canvas:group({ fill = color, stroke = "#fff", stroke_width = unit / 12 }, function()
    for _, cell in ipairs(tile.piece.cells) do
      local x, y = left + (at.col + cell.col - 2) * unit, top + (at.row + cell.row - 2) * unit
      canvas:add("rect", { x = x, y = y, width = unit, height = unit })
    end
  end)
end

---Frames the piece and the cells that it covers.
---@param canvas puzzle.SvgCanvas
---@param hint puzzle.shapeshifter.Hint
---@param tile puzzle.shapeshifter.Tile
---@param left number of the grid
local function draw_hint(canvas, hint, tile, left)
  local color = hint.action == "place" and overlay.ADD or overlay.REMOVE
  for _, cell in ipairs(tile.piece.cells) do
    local x, y = left + (hint.col + cell.col - 2) * CELL, LABELS + (hint.row + cell.row - 2) * CELL
    overlay.frame(canvas, x + 3, y + 3, CELL - 6, CELL - 6, color)
  end
  local height = CAPTION + tile.rows * tile.unit
  overlay.frame(canvas, tile.x - 5, tile.y - 3, tile.width + 10, height + 8, color)
end

---@param board puzzle.shapeshifter.Board
---@param options? puzzle.shapeshifter.SvgOptions
---@return string
return function(board, options)
  local rows, cols = board:size()
  options = svg.options(options, {
    hint = check.having({
      action = check.one_of("place", "lift"),
      piece = check.integer(1, board:piece_count()),
      row = check.integer(1, rows),
      col = check.integer(1, cols),
    }),
  })
  local tiles, width = {}, math.max(MIN_WIDTH, cols * CELL + 2 * LABELS)
  for number = 1, board:piece_count() do
    tiles[number] = new_tile(board, number)
    width = math.max(width, tiles[number].width)
  end
  local legend_top = LABELS + rows * CELL + GAP
  local height = arrange(tiles, width, legend_top + CAPTION / 2)
  return svg.document(width, height, options, function(canvas)
    local left, hint = (width - cols * CELL) / 2, options.hint
    draw_grid(canvas, board, left, LABELS)
    canvas:label(width / 2, legend_top, display.goal(board), { font_size = 12, fill = INK })
    for _, tile in ipairs(tiles) do
      draw_tile(canvas, tile)
    end
    if hint then
      draw_hint(canvas, hint, tiles[hint.piece], left)
    end
  end)
end
