-- Every long call pauses in a task, gives what the plain call gives, and answers for the position
-- that it was given. The inputs are just large enough to pause in each of the call's parts.
local games = require("spec.support.games")
local puzzle = require("puzzle")
local tasks = require("spec.support.tasks")

local function pauses_alike(action, ...)
  local expected = { action(...) }
  local results, pauses = tasks.finish(puzzle.task(action, ...))
  assert.same(expected, results)
  assert(pauses > 0, "it did not pause")
end

-- The same for a method, whose board is closed and collected at the first pause. The task is also
-- given up half way, for the sanitizers to look for what that leaks.
local function method_pauses_alike(board, method, ...)
  local expected, copy = { board[method](board:clone(), ...) }, board:clone()
  local results, pauses = tasks.finish(puzzle.task(board[method], copy, ...), function(number)
    if number == 1 then
      copy:close()
    end
  end)
  assert.same(expected, results)
  assert(pauses > 0, method .. " did not pause")
  tasks.paused(math.ceil(pauses / 2), board[method], board, ...):close()
end

local function dominoes(rows, cols)
  local clues = {}
  for cell = 0, rows * cols - 1 do
    clues[cell + 1] = { row = math.floor(cell / cols) + 1, col = cell % cols + 1, length = 2 }
  end
  return puzzle.paint.new({ rows = rows, cols = cols, clues = clues })
end

local function random_words(count, length, letters)
  local random, list = puzzle.random.new(1), {}
  for index = 1, count do
    local word = {}
    for place = 1, length do
      word[place] = letters[random:int(1, #letters)]
    end
    list[index] = table.concat(word)
  end
  return list
end

describe("in a task", function()
  for _, game in ipairs(games) do
    it(game.name .. " draws, plays, saves and undoes without a pause", function()
      local played = puzzle.game.new(game.start())
      local move = played:hint({ timeout = not game.solver and 0 or nil })
      local results, pauses = tasks.finish(puzzle.task(function()
        return game.start():svg() and played:play(move) and played:save() and played:undo()
      end))
      assert.same({ { move }, 0 }, { results, pauses })
    end)
  end

  for _, game in ipairs(games.SOLVABLE) do
    it(game.name .. " solves, counts, hints and generates", function()
      local boards, _, options = game.solver(), game.tiny()
      method_pauses_alike(boards.slow, "solve", { seed = 1 })
      method_pauses_alike(boards.several, "count")
      method_pauses_alike(puzzle[game.name].parse(boards.slow:serialize()), "hint", { seed = 1 })
      pauses_alike(puzzle[game.name].generate, options)
    end)
  end

  it("a board may change between slices, or be collected", function()
    local board = games.paint.start()
    local solution, hint = board:solve(), board:hint()
    local results = tasks.finish(puzzle.task(board.hint, board), function()
      board:draw(hint.stroke)
    end)
    assert.same(hint, results[1])

    local task = tasks.paused(1, function()
      return games.paint.start():solve()
    end)
    results = tasks.finish(task, function(pauses)
      return pauses % 16 == 1 and collectgarbage("step")
    end)
    assert.equal(solution, results[1])
  end)

  it("Paint solves a board with more cells than a slice can take", function()
    local board = puzzle.paint.new({ rows = 300, cols = 300, clues = dominoes(8, 300):clues() })
    method_pauses_alike(board, "solve", { seed = 1 })
    assert(board:draw({ { row = 1, col = 2 }, { row = 1, col = 3 } }))
    assert(board:draw({ { row = 2, col = 1 }, { row = 2, col = 2 } }))
    method_pauses_alike(board, "hint")
  end)

  it("a word list loads, matches and guesses", function()
    local list = random_words(6000, 5, { "a", "b", "e", "k", "o", "s", "t", "ß", "é", "T" })
    local function use(options)
      local words = assert(puzzle.words.new(options))
      local matches = words:match("-----", "k")
      return words:count(), words:pick(), table.concat(matches), words:best_letter("-e---")
    end
    pauses_alike(use, { list = list, names = true, seed = 1 })
    local rows = { "word,frequency" }
    for index, word in ipairs(list) do
      rows[index + 1] = word .. "," .. index
    end
    local text = table.concat(rows, "\n")
    pauses_alike(
      use,
      { text = text, common = 4000, weighted = true, fold_accents = true, seed = 1 }
    )
  end)

  it("two searches of one list may take turns", function()
    local list = random_words(6000, 6, { "a", "d", "e", "i", "n", "r", "s", "t" })
    local words, other = puzzle.words.new({ list = list }), puzzle.words.new({ list = list })
    local second = tasks.paused(1, words.best_letter, words, "-----s")
    local results = tasks.finish(puzzle.task(words.best_letter, words, "------"), function()
      second:run(0)
    end)
    assert.equal(other:best_letter("------"), results[1])
    assert.equal(other:best_letter("-----s"), (select(2, second:run())))
  end)

  it("an evil round hints", function()
    local list = random_words(3000, 9, { "a", "d", "e", "i", "n", "r", "s", "t" })
    local round = puzzle.hangman.evil(puzzle.words.new({ list = list }), 9, { lives = 2 })
    method_pauses_alike(round, "hint")
  end)

  it("Go plays out and hints", function()
    local board = games.go.start()
    method_pauses_alike(board, "playouts", 1200, 1)
    local game = puzzle.game.new(puzzle.go.new({ size = 3 }))
    pauses_alike(game.hint, game, { details = true })
  end)
end)
