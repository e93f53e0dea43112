---Flags that would have no effect. A command declares when, and the player gets a warning; not a
---refusal, since a script that passes one must keep working.
---
---A condition is a flag that was given ("--svg"), one with its value ("--format=line"), or "FILE".

local unused = {}

---By argparse command, the rules that give the reason why a flag is unused, if it is.
---@type table<table, { flags: string, reason: fun(args: table): string? }[]>
local rules = setmetatable({}, { __mode = "k" })

---@param command table
---@param flags string
---@param reason fun(args: table): string?
function unused.when(command, flags, reason)
  rules[command] = rules[command] or {}
  table.insert(rules[command], { flags = " " .. flags .. " ", reason = reason })
end

---@param condition string
---@param args table
---@return boolean
local function holds(condition, args)
  local name, value = condition:lower():match("^%-*([^=]*)=?(.*)$")
  local given = args[name:gsub("%-", "_")]
  return given ~= nil and (value == "" or given == value)
end

---@param command table
---@param flags string with spaces between, as in the next two
function unused.always(command, flags)
  unused.when(command, flags, function()
    return "in this command"
  end)
end

---@param command table
---@param flags string
---@param condition string
function unused.with(command, flags, condition)
  unused.when(command, flags, function(args)
    return holds(condition, args) and "with " .. condition or nil
  end)
end

---@param command table
---@param flags string
---@param condition string
function unused.without(command, flags, condition)
  unused.when(command, flags, function(args)
    return not holds(condition, args) and "without " .. condition or nil
  end)
end

---@param command table
---@param words string[] the command line
---@param args table the same, parsed
---@return string[] warnings
function unused.find(command, words, args)
  local warnings = {}
  for _, word in ipairs(words) do
    local flag, reason = word:match("^%-%-[^=]+"), nil
    for _, rule in ipairs(flag and rules[command] or {}) do
      reason = reason or rule.flags:find(" " .. flag .. " ", 1, true) and rule.reason(args)
    end
    warnings[#warnings + 1] = reason and ("puzzle: %s has no effect %s"):format(flag, reason)
  end
  return warnings
end

return unused
