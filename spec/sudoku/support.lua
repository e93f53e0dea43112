-- What the Sudoku specs share, with a plain solver to check the engine against.
local rule_text = require("puzzle.sudoku.rules.text")
local shell = require("spec.support.shell")
local sudoku = require("puzzle").sudoku

local support = {}

support.PUZZLE = "..82.......5.96..26.9.5.4..9......3....927....4......6..2.4.5.85..61.3.......21.."
support.SOLUTION =
  "718234695435896712629751483981465237356927841247183956162349578574618329893572164"
support.LEVELS = { "easy", "medium", "hard", "expert" }

-- Four digits must share three cells of the middle column's foot, far from any two-candidate cell.
support.CROWDED = table.concat({
  "...1.2...",
  "...3.4...",
  ".........",
  "...2.1...",
  "...4.3...",
  ("."):rep(36),
})

function support.board(text)
  return assert(sudoku.parse(text or support.PUZZLE))
end

function support.cells(board)
  return board:serialize("line"):match("(%S+)\n$")
end

-- Calls visit(row, col) for every cell.
function support.for_cells(board, visit)
  for row = 1, board:size() do
    for col = 1, board:size() do
      visit(row, col)
    end
  end
end

function support.digits(board)
  local digits = {}
  support.for_cells(board, function(row, col)
    digits[#digits + 1] = board:get(row, col)
  end)
  return table.concat(digits)
end

local function peers_of(board)
  local size = board:size()
  local regions, cages = board:regions(), rule_text.cage_map(board)
  local function units(index)
    local row, col = math.floor((index - 1) / size), (index - 1) % size
    local box, cage = regions[row + 1][col + 1], cages[row + 1][col + 1]
    local diagonal = board:is_diagonal()
    local falling, rising = diagonal and row == col, diagonal and row + col == size - 1
    return {
      row,
      col,
      box,
      falling and 0 or index,
      rising and 0 or index,
      cage > 0 and -cage or index,
    }
  end
  local all, peers = {}, {}
  for index = 1, size * size do
    all[index], peers[index] = units(index), {}
    for other = 1, index - 1 do
      for kind = 1, 6 do
        if all[index][kind] == all[other][kind] then
          table.insert(peers[index], other)
          table.insert(peers[other], index)
          break
        end
      end
    end
  end
  return peers
end

-- Every solution, sorted, by filling the cells in order. For boards up to 9x9.
function support.brute_force(board)
  local size, peers, values, found = board:size(), peers_of(board), {}, {}
  support.for_cells(board, function(row, col)
    values[#values + 1] = board:get(row, col)
  end)
  local cage_ending_at = {}
  for _, cage in ipairs(board:cages()) do
    local last = cage.cells[#cage.cells]
    cage_ending_at[(last.row - 1) * size + last.col] = cage
  end
  local function fill(index)
    local given, cage = values[index], cage_ending_at[index - 1]
    local rest = cage and cage.sum or 0
    for _, cell in ipairs(cage and cage.cells or {}) do
      rest = rest - values[(cell.row - 1) * size + cell.col]
    end
    if rest ~= 0 then
      return
    elseif not given then
      found[#found + 1] = table.concat(values)
      return
    end
    local taken = {}
    for _, peer in ipairs(peers[index]) do
      taken[values[peer]] = true
    end
    for digit = given == 0 and 1 or given, given == 0 and size or given do
      if not taken[digit] then
        values[index] = digit
        fill(index + 1)
      end
    end
    values[index] = given
  end
  fill(1)
  return found
end

function support.check_step(hint, solution)
  assert(hint.text:find("^%u[^{}]+%.$") and not hint.text:find("  "), hint.text)
  assert((hint.place ~= nil) ~= (#hint.remove > 0) and #hint.cells > 0, hint.text)
  for _, removal in ipairs(hint.remove) do
    assert(solution:get(removal.row, removal.col) ~= removal.digit, hint.text)
  end
  local place = hint.place
  assert(not place or solution:get(place.row, place.col) == place.digit, hint.text)
end

-- Follows the hints to the end, holding each to the solution. Returns the highest rating,
-- and puts that of each technique in `seen`.
function support.follow(board, seen)
  local solution, hardest = board:solve(), 0
  board = board:clone()
  for hint in
    function()
      return (board:hint())
    end
  do
    seen[hint.technique] = math.max(seen[hint.technique] or 0, hint.rating)
    hardest = math.max(hardest, hint.rating)
    support.check_step(hint, solution)
    for _, removal in ipairs(hint.remove) do
      local before = #board:candidates(removal.row, removal.col)
      board:strike(removal.row, removal.col, removal.digit)
      assert(#board:candidates(removal.row, removal.col) == before - 1, hint.text)
    end
    if hint.place then
      board:set(hint.place.row, hint.place.col, hint.place.digit)
    end
  end
  assert(solution == board)
  return hardest
end

-- From the finned X-wing up, hints may take shortcuts by techniques that ratings leave out.
function support.check_rating(rating, hardest_hint)
  assert(math.min(rating, 3.4) <= hardest_hint and hardest_hint <= rating, rating)
end

-- Whether one named step does the "same" as such a line lists, all that and "more", or "none" does.
function support.match_library(line)
  local removed, placed = line:match("^" .. (":[^:]*"):rep(4) .. ":([^:]*):([^:]*)")
  local best, count = "none", select(2, (removed .. placed):gsub("%d%d%d", ""))
  for _, step in ipairs(support.board(line):steps()) do
    local listed, made, found =
      step.place and placed or removed, step.place and { step.place } or step.remove, 0
    for _, candidate in ipairs(made) do
      local code = ("%d%d%d"):format(candidate.digit, candidate.row, candidate.col)
      found = found + select(2, listed:gsub(code, ""))
    end
    if found == count and step.technique ~= "forcing chain" and step.technique ~= "trial" then
      best = (best == "same" or #made == count) and "same" or "more"
    end
  end
  return best
end

-- The board in a row of the corpus's sudoku/variants.
function support.variant_of(row, diagonal)
  local size = tonumber(row.size)
  local function each(list, visit)
    local index = 0
    for number in list:gmatch("%d+") do
      visit(tonumber(number), { row = math.floor(index / size) + 1, col = index % size + 1 })
      index = index + 1
    end
  end
  local regions, cages, by_number = {}, {}, {}
  each(row.regions, function(number, cell)
    regions[cell.row] = regions[cell.row] or {}
    regions[cell.row][cell.col] = number
  end)
  each(row.sums, function(sum)
    by_number[#by_number + 1] = { sum = sum, cells = {} }
    cages[#cages + 1] = sum > 0 and by_number[#by_number] or nil
  end)
  each(row.cages, function(number, cell)
    table.insert(by_number[number].cells, cell)
  end)
  local board = sudoku.new({
    size = size,
    regions = regions[1] and regions,
    cages = cages,
    diagonal = diagonal,
  })
  each(row.givens, function(digit, cell)
    board:set(cell.row, cell.col, digit)
  end)
  board:lock()
  return board
end

-- The same classic puzzle with its digits renamed and its lines reordered.
function support.disguise(cells, random)
  local function order()
    local lines = {}
    for _, band in ipairs(random:shuffle({ 0, 3, 6 })) do
      for _, line in ipairs(random:shuffle({ 0, 1, 2 })) do
        lines[#lines + 1] = band + line
      end
    end
    return lines
  end
  local rows, cols, turned = order(), order(), random:int(0, 1) == 1
  local names, result = random:shuffle({ 1, 2, 3, 4, 5, 6, 7, 8, 9 }), {}
  for _, row in ipairs(rows) do
    for _, col in ipairs(cols) do
      local at = turned and col * 9 + row + 1 or row * 9 + col + 1
      result[#result + 1] = names[tonumber(cells:sub(at, at)) or 0] or "."
    end
  end
  return table.concat(result)
end

-- Ranks about their mean, with ties sharing one.
local function ranks(values)
  local sorted, first, last, result = {}, {}, {}, {}
  for index, value in ipairs(values) do
    sorted[index] = value
  end
  table.sort(sorted)
  for index, value in ipairs(sorted) do
    first[value], last[value] = first[value] or index, index
  end
  for index, value in ipairs(values) do
    result[index] = (first[value] + last[value] - #values - 1) / 2
  end
  return result
end

function support.rank_correlation(first, second)
  local x, y, xy, xx, yy = ranks(first), ranks(second), 0, 0, 0
  for index = 1, #x do
    xy, xx, yy = xy + x[index] * y[index], xx + x[index] ^ 2, yy + y[index] ^ 2
  end
  return xy / math.sqrt(xx * yy)
end

-- By name, whether each is one of classic Sudoku.
function support.techniques_in_manual()
  local techniques = {}
  local rows = shell.read("docs/sudoku.md"):match("\n| Family |.-\n\n")
  for family, row in rows:gmatch("\n| ([^|]+) | ([^\n]+)") do
    for name in row:gmatch("`([^`]+)`") do
      techniques[name] = family ~= "Killers" and family ~= "Clues" and family ~= "Jigsaws"
    end
  end
  return techniques
end

return support
