---Hints, steps and ratings.
local check = require("puzzle.internal.check")
local core = require("puzzle.core")
local job = require("puzzle.internal.job")
local marks = require("puzzle.sudoku.marks")
local pause = require("puzzle.internal.pause")
local phrases = require("puzzle.sudoku.phrases")
local sentences = require("puzzle.sudoku.sentences")
local wording = require("puzzle.internal.wording")

local hint = {}

local TECHNIQUE = check.among((core.sudoku.techniques()))

---@param board puzzle.sudoku.Board
---@param options? puzzle.HintOptions the steps have no chance in them, so the seed changes nothing
---@return puzzle.sudoku.Hint?, string
function hint.hint(board, options)
  options = check.options("hint", 1, options, { timeout = check.seconds, seed = check.seed })
  board = pause.copy(board)
  local step, reason = job.finish(core.sudoku.hint(board), job.deadline(options.timeout))
  if not step then
    return nil, reason
  end
  step.marks = marks.of(board, phrases.word(board, step))
  phrases.add_stages(step, marks.focus(step))
  return step, step.text
end

---@param board puzzle.sudoku.Board
---@param options? puzzle.sudoku.StepsOptions
---@return puzzle.sudoku.Hint[]?, string?
function hint.steps(board, options)
  options = check.options("steps", 1, options, { timeout = check.seconds, technique = TECHNIQUE })
  local due = job.deadline(options.timeout)
  board = pause.copy(board)
  local steps, reason = job.finish(core.sudoku.steps(board, options.technique), due)
  if reason == "solved" then
    return {}
  elseif not steps then
    return nil, reason
  end
  local speaker = wording.speaker({ sentences, wording.SHARED })
  for _, step in ipairs(steps) do
    pause.point()
    if due:passed() then
      return nil, "timeout"
    end
    phrases.word(board, step, speaker)
  end
  return steps
end

---@param board puzzle.sudoku.Board
---@param options? { timeout?: number }
---@return number?, string
function hint.rate(board, options)
  options = check.options("rate", 1, options, { timeout = check.seconds })
  return job.finish(core.sudoku.rate(board), job.deadline(options.timeout))
end

return hint
