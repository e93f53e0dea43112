---Ctrl-C, a closed terminal and a request to end. Each raises "interrupted!" in the running code,
---so that the command unwinds as it does after any error.
local system = require("puzzle.system")

local signals = {}

---@param ok boolean
---@param result any
---@return any result
local function settle(ok, result)
  if not ok then
    error(result, 0)
  end
  return result
end

---Runs `action` to its end. A signal that comes meanwhile is raised afterwards.
---@param action fun(): any
---@return any result
function signals.hold(action)
  return settle(system.with_signals("held", action))
end

---Runs `action`, and then the whole of `clean_up`, however `action` ends.
---@param action fun(): any
---@param clean_up fun()
---@return any result
function signals.finally(action, clean_up)
  return signals.hold(function()
    local ok, result = system.with_signals("all", action)
    clean_up()
    return settle(ok, result)
  end)
end

return signals
