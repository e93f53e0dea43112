---Reads PBM, PGM and PPM pictures, plain (P1 to P3) or raw (P4 to P6). White is blank.
local core = require("puzzle.core").paint
local encoding = require("puzzle.internal.encoding")
local palette = require("puzzle.paint.palette")
local reader = require("puzzle.internal.reader")

local netpbm = {}

local WHITE, BLACK = 0xffffff, 0

---@class puzzle.paint.Scanner
---@field bytes string
---@field at integer

---@param bytes string
---@return boolean
function netpbm.recognises(bytes)
  return encoding.to_utf8(bytes:sub(1, 64)):find("^%s*[Pp][1-6][%s#]") ~= nil
end

---@param scanner puzzle.paint.Scanner
---@param cause string
---@param ... any
local function reject(scanner, cause, ...)
  reader.reject(reader.line_at(scanner.bytes, scanner.at), cause, ...)
end

---@param scanner puzzle.paint.Scanner
---@param pattern string that captures the digits and the position after them
---@param what string
---@param lowest integer
---@param highest integer
---@return integer
local function read_number(scanner, pattern, what, lowest, highest)
  local bytes = scanner.bytes
  local at = bytes:find("%S", scanner.at)
  if at and bytes:sub(at, at) == "#" then
    at = bytes:match("[\r\n][ \t]*()[^%s#]", at)
  end
  if not at then
    reject(scanner, "the picture is cut short: expected %s", what)
  end
  scanner.at = at
  local digits, after = bytes:match(pattern, at)
  local number = digits and #digits < 10 and tonumber(digits)
  if not number or number < lowest or number > highest then
    local word = reader.quote(bytes:match("^%S+", at))
    reject(scanner, "%s must be %d to the limit of %d, not %s", what, lowest, highest, word)
  end
  scanner.at = after
  return number --[[@as integer]]
end

local NUMBER, DIGIT = "^(%d+)()", "^(%d)()"

---@param scanner puzzle.paint.Scanner
---@return integer
local function read_byte(scanner)
  local byte = scanner.bytes:byte(scanner.at)
  if not byte then
    reader.reject(1, "the picture is cut short")
  end
  scanner.at = scanner.at + 1
  return byte
end

---@alias puzzle.paint.PixelReader fun(col: integer): integer gives the next pixel as 0xrrggbb

---@param scanner puzzle.paint.Scanner
---@param raw boolean
---@return puzzle.paint.PixelReader
local function bit_reader(scanner, raw)
  local bits = 0
  return function(col)
    if not raw then
      return read_number(scanner, DIGIT, "a pixel", 0, 1) == 1 and BLACK or WHITE
    end
    bits = col % 8 == 1 and read_byte(scanner) or bits * 2 % 256
    return bits >= 128 and BLACK or WHITE
  end
end

---@param scanner puzzle.paint.Scanner
---@param raw boolean
---@param highest integer
---@param grey boolean
---@return puzzle.paint.PixelReader
local function sample_reader(scanner, raw, highest, grey)
  local function sample()
    local value = raw and read_byte(scanner) or read_number(scanner, NUMBER, "a sample", 0, highest)
    value = raw and highest > 255 and value * 256 + read_byte(scanner) or value
    if value > highest then
      reader.reject(1, "a sample is %d, above the stated maximum of %d", value, highest)
    end
    return math.floor(value * 255 / highest + 0.5)
  end
  return function()
    local red = sample()
    return grey and red * 0x010101 or (red * 256 + sample()) * 256 + sample()
  end
end

---Numbers the colours in the order met. Black alone is plain ink.
---@param picture puzzle.paint.Picture
---@param next_pixel puzzle.paint.PixelReader
local function read_pixels(picture, next_pixel)
  ---@type table<integer, integer|false>
  local colors = { [WHITE] = false }
  local cells, names = picture.cells, picture.names
  for index = 1, picture.rows * picture.cols do
    local rgb = next_pixel((index - 1) % picture.cols + 1)
    if colors[rgb] == nil then
      if #names == palette.MAX_PICTURE_COLORS then
        reader.reject(1, "the picture has more than the limit of %d colors", #names)
      end
      names[#names + 1] = ("#%06x"):format(rgb)
      colors[rgb] = #names
    end
    cells[index] = colors[rgb]
  end
  if #names == 1 and colors[BLACK] then
    names[1] = nil
    for index, color in ipairs(cells) do
      cells[index] = color and 0
    end
  end
end

---@param bytes string
---@return puzzle.paint.Picture
function netpbm.read(bytes)
  bytes = encoding.to_utf8(bytes)
  local kind, after = bytes:match("^%s*[Pp](%d)()")
  local scanner, raw = { bytes = bytes, at = after }, kind >= "4"
  local picture = { cells = {}, names = {} }
  picture.cols = read_number(scanner, NUMBER, "the width", 1, core.MAX_SIDE)
  picture.rows = read_number(scanner, NUMBER, "the height", 1, core.MAX_SIDE)
  local highest = not kind:find("[14]") and read_number(scanner, NUMBER, "the maximum", 1, 65535)
  scanner.at = scanner.at + (raw and 1 or 0)
  local grey = kind == "2" or kind == "5"
  read_pixels(
    picture,
    highest and sample_reader(scanner, raw, highest, grey) or bit_reader(scanner, raw)
  )
  return picture
end

return netpbm
