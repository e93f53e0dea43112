local expect = require("spec.support.expect")
local shapeshifter = require("puzzle").shapeshifter

local CLEAN = "depth 3\ngoal 0\ngrid 012 210\nshape 11 01\nshape 1\n"

describe("the ShapeShifter file", function()
  it("is written as it is read, with the moves made", function()
    local board = shapeshifter.parse(CLEAN)
    assert.equal(CLEAN, board:serialize())
    board:place(2, 2, 3)
    assert.equal(CLEAN .. "place 2 2 3\n", board:serialize())
    assert.is_true(shapeshifter.parse(board:serialize()) == board)
  end)

  it("takes its depth from the file, then the options, and never the cells", function()
    assert.equal(3, shapeshifter.parse(CLEAN, { depth = 5 }):depth())
    assert.equal(4, shapeshifter.parse("grid 02", { depth = 5 }):goal())
    assert.is_nil((shapeshifter.parse("grid 02")))
  end)

  it("may be untidy", function()
    for _, text in ipairs({
      "\239\187\191" .. CLEAN:gsub("\n", " \r\n\r\n"),
      "\255\254" .. CLEAN:gsub(".", "%0\0"),
      CLEAN:upper():gsub(" ", "\t"):sub(1, -2),
      "# a title\n  grid: 012, 210 # rows\nshape 11   01\nDepth = 3\nshape 1\ngoal 00",
    }) do
      assert.equal(CLEAN, assert(shapeshifter.parse(text)):serialize())
    end
  end)

  it("is refused with the line and the cause", function()
    for text, message in pairs({
      [""] = "f:1: the input is empty",
      ["# nothing\nshape 1"] = "f:1: there is no 'grid' line",
      ["width 5\n"] = "f:1: expected 'grid', 'shape', 'depth', 'goal' or 'place', found 'width'",
      ["grid 1\n\n11"] = "f:3: expected 'grid', 'shape', 'depth', 'goal' or 'place', found '11'",
      ["grid 1\ngrid 0"] = "f:2: a second 'grid' line",
      ["grid 10 1"] = "f:1: grid rows '10' and '1' differ in length",
      ["grid 1x"] = "f:1: grid row '1x' may hold only digits",
      ["# a\ngrid 13\ndepth 3"] = "f:2: a cell is 3, but must be below the depth, 3",
      ["grid 1\ngoal 2"] = "f:2: the goal is 2, but must be below the depth, 2",
      ["depth 11"] = "f:1: depth 11 is out of range 2 to 10",
      ["depth 2.5"] = "f:1: depth takes one small number, not '2.5'",
      ["grid 1\nshape"] = "f:2: the shape has no cells",
      ["grid 1\nshape 12"] = "f:2: shape row '12' may hold only 0 and 1",
      ["grid" .. (" 1"):rep(33)] = "f:1: the grid is larger than the limit of 32 by 32",
      ["grid 1" .. ("\nshape 1"):rep(129)] = "f:130: more than the limit of 128 pieces",
      ["grid 1\nplace 1 1"] = "f:2: place takes a piece's number, a row and a column",
      ["grid 1\nplace 1 1 1"] = "f:2: there is no piece 1",
      ["grid 1\nshape 1\nplace 1 1 2"] = "f:3: piece 1 does not fit at row 1, column 2",
      ["grid 1\nshape 1\nplace 1 1 1\nplace 1 1 1"] = "f:4: piece 1 is placed twice",
    }) do
      assert.same({ nil, message }, { shapeshifter.parse(text, { name = "f" }) })
    end
  end)
end)

describe("a list of shapes", function()
  local options = { grid = { "10", "01" }, name = "f" }

  it("goes with a grid given apart, and may be empty", function()
    assert.same({ "1", "10 11" }, shapeshifter.parse("1\r\n\r\n 10\t11 # hook", options):shapes())
    assert.same({}, shapeshifter.parse("\n", options):shapes())
  end)

  it("is refused with the line and the cause", function()
    assert.equal(
      "f:2: shape rows '1' and '11' differ in length",
      select(2, shapeshifter.parse("1\n1 11", options))
    )
    assert.equal(
      "f:129: more than the limit of 128 pieces",
      select(2, shapeshifter.parse(("1\n"):rep(200), options))
    )
    expect.raises("a cell is 2", shapeshifter.parse, "1", { grid = "2" })
  end)
end)
