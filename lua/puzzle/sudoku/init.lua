local check = require("puzzle.internal.check")
local class = require("puzzle.internal.class")
local core = require("puzzle.core")
local display = require("puzzle.sudoku.display")
local format = require("puzzle.sudoku.format")
local reader = require("puzzle.internal.reader")
local rules = require("puzzle.sudoku.rules")
local solving = require("puzzle.internal.solving")
local symbols = require("puzzle.sudoku.symbols")

---Sudoku from 4x4 to 16x16, with jigsaw regions and any further rules.
---@class puzzle.sudoku
---@field MIN_SIZE integer The smallest board.
---@field MAX_SIZE integer The largest.
local sudoku = { MIN_SIZE = symbols.MIN_SIZE, MAX_SIZE = symbols.MAX_SIZE }

---An empty board.
---@param options? puzzle.sudoku.Rules
---@return puzzle.sudoku.Board
function sudoku.new(options)
  local board, fault = reader.try(rules.board, check.options("new", 1, options, rules.OPTIONS))
  return board or check.raise("new", 1, fault and fault.cause or "") --[[@as puzzle.sudoku.Board]]
end

---Adds a kind of rule, which `new`, `parse`, `generate` and saves then know.
---@type fun(definition: puzzle.sudoku.Definition)
sudoku.define_rule = class.lazy("puzzle.sudoku.rules.kinds", "define")

---Reads a puzzle in any common form. Of a collection, it reads the first.
---@type fun(text: string, options?: puzzle.sudoku.ParseOptions): puzzle.sudoku.Board?, string?
sudoku.parse = format.parse

---The same, from a file.
---@type fun(path: string, options?: puzzle.sudoku.ParseOptions): puzzle.sudoku.Board?, string?
sudoku.load = format.load

---Iterates over a collection's boards. What it cannot read comes as false and a message.
---@type fun(text: string, options?: puzzle.sudoku.CollectionOptions): puzzle.sudoku.Boards
sudoku.each = format.each

---Solves a collection. It gives a line for each puzzle, and the causes of those that are "invalid".
---@type fun(text: string, options?: puzzle.sudoku.SolveManyOptions): string?, string[]|"timeout"
sudoku.solve_many = class.lazy("puzzle.sudoku.collection", "solve_many")

---The same for a collection of any length, which `read` gives in pieces. False on a timeout.
---@type fun(read: (fun(bytes: integer): string?), options: puzzle.sudoku.StreamOptions): boolean
sudoku.solve_stream = class.lazy("puzzle.sudoku.collection", "solve_stream")

---A new puzzle with one solution, as hard as was asked; or nil and "timeout", or why none came.
---@type fun(options?: puzzle.sudoku.GenerateOptions): puzzle.sudoku.Board?, string?
sudoku.generate = class.lazy("puzzle.sudoku.generate", "generate")

---Whether such a puzzle can exist, and if not why. `generate` raises on one that cannot.
---@type fun(options?: puzzle.sudoku.GenerateOptions): boolean, string?
sudoku.can_generate = class.lazy("puzzle.sudoku.generate", "can_generate")

---What a move of `puzzle.game` would do; nil if the text is no move.
---@param move string
---@return puzzle.sudoku.ParsedMove?
function sudoku.parse_move(move)
  return require("puzzle.sudoku.moves").parse(check.argument("parse_move", 1, move, check.string))
end

---The usual variants that `generate` makes. It also takes any kind of line, or of whole board.
---@type string[]
-- stylua: ignore
sudoku.variants = {
  "classic", "killer", "jigsaw", "jigsaw-killer", "thermo", "arrow", "kropki", "xv", "sandwich",
  "whisper", "renban", "little-killer", "anti-knight",
}

---The levels that it makes and `board:rate` gives, easiest first.
---@type puzzle.Level[]
sudoku.levels = { "easy", "medium", "hard", "expert" }

---The patterns that its givens may have.
---@type puzzle.sudoku.Symmetry[]
sudoku.symmetries = { "none", "rotate180", "rotate90", "mirror", "flip", "diagonal" }

---The forms that `board:serialize` writes.
---@type puzzle.sudoku.FormInfo[]
sudoku.forms = format.FORMS

---The names of the techniques that hints and steps use, easiest first.
---@type string[]
sudoku.techniques = core.sudoku.techniques()

---The game as `puzzle.game` sees it, in the form that `game.register` takes.
---@type fun(): puzzle.Descriptor
sudoku.descriptor = class.lazy("puzzle.sudoku.descriptor")

class.extend(core.sudoku.Board, {
  display = display.grid,
  describe = display.squares,
  serialize = format.serialize,
  hint = class.lazy("puzzle.sudoku.hint", "hint"),
  steps = class.lazy("puzzle.sudoku.hint", "steps"),
  rate = class.lazy("puzzle.sudoku.hint", "rate"),
  ambiguous = class.lazy("puzzle.sudoku.editor", "ambiguous"),
  suggest_clue = class.lazy("puzzle.sudoku.editor", "suggest_clue"),
  spare_clues = class.lazy("puzzle.sudoku.editor", "spare_clues"),
  cells_of = class.lazy("puzzle.sudoku.units", "cells_of"),
  legend = class.lazy("puzzle.sudoku.rules.words", "legend"),
  remaining = class.lazy("puzzle.sudoku.units", "remaining"),
  svg = class.lazy("puzzle.sudoku.picture", "svg"),
})
solving.extend(core.sudoku.Board, class.lazy("puzzle.sudoku.editor", "diagnose"))

return sudoku
