---`board:svg`. Paint fills its cells, under a faint line that shows the stroke.
local check = require("puzzle.internal.check")
local format = require("puzzle.paint.format")
local overlay = require("puzzle.internal.overlay")
local palette = require("puzzle.paint.palette")
local strokes = require("puzzle.paint.strokes")
local svg = require("puzzle.internal.svg")

local CELL = 24
local KEY_HEIGHT, KEY_ITEM = 26, 112
local HEAVY_LINE_EVERY = 5
local LIGHT_LINE, HEAVY_LINE, FRAME = "#d5d8de", "#9aa0ab", "#22252b"

---@param index integer
---@return number
local function center(index)
  return (index - 0.5) * CELL
end

---@param stroke puzzle.Cell[]
---@return string
local function center_line(stroke)
  local points = {}
  for index, cell in ipairs(stroke) do
    points[index] = ("%d %d"):format(center(cell.col), center(cell.row))
  end
  return "M" .. table.concat(points, "L")
end

---One path for each color, so that no seams show between its cells.
---@param canvas puzzle.SvgCanvas
---@param board puzzle.paint.Board
local function draw_paint(canvas, board)
  local names, squares, lines = board:palette(), {}, {}
  strokes.each(board, function(stroke)
    local _, color = board:get(stroke[1].row, stroke[1].col)
    squares[color], lines[color] = squares[color] or {}, lines[color] or {}
    table.insert(lines[color], center_line(stroke))
    for _, cell in ipairs(stroke) do
      local x, y = (cell.col - 1) * CELL, (cell.row - 1) * CELL
      table.insert(squares[color], ("M%d %dh%dv%dh-%dz"):format(x, y, CELL, CELL, CELL))
    end
  end)
  for color = 0, #names do
    if squares[color] then
      canvas:add_path(squares[color], { fill = names[color] })
      canvas:add_path(lines[color], {
        fill = "none",
        stroke = palette.contrast(names[color]),
        stroke_opacity = 0.22,
        stroke_width = 3,
        stroke_linejoin = "round",
      })
    end
  end
end

---@param canvas puzzle.SvgCanvas
---@param rows integer
---@param cols integer
local function draw_grid(canvas, rows, cols)
  local light, heavy = {}, {}
  for row = 1, rows - 1 do
    local line = ("M0 %dh%d"):format(row * CELL, cols * CELL)
    table.insert(row % HEAVY_LINE_EVERY == 0 and heavy or light, line)
  end
  for col = 1, cols - 1 do
    local line = ("M%d 0v%d"):format(col * CELL, rows * CELL)
    table.insert(col % HEAVY_LINE_EVERY == 0 and heavy or light, line)
  end
  canvas:add("path", { d = table.concat(light), stroke = LIGHT_LINE })
  canvas:add("path", { d = table.concat(heavy), stroke = HEAVY_LINE })
end

---@param canvas puzzle.SvgCanvas
---@param board puzzle.paint.Board
local function draw_clues(canvas, board)
  local names = board:palette()
  format.each_clue(board, function(row, col, length, color)
    local x, y, name = center(col), center(row), names[color]
    local painted = board:is_painted(row, col)
    local on_disc = painted or color > 0
    if painted then
      canvas:add("circle", { cx = x, cy = y, r = 8, fill = name })
    elseif on_disc then
      canvas:add("circle", { cx = x, cy = y, r = 10, fill = name, stroke = HEAVY_LINE })
    end
    canvas:label(x, y, length, {
      fill = on_disc and palette.contrast(name) or name,
      fill_opacity = painted and 0.55 or 1,
      font_size = length >= 100 and 9 or (painted or length >= 10) and 11 or 14,
    })
  end)
end

---A to Z for the colors in use, then AA and so on.
---@param board puzzle.paint.Board
---@return integer[] colors, table<integer, string> letters by color
local function letter_colors(board)
  local colors, letters = {}, {}
  format.each_clue(board, function(_, _, _, color)
    if not letters[color] then
      local count = #colors
      letters[color] = string.char(65 + count % 26):rep(1 + math.floor(count / 26))
      colors[count + 1] = color
    end
  end)
  return colors, letters
end

