---How a player's work rises with `difficulty`. Each figure is a mean over fresh seeds, and the last
---column is the rank correlation of single puzzles with the dial.
local measure = require("tools.bench.measure")
local puzzle = require("puzzle")
local support = require("spec.sudoku.support")

local PLACES, SEEDS = 10, 20

---@param game puzzle.Game
---@param visit? fun(board: any, hint: any) called before each is played
---@return integer hints that it takes to win
local function follow(game, visit)
  local count = 0
  while game:status() == "playing" do
    local move, _, hint = game:hint({ details = true })
    if visit then
      visit(game:board(), hint)
    end
    assert(move and game:play(move))
    count = count + 1
  end
  return count
end

---A step costs its rating, shared among its kind or the hidden singles, whichever are more.
---@param game puzzle.Game
---@return table<string, number>
local function sudoku_work(game)
  local rating, offers, work = game:board():rate(), 0, 0
  local steps = follow(game, function(board, hint)
    local singles = #board:steps({ technique = "hidden single" })
    local count = math.max(singles, #board:steps({ technique = hint.technique }))
    offers, work = offers + count, work + hint.rating / count
  end)
  return { steps = steps, rating = rating, ["on offer"] = offers / steps, work = work }
end

---@param game puzzle.Game
---@return table<string, number>
local function rated_work(game)
  local rating = game:board():rate()
  return { rating = rating, steps = follow(game) }
end

---A hint of each kind costs this much, for the routes that a player must try.
local PAINT_COSTS = { single = 1, ["only route"] = 2, reserved = 5, search = 12 }

---@param game puzzle.Game
---@return table<string, number>
local function paint_work(game)
  local rating, work = game:board():rate(), 0
  local steps = follow(game, function(_, hint)
    work = work + PAINT_COSTS[hint.reason]
  end)
  return { steps = steps, rating = rating, work = work }
end

---This player goes through the letters from the commonest in English.
---@param game puzzle.Game
---@return table<string, number>
local function hangman_work(game)
  local misses = 0
  for letter in ("eariotnslcudpmhgbfywkvxzjq"):gmatch(".") do
    local before = game:progress()
    misses = misses + (game:play(letter) and game:progress() == before and 1 or 0)
  end
  return { misses = misses }
end

---@param game puzzle.Game
---@return table<string, number>
local function go_work(game)
  return { steps = follow(game) }
end

local CURVES = {
  { "sudoku", {}, sudoku_work },
  { "sudoku", { variant = "killer" }, sudoku_work },
  { "sudoku", { variant = "thermo" }, sudoku_work },
  { "sudoku", { size = 6 }, sudoku_work },
  { "shapeshifter", {}, rated_work },
  { "paint", {}, paint_work },
  { "hangman", { lives = 26 }, hangman_work },
  { "go", { mode = "problem" }, go_work },
}

---@param name string
---@param options table
---@param work_of fun(game: puzzle.Game): table<string, number>
---@return table<string, number[]> figures of each puzzle, by name
---@return number[] dials of each puzzle
local function sample(name, options, work_of)
  local figures, dials = { ms = {} }, {}
  for index = 1, (PLACES + 1) * SEEDS do
    dials[index] = math.floor((index - 1) / SEEDS) / PLACES
    options.difficulty, options.seed = dials[index], index
    local seconds, _, game = measure.once(function()
      return assert(puzzle.game.generate(name, options))
    end)
    figures.ms[index] = 1000 * seconds
    for figure, value in pairs(work_of(game)) do
      figures[figure] = figures[figure] or {}
      figures[figure][index] = value
    end
  end
  return figures, dials
end

---@type puzzle.bench.Case[]
local cases = {}
for index, curve in ipairs(CURVES) do
  local name, options = curve[1], curve[2]
  cases[index] = {
    name = options.variant or options.size and "small" or name,
    on_request = name == "go",
    run = function()
      local rows, figures, dials = { { "Dial" } }, sample(name, options, curve[3])
      for _, figure in ipairs({ "steps", "rating", "on offer", "work", "misses", "ms" }) do
        if figures[figure] then
          local row, sums = { figure }, {}
          for number, value in ipairs(figures[figure]) do
            local column = math.ceil(number / SEEDS) + 1
            sums[column] = (sums[column] or 0) + value
            rows[1][column] = ("%.1f"):format(dials[number])
            row[column] = ("%.1f"):format(sums[column] / SEEDS)
          end
          row[#row + 1] = ("%.2f"):format(support.rank_correlation(figures[figure], dials))
          rows[#rows + 1] = row
        end
      end
      table.insert(rows[1], "Correlation")
      measure.table(rows)
    end,
  }
end

---The time to make a Sudoku for each technique, for which it waits a second at most.
local function techniques()
  local rows = { { "Technique", "Median ms", "Longest ms", "Missed" } }
  for _, technique in ipairs(puzzle.sudoku.techniques) do
    local times, missed = {}, 0
    for seed = 1, puzzle.sudoku.can_generate({ technique = technique }) and SEEDS or 0 do
      local seconds, _, board = measure.once(function()
        return (puzzle.sudoku.generate({ technique = technique, seed = seed, timeout = 1 }))
      end)
      times[seed], missed = math.ceil(1000 * seconds), missed + (board and 0 or 1)
    end
    table.sort(times)
    table.insert(rows, { technique, times[SEEDS / 2] or "-", times[SEEDS] or "-", missed })
  end
  measure.table(rows)
end

table.insert(cases, { name = "techniques", on_request = true, run = techniques })
return cases
