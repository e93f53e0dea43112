---Long work in a command. It runs as a task, and between its slices the command shows how it is
---going. That is also where Ctrl-C takes effect, since a signal's hook does not reach a coroutine.
local console = require("puzzle.app.term.console")
local system = require("puzzle.system")
local task = require("puzzle.task")

local progress = {}

---Work shows nothing until it has run this long.
local QUIET_SECONDS = 0.5

local SLICE_SECONDS = 0.1

---@class puzzle.Activity
---@field label string such as "searching"
---@field detail? fun(): string? what to show after the time

---@param activity puzzle.Activity
---@param action function
---@param ... any for `action`
---@return any ... its results
function progress.run(activity, action, ...)
  local work, started = task(action, ...), system.now()
  while not work:run(SLICE_SECONDS) do
    local seconds = system.now() - started
    if seconds >= QUIET_SECONDS then
      local detail = activity.detail and activity.detail()
      local line = ("%s: %s s"):format(activity.label, ("%.1f"):format(seconds))
      console.status(detail and line .. ", " .. detail or line)
    end
  end
  console.status(nil)
  return select(2, work:run())
end

return progress
