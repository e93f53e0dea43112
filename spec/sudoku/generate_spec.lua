local expect = require("spec.support.expect")
local shell = require("spec.support.shell")
local sudoku = require("puzzle").sudoku
local support = require("spec.sudoku.support")

local FIRST = "7...18....8...325.....7.9........148...156...391........7.9.....148...2....54...3"

describe("sudoku.generate", function()
  it("makes puzzles with one solution, at the level asked for", function()
    for size, rounds in pairs({ [6] = 2, [9] = 24, [16] = 2 }) do
      for _, level in ipairs(support.LEVELS) do
        for seed = 1, rounds do
          local diagonal = seed == 2
          local board =
            sudoku.generate({ size = size, diagonal = diagonal, difficulty = level, seed = seed })
          assert.same({ size, diagonal }, { board:size(), board:is_diagonal() })
          assert.equal(1, (board:count()))
          assert.equal(level, select(2, board:rate()))
        end
      end
    end
  end)

  it("fixes every given, in the symmetry asked for", function()
    local images = {
      rotate180 = "10-r 10-c",
      rotate90 = "c 10-r",
      mirror = "r 10-c",
      flip = "10-r c",
      diagonal = "c r",
    }
    for symmetry, image in pairs(images) do
      local board = sudoku.generate({ symmetry = symmetry, difficulty = "hard", seed = 1 })
      support.for_cells(board, function(row, col)
        local terms = { r = row, c = col, ["10-r"] = 10 - row, ["10-c"] = 10 - col }
        local first, second = image:match("(%S+) (%S+)")
        assert.equal(board:get(row, col) ~= 0, board:is_fixed(terms[first], terms[second]))
      end)
    end
  end)

  it("leaves no given to spare in a hard puzzle without symmetry", function()
    local cells =
      support.cells(sudoku.generate({ difficulty = "hard", symmetry = "none", seed = 1 }))
    for at in cells:gmatch("()%d") do
      assert.equal(
        "multiple\n",
        (sudoku.solve_many(cells:sub(1, at - 1) .. "." .. cells:sub(at + 1)))
      )
    end
  end)

  it("gives a seed the same puzzle everywhere, and differs without one", function()
    expect.on_every_path(function()
      assert.equal(FIRST, support.cells(sudoku.generate({ seed = 1 })))
    end)
    assert.are_not.equal(sudoku.generate(), sudoku.generate())
  end)

  it("refuses a level that a small board has no room for", function()
    assert.equal("easy", select(2, sudoku.generate({ size = 4 }):rate()))
    expect.raises("a 4x4 comes only in easy", sudoku.generate, { size = 4, difficulty = "hard" })
    local options = { size = 6, diagonal = true, symmetry = "rotate90", difficulty = "expert" }
    expect.raises("stops at hard", sudoku.generate, options)
    assert.is_true(sudoku.can_generate({ size = 6, difficulty = "expert" }))
    local impossible = { size = 4, difficulty = "hard" }
    assert.same({ false, "a 4x4 comes only in easy" }, { sudoku.can_generate(impossible) })
  end)

  it("times out", function()
    local options = { size = 6, difficulty = "expert", seed = 1, timeout = 0 }
    assert.same({ nil, "timeout" }, { sudoku.generate(options) })
  end)
end)

describe("the Sudoku puzzles that ship", function()
  it("number 25 for each level", function()
    for _, level in ipairs(support.LEVELS) do
      local count = 0
      for board in sudoku.each(shell.read("puzzles/sudoku/" .. level .. ".txt")) do
        assert.equal(level, select(2, board:rate()))
        count = count + 1
      end
      assert.equal(25, count)
    end
  end)

  it("all have one solution", function()
    for _, path in ipairs(shell.glob("puzzles/sudoku/*")) do
      assert.matches("^[1-9A-G\n]+$", (sudoku.solve_many(shell.read(path))))
    end
  end)
end)
