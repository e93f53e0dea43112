---How searches, generators and the loading of a word list give way to the frame.
---
---A task's function runs in a coroutine, here called a
---runner, and the library yields from it at the places that call `pause.point`. Outside a task,
---everything here does nothing.
local core = require("puzzle.core")

local pause = {}

local now, stack_depth = core.instance.now, core.job.stack_depth
---@diagnostic disable-next-line: deprecated
local unpack = table.unpack or unpack -- luacheck: ignore 113 143

---Long work returns to Lua, and a runner to its caller, at least this often. That gives a debug
---hook, and with it the interpreter's Ctrl-C, its turn.
local LONGEST_STRETCH = 0.05

---Where a runner cannot yield, it works this long before it tries again.
local RETRY_SECONDS = 0.0005

---@class puzzle.Runner
---@field thread? thread until it is closed
---@field call? table until then too: its function and the arguments, packed
---@field elapsed number its running time, up to the last pause
---@field held table<any, true> what its calls under way would close when done
---@field origin? number while it runs: the time from which its running time counts
---@field ends? number while it runs: when it should pause
---@field outer? puzzle.Runner while it runs: the runner that resumed it, if any
---@field resumed_at number the depth of the C stack where it was last resumed
---@field own_depth number how much deeper its own function runs
---@field outcome? table once it has ended: what `pcall` would have returned, packed
local Runner = {}
local METATABLE = { __index = Runner }
local WEAK_KEYS = { __mode = "k" }

---The innermost runner at work.
---@type puzzle.Runner?
local current = nil

---What a pause yields, to tell it from a yield by the task's own function.
local PAUSED = {}

---Lua 5.1 cannot yield across a `pcall`, a metamethod or an iterator. It cannot be asked whether
---one is in the way, and a failed yield cannot be caught. But each of them deepens the C stack, so
---a yield is safe exactly when that is no deeper than it was at the start of the task.
local PCALL_BLOCKS = _VERSION == "Lua 5.1" and not rawget(_G, "jit")

---@param runner puzzle.Runner
---@return boolean yielded
local function try_to_yield(runner)
  if coroutine.running() ~= runner.thread then
    return false -- The yield would go to whoever resumed this other coroutine.
  elseif not PCALL_BLOCKS then
    return (pcall(coroutine.yield, PAUSED))
  elseif stack_depth() - runner.resumed_at ~= runner.own_depth then
    return false
  end
  coroutine.yield(PAUSED)
  return true
end

---@param runner puzzle.Runner
---@return boolean
local function is_at_work(runner)
  local status = runner.thread and coroutine.status(runner.thread)
  return status == "running" or status == "normal"
end

---Pauses the task, if there is one and its slice is spent. Call it at least every millisecond, from
---the body of a loop and not from its iterator, and never with a shared object half changed.
function pause.point()
  local runner = current
  if not runner or now() < runner.ends then
    return
  elseif not is_at_work(runner) then
    current = runner.outer -- An error from a hook kept `resume` from doing this.
  elseif not try_to_yield(runner) then
    runner.ends = now() + RETRY_SECONDS
  end
end

---A pause point before a call into C.
---@return number seconds how long that call may run
function pause.slice()
  pause.point()
  return current and math.max(0, current.ends - now()) or LONGEST_STRETCH
end

---@return puzzle.Runner? runner the one that a pause here would stop
function pause.runner()
  return current and current.thread == coroutine.running() and current or nil
end

---@param runner? puzzle.Runner
---@return number seconds on a clock that stands still while that runner is paused
function pause.clock(runner)
  if not runner then
    return now()
  end
  return runner.origin and now() - runner.origin or runner.elapsed
end

---What a call that pauses should read in place of its board, which may change in the meantime.
---@generic T
---@param object T
---@return T
function pause.copy(object)
  return pause.runner() and (object --[[@as any]]):clone() or object
end

---Sees to it that a call's private solver, bot or file closes if the task is given up.
---@generic T
---@param object T
---@return T
function pause.hold(object)
  local runner = pause.runner()
  if runner then
    runner.held[object] = true
  end
  return object
end

