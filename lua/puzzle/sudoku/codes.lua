---Killers and jigsaws on one line: SumoCue's strings, Perfect Sudoku's "3x3::k:", the arrows of the
---forums, and givens with region letters.
local ascii = require("puzzle.internal.ascii")
local core = require("puzzle.core")
local line = require("puzzle.sudoku.line")
local reader = require("puzzle.internal.reader")
local rules = require("puzzle.sudoku.rules")
local symbols = require("puzzle.sudoku.symbols")

local codes = {}

local SUMOCUE = "SumoCueV1"

---@param index integer from 1
---@param size integer
---@return puzzle.Cell
local function cell_at(index, size)
  return { row = math.floor((index - 1) / size) + 1, col = (index - 1) % size + 1 }
end

---@param what string
---@param count integer
---@param number integer
---@return integer size
local function size_of(what, count, number)
  if not symbols.SIZE_OF[count] then
    reader.reject(number, "%s has %d squares, where a 9x9 has 81", what, count)
  end
  return symbols.SIZE_OF[count]
end

---@param owners any[] for each square, what names its cage
---@param sums table<any, integer> by that name; 0 means no cage
---@param number integer
---@return puzzle.sudoku.Draft
local function draft_of(owners, sums, number)
  local size, cages, by_owner = symbols.SIZE_OF[#owners], {}, {}
  for index, owner in ipairs(owners) do
    if not by_owner[owner] then
      by_owner[owner] = { sum = sums[owner], cells = {}, line = number }
      if sums[owner] > 0 then
        cages[#cages + 1] = by_owner[owner]
      end
    end
    table.insert(by_owner[owner].cells, cell_at(index, size))
  end
  return { line = number, size = size, cages = cages, closed = true }
end

---Numbers the regions in the order of the marks that stand for them.
---@param rows { text: string, number: integer }[] with a mark for each square
---@return puzzle.sudoku.RegionRow[]
function codes.regions_of(rows)
  local is_used, numbers, count, regions = {}, {}, 0, {}
  for _, row in ipairs(rows) do
    for at = 1, #row.text do
      is_used[row.text:byte(at)] = true
    end
  end
  for byte = 0, 255 do
    count = count + (is_used[byte] and 1 or 0)
    numbers[byte] = count
  end
  for index, row in ipairs(rows) do
    regions[index] = { line = row.number }
    for at = 1, #row.text do
      regions[index][at] = numbers[row.text:byte(at)]
    end
  end
  return regions
end

---@param marks string one for each square of the board
---@param number integer
---@return puzzle.sudoku.RegionRow[]
function codes.regions_in_line(marks, number)
  local rows = {}
  for text in marks:gmatch(("."):rep(size_of("the map of regions", #marks, number))) do
    rows[#rows + 1] = { text = text, number = number }
  end
  return codes.regions_of(rows)
end

---Each square is "=SUM" if it heads a cage, or "+HEAD" with the head's place from 0. A jigsaw adds
---"J" and the region. With no "+" at all, and no `givens` beside it, the sums are the givens.
---@param text string what follows the name
---@param givens? string
---@param number integer
---@return puzzle.sudoku.Draft
local function read_sumocue(text, givens, number)
  local owners, sums, marks = {}, {}, {}
  local rest = text:gsub("^D", ""):gsub("([=+])(%d%d?%d?)(J?%d?%d?)", function(sign, value, region)
    local index = #owners + 1
    owners[index] = sign == "=" and index or tonumber(value) + 1
    sums[index] = sign == "=" and tonumber(value) or nil
    if region:find("^J%d") then
      marks[#marks + 1] = string.char(tonumber(region:sub(2), 10))
    end
    return region:find("^J%d") and "" or region
  end)
  if rest ~= "" then
    reader.reject(number, "%s has no place in a SumoCue string", reader.quote(rest))
  end
  local size = size_of("the SumoCue string", #owners, number)
  for index, owner in ipairs(owners) do
    if not sums[owner] then
      local name = rules.cell_name(cell_at(index, size))
      reader.reject(number, "%s joins a cage at a square that has no sum", name)
    end
  end
  local draft = draft_of(owners, sums, number)
  if not givens and not text:find("+", 1, true) then
    local digits = {}
    for index, sum in ipairs(sums) do
      digits[index] = sum <= size and symbols.of(sum)
        or reader.reject(number, "%s is given as %d", rules.cell_name(cell_at(index, size)), sum)
    end
    givens, draft.cages = table.concat(digits), {}
  end
  draft.cells, draft.diagonal = givens, text:find("^D") ~= nil
  draft.regions = marks[1] and codes.regions_in_line(table.concat(marks), number)
  return draft
end

---Each square is 256 times its cage's sum, plus a number for the cage.
---@param text string
---@param number integer
---@return puzzle.sudoku.Draft?
function codes.read_perfect_sudoku(text, number)
  local diagonal, fields = text:match("^%dx%d:(d?):k:(.*)$")
  if not fields then
    return nil
  end
  local owners, sums = {}, {}
  for field in ascii.gmatch(fields, "[^:%s]+") do
    if #field > 5 or field:find("%D") then
      reader.reject(number, "%s is not a number for a sum and a cage", reader.quote(field))
    end
    owners[#owners + 1], sums[tonumber(field)] = tonumber(field), math.floor(tonumber(field) / 256)
  end
  size_of("the killer", #owners, number)
  local draft = draft_of(owners, sums, number)
  draft.diagonal = diagonal == "d"
  return draft
end

local SUMS = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghij"
local ARROWS = {
  ["^"] = { -1, 0 },
  ["v"] = { 1, 0 },
  ["<"] = { 0, -1 },
  [">"] = { 0, 1 },
  ["`"] = { -1, -1 },
  ["'"] = { -1, 1 },
  [","] = { 1, -1 },
  ["."] = { 1, 1 },
}

---Each square is one of SUMS, or an arrow to another square of its cage.
---@param text string
---@param number integer
---@return puzzle.sudoku.Draft?
function codes.read_arrows(text, number)
  if #text ~= 81 or text:find("[^%dA-Za-j<>^v`',.]") or not text:find("[<^].*[<^].*[<^]") then
    return nil
  end
  local owners, sums = {}, {}
  for index = 1, 81 do
    local cell, at, steps = cell_at(index, 9), index, 0
    while ARROWS[text:sub(at, at)] do
      local arrow = ARROWS[text:sub(at, at)]
      cell.row, cell.col, steps = cell.row + arrow[1], cell.col + arrow[2], steps + 1
      if steps > 81 or math.min(cell.row, cell.col) < 1 or math.max(cell.row, cell.col) > 9 then
        local name = rules.cell_name(cell_at(index, 9))
        reader.reject(number, "the arrows from %s lead to no sum", name)
      end
      at = (cell.row - 1) * 9 + cell.col
    end
    owners[index], sums[at] = at, SUMS:find(text:sub(at, at), 1, true) - 1
  end
  return draft_of(owners, sums, number)
end

---A SumoCue string; or givens, and after them either that or a letter for each square's region.
---@param text string
---@param number integer
---@return puzzle.sudoku.Draft?
function codes.read_words(text, number)
  local first, second = ascii.match(text, "^([%w.*_-]+)[%s,;:|]+(%a%S*)")
  local size, cells = symbols.SIZE_OF[#(first or "")], line.standard(first or "")
  local givens = size and not cells:find(symbols.FOREIGN[size]) and cells or nil
  local sumocue = (givens and second or ascii.gsub(text, "%s", "")):match("^" .. SUMOCUE .. "(.*)")
  if sumocue then
    return read_sumocue(sumocue, givens, number)
  elseif givens and #second == #givens and not ascii.find(second, "%A") then
    local regions = codes.regions_in_line(ascii.lower(second), number)
    return { line = number, size = size, cells = givens, regions = regions, closed = true }
  end
  return nil
end

---@param board puzzle.sudoku.Board
---@return string
local function sumocue_of(board)
  local size, cages, regions = board:size(), board:cages(), board:regions()
  local parts = { SUMOCUE .. (board:is_diagonal() and "D" or "") }
  for row, numbers in ipairs(rules.cage_map(board)) do
    for col, number in ipairs(numbers) do
      local cage = cages[number] or { sum = 0, cells = { { row = row, col = col } } }
      local head = (cage.cells[1].row - 1) * size + cage.cells[1].col - 1
      parts[#parts + 1] = head == (row - 1) * size + col - 1 and "=" .. cage.sum or "+" .. head
      if board:is_jigsaw() then
        parts[#parts + 1] = "J" .. regions[row][col] - 1
      end
    end
  end
  return table.concat(parts)
end

---The line for a killer or a jigsaw. Only a killer's says whether it is diagonal.
---@param board puzzle.sudoku.Board
---@return string
function codes.write(board)
  local digits = core.sudoku.symbols(board)
  if not board:cages()[1] then
    return digits .. " " .. table.concat(rules.region_letters(board))
  end
  local sumocue = sumocue_of(board)
  local stands_alone = sumocue:find("+", 1, true) and not digits:find("[^.]")
  return stands_alone and sumocue or digits .. " " .. sumocue
end

return codes
