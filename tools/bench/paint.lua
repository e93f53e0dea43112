---Paint by Pairs, beside the SAT solver CaDiCaL.
local boards = require("spec.paint.boards")
local cnf = require("tools.bench.paint_cnf")
local measure = require("tools.bench.measure")
local paint = require("puzzle.paint")

local COUNT_SECONDS = 4

---@param seconds number
---@return string
local function milliseconds(seconds)
  return (seconds < 0.01 and "%.2f ms" or "%.0f ms"):format(seconds * 1000)
end

---@param ratio number
---@return string
local function times(ratio)
  return ("%.1fx"):format(ratio)
end

---@param board puzzle.paint.Board
---@param budget? number
---@return number seconds
local function time_to_solve(board, budget)
  return (measure.best(function()
    return board:solve()
  end, budget or 0))
end

---@param board puzzle.paint.Board
---@return number seconds that CaDiCaL takes, once the encoding is written
local function time_cadical(board)
  local seconds, _, output = measure.command("cadical -q -n", cnf(board))
  assert(output:find("s SATISFIABLE"), "CaDiCaL found no solution")
  return seconds
end

local function public()
  local has_cadical = measure.need("cadical")
  local paths = measure.files("paint/public/*.txt")
  for _, path in ipairs(measure.files("paint/public/colour/*.txt")) do
    paths[#paths + 1] = path
  end
  local ours, theirs = 0, 0
  for _, path in ipairs(paths) do
    local board = assert(paint.load(path))
    ours = ours + measure.once(function()
      return assert(board:solve())
    end)
  end
  -- In a second pass, so that collecting the encodings is not charged to our solver.
  for _, path in ipairs(has_cadical and paths or {}) do
    theirs = theirs + time_cadical(assert(paint.load(path)))
  end
  measure.table({
    { "Puzzles", "Ours", "CaDiCaL", "Ratio" },
    {
      #paths,
      milliseconds(ours),
      has_cadical and milliseconds(theirs) or "",
      has_cadical and times(theirs / ours) or "",
    },
  })
end

local function generated()
  local rows = { { "File", "Solve or refute", "Count", "Solutions" } }
  for _, path in ipairs(measure.files("paint/generated/*.txt")) do
    local board, name = assert(paint.load(path)), path:match("([^/]*)%.txt$")
    local seconds, _, digits = measure.once(function()
      return select(2, board:count({ timeout = COUNT_SECONDS }))
    end)
    local counted = digits ~= "timeout"
    rows[#rows + 1] = {
      name,
      milliseconds(time_to_solve(board)),
      counted and milliseconds(seconds) or ("over %d s"):format(COUNT_SECONDS),
      not counted and "" or #digits > 12 and #digits .. " digits" or digits,
    }
  end
  measure.table(rows)
end

local function fresh()
  local rows = { { "Board", "Painted", "Longest stroke", "Median of 50", "Slowest" } }
  for _, kind in ipairs({ { 40, 60, 30 }, { 30, 90, 35 }, { 30, 100, 22 }, { 50, 70, 150 } }) do
    local side, percent, longest, runs = kind[1], kind[2], kind[3], {}
    for seed = 1, 50 do
      local board = boards.scribbled({
        rows = side,
        cols = side,
        painted = percent / 100,
        max_length = longest,
        seed = 1000 + seed,
      })
      runs[seed] = measure.once(function()
        return assert(board:solve())
      end)
    end
    table.sort(runs)
    rows[#rows + 1] = {
      side .. "x" .. side,
      percent .. "%",
      longest,
      milliseconds(runs[25]),
      milliseconds(runs[50]),
    }
  end
  measure.table(rows)
end

local function stream()
  local path = measure.quote(measure.corpus("paint/generated/loose_15.txt"))
  local line = ("%s paint solve %s find_all_solutions >/dev/null"):format(measure.PUZZLE, path)
  local best = math.min((measure.command(line)), (measure.command(line)), (measure.command(line)))
  measure.table({ { "File", "Time" }, { "loose_15", milliseconds(best) } })
end

---@param board puzzle.paint.Board
---@return number bytes the lowest `memory` that will do, to within 1%
local function memory_to_solve(board)
  local short, enough = 1, 2 ^ 29
  while enough > 1.01 * short + 1 do
    local memory = math.floor((short + enough) / 2)
    if pcall(board.solve, board, { memory = memory }) then
      enough = memory
    else
      short = memory
    end
  end
  return enough
end

local function scale()
  local rows, seconds, bytes = { { "Board", "Solve", "Memory" } }, {}, {}
  for index, side in ipairs({ 200, 1000 }) do
    local board = assert(paint.generate({ size = side, seed = 1 }))
    seconds[index], bytes[index] = time_to_solve(board, 1), memory_to_solve(board)
    rows[index + 1] = {
      side .. "x" .. side,
      milliseconds(seconds[index]),
      ("%.1f MiB"):format(bytes[index] / 2 ^ 20),
    }
  end
  rows[4] = { "Ratio", times(seconds[2] / seconds[1]), times(bytes[2] / bytes[1]) }
  measure.table(rows)
end

local function generate()
  local solid = {}
  for row = 1, 40 do
    solid[row] = ("X"):rep(40)
  end
  local rows = { { "40x40 picture", "Slowest of 10", "Mean stroke" } }
  for _, kind in ipairs({
    { "built in", { size = 40 } },
    { "built in, 6 colors", { size = 40, colors = 6 } },
    { "solid", { picture = solid } },
  }) do
    local slowest, cells, strokes = 0, 0, 0
    for seed = 1, 10 do
      kind[2].seed = seed
      local seconds, _, board = measure.once(function()
        return paint.generate(kind[2])
      end)
      slowest = math.max(slowest, seconds)
      for _, stroke in ipairs(board:solve():strokes()) do
        cells, strokes = cells + #stroke, strokes + 1
      end
    end
    rows[#rows + 1] = { kind[1], milliseconds(slowest), ("%.1f cells"):format(cells / strokes) }
  end
  measure.table(rows)
end

---@type puzzle.bench.Case[]
return {
  { name = "public", run = public },
  { name = "generated", run = generated },
  { name = "fresh", run = fresh },
  { name = "stream", run = stream },
  { name = "scale", run = scale },
  { name = "generate", run = generate },
}
