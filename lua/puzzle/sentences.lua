---Every English template, by key: those that the games share, and each game's own.
local games = require("puzzle.internal.games")
local wording = require("puzzle.internal.wording")

---@type table<string, string>
local sentences = {}

---@param templates table<string, string>
local function add(templates)
  for key, template in pairs(templates) do
    assert(not sentences[key], key)
    sentences[key] = template
  end
end

add(wording.SHARED)
for name in pairs(games) do
  add((require("puzzle." .. name .. ".sentences")))
end

return sentences
