local core = require("puzzle.core")

---Random numbers that a seed fixes on every Lua and CPU, which math.random does not.
---@class puzzle.random
---@field new fun(seed?: integer): puzzle.Random A generator.
local random = { new = core.random.new }

return random
