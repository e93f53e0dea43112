---A round of the menu, line by line, in Hangman's own words.
local console = require("puzzle.app.term.console")
local lines = require("puzzle.app.play.lines")
local prompts = require("puzzle.app.games.hangman.prompts")
local puzzle = require("puzzle")

---@class puzzle.hangman.MenuRound
---@field game puzzle.Game
---@field round puzzle.hangman.Round the game's
---@field args table
---@field words? puzzle.words.Words where the word came from

---The advice of a player who knows the list but not the word, where there can be one.
---@param state puzzle.hangman.MenuRound
local function hint(state)
  local round, words = state.round, state.words
  if not words or round:is_evil() then
    return console.print((select(2, round:hint())))
  end
  local letter = words:best_letter(round:progress(), round:missed(), round:remaining())
  local count = #words:match(round:progress(), round:missed())
  local fit = count == 1 and "Only one word fits" or ("%d words fit"):format(count)
  console.print(("%s. Try '%s'."):format(fit, letter))
end

---@param state puzzle.hangman.MenuRound
---@param line string
local function guess(state, line)
  local played, code, sentence = state.game:play(line)
  if not played then
    local usage = "Guess one letter, or ? for a hint."
    return console.print(code ~= "ill-formed" and sentence or usage)
  elseif not state.args.plain then
    prompts.clear_screen()
  end
  console.print(tostring(state.round))
end

---@type puzzle.Dialogue
local DIALOGUE = {
  bare_commands = { hint = hint, ["?"] = hint },
  play = guess,
  is_playing = function(state)
    return state.round:status() == "playing"
  end,
  ask = function()
    return prompts.line("\nEnter your guess: ")
  end,
}

---@param round puzzle.hangman.Round
---@param args table
---@param words? puzzle.words.Words
return function(round, args, words)
  local game = puzzle.game.new(round)
  round = game:board()
  console.print("HANGMAN\n-------\n\n" .. tostring(round):match("^[^\n]*")) -- "Your word is: ..."
  lines.run(DIALOGUE, { game = game, round = round, args = args, words = words })
  console.print(round:is_complete() and "\nYou won!" or "\nYou lost.")
end
