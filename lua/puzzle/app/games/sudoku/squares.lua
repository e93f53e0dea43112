---What is in Sudoku's squares: digits, pencil marks, and the colors of the cursor and of a hint.
local lists = require("puzzle.app.lists")
local pixels = require("puzzle.app.term.pixels")
local style = require("puzzle.app.term.style")

local squares = {}

squares.SYMBOLS = "123456789ABCDEFG"
local SUBSCRIPTS = { "₁", "₂", "₃", "₄", "₅", "₆", "₇", "₈", "₉" }

local GIVEN = style.new({ fg = 16, bold = true })
local ENTERED = style.new({ fg = 26 })
local CLASH = style.new({ fg = 160, bold = true })
local MARK = style.new({ fg = 240 }, { dim = true })
local LIT_MARK = style.new({ fg = 16, bg = 117, bold = true }, { underline = true, bold = true })
local RULED_OUT = style.new({ fg = 231, bg = 160, bold = true }, { reverse = true })

local CURSOR = style.new({ bg = 220 }, { reverse = true })
local SAME_DIGIT = style.new({ bg = 117 }, { underline = true })
local DIAGONAL = style.new({ bg = 253 })

---By the role of a mark.
local PAPERS = {
  ["hint.area"] = style.new({ bg = 195 }),
  ["hint.reason"] = style.new({ bg = 153 }),
  ["hint.part"] = style.new({ bg = 216 }),
  ["hint.fin"] = style.new({ bg = 183 }),
  ["hint.other"] = style.new({ bg = 186 }),
  ["hint.add"] = style.new({ bg = 120 }),
  ["hint.remove"] = style.new({ bg = 217 }),
  mistake = style.new({ bg = 217 }),
}

---@param row integer
---@param col integer
---@param digit? integer
---@return integer key of a square, or of one of its candidates
local function key_of(row, col, digit)
  return (row * 32 + col) * 32 + (digit or 0)
end

---@param digit integer
---@return string
function squares.symbol(digit)
  return squares.SYMBOLS:sub(digit, digit)
end

---@param board puzzle.sudoku.Board
---@param row integer
---@param col integer
---@return integer[] digits the player's own marks, of both kinds
function squares.own_marks(board, row, col)
  local center = board:marks(row, col, "center")
  local only_corner = lists.filter(board:marks(row, col, "corner"), function(digit)
    return not lists.find(center, digit)
  end)
  local digits = lists.join(center, only_corner)
  table.sort(digits)
  return digits
end

---How the squares look at the moment.
---@class puzzle.sudoku.Looks
---@field board puzzle.sudoku.Board
---@field grid puzzle.sudoku.Grid
---@field state puzzle.Ui
---@field package papers? table<integer, string> by `key_of`
---@field package inks? table<integer, string> of a clashing square, or of a mark that stands out
---@field package in_pattern? table<integer, boolean> the squares whose candidates a hint needs
---@field package lit? integer the digit under the cursor, or 0

---@param looks puzzle.sudoku.Looks
---@param mark puzzle.Mark
local function add_mark(looks, mark)
  if mark.kind == "cell" then
    local key = key_of(mark.row, mark.col)
    looks.papers[key], looks.in_pattern[key] = PAPERS[mark.role], mark.role ~= "hint.area"
  elseif mark.kind == "candidate" then
    looks.in_pattern[key_of(mark.row, mark.col)] = true
    looks.inks[key_of(mark.row, mark.col, mark.digit)] = mark.role == "hint.remove" and RULED_OUT
      or GIVEN
  end
end

