---Takes the opponent's dead stones off the board, for a server that wants them gone.
local go = require("puzzle.go")

local PLAYOUTS = 50

---@param board puzzle.go.Board
---@param color puzzle.go.Color
---@return puzzle.Cell[] # the legal liberties of the opponent's dead stones
local function attacks(board, color)
  local cells = {}
  for _, group in ipairs(board:groups(board:dead_stones())) do
    local stone = group.stones[1]
    local is_target = group.status == "dead" and group.color ~= color
    for _, cell in ipairs(is_target and board:liberties(stone.row, stone.col) or {}) do
      cells[#cells + 1] = board:is_legal(cell.row, cell.col, color) and cell or nil
    end
  end
  return cells
end

---@param board puzzle.go.Board
---@param color puzzle.go.Color
---@return puzzle.go.LineMove? move unless there is nothing to capture
return function(board, color)
  local sound, risky = {}, {}
  for _, cell in ipairs(attacks(board, color)) do
    local trial = board:clone()
    local captured = trial:play(cell.row, cell.col, color)
    local liberties = trial:liberties(cell.row, cell.col)
    local last = liberties[1]
    table.insert((captured > 0 or #liberties > 1) and sound or risky, cell)
    -- A self-atari is either a sacrifice, or needs its last liberty connected first.
    risky[#risky + 1] = last and board:is_legal(last.row, last.col, color) and last or nil
  end
  local moves = sound[1] and sound or risky
  if not moves[1] then
    return nil
  end
  local bot = board:bot({ level = go.MAX_LEVEL, color = color, seed = 0 })
  bot:restrict({ moves = moves, only = true })
  bot:think({ playouts = PLAYOUTS })
  local best = bot:candidates(1)[1]
  bot:close()
  return best
end
