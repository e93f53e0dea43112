---The games that puzzle.game knows, each by its descriptor. docs/guide.md has the contract.
local check = require("puzzle.internal.check")
local games = require("puzzle.internal.games")

local descriptors = {}

---@alias puzzle.Status "playing"|"won"|"lost"|"over"

---@class puzzle.HintOptions
---@field timeout? number in seconds
---@field seed? integer

---A game's rules. The same moves on equal states must give equal states.
---@class puzzle.Descriptor
---@field name string of letters, digits, dots, hyphens and underscores
---@field help string one line that shows the forms of a move
---changes the state and gives the move's standard spelling and any memo, or else nil and a code
---@field play fun(state: any, move: string): string?, any
---@field status fun(state: any): puzzle.Status
---@field snapshot fun(state: any): string the whole state, in any bytes
---@field restore fun(snapshot: string): any, string? a new state, or nil and a message
---gets a copy of the state; gives a move, a sentence and a table, or nil, a sentence and a code
---@field hint? fun(state: any, options: puzzle.HintOptions): string?, string?, any
---@field refusals? table<string, string> a sentence for each code that `play` can give
---@field take_back? fun(state: any, move: string, memo: any) reverses the last move in place

---@type puzzle.Rule
local function name_rule(value)
  if type(value) == "string" and not value:find("^[A-Za-z0-9_.-]+$") then
    return nil, "letters, digits, dots, hyphens and underscores expected"
  end
  return check.string(value)
end

local FIELDS = {
  { "name", name_rule },
  { "help", check.string },
  { "play", check.callback },
  { "status", check.callback },
  { "snapshot", check.callback },
  { "restore", check.callback },
  { "hint", check.optional(check.callback) },
  { "refusals", check.optional(check.table) },
  { "take_back", check.optional(check.callback) },
}

---@type table<string, puzzle.Descriptor>
local registered = {}

---Copies the fields that it knows, so that a game's whole module may serve as its descriptor.
---@param given table
---@return puzzle.Descriptor
local function checked_copy(given)
  check.argument("register", 1, given, check.table)
  local descriptor = {}
  for _, field in ipairs(FIELDS) do
    local key, rule = field[1], field[2]
    local value, problem = rule(given[key])
    if problem then
      check.raise("register", 1, ("field '%s': %s"):format(key, problem))
    end
    descriptor[key] = value
  end
  return descriptor
end

---@param given puzzle.Descriptor
function descriptors.register(given)
  local descriptor = checked_copy(given)
  local name = descriptor.name
  if registered[name] or games[name] then
    check.raise("register", 1, ("a game named '%s' is already registered"):format(name))
  end
  registered[name] = descriptor
end

---A built-in game is registered when it is first asked for, so that the others stay unloaded.
---@param name string
---@return puzzle.Descriptor?
function descriptors.find(name)
  if games[name] and not registered[name] then
    registered[name] = require("puzzle." .. name).descriptor()
  end
  return registered[name]
end

---Raises for a descriptor's function that broke its contract.
---@param descriptor puzzle.Descriptor
---@param field string
---@param expected string
---@param value any what it returned
function descriptors.bad_result(descriptor, field, expected, value)
  local got = type(value) == "string" and ("'%s'"):format(value:sub(1, 80)) or type(value)
  local message = "bad result from '%s' of game '%s' (%s expected, got %s)"
  error(message:format(field, descriptor.name, expected, got), 0)
end

return descriptors
