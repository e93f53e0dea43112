local boards = require("spec.paint.boards")
local expect = require("spec.support.expect")
local paint = require("puzzle.paint")
local shell = require("spec.support.shell")

local TWO_WAYS, NO_WAY = "width 2 height 2  0 0 3  1 1 3", "width 1 height 1  0 0 2"

local function hardest_hint(board)
  local ranks, hardest = { single = 1, ["only route"] = 2, reserved = 3, search = 4 }, "single"
  board = board:clone()
  while not board:is_solved() do
    local hint = board:hint()
    hardest = ranks[hint.reason] > ranks[hardest] and hint.reason or hardest
    board:draw(hint.stroke)
  end
  return hardest
end

describe("a Paint by Pairs rating", function()
  for level, wanted in pairs({
    easy = { lowest = 1, highest = 1.4, hint = "only route" },
    medium = { lowest = 1.5, highest = 2.4, hint = "reserved" },
    hard = { lowest = 2.5, highest = 4.9, hint = "reserved" },
    expert = { lowest = 5, highest = 9.5, hint = "search" },
  }) do
    it("of " .. level .. " can be asked for, and agrees with the hints", function()
      for seed = 1, 2 do
        local board = assert(paint.generate({ size = 12, difficulty = level, seed = seed }))
        local rating, rated = board:rate()
        assert.equal(level, rated)
        assert.is_true(rating >= wanted.lowest and rating <= wanted.highest)
        assert.equal(wanted.hint, hardest_hint(board))
        assert.equal(1, (board:count()))
        assert.same({ rating, level }, { board:solve():rate() })
      end
    end)
  end

  it("rises along the dial, within each level too", function()
    local before = 0
    for _, dial in ipairs({ 0, 0.1, 0.24, 0.25, 0.49, 0.5, 0.74, 0.75, 1 }) do
      local sum = 0
      for seed = 1, 6 do
        local rating, level = paint.generate({ size = 20, difficulty = dial, seed = seed }):rate()
        assert.equal(paint.levels[math.min(4, math.floor(4 * dial) + 1)], level)
        sum = sum + rating
      end
      assert.is_true(sum > before, dial)
      before = sum
    end
  end)

  it("takes more strokes through the easy quarter", function()
    local function clues(size, dial)
      local sum = 0
      for seed = 1, 20 do
        sum = sum + paint.generate({ size = size, difficulty = dial, seed = seed }):remaining()
      end
      return sum
    end
    for _, size in ipairs({ 9, 15, 30 }) do
      assert.is_true(clues(size, 0) < clues(size, 0.12) and clues(size, 0.12) < clues(size, 0.24))
    end
  end)

  it("is refused without exactly one solution, or in no time", function()
    assert.same({ nil, "multiple" }, { paint.parse(TWO_WAYS):rate() })
    assert.same({ nil, "unsolvable" }, { paint.parse(NO_WAY):rate() })
    assert.same({ nil, "unsolvable" }, { boards.drawn({ "222", "222", "222" }):rate() })
    local large =
      boards.scribbled({ rows = 40, cols = 40, painted = 0.6, max_length = 30, seed = 1 })
    assert.same({ nil, "timeout" }, { large:rate({ timeout = 0 }) })
  end)

  it("may be out of a picture's reach", function()
    local board, message =
      paint.generate({ picture = { ("X"):rep(2) }, difficulty = "hard", max_length = 1 })
    assert.is_nil(board)
    expect.contains(message, "no hard puzzle turned up, only easy ones")
    local nearest = paint.generate({ picture = { "XX" }, difficulty = 0.6, max_length = 1 })
    assert.same({ 1, "easy" }, { nearest:rate() })
    expect.raises("difficulty", paint.generate, { difficulty = 1.01 })
    expect.raises("difficulty", paint.generate, { difficulty = "fiendish" })
  end)

  it("is printed by the command", function()
    local function rate(text)
      return shell.puzzle({ "paint", "rate" }, { stdin = text })
    end
    local easy = shell.puzzle({ "paint", "generate", "--difficulty", "0", "--seed", "1" }).out
    assert.same({ out = "1.0 easy\n", err = "", status = 0 }, rate(easy))
    assert.same({ out = "multiple\n", err = "", status = 0 }, rate(TWO_WAYS))
    assert.same({ out = "none\n", err = "", status = 1 }, rate(NO_WAY))
  end)
end)
