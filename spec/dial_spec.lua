-- `difficulty` as a number, in every game.
local expect = require("spec.support.expect")
local puzzle = require("puzzle")
local shell = require("spec.support.shell")
local support = require("spec.sudoku.support")

local function level_at(dial)
  return support.LEVELS[math.min(4, math.floor(dial * 4) + 1)]
end

describe("a difficulty from 0 to 1", function()
  for _, name in ipairs(puzzle.game.list()) do
    it("is taken by " .. name .. ", and a number beyond it is refused", function()
      for _, dial in ipairs({ 0, 0.37, 1 }) do
        local game = puzzle.game.generate(name, { difficulty = dial, seed = 1 })
        assert.equal("playing", game:status())
        assert.equal(
          game:code(),
          puzzle.game.generate(name, { difficulty = dial, seed = 1 }):code()
        )
      end
      for _, dial in ipairs({ -0.1, 1.5, 0 / 0 }) do
        expect.raises("out of range", puzzle.game.generate, name, { difficulty = dial })
      end
    end)
  end

  for _, name in ipairs({ "sudoku", "shapeshifter" }) do
    it("makes " .. name .. " harder all the way, through each level's quarter", function()
      local dials, ratings, steps = {}, {}, {}
      for index = 1, 41 do
        dials[index] = (index - 1) / 40
        local board = puzzle[name].generate({ difficulty = dials[index], seed = index })
        local rating, level = board:rate()
        ratings[index] = rating
        assert.equal(level_at(dials[index]), level)
        local game = puzzle.game.new(board)
        repeat
          assert(game:play((game:hint())))
        until game:status() == "won"
        steps[index] = #game:history()
      end
      assert.is_true(support.rank_correlation(dials, ratings) > 0.95)
      assert.is_true(support.rank_correlation(dials, steps) > 0.8)
    end)
  end

  it("gives a small Sudoku the nearest that it has", function()
    local board = puzzle.sudoku.generate({ size = 4, difficulty = 0.9, seed = 1 })
    assert.equal(1, (board:count()))
  end)

  it("leaves a gentle killer some givens", function()
    local blanks = {}
    for index, dial in ipairs({ 0, 0.15, 0.3 }) do
      local board = puzzle.sudoku.generate({ variant = "killer", difficulty = dial, seed = 1 })
      assert.same({ 1, level_at(dial) }, { (board:count()), (select(2, board:rate())) })
      blanks[index] = board:remaining()
    end
    assert(blanks[1] < blanks[2] and blanks[2] < blanks[3] and blanks[3] == 81)
  end)

  it("sets the level of Go's bot, and makes problems", function()
    for dial, level in pairs({ [0] = "1", [0.5] = "6", [1] = "10" }) do
      assert.equal(level, puzzle.game.generate("go", { difficulty = dial }):note("level"))
    end
    local game = puzzle.game.generate("go", { mode = "problem", difficulty = 0.1, seed = 1 })
    assert.is_table(game:board():problem())
  end)

  it("is a flag of the command", function()
    for _, name in ipairs({ "sudoku", "shapeshifter" }) do
      local made = shell.puzzle({ name, "generate", "--difficulty", "0.6", "--seed", "1" })
      assert.matches("^%d%.%d hard\n$", shell.puzzle({ name, "rate" }, { stdin = made.out }).out)
      expect.contains(shell.puzzle({ name, "generate", "--difficulty", "2" }).err, "out of range")
    end
  end)
end)

describe("examples/campaign.lua", function()
  it("lists levels that open again from their codes", function()
    local lines = shell.lines(shell.lua({ "examples/campaign.lua", "12" }).out)
    assert.equal(12, #lines)
    local first = puzzle.game.from_code(lines[1]:match("%S+$")):board():rate()
    assert.is_true(first < puzzle.game.from_code(lines[12]:match("%S+$")):board():rate())
    expect.contains(table.concat(lines), "lesson: ")
  end)
end)
