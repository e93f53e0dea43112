---@meta _

---@class puzzle.shapeshifter.Piece
---@field shape string rows of 0 and 1, with a space between them
---@field rows integer of its box
---@field cols integer
---@field cells puzzle.Cell[] those that it covers, within its box
---@field placement puzzle.Cell|false where the box's top left corner lies

---@class puzzle.shapeshifter.Board: puzzle.Solvable
local Board = {}

---The cell as it is now, with the placed pieces added.
---@param row integer
---@param col integer
---@return integer value from 0 to depth - 1
function Board:get(row, col) end

---How many values a cell has.
---@return integer depth
function Board:depth() end

---The value that every cell must show.
---@return integer goal
function Board:goal() end

---Adds a piece, and gives its number.
---@param shape string|string[] rows of 0 and 1, such as "110 011"
---@return integer piece
function Board:add_shape(shape) end

---How many pieces there are, placed or not.
---@return integer
function Board:piece_count() end

---All about one piece.
---@param piece integer
---@return puzzle.shapeshifter.Piece
function Board:piece(piece) end

---Each piece's shape.
---@return string[] shapes
function Board:shapes() end

---Where each piece lies; false while it is in hand.
---@return (puzzle.Cell|false)[] placements
function Board:placements() end

---Puts a piece down with the top left corner of its box on a cell.
---@param piece integer
---@param row integer
---@param col integer
---@return true? placed
---@return "outside"|"placed"|nil
function Board:place(piece, row, col) end

---Takes a piece back.
---@param piece integer
---@return true? lifted
---@return "not placed"?
function Board:lift(piece) end

---Lifts every piece.
---@return puzzle.shapeshifter.Board self
function Board:reset() end

---A piece to place next, or one to lift first.
---@param options? puzzle.HintOptions
---@return puzzle.shapeshifter.Hint? hint
---@return "solved"|"unsolvable"|"timeout"|nil
function Board:hint(options) end

---Grades the puzzle from its start.
---@param options? { timeout?: number }
---@return number? rating about how many digits the count of a careful player's tries has
---@return string level or "unsolvable" or "timeout"
function Board:rate(options) end

---The way from this board to a solution as text, with the grid after each piece.
---@param solution puzzle.shapeshifter.Board
---@return string
function Board:describe_steps(solution) end

---Where a player of the original game clicks for each placed piece, as text.
---@return string
function Board:describe_clicks() end

---@class puzzle.shapeshifter.SvgOptions: puzzle.SvgOptions
---@field hint? puzzle.shapeshifter.Hint

---A picture of the grid and the pieces.
---@param options? puzzle.shapeshifter.SvgOptions
---@return string
function Board:svg(options) end

---@class puzzle.core
---@field shapeshifter puzzle.core.shapeshifter

---@class puzzle.core.shapeshifter
---@field Board puzzle.Metatable
---@field MAX_SIDE integer
---@field MAX_PIECES integer
---@field MIN_DEPTH integer
---@field MAX_DEPTH integer
---@field new fun(depth: integer, goal: integer, digits: string, cols: integer): puzzle.shapeshifter.Board
---@field add_shape fun(board: puzzle.shapeshifter.Board, digits: string, cols: integer): integer
---@field keep_solution fun(board: puzzle.shapeshifter.Board, solved: puzzle.shapeshifter.Board)
---@field known_solution fun(board: puzzle.shapeshifter.Board): puzzle.Cell[]?
---@field narrowest_choice fun(board: puzzle.shapeshifter.Board): { piece: integer, row: integer, col: integer, wraps_left: integer }[], puzzle.Cell?
