local corpus = require("spec.support.corpus")
local expect = require("spec.support.expect")
local puzzle = require("puzzle")
local shell = require("spec.support.shell")
local support = require("spec.sudoku.support")
local tasks = require("spec.support.tasks")

local sudoku = puzzle.sudoku
local corpus_it = corpus.or_pending(it, pending)

local EXAMPLES_PATH = "spec/fixtures/sudoku/steps.tsv"
local EXAMPLES = {}
for name, key, line in shell.read(EXAMPLES_PATH):gmatch("\n([^\t]+)\t([^\t]+)\t([^\n]+)") do
  EXAMPLES[#EXAMPLES + 1] = { technique = name, key = "sudoku." .. key, line = line }
end

local function step_of(example)
  local board = support.board(example.line)
  for _, step in ipairs(board:steps({ technique = example.technique })) do
    assert.equal(example.technique, step.technique)
    if step.key == example.key then
      return step, board
    end
  end
  error(("no %s says %s"):format(example.technique, example.key))
end

local function example_of(name)
  for _, example in ipairs(EXAMPLES) do
    if example.technique == name or example.technique .. " " .. example.key == name then
      return step_of(example)
    end
  end
end

local function holds(solution, node)
  for _, cell in ipairs(node.cells) do
    if solution:get(cell.row, cell.col) == node.digit then
      return true
    end
  end
  return false
end

local function check(step, solution)
  support.check_step(step, solution)
  for _, link in ipairs(step.links) do
    local from, to = holds(solution, link.from), holds(solution, link.to)
    assert(link.strong and (from or to) or not link.strong and not (from and to), step.text)
  end
end

-- Enters some digits of the solution and strikes some others, as no order of hints would.
local function wander(board, solution, random)
  support.for_cells(board, function(row, col)
    local digit = solution:get(row, col)
    if board:get(row, col) == 0 and random:int(1, 12) == 1 then
      board:set(row, col, digit)
    end
    for _, other in ipairs(board:candidates(row, col)) do
      if other ~= digit and random:int(1, 8) == 1 then
        board:strike(row, col, other)
      end
    end
  end)
end

describe("a Sudoku's steps", function()
  it("start with the hint, and go from the easiest to the hardest", function()
    local board = support.board(EXAMPLES[1].line)
    local steps, effects = board:steps(), {}
    assert.same(expect.unstaged(board:hint()), steps[1])
    assert.is_true(#steps > 10)
    for index, step in ipairs(steps) do
      assert(index == 1 or steps[index - 1].rating <= step.rating, step.text)
      local effect = { step.technique }
      for _, candidate in ipairs(step.place and { step.place } or step.remove) do
        effect[#effect + 1] = candidate.digit .. candidate.row .. candidate.col
      end
      table.sort(effect)
      assert.is_nil(effects[table.concat(effect)], step.text)
      effects[table.concat(effect)] = true
    end
  end)

  it("have none easier than the hint, in any technique #once", function()
    for index = 1, #EXAMPLES, 4 do
      local board = support.board(EXAMPLES[index].line)
      local hint = board:hint()
      assert.same(expect.unstaged(hint), board:steps()[1])
      for _, technique in ipairs(sudoku.techniques) do
        local easiest = board:steps({ technique = technique })[1]
        assert(not easiest or easiest.rating >= hint.rating, technique)
      end
    end
  end)

  it("put a finned X-wing before a skyscraper, and an XY-chain before a longer chain", function()
    for cells, case in pairs({
      [".3.1.96.....4...9..9.5.84...589.2..626.74.9589..68523...72......1.8.......93.4.7."] = {
        easier = "finned X-wing",
        rating = 3.4,
        harder = "skyscraper",
      },
      ["794361258.6527.3..32.54..7..1.68....65.134.29.3.79..6..7.453.8..46817...583926417"] = {
        easier = "XY-chain",
        rating = 6.6,
        harder = "alternating chain",
      },
    }) do
      local board = support.board(cells)
      local hint = board:hint()
      assert.same({ case.easier, case.rating }, { hint.technique, hint.rating })
      assert.is_true(board:steps({ technique = case.harder })[1].rating > hint.rating)
    end
  end)

  it("clear both units that a naked pair lies in, at once", function()
    local board = sudoku.new()
    for digit = 3, 9 do
      board:strike(1, 1, digit)
      board:strike(1, 2, digit)
    end
    local steps = board:steps({ technique = "naked pair" })
    assert.same({ 1, 2 * (7 + 6) }, { #steps, #steps[1].remove })
    assert.matches("^In both row 1 and box 1, r1c1 and r1c2 hold only 1 and 2", steps[1].text)
  end)

  it("give a square away only where nothing else applies", function()
    assert.same({}, support.board():steps({ technique = "trial" }))
    local empty = sudoku.new({ size = 4 })
    assert.same({ expect.unstaged(empty:hint()) }, empty:steps({ technique = "free choice" }))
  end)

  it("are only the mistake if there is one, and none on a solved board", function()
    local board = support.board()
    board:set(9, 9, 9)
    assert.same({ expect.unstaged(board:hint()) }, board:steps())
    assert.same({}, support.board(support.SOLUTION):steps())
    assert.same({ nil, "unsolvable" }, { support.board("4" .. support.PUZZLE:sub(2)):steps() })
    assert.same({ nil, "timeout" }, { board.steps(support.board(), { timeout = 0 }) })
    expect.raises("option 'technique'", board.steps, board, { technique = "luck" })
  end)

  it("have a sentence, a picture and roles, in each technique", function()
    for _, example in ipairs(EXAMPLES) do
      local step, board = step_of(example)
      check(step, board:solve())
      assert.equal(step.text, puzzle.explain({ key = step.key, args = step.args }))
      assert(next(step.roles) and #board:svg({ hint = step }) > #board:svg(), step.text)
    end
  end)

  it("say what they see", function()
    for technique, text in pairs({
      ["finned X-wing"] = "In column 2 and column 4, 2 can go only in row 1 and row 8 "
        .. "or else in r3c2, so remove 2 from r1c3.",
      ["simple coloring"] = "Either r8c4 and r9c3 or else r1c4 and r9c6 must be 2, "
        .. "so remove 2 from r1c3.",
      ["hidden rectangle"] = "If r8c4 were 5, then r7c4, r8c2, r8c4 and r7c2 could hold only "
        .. "4 and 5 and there would be two solutions, so remove 5 from r8c4.",
      ["XY-chain"] = "Either r6c8 is 5, or else r6c8 is 4, r5c7 is 9, r7c7 is 8, r7c5 is 4 "
        .. "and r7c2 is 5, so remove 5 from r6c2.",
      ["alternating chain sudoku.returning_chain"] = "Unless r2c5 is 7, it follows that "
        .. "r2c8 is 7, r7c9 is 7, r3c9 is 5, r1c7 is 7, r3c2 is 7 and r2c5 is 7 after all, "
        .. "so remove 5 and 8 from r2c5.",
      ["Sue de Coq"] = "Where row 6 crosses box 6, r6c8 and r6c9 use up 2, 6, 7 and 8 "
        .. "together with r6c7 and r5c9, so remove 6 from r6c4.",
      ["ALS-XZ"] = "The almost locked sets (r5c1, r5c2 and r5c8) and (r4c4, r4c6 and r5c5) are "
        .. "linked by 4, so the first or the last holds 7, 8 and 9; "
        .. "remove 7, 8 and 9 from r5c4 and r5c6.",
    }) do
      assert.equal(text, example_of(technique).text)
    end
  end)

  it("are all in the manual, and each has an example", function()
    local examples = shell.read("puzzles/sudoku/techniques.txt") .. shell.read(EXAMPLES_PATH)
    local listed, names = {}, {}
    for name, is_classic in pairs(support.techniques_in_manual()) do
      listed[name] = true
      if is_classic then
        expect.contains(examples, name)
      end
    end
    for _, name in ipairs(sudoku.techniques) do
      names[name] = name ~= "free choice" or nil
    end
    assert.same(names, listed)
  end)

  it("never remove a true digit, at any size and under any rules #once", function()
    local random, seen = puzzle.random.new(1), {}
    for seed, options in ipairs({
      { size = 4, diagonal = true, difficulty = "easy" },
      { size = 5, variant = "jigsaw" },
      { size = 6 },
      { size = 6, variant = "killer" },
      { size = 6, variant = "jigsaw-killer", diagonal = true },
      { size = 7, variant = "jigsaw", difficulty = "hard" },
      { size = 8, diagonal = true, difficulty = "hard" },
      { size = 9, difficulty = "expert" },
      { size = 9, variant = "killer", difficulty = "easy" },
      { size = 12 },
    }) do
      options.seed, options.difficulty = seed, options.difficulty or "medium"
      local board = sudoku.generate(options)
      local solution = board:solve()
      for _ = 1, 2 do
        wander(board, solution, random)
        for _, step in ipairs(board:steps()) do
          check(step, solution)
          seen[step.technique] = true
        end
      end
    end
    for _, name in ipairs({ "ALS-XZ", "grouped chain", "mutant fish", "multi-coloring" }) do
      assert.is_true(seen[name], name)
    end
  end)

  it("suit every solution, when the givens have several", function()
    local random, checked = puzzle.random.new(2), 0
    for seed = 1, 12 do
      local cells = support.cells(sudoku.generate({ size = 6, difficulty = "medium", seed = seed }))
      local board = support.board((cells:gsub("[1-6]", ".", 2)))
      local solution = board:solve({ seed = seed })
      support.for_cells(board, function(row, col)
        if board:get(row, col) == 0 and random:int(1, 3) == 1 then
          board:set(row, col, solution:get(row, col))
        end
      end)
      local steps = board:steps()
      for other in board:solver():solutions() do
        for _, step in ipairs(steps[1].technique == "free choice" and {} or steps) do
          check(step, other)
          checked = checked + 1
        end
      end
    end
    assert.is_true(checked > 1000)
  end)

  corpus_it("make nine in ten of the steps in HoDoKu's library #once", function()
    local index, tried, made = 0, 0, 0
    for line in corpus.read("sudoku/techniques.txt"):gmatch("[^\n]+") do
      index = index + 1
      if index % 28 == 0 then
        tried, made = tried + 1, made + (support.match_library(line) == "none" and 0 or 1)
      end
    end
    assert.is_true(made >= 0.9 * tried and tried > 10)
  end)
end)

describe("in a task", function()
  local function paused(action, ...)
    local task = puzzle.task(action, ...)
    local _, pauses = tasks.finish(task)
    assert(pauses > 3, "it hardly paused")
    return select(2, task:run())
  end

  it("a 16x16's hint, steps and rating pause, and come out the same", function()
    local empty = sudoku.new({ size = 16 })
    assert.same({ empty:hint() }, { paused(empty.hint, empty) })
    local board = sudoku.generate({ size = 16, difficulty = "hard", seed = 1 })
    assert.same({ board:rate() }, { paused(board.rate, board) })
    local options = { technique = "ALS-XZ" }
    assert.same(board:steps(options), paused(board.steps, board, options))
  end)

  it("a collection pauses, on any number of threads", function()
    local text = (support.PUZZLE .. "\n" .. ("."):rep(81) .. "\n"):rep(300) .. support.CROWDED
    for threads = 1, 2 do
      assert.equal(
        sudoku.solve_many(text),
        (paused(sudoku.solve_many, text, { threads = threads }))
      )
    end
  end)
end)
