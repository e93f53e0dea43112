---Repeats attempts at a puzzle until one meets the aim. An attempt is a solution,
---then any clues, and then the engine's choice of givens or cages.
local aim_of = require("puzzle.sudoku.aim")
local check = require("puzzle.internal.check")
local core = require("puzzle.core")
local job = require("puzzle.internal.job")
local plans = require("puzzle.sudoku.plan")
local reader = require("puzzle.internal.reader")
local rules = require("puzzle.sudoku.rules")
local setter = require("puzzle.sudoku.setter")
local specimens = require("puzzle.sudoku.specimens")
local symbols = require("puzzle.sudoku.symbols")

local generator = {}

---Some rules leave a board no puzzle of a level. A plain 6x6 is known to have every one.
local MAX_ATTEMPTS, MAX_WITH_RULES, MAX_UNFILLED = 1000, 300, 10

---The attempts before a number settles for the next rung down: few, where each is slow.
local PATIENCE, PATIENCE_WITH_CLUES, PATIENCE_WHEN_LARGE = 100, 24, 2

---The attempts at a technique before it gives up, which take some seconds.
local MAX_FOR_LESSON, MAX_FOR_SLOW_LESSON, MAX_FOR_KILLER_LESSON = 2000, 100, 10

---The guesses that a first solution may take, and one that must also fit a new line.
local FILL_GUESSES, REFIT_GUESSES = 100000, 10000

---With its full share of clues, a puzzle seldom needs an expert's techniques.
local EXPERT_RATING, EXPERT_ROOM = 50, 0.55

---@param options? puzzle.sudoku.GenerateOptions
---@return boolean, string?
function generator.can_generate(options)
  options = check.options("can_generate", 1, options, plans.OPTIONS)
  local cause = plans.obstacle(options, plans.of(options))
  return cause == nil, cause
end

