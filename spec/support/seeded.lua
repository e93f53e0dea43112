-- Prints what seeds decide, and a save of each game. Every target must print the same:
--   ./dev --on TARGET lua spec/support/seeded.lua
local puzzle = require("puzzle")

local function show(label, ...)
  print("== " .. label)
  print(...)
end

local random = puzzle.random.new(2 ^ 40 + 7)
show("random", random:int(1, 1000000), ("%.0f"):format(random:int(1, 2 ^ 40)))
show("word", puzzle.words.new({ seed = 3 }):pick(), puzzle.words.new():shuffled(3)(29))
show("hangman", puzzle.game.generate("hangman", { difficulty = 0.8, seed = 1 }):code())

local GENERATED = {
  { "sudoku", { difficulty = "hard" } },
  { "sudoku", { size = 6, diagonal = true } },
  { "sudoku", { size = 6, variant = "killer" } },
  { "sudoku", { size = 7, variant = "jigsaw" } },
  { "sudoku", { variant = { "arrow", "thermo", "kropki", "sandwich", "anti-knight" } } },
  { "paint", { size = 20, colors = 3 } },
  { "shapeshifter", { level = 40 } },
  { "sudoku", { difficulty = 0.83 } },
  { "sudoku", { technique = "jellyfish" } },
  { "paint", { difficulty = 0.6 } },
  { "shapeshifter", { difficulty = 0.7 } },
}

local starts = { puzzle.go.new({ size = 7 }), puzzle.hangman.new("señorita") }
for _, entry in ipairs(GENERATED) do
  local name, options = entry[1], entry[2]
  options.seed = 20260101
  local board = assert(puzzle[name].generate(options))
  local solver = board:solver({ seed = 1 })
  show(name, board:serialize(), tostring(solver:next()), solver:stats().nodes)
  starts[#starts + 1] = board
end

-- The same bytes, and each target opens its own: so each opens the others'.
for _, start in ipairs(starts) do
  local game = puzzle.game.new(start)
  for _, move in ipairs({ "D4", "C3", "ñ" }) do
    game:play(move)
  end
  if start.solver then
    assert(game:play((game:hint({ seed = 1 }))))
  end
  local path = os.tmpname()
  local text = assert(game:save(path))
  assert(puzzle.game.load(path):save() == text and os.remove(path))
  show("save", text)
end

-- The tree fills its memory, so the size of a node would show.
show("problem", assert(puzzle.game.generate("go", { mode = "problem", seed = 1 })):code())

local bot = puzzle.go.new({ size = 5 }):bot({ seed = 1, level = 10, memory = 2 ^ 20 })
bot:think({ playouts = 1000 })
show("bot", bot:stats().nodes, bot:best())
