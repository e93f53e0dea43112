local check = require("puzzle.internal.check")
local class = require("puzzle.internal.class")
local core = require("puzzle.core")
local display = require("puzzle.sudoku.display")
local format = require("puzzle.sudoku.format")
local solving = require("puzzle.internal.solving")

---Sudoku on 4x4, 6x6, 9x9 and 16x16 boards, with or without diagonals.
---@class puzzle.sudoku
local sudoku = {}

local SIZE = check.one_of(4, 6, 9, 16)

---An empty board.
---@param options? puzzle.sudoku.Rules
---@return puzzle.sudoku.Board
function sudoku.new(options)
  options = check.options("new", 1, options, { size = SIZE, diagonal = check.boolean })
  return core.sudoku.new(options.size or 9, options.diagonal)
end

---Reads a puzzle in any common form. Of a collection, it reads the first.
---@type fun(text: string, options?: puzzle.sudoku.ParseOptions): puzzle.sudoku.Board?, string?
sudoku.parse = format.parse

---@type fun(path: string, options?: puzzle.sudoku.ParseOptions): puzzle.sudoku.Board?, string?
sudoku.load = format.load

---Iterates over a collection's boards. What it cannot read comes as false and a message.
sudoku.each = format.each

---Solves a collection. It gives a line for each puzzle, and the causes of those that are "invalid".
---@type fun(text: string, options?: puzzle.sudoku.SolveManyOptions): string?, string[]|"timeout"
sudoku.solve_many = class.lazy("puzzle.sudoku.collection", "solve_many")

local GENERATE_OPTIONS = {
  size = SIZE,
  diagonal = check.boolean,
  difficulty = check.one_of("easy", "medium", "hard", "expert"),
  symmetry = check.one_of("none", "rotate180", "rotate90", "mirror", "flip", "diagonal"),
  seed = check.seed,
  timeout = check.seconds,
}

---A new puzzle with one solution, at the level asked for.
---@param options? puzzle.sudoku.GenerateOptions
---@return puzzle.sudoku.Board?, "timeout"?
function sudoku.generate(options)
  options = check.options("generate", 1, options, GENERATE_OPTIONS)
  local size, symmetry = options.size or 9, options.symmetry or "rotate180"
  local level = options.difficulty or size == 4 and "easy" or "medium"
  if size == 4 and level ~= "easy" then
    check.raise("generate", 1, "option 'difficulty': a 4x4 can only be 'easy'")
  end
  local seeds = core.random.new(options.seed)
  local deadline = core.instance.now() + (options.timeout or math.huge)
  repeat
    local board =
      core.sudoku.generate(size, options.diagonal, level, symmetry, seeds:int(0, 2 ^ 52))
    if board then
      return board
    end
  until core.instance.now() >= deadline
  return nil, "timeout"
end

---@param board puzzle.sudoku.Board
---@param options? { timeout?: number }
---@return number?, string
local function rate(board, options)
  options = check.options("rate", 1, options, { timeout = check.seconds })
  return core.sudoku.rate(board, options.timeout)
end

class.extend(core.sudoku.Board, {
  display = display.grid,
  describe = display.squares,
  serialize = format.serialize,
  hint = class.lazy("puzzle.sudoku.hint"),
  rate = rate,
  svg = class.lazy("puzzle.sudoku.svg"),
})
solving.extend(core.sudoku.Board)

return sudoku
