---`go.review`: what each move of a game cost its player.
---
---Every position gets a short search, and a move's loss is the fall in its player's lead. Noise in
---those leads would pass for mistakes, so the moves that look worst are searched again, for longer.
local check = require("puzzle.internal.check")
local core = require("puzzle.core")
local pause = require("puzzle.internal.pause")

local reviews = {}

local DEFAULT_PLAYOUTS = 50
local SUSPECT_SHARE = 0.15
local SUSPECT_EFFORT = 4 -- times the playouts

local OPTIONS = {
  playouts = check.integer(1, math.floor(core.go.MAX_PLAYOUTS / SUSPECT_EFFORT)),
  seed = check.seed,
  progress = check.callback,
}
local SIGNS = { black = 1, white = -1 }

---@class puzzle.go.ReviewOptions
---@field playouts? integer for each position; 50 unless given
---@field seed? integer
---@field progress? fun(share: number) called after each position

---@class puzzle.go.ReviewedMove: puzzle.go.LineMove
---@field number integer
---@field color puzzle.go.Color
---@field loss number in points, from 0
---@field best puzzle.go.LineMove
---@field line puzzle.go.LineMove[] the best move, and the play expected after it
---@field lead number Black's, after the move
---@field win_rate number Black's, after the move

---@class puzzle.go.Verdict
---@field lead number Black's
---@field win_rate number
---@field line puzzle.go.LineMove[]

---@param board puzzle.go.Board
---@param color puzzle.go.Color
---@param playouts integer
---@param seed integer
---@return puzzle.go.Verdict
local function judge(board, color, playouts, seed)
  pause.point()
  local bot = pause.hold(board:bot({ level = core.go.LEVELS, color = color, seed = seed }))
  bot:think({ playouts = playouts })
  local best = bot:candidates(1)[1]
  pause.close(bot)
  local win_rate = color == "black" and best.win_rate or 1 - best.win_rate
  return { lead = SIGNS[color] * best.lead, win_rate = win_rate, line = best.line }
end

---@param number integer
---@param move puzzle.go.Move
---@param before puzzle.go.Verdict
---@param after puzzle.go.Verdict
---@return puzzle.go.ReviewedMove
local function compare(number, move, before, after)
  local best = before.line[1]
  local is_best = best.row == move.row and best.col == move.col
  return {
    number = number,
    color = move.color,
    row = move.row,
    col = move.col,
    pass = move.pass,
    loss = is_best and 0 or math.max(0, SIGNS[move.color] * (before.lead - after.lead)),
    best = { row = best.row, col = best.col, pass = best.pass },
    line = before.line,
    lead = after.lead,
    win_rate = after.win_rate,
  }
end

---@param reviewed puzzle.go.ReviewedMove[]
---@param count integer
---@return puzzle.go.ReviewedMove[] # at most that many that lost points, the worst first
local function worst(reviewed, count)
  local found = {}
  for _, move in ipairs(reviewed) do
    if move.loss > 0 then
      table.insert(found, move)
    end
  end
  table.sort(found, function(a, b)
    return a.loss > b.loss or a.loss == b.loss and a.number < b.number
  end)
  for index = #found, count + 1, -1 do
    found[index] = nil
  end
  return found
end

---@param board puzzle.go.Board
---@param options? puzzle.go.ReviewOptions
---@return puzzle.go.ReviewedMove[]
function reviews.review(board, options)
  check.argument("review", 1, board, check.object(core.go.Board))
  options = check.options("review", 2, options, OPTIONS)
  local game = board:clone()
  while game:move_count() > 0 and game:last_move().resign do
    game:undo()
  end
  local moves, playouts = game:moves(), options.playouts or DEFAULT_PLAYOUTS
  local suspects = math.ceil(SUSPECT_SHARE * #moves)
  local work, done = #moves + 1 + 2 * suspects * SUSPECT_EFFORT, 0
  local verdicts, reviewed = {}, {}

  ---@param effort integer
  ---@param wanted? table<integer, true> the positions, by the moves made; all unless given
  local function search(effort, wanted)
    local position = game:clone()
    for made = #moves, 0, -1 do
      if not wanted or wanted[made] then
        local color = moves[made + 1] and moves[made + 1].color or position:to_play()
        verdicts[made] = judge(position, color, effort * playouts, options.seed or 0)
        done = done + effort
        if options.progress then
          options.progress(done / work)
        end
      end
      position:undo()
    end
    for number, move in ipairs(moves) do
      reviewed[number] = compare(number, move, verdicts[number - 1], verdicts[number])
    end
  end

  search(1)
  local doubtful = {}
  for _, move in ipairs(worst(reviewed, suspects)) do
    doubtful[move.number - 1], doubtful[move.number] = true, true
  end
  search(SUSPECT_EFFORT, doubtful)
  return reviewed
end

local figure = check.number(-1e9, 1e9)
reviews.rule = check.array(check.having({ number = check.count, loss = figure, lead = figure }))

---@param reviewed puzzle.go.ReviewedMove[]
---@param count integer
---@return puzzle.go.ReviewedMove[]
function reviews.worst_moves(reviewed, count)
  reviewed = check.argument("worst_moves", 1, reviewed, reviews.rule)
  return worst(reviewed, check.argument("worst_moves", 2, count, check.integer(0, math.huge)))
end

return reviews
