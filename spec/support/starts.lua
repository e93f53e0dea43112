-- A small starting position of each game, for the specs that treat all five alike.
local puzzle = require("puzzle")

local function sample(game)
  return function()
    return assert(puzzle[game].load(puzzle.samples.path(game, "sample.txt")))
  end
end

return {
  NAMES = { "go", "shapeshifter", "sudoku", "hangman", "paint" },
  SOLVABLE = { "shapeshifter", "sudoku", "paint" },
  go = function()
    return puzzle.go.new({ size = 5 })
  end,
  hangman = function()
    return puzzle.hangman.new("señorita")
  end,
  paint = sample("paint"),
  shapeshifter = sample("shapeshifter"),
  sudoku = sample("sudoku"),
}
