---How to make the calls that cannot simply be given the fixture's values of their parameters'
---names. Each is listed under its heading's class or its module.
local fixtures = require("tools.bench.calls.fixtures")
local puzzle = require("puzzle")

---@diagnostic disable-next-line: deprecated
local unpack = table.unpack or unpack -- luacheck: ignore 113 143

---@class puzzle.bench.Recipe
---@field given? function from the fixture to the arguments, made anew if it `changes`
---@field changes? boolean its object or an argument, so each run needs its own
---@field is_last? boolean it would slow the others down
---@field subject? string the fixture's field that a method is called on, if not the usual one
---@field finish? fun(result: any) does the work that the call only sets up

---@param ... any
---@return puzzle.bench.Recipe
local function given(...)
  local values, count = { ... }, select("#", ...)
  return {
    given = function()
      return unpack(values, 1, count)
    end,
  }
end

---@param ... string
---@return puzzle.bench.Recipe recipe that passes those fields of the fixture
local function fields(...)
  local first, second = ...
  return {
    given = function(f)
      if second then
        return f[first], f[second]
      end
      return f[first]
    end,
  }
end

---@param make function from the fixture to the arguments
---@return puzzle.bench.Recipe
local function from(make)
  return { given = make }
end

---@param field string
---@return puzzle.bench.Recipe
local function file_of(field)
  return from(function(f)
    return fixtures.file(f, f[field])
  end)
end

---@param recipe? puzzle.bench.Recipe
---@return puzzle.bench.Recipe
local function changes(recipe)
  return { given = recipe and recipe.given, changes = true }
end

---@param subject string
---@param recipe? puzzle.bench.Recipe
---@return puzzle.bench.Recipe
local function on(subject, recipe)
  recipe = recipe or {}
  return { given = recipe.given, changes = recipe.changes, subject = subject }
end

---@param iterator function
local function drain(iterator)
  repeat
  until iterator() == nil
end

local names = 0

---@return string name that no game or rule has yet
local function new_name()
  names = names + 1
  return "bench-" .. names
end

local function differ(a, b)
  return a ~= b
end

local function two_digits()
  return { 3, 6, 12 }
end

local SEEDED = from(function(f)
  local options = fixtures.fresh(f, "options")
  options.seed = f.seed
  return options
end)

local IN_SORTED = from(function(f)
  return f.sorted, f.word, true
end)

local AT_END = from(function(f)
  return f.sorted, true
end)

local ROW_OF_TWO = { { row = 1, col = 1 }, { row = 1, col = 2 } }

