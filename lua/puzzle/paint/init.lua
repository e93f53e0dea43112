local check = require("puzzle.internal.check")
local class = require("puzzle.internal.class")
local core = require("puzzle.core").paint
local format = require("puzzle.paint.format")
local levels = require("puzzle.internal.levels")
local palette = require("puzzle.paint.palette")
local rate = require("puzzle.paint.rate")
local reader = require("puzzle.internal.reader")
local solving = require("puzzle.internal.solving")

---Paint by Pairs: join equal numbers by strokes of that many cells, and a picture appears.
---@class puzzle.paint
---@field MAX_SIDE integer The most rows or columns.
---@field MAX_LENGTH integer The longest stroke.
---@field MAX_COLORS integer The most in a puzzle.
---@field MAX_PICTURE_COLORS integer The most in a picture to generate from.
---@field MAX_IMAGE_SIDE integer The most pixels each way.
local paint = {
  MAX_SIDE = core.MAX_SIDE,
  MAX_IMAGE_SIDE = core.MAX_IMAGE_SIDE,
  MAX_LENGTH = core.MAX_LENGTH,
  MAX_COLORS = core.MAX_COLORS,
  MAX_PICTURE_COLORS = palette.MAX_PICTURE_COLORS,
}

---@class puzzle.paint.Clue: puzzle.Cell
---@field length integer
---@field color? integer from 1; 0 or none is plain ink

---@class puzzle.paint.Options
---@field rows integer
---@field cols integer
---@field clues? puzzle.paint.Clue[]
---@field palette? table<integer, string> "#rrggbb" by color
---@field title? string what the picture shows

local side = check.integer(1, core.MAX_SIDE)
local clue_fields = check.fields({
  row = side,
  col = side,
  length = check.integer(1, core.MAX_LENGTH),
  color = check.integer(0, core.MAX_COLORS),
})
local NEW_OPTIONS = {
  rows = side,
  cols = side,
  clues = check.array(clue_fields),
  palette = palette.rule,
  title = format.title,
}

---A board with those clues.
---@param options puzzle.paint.Options
---@return puzzle.paint.Board
function paint.new(options)
  options = check.options("new", 1, options, NEW_OPTIONS)
  if not (options.rows and options.cols) then
    check.raise("new", 1, "options 'rows' and 'cols' expected")
  end
  local board = core.new(options.rows, options.cols)
  for index, clue in ipairs(options.clues or {}) do
    local problem
    if not (clue.row and clue.col and clue.length) then
      problem = "row, col and length expected"
    elseif clue.row > options.rows or clue.col > options.cols then
      problem = ("row %d, column %d is outside the board"):format(clue.row, clue.col)
    elseif not core.add_clue(board, clue.row, clue.col, clue.length, clue.color or 0) then
      problem = ("row %d, column %d has a clue already"):format(clue.row, clue.col)
    end
    if problem then
      check.raise("new", 1, ("option 'clues': item %d: %s"):format(index, problem))
    end
  end
  palette.name(board, options.palette or {})
  core.set_title(board, options.title or "")
  return board
end

local parse, load = reader.parse_and_load(format.parse)

---Reads a puzzle file, or a grid of clues.
---@type fun(text: string, options?: puzzle.ReadOptions): puzzle.paint.Board?, string?
paint.parse = parse

---The same, from a file.
---@type fun(path: string, options?: puzzle.ReadOptions): puzzle.paint.Board?, string?
paint.load = load

---The difficulties, easiest first.
---@type puzzle.Level[]
paint.levels = levels.NAMES

---Whether the bytes are a PBM, PGM or PPM picture, which `generate` takes as its `picture`.
---@param bytes string
---@return boolean
function paint.is_netpbm(bytes)
  return require("puzzle.paint.netpbm").recognizes(
    check.argument("is_netpbm", 1, bytes, check.string)
  )
end

---A puzzle whose one solution paints a picture; or nil and "timeout", or a message.
---@type fun(options?: puzzle.paint.GenerateOptions): puzzle.paint.Board?, string?
paint.generate = class.lazy("puzzle.paint.generate")

---The game as `puzzle.game` sees it, in the form that `game.register` takes.
---@type fun(): puzzle.Descriptor
paint.descriptor = class.lazy("puzzle.paint.descriptor")

solving.extend(core.Board, class.lazy("puzzle.paint.diagnosis"))
class.extend(core.Board, {
  ambiguous = class.lazy("puzzle.paint.editing", "ambiguous"),
  clues = format.clues,
  display = core.frame,
  drag = class.lazy("puzzle.paint.drag"),
  hint = class.lazy("puzzle.paint.hint"),
  palette = palette.of,
  rate = rate.board,
  render = class.lazy("puzzle.paint.display"),
  serialize = format.serialize,
  spare_clues = class.lazy("puzzle.paint.editing", "spare_clues"),
  suggest_clue = class.lazy("puzzle.paint.editing", "suggest_clue"),
  svg = class.lazy("puzzle.paint.picture", "svg"),
})

return paint
