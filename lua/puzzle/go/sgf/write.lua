---Writes game trees as SGF text, without recursion.
local ascii = require("puzzle.internal.ascii")
local charset = require("puzzle.go.sgf.charset")
local value = require("puzzle.go.sgf.value")

local LINE_WIDTH = 78

---These come first, in this order, since some programs need them early. The rest go by name.
local RANKS = { FF = 1, GM = 2, CA = 3, SZ = 4, B = 5, W = 6 }

---@param a string
---@param b string
---@return boolean
local function precedes(a, b)
  local rank_a, rank_b = RANKS[a] or math.huge, RANKS[b] or math.huge
  return rank_a < rank_b or rank_a == rank_b and ascii.less(a, b)
end

---The nodes in the order of the text, with "(" and ")" among them.
---@param root puzzle.go.Node
---@return (puzzle.go.Node|string)[]
local function flatten(root)
  local items, pending = {}, {}
  local function push_trees(trees)
    for index = #trees, 1, -1 do
      local top = #pending
      pending[top + 1], pending[top + 2], pending[top + 3] = ")", trees[index], "("
    end
  end
  push_trees({ root })
  while #pending > 0 do
    local item = table.remove(pending)
    items[#items + 1] = item
    local children = type(item) == "table" and item.children or {}
    if #children == 1 then
      pending[#pending + 1] = children[1]
    else
      push_trees(children)
    end
  end
  return items
end

---@param items (puzzle.go.Node|string)[]
---@return string? declared the value of CA
---@return string foreign the values that are not ASCII
local function charset_evidence(items)
  local declared, foreign = nil, {}
  for _, item in ipairs(items) do
    for name, values in pairs(type(item) == "table" and item.properties or {}) do
      declared = declared or name == "CA" and values[1] or nil
      for _, text in ipairs(values) do
        if text:find("[\128-\255]") then
          table.insert(foreign, text)
        end
      end
    end
  end
  return declared, table.concat(foreign, "] ")
end

---@param properties puzzle.go.Properties
---@param lead string?
---@return string
local function node_text(properties, lead)
  local names, parts = {}, { ";" }
  for name in pairs(properties) do
    names[#names + 1] = name
  end
  table.sort(names, precedes)
  for _, name in ipairs(names) do
    local values = properties[name]
    parts[#parts + 1] = #values > 0 and name or name .. "[]"
    for index = 1, #values do
      parts[#parts + 1] = value.write(name, values, index, lead)
    end
  end
  return table.concat(parts)
end

---@param items (puzzle.go.Node|string)[]
---@param lead string?
---@return string
local function items_text(items, lead)
  local parts, column = {}, 0
  for index, item in ipairs(items) do
    local text = type(item) == "table" and node_text(item.properties, lead) or item --[[@as string]]
    if column > 0 and items[index - 1] ~= "(" and (text == "(" or column + #text > LINE_WIDTH) then
      parts[#parts + 1] = "\n"
      column = 0
    end
    parts[#parts + 1] = text
    column = column + #text
  end
  return table.concat(parts) .. "\n"
end

---@param root puzzle.go.Node
---@return string
local function game_text(root)
  local items = flatten(root)
  local declared, foreign = charset_evidence(items)
  local lead = charset.lead_bytes(declared, foreign)
  local text = items_text(items, lead)
  -- Without CA, the escapes may tip the reader's guess the other way.
  if lead and charset.lead_bytes(declared, text) ~= lead then
    return items_text(items, value.ANY_CHARSET)
  end
  return text
end

---@param games puzzle.go.Node[]
---@return string
return function(games)
  local texts = {}
  for index, root in ipairs(games) do
    texts[index] = game_text(root)
  end
  return table.concat(texts)
end