---Where there is no room for them all, the marks that stand out stay, and a + stands for the rest.
---@param marks { text: string, ink?: string }[] changed in place
---@param room integer
local function shorten(marks, room)
  if #marks > room then
    for index = #marks, 1, -1 do
      if #marks >= room and not marks[index].ink then
        table.remove(marks, index)
      end
    end
    marks[math.min(#marks + 1, room)] = { text = "+" }
  end
end

---@param target puzzle.Pane
---@param looks puzzle.sudoku.Looks
---@param row integer
---@param col integer
---@param paper string
---@return boolean has_any
local function draw_marks(target, looks, row, col, paper)
  local board, area, marks = looks.board, looks.grid:area(row, col), {}
  local digits_of = looks.in_pattern[key_of(row, col)] and board.marked_candidates
    or looks.state.shows_candidates and board.candidates
    or squares.own_marks
  local box_rows, box_cols = board:box_size()
  local has_places = area.height >= box_rows and area.width >= 2 * box_cols - 1
  for index, digit in ipairs(digits_of(board, row, col)) do
    local small = style.has_utf8 and board:size() <= 9 and area.height < 3 and SUBSCRIPTS[digit]
    local ink = looks.inks[key_of(row, col, digit)] or digit == looks.lit and LIT_MARK or nil
    marks[index] = { text = small or squares.symbol(digit), ink = ink, digit = digit }
  end
  if not has_places then
    shorten(marks, area.height * area.width)
  end
  -- A lone mark of full size must not sit where a digit would.
  local is_small = marks[1] and #marks[1].text > 1
  local indent = is_small and math.floor(math.max(0, area.width - #marks) / 2) or 0
  for index = 1, math.min(#marks, area.height * area.width) do
    local mark = marks[index]
    local line, column = math.floor((index - 1) / area.width), (index - 1) % area.width + indent
    if has_places then -- Each digit has its own place, as on a keypad.
      local across = math.floor((area.width + 1) / box_cols)
      line = math.floor((mark.digit - 1) / box_cols) + math.floor((area.height - box_rows) / 2)
      column = (mark.digit - 1) % box_cols * across
        + math.floor((area.width - 1 - across * (box_cols - 1)) / 2)
    end
    target:put(area.line + line, area.column + column, mark.text, paper .. (mark.ink or MARK))
  end
  return marks[1] ~= nil
end

---@param target puzzle.Pane
---@param looks puzzle.sudoku.Looks
---@param row integer
---@param col integer
local function draw_square(target, looks, row, col)
  local board, cursor, key = looks.board, looks.state, key_of(row, col)
  local area, digit = looks.grid:area(row, col), board:get(row, col)
  local slope = board:is_diagonal()
    and (row == col and "╲" or row + col == board:size() + 1 and "╱")
  local is_cursor = cursor.is_playing and cursor.row == row and cursor.col == col
  local paper = not (looks.in_pattern[key] and style.has_color) and is_cursor and CURSOR
    or looks.papers[key]
    or digit > 0 and digit == looks.lit and SAME_DIGIT
    or slope and DIAGONAL
    or looks.grid:paper(row, col)
  target:fill(area, paper)

  if digit == 0 then
    local filler = not style.has_color and slope or looks.grid:has_gaps() and "·" or " "
    if not draw_marks(target, looks, row, col, paper) then
      target:center(area, { filler }, paper .. MARK)
    end
  else
    local is_given, text = board:is_fixed(row, col), squares.symbol(digit)
    local ink = paper .. (looks.inks[key] or is_given and GIVEN or ENTERED)
    local is_tall = area.height >= pixels.FIGURE_HEIGHT
    local figure = is_tall and style.has_utf8 and pixels.figures(text)
    -- Among marks of its own size, a digit needs brackets.
    local form = looks.inks[key] and "!%s!" or is_tall and (is_given and "[%s]" or "(%s)") or "%s"
    target:center(area, figure or { form:format(text) }, ink)
    target:put(area.line, area.column, figure and looks.inks[key] and "!" or "", ink)
  end
  if looks.in_pattern[key] and not style.has_color then
    target:put(area.line, area.column + area.width, "*", style.BOLD)
  end
end

---@param target puzzle.Pane
---@param looks puzzle.sudoku.Looks
function squares.draw(target, looks)
  local board, state = looks.board, looks.state
  local hint = state.hint --[[@as puzzle.sudoku.Hint?]]
  looks.papers, looks.inks, looks.in_pattern = {}, {}, {}
  looks.lit = state.is_playing and board:get(state.row, state.col) or 0
  for _, cell in ipairs(board:conflicts()) do
    looks.inks[key_of(cell.row, cell.col)] = CLASH
  end
  if hint then
    looks.lit = #(hint.digits or {}) == 1 and hint.digits[1] or 0
  end
  for _, mark in ipairs(state.marks) do
    add_mark(looks, mark)
  end
  for row = 1, board:size() do
    for col = 1, board:size() do
      draw_square(target, looks, row, col)
    end
  end
end

return squares
