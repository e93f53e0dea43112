---What the colors of a board look like.
local check = require("puzzle.internal.check")
local core = require("puzzle.core").paint

local palette = {}

---Text art spells a color as one of 1 to 9 and A to Z.
palette.MAX_PICTURE_COLORS = 35

-- In text art 10 to 35 are the letters, so B is blue, G green, K black, R red, Y yellow and so on.
-- stylua: ignore
local DEFAULTS = {
  [0] = "#22252b",
  "#30343f", "#d63c3c", "#2f6fd0", "#f2c230", "#3c9d4e", "#ef8a2c", "#8a4fbf", "#2bb5c4", "#8b5a33",
  "#9fd8f5", "#1f4fa8", "#58dde0", "#4a4f5c", "#1f7a5c", "#f4a3c0", "#2e8b3d", "#b5b9c2", "#4b3aa0",
  "#7fc9a0", "#101114", "#a6d93b", "#cf3fa8", "#1b2a5c", "#f57c1f", "#7436a8", "#c9b8ea", "#c62828",
  "#7d8593", "#d2a878", "#5e3c1e", "#a86fe0", "#ece8dc", "#7a1f35", "#f9dc3a", "#808a2b",
  "#e58f7a", "#5c8fa8", "#b8862b", "#6b9e78", "#a85c8f", "#f0d9a8", "#3d5c4a", "#d96b8a", "#6b7fd9",
  "#c4d98a", "#8a3d1f", "#1f8a9e", "#d9b3d4", "#54461f", "#f5b06b", "#2b3d8a", "#9e9e7a", "#b32b5c",
  "#7ad9c4", "#4f2b5c", "#d9d46b", "#3da8e8", "#a87a6b", "#2b5c1f", "#e8c4b3", "#6b6b9e", "#c45c2b",
  "#a8c4c9",
}

local color_number = check.integer(0, core.MAX_COLORS)

---Checks a table of "#rrggbb" by color.
---@type puzzle.Rule
function palette.rule(value)
  local given, problem = check.table(value)
  local names = {}
  for color, name in pairs(given or {}) do
    if not color_number(color) then
      return nil, ("keys from 0 to %d expected"):format(core.MAX_COLORS)
    elseif type(name) ~= "string" or not name:find("^#%x%x%x%x%x%x$") then
      return nil, ("color %d: '#rrggbb' expected"):format(color)
    end
    names[color] = name
  end
  return given and names, problem
end

---@param board puzzle.paint.Board
---@param names table<integer, string>
function palette.name(board, names)
  for color, name in pairs(names) do
    core.name_color(board, color, tonumber(name:sub(2), 16))
  end
end

---@param board puzzle.paint.Board
---@param color integer
---@return string? name if the puzzle gives one
function palette.named(board, color)
  local rgb = core.named_color(board, color)
  return rgb and ("#%06x"):format(rgb)
end

---@param board puzzle.paint.Board
---@return table<integer, string>
function palette.of(board)
  local names = {}
  for color = 0, core.MAX_COLORS do
    names[color] = palette.named(board, color) or DEFAULTS[color]
  end
  return names
end

---@param mark string of text art, from 1 to 9 or A to Z
---@return string name
function palette.of_mark(mark)
  return DEFAULTS[tonumber(mark, 36)]
end

---@param name string
---@return integer red, integer green, integer blue
function palette.channels(name)
  return tonumber(name:sub(2, 3), 16), tonumber(name:sub(4, 5), 16), tonumber(name:sub(6, 7), 16)
end

---@param name string
---@return integer brightness from 0 to 255000
function palette.brightness(name)
  local red, green, blue = palette.channels(name)
  return 299 * red + 587 * green + 114 * blue
end

---@param name string
---@return string name black or white, whichever reads better on that color
function palette.contrast(name)
  return palette.brightness(name) > 140000 and "#000000" or "#ffffff"
end

-- stylua: ignore
local WORDS = {
  { "black", "#181818" }, { "dark gray", "#505258" }, { "gray", "#a0a2a8" }, { "white", "#f0f0ec" },
  { "red", "#d03030" }, { "dark red", "#7a1f28" }, { "orange", "#f08420" }, { "yellow", "#f4d434" },
  { "olive", "#8a8a2b" }, { "lime", "#98dc38" }, { "green", "#349044" }, { "cyan", "#40c8d0" },
  { "pale blue", "#a4ccf0" }, { "blue", "#2c60c0" }, { "navy", "#1b2a68" }, { "purple", "#8044b4" },
  { "magenta", "#d03ca8" }, { "pink", "#f4a3c0" }, { "brown", "#7c5028" }, { "tan", "#d2a878" },
}

---@param name string
---@return string word for the nearest everyday color
function palette.word(name)
  local red, green, blue = palette.channels(name)
  local nearest, least = "", math.huge
  for _, word in ipairs(WORDS) do
    local r, g, b = palette.channels(word[2])
    local distance = (r - red) ^ 2 + (g - green) ^ 2 + (b - blue) ^ 2
    if distance < least then
      nearest, least = word[1], distance
    end
  end
  return nearest
end

return palette
