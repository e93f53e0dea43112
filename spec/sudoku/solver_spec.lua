local corpus = require("spec.support.corpus")
local expect = require("spec.support.expect")
local puzzle = require("puzzle")
local shell = require("spec.support.shell")
local support = require("spec.sudoku.support")

local sudoku = puzzle.sudoku
local corpus_it = corpus.or_pending(it, pending)

local LINE, ANSWER = support.PUZZLE .. "\n", support.SOLUTION .. "\n"

local CROWDED = support.CROWDED

-- A solution with some cells blanked, and now and then one changed.
local function random_board(random, rules, blanks)
  local board = sudoku.new(rules):solve({ seed = random:int(1, 1e6) })
  local size = board:size()
  for _ = 1, blanks do
    board:set(random:int(1, size), random:int(1, size), 0)
  end
  if random:int(1, 3) == 1 then
    board:set(random:int(1, size), random:int(1, size), random:int(1, size))
  end
  return board
end

local function listed(board, options)
  local found = {}
  for solution in board:solver(options):solutions() do
    found[#found + 1] = support.cells(solution)
  end
  return found
end

describe("the Sudoku solver", function()
  it("lists, counts and classes as a plain search does", function()
    local random = puzzle.random.new(1)
    for round = 1, 90 do
      local size = ({ 4, 6, 9 })[round % 3 + 1]
      local rules = { size = size, diagonal = round % 4 == 0 }
      local board = random_board(random, rules, size == 9 and 70 or size * size * 1.25)
      local wanted = support.brute_force(board)
      local class = #wanted == 1 and wanted[1]
        or #wanted > 1 and "multiple"
        or #board:conflicts() > 0 and "conflict"
        or "none"
      expect.on_every_path(function()
        local found = listed(board, { seed = round })
        table.sort(found)
        assert.same(wanted, found)
        assert.equal(#wanted, (board:count()))
        assert.equal(class .. "\n", (sudoku.solve_many(board:serialize("line"))))
      end)
    end
  end)

  it("knows the number of 4x4 grids", function()
    assert.same({ 288, "288" }, { sudoku.new({ size = 4 }):count() })
    assert.equal(48, (sudoku.new({ size = 4, diagonal = true }):count()))
  end)

  it("fills every empty board, in a way that the seed decides", function()
    for _, size in ipairs({ 9, 16 }) do
      for _, diagonal in ipairs({ false, true }) do
        local board = sudoku.new({ size = size, diagonal = diagonal })
        assert.is_true(board:solve({ seed = 1 }):is_solved())
        assert.equal(board:solve({ seed = 1 }), board:solve({ seed = 1 }))
        assert.are_not.equal(board:solve({ seed = 1 }), board:solve({ seed = 2 }))
        assert.equal(50, (board:count({ limit = 50 })))
      end
    end
  end)

  it("gives the same solutions in the same order on both paths", function()
    local board = support.board(("."):rep(11) .. support.PUZZLE:sub(12))
    local wanted = listed(board)
    assert.is_true(#wanted > 20)
    expect.on_every_path(function()
      assert.same(wanted, listed(board))
    end)
  end)

  it("deduces as much on every path, even where there is no solution", function()
    local random = puzzle.random.new(3)
    for seed = 1, 300 do
      local board, nodes = assert(sudoku.generate({ seed = seed, difficulty = "hard" })), nil
      board:set(random:int(1, 9), random:int(1, 9), random:int(1, 9))
      expect.on_every_path(function()
        local solver = board:solver()
        solver:next()
        nodes = nodes or solver:stats().nodes
        assert.equal(nodes, solver:stats().nodes)
      end)
    end
  end)

  it("does the same work however it is paused, on a classic board and on another", function()
    expect.on_every_path(function()
      expect.same_when_paused(support.board(CROWDED), 1)
    end)
    expect.same_when_paused(sudoku.new({ size = 16, diagonal = true }), 5)
  end)

  it("keeps entries and givens, and pays no heed to strikes", function()
    local board = support.board()
    board:strike(1, 1, 7)
    local solution = board:solve()
    assert.equal(support.SOLUTION, support.cells(solution))
    assert.same({ true, false }, { solution:is_fixed(1, 3), solution:is_fixed(1, 1) })
    board:set(1, 1, 4)
    assert.equal("unsolvable", (select(2, board:solve())))
  end)

  it("refutes a sparse puzzle that defeats guessing by cells", function()
    local random = puzzle.random.new(2)
    for _ = 1, 5 do
      local cells = support.disguise(CROWDED, random)
      local solver = support.board(cells):solver()
      assert.same({ nil, "exhausted" }, { solver:next() })
      assert.is_true(solver:stats().nodes < 50000)
      assert.equal(0, (support.board(cells):count()))
      assert.equal("none\n", (sudoku.solve_many(cells)))
    end
  end)

  it("obeys its timeout and its memory limit", function()
    assert.same({ nil, "timeout" }, { sudoku.new():count({ timeout = 0 }) })
    local board = sudoku.new({ size = 16 })
    expect.raises("not enough memory", board.solve, board, { memory = 10000 })
  end)
end)

describe("sudoku.solve_many", function()
  it("gives a line for each puzzle, and the cause of each that is invalid", function()
    local clash, loose = "88" .. LINE:sub(3), ("0"):rep(81) .. "\n"
    local text = "puzzle\n" .. LINE .. clash .. "\n" .. LINE:sub(2) .. "4" .. LINE:sub(2) .. loose
    local answers, messages = sudoku.solve_many(text .. "1.....2..3.....4", { name = "p" })
    assert.equal(ANSWER .. "conflict\ninvalid\nnone\nmultiple\n1243342143122134\n", answers)
    assert.equal(1, #messages)
    expect.contains(messages[1], "p:5: 80 cells")
    assert.equal("", (sudoku.solve_many("")))
  end)

  it("has a form for a stream, whose pieces may end anywhere", function()
    local pieces, written = { LINE:sub(1, 40), LINE:sub(41) .. "oops\n", LINE }, {}
    local function read()
      return table.remove(pieces, 1)
    end
    local function write(answers)
      written[#written + 1] = answers
    end
    assert.is_true(sudoku.solve_stream(read, { write = write }))
    assert.equal(ANSWER .. "invalid\n" .. ANSWER, table.concat(written))
  end)

  it("mixes plain lines, records and grids, with any line ends", function()
    local grid = tostring(support.board()) .. "\n"
    local text = LINE .. grid .. "id " .. LINE .. support.PUZZLE .. ",x\n# note\n" .. LINE .. "?!\n"
    for _, ending in ipairs({ "\n", "\r\n", "\r" }) do
      local answers, messages = sudoku.solve_many((text:gsub("\n", ending)))
      assert.equal(ANSWER:rep(5) .. "invalid\n", answers)
      expect.contains(messages[1], "input:19:")
    end
  end)

  it("applies the diagonal rule to plain lines", function()
    assert.equal(ANSWER .. "conflict\n", (sudoku.solve_many(LINE .. "d\n" .. LINE)))
    assert.equal("conflict\n", (sudoku.solve_many(LINE, { diagonal = true })))
  end)

  it("keeps the order on any number of threads", function()
    local random, lines = puzzle.random.new(3), {}
    for index = 1, 300 do
      lines[index] = support.disguise(index % 7 == 0 and "4" .. LINE:sub(2) or LINE, random)
    end
    local answers = sudoku.solve_many(table.concat(lines, "\n"))
    for index, answer in ipairs(shell.lines(answers)) do
      local solution = support.board(lines[index]):solve()
      assert.equal(solution and support.cells(solution) or "none", answer)
    end
    for _, threads in ipairs({ 2, 5, 64 }) do
      assert.equal(answers, (sudoku.solve_many(table.concat(lines, "\n"), { threads = threads })))
    end
  end)

  it("answers alike on every path, however many lanes are busy", function()
    local random, lines, wanted = puzzle.random.new(4), {}, {}
    local kinds = { LINE, "4" .. LINE:sub(2), ("."):rep(11) .. LINE:sub(12), "." .. ANSWER:sub(2) }
    for index = 1, 100 do
      local cells = support.disguise(kinds[random:int(1, #kinds)], random)
      local board = support.board(cells)
      local count = board:count({ limit = 2 })
      lines[index] = (index % 2 == 0 and cells or cells:gsub("%.", "0")) .. "\n"
      wanted[index] = count == 1 and support.cells(board:solve())
        or count > 1 and "multiple"
        or "none"
    end
    expect.on_every_path(function()
      for _, count in ipairs({ 1, 3, 4, 17, 32, 33, 100 }) do
        local answers = sudoku.solve_many(table.concat(lines, "", 1, count))
        assert.equal(table.concat(wanted, "\n", 1, count) .. "\n", answers)
      end
    end)
  end)

  it("times out", function()
    assert.same({ nil, "timeout" }, { sudoku.solve_many(LINE:rep(20000), { timeout = 0 }) })
  end)

  it("reads a stream alike wherever it is cut", function()
    local text = (
      LINE
      .. "bad\n\n\n"
      .. ("1"):rep(9000)
      .. "\n"
      .. support.board():serialize()
      .. "\n"
    )
    text = text:gsub("\n", "\r\n"):rep(2)
    local function read(size)
      local position, seen = 1 - size, {}
      local function note(said)
        seen[#seen + 1] = said
      end
      sudoku.solve_stream(function()
        position = position + size
        return position <= #text and text:sub(position, position + size - 1) or nil
      end, { write = note, on_invalid = note })
      return table.concat(seen)
    end
    local whole = read(#text)
    assert.equal(4, select(2, whole:gsub(ANSWER, "")))
    expect.contains(whole, "input:20: a line is longer")
    for _, size in ipairs({ 7, 41, 82, 83, 4099 }) do
      assert.same(whole, read(size))
    end
  end)

  corpus_it("matches the published answers #once", function()
    for _, row in ipairs(corpus.rows("sudoku/expected.tsv")) do
      local text = corpus.read("sudoku/" .. row.file)
      expect.on_every_path(function()
        local answers = sudoku.solve_many(text, { threads = 2 })
        assert.equal(tonumber(row.none), select(2, answers:gsub("none", "")))
        assert.equal(tonumber(row.multiple), select(2, answers:gsub("multiple", "")))
        if row.solutions_sha256 ~= "-" then
          expect.contains(shell.run("sha256sum", { stdin = answers }).out, row.solutions_sha256)
        end
      end)
    end
  end)

  corpus_it("classes the tricky puzzles, however they are disguised", function()
    local random = puzzle.random.new(4)
    for _, row in ipairs(corpus.rows("sudoku/tricky.tsv")) do
      for _ = 1, 10 do
        local answer = sudoku.solve_many(support.disguise(row.puzzle, random))
        assert.equal(row.expected, answer:match("%a+") or "unique")
      end
    end
  end)
end)
