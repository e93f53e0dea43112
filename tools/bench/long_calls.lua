---The calls that pause in a task, on inputs up to the limits of size.
local measure = require("tools.bench.measure")
local puzzle = require("puzzle")

---@class puzzle.bench.LongCall
---@field title string
---@field prepare? fun(): any makes the argument of `run`, outside the task
---@field run fun(subject: any): any
---@field seconds? number how long to let it run, if not the usual

---@param title string
---@param prepare? fun(): any
---@param run string|fun(subject: any): any a string names a method of the subject
---@param options? table for that method
---@return puzzle.bench.LongCall
local function call(title, prepare, run, options)
  local function run_method(subject)
    return subject[run](subject, options)
  end
  return { title = title, prepare = prepare, run = type(run) == "string" and run_method or run }
end

---@param title string
---@param action fun(options: table): any
---@param options any
---@return puzzle.bench.LongCall
local function making(title, action, options)
  return call(title, function()
    return options
  end, action)
end

---For a search that would never end, and shows its worst early.
---@param long_call puzzle.bench.LongCall
---@return puzzle.bench.LongCall
local function briefly(long_call)
  long_call.seconds = 1
  return long_call
end

---@param make fun(): any
---@param change fun(subject: any): any
---@return fun(): any
local function after(make, change)
  return function()
    return change(make())
  end
end

---@param make fun(): any
---@return fun(): any make_once
local function once(make)
  local made
  return function()
    made = made or make()
    return made
  end
end

