---Flags as data. The parser, the manual page, the menu and a saved game's settings all read a flag
---through this file. It also has the flags that many commands share.
local lists = require("puzzle.app.lists")
local strings = require("puzzle.strings")

local flags = {}

---A flag has one of the five fields that say what its value is, or both `choices` and `number`.
---With none, it is a switch.
---@class puzzle.Flag
---@field name string such as "max-length", which `args` holds as `max_length`
---@field alias? string
---@field about string
---@field integer? [number, number] the least and the most
---@field number? [number, number]
---@field size? integer the longest side; the value is a puzzle.Size
---@field choices? string[]
---@field text? string what help calls the value, such as "FILE"
---@field default? any
---@field needs? string the flag or argument without which this one is refused
---@field excludes? string[] the flags and arguments that are refused beside this one
---@field choice_excludes? table<string, string[]> the same, beside one of its choices

---@class puzzle.Argument: puzzle.Flag
---@field count? "?"|"*" it may be left out; or it is a list of any length

---@alias puzzle.Size { cols: integer, rows: integer }

---@param name string of a flag
---@return string key where `args` holds its value
function flags.key(name)
  return (name:gsub("%-", "_"))
end

---@param flag puzzle.Flag
---@return string? placeholder what stands for its value in help; nil for a switch
function flags.placeholder(flag)
  if flag.choices then
    return table.concat(flag.choices, "|") .. (flag.number and "|N" or "")
  elseif flag.integer or flag.number then
    return "N"
  end
  return flag.size and "SIZE" or flag.text
end

---@param flag puzzle.Flag
---@return string help its sentence, and then its range, its default and what it needs
function flags.describe(flag)
  local range, details = flag.integer or flag.number, {}
  if range and range[2] < math.huge then
    table.insert(details, ("%.14g to %.14g"):format(range[1], range[2]))
  end
  if flag.default then
    table.insert(details, "default: " .. flag.default)
  end
  if flag.needs then
    table.insert(details, "needs " .. (flag.needs == "file" and "FILE" or "--" .. flag.needs))
  end
  return details[1] and ("%s (%s)"):format(flag.about, table.concat(details, "; ")) or flag.about
end

---@param word string
---@param range [number, number]
---@param is_whole boolean
---@return number? value, string? problem
local function read_number(word, range, is_whole)
  local number, least, most = tonumber(word), range[1], range[2]
  if not number or number ~= number then
    return nil, strings.quote(word) .. " is not a number"
  elseif is_whole and not (number % 1 == 0 and number >= -2 ^ 63 and number < 2 ^ 63) then
    return nil, strings.quote(word) .. " is not a whole number of 64 bits"
  elseif number < least and most == math.huge then
    return nil, ("%s is out of range: the least is %.14g"):format(word, least)
  elseif number < least or number > most then
    return nil, ("%s is out of range %.14g to %.14g"):format(word, least, most)
  end
  return is_whole and math.floor(number) or number
end

---@param word string such as "20" or "30x20"; a kept game may have "30 20"
---@param longest integer
---@return puzzle.Size? value, string? problem
local function read_size(word, longest)
  local across, down = word:match("^(%d+)[xX: ](%d+)$")
  local cols = read_number(across or word, { 1, longest }, true)
  local rows = read_number(down or word, { 1, longest }, true)
  if not (cols and rows) then
    local problem = "%s is not N or WIDTHxHEIGHT, from 1 to the limit of %d"
    return nil, problem:format(strings.quote(word), longest)
  end
  return { cols = cols, rows = rows }
end

---@param flag puzzle.Flag
---@param word string
---@return any value, string? problem
function flags.read(flag, word)
  local range = flag.integer or flag.number
  if range and (tonumber(word) or not flag.choices) then
    return read_number(word, range, flag.integer ~= nil)
  elseif flag.size then
    return read_size(word, flag.size)
  elseif flag.choices and not lists.find(flag.choices, word) then
    return nil, ("%s is not one of %s"):format(strings.quote(word), flags.placeholder(flag))
  end
  return flags.placeholder(flag) and word or true
end

---@param value any of a flag
---@return string word which `read` turns back into the value
function flags.spell(value)
  return type(value) == "table" and ("%dx%d"):format(value.cols, value.rows) or tostring(value)
end

---What may not be given, in view of what was.
---@param command puzzle.Command
---@param given table values by key, without defaults
---@return table<string, string> causes by name, such as "needs --svg"
function flags.ruled_out(command, given)
  local function label(name)
    return lists.named(command.arguments, name) and name:upper() or "--" .. name
  end
  local causes = {}
  for _, flag in ipairs(lists.join(command.arguments or {}, command.flags or {})) do
    local value = given[flags.key(flag.name)]
    if flag.needs and not given[flags.key(flag.needs)] then
      causes[flag.name] = "needs " .. label(flag.needs)
    end
    if value then
      for _, name in ipairs(flag.excludes or {}) do
        causes[name] = "does not go with " .. label(flag.name)
      end
      for _, name in ipairs((flag.choice_excludes or {})[value] or {}) do
        causes[name] = ("does not go with %s %s"):format(label(flag.name), value)
      end
    end
  end
  return causes
end

---The defaults lie behind a metatable, so that `rawget` still tells what was given.
---@param list? puzzle.Flag[]
---@param given table
---@return table args the same table
function flags.with_defaults(list, given)
  local defaults = {}
  for _, flag in ipairs(list or {}) do
    defaults[flags.key(flag.name)] = flag.default
  end
  return setmetatable(given, { __index = defaults })
end

---@param flag puzzle.Flag
---@param changes table
---@return puzzle.Flag flag the same but for those fields
function flags.variant(flag, changes)
  return setmetatable(changes, { __index = flag })
end

flags.POSITIVE = { 1, math.huge }

flags.SEED =
  { name = "seed", about = "Repeat a run's random choices.", integer = { -math.huge, math.huge } }
flags.TIMEOUT =
  { name = "timeout", about = "Give up a search after N seconds.", number = { 0, math.huge } }
flags.ENCODING =
  { name = "encoding", about = "The file's encoding, such as cp1252.", text = "NAME" }
flags.FILE_ENCODING = flags.variant(flags.ENCODING, { needs = "file" })
flags.DIFFICULTY = {
  name = "difficulty",
  about = "A level, or a place on the dial that runs through them.",
  choices = { "easy", "medium", "hard", "expert" },
  number = { 0, 1 },
}
flags.THREADS = { name = "threads", about = "Search on this many threads.", integer = { 1, 64 } }
flags.PLAIN = { name = "plain", about = "Play line by line, even on a terminal." }

---For a command that runs a solver.
flags.SOLVER = {
  flags.THREADS,
  { name = "memory", about = "Use at most N MiB.", integer = { 1, 2 ^ 30 } },
  flags.SEED,
  flags.TIMEOUT,
}

flags.SOLUTION = {
  { name = "solution", about = "Draw it solved." },
  flags.variant(flags.SEED, { needs = "solution" }),
  flags.variant(flags.TIMEOUT, { needs = "solution" }),
}

flags.PICTURE = {
  { name = "svg", about = "Print an SVG picture." },
  { name = "title", about = "A title for the picture.", text = "TEXT", needs = "svg" },
}

---@type puzzle.Argument
flags.FILE = {
  name = "file",
  about = "The puzzle, or a sample's name; - or none is standard input.",
  count = "?",
}

return flags
