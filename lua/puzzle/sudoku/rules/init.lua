---Makes a board from its rules, and tells them again.
local check = require("puzzle.internal.check")
local class = require("puzzle.internal.class")
local core = require("puzzle.core")
local reader = require("puzzle.internal.reader")
local symbols = require("puzzle.sudoku.symbols")

local rules = {}

local WHOLE = check.integer(-2 ^ 31, 2 ^ 31)
local CELLS = check.array(check.having({ row = WHOLE, col = WHOLE }))

---The index of each as a unit.
rules.DIAGONALS = { ["falling-diagonal"] = 1, ["rising-diagonal"] = 2 }

---The options of `sudoku.new`.
rules.OPTIONS = {
  size = symbols.size_rule,
  diagonal = check.boolean,
  regions = check.array(check.array(WHOLE)),
  cages = check.array(check.having({ sum = check.optional(WHOLE), cells = CELLS })),
  rules = check.array(check.having({ kind = check.string, cells = check.optional(CELLS) })),
}

---What a board keeps of its rules. Nothing may change it.
---@class puzzle.sudoku.Rulebook
---@field [integer] puzzle.sudoku.Rule
---@field definitions puzzle.sudoku.Definition[] of each
---@field groups puzzle.sudoku.Group[]
---@field cages puzzle.sudoku.Rule[] those with a sum that overlap no earlier one
---@field others puzzle.sudoku.Rule[] all but those, and but the diagonals if it has both
---@field is_diagonal boolean

local NO_RULES = { definitions = {}, groups = {}, cages = {}, others = {}, is_diagonal = false }

---@param board puzzle.sudoku.Board
---@return puzzle.sudoku.Rulebook
function rules.of(board)
  return core.sudoku.rules(board) or NO_RULES
end

