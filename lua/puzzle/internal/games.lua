---The built-in games. A game's name finds its folder in each layer.
---@type table<string, true>
return { go = true, hangman = true, paint = true, shapeshifter = true, sudoku = true }
