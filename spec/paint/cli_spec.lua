local boards = require("spec.paint.boards")
local expect = require("spec.support.expect")
local paint = require("puzzle.paint")
local shell = require("spec.support.shell")

local TWO_WAYS = "width 2\nheight 2\n0 0 3\n1 1 3\n"
local PUZZLE = "+--+\n| 3|\n|3 |\n+--+\n\n"
local FIRST = "Solution:\n(1,1)(1,0)(0,0)\n+--+\n| X|\n|XX|\n+--+\n"
local SECOND = "Solution:\n(1,1)(0,1)(0,0)\n+--+\n|XX|\n|X |\n+--+\n"

local function run(words, stdin)
  table.insert(words, 1, "paint")
  return shell.puzzle(words, { stdin = stdin })
end

describe("puzzle paint", function()
  for name, solve in pairs({
    solve = function(...)
      return run({ "solve", ... })
    end,
    ["as examples/paint_by_pairs.lua"] = function(...)
      return shell.lua({ "examples/paint_by_pairs.lua", ... })
    end,
  }) do
    it(name .. " prints one solution, all of them, or none", function()
      local path = shell.temp_file(TWO_WAYS)
      assert.same({ out = PUZZLE .. FIRST, err = "", status = 0 }, solve(path))
      assert.equal(
        PUZZLE .. FIRST .. SECOND .. "Found 2 solution(s)\n",
        solve(path, "find_all_solutions").out
      )
      local none = solve(shell.temp_file("width 1\nheight 1\n0 0 2\n"), "find_all_solutions")
      assert.same({ "+-+\n|2|\n+-+\n\nNo solutions\n", 1 }, { none.out, none.status })
      expect.refusal(solve(path, "everything"), "find_all_solutions")
      expect.refusal(
        solve(shell.temp_file("width 1\nheight x\n", "bad.txt")),
        "bad.txt:2: the height"
      )
    end)
  end

  it("names a simple cause of having no solution, and only a true one", function()
    for grid, cause in pairs({
      ["2,,2"] = "stdin: the 2 at (0,0), row 1, column 1 has no partner that a stroke can reach\n",
      ["3,1,3"] = "the 3 at (0,0), row 1, column 1 has no partner",
      ["3,3\n0,0"] = "the 3 at (0,1), row 1, column 1 has no partner",
      ["2:1,2:2"] = "the 2 of color 1 at (0,0)",
      ["2,2,2"] = "the clue 2 comes 3 times, so one has no partner: (0,0), row 1, column 1; (1,0)",
      ["6,6\n0,0"] = "the strokes need 6 cells, and the board has 4",
    }) do
      local result = run({ "solve" }, grid)
      assert.equal(1, result.status)
      expect.contains(result.err, cause)
    end
    expect.contains(run({ "count" }, "2,,2").err, "has no partner")
    local crossing = run({ "count" }, ",3:1,\n3:2,,3:2\n,3:1,")
    assert.same({ out = "0\n", err = "", status = 1 }, crossing)
  end)

  it("reads standard input", function()
    expect.contains(run({ "solve", "find_all_solutions" }, TWO_WAYS).out, "Found 2")
    assert.equal("2\n", run({ "count" }, TWO_WAYS).out)
    assert.equal("+--+\n| X|\n|XX|\n+--+\n", run({ "show", "--solution" }, TWO_WAYS).out)
    expect.contains(run({ "show", "--svg", "--title", "Two" }, TWO_WAYS).out, "<title>Two</title>")
  end)

  it("stops at its time limit", function()
    local board =
      boards.scribbled({ rows = 40, cols = 40, painted = 0.6, max_length = 30, seed = 1 })
    assert.equal(3, run({ "count", "--timeout", "0.05" }, board:serialize()).status)
  end)

  it("generates from a picture or from nothing", function()
    local board = paint.parse(run({ "generate", "-", "--max-length", "3" }, "XXX.\n").out)
    assert.equal("+----+\n|XXX |\n+----+", tostring(board:solve()))
    local invented = run({ "generate", "--size", "12x8", "--colors", "3", "--seed", "4" }).out
    assert.equal(
      paint.generate({ rows = 8, cols = 12, colors = 3, seed = 4 }),
      paint.parse(invented)
    )
    expect.refusal(run({ "generate", "--size", "1001" }), "limit of 1000")
    expect.refusal(run({ "generate", "-", "--size", "5" }, "X"), "built-in pictures")
    expect.refusal(run({ "generate", "-" }, "P1 2 2 1"), "stdin:1: the picture is cut short")
  end)

  it("plays a built-in picture unless it is given a puzzle", function()
    local board = require("puzzle").paint.generate({ seed = 1 })
    expect.contains(run({ "play", "--seed", "1" }).out, board:render({ labels = true }))
  end)

  it("plays line by line", function()
    local result = run({ "play", shell.temp_file(TWO_WAYS) }, "draw 2 1 r\ndraw 2 1 ru\n")
    expect.contains(result.out .. result.err, "starts and ends on a number")
    expect.contains(result.out, "  1 2\n1 . X\n2 X X")
    assert.equal(0, run({ "play" }).status)
  end)
end)
