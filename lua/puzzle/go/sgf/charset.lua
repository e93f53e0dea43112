---In Shift JIS, GBK and Big5 the second byte of a character may equal `\` or `]`. Values keep their
---bytes, but whatever reads or writes them must step over such characters whole.
local charset = {}

local SHIFT_JIS, OTHERS = "\129-\159\224-\252", "\129-\254"

local FAMILIES = {
  { lead = SHIFT_JIS, "jis", "932", "31j" },
  { lead = OTHERS, "gb", "big5", "936", "950" },
}

---@param text string
---@return boolean
local function is_utf8(text)
  local rest = text
    :gsub("[\194-\223][\128-\191]", "")
    :gsub("[\224-\239][\128-\191][\128-\191]", "")
    :gsub("[\240-\244][\128-\191][\128-\191][\128-\191]", "")
  return not rest:find("[\128-\255]")
end

---@param declared string? the value of CA, which an editor may have left behind when it converted
---@param text string
---@return string lead the bytes that begin a pair, as the inside of a pattern's set; often none
function charset.lead_bytes(declared, text)
  if not text:find("[\128-\255]") or is_utf8(text) then
    return ""
  elseif not declared then
    -- No Western text has two such characters in a row.
    return text:find("[\129-\159][\64-\252][\129-\159\224-\239][\64-\252]") and SHIFT_JIS or ""
  end
  for _, family in ipairs(FAMILIES) do
    for _, part in ipairs(family) do
      if declared:lower():find(part, 1, true) then
        return family.lead
      end
    end
  end
  return ""
end

return charset
