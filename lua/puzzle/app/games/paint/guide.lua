---The rules, choices and kinds of Paint by Pairs, for the menu and the full-screen game.
local input = require("puzzle.app.games.paint.input")
local paint = require("puzzle.paint")

local SAMPLE = "a sample"

---@param values string[]
---@return fun(chosen: table<string, string>): string[]
local function if_invented(values)
  return function(chosen)
    return chosen.size == SAMPLE and {} or values
  end
end

---@type puzzle.Guide
return {
  rules = {
    "Join each number to an equal one with a stroke of exactly that many cells, counting both ends."
      .. " A 1 is a stroke by itself. In a colored puzzle, the two ends also have the same color.",
    "A stroke goes up, down, left and right. It may not cross itself, another stroke or another"
      .. " number. When every number is on a stroke, the strokes make a picture.",
    "Start with the 1s and 2s, and with numbers that can reach only one partner by only one route.",
    "Drag from a number to its partner. Or press Space on a number and move: the stroke follows the"
      .. " cursor, and moving back shortens it.",
  },

  choices = {
    {
      key = "size",
      label = "Picture",
      values = { SAMPLE, "10", "15", "20", "30", "40" },
      shown = function(size)
        return size == SAMPLE and size or ("invented, %sx%s"):format(size, size)
      end,
      flags = function(size)
        return { size ~= SAMPLE and "--size=" .. size or nil }
      end,
    },
    {
      key = "colors",
      label = "Colors",
      values = if_invented({ "1", "2", "3", "4", "6", "8" }),
      default = "4",
    },
    {
      key = "difficulty",
      label = "Difficulty",
      values = if_invented(paint.levels),
      default = "medium",
    },
  },

  today = input.generate,

  ---@param board puzzle.paint.Board
  identify = function(_, board, source)
    local rows, cols = board:size()
    return source ~= "" and source or ("%dx%d"):format(cols, rows)
  end,
}
