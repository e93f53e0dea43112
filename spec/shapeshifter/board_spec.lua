local expect = require("spec.support.expect")
local shapeshifter = require("puzzle").shapeshifter

local function lab()
  local grid, shapes = { "100", "101", "000" }, { "111", "110 011", "1 1 1" }
  return shapeshifter.new({ grid = grid, shapes = shapes })
end

describe("a ShapeShifter board", function()
  it("describes its grid and pieces", function()
    local board = lab()
    assert.same({ 3, 3 }, { board:size() })
    assert.same({ 2, 1, 3 }, { board:depth(), board:goal(), board:piece_count() })
    assert.same({ 1, 0, 1 }, { board:get(2, 1), board:get(2, 2), board:get(2, 3) })
    assert.same({ "111", "110 011", "1 1 1" }, board:shapes())
    assert.same({ false, false, false }, board:placements())
    assert.equal(4, board:add_shape({ "01", "00", "10" }))
    local cells = { { row = 1, col = 2 }, { row = 3, col = 1 } }
    local piece = { shape = "01 00 10", rows = 3, cols = 2, cells = cells, placement = false }
    assert.same(piece, board:piece(4))
  end)

  it("adds a placed piece modulo the depth, and takes a lifted one off", function()
    local board = shapeshifter.new({ grid = "012 210", shapes = { "11 01" }, depth = 3, goal = 0 })
    local before = board:clone()
    assert.is_true(board:place(1, 1, 2))
    assert.same(
      { 2, 0, 1, 1 },
      { board:get(1, 2), board:get(1, 3), board:get(2, 2), board:get(2, 3) }
    )
    assert.same({ { row = 1, col = 2 } }, board:placements())
    assert.is_false(board == before)
    assert.is_true(board:lift(1))
    assert.is_true(board == before)
  end)

  it("refuses a bad move, and changes nothing", function()
    local board = lab()
    board:place(1, 1, 1)
    local before = board:clone()
    assert.same({ nil, "placed" }, { board:place(1, 2, 1) })
    for _, at in ipairs({ { 3, 1 }, { 1, 2 }, { 0, 1 }, { 1, -1 }, { 2 ^ 32 + 1, 1 } }) do
      assert.same({ nil, "outside" }, { board:place(2, at[1], at[2]) })
    end
    assert.same({ nil, "not placed" }, { board:lift(2) })
    assert.is_true(board == before)
    assert.is_true(board:reset() == lab())
  end)

  it("is solved only when every piece is down", function()
    local board = shapeshifter.new({ grid = "11", shapes = { "1", "1" } })
    assert.is_false(board:is_solved())
    board:place(1, 1, 1)
    board:place(2, 1, 2)
    assert.is_false(board:is_solved())
    board:lift(2)
    board:place(2, 1, 1)
    assert.is_true(board:is_solved())
  end)

  it("raises on a caller's mistake", function()
    local board, many = lab(), {}
    for piece = 1, 129 do
      many[piece] = "1"
    end
    for part, options in pairs({
      ["option 'grid' is missing"] = {},
      ["unknown option 'shape'"] = { grid = "1", shape = "1" },
      ["differ in length"] = { grid = { "10", "1" } },
      ["the grid has no cells"] = { grid = {} },
      ["a cell is 2, but must be below the depth, 2"] = { grid = "12" },
      ["the goal is 3"] = { grid = "1", depth = 3, goal = 3 },
      ["11 is out of range 2 to 10"] = { grid = "1", depth = 11 },
      ["item 2: shape row '2' may hold only 0 and 1"] = { grid = "1", shapes = { "1", "2" } },
      ["limit of 32 by 32"] = { grid = ("1"):rep(33) },
      ["limit of 128 pieces"] = { grid = "1", shapes = many },
    }) do
      expect.raises(part, shapeshifter.new, options)
    end
    expect.raises("out of range 1 to 3", board.get, board, 4, 1)
    expect.raises("out of range 1 to 3", board.place, board, 4, 1, 1)
    expect.raises("bad argument #1 to 'add_shape'", board.add_shape, board, "1 11")
  end)

  it("draws itself as text", function()
    local board = shapeshifter.new({ grid = "10 01", shapes = { "10 11", "1" } })
    board:place(2, 1, 2)
    assert.equal(
      [[
Make every cell 1. After 1 comes 0.

    1  2
  +------
 1| 1  1
 2| 0  1

1:    2 at 1,2
# .   o
# #]],
      tostring(board)
    )
  end)

  it("draws itself as SVG, in which a title stays text", function()
    local picture = lab():svg({ title = "<a> & b" })
    expect.contains(picture, "&lt;a&gt; &amp; b")
    expect.contains(lab():solve():svg(), ">2 at 2, 1<")
    expect.contains(shapeshifter.new({ grid = "1" }):svg(), "</svg>")
  end)
end)

describe("a ShapeShifter solution in words", function()
  it("has each piece's step, or where to click for it", function()
    local solved = lab():solve()
    expect.contains(lab():describe_steps(solved), "Piece 2 (110 011) at row 2, column 1:")
    expect.contains(solved:describe_clicks(), "Piece 2 of 3: click row 2, column 1.")
  end)
end)
