local expect = require("spec.support.expect")
local shapeshifter = require("puzzle").shapeshifter
local shell = require("spec.support.shell")

local SHAPES, ANSWER = "111\n110 011\n1 1 1\n", "111 0 0\n110 011 1 0\n1 1 1 0 0\n"
local FILE = "grid 100 101 000\nshape 111\nshape 110 011\nshape 1 1 1\n"

local function run(words, stdin)
  return shell.run(shell.PUZZLE .. " shapeshifter " .. words, { stdin = stdin })
end

describe("puzzle shapeshifter", function()
  it("solves a grid in arguments, a file, or standard input", function()
    local solved = { out = ANSWER, err = "", status = 0 }
    assert.same(solved, run("solve 100 101 000", SHAPES))
    assert.same(solved, run("solve --threads 2 " .. shell.quote(shell.temp_file(FILE))))
    assert.same(solved, run("solve", FILE))
    assert.equal("1 0 1\n", run("solve 02 --depth 3 --goal 0", "1").out)
  end)

  it("prints nothing when there is no solution", function()
    assert.same({ out = "", err = "stdin: no solution\n", status = 1 }, run("solve 00 00", "111"))
  end)

  it("draws the steps", function()
    local last = "Piece 2 (1 1) at row 1, column 2:\n    1  2\n  +------\n 1| 1 [1]\n 2| 1 [1]\n"
    assert.equal(last, run("solve 01 10 --steps", "11\n1 1").out:sub(-#last))
  end)

  it("counts, generates and shows", function()
    assert.equal("24\n", run("count 00 00", "1\n1\n1\n1").out)
    local board = shapeshifter.generate({ level = 40, depth = 4, seed = 9 })
    assert.equal(board:serialize(), run("generate --level 40 --depth 4 --seed 9").out)
    assert.equal(tostring(board) .. "\n", run("show", board:serialize()).out)
    assert.equal(board:svg(), run("show --svg", board:serialize()).out)
  end)

  it("gives up at its timeout", function()
    local hard = shapeshifter.generate({ level = 90, pieces = 45, seed = 1 }):serialize()
    assert.equal(3, run("solve --timeout 0.02", hard).status)
  end)

  it("is played line by line", function()
    local result =
      run("play " .. shell.quote(shell.temp_file(FILE)), "1 3 2\nhint\n1 1 1\n2 2 1\n3 1 1\n")
    expect.contains(result.out, "does not fit")
    expect.contains(result.out, "Place piece 1 at row 1, column 1.")
    expect.contains(result.out, "3 at 1,1")
  end)

  it("refuses bad input in one line", function()
    expect.refusal(run("solve 100 10", SHAPES), "grid rows '100' and '10' differ in length")
    expect.refusal(run("solve 120 100", SHAPES), "a cell is 2, but must be below the depth, 2")
    expect.refusal(run("solve 10 01", "1\nx"), "stdin:2: shape row 'x'")
    expect.refusal(run("solve missing.txt"), "missing.txt")
    expect.refusal(run("generate --level 0"), "out of range 1 to 100")
    expect.refusal(run("generate --rows 1 --cols 1 --pieces 2"), "would start at its goal")
  end)
end)

describe("examples/ss_solver.lua", function()
  local function solve(rows, stdin)
    return shell.run(
      shell.quote(shell.LUA) .. " examples/ss_solver.lua " .. rows,
      { stdin = stdin }
    )
  end

  it("gives the first solution in the order of plain recursion", function()
    assert.equal(ANSWER, solve("100 101 000", SHAPES).out)
    assert.equal("1 0 0\n1 0 1\n", solve("00", "1\n1\n").out)
  end)

  it("is silent without a solution, and refuses bad input", function()
    assert.same({ out = "", err = "", status = 1 }, solve("00", "1"))
    expect.refusal(solve("", ""), "usage")
    expect.refusal(solve("00", "2"), "stdin:1:")
  end)
end)

describe("the ShapeShifter puzzles that we ship", function()
  it("each have a solution #once", function()
    for _, path in ipairs(shell.glob("puzzles/shapeshifter/*.txt")) do
      assert.is_true(assert(shapeshifter.load(path)):solve():is_solved(), path)
    end
  end)
end)
