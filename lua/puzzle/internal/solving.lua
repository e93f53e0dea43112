---What the three puzzles share: `solver`, `solve` and `count`, and the form of their descriptor.
local check = require("puzzle.internal.check")
local class = require("puzzle.internal.class")
local core = require("puzzle.core")
local job = require("puzzle.internal.job")
local pause = require("puzzle.internal.pause")

local solving = {}

local DEFAULT_MEMORY = 512 * 1024 * 1024
local PROGRESS_SECONDS = 0.05

---@param rules table<string, puzzle.Rule>
---@return table<string, puzzle.Rule>
local function with_solver_options(rules)
  rules.seed, rules.memory, rules.threads = check.seed, check.count, check.threads
  return rules
end

local SOLVER_OPTIONS = with_solver_options({})
local SOLVE_OPTIONS = with_solver_options({ timeout = check.seconds, progress = check.callback })
local COUNT_OPTIONS =
  with_solver_options({ timeout = check.seconds, progress = check.callback, limit = check.count })

---@param board puzzle.Solvable
---@param options puzzle.SolverOptions|puzzle.CountOptions
---@param purpose "keep"|"solve"|"count"
---@return puzzle.Solver
local function open(board, options, purpose)
  local memory, threads = options.memory or DEFAULT_MEMORY, options.threads or 1
  return core.solver.open(board, options.seed or 0, memory, threads, purpose, options.limit)
end

---Opens a solver for one answer, and reports its progress until it has that.
---@param board puzzle.Solvable
---@param options puzzle.SolveOptions|puzzle.CountOptions
---@param purpose "keep"|"solve"|"count"
---@return any result, string? detail what the solver gave, or nil and "timeout"
local function search(board, options, purpose)
  local solver, due = open(board, options, purpose), job.deadline(options.timeout)
  if not options.progress then
    return job.finish(solver, due)
  end
  local report = job.deadline(PROGRESS_SECONDS)
  return job.finish(solver, due, function()
    if report:passed() or due:passed() then
      report = job.deadline(PROGRESS_SECONDS)
      options.progress(solver:stats())
    end
  end)
end

local Solver = {}

---@param self puzzle.Solver
---@param seconds? number
---@return puzzle.Solvable?, string?
function Solver.next(self, seconds)
  local due = seconds ~= nil and job.deadline(check.argument("next", 1, seconds, check.seconds))
  local solution, reason = job.run(self, due or nil)
  if solution then
    return solution
  end
  return nil, reason == "timeout" and "paused" or reason
end

---@param self puzzle.Solver
---@return fun(): puzzle.Solvable?
function Solver.solutions(self)
  return function()
    return (Solver.next(self))
  end
end

class.extend(core.solver.Solver, Solver)

-- The closures that these two make hold a solver, and LuaJIT would keep any that it compiled.
local jit = rawget(_G, "jit")
if jit then
  jit.off(search, false)
  jit.off(Solver.solutions, false)
end

local Board = {}

---@param self puzzle.Solvable
---@param options? puzzle.SolverOptions
---@return puzzle.Solver
function Board.solver(self, options)
  return open(self, check.options("solver", 1, options, SOLVER_OPTIONS), "keep")
end

---@param self puzzle.Solvable
---@param options? puzzle.CountOptions
---@return number?, string
function Board.count(self, options)
  local count, digits = search(self, check.options("count", 1, options, COUNT_OPTIONS), "count")
  return count, digits --[[@as string]]
end

---`board:solve` for the module's own use: it checks no options, and looks for no cause.
---@generic T: puzzle.Solvable
---@param board T
---@param options puzzle.SolveOptions
---@return T? solution
---@return "unsolvable"|"timeout"|nil
function solving.solve(board, options)
  local solution, reason = search(board, options, "solve")
  if solution then
    return solution
  end
  return nil, reason == "exhausted" and "unsolvable" or reason
end

---Gives a board type `solver`, `solve`, `count` and any `diagnose`.
---@param metatable puzzle.Metatable
---@param diagnose? fun(board: any, options: table): string? why it has no solution, if simple
function solving.extend(metatable, diagnose)
  local function solve(board, options)
    options = check.options("solve", 1, options, SOLVE_OPTIONS)
    board = diagnose and pause.copy(board) or board
    local solution, reason = solving.solve(board, options)
    if solution then
      return solution
    end
    local cause = reason == "unsolvable"
      and diagnose
      and diagnose(board, { timeout = options.timeout })
    if cause then
      return nil, reason, cause
    end
    return nil, reason
  end
  local methods = { solve = solve, solver = Board.solver, count = Board.count }
  methods.diagnose = diagnose
  class.extend(metatable, methods)
end

---Makes a method of a setter's question, which gets the bare puzzle and one of its solutions.
---@param name string
---@param bare_of fun(board: any): any
---@param answer fun(bare: any, solution: any, due: puzzle.Deadline): table?, string?
---@return fun(board: any, options?: { timeout?: number }): table?, string?
function solving.question(name, bare_of, answer)
  return function(board, options)
    local due = job.deadline(check.options(name, 1, options, { timeout = check.seconds }).timeout)
    local bare, result = bare_of(board), nil
    local solution, failure = solving.solve(bare, { timeout = due:left() })
    if solution then
      result, failure = answer(bare, solution, due)
    end
    if due:passed() or not result then
      return nil, due:passed() and "timeout" or failure
    end
    return result
  end
end

---@param board puzzle.Solvable
---@param due puzzle.Deadline
---@return boolean is_unique false once the time is up
function solving.is_unique(board, due)
  return not due:passed() and board:count({ limit = 2, timeout = due:left() }) == 1
end

---@class puzzle.PuzzleMoves
---@field help string
---@field refusals table<string, string>
---@field play fun(board: any, move: string): string?, any
---@field take_back? fun(board: any, move: string, memo: any)
---@field of_hint fun(hint: any, board: any): string

---Completes a puzzle's descriptor with what the three have alike.
---@param descriptor table
---@param moves puzzle.PuzzleMoves
---@param snapshot { write: (fun(board: any): string), read: fun(text: string): any }
---@return puzzle.Descriptor
function solving.descriptor(descriptor, moves, snapshot)
  descriptor.help, descriptor.refusals = moves.help, moves.refusals
  descriptor.play, descriptor.take_back = moves.play, moves.take_back
  descriptor.snapshot, descriptor.restore = snapshot.write, snapshot.read
  function descriptor.status(board)
    return board:is_solved() and "won" or "playing"
  end
  function descriptor.hint(board, options)
    local hint, reason = board:hint(options)
    if not hint then
      return nil, reason
    end
    return moves.of_hint(hint, board), hint.text, hint
  end
  return descriptor
end

---Whether a board certainly has no solution.
---@param board puzzle.Solvable
---@param due puzzle.Deadline
---@return boolean
function solving.is_hopeless(board, due)
  return select(2, solving.solve(board, { timeout = due:left() })) == "unsolvable"
end

return solving
