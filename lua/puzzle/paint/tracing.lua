---Traces strokes over a picture, so that their ends make a puzzle with one solution.
local core = require("puzzle.core").paint
local job = require("puzzle.internal.job")
local levels = require("puzzle.internal.levels")
local pause = require("puzzle.internal.pause")
local rate = require("puzzle.paint.rate")
local strokes = require("puzzle.paint.strokes")

local MAX_ROUNDS = 200

---Strokes have stopped growing when so many rounds leave this share of the clues. A small picture
---has few chances in a round, so there it must last for longer.
local LULL_ROUNDS, LULL_SHARE, LULL_CLUES = 4, 0.97, 600

---One stroke in this many tries a change in a round. Crowded changes spoil one another.
local CHANGE_ODDS = 4

local SINGLES_ROUNDS, SINGLES_ODDS = 30, 1

---Shorter strokes than this leave single cells in any picture, so retouching it would not help.
local MAX_RETOUCHES, RETOUCH_FROM_LENGTH = 5, 4

---The search for a level gives up after this many rounds in a row without a gain: fewer on a large
---board, where rounds are slow.
local PATIENCE, LEAST_PATIENCE, PATIENCE_IN_CELLS = 1500, 20, 5000000

---Within the level, it stops this near to its aim, as a share of the level's quarter of the dial,
---or after so many rounds: again fewer on a large board. A level's name is content with any of it.
local TOLERANCE, FINE_ROUNDS, FINE_ROUNDS_IN_CELLS = 0.1, 200, 50000

---A medium puzzle leaves two strokes or more to `reserved`, and yet under a fifth of its clues.
local LEAST_MEDIUM_CLUES = 21

---Up to one stroke in this many may be a single cell, and in a tiny picture these few.
local TOLERATED_ONE_IN, ALWAYS_TOLERATED = 8, 2

local STEPS = { { -1, 0 }, { 0, -1 }, { 0, 1 }, { 1, 0 } }

---By level: the reasoning that must finish the puzzle while its strokes grow, and while it is then
---steered; and the shares of a grade at the two ends of the level's quarter of the dial.
local COURSES = {
  easy = { growing = "sight", steering = "routes", from = 0.17, to = 0.48 },
  medium = { growing = "routes", steering = "reserving", from = 0.03, to = 0.2 },
  hard = { growing = "reserving", steering = "reserving", from = 0.22, to = 0.52 },
  expert = { growing = "reserving", steering = "any", from = 0.06, to = 0.34 },
}

---@class puzzle.paint.Traced
---@field solution puzzle.paint.Board
---@field level? puzzle.Level
---@field miss number how far it is from the difficulty; under 1 if it has the right level

---@class puzzle.paint.Plan
---@field max_length integer
---@field difficulty? puzzle.Difficulty
---@field is_image boolean the picture only resembles one, so it may be retouched
---@field random puzzle.Random
---@field due puzzle.Deadline

---@param solution puzzle.paint.Board
---@param plan puzzle.paint.Plan
---@param reasoning puzzle.paint.Reasoning
---@param odds integer
---@param singles_only? boolean
---@return boolean finished
local function change(solution, plan, reasoning, odds, singles_only)
  if plan.due:passed() then
    return false
  end
  local seed = plan.random:int(0, 1e15)
  local round = core.lengthen(solution, plan.max_length, seed, reasoning, odds, singles_only)
  return job.finish(round, plan.due) == true
end

---Lengthens the strokes until they average half the longest, which leaves a mix of easy and hard
---ones, or until they stop growing.
---@param solution puzzle.paint.Board
---@param plan puzzle.paint.Plan
---@param reasoning puzzle.paint.Reasoning
---@return boolean finished
local function lengthen(solution, plan, reasoning)
  local _, painted = solution:remaining()
  local few_enough = painted * math.min(0.9, 4.4 / (plan.max_length + 1))
  local before_lull, lull = painted, 0
  for _ = 1, MAX_ROUNDS do
    if not change(solution, plan, reasoning, CHANGE_ODDS) then
      return false
    end
    local _, clues = solution:remaining()
    lull = lull + 1
    if clues <= LULL_SHARE * before_lull then
      before_lull, lull = clues, 0
    end
    if clues <= few_enough or lull >= math.max(LULL_ROUNDS, LULL_CLUES / clues) then
      break
    end
  end
  return true
end

---@param solution puzzle.paint.Board
---@param plan puzzle.paint.Plan
---@param enough puzzle.paint.Reasoning that is known to finish it
---@return puzzle.paint.Traced? traced unless its level is too hard, or it cannot be graded
local function judge(solution, plan, enough)
  local level, within = levels.name(plan.difficulty)
  local course, grade = COURSES[level], rate.grade(solution, plan.due, enough)
  if not grade or levels.RANKS[grade.level] > levels.RANKS[level] then
    return nil
  end
  local below, span = levels.RANKS[level] - levels.RANKS[grade.level], course.to - course.from
  local miss = below > 0 and 2 * below - grade.share
    or math.abs(course.from + within * span - grade.share)
  local is_near = plan.difficulty == level or miss <= math.max(1 / grade.clues, TOLERANCE * span)
  return { solution = solution, level = grade.level, miss = below == 0 and is_near and 0 or miss }
