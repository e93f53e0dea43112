local descriptor = require("puzzle.sudoku").descriptor()
local expect = require("spec.support.expect")
local moves = require("puzzle.sudoku.moves")
local puzzle = require("puzzle")
local reader = require("puzzle.internal.reader")
local support = require("spec.sudoku.support")

local sudoku = puzzle.sudoku

describe("Sudoku moves", function()
  it("can be read without being played", function()
    local move = sudoku.parse_move("r5c3=7")
    assert.same({ action = "set", targets = { { row = 5, col = 3, digit = 7 } } }, move)
    assert.is_nil(sudoku.parse_move("dance"))
  end)

  it("have several spellings, and one standard", function()
    local spellings = {
      ["1 2 3"] = { "1 2 3", "123", "R1C2=3", "r1c2 3", "set 1 2 3", "1,2,3" },
      ["erase 1 2"] = { "ERASE 1 2", "erase r1c2", "1 2 0", "1 2 ." },
      ["strike 1 2 3, 1 1 4"] = { "strike 1 2 3,1 1 4", "Strike r1c2 3, r1c1 4" },
      ["restore 1 2 3"] = { "restore 123" },
    }
    for standard, others in pairs(spellings) do
      for _, move in ipairs(others) do
        assert.equal(standard, moves.play(support.board(), move))
      end
    end
    assert.equal("16 10 12", moves.play(sudoku.new({ size = 16 }), "16 10 c"))
  end)

  it("are refused whole, with a code and a sentence", function()
    local game = puzzle.game.new(support.board())
    game:play("1 2 1")
    local before = game:board():clone()
    local refusals = {
      ["ill-formed"] = {
        "",
        "1 2",
        "1 2 3 4",
        "put 1 1 1",
        "1 1 -1",
        "1 1 1, 2 1 1",
        "strike 1 1 1, 2",
      },
      outside = { "0 1 1", "1 10 1", "1 1 10", "strike 1 1 0" },
      fixed = { "1 3 1", "erase 1 3", "strike 1 1 1, 1 3 1" },
      filled = { "strike 1 2 3" },
    }
    for code, attempts in pairs(refusals) do
      for _, move in ipairs(attempts) do
        assert.same({ nil, code, moves.refusals[code] }, { game:play(move) })
      end
    end
    assert.equal(before, game:board())
  end)

  it("follow the hints to the end, from any mess", function()
    local random = puzzle.random.new(1)
    local boards =
      { sudoku.new({ size = 6 }), sudoku.generate({ difficulty = "expert", seed = 1 }) }
    for _, board in ipairs(boards) do
      local game, size = puzzle.game.new(board), board:size()
      for _ = 1, 60 do
        local verb = random:int(1, 3) == 1 and "set" or "strike"
        local row, col, digit = random:int(1, size), random:int(1, size), random:int(1, size)
        game:play(("%s %d %d %d"):format(verb, row, col, digit))
      end
      for _ = 1, 500 do
        local move = game:hint()
        assert.is_true(not move or game:play(move))
      end
      assert.equal("won", game:status())
      assert.same({ nil, "The puzzle is solved." }, { game:hint() })
    end
  end)

  it("toggle marks, pencil in all the candidates, and rub out those that cannot be", function()
    local game = puzzle.game.new(sudoku.new({ size = 4 }))
    local board = game:board()
    assert(
      game:play({ "toggle 1 2 3 corner", "toggle 1 2 4", "toggle 1 2 4", "toggle 1 2 4, 1 3 4" })
    )
    local spelled = { "mark 1 2 3 corner", "mark 1 2 4", "unmark 1 2 4", "mark 1 2 4, 1 3 4" }
    assert.same(spelled, game:history())
    assert(game:play({ "4 4 1", "Mark  ALL" }))
    assert.same({ { 1, 2, 3, 4 }, { 2, 3, 4 } }, { board:marks(1, 2), board:marks(1, 4) })
    assert(game:play({ "1 1 3", "strike 1 2 1", "unmark impossible" }))
    assert.same({ { 2, 4 }, {} }, { board:marks(1, 2), board:marks(1, 2, "corner") })
    local restored = assert(puzzle.game.restore(game:save()))
    assert.equal(board, restored:board())
    restored:undo()
    assert.same({ 3 }, restored:board():marks(1, 2, "corner"))
  end)

  it("save the rules, the givens, the entries and the marks", function()
    local board = sudoku.parse("d\n1.....2..3.....4")
    board:strike(1, 2, 4)
    board:set(1, 2, 2)
    local text = "size 4 diagonal\ngivens 1...\ngivens ..2.\ngivens .3..\ngivens ...4\n"
      .. "strike 1 2 4\nset 1 2 2\n"
    assert.equal(text, descriptor.snapshot(board))
    local restored = puzzle.game.restore(puzzle.game.new(board):save()):board()
    assert.equal(text, descriptor.snapshot(restored))
  end)

  it("refuse a damaged position", function()
    local good = descriptor.snapshot(support.board())
    local cases = {
      ["size 3"] = "1: expected 'size'",
      [good:gsub("size 9", "size 9 killer")] = "1: expected 'size'",
      [good:sub(1, 40)] = "4: expected 'givens'",
      [good .. "set 1 3 1"] = "11: 'set 1 3 1' cannot be played",
    }
    for text, cause in pairs(cases) do
      expect.contains(select(2, reader.attempt("save", descriptor.restore, text)), cause)
    end
  end)
end)
