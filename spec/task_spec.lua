local core = require("puzzle.core")
local expect = require("spec.support.expect")
local games = require("spec.support.games")
local puzzle = require("puzzle")
local shell = require("spec.support.shell")
local tasks = require("spec.support.tasks")

local function generate()
  return puzzle.paint.generate({ size = 8, seed = 1 })
end

local EXPECTED = generate()

local function count_forever()
  return games.paint.solver().endless:count()
end

-- Calls `action`, and gives the solvers that were opened meanwhile.
local function solvers_opened_by(action)
  local open, opened = core.solver.open, {}
  core.solver.open = function(...)
    opened[#opened + 1] = open(...)
    return opened[#opened]
  end
  local ok, failure = pcall(action)
  core.solver.open = open
  assert(ok, failure)
  return opened
end

local function until_searching(task)
  local opened = solvers_opened_by(function()
    for _ = 1, 50 do
      assert(not task:run(0.001))
    end
  end)
  return table.remove(opened, 1) -- LuaJIT's compiled code may keep the list alive
end

describe("a task", function()
  it("passes arguments in and results out, nils included, at every run after its end", function()
    local task = puzzle.task(function(...)
      return select("#", ...), ...
    end, nil, "b", nil)
    assert.equal("paused", task:status())
    for _ = 1, 2 do
      assert.equal(5, select("#", task:run(0)))
      assert.same({ true, 3, nil, "b" }, { task:run() })
    end
    assert.equal("finished", task:status())
  end)

  it("pauses, and then runs to its end when given no limit", function()
    local task = tasks.paused(3, generate)
    assert.same({ nil, "paused" }, { task:run(0) })
    assert.equal(EXPECTED, (select(2, task:run())))
  end)

  it("ends a slice where its function yields", function()
    local results, pauses = tasks.finish(puzzle.task(function()
      coroutine.yield()
      coroutine.yield("ignored")
      return "done"
    end))
    assert.same({ { "done" }, 2 }, { results, pauses })
  end)

  it("counts only its running time toward a timeout", function()
    local script = [[
      local instance, skipped = require("puzzle.core").instance, 0
      local now = instance.now
      instance.now = function() return now() + skipped end
      local puzzle = require("puzzle")
      local task = puzzle.task(puzzle.paint.generate, { size = 4, seed = 1, timeout = 3600 })
      local finished, board
      repeat
        finished, board = task:run(0)
        skipped = skipped + 3600
      until finished
      print(skipped > 3600, board:count())
    ]]
    assert.equal("true\t1\t1\n", shell.lua({ "-e", script }).out)
  end)

  it("still times out", function()
    local board = games.paint.solver().endless
    local results = tasks.finish(puzzle.task(board.count, board, { timeout = 0.02 }))
    assert.same({ nil, "timeout" }, results)
  end)

  it("checks its arguments", function()
    expect.raises("function expected", puzzle.task, 1)
    local task = puzzle.task(generate)
    expect.raises("number expected", task.run, task, "soon")
    expect.raises("out of range", task.run, task, -1)
    expect.raises("puzzle.Task expected", task.run, {})
  end)

  describe("inside a task", function()
    it("is bounded by the outer slice", function()
      local results, pauses = tasks.finish(puzzle.task(function()
        return select(2, puzzle.task(generate):run())
      end))
      assert.equal(EXPECTED, results[1])
      assert.is_true(pauses > 10)
    end)

    it("pauses by itself, and can be finished outside", function()
      local inner = tasks.finish(puzzle.task(tasks.paused, 5, generate))[1]
      assert.equal(EXPECTED, tasks.finish(inner)[1])
    end)

    it("outlives an outer task that is closed while it runs", function()
      local inner = puzzle.task(generate)
      tasks.paused(5, inner.run, inner):close()
      assert.equal(EXPECTED, (select(2, inner:run())))
    end)

    it("cannot run or close itself or the task around it", function()
      local outer
      outer = puzzle.task(function()
        assert.equal("running", outer:status())
        expect.raises("the task is running", outer.run, outer)
        return puzzle.task(outer.close, outer):run()
      end)
      expect.raises("the task is running", outer.run, outer)
    end)
  end)

  describe("and a coroutine of the user's", function()
    it("pauses inside one without making it yield", function()
      local results, pauses = coroutine.wrap(tasks.finish)(puzzle.task(generate))
      assert.equal(EXPECTED, results[1])
      assert.is_true(pauses > 10)
    end)

    it("may be run from a different one at each slice", function()
      local task = puzzle.task(generate)
      repeat
        local finished = coroutine.wrap(task.run)(task, 0)
      until finished
      assert.equal(EXPECTED, (select(2, task:run())))
    end)

    it("never yields from one that it has resumed", function()
      local results = tasks.finish(puzzle.task(function()
        return coroutine.wrap(generate)()
      end))
      assert.equal(EXPECTED, results[1])
    end)
  end)

  it("gives the right result where Lua cannot yield", function()
    local results = tasks.finish(puzzle.task(function()
      local sorted, replaced
      table.sort({ 1, 2 }, function()
        sorted = generate()
      end)
      string.gsub("a", ".", function()
        replaced = generate()
      end)
      local indexed = setmetatable({}, { __index = generate }).board
      return sorted, replaced, indexed, select(2, pcall(generate))
    end))
    for index = 1, 4 do
      assert.equal(EXPECTED, results[index])
    end
  end)

  it("frees its solver at once when closed half way, and runs no more", function()
    local task = puzzle.task(count_forever)
    local solver = until_searching(task)
    assert.is_true(core.object.is_open(solver))
    task:close()
    task:close()
    assert.is_false(core.object.is_open(solver))
    assert.equal("closed", task:status())
    expect.raises("closed puzzle.Task", task.run, task)
  end)

  it("is collected, with its solver, when dropped half way", function()
    local kept = setmetatable({}, { __mode = "v" })
    coroutine.wrap(function()
      kept.task = puzzle.task(count_forever)
      local task = kept.task
      kept.solver = until_searching(task)
    end)()
    for _ = 1, 3 do
      collectgarbage()
    end
    assert.same({}, kept)
  end)

  it("leaves open what its function has made", function()
    local task = puzzle.task(puzzle.words.new, { list = { "word" } })
    local words = tasks.finish(task)[1]
    task:close()
    assert.equal("word", words:pick())
  end)

  it("raises its function's error as it is, frees the call's solver, and closes", function()
    local failure, board = {}, games.paint.solver().endless
    local task = puzzle.task(board.count, board, {
      progress = function()
        error(failure)
      end,
    })
    local opened = solvers_opened_by(function()
      assert.equal(failure, select(2, pcall(tasks.finish, task)))
    end)
    assert.is_false(core.object.is_open(opened[1]))
    assert.equal("closed", task:status())
    assert.equal(EXPECTED, generate())
  end)

  it("raises if the word list or the solver that it is using is closed", function()
    local words = puzzle.words.new()
    local guessing = tasks.paused(1, words.best_letter, words, "-----")
    words:close()
    expect.raises("closed puzzle.words.Words", guessing.run, guessing)

    local solver = games.paint.solver().endless:solver()
    local solving = tasks.paused(2, solver.next, solver)
    solver:close()
    expect.raises("closed puzzle.Solver", solving.run, solving)
  end)

  if _VERSION >= "Lua 5.4" then
    it("closes as a to-be-closed variable, and closes those of its function", function()
      local chunk = [[
        local puzzle, generate = ...
        local closed = false
        local task <close> = puzzle.task(function()
          local _ <close> = setmetatable({}, { __close = function() closed = true end })
          return generate()
        end)
        task:run(0)
        return task, function() return closed end
      ]]
      local task, is_closed = assert(load(chunk))(puzzle, generate)
      assert.same({ "closed", true }, { task:status(), is_closed() })
    end)
  end
end)

describe("a game in a task", function()
  it("never pauses in a move, even where an author's own rules search", function()
    puzzle.game.register({
      name = "searching",
      help = "any word",
      play = function(state, move)
        state.count = state.count + 1
        return games.sudoku.solver().slow:solve() and move
      end,
      status = function()
        return "playing"
      end,
      snapshot = function(state)
        return tostring(state.count)
      end,
      restore = function(text)
        return { count = tonumber(text) }
      end,
    })
    local game = puzzle.game.new({ count = 0 }, { name = "searching" })
    local results, pauses = tasks.finish(puzzle.task(function()
      return game:play({ "a", "b" })
        and game:undo()
        and game:redo()
        and game:save()
        and game:board()
    end))
    assert.same({ { { count = 2 } }, 0 }, { results, pauses })
  end)
end)
