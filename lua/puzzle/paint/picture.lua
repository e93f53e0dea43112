---Draws Paint by Pairs. Paint fills its cells, under a faint line that shows the stroke.
local check = require("puzzle.internal.check")
local format = require("puzzle.paint.format")
local palette = require("puzzle.paint.palette")
local strokes = require("puzzle.paint.strokes")
local svg = require("puzzle.internal.svg")

local picture = {}

local PIXELS = 24
local EDGE, THIN, HEAVY_LINE_EVERY = 0.08, 0.04, 5
local KEY_HEIGHT, KEY_WIDTH = 1.1, 4.7

---Runs of paint overlap by this much, so that no seam shows between them.
local OVERLAP = 0.02

---@param board puzzle.paint.Board
---@return integer items of the key to the colors that fit across it
local function key_columns(board)
  return math.max(1, math.floor(select(2, board:size()) / KEY_WIDTH))
end

---@param board puzzle.paint.Board
---@param ui puzzle.Ui
---@return number width, number height, number left, number top
function picture.measure(board, ui)
  local rows, cols = board:size()
  local key_height = math.ceil(#(ui.lettered or {}) / key_columns(board)) * KEY_HEIGHT
  return cols + 2 * EDGE, rows + 2 * EDGE + key_height, EDGE, EDGE
end

---@param stroke puzzle.Cell[]
---@return number[] points through the middle of its cells
local function center_line(stroke)
  local points = {}
  for index, cell in ipairs(stroke) do
    points[2 * index - 1], points[2 * index] = cell.col - 0.5, cell.row - 0.5
  end
  return points
end

---@param canvas puzzle.Canvas
---@param rows integer
---@param cols integer
local function draw_grid(canvas, rows, cols)
  for index = 1, math.max(rows, cols) - 1 do
    local role = index % HEAVY_LINE_EVERY == 0 and "canvas.fifth" or "canvas.grid"
    if index < rows then
      canvas:line(role, { 0, index, cols, index }, THIN)
    end
    if index < cols then
      canvas:line(role, { index, 0, index, rows }, THIN)
    end
  end
end

---@param canvas puzzle.Canvas
---@param board puzzle.paint.Board
---@param names table<integer, string>
local function draw_paint(canvas, board, names)
  local rows, cols = board:size()
  for row = 1, rows do
    local first, color = 1, nil
    for col = 1, cols + 1 do
      local here = col <= cols and strokes.color_at(board, row, col)
      if here ~= color and color then
        local width, height = col - first + OVERLAP, 1 + OVERLAP
        canvas:rect("paint", first - 1, row - 1, width, height).fill = names[color]
      end
      first, color = here == color and first or col, here
    end
  end
end

---@param canvas puzzle.Canvas
---@param board puzzle.paint.Board
---@param names table<integer, string>
---@param inks table<integer, string> what reads on each color
local function draw_clues(canvas, board, names, inks)
  format.each_clue(board, function(row, col, length, color)
    local x, y, is_painted = col - 0.5, row - 0.5, board:is_painted(row, col)
    local size = length >= 100 and 0.38 or (is_painted or length >= 10) and 0.46 or 0.58
    if is_painted or color > 0 then
      canvas:circle("clue.disc", x, y, is_painted and 0.33 or 0.43).fill = names[color]
    end
    if color > 0 and not is_painted and inks[color] == "#000000" then -- A pale disc needs an edge.
      canvas:outline(canvas:circle("canvas.fifth", x, y, 0.43), THIN)
    end
    local text = canvas:text("clue", x, y, ("%d"):format(length), size)
    text.fill = (is_painted or color > 0) and inks[color] or names[color]
    text.opacity = is_painted and 0.55 or nil
  end)
end

---For a gray print: the number stands in black on a tint, beside a letter for its color.
---@param canvas puzzle.Canvas
---@param board puzzle.paint.Board
---@param names table<integer, string>
---@param colors integer[] those in use, which are lettered A to Z, then AA and so on
local function draw_lettered_clues(canvas, board, names, colors)
  local letters, across = {}, key_columns(board)
  for index, color in ipairs(colors) do
    local x = (index - 1) % across * KEY_WIDTH
    local y = board:size() + (math.floor((index - 1) / across) + 0.7) * KEY_HEIGHT
    letters[color] = string.char(65 + (index - 1) % 26):rep(math.ceil(index / 26))
    local meaning = letters[color] .. " " .. palette.word(names[color])
    canvas:rect("paint", x, y - 0.38, 0.76, 0.76, 0.12).fill = names[color]
    canvas:outline(canvas:rect("wall", x, y - 0.38, 0.76, 0.76, 0.12), THIN)
    canvas:text("ink", x + 0.95 + 0.14 * #meaning, y, meaning, 0.54)
  end
  format.each_clue(board, function(row, col, length, color)
    local size, letter = length >= 100 and 0.3 or length >= 10 and 0.42 or 0.54, letters[color]
    local tint = canvas:rect("clue.disc", col - 0.96, row - 0.96, 0.92, 0.92, 0.17)
    tint.fill, tint.opacity = names[color], 0.3
    local edge = canvas:rect("clue.disc", col - 0.96, row - 0.96, 0.92, 0.92, 0.17)
    canvas:outline(edge, 0.06).stroke = names[color]
    canvas:text("clue", col - 0.65, row - 0.6, ("%d"):format(length), size).bold = true
    canvas:text("clue", col - 0.19 - #letter / 24, row - 0.27, letter, 0.48 - #letter / 12)
  end)
end

---A hint's stroke and rings, or the mistakes. They go under the numbers.
---@param canvas puzzle.Canvas
---@param mark puzzle.Mark
local function draw_mark(canvas, mark)
  if mark.kind == "stroke" then
    if mark.cells[2] then
      canvas:line("canvas", center_line(mark.cells), 0.38)
      canvas:line(mark.role, center_line(mark.cells), 0.25)
    end
  elseif mark.role == "mistake" then
    canvas:outline(canvas:rect("canvas", mark.col - 0.9, mark.row - 0.9, 0.8, 0.8, 0.1), 0.2)
    canvas:outline(canvas:rect("mistake", mark.col - 0.9, mark.row - 0.9, 0.8, 0.8, 0.1), 0.12)
  else
    local x, y = mark.col - 0.5, mark.row - 0.5
    local is_halo = mark.role == "hint.area"
    canvas:circle(mark.role, x, y, is_halo and 0.9 or 0.6).opacity = is_halo and 0.35 or nil
    canvas:circle("canvas", x, y, 0.48)
  end
end

---@param canvas puzzle.Canvas
---@param board puzzle.paint.Board
---@param ui puzzle.Ui
function picture.draw(canvas, board, ui)
  local names, rows, cols = board:palette(), board:size()
  local inks = setmetatable({}, {
    __index = function(known, color)
      known[color] = palette.contrast(names[color])
      return known[color]
    end,
  })
  canvas:sheet("canvas", 0, 0, cols, rows)
  if not (ui.is_playing or ui.is_still) then -- The reward is the picture alone.
    return draw_paint(canvas, board, names)
  end
  draw_grid(canvas, rows, cols)
  draw_paint(canvas, board, names)
  strokes.each(board, function(stroke)
    if stroke[2] then
      local line = canvas:line("stroke", center_line(stroke), 0.125)
      line.stroke, line.opacity = inks[select(2, board:get(stroke[1].row, stroke[1].col))], 0.22
    end
  end)
  local drawing = ui.stroke or {}
  for _, cell in ipairs(drawing) do
    canvas:tint("cursor.stroke", cell, 0.25)
  end
  if drawing[2] then
    local _, color = board:get(drawing[1].row, drawing[1].col)
    canvas:line("stroke.dragged", center_line(drawing), 0.4).stroke = names[color]
  end
  for _, mark in ipairs(ui.marks) do
    draw_mark(canvas, mark)
  end
  if ui.lettered then
    draw_lettered_clues(canvas, board, names, ui.lettered)
  else
    draw_clues(canvas, board, names, inks)
  end
  canvas:outline(canvas:rect("wall", 0, 0, cols, rows), EDGE)
  if ui.has_cursor then
    canvas:outline(canvas:rect("cursor", ui.col - 1, ui.row - 1, 1, 1, 0.1), 0.12)
  end
end

---@param board puzzle.paint.Board
---@return integer[] colors in the order that its clues have them
local function colors_in_use(board)
  local colors, seen = {}, {}
  format.each_clue(board, function(_, _, _, color)
    if not seen[color] then
      colors[#colors + 1], seen[color] = color, true
    end
  end)
  return colors
end

---@param board puzzle.paint.Board
---@param options? puzzle.paint.SvgOptions
---@return string
function picture.svg(board, options)
  local cells = check.array(check.cell(board:size()))
  options = svg.options(options, {
    letters = check.boolean,
    hint = check.having({
      action = check.one_of("draw", "erase"),
      others = check.optional(cells),
      stroke = check.filled(cells),
    }),
  })
  local ui = { marks = options.hint and strokes.marks(options.hint) }
  ui.lettered = options.letters and colors_in_use(board) or nil
  return svg.picture(picture, board, ui, options, PIXELS)
end

return picture
