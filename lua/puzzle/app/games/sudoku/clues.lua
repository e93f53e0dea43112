---A Sudoku's further rules on the screen: tints, signs between squares, and a list at the side.
local lists = require("puzzle.app.lists")
local style = require("puzzle.app.term.style")

local clues = {}

local SIGN = style.new({ fg = 16, bold = true })
local LINK = style.new({ fg = 238 })
local PLAIN_TINT = style.new({ bg = 252 })

---As near as can be to the colors that the rules' sentences speak of.
local TINTS = {}
-- stylua: ignore
for kind, color in pairs({
  whisper = 157, renban = 219, zipper = 183, ["region-sum"] = 153, modular = 122, entropic = 223,
  lockout = 147, arrow = 255, sum = 216, cage = 230, ["extra-region"] = 195,
}) do
  TINTS[kind] = style.new({ bg = color })
end

---By a step's rows and columns, from up and left to down and right.
local GREATER = { "\\", "^", "/", "<", " ", ">", "/", "v", "\\" }
local POINTERS = style.has_utf8 and { "↖", "↑", "↗", "←", " ", "→", "↙", "↓", "↘" }
  or GREATER
local STROKES = { "╲", "│", "╱", "─", " ", "─", "╱", "│", "╲" }
local STEPS = { thermo = POINTERS, arrow = POINTERS, ["greater-than"] = GREATER }

local SIGNS = {
  ["white-dot"] = style.has_utf8 and "○" or "o",
  ["black-dot"] = style.has_utf8 and "●" or "*",
  x = "X",
  v = "V",
}

---The options that go without saying.
local USUAL = { pill = 1, difference = 1, ratio = 2 }

---@class puzzle.sudoku.ShownRule
---@field rule puzzle.sudoku.Rule
---@field place string
---@field text string for the list

---@param rule puzzle.sudoku.Rule
---@param kind puzzle.sudoku.Legend
---@return string
local function describe(rule, kind)
  local words, cells = { kind.name }, rule.cells or {}
  for name, value in pairs(rule) do
    if name ~= "kind" and name ~= "cells" and value ~= USUAL[name] then
      local spelled = type(value) == "table" and table.concat(value, ",") or tostring(value)
      table.insert(words, type(value) == "table" and #words + 1 or 2, spelled)
    end
  end
  local is_straight = kind.place == "edge" or kind.place == "diagonal"
  for index, cell in ipairs(cells) do
    if not is_straight or index == 1 or index == #cells then
      local name = ("r%dc%d"):format(cell.row, cell.col)
      table.insert(words, is_straight and index > 1 and "to " .. name or name)
    end
  end
  return table.concat(words, " ")
end

---@param board puzzle.sudoku.Board
---@return puzzle.sudoku.ShownRule[] rules but for the cages and diagonals that the grid draws
function clues.of(board)
  local kinds, is_caged, shown = {}, {}, {}
  for _, kind in ipairs(board:legend()) do
    kinds[kind.kind] = kind
  end
  for _, cage in ipairs(board:cages()) do
    is_caged[describe({ kind = "cage", sum = cage.sum, cells = cage.cells }, kinds.cage)] = true
  end
  for _, rule in ipairs(board:rules()) do
    local text = describe(rule, kinds[rule.kind])
    if not (is_caged[text] or board:is_diagonal() and rule.kind:find("ing%-diagonal$")) then
      table.insert(shown, { rule = rule, place = kinds[rule.kind].place, text = text })
    end
  end
  return shown
end

---@param shown puzzle.sudoku.ShownRule[]
---@return table<integer, string> tints by 32 times a square's row, plus its column
function clues.tints(shown)
  local tints = {}
  for _, each in ipairs(shown) do
    local is_tinted = each.place == "line" or each.place == "area" or each.place == "squares"
    for _, cell in ipairs(is_tinted and each.rule.cells or {}) do
      tints[32 * cell.row + cell.col] = TINTS[each.rule.kind] or PLAIN_TINT
    end
  end
  return tints
end

---@param target puzzle.Pane
---@param grid puzzle.sudoku.Grid
---@param shown puzzle.sudoku.ShownRule[]
function clues.draw_signs(target, grid, shown)
  for _, each in ipairs(shown) do
    local kind, is_line = each.rule.kind, each.place == "line"
    local cells = (is_line or each.place == "pair") and each.rule.cells or {}
    for index = 2, #cells do
      local from, to = cells[index - 1], cells[index]
      local down, across = to.row - from.row, to.col - from.col
      if math.max(math.abs(down), math.abs(across)) == 1 then
        local line, column = grid:between(from, to)
        local glyph = SIGNS[kind] or (STEPS[kind] or STROKES)[5 + 3 * down + across]
        local look = is_line and (TINTS[kind] or PLAIN_TINT) .. LINK or grid.PAPER .. SIGN
        target:put(line, column, glyph, look)
      end
    end
  end
end

---The rules that the cursor's square is under come first, and those of the whole board with them.
---@param target puzzle.Pane
---@param area puzzle.Area
---@param shown puzzle.sudoku.ShownRule[]
---@param cursor puzzle.Cell
function clues.draw_list(target, area, shown, cursor)
  local near, far = {}, {}
  for _, each in ipairs(shown) do
    local is_near = not each.rule.cells
    for _, cell in ipairs(each.rule.cells or {}) do
      is_near = is_near or cell.row == cursor.row and cell.col == cursor.col
    end
    table.insert(
      is_near and near or (each.place == "edge" or each.place == "diagonal") and far or {},
      each.text
    )
  end
  local lines = lists.join(near, far)
  for index = 1, math.min(#lines, area.height) do
    local is_cut = index == area.height and #lines > index
    local text = is_cut and ("and %d more"):format(#lines - index + 1) or lines[index]
    text = #text > area.width and text:sub(1, area.width - 3) .. "..." or text
    target:put(area.line + index - 1, area.column, text, index > #near and style.DIM or nil)
  end
end

return clues
