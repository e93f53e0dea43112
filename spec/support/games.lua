-- The built-in games, for the specs that hold for all of them. Each has spec/NAME/samples.lua:
--   start()      a small starting position
--   ending       the status that following hints leads to, unless "won"
--   objects      functions that make its other objects
--   modules      its public modules beside puzzle.NAME, by name
--   readers()    its readers of outside text, as spec/support/readers.lua describes them
--   steps()      a short session, as spec/safety/scripts/games.lua describes it
--   churn()      makes and drops objects that own memory, if it has no solver to do so
-- and, if it has a solver:
--   solver()     boards: `several` (with `count` solutions), `none`, `slow` and `endless`
--   tiny()       the text of a tiny puzzle, and options for a quick `generate`
local games = { SOLVABLE = {} }

for index, listed in ipairs(require("puzzle.app.games")) do
  local samples = require("spec." .. listed.name .. ".samples")
  samples.name = listed.name
  games[index], games[listed.name] = samples, samples
  games.SOLVABLE[#games.SOLVABLE + 1] = samples.solver and samples or nil
end

return games