---@param puzzle puzzle.sudoku.Board
---@param cages string two bytes for each square: the first square of its cage, and its digit
---@return puzzle.sudoku.Board
local function with_cages(puzzle, cages)
  local size, list, cage_at = puzzle:size(), puzzle:rules(), {}
  for index = 1, size * size do
    local head, digit = cages:byte(2 * index - 1, 2 * index)
    if not cage_at[head] then
      cage_at[head] = { kind = "cage", sum = 0, cells = {} }
      list[#list + 1] = cage_at[head]
    end
    cage_at[head].sum = cage_at[head].sum + digit
    table.insert(cage_at[head].cells, symbols.cell_at(index, size))
  end
  return rules.remake(puzzle, list)
end

---One call of `generate`.
---@class puzzle.sudoku.Order
---@field plan puzzle.sudoku.Plan
---@field empty puzzle.sudoku.Board with the rules of the whole board
---@field specimens string[] to start from, if any
---@field aim puzzle.sudoku.Aim
---@field floor integer the one of its floors that will do by now
---@field symmetry puzzle.sudoku.Symmetry
---@field random puzzle.Random
---@field due puzzle.Deadline
---@field unfilled integer how many attempts in a row have found no solution to start from

---Has the engine fill a board, and perhaps make a puzzle of it.
---@param order puzzle.sudoku.Order
---@param board puzzle.sudoku.Board
---@param stage { is_last?: true, jigsaw?: true, killer?: true, guesses?: integer }
---@return puzzle.sudoku.Board? board, string? cages
local function run(order, board, stage)
  local work = core.sudoku.generate(
    board,
    order.symmetry,
    order.random:int(0, 2 ^ 52),
    stage.jigsaw,
    stage.killer,
    stage.guesses or FILL_GUESSES,
    stage.is_last and order.floor,
    order.aim.ceiling,
    order.aim.givens,
    order.aim.technique
  )
  return job.finish(work, order.due)
end

---@param order puzzle.sudoku.Order
---@param first puzzle.sudoku.Board a solution for the rules of the whole board
---@return puzzle.sudoku.Board? solution with all its clues
local function add_clues(order, first)
  local plan, size = order.plan, first:size()
  local regions = first:is_jigsaw() and first:regions() or nil
  local given = { size = size, regions = regions, rules = first:rules() }
  local room = order.floor >= EXPERT_RATING and EXPERT_ROOM or 1
  ---@type puzzle.sudoku.Draft
  local draft = {
    size = size,
    symmetry = order.symmetry,
    random = order.random,
    room = room / (plan.rule_count + (plan.killer and 2 or 0)) ^ 0.7,
    rules = given.rules,
    solution = first,
    taken = {},
    refit = function(draft)
      local board = not order.due:passed() and reader.try(rules.board, given)
      local solution = board and run(order, board, { guesses = REFIT_GUESSES })
      draft.solution = solution or draft.solution
      return draft.solution == solution
    end,
  }
  for _, variants in ipairs({ plan.line, plan.read }) do
    for _, variant in ipairs(variants) do
      local count, add = #draft.rules, setter.READ[variant] or setter.add_lines
      add(draft, variant)
      if #draft.rules == count then
        return nil
      end
    end
  end
  -- A rule that goes by the regions may not have lasted through the jigsaw's shaping.
  local solution = rules.board(given, core.sudoku.symbols(draft.solution))
  return solution:is_solved() and solution or nil
end

---@param order puzzle.sudoku.Order
---@return puzzle.sudoku.Board? puzzle, string? cages
local function attempt(order)
  local plan = order.plan
  if order.specimens[1] then
    return run(order, specimens.start(order.specimens, order.random), { is_last = true })
  elseif plan.rule_count == 0 then
    return run(order, order.empty, { is_last = true, jigsaw = plan.jigsaw, killer = plan.killer })
  end
  local first = run(order, order.empty, { jigsaw = plan.jigsaw })
  order.unfilled = first and 0 or order.unfilled + 1
  local solution = first and add_clues(order, first)
  if not solution then
    return nil
  end
  local puzzle, cages = run(order, solution, { is_last = true, killer = plan.killer })
  local plain = puzzle and rules.remake(puzzle)
  local needs_rules = plain and plain:count({ limit = 2, timeout = order.due:left() }) == 2
  return needs_rules and puzzle or nil, cages
end

---@param order puzzle.sudoku.Order
---@return number patience the attempts at each of its floors but the last
---@return number most those at the last
local function attempts_for(order)
  local plan, size = order.plan, order.empty:size()
  local patience = (size > 9 or plan.killer) and PATIENCE_WHEN_LARGE
    or plan.has_clues and PATIENCE_WITH_CLUES
    or PATIENCE
  if order.aim.technique then
    local is_slow = size > 9 or plan.has_clues
    return patience,
      plan.killer and MAX_FOR_KILLER_LESSON or is_slow and MAX_FOR_SLOW_LESSON or MAX_FOR_LESSON
  end
  local is_bounded = size < 9 and (size ~= 6 or plan.jigsaw or plan.killer)
  return patience,
    plan.rule_count > 0 and MAX_WITH_RULES or is_bounded and MAX_ATTEMPTS or math.huge
end

---@param options? puzzle.sudoku.GenerateOptions
---@return puzzle.sudoku.Board?, string?
function generator.generate(options)
  options = check.options("generate", 1, options, plans.OPTIONS)
  local size, plan, whole = options.size or 9, plans.of(options), {}
  for index, kind in ipairs(plan.board) do
    whole[index] = { kind = kind }
  end
  local given = { size = size, diagonal = options.diagonal, rules = whole }
  local empty, fault = reader.try(rules.board, given)
  local cause = fault and fault.cause or plans.obstacle(options, plan)
  if cause then
    check.raise("generate", 1, cause)
  end
  options.size, options.difficulty = size, options.difficulty or size == 4 and "easy" or "medium"
  local symmetry = options.symmetry or "rotate180"
  local is_classic = size == 9 and not (plan.jigsaw or plan.has_clues or options.diagonal)
  local takes_specimens = is_classic and (symmetry == "rotate180" or symmetry == "none")
  local order = {
    plan = plan,
    empty = empty,
    aim = aim_of(options, plan),
    specimens = takes_specimens and options.technique and specimens.of(options.technique) or {},
    symmetry = symmetry,
    random = core.random.new(options.seed),
    due = job.deadline(options.timeout),
    unfilled = 0,
  }
  local floors, patience, most = order.aim.floors, attempts_for(order)
  for count = 0, (#floors - 1) * patience + most - 1 do
    order.floor = floors[math.min(math.floor(count / patience) + 1, #floors)]
    local puzzle, cages = attempt(order)
    if puzzle then
      return cages and with_cages(puzzle, cages) or puzzle
    elseif order.due:passed() then
      return nil, "timeout"
    elseif order.unfilled == MAX_UNFILLED then
      break
    end
  end
  local message = "no %s %dx%d turned up with these rules and this symmetry"
  return nil, message:format(order.aim.name, size, size)
end

return generator
