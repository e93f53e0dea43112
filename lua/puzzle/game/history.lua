---A game's position, with the steps that led to it and those that can be redone.
---
---Undo starts from the nearest checkpoint, a kept copy of an earlier position. The last few
---positions all have one, and older ones ever fewer, so n steps keep about 2 log2(n) checkpoints
---and a run of undos replays a few steps for each. A game with `take_back` keeps only its start.
local core = require("puzzle.core")
local descriptors = require("puzzle.game.descriptors")
local pause = require("puzzle.internal.pause")

local history = {}

---How many checkpoints are kept at each spacing: 1 step, 2 steps, 4 steps and so on.
local CHECKPOINTS_PER_SPACING = 4

---The moves that one undo takes back: one, or a batch; or none, for a restart.
---@class puzzle.Step
---@field [integer] string
---@field memos? any[] for `take_back`, by move, if any has one
---@field restarts? true

---@class puzzle.Checkpoint
---@field count integer of the steps before it
---@field stored any what `store` gave
---@field expires number the count of steps at which it is dropped

---@class puzzle.History
---@field descriptor puzzle.Descriptor
---@field clones boolean the state is one of the engine's objects, which can be cloned and swapped
---@field current any
---@field played puzzle.Step[]
---@field undone puzzle.Step[] the next to redo is last
---@field checkpoints puzzle.Checkpoint[] oldest first; the first is the start
---Set while `current` changes. If an error leaves it set, `current` may not match `played`.
---@field needs_repair boolean
---@field revision integer counts the changes to `current`
local History = {}
local METATABLE = { __index = History }

---@param state any
---@return string
function History:snapshot(state)
  local text = self.descriptor.snapshot(state)
  if type(text) ~= "string" then
    descriptors.bad_result(self.descriptor, "snapshot", "string", text)
  end
  return text
end

---@param state any
---@return any stored a clone or a snapshot, which later moves leave alone
function History:store(state)
  return self.clones and state:clone() or self:snapshot(state)
end

---@param stored any
---@return any state a new one
function History:state_from(stored)
  if self.clones then
    return stored:clone()
  end
  local state, message = self.descriptor.restore(stored)
  return state or descriptors.bad_result(self.descriptor, "restore", "a state", message)
end

---@return any state a copy of the current one
function History:copy()
  return self:state_from(self.clones and self.current or self:snapshot(self.current))
end

---@return any state a copy of the position before the first step
function History:first()
  return self:state_from(self.checkpoints[1].stored)
end

---@return string snapshot of the position before the first step
function History:start()
  local stored = self.checkpoints[1].stored
  return self.clones and self:snapshot(stored) or stored
end

---The larger the power of two that divides a count, the longer its checkpoint lasts.
---@param count integer above 0
---@return integer
local function expiry(count)
  local spacing = 1
  while count % (2 * spacing) == 0 do
    spacing = 2 * spacing
  end
  return count + CHECKPOINTS_PER_SPACING * spacing
end