---The number stands in black on a tint of its color, so that it reads in any print.
---@param canvas puzzle.SvgCanvas
---@param board puzzle.paint.Board
---@param letters table<integer, string>
local function draw_lettered_clues(canvas, board, letters)
  local names = board:palette()
  format.each_clue(board, function(row, col, length, color)
    local x, y, size = center(col), center(row), length >= 100 and 7 or length >= 10 and 10 or 13
    local box = { x = x - 11, y = y - 11, width = 22, height = 22, rx = 4, stroke = names[color] }
    box.fill, box.fill_opacity, box.stroke_width = names[color], 0.3, 1.5
    canvas:add("rect", box)
    local letter = letters[color]
    canvas:label(x - 3.5, y - 2.5, length, { font_size = size, font_weight = "bold" })
    canvas:label(x + 7.5 - #letter, y + 5.5, letter, { font_size = 11.5 - 2 * #letter })
  end)
end

---@param canvas puzzle.SvgCanvas
---@param board puzzle.paint.Board
---@param colors integer[]
---@param letters table<integer, string>
---@param across integer
local function draw_key(canvas, board, colors, letters, across)
  local names, rows = board:palette(), board:size()
  for index, color in ipairs(colors) do
    local x = (index - 1) % across * KEY_ITEM
    local y = rows * CELL + (math.floor((index - 1) / across) + 0.7) * KEY_HEIGHT
    local swatch = { x = x, y = y - 9, width = 18, height = 18, rx = 3, stroke = FRAME }
    swatch.fill = names[color]
    canvas:add("rect", swatch)
    local meaning = letters[color] .. " " .. palette.word(names[color])
    canvas:label(x + 22, y, meaning, { font_size = 13, text_anchor = "start" })
  end
end

---A broad line along the stroke, to go under the numbers.
---@param canvas puzzle.SvgCanvas
---@param stroke puzzle.Cell[]
---@param color string
local function draw_route(canvas, stroke, color)
  local look = { d = center_line(stroke), fill = "none", stroke_linejoin = "round" }
  look.stroke, look.stroke_width = "#fff", 9
  canvas:add("path", look)
  look.stroke, look.stroke_width = color, 6
  canvas:add("path", look)
end

---@param canvas puzzle.SvgCanvas
---@param board puzzle.paint.Board
---@param cell puzzle.Cell a clue
---@param color string
local function circle_clue(canvas, board, cell, color)
  local x, y = center(cell.col), center(cell.row)
  local fill = board:is_painted(cell.row, cell.col) and "none" or "#fff"
  canvas:add("circle", { cx = x, cy = y, r = 11.5, fill = fill, stroke = color, stroke_width = 3 })
end

---The stroke, with rings round its ends and round the other clues that force it.
---@param canvas puzzle.SvgCanvas
---@param board puzzle.paint.Board
---@param hint puzzle.paint.Hint
local function draw_hint(canvas, board, hint)
  local color, stroke = hint.action == "draw" and overlay.ADD or overlay.REMOVE, hint.stroke
  draw_route(canvas, stroke, color)
  for _, other in ipairs(hint.others or {}) do
    circle_clue(canvas, board, other, overlay.REASON)
  end
  circle_clue(canvas, board, stroke[1], color)
  circle_clue(canvas, board, stroke[#stroke], color)
end

---@param rows integer
---@param cols integer
---@return puzzle.Rule
local function hint_rule(rows, cols)
  local cells = check.array(check.cell(rows, cols))
  return check.having({
    action = check.one_of("draw", "erase"),
    others = check.optional(cells),
    stroke = check.filled(cells),
  })
end

---@param board puzzle.paint.Board
---@param options? puzzle.paint.SvgOptions
---@return string
return function(board, options)
  local rows, cols = board:size()
  options = svg.options(options, { hint = hint_rule(rows, cols), letters = check.boolean })
  local width, height = cols * CELL, rows * CELL
  local colors, letters = {}, {}
  if options.letters then
    colors, letters = letter_colors(board)
  end
  local across = math.max(1, math.floor(width / KEY_ITEM))
  local key_height = math.ceil(#colors / across) * KEY_HEIGHT
  return svg.document(width, height + key_height, options, function(canvas)
    draw_grid(canvas, rows, cols)
    draw_paint(canvas, board)
    if options.hint then
      draw_hint(canvas, board, options.hint)
    end
    if options.letters then
      draw_lettered_clues(canvas, board, letters)
      draw_key(canvas, board, colors, letters, across)
    else
      draw_clues(canvas, board)
    end
    canvas:add(
      "rect",
      { width = width, height = height, fill = "none", stroke = FRAME, stroke_width = 2 }
    )
  end)
end
