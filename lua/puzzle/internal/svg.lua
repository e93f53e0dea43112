---Renders shapes as SVG. All text passes through `escape`.
local canvas = require("puzzle.internal.canvas")
local check = require("puzzle.internal.check")
local encoding = require("puzzle.internal.encoding")
local themes = require("puzzle.themes")

local svg = {}

local ENTITIES = { ["&"] = "&amp;", ["<"] = "&lt;", [">"] = "&gt;", ['"'] = "&quot;" }
local REPLACEMENT = "\239\191\189"
local MARGIN, TITLE_HEIGHT, TITLE_SIZE = 12, 32, 18

local ROOT = '<svg xmlns="http://www.w3.org/2000/svg" width="%s" height="%s" viewBox="0 0 %s %s"'
  .. ' font-family="sans-serif" text-anchor="middle"'
  .. ' stroke-linecap="round" stroke-linejoin="round">'

---@param sequence string
---@return string
local function valid_character(sequence)
  -- XML also forbids U+FFFE and U+FFFF.
  local is_valid = encoding.is_printable(sequence) and not sequence:find("^\239\191[\190\191]")
  return is_valid and sequence or REPLACEMENT
end

---@param text string
---@return string
function svg.escape(text)
  text = text:gsub("[%z\1-\31\127]", " "):gsub(encoding.NON_ASCII, valid_character)
  return (text:gsub('[&<>"]', ENTITIES))
end

---What follows the whole part of a number, by its hundredths.
local DECIMALS = { [0] = "" }
for hundredths = 1, 99 do
  DECIMALS[hundredths] = (".%02d"):format(hundredths):gsub("0$", "")
end

---To two decimals, and with a point whatever the locale.
---@param value number
---@return string
local function number(value)
  local hundredths = math.floor(value * 100 + 0.5)
  local size = math.abs(hundredths)
  return (hundredths < 0 and "-%d%s" or "%d%s"):format(
    (size - size % 100) / 100,
    DECIMALS[size % 100]
  )
end

---@param shape puzzle.Shape
---@return string markup the start of its element
local function geometry(shape)
  if shape.points then
    local numbers = {}
    for index, value in ipairs(shape.points) do
      numbers[index] = number(value)
    end
    return (shape.kind == "line" and "<polyline" or "<polygon")
      .. ' points="'
      .. table.concat(numbers, " ")
      .. '"'
  end
  local x, y = number(shape.x), number(shape.y)
  if shape.kind == "circle" then
    return ('<circle cx="%s" cy="%s" r="%s"'):format(x, y, number(shape.radius))
  elseif shape.kind == "text" then
    return ('<text x="%s" y="%s" dy=".35em" font-size="%s"'):format(x, y, number(shape.size))
  end
  return ('<rect x="%s" y="%s" width="%s" height="%s"'):format(
    x,
    y,
    number(shape.width),
    number(shape.height)
  ) .. (shape.radius and ' rx="' .. number(shape.radius) .. '"' or "")
end

---@param shape puzzle.Shape
---@return string
local function element(shape)
  local dash = shape.dash and ' stroke-dasharray="' .. number(shape.dash) .. '"'
  return geometry(shape)
    .. (' fill="' .. (shape.fill or "none") .. '"')
    .. (shape.stroke and ' stroke="' .. shape.stroke .. '"' or "")
    .. (shape.stroke and ' stroke-width="' .. number(shape.stroke_width) .. '"' or "")
    .. (dash and dash .. ' stroke-linecap="butt"' or "")
    .. (shape.opacity and ' opacity="' .. number(shape.opacity) .. '"' or "")
    .. (shape.bold and ' font-weight="bold"' or "")
    .. (shape.text and ">" .. svg.escape(shape.text) .. "</text>" or "/>")
end

---@param shapes puzzle.Shape[]
---@param width number
---@param height number
---@param title? string
---@return string
function svg.document(shapes, width, height, title)
  local across, down = number(width), number(height)
  local lines = { ROOT:format(across, down, across, down) }
  if title then
    lines[2] = "<title>" .. svg.escape(title) .. "</title>"
  end
  for _, shape in ipairs(shapes) do
    lines[#lines + 1] = element(shape)
  end
  return table.concat(lines, "\n") .. "\n</svg>\n"
end

---What every board's `svg` method accepts.
---@class puzzle.SvgOptions
---@field title? string printed above the board
---@field theme? puzzle.Theme|"light"|"dark"|"print" "print" unless given

---Checks the options of a board's `svg` method.
---@param options any
---@param rules? table<string, puzzle.Rule> those that it takes beside `title` and `theme`
---@return table options
function svg.options(options, rules)
  local all = setmetatable({ title = check.string, theme = canvas.theme_rule }, { __index = rules })
  return check.options("svg", 1, options, all)
end

---A still picture, with a margin and the title round it.
---@param picture puzzle.Picture
---@param board any
---@param ui table what the picture shows beside the board
---@param options puzzle.SvgOptions
---@param scale number the pixels in one of its units
---@return string
function svg.picture(picture, board, ui, options, scale)
  ui.is_still, ui.marks = true, ui.marks or {}
  local across, down, left, top = picture.measure(board, ui, 0.8)
  local title, sheet =
    options.title, canvas.new(options.theme --[[@as puzzle.Theme]] or themes.print)
  local head = MARGIN + (title and TITLE_HEIGHT or 0)
  local width, height =
    math.ceil(across * scale) + 2 * MARGIN, math.ceil(down * scale) + head + MARGIN
  sheet:rect("background", 0, 0, width, height)
  if title then
    local size = math.min(TITLE_SIZE, 1.6 * across * scale / math.max(encoding.width(title), 1))
    sheet:text("ink", width / 2, head - TITLE_HEIGHT / 2 - 4, title, size)
  end
  sheet.x, sheet.y, sheet.scale = MARGIN + (left or 0) * scale, head + (top or 0) * scale, scale
  picture.draw(sheet, board, ui)
  return svg.document(sheet.shapes, width, height, title)
end

return svg
