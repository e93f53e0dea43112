local expect = require("spec.support.expect")
local shell = require("spec.support.shell")
local sudoku = require("puzzle").sudoku
local support = require("spec.sudoku.support")

local SAMPLE = "puzzles/sudoku/sample.txt"
local LINE, ANSWER = support.PUZZLE .. "\n", support.SOLUTION .. "\n"

local function run(words, stdin)
  return shell.run(shell.PUZZLE .. " sudoku " .. words, { stdin = stdin })
end

local function done(out)
  return { out = out, err = "", status = 0 }
end

describe("puzzle sudoku", function()
  it("solves a file or a pipe, in three formats", function()
    local solution = support.board(ANSWER)
    assert.same(done(tostring(solution) .. "\n"), run("solve " .. SAMPLE))
    assert.same(done(ANSWER), run("solve --format line --strict " .. SAMPLE))
    local rows = solution:serialize()
    assert.same(done(rows .. "\n" .. rows), run("solve --format rows -", LINE:rep(2)))
  end)

  it("makes a puzzle with several rules, and names one that it does not know", function()
    local made = run("generate --variant thermo,anti-knight --seed 1 --format fpuzzles").out
    assert.same(done("1\n"), run("count", made))
    expect.contains(run("show", made).out, "rule anti-knight\nrule thermo r")
    expect.refusal(run("generate --variant thermo,snake"), "'snake' is not one of classic|")
  end)

  it("says when there is no solution, or more than one", function()
    local err = "stdin: no solution. Both r1c1 and r1c3 hold 8.\n"
    assert.same({ out = "", err = err, status = 1 }, run("solve", "8" .. LINE:sub(2)))
    assert.same(
      { out = "none\n", err = "", status = 1 },
      run("solve --format line", "4" .. LINE:sub(2))
    )
    expect.contains(run("solve", ("."):rep(81)).err, "more than one solution")
  end)

  it("reports a bad line by number, and keeps the other results in place", function()
    local text = LINE:sub(2) .. LINE .. "oops\n" .. LINE
    for words, answer in pairs({ ["solve --format line"] = ANSWER, rate = "1.5 medium\n" }) do
      local result = run(words, text)
      assert.equal(("invalid\n" .. answer):rep(2), result.out)
      assert.matches("^stdin:1: 80 cells[^\n]*\nstdin:3: not a puzzle: 'oops'\n$", result.err)
      assert.equal(2, result.status)
    end
  end)

  it("streams more than one piece, also in UTF-16", function()
    local text = LINE:gsub("\n", "\r\n"):rep(7000)
    assert.same(done(ANSWER:rep(7000)), run("solve --format line --threads 2", text))
    local wide = "\255\254" .. LINE:gsub(".", "%0\0"):rep(3500)
    assert.same(done(ANSWER:rep(3500)), run("solve --format line", wide))
  end)

  it("stops at an endless line, but reads on after a long one", function()
    expect.refusal(run("solve --format line /dev/zero"), "/dev/zero:1: ")
    local endless = "(cat; tr '\\0' 1 </dev/zero) | "
      .. shell.PUZZLE
      .. " sudoku solve --format line"
    local result = shell.run(endless, { stdin = LINE })
    assert.same({ ANSWER .. "invalid\n", 2 }, { result.out, result.status })
    expect.contains(result.err, "stdin:2: a line has no end within the limit of 16 MiB")
    assert.equal(
      "invalid\n" .. ANSWER,
      run("solve --format line", ("1"):rep(2 ^ 21) .. "\n" .. LINE).out
    )
  end)

  it("gives one line for a file that is no Sudoku", function()
    for _, words in ipairs({ "solve", "solve --format line" }) do
      expect.refusal(run(words, ""), "stdin:1: the input is empty")
      expect.refusal(run(words, "\0\1\2"), "stdin:1: binary data")
      expect.refusal(run(words, ("12345678901234567890123456789012345\n"):rep(3)), "stdin:1: 35")
      expect.refusal(run(words .. " spec"), "spec: ")
    end
    expect.refusal(run("show --strict", LINE), "stdin:1:1: expected a dash")
  end)

  it("counts, and times out", function()
    assert.same(done("288\n"), run("count", ("."):rep(16)))
    assert.equal(3, run("count --timeout 0", ("."):rep(81)).status)
  end)

  it("generates what the module does for a seed", function()
    local board = sudoku.generate({ difficulty = "hard", symmetry = "flip", seed = 3 })
    local out =
      run("generate --difficulty hard --symmetry flip --seed 3 --count 3 --format line").out
    assert.equal(board:serialize("line"), out:sub(1, 82))
    assert.equal(3, #shell.lines(out))
    expect.refusal(run("generate --size 4 --difficulty hard"), "only in easy")
  end)

  it("hints once or to the end", function()
    assert.same(done("hidden single: In box 1, 2 can go only in r3c2.\n"), run("hint " .. SAMPLE))
    assert.equal(55, #shell.lines(run("hint --all " .. SAMPLE).out))
  end)

  it("shows the squares and a picture", function()
    assert.same(done(support.board():describe()), run("show --squares " .. SAMPLE))
    assert.same(done(support.board():svg({ title = "T" })), run("show --svg --title T " .. SAMPLE))
  end)

  it("plays line by line", function()
    local result = run("play " .. SAMPLE, "1 3 1\n1 1 7\nquit\n")
    expect.contains(result.out, "That square is a given.")
    expect.contains(result.out, "| 7 . 8 | 2 . . |")
  end)
end)

describe("the Sudoku examples", function()
  it("explain a puzzle, step by step", function()
    local result = shell.lua({ "examples/sudoku_tutor.lua", "7" })
    expect.contains(result.out, "can go only in")
    assert.is_true(support.board(result.out:match("Solved:\n(.*)")):is_solved())
  end)
end)
