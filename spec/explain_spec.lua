local expect = require("spec.support.expect")
local games = require("spec.support.games")
local puzzle = require("puzzle")
local shell = require("spec.support.shell")

local function say(template, args, others)
  local sentences = others or {}
  sentences.test = template
  return puzzle.explain({ key = "test", args = args }, sentences)
end

describe("puzzle.explain", function()
  it("fills placeholders, and leaves one that it has no value for", function()
    assert.equal("3 of 50%: {c}", say("{a} of {b}: {c}", { a = 3.0, b = "50%" }))
    assert.equal("{b} x", say("{a} {b}", { a = "{b}", b = "x" }))
  end)

  it("takes from English what a table lacks, key by key", function()
    local hint = { key = "go.play", args = { color = { key = "go.white" }, percent = 61 } }
    expect.contains(puzzle.explain(hint), ": white then wins about 61% of the time.")
    expect.contains(puzzle.explain(hint, { ["go.white"] = "Weiß" }), ": Weiß then wins")
    assert.equal("The game is over.", puzzle.explain("no_hint.over", {}))
    assert.equal("Fin.", puzzle.explain("no_hint.over", { ["no_hint.over"] = "Fin." }))
  end)

  it("gives the text of a hint that has no known key", function()
    assert.equal("Own.", puzzle.explain({ text = "Own." }))
    assert.equal("Own.", puzzle.explain({ key = "own", text = "Own." }, {}))
  end)

  it("joins lists as the table says", function()
    assert.equal("|1|1 and 2", say("{a}|{b}|{c}", { a = {}, b = { 1 }, c = { 1, 2 } }))
    local either = { list = { key = "list.or", items = { 1, 2, 3 } } }
    assert.equal("1, 2 or 3", say("{list}", either))
    local chinese = { ["list.comma"] = "{first}、{second}", ["list.or"] = "{first}或{second}" }
    assert.equal("1、2或3", say("{list}", either, chinese))
    assert.equal("1/2 or 3", say("{list}", either, { ["list.or.more"] = "{first}/{second}" }))
  end)

  it("passes a form to phrases, in lists too", function()
    local args = { units = { { key = "box", index = 1 }, { key = "row", index = 2 } } }
    local german = { box = "der Block {index}", ["box:in"] = "im Block {index}", row = "Z{index}" }
    assert.equal("im Block 1 and Z2", say("{units:in}", args, german))
  end)

  it("chooses by a count, a list's length, a phrase's key or a string", function()
    local template = "{n|0=none|one=one cell|box=a box|other={n} cells{n|2=!}}"
    for expected, n in pairs({
      none = 0,
      ["one cell"] = { 7 },
      ["2 cells!"] = 2,
      ["3 cells"] = 3,
      ["a box"] = { key = "box" },
      ["x cells"] = "x",
    }) do
      assert.equal(expected, say(template, { n = n }))
    end
  end)

  it("follows a table's plural rules", function()
    local polish = {
      plurals = {
        one = "i = 1 and v = 0",
        few = "n % 10 = 2..4 and n % 100 != 12..14",
        many = "n != 1 and n % 10 = 0,1 or n % 10 = 5..9 or n % 100 = 12..14",
      },
    }
    local words = {}
    for index, n in ipairs({ 0, 1, 2, 5, 12, 21, 22, 113 }) do
      words[index] = say("{n|one=pole|few=pola|many=pól}", { n = n }, polish)
    end
    assert.equal("pól pole pola pól pól pól pola pól", table.concat(words, " "))
  end)

  it("raises for a caller's mistakes", function()
    expect.raises("#1 to 'explain' (table expected, got nil)", puzzle.explain)
    expect.raises("no sentence has the key 'nope'", puzzle.explain, "nope")
    expect.raises("field 'args': table expected", puzzle.explain, { key = "go.pass", args = 1 })
    expect.raises("#2 to 'explain' (table expected", puzzle.explain, "go.pass", "fr")
    for _, rule in ipairs({ "n is 1", "n % 0 = 1", "n = 1..", "", "n = 1 and", 1 }) do
      expect.raises("a condition", puzzle.explain, "go.pass", { plurals = { one = rule } })
    end
  end)
end)

describe("a hint as data", function()
  local wordless = {}
  for key, template in pairs(puzzle.sentences) do
    wordless[key] = ""
    for name in template:gmatch("{([%w_]+)") do
      wordless[key] = ("%s {%s}"):format(wordless[key], name)
    end
  end

  local function check(board, hint)
    assert.equal(hint.text, puzzle.explain({ key = hint.key, args = hint.args }))
    assert.is_nil(puzzle.explain(hint, wordless):match("%a%a+"), hint.key)
    assert.is_true(#board:svg({ hint = hint }) > #board:svg(), hint.key)
  end

  for _, samples in ipairs(games) do
    it("is drawn, and holds no English, in " .. samples.name, function()
      local game = puzzle.game.new(samples.start())
      local board = game:board()
      check(board, select(3, game:hint({ seed = 1, details = true })))
      expect.raises("option 'hint'", board.svg, board, { hint = { row = "x" } })
    end)
  end

  it("is so for each of Sudoku's techniques #once", function()
    local examples, count = shell.read("spec/fixtures/sudoku/steps.tsv"), 0
    for technique, line in examples:gmatch("\n([^\t]+)\t[^\t]+\t([^\n]+)") do
      local board = require("spec.sudoku.support").board(line)
      check(board, board:steps({ technique = technique })[1])
      count = count + 1
    end
    assert.is_true(count > 60)
  end)
end)