end

---Keeps each round of changes that leaves the puzzle no further from the difficulty. After a round
---that is thrown away, the next has fewer changes.
---@param solution puzzle.paint.Board
---@param plan puzzle.paint.Plan
---@param course { growing: puzzle.paint.Reasoning, steering: puzzle.paint.Reasoning }
---@return puzzle.paint.Traced? traced unless the time is up
local function steer(solution, plan, course)
  local rows, cols = solution:size()
  local patience = math.max(LEAST_PATIENCE, math.min(PATIENCE, PATIENCE_IN_CELLS / (rows * cols)))
  local fine_rounds = math.min(FINE_ROUNDS, FINE_ROUNDS_IN_CELLS / (rows * cols))
  local best = judge(solution, plan, course.growing == "sight" and "routes" or course.growing)
  local odds, idle, _, clues = CHANGE_ODDS, 0, solution:remaining()
  if course == COURSES.medium and clues < LEAST_MEDIUM_CLUES then
    patience = 0 -- Rounds never add a clue.
  end
  while best and best.miss > 0 and idle < patience and fine_rounds > 0 do
    pause.point()
    local trial = best.solution:clone()
    if not change(trial, plan, course.steering, odds) then
      return nil
    end
    local traced = trial == best.solution and best or judge(trial, plan, course.steering)
    idle = traced and traced.miss < best.miss and 0 or idle + 1
    if traced and traced.miss <= best.miss then
      best, odds = traced, math.max(CHANGE_ODDS, math.floor(odds * 2 / 3))
    else
      odds = math.min(odds * 2, clues)
    end
    fine_rounds = fine_rounds - (best.miss < 1 and 1 or 0)
  end
  return not plan.due:passed() and best or nil
end

---@param dots puzzle.paint.Board
---@param plan puzzle.paint.Plan
---@return puzzle.paint.Traced? traced unless the time is up
local function trace(dots, plan)
  local solution = dots:clone()
  local course = plan.difficulty and COURSES[levels.name(plan.difficulty)]
  local reasoning = course and course.growing or "reserving"
  if not lengthen(solution, plan, reasoning) then
    return nil
  end
  if plan.is_image then -- The clues of 1, which are no fun, get some rounds to themselves.
    for _ = 1, SINGLES_ROUNDS do
      if not change(solution, plan, reasoning, SINGLES_ODDS, true) then
        return nil
      end
    end
  end
  if course then
    return steer(solution, plan, course)
  end
  return { solution = solution, miss = 0 }
end

---Gives a cell the other color, or the blank, that most of its neighbors have, unless that
---would leave a gap in a line.
---@param dots puzzle.paint.Board
---@param cell puzzle.Cell
local function blend_in(dots, cell)
  local own, rows, cols = strokes.color_at(dots, cell.row, cell.col), dots:size()
  local votes, best, alike = { [own] = 0 }, own, 0
  for _, step in ipairs(STEPS) do
    local row, col = cell.row + step[1], cell.col + step[2]
    local is_inside = row >= 1 and row <= rows and col >= 1 and col <= cols
    local color = is_inside and strokes.color_at(dots, row, col) ---@type any
    if color == own then
      alike = alike + 1
    elseif is_inside then
      votes[color] = (votes[color] or 0) + 1
      if votes[color] > votes[best] then
        best = color
      end
    end
  end
  if best or alike < 2 then
    dots:set_clue(cell.row, cell.col, best and 1 or 0, best or 0)
    dots:draw({ cell }) -- which a blank refuses
  end
end

---A jagged edge can force many clues of 1, and then it is the picture that must change.
---@param dots puzzle.paint.Board
---@param solution puzzle.paint.Board that paints it
---@return boolean retouched so that the strokes must be traced again
local function retouch(dots, solution)
  local singles, all = {}, 0
  strokes.each(solution, function(stroke)
    pause.point()
    all = all + 1
    if #stroke == 1 then
      table.insert(singles, stroke[1])
    end
  end)
  if #singles <= math.max(ALWAYS_TOLERATED, all / TOLERATED_ONE_IN) or #singles == all then
    return false
  end
  for _, cell in ipairs(singles) do
    pause.point()
    blend_in(dots, cell)
  end
  return true
end

---@param dots puzzle.paint.Board the picture, with a stroke in each painted cell
---@param plan puzzle.paint.Plan
---@return puzzle.paint.Traced? traced unless the time is up
return function(dots, plan)
  local traced = trace(dots, plan)
  if not plan.is_image or plan.max_length < RETOUCH_FROM_LENGTH then
    return traced
  end
  for _ = 1, MAX_RETOUCHES do
    if not (traced and traced.miss < 1 and retouch(dots, traced.solution)) then
      break
    end
    traced = trace(dots, plan)
  end
  return traced
end