---@type table<string, puzzle.bench.Recipe>
return {
  ["puzzle.task"] = given(tostring),
  ["puzzle.explain"] = given("game.refused"),
  ["game.register"] = {
    changes = true,
    is_last = true,
    given = function()
      local rules = { name = new_name(), help = "" }
      rules.play, rules.status, rules.snapshot, rules.restore = differ, differ, differ, differ
      return rules
    end,
  },
  ["game.options"] = fields("name"),
  ["game.generate"] = from(function(f)
    return f.name, SEEDED.given(f)
  end),
  ["game.from_code"] = from(function(f)
    return f.game:code()
  end),
  ["game.new"] = fields("board"),
  ["game.is_save"] = fields("save"),
  ["game.restore"] = fields("save"),
  ["game.load"] = file_of("save"),
  ["samples.list"] = given("paint"),
  ["samples.read"] = given("paint", "sample.txt"),
  ["samples.path"] = given("paint", "sample.txt"),
  ["search.linear"] = fields("array", "word"),
  ["search.is_sorted"] = fields("sorted"),
  ["search.sort"] = changes(from(function(f)
    return fixtures.fresh(f, "array")
  end)),
  ["search.sorted_smallest"] = AT_END,
  ["search.sorted_largest"] = AT_END,
  ["search.binary"] = IN_SORTED,
  ["search.binary_first"] = IN_SORTED,

  ["Game:play"] = changes(from(function(f)
    return f.move or "z"
  end)),
  ["Game:restart"] = changes(),
  ["Game:undo"] = changes(),
  ["Game:redo"] = on("undone", changes()),
  ["Game:note"] = given("level", "3"),
  ["Object:close"] = changes(),
  ["Solvable:count"] = given({ limit = 2, timeout = 1 }),
  ["Solver:next"] = changes(),
  ["Solver:solutions"] = {
    changes = true,
    finish = function(next_one)
      next_one()
    end,
  },
  ["Task:run"] = changes(),
  ["Task:close"] = changes(),

  ["Canvas:outline"] = from(function(f)
    return f.canvas:rect("ink", 0, 0, 1, 1), 1
  end),
  ["Canvas:text"] = given("ink", 1, 1, "5", 1),
  ["Canvas:button"] = given("undo", 0, 0, 1, 1),
  ["View:shapes"] = changes(given(800, 600)),
  ["View:run"] = changes(given("undo")),
  ["View:key"] = changes(given("left")),
  ["View:touch"] = changes(),
  ["View:pointer"] = changes(),
  ["View:play"] = changes(from(function(f)
    return f.move or "z"
  end)),
  ["View:set"] = given({ theme = "dark" }),

  ["go.new"] = fields("options"),
  ["go.load"] = file_of("text"),
  ["go.rules_named"] = given("Chinese rules"),
  ["go.parse_place"] = given("K9"),
  ["go.parse_vertex"] = given("K9", 19),
  ["go.format_place"] = given(3, 4),
  ["go.format_vertex"] = given(3, 4, 19),
  ["go.review"] = from(function(f)
    return f.board, { playouts = 2 }
  end),
  ["go.problem"] = from(function()
    return assert(puzzle.game.generate("go", { mode = "problem", seed = 1 })):board():sgf()
  end),
  ["sgf.load"] = file_of("text"),
  ["sgf.serialize"] = fields("root"),
  ["sgf.from_board"] = fields("played"),
  ["sgf.add_moves"] = fields("root", "played"),
  ["sgf.move_nodes"] = fields("root", "played"),
  ["sgf.parse_point"] = given("pd"),
  ["go.Board:set"] = changes(given(1, 1, "black")),
  ["go.Board:count"] = given("black"),
  ["go.Board:clear"] = changes(),
  ["go.Board:play"] = changes(),
  ["go.Board:pass"] = changes(),
  ["go.Board:resign"] = changes(),
  ["go.Board:undo"] = changes(),
  ["go.Board:set_to_play"] = changes(),
  ["go.Board:set_rules"] = changes(given({ scoring = "territory" })),
  ["go.Board:set_handicap"] = changes(given(ROW_OF_TWO)),
  ["go.Board:moves"] = on("played"),
  ["go.Board:sgf"] = on("played"),
  ["go.Board:playouts"] = given(100, 1),
  ["go.Bot:think"] = changes(),
  ["go.Bot:advance"] = changes(fields("row", "col")),
  ["go.Bot:restrict"] = changes(given({ moves = ROW_OF_TWO })),

  ["shapeshifter.new"] = from(function(f)
    return { grid = f.grid, shapes = f.board:shapes() }
  end),
  ["shapeshifter.load"] = file_of("text"),
  ["shapeshifter.generate"] = SEEDED,
  ["shapeshifter.Board:add_shape"] = changes(),
  ["shapeshifter.Board:place"] = changes(),
  ["shapeshifter.Board:lift"] = on("solved", changes()),
  ["shapeshifter.Board:reset"] = on("solved", changes()),
  ["shapeshifter.Board:describe_clicks"] = on("solution"),

  ["sudoku.define_rule"] = changes(from(function()
    return { kind = new_name(), pair = differ }
  end)),
  ["sudoku.load"] = file_of("text"),
  ["sudoku.each"] = { given = fields("collection").given, finish = drain },
  ["sudoku.solve_many"] = fields("collection"),
  ["sudoku.solve_stream"] = changes(from(function(f)
    local pieces = { f.collection }
    return function()
      return table.remove(pieces)
    end, { write = differ }
  end)),
  ["sudoku.generate"] = SEEDED,
  ["sudoku.Board:cells_of"] = given({ kind = "box", index = 1 }),
  ["sudoku.Board:set"] = changes(),
  ["sudoku.Board:set_given"] = changes(),
  ["sudoku.Board:strike"] = changes(),
  ["sudoku.Board:mark"] = changes(),
  ["sudoku.Compiler:refuse"] = given("no"),
  ["sudoku.Compiler:differ"] = given(ROW_OF_TWO, 5),
  ["sudoku.Compiler:sum"] = given(ROW_OF_TWO, 5),
  ["sudoku.Compiler:pairs"] = given(ROW_OF_TWO, differ),
  ["sudoku.Compiler:sets"] = given(ROW_OF_TWO, two_digits),
  ["sudoku.Compiler:cases"] = given(ROW_OF_TWO, function()
    return { 1, 2, 2, 1 }
  end),
  ["sudoku.Compiler:along"] = given(ROW_OF_TWO, { start = 0, next = differ }),

  ["hangman.evil"] = from(function(f)
    return f.words, #f.word
  end),
  ["hangman.Round:guess"] = changes(),
  ["hangman.Round:guess_word"] = changes(),
  ["words.new"] = from(function(f)
    return { text = f.text }
  end),
  ["words.Words:find"] = given({ has = "qu", lacks = "e" }),

  ["paint.new"] = from(function(f)
    return { rows = f.rows, cols = f.cols, clues = f.board:clues() }
  end),
  ["paint.load"] = file_of("text"),
  ["paint.generate"] = SEEDED,
  ["paint.Board:draw"] = changes(),
  ["paint.Board:drag"] = from(function(f)
    return { f.cell }, f.row, f.col % f.cols + 1
  end),
  ["paint.Board:erase"] = on("solved", changes()),
  ["paint.Board:clear"] = on("solved", changes()),
  ["paint.Board:set_clue"] = changes(),
  ["paint.Board:stroke"] = on("solution"),
  ["paint.Board:strokes"] = on("solution"),
}
