---In Shift JIS, GBK and Big5 the second byte of a character may equal `\` or `]`. Values keep their
---bytes, but whatever reads or writes them must step over such characters whole.
local ascii = require("puzzle.internal.ascii")

local charset = {}

---The bytes that begin a two-byte character, as the inside of a pattern's set.
local SHIFT_JIS, GBK_OR_BIG5 = "\129-\159\224-\252", "\129-\254"

---Each with parts of the names by which `CA` may call it.
local FAMILIES = {
  { lead = SHIFT_JIS, "jis", "932", "31j" },
  { lead = GBK_OR_BIG5, "gb", "big5", "936", "950" },
}

local TWO_JAPANESE_CHARACTERS = "[\129-\159][\64-\252][\129-\159\224-\239][\64-\252]"

---Bytes that begin kana and common kanji, and in Windows-1252 are unused or rare signs.
local NOT_WESTERN = "[\129-\131\134-\137\139\141\143\144\152\155\157]"

---In Western text this backslash would escape a character that needs no escape.
local NEEDLESS_ESCAPE = "[\129-\159]\\[^%[%]\\:\n]"

---@param text string
---@return boolean
function charset.is_utf8(text)
  if text:find("^[\1-\127]*$") then
    return true
  end
  local rest = text
    :gsub("[\194-\223][\128-\191]", " ")
    :gsub("[\224-\239][\128-\191][\128-\191]", " ")
    :gsub("[\240-\244][\128-\191][\128-\191][\128-\191]", " ")
  return not rest:find("[\128-\255]")
end

---Curly quotes round a letter also look like two Japanese characters, so that is not enough.
---@param text string
---@return boolean
local function is_clearly_japanese(text)
  return text:find(TWO_JAPANESE_CHARACTERS) ~= nil
    and (text:find(NOT_WESTERN) or text:find(NEEDLESS_ESCAPE)) ~= nil
end

---@param declared string? the value of CA, which an editor may have left behind when it converted
---@param text string of one game
---@return string? lead the bytes that begin a two-byte character: often none, and nil for UTF-8
function charset.lead_bytes(declared, text)
  if charset.is_utf8(text) then
    return nil
  elseif not declared then
    return is_clearly_japanese(text) and SHIFT_JIS or ""
  end
  for _, family in ipairs(FAMILIES) do
    for _, part in ipairs(family) do
      if ascii.lower(declared):find(part, 1, true) then
        return family.lead
      end
    end
  end
  return ""
end

return charset
