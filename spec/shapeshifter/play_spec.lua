local expect = require("spec.support.expect")
local puzzle = require("puzzle")

local shapeshifter = puzzle.shapeshifter

local LAB = "grid 100 101 000\nshape 111\nshape 110 011\nshape 1 1 1\n"

local function scatter(game, rng, count)
  local board = game:board()
  local rows, cols = board:size()
  for number = 1, count do
    local piece = board:piece(number)
    local row, col = rng:int(1, rows - piece.rows + 1), rng:int(1, cols - piece.cols + 1)
    assert(game:play(("%d %d %d"):format(number, row, col)))
  end
end

local function follow_hints(level, random_moves)
  local board = shapeshifter.generate({ level = level, seed = 1 })
  board:add_shape("0") -- The generator's solution is then not one of this puzzle.
  local game = puzzle.game.new(board)
  scatter(game, puzzle.random.new(level), random_moves)
  for _ = 1, random_moves + board:piece_count() do
    assert(game:status() == "won" or game:play((game:hint())))
  end
  assert.equal("won", game:status())
end

describe("a ShapeShifter hint", function()
  it("goes on from the pieces placed, whichever solution they belong to", function()
    for col = 1, 2 do
      local board = shapeshifter.parse("grid 000\nshape 11\nshape 1")
      board:place(1, 1, col)
      local other = col == 1 and 3 or 1
      local text = ("Place piece 2 at row 1, column %d: "):format(other)
        .. "it is the last, and must cover just the cells that are left."
      local hint = { action = "place", piece = 2, row = 1, col = other, text = text }
      hint.key, hint.args = "shapeshifter.place", { piece = 2, row = 1, col = other }
      hint.reason, hint.args.why = "last", { { key = "shapeshifter.last" } }
      assert.same(hint, expect.unstaged(board:hint()))
    end
  end)

  it("gives a reason where a placement has no alternative", function()
    for puzzle_text, reason in pairs({
      ["grid 01\nshape 11\nshape 1"] = "piece 1 at row 1, column 1: it fits nowhere else.",
      ["grid 0010\nshape 1\nshape 11"] = "piece 2 at row 1, column 1: anywhere else it spoils",
    }) do
      expect.contains(shapeshifter.parse(puzzle_text):hint().text, reason)
    end
  end)

  it("has a reason only for a placement that every solution has", function()
    local reasons = {}
    for seed = 1, 60 do
      local board = shapeshifter.generate({ rows = 4, cols = 4, pieces = 4, seed = seed })
      while not board:is_solved() do
        local hint, shapes = board:hint(), board:shapes()
        reasons[hint.reason or "none"] = true
        for solution in board:solver():solutions() do
          local has_it = not hint.reason
          for piece, at in ipairs(solution:placements()) do
            local is_there = at.row == hint.row and at.col == hint.col
            has_it = has_it or is_there and shapes[piece] == shapes[hint.piece]
          end
          assert(has_it, hint.text)
        end
        board:place(hint.piece, hint.row, hint.col)
      end
    end
    assert(reasons.only_cover and reasons.only_place and reasons.none)
  end)

  it("blames the one piece that is wrong", function()
    for seed = 1, 10 do
      local start = shapeshifter.generate({ level = 9, seed = seed })
      local board = start:solve()
      board:lift(10)
      for piece = 1, 9 do
        local trial = board:clone()
        trial:lift(piece)
        trial:place(piece, 1, 1)
        local hint, solvable = trial:hint(), trial:solve() ~= nil
        assert.equal(solvable and "place" or "lift", hint.action)
        trial:lift(hint.piece)
        assert.is_truthy(trial:solve())
      end
    end
  end)

  it("says why there is none", function()
    local hard = shapeshifter.generate({ level = 90, pieces = 45, seed = 1 })
    hard:add_shape("0")
    assert.same({ nil, "timeout" }, { hard:hint({ timeout = 0 }) })
    assert.same({ nil, "solved" }, { shapeshifter.parse(LAB):solve():hint() })
    assert.same(
      { nil, "unsolvable" },
      { shapeshifter.parse("grid 00\nshape 1\nplace 1 1 1"):hint() }
    )
  end)

  it("needs no search while a known solution is followed", function()
    local board = shapeshifter.generate({ level = 90, pieces = 45, seed = 2 })
    for _ = 1, 45 do
      local hint = board:hint({ timeout = 0 })
      board:place(hint.piece, hint.row, hint.col)
    end
    assert.is_true(board:is_solved())
  end)

  it("has the generator's solution in clones and saves, but not in the puzzle's text", function()
    local board = shapeshifter.generate({ level = 75, seed = 20261204 })
    local text = puzzle.game.new(board:clone()):save()
    local game = assert(puzzle.game.restore(text))
    while game:status() == "playing" do
      assert(game:play((game:hint({ timeout = 0 }))))
    end
    local parsed = shapeshifter.parse(board:serialize())
    assert.is_true(parsed == board)
    assert.same({ nil, "timeout" }, { parsed:hint({ timeout = 0 }) })
  end)

  it("does not depend on the hints before it", function()
    local game = puzzle.game.new(shapeshifter.generate({ level = 18, seed = 3 }))
    scatter(game, puzzle.random.new(1), 9)
    while game:status() == "playing" do
      local move = game:hint()
      assert.equal(move, (puzzle.game.restore(game:save()):hint()))
      assert(game:play(move))
    end
  end)

  it("leads from any wrong moves to the end", function()
    follow_hints(5, 6)
    follow_hints(18, 14)
    follow_hints(27, 8)
  end)

  it("does so too where it cannot prove a move wrong #once", function()
    follow_hints(34, 5)
    follow_hints(65, 4)
  end)
end)

describe("ShapeShifter's moves", function()
  it("have one standard spelling", function()
    local game = puzzle.game.new(shapeshifter.parse(LAB))
    for _, move in ipairs({ "1 2 1", "LIFT 1", "Place 1, 1, 1", "p2 2 1", "3\t1 1" }) do
      assert(game:play(move))
    end
    assert.same(
      { "place 1 2 1", "lift 1", "place 1 1 1", "place 2 2 1", "place 3 1 1" },
      game:history()
    )
    assert.equal("won", game:status())
  end)

  it("are refused with a code and a sentence", function()
    local game = puzzle.game.new(shapeshifter.parse(LAB .. "place 1 1 1"))
    for move, expected in pairs({
      [""] = "ill-formed",
      ["1 1"] = "ill-formed",
      ["2 1 1 1"] = "ill-formed",
      ["2 1.5 1"] = "ill-formed",
      ["drop 2"] = "ill-formed",
      ["2 1 " .. ("9"):rep(30)] = "ill-formed",
      ["4 1 1"] = "no such piece",
      ["lift 0"] = "no such piece",
      ["lift 2"] = "not placed",
      ["1 2 1"] = "placed",
      ["2 0 1"] = "outside",
    }) do
      local _, code, sentence = game:play(move)
      assert.equal(expected, code, move)
      assert.is_string(sentence)
    end
  end)

  it("survive saving, with those made before the game began", function()
    local game = puzzle.game.new(shapeshifter.parse("depth 3\ngoal 0\n" .. LAB .. "place 1 2 1"))
    game:play("2 1 1")
    assert.is_true(puzzle.game.restore(game:save()):board() == game:board())
  end)
end)
