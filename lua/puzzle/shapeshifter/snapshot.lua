---A position as text, for saves: the puzzle's file, then the generator's solution if there is one.
---That line is a comment to the file's parser.
local format = require("puzzle.shapeshifter.format")
local native = require("puzzle.core").shapeshifter
local reader = require("puzzle.internal.reader")

local snapshot = {}

---@param board puzzle.shapeshifter.Board
---@return string
function snapshot.write(board)
  local places = {}
  for piece, at in ipairs(native.known_solution(board) or {}) do
    places[piece] = ("%d,%d"):format(at.row, at.col)
  end
  local solution = #places > 0 and ("# solution %s\n"):format(table.concat(places, " ")) or ""
  return format.serialize(board) .. solution
end

---@param text string
---@return puzzle.shapeshifter.Board
function snapshot.read(text)
  local board = format.parse(text, {})
  local position, places = text:match("#[ \t]+solution()([^\n]*)")
  if not places then
    return board
  end
  local solved, piece = board:clone():reset(), 0
  for row, col in places:gmatch("(%d%d?),(%d%d?)") do
    piece = piece + 1
    if piece <= solved:piece_count() then
      solved:place(piece, tonumber(row) --[[@as integer]], tonumber(col) --[[@as integer]])
    end
  end
  if not solved:is_solved() then
    reader.reject(reader.line_at(text, position), "the solution does not solve the puzzle")
  end
  native.keep_solution(board, solved)
  return board
end

return snapshot
