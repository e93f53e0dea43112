---What a setter asks of a draft: where its solutions differ, what to add, what can go, and why it
---has no solution.
local check = require("puzzle.internal.check")
local core = require("puzzle.core")
local job = require("puzzle.internal.job")
local pause = require("puzzle.internal.pause")
local phrases = require("puzzle.sudoku.phrases")
local rules = require("puzzle.sudoku.rules")
local sentences = require("puzzle.sudoku.sentences")
local solving = require("puzzle.internal.solving")
local symbols = require("puzzle.sudoku.symbols")
local wording = require("puzzle.internal.wording")
local words = require("puzzle.sudoku.rules.words")

local editor = {}

---@param board puzzle.sudoku.Board
---@param cell puzzle.Cell
---@param digit integer
---@return puzzle.sudoku.Board
local function with_given(board, cell, digit)
  local trial = board:clone()
  trial:set_given(cell.row, cell.col, digit)
  return trial
end

---@param board puzzle.sudoku.Board
---@return puzzle.sudoku.Board bare with its digits as givens, and no strikes, as solvers see it
local function bare_of(board)
  local bare = board:clone()
  bare:lock()
  bare:reset()
  return bare
end

---Tries each candidate that no solution so far has used.
---@param board puzzle.sudoku.Board
---@param solution puzzle.sudoku.Board
---@param due puzzle.Deadline
---@return puzzle.Cell[]
local function ambiguous(board, solution, due)
  local size, first, differs, cells = board:size(), core.sudoku.symbols(solution), {}, {}
  if solving.is_unique(board, due) then
    return cells
  end
  for index = 1, size * size do
    local cell = symbols.cell_at(index, size)
    for _, digit in ipairs(board:candidates(cell.row, cell.col)) do
      if not (differs[index] or digit == solution:get(cell.row, cell.col) or due:passed()) then
        local other = solving.solve(with_given(board, cell, digit), { timeout = due:left() })
        local digits = other and core.sudoku.symbols(other) or first
        for place = index, size * size do
          differs[place] = differs[place] or digits:byte(place) ~= first:byte(place)
        end
      end
    end
    cells[#cells + 1] = differs[index] and cell or nil
  end
  return cells
end

editor.ambiguous = solving.question("ambiguous", bare_of, ambiguous)

editor.suggest_clue = solving.question("suggest_clue", bare_of, function(board, solution, due)
  local cells, givens = ambiguous(board, solution, due), {}
  for _, cell in ipairs(cells) do
    for _, digit in ipairs(board:candidates(cell.row, cell.col)) do
      if solving.is_unique(with_given(board, cell, digit), due) then
        return { { row = cell.row, col = cell.col, digit = digit } }
      end
    end
  end
  -- No one given will do, so it gives them all, and takes back each that is not needed.
  for _, cell in ipairs(cells) do
    board:set_given(cell.row, cell.col, solution:get(cell.row, cell.col))
  end
  core.random.new(0):shuffle(cells)
  for _, cell in ipairs(cells) do
    local without = with_given(board, cell, 0)
    if solving.is_unique(without, due) then
      board = without
    else
      table.insert(
        givens,
        { row = cell.row, col = cell.col, digit = board:get(cell.row, cell.col) }
      )
    end
  end
  return givens
end)

editor.spare_clues = solving.question("spare_clues", bare_of, function(board, solution, due)
  if not solving.is_unique(board, due) then
    return nil, "multiple"
  end
  local size, spare = board:size(), {}
  for index = 1, size * size do
    local given = symbols.cell_at(index, size) --[[@as puzzle.sudoku.Candidate]]
    given.digit = board:get(given.row, given.col)
    if given.digit > 0 and solving.is_unique(with_given(board, given, 0), due) then
      spare[#spare + 1] = given
    end
  end
  for number = 1, #rules.of(board) do
    local others = board:rules()
    table.remove(others, number)
    -- Where every dot is given, taking one away forbids what it allowed.
    local keeps_solution = not due:passed() and rules.remake(solution, others):is_solved()
    if keeps_solution and solving.is_unique(rules.remake(board, others), due) then
      spare[#spare + 1] = { rule = number }
    end
  end
  return spare
end)

---@param board puzzle.sudoku.Board
---@param conflicts puzzle.Cell[]
---@return string sentence
local function describe_conflict(board, conflicts)
  local named = {}
  for index, cell in ipairs(conflicts) do
    local digit = board:get(cell.row, cell.col)
    for _, peer in ipairs(board:peers(cell.row, cell.col)) do
      if board:get(peer.row, peer.col) == digit then
        local args = { cells = { words.cell(cell), words.cell(peer) }, digit = symbols.of(digit) }
        return wording.attach({}, sentences, "sudoku.clash", args).text
      end
    end
    named[index] = words.cell(cell)
  end
  return wording.attach({}, sentences, "sudoku.broken", { cells = named }).text
end

---@param board puzzle.sudoku.Board
---@param options? { timeout?: number }
---@return string? sentence
function editor.diagnose(board, options)
  options = check.options("diagnose", 1, options, { timeout = check.seconds })
  board = pause.copy(board)
  local conflicts = board:conflicts()
  if conflicts[1] then
    return describe_conflict(board, conflicts)
  end
  local step = job.finish(core.sudoku.dead_end(board), job.deadline(options.timeout))
  return step and phrases.word(board, step).text
end

return editor
