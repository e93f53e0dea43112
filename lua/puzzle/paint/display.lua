---`board:render`: the framed board, in colour for a terminal if asked.
local check = require("puzzle.internal.check")
local palette = require("puzzle.paint.palette")

local RESET = "\27[0m"

---@param name string
---@return string
local function escape_for(name)
  local background = ("48;2;%d;%d;%d"):format(palette.channels(name))
  local foreground = ("38;2;%d;%d;%d"):format(palette.channels(palette.contrast(name)))
  return ("\27[%s;%sm"):format(background, foreground)
end

---@param board puzzle.paint.Board
---@param options? { color?: boolean }
---@return string
return function(board, options)
  local text = tostring(board)
  if not check.options("render", 1, options, { color = check.boolean }).color then
    return text
  end
  local escapes, row = {}, 0
  for color, name in pairs(board:palette()) do
    escapes[color] = escape_for(name)
  end
  local function tint_cell(col, symbol)
    local _, color = board:get(row, col)
    return color > 0 and escapes[color] .. symbol .. RESET or symbol
  end
  local function tint_row(cells)
    row = row + 1
    return "|" .. cells:gsub("()(%S)", tint_cell) .. "|"
  end
  return (text:gsub("|([^|\n]*)|", tint_row))
end
