---What the options of `generate` ask for, and whether such a puzzle can exist.
local check = require("puzzle.internal.check")
local levels = require("puzzle.internal.levels")
local setter = require("puzzle.sudoku.setter")
local sudoku = require("puzzle.sudoku")
local symbols = require("puzzle.sudoku.symbols")

local plans = {}

local SHAPES = {
  classic = {},
  killer = { killer = true },
  jigsaw = { jigsaw = true },
  ["jigsaw-killer"] = { jigsaw = true, killer = true },
}

---@class puzzle.sudoku.Plan
---@field jigsaw? true
---@field killer? true
---@field rule_count integer how many are in the three lists
---@field has_clues? boolean cages, or rules that are not units
---@field board string[] rules of the whole board
---@field line string[] kinds of line
---@field read string[] variants in `setter.READ`

---@param name string
---@return string? list the one of a plan that it belongs in
local function list_for(name)
  if setter.READ[name] then
    return "read"
  end
  local definition = require("puzzle.sudoku.rules.kinds").named[name]
  for _, option in ipairs(definition and definition.options or {}) do
    if option.default == nil then
      return nil
    end
  end
  local place = definition and definition.place
  return (place == "line" or place == "board") and place or nil
end

---@type puzzle.Rule
local function plan_rule(variant)
  local names, problem =
    check.array(check.string)(type(variant) == "string" and { variant } or variant)
  if not names then
    return nil,
      type(variant) == "table" and problem or "string or list expected, got " .. type(variant)
  end
  local plan, seen = { board = {}, line = {}, read = {} }, {}
  for _, name in ipairs(names) do
    local shape = SHAPES[name]
    if shape then
      plan.jigsaw, plan.killer = plan.jigsaw or shape.jigsaw, plan.killer or shape.killer
    elseif not list_for(name) then
      return check.among(sudoku.variants)(name)
    elseif not seen[name] then
      seen[name] = true
      table.insert(plan[list_for(name)], name)
    end
  end
  plan.rule_count = #plan.board + #plan.line + #plan.read
  plan.has_clues = plan.killer or plan.rule_count > 0
  return plan
end

plans.OPTIONS = {
  size = symbols.size_rule,
  variant = function(variant)
    local plan, problem = plan_rule(variant)
    return plan and variant, problem
  end,
  diagonal = check.boolean,
  difficulty = levels.difficulty,
  technique = check.among(sudoku.techniques),
  symmetry = check.among(sudoku.symmetries),
  seed = check.seed,
  timeout = check.seconds,
}

---What the techniques whose names match need: a variant, which is then the default, or a size, or
---no clues.
local NEEDS = {
  { "^cage ", variant = "killer", field = "killer" },
  { "^rule of 45", variant = "killer", field = "killer" },
  { "^clue ", variant = "arrow", field = "has_clues" },
  { "leftovers", variant = "jigsaw", field = "jigsaw" },
  { "rectangle", no_clues = true },
  { "^unique ", no_clues = true },
  { " grave", no_clues = true },
  { "squirmbag", size = 10 },
  { "whale", size = 12 },
  { "leviathan", size = 14 },
}

---@param technique? string
---@return { variant?: string, field?: string, size?: integer, no_clues?: true }
local function need_of(technique)
  for _, need in ipairs(NEEDS) do
    if technique and technique:find(need[1]) then
      return need
    end
  end
  return {}
end

---@param options puzzle.sudoku.GenerateOptions
---@return puzzle.sudoku.Plan
function plans.of(options)
  return (plan_rule(options.variant or need_of(options.technique).variant or {}))
end

---@param options puzzle.sudoku.GenerateOptions
---@param plan puzzle.sudoku.Plan theirs
---@return string? cause why there is no such puzzle
function plans.obstacle(options, plan)
  local level, technique = options.difficulty, options.technique
  local need = need_of(technique)
  if technique and level then
    return "give a difficulty or a technique, not both"
  elseif technique == "free choice" then
    return "a puzzle with one solution has no free choice"
  elseif need.field and not plan[need.field] then
    return ("'%s' needs a variant such as '%s'"):format(technique, need.variant)
  elseif need.no_clues and plan.has_clues then
    return ("'%s' is never used with cages or other clues"):format(technique)
  elseif need.size and (options.size or 9) < need.size then
    return ("'%s' is a hint only with %d rows or more"):format(technique, need.size)
  elseif type(level) == "number" then
    return nil
  end
  if options.size == 4 and (level or "easy") ~= "easy" then
    return "a 4x4 comes only in easy"
  end
  local is_classic = not (plan.jigsaw or plan.has_clues)
  local is_tight = options.size == 6 and options.diagonal and options.symmetry == "rotate90"
  if is_tight and is_classic and level == "expert" then
    return "a diagonal 6x6 with rotate90 stops at hard"
  end
  return nil
end

return plans
