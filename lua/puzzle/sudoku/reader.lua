---Finds the puzzles in a text of any length. Each line goes to the first form that recognizes it;
---one that none does is a title or a fault. A puzzle is held until the next begins, since its
---givens, regions and cages may come in any order.
local ascii = require("puzzle.internal.ascii")
local cells = require("puzzle.sudoku.cells")
local core = require("puzzle.core")
local forms = require("puzzle.sudoku.forms")
local lines = require("puzzle.sudoku.lines")
local parts = require("puzzle.sudoku.parts")
local symbols = require("puzzle.sudoku.symbols")
local text_reader = require("puzzle.internal.reader")
local wrapping = require("puzzle.sudoku.wrapping")

local reader = {}

local PIECE_BYTES = 512 * 1024
local MAX_RUN_LINES = 8192
local PLAIN_CELLS = "\n([^#\n]" .. ("."):rep(80) .. ")" -- in a run, whose other lines are comments
local MAX_LINES_BEFORE_GRID = 1000

local TYPE_LINES = {
  t = {},
  traditional = {},
  d = { diagonal = true },
  diagonal = { diagonal = true },
  s = { size = 6 },
}

---A puzzle, or why there is none in its place.
---@class puzzle.sudoku.Entry
---@field board? puzzle.sudoku.Board
---@field has_only_givens? boolean
---@field fault? puzzle.Rejection
---@field kind? "title"|"input" a fault that only a list minds; or one of the input as a whole

---@class puzzle.sudoku.Listener
---@field entry fun(entry: puzzle.sudoku.Entry)
---@field plain? fun(text: string, first: integer, length: integer) takes runs of plain lines unread

---@class puzzle.sudoku.Reader
---@field package listener puzzle.sudoku.Listener
---@field package diagonal? boolean every puzzle is
---@field package line? puzzle.sudoku.Line the next to read
---@field package type { diagonal?: boolean, size?: integer } from the last type line
---@field package held? puzzle.sudoku.Parts
---@field package held_to? integer its last line
---@field package heading? puzzle.sudoku.Line a lone number, which only a new puzzle accounts for
---@field package in_list? boolean the last puzzle was on one line
---@field package passed? integer the lines passed over, until there is an entry
---@field package failure? puzzle.Rejection why the input ended early
local Reader = {}
Reader.__index = Reader

---Gives out the puzzle that is held, and then the entry, if any.
---@package
---@param entry? puzzle.sudoku.Entry
function Reader:release(entry)
  local held = self.held or {}
  local has_more = held.regions
    or held.cages
    or held.words
    or held.moves
    or held.givens
    or held.rules
  self.held = nil
  if held.fault or held.cells or has_more then -- A size alone is a title.
    local board, fault = text_reader.try(parts.board, held)
    self.passed = nil
    self.listener.entry({ board = board, fault = fault, has_only_givens = not has_more })
  end
  if entry then
    self.passed = nil
    self.listener.entry(entry)
  end
end

---@package
---@param line puzzle.sudoku.Line
---@param kind? "title"
function Reader:refuse(line, kind)
  local cause = not kind and cells.on(line).cause
    or "not a puzzle: " .. text_reader.quote(line.text)
  self:release({ fault = { line = line.number, cause = cause }, kind = kind })
end

---@package
---@param is_title? boolean
function Reader:settle_heading(is_title)
  if self.heading and not is_title then
    self:refuse(self.heading)
  end
  self.heading = nil
end

