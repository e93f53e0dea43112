---Makes puzzles backwards: it grows pieces, drops them at random, and takes them off a solved grid.
local check = require("puzzle.internal.check")
local job = require("puzzle.internal.job")
local levels = require("puzzle.internal.levels")
local pause = require("puzzle.internal.pause")
local random = require("puzzle.random")
local rate = require("puzzle.shapeshifter.rate")
local rules = require("puzzle.shapeshifter.rules")

---@class puzzle.shapeshifter.GenerateOptions
---@field level? integer 1 to 100; 10 unless given; it supplies any of the next four that is not
---@field rows? integer
---@field cols? integer
---@field depth? integer
---@field pieces? integer
---@field difficulty? puzzle.Difficulty in place of a level
---@field seed? integer
---@field timeout? number in seconds

local DEFAULT_LEVEL = 10
local MAX_PIECE_SIDE = 5

---For a difficulty: the most draws, and the miss in rating that ends them.
local MAX_DRAWS, NEAR_ENOUGH = 40, 0.12

---The levels of the Neopets game, in order: each stage has a level for each count of pieces.
local STAGES = {
  { rows = 3, cols = 3, depth = 2, pieces = { 2, 3, 4, 5, 6, 7, 8, 9, 10, 11 } },
  { rows = 4, cols = 3, depth = 2, pieces = { 7, 8, 9, 10, 11, 12, 13, 14, 15, 16 } },
  { rows = 4, cols = 4, depth = 2, pieces = { 12, 13, 14, 15, 16 } },
  { rows = 4, cols = 4, depth = 3, pieces = { 11, 12, 13, 14, 15 } },
  { rows = 6, cols = 6, depth = 2, pieces = { 12, 13, 14, 12, 13 } },
  { rows = 6, cols = 6, depth = 3, pieces = { 14, 15, 16, 17, 18 } },
  { rows = 8, cols = 7, depth = 2, pieces = { 15, 16, 17, 18, 19 } },
  { rows = 8, cols = 7, depth = 3, pieces = { 16, 17, 18, 19, 20 } },
  { rows = 8, cols = 8, depth = 2, pieces = { 16 } },
  { rows = 8, cols = 8, depth = 3, pieces = { 16, 17, 18 } },
  { rows = 8, cols = 8, depth = 4, pieces = { 15, 16, 17, 18, 19, 20 } },
  { rows = 10, cols = 10, depth = 3, pieces = { 17, 18, 19, 20 } },
  { rows = 10, cols = 10, depth = 4, pieces = { 18, 19, 20, 21, 22, 23 } },
  { rows = 10, cols = 11, depth = 3, pieces = { 18, 19, 20, 21, 22 } },
  { rows = 10, cols = 11, depth = 4, pieces = { 20, 21, 22, 23, 24 } },
  { rows = 12, cols = 12, depth = 3, pieces = { 20, 21, 22, 23, 24 } },
  { rows = 12, cols = 12, depth = 4, pieces = { 21, 22, 23, 24, 25 } },
  { rows = 14, cols = 13, depth = 4, pieces = { 23, 24, 25, 26 } },
  { rows = 14, cols = 13, depth = 5, pieces = { 24, 26, 28, 30, 32 } },
  { rows = 14, cols = 14, depth = 5, pieces = { 36 } },
}

---@param level integer
---@return table stage, integer pieces
local function find_level(level)
  local index = 1
  while level > #STAGES[index].pieces do
    level, index = level - #STAGES[index].pieces, index + 1
  end
  return STAGES[index], STAGES[index].pieces[level]
end

---A size whose puzzles rate about that much.
---@param rating number
---@return table stage, integer pieces
local function find_size(rating)
  local pieces = math.floor(2 + 1.9 * rating)
  local side = math.min(2 + math.floor(pieces / 2), 6)
  return { rows = side, cols = side, depth = pieces > 10 and 3 or 2 }, pieces
end

local OPTIONS = {
  difficulty = levels.difficulty,
  level = rules.level,
  rows = rules.side,
  cols = rules.side,
  depth = rules.depth,
  pieces = rules.pieces,
  seed = check.seed,
  timeout = check.seconds,
}

---A piece's area is drawn from this list, among those that leave its box at least a third empty.
local AREAS = { 1, 2, 3, 3, 3, 4, 4, 4, 5, 5, 5, 5, 6, 6, 6, 7, 7, 8, 8, 9, 9, 10, 11, 12, 14 }

local SIDES = { { -1, 0 }, { 0, -1 }, { 0, 1 }, { 1, 0 } }

---@param rows integer
---@param cols integer
---@param value integer
---@return integer[][]
local function matrix(rows, cols, value)
  local cells = {}
  for row = 1, rows do
    cells[row] = {}
    for col = 1, cols do
      cells[row][col] = value
    end
  end
  return cells
end

