---Reads SGF text node by node, without recursion and without keeping what it has passed.
local charset = require("puzzle.go.sgf.charset")
local encoding = require("puzzle.internal.encoding")
local reader = require("puzzle.internal.reader")

local scan = {}

---Past white space, with the two bytes of a no-break space, to the next character.
local NEXT = "^[%s\194\160]*()(.?)"

---Nearly every node of a long record, which one match can read.
local LONE_MOVE = "^([BW])%[([a-z]?[a-z]?)%]\n?()([;()])"

local UNCLOSED = "the record is cut short: a '(' is never closed"

---@alias puzzle.go.Properties table<string, string[]>

---Whatever lies outside the game trees, such as a mail header, is passed over.
---@param text string
---@param position integer
---@return integer? start
function scan.find_tree(text, position)
  local start, last = text:find("%([%s\194\160]*[;A-Z]", position)
  while last and not (text:find("^;", last) or text:find("^%u%u?%[", last)) do
    start, last = text:find("%([%s\194\160]*[;A-Z]", last)
  end
  return start
end

---@param bytes string
---@return string text
function scan.decode(bytes)
  local text = encoding.unix_lines(encoding.to_utf8(bytes))
  if text:find("\0", 1, true) or not text:find("%S") then
    reader.tidy(text) -- It words the refusal. Its tidying would change the values.
  end
  return text
end

---@param text string
---@param position integer
---@param cause string
---@param ... any
function scan.reject(text, position, cause, ...)
  reader.reject(reader.line_at(text, position), cause, ...)
end

---@param text string
---@return fun(open: integer): string, integer # reads the value at a `[`, and says what follows it
local function value_reader(text)
  local declared = text:match("[Cc][Aa]%[([^%[%]]*)%]")
  local special = "[\\%]" .. charset.lead_bytes(declared, text) .. "]"
  return function(open)
    local from, pieces = open + 1, nil
    local stop = text:find(special, from)
    while stop and text:byte(stop) ~= 93 do
      if text:byte(stop) == 92 then
        pieces = pieces or {}
        pieces[#pieces + 1] = text:sub(from, stop - 1)
        from = text:byte(stop + 1) == 10 and stop + 2 or stop + 1 -- a soft line break vanishes
      end
      stop = text:find(special, stop + 2)
    end
    if not stop then
      scan.reject(text, open, "the record is cut short: a value has no closing ']'")
    end
    ---@cast stop integer
    local tail = text:sub(from, stop - 1)
    return pieces and table.concat(pieces) .. tail or tail, stop + 1
  end
end

---FF[3] drops lower-case letters, so `AddBlack` is AB. A short name just had its case changed.
---@param word string
---@return string
local function property_name(word)
  if not word:find("[a-z]") then
    return word
  end
  return #word > 2 and word:find("^[a-z]*[A-Z]") and word:gsub("[a-z]", "") or word:upper()
end

---@param text string
---@param position integer
---@param read_value fun(open: integer): string, integer
---@return puzzle.go.Properties, integer position, string character what follows the node
local function read_node(text, position, read_value)
  local color, point, at, character = text:match(LONE_MOVE, position)
  if color then
    return { [color] = { point } }, at, character
  end
  local properties = {}
  at, character = text:match(NEXT, position)
  while character ~= ";" and character ~= "(" and character ~= ")" and character ~= "" do
    local word, after = text:match("^([A-Za-z][A-Za-z0-9]*)()", at)
    if not word then
      scan.reject(text, at, "a property expected, got %s", reader.quote(text:match("^.[^\n]*", at)))
    end
    at, character = text:match(NEXT, after)
    if character ~= "[" and character ~= "" then
      scan.reject(text, after, "the property %s has no value", reader.quote(word))
    end
    local name = property_name(word)
    local values = properties[name] or {}
    properties[name] = values
    while character == "[" do
      values[#values + 1], after = read_value(at)
      at, character = text:match(NEXT, after)
    end
  end
  return properties, at, character
end

---@alias puzzle.go.NodeVisitor fun(properties: puzzle.go.Properties, depth: integer, at: integer)

---@param text string
---@param start integer
---@param read_value fun(open: integer): string, integer
---@param visit puzzle.go.NodeVisitor
---@return integer position after the tree
local function read_tree(text, start, read_value, visit)
  local forks, open, depth = {}, 0, 0
  local at, character = start, "("
  repeat
    if character == "" then
      scan.reject(text, #text, UNCLOSED)
    elseif character == ")" then
      depth, open = forks[open], open - 1
      at, character = text:match(NEXT, at + 1)
    elseif character == "(" then
      open = open + 1
      forks[open] = depth
      at, character = text:match(NEXT, at + 1)
      if character == "(" then
        scan.reject(text, at, "a variation must start with a node")
      end
    else
      local node_at = at
      local properties
      -- Some programs leave out the first ';' of a tree.
      properties, at, character = read_node(text, character == ";" and at + 1 or at, read_value)
      depth = depth + 1
      visit(properties, depth, node_at)
    end
  until open == 0
  return at
end

---Visits each node in the order of the text. A root has depth 1.
---@param text string decoded
---@param visit puzzle.go.NodeVisitor
function scan.nodes(text, visit)
  local read_value = value_reader(text)
  local start = scan.find_tree(text, 1)
  if not start then
    reader.reject(1, "not an SGF record, which starts '(;'")
  elseif not text:find(")", start, true) then
    scan.reject(text, #text, UNCLOSED)
  end
  while start do
    start = scan.find_tree(text, read_tree(text, start, read_value, visit))
  end
end

return scan
