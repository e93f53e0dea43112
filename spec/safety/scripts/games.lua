-- A short game of each kind, as steps on a table of objects that the steps share.
local puzzle = require("puzzle")

local function read(path)
  local file = assert(io.open("puzzles/" .. path, "rb"))
  local text = file:read("a")
  file:close()
  return text
end

local games = {}

local function add(name, steps)
  for _, step in ipairs({
    function(held)
      held.game = puzzle.game.new(held.board)
    end,
    function(held)
      assert(held.game:play((held.game:hint({ seed = 1, timeout = name == "go" and 0 or nil }))))
    end,
    function(held)
      assert(puzzle.game.restore(held.game:save()))
    end,
    function(held)
      held.game:undo()
    end,
    function(held)
      return tostring(held.board), held.board == held.board:clone()
    end,
  }) do
    steps[#steps + 1] = step
  end
  games[name] = steps
end

local function add_solvable(name, text, generate)
  add(name, {
    function()
      return assert(puzzle[name].generate(generate))
    end,
    function(held)
      held.board = assert(puzzle[name].parse(text))
    end,
    function(held)
      assert(held.board:solve({ threads = 2 }):is_solved())
    end,
    function(held)
      assert(held.board:count() > 0)
    end,
    function(held)
      held.solver = held.board:solver()
      assert(held.solver:next():is_solved())
      return held.solver:next(), held.solver:stats()
    end,
  })
  games[name].repetitive = games[name][1]
end

add_solvable(
  "paint",
  "width 5 height 4  0 0 6  3 2 6  4 0 2  4 1 2  0 3 5  4 3 5",
  { picture = { "####", "#..#", "####" }, seed = 1 }
)
add_solvable(
  "shapeshifter",
  puzzle.shapeshifter.generate({ level = 6, seed = 1 }):serialize(),
  { level = 2, seed = 1 }
)
add_solvable("sudoku", read("sudoku/sample.txt"), { difficulty = "easy", seed = 1 })

local LINE = puzzle.sudoku.parse(read("sudoku/sample.txt")):serialize("line"):match("%S+") .. "\n"
table.insert(games.sudoku, function(held)
  return puzzle.sudoku.solve_many(LINE:rep(40), { threads = 2 }), held.board:rate()
end)

add("go", {
  function(held)
    held.board = assert(puzzle.go.parse("(;SZ[5];B[ba];W[aa](;B[ab])(;B[cc]))"))
  end,
  function(held)
    for col = 1, 5 do
      held.board:play(3, col, "black")
      held.board:play(4, col, "white")
    end
    return held.board:undo(), held.board:legal_moves(), held.board:group(3, 1)
  end,
  function(held)
    local dead = held.board:dead_stones({ seed = 1, playouts = 20 })
    return held.board:score("territory", dead), held.board:owners(), held.board:playouts(5, 1)
  end,
  function(held)
    held.bot = held.board:bot({ seed = 1 })
    return held.bot:think({ playouts = 60 }), held.bot:best()
  end,
  function(held)
    return puzzle.go.sgf.serialize(assert(puzzle.go.sgf.parse(held.board:sgf())))
  end,
})

add("hangman", {
  function(held)
    held.words = assert(puzzle.words.new({ list = { "apple", "ample", "maple", "ankle", "año" } }))
  end,
  function(held)
    assert(#held.words:match("a---e", "") == 3 and held.words:best_letter("-----", ""))
    return puzzle.hangman.new(held.words:pick()):guess("a"), puzzle.search.sort({ "b", "a", "c" })
  end,
  function(held)
    held.board = assert(puzzle.hangman.evil(held.words, 5))
    return held.board:guess("k")
  end,
})

return games
