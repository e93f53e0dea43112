---What the games' commands share: flags, input files, and solving with progress and a time limit.
local check = require("puzzle.internal.check")
local console = require("puzzle.app.term.console")
local progress = require("puzzle.app.progress")
local samples = require("puzzle.app.samples")
local strings = require("puzzle.strings")
local system = require("puzzle.system")
local unused = require("puzzle.app.unused")

local common = {}

---One action of a game, such as `puzzle sudoku solve`.
---@class puzzle.Command
---@field name? string with `summary`, for one of a group
---@field summary? string
---@field declare fun(command: table) adds arguments and flags to an argparse command
---@field run fun(args: table): integer? returns the exit status; nil means done

---The commands of one game, as puzzle.app.games.NAME returns them.
---@class puzzle.CommandGroup
---@field default? string the command to run when none is named
---@field prepare? fun(words: string[]) rewrites the arguments before they are parsed
---@field [integer] puzzle.Command

---Adds a flag that takes a number.
---@param command table
---@param flag string
---@param description string
---@param rule puzzle.Rule
---@return table option
function common.number_option(command, flag, description, rule)
  return command:option(flag, description):argname("N"):convert(function(word)
    local given = tonumber(word)
    if not given then
      return nil, ("%s: %s is not a number"):format(flag, strings.quote(word))
    end
    local number, problem = rule(given)
    return number, problem and ("%s: %s"):format(flag, problem)
  end)
end

---Adds a flag that takes one of a few words.
---@param command table
---@param flag string
---@param description string
---@param choices string[] the first is the default
function common.choice_option(command, flag, description, choices)
  command:option(flag, description, choices[1]):choices(choices)
end

---@param command table
function common.file_argument(command)
  command:argument("file", "The puzzle, or a sample's name; - or none is standard input."):args("?")
end

---Adds --threads and --memory. Every command has --seed and --timeout already.
---@param command table
function common.solver_options(command)
  common.number_option(command, "--threads", "Search on this many threads.", check.threads)
  common.number_option(command, "--memory", "Use at most N MiB.", check.integer(1, 2 ^ 30))
end

---@param path? string
---@return puzzle.File file, string name
function common.open(path)
  if path and path ~= "-" then
    return samples.open(path) or console.expect(system.open(path)), path
  elseif not path and console.is_terminal("stdin") then
    console.fail("puzzle: name a FILE, or pipe one in")
  end
  return console.stdin, "stdin"
end

---@param path? string
---@return string bytes, string name
function common.read(path)
  local file, name = common.open(path)
  local bytes = console.expect(system.read_all(file, name))
  if file ~= console.stdin then
    file:close()
  end
  return bytes, name
end

---@param parse fun(text: string, options: table): any, string?
---@param path? string
---@param options? table for `parse`
---@return any board, string name
function common.load(parse, path, options)
  local bytes, name = common.read(path)
  options = options or {}
  options.name = name
  return console.expect(parse(bytes, options)), name
end

---@param stats fun(): puzzle.Stats?
---@return puzzle.Activity
local function searching(stats)
  local function nodes()
    local known = stats()
    return known and ("%.0f nodes"):format(known.nodes)
  end
  return { label = "searching", detail = nodes }
end

---@param args table
---@return puzzle.CountOptions
local function solver_settings(args)
  return { seed = args.seed, threads = args.threads, memory = args.memory and args.memory * 2 ^ 20 }
end

---@param args table
function common.time_out(args)
  local seconds = ("%g"):format(args.timeout)
  console.exit(console.TIMED_OUT, ("puzzle: timed out after %s s"):format(seconds))
end

---What is left of --timeout, for the next search of a command that makes several. The first call
---starts the command's one deadline, and a call after that has passed ends the command.
---@param args table
---@return number seconds
function common.time_left(args)
  if not args.deadline then
    args.deadline = system.now() + (args.timeout or math.huge)
  elseif system.now() >= args.deadline then
    common.time_out(args)
  end
  return math.max(0, args.deadline - system.now())
end

---Iterates over a board's solutions, within the command's deadline.
---@generic T: puzzle.Solvable
---@param board T
---@param args table
---@return fun(): T?
function common.solutions(board, args)
  local solver = (board --[[@as puzzle.Solvable]]):solver(solver_settings(args))
  local activity = searching(function()
    return solver:stats()
  end)
  return function()
    local seconds = common.time_left(args)
    -- In a long list, most solutions come too soon to be worth a task.
    local solution, reason = solver:next(0)
    if reason == "paused" then
      solution, reason = progress.run(activity, solver.next, solver, seconds)
    end
    if reason == "paused" then
      common.time_out(args)
    end
    return solution
  end
end

---@generic T: puzzle.Solvable
---@param board T
---@param args table
---@return T? solution nil when there is none
function common.solve(board, args)
  return common.solutions(board, args)()
end

---@param name string
function common.no_solution(name)
  console.exit(console.NO_SOLUTION, name .. ": no solution")
end

---How a game's commands get their board, as puzzle.app.games.NAME.input returns it.
---@class puzzle.BoardSource
---@field declare fun(command: table) adds the arguments that `load` reads
---@field load fun(args: table): any, string the board, and the name of its file

---@param source puzzle.BoardSource
---@param warn_unsolvable? fun(board: any, name: string)
---@return puzzle.Command
function common.count_command(source, warn_unsolvable)
  return {
    name = "count",
    summary = "Print the exact number of solutions.",
    declare = function(command)
      source.declare(command)
      common.number_option(command, "--limit", "Stop counting at N.", check.count)
      common.solver_options(command)
    end,
    run = function(args)
      local options = solver_settings(args)
      local latest
      local board, name = source.load(args)
      options.limit, options.timeout = args.limit, args.timeout
      function options.progress(stats)
        latest = stats
      end
      local activity = searching(function()
        return latest
      end)
      local count, digits = progress.run(activity, board.count, board, options)
      if not count then
        common.time_out(args)
      end
      console.print(digits)
      if count == 0 and warn_unsolvable then
        warn_unsolvable(board, name)
      end
      return count == 0 and console.NO_SOLUTION or console.DONE
    end,
  }
end

---Adds the flag that `common.shown` reads.
---@param command table
function common.solution_flag(command)
  command:flag("--solution", "Draw it solved.")
  unused.without(command, "--seed --timeout", "--solution")
end

---@generic T: puzzle.Solvable
---@param args table
---@param board T
---@param name string
---@return T board or with --solution, its solution
function common.shown(args, board, name)
  return args.solution and (common.solve(board, args) or common.no_solution(name)) or board
end

---Adds the flags that `common.show` reads.
---@param command table
function common.picture_options(command)
  command:flag("--svg", "Print an SVG picture.")
  command:option("--title", "A title for the SVG picture.")
  unused.without(command, "--title", "--svg")
end

---@param board puzzle.Board|puzzle.hangman.Round
---@param args table
function common.show(board, args)
  console.print(args.svg and board:svg({ title = args.title }) or tostring(board))
end

return common
