---`board:rate`: how many placements a player must try who always takes the narrowest choice, and
---goes back from a dead end. A sample of the positions at each depth estimates that player's tree,
---and each further solution that the pieces are likely to have shortens the search.
local check = require("puzzle.internal.check")
local job = require("puzzle.internal.job")
local levels = require("puzzle.internal.levels")
local native = require("puzzle.core").shapeshifter
local pause = require("puzzle.internal.pause")
local random = require("puzzle.random")
local solving = require("puzzle.internal.solving")

local rate = {}

---Positions with as many wraps left have trees of about one size, so a few stand for them all.
local SAMPLES_A_KIND, MOST_SAMPLES = 4, 32

---@param board puzzle.shapeshifter.Board with every piece in hand
---@return number digits of the number of solutions that chance would give it, or 0
local function likely_solutions(board)
  local rows, cols = board:size()
  local exponent = -(rows * cols - 1) * math.log(board:depth()) -- The area settles the last cell.
  for number = 1, board:piece_count() do
    local piece = board:piece(number)
    local places = (rows - piece.rows + 1) * (cols - piece.cols + 1)
    exponent = exponent + math.log(places)
  end
  return math.max(0, exponent) / math.log(10)
end

---A position, and how many it stands for.
---@alias puzzle.shapeshifter.Sample { board: puzzle.shapeshifter.Board, weight: number }

---@param samples puzzle.shapeshifter.Sample[]
---@param rng puzzle.Random
---@return puzzle.shapeshifter.Sample[] samples of the positions one placement on
local function sample_next(samples, rng)
  local drawn, by_kind, count = {}, {}, 0
  for _, parent in ipairs(samples) do
    pause.point()
    for _, way in ipairs((native.narrowest_choice(parent.board))) do
      count = count + 1
      local kind = (way.wraps_left * SAMPLES_A_KIND + count % SAMPLES_A_KIND) % MOST_SAMPLES
      if not by_kind[kind] then
        by_kind[kind] = { weight = 0.0 }
        drawn[#drawn + 1] = by_kind[kind]
      end
      local sample = by_kind[kind]
      sample.weight = math.min(sample.weight + parent.weight, 1e290)
      if rng:int(1, 2 ^ 30) * sample.weight <= 2 ^ 30 * parent.weight then
        sample.board, sample.way = parent.board, way
      end
    end
  end
  for _, sample in ipairs(drawn) do
    sample.board = sample.board:clone()
    sample.board:place(sample.way.piece, sample.way.row, sample.way.col)
  end
  return drawn
end

---@param board puzzle.shapeshifter.Board with every piece in hand, and a solution
---@param due puzzle.Deadline
---@return number? rating nil once the time is up
function rate.estimate(board, due)
  local samples, rng, tries = { { board = board, weight = 1.0 } }, random.new(0), 0
  while samples[1] and not due:passed() do
    samples = sample_next(samples, rng)
    for _, sample in ipairs(samples) do
      tries = tries + sample.weight
    end
  end
  local digits = math.log(math.max(tries, 1)) / math.log(10) - likely_solutions(board)
  digits = math.max(digits, math.log(math.max(board:piece_count(), 1)) / math.log(10))
  return not due:passed() and math.floor(10 * digits + 0.5) / 10 or nil
end

---From two tries to twenty million, with most of the dial on what people can do.
---@param dial number
---@return number rating
function rate.at(dial)
  return 0.3 + dial * (2 + 5 * dial)
end

---@param rating number
---@return puzzle.Level
function rate.level(rating)
  local rank = #levels.NAMES
  while rank > 1 and rating < rate.at((rank - 1) / #levels.NAMES) do
    rank = rank - 1
  end
  return levels.NAMES[rank]
end

---@param board puzzle.shapeshifter.Board
---@param options? { timeout?: number }
---@return number? rating
---@return string level or "unsolvable" or "timeout"
function rate.board(board, options)
  options = check.options("rate", 1, options, { timeout = check.seconds })
  local due, start = job.deadline(options.timeout), board:clone():reset()
  local solution, reason = native.known_solution(start), nil
  if not solution then
    solution, reason = solving.solve(start, { timeout = due:left() })
  end
  local rating = solution and rate.estimate(start, due)
  return rating, rating and rate.level(rating) or reason or "timeout"
end

return rate
