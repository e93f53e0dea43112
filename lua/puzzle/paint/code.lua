---A puzzle as a code: its size, its colors, each clue with the blanks before it, and any title.
local core = require("puzzle.core").paint
local format = require("puzzle.paint.format")

local code = { prefix = "p1" }

local COLORS, RGB_VALUES = 64, 2 ^ 24

---@param packer puzzle.Packer
---@param board puzzle.paint.Board
function code.write(packer, board)
  local rows, cols = board:size()
  local clues, colors, last = format.clues(board), 1, 0
  for _, clue in ipairs(clues) do
    colors = math.max(colors, (clue.color or 0) + 1)
  end
  packer:number(rows)
  packer:number(cols)
  packer:put(colors - 1, COLORS)
  for color = 0, colors - 1 do
    local rgb = core.named_color(board, color)
    packer:flag(rgb)
    packer:put(rgb or 0, rgb and RGB_VALUES or 1)
  end
  packer:number(#clues)
  for _, clue in ipairs(clues) do
    local index = (clue.row - 1) * cols + clue.col
    packer:number(index - last - 1)
    packer:number(clue.length - 1)
    packer:put(clue.color or 0, colors)
    last = index
  end
  if board:title() then
    packer:flag(true) -- so that what follows the clues is never all zeros
    packer:text(board:title() or "")
  end
end

---@param unpacker puzzle.Unpacker
---@return puzzle.paint.Board
function code.read(unpacker)
  local rows, cols = unpacker:number(), unpacker:number()
  local board, colors, index = core.new(rows, cols), unpacker:get(COLORS) + 1, -1
  for color = 0, colors - 1 do
    if unpacker:flag() then
      core.name_color(board, color, unpacker:get(RGB_VALUES))
    end
  end
  for _ = 1, unpacker:number() do
    index = index + unpacker:number() + 1
    local length, color = unpacker:number() + 1, unpacker:get(colors)
    core.add_clue(board, math.floor(index / cols) + 1, index % cols + 1, length, color)
  end
  if unpacker:has_more() and unpacker:flag() then
    core.set_title(board, assert(format.title(unpacker:text())))
  end
  return board
end

return code
