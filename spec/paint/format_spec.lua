local boards = require("spec.paint.boards")
local expect = require("spec.support.expect")
local paint = require("puzzle.paint")
local shell = require("spec.support.shell")

local function reflow(text, words_a_line)
  local count = 0
  return (
    text:gsub("%s+", function()
      count = count + 1
      return count % words_a_line == 0 and "\n" or " "
    end)
  )
end

describe("the Paint by Pairs file", function()
  it("counts y from the bottom, and takes a color on some lines only", function()
    local board = paint.parse("width 3\nheight 2\ncolour 4 #102030\n0 0 1\n2 1 1 4\n")
    assert.same({ 1, 0 }, { board:get(2, 1) })
    assert.same({ 1, 4 }, { board:get(1, 3) })
    assert.equal("width 3\nheight 2\ncolor 4 #102030\n2 1 1 4\n0 0 1\n", board:serialize())
  end)

  it("may be a grid of clues, as any spreadsheet saves it", function()
    local expected = "width 3\nheight 3\n1 2 2 4\n2 2 2 4\n0 0 1\n"
    for _, text in ipairs({
      ",2:4,2:4\n,,\n1,,\n",
      "0;2:4;2:4\r\n0;0;0\r\n1,0;0;0\r\n\r\n",
      '\239\187\191sep=;\n"";"2:4";"2:4"\n.;-;.\n"1"',
      "# mine\n\t2:4\t2:4\n\t\t\n1.0\n",
    }) do
      assert.equal(expected, assert(paint.parse(text)):serialize())
    end
    for text, message in pairs({
      ["1,0\n0,x"] = "g:2: column 2: expected a clue or a blank, found 'x'",
      ["1,256"] = "g:1: column 2: '256' is past the limit of 255",
      ["1,1:64"] = "63 for a color",
      [("1,"):rep(1000)] = "g:1: a grid may have up to 1000 rows and columns",
    }) do
      expect.contains(select(2, paint.parse(text, { name = "g" })), message)
    end
  end)

  it("reads the same puzzle however it was saved", function()
    for _, name in ipairs({ "sample", "mushroom" }) do
      local text = shell.read("puzzles/paint/" .. name .. ".txt")
      local board = assert(paint.parse(text))
      local variants = {
        text:gsub("\n", "\r\n"),
        text:gsub("\n", "  \n\n"),
        text:gsub(" ", "\t"),
        text:gsub("(%d) (%d)", "%1, %2"),
        text:gsub("\n", " # width 9\n"),
        "\239\187\191# color 1\n# a title\n" .. text:upper():sub(1, -2),
        "\255\254" .. text:gsub(".", "%0\0"),
      }
      for _, words_a_line in ipairs({ 1, 2, 3, 4, 5, 7, 10000 }) do
        variants[#variants + 1] = reflow(text, words_a_line)
      end
      for _, variant in ipairs(variants) do
        assert.equal(board, assert(paint.parse(variant)))
      end
    end
  end)

  it("reads back what it writes, on one line or many", function()
    for seed = 1, 40 do
      local colors = seed % 2 == 0 and 5 or nil
      local board = boards.scribbled({
        rows = 9,
        cols = 8,
        painted = 0.7,
        max_length = 6,
        seed = seed,
        colors = colors,
      })
      assert.equal(board, paint.parse(board:serialize()))
      assert.equal(board, paint.parse(reflow(board:serialize(), 10000)))
    end
  end)

  it("trusts tidy lines, even where other groups of numbers would pair up", function()
    local board = paint.parse("width 3\nheight 3\n0 0 1\n1 1 1\n1 2 2\n2 1 1\n")
    assert.equal(4, #board:clues())
  end)

  it("names the line and the cause of a fault", function()
    local head = "width 9\nheight 9\n"
    for text, message in pairs({
      [" \n"] = "1: the input is empty",
      ["width 2\n\0"] = "2: binary data, not text",
      ["grid 101 010\n"] = "1: not a Paint by Pairs puzzle: expected 'width', found 'grid'",
      ["width 2\n"] = "1: the puzzle has no 'height'",
      ["width 2\nheight"] = "2: the height must be 1 to the limit of 1000, not the end",
      ["width 1001\nheight 1\n"] = "1: the width must be 1 to the limit of 1000, not '1001'",
      [head .. "width 9\n"] = "3: a second 'width'",
      [head .. "1 4 4\n4 4 5\n5 4"] = "5: a clue is 'x y length' and perhaps a color",
      [head .. "0 0 1\n\n# x\n9 0 1\n"] = "6: (9,0) is outside the 9 by 9 board",
      [head .. "0 0 2\ncolor 1 #000000\n0 0 2\n"] = "5: (0,0) has a clue already",
      [head .. "0 0 256\n"] = "3: a length must be 1 to the limit of 255, not 256",
      [head .. "0 0 1 64\n"] = "3: a color must be 1 to the limit of 63, not 64",
      [head .. "0 0 1.5\n"] = "3: expected a whole number, found '1.5'",
      [head .. "0 0 99999999999\n"] = "3: '99999999999' is too large",
      [head .. "color 1 red\n"] = "3: color 1 needs a name of the form #rrggbb",
      [head .. "0 0 1 1 1 1 1 2 1 2 1 1"] = "3: cannot tell whether the clues have colors",
    }) do
      local board, failure = paint.parse(text, { name = "p" })
      assert.is_nil(board)
      expect.contains(failure, "p:" .. message)
    end
  end)
end)
