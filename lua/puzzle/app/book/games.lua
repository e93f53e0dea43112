---What a book knows of each game that it prints.
local console = require("puzzle.app.term.console")
local go_problems = require("puzzle.app.games.go.problems")
local paint_commands = require("puzzle.app.games.paint")
local puzzle = require("puzzle")
local sudoku_commands = require("puzzle.app.games.sudoku")
local sudoku_guide = require("puzzle.app.games.sudoku.guide")

---@class puzzle.BookGame
---@field generate fun(args: table, timeout: number): any
---@field describe fun(board: any, name: string): table its entry's name, rules, puzzle and width;
---and its answer, if `solve` cannot give that

local games = {}

---Millimeters a cell. Two 9x9 Sudokus fit on a page, and so do two small Paint puzzles.
local SUDOKU_CELL, SMALL_PAINT_CELL, PAINT_CELL = 12, 6.6, 9
local SMALL_PAINT = 15

---With more cells across, a cell is under 3 mm.
games.LARGEST_PAINT = 60

local SUDOKU_RULE = {
  "Sudoku",
  "Fill the grid so that every row, every column and every box holds each digit once. A grid of"
    .. " six rows takes 1 to 6, one of nine rows 1 to 9, and so on. Letters follow 9.",
}

local JIGSAW_RULE = { "Jigsaw", "The regions with heavy borders take the place of the boxes." }

---@type puzzle.BookGame
games.sudoku = {
  generate = sudoku_commands.generate,

  ---@param board puzzle.sudoku.Board
  describe = function(board)
    local rules = { SUDOKU_RULE, board:is_jigsaw() and JIGSAW_RULE or nil }
    for _, kind in ipairs(board:legend()) do
      table.insert(rules, { (kind.name:gsub("^%l", string.upper)), kind.text })
    end
    local name = (board:is_diagonal() and "diagonal " or "")
      .. sudoku_guide.variant_of(board)
      .. " "
    name = name:gsub("classic ", ""):gsub("jigsaw%-", "jigsaw "):gsub(",", " "):gsub("xv", "XV")
    return {
      name = name:gsub("%f[%w]%l", string.upper) .. "Sudoku",
      rules = rules,
      puzzle = board:svg(),
      width = SUDOKU_CELL * board:size(),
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
  generate = paint_commands.generate,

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
      title = board:title(),
      rules = { PAINT_RULE, has_colors and COLOR_RULE or nil },
      puzzle = board:svg({ letters = has_colors }),
      width = cols * (math.max(rows, cols) > SMALL_PAINT and PAINT_CELL or SMALL_PAINT_CELL),
    }
  end,
}

local GO_CELL = 8

local GO_RULE = {
  "Life and death",
  "These are corners and sides of a Go board. Find the one move that kills the group with the"
    .. " triangle, or saves it, against any reply. A group lives by two eyes or a seki. A ko fails,"
    .. " unless the goal says so.",
}

---@type puzzle.BookGame
games.go = {
  generate = go_problems.generate,

  ---@param board puzzle.go.Board
  describe = function(board)
    local game, problem, line = puzzle.game.new(board), assert(board:problem()), {}
    repeat
      local move = game:hint()
    until not (move and game:play(move))
    for number, move in ipairs(game:board():moves()) do
      line[number] = move.row and #line == number - 1 and move or nil
    end
    return {
      name = problem.text,
      rules = { GO_RULE },
      puzzle = board:svg(),
      answer = board:svg({ line = line }),
      width = GO_CELL * (problem.region.right - problem.region.left + 3),
    }
  end,
}

return games
