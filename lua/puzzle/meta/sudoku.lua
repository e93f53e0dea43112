---@meta _

---@alias puzzle.sudoku.Symmetry "none"|"rotate180"|"rotate90"|"mirror"|"flip"|"diagonal"
---@alias puzzle.sudoku.Form "rows"|"line"|"grid"|"pencil"|"sdx"|"729"|"hodoku"|"full"|"iss"|"fpuzzles"

---@alias puzzle.sudoku.MarkKind "center"|"corner"
---@alias puzzle.sudoku.Boards fun(): puzzle.sudoku.Board|false|nil, string?

---@class puzzle.sudoku.Cage
---@field sum? integer
---@field cells puzzle.Cell[] which hold different digits

---It also has the options of its kind, by their names.
---@class puzzle.sudoku.Rule
---@field kind string
---@field cells? puzzle.Cell[] unless it is a rule of the whole board
---@field [string] any

---What a kind of rule means. `puzzle.explain` says it in other languages.
---@class puzzle.sudoku.Legend: puzzle.Hint
---@field kind string
---@field name string in English, such as "thermometer"
---@field place puzzle.sudoku.Place

---@alias puzzle.sudoku.Place "line"|"area"|"pair"|"squares"|"edge"|"diagonal"|"board"

---@class puzzle.sudoku.Rules
---@field size? integer 4 to 16; that of the regions, or 9, unless given
---@field diagonal? boolean each long diagonal also holds every digit once
---@field regions? integer[][] a jigsaw: by row and column, the number of each square's region
---@field cages? puzzle.sudoku.Cage[] a killer
---@field rules? puzzle.sudoku.Rule[] any others

---@class puzzle.sudoku.GenerateOptions
---@field variant? string|string[] one or more of `sudoku.variants`; "classic" unless given
---@field size? integer 4 to 16; 9 unless given
---@field diagonal? boolean each long diagonal also holds every digit once
---@field difficulty? puzzle.Difficulty "medium" unless given; a 4x4 is always "easy"
---@field technique? string in place of a difficulty: the hardest that its hints need
---@field symmetry? puzzle.sudoku.Symmetry "rotate180" unless given
---@field seed? integer
---@field timeout? number in seconds

---@class puzzle.sudoku.CollectionOptions
---@field name? string what messages call the text
---@field encoding? string such as "cp1252"; unless given, UTF-8 or what a byte-order mark says
---@field diagonal? boolean the puzzles are diagonal, though the text does not say so

---@class puzzle.sudoku.ParseOptions: puzzle.sudoku.CollectionOptions
---@field strict? boolean take only nine lines of nine dashes or digits

---@class puzzle.sudoku.SolveManyOptions: puzzle.sudoku.CollectionOptions
---@field threads? integer 1 unless given
---@field timeout? number in seconds

---@class puzzle.sudoku.SvgOptions: puzzle.SvgOptions
---@field candidates? boolean pencil them into the blank squares
---@field hint? puzzle.sudoku.Hint

---@class puzzle.sudoku.Square: puzzle.Cell
---@field value integer 0 when blank
---@field fixed boolean
---@field candidates integer[] ascending

---@class puzzle.sudoku.Candidate: puzzle.Cell
---@field digit integer

---@class puzzle.sudoku.Unit
---@field kind "row"|"column"|"box"|"region"|"diagonal"|"cage"|"extra"
---@field index integer from 1; boxes go in reading order, and diagonal 1 starts at the top left
---@field name? puzzle.Phrase of an extra one, which is a group that a rule makes differ

---The claim that one of the cells holds the digit.
---@class puzzle.sudoku.Node
---@field cells puzzle.Cell[]
---@field digit integer

---@class puzzle.sudoku.Link
---@field from puzzle.sudoku.Node
---@field to puzzle.sudoku.Node
---@field strong boolean at least one of the two is true; otherwise at most one is
---@field set? puzzle.Cell[] the almost locked set that makes it strong

---@class puzzle.sudoku.StepsOptions
---@field technique? string one of `sudoku.techniques`
---@field timeout? number in seconds

