---ShapeShifter's benchmarks. A peer is `--peer shapeshifter-NAME=COMMAND`: the command gets a
---puzzle's path as its last argument, and prints something only once it has solved it.
local measure = require("tools.bench.measure")
local shapeshifter = require("puzzle").shapeshifter

---A file's name ends in its level. The folder also holds examples that are not from the game.
local REAL = "shapeshifter/public/*_[0-9][0-9][0-9]*.txt"
local LIMITS = { 0.01, 0.1, 1, 3, 10 }
local PEER_LIMIT, LARGEST_LIMIT = 3, 5
local FRESH_SEEDS = 1000
local LONG_SEARCHES = { "garyz_059_02.txt", "garyz_073_02.txt", "garyz_075_12.txt" }

---@param board puzzle.shapeshifter.Board
---@param limit number CPU seconds
---@return number seconds infinite if it was not solved in time
local function time_to_solve(board, limit)
  local start = os.clock()
  local solver = board:solver()
  local solution, reason
  repeat
    solution, reason = solver:next(0.01)
  until reason ~= "paused" or os.clock() - start > limit
  local seconds = os.clock() - start
  solver:close()
  return solution and solution:is_solved() and seconds or math.huge
end

---@param times number[]
---@param limit number
---@return integer
local function within(times, limit)
  local count = 0
  for _, seconds in ipairs(times) do
    count = count + (seconds <= limit and 1 or 0)
  end
  return count
end

---@param path string
---@return puzzle.shapeshifter.Board board, integer level
local function load(path)
  return assert(shapeshifter.load(path)), tonumber(path:match("_(%d%d%d)[^/]*$")) or 0
end

---@param board_for fun(path: string, index: integer): puzzle.shapeshifter.Board, integer
local function solve_all(board_for)
  local groups = { { 1, 30 }, { 31, 60 }, { 61, 74 }, { 75, 75 }, { 76, 100 }, { 1, 100 } }
  local results = {}
  for index, path in ipairs(measure.files(REAL)) do
    local board, level = board_for(path, index)
    results[index] = { level = level, seconds = time_to_solve(board, LIMITS[#LIMITS]) }
  end
  local rows = { { "Levels", "Puzzles" } }
  for _, limit in ipairs(LIMITS) do
    table.insert(rows[1], ("In %g s"):format(limit))
  end
  for _, group in ipairs(groups) do
    local first, last, times = group[1], group[2], {}
    for _, result in ipairs(results) do
      if result.level >= first and result.level <= last then
        times[#times + 1] = result.seconds
      end
    end
    local row = { first == last and first or first .. " to " .. last, #times }
    for _, limit in ipairs(LIMITS) do
      row[#row + 1] = within(times, limit)
    end
    rows[#rows + 1] = row
  end
  measure.table(rows)
end

---@param command string
---@return number[] times of whole processes
local function time_command(command)
  local times = {}
  for index, path in ipairs(measure.files(REAL)) do
    local script = ("(ulimit -t %d; exec %s %s)"):format(PEER_LIMIT, command, measure.quote(path))
    local seconds, _, output = measure.command(script)
    times[index] = output ~= "" and seconds or math.huge
  end
  return times
end

---@param name string
---@param times number[]
---@param ours number[]
---@return (string|number)[]
local function peer_row(name, times, ours)
  local their_total, our_total = 0, 0
  for index, seconds in ipairs(times) do
    if math.max(seconds, ours[index]) < math.huge then
      their_total, our_total = their_total + seconds, our_total + ours[index]
    end
  end
  local totals = ("%.1f s against %.1f s"):format(their_total, our_total)
  return {
    name,
    within(times, 1),
    within(times, PEER_LIMIT),
    totals,
    ("%.1f"):format(their_total / our_total),
  }
end

---@param peers table<string, string>
local function compare(peers)
  local ours = time_command(measure.PUZZLE .. " shapeshifter solve")
  local names = {}
  for name in pairs(peers) do
    names[#names + 1] = name:match("^shapeshifter%-(.+)")
  end
  table.sort(names)
  local rows = {
    {
      "Peer",
      "In 1 s",
      ("In %d s"):format(PEER_LIMIT),
      "Total where both solve",
      "Times our time",
    },
  }
  for _, name in ipairs(names) do
    rows[#rows + 1] = peer_row(name, time_command(peers["shapeshifter-" .. name]), ours)
  end
  measure.table(rows)
end

local function count()
  local rows = { { "Puzzle", "Solutions", "Time" } }
  for name, expected in
    measure.read(measure.corpus("shapeshifter/generated/expected.tsv")):gmatch("(%S+)\tyes\t(%d+)")
  do
    local board = load(measure.corpus("shapeshifter/generated/" .. name))
    local seconds = measure.best(function()
      assert(select(2, board:count()) == expected, name)
    end, 0.1)
    rows[#rows + 1] = { name, expected, ("%.1f ms"):format(seconds * 1e3) }
  end
  measure.table(rows)
end

---The search is the same on any number of threads, so both runs do the same work.
local function threads()
  local rows = { { "Puzzle", "1 thread", "2 threads", "Ratio" } }
  for _, name in ipairs(LONG_SEARCHES) do
    local board, walls = load(measure.corpus("shapeshifter/public/" .. name)), {}
    for workers = 1, 2 do
      walls[workers] = select(
        2,
        measure.once(function()
          assert(board:solve({ threads = workers, timeout = 60 }))
        end)
      )
    end
    local one, two = ("%.2f s"):format(walls[1]), ("%.2f s"):format(walls[2])
    rows[#rows + 1] = { name, one, two, ("%.2f"):format(walls[1] / walls[2]) }
  end
  measure.table(rows)
end

local function largest()
  local rows = { { "Pieces on 32 by 32", "Depth 2", "Depth 5", "Depth 10" } }
  for _, pieces in ipairs({ 40, 70, 100, 128 }) do
    local row = { tostring(pieces) }
    for _, depth in ipairs({ 2, 5, 10 }) do
      local size = { rows = 32, cols = 32, depth = depth, pieces = pieces, seed = 1 }
      local seconds = time_to_solve(assert(shapeshifter.generate(size)), LARGEST_LIMIT)
      row[#row + 1] = seconds < math.huge and ("%.2f s"):format(seconds)
        or ("over %d s"):format(LARGEST_LIMIT)
    end
    rows[#rows + 1] = row
  end
  measure.table(rows)
end

---@type puzzle.bench.Case[]
return {
  {
    name = "real",
    run = function()
      solve_all(load)
    end,
  },
  { name = "count", run = count },
  { name = "threads", run = threads },
  { name = "largest", run = largest },
  {
    name = "fresh",
    on_request = true,
    run = function()
      solve_all(function(path, index)
        local _, level = load(path)
        local board = shapeshifter.generate({ level = level, seed = FRESH_SEEDS + index })
        return assert(board), level
      end)
    end,
  },
  { name = "peers", on_request = true, run = compare },
}
