---A position as text, for saves: the puzzle's file, then a `draw` move for each stroke.
local format = require("puzzle.paint.format")
local moves = require("puzzle.paint.moves")
local reader = require("puzzle.internal.reader")
local strokes = require("puzzle.paint.strokes")

local snapshot = {}

---@param board puzzle.paint.Board
---@return string
function snapshot.write(board)
  local lines = { format.serialize(board, { title = true }) }
  strokes.each(board, function(stroke)
    lines[#lines + 1] = moves.of_stroke(stroke) .. "\n"
  end)
  return table.concat(lines)
end

---@param text string
---@return puzzle.paint.Board
function snapshot.read(text)
  local _, after_title = text:find("#title:[^\n]*")
  local first_move = text:find("[Dd][Rr][Aa][Ww]", after_title) or #text + 1
  local board = format.parse(text:sub(1, first_move - 1))
  for number, move in reader.filled_lines(text:sub(first_move)) do
    if not moves.play(board, move) then
      local line = reader.line_at(text, first_move) + number - 1
      reader.reject(line, "%s cannot be played", reader.quote(move))
    end
  end
  return board
end

return snapshot
