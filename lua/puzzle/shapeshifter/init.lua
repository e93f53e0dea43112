local check = require("puzzle.internal.check")
local class = require("puzzle.internal.class")
local format = require("puzzle.shapeshifter.format")
local native = require("puzzle.core").shapeshifter
local reader = require("puzzle.internal.reader")
local rules = require("puzzle.shapeshifter.rules")
local solving = require("puzzle.internal.solving")

---ShapeShifter: place every piece so that each cell of the grid shows the goal.
---@class puzzle.shapeshifter
---@field MAX_SIDE integer The most rows or columns, of the grid or a shape.
---@field MAX_PIECES integer The most pieces.
---@field MIN_DEPTH integer The fewest values that a cell may have.
---@field MAX_DEPTH integer The most.
---@field MAX_LEVEL integer The last level of the original game.
local shapeshifter = {
  MAX_SIDE = native.MAX_SIDE,
  MAX_PIECES = native.MAX_PIECES,
  MIN_DEPTH = native.MIN_DEPTH,
  MAX_DEPTH = native.MAX_DEPTH,
  MAX_LEVEL = rules.MAX_LEVEL,
}

---@class puzzle.shapeshifter.Options
---@field grid string[]|string rows of digits
---@field shapes? (string|string[])[] each as rows of 0 and 1
---@field depth? integer 2 unless given
---@field goal? integer depth - 1 unless given

local NEW_OPTIONS = check.fields({
  grid = rules.grid,
  shapes = check.array(rules.shape),
  depth = rules.depth,
  goal = rules.goal,
})

---@generic T
---@param name string
---@param value T?
---@param problem? string
---@return T
local function accept(name, value, problem)
  return value or check.raise(name, 1, problem --[[@as string]])
end

---A board with that grid and those pieces.
---@param options puzzle.shapeshifter.Options
---@return puzzle.shapeshifter.Board
function shapeshifter.new(options)
  local given = check.argument("new", 1, options --[[@as table]], NEW_OPTIONS)
  local grid = accept("new", given.grid, "option 'grid' is missing")
  local board = accept("new", rules.board(grid, given.depth, given.goal))
  for _, shape in ipairs(given.shapes or {}) do
    accept("new", rules.add_shape(board, shape))
  end
  return board
end

---For a grid that a player has typed.
---@param grid string rows of digits
---@param options? { depth?: integer, goal?: integer }
---@return boolean playable
---@return string? reason
function shapeshifter.is_playable(grid, options)
  options = check.options("is_playable", 2, options, { depth = rules.depth, goal = rules.goal })
  local rows, problem = rules.grid(check.argument("is_playable", 1, grid, check.string))
  problem = problem or select(2, rules.board(rows, options.depth, options.goal))
  return problem == nil, problem
end

---Whether the text is a saved web page, as of the original game, and not a puzzle file.
---@param text string
---@return boolean
function shapeshifter.is_page(text)
  return require("puzzle.internal.html").is_page(check.argument("is_page", 1, text, check.string))
end

local parse, load = reader.parse_and_load(format.parse, format.OPTIONS)

---Reads a puzzle file, or a saved page of the original game.
---@param text string
---@param options? puzzle.shapeshifter.ParseOptions
---@return puzzle.shapeshifter.Board? board, string? message
function shapeshifter.parse(text, options)
  return parse(text, options)
end

---The same, from a file.
---@param path string
---@param options? puzzle.shapeshifter.ParseOptions
---@return puzzle.shapeshifter.Board? board, string? message
function shapeshifter.load(path, options)
  return load(path, options)
end

---A puzzle that has a solution, and does not start at its goal.
---@type fun(options?: puzzle.shapeshifter.GenerateOptions): puzzle.shapeshifter.Board?, "timeout"?
shapeshifter.generate = class.lazy("puzzle.shapeshifter.generate")

---The game as `puzzle.game` sees it, in the form that `game.register` takes.
---@type fun(): puzzle.Descriptor
shapeshifter.descriptor = class.lazy("puzzle.shapeshifter.descriptor")

local Board = {
  serialize = format.serialize,
  display = class.lazy("puzzle.shapeshifter.display", "board"),
  describe_steps = class.lazy("puzzle.shapeshifter.display", "steps"),
  describe_clicks = class.lazy("puzzle.shapeshifter.display", "clicks"),
  svg = class.lazy("puzzle.shapeshifter.picture", "svg"),
  hint = class.lazy("puzzle.shapeshifter.hint", "hint"),
  rate = class.lazy("puzzle.shapeshifter.rate", "board"),
}

---@param self puzzle.shapeshifter.Board
---@param shape string|string[]
---@return integer piece
function Board.add_shape(self, shape)
  return accept("add_shape", rules.add_shape(self, accept("add_shape", rules.shape(shape))))
end

---@param self puzzle.shapeshifter.Board
---@return puzzle.shapeshifter.Board self
function Board.reset(self)
  for piece = 1, self:piece_count() do
    self:lift(piece)
  end
  return self
end

class.extend(native.Board, Board)
solving.extend(native.Board)

return shapeshifter