---@param board puzzle.sudoku.Board
---@param rule puzzle.sudoku.Rule one of its own
---@return puzzle.Cell[][] groups those whose cells the rule makes differ
function rules.groups_of(board, rule)
  local book, found = rules.of(board), {}
  for _, group in ipairs(book.groups) do
    found[#found + 1] = book[group.rule] == rule and group.cells or nil
  end
  return found
end

---@param regions table[] as in `Parts`
---@param size integer
---@return string packed a byte for each square
local function pack_regions(regions, size)
  if #regions ~= size then
    local line = regions[1] and regions[1].line
    reader.reject(line, "the regions have %d rows, where %d are needed", #regions, size)
  end
  local bytes, counts, firsts = {}, {}, {}
  for row, numbers in ipairs(regions) do
    if #numbers ~= size then
      local cause = "row %d of the regions has %s, where %d are needed"
      reader.reject(numbers.line, cause, row, symbols.squares(#numbers), size)
    end
    for col, number in ipairs(numbers) do
      if number < 1 or number > size then
        local cause = "r%dc%d is in region %d, but a %dx%d has regions 1 to %d"
        reader.reject(numbers.line, cause, row, col, number, size, size, size)
      end
      firsts[#firsts + 1] = not counts[number] and { row = row, col = col } or nil
      bytes[#bytes + 1], counts[number] = string.char(number - 1), (counts[number] or 0) + 1
    end
  end
  for _, cell in ipairs(firsts) do
    local count = counts[regions[cell.row][cell.col]]
    if count ~= size then
      local cause, name = "the region at %s has %s, where %d are needed", symbols.cell_name(cell)
      reader.reject(regions[cell.row].line, cause, name, symbols.squares(count), size)
    end
  end
  return table.concat(bytes)
end

---@param cage puzzle.sudoku.Rule
---@param owners table<integer, integer> for each square, the number of its cage
---@param number integer
---@return puzzle.Cell? taken one of its squares that has an owner; if none has, they get this one
local function claim(cage, owners, number)
  for _, cell in ipairs(cage.cells) do
    if owners[32 * cell.row + cell.col] then
      return cell
    end
  end
  for _, cell in ipairs(cage.cells) do
    owners[32 * cell.row + cell.col] = number
  end
  return nil
end

---@param given puzzle.sudoku.Rules
---@param size integer
---@return puzzle.sudoku.Rulebook book, integer[] lines of its rules in a text
local function gather(given, size)
  local kinds = require("puzzle.sudoku.rules.kinds")
  local book, lines, has, owners = { definitions = {}, cages = {}, others = {} }, {}, {}, {}
  local function add(stated, number)
    local rule = kinds.tidy(stated, size, number)
    local definition = kinds.named[rule.kind]
    if rule.cells or definition.options[1] or not has[rule.kind] then
      local at = #book + 1
      book[at], book.definitions[at], lines[at], has[rule.kind] =
        rule, definition, stated.line, true
    end
    return rule
  end
  for number, kind in ipairs(given.diagonal and { "falling-diagonal", "rising-diagonal" } or {}) do
    add({ kind = kind }, number)
  end
  ---@param cage table it may have a `line`
  for number, cage in ipairs(given.cages or {}) do
    local stated = { kind = "cage", sum = cage.sum, cells = cage.cells, line = cage.line }
    local cell = claim(add(stated, number), owners, number)
    if cell then
      local cause, name = "%s is in two cages, %d and %d", symbols.cell_name(cell)
      reader.reject(cage.line, cause, name, owners[32 * cell.row + cell.col], number)
    end
  end
  for number, rule in ipairs(given.rules or {}) do
    add(rule, number)
  end
  book.is_diagonal, owners = has["falling-diagonal"] and has["rising-diagonal"] or false, {}
  for _, rule in ipairs(book) do
    if rule.kind == "cage" and rule.sum and not claim(rule, owners, 1) then
      table.insert(book.cages, rule)
    elseif not (book.is_diagonal and rules.DIAGONALS[rule.kind]) then
      table.insert(book.others, rule)
    end
  end
  return book, lines
end

---Calls `reader.reject` on rules that make no board.
---@param given puzzle.sudoku.Rules
---@param givens? string in the standard spelling
---@return puzzle.sudoku.Board
function rules.board(given, givens)
  local size = given.size or given.regions and symbols.size_rule(#given.regions) or 9
  local regions = given.regions and pack_regions(given.regions, size)
  if not (given.diagonal or given.cages and given.cages[1] or given.rules and given.rules[1]) then
    return core.sudoku.new(size, givens, regions)
  end
  local book, lines = gather(given, size)
  local map
  local words, entries = require("puzzle.sudoku.rules.compiler")(book, size, function()
    map = map or core.sudoku.new(size, nil, regions):regions()
    return map
  end, lines)
  return core.sudoku.new(size, givens, regions, words, entries, book)
end

---@param board puzzle.sudoku.Board
---@param list? puzzle.sudoku.Rule[]
---@return puzzle.sudoku.Board board with its regions, its digits as givens, and only those rules
function rules.remake(board, list)
  local regions = board:is_jigsaw() and board:regions() or nil
  local given = { size = board:size(), regions = regions, rules = list }
  return rules.board(given, core.sudoku.symbols(board))
end

---@param list table
---@return table
function rules.copy(list)
  local copy = {}
  for key, value in pairs(list) do
    copy[key] = type(value) == "table" and rules.copy(value) or value
  end
  return copy
end

class.extend(core.sudoku.Board, {
  rules = function(board)
    local list = {}
    for number, rule in ipairs(rules.of(board)) do
      list[number] = rules.copy(rule)
    end
    return list
  end,

  cages = function(board)
    local list = {}
    for number, cage in ipairs(rules.of(board).cages) do
      list[number] = { sum = cage.sum, cells = rules.copy(cage.cells) }
    end
    return list
  end,

  is_diagonal = function(board)
    return rules.of(board).is_diagonal
  end,
})

return rules
