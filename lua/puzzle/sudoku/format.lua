---Sudoku files: reading one puzzle or a collection, and writing each form.
local ascii = require("puzzle.internal.ascii")
local check = require("puzzle.internal.check")
local forms = require("puzzle.sudoku.forms")
local from_line = require("puzzle.core").sudoku.from_line
local reader = require("puzzle.internal.reader")
local rules = require("puzzle.sudoku.rules")
local sudoku_reader = require("puzzle.sudoku.reader")

local format = {}

local NAMES = { [""] = "the end of the file", ["\n"] = "the end of the line" }

---Nine lines of nine dashes or digits, each with its newline, and nothing else.
---@param bytes string
---@return string cells
local function strict_cells(bytes)
  for position = 1, 9 * 10 + 1 do -- The last position is past the end.
    local row, col = math.floor((position - 1) / 10) + 1, (position - 1) % 10 + 1
    local pattern, wanted = "[-1-9]", "a dash or a digit from 1 to 9"
    if row == 10 then
      pattern, wanted = "^$", NAMES[""]
    elseif col == 10 then
      pattern, wanted = "\n", "a newline"
    end
    local found = bytes:sub(position, position)
    if not found:find(pattern) then
      local shown = NAMES[found]
        or found == "\r" and "a carriage return"
        or found:find("[ -~]") and reader.quote(found)
        or ("byte %d"):format(found:byte())
      reader.reject(row .. ":" .. col, "expected %s, found %s", wanted, shown)
    end
  end
  return (bytes:gsub("\n", ""):gsub("%-", "."))
end

---What follows the first puzzle must be readable too, or it might be a part of it.
---@param bytes string
---@param options puzzle.sudoku.ParseOptions
---@return puzzle.sudoku.Board
local function first_puzzle(bytes, options)
  if options.strict then
    return rules.board({ diagonal = options.diagonal }, strict_cells(bytes))
  end
  local next_entry = sudoku_reader.entries(bytes, options)
  local first = assert(next_entry())
  local bad = first.board and next_entry() or first
  if bad.fault and bad.kind ~= "title" then
    reader.reject(bad.fault.line, "%s", bad.fault.cause)
  end
  return assert(first.board)
end

local parse, load =
  reader.parse_and_load(first_puzzle, { strict = check.boolean, diagonal = check.boolean })
format.load = load

---A bare line of cells, the commonest form, goes to the engine's reader of collections.
---@param text string
---@param options? puzzle.sudoku.ParseOptions
---@return puzzle.sudoku.Board?, string?
function format.parse(text, options)
  local board = options == nil and from_line(text)
  if board then
    return board
  end
  return parse(text, options)
end

local OPTIONS = { name = check.string, encoding = check.string, diagonal = check.boolean }

---@param text string
---@param options? puzzle.sudoku.CollectionOptions
---@return puzzle.sudoku.Boards
function format.each(text, options)
  check.argument("each", 1, text, check.string)
  options = check.options("each", 2, reader.unless_size(text, options), OPTIONS)
  local next_entry = sudoku_reader.entries(text, options)
  return function()
    local entry = next_entry()
    if entry and entry.fault and ascii.find(text, "%S") then
      return false, reader.message(options.name or "input", entry.fault)
    end
    return entry and entry.board
  end
end

---@class puzzle.sudoku.FormInfo
---@field name puzzle.sudoku.Form
---@field keeps_strikes? true
---@field size? integer the only one that it can hold

---@type puzzle.sudoku.FormInfo[]
format.FORMS = {}

local WRITTEN =
  { "grid", "rows", "line", "pencil", "sdx", "729", "hodoku", "full", "iss", "fpuzzles" }
local BY_NAME = {}
for _, form in ipairs(forms) do
  BY_NAME[form.name] = form
end
for index, name in ipairs(WRITTEN) do
  local form = BY_NAME[name]
  format.FORMS[index] = { name = name, keeps_strikes = form.keeps_strikes, size = form.size }
end

local FORM = check.optional(check.among(WRITTEN))

---@param board puzzle.sudoku.Board
---@param name? puzzle.sudoku.Form
---@return string?, string?
function format.serialize(board, name)
  local form = BY_NAME[check.argument("serialize", 1, name, FORM) or "rows"]
  if form.size and form.size ~= board:size() then
    local cause = "the form '%s' is only for a %dx%d"
    check.raise("serialize", 1, cause:format(name, form.size, form.size))
  end
  local text, fault = reader.try(form.write, board)
  if fault then
    return nil, fault.cause
  end
  return text .. "\n"
end

return format