---@param side integer a multiple of 50
---@return puzzle.paint.Board board of copies of one generated puzzle
local function tiled_paint(side)
  local tile, clues = assert(puzzle.paint.generate({ size = 48, seed = 1 })):clues(), {}
  for top = 0, side - 1, 50 do
    for left = 0, side - 1, 50 do
      for _, clue in ipairs(tile) do
        clues[#clues + 1] = { row = top + clue.row, col = left + clue.col, length = clue.length }
      end
    end
  end
  return puzzle.paint.new({ rows = side, cols = side, clues = clues })
end

---@param side integer
---@return fun(): puzzle.paint.Board board that is all clues of 2, and so one huge search
local function dominoes(side)
  return function()
    local lines = { ("width %d height %d"):format(side, side) }
    for cell = 0, side * side - 1 do
      lines[#lines + 1] = ("%d %d 2"):format(cell % side, math.floor(cell / side))
    end
    return assert(puzzle.paint.parse(table.concat(lines, "\n")))
  end
end

---@return puzzle.bench.LongCall[]
local function paint_calls()
  local generate = puzzle.paint.generate
  local large = once(function()
    return tiled_paint(1000)
  end)
  local random, noise = puzzle.random.new(1), {}
  for index = 1, 4000 do
    noise[index] = string.char(random:int(0, 255), random:int(0, 255), index % 256, 255)
  end
  local pixels = table.concat(noise):rep(3000)
  local function photograph(size, colors)
    return {
      pixels = pixels,
      width = 4000,
      height = 3000,
      size = size,
      colors = colors,
      timeout = 3,
    }
  end
  return {
    making("generate, 40x40", generate, { size = 40, seed = 1 }),
    making("generate, 1000x1000, timeout 0.1", generate, { size = 1000, seed = 1, timeout = 0.1 }),
    making("generate, 1000x1000, 5 colors", generate, { size = 1000, colors = 5, seed = 1 }),
    making(
      "generate from 1000x1000 text art",
      generate,
      { picture = (("ab."):rep(333) .. "\n"):rep(1000), seed = 1, timeout = 1 }
    ),
    making("generate from 4000x3000 pixels", generate, photograph(30, 6)),
    making("generate 1000x1000 from pixels", generate, photograph(1000, 35)),
    call("solve, 1000x1000", large, "solve"),
    call("solver:next, 1000x1000", after(large, large().solver), "next"),
    call("count, 1000x1000", large, "count"),
    call("hint, 1000x1000", large, "hint"),
    call("rate, 1000x1000", large, "rate"),
    briefly(call("ambiguous, 60x60 of 2s", dominoes(60), "ambiguous")),
    briefly(call("suggest_clue, 60x60 of 2s", dominoes(60), "suggest_clue")),
    briefly(call("spare_clues, 1000x1000", large, "spare_clues")),
    making("generate, 40x40, expert", generate, { size = 40, difficulty = "expert", seed = 1 }),
    call("solve, 1000x1000 of 2s", dominoes(1000), "solve"),
    call("hint, 150x150 of 2s", dominoes(150), "hint"),
    briefly(call("count, 60x60 of 2s", dominoes(60), "count")),
  }
end

---@return puzzle.bench.LongCall[]
local function sudoku_calls()
  local sudoku = puzzle.sudoku
  local function generated(options)
    return once(function()
      return sudoku.generate(options)
    end)
  end
  local hard = { size = 16, difficulty = "expert", seed = 1 }
  local killer = { variant = "killer", difficulty = "expert", seed = 1 }
  local large, caged = generated(hard), generated(killer)
  local function empty()
    return sudoku.new({ size = 16, diagonal = true })
  end
  local function collection()
    return measure.read(measure.corpus("sudoku/hardest_1106.txt")):rep(100)
  end
  return {
    making("generate, 6x6 expert", sudoku.generate, { size = 6, difficulty = "expert", seed = 1 }),
    making("generate, 16x16 expert", sudoku.generate, hard),
    making("generate, killer expert", sudoku.generate, killer),
    making(
      "generate, 16x16 jigsaw killer",
      sudoku.generate,
      { size = 16, variant = "jigsaw-killer", seed = 1 }
    ),
    making("generate, death blossom", sudoku.generate, { technique = "death blossom", seed = 1 }),
    call("suggest_clue, empty 16x16", empty, "suggest_clue"),
    call("spare_clues, killer", caged, "spare_clues"),
    call("hint, 16x16", large, "hint"),
    call("hint, empty 16x16", empty, "hint"),
    call("rate, 16x16", large, "rate"),
    call("rate, killer", caged, "rate"),
    call("steps, 16x16", large, "steps"),
    call("solve, killer", caged, "solve"),
    briefly(call("count, empty 16x16", empty, "count")),
    call("solve_many, 37,500 hard puzzles", collection, sudoku.solve_many),
  }
end

---@return puzzle.bench.LongCall[]
local function shapeshifter_calls()
  local shapeshifter = puzzle.shapeshifter
  local function level(number)
    return function()
      return shapeshifter.load(measure.files(("shapeshifter/public/*_%03d*"):format(number))[1])
    end
  end
  local limits = { rows = 32, cols = 32, depth = 10, pieces = 128, seed = 1 }
  local function largest()
    return shapeshifter.generate(limits)
  end
  local function largest_pieces()
    local shapes, row = {}, ("1"):rep(31)
    for piece = 1, 128 do
      shapes[piece] = (row .. " "):rep(31 - piece % 8)
    end
    return shapeshifter.new({ grid = (row .. "0 "):rep(32), shapes = shapes })
  end
  local function misplace(board)
    board:place(1, 1, 1)
    board:place(2, 1, 1)
    return board
  end
  return {
    making("generate, 32x32 with 128 pieces", shapeshifter.generate, limits),
    call("rate, 32x32 with 128 pieces", largest, "rate"),
    call("hint, level 75, two pieces wrong", after(level(75), misplace), "hint"),
    briefly(call("hint, 32x32, two pieces wrong", after(largest, misplace), "hint")),
    call("solve, level 100", level(100), "solve"),
    briefly(call("count, level 75", level(75), "count")),
    briefly(call("solve, 32x32", largest, "solve")),
    briefly(call("solve, 128 of the largest pieces", largest_pieces, "solve")),
  }
end

---@return puzzle.bench.LongCall[]
local function go_calls()
  local go = puzzle.go
  local function played(size, moves)
    return function()
      local board, random = go.new({ size = size }), puzzle.random.new(1)
      while board:move_count() < moves do
        local legal = board:legal_moves()
        local move = legal[random:int(1, #legal)]
        board:play(move.row, move.col)
      end
      return board
    end
  end
  local usual, large = played(19, 200), played(25, 400)
  local function think(board)
    return board:bot({ level = 10, seed = 1 }):think({ seconds = 1 })
  end
  return {
    call("game:hint, 19x19", after(usual, puzzle.game.new), "hint"),
    call("dead_stones, 25x25", large, "dead_stones"),
    briefly(call("dead_stones, 10,000 playouts", large, "dead_stones", { playouts = 10000 })),
    call("result, 25x25", large, "result"),
    call("estimate, 25x25", large, "estimate"),
    call("playouts, 25x25", large, function(board)
      return board:playouts(5000, 1)
    end),
    call("bot:think, level 10, 25x25", large, think),
    call("life_and_death, 25x25", large, function(board)
      return board:life_and_death()
    end),
    making("a problem, hard", function(options)
      return puzzle.game.generate("go", options)
    end, { mode = "problem", difficulty = "hard", seed = 1 }),
    briefly(call("review, 19x19", usual, go.review)),
  }
end

---@param count integer
---@param length integer
---@return string text of random words
local function random_words(count, length)
  local random, endings, lines = puzzle.random.new(1), {}, {}
  local function letters(size)
    return (
      ("?"):rep(size):gsub(".", function()
        return string.char(random:int(97, 122))
      end)
    )
  end
  for index = 1, 1000 do
    endings[index] = "?" .. letters(length / 2) .. "\n"
  end
  local block = table.concat(endings)
  for index = 1, count / 1000 do
    lines[index] = block:gsub("?", letters(length / 2))
  end
  return table.concat(lines)
end

---@return string[] words those of ENABLE, backwards and so out of order
local function shuffled_words()
  local list = {}
  for line in io.lines(measure.corpus("words/enable1.txt")) do
    list[#list + 1] = line:reverse()
  end
  return list
end

---@return puzzle.bench.LongCall[]
local function word_calls()
  local new = puzzle.words.new
  local function english()
    return { path = measure.corpus("words/enable1.txt") }
  end
  local function largest()
    return { text = random_words(7400000, 8) }
  end
  local function with_columns()
    local text = "word,frequency\n" .. table.concat(shuffled_words(), ",7\n") .. ",9\n"
    return { text = text, weighted = true, fold_accents = true, common = 100000 }
  end
  local function as_list()
    return { list = shuffled_words() }
  end
  local function evil(length, make)
    return function()
      return puzzle.hangman.evil(assert(new(make())), length)
    end
  end
  local longest = evil(64, function()
    return { text = random_words(50000, 64) }
  end)
  local function ask(method, ...)
    local pattern, missed = ...
    return function(words)
      return words[method](words, pattern, missed)
    end
  end
  return {
    call("words.new, 172,823 words", english, new),
    call("words.new, the same out of order", as_list, new),
    call("words.new, with columns", with_columns, new),
    call("words.new, 64 MiB out of order", largest, new),
    call("best_letter", after(english, new), ask("best_letter", "-----")),
    call("best_letter, 64 MiB", after(largest, new), ask("best_letter", "--------")),
    call("evil hint", evil(8, english), "hint"),
    call("evil hint, 50,000 words of 64 letters", longest, "hint"),
  }
end

return {
  { name = "go", calls = go_calls },
  { name = "paint", calls = paint_calls },
  { name = "shapeshifter", calls = shapeshifter_calls },
  { name = "sudoku", calls = sudoku_calls },
  { name = "words", calls = word_calls },
}
