---A saved game: a version line, lines of `keyword value`, and a checksum. Opening it plays its
---moves again. docs/guide.md describes the formats, which every later release must go on reading.
local ascii = require("puzzle.internal.ascii")
local core = require("puzzle.core")
local descriptors = require("puzzle.game.descriptors")
local encoding = require("puzzle.internal.encoding")
local games = require("puzzle.internal.games")
local history = require("puzzle.game.history")
local reader = require("puzzle.internal.reader")
local system = require("puzzle.system")

local save = {}

---Format 2 adds batches, and escapes every value so that any bytes survive. Format 3 adds restarts.
local NEWEST_VERSION = 3

---@class puzzle.SavedGame
---@field name string
---@field start string
---@field played puzzle.Step[]
---@field undone puzzle.Step[]
---@field lines table<puzzle.Step[], integer[]> where each move of those two stands
---@field notes table<string, string>
---@field name_line integer
---@field start_line integer

---@param lines string
---@return string lines without the spacing that editors and mailers add
local function single_spaced(lines)
  local has_more = lines:find("  ", 1, true) or lines:find("\t", 1, true)
  return has_more and lines:gsub("[ \t]+", " ") or lines
end

---Adler-32 of the lines. It passes over spacing, and over blank lines.
---@param lines string
---@return string
local function checksum(lines)
  lines = lines:find("\n\n", 1, true) and lines:gsub("\n+", "\n") or lines
  return ("%04x%04x"):format(core.text.adler32(single_spaced(lines)))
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

---Escapes all but the single spaces between words, which a save keeps and a person can read.
---@param value string
---@return string
local function escape_text(value)
  if
    value:find("^[!-$&-~][ -$&-~]*$")
    and value:sub(-1) ~= " "
    and not value:find("  ", 1, true)
  then
    return value -- as nearly every move and line is
  end
  local spaced = escape(value):gsub("%%20", " ")
  return (spaced:gsub("  ", " %%20"):gsub("^ ", "%%20"):gsub(" $", "%%20"))
end

