---Hangman for puzzle.game. A move is one letter.
local format = require("puzzle.hangman.format")

---@type puzzle.Moves
return {
  help = "A move is one letter, such as e.",
  refusals = {
    ["ill-formed"] = "Guess one letter.",
    ["repeated"] = "You have guessed that letter already.",
    ["over"] = "The round is over.",
  },
  play = function(round, move)
    local matches, code = round:guess(move)
    if not matches then
      return nil, code == "not a letter" and "ill-formed" or code
    end
    return (round:last_guess())
  end,
  hint = function(round)
    return round:hint()
  end,
  status = function(round)
    return round:status()
  end,
  snapshot = format.write,
  restore = format.read,
}