---@class puzzle.sudoku.Hint: puzzle.Hint
---@field technique string
---@field rating number on Sudoku Explainer's scale; 0 for a mistake or a free choice
---@field cells puzzle.Cell[] those that show the pattern
---@field digits integer[] those of the pattern
---@field units puzzle.sudoku.Unit[] those of the pattern
---@field rules integer[] those that it names, by their places in `board:rules()`
---@field roles table<string, puzzle.Cell[]> cells by their part in the pattern
---@field links puzzle.sudoku.Link[]
---@field place? puzzle.sudoku.Candidate the digit to enter
---@field remove puzzle.sudoku.Candidate[] the candidates that it rules out
---@field erase? puzzle.sudoku.Candidate a wrong entry
---@field restore? puzzle.sudoku.Candidate a candidate that was wrongly struck, or is not marked

---Lists of cells are in reading order. Two boards are `==` when their rules, digits, strikes and
---marks agree, whichever digits are givens.
---@class puzzle.sudoku.Board: puzzle.Solvable
local Board = {}

---The height and width of a box.
---@return integer rows, integer cols
function Board:box_size() end

---Whether both long diagonals hold each digit once.
---@return boolean
function Board:is_diagonal() end

---Whether its regions are not the boxes.
---@return boolean jigsaw
function Board:is_jigsaw() end

---The number of each square's region or box, by row and column.
---@return integer[][] regions
function Board:regions() end

---The cages that have a sum and overlap no earlier one, each with its cells in reading order.
---@return puzzle.sudoku.Cage[] cages
function Board:cages() end

---All its rules but the regions, diagonals and cages included, as `sudoku.new` takes them.
---@return puzzle.sudoku.Rule[] rules
function Board:rules() end

---A sentence for each kind of rule that it has.
---@return puzzle.sudoku.Legend[] legend
function Board:legend() end

---The digit in a square; 0 when it is blank.
---@param row integer
---@param col integer
---@return integer digit
function Board:get(row, col) end

---Whether the square is a given.
---@param row integer
---@param col integer
---@return boolean
function Board:is_fixed(row, col) end

---All about one square.
---@param row integer
---@param col integer
---@return puzzle.sudoku.Square
function Board:square(row, col) end

---The digits that a blank square's peers leave, less those struck.
---@param row integer
---@param col integer
---@return integer[]
function Board:candidates(row, col) end

---The candidates that hints go by: in a square with center marks, only those that are marked.
---@param row integer
---@param col integer
---@return integer[]
function Board:marked_candidates(row, col) end

---The digits that the player has struck there.
---@param row integer
---@param col integer
---@return integer[] digits
function Board:struck(row, col) end

---Enters a digit, even one that clashes.
---@param row integer
---@param col integer
---@param digit integer 0 erases
---@return true?, "fixed"?
function Board:set(row, col, digit) end

---Adds, changes or removes a given. The square loses any entry, strikes and marks.
---@param row integer
---@param col integer
---@param digit integer 0 removes
function Board:set_given(row, col, digit) end

---Rules out a candidate. Hints go by the strikes, and solvers ignore them.
---@param row integer
---@param col integer
---@param digit integer
---@return true?, "fixed"|"filled"|nil
function Board:strike(row, col, digit) end

---Takes back a strike.
---@param row integer
---@param col integer
---@param digit integer
---@return true?, "fixed"|"filled"|nil
function Board:restore(row, col, digit) end

---Pencils in a note of the player's own. An entry hides it. Hints go by center marks.
---@param row integer
---@param col integer
---@param digit integer
---@param kind? puzzle.sudoku.MarkKind "center" unless given
---@return true?, "fixed"|"filled"|nil
function Board:mark(row, col, digit, kind) end

---Rubs such a note out.
---@param row integer
---@param col integer
---@param digit integer
---@param kind? puzzle.sudoku.MarkKind "center" unless given
---@return true?, "fixed"|"filled"|nil
function Board:unmark(row, col, digit, kind) end

---The notes in a square, ascending.
---@param row integer
---@param col integer
---@param kind? puzzle.sudoku.MarkKind "center" unless given
---@return integer[] digits
function Board:marks(row, col, kind) end

---The squares whose digit a peer repeats, or breaks a cage or another clue whatever fills its blanks.
---@return puzzle.Cell[] cells
function Board:conflicts() end

