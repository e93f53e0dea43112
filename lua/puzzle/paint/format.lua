---The puzzle file: `width W`, `height H`, `color N #rrggbb`, and `x y length [color]` a clue.
---It is a stream of words, so the keywords are read first and the numbers grouped afterwards.
local ascii = require("puzzle.internal.ascii")
local check = require("puzzle.internal.check")
local clue_grid = require("puzzle.paint.clue_grid")
local core = require("puzzle.core").paint
local encoding = require("puzzle.internal.encoding")
local palette = require("puzzle.paint.palette")
local reader = require("puzzle.internal.reader")

local format = {}

local WORD = "(%S+)()[ \t]*(\n?)"
local MAX_NUMBERS = 4 * core.MAX_SIDE * core.MAX_SIDE

---@type puzzle.Rule
function format.title(value)
  local is_line = type(value) == "string" and encoding.printable(value) == value
  if not is_line or #value > core.MAX_TITLE then
    return nil, ("one line of up to %d bytes expected"):format(core.MAX_TITLE)
  end
  return reader.trim((value:gsub("_", " ")))
end

---A file's words, by kind.
---@class puzzle.paint.Source
---@field text string
---@field width? integer
---@field height? integer
---@field names table<integer, string>
---@field numbers integer[] those of the clues
---@field line_sizes integer[] how many of them each line holds
---@field line_ends integer[] where in the text the last of them stands

---@param lines string
---@return string text in lower case, without comments, and with `$` for the `#` of a color
local function plain_lines(lines)
  if lines:find("^[^#,;:=A-Z]*$") then
    return lines
  end
  local text = lines:find("^[^,;:=A-Z]*$") and lines or ascii.lower(lines):gsub("[,;:=]", " ")
  text = ascii.gsub(text, "(colou?r%s+%d+%s+)#(%x%x%x%x%x%x)", "%1$%2")
  return (text:gsub("#[^\n]*", ""))
end

---@param word? string
---@return integer?
local function whole_number(word)
  return word and #word < 10 and word:find("^%-?%d+$") and tonumber(word) or nil
end

---@param word? string
---@return string
local function found(word)
  return word and reader.quote(word) or "the end of the input"
end

---Takes a word that is no number of a clue, and the words that belong to it.
---@param source puzzle.paint.Source
---@param word string
---@param next_word fun(): string?
---@return string? problem
local function read_keyword(source, word, next_word)
  local value = next_word()
  local number = whole_number(value)
  if word == "width" or word == "height" then
    if source[word] then
      return ("a second '%s'"):format(word)
    elseif not number or number < 1 or number > core.MAX_SIDE then
      return ("the %s must be 1 to the limit of %d, not %s"):format(
        word,
        core.MAX_SIDE,
        found(value)
      )
    end
    source[word] = number
  elseif word == "color" or word == "colour" then
    local digits = (next_word() or ""):match("^%$(%x%x%x%x%x%x)$")
    if not number or number < 0 or number > core.MAX_COLORS then
      return ("a color must be 1 to the limit of %d, not %s"):format(core.MAX_COLORS, found(value))
    elseif not digits then
      return ("color %d needs a name of the form #rrggbb"):format(number)
    elseif source.names[number] then
      return ("color %d is named twice"):format(number)
    end
    source.names[number] = "#" .. digits
  elseif not (source.width and source.height) then
    local cause = "not a Paint by Pairs puzzle: expected '%s', found %s"
    return cause:format(source.width and "height" or "width", found(word))
  else
    local cause = word:find("^%-?%d+$") and "%s is too large" or "expected a whole number, found %s"
    return cause:format(found(word))
  end
end

