local core = require("puzzle.core")
local go = require("puzzle.go")
local helpers = require("spec.go.helpers")
local shell = require("spec.support.shell")

-- Each case of the fixture: its lines, as lists of numbers by their first word, and its board.
local function cases()
  local list = {}
  for name, words in shell.read("spec/fixtures/go_network.txt"):gmatch("\n([%a_]+) ([^\n]*)") do
    list[#list + 1] = name == "size" and {} or nil
    local numbers = {}
    for word in words:gmatch("%S+") do
      numbers[#numbers + 1] = tonumber(word)
    end
    list[#list][name] = numbers
  end
  for _, case in ipairs(list) do
    local size = case.size[1]
    case.board = go.new({ size = size, ko = "simple" })
    for _, move in ipairs(case.moves) do
      local row, col = math.floor(move / size) + 1, move % size + 1
      assert(row > size and case.board:pass() or case.board:play(row, col))
    end
  end
  assert.equal(3, #list)
  return list
end

local function flatten(rows, scale)
  local values = {}
  for _, row in ipairs(rows) do
    for _, value in ipairs(row) do
      values[#values + 1] = value * scale
    end
  end
  return values
end

describe("the Go network", function()
  it("gives exactly the integers that plain convolutions give in PyTorch", function()
    for _, case in ipairs(cases()) do
      assert.same(case.logits, flatten(core.go.evaluate(case.board, 1).moves, 65536))
    end
  end)

  it("is close to the network in floats", function()
    for _, case in ipairs(cases()) do
      local opinion = core.go.evaluate(case.board, 1)
      assert.near(case.lead[1], opinion.lead, 1.5)
      assert.near(case.win_rate[1], opinion.win_rate, 0.05)
      for point, owned in ipairs(flatten(opinion.ownership, 1)) do
        assert.near(case.ownership[point], owned, 0.1)
      end
    end
  end)

  it(
    "gives the same with and without vector code, at sizes that fill their tiles or not",
    function()
      local widest = core.instance.simd()
      finally(function()
        core.instance.limit_simd(widest)
      end)
      for index, size in ipairs({ 1, 2, 4, 7, 12, 13, 24, 25 }) do
        local board = helpers.play_at_random(go.new({ size = size }), 4 * size, size)
        core.instance.limit_simd("portable")
        local without = core.go.evaluate(board, index)
        for _, vectors in ipairs({ "avx2", "avx512" }) do
          core.instance.limit_simd(vectors)
          assert.same(without, core.go.evaluate(board, index))
        end
      end
    end
  )
end)

describe("board:estimate", function()
  local FINISHED = "..O@... .@O@.O. ..O@... OOO@@@@ ..O@... ..O@... ..O@..."

  it("finds the dead stones and the lead of a finished game", function()
    local estimate = helpers.board(FINISHED):estimate()
    assert.near(21 - 28 - 7.5, estimate.lead, 5)
    assert.is_true(estimate.win_rate < 0.25)
    assert.is_true(estimate.ownership[2][2] > 0.3 and estimate.ownership[6][1] > 0.5)
    assert.is_true(estimate.ownership[2][6] < -0.3 and estimate.ownership[6][6] < -0.5)
  end)

  it("sees an even game as even, and a handicap as a lead", function()
    assert.near(0.5, go.new():estimate().win_rate, 0.2)
    local estimate = go.new({ handicap = 6, komi = 0.5 }):estimate()
    assert.is_true(estimate.lead > 15 and estimate.win_rate > 0.7)
  end)

  it("takes the komi off the lead", function()
    local board = go.new({ size = 9, komi = 0 })
    local before = board:estimate()
    board:set_komi(30)
    local after = board:estimate()
    assert.near(before.lead - 30, after.lead, 1e-3)
    assert.is_true(after.win_rate < before.win_rate)
  end)

  it("is the same for a board and its mirror image", function()
    local board, mirrored = go.new({ size = 9 }), go.new({ size = 9 })
    for _, move in ipairs({ { 3, 3 }, { 7, 6 }, { 5, 7 } }) do
      board:play(move[1], move[2])
      mirrored:play(move[2], move[1])
    end
    assert.near(board:estimate().lead, mirrored:estimate().lead, 1e-3)
    assert.near(board:estimate().ownership[2][5], mirrored:estimate().ownership[5][2], 1e-5)
  end)

  it("pauses in a task, and answers for the position that it was given", function()
    local board = go.new({ rows = 5, cols = 9 })
    local expected = board:estimate()
    assert.same({ 5, 9 }, { #expected.ownership, #expected.ownership[1] })
    local task = require("puzzle").task(function()
      return board:estimate()
    end)
    assert.same({ nil, "paused" }, { task:run(0) })
    board:play(3, 3)
    assert.same({ true, expected }, { task:run() })
  end)

  it("does not count the stones under territory rules", function()
    local rows = "OOO@... O.O@... OOO@... O.O@@@@ OOO@... O.O@... OOO@..."
    local by_area = helpers.board(rows):estimate().lead
    local by_territory = helpers.board(rows, { scoring = "territory" }):estimate().lead
    assert.near(18 - 10, by_area - by_territory, 3)
  end)

  it("takes stones that no game could reach", function()
    for _, rows in ipairs({ "O", "OO OO", "O@ @O" }) do
      local estimate = helpers.board(rows):estimate()
      assert.is_true(estimate.win_rate >= 0 and estimate.win_rate <= 1)
    end
  end)
end)
