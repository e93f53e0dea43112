---Two bots play a game of Go on a small board, which is then counted and printed as SGF.
---Usage: lua go.lua [SEED]
local go = require("puzzle").go

local seed = tonumber(arg[1] or 1)
local board = go.new({ size = 7 })

while not board:is_over() do
  local bot = board:bot({ seed = seed + board:move_count() })
  bot:think({ playouts = go.levels[4] })
  local row, col = bot:best()
  if col then
    board:play(row --[[@as integer]], col)
  else
    board:pass()
  end
end

local black, white = board:score("area", board:dead_stones())
print(board)
print(("Black %g, White %g"):format(black, white))
io.write(board:sgf({ black = "A bot", white = "Its twin" }))
