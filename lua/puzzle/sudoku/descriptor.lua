---Sudoku as `puzzle.game` sees it.
local generator = require("puzzle.sudoku.generate")
local job = require("puzzle.internal.job")
local levels = require("puzzle.internal.levels")
local solving = require("puzzle.internal.solving")
local sudoku = require("puzzle.sudoku")

---A small board may have no puzzle of the level, and then gets the hardest that it has.
---@param options table
---@return puzzle.sudoku.Board?, string?
local function generate(options)
  if options.technique then -- The menu's defaults give way to it.
    options.difficulty, options.variant =
      nil, options.variant ~= "classic" and options.variant or nil
  end
  local board, reason
  for rank = levels.RANKS[options.difficulty] or 1, 2, -1 do
    if generator.can_generate(options) then
      board, reason = generator.generate(options)
    end
    if board or reason == "timeout" then
      return board, reason
    end
    options.difficulty = levels.NAMES[rank - 1]
  end
  return generator.generate(options)
end

---@param board puzzle.sudoku.Board
---@return number
local function progress(board)
  local blank, all = board:remaining()
  return all > 0 and 1 - blank / all or 0
end

---@param board puzzle.sudoku.Board
---@param row integer
---@param col integer
---@return table<integer, true> digits that the player's entry, marks and strikes leave for it
local function digits_allowed(board, row, col)
  local entry, marks, allowed = board:get(row, col), board:marks(row, col), {}
  if entry > 0 then
    return { [entry] = true }
  end
  for index = 1, marks[1] and #marks or board:size() do
    allowed[marks[index] or index] = true
  end
  for _, digit in ipairs(board:struck(row, col)) do
    allowed[digit] = nil
  end
  return allowed
end

---@param board puzzle.sudoku.Board
---@param options { timeout?: number }
---@return puzzle.Cell[]?
local function mistakes(board, options)
  local due = job.deadline(options.timeout)
  local size, blank, cells = board:size(), board:clone(), {}
  blank:reset()
  local solution = solving.solve(blank, { timeout = due:left() })
  local function is_wrong(row, col)
    local allowed = digits_allowed(board, row, col)
    if not solution then
      return board:get(row, col) > 0
    elseif allowed[solution:get(row, col)] then
      return false
    end
    for digit in pairs(allowed) do -- Another solution may have it.
      local trial = blank:clone()
      trial:set(row, col, digit)
      if not solving.is_hopeless(trial, due) then
        return false
      end
    end
    return true
  end
  for row = 1, size do
    for col = 1, size do
      if not board:is_fixed(row, col) and is_wrong(row, col) then
        cells[#cells + 1] = { row = row, col = col }
      end
    end
  end
  return not due:passed() and cells or nil
end

---@return puzzle.Descriptor
return function()
  return solving.descriptor({
    name = "sudoku",
    options = {
      { name = "difficulty", values = levels.NAMES, default = "medium" },
      { name = "size", values = { 4, 6, 8, 9, 12, 16 }, default = 9 },
      { name = "variant", values = sudoku.variants, default = "classic" },
      { name = "diagonal", values = { false, true }, default = false },
    },
    generate = generate,
    progress = progress,
    mistakes = mistakes,
    code = require("puzzle.sudoku.code"),
    view = require("puzzle.sudoku.view"),
  }, require("puzzle.sudoku.moves"), require("puzzle.sudoku.snapshot"))
end
