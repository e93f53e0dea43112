---Reads the word lists that have more than a word on a line: Hunspell dictionaries, frequency lists
---and CSV files. The first lines tell which form a list has, and what each column holds.
local ascii = require("puzzle.internal.ascii")
local csv = require("puzzle.internal.csv")
local reader = require("puzzle.internal.reader")

local columns = {}

local SAMPLE_ROWS, MAX_COLUMNS = 500, 64
local MAX_FREQUENCY = 1e100

---Title lines may stand above a header.
local LAST_HEADER_ROW = 6

local HEADINGS = {
  word = "word words lemma term entry wort mot ortho palabra parola palavra woord",
  frequency = "frequency freq count freqcount occurrences weight zipf häufigkeit fréquence",
  category = "category categories topic theme subject group kategorie catégorie categoría",
  rank = "rank rang id no nr # index",
}
local ROLE_BY_HEADING = {}
for role, headings in pairs(HEADINGS) do
  for heading in headings:gmatch("[^ ]+") do
    ROLE_BY_HEADING[heading] = role
  end
end

---@alias puzzle.words.Rows fun(): integer?, string[]?

---@class puzzle.words.Row
---@field [integer] string
---@field line integer

---@class puzzle.words.Layout
---@field rows fun(text: string): puzzle.words.Rows
---@field first_line integer of the words, after any header
---@field word integer its column
---@field frequency? integer
---@field category? integer
---@field decimal_mark? string

---@param split fun(line: string): string[]
---@return fun(text: string): puzzle.words.Rows
local function by_line(split)
  return function(text)
    local next_line = reader.lines(text)
    return function()
      local number, line = next_line()
      return number, line and split(line)
    end
  end
end

---An entry is `word/FLAGS`, and then any notes such as `po:noun`. An indented line is a comment.
local dictionary_rows = by_line(function(line)
  local entry = line:match("^[^/\t ][^/\t]*") or ""
  return { entry:match("^(.-) [a-z][a-z]:") or entry }
end)

