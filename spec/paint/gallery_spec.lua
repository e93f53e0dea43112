local boards = require("spec.paint.boards")
local expect = require("spec.support.expect")
local puzzle = require("puzzle")
local shell = require("spec.support.shell")

local paint = puzzle.paint

describe("the built-in pictures", function()
  it("are 120, each with its own title, even rows, and the marks that it declares", function()
    local text, titles, count = shell.read("puzzles/pictures/gallery.txt") .. "\n", {}, 0
    for title, marks, ink, art in text:gmatch("([^\n|]+)|(%w*)|(%S*)\n(.-\n)\n") do
      local rows = shell.lines(art)
      local side = math.max(#rows, #rows[1])
      assert.is_true(side >= 10 and side <= 30 and not titles[title], title)
      assert.equal(#rows * (#rows[1] + 1), #art, title)
      assert.is_nil(art:find("[^.\n" .. marks .. ink .. "]"), title)
      titles[title], count = true, count + 1
    end
    assert.equal(120, count)
  end)

  it("serve every size from 10 to 30, within the colors asked for", function()
    for size = 10, 30 do
      local colors = size % 3 + 1
      local board = paint.generate({ size = size, colors = colors, seed = size })
      assert.same({ size, size }, { board:size() })
      assert.is_string(board:title())
      assert.equal(1, (board:count()))
      for _, clue in ipairs(board:clues()) do
        assert.is_true(clue.color <= (colors == 1 and 0 or colors))
      end
    end
  end)

  it("are painted as drawn, and twice as large on a large board", function()
    local text = shell.read("puzzles/pictures/gallery.txt")
    for size, scale in pairs({ [15] = 1, [40] = 2 }) do
      local board = paint.generate({ size = size, colors = 6, seed = 1 })
      local start = text:find("\n" .. board:title() .. "|", 1, true)
      local art = (text .. "\n"):match("\n(.-)\n\n", start + 1)
      local painted = table.concat(boards.picture_of(board))
      assert.equal(scale * scale * #art:gsub("[.\n]", ""), #painted:gsub("%.", ""))
    end
  end)

  it("give way to a pattern with no title where none fits", function()
    assert.is_nil(paint.generate({ size = 7, seed = 1 }):title())
    assert.is_nil(paint.generate({ rows = 5, cols = 30, seed = 1 }):title())
  end)
end)

describe("a Paint by Pairs title", function()
  local TITLE = "Drawing #1: café, 100%"
  local function titled()
    return paint.generate({ picture = { "XX" }, title = TITLE, seed = 1 })
  end

  it("survives the file, a save, a code, solving and generating again", function()
    local game = puzzle.game.new(titled())
    assert.equal(TITLE, paint.parse(titled():serialize({ title = true })):title())
    assert.is_string(paint.parse(paint.generate({ colors = 3, seed = 1 }):serialize()):title())
    assert.matches("^width 15\nheight 15\n[%d \n]+$", paint.generate({ seed = 1 }):serialize())
    assert.equal(TITLE, puzzle.game.restore(game:save()):board():title())
    assert.equal(TITLE, paint.generate({ picture = titled():solve() }):title())
    for size = 1, 12 do -- The clues end at every place in the code's last chunk.
      local clues = { { row = 1, col = size, length = size } }
      for _, title in ipairs({ "", "A" }) do
        local board = paint.new({ rows = size, cols = size, clues = clues, title = title })
        local opened = puzzle.game.from_code(puzzle.game.new(board):code()):board()
        assert.equal(board, opened)
        assert.equal(title, opened:title() or "")
      end
    end
  end)

  it("is one short line, or else a mere comment", function()
    expect.raises("one line", paint.new, { rows = 1, cols = 1, title = "a\nb" })
    expect.raises("99 bytes", paint.generate, { title = ("a"):rep(100) })
    assert.is_nil(paint.parse("width 1 height 1 #title:\27[2J"):title())
  end)

  it("is shown by the view only once the puzzle is solved", function()
    local game = puzzle.game.new(titled())
    local view = puzzle.view(game)
    assert.is_nil(view:svg(400, 400):find("Drawing"))
    repeat
      assert.is_nil(view:message())
    until not game:play(game:hint()) or game:status() == "won"
    assert.equal("Solved: " .. TITLE .. "!", view:message())
  end)

  it("is told line by line at the end", function()
    local path = shell.temp_file("width 1\nheight 1\n#title:Dot\n0 0 1\n")
    assert.is_nil(shell.puzzle({ "paint", "play", path }).out:find("Dot"))
    local out = shell.puzzle({ "paint", "play", path }, { stdin = "draw 1 1\n" }).out
    expect.contains(out, "The picture: Dot\nYou won!")
  end)
end)
