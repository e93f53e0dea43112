---The commands of `puzzle hangman`.
local console = require("puzzle.app.term.console")
local flags = require("puzzle.app.flags")
local hangman = require("puzzle.hangman")
local lists = require("puzzle.app.lists")
local play = require("puzzle.app.play")
local puzzle = require("puzzle")
local strings = require("puzzle.strings")
local word_lists = require("puzzle.app.words")

---@type puzzle.Flag[]
local RULES = {
  {
    name = "lives",
    about = "Lose after N wrong guesses.",
    integer = { 1, hangman.MAX_LIVES },
    default = hangman.LIVES,
  },
  word_lists.FOLD_ACCENTS,
}

local PLAYING = lists.join(word_lists.LIST, RULES, {
  word_lists.WEIGHTED,
  { name = "evil", about = "The word dodges your guesses." },
})

---@param args table
---@return puzzle.words.Words
local function open_words(args)
  if args.words == "-" then
    console.fail("puzzle: standard input carries the guesses, so --words needs a file")
  end
  local words = word_lists.open(args)
  args.language = words:language() -- which a dictionary may declare
  return words
end

---An evil round takes only the length of the word.
---@param word string
---@param args table
---@param words? puzzle.words.Words where the word came from, for --evil
---@return puzzle.hangman.Round
local function new_round(word, args, words)
  local rules =
    { lives = args.lives, fold_accents = args.fold_accents, language = word_lists.language(args) }
  local round = hangman.new(word, rules)
  return args.evil and words and assert(hangman.evil(words, round:length(), rules)) or round
end

---@type puzzle.Command[]
local commands = {
  {
    name = "menu",
    summary = "Choose from the six-item menu.",
    flags = lists.join(PLAYING, {
      {
        name = "computer-guesses",
        about = "You think of a word, and the computer guesses it.",
        excludes = { "evil", "seed", "weighted" },
      },
      flags.SEED,
      flags.variant(flags.PLAIN, { about = "Do not clear the screen after a guess." }),
    }),
    run = function(args)
      local words = open_words(args)
      if args.computer_guesses then
        return require("puzzle.app.games.hangman.guesser")(words, args)
      end
      require("puzzle.app.games.hangman.menu")(words, args, new_round)
    end,
  },
  play.command({
    game = "hangman",
    settings = lists.join(word_lists.RANGE, PLAYING, {
      flags.variant(flags.DIFFICULTY, { about = "How hard the word is to guess." }),
    }),
    start = function(args)
      local words = open_words(args)
      local word = word_lists.pick(words) -- which ends the command if the range has none
      if args.difficulty then
        local options = { words = words, difficulty = args.difficulty, seed = args.seed }
        word = assert(puzzle.game.generate("hangman", options)):board():word()
      end
      return new_round(word, args, words)
    end,
  }),
  {
    name = "show",
    summary = "Draw a round after some guesses.",
    arguments = {
      { name = "word", about = "The word or phrase." },
      { name = "guesses", about = "The letters guessed, in order.", count = "?" },
    },
    flags = lists.join(RULES, { word_lists.LANGUAGE }, flags.PICTURE),
    run = function(args)
      local playable, reason = hangman.is_playable(args.word)
      console.expect(playable, "puzzle: " .. tostring(reason))
      local round = new_round(args.word, args)
      for letter in (args.guesses or ""):gmatch(strings.CHARACTER) do
        round:guess(letter)
      end
      console.print(args.svg and round:svg({ title = args.title }) or tostring(round))
    end,
  },
}

return { default = "menu", commands = commands }
