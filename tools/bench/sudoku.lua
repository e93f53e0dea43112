---Sudoku beside qqwing, and beside `--peer tdoku=COMMAND`: a command that reads a puzzle a line on
---standard input, and prints a line with its number of solutions, stopping at 2.
local core = require("puzzle.core")
local corpus = require("spec.support.corpus")
local measure = require("tools.bench.measure")
local puzzle = require("puzzle")
local support = require("spec.sudoku.support")

local sudoku = puzzle.sudoku

---Each set is repeated, so that a peer's start-up does not count.
local SETS = {
  { name = "easy_kaggle", repeats = 40, qqwing_lines = 3000 },
  { name = "clue17", repeats = 10, qqwing_lines = 1500 },
  { name = "top1465", repeats = 15, qqwing_lines = 1465 },
  { name = "hardest_11plus", repeats = 1, qqwing_lines = 100 },
}
local LINE_BYTES = 82
local ROUNDS = 4

---@param name string
---@return string
local function read_set(name)
  return measure.read(measure.corpus("sudoku/" .. name))
end

---@param rate number?
---@return string
local function grouped(rate)
  local digits = rate and ("%.0f"):format(tonumber(("%.3g"):format(rate))) or "-"
  return (digits:reverse():gsub("%d%d%d", "%0,"):reverse():gsub("^,", ""))
end

---@param ours number?
---@param theirs number?
---@return string
local function ratio(ours, theirs)
  return ours and theirs and (ours / theirs < 20 and "%.1f" or "%.0f"):format(ours / theirs) or "-"
end

---@param text string
---@param threads integer
---@param budget? number seconds to spend, beyond three runs
---@return number per_cpu_second, number per_wall_second
local function our_rate(text, threads, budget)
  local seconds, wall = measure.best(function()
    return (sudoku.solve_many(text, { threads = threads }))
  end, budget)
  return #text / LINE_BYTES / seconds, #text / LINE_BYTES / wall
end

---@param command string
---@param text string
---@return number rate, string output
local function peer_rate(command, text)
  local seconds, _, output = measure.command(command, text)
  return #text / LINE_BYTES / seconds, output
end

---The paths that this CPU has, widest first.
---@return ("avx512"|"avx2"|"portable")[]
local function paths()
  local widest, found = core.instance.simd(), { "portable" }
  if widest ~= "portable" then
    table.insert(found, 1, "avx2")
  end
  if widest == "avx512" then
    table.insert(found, 1, widest)
  end
  return found
end

