---The difficulties that every game offers: four named levels, and a dial from 0 to 1 on which each
---of them has a quarter.
local check = require("puzzle.internal.check")

local levels = {}

---@alias puzzle.Level "easy"|"medium"|"hard"|"expert"

---A level's name, or a number from 0 to 1.
---@alias puzzle.Difficulty puzzle.Level|number

---Easiest first.
---@type puzzle.Level[]
levels.NAMES = { "easy", "medium", "hard", "expert" }
levels.RANKS = { easy = 1, medium = 2, hard = 3, expert = 4 }

local on_dial = check.number(0, 1)
local named = check.among(levels.NAMES)

---@type puzzle.Rule
function levels.difficulty(value)
  return (type(value) == "number" and on_dial or named)(value)
end

---@param difficulty puzzle.Difficulty
---@return number dial on which a name stands in the middle of its quarter
function levels.dial(difficulty)
  if type(difficulty) == "number" then
    return difficulty
  end
  return (levels.RANKS[difficulty] - 0.5) / #levels.NAMES
end

---@param difficulty puzzle.Difficulty
---@return puzzle.Level name
---@return number within how far through that level's quarter it lies, from 0 to 1
function levels.name(difficulty)
  local quarters = levels.dial(difficulty) * #levels.NAMES
  local below = math.min(math.floor(quarters), #levels.NAMES - 1)
  return levels.NAMES[below + 1], quarters - below
end

return levels
