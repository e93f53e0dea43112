---What the menu and `play` know of Paint by Pairs: its rules, choices and kinds.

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
      name = "size",
      label = "Picture",
      values = { "10", "15", "20", "30", "40" },
      default = "15",
      shown = function(size)
        return ("new, %sx%s"):format(size, size)
      end,
    },
    { name = "colors", label = "Colors", values = { "1", "2", "3", "4", "6", "8" }, default = "4" },
    { name = "difficulty", label = "Difficulty", default = "medium" },
  },

  ---@param board puzzle.paint.Board
  display = function(board)
    local title = board:is_solved() and board:title()
    return board:render({ labels = true }) .. (title and "\nThe picture: " .. title or "")
  end,

  ---@param board puzzle.paint.Board
  identify = function(_, board, source)
    local rows, cols = board:size()
    return source ~= "" and source or ("%dx%d"):format(cols, rows)
  end,
}
