---Hangman's rules, choices and kinds, for the menu and the full-screen game.
local system = require("puzzle.system")

local USUAL_LIST, SYSTEM_LIST = "usual", "/usr/share/dict/words"
local ANY_LENGTH = "any"

---@param name string
---@return fun(value: string): string[]
local function flag_for(name)
  return function(value)
    return { value == name and "--" .. name or nil }
  end
end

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
      key = "words",
      label = "Word list",
      prompt = "The file of a word list:",
      values = function()
        return {
          USUAL_LIST,
          "sample",
          system.kind(SYSTEM_LIST) == "file" and SYSTEM_LIST or nil,
        }
      end,
      shown = function(list)
        return list == USUAL_LIST and "the usual one (Enter names a file)" or list
      end,
      flags = function(list)
        return { list ~= USUAL_LIST and "--words=" .. list or nil }
      end,
    },
    {
      key = "letters",
      label = "Letters",
      values = { ANY_LENGTH, "3 to 5", "6 to 8", "9 to 12", "13 to 40" },
      flags = function(range)
        local min, max = range:match("(%d+) to (%d+)")
        return min and { "--min=" .. min, "--max=" .. max } or {}
      end,
    },
    { key = "lives", label = "Lives", values = { "4", "6", "8", "10", "12" }, default = "6" },
    { key = "opponent", label = "Opponent", values = { "fair", "evil" }, flags = flag_for("evil") },
  },

  sample_flags = function(name)
    return { "--words=" .. name }
  end,

  extras = {
    { label = "Six-item menu", note = "ranges and two players, line by line", command = "menu" },
  },

  ---@param round puzzle.hangman.Round
  identify = function(args, round)
    args.lives, args.fold_accents = round:lives(), round:folds_accents() or nil
    args.evil = args.evil or round:is_evil() or nil
    return ("%s%d %s"):format(
      args.evil and "evil, " or "",
      args.lives,
      args.lives == 1 and "life" or "lives"
    )
  end,
}
