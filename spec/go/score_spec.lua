local corpus = require("spec.support.corpus")
local expect = require("spec.support.expect")
local go = require("puzzle").go
local helpers = require("spec.go.helpers")

local corpus_it = corpus.or_pending(it, pending)

describe("counting a game of Go", function()
  local function sample()
    return assert(go.load("puzzles/go/sample.txt", { komi = 0 }))
  end

  it("goes by area, territory or stones, with komi for White", function()
    local board = helpers.board(".O.@. .O.@. .O.@@ .O.@. .O.@.")
    assert.same({ 10, 17.5 }, { board:score() })
    assert.same({ 5, 11.5 }, { board:score("territory") })
    assert.same({ 5, 13.5 }, { board:score("stones") })
    assert.same({ "black", "black", "empty", "white", "white" }, board:owners()[1])
    assert.same({ 0, 7.5 }, { go.new():score() })
  end)

  it("prints whole scores alike on every Lua", function()
    assert.equal("0 6", table.concat({ go.new({ komi = 6.0 }):score() }, " "))
  end)

  it("counts prisoners as territory", function()
    local board = helpers.board("@O.@. .O.@. .O.@. .O.@. .O.@.", { komi = 0 })
    board:play(2, 1)
    assert.same({ 5, 5 }, { board:score("territory") })
  end)

  it("estimates the dead stones, and takes the caller's word", function()
    local board = sample()
    local dead = board:dead_stones()
    assert.equal("B3 G4", helpers.places(dead))
    assert.same({ 36, 45 }, { board:score("area", dead) })
    assert.same({ 23, 30 }, { board:score("territory", dead) })
    assert.equal("black", board:owners("area", dead)[4][2])
    assert.same({ 14, 46 }, { board:score("area", { dead[2] }) })
  end)

  it("kills a whole group that is named by one stone", function()
    local board = helpers.board("O@. O@. .@.", { komi = 0 })
    assert.same({ 0, 9 }, { board:score("area", { { row = 1, col = 1 } }) })
    assert.equal("dead", board:groups({ { row = 2, col = 1 } })[1].status)
    expect.raises("no stone at row 3, col 1", board.score, board, "area", { { row = 3, col = 1 } })
    expect.raises("'row' must be an integer", board.owners, board, nil, { { 1, 1 } })
  end)

  it("sees that a large eye with a stone on its vital point is dead", function()
    local board = helpers.board(".O.@O.. @@@@O.. OOOOO.. ....... ..O..O. ....... .......")
    assert.equal("D0 A1 B1 C1 D1", helpers.places(board:dead_stones()))
  end)

  it("gives the eyes of a seki to area scoring alone", function()
    local board = helpers.board(".O.@. OOO@@ OO@@@ OOO@@ OOO@@", { komi = 0 })
    assert.same({}, board:dead_stones())
    assert.same({ 13, 11 }, { board:score("area") })
    assert.same({ 0, 0 }, { board:score("territory") })
    assert.same({ "seki", "seki" }, { board:groups()[1].status, board:groups()[2].status })
  end)

  it("does not take an open board for a seki", function()
    local board = helpers.board(".O... O.... ..... ....@ ...@.", { komi = 0 })
    assert.same({ 1, 1 }, { board:score("territory") })
  end)

  corpus_it("gives the published areas", function()
    for name, areas in pairs({ shapes = { 122, 122 }, simple = { 18, 13 } }) do
      assert.same(
        areas,
        { go.load(corpus.path("go/boards/" .. name .. ".txt"), { komi = 0 }):score() }
      )
    end
  end)
end)