---All take turns, so that a slow spell of the machine falls on each alike.
---@param text string
---@param tdoku? string
---@return table<string, number> rates the best of each path, and of "tdoku"
local function best_rates(text, tdoku)
  local best, widest = {}, core.instance.simd()
  for _ = 1, ROUNDS do
    for _, path in ipairs(paths()) do
      core.instance.limit_simd(path)
      best[path] = math.max(best[path] or 0, (our_rate(text, 1, 0)))
    end
    core.instance.limit_simd(widest)
    if tdoku then
      local rate, answers = peer_rate(tdoku, text)
      assert(answers == ("1\n"):rep(#text / LINE_BYTES), "the peer is wrong")
      best.tdoku = math.max(best.tdoku or 0, rate)
    end
  end
  return best
end

---@param peers table<string, string>
local function solve(peers)
  local has_qqwing = measure.need("qqwing")
  local rows = {
    { "Set", "AVX-512", "AVX2", "Portable", "tdoku", "qqwing", "AVX-512 / tdoku", "AVX2 / tdoku" },
  }
  for _, set in ipairs(SETS) do
    local text = read_set(set.name .. ".txt"):rep(set.repeats)
    local rates = best_rates(text, peers.tdoku)
    if has_qqwing then
      local sample = text:sub(1, set.qqwing_lines * LINE_BYTES)
      rates.qqwing = peer_rate("qqwing --solve --count-solutions --one-line", sample)
    end
    local row = { set.name }
    for _, name in ipairs({ "avx512", "avx2", "portable", "tdoku", "qqwing" }) do
      row[#row + 1] = grouped(rates[name])
    end
    row[#row + 1] = ratio(rates.avx512, rates.tdoku)
    row[#row + 1] = ratio(rates.avx2, rates.tdoku)
    rows[#rows + 1] = row
  end
  measure.table(rows)
end

local function threads()
  local rows = { { "Set", "Gain" } }
  for _, set in ipairs(SETS) do
    local text = read_set(set.name .. ".txt"):rep(set.repeats)
    local one, two = select(2, our_rate(text, 1)), select(2, our_rate(text, 2))
    rows[#rows + 1] = { set.name, ("%.2f"):format(two / one) }
  end
  measure.table(rows)
end

local function tricky()
  local random, slowest, count = puzzle.random.new(1), 0, 0
  for cells, expected in read_set("tricky.tsv"):gmatch("\n([%d.]+)\t(%a+)") do
    for round = 0, 200 do
      local line = round == 0 and cells or support.disguise(cells, random)
      local seconds, _, answer = measure.once(function()
        return (sudoku.solve_many(line))
      end)
      assert((answer:match("%a+") or "unique") == expected, line)
      slowest, count = math.max(slowest, seconds), count + 1
    end
  end
  measure.table({ { "Puzzles", "Slowest" }, { count, ("%.1f ms"):format(slowest * 1000) } })
end

local function stream()
  assert(measure.need("time", "/usr/bin/time"))
  local rows = { { "Lines", "Wall time", "Peak memory" } }
  local path = measure.quote(measure.corpus("sudoku/easy_kaggle.txt"))
  for _, copies in ipairs({ 200, 2000 }) do
    local feed = ("yes %s | head -%d | xargs -d '\\n' cat"):format(path, copies)
    local solver = "/usr/bin/time -f %M ./dev run sudoku solve --format line"
    local _, wall, output = measure.command(("%s | %s 2>&1 | tail -1"):format(feed, solver))
    local memory = ("%.0f MiB"):format(tonumber(output) / 1024)
    rows[#rows + 1] = { grouped(copies * 5000), ("%.1f s"):format(wall), memory }
  end
  measure.table(rows)
end

local function rate()
  local ours, theirs, same = {}, {}, 0
  local seconds = measure.once(function()
    for cells, rating in read_set("rated.tsv"):gmatch("\n([%d.]+)\t([%d.]+)") do
      ours[#ours + 1], theirs[#theirs + 1] = support.board(cells):rate(), tonumber(rating)
      same = same + (ours[#ours] == theirs[#theirs] and 1 or 0)
    end
  end)
  measure.table({
    { "Puzzles", "Rank correlation", "Same rating", "Time each" },
    {
      #ours,
      ("%.3f"):format(support.rank_correlation(ours, theirs)),
      ("%.0f%%"):format(100 * same / #ours),
      ("%.1f ms"):format(1000 * seconds / #ours),
    },
  })
end

local function steps()
  local counts, total = { same = 0, more = 0, none = 0 }, 0
  local seconds = measure.once(function()
    for line in read_set("techniques.txt"):gmatch("[^\n]+") do
      local match = support.match_library(line)
      counts[match], total = counts[match] + 1, total + 1
    end
  end)
  measure.table({
    { "Positions", "Made by one step", "With nothing more", "Time each" },
    {
      total,
      ("%.1f%%"):format(100 * (counts.same + counts.more) / total),
      ("%.1f%%"):format(100 * counts.same / total),
      ("%.0f ms"):format(1000 * seconds / total),
    },
  })
end

local LEVELS = {
  { ours = "easy", theirs = "simple", count = 10 },
  { ours = "medium", theirs = "easy", count = 150 },
  { ours = "hard", theirs = "intermediate", count = 60 },
  { ours = "expert", theirs = "expert", count = 150 },
}

local function generate()
  local has_qqwing = measure.need("qqwing")
  local rows = { { "Level", "qqwing's level", "Symmetry", "Ours", "qqwing", "Ours / qqwing" } }
  for _, level in ipairs(LEVELS) do
    for _, symmetry in ipairs({ "none", "rotate180" }) do
      local ours = 1000
        / measure.once(function()
          for seed = 1, 1000 do
            sudoku.generate({ difficulty = level.ours, symmetry = symmetry, seed = seed })
          end
        end)
      local command = "qqwing --generate %d --difficulty %s --symmetry %s"
      local theirs = has_qqwing
          and level.count / measure.command(command:format(level.count, level.theirs, symmetry))
        or nil
      rows[#rows + 1] =
        { level.ours, level.theirs, symmetry, grouped(ours), grouped(theirs), ratio(ours, theirs) }
    end
  end
  measure.table(rows)
end

---@param board puzzle.sudoku.Board a 9x9 killer
---@return string line in the form that most programs for killers read
local function perfect_sudoku(board)
  local fields = {}
  for index = 1, 81 do
    fields[index] = 0
  end
  for number, cage in ipairs(board:cages()) do
    for _, cell in ipairs(cage.cells) do
      fields[(cell.row - 1) * 9 + cell.col] = 256 * cage.sum + number
    end
  end
  return "3x3::k:" .. table.concat(fields, ":") .. ":"
end

---Each side reads, solves and proves every puzzle three times, and its best time counts.
---@param lines string[]
---@param iss? string
---@return number[] ours, number[] theirs
local function race(lines, iss)
  local ours, theirs = {}, {}
  for index, line in ipairs(lines) do
    ours[index] = measure.best(function()
      return assert(assert(sudoku.parse(line)):count({ limit = 2 }) == 1)
    end, 0)
  end
  local index, text = 0, (table.concat(lines, "\n") .. "\n"):rep(3)
  local printed = iss and select(3, measure.command(iss, text)) or ""
  for count, seconds in printed:gmatch("(%d) (%S+)") do
    assert(count == "1", "the peer is wrong")
    index = index % #lines + 1
    theirs[index] = math.min(theirs[index] or math.huge, assert(tonumber(seconds)))
  end
  return ours, theirs
end

---@param peers table<string, string>
local function clues(peers)
  local rows = { { "Set", "Puzzles", "Ours in all", "Median", "ISS / ours", "Least", "Median" } }
  for _, set in ipairs({ "rules", "killer_tarek", "killer_mathemagic" }) do
    local lines, ratios, our_total, their_total = {}, {}, 0, 0
    for index, row in ipairs(corpus.rows("sudoku/variants/" .. set .. ".tsv")) do
      lines[index] = row.puzzle or perfect_sudoku(support.variant_of(row))
    end
    local ours, theirs = race(lines, peers.iss)
    for index, seconds in ipairs(ours) do
      our_total, their_total = our_total + seconds, their_total + (theirs[index] or 0)
      ratios[index] = theirs[index] and theirs[index] / seconds
    end
    table.sort(ours)
    table.sort(ratios)
    local middle = math.ceil(#lines / 2)
    rows[#rows + 1] = {
      set,
      #lines,
      ("%.0f ms"):format(1000 * our_total),
      ("%.2f ms"):format(1000 * ours[middle]),
      ratio(theirs[1] and their_total, our_total),
      ratio(ratios[1], 1),
      ratio(ratios[middle], 1),
    }
  end
  measure.table(rows)
end

local function variants()
  local rows = { { "Variant", "easy", "medium", "hard", "expert" } }
  for _, variant in ipairs(sudoku.variants) do
    local row = { variant }
    for _, level in ipairs(support.LEVELS) do
      local times = {}
      for seed = 1, 51 do
        times[seed] = measure.once(function()
          sudoku.generate({ variant = variant, difficulty = level, seed = seed })
        end)
      end
      table.sort(times)
      row[#row + 1] = ("%.0f ms"):format(1000 * times[26])
    end
    rows[#rows + 1] = row
  end
  measure.table(rows)
end

---One puzzle at a time, as a game asks. The times are means, so the collector's cycles count.
---@param peers table<string, string>
local function one(peers)
  local text, lines, host = read_set("clue17.txt"), {}, {}
  for line in text:gmatch("[^\n]+") do
    lines[#lines + 1] = line
  end
  local function microseconds(action)
    local seconds = measure.once(function()
      for index = 1, 100 * #lines do
        action(index % #lines + 1)
      end
    end)
    return ("%.1f"):format(seconds / #lines * 1e4)
  end
  local tdoku = peers.tdoku and ("%.1f"):format(1e6 / peer_rate(peers.tdoku, text:rep(40)))
  local boards, rows = {}, { { "Live tables", "parse and solve", "solve", "tdoku" } }
  for index = 1, 500 do
    boards[index] = sudoku.parse(lines[index * 10])
  end
  for _, count in ipairs({ 0, 500000 }) do
    for index = 1, count do
      host[index] = {}
    end
    local both = microseconds(function(index)
      return assert(sudoku.parse(lines[index])):solve()
    end)
    local alone = microseconds(function(index)
      return boards[index % #boards + 1]:solve()
    end)
    rows[#rows + 1] = { #host, both, alone, tdoku or "-" }
  end
  measure.table(rows)
end

---@type puzzle.bench.Case[]
return {
  { name = "solve", run = solve },
  { name = "one", run = one },
  { name = "threads", run = threads },
  { name = "tricky", run = tricky },
  { name = "stream", run = stream },
  { name = "steps", run = steps },
  { name = "rate", run = rate },
  { name = "generate", run = generate },
  { name = "clues", run = clues },
  { name = "variants", run = variants },
}
