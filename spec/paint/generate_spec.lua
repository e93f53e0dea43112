local boards = require("spec.paint.boards")
local expect = require("spec.support.expect")
local netpbm = require("puzzle.paint.netpbm")
local paint = require("puzzle.paint")
local shell = require("spec.support.shell")

local picture_of = boards.picture_of

local function painted_by(picture)
  return picture_of(assert(paint.generate({ picture = picture, seed = 1 })))
end

local function stroke_lengths(board)
  local strokes, total, longest = board:solve():strokes(), 0, 0
  for _, stroke in ipairs(strokes) do
    total, longest = total + #stroke, math.max(longest, #stroke)
  end
  return total / #strokes, longest
end

describe("paint.generate", function()
  it("lays new strokes over what a board has painted", function()
    local sample = assert(paint.load("puzzles/paint/cherries.txt"))
    assert.same(picture_of(sample), painted_by(sample:solve()))
    assert.same(sample:palette(), paint.generate({ picture = sample:solve() }):palette())
    assert.same(
      { nil, "picture:1: the picture is blank" },
      { paint.generate({ picture = sample }) }
    )
  end)

  it("paints exactly the picture, with one solution", function()
    local picture = { ".11122.", "1111222", "1133222", "1133.22", ".11122." }
    for seed = 1, 20 do
      assert.same(picture, picture_of(paint.generate({ picture = picture, seed = seed })))
    end
  end)

  it("makes strokes worth playing, up to the longest allowed", function()
    for _, options in ipairs({ { size = 40 }, { rows = 20, cols = 30, colors = 4 } }) do
      options.seed = 7
      local board = paint.generate(options)
      local mean, longest = stroke_lengths(board)
      assert.is_true(mean >= 3.5 and longest == 10)
      assert.equal(1, (board:count()))
    end
    for _, max_length in ipairs({ 1, 2, 4 }) do
      assert.equal(
        max_length,
        select(2, stroke_lengths(paint.generate({ max_length = max_length, seed = 1 })))
      )
    end
  end)

  it("repeats for a seed, on every Lua", function()
    assert.equal(
      boards.drawn({ "......", "......", ".5...6", "55.5.6" }),
      paint.generate({ rows = 4, cols = 6, seed = 1 })
    )
    assert.are_not.equal(paint.generate({ seed = 1 }), paint.generate({ seed = 2 }))
    assert.same({ "#" }, picture_of(paint.generate({ size = 1 })))
  end)

  it("reads text art", function()
    assert.same({ "##.", "..#" }, painted_by({ "XX", " .X" }))
    assert.same(
      { ".#", "..", "##" },
      painted_by("\r\n \226\150\136  \r\n\r\n\226\150\136\226\150\136\r\n\r\n")
    )
    assert.same({ ".#", "##" }, painted_by(".X\n\nXX"))
    assert.same({ "213", "113" }, painted_by({ "o1*", "11*" }))
    local board =
      paint.generate({ picture = "Color r #FF0000\nrrB\n", palette = { [11] = "#000080" } })
    assert.same({ "1111" }, picture_of(board))
    assert.same({ "#ff0000", "#000080" }, { board:palette()[1], board:palette()[11] })
  end)

  it("reads Netpbm, plain and raw", function()
    local PIXELS = {
      ["#"] = "\0\0\0\255",
      ["."] = "\255\255\255\0",
      w = "\255\255\255\255",
      r = "\255\0\0\255",
      b = "\0\0\255\255",
    }
    local function expect_pixels(marks, bytes)
      assert.equal(marks:gsub(".", PIXELS), netpbm.read(bytes).pixels)
    end
    local bits = "#.#......#" .. ".#......#."
    expect_pixels(bits, "P1\n# a comment\n10 2\n1010000001\n0 1 0 0 0 0 0 0 1 0")
    for _, header in ipairs({
      "10 2\n",
      "10 2#a\n\n",
      "10 2#a\r#b\n ",
      "10 2#a\n",
      "1#a\n0 2\n",
      "10#a\n2\n",
    }) do
      expect_pixels(bits, "P4 " .. header .. "\160\64\64\128")
    end
    expect_pixels("#w", "P5 2 1 255#a\n\n\0\255")
    expect_pixels("#w", "P2 2 1 15 0 15")
    expect_pixels("rwb", "P3\r\n3 1\r\n15\r\n15 0 0  15 15 15  0 0 15\r\n")
    expect_pixels("rwb", "P6 3 1 255\n\255\0\0\255\255\255\0\0\255")
    expect_pixels("rwb", "P6 3 1 65535\n\255\255\0\0\0\0\255\255\255\255\255\255\0\0\0\0\255\255")
  end)

  it("takes Netpbm as it takes any image, even of one dot", function()
    for _, rows in ipairs({ { "....", ".##.", ".##.", "...." }, { "...", ".#.", "..." } }) do
      local image = { width = #rows[1], height = #rows, seed = 1 }
      local grays = table.concat(rows):gsub(".", { ["#"] = "\0", ["."] = "\255" })
      image.pixels = grays:gsub(".", "%0%0%0\255")
      local picture = ("P5 %d %d 255\n"):format(image.width, image.height) .. grays
      assert.equal(assert(paint.generate(image)), paint.generate({ picture = picture, seed = 1 }))
    end
    assert.same({ "....", ".##.", ".##.", "...." }, painted_by("P1 4 4 0000 0110 0110 0000"))
  end)

  it("names what is wrong with a picture", function()
    local thirty_six_marks = "123456789\nABCDEFGHIJKLMNOPQRSTUVWXYZ*"
    for picture, message in pairs({
      ["...\n"] = "1: the picture is blank",
      ["X\n" .. ("X"):rep(1001)] = "2: the picture is larger than the limit of 1000 by 1000",
      [("X\n"):rep(1001)] = "1001: the picture is larger than the limit of 1000 by 1000",
      [thirty_six_marks] = "2: the picture has more than the limit of 35 colors",
      ["width 3\nheight 3\n"] = "1: this is a puzzle already, not a picture",
      ["\137PNG\r\n\26\n\0"] = "1: binary data, not text",
      ["X\183X"] = "1: the text is not in UTF-8; name its encoding with the 'encoding' option, "
        .. "such as cp1252",
      ["P1\n20000 1\n"] = "2: the width must be 1 to the limit of 16384, not '20000'",
      ["P1\n2 2\n1 0\n1"] = "4: the picture is cut short: expected a pixel",
      ["P6 2 1 255\n\1\2\3"] = "1: the picture is cut short",
    }) do
      assert.same({ nil, "picture:" .. message }, { paint.generate({ picture = picture }) })
    end
    expect.raises("its own size", paint.generate, { picture = { "X" }, size = 3 })
    assert.same({ nil, "timeout" }, { paint.generate({ timeout = 0 }) })
  end)
end)

it("ships a dozen Paint by Pairs puzzles, each with one solution", function()
  local paths = shell.glob("puzzles/paint/*.txt")
  assert.is_true(#paths >= 12)
  for _, path in ipairs(paths) do
    local board = assert(paint.load(path))
    assert.equal(1, (board:count()), path)
    assert.is_true(stroke_lengths(board) >= 3.5, path)
  end
end)
