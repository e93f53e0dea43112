-- The protocol, as each solving game must keep it.
local expect = require("spec.support.expect")
local games = require("spec.support.games")

local function describe_solution(board)
  return board.describe and board:describe() or tostring(board)
end

for _, game in ipairs(games.SOLVABLE) do
  local name, case = game.name, game.solver()

  describe("the solver of " .. name, function()
    it("gives each solution once", function()
      local solver, seen, count = case.several:solver({ seed = 5 }), {}, 0
      for solution in solver:solutions() do
        local text = describe_solution(solution)
        assert.is_true(solution:is_solved() and not seen[text])
        seen[text], count = true, count + 1
      end
      assert.equal(case.count, count)
      assert.same({ nil, "exhausted" }, { solver:next() })
      assert.equal(case.count, solver:stats().solutions)
    end)

    it("gives the same solutions in the same order however it is paused", function()
      expect.same_when_paused(case.slow, 20)
    end)

    it("counts, up to a limit if given one", function()
      assert.same({ case.count, tostring(case.count) }, { case.several:count() })
      assert.same({ 2, "2" }, { case.several:count({ limit = 2 }) })
      assert.same({ 0, "0" }, { case.none:count() })
    end)

    it("tells a proof from a timeout", function()
      local solution, reason = case.none:solve()
      assert.same({ nil, "unsolvable" }, { solution, reason })
      assert.same({ nil, "timeout" }, { case.endless:count({ timeout = 0.01 }) })
    end)

    it("reports progress, from which a caller can break out", function()
      expect.raises("enough", case.endless.count, case.endless, {
        progress = function(stats)
          assert.is_true(stats.seconds > 0)
          error("enough")
        end,
      })
    end)

    it("works on its own copy of the board", function()
      local board = case.several:clone()
      local solver = board:solver()
      board:close()
      assert.is_true(solver:next():is_solved())
    end)

    it("raises when its memory is too small, and on an unknown option", function()
      expect.raises("limited to 64 bytes", case.several.solve, case.several, { memory = 64 })
      expect.raises("unknown option 'limit'", case.several.solve, case.several, { limit = 1 })
    end)

    it("can be closed twice, and then refuses all use", function()
      local solver = case.several:solver()
      local iterator = solver:solutions()
      solver:close()
      getmetatable(solver).__gc(solver)
      expect.raises("closed", solver.next, solver)
      expect.raises("closed", solver.stats, solver)
      expect.raises("closed", iterator)
      assert.equal("puzzle.Solver (closed)", tostring(solver))
    end)
  end)
end

describe("a to-be-closed solver", function()
  (_VERSION == "Lua 5.4" and it or pending)("closes with its block", function()
    local solver = games.sudoku.start():solver()
    assert(load("local held <close> = ..."))(solver)
    assert.equal("puzzle.Solver (closed)", tostring(solver))
  end)
end)