---@param text string
---@return puzzle.paint.Source
local function scan(text)
  local numbers, line_sizes, line_ends, values = {}, {}, {}, {}
  local source =
    { text = text, names = {}, numbers = numbers, line_sizes = line_sizes, line_ends = line_ends }
  local count, line, sized, last = 0, 1, false, 1
  local next_word = ascii.gmatch(text, WORD)
  for word, position, newline in next_word do
    local value = values[word]
    if not value and sized then
      value = whole_number(word)
      values[#word < 4 and word or ""] = value -- Short numbers recur, so they are cached.
    end
    if value and count < MAX_NUMBERS then
      count = count + 1
      numbers[count], line_sizes[line], line_ends[line] =
        value, (line_sizes[line] or 0) + 1, position
      line = newline == "" and line or line + 1
    else
      local problem = value and "more clues than cells" or read_keyword(source, word, next_word)
      if problem then
        reader.reject(reader.line_at(text, position), "%s", problem)
      end
      sized, last = source.width and source.height, position
    end
  end
  if not sized then
    local missing = source.width and "height" or "width"
    reader.reject(reader.line_at(text, last), "the puzzle has no '%s'", missing)
  end
  return source
end

---@param source puzzle.paint.Source
---@param x integer
---@param y integer
---@param length integer
---@param color integer
---@return string? problem
local function clue_problem(source, x, y, length, color)
  if x < 0 or x >= source.width or y < 0 or y >= source.height then
    return ("(%d,%d) is outside the %d by %d board"):format(x, y, source.width, source.height)
  elseif length < 1 or length > core.MAX_LENGTH then
    return ("a length must be 1 to the limit of %d, not %d"):format(core.MAX_LENGTH, length)
  elseif color < 0 or color > core.MAX_COLORS then
    return ("a color must be 1 to the limit of %d, not %d"):format(core.MAX_COLORS, color)
  end
  return nil
end

---One way of grouping the numbers into clues.
---@class puzzle.paint.Reading
---@field board? puzzle.paint.Board
---@field pairs_up? boolean every kind of clue but 1 comes an even number of times
---@field problem? string
---@field at? integer the first number of the faulty clue

---@param source puzzle.paint.Source
---@param fixed_size? integer numbers to a clue; without it, a clue is a line
---@return puzzle.paint.Reading
local function group(source, fixed_size)
  local board, unmatched = core.new(source.height, source.width), {}
  local numbers, count, at, line = source.numbers, #source.numbers, 1, 1
  while at <= count do
    local size = math.min(fixed_size or source.line_sizes[line], count - at + 1)
    if size < (fixed_size or 3) or size > 4 then
      local cause = "a clue is 'x y length' and perhaps a color, but this has %d number(s)"
      return { problem = cause:format(size), at = at }
    end
    local x, y, length = numbers[at], numbers[at + 1], numbers[at + 2]
    local color = size == 4 and numbers[at + 3] or 0
    local problem = clue_problem(source, x, y, length, color)
    if problem or not core.add_clue(board, source.height - y, x + 1, length, color) then
      return { problem = problem or ("(%d,%d) has a clue already"):format(x, y), at = at }
    end
    local kind = color * (core.MAX_LENGTH + 1) + length
    unmatched[kind] = length > 1 and not unmatched[kind] or nil
    at, line = at + size, line + 1
  end
  return { board = board, pairs_up = next(unmatched) == nil }
end

---@param source puzzle.paint.Source
---@return boolean
local function has_a_clue_a_line(source)
  local fitting = 0
  for _, size in ipairs(source.line_sizes) do
    if size == 3 or size == 4 then
      fitting = fitting + 1
    end
  end
  return 2 * fitting >= #source.line_sizes
end

---Line breaks tell whether a clue has a color. Where the text has been reflowed, the numbers go in
---threes or in fours, whichever gives clues that pair up.
---@param source puzzle.paint.Source
---@return puzzle.paint.Reading
local function best_reading(source)
  local by_line = group(source)
  if by_line.pairs_up or by_line.board and ascii.find(source.text, "^%s*%a+[ \t]+%d+[ \t]*\n") then
    return by_line
  end
  local threes, fours = group(source, 3), group(source, 4)
  if (threes.pairs_up or false) ~= (fours.pairs_up or false) then
    return threes.pairs_up and threes or fours
  elseif has_a_clue_a_line(source) then
    return by_line
  elseif threes.board and fours.board then
    return { problem = "cannot tell whether the clues have colors: put each on a line", at = 1 }
  end
  return (threes.at or math.huge) >= (fours.at or math.huge) and threes or fours
end

---@param bytes string
---@param options? puzzle.ReadOptions
---@return puzzle.paint.Board
function format.parse(bytes, options)
  local text = reader.tidy(bytes, options and options.encoding)
  local separator = clue_grid.separator(text)
  if separator then
    return clue_grid.parse(text, separator)
  end
  local source = scan(plain_lines(text))
  local reading = best_reading(source)
  if reading.problem then
    local line, before = 1, reading.at - 1
    while before >= source.line_sizes[line] do
      line, before = line + 1, before - source.line_sizes[line]
    end
    reader.reject(reader.line_at(source.text, source.line_ends[line]), "%s", reading.problem)
  end
  palette.name(reading.board, source.names)
  local at = text:find("#title:", 1, true)
  core.set_title(reading.board, at and format.title(text:match(":([^ \t\n]*)", at)) or "")
  return reading.board
end

---@param board puzzle.paint.Board
---@param visit fun(row: integer, col: integer, length: integer, color: integer)
function format.each_clue(board, visit)
  local rows, cols = board:size()
  for row = 1, rows do
    for col = 1, cols do
      local length, color = board:get(row, col)
      if length > 0 then
        visit(row, col, length, color)
      end
    end
  end
end

---@param board puzzle.paint.Board
---@return puzzle.paint.Clue[]
function format.clues(board)
  local clues = {}
  format.each_clue(board, function(row, col, length, color)
    clues[#clues + 1] = { row = row, col = col, length = length, color = color }
  end)
  return clues
end

---@param board puzzle.paint.Board
---@param options? { title?: boolean }
---@return string
function format.serialize(board, options)
  options = check.options("serialize", 1, options, { title = check.boolean })
  local rows, cols = board:size()
  local lines = { ("width %d\nheight %d\n"):format(cols, rows) }
  for color = 0, core.MAX_COLORS do
    local name = palette.named(board, color)
    if name then
      lines[#lines + 1] = ("color %d %s\n"):format(color, name)
    end
  end
  -- Other programs read no comments, but nor do they read a file that names its colors.
  local title = (options.title or options.title == nil and lines[2]) and board:title()
  format.each_clue(board, function(row, col, length, color)
    local shape = color > 0 and "%d %d %d %d\n" or "%d %d %d\n"
    lines[#lines + 1] = shape:format(col - 1, rows - row, length, color)
  end)
  if title then -- It is one word, so that it survives however the lines are broken.
    lines[#lines + 1] = ("#title:%s\n"):format((title:gsub(" ", "_")))
  end
  return table.concat(lines)
end

return format
