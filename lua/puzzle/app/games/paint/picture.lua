---A picture's file, as Paint's generator takes it. PNG and JPEG need the optional puzzle.image.
local console = require("puzzle.app.term.console")
local paint = require("puzzle.paint")
local strings = require("puzzle.strings")

local picture = {}

---Decoding takes eight bytes a pixel.
local MAX_MEGAPIXELS = 50

local MISSING = "reading %s needs libpng and libjpeg: install them"
  .. " (libpng-dev and libjpeg-dev on Debian) and build puzzle again, or convert the picture to PPM"

---How each format starts. Only the first two are read, and the rest are for a message.
local SIGNATURES = {
  { "PNG", "^\137PNG" },
  { "JPEG", "^\255\216\255" },
  { "GIF", "^GIF8[79]a" },
  { "WebP", "^RIFF....WEBP" },
  { "BMP", "^BM....%z%z%z%z" },
  { "TIFF", "^II[*+]%z" },
  { "TIFF", "^MM%z[*+]" },
  { "AVIF", "^%z...ftypavi" },
  { "HEIC", "^%z...ftyp[hm][eis]" },
  { "JPEG XL", "^\255\10" },
  { "JPEG XL", "^%z%z%z\12JXL " },
  { "JPEG 2000", "^%z%z%z\12jP  " },
  { "ICO", "^%z%z\1%z" },
  { "Photoshop", "^8BPS%z" },
  { "PDF", "^%%PDF%-" },
  { "SVG", "^<svg" },
  { "SVG", "^<[?!].*<svg" },
}

---@param bytes string
---@return string? format
function picture.format_of(bytes)
  for _, signature in ipairs(SIGNATURES) do
    if bytes:sub(1, 1024):find(signature[2]) then
      return signature[1]
    end
  end
  return nil
end

---@param bytes string
---@return boolean is_image and not text art, though perhaps in a format that is not read
function picture.is_image(bytes)
  return picture.format_of(bytes) ~= nil or paint.is_netpbm(bytes)
end

---@param bytes string that `format_of` knows
---@param name string
---@return puzzle.paint.Image?, string?
function picture.decode(bytes, name)
  local format = picture.format_of(bytes)
  local function refuse(cause, ...)
    return nil, strings.printable(name .. ": " .. cause:format(...))
  end
  if format ~= "PNG" and format ~= "JPEG" then
    return refuse("%s pictures are not read: convert it to PNG, JPEG or PPM", format)
  end
  local found, library = pcall(require, "puzzle.image")
  if not found then
    return refuse(MISSING, format)
  end
  local width, height, pixels =
    library.decode(format, bytes, paint.MAX_IMAGE_SIDE, MAX_MEGAPIXELS * 1e6)
  if not width then
    return refuse("cannot read this %s: %s", format, height)
  elseif not pixels then
    local cause = "the picture is %dx%d, past the limit of %d million pixels or %d a side"
    return refuse(cause, width, height, MAX_MEGAPIXELS, paint.MAX_IMAGE_SIDE)
  end
  return { width = width, height = height, pixels = pixels }
end

---@param bytes string
---@param name string
---@return puzzle.paint.GenerateOptions
function picture.options(bytes, name)
  if not picture.format_of(bytes) then
    return { name = name, picture = bytes }
  end
  local image = console.expect(picture.decode(bytes, name))
  return { name = name, pixels = image.pixels, width = image.width, height = image.height }
end

return picture
