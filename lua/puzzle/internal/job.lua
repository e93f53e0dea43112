---The one loop that drives long work in C: solvers, bots, hints and generators. The work is an
---object with a step (csrc/bind/job.h), which runs for a slice of time and is then called again.
local core = require("puzzle.core")
local pause = require("puzzle.internal.pause")

local job = {}

local advance = core.job.advance

---A time limit. Inside a task, it counts only the time that the task spends running.
---@class puzzle.Deadline
---@field package ends? number
---@field package runner? puzzle.Runner whose clock that is on
local Deadline = {}
local METATABLE = { __index = Deadline }

local NEVER = setmetatable({}, METATABLE)

---@param seconds? number without it, the deadline never passes
---@return puzzle.Deadline
function job.deadline(seconds)
  if not seconds then
    return NEVER
  end
  local runner = pause.runner()
  return setmetatable({ ends = pause.clock(runner) + seconds, runner = runner }, METATABLE)
end

---@return number seconds from 0 to math.huge, fit to be passed on as a `timeout`
function Deadline:left()
  return self.ends and math.max(0, self.ends - pause.clock(self.runner)) or math.huge
end

---@return boolean
function Deadline:passed()
  return self:left() == 0
end

---@param due puzzle.Deadline
---@return number seconds for the next step, after a pause if the task's slice is spent
local function slice(due)
  local seconds = pause.slice()
  return due.ends and math.min(seconds, due:left()) or seconds
end

---The loop is a tail call, so that it can pass on any number of results.
---@param work puzzle.Job|puzzle.Solver
---@param due puzzle.Deadline
---@param between? fun()
---@param finished boolean
---@param ... any
---@return any ...
local function go_on(work, due, between, finished, ...)
  if finished then
    return ...
  elseif between then
    between()
  end
  if due:passed() then
    return nil, "timeout"
  end
  return go_on(work, due, between, advance(work, slice(due)))
end

---Runs the work until it has results or the time is up, and leaves it open.
---@param work puzzle.Job|puzzle.Solver
---@param due? puzzle.Deadline
---@param between? fun() called after each slice that gave no result
---@return any ... its results, or nil and "timeout"
function job.run(work, due, between)
  due = due or NEVER
  return go_on(work, due, between, advance(work, slice(due)))
end

---@param work puzzle.Job|puzzle.Solver
---@param ... any
---@return any ...
local function close_and_give(work, ...)
  pause.close(work)
  return ...
end

---The same, for work that is private to the call: it is closed however the call ends.
---@param work puzzle.Job|puzzle.Solver
---@param due? puzzle.Deadline
---@param between? fun()
---@return any ...
function job.finish(work, due, between)
  return close_and_give(work, job.run(pause.hold(work), due, between))
end

return job
