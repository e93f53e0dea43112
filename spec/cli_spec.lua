-- What every command has in common.
local expect = require("spec.support.expect")
local games = require("spec.support.games")
local puzzle = require("puzzle")
local shell = require("spec.support.shell")

describe("the puzzle command", function()
  it("gives its version and its help at every level", function()
    for _, words in ipairs({ {}, { "sudoku" }, { "paint", "solve" }, { "hangman" } }) do
      local command = shell.PUZZLE .. " " .. shell.join(words)
      assert.same(
        { out = "puzzle " .. puzzle.version .. "\n", err = "", status = 0 },
        shell.run(command .. " --version")
      )
      local help = shell.run(command .. " --help")
      assert.equal(0, help.status)
      expect.contains(help.out, "Usage: puzzle " .. table.concat(words, " "))
    end
  end)

  it("answers bad usage with one line", function()
    expect.refusal(shell.puzzle({ "chess" }), "unknown command 'chess'")
    expect.refusal(shell.puzzle({ "sudoku" }), "a command is required")
    expect.refusal(shell.puzzle({ "sudoku", "solve", "--fast" }), "unknown option '--fast'")
    expect.refusal(
      shell.puzzle({ "paint", "count", "--timeout", "soon" }),
      "'soon' is not a number"
    )
    expect.refusal(shell.puzzle({ "paint", "count", "--seed", "1.5" }), "not a whole number")
  end)

  it("takes --seed before the game or after the command", function()
    local before = shell.puzzle({ "--seed", "7", "sudoku", "generate" })
    assert.equal(0, before.status)
    assert.same(before, shell.puzzle({ "sudoku", "generate", "--seed", "7" }))
  end)

  for _, samples in ipairs(games.SOLVABLE) do
    local name = samples.name
    it("draws a solution of " .. name, function()
      local words = { name, "show", puzzle.samples.path(name, "sample.txt"), "--solution", "--svg" }
      assert.equal(samples.start():solve():svg(), shell.puzzle(words).out)
    end)
  end

  it("takes a negative number after a flag", function()
    assert.equal(0, shell.puzzle({ "sudoku", "generate", "--seed", "-7" }).status)
    expect.refusal(shell.puzzle({ "sudoku", "count", "--timeout", "-1" }), "-1 is out of range")
  end)

  it("ends with status 3 when time is up", function()
    local result = shell.puzzle(
      { "sudoku", "count", "--timeout", "0.05" },
      { stdin = ("."):rep(81) }
    )
    assert.same({ out = "", err = "puzzle: timed out after 0.05 s\n", status = 3 }, result)
  end)

  it("ends quietly on a closed pipe, and says when it cannot write", function()
    local endless = "yes "
      .. ("."):rep(81)
      .. " 2>/dev/null | "
      .. shell.PUZZLE
      .. " sudoku solve --format line"
    local result = shell.run("trap '' PIPE; " .. endless .. " | head -1")
    assert.same({ out = "multiple\n", err = "", status = 0 }, result)
    for _, words in ipairs({ "--version", "--help", "go -h", "hangman </dev/null" }) do
      local full = shell.run(("%s %s >/dev/full"):format(shell.PUZZLE, words))
      expect.refusal(full, "cannot write the output")
    end
  end)

  it("refuses an endless line at a prompt", function()
    local result = shell.run(shell.PUZZLE .. " hangman </dev/zero")
    assert.equal(2, result.status)
    expect.contains(result.err, "longer than the limit")
  end)

  it("spells out escape codes and C1 controls, raw or in UTF-8", function()
    local text = "a\27[31mb\194\155c\155d"
    local script = ("%s\n%s\nload %s\nsave %s/x\n"):format(text, text, text, text)
    for _, words in ipairs({
      { "sudoku", "play", "--size", "4" },
      { "go", "play", "--size", "5" },
      { "go", "play", "--opponent", "none" },
      { "paint", "show", text },
      { text },
    }) do
      local result = shell.puzzle(words, { stdin = script })
      expect.contains(result.out .. result.err, "a\\27[31mb")
      assert.is_nil((result.out .. result.err):find("[\27\155]"))
    end
    local screen = require("puzzle.app.term.screen").new()
    screen:resize(1, 40)
    screen:put(1, 1, text)
    assert.matches("^\27%[0ma\\27[^\27\155]*$", screen:line(1))
  end)

  it("has one deadline for all the puzzles of a file", function()
    -- Each reading of this clock takes a second, so no one search is long but together they are.
    local clock =
      "local t = 0 require('puzzle.core').instance.now = function() t = t + 1 return t end"
    local path = puzzle.samples.path("sudoku", "easy.txt")
    local words =
      { "-e", clock, "bin/puzzle", "sudoku", "show", "--solution", "--timeout=20", path }
    local result = shell.lua(words)
    assert.equal(3, result.status)
    assert.matches("%d", result.out)
  end)

  it("opens a numbered menu on a pipe", function()
    local result = shell.puzzle({ "--seed", "1" }, { stdin = "9\n3\nhint\nquit\n6\n" })
    expect.contains(result.out, "5. Paint by Pairs")
    expect.contains(result.out, "Choose 1 to 6.")
    expect.contains(result.out, "Hint: ")
    expect.contains(result.out, puzzle.game.new(puzzle.sudoku.new()):help() .. "\nCommands: ")
    assert.equal(0, result.status)
  end)
end)

