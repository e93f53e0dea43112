---Writes game trees as SGF text, without recursion.
local charset = require("puzzle.go.sgf.charset")

local LINE_WIDTH = 78

---These come first, in this order, since some programs need them early. The rest go by name.
local RANKS = { FF = 1, GM = 2, CA = 3, SZ = 4, B = 5, W = 6 }

---Their second half is text, in which a colon must be escaped.
local COMPOSED = { AP = true, FG = true, LB = true }

---@param a string
---@param b string
---@return boolean
local function precedes(a, b)
  local rank_a, rank_b = RANKS[a] or math.huge, RANKS[b] or math.huge
  return rank_a < rank_b or rank_a == rank_b and a < b
end

---The nodes in the order of the text, with "(" and ")" among them.
---@param games puzzle.go.Node[]
---@return (puzzle.go.Node|string)[]
local function flatten(games)
  local items, pending = {}, {}
  local function push_trees(trees)
    for index = #trees, 1, -1 do
      local top = #pending
      pending[top + 1], pending[top + 2], pending[top + 3] = ")", trees[index], "("
    end
  end
  push_trees(games)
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
---@return string lead
local function find_lead_bytes(items)
  local declared, foreign = nil, {}
  for _, item in ipairs(items) do
    for name, values in pairs(type(item) == "table" and item.properties or {}) do
      declared = declared or name == "CA" and values[1] or nil
      for _, value in ipairs(values) do
        foreign[#foreign + 1] = value:find("[\128-\255]") and value or nil
      end
    end
  end
  return charset.lead_bytes(declared, table.concat(foreign, " "))
end

---@param text string
---@param special string the characters to escape, as the inside of a pattern's set
---@param lead string
---@return string
local function escape(text, special, lead)
  if lead == "" then
    return (text:gsub("[" .. special .. "]", "\\%0"))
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

---@param properties puzzle.go.Properties
---@param lead string
---@return string
local function node_text(properties, lead)
  local names, pieces = {}, { ";" }
  for name in pairs(properties) do
    names[#names + 1] = name
  end
  table.sort(names, precedes)
  for _, name in ipairs(names) do
    pieces[#pieces + 1] = name
    for _, value in ipairs(#properties[name] > 0 and properties[name] or { "" }) do
      local colon = COMPOSED[name] and value:find(":", 1, true) or #value
      local head, tail = value:sub(1, colon), value:sub(colon + 1)
      pieces[#pieces + 1] = "[" .. escape(head, "\\%]", lead) .. escape(tail, "\\%]:", lead) .. "]"
    end
  end
  return table.concat(pieces)
end

---@param games puzzle.go.Node[]
---@return string
return function(games)
  local items = flatten(games)
  local lead = find_lead_bytes(items)
  local pieces, column = {}, 0
  for index, item in ipairs(items) do
    local text = type(item) == "table" and node_text(item.properties, lead) or item
    if column > 0 and items[index - 1] ~= "(" and (text == "(" or column + #text > LINE_WIDTH) then
      pieces[#pieces + 1], column = "\n", 0
    end
    pieces[#pieces + 1], column = text, column + #text
  end
  return table.concat(pieces) .. "\n"
end
