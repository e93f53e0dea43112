---What the command often does with an array. None of these changes the array that it is given.
local lists = {}

---@generic T
---@param ... T[]
---@return T[]
function lists.join(...)
  local joined = {}
  for _, list in ipairs({ ... }) do
    for _, item in ipairs(list) do
      table.insert(joined, item)
    end
  end
  return joined
end

---@generic T, U
---@param list T[]
---@param convert fun(item: T): U
---@return U[]
function lists.map(list, convert)
  local converted = {}
  for index, item in ipairs(list) do
    converted[index] = convert(item)
  end
  return converted
end

---@generic T
---@param list T[]
---@param is_wanted fun(item: T): any
---@return T[]
function lists.filter(list, is_wanted)
  local wanted = {}
  for _, item in ipairs(list) do
    if is_wanted(item) then
      table.insert(wanted, item)
    end
  end
  return wanted
end

---@param list? any[]
---@param wanted any
---@return integer? position
function lists.find(list, wanted)
  for position, item in ipairs(list or {}) do
    if item == wanted then
      return position
    end
  end
  return nil
end

---@param list? table[]
---@param name? string
---@return any item the first whose `name` that is, or nil
function lists.named(list, name)
  for _, item in ipairs(list or {}) do
    if item.name == name then
      return item
    end
  end
  return nil
end

return lists
