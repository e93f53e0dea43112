---Sudoku files: reading one puzzle or a collection, and writing each form.
local ascii = require("puzzle.internal.ascii")
local check = require("puzzle.internal.check")
local codes = require("puzzle.sudoku.codes")
local core = require("puzzle.core")
local display = require("puzzle.sudoku.display")
local encoding = require("puzzle.internal.encoding")
local pencil = require("puzzle.sudoku.pencil")
local reader = require("puzzle.internal.reader")
local rules = require("puzzle.sudoku.rules")
local snapshot = require("puzzle.sudoku.snapshot")
local stream = require("puzzle.sudoku.stream")
local symbols = require("puzzle.sudoku.symbols")

local format = {}

---@param entry puzzle.sudoku.Entry
---@return puzzle.sudoku.Board
function format.board(entry)
  return entry.board or core.sudoku.new(symbols.SIZE_OF[#entry.cells], entry.diagonal, entry.cells)
end

---@param entry puzzle.sudoku.Entry
---@param name string
---@return string
function format.complaint(entry, name)
  return ("%s:%d: %s"):format(encoding.printable(name), entry.line, entry.cause)
end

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

---@param bytes string
---@param options puzzle.sudoku.ParseOptions
---@return puzzle.sudoku.Board
local function first_puzzle(bytes, options)
  if options.strict then
    return core.sudoku.new(9, options.diagonal, strict_cells(bytes))
  end
  local entry = assert(stream.entries(reader.tidy(bytes), options.diagonal)())
  if entry.cause then
    reader.reject(entry.line, "%s", entry.cause)
  end
  return format.board(entry)
end

format.parse, format.load =
  reader.parse_and_load(first_puzzle, { strict = check.boolean, diagonal = check.boolean })

---@param text string
---@param options? puzzle.sudoku.CollectionOptions
---@return fun(): puzzle.sudoku.Board|false|nil, string?
function format.each(text, options)
  check.argument("each", 1, text, check.string)
  options = reader.unless_size(text, options)
  options = check.options("each", 2, options, { name = check.string, diagonal = check.boolean })
  local next_entry = stream.entries(text, options.diagonal)
  return function()
    local entry = next_entry()
    if entry and entry.whole_input and not ascii.find(text, "%S") then
      return nil
    elseif entry and entry.cause then
      return false, format.complaint(entry, options.name or "input")
    end
    return entry and format.board(entry)
  end
end

---@param board puzzle.sudoku.Board
---@return string
local function rows_of(board)
  local size = board:size()
  local rows = core.sudoku.symbols(board):gsub("%.", "-"):gsub(("."):rep(size), function(row)
    -- Unspaced, a sparse row of sixteen could pass for a whole 4x4.
    return (size == 16 and row:gsub(".", " %0"):sub(2) or row) .. "\n"
  end)
  return rows:sub(1, -2)
end

---@class puzzle.sudoku.FormInfo
---@field name puzzle.sudoku.Form
---@field keeps_strikes? true
---@field size? integer the only one that it can hold

---@type puzzle.sudoku.FormInfo[]
format.FORMS = {
  { name = "grid" },
  { name = "rows" },
  { name = "line" },
  { name = "pencil", keeps_strikes = true },
  { name = "sdx", keeps_strikes = true },
  { name = "729", keeps_strikes = true, size = 9 },
  { name = "hodoku", keeps_strikes = true, size = 9 },
  { name = "full", keeps_strikes = true },
}

local FORM_NAMES, ONLY_SIZES = {}, {}
for index, form in ipairs(format.FORMS) do
  FORM_NAMES[index], ONLY_SIZES[form.name] = form.name, form.size
end

local FORM = check.optional(check.among(FORM_NAMES))

---@param board puzzle.sudoku.Board
---@param form? puzzle.sudoku.Form
---@return string
function format.serialize(board, form)
  form = check.argument("serialize", 1, form, FORM)
  local size = ONLY_SIZES[form]
  if size and size ~= board:size() then
    check.raise("serialize", 1, ("the form '%s' is only for a %dx%d"):format(form, size, size))
  elseif form == "full" then
    return snapshot.write(board)
  elseif form == "grid" then
    return display.grid(board) .. "\n"
  end
  local lines, type_line = rules.lines(board), board:is_diagonal() and "d\n" or ""
  if form == "line" and lines[1] then
    return (board:cages()[1] and "" or type_line) .. codes.write(board) .. "\n"
  end
  local write = pencil.WRITERS[form] or form == "line" and core.sudoku.symbols or rows_of
  table.insert(lines, 1, write(board))
  return type_line .. table.concat(lines, "\n") .. "\n"
end

return format
