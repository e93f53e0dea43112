local corpus = require("spec.support.corpus")
local expect = require("spec.support.expect")
local puzzle = require("puzzle")
local shell = require("spec.support.shell")
local support = require("spec.sudoku.support")

local sudoku = puzzle.sudoku
local corpus_it = corpus.or_pending(it, pending)

-- Its fifth row is blank, which is what makes a line of dashes or commas hard to read.
local CELLS = support.PUZZLE:sub(1, 36) .. ("."):rep(9) .. support.PUZZLE:sub(46)

-- Writes the rows with a blank mark, something between the cells, and a frame for each row.
local function rows(blank, between, frame, cells)
  local lines = {}
  for row in (cells or CELLS):gmatch(("."):rep(9)) do
    local words = {}
    for cell in row:gmatch(".") do
      words[#words + 1] = cell == "." and blank or cell
    end
    lines[#lines + 1] = (frame or "%s"):format(table.concat(words, between or ""))
  end
  return table.concat(lines, "\n") .. "\n"
end

local function barred(text, rule)
  local lines = shell.lines((text:gsub("(%S%S%S)(%S%S%S)(%S%S%S)", "%1|%2|%3")))
  if rule then
    table.insert(lines, 7, rule)
    table.insert(lines, 4, rule)
  end
  return table.concat(lines, "\n") .. "\n"
end

local function utf16(text)
  return "\255\254" .. text:gsub(".", "%0\0")
end

local GRID = tostring(support.board(CELLS))
local VERTICAL, HORIZONTAL, CROSS = "\226\148\130", "\226\148\128", "\226\148\188"

local FORMS = {
  ["a line"] = CELLS,
  ["a line of zeros"] = CELLS:gsub("%.", "0"),
  ["a line of dashes"] = CELLS:gsub("%.", "-"),
  ["a line in nines"] = rows("."):gsub("\n", " "),
  ["a line with slashes"] = rows("."):gsub("\n", "/"),
  ["a line of fields"] = rows("0", ","):gsub("\n", ","),
  ["a record"] = "00a1 " .. CELLS .. "  2.3\n",
  ["a quoted record"] = 'puzzle,solution\n"' .. CELLS .. '","' .. support.SOLUTION .. '"\n',
  ["a link"] = "play?puzzle=" .. CELLS:gsub("%.", "0") .. "&level=2",
  ["dashes"] = rows("-"),
  ["stars"] = rows("*"),
  ["underscores"] = rows("_", " "),
  ["crosses"] = rows("X", " "),
  ["question marks"] = rows("?"),
  ["middle dots"] = rows("\194\183", " "),
  ["wide digits"] = rows("0"):gsub("%d", function(digit)
    return "\239\188" .. string.char(digit:byte() + 96)
  end),
  ["spaces"] = rows(" "),
  ["a title"] = "Daily Sudoku, 12 May 2026\n\n" .. rows("."),
  ["a date"] = "2026-05-12\n" .. rows("-"),
  ["a year"] = "2026\n" .. rows("."),
  ["a number"] = "7\n" .. rows("."),
  ["an underlined title"] = "Sudoku #9\n---------\n" .. rows("."),
  ["an underlined title over dashes"] = "Sudoku\n------\n" .. rows("-"),
  ["a footer"] = rows(".") .. "Rated 2.3\n",
  ["a type line"] = "T\n" .. rows("-"),
  ["comments"] = "# 123456789\n" .. rows("."),
  ["double spacing"] = "\n" .. rows("-", "", "%s\n"),
  ["a stray blank line"] = rows("."):gsub("\n", "\n\n", 2),
  ["trailing space"] = rows("-", "", "%s \t"),
  ["indentation"] = rows(".", " ", "\t%s"),
  ["CRLF"] = rows("-"):gsub("\n", "\r\n"),
  ["CR"] = rows("-"):gsub("\n", "\r"),
  ["a byte-order mark"] = "\239\187\191" .. rows("-"),
  ["UTF-16"] = utf16(rows("-", "", "%s\r")),
  ["a boxed grid"] = GRID,
  ["a boxed grid of dashes"] = GRID:gsub("%.", "-"),
  ["a boxed grid of spaces"] = GRID:gsub("%.", " "),
  ["box drawing"] = GRID:gsub("|", VERTICAL):gsub("%-", HORIZONTAL):gsub("%+", CROSS),
  ["bars and rules"] = barred(rows("."), "---|---|---"),
  ["bars and a blank row of dashes"] = barred(rows("-")),
  ["short rules"] = barred(rows("0"), "---------"),
  ["a Markdown table"] = rows(" ", " | ", "| %s |"):gsub("\n", "\n" .. ("|---"):rep(9) .. "|\n", 1),
  ["commas"] = rows("", ","),
  ["quoted fields"] = rows("", '";"', '"%s"'),
  ["tabs"] = rows("", "\t"),
  ["a sheet with a title"] = "My puzzle,,,,,,,,\n,,,,,,,,\n" .. rows("", ",") .. ",,,,,,,,\n",
  ["a sheet with a header"] = "A,B,C,D,E,F,G,H,I\n" .. rows("", ","),
  ["decimals"] = rows("0", ","):gsub("%d", "%0.0"),
  ["Python"] = "board = [\n" .. rows("0", ", ", "    [%s],") .. "]\n",
  ["Python with None"] = "grid = [" .. rows("None", ", ", "[%s],  # a row") .. "]\n",
  ["NumPy"] = "np.array([" .. rows("0", " ", "[%s]") .. "])",
  ["Lua"] = "local grid = {\n" .. rows("0", ", ", "  { %s }, -- a row") .. "}\n",
  ["C"] = "int grid[9][9] = {" .. rows("0", ",", "{%s},"):gsub(",\n$", "};"),
  ["JSON"] = "[" .. rows(".", '","', '["%s"],'):gsub("\n", ""):sub(1, -2) .. "]",
  ["JSON with a key"] = '{"board": [' .. rows("null", ",", "[%s],"):gsub("\n", "") .. "]}",
  ["JSON with empty strings"] = "[\n" .. rows("", '", "', '["%s"],') .. "]",
  ["JSON spread out"] = "[\n" .. rows("0", ",\n    ", "  [\n    %s\n  ],") .. "]",
  ["a list of strings"] = "rows = [\n" .. rows(".", "", '  "%s",') .. "]",
}

local function refusal(text, options)
  local board, message = sudoku.parse(text, options)
  assert.is_nil(board)
  return message
end

describe("the Sudoku reader", function()
  for name, text in pairs(FORMS) do
    it("reads " .. name, function()
      assert.equal(CELLS, support.cells(assert(sudoku.parse(text))))
    end)
  end

  it("reads a bare line as it does with options, whatever the line holds", function()
    local random = puzzle.random.new(1)
    local strays = { ".", "0", "1", "9", "-", " ", "a", "\0", "\n", "", "55" }
    for round = 1, 300 do
      local at = random:int(1, 82)
      local text = CELLS:sub(1, at - 1) .. strays[round % #strays + 1] .. CELLS:sub(at + 1)
      local board, message = sudoku.parse(text)
      local wanted, wanted_message = sudoku.parse(text, {})
      assert.equal(wanted_message, message)
      assert.equal(wanted and wanted:serialize("full"), board and board:serialize("full"))
    end
  end)

  it("reads back what it writes, for every size and form", function()
    for _, size in ipairs({ 4, 6, 9, 16 }) do
      for _, diagonal in ipairs({ false, true }) do
        local rules = { size = size, diagonal = diagonal }
        local sparse = sudoku.new(rules)
        sparse:set(2, 3, 4)
        rules.seed = 1
        local made = sudoku.generate(rules)
        for _, board in ipairs({ sudoku.new({ size = size }), sparse, made, made:solve() }) do
          for _, form in ipairs({ "rows", "line", "grid" }) do
            assert.equal(board, sudoku.parse(board:serialize(form)))
          end
        end
      end
    end
  end)

  it("reads a 16x16 in letters of either case, in numbers, and from 0 to F", function()
    local board = sudoku.generate({ size = 16, seed = 2 })
    local text = board:serialize()
    local function value(symbol)
      return tonumber(symbol, 17)
    end
    local hex = text:gsub("%w", function(symbol)
      return ("%X"):format(value(symbol) - 1)
    end)
    for _, form in ipairs({ text:lower(), (text:gsub(" ", "")), (text:gsub("%u", value)), hex }) do
      assert.equal(board, sudoku.parse(form))
    end
  end)

  it("takes the rules from a type line or an option", function()
    assert.is_true(sudoku.parse("d\n" .. rows("-")):is_diagonal())
    assert.is_true(sudoku.parse(CELLS, { diagonal = true }):is_diagonal())
    assert.equal(6, (sudoku.parse("s\n" .. ("1-----\n"):rep(6)):size()))
    assert.equal("input:2: a 9x9 grid after 's', which means 6x6", refusal("s\n" .. rows("-")))
  end)

  it("names the line and the cause of what it cannot read", function()
    local text = rows(".")
    local cases = {
      [""] = "1: the input is empty",
      ["\0\1\2"] = "1: binary data, not text",
      ["Dear Sir"] = "1: no Sudoku grid found",
      [text:sub(1, 80)] = "8: the grid has 8 rows, where 9 are needed",
      [text:sub(1, 40)] = "4: the grid has 4 rows, where 9 are needed",
      [text:sub(1, 84)] = "9: a row of 4 cells, where 9 are needed",
      [text:sub(2)] = "1: a row of 8 cells, where 9 are needed",
      [text:sub(1, 25) .. text:sub(27)] = "3: a row of 8 cells, where 9 are needed",
      [text:sub(1, 25) .. "k" .. text:sub(27)] = "3: 'k' is neither a digit nor a blank",
      [text .. "123456789\n"] = "10: the grid has 10 rows, where 9 are needed",
      [rows("", ","):gsub("5", "five", 1)] = "2: 'five' is neither a digit nor a blank",
      [CELLS:sub(2)] = "1: 80 cells",
      [CELLS .. "1"] = "1: 82 cells",
      [CELLS:sub(2) .. "," .. support.SOLUTION] = "1: 80 cells",
      [CELLS:sub(30) .. "," .. support.SOLUTION] = "1: 52 cells",
      ["k" .. CELLS:sub(2) .. "," .. support.SOLUTION] = "1: 'k' is neither",
      [barred(rows("."), "---|---|---"):sub(1, 108)] = "9: the grid has 7 rows",
      [barred(rows("-"), "---|---|---")] = "unclear which lines of dashes are rules",
      ["1234\n....\n.5..\n....\n"] = "3: '5' is not a digit of a 4x4 puzzle",
      [("1"):rep(5000)] = "1: a line is longer than the limit of 2048 bytes",
      [("words\n"):rep(2000)] = "no Sudoku grid within the limit of 1000 lines",
      [("\n"):rep(17 * 2 ^ 20)] = "larger than the limit of 16 MiB",
    }
    for input, cause in pairs(cases) do
      expect.contains(refusal(input), cause)
    end
    expect.contains(select(2, sudoku.load("no/such/file")), "no/such/file")
  end)

  it("refuses the other games' puzzles", function()
    for _, path in ipairs(shell.glob("puzzles/*/*")) do
      if not path:find("^puzzles/sudoku/") then
        assert.is_nil(sudoku.load(path), path)
      end
    end
  end)

  it("gives the line and column when strict", function()
    local text, strict = rows("-"), { strict = true, name = "p" }
    assert.equal(CELLS, support.cells(sudoku.parse(text, strict)))
    local cases = {
      [text:gsub("\n", "\r\n")] = "p:1:10: expected a newline, found a carriage return",
      [text:sub(1, -2)] = "p:9:10: expected a newline, found the end of the file",
      [text .. "\n"] = "p:10:1: expected the end of the file, found the end of the line",
      [text:sub(1, 22) .. "0"] = "p:3:3: expected a dash or a digit from 1 to 9, found '0'",
    }
    for input, message in pairs(cases) do
      assert.equal(message, refusal(input, strict))
    end
  end)

  it("gives a board or a message for any damage to any form", function()
    local random, names = puzzle.random.new(1), {}
    for name in pairs(FORMS) do
      names[#names + 1] = name
    end
    table.sort(names)
    for _ = 1, 600 do
      local text, other = FORMS[names[random:int(1, #names)]], FORMS[names[random:int(1, #names)]]
      local cut, from = random:int(0, #text), random:int(1, #other)
      text = text:sub(1, cut) .. other:sub(from, from + random:int(0, 30)) .. text:sub(cut + 3)
      local board, message = sudoku.parse(text)
      assert(board or message:find("^input:%d+: [^\n]+$"), text)
    end
  end)

  corpus_it("reads the same puzzle from every public format", function()
    local wanted, count =
      sudoku.load(corpus.path("sudoku/formats/course.txt"), { strict = true }), 0
    for _, path in ipairs(corpus.glob("sudoku/formats/*")) do
      if not path:find("README") then
        assert.equal(wanted, (assert(sudoku.load(path))))
        count = count + 1
      end
    end
    assert.equal(24, count)
  end)
end)

describe("sudoku.each", function()
  local function summary(text)
    local results = {}
    for board, message in sudoku.each(text) do
      results[#results + 1] = board and (support.cells(board) == CELLS and "ok" or board:size())
        or message:match("^input:(%d+):") .. "!"
    end
    return table.concat(results, " ")
  end
  local LINE, SHORT = CELLS .. "\n", rows("."):sub(11)

  it("keeps the order and the line numbers of a list with comments and faults", function()
    local remark = "# " .. CELLS .. "\n\n"
    local text = LINE .. remark .. CELLS .. " easy\n" .. LINE .. LINE:sub(2) .. LINE:rep(3)
    assert.equal("ok ok ok 6! ok ok ok", summary(text))
  end)

  it("reads nine long lines as nine puzzles", function()
    assert.equal(("ok "):rep(8) .. "ok", summary(LINE:rep(9)))
  end)

  it("gives one entry for each bad line in a list", function()
    local text = "12345\n"
      .. LINE
      .. "oops\n\n123456789\n123\n"
      .. LINE
      .. CELLS:sub(3)
      .. "\n7\n12.4."
    assert.equal("1! ok 3! 5! 6! ok 8! 9! 10!", summary(text))
    assert.equal("ok 2! 3! 4! ok", summary(LINE .. "1234\n--3--\n" .. ("."):rep(9) .. "\n" .. LINE))
  end)

  it("keeps grids apart, with titles, blank lines or nothing between them", function()
    assert.equal("ok ok", summary("Grid 01\n" .. rows("0") .. "Grid 02\n" .. rows("0")))
    assert.equal("ok ok", summary(GRID .. "\n" .. GRID))
    assert.equal(("ok "):rep(39) .. "ok", summary(rows("-"):rep(40)))
    assert.equal("ok 18! ok", summary(rows(".") .. "\n" .. SHORT .. "\n" .. rows(".")))
  end)

  it("tells a list of 4x4 puzzles from a 16x16", function()
    assert.equal(("4 "):rep(15) .. "4", summary(("1..4.2....3.4..1\n"):rep(16)))
    assert.equal("16", summary(("1..4.2....3.4..1\n"):rep(15) .. "1..4.2....3.4..G\n"))
  end)

  it("keeps a type line in force until the next", function()
    local flags = {}
    for board in sudoku.each(LINE .. "d\n" .. LINE .. LINE .. "t\n" .. LINE) do
      flags[#flags + 1] = board:is_diagonal()
    end
    assert.same({ false, true, true, false }, flags)
  end)

  it("gives nothing for an empty text", function()
    assert.equal("", summary(" \n"))
  end)
end)
