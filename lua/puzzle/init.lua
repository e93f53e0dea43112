---@alias puzzle.Explainable puzzle.Hint|{ key: string, args?: table }|string

---Boards, solvers and a word picker for five games. Each part loads on first use.
---@class puzzle
---@field go puzzle.go
---@field hangman puzzle.hangman
---@field paint puzzle.paint
---@field shapeshifter puzzle.shapeshifter
---@field sudoku puzzle.sudoku
---@field explain fun(hint: puzzle.Explainable, sentences?: puzzle.Sentences): string
---@field game puzzle.game
---@field random puzzle.random
---@field samples puzzle.samples
---@field search puzzle.search
---@field sentences table<string, string>
---@field strings puzzle.strings
---@field task fun(action: function, ...: any): puzzle.Task
---@field words puzzle.words
local puzzle = { version = "0.2.0" }

-- Loaded under another name, such as "lib.puzzle", the other files are under that name too.
local root = tostring(... or "puzzle"):gsub("%.init$", "")
local require = root == "puzzle" and require
  or require(root .. ".internal.loader").open_folder(root)

local PARTS = {
  explain = true,
  game = true,
  random = true,
  samples = true,
  search = true,
  sentences = true,
  strings = true,
  task = true,
  words = true,
}
local games = require("puzzle.internal.games")

return setmetatable(puzzle, {
  __index = function(_, name)
    if type(name) == "string" and (PARTS[name] or games[name]) then
      puzzle[name] = require("puzzle." .. name)
    end
    return rawget(puzzle, name)
  end,
})
