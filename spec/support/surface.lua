-- The public surface, found by looking: every module, and an object of every type.
local puzzle = require("puzzle")
local starts = require("spec.support.starts")

local surface = {}

-- Each with the page of the manual that describes it.
surface.MODULES = {
  { name = "game", table = puzzle.game, page = "game" },
  { name = "go", table = puzzle.go, page = "go" },
  { name = "hangman", table = puzzle.hangman, page = "hangman" },
  { name = "paint", table = puzzle.paint, page = "paint" },
  { name = "random", table = puzzle.random, page = "api" },
  { name = "samples", table = puzzle.samples, page = "api" },
  { name = "search", table = puzzle.search, page = "search" },
  { name = "sgf", table = puzzle.go.sgf, page = "go" },
  { name = "shapeshifter", table = puzzle.shapeshifter, page = "shapeshifter" },
  { name = "sudoku", table = puzzle.sudoku, page = "sudoku" },
  { name = "words", table = puzzle.words, page = "words" },
}

local function words()
  return puzzle.words.new({ list = { "apple", "ample", "maple", "fig", "año" }, seed = 1 })
end

local function go_in_play()
  local board = starts.go()
  for _, point in ipairs({ { 1, 2 }, { 1, 1 }, { 2, 1 }, { 3, 3 } }) do
    board:play(point[1], point[2])
  end
  return board
end

surface.MAKERS = {
  { page = "go", make = go_in_play },
  { page = "hangman", make = starts.hangman },
  { page = "words", make = words },
}

local function add(page, make)
  table.insert(surface.MAKERS, { page = page, make = make })
end

add("api", function()
  return puzzle.random.new(1)
end)
add("go", function()
  return go_in_play():bot({ seed = 1 })
end)
add("hangman", function()
  return puzzle.hangman.evil(words(), 5)
end)
for _, name in ipairs(starts.SOLVABLE) do
  add(name, starts[name])
  add("api", function()
    return starts[name]():solver()
  end)
end
for _, name in ipairs(starts.NAMES) do
  add("game", function()
    return puzzle.game.new(starts[name]())
  end)
end

-- The names of a table's functions, in order.
function surface.functions_of(fields)
  local names = {}
  for name, value in pairs(fields) do
    names[#names + 1] = type(value) == "function" and name or nil
  end
  table.sort(names)
  return names
end

return surface
