local boards = require("spec.paint.boards")
local expect = require("spec.support.expect")
local moves = require("puzzle.paint.moves")
local paint = require("puzzle.paint")
local puzzle = require("puzzle")

local function played(board, ...)
  for _, move in ipairs({ ... }) do
    assert(moves.play(board, move))
  end
  return board
end

describe("dragging in Paint by Pairs", function()
  local function drag(board, ...)
    local stroke, move = {}, nil
    for _, place in ipairs({ ... }) do
      stroke, move = board:drag(stroke, math.floor(place / 10), place % 10)
    end
    return stroke[1] and moves.of_stroke(stroke), move
  end

  it("starts on a free clue only", function()
    local board = played(boards.drawn({ "1.22" }), "1 3 r")
    assert.same({ "draw 1 1", "draw 1 1" }, { drag(board, 11, 12) })
    for _, place in ipairs({ 12, 13, 1, 21 }) do
      assert.same({}, { drag(board, place) })
    end
  end)

  it("fills in skipped cells, stops where the rules do, and goes back", function()
    local board = boards.drawn({ "4..1", "..4.", "...." })
    assert.same({ "draw 1 1 rr" }, { drag(board, 11, 19) })
    assert.same({ "draw 1 1 dd" }, { drag(board, 11, 31, 32) })
    assert.same({ "draw 1 1 rrd", "draw 1 1 rrd" }, { drag(board, 11, 13, 23, 24) })
    assert.same({ "draw 1 1 rdr", "draw 1 1 rdr" }, { drag(board, 11, 13, 23, 12, 22, 23) })
    assert.same({}, board:strokes())
    expect.raises("item 1: field 'row'", board.drag, board, { { row = 4, col = 1 } }, 1, 1)
  end)
end)

