---A hint gives away a letter, or in an evil round searches for guesses that beat the dodging.
local check = require("puzzle.internal.check")
local core = require("puzzle.core")
local job = require("puzzle.internal.job")
local sentences = require("puzzle.hangman.sentences")
local wording = require("puzzle.internal.wording")

---@class puzzle.hangman.Hint: puzzle.Hint
---@field letter string
---@field outlook? "win"|"unknown"|"loss" while an evil round can still dodge

---@param round puzzle.hangman.Round
---@param options? puzzle.HintOptions the search has no chance in it, so the seed changes nothing
---@return puzzle.hangman.Hint? hint
---@return string sentence the hint's, or why there is none
return function(round, options)
  options = check.options("hint", 1, options, { timeout = check.seconds, seed = check.seed })
  local letter, outlook = core.hangman.hint(round, options.timeout)
  if type(letter) == "userdata" then
    letter, outlook = job.finish(letter)
  end
  if not letter then
    return nil, sentences["hangman.no_hint.over"]
  end
  local hint = { letter = letter, outlook = outlook }
  wording.attach(hint, sentences, "hangman." .. (outlook or "letter"), { letter = letter })
  return hint, hint.text
end
