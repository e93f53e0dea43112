---Repeats the engine's attempts until one lands on the level asked for.
local check = require("puzzle.internal.check")
local core = require("puzzle.core")
local job = require("puzzle.internal.job")
local sudoku = require("puzzle.sudoku")
local symbols = require("puzzle.sudoku.symbols")

local generator = {}

---Some rules leave a small board no puzzle of a level. A plain 6x6 is known to have every one.
local MAX_ATTEMPTS = 1000

local OPTIONS = {
  size = symbols.size_rule,
  variant = check.among(sudoku.variants),
  diagonal = check.boolean,
  difficulty = check.among(sudoku.levels),
  symmetry = check.among(sudoku.symmetries),
  seed = check.seed,
  timeout = check.seconds,
}

---@param options puzzle.sudoku.GenerateOptions
---@return string? cause why there is no such puzzle
local function obstacle(options)
  local level, is_classic = options.difficulty, (options.variant or "classic") == "classic"
  if options.size == 4 and (level or "easy") ~= "easy" then
    return "a 4x4 comes only in easy"
  end
  local is_tight = options.size == 6 and options.diagonal and options.symmetry == "rotate90"
  if is_tight and is_classic and level == "expert" then
    return "a diagonal 6x6 with rotate90 stops at hard"
  end
  return nil
end

---@param options? puzzle.sudoku.GenerateOptions
---@return boolean, string?
function generator.can_generate(options)
  local cause = obstacle(check.options("can_generate", 1, options, OPTIONS))
  return cause == nil, cause
end

---@param options? puzzle.sudoku.GenerateOptions
---@return puzzle.sudoku.Board?, string?
function generator.generate(options)
  options = check.options("generate", 1, options, OPTIONS)
  local cause = obstacle(options)
  if cause then
    check.raise("generate", 1, cause)
  end
  local size, symmetry = options.size or 9, options.symmetry or "rotate180"
  local level, variant = options.difficulty or size == 4 and "easy" or "medium", options.variant
  local jigsaw = variant == "jigsaw" or variant == "jigsaw-killer"
  local killer = variant == "killer" or variant == "jigsaw-killer"
  local is_bounded = size < 9 and (size ~= 6 or jigsaw or killer)
  local seeds, due = core.random.new(options.seed), job.deadline(options.timeout)
  local most_attempts = is_bounded and MAX_ATTEMPTS or math.huge
  for _ = 1, most_attempts do
    local seed = seeds:int(0, 2 ^ 52)
    local attempt =
      core.sudoku.generate(size, options.diagonal, level, symmetry, seed, jigsaw, killer)
    local board = job.finish(attempt, due)
    if board then
      return board
    elseif due:passed() then
      return nil, "timeout"
    end
  end
  return nil, ("no %s %dx%d turned up with these rules and this symmetry"):format(level, size, size)
end

return generator
