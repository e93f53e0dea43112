---The text of a save: a version line, lines of `keyword value`, and a checksum.
---docs/game.md describes the format, which every later release must go on reading.
local reader = require("puzzle.internal.reader")

local record = {}

local VERSION = 1

---@class puzzle.Record
---@field name string
---@field start string
---@field played string[]
---@field undone string[]
---@field notes table<string, string>

---Adler-32 of the values. It passes over spacing, which editors and mailers change.
---@param values string[]
---@return string
local function checksum(values)
  local low, high = 1, 0
  local text = table.concat(values, "\n"):gsub("[ \t]+", " ")
  for index = 1, #text - 3, 4 do
    local a, b, c, d = text:byte(index, index + 3)
    high = (high + 4 * (low + a) + 3 * b + 2 * c + d) % 65521
    low = (low + a + b + c + d) % 65521
  end
  for index = #text - #text % 4 + 1, #text do
    low = (low + text:byte(index)) % 65521
    high = (high + low) % 65521
  end
  return ("%04x%04x"):format(high, low)
end

---@param value string
---@return string
local function escape(value)
  return (
    value:gsub("[%z\1- %%\127-\255]", function(byte)
      return ("%%%02X"):format(byte:byte())
    end)
  )
end

---@param value string
---@return string
local function unescape(value)
  return (value:gsub("%%(%x%x)", function(hex)
    return string.char(tonumber(hex, 16))
  end))
end

---@param saved puzzle.Record
---@return string
function record.write(saved)
  local lines = {}
  local function add(keyword, value)
    lines[#lines + 1] = reader.trim(keyword .. " " .. reader.trim(value))
  end
  for key, value in pairs(saved.notes) do
    add("note", key .. " " .. escape(value))
  end
  table.sort(lines)
  table.insert(lines, 1, "game " .. saved.name)
  for line in saved.start:gmatch("%S[^\n]*") do
    add("start", line)
  end
  for _, move in ipairs(saved.played) do
    add("move", move)
  end
  for _, move in ipairs(saved.undone) do
    add("undone", move)
  end
  return ("puzzle-save %d\n%s\ncheck %s\n"):format(
    VERSION,
    table.concat(lines, "\n"),
    checksum(lines)
  )
end

---@param line integer
---@param keyword string
---@param value string
local function check_version(line, keyword, value)
  local version = keyword == "puzzle-save" and tonumber(value:match("^%d+$") or "")
  if not version or version < 1 then
    reader.reject(line, "not a saved game, which starts 'puzzle-save %d'", VERSION)
  elseif version > VERSION then
    local cause = "saved in format %s by a newer release; this one reads up to format %d"
    reader.reject(line, cause, value:sub(1, 20), VERSION)
  end
end

---Sorts the values, and their line numbers, by keyword.
---@param text string
---@return table<string, string[]> values, table<string, integer[]> numbers
local function gather(text)
  local values = { game = {}, note = {}, start = {}, move = {}, undone = {} }
  local numbers = { game = {}, note = {}, start = {}, move = {}, undone = {} }
  local summed, last, sum = {}, nil, nil
  local number = 1
  for gap, keyword, value in text:gmatch("(%s*)(%S*)([^\n]*)") do
    if keyword == "" then
      break
    end
    number = number + (gap == "\n" and 1 or reader.line_at(gap, #gap + 1) - 1)
    keyword, value = keyword:lower(), reader.trim(value)
    if not last then
      check_version(number, keyword, value)
    elseif sum then
      reader.reject(number, "the save is damaged: there is more after its 'check' line")
    elseif keyword == "check" then
      sum = value:lower()
    elseif values[keyword] then
      table.insert(values[keyword], value)
      table.insert(numbers[keyword], number)
      summed[#summed + 1] = value == "" and keyword or keyword .. " " .. value
    else
      reader.reject(number, "the save is cut short or damaged at %s", reader.quote(keyword))
    end
    last = number
  end
  if not sum then
    reader.reject(last or 1, "the save is cut short: it has no 'check' line at its end")
  elseif sum ~= checksum(summed) then
    reader.reject(last or 1, "the save is damaged: its checksum does not match")
  end
  return values, numbers
end

---@param text string
---@return puzzle.Record
---@return { game: integer, start: integer, move: integer[], undone: integer[] } lines
function record.read(text)
  local values, lines = gather(text)
  if #values.game ~= 1 or #values.start == 0 then
    reader.reject(1, "a save needs one 'game' line, and 'start' lines")
  end
  local notes = {}
  for _, note in ipairs(values.note) do
    local key, value = note:match("^(%S*)%s*(.*)$")
    notes[key] = unescape(value)
  end
  local saved = {
    name = values.game[1],
    start = table.concat(values.start, "\n") .. "\n",
    played = values.move,
    undone = values.undone,
    notes = notes,
  }
  return saved,
    { game = lines.game[1], start = lines.start[1], move = lines.move, undone = lines.undone }
end

return record
