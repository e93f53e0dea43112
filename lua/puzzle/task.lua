---`puzzle.task`: spreads any long call over frames.
local check = require("puzzle.internal.check")
local pause = require("puzzle.internal.pause")

---@class puzzle.Task
---@field package runner puzzle.Runner
---@field package closed? boolean
local Task = {}
local METATABLE = { __name = "puzzle.Task", __index = Task }

---@param task puzzle.Task
---@param method string
---@return puzzle.Runner
local function runner_of(task, method)
  if getmetatable(task) ~= METATABLE then
    check.raise(method, 0, "puzzle.Task expected, got " .. type(task))
  end
  return task.runner
end

---@param task puzzle.Task
---@param method string
local function refuse_if_running(task, method)
  if runner_of(task, method):is_at_work() then
    check.raise(method, 0, "the task is running")
  end
end

---Runs the task for about that long, or to its end. Even `run(0)` makes progress. An error in the
---function is raised here, and closes the task. A finished task gives its results again.
---@param seconds? number
---@return true? finished
---@return any ... the function's results, or "paused"
function Task:run(seconds)
  refuse_if_running(self, "run")
  seconds = check.argument("run", 1, seconds, check.optional(check.seconds))
  local runner = self.runner
  runner:run(seconds)
  if self.closed then
    check.raise("run", 0, "attempt to use a closed puzzle.Task")
  elseif not runner.outcome then
    return nil, "paused"
  end
  local ok, failure = runner:results()
  local closed, close_failure = runner:close()
  if ok then
    return runner:results()
  end
  self.closed, runner.outcome = true, nil
  if not closed then
    failure = close_failure -- A `<close>` variable may replace the error, as it does under `pcall`.
  end
  error(failure, 0)
end

---How the task stands.
---@return "paused"|"running"|"finished"|"closed"
function Task:status()
  local runner = runner_of(self, "status")
  if self.closed then
    return "closed"
  end
  return runner.outcome and "finished" or runner:is_at_work() and "running" or "paused"
end

---Gives up, and frees at once what the call under way was using.
function Task:close()
  refuse_if_running(self, "close")
  self.closed, self.runner.outcome = true, nil
  local ok, failure = self.runner:close()
  if not ok then
    error(failure, 0)
  end
end

METATABLE.__close = Task.close

---@param action function
---@param ... any for `action`
---@return puzzle.Task task which starts at its first `run`
return function(action, ...)
  check.argument("task", 1, action, check.callback)
  return setmetatable({ runner = pause.new_runner(action, ...) }, METATABLE)
end
