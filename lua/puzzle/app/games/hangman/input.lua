---How the Hangman commands get their words and rounds.
local check = require("puzzle.internal.check")
local common = require("puzzle.app.common")
local console = require("puzzle.app.term.console")
local hangman = require("puzzle.hangman")
local lists = require("puzzle.app.words")
local puzzle = require("puzzle")

local input = {}

---@param command table
function input.declare_lives(command)
  local rule = check.integer(1, hangman.MAX_LIVES)
  common.number_option(command, "--lives", "Lose after N wrong guesses, not 6.", rule)
end

---@param command table
function input.declare(command)
  lists.list_options(command)
  input.declare_lives(command)
  command:flag("--evil", "The word dodges your guesses.")
end

---@param args table
---@return puzzle.words.Words
function input.open_words(args)
  if args.words == "-" then
    console.fail("puzzle: standard input carries the guesses, so --words needs a file")
  end
  return lists.open(args)
end

---@param args table
---@return puzzle.hangman.Options
function input.rules(args)
  return { lives = args.lives, fold_accents = args.fold_accents }
end

---An evil round takes only the length of the word.
---@param word string picked from `words`
---@param words puzzle.words.Words
---@param args table
---@return puzzle.hangman.Round
function input.new_round(word, words, args)
  local options = input.rules(args)
  local round = puzzle.hangman.new(word, options)
  return args.evil and assert(puzzle.hangman.evil(words, round:length(), options)) or round
end

---@param command table
function input.declare_play(command)
  lists.range_options(command)
  input.declare(command)
end

---@param args table
---@return puzzle.hangman.Round
function input.start(args)
  local words = input.open_words(args)
  return input.new_round(lists.pick(words), words, args)
end

return input
