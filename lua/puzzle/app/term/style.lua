---Text styles, as the terminal's codes for them. With NO_COLOR set, only the attributes remain, so
---nothing may be told by color alone.
local system = require("puzzle.system")

local style = {}

---@return boolean
local function locale_is_utf8()
  for _, name in ipairs({ "LC_ALL", "LC_CTYPE", "LANG" }) do
    local locale = os.getenv(name) or ""
    if locale ~= "" then
      return locale:lower():find("utf%-?8") ~= nil
    end
  end
  return system.IS_WINDOWS -- whose console takes any character
end

local COLORED = (os.getenv("NO_COLOR") or "") == ""
style.has_color, style.has_utf8 = COLORED, locale_is_utf8()

local ATTRIBUTES = { { "bold", 1 }, { "dim", 2 }, { "underline", 4 }, { "reverse", 7 } }

---@class puzzle.StyleSpec
---@field fg? integer one of the terminal's 256 colors
---@field bg? integer
---@field bold? boolean
---@field dim? boolean
---@field underline? boolean
---@field reverse? boolean

---Styles are strings: joining two with `..` lays the second over the first.
---@param spec puzzle.StyleSpec
---@param without_color? puzzle.StyleSpec what to use under NO_COLOR, if not the same attributes
---@return string
function style.new(spec, without_color)
  spec = not COLORED and without_color or spec
  local codes = ""
  for _, attribute in ipairs(ATTRIBUTES) do
    codes = codes .. (spec[attribute[1]] and ";" .. attribute[2] or "")
  end
  if COLORED then
    codes = codes
      .. (spec.fg and ";38;5;" .. spec.fg or "")
      .. (spec.bg and ";48;5;" .. spec.bg or "")
  end
  return codes
end

---The nearest of the terminal's colors, and black or white, whichever reads on it.
---@param hex string "#rrggbb"
---@return integer color, integer ink
function style.nearest(hex)
  -- Colors 16 to 231 are a cube whose channels take the levels 0, 95, 135, 175, 215 and 255.
  local color, brightness = 0, 0
  for channel, weight in ipairs({ 0.3, 0.59, 0.11 }) do
    local level = tonumber(hex:sub(2 * channel, 2 * channel + 1), 16)
    color = color * 6 + (level < 48 and 0 or math.max(1, math.floor((level - 35) / 40)))
    brightness = brightness + level * weight
  end
  return 16 + color, brightness > 140 and 16 or 231
end

style.PLAIN = ""
style.BOLD = style.new({ bold = true })
style.DIM = style.new({ fg = 244 }, { dim = true })
style.ACCENT = style.new({ fg = 33, bold = true })
style.GOOD = style.new({ fg = 34, bold = true })
style.BAD = style.new({ fg = 196, bold = true })
style.BAR = style.new({ fg = 231, bg = 24 }, { reverse = true })
style.CURSOR = style.new({ fg = 16, bg = 220 }, { reverse = true })

return style
