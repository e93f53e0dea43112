---Reads SGF text node by node, without recursion and without keeping what it has passed.
local ascii = require("puzzle.internal.ascii")
local reader = require("puzzle.internal.reader")
local value = require("puzzle.go.sgf.value")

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
local function find_tree(text, position)
  local start, last = ascii.find(text, "%([%s\194\160]*[;A-Z]", position)
  while last and not (text:find("^;", last) or ascii.find(text, "^%u%u?%[", last)) do
    start, last = ascii.find(text, "%([%s\194\160]*[;A-Z]", last)
  end
  return start
end

---@param text string
---@return boolean
function scan.recognize(text)
  return find_tree(text, 1) ~= nil
end

---@param bytes string
---@return string? # the value of the first CA
function scan.charset(bytes)
  return ascii.match(bytes, "[%];(]%s*[Cc][Aa]%s*%[%s*([%w_.:-]+)%s*%]")
end

---@param text string
---@param position integer
---@param cause string
---@param ... any
function scan.reject(text, position, cause, ...)
  reader.reject(reader.line_at(text, position), cause, ...)
end

---FF[3] drops lower-case letters, so `AddBlack` is AB. A short name just had its case changed.
---@param word string
---@return string
local function property_name(word)
  if not word:find("[a-z\n]") then
    return word
  end
  word = word:gsub("\n", "") -- Mail programs wrap lines anywhere.
  return #word > 2 and word:find("^[a-z]*[A-Z]") and word:gsub("[a-z]", "") or ascii.upper(word)
end

---@param text string
---@param position integer
---@return puzzle.go.Properties, integer position, string character what follows the node
local function read_node(text, position)
  local properties = {}
  local at, character = ascii.match(text, NEXT, position)
  while character ~= ";" and character ~= "(" and character ~= ")" and character ~= "" do
    local word, after = text:match("^([A-Za-z]\n?[A-Za-z0-9]*)()", at)
    if not word then
      scan.reject(text, at, "a property expected, got %s", reader.quote(text:match("^.[^\n]*", at)))
    end
    at, character = ascii.match(text, NEXT, after)
    if character ~= "[" and character ~= "" then
      scan.reject(text, after, "the property %s has no value", reader.quote(property_name(word)))
    end
    local name = property_name(word)
    local values = properties[name] or {}
    properties[name] = values
    while character == "[" do
      local content, colons
      content, after, colons = value.read(text, at)
      if not content then
        scan.reject(text, at, "the record is cut short: a value has no closing ']'")
      end
      values[#values + 1] = content
      if colons then
        value.note_colons(name, values, colons)
      end
      at, character = ascii.match(text, NEXT, after)
    end
  end
  return properties, at, character
end

---@alias puzzle.go.NodeVisitor fun(properties: puzzle.go.Properties, depth: integer, at: integer)

---@param text string
---@param start integer
---@param visit puzzle.go.NodeVisitor
---@param spares? table<string, puzzle.go.Properties> by color, to be used for every lone move
---@return integer position after the tree
local function read_tree(text, start, visit, spares)
  local forks, open, depth = {}, 0, 0
  local at, character = start, "("
  repeat
    if character == "" then
      scan.reject(text, #text, UNCLOSED)
    elseif character == ")" then
      depth, open = forks[open], open - 1
      at, character = ascii.match(text, NEXT, at + 1)
    elseif character == "(" then
      open = open + 1
      forks[open] = depth
      at, character = ascii.match(text, NEXT, at + 1)
      if character == "(" then
        scan.reject(text, at, "a variation must start with a node")
      end
    else
      -- Some programs leave out the first ';' of a tree.
      local node_at, inside = at, character == ";" and at + 1 or at
      local color, point, properties
      color, point, at, character = text:match(LONE_MOVE, inside)
      if color then
        properties = spares and depth > 0 and spares[color] or { [color] = {} }
        properties[color][1] = point
      else
        properties, at, character = read_node(text, inside)
      end
      depth = depth + 1
      visit(properties, depth, node_at)
    end
  until open == 0
  return at
end

---Visits each node in the order of the text. A root has depth 1.
---@param text string that was recognized
---@param visit puzzle.go.NodeVisitor
---@param keeps_none? boolean the visitor is done with a node, but for a root, when it returns
function scan.read(text, visit, keeps_none)
  local spares = keeps_none and { B = { B = {} }, W = { W = {} } } or nil
  local start = find_tree(text, 1)
  if not text:find(")", start, true) then
    scan.reject(text, #text, UNCLOSED)
  end
  while start do
    start = find_tree(text, read_tree(text, start, visit, spares))
  end
end

return scan
