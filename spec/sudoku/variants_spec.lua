local corpus = require("spec.support.corpus")
local expect = require("spec.support.expect")
local puzzle = require("puzzle")
local support = require("spec.sudoku.support")

local sudoku = puzzle.sudoku
local corpus_it = corpus.or_pending(it, pending)

local function sorted_solutions(board)
  local found, solver = {}, board:solver()
  for solution in
    function()
      return (solver:next())
    end
  do
    found[#found + 1] = support.digits(solution)
  end
  table.sort(found)
  return found
end

local function is_joined(cells)
  local reached, count = { cells[1] }, 0
  local left = {}
  for index = 2, #cells do
    left[cells[index].row * 20 + cells[index].col] = cells[index]
  end
  for _, cell in ipairs(reached) do
    count = count + 1
    for _, step in ipairs({ -20, -1, 1, 20 }) do
      local key = cell.row * 20 + cell.col + step
      reached[#reached + 1], left[key] = left[key], nil
    end
  end
  return count == #cells
end

describe("the search for Sudoku variants", function()
  it("finds just the solutions that trying every digit does", function()
    local random, several, none = puzzle.random.new(1), 0, 0
    for seed = 1, 60 do
      local options = { size = seed % 3 == 0 and 5 or 4, difficulty = "easy", seed = seed }
      options.variant, options.diagonal =
        seed % 2 == 0 and "killer" or "jigsaw-killer", seed % 5 == 0
      local made = sudoku.generate(options)
      local cages = random:shuffle(made:cages())
      for _ = 1, options.size - 1 do
        table.remove(cages)
      end
      if seed % 4 == 0 then
        cages[1].sum = math.floor(#cages[1].cells * (options.size + 1) / 2)
      end
      local board =
        sudoku.new({ regions = made:regions(), cages = cages, diagonal = options.diagonal })
      local wanted = support.brute_force(board)
      expect.on_every_path(function()
        assert.same(wanted, sorted_solutions(board))
        assert.equal(#wanted, (board:count()))
      end)
      several, none = several + (wanted[2] and 1 or 0), none + (wanted[1] and 0 or 1)
    end
    assert.is_true(several > 10 and none > 2)
  end)

  it("fills a board with one large cage, and sees at once that another cannot be filled", function()
    for _, size in ipairs({ 9, 12, 16 }) do
      local row = sudoku.new({ size = size }):cells_of({ kind = "row", index = size })
      table.remove(row)
      local cage = { sum = math.floor(size * (size + 1) / 2) - 3, cells = row }
      local solution = sudoku.new({ size = size, cages = { cage } }):solve({ seed = size })
      assert.same({ true, 3 }, { solution:is_solved(), solution:get(size, size) })
      local last = { sum = 4, cells = { { row = size, col = size } } }
      assert.equal(0, (sudoku.new({ size = size, cages = { cage, last } }):count()))
    end
  end)

  corpus_it("proves the published puzzles unique #once", function()
    local diagonal = 0
    for _, name in ipairs({ "jigsaw", "killer", "killer_tarek" }) do
      for _, row in ipairs(corpus.rows("sudoku/variants/" .. name .. ".tsv")) do
        local solutions = sorted_solutions(support.variant_of(row))
        if solutions[2] then -- A few are diagonal puzzles, which the tables have no column for.
          solutions, diagonal = sorted_solutions(support.variant_of(row, true)), diagonal + 1
        end
        assert.equal(1, #solutions, row.name)
        assert(row.solution == "-" or row.solution:gsub(",", "") == solutions[1], row.name)
      end
    end
    assert.equal(14, diagonal)
  end)
end)

describe("a generated Sudoku variant", function()
  it("has one solution and the level asked for, and sound hints that the manual lists", function()
    local seen = {}
    for _, variant in ipairs({ "killer", "jigsaw", "jigsaw-killer" }) do
      for _, level in ipairs(support.LEVELS) do
        for seed = 1, 2 do
          local options =
            { variant = variant, difficulty = level, seed = seed, diagonal = seed == 2 }
          local board = sudoku.generate(options)
          local rating, rated = board:rate()
          assert.same({ 1, level }, { board:count(), rated })
          support.check_rating(rating, support.follow(board, seen))
        end
      end
    end
    for name, is_classic in pairs(support.techniques_in_manual()) do
      assert(is_classic or seen[name] or name:find("^clue"), name)
    end
  end)

  it("is the same for a seed everywhere", function()
    expect.on_every_path(function()
      local board = sudoku.generate({ variant = "jigsaw-killer", size = 5, seed = 1 })
      expect.contains(
        board:serialize("line"),
        "SumoCueV1=9J0=12J1+1J1=6J2+3J2+0J0+1J0=6J1+7J1+7J2+0J0=11J0+11J1"
      )
    end)
  end)

  it("says where a small board has no such level", function()
    local options = { size = 5, difficulty = "hard", seed = 1 }
    expect.contains(select(2, sudoku.generate(options)), "no hard 5x5 turned up")
  end)

  it("comes in every size #once", function()
    for size = 4, 16 do
      for _, variant in ipairs({ "classic", "jigsaw-killer" }) do
        local board = sudoku.generate({ size = size, variant = variant, seed = size })
        assert.same({ size, 1 }, { board:size(), (board:count()) })
        assert.equal(variant ~= "classic", board:is_jigsaw())
      end
    end
  end)

  it("has joined-up regions and cages that look the same upside down, and no givens", function()
    for seed = 1, 6 do
      local board = sudoku.generate({ variant = "jigsaw-killer", seed = seed })
      assert.equal(81, (board:remaining()))
      for kind, count in pairs({ region = 9, cage = #board:cages() }) do
        local shapes, turned, covered = {}, {}, 0
        for index = 1, count do
          local cells, own, image = board:cells_of({ kind = kind, index = index }), "", ""
          assert.is_true(is_joined(cells))
          for _, cell in ipairs(cells) do
            own, image = own .. cell.row .. cell.col, (10 - cell.row) .. (10 - cell.col) .. image
          end
          shapes[own], turned[image], covered = true, true, covered + #cells
        end
        assert.same({ 81, shapes }, { covered, turned })
      end
    end
  end)

  it("lists only true steps", function()
    for _, variant in ipairs({ "killer", "jigsaw" }) do
      local board = sudoku.generate({ variant = variant, difficulty = "hard", seed = 3 })
      local solution, steps = board:solve(), board:steps()
      assert.is_true(#steps > 10)
      for _, step in ipairs(steps) do
        support.check_step(step, solution)
      end
    end
  end)

  it("is drawn with an outline for each cage and region, and each sum", function()
    local board = sudoku.generate({ variant = "jigsaw-killer", size = 6, seed = 1 })
    local picture = board:svg()
    assert.equal(#board:cages(), select(2, picture:gsub("dasharray", "")))
    assert.equal(6, select(2, picture:gsub('stroke%-width="2.46"', "")))
    assert.equal(#board:cages(), select(2, picture:gsub("<text", "")))
  end)
end)

describe("a task", function()
  local function sliced(call)
    local task, pauses = puzzle.task(call), 0
    local finished, result = task:run(0)
    while not finished do
      pauses, finished, result = pauses + 1, task:run(0)
    end
    assert.is_true(pauses > 2)
    return result
  end

  it("pauses in every kind of Sudoku generation, which gives the same puzzle", function()
    for _, options in ipairs({
      { size = 16, seed = 1 },
      { size = 6, difficulty = "expert", seed = 2 },
      { difficulty = "expert", seed = 1 },
      { variant = "jigsaw-killer", seed = 1 },
    }) do
      local function make()
        return sudoku.generate(options)
      end
      assert.equal(make(), sliced(make))
    end
  end)

  it("pauses in counting a killer", function()
    local cages = sudoku.generate({ variant = "killer", seed = 1 }):cages()
    local board = sudoku.new({ cages = { cages[1], cages[2] } })
    local function count()
      return (board:count({ limit = 500 }))
    end
    assert.equal(500, sliced(count))
  end)
end)