---@package
---@param new puzzle.sudoku.Parts
---@param last integer its last line
function Reader:hold(new, last)
  local size = new.cells and symbols.SIZE_OF[#new.cells]
  if size and size ~= (self.type.size or size) then
    local cause = ("a %dx%d grid after 's', which means 6x6"):format(size, size)
    new.fault = { line = new.line, cause = cause }
  end
  new.diagonal = new.diagonal or self.type.diagonal or self.diagonal
  local belongs = self.held and parts.belong_together(self.held, new, new.line > self.held_to + 1)
  if self.heading then -- Above puzzles of one line, a long number is more likely a damaged one.
    self:settle_heading(not belongs and not (self.in_list and self.heading.text:find("%d%d%d")))
  end
  if belongs and self.held then
    parts.add(self.held, new)
    self.held.count = (self.held.count or 1) + 1
    if self.held.count > parts.MAX_STATEMENTS then
      self.held.fault = { line = new.line, cause = "more lines than any position has" }
      self:release()
    end
  else
    self:release()
    self.held = new
  end
  self.held_to = last
end

---Reads what starts on the line, if a form knows it.
---@package
---@param line puzzle.sudoku.Line
---@return puzzle.sudoku.Line|false|nil last
function Reader:read_form(line)
  local is_short = #line.raw <= lines.MAX_BYTES
  for _, form in ipairs(forms) do
    local found, last
    if is_short or form.is_long then
      found, last = form.recognize(line, self.in_list)
    end
    if found then
      local new, fault = text_reader.try(form.read, found, line.number)
      if fault then
        new = { fault = fault, is_whole = form.is_code, cells = not form.is_addition and "" or nil }
      end
      if new then
        self.in_list = form.is_code
        new.line, new.is_statement = line.number, form.is_statement
        self:hold(new, (last or line).number)
      end
      return last == nil and line or last
    end
  end
  return nil
end

---Accounts for a line that no form knows.
---@package
---@param line puzzle.sudoku.Line
function Reader:read_other(line)
  local text = ascii.lower(line.text)
  if #line.raw > lines.MAX_BYTES then
    local cause = ("a line is longer than the limit of %d bytes"):format(lines.MAX_BYTES)
    self:release({ fault = { line = line.number, cause = cause } })
  elseif TYPE_LINES[text] then
    self.type = TYPE_LINES[text]
  elseif text:find("^regions:?$") or text:find("^cages:?$") then
    return
  elseif not ascii.find(text, "[%w\128-\255]") then
    local is_frame = text:find("%-%-%-") or not text:find("[.?]")
    if not is_frame and (self.in_list or #cells.on(line).likely > cells.MAX_IN_ROW) then
      self:refuse(line)
    end
  elseif line:is_prose() or not text:find("%d") then
    if self.in_list then
      self:refuse(line, "title")
    end
  else
    self:settle_heading()
    self.heading = line
    if self.in_list or #text > 10 or not ascii.find(text, "^%p?%d+%D?%d*%D?%d*%p?$") then
      self:settle_heading()
    end
  end
end

---Hands over the plain lines that start here, but for the last, to which other lines may add.
---@package
---@param line puzzle.sudoku.Line
---@return boolean handed
function Reader:hand_over_run(line)
  local awaits_givens = self.held and not (self.held.cells or self.held.is_whole)
  if awaits_givens or self.heading or line.xml or self.diagonal or next(self.type) then
    return false
  end
  local length, count = core.sudoku.plain_run(line.piece.text, line.start, MAX_RUN_LINES)
  if length > 0 then
    self:release()
    self.listener.plain(line.piece.text, line.start, length)
    self.line = lines.at(line.piece, line.start + length, line.number + count)
    self.in_list, self.passed = true, nil
  end
  return length > 0
end

---Reads a little more. Input with no entry at all gets one that says so.
---@return boolean has_more
function Reader:step()
  local line = self.line
  if not line or not self.held and (self.passed or 0) >= MAX_LINES_BEFORE_GRID then
    self:settle_heading()
    self:release()
    local cause = line and ("no Sudoku grid within the limit of %d lines"):format(self.passed)
      or self.passed and (self.passed > 0 and "no Sudoku grid found" or "the input is empty")
    local fault = self.failure or cause and { line = line and line.number or 1, cause = cause }
    self:release(fault and { fault = fault, kind = self.passed and "input" } or nil)
    return false
  elseif self.listener.plain and self:hand_over_run(line) then
    return true
  end
  local last = nil ---@type puzzle.sudoku.Line|false|nil
  self.passed = self.passed and self.passed + 1
  if not line.is_remark or line.xml then
    wrapping.undo(line)
    last = self:read_form(line)
    if last == nil then
      self:read_other(line)
    end
  end
  if last ~= false then
    self.line = (last or line):next()
  end
  return true
end

---@param source string|fun(bytes: integer): string? all the bytes, or what reads more of them
---@param options puzzle.sudoku.CollectionOptions
---@param listener puzzle.sudoku.Listener
---@return puzzle.sudoku.Reader
function reader.new(source, options, listener)
  local self = { listener = listener, diagonal = options.diagonal, type = {}, passed = 0 }
  local pieces = type(source) ~= "string"
    and text_reader.pieces(function()
      return source(PIECE_BYTES)
    end, options.encoding)
  local function read()
    local piece
    piece, self.failure = text_reader.try(pieces or text_reader.tidy, source, options.encoding)
    return piece
  end
  self.line = lines.at({ text = read() or "", read = pieces and not self.failure and read }, 1, 1)
  return setmetatable(self, Reader)
end

---@param bytes string
---@param options puzzle.sudoku.CollectionOptions
---@return fun(): puzzle.sudoku.Entry?
function reader.entries(bytes, options)
  local waiting, has_more, next_in_run = {}, true, nil
  local input = reader.new(bytes, options, {
    entry = function(entry)
      waiting[#waiting + 1] = entry
    end,
    plain = function(text, first, length)
      next_in_run = ("\n" .. text:sub(first, first + length - 1)):gmatch(PLAIN_CELLS)
    end,
  })
  return function()
    while #waiting == 0 do
      local line = next_in_run and next_in_run()
      if line then
        return { board = core.sudoku.from_line(line), has_only_givens = true }
      elseif not has_more then
        return nil
      end
      next_in_run = nil
      has_more = input:step()
    end
    return table.remove(waiting, 1)
  end
end

return reader