---@param past puzzle.History
---@param notes table<string, string>
---@return string
local function write_text(past, notes)
  local lines, keys = { "game " .. past.descriptor.name }, {}
  local function add(keyword, value)
    lines[#lines + 1] = value == "" and keyword or keyword .. " " .. value
  end
  local function add_steps(keyword, steps)
    for _, step in ipairs(steps) do
      if step.restarts then
        add("restart", keyword == "undone" and keyword or "")
      end
      for index, move in ipairs(step) do
        add(index == 1 and keyword or "and", escape_text(move))
      end
    end
  end
  for key in pairs(notes) do
    table.insert(keys, key)
  end
  table.sort(keys, ascii.less)
  for _, key in ipairs(keys) do
    add("note", reader.trim(key .. " " .. escape(notes[key])))
  end
  for _, line in reader.lines(past:start() .. "\n") do
    add("start", escape_text(line))
  end
  add_steps("move", past.played)
  add_steps("undone", past.undone)
  local body = table.concat(lines, "\n")
  return ("puzzle-save %d\n"):format(NEWEST_VERSION)
    .. body
    .. ("\ncheck %s\n"):format(checksum(body))
end

---The format that brought in each keyword.
local SINCE = { game = 1, note = 1, start = 1, move = 1, undone = 1, ["and"] = 2, restart = 3 }

---What shows that an editor or a mailer has changed a save's spacing.
local ODD_SPACING = { "\n ", " \n", "  ", "\t", "\v", "\f" }

---@param line string
---@return string line trimmed, with its keyword in lower case and one space after that
local function even_line(line)
  local keyword, value = ascii.match(reader.trim(line), "^(%S*)%s*(.*)$")
  return ascii.lower(keyword) .. (value == "" and "" or " " .. value)
end

---@param text string
---@return string text with every line as `even_line` gives it, and ended
local function even_lines(text)
  text = text:sub(-1) == "\n" and text or text .. "\n"
  local is_odd = not text:find("^puzzle%-save ") or text:find("\n[a-z]*[A-Z]")
  for _, spacing in ipairs(ODD_SPACING) do
    is_odd = is_odd or text:find(spacing, 1, true)
  end
  return is_odd and text:gsub("[^\n]+", even_line) or text
end

---@param text string
---@return number version, integer line, string rest of the text
local function read_version(text)
  local blank, first, after = text:match("^(\n*)([^\n]*)\n?()")
  local digits, line = first:match("^puzzle%-save (%d+)$"), first == "" and 1 or #blank + 1
  local version = tonumber(digits or "0") --[[@as number]]
  if version < 1 then
    reader.reject(line, "not a saved game, which starts 'puzzle-save'")
  elseif version > NEWEST_VERSION then
    local cause = "saved in format %s by a newer release; this one reads up to format %d"
    reader.reject(line, cause, digits:sub(1, 20), NEWEST_VERSION)
  end
  return version, line, text:sub(after)
end

---Rejects a save that is not whole.
---@param text string after the version
---@param line integer of the `check` that ends it, or else its last
---@param sum? string which that states
local function check_ending(text, line, sum)
  sum = sum or reader.reject(line, "the save is cut short: it has no 'check' line at its end")
  text = "\n" .. text
  local last = text:find("\ncheck " .. sum .. "\n", 1, true) or text:find("\ncheck\n", 1, true)
  local blank, more = text:match("^\n[^\n]*(\n+)(.?)", last)
  if more ~= "" then
    reader.reject(line + #blank, "the save is damaged: there is more after its 'check' line")
  end
  local body = text:sub(1, last):match("[^\n].*[^\n]") or ""
  if ascii.lower(sum) ~= checksum(body) then
    reader.reject(line, "the save is damaged: its checksum does not match")
  end
end

---@param text string
---@return puzzle.SavedGame
local function read_text(text)
  local version, number, rest = read_version(even_lines(text))
  local played, undone = {}, {}
  local saved =
    { played = played, undone = undone, notes = {}, lines = { [played] = {}, [undone] = {} } }
  local names, start, last, step, lines, sum, stray_and = 0, {}, number, nil, nil, nil, nil
  rest = version == 1 and rest or single_spaced(rest)
  local has_escapes = version > 1 and rest:find("%", 1, true)
  for keyword, written in rest:gmatch("([^ \n]*) ?([^\n]*)\n") do
    local value = has_escapes and written:find("%", 1, true) and encoding.percent_decode(written)
      or written
    number = number + 1
    last = keyword == "" and last or number
    if keyword == "move" or keyword == "undone" then
      local steps = keyword == "move" and played or undone
      step, lines = { value }, saved.lines[steps]
      steps[#steps + 1], lines[#lines + 1] = step, number
    elseif keyword == "check" then
      sum = written
      break
    elseif keyword ~= "" and (SINCE[keyword] or math.huge) > version then
      reader.reject(number, "the save is cut short or damaged at %s", reader.quote(keyword))
    elseif keyword == "game" then
      names, saved.name, saved.name_line = names + 1, value, number
    elseif keyword == "note" then
      local key, note = ascii.match(written, "^(%S*)%s*(.*)$")
      saved.notes[key] = encoding.percent_decode(note)
    elseif keyword == "start" then
      start[#start + 1] = value
      saved.start_line = saved.start_line or number
    elseif keyword == "restart" then
      step = nil
      table.insert(value == "" and played or undone, { restarts = true })
    elseif keyword == "and" and step and lines then
      step[#step + 1], lines[#lines + 1] = value, number
    elseif keyword == "and" then
      stray_and = stray_and or number
    end
  end
  check_ending(rest, last, sum)
  if stray_and then
    reader.reject(stray_and, "an 'and' line needs a move before it")
  elseif names ~= 1 or not saved.start_line then
    reader.reject(1, "a save needs one 'game' line, and 'start' lines")
  end
  saved.start = table.concat(start, "\n") .. (version == 1 and "\n" or "")
  return saved
end

---@param saved puzzle.SavedGame
---@param steps puzzle.Step[] its played or its undone ones
---@param refused puzzle.Step
---@param index integer of the move in that
local function reject_move(saved, steps, refused, index)
  local before = 0
  for _, step in ipairs(steps) do
    if step == refused then
      local line = saved.lines[steps][before + index]
      reader.reject(line, "%s cannot be played", reader.quote(step[index]))
    end
    before = before + #step
  end
end

---@param descriptor puzzle.Descriptor
---@param saved puzzle.SavedGame
---@return puzzle.History
local function replay(descriptor, saved)
  local start, message = reader.attempt("position", function()
    local state, cause = descriptor.restore(saved.start)
    return state or reader.reject(1, "%s", encoding.printable(tostring(cause or "cannot be read")))
  end)
  local past = history.new(descriptor, start or reader.reject(saved.start_line, "%s", message))
  past.played, past.undone = saved.played, saved.undone
  local refused, index = past:go_to(#past.played)
  if refused then
    reject_move(saved, past.played, refused, index --[[@as integer]])
  end
  local ahead = past:copy()
  for number = #past.undone, 1, -1 do
    local step = past.undone[number]
    ahead = step.restarts and past:first() or ahead
    local played, _, position = past:apply(ahead, step)
    if not played then
      reject_move(saved, past.undone, step, position --[[@as integer]])
    end
  end
  return past
end

---Calls `reader.reject` on a save that cannot be opened.
---@param bytes string
---@return puzzle.History
---@return table<string, string> notes
function save.read(bytes)
  -- A registered game may keep any bytes in its positions, so they need not be UTF-8.
  local saved = read_text(reader.even_out(encoding.unmarked(bytes)))
  local descriptor = descriptors.find(saved.name)
    or reader.reject(saved.name_line, "unknown game %s", reader.quote(saved.name))
  local ok, result = pcall(replay, descriptor, saved)
  if ok then
    return result, saved.notes
  elseif type(result) == "string" and result ~= "not enough memory" and not games[saved.name] then
    -- An author's functions may raise on text that they did not expect, which is still bad input.
    reader.reject(saved.start_line, "game '%s' failed: %s", saved.name, encoding.printable(result))
  end
  error(result, 0)
end

---@param past puzzle.History
---@param notes table<string, string>
---@return string? text
---@return string? problem
function save.write(past, notes)
  local text = write_text(past, notes)
  if #text > system.MAX_FILE_BYTES then
    return nil, "too large to be read back"
  elseif not games[past.descriptor.name] then
    -- A slip in an author's descriptor must not replace a good save with one that does not open.
    local opened, message = reader.attempt("line", save.read, text)
    if not opened then
      return nil, "could not be read back: " .. message
    end
  end
  return text
end

---@param bytes string
---@return boolean
function save.recognizes(bytes)
  return ascii.lower(ascii.match(encoding.unmarked(bytes), "^%s*(%a+%-%a%a%a%a)") or "")
    == "puzzle-save"
end

return save
