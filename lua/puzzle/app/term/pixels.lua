---Drawings made of half blocks. A character holds two pixels, which are then about square.
local strings = require("puzzle.strings")

local pixels = {}

local BLOCKS = { [0] = " ", "▀", "▄", "█" }

---@param height integer in lines
---@param width integer
---@param is_set fun(y: integer, x: integer): any counting pixels from 1
---@return string[] lines
function pixels.lines(height, width, is_set)
  local lines = {}
  for line = 1, height do
    local blocks = {}
    for x = 1, width do
      blocks[x] = BLOCKS[(is_set(2 * line - 1, x) and 1 or 0) + (is_set(2 * line, x) and 2 or 0)]
    end
    lines[line] = table.concat(blocks)
  end
  return lines
end

---A line of characters, and under each its five rows of pixels.
local FONT = [=[
0   1   2   3   4   5   6   7   8   9   _   -   ' >  [  ]
### .#. ### ### #.# ### ### ### ### ### ... ... # .. ## ##
#.# ##. ..# ..# #.# #.. #.. ..# #.# #.# ... ... # #. #. .#
#.# .#. ### .## ### ### ### ..# ### ### ... ### . .# #. .#
#.# .#. #.. ..# ..# ..# #.# ..# #.# ..# ... ... . #. #. .#
### ### ### ### ..# ### ### ..# ### ### ### ... . .. ## ##
A   B   C   D   E   F   G    H   I   J   K   L   M
.#. ##. .## ##. ### ### .### #.# ### ..# #.# #.. #...#
#.# #.# #.. #.# #.. #.. #... #.# .#. ..# #.# #.. ##.##
### ##. #.. #.# ##. ##. #.## ### .#. ..# ##. #.. #.#.#
#.# #.# #.. #.# #.. #.. #..# #.# .#. #.# #.# #.. #...#
#.# ##. .## ##. ### #.. .### #.# ### .#. #.# ### #...#
N    O    P   Q    R   S   T   U   V   W     X   Y   Z
#..# .##. ### .##. ##. .## ### #.# #.# #...# #.# #.# ###
##.# #..# #.# #..# #.# #.. .#. #.# #.# #...# #.# #.# ..#
#.## #..# ### #..# ##. .#. .#. #.# #.# #.#.# .#. .#. .#.
#..# #..# #.. #.#. #.# ..# .#. #.# #.# ##.## #.# .#. #..
#..# .##. #.. .#.# #.# ##. .#. ### .#. #...# #.# .#. ###
]=]

pixels.FIGURE_HEIGHT = 3

local FIGURES = { [" "] = { "   ", "   ", "   " } }
for names, drawing in FONT:gmatch("([^\n]*)\n(" .. ("[^\n]*\n"):rep(5) .. ")") do
  local rows = { drawing:match(("([^\n]*)\n"):rep(5)) }
  for left, name in names:gmatch("()([^ ])") do
    FIGURES[name] = pixels.lines(pixels.FIGURE_HEIGHT, #rows[1]:match("[^ ]+", left), function(y, x)
      return rows[y - 1] and rows[y - 1]:sub(left + x - 1, left + x - 1) == "#"
    end)
  end
end

---@param text string
---@return string[]? lines the text in large figures; nil if one of its characters has none
function pixels.figures(text)
  local lines = {}
  for character in text:upper():gmatch(strings.CHARACTER) do
    if not FIGURES[character] then
      return nil
    end
    for index, line in ipairs(FIGURES[character]) do
      lines[index] = (lines[index] and lines[index] .. " " or "") .. line
    end
  end
  return lines
end

return pixels
