---`board:hint`: a piece to place if a solution goes on from the position, or else one to lift.
---
---A hint depends only on the board and the seed. The position is set against a plan, a solution of
---the whole puzzle: the generator's, or else the solver's first. Following hints always ends, since
---a piece is placed only by the plan, or where the hints after it are known to place the rest.
local check = require("puzzle.internal.check")
local job = require("puzzle.internal.job")
local native = require("puzzle.core").shapeshifter
local pause = require("puzzle.internal.pause")
local picture = require("puzzle.shapeshifter.picture")
local sentences = require("puzzle.shapeshifter.sentences")
local wording = require("puzzle.internal.wording")

local hints = {}

---@class puzzle.shapeshifter.Hint: puzzle.Hint
---@field action "place"|"lift"
---@field piece integer
---@field row integer where the piece should go, or where it lies
---@field col integer
---@field reason? "only_fit"|"last"|"only_place"|"only_cover" why there is no alternative
---@field cell? puzzle.Cell the one that nothing else can cover

local OPTIONS = { timeout = check.seconds, seed = check.seed }

---Effort is counted in a solver's shortest slices, of about 50 microseconds. Unlike seconds, they
---give the same hint on every machine.
local SLICES_TO_CONTINUE = 20000
local SLICES_TO_FIND_MISTAKE = 8000
local SLICES_TO_PROVE_MISTAKE = 4000
local LEAST_EFFORT = 0.1

local MAX_CACHED_SEARCHES = 512

---@alias puzzle.shapeshifter.Outcome puzzle.Cell[]|"unsolvable"|"gave up"|"timeout"

---@class puzzle.shapeshifter.Cache
---@field size integer
---@field outcomes table<string, puzzle.shapeshifter.Outcome>

---The searches made for each living board. The same search gives the same outcome, so this saves
---time and changes no hint.
---@type table<puzzle.shapeshifter.Board, puzzle.shapeshifter.Cache>
local caches = setmetatable({}, { __mode = "k" })

---@class puzzle.shapeshifter.HintRequest
---@field seed integer
---@field due puzzle.Deadline
---@field known? puzzle.Cell[] the generator's solution
---@field cache puzzle.shapeshifter.Cache

---Sets the board against a plan, in which pieces of one shape may stand in for each other.
---@param board puzzle.shapeshifter.Board
---@param plan puzzle.Cell[]
---@return integer[] misplaced the placed pieces that the plan has no use for where they lie
---@return table<string, puzzle.Cell[]> unfilled the plan's other places, by shape
local function compare(board, plan)
  local shapes, misplaced, unfilled = board:shapes(), {}, {}
  for piece, shape in ipairs(shapes) do
    unfilled[shape] = unfilled[shape] or {}
    table.insert(unfilled[shape], plan[piece])
  end
  for piece, at in ipairs(board:placements()) do
    local places, wanted = unfilled[shapes[piece]], false
    for index, place in ipairs(places) do
      if at and place.row == at.row and place.col == at.col then
        wanted = table.remove(places, index)
        break
      end
    end
    if at and not wanted then
      table.insert(misplaced, piece)
    end
  end
  return misplaced, unfilled
end

