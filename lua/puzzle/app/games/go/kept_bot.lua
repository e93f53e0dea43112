---Keeps a network bot from one move of a game to the next, and with it what it has worked out.
local kept_bot = {}

---@type table<table, { bot: puzzle.go.Bot, board: puzzle.go.Board, level: integer }?>
local kept_by_owner = setmetatable({}, { __mode = "k" })

---@param a table
---@param b? table
---@return boolean
local function same_fields(a, b)
  for key, value in pairs(a) do
    if not b or type(value) ~= "table" and b[key] ~= value then
      return false
    end
  end
  return true
end

---Plays the moves that `board` has gained, on the bot and on the copy of its board.
---@param bot puzzle.go.Bot
---@param copy puzzle.go.Board
---@param board puzzle.go.Board
---@return boolean done false if the game has changed in any other way
local function catch_up(bot, copy, board)
  local moves, known = board:moves(), copy:moves()
  for number, move in ipairs(known) do
    if not same_fields(move, moves[number]) then
      return false
    end
  end
  for number = #known + 1, #moves do
    local move = moves[number]
    if move.resign or move.color ~= copy:to_play() then
      return false
    elseif not bot:advance(move.row or "pass", move.col) then
      return false
    end
    assert(move.pass and copy:pass() or copy:play(move.row, move.col))
  end
  return copy == board and same_fields(copy:rules(), board:rules())
end

---The owner's last bot, if it can follow the game to here, or else a new one. Do not close it.
---@param owner table
---@param board puzzle.go.Board
---@param options { level: integer, seed?: integer, color: puzzle.go.Color }
---@return puzzle.go.Bot
function kept_bot.of(owner, board, options)
  local kept = kept_by_owner[owner]
  kept_by_owner[owner] = nil
  local follows = kept and kept.level == options.level and catch_up(kept.bot, kept.board, board)
  if kept and not (follows and kept.board:to_play() == options.color) then
    kept.bot:close()
    kept = nil
  end
  if not kept then
    local bot = board:bot(options)
    kept = { bot = bot, board = board:clone(), level = options.level }
    kept.board:set_to_play(options.color)
  end
  kept_by_owner[owner] = kept
  return kept.bot
end

return kept_bot
