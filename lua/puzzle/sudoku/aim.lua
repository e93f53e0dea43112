---Turns a difficulty or a technique into what the engine aims at. Ratings here are in tenths.
local core = require("puzzle.core")
local levels = require("puzzle.internal.levels")

---@class puzzle.sudoku.Aim
---@field floors integer[] the least that its hardest step may rate; those after the first will do
---@field ceiling integer the most
---@field givens integer the fewest
---@field technique? string
---@field name string for a message

---The ceilings that the dial passes through in each level. Steps between them are rare.
local RUNGS = {
  easy = { 14 },
  medium = { 15, 19, 20, 24 },
  hard = { 26, 29, 31, 35, 39, 41, 42, 44, 49 },
  expert = { 55, 63, 67, 71, 73, 82, 85, 95 },
}

---With clues, fewer ratings are common. Chains know nothing of sums, so a killer stops short of
---them, and any other puzzle at the short ones.
local CLUE_RUNGS =
  { easy = { 14 }, medium = { 19, 24 }, hard = { 26, 29, 35, 49 }, expert = { 56, 70 } }
local KILLER_CEILING = 56

---From this rating up, a technique's steps rate up to so much more for their length.
local FIRST_CHAIN, LONGEST_CHAIN = 64, 6

---The percentage of the squares that stay given: for a level's name, and along the dial.
local NAMED_GIVENS = { easy = 44, medium = 34 }
local MOST_GIVENS, GIVENS_SLOPE, SLOPE_WITH_CLUES = 62, 84, 220

local _, RATINGS = core.sudoku.techniques()

---@param dial number
---@param plan puzzle.sudoku.Plan
---@return number percentage
local function givens_at(dial, plan)
  return math.max(0, MOST_GIVENS - dial * (plan.has_clues and SLOPE_WITH_CLUES or GIVENS_SLOPE))
end

---@param rungs table<string, integer[]>
---@param ceiling integer
---@return integer[] floors of its rung, and of each below
local function floors_under(rungs, ceiling)
  local floors = { 0 }
  for _, level in ipairs(levels.NAMES) do
    for _, rung in ipairs(rungs[level]) do
      if rung < ceiling then
        table.insert(floors, 1, rung + 1)
      end
    end
  end
  return floors
end

---@param options puzzle.sudoku.GenerateOptions with its size, and a difficulty or a technique
---@param plan puzzle.sudoku.Plan
---@return puzzle.sudoku.Aim
return function(options, plan)
  local difficulty, aim = options.difficulty or 0, { technique = options.technique }
  local rungs = plan.has_clues and CLUE_RUNGS or RUNGS
  local top = plan.killer and KILLER_CEILING or RATINGS.trial
  local level, within = levels.name(difficulty)
  local own = rungs[level]
  local percentage
  if aim.technique then
    local rating = RATINGS[aim.technique]
    aim.floors = { rating }
    aim.ceiling = math.min(rating + (rating >= FIRST_CHAIN and LONGEST_CHAIN or 0), RATINGS.trial)
    percentage = rating < RUNGS.easy[1] and givens_at(levels.dial("easy"), plan) or 0
  elseif difficulty == level then
    aim.floors, aim.ceiling = { floors_under(rungs, own[1])[1] }, math.min(own[#own], top)
    percentage = not plan.has_clues and NAMED_GIVENS[level] or 0
  else
    aim.ceiling = math.min(own[math.floor(within * #own) + 1] or own[#own], top)
    aim.floors, percentage =
      floors_under(rungs, aim.ceiling), givens_at(levels.dial(difficulty), plan)
  end
  if plan.jigsaw and options.diagonal and aim.floors[1] > 0 then
    percentage = percentage / 2 -- With so many rules it would be easy with the usual share.
  end
  aim.name = aim.technique or level
  aim.givens = math.floor(options.size * options.size * percentage / 100)
  return aim
end
