-- The public surface, found by looking: every module, and an object of every type.
local games = require("spec.support.games")
local puzzle = require("puzzle")

local surface = {}

-- Each with the page of the manual that describes it.
surface.MODULES = {
  { name = "game", table = puzzle.game, page = "game" },
  { name = "random", table = puzzle.random, page = "api" },
  { name = "samples", table = puzzle.samples, page = "api" },
  { name = "search", table = puzzle.search, page = "search" },
  { name = "strings", table = puzzle.strings, page = "api" },
  { name = "words", table = puzzle.words, page = "words" },
}

surface.MAKERS = {}

local function add(page, make)
  table.insert(surface.MAKERS, { page = page, make = make })
end

add("api", function()
  return puzzle.random.new(1)
end)
add("words", function()
  return puzzle.words.new({ list = { "apple", "ample", "maple", "fig", "año" }, seed = 1 })
end)

for _, game in ipairs(games) do
  table.insert(surface.MODULES, { name = game.name, table = puzzle[game.name], page = game.name })
  for name, module in pairs(game.modules or {}) do
    table.insert(surface.MODULES, { name = name, table = module, page = game.name })
  end
  add(game.name, game.start)
  for _, make in ipairs(game.objects or {}) do
    add(game.name, make)
  end
  add("game", function()
    return puzzle.game.new(game.start())
  end)
  if game.solver then
    add("api", function()
      return game.start():solver()
    end)
  end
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
