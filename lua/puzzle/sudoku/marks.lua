---What a hint means on the board. It comes from the hint's data alone, so a new technique needs no
---drawing of its own.
local check = require("puzzle.internal.check")
local units = require("puzzle.sudoku.units")

local marks = {}

---The parts that stand out from the rest of a pattern. Of a square's parts, the last here wins.
-- stylua: ignore
local PARTS = {
  { "target", "hint.part" }, { "cover", "hint.part" }, { "pivot", "hint.part" },
  { "ends", "hint.part" }, { "roof", "hint.part" }, { "opposite", "hint.part" },
  { "outies", "hint.part" }, { "rival", "hint.part" }, { "fins", "hint.fin" },
  { "second_color", "hint.fin" }, { "second_opposite", "hint.other" }, { "failure", "hint.remove" },
}

---The almost locked sets of a chain take these in turn.
local SET_ROLES = { "hint.fin", "hint.other", "hint.reason", "hint.part" }

---@param board puzzle.sudoku.Board
---@return puzzle.Rule rule for a hint that fits the board
function marks.rule(board)
  local number = check.integer(1, (board:size()))
  local cells = check.array(check.cell(board:size()))
  local candidate = check.having({ row = number, col = number, digit = number })
  local node = check.having({ cells = check.filled(cells), digit = number })
  local roles = {}
  for _, part in ipairs(PARTS) do
    roles[part[1]] = check.optional(cells)
  end
  return check.having({
    cells = cells,
    digits = check.array(number),
    units = check.array(units.rule(board)),
    roles = check.having(roles),
    links = check.array(check.having({ from = node, to = node, set = check.optional(cells) })),
    remove = check.array(candidate),
    place = check.optional(candidate),
    erase = check.optional(candidate),
    restore = check.optional(candidate),
  })
end

---Adds a mark, or changes the role of the one that is there.
---@alias puzzle.sudoku.Marker fun(kind: string, role: string, cell: puzzle.Cell, digit?: integer)

---@param hint puzzle.sudoku.Hint
---@param mark puzzle.sudoku.Marker
local function mark_cells(hint, mark)
  local function tint(cells, role)
    for _, cell in ipairs(cells) do
      mark("cell", role, cell)
    end
  end
  tint(hint.cells, "hint.reason")
  for _, part in ipairs(PARTS) do
    tint(hint.roles[part[1]] or {}, part[2])
  end
  local sets = 0
  for _, link in ipairs(hint.links) do
    if link.set then
      tint(link.set, SET_ROLES[sets % #SET_ROLES + 1])
      sets = sets + 1
    end
  end
  tint({ hint.place or hint.restore }, "hint.add")
  tint({ hint.erase }, "hint.remove")
end

---The candidates that the argument is about: the ends of its links, or else its digits.
---@param board puzzle.sudoku.Board
---@param hint puzzle.sudoku.Hint
---@param mark puzzle.sudoku.Marker
local function mark_candidates(board, hint, mark)
  local is_wanted = {}
  for _, link in ipairs(hint.links) do
    for _, node in ipairs({ link.from, link.to }) do
      for _, cell in ipairs(node.cells) do
        mark("candidate", "hint.reason", cell, node.digit)
      end
    end
  end
  for _, digit in ipairs(#hint.links == 0 and hint.digits or {}) do
    is_wanted[digit] = true
  end
  for _, cell in ipairs(hint.cells) do
    for _, digit in ipairs(board:marked_candidates(cell.row, cell.col)) do
      if is_wanted[digit] then
        mark("candidate", "hint.reason", cell, digit)
      end
    end
  end
  for _, removal in ipairs(hint.remove) do
    mark("candidate", "hint.remove", removal, removal.digit)
  end
  if hint.restore then
    mark("candidate", "hint.add", hint.restore, hint.restore.digit)
  end
end

---A link between groups of squares joins the nearest two.
---@param link puzzle.sudoku.Link
---@return puzzle.Mark
local function arrow_of(link)
  local arrow, least =
    { kind = "arrow", role = link.strong and "hint.strong" or "hint.weak" }, math.huge
  for _, from in ipairs(link.from.cells) do
    for _, to in ipairs(link.to.cells) do
      local distance = (from.row - to.row) ^ 2 + (from.col - to.col) ^ 2
      if distance < least then
        least, arrow.from = distance, { row = from.row, col = from.col, digit = link.from.digit }
        arrow.to = { row = to.row, col = to.col, digit = link.to.digit }
      end
    end
  end
  return arrow
end

---@param hint puzzle.sudoku.Hint
---@return puzzle.Cell[] cells where to look, for a hint that names no unit
function marks.focus(hint)
  return hint.cells[1] and hint.cells
    or { hint.place or hint.erase or hint.restore or hint.remove[1] }
end

---@param board puzzle.sudoku.Board
---@param hint puzzle.sudoku.Hint
---@return puzzle.Mark[]
function marks.of(board, hint)
  local list, made = {}, {}
  local function mark(kind, role, cell, digit)
    local key = (role == "hint.area" and role or kind)
      .. string.char(cell.row, cell.col, digit or 0)
    if not made[key] then
      made[key] = { kind = kind, row = cell.row, col = cell.col, digit = digit }
      list[#list + 1] = made[key]
    end
    made[key].role = role
  end
  for index = 1, math.max(#hint.units, 1) do
    local unit = hint.units[index]
    for _, cell in ipairs(unit and units.cells_in(board, unit) or marks.focus(hint)) do
      mark("cell", "hint.area", cell)
    end
  end
  mark_cells(hint, mark)
  if #hint.remove + #hint.links > 0 or hint.restore or #hint.cells > 1 and not hint.roles.clue then
    mark_candidates(board, hint, mark)
  end
  for _, link in ipairs(hint.links) do
    list[#list + 1] = arrow_of(link)
  end
  local square = hint.place or hint.erase
  if square then
    mark("digit", hint.place and "hint.add" or "hint.remove", square, square.digit)
  end
  return list
end

return marks
