---@meta _

---@class puzzle.paint.Board: puzzle.Solvable
local Board = {}

---What is in a cell.
---@param row integer
---@param col integer
---@return integer length of the clue there, or 0
---@return integer color of the clue or the paint there; 0 for plain ink, or for nothing
function Board:get(row, col) end

---Every clue, in reading order.
---@return puzzle.paint.Clue[]
function Board:clues() end

---"#rrggbb" for each color from 0 to 63: the puzzle's own name for it, or a default.
---@return table<integer, string>
function Board:palette() end

---What the picture shows. A game says it only once the puzzle is solved.
---@return string? title
function Board:title() end

---Whether a stroke covers the cell.
---@param row integer
---@param col integer
---@return boolean
function Board:is_painted(row, col) end

---How many clues are left.
---@return integer open the clues that are on no stroke yet
---@return integer all
function Board:remaining() end

---Draws a stroke. It checks the rules, and not the solution.
---@param stroke puzzle.Cell[] from one clue to its partner
---@return true? drawn
---@return "outside"|"not adjacent"|"crosses itself"|"occupied"|"no clue"|"through clue"|"wrong length"|"wrong color"|nil
function Board:draw(stroke) end

---Follows the pointer with a stroke that is not drawn yet. The board does not change.
---@param stroke puzzle.Cell[] from the last call; an empty one starts at a clue
---@param row integer of the pointer, which may be off the board
---@param col integer
---@return puzzle.Cell[] stroke a new array
---@return string? move that draws it, once it joins two clues
function Board:drag(stroke, row, col) end

---Erases the whole stroke through a cell.
---@param row integer
---@param col integer
---@return true? erased
---@return "outside"|"not painted"|nil
function Board:erase(row, col) end

---Erases every stroke.
function Board:clear() end

---Adds, changes or removes a clue, and erases any stroke through its cell.
---@param row integer
---@param col integer
---@param length integer 0 for none
---@param color? integer plain ink unless given
function Board:set_clue(row, col, length, color) end

---The cells whose paint or course of stroke differs between solutions; none if there is one.
---@param options? { timeout?: number }
---@return puzzle.Cell[]? cells in reading order
---@return "unsolvable"|"timeout"|nil
function Board:ambiguous(options) end

---What to give `set_clue` so that one solution is left, by cutting strokes of one in two.
---@param options? { timeout?: number }
---@return puzzle.paint.Clue[]? clues to set together; none if the puzzle needs none
---@return "unsolvable"|"timeout"|nil
function Board:suggest_clue(options) end

---The pairs of clues of which any one could go, with its stroke, and leave one solution.
---@param options? { timeout?: number }
---@return puzzle.paint.Pair[]? pairs
---@return "unsolvable"|"multiple"|"timeout"|nil
function Board:spare_clues(options) end

---The stroke through a cell, from the end that comes first in reading order.
---@param row integer
---@param col integer
---@return puzzle.Cell[]?
function Board:stroke(row, col) end

---Every stroke, in the reading order of their first ends.
---@return puzzle.Cell[][]
function Board:strokes() end

---A stroke to erase if the board cannot be finished, or else the easiest one to draw.
---@param options? puzzle.HintOptions
---@return puzzle.paint.Hint? hint
---@return string detail its sentence; or "solved", "unsolvable" or "timeout"
function Board:hint(options) end

---The puzzle's file. Unless told otherwise, it has the title only if it also names its colors.
---@param options? { title?: boolean }
---@return string
function Board:serialize(options) end

---Why the board has no solution, where the cause is simple enough to name.
---@param options? { timeout?: number }
---@return string? sentence
function Board:diagnose(options) end

---Grades the clues, whatever has been drawn.
---@param options? { timeout?: number }
---@return number? rating from 1 to 9.5
---@return string level or "unsolvable", "multiple" or "timeout"
function Board:rate(options) end

---@class puzzle.paint.SvgOptions: puzzle.SvgOptions
---@field hint? puzzle.paint.Hint
---@field letters? boolean names each clue's color by a letter, for a gray print

---A picture of the clues and any strokes.
---@param options? puzzle.paint.SvgOptions
---@return string
function Board:svg(options) end

---A line a stroke, then the framed board: a solution as `puzzle paint solve` prints it.
---@return string
function Board:describe() end

---The framed board, like `tostring`. `color` adds a terminal's colors. `labels` numbers the rows
---and columns instead, and spells out each length and color.
---@param options? { color?: boolean, labels?: boolean }
---@return string
function Board:render(options) end

---@alias puzzle.paint.Reasoning "sight"|"routes"|"reserving"|"any"

---@class puzzle.core
---@field paint puzzle.core.paint

---@class puzzle.core.paint
---@field Board puzzle.Metatable
---@field MAX_SIDE integer
---@field MAX_IMAGE_SIDE integer
---@field MAX_LENGTH integer
---@field MAX_COLORS integer
---@field MAX_TITLE integer
---@field new fun(rows: integer, cols: integer): puzzle.paint.Board
---@field add_clue fun(board: puzzle.paint.Board, row: integer, col: integer, length: integer, color: integer): boolean
---@field name_color fun(board: puzzle.paint.Board, color: integer, rgb: integer)
---@field named_color fun(board: puzzle.paint.Board, color: integer): integer?
---@field set_title fun(board: puzzle.paint.Board, title: string)
---@field frame fun(board: puzzle.paint.Board): string
---@field row_strokes fun(board: puzzle.paint.Board, row: integer): puzzle.Cell[][]
---@field sift fun(board: puzzle.paint.Board, other: puzzle.paint.Board, shared: boolean, row: integer)
---@field forced_clue fun(board: puzzle.paint.Board): puzzle.Job
---@field lengthen fun(solution: puzzle.paint.Board, max_length: integer, seed: integer, reasoning: puzzle.paint.Reasoning, odds: integer, singles_only?: boolean): puzzle.Job
---@field reduce fun(pixels: string, width: integer, height: integer, cols: integer, rows: integer, colors: integer): puzzle.Job
---@field deduce fun(board: puzzle.paint.Board, reasoning: puzzle.paint.Reasoning, lists?: boolean): puzzle.Job
