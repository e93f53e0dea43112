---GTP's time: a player's clock of main time and Canadian overtime, and the commands that set it.
local protocol = require("puzzle.app.games.go.gtp.protocol")

local clock = {}

local expect, whole, decimal = protocol.expect, protocol.whole, protocol.decimal

local SAFETY_SECONDS = 0.15
local MIN_MOVES_LEFT = 15

---@class puzzle.go.Clock
---@field seconds number left in the main time, or in this period of overtime
---@field stones integer left to play in this period; 0 during the main time
---@field package period number
---@field package period_stones integer
local Clock = {}
Clock.__index = Clock

---@param main number
---@param period number
---@param stones integer
---@return puzzle.go.Clock
function clock.new(main, period, stones)
  local self =
    setmetatable({ seconds = main, stones = 0, period = period, period_stones = stones }, Clock)
  self:spend(0)
  return self
end

---@param empty_points integer
---@return number seconds for the next move
function Clock:budget(empty_points)
  local share = self.seconds / self.stones
  if self.stones == 0 then
    local overtime = self.period_stones > 0 and self.period / self.period_stones or 0
    share = math.max(self.seconds / math.max(empty_points / 2, MIN_MOVES_LEFT), overtime)
  end
  return math.max(share - SAFETY_SECONDS, share / 2)
end

---@param seconds number that a move took
function Clock:spend(seconds)
  local period_done = self.stones == 1
  self.seconds, self.stones = math.max(self.seconds - seconds, 0), math.max(self.stones - 1, 0)
  if self.period_stones > 0 and (period_done or self.stones == 0 and self.seconds == 0) then
    self.seconds, self.stones = self.period, self.period_stones
  end
end

---@class puzzle.go.TimeSettings
---@field main number
---@field period number
---@field stones integer
---@field is_byoyomi? true

---@param state puzzle.go.GtpState
function clock.reset(state)
  local time = state.time
  for _, color in ipairs({ "black", "white" }) do
    state.clocks[color] = time and clock.new(time.main, time.period, time.stones)
  end
end

---@param state puzzle.go.GtpState
---@param time puzzle.go.TimeSettings
local function set_time(state, time)
  expect(time.main >= 0 and time.period >= 0)
  local unlimited = time.period > 0 and time.stones == 0 or time.main + time.period == 0
  state.time = not unlimited and time or nil
  clock.reset(state)
end

---@type puzzle.go.GtpCommand
function clock.time_settings(state, words)
  local main, period, stones = decimal(words[1]), decimal(words[2]), whole(words[3])
  set_time(state, { main = main, period = period, stones = stones })
end

---@type puzzle.go.GtpCommand
function clock.kgs_time_settings(state, words)
  local kind, time = (words[1] or ""):lower(), { main = 0, period = 0, stones = 0 }
  if kind == "absolute" then
    time.main = decimal(words[2])
  elseif kind == "canadian" or kind == "byoyomi" then
    time = { main = decimal(words[2]), period = decimal(words[3]), stones = whole(words[4]) }
  else
    expect(kind == "none")
  end
  if kind == "byoyomi" then -- Only the first period is used, so each move is a period of one stone.
    time.period, time.stones = time.stones > 0 and time.period or 0, math.min(time.stones, 1)
    time.is_byoyomi = true
  end
  set_time(state, time)
end

---In byo-yomi the last number counts periods, not stones.
---@type puzzle.go.GtpCommand
function clock.time_left(state, words)
  local color, seconds, stones = protocol.color(words[1]), decimal(words[2]), whole(words[3])
  local timer = state.clocks[color] or clock.new(0, 0, 0)
  timer.seconds = math.max(seconds, 0)
  timer.stones = state.time and state.time.is_byoyomi and math.min(stones, 1) or stones
  state.clocks[color] = timer
end

return clock
