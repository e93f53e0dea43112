---Ties a step from the engine to the board's rules, so that its sentence can name them.
local grid = require("puzzle.sudoku.rules.grid")
local rules = require("puzzle.sudoku.rules")
local units = require("puzzle.sudoku.units")
local words = require("puzzle.sudoku.rules.words")

local SINGLES = { hidden_single = "clue_hidden", naked_single = "clue_naked" }

---The engine knows a unit beyond the boxes only by its constraint.
---@param book puzzle.sudoku.Rulebook
---@param unit puzzle.sudoku.Unit
---@return puzzle.sudoku.Unit
local function public_unit(book, unit)
  for index, group in ipairs(unit.kind == "extra" and book.groups or {}) do
    if group.constraint == unit.index then
      local definition = book.definitions[group.rule]
      if rules.DIAGONALS[definition.kind] then
        return { kind = "diagonal", index = rules.DIAGONALS[definition.kind] }
      end
      local name = words.clue(definition, group.cells, {})
      name.key = definition.place == "board" and "sudoku.group" or name.key
      return { kind = "extra", index = index, name = name }
    end
  end
  return unit
end

---@param board puzzle.sudoku.Board
---@param cell puzzle.Cell
---@param digit integer
---@return integer? rule that keeps the digit from a blank, if its row, column and box do not
local function barring_rule(board, cell, digit)
  local book, regions, holders = rules.of(board), board:regions(), {}
  for _, peer in ipairs(board:peers(cell.row, cell.col)) do
    if board:get(peer.row, peer.col) == digit then
      local is_in_box = regions[peer.row][peer.col] == regions[cell.row][cell.col]
      if peer.row == cell.row or peer.col == cell.col or is_in_box then
        return nil
      end
      holders[grid.key(peer)] = true
    end
  end
  for _, group in ipairs(next(holders) and book.groups or {}) do
    local has_cell, has_holder = false, false
    for _, member in ipairs(group.cells) do
      has_cell = has_cell or grid.key(member) == grid.key(cell)
      has_holder = has_holder or holders[grid.key(member)]
    end
    if has_cell and has_holder then
      return group.rule
    end
  end
  return nil
end

---To the engine, a single that a knight's move leaves is like any other.
---@param board puzzle.sudoku.Board
---@param step puzzle.sudoku.Hint
local function explain_single(board, step)
  local unit, place = step.key == "hidden_single" and step.units[1], assert(step.place)
  local cells = unit and units.cells_in(board, unit) or {}
  for index = 1, board:size() do
    local cell, digit = cells[index] or place, unit and place.digit or index
    if board:get(cell.row, cell.col) == 0 then
      step.rules[#step.rules + 1] = barring_rule(board, cell, digit)
    end
  end
  step.key = step.rules[1] and SINGLES[step.key] or step.key
end

---@param board puzzle.sudoku.Board
---@param step puzzle.sudoku.Hint
---@return puzzle.Phrase[]? clues a phrase for each of its `rules`, if the board has any
return function(board, step)
  local book = rules.of(board)
  if step.key == "naked_set" and step.units[2] then
    step.key = "locked_set"
  end
  if not book[1] then
    return nil
  end
  local clues, named, seen = {}, {}, {}
  for index, unit in ipairs(step.units) do
    step.units[index] = public_unit(book, unit)
  end
  if SINGLES[step.key] and book.others[1] then
    explain_single(board, step)
  end
  local shown = step.roles.clue or {}
  for _, number in ipairs(step.rules) do
    if not seen[number] then
      seen[number], named[#named + 1] = true, number
      clues[#named] = words.clue(book.definitions[number], book[number].cells or {}, shown)
    end
  end
  step.rules = named
  return clues
end
