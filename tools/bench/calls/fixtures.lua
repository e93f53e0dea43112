---What the calls of one game are given at one size: objects, and arguments by their names in the
---reference. Each is made when it is first asked for.
local puzzle = require("puzzle")

local fixtures = {}

---Small, usual, and ten times that or else the largest that there is.
fixtures.SIZES = { "small", "usual", "tenfold" }

local MOVES = { 20, 200, 2000 }
local WORDS = { 500, 50000, 500000 }

---@class puzzle.bench.Fixture
---@field name string of the game
---@field size integer an index of `SIZES`
---@field seed integer
---@field random puzzle.Random
---@field [string] any

---@alias puzzle.bench.Makers table<string, fun(f: puzzle.bench.Fixture, board?: any): any>

---@param f puzzle.bench.Fixture
---@param items any[]
---@return any
local function any_of(f, items)
  return items[f.random:int(1, #items)]
end

---@type table<string, puzzle.bench.Makers>
local GAMES = { go = {}, sudoku = {}, shapeshifter = {}, paint = {}, hangman = {} }

function GAMES.go.options(f)
  return { size = ({ 9, 19, 25 })[f.size] }
end

function GAMES.go.start(f)
  return puzzle.go.new(f.options)
end

function GAMES.go.move(f, board)
  local cells = (board or f.game:board()):legal_moves()
  local cell = cells[1] and any_of(f, cells)
  return cell and cell.row .. " " .. cell.col or "pass"
end

---A weak bot's game, since random stones would give the network nothing to read.
function GAMES.go.middle(f)
  local board = f.start:clone()
  local bot = board:bot({ level = 5, seed = f.seed })
  for _ = 1, ({ 25, 200, 450 })[f.size] do
    bot:think()
    local row, col = bot:best()
    if row ~= "pass" then
      bot:advance(row, col)
      board:play(row --[[@as integer]], col --[[@as integer]])
    end
  end
  return board
end

function GAMES.go.board(f)
  return f.middle:clone()
end

function GAMES.go.played(f)
  return f.game:board()
end

function GAMES.go.cell(f)
  return any_of(f, f.board:legal_moves())
end

function GAMES.go.text(f)
  return f.game:board():sgf()
end

function GAMES.go.root(f)
  return assert(puzzle.go.sgf.parse(f.text))[1]
end

function GAMES.go.bot(f)
  local bot = f.board:bot({ seed = f.seed })
  bot:think({ playouts = 2 })
  return bot
end

function GAMES.go.reviewed(f)
  return puzzle.go.review(f.board, { playouts = 1 })
end

function GAMES.sudoku.options(f)
  return { size = ({ 4, 9, 16 })[f.size], difficulty = f.size > 1 and "hard" or "easy" }
end

function GAMES.sudoku.move(f, board)
  local verb, cell = any_of(f, { "", "mark ", "mark ", "unmark " }), any_of(f, f.blanks)
  if (board or f.game:board()):get(cell.row, cell.col) > 0 then
    return ("erase %d %d"):format(cell.row, cell.col)
  end
  return ("%s%d %d %d"):format(verb, cell.row, cell.col, f.random:int(1, (f.start:size())))
end

function GAMES.sudoku.blanks(f)
  local size, cells = f.start:size(), {}
  for row = 1, size do
    for col = 1, size do
      if f.start:get(row, col) == 0 then
        table.insert(cells, { row = row, col = col })
      end
    end
  end
  return cells
end

function GAMES.sudoku.cell(f)
  return any_of(f, f.blanks)
end

function GAMES.sudoku.collection(f)
  local lines = {}
  for index = 1, MOVES[f.size] do
    lines[index] = assert(puzzle.sudoku.generate({ seed = f.seed + index })):serialize("line")
  end
  return table.concat(lines)
end

function GAMES.shapeshifter.options(f)
  local largest = { rows = 32, cols = 32, depth = 5, pieces = 40 }
  return ({ { level = 5 }, { level = 30 }, largest })[f.size]
end

function GAMES.shapeshifter.move(f, board)
  local piece = f.random:int(1, f.start:piece_count())
  return (board or f.game:board()):placements()[piece] and "lift " .. piece or piece .. " 1 1"
end

function GAMES.shapeshifter.grid(f)
  return (("01"):rep(f.rows):sub(1, f.cols) .. " "):rep(f.rows)
end

function GAMES.paint.options(f)
  return { size = ({ 10, 30, 95 })[f.size] }
end

function GAMES.paint.stroke(f)
  return any_of(f, f.strokes)
end

function GAMES.paint.strokes(f)
  return f.solution:strokes()
end

function GAMES.paint.cell(f)
  return f.stroke[1]
end

function GAMES.paint.move(f, board)
  local stroke, words = any_of(f, f.strokes), { "draw" }
  if (board or f.game:board()):is_painted(stroke[1].row, stroke[1].col) then
    return ("erase %d %d"):format(stroke[1].row, stroke[1].col)
  end
  for _, cell in ipairs(stroke) do
    words[#words + 1] = cell.row .. " " .. cell.col
  end
  return table.concat(words, " ")
end

function GAMES.hangman.array(f)
  local letters, words = "eeeeetttaaaooiinnssrrhhldcumfpgwybvkxjqz", {}
  local function letter()
    local at = f.random:int(1, #letters)
    return letters:sub(at, at)
  end
  for index = 1, WORDS[f.size] do
    words[index] = ("?"):rep(f.random:int(4, 10)):gsub(".", letter)
  end
  return words
end

function GAMES.hangman.sorted(f)
  return puzzle.search.sort(fixtures.fresh(f, "array"))
end

function GAMES.hangman.text(f)
  return table.concat(f.array, "\n")
end

function GAMES.hangman.words(f)
  return assert(puzzle.words.new({ text = f.text, seed = f.seed }))
end

function GAMES.hangman.word(f)
  return any_of(f, f.array)
end

function GAMES.hangman.pattern(f)
  return f.word:sub(1, 1) .. ("-"):rep(#f.word - 1)
end

function GAMES.hangman.start(f)
  return assert(puzzle.hangman.evil(f.words, #f.word, { lives = 26 }))
end

function GAMES.hangman.move(_, round)
  local guessed = round and round:guessed() or ""
  return #guessed < 3 and ("eta"):sub(#guessed + 1, #guessed + 1) or nil
end

---@type puzzle.bench.Makers
local SHARED = {}

function SHARED.options()
  return {}
end

function SHARED.start(f)
  local options = fixtures.fresh(f, "options")
  options.seed = f.seed
  return assert(require("puzzle." .. f.name).generate(options))
end

function SHARED.board(f)
  return f.start:clone()
end

function SHARED.solution(f)
  return assert(f.start:solve())
end

function SHARED.solved(f)
  return f.solution:clone()
end

function SHARED.solver(f)
  return f.start:solver()
end

function SHARED.save(f)
  local game = puzzle.game.new(f.start)
  for _ = 1, MOVES[f.size] do
    assert(game:play(GAMES[f.name].move(f, game:board()) or {}))
  end
  return game:save()
end

function SHARED.game(f)
  return assert(puzzle.game.restore(f.save))
end

function SHARED.undone(f)
  local game = SHARED.game(f)
  game:undo()
  return game
end

function SHARED.view(f)
  local view = puzzle.view(SHARED.game(f))
  view:shapes(900, 600)
  return view
end

function SHARED.canvas()
  return require("puzzle.internal.canvas").new(puzzle.themes.light)
end

function SHARED.task()
  return puzzle.task(tostring, 1)
end

function SHARED.text(f)
  return f.board:serialize()
end

function SHARED.bytes(f)
  return f.text
end

function SHARED.cell()
  return { row = 1, col = 1 }
end

function SHARED.row(f)
  return f.cell.row
end

function SHARED.col(f)
  return f.cell.col
end

function SHARED.rows(f)
  return (f.board:size())
end

function SHARED.cols(f)
  return (select(2, f.board:size()))
end

---Arguments whose value does not matter.
-- stylua: ignore
local PLAIN = {
  color = "black", count = 5, digit = 1, height = 600, komi = 6.5, lead = 3.5, letter = "e",
  length = 2, lives = 6, misses = 2, piece = 1, place = 1, radius = 1, role = "ink", stage = 2,
  stones = 4, width = 900, x = 100, y = 100, points = { 0, 0, 1, 0, 1, 1 }, lowest = 1,
  highest = 6, opacity = 0.5, event = "down", shape = "11 10",
}

---@param f puzzle.bench.Fixture
---@param field string
---@return any value a new one, which a call may change
function fixtures.fresh(f, field)
  local make = GAMES[f.name][field] or SHARED[field]
  if make then
    return make(f)
  end
  return PLAIN[field]
end

---@param name string of a game
---@param field string
---@return boolean
function fixtures.has(name, field)
  return (GAMES[name][field] or SHARED[field] or PLAIN[field]) ~= nil
end

local METATABLE = {
  __index = function(f, field)
    f[field] = fixtures.fresh(f, field)
    return rawget(f, field)
  end,
}

---@param name string
---@param size integer
---@param seed integer
---@return puzzle.bench.Fixture
function fixtures.new(name, size, seed)
  local f = { name = name, size = size, seed = seed, random = puzzle.random.new(seed), paths = {} }
  return setmetatable(f, METATABLE)
end

---@param f puzzle.bench.Fixture
---@param text string
---@return string path of a file with that text, until `close`
function fixtures.file(f, text)
  f.paths[text] = f.paths[text] or os.tmpname()
  local file = assert(io.open(f.paths[text], "wb"))
  file:write(text)
  file:close()
  return f.paths[text]
end

---@param f puzzle.bench.Fixture
function fixtures.close(f)
  for _, path in pairs(f.paths) do
    os.remove(path)
  end
end

return fixtures
