---Turns text as editors save it into UTF-8 with LF line ends.

local encoding = {}

local char, floor = string.char, math.floor

---The bytes of a UTF-8 character after its first.
encoding.TAIL = "[\128-\191]*"

---The pattern for one UTF-8 character. A stray continuation byte matches too, so none is skipped.
encoding.CHARACTER = "." .. encoding.TAIL

---The same, for a character that is not ASCII.
encoding.NON_ASCII = "[\128-\255]" .. encoding.TAIL

---The UTF-8 sequences that are text: no overlong forms, surrogates, U+FFFE or U+FFFF.
local WELL_FORMED = {
  "^[\194-\223][\128-\191]",
  "^\224[\160-\191][\128-\191]",
  "^[\225-\236\238][\128-\191][\128-\191]",
  "^\237[\128-\159][\128-\191]",
  "^\239[\128-\190][\128-\191]",
  "^\239\191[\128-\189]",
  "^\240[\144-\191][\128-\191][\128-\191]",
  "^[\241-\243][\128-\191][\128-\191][\128-\191]",
  "^\244[\128-\143][\128-\191][\128-\191]",
}

---@param bytes string a match of `NON_ASCII`
---@return string? character the well-formed one that they start with
function encoding.first_character(bytes)
  for _, pattern in ipairs(WELL_FORMED) do
    local character = bytes:match(pattern)
    if character then
      return character
    end
  end
  return nil
end

---Whether a terminal might obey a character: C0, DEL, or C1 either raw or in UTF-8.
---@param character string
---@return boolean
function encoding.is_control(character)
  return (character:find("^[%z\1-\31\127-\159]") or character:find("^\194[\128-\159]")) ~= nil
end

---@param bytes string
---@return string
local function spell_bytes(bytes)
  return (bytes:gsub(".", function(byte)
    return ("\\%d"):format(byte:byte())
  end))
end

---@param bytes string a match of `NON_ASCII`
---@return string? spelled if it holds a control character, or the byte of one in broken UTF-8
local function spell_c1(bytes)
  local character = encoding.first_character(bytes)
  local kept = character and not encoding.is_control(character) and character or ""
  local rest = bytes:sub(#kept + 1)
  return rest:find("[\128-\159]") and kept .. spell_bytes(rest) or nil
end

---@param text string
---@return string text with control characters spelled out, so that a terminal only shows it
function encoding.printable(text)
  return (text:gsub("[%z\1-\31\127]", spell_bytes):gsub(encoding.NON_ASCII, spell_c1))
end

---@param code integer a Unicode code point
---@return string
function encoding.utf8(code)
  if code < 0x80 then
    return char(code)
  end
  -- Each byte of the tail takes six bits of the code, and one bit of room from the first byte.
  local tail, room = "", 0x40
  repeat
    tail = char(0x80 + code % 0x40) .. tail
    code, room = floor(code / 0x40), room / 2
  until code < room
  return char(floor(0x100 - 2 * room + code)) .. tail
end

---Without a byte-order mark, UTF-16 shows in the zero halves of its first characters.
---@param bytes string
---@return "little"|"big"|nil
function encoding.utf16_order(bytes)
  if bytes:find("^\255\254") or bytes:find("^[\t-~]%z[\t-~]%z") then
    return "little"
  elseif bytes:find("^\254\255") or bytes:find("^%z[\t-~]%z[\t-~]") then
    return "big"
  end
  return nil
end

---Makes a converter for successive even-sized pieces of one UTF-16 text.
---@param order "little"|"big"
---@return fun(bytes: string): string
function encoding.utf16_decoder(order)
  local low, high = 1, 2
  if order == "big" then
    low, high = 2, 1
  end
  local lead = 0xD800 -- the last high surrogate, which the low one that follows completes
  local units = setmetatable({}, {
    __index = function(known, pair)
      local unit = pair:byte(low) + 0x100 * pair:byte(high)
      if unit >= 0xD800 and unit < 0xDC00 then
        lead = unit
        return ""
      elseif unit >= 0xDC00 and unit < 0xE000 then
        return encoding.utf8(0x10000 + (lead - 0xD800) * 0x400 + unit - 0xDC00)
      end
      known[pair] = encoding.utf8(unit)
      return known[pair]
    end,
  })
  return function(bytes)
    return (bytes:gsub("..", units))
  end
end

---@param bytes string
---@return string text UTF-16 converted, and any byte-order mark dropped
function encoding.to_utf8(bytes)
  local order = encoding.utf16_order(bytes)
  local text = order and encoding.utf16_decoder(order)(bytes) or bytes
  return text:sub(1, 3) == "\239\187\191" and text:sub(4) or text
end

---@param text string
---@return string
function encoding.unix_lines(text)
  return text:find("\r", 1, true) and text:gsub("\r\n?", "\n") or text
end

---@param text string
---@return string text with each %XX turned into its byte
function encoding.percent_decode(text)
  return (text:gsub("%%(%x%x)", function(hex)
    return char(tonumber(hex, 16))
  end))
end

return encoding
