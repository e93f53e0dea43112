-- Seeded boards for the Paint by Pairs specs and benchmarks.
local paint = require("puzzle.paint")
local puzzle = require("puzzle")

local boards = {}

local STEPS = { { 0, 1 }, { 1, 0 }, { 0, -1 }, { -1, 0 } }

local function walk(random, used, rows, cols, start, length)
  local cells = { start }
  used[(start.row - 1) * cols + start.col] = true
  while #cells < length do
    local last, choices = cells[#cells], {}
    for _, step in ipairs(STEPS) do
      local row, col = last.row + step[1], last.col + step[2]
      if
        row >= 1
        and row <= rows
        and col >= 1
        and col <= cols
        and not used[(row - 1) * cols + col]
      then
        choices[#choices + 1] = { row = row, col = col }
      end
    end
    if #choices == 0 then
      break
    end
    local cell = choices[random:int(1, #choices)]
    cells[#cells + 1], used[(cell.row - 1) * cols + cell.col] = cell, true
  end
  return cells
end

-- A solvable board, made by laying random walks until a share of it is painted.
-- Options: rows, cols, painted, max_length, seed; and min_length, colors.
function boards.scribbled(options)
  local random, rows, cols = puzzle.random.new(options.seed), options.rows, options.cols
  local starts, used, clues, painted = {}, {}, {}, 0
  for index = 1, rows * cols do
    starts[index] = index
  end
  for _, index in ipairs(random:shuffle(starts)) do
    if not used[index] and painted < options.painted * rows * cols then
      local start = { row = math.floor((index - 1) / cols) + 1, col = (index - 1) % cols + 1 }
      local length = random:int(options.min_length or 1, options.max_length)
      local cells = walk(random, used, rows, cols, start, length)
      local color = options.colors and random:int(1, options.colors)
      for _, cell in ipairs({ start, #cells > 1 and cells[#cells] or nil }) do
        clues[#clues + 1] = { row = cell.row, col = cell.col, length = #cells, color = color }
      end
      painted = painted + #cells
    end
  end
  return paint.new({ rows = rows, cols = cols, clues = clues })
end

-- A board from rows of text, in which 1 to 9 and A to Z are clues.
function boards.drawn(lines)
  local clues = {}
  for row, line in ipairs(lines) do
    for col, symbol in line:gmatch("()(%w)") do
      clues[#clues + 1] = { row = row, col = col, length = tonumber(symbol, 36) }
    end
  end
  return paint.new({ rows = #lines, cols = #lines[1], clues = clues })
end

-- A board with a clue wherever `length_at(row, col)` gives one.
function boards.filled(rows, cols, length_at)
  local clues = {}
  for row = 1, rows do
    for col = 1, cols do
      local length = length_at(row, col)
      clues[#clues + 1] = length and { row = row, col = col, length = length } or nil
    end
  end
  return paint.new({ rows = rows, cols = cols, clues = clues })
end

---How many strokes the rules allow from a clue.
function boards.routes_from(board, row, col)
  local length, rows, cols = board:get(row, col), board:size()
  local function count_on(stroke)
    if #stroke == length then
      return board:clone():draw(stroke) and 1 or 0
    end
    local count, last = 0, stroke[#stroke]
    for _, step in ipairs({ { 0, 1 }, { 1, 0 }, { 0, -1 }, { -1, 0 } }) do
      local cell = { row = last.row + step[1], col = last.col + step[2] }
      if cell.row >= 1 and cell.row <= rows and cell.col >= 1 and cell.col <= cols then
        if not board:is_painted(cell.row, cell.col) then
          stroke[#stroke + 1] = cell
          count = count + count_on(stroke)
          stroke[#stroke] = nil
        end
      end
    end
    return count
  end
  return count_on({ { row = row, col = col } })
end

-- The solution as rows of "." for a blank, "#" for plain ink, or the color's number.
function boards.picture_of(board)
  assert(board:count({ limit = 2 }) == 1, "not exactly one solution")
  local solution, lines = board:solve(), {}
  local rows, cols = board:size()
  for row = 1, rows do
    lines[row] = ""
    for col = 1, cols do
      local _, color = solution:get(row, col)
      lines[row] = lines[row]
        .. (not solution:is_painted(row, col) and "." or color == 0 and "#" or color)
    end
  end
  return lines
end

return boards
