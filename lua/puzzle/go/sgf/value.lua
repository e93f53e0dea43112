---Reads and writes what stands between a property's brackets.
---
---Outside UTF-8, the charset says whether a `]` just after a non-ASCII byte ends the value. But
---records name the wrong charset or none, and reading past the true end would take the next moves
---for text. So where the text after such a `]` leaves no doubt, it overrules the charset.
local ascii = require("puzzle.internal.ascii")

local value = {}

local BACKSLASH, CLOSE, COLON, NEWLINE = ("\\]:\n"):byte(1, 4)

---Properties whose value is two parts round a colon, where text must escape its own colons.
local COMPOSED = { AP = true, FG = true, LB = true }

---Given as the lead bytes, it has every non-ASCII byte escaped, which reads alike in any charset.
value.ANY_CHARSET = "\128-\255"

local NEXT_PROPERTY = "[%s;()]*%a+%s*%["

---@param text string
---@param at integer
---@return boolean # whether a non-ASCII byte comes before `at`, with only backslashes between
local function follows_non_ascii(text, at)
  repeat
    at = at - 1
  until text:byte(at) ~= BACKSLASH
  return text:byte(at) >= 128
end

---@param text string
---@param at integer
---@return boolean # whether this is a `]` followed by a whole property, or by the end of the record
local function clearly_ends(text, at)
  if text:byte(at) ~= CLOSE then
    return false
  end
  local gap, content = ascii.match(text, "^%](" .. NEXT_PROPERTY .. ")([^%]]*)%]", at)
  if not gap then
    return ascii.find(text, "^%][%s)]*$", at) ~= nil
  end
  -- A comment that quotes a property escapes its `]`, but a new node's may be in the same doubt.
  return content:byte(-1) ~= BACKSLASH
    or gap:find(";", 1, true) ~= nil and content:find("[\128-\255]\\$") ~= nil
end

---@param text string
---@param at integer
---@return boolean # whether this is a `]` followed by another that no `[` opens
local function clearly_goes_on(text, at)
  return text:find("^%][^%[%]]*%]", at) ~= nil
end

---What a `\`, a `]` or a lead byte means in text that is not UTF-8.
---@param text string
---@param at integer
---@return "end"|"escape"|"pair"|"byte"
local function legacy_role(text, at)
  local byte = text:byte(at)
  if byte == CLOSE then
    return follows_non_ascii(text, at) and clearly_goes_on(text, at) and "byte" or "end"
  elseif byte == BACKSLASH then
    return clearly_ends(text, at + 1) and follows_non_ascii(text, at) and "byte" or "escape"
  end
  local before_escape = text:byte(at + 1) == BACKSLASH and clearly_goes_on(text, at + 2)
  return (before_escape or clearly_ends(text, at + 1)) and "byte" or "pair"
end

---@param text string
---@param at integer
---@return "end"|"escape"
local function utf8_role(text, at)
  return text:byte(at) == CLOSE and "end" or "escape"
end

---Takes the position of a `[`. Gives the value without its escapes, the position after it, and the
---places in it of any escaped colons; or nil if it never ends.
---@alias puzzle.go.ValueReader fun(open: integer): string?, integer?, table<integer, true>?

---@param text string
---@param lead string? from `charset.lead_bytes`
---@return puzzle.go.ValueReader
function value.reader(text, lead)
  local special, role_of = "[\\%]" .. (lead or "") .. "]", lead and legacy_role or utf8_role
  return function(open)
    local from, length, pieces, colons = open + 1, 0, nil, nil
    local at = text:find(special, from)
    while at do
      local role = role_of(text, at)
      if role == "end" then
        local tail = text:sub(from, at - 1)
        return pieces and table.concat(pieces) .. tail or tail, at + 1, colons
      elseif role == "escape" then
        local escaped = text:byte(at + 1)
        pieces, length = pieces or {}, length + at - from
        pieces[#pieces + 1] = text:sub(from, at - 1)
        from = escaped == NEWLINE and at + 2 or at + 1 -- a soft line break vanishes
        if escaped == COLON then
          colons = colons or {}
          colons[length + 1] = true
        end
      end
      at = text:find(special, at + (role == "byte" and 1 or 2))
    end
    return nil
  end
end

---Notes which colons of the last of `values` were escaped: `AP[a\:b]` and `AP[a:b]` read alike, but
---differ. The note is the array's metatable, so that the array holds only strings.
---@param name string
---@param values string[]
---@param colons table<integer, true>
function value.note_colons(name, values, colons)
  if COMPOSED[name] then
    local notes = getmetatable(values) or { escaped_colons = {} }
    notes.escaped_colons[#values] = { text = values[#values], places = colons }
    setmetatable(values, notes)
  end
end

---@param values string[]
---@param index integer
---@return integer? place of the colon that parts a composed value
local function find_separator(values, index)
  local notes = getmetatable(values)
  local note = type(notes) == "table" and notes.escaped_colons and notes.escaped_colons[index]
  local escaped = note and note.text == values[index] and note.places or {}
  local place = values[index]:find(":", 1, true)
  while escaped[place] do
    place = values[index]:find(":", place + 1, true)
  end
  return place
end

---@param text string
---@param special string the characters to escape, as the inside of a pattern's set
---@param lead string?
---@return string
local function escape(text, special, lead)
  if not lead or lead == "" or lead == value.ANY_CHARSET then
    return (text:gsub("[" .. special .. (lead or "") .. "]", "\\%0"))
  end
  local pieces, position = {}, 1
  while position <= #text do
    local pair = text:match("^[" .. lead .. "].", position)
    pieces[#pieces + 1] = pair
      or text:sub(position, position):gsub("[" .. special .. lead .. "]", "\\%0")
    position = position + (pair and 2 or 1)
  end
  return table.concat(pieces)
end

---@param name string
---@param values string[]
---@param index integer
---@param lead string? from `charset.lead_bytes`
---@return string text one of the values, in its brackets
function value.write(name, values, index, lead)
  local text = values[index]
  -- Text that `clearly_ends` could take for a property has its `[` escaped too.
  local mimics_property = lead and ascii.find(text, "[\128-\255]\\*%]" .. NEXT_PROPERTY)
  local special = "\\%]" .. (mimics_property and "%[" or "") .. (COMPOSED[name] and ":" or "")
  local place = COMPOSED[name] and find_separator(values, index)
  if not place then
    return "[" .. escape(text, special, lead) .. "]"
  end
  local head, tail = text:sub(1, place - 1), text:sub(place + 1)
  return "[" .. escape(head, special, lead) .. ":" .. escape(tail, special, lead) .. "]"
end

return value
