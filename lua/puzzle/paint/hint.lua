---`board:hint`: a stroke to erase if the board cannot be finished, or else the easiest one to draw.
local check = require("puzzle.internal.check")
local core = require("puzzle.core")
local job = require("puzzle.internal.job")
local pause = require("puzzle.internal.pause")
local sentences = require("puzzle.paint.sentences")
local solving = require("puzzle.internal.solving")
local strokes = require("puzzle.paint.strokes")
local wording = require("puzzle.internal.wording")

---Beyond this many solutions, a hint stops looking for a stroke that they all share.
local MAX_COMPARED = 64

---With more open clues than this, solutions are first sought within tiles of that side.
local MANY_CLUES, TILE = 500, 12

---Looking past a clash for a wrong stroke takes several solves. A hint looks past as many clashes
---as its board's area goes into this one, and at least the second number.
local CLASH_AREA, MIN_CLASHES = 100000, 2

---@alias puzzle.paint.Reason "single"|"only route"|"reserved"|"search"|"choice"|"wrong"|"clash"

---@class puzzle.paint.Hint: puzzle.Hint
---@field action "draw"|"erase"
---@field stroke puzzle.Cell[]
---@field row integer of the clue that the hint is about, where the stroke starts
---@field col integer
---@field reason puzzle.paint.Reason
---@field others? puzzle.Cell[] if "reserved": the clues that need what its other routes take

---A sentence names this many of the other clues, and counts the rest.
local MAX_NAMED = 2

---@param board puzzle.paint.Board
---@param key string
---@param cell puzzle.Cell
---@return puzzle.Phrase
local function name_clue(board, key, cell)
  return { key = key, length = (board:get(cell.row, cell.col)), row = cell.row, col = cell.col }
end

