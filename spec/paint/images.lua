-- The reader of PNG and JPEG, for the fuzzers. Every fixture is four blocks: red and blue over
-- green and black, or transparency in place of the black, or the same in black and white.
local pictures = require("puzzle.app.games.paint.picture")
local inputs = require("spec.support.inputs")
local paint = require("puzzle.paint")

local images = {}

-- Only on demand: threads that each load a library trip ThreadSanitizer inside the system's loader.
function images.can_decode()
  return (pcall(require, "puzzle.image"))
end

local function xor(a, b)
  local result, bit = 0, 1
  while a + b > 0 do
    result, bit = result + (a + b) % 2 * bit, bit * 2
    a, b = math.floor(a / 2), math.floor(b / 2)
  end
  return result
end

local CRCS = {}
for byte = 0, 255 do
  local crc = byte
  for _ = 1, 8 do
    crc = xor(math.floor(crc / 2), crc % 2 * 0xedb88320)
  end
  CRCS[byte] = crc
end

local function checksum(bytes)
  local crc, digits = 0xffffffff, {}
  for at = 1, #bytes do
    crc = xor(CRCS[xor(crc % 256, bytes:byte(at))], math.floor(crc / 256))
  end
  for at = 4, 1, -1 do
    digits[at], crc = string.char(255 - crc % 256), math.floor(crc / 256)
  end
  return table.concat(digits)
end

-- Mends the checksum of each short chunk of a PNG.
function images.seal(bytes)
  local at = 9
  while
    pictures.format_of(bytes) == "PNG"
    and bytes:sub(at, at + 2) == "\0\0\0"
    and at + 11 <= #bytes
  do
    local last = at + 7 + bytes:byte(at + 3)
    bytes = bytes:sub(1, last) .. checksum(bytes:sub(at + 4, last)) .. bytes:sub(last + 5)
    at = last + 5
  end
  return bytes
end

function images.reader()
  return {
    name = "image",
    in_c = true,
    is_binary = true,
    mutations = 150,
    seal = images.seal,
    samples = inputs.files("spec/fixtures/images/*"),
    read = function(bytes)
      if not pictures.format_of(bytes) then
        return nil, "image: neither PNG nor JPEG"
      end
      local options, message = pictures.decode(bytes, "image")
      if not options then
        return nil, message
      end
      options.size, options.seed = 6, 1
      return paint.generate(options)
    end,
    show = tostring,
  }
end

return images
