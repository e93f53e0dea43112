---What a setter asks of a puzzle: where it is ambiguous, which clues would settle it, and which it
---can do without. All go by the clues, whatever has been drawn.
local job = require("puzzle.internal.job")
local pause = require("puzzle.internal.pause")
local solving = require("puzzle.internal.solving")
local strokes = require("puzzle.paint.strokes")

local editing = {}

---Ways to cut a stroke are compared by how many solutions they leave, up to this many.
local MOST_COUNTED = 8

editing.ambiguous = solving.question("ambiguous", strokes.blank, require("puzzle.paint.ambiguity"))

---@param solution puzzle.paint.Board
---@param stroke puzzle.Cell[] one of its own
---@param after integer how many cells the first of the two new strokes gets
---@return puzzle.paint.Board solution with the same picture
local function cut(solution, stroke, after)
  local copy, halves = solution:clone(), { {}, {} }
  local _, color = copy:get(stroke[1].row, stroke[1].col)
  for index, cell in ipairs(stroke) do
    table.insert(halves[index <= after and 1 or 2], cell)
  end
  for _, half in ipairs(halves) do
    copy:set_clue(half[1].row, half[1].col, #half, color)
    copy:set_clue(half[#half].row, half[#half].col, #half, color)
    copy:draw(half)
  end
  return copy
end

---@param solution puzzle.paint.Board
---@param due puzzle.Deadline
---@return puzzle.Cell[]? stroke the longest of its own that some other solution lacks
local function doubtful_stroke(solution, due)
  local solver, longest = pause.hold(strokes.blank(solution):solver()), nil
  repeat
    local other = job.run(solver, due)
    strokes.each(strokes.sift(solution:clone(), other or solution, false), function(stroke)
      longest = #stroke > #(longest or {}) and stroke or longest
    end)
  until longest or not other
  pause.close(solver)
  return longest
end

---Cuts strokes in two until one solution is left, as it must be when all are single cells.
editing.suggest_clue = solving.question(
  "suggest_clue",
  strokes.blank,
  function(blank, solution, due)
    local stroke = doubtful_stroke(solution, due)
    while stroke and not due:passed() do
      local best, least = solution, math.huge
      for after = 1, #stroke - 1 do
        local trial = cut(solution, stroke, after)
        local count = strokes.blank(trial):count({ limit = MOST_COUNTED, timeout = due:left() })
        local cost = (count or MOST_COUNTED) + math.abs(after / #stroke - 0.5) -- even halves first
        if cost < least then
          best, least = trial, cost
        end
      end
      solution, stroke = best, doubtful_stroke(best, due)
    end
    local changed = {}
    for _, clue in ipairs(solution:clues()) do
      if blank:get(clue.row, clue.col) ~= clue.length then
        table.insert(changed, clue)
      end
    end
    return changed
  end
)

---@class puzzle.paint.Pair: puzzle.paint.Clue
---@field partner puzzle.Cell the other end of its stroke; for a 1, its own cell

editing.spare_clues = solving.question("spare_clues", strokes.blank, function(blank, solution, due)
  if not solving.is_unique(blank, due) then
    return nil, "multiple"
  end
  local spare = {}
  strokes.each(solution, function(stroke)
    if due:passed() then
      return
    end
    local trial, clue, partner = blank:clone(), stroke[1], stroke[#stroke]
    local length, color = blank:get(clue.row, clue.col)
    trial:set_clue(clue.row, clue.col, 0)
    trial:set_clue(partner.row, partner.col, 0)
    if solving.is_unique(trial, due) then
      table.insert(
        spare,
        { row = clue.row, col = clue.col, length = length, color = color, partner = partner }
      )
    end
  end)
  return spare
end)

return editing
