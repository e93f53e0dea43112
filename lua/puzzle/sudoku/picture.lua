---Draws a Sudoku: its rules, its digits and pencil marks, the cursor, and a hint's marks.
local check = require("puzzle.internal.check")
local grid = require("puzzle.sudoku.rules.grid")
local marks = require("puzzle.sudoku.marks")
local outlines = require("puzzle.sudoku.rules.outlines")
local rules = require("puzzle.sudoku.rules")
local sentences = require("puzzle.sudoku.sentences")
local shapes = require("puzzle.sudoku.rules.shapes")
local svg = require("puzzle.internal.svg")
local symbols = require("puzzle.sudoku.symbols")
local wording = require("puzzle.internal.wording")
local words = require("puzzle.sudoku.rules.words")

local picture = {}

local PIXELS = 44
local EDGE, THIN, THICK, OUTSIDE = 0.05, 0.02, 0.056, 0.85
local DIGIT_SIZE, CAPTION_SIZE, CAPTION_HEIGHT = 0.6, 0.3, 0.55
local ARROW_WIDTH, HEAD_LENGTH, HEAD_SPREAD, CURVE_STEPS = 0.045, 0.18, 0.44, 8

---Where pencil marks go in a square. A killer's keep clear of its outlines and sums.
local WHOLE_SQUARE = { left = 0.05, top = 0.05, width = 0.9, height = 0.9 }
local WITHIN_CAGE = { left = 0.15, top = 0.27, width = 0.7, height = 0.62 }

---Shading comes first, then what goes under the grid's lines, and last what goes over them.
local LAYERS = { board = "ground", line = "under", squares = "under" }

---@class puzzle.sudoku.Layout
---@field size integer
---@field pencil number the size of a pencil mark
---@field spot fun(row: integer, col: integer, digit: integer): number, number its center

---@param size integer
---@param room table
---@return puzzle.sudoku.Layout
local function layout_of(size, room)
  local across = math.ceil(math.sqrt(size))
  local down = math.ceil(size / across)
  local function spot(row, col, digit)
    local x = room.left + room.width * ((digit - 1) % across + 0.5) / across
    local y = room.top + room.height * (math.floor((digit - 1) / across) + 0.5) / down
    return col - 1 + x, row - 1 + y
  end
  return { size = size, pencil = math.min(0.78, room.height) / math.max(across, 3), spot = spot }
end