---Keeps a checkpoint, unless there is one or it would be gone by the time of `target` steps.
---@param state any
---@param count integer of the steps that led to it
---@param target integer
function History:add_checkpoint(state, count, target)
  local checkpoints = self.checkpoints
  local expires = count > 0 and not self.descriptor.take_back and expiry(count) or 0
  if expires > target and checkpoints[#checkpoints].count ~= count then
    checkpoints[#checkpoints + 1] = { count = count, stored = self:store(state), expires = expires }
  end
end

---Drops the checkpoints that have expired at `count` steps, and those that lie beyond it.
---@param count integer
function History:drop_checkpoints(count)
  local checkpoints = self.checkpoints
  for index = #checkpoints, 2, -1 do
    if checkpoints[index].count > count or checkpoints[index].expires <= count then
      table.remove(checkpoints, index)
    end
  end
end

---Plays a step on any state, and stops at a move that is refused.
---@param state any for a restart, the first position
---@param step puzzle.Step whose moves take their standard spelling
---@return puzzle.Step? step
---@return any code, integer? index of the refused move
function History:apply(state, step)
  local descriptor = self.descriptor
  step.memos = nil
  for index = 1, #step do
    local spelled, detail = descriptor.play(state, step[index])
    if not spelled then
      return nil, detail or "refused", index
    elseif type(spelled) ~= "string" then
      descriptors.bad_result(descriptor, "play", "string or nil", spelled)
    elseif detail ~= nil and descriptor.take_back then
      step.memos = step.memos or {}
      step.memos[index] = detail
    end
    step[index] = spelled
  end
  return step
end

---@param state any
function History:set_current(state)
  if self.clones then
    core.object.swap(self.current, state) -- a front end may hold on to the board
    state:close()
  else
    self.current = state
  end
end

---Makes the current position the one after `count` of the steps played.
---@param count integer
---@return puzzle.Step? refused one that cannot be played; the position is then unchanged
---@return integer? index of the move in it
function History:go_to(count)
  self:drop_checkpoints(count)
  local nearest = self.checkpoints[#self.checkpoints]
  local state = self:state_from(nearest.stored)
  for number = nearest.count + 1, count do
    self:add_checkpoint(state, number - 1, count)
    local step = self.played[number]
    state = step.restarts and self:first() or state
    local played, _, index = self:apply(state, step)
    if not played then
      return step, index
    end
  end
  self:set_current(state)
  return nil
end

---`go_to`, for steps that have been played before.
---@param count integer
function History:return_to(count)
  local refused, index = self:go_to(count)
  if refused then
    local message = "game '%s' refused to replay the move '%s'"
    error(message:format(self.descriptor.name, refused[index]), 0)
  end
end

function History:repair()
  if self.needs_repair then
    pause.never(self.return_to, self, #self.played)
    self.needs_repair = false
  end
end

---Whether a refused move left the position alone, as far as a checkpoint can tell.
---@return boolean
function History:is_unchanged()
  local last = self.checkpoints[#self.checkpoints]
  return self.descriptor.take_back ~= nil
    or last.stored == (self.clones and self.current or self:snapshot(self.current))
end

---Plays one step and records it.
---@param moves puzzle.Step
---@return puzzle.Step? step
---@return any code, integer? index of the refused move
function History:advance(moves)
  local count = #self.played
  self:drop_checkpoints(count)
  self:add_checkpoint(self.current, count, count)
  self.needs_repair = true
  if moves.restarts then
    self:set_current(self:first())
  end
  local step, code, index = self:apply(self.current, moves)
  self.revision = self.revision + (step and 1 or 0)
  self.played[count + 1] = step
  self.needs_repair = not (step or index == 1 and self:is_unchanged())
  return step, code, index
end

---Plays a new step, all of it or none.
---@param moves puzzle.Step
---@return puzzle.Step? step
---@return any code, integer? index of the refused move
function History:play(moves)
  if #moves > 1 then
    local trial, code, index = self:apply(self:copy(), moves)
    if not trial then
      return nil, code, index
    end
  end
  local empty = {} -- made first, since memory must not run out once the step is played
  local step, code, index = self:advance(moves)
  if step then
    self.undone = empty
  end
  return step, code, index
end

---@return puzzle.Step? step the last one played
---@return string? code
function History:undo()
  local count, take_back = #self.played, self.descriptor.take_back
  local step = self.played[count]
  if not step then
    return nil, "nothing to undo"
  end
  self.needs_repair = true
  if take_back and not step.restarts then
    for index = #step, 1, -1 do
      take_back(self.current, step[index], step.memos and step.memos[index])
    end
  else
    self:return_to(count - 1)
  end
  self.undone[#self.undone + 1] = step
  self.played[count], self.needs_repair, self.revision = nil, false, self.revision + 1
  return step
end

---@return puzzle.Step? step the last one undone
---@return any code
function History:redo()
  if #self.undone == 0 then
    return nil, "nothing to redo"
  end
  local step, code = self:advance(self.undone[#self.undone])
  if step then
    self.undone[#self.undone] = nil
  end
  return step, code
end

---@param descriptor puzzle.Descriptor
---@param start any which is copied
---@return puzzle.History
function history.new(descriptor, start)
  local self = setmetatable({
    descriptor = descriptor,
    clones = core.object.type_name(start) ~= nil and start.clone ~= nil,
    played = {},
    undone = {},
    needs_repair = false,
    revision = 0,
  }, METATABLE)
  local stored = self:store(start)
  self.checkpoints = { { count = 0, stored = stored, expires = math.huge } }
  self.current = self:state_from(stored)
  return self
end

return history
