---What a setter asks of a draft: where its solutions differ, what to add, what can go, and why it
---has no solution.
local check = require("puzzle.internal.check")
local core = require("puzzle.core")
local job = require("puzzle.internal.job")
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
---@param due puzzle.Deadline
---@return number count of its solutions, up to 2; 0 once the time is up
local function count(board, due)
  return not due:passed() and board:count({ limit = 2, timeout = due:left() }) or 0
end

---Makes a method of a question about a board that has a solution.
---@param name string
---@param answer fun(board: puzzle.sudoku.Board, solution: puzzle.sudoku.Board, due: puzzle.Deadline): any, string?
---@return fun(board: puzzle.sudoku.Board, options?: { timeout?: number }): any, string?
local function question(name, answer)
  return function(board, options)
    local due = job.deadline(check.options(name, 1, options, { timeout = check.seconds }).timeout)
    local bare = rules.remake(board, board:rules()) -- Solvers take no account of strikes either.
    local solution, reason = solving.solve(bare, { timeout = due:left() })
    local result
    if solution then
      result, reason = answer(bare, solution, due)
    end
    if due:passed() or not result then
      return nil, due:passed() and "timeout" or reason
    end
    return result
  end
end

---Tries each candidate that no solution so far has used.
---@param board puzzle.sudoku.Board
---@param solution puzzle.sudoku.Board
---@param due puzzle.Deadline
---@return puzzle.Cell[]
local function ambiguous(board, solution, due)
  local size, first, differs, cells = board:size(), core.sudoku.symbols(solution), {}, {}
  if count(board, due) < 2 then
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

editor.ambiguous = question("ambiguous", ambiguous)

editor.suggest_clue = question("suggest_clue", function(board, solution, due)
  local cells, givens = ambiguous(board, solution, due), {}
  for _, cell in ipairs(cells) do
    for _, digit in ipairs(board:candidates(cell.row, cell.col)) do
      if count(with_given(board, cell, digit), due) == 1 then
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
    if count(without, due) == 1 then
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

editor.spare_clues = question("spare_clues", function(board, solution, due)
  if count(board, due) > 1 then
    return nil, "multiple"
  end
  local size, spare = board:size(), {}
  for index = 1, size * size do
    local given = symbols.cell_at(index, size) --[[@as puzzle.sudoku.Candidate]]
    given.digit = board:get(given.row, given.col)
    if given.digit > 0 and count(with_given(board, given, 0), due) == 1 then
      spare[#spare + 1] = given
    end
  end
  for number = 1, #rules.of(board) do
    local others = board:rules()
    table.remove(others, number)
    -- Where every dot is given, taking one away forbids what it allowed.
    local keeps_solution = not due:passed() and rules.remake(solution, others):is_solved()
    if keeps_solution and count(rules.remake(board, others), due) == 1 then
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

---@param board puzzle.sudoku.Board one with no solution
---@return string? sentence
function editor.find_cause(board)
  local conflicts = board:conflicts()
  if conflicts[1] then
    return describe_conflict(board, conflicts)
  end
  local step = job.finish(core.sudoku.dead_end(board))
  return step and phrases.word(board, step).text
end

return editor
