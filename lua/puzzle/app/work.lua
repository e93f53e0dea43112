---Long work in a command: searching with a line of progress, within the command's --timeout.
local console = require("puzzle.app.term.console")
local flags = require("puzzle.app.flags")
local lists = require("puzzle.app.lists")
local system = require("puzzle.system")
local task = require("puzzle.task")

local work = {}

---Work shows nothing until it has run this long.
local QUIET_SECONDS = 0.5

local SLICE_SECONDS = 0.1

---Runs a call as a task, and between its slices shows how it is going. That is also where Ctrl-C
---takes effect, since a signal's hook does not reach a coroutine.
---@param label string|fun(): string such as "searching"
---@param action function
---@param ... any for `action`
---@return any ... its results
function work.run(label, action, ...)
  local running, started = task(action, ...), system.now()
  while not running:run(SLICE_SECONDS) do
    local seconds = system.now() - started
    if seconds >= QUIET_SECONDS then
      console.status(("%s: %.1f s"):format(type(label) == "string" and label or label(), seconds))
    end
  end
  console.status(nil)
  return select(2, running:run())
end

---Ends the command.
---@param args table
function work.time_out(args)
  console.exit(console.TIMED_OUT, ("puzzle: timed out after %g s"):format(args.timeout))
end

---What is left of --timeout, for the next search of a command that makes several. The first call
---starts the command's one deadline, and a call after that has passed ends the command.
---@param args table
---@return number seconds
function work.time_left(args)
  if not args.deadline then
    args.deadline = system.now() + (args.timeout or math.huge)
  elseif system.now() >= args.deadline then
    work.time_out(args)
  end
  return math.max(0, args.deadline - system.now())
end

---`run`, for a call whose failure may be "timeout", which ends the command.
---@param args table
---@param label string
---@param action function
---@param ... any for `action`
---@return any result, any detail, any more
function work.search(args, label, action, ...)
  local result, detail, more = work.run(label, action, ...)
  if not result and (detail == "timeout" or more == "timeout") then
    work.time_out(args)
  end
  return result, detail, more
end

---@param board any
---@param args table
---@return number? rating
---@return string level or with no rating, "multiple" or "unsolvable"
function work.rate(board, args)
  local rating, level =
    work.search(args, "rating", board.rate, board, { timeout = work.time_left(args) })
  return rating, level
end

---@param board any
---@param args table
---@param unsolvable string what to print for a board with no solution
---@return integer status
function work.print_rating(board, args, unsolvable)
  local rating, level = work.rate(board, args)
  level = level == "unsolvable" and unsolvable or level
  console.print(rating and ("%.1f %s"):format(rating, level) or level)
  return level == unsolvable and console.NO_SOLUTION or console.DONE
end

---Says on standard error why a board has no solution, if its game can tell.
---@param board any
---@param name string of its file
function work.explain(board, name)
  local cause = board.diagnose and work.run("looking for the cause", board.diagnose, board)
  if cause then
    console.warn(("%s: %s"):format(name, cause))
  end
end

---@param args table with the values of flags.SOLVER
---@param timeout? number
---@return puzzle.CountOptions
local function solver_options(args, timeout)
  local memory = args.memory and args.memory * 2 ^ 20
  return {
    seed = args.seed,
    threads = args.threads,
    memory = memory,
    timeout = timeout,
    limit = args.limit,
  }
end

---Iterates over a board's solutions.
---@generic T: puzzle.Solvable
---@param board T
---@param args table
---@return fun(): T?
function work.solutions(board, args)
  local solver = (board --[[@as puzzle.Solvable]]):solver(solver_options(args))
  return function()
    local seconds = work.time_left(args)
    -- In a long list, most solutions come too soon to be worth a task.
    local solution, reason = solver:next(0)
    if reason == "paused" then
      solution, reason = work.run("searching", solver.next, solver, seconds)
    end
    if reason == "paused" then
      work.time_out(args)
    end
    return solution
  end
end

---@param name string of a board's file
---@param cause? string as `board:solve` gives it
---@return string message
function work.no_solution(name, cause)
  return name .. ": no solution" .. (cause and ". " .. cause:gsub("^%l", string.upper) or "")
end

---Ends the command if there is no solution.
---@generic T: puzzle.Solvable
---@param board T
---@param name string of its file
---@param args table
---@return T solution
function work.solve(board, name, args)
  local solve, options = (board --[[@as any]]).solve, solver_options(args, work.time_left(args))
  local solution, _, cause = work.search(args, "searching", solve, board, options)
  return solution or console.exit(console.NO_SOLUTION, work.no_solution(name, cause))
end

---The `count` command of a game.
---@param arguments puzzle.Argument[]
---@param reading puzzle.Flag[] with those, what `load` reads
---@param load fun(args: table): any, string the board, and the name of its file
---@return puzzle.Command
function work.count_command(arguments, reading, load)
  local limit = { name = "limit", about = "Stop counting at N.", integer = flags.POSITIVE }
  return {
    name = "count",
    summary = "Print the exact number of solutions.",
    arguments = arguments,
    flags = lists.join(reading, { limit }, flags.SOLVER),
    run = function(args)
      local board, name = load(args)
      local options = solver_options(args, args.timeout)
      local count, digits = work.search(args, "searching", board.count, board, options)
      console.print(digits)
      if count == 0 then
        work.explain(board, name)
      end
      return count == 0 and console.NO_SOLUTION or console.DONE
    end,
  }
end

---The `rate` command of a game, from the same.
---@param arguments puzzle.Argument[]
---@param reading puzzle.Flag[]
---@param load fun(args: table): any
---@return puzzle.Command
function work.rate_command(arguments, reading, load)
  return {
    name = "rate",
    summary = "Print the puzzle's rating and level.",
    arguments = arguments,
    flags = lists.join(reading, { flags.TIMEOUT }),
    run = function(args)
      return work.print_rating(load(args), args, "none")
    end,
  }
end

return work
