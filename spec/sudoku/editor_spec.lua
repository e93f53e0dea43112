local expect = require("spec.support.expect")
local puzzle = require("puzzle")
local support = require("spec.sudoku.support")

local sudoku = puzzle.sudoku

-- A generated puzzle less its first few givens.
local function draft(seed, missing, size)
  local made = sudoku.generate({ size = size, difficulty = "hard", seed = seed })
  return support.board((support.cells(made):gsub("[1-9]", ".", missing)))
end

local function with_given(board, given)
  board = board:clone()
  board:set_given(given.row, given.col, given.digit)
  return board
end

describe("a Sudoku setter", function()
  it("changes and removes givens", function()
    local board = support.board()
    board:mark(1, 1, 4)
    board:set_given(1, 1, 7)
    board:set_given(1, 3, 0)
    assert.same({ row = 1, col = 1, value = 7, fixed = true, candidates = {} }, board:square(1, 1))
    assert.same({ {}, false, 0 }, { board:marks(1, 1), board:is_fixed(1, 3), board:get(1, 3) })
    expect.raises("out of range", board.set_given, board, 1, 1, 10)
  end)

  it("is shown just the squares on which solutions differ", function()
    for seed = 1, 12 do
      local board, expected = draft(seed, seed % 4), {}
      local first, differs = support.cells(board:solve()), {}
      for solution in board:solver():solutions() do
        for place, digit in support.cells(solution):gmatch("()(.)") do
          differs[place] = differs[place] or digit ~= first:sub(place, place)
        end
      end
      support.for_cells(board, function(row, col)
        expected[#expected + 1] = differs[9 * row + col - 9] and { row = row, col = col } or nil
      end)
      assert.same(expected, board:ambiguous())
    end
    assert.equal(81, #sudoku.new():ambiguous())
  end)

  it("is given clues that leave one solution, and only one if that will do", function()
    local outcomes = {}
    for seed = 1, 12 do
      local board, is_possible = draft(seed, 2 + seed % 5, 6), false
      support.for_cells(board, function(row, col)
        for _, digit in ipairs(board:candidates(row, col)) do
          local trial = with_given(board, { row = row, col = col, digit = digit })
          is_possible = is_possible or trial:count() == 1
        end
      end)
      local givens = board:suggest_clue()
      assert.equal(is_possible, #givens == 1)
      for _, given in ipairs(givens) do
        assert.is_true(board:count() > 1)
        board = with_given(board, given)
      end
      assert.equal(1, (board:count()))
      outcomes[is_possible] = true
    end
    assert(outcomes[true] and outcomes[false])
    assert.same({}, support.board():suggest_clue())
  end)

  it("is told which givens and rules could go", function()
    local board, expected = sudoku.generate({ difficulty = "medium", seed = 1 }), {}
    support.for_cells(board, function(row, col)
      local digit = board:get(row, col)
      local is_spare = digit > 0
        and with_given(board, { row = row, col = col, digit = 0 }):count() == 1
      expected[#expected + 1] = is_spare and { row = row, col = col, digit = digit } or nil
    end)
    assert.same(expected, board:spare_clues())
    local killer = sudoku.generate({ variant = "killer", size = 6, seed = 1 })
    local spare, rules = killer:spare_clues(), killer:rules()
    table.remove(rules, spare[1].rule)
    assert.equal(1, (sudoku.new({ size = 6, rules = rules }):count()))
    assert.same({ nil, "multiple" }, { sudoku.new():spare_clues() })
  end)

  it("hears why a question has no answer", function()
    for _, name in ipairs({ "ambiguous", "suggest_clue", "spare_clues" }) do
      local hopeless, board = support.board("11" .. ("."):rep(14)), support.board()
      assert.same({ nil, "unsolvable" }, { hopeless[name](hopeless) })
      assert.same({ nil, "timeout" }, { board[name](board, { timeout = 0 }) })
    end
  end)

  it("hears a simple cause of an unsolvable board", function()
    local caged = "12..\n....\n....\n....\ncage 4 r1c1 r1c2"
    local too_long = ("....\n"):rep(4) .. "rule thermo r1c1 r1c2 r1c3\nrule thermo r1c3 r2c3 r3c3"
    for text, cause in pairs({
      ["1..1............"] = "Both r1c1 and r1c4 hold 1.",
      ["..34.1..2......."] = "There is no ",
      [caged] = "A clue cannot be met with what is in r1c1 and r1c2.",
      [too_long] = "is no way to meet the thermometer at r1c",
      ["4" .. support.PUZZLE:sub(2)] = "that are forced are in, there is no place for 8",
    }) do
      local solution, reason, sentence = assert(sudoku.parse(text)):solve()
      assert.same({ nil, "unsolvable" }, { solution, reason })
      expect.contains(sentence, cause)
    end
  end)
end)
