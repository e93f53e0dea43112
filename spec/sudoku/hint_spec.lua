local corpus = require("spec.support.corpus")
local expect = require("spec.support.expect")
local puzzle = require("puzzle")
local shell = require("spec.support.shell")
local support = require("spec.sudoku.support")

local sudoku = puzzle.sudoku
local corpus_it = corpus.or_pending(it, pending)

local follow = support.follow

describe("a Sudoku hint", function()
  it("is drawn with an arrow for each link, and a ring for each removal", function()
    local board, drawn = sudoku.generate({ difficulty = "expert", seed = 101 }), 0
    local game = puzzle.game.new(board)
    while game:status() == "playing" do
      local move, _, hint = game:hint({ details = true })
      local picture, between_squares = game:board():svg({ hint = hint }), 0
      for _, link in ipairs(hint.links) do
        local from, to = link.from.cells[1], link.to.cells[1]
        local is_far = math.abs(from.row - to.row) + math.abs(from.col - to.col) > 1
        between_squares = between_squares + (is_far and 1 or 0)
      end
      local arrows = select(2, picture:gsub("<polygon", ""))
      assert(between_squares <= arrows and arrows <= #hint.links, hint.text)
      assert.equal(#hint.remove, select(2, picture:gsub('<circle[^>]*stroke="#d1342f"', "")))
      drawn = drawn + arrows
      game:play(move)
    end
    assert.is_true(drawn > 0)
    local small = sudoku.new({ size = 4 })
    local hint = support.board():hint()
    hint.place.row = 5
    expect.raises(
      "field 'place': field 'row': 5 is out of range",
      small.svg,
      small,
      { hint = hint }
    )
  end)

  it("gives the easiest step as data and as a sentence", function()
    local hint, text = support.board():hint()
    assert.equal("In box 1, 2 can go only in r3c2.", text)
    assert.same({ kind = "digit", role = "hint.add", row = 3, col = 2, digit = 2 }, hint.marks[11])
    expect.unstaged(hint)
    assert.same({
      technique = "hidden single",
      rating = 1.2,
      text = text,
      key = "sudoku.hidden_single",
      args = {
        unit1 = { key = "sudoku.box", index = 1 },
        digit = 2,
        cell = { key = "sudoku.cell", row = 3, col = 2 },
      },
      roles = { target = { { row = 3, col = 2 } } },
      links = {},
      rules = {},
      cells = { { row = 3, col = 2 } },
      digits = { 2 },
      units = { { kind = "box", index = 1 } },
      place = { row = 3, col = 2, digit = 2 },
      remove = {},
    }, hint)
  end)

  it("points out a wrong entry first, and then a wrong strike", function()
    local board = support.board()
    board:set(1, 2, 1)
    board:strike(1, 1, 7)
    board:set(9, 9, 9)
    assert.same({ row = 9, col = 9, digit = 9 }, board:hint().erase)
    board:set(9, 9, 0)
    assert.same({ row = 1, col = 1, digit = 7 }, board:hint().restore)
  end)

  it("blames no entry that some solution has", function()
    local board = sudoku.new({ size = 4 })
    for col = 1, 4 do
      board:set(1, col, 5 - col)
    end
    assert.equal("free choice", board:hint().technique)
    board:set(4, 1, 4)
    assert.same({ row = 4, col = 1, digit = 4 }, board:hint().erase)
  end)

  it("says why there is none", function()
    assert.same({ nil, "solved" }, { support.board(support.SOLUTION):hint() })
    assert.same({ nil, "unsolvable" }, { support.board("4" .. support.PUZZLE:sub(2)):hint() })
    assert.same({ nil, "timeout" }, { sudoku.new({ size = 16 }):hint({ timeout = 0 }) })
  end)

  it("never removes a true digit, on any board, and agrees with the rating", function()
    for _, size in ipairs({ 6, 9, 16 }) do
      for seed = 1, size == 16 and 2 or 16 do
        local level = (size == 16 or seed > 12) and "hard" or "expert"
        local options = { size = size, diagonal = seed % 2 == 0, difficulty = level, seed = seed }
        local board = sudoku.generate(options)
        local rating, hardest = board:rate(), follow(board, {})
        support.check_rating(rating, hardest)
      end
    end
  end)

  it("meets the technique that is named beside each of the samples #once", function()
    local text, count = shell.read("puzzles/sudoku/techniques.txt"), 0
    for cells, name in text:gmatch("\n(d?\n?[%d.]+)  ([^\n]+)") do
      local seen = {}
      follow(support.board(cells), seen)
      assert.is_number(seen[name], name)
      count = count + 1
    end
    assert.equal(35, count)
  end)
end)

describe("a Sudoku's rating", function()
  it("is that of its givens, with a level", function()
    local board = support.board()
    board:set(1, 1, 4)
    assert.same({ 1.5, "medium" }, { board:rate() })
  end)

  it("needs exactly one solution", function()
    assert.same({ nil, "multiple" }, { sudoku.new():rate() })
    assert.same({ nil, "unsolvable" }, { support.board("4" .. support.PUZZLE:sub(2)):rate() })
    expect.raises("unknown option", support.board().rate, support.board(), { seed = 1 })
  end)

  corpus_it("ranks puzzles as Sudoku Explainer does #once", function()
    local ours, theirs = {}, {}
    for index, row in ipairs(corpus.rows("sudoku/rated.tsv")) do
      if index % 3 == 0 then
        ours[#ours + 1], theirs[#theirs + 1] =
          support.board(row.puzzle):rate(), tonumber(row.rating)
      end
    end
    assert.is_true(support.rank_correlation(ours, theirs) > 0.98)
  end)
end)

describe("a Sudoku hint, for a player with center marks,", function()
  local function at_first_removal()
    local game = puzzle.game.generate("sudoku", { difficulty = "hard", seed = 1 })
    assert(game:play("mark all"))
    while true do
      local move, _, hint = game:hint({ details = true })
      if hint.remove[1] then
        return game, hint
      end
      assert(game:play(move))
    end
  end

  it("goes on once the marks that it removes are rubbed out", function()
    local game, hint = at_first_removal()
    local struck = game:board():clone()
    for _, removal in ipairs(hint.remove) do
      assert(game:play(("unmark %d %d %d"):format(removal.row, removal.col, removal.digit)))
      struck:strike(removal.row, removal.col, removal.digit)
    end
    assert.not_equal(hint.text, game:board():hint().text)
    assert.equal(struck:hint().text, game:board():hint().text)
  end)

  it("keeps the marks in step when it is played, and undo brings them back", function()
    local game = puzzle.game.generate("sudoku", { difficulty = "hard", seed = 1 })
    assert(game:play("mark all"))
    local start = game:board():clone()
    while game:status() == "playing" do
      assert(game:play((game:hint())))
      local board = game:board()
      support.for_cells(board, function(row, col)
        if board:get(row, col) == 0 then
          assert.same(board:candidates(row, col), board:marks(row, col))
        end
      end)
    end
    local restored = puzzle.game.restore(game:save())
    while #restored:history() > 1 do
      restored:undo()
    end
    assert.equal(start, restored:board())
  end)

  it("calls a true digit that is rubbed out a mistake, and puts it back", function()
    local game = puzzle.game.new(support.board())
    assert(game:play({ "mark 1 1 1, 1 1 4, 1 1 7", "unmark 1 1 7", "mark 1 2 1 corner" }))
    local move, text, hint = game:hint({ details = true })
    assert.equal("The marks in r1c1 leave no solution without 7, so pencil it in.", text)
    assert.same({ "wrong mark", { row = 1, col = 1, digit = 7 } }, { hint.technique, hint.restore })
    assert.same({ 1, 4 }, game:board():marked_candidates(1, 1))
    assert(game:play(move))
    assert.same({ 1, 4, 7 }, game:board():marks(1, 1))
    assert.is_table(game:board():hint().place)
  end)
end)
