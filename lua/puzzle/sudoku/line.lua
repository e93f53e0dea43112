---Decides what one line of a pasted or saved Sudoku is, without looking at its neighbors.
local ascii = require("puzzle.internal.ascii")
local encoding = require("puzzle.internal.encoding")
local reader = require("puzzle.internal.reader")
local symbols = require("puzzle.sudoku.symbols")

local line = {}

line.MAX_BYTES = 2048

---More cells than this on a damaged line show that it was meant as a whole puzzle.
line.MAX_ROW_CELLS = 32

---@class puzzle.sudoku.Line
---@field kind "blank"|"skip"|"rules"|"puzzle"|"row"|"cell"|"damaged"|"text"
---@field number integer
---@field cells string for a puzzle, a row or a cell; its blanks are still as they were written
---@field cause? string why it is not a puzzle or a row
---@field diagonal? boolean for rules
---@field size? integer for rules
---@field fielded? boolean its blanks were empty fields, as a spreadsheet writes them
---@field packed? boolean nothing stood between its cells
---@field spaced? string what a short row would be as one of nine, with spaces for blanks
---@field closes? boolean it ends a list in source code

local RULES = {
  t = { diagonal = false },
  traditional = { diagonal = false },
  d = { diagonal = true },
  diagonal = { diagonal = true },
  s = { diagonal = false, size = 6 },
}

local LENGTHS = { [4] = 1, [6] = 1, [9] = 1, [16] = 1, [36] = 1, [81] = 1, [256] = 1 }

---Lines of these lengths are often titles or rules, so only a whole grid of them counts.
local UNUSUAL_LENGTHS = {}
for size = symbols.MIN_SIZE, symbols.MAX_SIZE do
  UNUSUAL_LENGTHS[size] = not LENGTHS[size] or nil
  UNUSUAL_LENGTHS[size * size] = not LENGTHS[size] or nil
end

local BLANKS = "%.%-_*?xXoO"
local CELL = "[" .. BLANKS .. "%d]"
local NOT_CELL = "[^" .. BLANKS .. "%d]"
local NOT_WIDE_CELL = "[^" .. BLANKS .. "%dA-Ga-g]"
local BLANK_WORDS = { [""] = ".", none = ".", null = ".", ["nil"] = ".", nan = "." }

---Box-drawing characters, dots, squares, dashes and digits from beyond ASCII.
local LOOKALIKES = setmetatable({
  ["\194\160"] = " ",
  ["\194\183"] = ".",
  ["\226\128\162"] = ".",
  ["\226\128\166"] = "...",
  ["\226\128\147"] = "-",
  ["\226\128\148"] = "-",
  ["\226\136\146"] = "-",
  ["\226\150\161"] = ".",
  ["\226\148\130"] = "|",
  ["\226\148\131"] = "|",
  ["\226\149\145"] = "|",
  ["\239\187\191"] = "",
}, {
  __index = function(_, character)
    -- U+FF10 to U+FF19 are full-width digits, and U+2500 to U+257F draw boxes.
    local wide_digit = character:match("^\239\188([\144-\153])$")
    return wide_digit and string.char(wide_digit:byte() - 96)
      or character:find("^\226[\148\149]") and "="
      or nil
  end,
})

---@param word string
---@return string? cell
local function one_cell(word)
  if #word == 1 then
    return word
  elseif word:find("^%d%d?%.0$") or word:find("^[01]%d$") then -- such as "7.0", "07" or "12"
    local value = tonumber(word:match("^%d+"), 10)
    return value <= 16 and symbols.of(value) or nil
  end
  return BLANK_WORDS[ascii.lower(word)]
end

