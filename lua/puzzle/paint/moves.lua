---The moves of Paint by Pairs as text: "draw 2 3 rrd" and "erase 2 3".
local ascii = require("puzzle.internal.ascii")
local core = require("puzzle.core")
local sentences = require("puzzle.paint.sentences")
local wording = require("puzzle.internal.wording")

local moves = {}

moves.help = "draw ROW COL STEPS (from a clue, by u d l r: draw 2 3 rrd), or erase ROW COL"

moves.refusals = wording.refusals(sentences)

local STEPS = { u = { -1, 0 }, d = { 1, 0 }, l = { 0, -1 }, r = { 0, 1 } }
local ERASE = "erase %d %d"
local MAX_MOVE_BYTES = 16 * core.paint.MAX_LENGTH

---@param stroke puzzle.Cell[]
---@return string
function moves.of_stroke(stroke)
  local letters = ""
  for index = 2, #stroke do
    local from, to = stroke[index - 1], stroke[index]
    letters = letters
      .. (
        to.row < from.row and "u"
        or to.row > from.row and "d"
        or to.col < from.col and "l"
        or "r"
      )
  end
  return (stroke[2] and "draw %d %d %s" or "draw %d %d"):format(
    stroke[1].row,
    stroke[1].col,
    letters
  )
end

---@param cells puzzle.Cell[]
---@param letters string
---@return puzzle.Cell[] cells with one more for each step
local function walk(cells, letters)
  for index = 1, #letters do
    local last, step = cells[#cells], STEPS[letters:sub(index, index)]
    if step then
      cells[#cells + 1] = { row = last.row + step[1], col = last.col + step[2] }
    end
  end
  return cells
end

---Reads a verb, `ROW COL`, and then either step letters or more cells.
---@param move string
---@return string? verb, puzzle.Cell[]? cells, string? move if that is in the standard spelling
local function parse(move)
  local verb, row, col, gap, letters =
    move:match("^([a-z]+) ([1-9]%d?%d?) ([1-9]%d?%d?)( ?)([udlr]*)$")
  if verb and (gap == "") == (letters == "") then -- as a save has it
    return verb, walk({ { row = tonumber(row, 10), col = tonumber(col, 10) } }, letters), move
  end
  local cells = {}
  local numbers
  row = nil
  move = ascii.gsub(ascii.lower(move), "[%s,()]", " ")
  verb, numbers, letters = move:match("^ *([a-z]*)([%d ]*)(.*)$")
  for digits in numbers:gmatch("%d+") do
    local number = #digits < 8 and tonumber(digits) or 0
    if row then
      table.insert(cells, { row = row, col = number })
      row = nil
    else
      row = number
    end
  end
  if row or #cells == 0 or letters:find("[^udlr ]") then
    return nil
  end
  return verb, walk(cells, letters)
end

---@param board puzzle.paint.Board
---@param move string
---@return string? spelled
---@return string? detail the code of a refusal; or after an erasure, the move that draws it again
function moves.play(board, move)
  local verb, cells, spelled = parse(#move <= MAX_MOVE_BYTES and move or "")
  if cells and (verb == "draw" or verb == "") then
    local drawn, code = board:draw(cells)
    return drawn and (spelled or moves.of_stroke(cells)), code
  elseif not (cells and verb == "erase" and #cells == 1) then
    return nil, "ill-formed"
  end
  local row, col, rows, cols = cells[1].row, cells[1].col, board:size()
  local stroke = math.min(row, col) >= 1 and row <= rows and col <= cols and board:stroke(row, col)
  local _, code = board:erase(row, col)
  if not stroke then
    return nil, code
  end
  return ERASE:format(row, col), moves.of_stroke(stroke)
end

---A board may take megabytes, so a move is undone by its opposite and not from a copy.
---@param board puzzle.paint.Board
---@param move string
---@param redraw? string
function moves.take_back(board, move, redraw)
  moves.play(board, redraw or ("erase " .. move:match("%d+ %d+")))
end

---@param hint puzzle.paint.Hint
---@return string move
function moves.of_hint(hint)
  return hint.action == "erase" and ERASE:format(hint.row, hint.col) or moves.of_stroke(hint.stroke)
end

return moves
