---What a book knows of each game that it prints.
local console = require("puzzle.app.term.console")
local paint_input = require("puzzle.app.games.paint.input")
local sudoku_input = require("puzzle.app.games.sudoku.input")

---@class puzzle.BookGame
---@field generate fun(args: table): any
---@field describe fun(board: any, name: string): table its entry's name, rules, puzzle and width
---@field warn_unsolvable? fun(board: any, name: string)

local games = {}

---Millimetres a cell. Two 9x9 Sudokus fit on a page, and so do two small Paint puzzles.
local SUDOKU_CELL, SMALL_PAINT_CELL, PAINT_CELL = 12, 6.6, 9
local SMALL_PAINT = 15

---With more cells across, a cell is under 3 mm.
games.LARGEST_PAINT = 60

local SUDOKU_RULE = {
  "Sudoku",
  "Fill the grid so that every row, every column and every box holds each digit once. A grid of"
    .. " six rows takes 1 to 6, one of nine rows 1 to 9, and so on. Letters follow 9.",
}

local VARIANTS = {
  {
    { "Diagonal", "The two long diagonals also hold each digit once." },
    applies = function(board)
      return board:is_diagonal()
    end,
  },
  {
    { "Jigsaw", "The regions with heavy borders take the place of the boxes." },
    applies = function(board)
      return board:is_jigsaw()
    end,
  },
  {
    { "Killer", "The digits in a dotted cage differ, and add up to the number in its corner." },
    applies = function(board)
      return #board:cages() > 0
    end,
  },
}

---@type puzzle.BookGame
games.sudoku = {
  generate = function(args)
    return sudoku_input.generate(args, args.seed, args.timeout)
  end,

  ---@param board puzzle.sudoku.Board
  describe = function(board)
    local name, rules, size = "", { SUDOKU_RULE }, board:size()
    for _, variant in ipairs(VARIANTS) do
      if variant.applies(board) then
        name, rules[#rules + 1] = name .. variant[1][1] .. " ", variant[1]
      end
    end
    return {
      name = name .. "Sudoku",
      rules = rules,
      puzzle = board:svg(),
      width = SUDOKU_CELL * size,
    }
  end,
}

local PAINT_RULE = {
  "Paint by Pairs",
  "Join each number to an equal one with a line of exactly that many cells, counting both ends."
    .. " A 1 is a line by itself. Lines go up, down, left and right, and cross no line and no"
    .. " number. Shade the cells of every line, and a picture appears.",
}

local COLOR_RULE = {
  "Paint by Pairs in color",
  "Both ends of a line have the same color, which is the color to shade it. The letter beside"
    .. " each number names its color, so a gray print works too.",
}

---@type puzzle.BookGame
games.paint = {
  generate = paint_input.generate,

  ---@param board puzzle.paint.Board
  describe = function(board, name)
    local clues, rows, cols = board:clues(), board:size()
    if math.max(rows, cols) > games.LARGEST_PAINT then
      console.warn(name .. ": its cells will print very small")
    end
    local has_colors = false
    for _, clue in ipairs(clues) do
      has_colors = has_colors or clue.color ~= clues[1].color
    end
    return {
      name = "Paint by Pairs",
      rules = { PAINT_RULE, has_colors and COLOR_RULE or nil },
      puzzle = board:svg({ letters = has_colors }),
      width = cols * (math.max(rows, cols) > SMALL_PAINT and PAINT_CELL or SMALL_PAINT_CELL),
    }
  end,

  warn_unsolvable = paint_input.warn_unsolvable,
}

return games
