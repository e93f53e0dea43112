---@meta _

---@class puzzle.Cell
---@field row integer from 1, at the top
---@field col integer from 1, at the left

---@class puzzle.ReadOptions
---@field name? string heads each message; "input", or the path, unless given
---@field encoding? string such as "cp1252"; UTF-8, or what the format declares, unless given

---Any userdata. It works as a `<close>` variable, and any other use of a closed one raises.
---@class puzzle.Object: userdata
local Object = {}

---Ends the object's use and frees what it can at once. Closing twice does nothing.
function Object:close() end

---@class puzzle.Board: puzzle.Object
local Board = {}

---The board's height and width.
---@return integer rows, integer cols
function Board:size() end

---A copy. Boards also compare with `==`, and `tostring` draws one as text.
---@generic T
---@param self T
---@return T copy
function Board.clone(self) end

---The puzzle in its game's file format, which `parse` reads back.
---@return string
function Board:serialize() end

---A picture, fit to print.
---@param options? puzzle.SvgOptions
---@return string
function Board:svg(options) end

---@class puzzle.SolverOptions
---@field seed? integer steers the search; 0 unless given
---@field memory? integer bytes, past which the search raises and closes; 512 MiB unless given
---@field threads? integer 1 to 64, which ShapeShifter's search uses; 1 unless given

---@class puzzle.SolveOptions: puzzle.SolverOptions
---@field timeout? number in seconds
---@field progress? fun(stats: puzzle.Stats) called about 20 times a second

---@class puzzle.CountOptions: puzzle.SolveOptions
---@field limit? integer stop on reaching this count; 2 checks uniqueness

---@class puzzle.Stats
---@field nodes integer
---@field solutions integer
---@field seconds number

---A board of Sudoku, ShapeShifter or Paint by Pairs.
---@class puzzle.Solvable: puzzle.Board
local Solvable = {}

---Whether the puzzle is finished.
---@return boolean
function Solvable:is_solved() end

---A solved copy of the board, which keeps the moves already made. "unsolvable" is a proof.
---@generic T
---@param self T
---@param options? puzzle.SolveOptions
---@return T? solution
---@return "unsolvable"|"timeout"|nil
---@return string? cause a sentence, where a board is unsolvable for a simple reason
function Solvable.solve(self, options) end

---How many solutions there are. The number is rounded if it must be, to `math.huge` at worst.
---@param options? puzzle.CountOptions
---@return number? count
---@return string digits the exact count, or "timeout"
function Solvable:count(options) end

---A solver that starts from a copy of the board.
---@param options? puzzle.SolverOptions
---@return puzzle.Solver
function Solvable:solver(options) end

---@class puzzle.Solver: puzzle.Object
local Solver = {}

---The next solution. Pausing does not change what is found, and even `next(0)` makes progress.
---@param seconds? number how long to search before pausing
---@return any solution a solved board, or nil
---@return "paused"|"exhausted"|nil
function Solver:next(seconds) end

---Iterates over the solutions that remain, each exactly once.
---@return fun(): any
function Solver:solutions() end

---The work so far.
---@return puzzle.Stats
function Solver:stats() end

---@class puzzle.Random: puzzle.Object
local Random = {}

---A uniform integer, ends included.
---@param lowest integer
---@param highest integer
---@return integer
function Random:int(lowest, highest) end

---Shuffles the array in place.
---@generic T
---@param array T[]
---@return T[] array
function Random:shuffle(array) end

---A generator that goes on with the same numbers.
---@return puzzle.Random
function Random:clone() end
