---Draws a Sudoku: givens in bold black, entries in blue, clashes in red, diagonals shaded.
local check = require("puzzle.internal.check")
local svg = require("puzzle.internal.svg")
local svg_hint = require("puzzle.sudoku.svg_hint")
local svg_rules = require("puzzle.sudoku.svg_rules")
local symbols = require("puzzle.sudoku.symbols")

local CELL = 44
local INK, PEN, PENCIL, CLASH, SHADE = "#1b1b1b", "#1f5fbf", "#6b6b6b", "#f9d3d0", "#e9edf3"

---@param canvas puzzle.SvgCanvas
---@param row integer
---@param col integer
---@param fill string
local function shade(canvas, row, col, fill)
  local x, y = (col - 1) * CELL, (row - 1) * CELL
  canvas:add("rect", { x = x, y = y, width = CELL, height = CELL, fill = fill })
end

---Where candidates go in a square, in squares. A killer's keep clear of its outlines and sums.
local WHOLE_SQUARE = { left = 0.05, top = 0.05, width = 0.9, height = 0.9 }
local WITHIN_CAGE = { left = 0.15, top = 0.27, width = 0.7, height = 0.62 }

---@param board puzzle.sudoku.Board
---@return puzzle.sudoku.SvgLayout
local function layout_of(board)
  local room = board:cages()[1] and WITHIN_CAGE or WHOLE_SQUARE
  local across = math.ceil(math.sqrt((board:size())))
  local down = math.ceil(board:size() / across)
  local function spot(cell, digit)
    local x = cell.col - 1 + room.left + room.width * ((digit - 1) % across + 0.5) / across
    local y = cell.row
      - 1
      + room.top
      + room.height * (math.floor((digit - 1) / across) + 0.5) / down
    return x * CELL, y * CELL
  end
  return {
    side = CELL,
    pencil = math.min(0.75, room.height) * CELL / math.max(across, 3),
    spot = spot,
  }
end

---@param canvas puzzle.SvgCanvas
---@param layout puzzle.sudoku.SvgLayout
---@param square puzzle.sudoku.Square
local function draw_candidates(canvas, layout, square)
  for _, digit in ipairs(square.candidates) do
    local x, y = layout.spot(square, digit)
    canvas:label(x, y, symbols.of(digit), { fill = PENCIL, font_size = layout.pencil })
  end
end

---@param canvas puzzle.SvgCanvas
---@param board puzzle.sudoku.Board
---@param layout puzzle.sudoku.SvgLayout
---@param options puzzle.sudoku.SvgOptions
local function draw_digits(canvas, board, layout, options)
  local size, hint = board:size(), options.hint
  local with_candidates = options.candidates or hint and svg_hint.needs_candidates(hint)
  for row = 1, size do
    for col = 1, size do
      local square = board:square(row, col)
      if square.value ~= 0 then
        local style = square.fixed and { fill = INK, font_weight = "bold" } or { fill = PEN }
        canvas:label((col - 0.5) * CELL, (row - 0.5) * CELL, symbols.of(square.value), style)
      elseif with_candidates and not svg_hint.fills(hint, square) then
        draw_candidates(canvas, layout, square)
      end
    end
  end
end

---@param board puzzle.sudoku.Board
---@param options? puzzle.sudoku.SvgOptions
---@return string
return function(board, options)
  options = svg.options(options, { candidates = check.boolean, hint = svg_hint.rule(board) })
  local size, layout = board:size(), layout_of(board)
  return svg.document(size * CELL, size * CELL, options, function(canvas)
    for row = 1, board:is_diagonal() and size or 0 do
      shade(canvas, row, row, SHADE)
      shade(canvas, row, size + 1 - row, SHADE)
    end
    for _, cell in ipairs(board:conflicts()) do
      shade(canvas, cell.row, cell.col, CLASH)
    end
    if options.hint then
      svg_hint.draw_under(canvas, board, options.hint, layout)
    end
    svg_rules.draw(canvas, board, CELL)
    canvas:group({ font_size = 0.58 * CELL }, function()
      draw_digits(canvas, board, layout, options)
    end)
    if options.hint then
      svg_hint.draw_over(canvas, board, options.hint, layout)
    end
  end)
end
