local expect = require("spec.support.expect")
local shapeshifter = require("puzzle").shapeshifter

local function measures(board)
  local rows, cols = board:size()
  return { rows, cols, board:depth(), board:piece_count() }
end

local function is_connected(piece)
  local left = {}
  for _, cell in ipairs(piece.cells) do
    left[cell.row * 10 + cell.col] = true
  end
  local function remove(at)
    if left[at] then
      left[at] = nil
      for _, step in ipairs({ -10, -1, 1, 10 }) do
        remove(at + step)
      end
    end
  end
  remove(next(left))
  return next(left) == nil
end

describe("shapeshifter.generate", function()
  it("follows the table of levels", function()
    for level, expected in pairs({
      [1] = { 3, 3, 2, 2 },
      [20] = { 4, 3, 2, 16 },
      [26] = { 4, 4, 3, 11 },
      [34] = { 6, 6, 2, 12 },
      [50] = { 8, 7, 3, 20 },
      [51] = { 8, 8, 2, 16 },
      [60] = { 8, 8, 4, 20 },
      [75] = { 10, 11, 3, 22 },
      [86] = { 12, 12, 4, 21 },
      [97] = { 14, 13, 5, 28 },
      [100] = { 14, 14, 5, 36 },
    }) do
      assert.same(expected, measures(shapeshifter.generate({ level = level })))
    end
    assert.same(
      { 10, 5, 7, 22 },
      measures(shapeshifter.generate({ level = 75, cols = 5, depth = 7 }))
    )
  end)

  it("grows connected pieces that fit in 5 by 5, with no empty border", function()
    local board = shapeshifter.generate({ level = 100, pieces = 128, seed = 1 })
    for number = 1, board:piece_count() do
      local piece = board:piece(number)
      assert.is_true(piece.rows <= 5 and piece.cols <= 5 and is_connected(piece), piece.shape)
      local spaced = " " .. piece.shape .. " "
      assert.is_true(
        spaced:find(" 1") and spaced:find("1 ") and not spaced:find(" 0+ "),
        piece.shape
      )
    end
  end)

  it("makes puzzles that have a solution, and do not start at the goal", function()
    for seed = 1, 100 do
      local board =
        shapeshifter.generate({ rows = seed % 3 + 1, cols = 2, pieces = 4, seed = seed })
      assert.matches("^grid [01 ]*0", board:serialize())
      assert.is_true(board:solve():is_solved())
    end
  end)

  it("gives one puzzle for a seed, on every Lua", function()
    assert.equal(
      "grid 010 011 000\nshape 10 10 11\nshape 110 011\nshape 111 011 001\n",
      shapeshifter.generate({ level = 2, seed = 1 }):serialize()
    )
    assert.is_false(shapeshifter.generate({ level = 50 }) == shapeshifter.generate({ level = 50 }))
  end)

  it("refuses what it cannot make", function()
    expect.raises("out of range 1 to 100", shapeshifter.generate, { level = 101 })
    expect.raises(
      "would start at its goal",
      shapeshifter.generate,
      { rows = 1, cols = 1, pieces = 2 }
    )
  end)
end)

describe("a ShapeShifter's rating", function()
  it("counts the tries of a player who has no choice, and more of one who has", function()
    assert.same({ 0.3, "easy" }, { shapeshifter.parse("grid 01\nshape 11\nshape 1"):rate() })
    assert.equal("expert", select(2, shapeshifter.generate({ level = 50, seed = 1 }):rate()))
  end)

  it("is of the puzzle, wherever its pieces lie and whoever made it", function()
    local board = shapeshifter.generate({ difficulty = "hard", seed = 1 })
    local read = shapeshifter.parse(board:serialize())
    read:place(1, 1, 1)
    assert.same({ board:rate() }, { read:rate() })
  end)

  it("says why there is none", function()
    assert.same({ nil, "unsolvable" }, { shapeshifter.parse("grid 00\nshape 1"):rate() })
    local board = shapeshifter.generate({ level = 50, seed = 1 })
    assert.same({ nil, "timeout" }, { board:rate({ timeout = 0 }) })
  end)
end)