---Undoes `hold`, for an object that the call has made and now returns.
---@generic T
---@param object T
---@return T
function pause.release(object)
  local runner = pause.runner()
  if runner then
    runner.held[object] = nil
  end
  return object
end

---Closes a call's private solver, bot or job. Freeing a large one takes several slices.
---@param object puzzle.Object
function pause.close(object)
  if not current then
    return object:close()
  end
  repeat
  until core.object.close_slowly(object, pause.slice())
end

---@param ... any
---@return table
local function pack(...)
  return { n = select("#", ...), ... }
end

---Every runner's coroutine starts here. Were this a closure over the runner, LuaJIT's compiled code
---could keep it alive, and with it a dropped task's solver.
---@return table outcome
local function make_call()
  local runner = assert(current)
  local call = assert(runner.call)
  runner.own_depth = stack_depth() - runner.resumed_at
  return pack(true, call[1](unpack(call, 2, call.n)))
end

---@param action function
---@param ... any for `action`
---@return puzzle.Runner runner not yet started
function pause.new_runner(action, ...)
  local runner = {
    thread = coroutine.create(make_call),
    call = pack(action, ...),
    elapsed = 0,
    held = setmetatable({}, WEAK_KEYS),
  }
  return setmetatable(runner, METATABLE)
end

---@param runner puzzle.Runner
---@param seconds number
---@return boolean paused false if the function itself yielded, or ended
local function resume(runner, seconds)
  while current and not is_at_work(current) do
    current = current.outer
  end
  local outer, start = current, now()
  runner.outer, runner.origin, runner.resumed_at = outer, start - runner.elapsed, stack_depth()
  runner.ends = math.min(start + seconds, outer and outer.ends or math.huge)
  current = runner
  -- Nothing may allocate, and so fail, between these two lines.
  local ok, result = coroutine.resume(runner.thread)
  current = outer
  runner.elapsed, runner.origin, runner.outer = now() - runner.origin, nil, nil
  if ok and coroutine.status(runner.thread) ~= "dead" then
    return result == PAUSED
  end
  runner.outcome = ok and result or pack(false, result)
  return false
end

Runner.is_at_work = is_at_work

---Works until it ends, is closed, or has had that much running time. A runner inside another
---pauses that one too, when the outer slice is the first to be spent.
---@param seconds? number
function Runner:run(seconds)
  local limit = self.elapsed + (seconds or math.huge)
  while self.thread and not self.outcome do
    local paused = resume(self, math.min(limit - self.elapsed, LONGEST_STRETCH))
    if self.outcome or seconds and (not paused or self.elapsed >= limit) then
      return
    end
    pause.point()
  end
end

---@return boolean ok, any ... as from `pcall`
function Runner:results()
  return unpack(self.outcome, 1, self.outcome.n)
end

---Gives up the work, and closes whatever it holds.
---@return boolean ok, any failure of a `<close>` variable
function Runner:close()
  local thread, held = self.thread, self.held
  self.thread, self.call, self.held = nil, nil, {}
  local ok, failure = true, nil
  if thread and coroutine.close then -- luacheck: ignore 143
    ok, failure = coroutine.close(thread) -- luacheck: ignore 143
  end
  for object in pairs(held) do
    pcall(object.close, object) -- A file that is already closed objects.
  end
  return ok, failure
end

---@param runner puzzle.Runner
---@param ok boolean
---@param ... any
---@return any ...
local function go_back_to(runner, ok, ...)
  current = runner
  if not ok then
    error((...), 0)
  end
  return ...
end

---Calls a function that must not be left half done, such as an undo, and does not pause in it. An
---author's own game may call a solver from any of its functions.
---@param action function
---@param ... any
---@return any ...
function pause.never(action, ...)
  local runner = current
  if not runner then
    return action(...)
  end
  current = nil
  return go_back_to(runner, pcall(action, ...))
end

---`pcall`, but a task can pause inside it on Lua 5.1 too.
---@param action function
---@param ... any
---@return boolean ok, any ...
function pause.pcall(action, ...)
  if not (PCALL_BLOCKS and pause.runner()) then
    return pcall(action, ...)
  end
  local runner = pause.new_runner(action, ...)
  runner.held = pause.runner().held -- What it holds may outlive it.
  runner:run()
  return runner:results()
end

return pause
