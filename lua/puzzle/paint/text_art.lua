---Reads pictures drawn in text: a character a cell, with "." or a space for a blank.
local ascii = require("puzzle.internal.ascii")
local core = require("puzzle.core").paint
local encoding = require("puzzle.internal.encoding")
local palette = require("puzzle.paint.palette")
local pause = require("puzzle.internal.pause")
local reader = require("puzzle.internal.reader")

local text_art = {}

local BLANK = { ["."] = true, [" "] = true, ["\t"] = true }
local COLOR_LINE = "^colou?r%s+(%S+)%s+(#%x%x%x%x%x%x)$"
local NUMBERED_MARKS = "123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ"
local MAX_CHARACTER_BYTES = 4

---@class puzzle.paint.Art
---@field rows string[][] the marks of each row
---@field cols integer
---@field marks string[] each kind of ink, in the order met
---@field names table<string, string|false> by mark

---@return puzzle.paint.Art
local function new_art()
  return { rows = {}, cols = 0, marks = {}, names = {} }
end

---@param art puzzle.paint.Art
---@param mark string
---@param line integer
local function note_mark(art, mark, line)
  if art.names[mark] ~= nil or BLANK[mark] then
    return
  elseif not encoding.is_printable(mark) then
    reader.reject(line, "binary data, not text art or a Netpbm picture")
  elseif #art.marks == palette.MAX_PICTURE_COLORS then
    reader.reject(line, "the picture has more than the limit of %d colors", #art.marks)
  end
  art.marks[#art.marks + 1], art.names[mark] = mark, false
end

---@param art puzzle.paint.Art
---@param text string
---@param line integer
local function add_row(art, text, line)
  pause.point()
  local row = {}
  for mark in text:sub(1, (core.MAX_SIDE + 1) * MAX_CHARACTER_BYTES):gmatch(encoding.CHARACTER) do
    note_mark(art, mark, line)
    row[#row + 1] = mark
  end
  if #row > core.MAX_SIDE or #art.rows == core.MAX_SIDE then
    local side = core.MAX_SIDE
    reader.reject(line, "the picture is larger than the limit of %d by %d", side, side)
  end
  art.rows[#art.rows + 1], art.cols = row, math.max(art.cols, #row)
end

---A lone, unnamed mark is plain ink. Otherwise 1 to 9 and A to Z are colors 1 to 35, and the other
---marks take the lowest that are free.
---@param art puzzle.paint.Art
---@return table<string, integer>
local function number_marks(art)
  if #art.marks == 1 and not art.names[art.marks[1]] then
    return { [art.marks[1]] = 0 }
  end
  local colors, taken, free = {}, {}, 1
  for _, mark in ipairs(art.marks) do
    local color = NUMBERED_MARKS:find(mark, 1, true)
    if color then
      colors[mark], taken[color] = color, true
    end
  end
  for _, mark in ipairs(art.marks) do
    while taken[free] do
      free = free + 1
    end
    if not colors[mark] then
      colors[mark], taken[free] = free, true
    end
  end
  return colors
end

---@param art puzzle.paint.Art
---@return puzzle.paint.Picture
local function finish(art)
  local colors, names = number_marks(art), {}
  for mark, color in pairs(colors) do
    names[color] = art.names[mark] or nil
  end
  local function color_at(row, col)
    return colors[art.rows[row][col]]
  end
  return { rows = #art.rows, cols = art.cols, color_at = color_at, names = names }
end

---@param rows string[]
---@return puzzle.paint.Picture
function text_art.from_rows(rows)
  local art = new_art()
  for line, row in ipairs(rows) do
    add_row(art, row, line)
  end
  return finish(art)
end

---Takes a `color MARK #rrggbb` line.
---@param art puzzle.paint.Art
---@param words string
---@param line integer
---@return boolean taken
local function name_mark(art, words, line)
  local mark, name = ascii.match(ascii.lower(words:sub(1, 6)) .. words:sub(7), COLOR_LINE)
  if not mark then
    return false
  elseif mark:match(encoding.CHARACTER) ~= mark or BLANK[mark] or art.names[mark] then
    reader.reject(line, "%s is not one character of ink without a color yet", reader.quote(mark))
  end
  note_mark(art, mark, line)
  art.names[mark] = name
  return true
end

---Where the picture spells its blanks as dots, empty lines mean nothing. Otherwise they are rows,
---except above and below it.
---@param bytes string
---@param name? string of their encoding
---@return puzzle.paint.Picture
function text_art.read(bytes, name)
  local text, art = reader.tidy(bytes, name), new_art()
  if ascii.find(ascii.lower(text:sub(1, 200)), "^%s*width%s+%d") then
    reader.reject(1, "this is a puzzle already, not a picture")
  end
  local keeps_empty_rows = not text:find(".", 1, true)
  local line, last_row = 0, nil
  for gap, words in ascii.gmatch(ascii.match(text, "^.*%S"), "(%s*)(%S[^\n]*)\n?") do
    line, words = line + reader.line_at(gap, #gap + 1), reader.trim(words)
    if not name_mark(art, words, line) then
      for empty = (keeps_empty_rows and last_row or line) + 1, line - 1 do
        add_row(art, "", empty)
      end
      -- The indent is what follows the gap's last newline, found from the end to stay linear.
      add_row(art, gap:reverse():match("^[^\n]*") .. words, line)
      last_row = line
    end
  end
  return finish(art)
end

return text_art
