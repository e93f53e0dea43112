---Lists every call of the reference, once for each game that it serves, and makes it ready to run.
local arguments = require("tools.bench.calls.arguments")
local fixtures = require("tools.bench.calls.fixtures")
local measure = require("tools.bench.measure")
local puzzle = require("puzzle")

local plan = {}

---@diagnostic disable-next-line: deprecated
local unpack = table.unpack or unpack -- luacheck: ignore 113 143

plan.GAMES = { "go", "shapeshifter", "sudoku", "paint", "hangman" }

local PUZZLES = { "shapeshifter", "sudoku", "paint" }

---By heading. Any other that names no game takes its words and text from Hangman's fixture.
local GAMES_OF = {
  ["puzzle"] = plan.GAMES,
  ["puzzle.game"] = plan.GAMES,
  Board = { "go", unpack(PUZZLES) },
  Game = plan.GAMES,
  Object = plan.GAMES,
  Solvable = PUZZLES,
  Solver = PUZZLES,
  View = plan.GAMES,
}
for _, name in ipairs(plan.GAMES) do
  GAMES_OF[name] = { name }
end

---The fixture's field for each object, where that is not the name that the reference gives it.
local SUBJECTS = { object = "board", round = "board" }

---@class puzzle.bench.Call
---@field title string such as "go.parse" or "Game:play"
---@field game string whose fixture it takes
---@field owner string the module, or the fixture's field
---@field name string
---@field is_method boolean
---@field required string[] the names of the parameters that must be given
---@field recipe puzzle.bench.Recipe

---@param parameters string in their brackets
---@return string[]
local function required_of(parameters)
  local names = {}
  for name in
    (", " .. parameters:sub(2, -2):gsub("%b()", ""):gsub("%b{}", "")):gmatch(", ([%w_]+):")
  do
    names[#names + 1] = name
  end
  return names
end

---@param reference? string the page, if not docs/reference.md
---@return puzzle.bench.Call[]
function plan.calls(reference)
  local calls, heading = {}, ""
  for line in (reference or measure.read("docs/reference.md")):gmatch("[^\n]+") do
    heading = line:match("^### (.*)") or heading
    local owner, joint, name, parameters = line:match("^%- `(%l+)([.:])([%w_]+)(%b())")
    local home = heading:match("^puzzle%.(%l+)") or heading:match("^(%l+)%.")
    for _, game in ipairs(owner and (GAMES_OF[heading] or GAMES_OF[home] or { "hangman" }) or {}) do
      local title = (joint == ":" and heading or owner) .. joint .. name
      local recipe = arguments[title] or {}
      calls[#calls + 1] = {
        title = title,
        game = game,
        owner = recipe.subject or SUBJECTS[owner] or owner,
        name = name,
        is_method = joint == ":",
        required = recipe.given and {} or required_of(parameters),
        recipe = recipe,
      }
    end
  end
  return calls
end

---@param call puzzle.bench.Call
---@return string? name of a parameter for which there is no value
function plan.lacking(call)
  for _, name in ipairs(call.required) do
    if not fixtures.has(call.game, name) then
      return name
    end
  end
  return nil
end

---A compiler exists only while a board is made, so that is what is timed.
---@param name string of its method
---@param values any[]
---@return fun()
local function compiling(name, values)
  local kind = "bench-" .. name
  pcall(puzzle.sudoku.define_rule, { -- It is already defined at the second size.
    kind = kind,
    compile = function(compiler)
      compiler[name](compiler, unpack(values))
    end,
  })
  local cells = { { row = 1, col = 1 }, { row = 1, col = 2 } }
  return function()
    local made, message = pcall(puzzle.sudoku.new, { rules = { { kind = kind, cells = cells } } })
    assert(made == (name ~= "refuse"), message)
  end
end

---@param call puzzle.bench.Call
---@param f puzzle.bench.Fixture
---@return fun() run which may be repeated, unless the call `changes`
function plan.prepare(call, f)
  local recipe = call.recipe
  local values = recipe.given and { recipe.given(f) } or {}
  for index, name in ipairs(call.required) do
    values[index] = f[name]
  end
  if call.owner == "compiler" then
    return compiling(call.name, values)
  end
  local owner = call.owner == "puzzle" and puzzle or call.owner == "sgf" and puzzle.go.sgf
  if call.is_method then
    owner = recipe.changes and fixtures.fresh(f, call.owner) or f[call.owner]
    table.insert(values, 1, owner)
  end
  local action, finish, count = (owner or puzzle[call.owner])[call.name], recipe.finish, #values
  return function()
    local result = action(unpack(values, 1, count))
    if finish then
      finish(result)
    end
  end
end

return plan
