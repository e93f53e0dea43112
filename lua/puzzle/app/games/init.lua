---The games in menu order, and by name. A game's name finds its folder here.
---@type table<integer|string, { name: string, title: string, summary: string }>
local games = {
  { name = "go", title = "Go", summary = "surround more of the board than your opponent" },
  { name = "shapeshifter", title = "ShapeShifter", summary = "flip every cell to the goal" },
  { name = "sudoku", title = "Sudoku", summary = "each digit once in every row, column and box" },
  { name = "hangman", title = "Hangman", summary = "guess the word a letter at a time" },
  { name = "paint", title = "Paint by Pairs", summary = "join equal numbers to paint a picture" },
}

for _, game in ipairs(games) do
  games[game.name] = game
end

return games