---The cells that a piece could grow into. Those that touch it once are listed several times, which
---gives the arms and hooks of the real game's pieces in place of blobs.
---@param box integer[][]
---@return puzzle.Cell[]
local function growth_cells(box)
  local found = {}
  for row, line in ipairs(box) do
    for col, filled in ipairs(line) do
      local touching = 0
      for _, side in ipairs(SIDES) do
        touching = touching + ((box[row + side[1]] or {})[col + side[2]] or 0)
      end
      if filled == 0 and touching > 0 then
        local copies = touching == 1 and 4 or 1
        for _ = 1, copies do
          found[#found + 1] = { row = row, col = col }
        end
      end
    end
  end
  return found
end

---@param box integer[][]
---@return string[] shape without its empty border
local function crop(box)
  local rows, first, last = {}, #box[1], 1
  for _, line in ipairs(box) do
    local text = table.concat(line)
    local from, to = text:find("1.*1")
    from = from or text:find("1")
    if from then
      rows[#rows + 1], first, last = text, math.min(first, from), math.max(last, to or from)
    end
  end
  for index, text in ipairs(rows) do
    rows[index] = text:sub(first, last)
  end
  return rows
end

---A box just roomy enough for the area keeps the piece compact.
---@param rng puzzle.Random
---@param max_rows integer
---@param max_cols integer
---@return string[] shape
local function grow_piece(rng, max_rows, max_cols)
  local area
  repeat
    area = AREAS[rng:int(1, #AREAS)]
  until area == 1 or 3 * area <= 2 * max_rows * max_cols
  local rows, cols = 1, 1
  while 3 * area > 2 * rows * cols and rows * cols < max_rows * max_cols do
    if cols == max_cols or rows < max_rows and rng:int(1, rows + cols) <= cols then
      rows = rows + 1
    else
      cols = cols + 1
    end
  end
  local box = matrix(rows, cols, 0)
  box[rng:int(1, rows)][rng:int(1, cols)] = 1
  for _ = 2, area do
    local choices = growth_cells(box)
    local cell = choices[rng:int(1, #choices)]
    box[cell.row][cell.col] = 1
  end
  return crop(box)
end

---@param side integer of the grid
---@return integer
local function piece_side(side)
  return math.min(side, MAX_PIECE_SIDE, math.max(3, side - 1))
end

---@param rng puzzle.Random
---@param size { rows: integer, cols: integer, depth: integer, pieces: integer }
---@return string[] grid, string[][] shapes, puzzle.Cell[] plan
local function scramble(rng, size)
  local cells, shapes, plan = matrix(size.rows, size.cols, size.depth - 1), {}, {}
  for piece = 1, size.pieces do
    pause.point()
    local shape = grow_piece(rng, piece_side(size.rows), piece_side(size.cols))
    local top, left = rng:int(0, size.rows - #shape), rng:int(0, size.cols - #shape[1])
    for row, text in ipairs(shape) do
      local line = cells[top + row]
      for col in text:gmatch("()1") do
        line[left + col] = (line[left + col] - 1) % size.depth
      end
    end
    shapes[piece], plan[piece] = shape, { row = top + 1, col = left + 1 }
  end
  local grid = {}
  for row, line in ipairs(cells) do
    grid[row] = table.concat(line)
  end
  return grid, shapes, plan
end

---@param rng puzzle.Random
---@param size table
---@param due puzzle.Deadline
---@return puzzle.shapeshifter.Board?
local function draw(rng, size, due)
  local grid, shapes, plan = scramble(rng, size)
  while not table.concat(grid):find("[^" .. size.depth - 1 .. "]") do -- it is at its goal
    if due:passed() then
      return nil
    end
    grid, shapes, plan = scramble(rng, size)
  end
  local board = assert(rules.board(grid, size.depth))
  for _, shape in ipairs(shapes) do
    rules.add_shape(board, shape)
  end
  rules.keep_solution(board, plan)
  return board
end

---@param rng puzzle.Random
---@param size table
---@param due puzzle.Deadline
---@param difficulty puzzle.Difficulty
---@return puzzle.shapeshifter.Board? board the nearest of several, by level and then by rating
local function draw_nearest(rng, size, due, difficulty)
  local best, least = nil, math.huge
  for _ = 1, MAX_DRAWS do
    local board = draw(rng, size, due)
    local rating = board and rate.estimate(board, due)
    if not rating then
      return nil
    end
    local miss = math.abs(rating - rate.at(levels.dial(difficulty)))
      + (rate.level(rating) == levels.name(difficulty) and 0 or 1)
    if miss <= NEAR_ENOUGH then
      return board
    elseif miss < least then
      best, least = board, miss
    end
  end
  return best
end

---@param options? puzzle.shapeshifter.GenerateOptions
---@return puzzle.shapeshifter.Board?, "timeout"?
return function(options)
  local given = check.options("generate", 1, options, OPTIONS)
  local difficulty = not given.level and given.difficulty
  local has_own_size = given.rows or given.cols or given.depth or given.pieces
  local stage, pieces = find_level(given.level or DEFAULT_LEVEL)
  if difficulty then
    stage, pieces = find_size(rate.at(levels.dial(difficulty)))
  end
  given.pieces = given.pieces or pieces
  local size = setmetatable(given, { __index = stage })
  if size.rows * size.cols == 1 and size.pieces % size.depth == 0 then
    check.raise("generate", 1, "a single cell under these pieces would start at its goal")
  end
  local rng, due = random.new(given.seed), job.deadline(given.timeout)
  local board
  if difficulty and not has_own_size then
    board = draw_nearest(rng, size, due, difficulty)
  else
    board = draw(rng, size, due)
  end
  if not board then
    return nil, "timeout"
  end
  return board
end