---@param cells string
---@param lengths? table<integer, any> the usual ones unless given
---@return boolean
local function fits(cells, lengths)
  local wide = #cells >= 10 and #cells <= 16 or #cells >= 100
  return (lengths or LENGTHS)[#cells] ~= nil and not cells:find(wide and NOT_WIDE_CELL or NOT_CELL)
end

---Reads a cell from each field, where an empty field is a blank.
---@param text string
---@param delimiter string
---@param lengths? table<integer, any>
---@return string?
local function from_fields(text, delimiter, lengths)
  if not text:find(delimiter, 1, true) then
    return nil
  end
  local cells = {}
  for field in (text .. delimiter):gmatch("([^" .. delimiter .. "]*)" .. delimiter) do
    local cell = one_cell((ascii.gsub(field, "[%s\"']", "")))
    if not cell or ascii.find(field, "%w%s+%w") then
      return nil
    end
    cells[#cells + 1] = cell
  end
  local joined = table.concat(cells)
  if not fits(joined, lengths) and text:find(delimiter .. " *$") then
    joined = joined:sub(1, -2)
  end
  return fits(joined, lengths) and joined or nil
end

---Reads words that are a cell each, or else runs of cells.
---@param text string with only spaces between words
---@param lengths? table<integer, any>
---@return string
local function from_words(text, lengths)
  local cells, length, even = {}, nil, true
  for word in ascii.gmatch(text, "%S+") do
    cells[#cells + 1] = one_cell(word) or word .. " "
    even, length = even and #word == (length or #word), #word
  end
  local joined, packed = table.concat(cells), ascii.gsub(text, "%s", "")
  if fits(joined, lengths) and (#joined >= 10 or not fits(packed, lengths)) then
    return joined
  end
  -- A few numbers of mixed lengths, such as "10 2 3", are not the row "1023".
  return (even or #packed >= 9) and packed or packed .. " "
end

---A record such as "id puzzle rating" or "puzzle,solution" has the puzzle as one word.
---@param text string
---@return string?
local function from_record(text)
  local damaged
  for word in ascii.gmatch(text, "[^%s,;:=&\"'|%[%]]+") do
    if (#word == 81 or #word == 256) and fits(word) then
      -- A solution must not stand in for the damaged puzzle before it.
      return not word:find("[^1-9]") and damaged or word
    elseif #word > line.MAX_ROW_CELLS and select(2, word:gsub(CELL, "")) > 0.8 * #word then
      damaged = damaged or word
    end
  end
  return nil
end

---Reads a row of a 9x9 that has spaces for its blanks, bare or between bars.
---@param text string
---@return string?
local function from_columns(text)
  local cells = text
  if text:find("|", 1, true) then
    local box = " ([1-9 ]) ([1-9 ]) ([1-9 ]) |"
    cells = table.concat({ ascii.match(text, "^%s*|" .. box:rep(3) .. "%s*$") })
  end
  return #cells == 9 and cells:find("^[1-9]* [1-9 ]*$") and (cells:gsub(" ", ".")) or nil
end

---Leaves only the items of a list in source code.
---@param text string
---@return string
local function without_syntax(text)
  local items = text:match("^.*[=:](.*)$") or text
  items = ascii.match(items, "^%s*[%a_][%w_.!]*(%s*[[({].*)$") or items
  items = ascii.match(items, "^(.*[])}][,;]?)%s+[#/-][/ -][^])}]*$") or items
  return (items:gsub("([\"']) ?%1", " . "):gsub("[][(){}]", " "))
end

---@param text string
---@param lengths? table<integer, any>
---@return string cells the best reading, which may not fit
---@return boolean? fielded
local function find_cells(text, lengths)
  local record = #text >= 81 and from_record(text)
  if record then
    return record
  elseif text:find("[][(){}]") then
    text = without_syntax(text)
  else
    local fields = from_fields(text, ",", lengths)
      or from_fields(text, ";", lengths)
      or from_fields(text, "\t", lengths)
      or from_fields(reader.trim(text):gsub("^|", ""):gsub("|$", ""), "|", lengths)
    if fields then
      return fields, true
    end
  end
  return from_words((text:gsub("[,;|/!:\"']", " ")), lengths)
end

---Finds the one field that is no cell in a spreadsheet's row of nine.
---@param text string
---@return string?
local function bad_field(text)
  local odd, fields, digits = {}, 0, 0
  for field in (text .. ","):gmatch("([^,;\t]*)[,;\t]") do
    local cell = one_cell(reader.trim(field))
    if not cell or cell:find(NOT_CELL) then
      odd[#odd + 1] = reader.trim(field)
    end
    fields, digits = fields + 1, digits + (cell and cell:find("%d") and 1 or 0)
  end
  return fields == 9 and #odd == 1 and digits > 0 and odd[1] or nil
end

---@param cells string
---@param text string
---@return puzzle.sudoku.Line
local function unreadable(cells, text)
  local field = #text < 81 and bad_field(text)
  if field then
    local cause = reader.quote(field) .. " is neither a digit nor a blank"
    return { kind = "damaged", cells = ("?"):rep(9), cause = cause }
  end
  local _, cell_count = cells:gsub(CELL, "")
  if cell_count < 3 or cell_count < 0.6 * #cells then
    return { kind = "text", cause = "not a puzzle: " .. reader.quote(reader.trim(text)) }
  end
  cells = reader.trim(cells)
  local odd = cells:match((#cells > 200 and NOT_WIDE_CELL or NOT_CELL) .. encoding.TAIL)
  local cause = odd and reader.quote(odd) .. " is neither a digit nor a blank"
    or ("%d cells, where a row of a 9x9 has 9 and a whole puzzle 81"):format(#cells)
  return { kind = "damaged", cells = cells, cause = cause }
end

---@param text string
---@return puzzle.sudoku.Line
local function classify(text)
  local trimmed = reader.trim(text)
  local rules = RULES[ascii.lower(trimmed)]
  if rules then
    return { kind = "rules", diagonal = rules.diagonal, size = rules.size }
  elseif trimmed:find("^#") or trimmed:find("^//") or trimmed:find("^```") then
    return { kind = "skip" }
  elseif ascii.find(trimmed, "^(1[0-6])%s+%1$") or ascii.find(trimmed, "^([4-9])%s+%1$") then
    return { kind = "skip" } -- a header with the size, such as "16 16"
  end
  local cells, fielded = find_cells(text)
  local spaced = from_columns(text)
  if spaced and (#text > 9 or not fits(cells)) then
    return { kind = "row", cells = spaced, fielded = true }
  elseif fits(cells) then
    local kind = #cells > 16 and "puzzle" or "row"
    local packed = cells == trimmed
    return { kind = kind, cells = cells, fielded = fielded, packed = packed, spaced = spaced }
  elseif trimmed == "" then
    return { kind = "blank" }
  elseif
    cells == "" or not ascii.find(cells, "%w") and (cells:find("[+=]") or cells:find("%-%-%-"))
  then
    return { kind = "skip", closes = trimmed:find("[]}]") ~= nil }
  end
  local lone = one_cell((trimmed:gsub('[",]', "")))
  if lone and not lone:find(NOT_WIDE_CELL) then
    return { kind = "cell", cells = lone, cause = "not a puzzle: " .. reader.quote(trimmed) }
  end
  return unreadable(cells, text)
end

---@param text string
---@return string text with ASCII in place of the characters that look like it
function line.plain(text)
  return (text:gsub(encoding.NON_ASCII, LOOKALIKES))
end

---@param text string plain
---@return string? cells if it may be a row of a board that is not 4, 6, 9 or 16 wide
function line.unusual_row(text)
  local cells = not text:find("^[#/][#/ ]") and find_cells(text, UNUSUAL_LENGTHS) or ""
  return #cells < 16 and fits(cells, UNUSUAL_LENGTHS) and cells or nil
end

---@param text string plain
---@return string? cells in the standard spelling, if it is the whole of such a board
function line.unusual_puzzle(text)
  local cells = find_cells(text, UNUSUAL_LENGTHS)
  local is_puzzle = #cells > 16 and fits(cells, UNUSUAL_LENGTHS) and cells:find("[%d.]")
  if not is_puzzle or fits((find_cells(text))) then
    return nil
  end
  cells = line.standard(cells)
  return not cells:find(symbols.FOREIGN[symbols.SIZE_OF[#cells]]) and cells or nil
end

---@param text string
---@param number integer
---@return puzzle.sudoku.Line
function line.read(text, number)
  local result
  if #text > line.MAX_BYTES then
    local cause = ("a line is longer than the limit of %d bytes"):format(line.MAX_BYTES)
    result = { kind = "damaged", cells = text, cause = cause }
  else
    result = classify(line.plain(text))
  end
  result.number = number
  return result
end

---Gives cells their standard spelling. Where a 16x16 has both zeros and another mark for a blank,
---it counts from 0 to F.
---@param cells string
---@return string
function line.standard(cells)
  local marked, blanks = ascii.upper(cells):gsub("[" .. BLANKS .. "]", ".")
  if #cells == 256 and blanks > 0 and marked:find("0") and not marked:find("G") then
    return (
      marked:gsub("%x", function(digit)
        return symbols.of(tonumber(digit, 16) + 1)
      end)
    )
  end
  return (marked:gsub("0", "."))
end

return line