describe("a Paint by Pairs hint", function()
  it("gives the simplest reason first", function()
    assert.equal("single", boards.drawn({ "221" }):hint().reason)
    local hint, text = boards.drawn({ "3.3" }):hint()
    assert.same({ "draw", "only route", 3 }, { hint.action, hint.reason, #hint.stroke })
    assert.equal("The 3 at row 1, column 1 has only one route to a partner.", text)
    assert.equal("choice", boards.drawn({ "3.", ".3" }):hint().reason)
    assert.same({ nil, "solved" }, { boards.drawn({ "22" }):solve():hint() })
    assert.same({ nil, "unsolvable" }, { boards.drawn({ "2.2" }):hint() })
  end)

  it("points at a stroke that no solution contains", function()
    local hint = played(boards.drawn({ "2222", "....", "3.3." }), "3 1 rr", "1 2 r"):hint()
    assert.same({ "erase", "wrong", 1, 2 }, { hint.action, hint.reason, hint.row, hint.col })
  end)

  it("tells strokes that clash from one that is wrong", function()
    assert.equal("clash", played(boards.drawn({ "2222", "2222" }), "1 2 r", "2 1 r"):hint().reason)
  end)

  it("finds a wrong stroke behind strokes that only clash", function()
    local board = boards.drawn({ "2222.2222", "2222....." })
    local hint = played(board, "1 2 r", "2 1 r", "1 7 r"):hint()
    assert.same({ "wrong", 1, 7 }, { hint.reason, hint.row, hint.col })
  end)

  it("names clues that are enough to force a reserved stroke", function()
    local named = 0
    for seed = 1, 8 do
      local board = paint.generate({ size = 12, max_length = 8, seed = seed })
      while not board:is_solved() do
        local hint = board:hint()
        if hint.reason == "reserved" then
          -- With their strokes drawn, no other route is left to the clue.
          local solution, trial = board:solve(), board:clone()
          for _, other in ipairs(hint.others) do
            trial:draw(solution:stroke(other.row, other.col))
          end
          if not trial:is_painted(hint.row, hint.col) then -- by naming its own partner
            assert.equal(1, boards.routes_from(trial, hint.row, hint.col))
            named = named + 1
          end
          local first = hint.others[1]
          expect.contains(hint.text, ("at row %d, column %d"):format(first.row, first.col))
        end
        assert(board:draw(hint.stroke))
      end
    end
    assert.is_true(named > 5)
  end)

  it("needs few solves on a large board with many solutions", function()
    local rows = {}
    for row = 1, 60 do
      rows[row] = (row % 3 == 0 and "..." or "22."):rep(20)
    end
    rows[61] = "2222" .. ("."):rep(56)
    local board = boards.drawn(rows)
    local solution = board:solve()
    for row = 1, 58, 3 do
      for col = 1, 58, 3 do
        local across = solution:stroke(row, col)[2].row == row
        played(board, ("%d %d %s"):format(row, col, across and "d" or "r"))
      end
    end
    local opened = spy.on(require("puzzle.core").solver, "open")
    local hint = played(board, "61 2 r"):hint()
    opened:revert()
    assert.same({ "wrong", 61, 2 }, { hint.reason, hint.row, hint.col })
    assert.is_true(#opened.calls < 20)
  end)

  it("calls a stroke forced only if every solution has it", function()
    local reasons = {}
    for seed = 1, 60 do
      local board =
        boards.scribbled({ rows = 7, cols = 7, painted = 0.9, max_length = 9, seed = seed })
      while not board:is_solved() do
        local hint, before = board:hint(), board:count()
        assert(board:draw(hint.stroke))
        assert(hint.reason == "choice" and board:count() > 0 or board:count() == before)
        reasons[hint.reason] = true
      end
    end
    assert.is_true(reasons.reserved and reasons.search and reasons.choice)
  end)
end)

describe("a game of Paint by Pairs", function()
  it("reads moves in several spellings", function()
    for _, move in ipairs({ "draw 1 1 rd", "1,1 R D", "DRAW (1,1)(1,2)(2,2)" }) do
      assert.equal("draw 1 1 rd", moves.play(boards.drawn({ "3.", ".3" }), move))
    end
    assert.equal("erase 1 2", moves.play(boards.drawn({ "22" }):solve(), "Erase 1, 2"))
    for _, move in ipairs({ "", "draw", "1", "1 1 x", "erase 1 1 r", "paint 1 1", "1 1 r 2" }) do
      assert.same({ nil, "ill-formed" }, { moves.play(boards.drawn({ "22" }), move) })
    end
  end)

  it("explains a refusal", function()
    local _, code, sentence = puzzle.game.new(boards.drawn({ "22" })):play("1 1 u")
    assert.equal("outside", code)
    expect.contains(sentence, "outside the board")
  end)

  it("is finished by hints, even after wrong moves", function()
    for seed = 1, 15 do
      local game = puzzle.game.new(paint.generate({ size = 9, seed = seed, colors = seed % 2 + 1 }))
      local random = puzzle.random.new(seed)
      for _, clue in ipairs(game:board():clues()) do
        for _ = 1, 40 do
          local steps = ("?"):rep(clue.length - 1):gsub(".", function()
            return ({ "u", "d", "l", "r" })[random:int(1, 4)]
          end)
          game:play(("%d %d %s"):format(clue.row, clue.col, steps))
        end
      end
      for _ = 1, 100 do
        assert(game:status() == "won" or game:play((game:hint())))
      end
      assert.equal("won", game:status())
    end
  end)

  it("saves its colors, and the strokes that it started with", function()
    local board = assert(paint.load("puzzles/paint/mushroom.txt"))
    assert(board:draw(board:hint().stroke))
    local game = puzzle.game.new(board)
    assert(game:play((game:hint())))
    local restored = assert(puzzle.game.restore(game:save()))
    assert.equal(game:board(), restored:board())
    restored:undo()
    assert.equal(board, restored:board())
  end)
end)

describe("undo in Paint by Pairs", function()
  it("draws an erased stroke again, in its color", function()
    local solved = puzzle.paint.generate({ size = 8, colors = 3, seed = 1 }):solve()
    local game = puzzle.game.new(solved)
    for _, stroke in ipairs(solved:strokes()) do
      local cell = stroke[math.ceil(#stroke / 2)]
      assert(game:play(("erase %d %d"):format(cell.row, cell.col)))
    end
    assert.equal("outside", select(2, game:play("erase 9 0")))
    while game:can_undo() do
      game:undo()
    end
    assert.is_true(game:board() == solved)
  end)
end)
