---Makes a picture, with its few colors and its blanks, from an image's pixels.
local core = require("puzzle.core").paint
local job = require("puzzle.internal.job")
local palette = require("puzzle.paint.palette")

local image = {}

---@class puzzle.paint.Image
---@field width integer
---@field height integer
---@field pixels string four bytes each, in reading order: red, green, blue and alpha

---Unless told otherwise, an image up to the first size keeps it, and a larger one gets the second.
local LARGEST_KEPT, DEFAULT_SIZE, DEFAULT_COLORS = 32, 30, 6

local BLACK, PLAIN_INK = 0, 0
local NAME = "#%06x"

---Numbers the colors in the order met. Black alone is plain ink.
---@param rows integer
---@param cols integer
---@param shades string a byte for each cell, in reading order
---@param rgbs table<integer, integer> 0xrrggbb by byte; none for a blank
---@return puzzle.paint.Picture
local function number_colors(rows, cols, shades, rgbs)
  local places, colors, names = {}, {}, {}
  for shade in pairs(rgbs) do
    places[#places + 1] = shades:find(string.char(shade), 1, true)
  end
  table.sort(places)
  for color, place in ipairs(places) do
    local shade = shades:byte(place)
    local is_ink = #places == 1 and rgbs[shade] == BLACK
    colors[shade] = is_ink and PLAIN_INK or color
    names[color] = not is_ink and NAME:format(rgbs[shade]) or nil
  end
  local function color_at(row, col)
    return colors[shades:byte((row - 1) * cols + col)]
  end
  return { rows = rows, cols = cols, color_at = color_at, names = names }
end

---@param source puzzle.paint.Image
---@param options puzzle.paint.GenerateOptions
---@return integer rows, integer cols the most that the options allow, in the image's proportions
local function fit(source, options)
  local width, height = source.width, source.height
  local size = options.size
  if not (size or options.rows or options.cols) then
    size = math.max(width, height) <= LARGEST_KEPT and math.max(width, height) or DEFAULT_SIZE
  end
  local rows, cols = options.rows or size or core.MAX_SIDE, options.cols or size or core.MAX_SIDE
  local function scaled(side, numerator, denominator)
    return math.max(1, math.floor((2 * side * numerator + denominator) / (2 * denominator)))
  end
  return math.min(rows, scaled(height, cols, width)), math.min(cols, scaled(width, rows, height))
end

---@param rgb integer
---@param other integer
---@return boolean
local function is_darker(rgb, other)
  return palette.brightness(NAME:format(rgb)) < palette.brightness(NAME:format(other))
end

---@param source puzzle.paint.Image
---@param options puzzle.paint.GenerateOptions
---@param due puzzle.Deadline
---@return puzzle.paint.Picture? picture unless the time is up
function image.reduce(source, options, due)
  local rows, cols = fit(source, options)
  local function reduce(colors)
    return job.finish(
      core.reduce(source.pixels, source.width, source.height, cols, rows, colors),
      due
    )
  end
  local is_ink = options.colors == 1
  local cells, rgbs = reduce(options.colors or DEFAULT_COLORS)
  if cells and is_ink and not cells:find("\0", 1, true) then
    cells, rgbs = reduce(2) -- There is no outline to show, so the darker half is the picture.
  end
  if not cells then
    return nil
  elseif is_ink then
    rgbs = { [rgbs[2] and is_darker(rgbs[2], rgbs[1]) and 2 or 1] = BLACK }
  end
  return number_colors(rows, cols, cells, rgbs)
end

return image