---The numbers at either end of a line are fields of their own, as in `maison 900` or `900 maison`.
local spaced_rows = by_line(function(line)
  local before, rest = line:match("^[ \t]*(%d[%d.,]*)[ \t]+(.*)$")
  local start = (rest or line):find("[ \t]%d[%d.,eE+-]*%f[%z \t]")
  local fields = { before }
  fields[#fields + 1] = reader.trim((rest or line):sub(1, (start or 0) - 1))
  for field in (rest or line):sub(start or #line + 1):gmatch("[^ \t]+") do
    fields[#fields + 1] = field
  end
  return fields
end)

---@param field? string
---@return boolean
local function is_number(field)
  return field ~= nil and field:find("^[.,]?%d[%d., '\194\160]*[eE]?[+-]?%d* ?%%?$") ~= nil
end

---@param field? string
---@return boolean
local function is_text(field)
  return field ~= nil and field:find("^[A-Za-z\128-\255][A-Za-z\128-\255 '&/-]*$") ~= nil
end

---@param fields string[]
---@return boolean
local function is_blank(fields)
  return table.concat(fields) == "" or fields[1]:find("^#.") ~= nil
end

---@param rows puzzle.words.Rows
---@return puzzle.words.Row[]
local function first_rows(rows)
  local sample = {}
  for line, fields in rows do
    local row = fields --[[@as puzzle.words.Row]]
    row.line = line
    if not is_blank(row) then
      sample[#sample + 1] = row
    end
    if #sample == SAMPLE_ROWS then
      break
    end
  end
  return sample
end

---@param sample any[]
---@param test fun(row: any): any
---@param share? number that the rows which pass must exceed; a half unless given
---@return boolean
local function mostly(sample, test, share)
  local count = 0
  for _, row in ipairs(sample) do
    count = count + (test(row) and 1 or 0)
  end
  return count > (share or 0.5) * #sample
end

---@param sample puzzle.words.Row[]
---@param test fun(field?: string): boolean
---@return integer[] columns whose fields mostly pass
local function columns_of(sample, test)
  local found, width = {}, 0
  for _, row in ipairs(sample) do
    width = math.max(width, #row)
  end
  for column = 1, math.min(width, MAX_COLUMNS) do
    local passes = mostly(sample, function(row)
      return test(row[column])
    end)
    if passes then
      found[#found + 1] = column
    end
  end
  return found
end

---Takes a header, and any title above it, off the sample. A header names a column as HEADINGS does,
---or has text above a column of numbers.
---@param sample puzzle.words.Row[]
---@return table<string, integer> named the column of each role
---@return integer line the header's, or 0
local function take_header(sample)
  local numeric = columns_of(sample, is_number)[1]
  for index = 1, math.min(LAST_HEADER_ROW, #sample) do
    local row, named, has_number, filled = sample[index], {}, false, 0
    for column = #row, 1, -1 do
      named[ROLE_BY_HEADING[ascii.lower(row[column])] or "other"] = column
      has_number = has_number or is_number(row[column])
      filled = filled + (row[column] ~= "" and 1 or 0)
    end
    if filled > 1 or named.word and not numeric then
      local is_named = named.word or named.frequency or named.category
      if has_number or not is_named and (row[numeric] or "") == "" then
        break
      end
      for _ = 1, index do
        table.remove(sample, 1)
      end
      return named, row.line
    end
  end
  return {}, 0
end

---@param sample puzzle.words.Row[]
---@param column integer
---@return boolean
local function numbers_the_rows(sample, column)
  local previous
  return #sample > 2
    and mostly(sample, function(row)
      local number, last = ascii.tonumber(row[column]), previous
      previous = number
      return last and number == last + 1
    end)
end

---A mark with three digits after it may group thousands; one with any other number of them cannot.
---@param sample puzzle.words.Row[]
---@param column integer
---@return string?
local function decimal_mark_of(sample, column)
  for _, row in ipairs(sample) do
    local before, mark, digits = (row[column] or ""):match("^(.*)([.,])(%d+)")
    if mark and (#digits ~= 3 or not before:find("^[1-9]") or before:find("%d%d%d%d")) then
      return mark
    end
  end
  return nil
end

---Other files have words beside numbers too, but as keywords, which repeat.
---@param sample puzzle.words.Row[]
---@param column integer
---@return boolean
local function holds_words(sample, column)
  local seen = {}
  local function is_new_text(row)
    local field = row[column] or ""
    local is_repeat = seen[field] and is_number(row[column + 1])
    seen[field] = true
    return is_text(field) and not is_repeat
  end
  local function is_one_word(row)
    return not (row[column] or ""):find(" ", 1, true)
  end
  return mostly(sample, is_new_text, 0.7) and mostly(sample, is_one_word)
end

---@param sample puzzle.words.Row[]
---@return table? layout all of it but `rows`
local function find_columns(sample)
  local named, header_line = take_header(sample)
  local layout = { first_line = header_line + 1 }
  for role, column in pairs(named) do
    layout[role] = column
  end
  local taken = { [named.word or 0] = true, [named.category or 0] = true, [named.rank or 0] = true }
  for _, column in ipairs(columns_of(sample, is_text)) do
    if not taken[column] then
      local role = layout.word and "category" or "word"
      layout[role] = layout[role] or column
    end
  end
  for _, column in ipairs(columns_of(sample, is_number)) do
    if not (layout.frequency or taken[column] or numbers_the_rows(sample, column)) then
      layout.frequency = column
    end
  end
  layout.decimal_mark = layout.frequency and decimal_mark_of(sample, layout.frequency)
  return (named.word or layout.word and holds_words(sample, layout.word)) and layout or nil
end

---A dictionary starts with its number of entries, and its flags follow a slash.
---@param lines string[]
---@return boolean
local function is_dictionary(lines)
  local flagged = 0
  for _, line in ipairs(lines) do
    flagged = flagged + (line:find("^[A-Za-z\128-\255][^ \t,;/]*/[^ \t/]") and 1 or 0)
  end
  -- Names come first in a sorted dictionary, and have no flags.
  local is_counted = #lines[1] < 10 and lines[1]:find("^%d+[ \t]*$") ~= nil
  return 2 * flagged > #lines or is_counted and (flagged > 0 or #lines == SAMPLE_ROWS)
end

---@param start string the first lines of a list, in UTF-8 with LF line ends
---@return puzzle.words.Layout? layout nil for a list of one word a line, or for no list at all
function columns.layout(start)
  local lines = {}
  for line in start:gmatch("[^ \t\n][^\n]*") do
    if not line:find("^#") then
      lines[#lines + 1] = line
    end
    if #lines == SAMPLE_ROWS then
      break
    end
  end
  if #lines > 0 and is_dictionary(lines) then
    return { rows = dictionary_rows, first_line = lines[1]:find("^%d") and 2 or 1, word = 1 }
  end
  local has_fields = mostly(lines, function(line)
    return line:find('[%d,;|"]') or line:find("\t *[^ \t]")
  end)
  local separator = csv.separator(start) or ","
  local function csv_rows(text)
    return csv.rows(text, separator)
  end
  for _, rows in ipairs(has_fields and { csv_rows, spaced_rows } or {}) do
    local layout = find_columns(first_rows(rows(start)))
    if layout then
      layout.rows = rows
      return layout
    end
  end
  return nil
end

---@param field string
---@param line integer
---@param decimal_mark? string
---@return number
local function read_frequency(field, line, decimal_mark)
  local plain = field:find("^%d+$") and field
    or field:gsub("[., '%%\194\160]", function(mark)
      return mark == decimal_mark and "." or ""
    end)
  local number = is_number(field) and ascii.tonumber(plain)
  if not number or number > MAX_FREQUENCY then
    reader.reject(line, "%s is not a frequency", reader.quote(field))
  end
  return number --[[@as number]]
end

---Iterates over the entries: the line, the word, and the frequency and category if it has them.
---@param text string the whole list
---@param layout puzzle.words.Layout
---@return fun(): integer?, string, number?, string?
function columns.entries(text, layout)
  local rows, sum = layout.rows(text), 0
  return function()
    for line, fields in rows do
      if line >= layout.first_line and not is_blank(fields) then
        local word, count = fields[layout.word] or "", fields[layout.frequency] or ""
        local category = fields[layout.category]
        local frequency = nil
        if count ~= "" and is_text(word) then
          frequency = read_frequency(count, line, layout.decimal_mark)
        end
        -- A spreadsheet's last row may add up the others.
        if not (ascii.lower(word) == "total" and math.abs((frequency or 0) / sum - 1) < 1e-6) then
          sum = sum + (frequency or 0)
          return line, word, frequency, category ~= "" and category or nil
        end
      end
    end
    return nil, ""
  end
end

return columns