---@param book puzzle.sudoku.Rulebook
---@return puzzle.Arg[] names of the rules that have no drawing
local function unseen_rules(book)
  local names = {}
  for _, definition in ipairs(book.definitions) do
    if definition.place == "board" and not definition.draw then
      names[#names + 1] = words.name(definition)
    end
  end
  return names
end

---@param board puzzle.sudoku.Board
---@return number width, number height, number left, number top
function picture.measure(board)
  local book, size = rules.of(board), board:size()
  local left, top, right, bottom = EDGE, EDGE, EDGE, EDGE
  for number, definition in ipairs(book.definitions) do
    if definition.place == "edge" or definition.place == "diagonal" then
      local spot = grid.outside(book[number].cells)
      left, right = spot.col < 1 and OUTSIDE or left, spot.col > size and OUTSIDE or right
      top, bottom = spot.row < 1 and OUTSIDE or top, spot.row > size and OUTSIDE or bottom
    end
  end
  bottom = bottom + (unseen_rules(book)[1] and CAPTION_HEIGHT or 0)
  return left + size + right, top + size + bottom, left, top
end

---@param canvas puzzle.Canvas
---@param board puzzle.sudoku.Board
---@param ui puzzle.Ui
local function draw_caption(canvas, board, ui)
  local names = { key = "list.comma", items = unseen_rules(rules.of(board)) }
  if names.items[1] then
    local caption, size = { key = "sudoku.caption", rules = names }, board:size()
    local text = ui.say and ui.say(caption)
      or assert(wording.say({ sentences, wording.SHARED }, caption.key, caption))
    local _, height, _, top = picture.measure(board)
    canvas:text("caption", size / 2, height - top - CAPTION_HEIGHT / 2, text, CAPTION_SIZE, size)
  end
end

---Lights the cursor's square, and more faintly its units and the squares with its digit.
---@param canvas puzzle.Canvas
---@param board puzzle.sudoku.Board
---@param ui puzzle.Ui
local function draw_cursor(canvas, board, ui)
  local regions, digit = board:regions(), board:get(ui.row, ui.col)
  for row, numbers in ipairs(ui.marks[1] and {} or regions) do
    for col, region in ipairs(numbers) do
      if digit > 0 and board:get(row, col) == digit then
        canvas:rect("cursor.same", col - 1, row - 1, 1, 1).opacity = 0.22
      elseif row == ui.row or col == ui.col or region == regions[ui.row][ui.col] then
        canvas:rect("cursor.peer", col - 1, row - 1, 1, 1).opacity = 0.08
      end
    end
  end
  canvas:outline(canvas:rect("cursor", ui.col - 0.95, ui.row - 0.95, 0.9, 0.9, 0.06), 0.07)
end

---@param canvas puzzle.Canvas
---@param board puzzle.sudoku.Board
---@param layer "ground"|"under"|"over"
local function draw_rules(canvas, board, layer)
  local book = rules.of(board)
  for number, definition in ipairs(book.definitions) do
    local rule = book[number]
    if (LAYERS[definition.place] or "over") == layer then
      if definition.draw then
        definition.draw(canvas, rule, board:size())
      elseif rule.cells then
        shapes.plain(canvas, rule, definition.place)
      end
    end
  end
end

---@param canvas puzzle.Canvas
---@param board puzzle.sudoku.Board
local function draw_lines(canvas, board)
  local size = board:size()
  for index = 1, size - 1 do
    canvas:line("grid", { 0, index, size, index }, THIN)
    canvas:line("grid", { index, 0, index, size }, THIN)
  end
  local regions = {}
  for row, numbers in ipairs(board:regions()) do
    for col, region in ipairs(numbers) do
      regions[region] = regions[region] or {}
      table.insert(regions[region], { row = row, col = col })
    end
  end
  for _, cells in ipairs(regions) do
    for _, points in ipairs(outlines(cells, 0)) do
      canvas:line("wall", points, THICK)
    end
  end
end

---@param canvas puzzle.Canvas
---@param board puzzle.sudoku.Board
---@param layout puzzle.sudoku.Layout
---@param candidates_of? fun(board: puzzle.sudoku.Board, row: integer, col: integer): integer[]
---what to show in place of the player's marks
---@param filled? puzzle.Cell a square that a hint fills
local function draw_digits(canvas, board, layout, candidates_of, filled)
  local function pencil(role, row, col, digits)
    for _, digit in ipairs(digits) do
      local x, y = layout.spot(row, col, digit)
      canvas:text(role, x, y, symbols.of(digit), layout.pencil)
    end
  end
  for row = 1, layout.size do
    for col = 1, layout.size do
      local digit = board:get(row, col)
      if digit > 0 then
        local is_given = board:is_fixed(row, col)
        local role = is_given and "given" or "entry"
        canvas:text(role, col - 0.5, row - 0.5, symbols.of(digit), DIGIT_SIZE).bold = is_given
          or nil
      elseif not (filled and filled.row == row and filled.col == col) then
        pencil("mark", row, col, (candidates_of or board.marks)(board, row, col))
        pencil("mark.corner", row, col, candidates_of and {} or board:marks(row, col, "corner"))
      end
    end
  end
end

---The arrow bows toward the middle of the board, so as to stay on it and clear what lies between.
---@param canvas puzzle.Canvas
---@param mark puzzle.Mark
---@param layout puzzle.sudoku.Layout
---@param gap number how far short of each candidate it stops
local function draw_arrow(canvas, mark, layout, gap)
  local x1, y1 = layout.spot(mark.from.row, mark.from.col, mark.from.digit)
  local x2, y2 = layout.spot(mark.to.row, mark.to.col, mark.to.digit)
  local across, down, middle = x2 - x1, y2 - y1, layout.size / 2
  local length = math.sqrt(across ^ 2 + down ^ 2)
  if length < 3.5 * gap then
    return
  end
  local bow = down * (middle - x1) > across * (middle - y1) and 0.25 or -0.25
  local function at(distance)
    local share = distance / length
    local swing = bow * share * (1 - share)
    return x1 + share * across + swing * down, y1 + share * down - swing * across
  end
  local neck, points = length - gap - math.min(HEAD_LENGTH, length / 4), {}
  for step = 0, CURVE_STEPS do
    points[2 * step + 1], points[2 * step + 2] = at(gap + (neck - gap) * step / CURVE_STEPS)
  end
  canvas:line(mark.role, points, ARROW_WIDTH).dash = mark.role == "hint.weak"
      and 0.09 * canvas.scale
    or nil
  local tip_x, tip_y = at(length - gap)
  local x, y = at(neck)
  local wing_x, wing_y = HEAD_SPREAD * (tip_y - y), HEAD_SPREAD * (x - tip_x)
  canvas:polygon(mark.role, { tip_x, tip_y, x + wing_x, y + wing_y, x - wing_x, y - wing_y })
end

---The marks that go over the digits.
---@param canvas puzzle.Canvas
---@param mark puzzle.Mark
---@param layout puzzle.sudoku.Layout
local function draw_mark(canvas, mark, layout)
  local radius, role = 0.58 * layout.pencil, mark.role
  if mark.kind == "arrow" then
    draw_arrow(canvas, mark, layout, radius + THIN)
  elseif mark.kind == "candidate" then
    local x, y = layout.spot(mark.row, mark.col, mark.digit)
    canvas:ring(role, x, y, radius)
    if role == "hint.add" then
      canvas:text(role, x, y, symbols.of(mark.digit), layout.pencil)
    end
  elseif mark.kind == "digit" and role == "hint.add" then
    canvas:text(role, mark.col - 0.5, mark.row - 0.5, symbols.of(mark.digit), DIGIT_SIZE).bold =
      true
  elseif mark.kind == "digit" then
    local x, y = mark.col - 0.5, mark.row - 0.5
    canvas:line(role, { x - 0.3, y - 0.3, x + 0.3, y + 0.3 }, ARROW_WIDTH)
    canvas:line(role, { x - 0.3, y + 0.3, x + 0.3, y - 0.3 }, ARROW_WIDTH)
  end
end

---@param canvas puzzle.Canvas
---@param board puzzle.sudoku.Board
---@param ui puzzle.Ui
function picture.draw(canvas, board, ui)
  local size, book = board:size(), rules.of(board)
  local layout = layout_of(size, book.cages[1] and WITHIN_CAGE or WHOLE_SQUARE)
  local candidates_of, filled = ui.shows_candidates and board.candidates or nil, nil
  canvas:sheet("cell", 0, 0, size, size)
  draw_rules(canvas, board, "ground")
  draw_rules(canvas, board, "under")
  for _, cell in ipairs(board:conflicts()) do
    canvas:rect("conflict", cell.col - 1, cell.row - 1, 1, 1).opacity = book.others[1] and 0.75
      or nil
  end
  for _, mark in ipairs(ui.marks) do
    if mark.kind == "cell" then
      canvas:tint(mark.role, mark, mark.role == "hint.area" and ui.stage ~= 2 and 0.08 or 0.25)
    end
    candidates_of = mark.kind == "candidate" and board.marked_candidates or candidates_of
    filled = mark.kind == "digit" and mark or filled
  end
  draw_lines(canvas, board)
  if ui.has_cursor and ui.is_playing then
    draw_cursor(canvas, board, ui)
  end
  draw_rules(canvas, board, "over")
  draw_caption(canvas, board, ui)
  draw_digits(canvas, board, layout, candidates_of, filled)
  for _, mark in ipairs(ui.marks) do
    if
      not (
        filled
        and mark.kind == "candidate"
        and mark.row == filled.row
        and mark.col == filled.col
      )
    then
      draw_mark(canvas, mark, layout)
    end
  end
end

---@param board puzzle.sudoku.Board
---@param options? puzzle.sudoku.SvgOptions
---@return string
function picture.svg(board, options)
  options = svg.options(options, { candidates = check.boolean, hint = marks.rule(board) })
  local ui = { shows_candidates = options.candidates }
  ui.marks = options.hint and marks.of(board, options.hint)
  return svg.picture(picture, board, ui, options, PIXELS)
end

return picture
