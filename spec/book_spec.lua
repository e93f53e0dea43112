local expect = require("spec.support.expect")
local shell = require("spec.support.shell")
local sudoku = require("puzzle.sudoku")

local function book(words, stdin)
  table.insert(words, 1, "book")
  return shell.puzzle(words, { stdin = stdin })
end

local function count(text, pattern)
  return select(2, text:gsub(pattern, ""))
end

local function captions(html)
  local found = {}
  for number, name, level in html:gmatch("<b>(%d+)</b> (.-) <i>(.-)</i>") do
    found[#found + 1] = table.concat({ number, name, level }, "|")
  end
  return found
end

describe("puzzle book", function()
  it("mixes only the levels that a small board has #once", function()
    for size, levels in pairs({ [4] = "easy easy easy easy", [5] = "easy medium medium expert" }) do
      local result = book({ "--sudoku=4", "--difficulty=mixed", "--size=" .. size, "--seed=1" })
      local found = table.concat(captions(result.out), " ", 1, 4):gsub("%d|Sudoku|", "")
      assert.same({ levels, 0 }, { found, result.status })
    end
    assert.equal(0, book({ "--paint=4", "--difficulty=mixed", "--size=4", "--seed=1" }).status)
  end)

  it("has numbered puzzles with their levels, then the answers, and needs no other file", function()
    local result = book({ "--sudoku=4", "--difficulty=mixed", "--variant=jigsaw", "--seed=1" })
    assert.same({ "", 0 }, { result.err, result.status })
    local puzzles, answers = result.out:match("^(.*)<h2>Answers</h2>(.*)$")
    local expected = {}
    for number, level in ipairs({ "easy", "medium", "hard", "expert" }) do
      expected[number] = number .. "|Jigsaw Sudoku|" .. level
    end
    assert.same(expected, captions(puzzles))
    assert.same(expected, captions(answers))
    assert.same({ 4, 4 }, { count(puzzles, "<svg"), count(answers, "<svg") })
    assert.equal(4 * 81, count(answers, "<text"))
    assert.same({ 1, 0 }, { count(puzzles, "<h3>Jigsaw"), count(puzzles, "<h3>Killer") })
    assert.equal(
      0,
      count(result.out, "src=") + count(result.out, "href=") + count(result.out, "url%(")
    )
  end)

  it("is the same for the same seed, and keeps one game's puzzles when the other grows", function()
    local function first_picture(html)
      return html:match("<svg.-</svg>")
    end
    local first = book({ "--sudoku=1", "--paint=1", "--seed=5" }).out
    assert.equal(first, book({ "--sudoku=1", "--paint=1", "--seed=5" }).out)
    expect.contains(first, first_picture(book({ "--paint=2", "--seed=5" }).out))
    assert.not_equal(first_picture(first), first_picture(book({ "--sudoku=1", "--seed=6" }).out))
  end)

  it("calls a Go problem by the level that a number lies in #once", function()
    expect.contains(captions(book({ "--go=1", "--difficulty=0.1", "--seed=1" }).out)[1], "|easy")
  end)

  it("names a picture only over its answer", function()
    local found = captions(book({ "-" }, "width 2 height 1\n0 0 2\n1 0 2\n#title:A_<dash>").out)
    assert.same({ "1|Paint by Pairs|easy", "1|A &lt;dash&gt;|easy" }, found)
  end)

  it("keeps the title as text", function()
    local html = book({ "--title", '</title><script>"%s" & \255', "-" }, "2,2").out
    assert.equal(2, count(html, "&lt;/title&gt;&lt;script&gt;&quot;%%s&quot; &amp; \239\191\189"))
    assert.equal(0, count(html, "<script"))
  end)

  it("tells files by their contents, and letters the colors", function()
    local two = sudoku.generate({ size = 4, seed = 1 }):serialize("line")
    local html = book({
      shell.temp_file(two .. "\n" .. two .. "\n"),
      shell.temp_file("2:1;2:1\n2:4;2:4\n"),
      shell.temp_file(".##.\n####\n"),
      shell.temp_file("P1 2 1 1 1"),
      "cat",
    }).out
    local names = table.concat(captions(html), " ", 1, 6):gsub("|%l+", "")
    local painting = "|Paint by Pairs"
    assert.equal(
      ("1|Sudoku 2|Sudoku 3%s 4%s 5%s 6%s"):format(painting, painting, painting, painting),
      names
    )
    assert.same({ 2, 2 }, { count(html, ">A</text>"), count(html, ">B</text>") })
    expect.contains(html, ">B yellow<")
    assert.equal(1, count(html, "<h3>Paint by Pairs in color"))
  end)

  it("writes nothing for a bad file, and warns of several answers", function()
    expect.refusal(book({ "cat", shell.temp_file("width 1\nheight x\n", "bad.txt") }), "bad.txt:2:")
    expect.refusal(book({ "--sudoku=0" }), "at least one puzzle")
    expect.refusal(book({ "--sudoku=1", "--paint=1", "--size=9" }), "--paint-size")
    local none = book({ "-" }, "2,,2")
    assert.same({ "", 1 }, { none.out, none.status })
    expect.contains(none.err, "has no partner")
    local several = book({ "-" }, "3,0\n0,3")
    expect.contains(several.err, "more than one solution")
    expect.contains(several.out, "several answers")
  end)
end)