---The other squares whose digit must differ from its own.
---@param row integer
---@param col integer
---@return puzzle.Cell[] cells
function Board:peers(row, col) end

---The squares of a unit, such as one that a hint names.
---@param unit puzzle.sudoku.Unit
---@return puzzle.Cell[] cells
function Board:cells_of(unit) end

---How many squares are left.
---@return integer blank the squares with no digit yet
---@return integer all those that are not givens
function Board:remaining() end

---Makes every digit on the board a given.
function Board:lock() end

---Takes away the entries, the strikes and the marks.
function Board:reset() end

---A line for each square, such as `Square [1, 1] Value: - Possible: --7--43-1`.
---@return string listing
function Board:describe() end

---The board as text, which `parse` reads back.
---@param form? puzzle.sudoku.Form "rows" unless given
---@return string? text
---@return string? message if the form has no way to write one of its rules
function Board:serialize(form) end

---A picture: givens bold, entries blue, clashes on red and diagonals shaded.
---@param options? puzzle.sudoku.SvgOptions
---@return string
function Board:svg(options) end

---A mistake to mend, or else the easiest next step.
---@param options? puzzle.HintOptions
---@return puzzle.sudoku.Hint? hint
---@return string text its sentence; or "solved", "unsolvable" or "timeout"
function Board:hint(options) end

---Every step that applies now, easiest first; or else the one mistake to mend.
---@param options? puzzle.sudoku.StepsOptions
---@return puzzle.sudoku.Hint[]? steps
---@return "unsolvable"|"timeout"|nil
function Board:steps(options) end

---Grades the givens.
---@param options? { timeout?: number }
---@return number? rating on Sudoku Explainer's scale
---@return string level or "unsolvable", "multiple" or "timeout"
function Board:rate(options) end

---Why the board has no solution, where the cause is simple enough to name.
---@param options? { timeout?: number }
---@return string? sentence
function Board:diagnose(options) end

---The squares on which its solutions differ; none if it has only one.
---@param options? { timeout?: number }
---@return puzzle.Cell[]? cells
---@return "unsolvable"|"timeout"|nil
function Board:ambiguous(options) end

---Givens to add that leave one solution: a single one if any will do, and none if it is unique.
---@param options? { timeout?: number }
---@return puzzle.sudoku.Candidate[]? givens
---@return "unsolvable"|"timeout"|nil
function Board:suggest_clue(options) end

---The givens, and the rules by their places in `board:rules()`, of which any one could go.
---@param options? { timeout?: number }
---@return (puzzle.sudoku.Candidate|{ rule: integer })[]? clues
---@return "multiple"|"unsolvable"|"timeout"|nil
function Board:spare_clues(options) end

---@class puzzle.core
---@field sudoku puzzle.core.sudoku

---@class puzzle.core.sudoku
---@field Board puzzle.Metatable
---@field MAX_CONSTRAINTS integer
---@field MAX_STATES integer
---@field MAX_TOTAL integer
---@field new fun(size: integer, symbols?: string, regions?: string, words?: number[], entries?: number[], book?: puzzle.sudoku.Rulebook): puzzle.sudoku.Board
---@field rules fun(board: puzzle.sudoku.Board): puzzle.sudoku.Rulebook?
---@field symbols fun(board: puzzle.sudoku.Board): string
---@field hint fun(board: puzzle.sudoku.Board): puzzle.Job
---@field steps fun(board: puzzle.sudoku.Board, technique?: string): puzzle.Job
---@field dead_end fun(board: puzzle.sudoku.Board): puzzle.Job
---@field rate fun(board: puzzle.sudoku.Board): puzzle.Job
---@field techniques fun(): string[], table<string, integer>
---@field generate fun(board: puzzle.sudoku.Board, symmetry: string, seed: integer, jigsaw?: boolean, killer?: boolean, guesses: integer, floor?: integer, ceiling?: integer, givens?: integer, technique?: string): puzzle.Job
---@field plain_run fun(text: string, first: integer, most: integer): integer, integer
---@field from_line fun(text: any): puzzle.sudoku.Board?
---@field solve_lines fun(text: string, first: integer, length: integer, threads: integer): puzzle.Job
---@field join fun(strings: string[]): string
