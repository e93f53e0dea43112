---What the menu and `play` know of Hangman: its rules, choices and kinds.
local system = require("puzzle.system")

local USUAL_LIST, SYSTEM_LIST = "usual", "/usr/share/dict/words"

---@type puzzle.Guide
return {
  rules = {
    "Guess the word a letter at a time. A letter that is in it shows in all its places, and one"
      .. " that is not costs a life. You may also guess the whole word, at the risk of a life.",
    "Every letter key is a guess, so the other commands are on Ctrl, Esc and the signs.",
    "An evil opponent has no word in mind. It keeps every word that fits your guesses so far, and"
      .. " answers so as to keep the most.",
  },

  choices = {
    {
      name = "words",
      label = "Word list",
      prompt = "The file of a word list:",
      values = function()
        if system.kind(SYSTEM_LIST) == "file" then
          return { USUAL_LIST, "sample", SYSTEM_LIST }
        end
        return { USUAL_LIST, "sample" }
      end,
      none = USUAL_LIST,
      shown = function(list)
        return list == USUAL_LIST and "the usual one (Enter names a file)" or list
      end,
    },
    {
      name = "letters",
      label = "Letters",
      values = { "any", "3 to 5", "6 to 8", "9 to 12", "13 to 40" },
      set = function(given, range)
        local min, max = range:match("(%d+) to (%d+)")
        given.min, given.max = min and tonumber(min), max and tonumber(max)
      end,
    },
    { name = "lives", label = "Lives", values = { "4", "6", "8", "10", "12" } },
    {
      name = "difficulty",
      label = "Difficulty",
      values = { "any", "easy", "medium", "hard", "expert" },
      none = "any",
    },
    {
      name = "opponent",
      label = "Opponent",
      values = { "fair", "evil" },
      set = function(given, opponent)
        given.evil = opponent == "evil"
      end,
    },
  },

  sample_flag = "words",
  extra = {
    label = "Six-item menu",
    note = "ranges and two players, line by line",
    command = "menu",
  },

  ---@param round puzzle.hangman.Round
  identify = function(args, round)
    args.lives, args.fold_accents = round:lives(), round:folds_accents()
    args.evil = args.evil or round:is_evil()
    local lives = args.lives == 1 and "1 life" or args.lives .. " lives"
    return args.evil and "evil, " .. lives or lives
  end,
}