describe("playing line by line", function()
  for _, samples in ipairs(games.SOLVABLE) do
    local name = samples.name
    local sample = puzzle.samples.path(name, "sample.txt")

    it("plays " .. name .. " to the end", function()
      local game = puzzle.game.new(samples.start())
      while game:status() == "playing" do
        game:play((game:hint()))
      end
      local moves = game:history()
      local script = { "nonsense", moves[1], "undo", "redo", table.concat(moves, "\n", 2) }
      local result = shell.puzzle({ name, "play", sample }, { stdin = table.concat(script, "\n") })
      expect.contains(result.out, "Took back " .. moves[1])
      assert.matches("You won!\n$", result.out)
    end)
  end

  it("has the commands of the full screen, and lists them", function()
    local script =
      "hint\nhint\nhint\nhint\nfirst\nlast\nrules\nhelp\nload nowhere\nload\n\nquit\nhint\n"
    local result = shell.puzzle({ "sudoku", "play", "sample" }, { stdin = script })
    local first, second = result.out:match("Hint: ([%d ]+)\n.*Hint: ([%d ]+)\n")
    expect.contains(result.out, ("Took back %s\nTook back %s\n"):format(second, first))
    expect.contains(result.out, ("Played %s\nPlayed %s\n"):format(first, second))
    assert.matches("\nKiller +The digits.*\nload %[FILE%] +Play on.*\nnowhere: No such", result.out)
    assert.same({ 2, "" }, { select(2, result.out:gsub("Hint: ", "")), result.err })
  end)

  it("follows a file with a new puzzle like it", function()
    local path = shell.temp_path("kept.save")
    local board = puzzle.sudoku.generate({ size = 6, difficulty = "easy", seed = 1 })
    local file = shell.temp_file(board:serialize())
    shell.puzzle({ "sudoku", "play", file, "--save", path, "--seed", "1" }, { stdin = "new\n" })
    local following = puzzle.game.load(path):board()
    assert.same({ 6, "easy" }, { following:size(), (select(2, following:rate())) })
    assert.not_equal(board, following)
  end)

  it("keeps a game in the file that --save names, and the one that it displaces", function()
    local path = shell.temp_path("kept.save")
    local sample = puzzle.samples.path("sudoku", "sample.txt")
    local move = puzzle.game.new(games.sudoku.start()):hint()
    shell.puzzle({ "sudoku", "play", sample, "--save", path }, { stdin = move })
    expect.contains(shell.puzzle({ "sudoku", "play", "--save", path }).out, "Resumed")
    assert.same({ move }, puzzle.game.load(path):history())

    shell.puzzle({ "sudoku", "play", "--save", path, "--new" })
    assert.same({}, puzzle.game.load(path):history())
    assert.same({ move }, puzzle.game.load(path .. ".previous"):history())
  end)

  it("leaves a damaged, newer or foreign save untouched", function()
    local good = shell.read("spec/fixtures/saves/1/sudoku.save")
    for cause, text in pairs({
      ["cut short"] = good:sub(1, 100),
      ["newer release"] = good:gsub("save 1", "save 9"),
      ["a game of paint"] = shell.read("spec/fixtures/saves/1/paint.save"),
    }) do
      local path = shell.temp_file(text)
      expect.refusal(shell.puzzle({ "sudoku", "play", "--save", path, "--new" }), cause)
      assert.equal(text, shell.read(path))
    end
  end)
end)
