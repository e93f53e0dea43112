---ShapeShifter as `puzzle.game` sees it.
local levels = require("puzzle.internal.levels")
local solving = require("puzzle.internal.solving")

---@param board puzzle.shapeshifter.Board
---@return number
local function progress(board)
  local placed = 0
  for _, at in ipairs(board:placements()) do
    placed = placed + (at and 1 or 0)
  end
  return placed / math.max(board:piece_count(), 1)
end

---@return puzzle.Descriptor
return function()
  return solving.descriptor({
    name = "shapeshifter",
    options = { { name = "difficulty", values = levels.NAMES, default = "medium" } },
    generate = require("puzzle.shapeshifter.generate"),
    progress = progress,
    mistakes = require("puzzle.shapeshifter.hint").mistakes,
    code = require("puzzle.shapeshifter.code"),
    view = require("puzzle.shapeshifter.view"),
  }, require("puzzle.shapeshifter.moves"), require("puzzle.shapeshifter.snapshot"))
end
