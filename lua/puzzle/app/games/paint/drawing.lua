---Paint by Pairs in full screen. Only the cells that are wholly in sight are drawn, so no number is
---ever cut, and a board may be of any size.
local records = require("puzzle.app.play.records")
local style = require("puzzle.app.term.style")

local PAPER = 255
local BLANK = style.new({ fg = 250, bg = PAPER }, { dim = true })
local TRAIL = style.new({ fg = 16, bg = 153 }, { underline = true, bold = true })
local CURSOR = style.new({ fg = 231, bg = 201, bold = true }, { underline = true, bold = true })
local REASON = style.new({ fg = 16, bg = 216, bold = true }, { underline = true })
local MISTAKE = style.new({ fg = 231, bg = 160, bold = true }, { underline = true })

---A cell's links are the sum of these.
local UP, DOWN, LEFT, RIGHT = 1, 2, 4, 8
local JOINTS = { [3] = "│", [5] = "┘", [6] = "┐", [9] = "└", [10] = "┌", [12] = "─" }

local MOST_CELL_LINES = 3

---@alias puzzle.paint.Links table<integer, integer> by `key_of`

---@param cell puzzle.Cell
---@return integer
local function key_of(cell)
  return cell.row * 2 ^ 16 + cell.col
end

---@param from puzzle.Cell
---@param to? puzzle.Cell
---@return integer
local function link(from, to)
  if not to then
    return 0
  elseif to.row ~= from.row then
    return to.row < from.row and UP or DOWN
  end
  return to.col < from.col and LEFT or RIGHT
end

---@param links puzzle.paint.Links
---@param stroke puzzle.Cell[]
---@return puzzle.paint.Links links
local function add_links(links, stroke)
  for index, cell in ipairs(stroke) do
    links[key_of(cell)] = link(cell, stroke[index - 1]) + link(cell, stroke[index + 1])
  end
  return links
end

---@param board puzzle.paint.Board
---@return table<integer, { clue: string, paint: string, color: integer }> looks by color
local function looks_of(board)
  local looks = {}
  for number, hex in pairs(board:palette()) do
    local color, ink = style.nearest(hex)
    looks[number] = {
      -- A pale color cannot be read on the paper, so it goes behind its number.
      clue = style.new({
        fg = ink == 16 and ink or color,
        bg = ink == 16 and color or PAPER,
        bold = true,
      }),
      paint = style.new({ fg = ink, bg = color }, { reverse = true }),
      color = color,
    }
  end
  return looks
end