---The share of the usual slices to spend. A player far from the plan has many pieces to lift, and
---should not wait long at each.
---@param misplaced integer[]
---@return number
local function effort(misplaced)
  return math.max(1 / #misplaced, LEAST_EFFORT)
end

---@param request { seed?: integer, due: puzzle.Deadline }
---@param board puzzle.shapeshifter.Board
---@param slices number
---@return puzzle.shapeshifter.Outcome
local function run_solver(request, board, slices)
  local solver, spent = pause.hold(board:solver({ seed = request.seed })), 0
  local solution, state
  repeat
    solution, state = solver:next(0)
    spent = spent + 1
  until state ~= "paused" or spent >= slices or request.due:passed()
  pause.close(solver)
  return solution and solution:placements()
    or state == "exhausted" and "unsolvable"
    or spent >= slices and "gave up"
    or "timeout"
end

---@param request puzzle.shapeshifter.HintRequest
---@param board puzzle.shapeshifter.Board
---@param slices number
---@return puzzle.Cell[]? solution
---@return puzzle.shapeshifter.Outcome outcome
local function search(request, board, slices)
  pause.point()
  local cache = request.cache
  local key = ("%d %s %s"):format(request.seed, tostring(slices), board:serialize())
  local outcome = cache.outcomes[key] or run_solver(request, board, slices)
  if outcome ~= "timeout" and not cache.outcomes[key] then
    cache.outcomes[key], cache.size = outcome, cache.size + 1
  end
  return type(outcome) == "table" and outcome or nil, outcome
end

---@param board puzzle.shapeshifter.Board
---@param action "place"|"lift"
---@param piece integer
---@param at puzzle.Cell
---@param key string
---@param why? { reason: string, cell?: puzzle.Cell }
---@return puzzle.shapeshifter.Hint
local function make_hint(board, action, piece, at, key, why)
  local hint = { action = action, piece = piece, row = at.row, col = at.col }
  local args = { piece = piece, row = at.row, col = at.col, why = action == "place" and {} or nil }
  if why then
    local cell = why.cell or {}
    hint.reason, hint.cell = why.reason, why.cell
    args.why[1] = { key = "shapeshifter." .. why.reason, row = cell.row, col = cell.col }
  end
  hint.marks, hint.idea = picture.marks(board, hint), { key = "shapeshifter.idea." .. action }
  hint.where = { key = "shapeshifter.where", piece = piece }
  return wording.attach(hint, sentences, key, args)
end

---@param board puzzle.shapeshifter.Board
---@return integer[]
local function placed_pieces(board)
  local pieces = {}
  for piece, at in ipairs(board:placements()) do
    if at then
      table.insert(pieces, piece)
    end
  end
  return pieces
end

---@param board puzzle.shapeshifter.Board from which a solution goes on
---@return puzzle.shapeshifter.Hint? hint if some placement has no alternative
local function forced_hint(board)
  local ways, cell = native.narrowest_choice(board)
  local way = ways[1]
  if #ways ~= 1 then
    return nil
  end
  local piece, rows, cols = board:piece(way.piece), board:size()
  local reason = cell and "only_cover"
    or piece.rows == rows and piece.cols == cols and "only_fit"
    or #placed_pieces(board) == board:piece_count() - 1 and "last"
    or "only_place"
  return make_hint(
    board,
    "place",
    way.piece,
    way,
    "shapeshifter.place",
    { reason = reason, cell = cell }
  )
end

---@param board puzzle.shapeshifter.Board with a piece in hand, and none against the plan
---@param plan puzzle.Cell[]
---@return puzzle.shapeshifter.Hint
local function place_hint(board, plan)
  local forced = forced_hint(board)
  if forced then
    return forced
  end
  local _, unfilled = compare(board, plan)
  local placements, piece = board:placements(), 1
  while placements[piece] do
    piece = piece + 1
  end
  local at = unfilled[board:shapes()[piece]][1]
  return make_hint(board, "place", piece, at, "shapeshifter.place")
end

---Looks for a way on from the pieces as they lie. A search that succeeds here might give up a piece
---later, and the next hint would lift what this one placed; so it tries every later position too.
---@param request puzzle.shapeshifter.HintRequest
---@param board puzzle.shapeshifter.Board
---@return puzzle.shapeshifter.Hint? hint
---@return puzzle.shapeshifter.Outcome? failure
local function find_continuation(request, board)
  local position, first = board:clone(), nil
  repeat
    local share = request.known and effort((compare(position, request.known))) or 1
    local solution, outcome = search(request, position, share * SLICES_TO_CONTINUE)
    if not solution then
      return outcome == "timeout" and first or nil, outcome
    end
    local hint = place_hint(position, solution)
    first = first or hint
    position:place(hint.piece, hint.row, hint.col)
  until position:is_solved()
  return first
end

---@param request puzzle.shapeshifter.HintRequest
---@param board puzzle.shapeshifter.Board
---@param misplaced integer[]
---@return integer piece one whose lifting is enough, if such is found, or else the last misplaced
local function piece_to_lift(request, board, misplaced)
  local suspects = #misplaced > 1 and placed_pieces(board) or {}
  for _, piece in ipairs(suspects) do
    local without = board:clone()
    without:lift(piece)
    if search(request, without, effort(misplaced) * SLICES_TO_FIND_MISTAKE / #suspects) then
      return piece
    end
  end
  return misplaced[#misplaced]
end

---@param board puzzle.shapeshifter.Board
---@param options? puzzle.HintOptions
---@return puzzle.shapeshifter.Hint? hint
---@return "solved"|"unsolvable"|"timeout"|nil reason
function hints.hint(board, options)
  options = check.options("hint", 1, options, OPTIONS)
  if board:is_solved() then
    return nil, "solved"
  end
  local known = native.known_solution(board)
  if known and #compare(board, known) == 0 then
    return place_hint(board, known)
  end
  if not caches[board] or caches[board].size > MAX_CACHED_SEARCHES then
    caches[board] = { size = 0, outcomes = {} }
  end
  local due = job.deadline(options.timeout)
  local request = { seed = options.seed or 0, due = due, known = known, cache = caches[board] }
  board = board:clone()

  local hint, failure
  if #placed_pieces(board) > 0 then
    hint, failure = find_continuation(request, board)
    if hint then
      return hint
    end
  end
  local plan, reason = known, nil
  if not plan then
    plan, reason = search(request, board:clone():reset(), math.huge)
  end
  if not plan then
    return nil, reason --[[@as "unsolvable"|"timeout"]]
  end
  local misplaced = compare(board, plan)
  if #misplaced == 0 then
    return place_hint(board, plan)
  end
  local piece = piece_to_lift(request, board, misplaced)
  local key = failure == "unsolvable" and "shapeshifter.lift_wrong" or "shapeshifter.lift_unused"
  return make_hint(board, "lift", piece, board:placements()[piece] --[[@as puzzle.Cell]], key)
end

---The cells of each piece that a short search proves wrong, since no proof may be in reach.
---@param board puzzle.shapeshifter.Board
---@param options { timeout?: number }
---@return puzzle.Cell[]?
function hints.mistakes(board, options)
  local request, known = { due = job.deadline(options.timeout) }, native.known_solution(board) or {}
  local cells, listed = {}, {}
  for piece, at in ipairs(board:placements()) do
    local planned, trial = known[piece] or {}, board:clone():reset()
    local is_suspect = at and (at.row ~= planned.row or at.col ~= planned.col)
    if at and is_suspect and not request.due:passed() then
      trial:place(piece, at.row, at.col)
      local is_wrong = run_solver(request, trial, SLICES_TO_PROVE_MISTAKE) == "unsolvable"
      for _, cell in ipairs(is_wrong and board:piece(piece).cells or {}) do
        local row, col = at.row + cell.row - 1, at.col + cell.col - 1
        if not listed[row .. " " .. col] then
          cells[#cells + 1], listed[row .. " " .. col] = { row = row, col = col }, true
        end
      end
    end
  end
  return not request.due:passed() and cells or nil
end

return hints
