local expect = require("spec.support.expect")
local puzzle = require("puzzle")
local shell = require("spec.support.shell")
local support = require("spec.sudoku.support")

local sudoku = puzzle.sudoku

local PLACE_OF = {}
for place, technique in ipairs(sudoku.techniques) do
  PLACE_OF[technique] = place
end

local function check_lesson(board, technique)
  local seen = {}
  assert.equal(1, (board:count()))
  local hardest = support.follow(board, seen)
  assert(seen[technique] == hardest, technique)
  for name in pairs(seen) do
    assert(PLACE_OF[name] <= PLACE_OF[technique], name .. " in a lesson of " .. technique)
  end
end

describe("a Sudoku made for a technique", function()
  it("has hints that reach it, and none harder #once", function()
    for place = 1, PLACE_OF["XY-loop"] do
      local options = { technique = sudoku.techniques[place], seed = place }
      if sudoku.can_generate(options) then
        check_lesson(assert(sudoku.generate(options)), options.technique)
      end
    end
  end)

  it("may have any size, rules and symmetry", function()
    for _, options in ipairs({
      { technique = "pointing", size = 6 },
      { technique = "naked pair", variant = "jigsaw", symmetry = "mirror" },
      { technique = "claiming", size = 12 },
      { technique = "hidden single", variant = "thermo" },
    }) do
      options.seed = 1
      check_lesson(assert(sudoku.generate(options)), options.technique)
    end
  end)

  it("is new and symmetric, though a rare technique starts from a specimen", function()
    local made = {}
    for seed = 1, 10 do
      local board = sudoku.generate({ technique = "jellyfish", seed = seed })
      local cells = support.cells(board)
      assert.equal(cells:gsub("[1-9]", "x"):reverse(), (cells:gsub("[1-9]", "x")))
      assert.is_nil(made[cells])
      made[cells] = true
      check_lesson(board, "jellyfish")
    end
  end)

  it("starts from specimens that are lessons themselves #once", function()
    local text, checked = shell.read("puzzles/sudoku/rare.txt"), {}
    for cells, technique in text:gmatch("\n([%d.]+) +([^\n]+)") do
      if not checked[technique] then
        check_lesson(support.board(cells), technique)
      end
      checked[technique] = true
    end
    assert.is_true(checked["hidden quad"])
  end)

  it("is refused where there can be none", function()
    for cause, options in pairs({
      ["not both"] = { technique = "X-wing", difficulty = "hard" },
      ["needs a variant such as 'killer'"] = { technique = "cage sum", variant = "classic" },
      ["never used with cages"] = { technique = "unique rectangle", variant = "killer" },
      ["only with 12 rows or more"] = { technique = "whale" },
      ["no free choice"] = { technique = "free choice" },
      ["option 'technique'"] = { technique = "luck" },
    }) do
      expect.raises(cause, sudoku.generate, options)
    end
    local board, message = sudoku.generate({ technique = "X-wing", size = 4, seed = 1 })
    assert.is_nil(board)
    expect.contains(message, "no X-wing 4x4 turned up")
  end)

  it("comes from the game layer and the command too", function()
    local game = puzzle.game.generate("sudoku", { technique = "cage pointing", seed = 1 })
    check_lesson(game:board(), "cage pointing")
    local made = shell.puzzle({ "sudoku", "generate", "--technique", "rule of 45", "--seed", "1" })
    check_lesson(assert(sudoku.parse(made.out)), "rule of 45")
    expect.contains(shell.puzzle({ "sudoku", "generate", "--technique", "luck" }).err, "not one of")
  end)
end)

describe("an easy or medium Sudoku", function()
  it("needs no pencil marks, in any variant #once", function()
    for seed, variant in ipairs(sudoku.variants) do
      for _, difficulty in ipairs({ "easy", 0.49 }) do
        local options = { variant = variant, difficulty = difficulty, seed = seed }
        local game = puzzle.game.generate("sudoku", options)
        repeat
          local move = game:hint()
          assert(move:find("^%d") and game:play(move), move)
        until game:status() == "won"
      end
    end
  end)
end)