---Draws a cell's number or joint, and the arms that reach its neighbors.
---@param target puzzle.Pane
---@param area puzzle.Area
---@param length integer
---@param links integer
---@param paper string
---@param ink string
local function draw_cell(target, area, length, links, paper, ink)
  local function has(direction)
    return links % (2 * direction) >= direction
  end
  local body = length > 0 and tostring(length) or JOINTS[links] or "·"
  local line = area.line + math.floor((area.height - 1) / 2)
  local axis = area.column + (area.height == 1 and area.width - 1 or math.floor(area.width / 2))
  target:fill(area, paper)
  if links > 0 then
    for other = area.line, area.line + area.height - 1 do
      target:put(other, axis, has(other < line and UP or DOWN) and "│" or "", paper)
    end
    target:put(line, area.column, has(LEFT) and ("─"):rep(axis - area.column) or "", paper)
    target:put(line, axis, has(RIGHT) and ("─"):rep(area.column + area.width - axis) or "", paper)
  end
  target:put(line, axis + 1 - (length > 0 and #body or 1), body, ink)
end

---The finished picture, as large as fits. With color, half blocks let a line hold two of its rows.
---@param target puzzle.Pane
---@param board puzzle.paint.Board
---@param looks table<integer, { paint: string, color: integer }>
---@return boolean fits
local function draw_picture(target, board, looks)
  local rows, cols = board:size()
  local halves = style.has_color and style.has_utf8
  local scale = math.floor(math.min(2 * target.usual_rows / rows, target.cols / cols))
  scale = halves and scale or scale - scale % 2
  local function look_at(y, x)
    local row, col = math.ceil(y / scale), math.ceil(x / scale)
    return row <= rows and board:is_painted(row, col) and looks[select(2, board:get(row, col))]
      or { paint = BLANK, color = PAPER }
  end
  local height = math.ceil(rows * scale / 2)
  target:frame(height, cols * scale)
  for line = 1, height do
    for x = 1, cols * scale do
      local upper, lower = look_at(2 * line - 1, x), look_at(2 * line, x)
      if upper.color == lower.color then
        target:put(line, x, " ", upper.paint)
      else
        target:put(line, x, "▀", style.new({ fg = upper.color, bg = lower.color }))
      end
    end
  end
  return scale > 0
end

---@param session puzzle.FullScreen
---@return puzzle.Drawing
return function(session)
  ---@type puzzle.paint.Board
  local board = session.game:board()
  local state, rows, cols = session.state, board:size()
  local looks, digits, is_colored = looks_of(board), 1, false
  for _, clue in ipairs(board:clues()) do
    digits = math.max(digits, #tostring(clue.length))
    is_colored = is_colored or (clue.color or 0) > 0
  end
  local layouts = {}
  for height = MOST_CELL_LINES, 1, -1 do
    local width = height == 1 and digits + 1 or 2 * height + (height == 2 and digits > 2 and 2 or 0)
    layouts[#layouts + 1] = { height = height, width = width }
  end
  local layout = layouts[#layouts]

  local function area_of(row, col)
    local line, column = (row - 1) * layout.height + 1, (col - 1) * layout.width + 1
    return { line = line, column = column, height = layout.height, width = layout.width }
  end

  local function draw_cells(target)
    local painted, trailed, reasons = {}, add_links({}, state.stroke), {}
    for _, mark in ipairs(state.marks) do
      if mark.cells then
        add_links(trailed, mark.cells)
      else
        local key = key_of(mark --[[@as puzzle.Cell]])
        reasons[key] = mark.role == "mistake" and MISTAKE or REASON
      end
    end
    local first_line, last_line, first_column, last_column = target:visible()
    local first_row, last_row =
      math.ceil(first_line / layout.height), math.ceil(last_line / layout.height)
    local first_col = math.ceil((first_column - 1) / layout.width) + 1
    for row = math.max(1, first_row), math.min(rows, last_row) do
      for col = math.max(1, first_col), math.min(cols, math.floor(last_column / layout.width)) do
        local key, length, color = key_of({ row = row, col = col }), board:get(row, col)
        if not painted[key] and board:is_painted(row, col) then
          add_links(painted, board:stroke(row, col) or {})
        end
        local is_cursor, area = row == state.row and col == state.col, area_of(row, col)
        local paper = is_cursor and CURSOR
          or trailed[key] and TRAIL
          or reasons[key]
          or painted[key] and looks[color].paint
        local ink = paper or length > 0 and looks[color].clue or BLANK
        draw_cell(target, area, length, painted[key] or trailed[key] or 0, paper or BLANK, ink)
        if is_cursor then
          target:put(area.line + math.floor((area.height - 1) / 2), area.column, ">", CURSOR)
        end
      end
    end
  end

  return {
    footer = { cancel = 8, erase = 8, draw = 8 },
    has_drags = true,

    locate = function(line, column, key)
      local row, col = math.ceil(line / layout.height), math.ceil(column / layout.width)
      if key == "drag" or row >= 1 and row <= rows and col >= 1 and col <= cols then
        return row, col
      end
    end,

    ending = board:title() and function()
      return ("%s! Solved in %s!"):format(board:title(), records.clock(session.match.seconds))
    end,

    summary = function()
      local _, color = board:get(state.row, state.col)
      local detail = is_colored and color > 0 and "color " .. color or ""
      local trail = state.stroke
      if trail[1] then
        detail = ("stroke %d of %d"):format(#trail, (board:get(trail[1].row, trail[1].col)))
      end
      local place = ("row %d, column %d"):format(state.row, state.col)
      return ("%d left   %s   %s"):format(board:remaining(), place, detail)
    end,

    draw = function(target)
      if session:is_playing() or not draw_picture(target, board, looks) then
        layout = target:largest(layouts, function(candidate)
          return rows * candidate.height, cols * candidate.width
        end)
        target:frame(rows * layout.height, cols * layout.width, area_of(state.row, state.col))
        draw_cells(target)
      end
    end,
  }
end
