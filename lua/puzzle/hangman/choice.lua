---Chooses a word by how hard it is to guess. Ranking a whole list would take long, so a few words
---are drawn and ranked, and the dial points at one of them.
local core = require("puzzle.core")
local levels = require("puzzle.internal.levels")
local pause = require("puzzle.internal.pause")

local DRAWS = 32

---@param words puzzle.words.Words
---@param difficulty puzzle.Difficulty
---@param seed? integer
---@return string? word unless the picker's range has none
return function(words, difficulty, seed)
  local random, ranked, min, max = core.random.new(seed), {}, words:range()
  for draw = 1, DRAWS do
    pause.point()
    local word = core.words.pick_seeded(words, min, max, random:int(0, 1e15))
    if word == "" then
      return nil
    end
    ranked[draw] = { word = word, order = core.words.hardness(words, word) * DRAWS + draw }
  end
  table.sort(ranked, function(a, b)
    return a.order < b.order
  end)
  return ranked[math.min(DRAWS, math.floor(levels.dial(difficulty) * DRAWS) + 1)].word
end
