-- Makes a hard Sudoku and talks through its solution.  Usage: lua sudoku_tutor.lua [SEED]
local puzzle = require("puzzle")

local board = assert(puzzle.sudoku.generate({ difficulty = "hard", seed = tonumber(arg[1] or "") }))
print(board)
print(("Rated %.1f, %s"):format(board:rate()))

local game = puzzle.game.new(board)
while game:status() == "playing" do
  local move, explanation = game:hint()
  print(explanation)
  game:play(assert(move))
end
print("Solved:")
print(game:board())