---@param board puzzle.paint.Board
---@param reason puzzle.paint.Reason
---@param stroke puzzle.Cell[]
---@param others? puzzle.Cell[]
---@return puzzle.paint.Hint
local function make_hint(board, reason, stroke, others)
  local hint = { stroke = stroke, row = stroke[1].row, col = stroke[1].col, reason = reason }
  hint.action = (reason == "wrong" or reason == "clash") and "erase" or "draw"
  local args = { clue = name_clue(board, "paint.clue", stroke[1]) }
  if reason == "reserved" then
    ---@cast others -nil
    local items = {}
    for index = 1, math.min(#others, MAX_NAMED) do
      items[index] = name_clue(board, "paint.other_clue", others[index])
    end
    if #others ~= #items or #others == 0 then
      items[#items + 1] = { key = "paint.more_clues", count = math.max(#others - #items, 1) }
    end
    hint.others, args.others = others, { key = "list.or", items = items }
  end
  local name = reason:gsub(" ", "_")
  hint.marks, hint.idea = strokes.marks(hint), { key = "paint.idea." .. name }
  hint.where = { key = "paint.where", clue = args.clue }
  return wording.attach(hint, sentences, "paint." .. name, args)
end

---@alias puzzle.paint.Limits fun(): puzzle.SolveOptions the seed, and the time that is left

---@alias puzzle.paint.Trial fun(first: integer, last: integer): boolean

---The suspect that first spoils a run of them, by bisection.
---@param fits puzzle.paint.Trial
---@param first integer
---@param last integer
---@return integer? misfit
local function first_misfit(fits, first, last)
  if first > last or fits(first, last) then
    return nil
  end
  local low, high = first, last
  while low < high do
    local middle = math.floor((low + high) / 2)
    if fits(first, middle) then
      low = middle + 1
    else
      high = middle
    end
  end
  return low
end

---@param board puzzle.paint.Board with no solution
---@param limits puzzle.paint.Limits
---@return puzzle.paint.Hint?, string?
local function find_mistake(board, limits)
  local blank = strokes.blank(board)
  local solution, failure = solving.solve(blank, limits())
  if not solution then
    return nil, failure
  end
  local suspects = {}
  strokes.each(strokes.sift(board:clone(), solution, false), function(stroke)
    pause.point()
    suspects[#suspects + 1] = stroke
  end)

  local timed_out = false
  local function fits(first, last)
    local trial = blank:clone()
    for index = first, last do
      pause.point()
      trial:draw(suspects[index])
    end
    local _, outcome = solving.solve(trial, limits())
    timed_out = timed_out or outcome == "timeout"
    return outcome ~= "unsolvable"
  end

  local rows, cols = board:size()
  ---@type integer?
  local misfit = 0
  for _ = 0, math.max(MIN_CLASHES, CLASH_AREA / (rows * cols)) do
    misfit = first_misfit(fits, misfit + 1, #suspects)
    local is_wrong = misfit and not fits(misfit, misfit)
    if timed_out then
      return nil, "timeout"
    elseif is_wrong then
      return make_hint(board, "wrong", suspects[misfit])
    elseif not misfit then
      break
    end
  end
  return make_hint(board, "clash", suspects[1])
end

---@param board puzzle.paint.Board
---@return puzzle.Cell[]
local function shortest_stroke(board)
  local best
  strokes.each(board, function(stroke)
    pause.point()
    if not best or #stroke < #best then
      best = stroke
    end
  end)
  return best
end

---@param stroke puzzle.Cell[]
---@return boolean
local function is_within_a_tile(stroke)
  for _, cell in ipairs(stroke) do
    if cell.row % TILE == 0 or cell.col % TILE == 0 then
      return false
    end
  end
  return true
end

---Listing solutions takes time quadratic in the largest group of clues that compete. With the
---strokes between the tiles left in place the groups are small, and a count is a lower bound.
---@param solution puzzle.paint.Board
---@param missing puzzle.paint.Board its strokes that are not drawn yet
---@param limits puzzle.paint.Limits
---@return boolean
local function has_too_many_solutions(solution, missing, limits)
  local tiled = solution:clone()
  strokes.each(missing, function(stroke)
    pause.point()
    if is_within_a_tile(stroke) then
      tiled:erase(stroke[1].row, stroke[1].col)
    end
  end)
  local options = limits() --[[@as puzzle.CountOptions]]
  options.limit = MAX_COMPARED + 1
  return tiled:count(options) == options.limit
end

---@param board puzzle.paint.Board where deduction is stuck
---@param solution puzzle.paint.Board
---@param limits puzzle.paint.Limits
---@return puzzle.paint.Hint
local function compare_solutions(board, solution, limits)
  local missing = strokes.sift(solution:clone(), board, false)
  if board:remaining() > MANY_CLUES and has_too_many_solutions(solution, missing, limits) then
    return make_hint(board, "choice", shortest_stroke(missing))
  end
  local shared, reason = missing:clone(), "choice"
  local solver = pause.hold(board:solver({ seed = limits().seed }))
  for _ = 0, MAX_COMPARED do
    local other, outcome = job.run(solver, job.deadline(limits().timeout))
    if not other or not strokes.any(strokes.sift(shared, other, true)) then
      reason = outcome == "exhausted" and "search" or reason
      break
    end
  end
  pause.close(solver)
  return make_hint(board, reason, shortest_stroke(strokes.any(shared) and shared or missing))
end

---@param solution puzzle.paint.Board
---@param cell puzzle.Cell a clue
---@return puzzle.Cell[]
local function stroke_from(solution, cell)
  local stroke = assert(solution:stroke(cell.row, cell.col))
  if stroke[1].row == cell.row and stroke[1].col == cell.col then
    return stroke
  end
  local reversed = {}
  for index = #stroke, 1, -1 do
    reversed[#reversed + 1] = stroke[index]
  end
  return reversed
end

---@param board puzzle.paint.Board
---@param options? puzzle.HintOptions
---@return puzzle.paint.Hint? hint
---@return string? detail its sentence; or "solved", "unsolvable" or "timeout"
return function(board, options)
  options = check.options("hint", 1, options, { timeout = check.seconds, seed = check.seed })
  if board:is_solved() then
    return nil, "solved"
  end
  local due = job.deadline(options.timeout)
  local function limits()
    return { seed = options.seed, timeout = due:left() }
  end

  board = board:clone()
  local hint
  local solution, failure = solving.solve(board, limits())
  if solution then
    local clue, reason, others = job.finish(core.paint.forced_clue(board))
    hint = clue and make_hint(board, reason, stroke_from(solution, clue), others)
      or compare_solutions(board, solution, limits)
  elseif failure == "unsolvable" then
    hint, failure = find_mistake(board, limits)
  end
  return hint, hint and hint.text or failure
end
