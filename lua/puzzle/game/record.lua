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
  for index = 1, #text do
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

---@param text string
---@return { line: integer, keyword: string, value: string }[]
local function split(text)
  local entries = {}
  for number, line in reader.lines(text) do
    local keyword, value = line:match("^%s*(%S+)(.*)$")
    if keyword then
      entries[#entries + 1] =
        { line = number, keyword = keyword:lower(), value = reader.trim(value) }
    end
  end
  return entries
end

---Takes the version line and the checksum off the entries, having checked both.
---@param entries { line: integer, keyword: string, value: string }[]
local function unwrap(entries)
  local first = table.remove(entries, 1)
  local version = first.keyword == "puzzle-save" and tonumber(first.value:match("^%d+$") or "")
  if not version or version < 1 then
    reader.reject(first.line, "not a saved game, which starts 'puzzle-save %d'", VERSION)
  elseif version > VERSION then
    local cause = "saved in format %s by a newer release; this one reads up to format %d"
    reader.reject(first.line, cause, first.value:sub(1, 20), VERSION)
  end
  local last = table.remove(entries) or first
  if last.keyword ~= "check" then
    reader.reject(last.line, "the save is cut short: it has no 'check' line at its end")
  end
  local lines = {}
  for index, entry in ipairs(entries) do
    lines[index] = reader.trim(entry.keyword .. " " .. entry.value)
  end
  if last.value:lower() ~= checksum(lines) then
    reader.reject(last.line, "the save is damaged: its checksum does not match")
  end
end

---@param text string
---@return puzzle.Record
---@return { game: integer, start: integer, move: integer[], undone: integer[] } lines
function record.read(text)
  local entries = split(text)
  unwrap(entries)
  local values = { game = {}, note = {}, start = {}, move = {}, undone = {} }
  local lines = { game = {}, note = {}, start = {}, move = {}, undone = {} }
  for _, entry in ipairs(entries) do
    if not values[entry.keyword] then
      reader.reject(entry.line, "unknown keyword %s", reader.quote(entry.keyword))
    end
    table.insert(values[entry.keyword], entry.value)
    table.insert(lines[entry.keyword], entry.line)
  end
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
