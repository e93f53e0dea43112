---Finds a repair that reading for captures has missed, such as a move that a corner needs to live.
---
---Each player in turn attacks the settled board with the network's search. The network alone often
---fears too much, so a weakness counts only if the gain outlasts several moves of the attack, and
---one stone in the defender's own territory prevents it.
local core = require("puzzle.core")
local pause = require("puzzle.internal.pause")
local setup = require("puzzle.go.setup")

local weakness = {}

local ATTACK_MOVES, VISITS_A_MOVE = 9, 120
local REPAIRS_TRIED = 4 -- The repair is nearly always one of the attack's first moves.

---In points of area. The komi leaves the attacker behind by `NO_GAIN`, so that he has to try.
local NO_GAIN, REAL_GAIN = 3.5, 4

---Most boards have no weakness. One is left be if neither a short search nor any of the network's
---likeliest moves gains even this much.
local FIRST_VISITS, MOVES_GLANCED_AT, SLIGHT_GAIN = 16, 8, 1

local BOT = { level = core.go.LEVELS, seed = 0 }
local SIGNS = { black = 1, white = -1, empty = 0 }

---@param stones puzzle.go.Value[][]
---@param owners puzzle.go.Value[][]
---@param attacker puzzle.go.Color
---@return puzzle.go.Board
local function set_up(stones, owners, attacker)
  local board, lead = setup.board(#stones, #stones[1], {}), 0
  for row, values in ipairs(stones) do
    for col, value in ipairs(values) do
      board:set(row, col, value)
      lead = lead + SIGNS[owners[row][col] == "empty" and value or owners[row][col]]
    end
  end
  board:set_komi(lead + SIGNS[attacker] * NO_GAIN)
  board:set_to_play(attacker)
  return board
end

---@param board puzzle.go.Board with the attacker to play
---@return boolean
local function is_worth_attacking(board)
  local sign, bot = SIGNS[board:to_play()], pause.hold(board:bot(BOT))
  bot:think({ playouts = FIRST_VISITS })
  local lead = bot:estimate().lead
  pause.close(bot)
  local moves = board:impressions()
  for index = 1, math.min(#moves, MOVES_GLANCED_AT) do
    if sign * lead + NO_GAIN > SLIGHT_GAIN then
      break
    end
    pause.point()
    board:play(moves[index].row, moves[index].col)
    lead = core.go.evaluate(board, index % core.go.SYMMETRIES + 1).lead
    board:undo()
  end
  return sign * lead + NO_GAIN > SLIGHT_GAIN
end

---@param board puzzle.go.Board with the attacker to play
---@param length integer how many moves to follow the attack for
---@param least number what it must gain all along
---@return puzzle.go.Candidate[] moves none if it fails
local function attack(board, length, least)
  local bot = pause.hold(board:bot(BOT))
  local moves = {}
  local gains
  repeat
    bot:think({ playouts = VISITS_A_MOVE })
    moves[#moves + 1] = bot:candidates(1)[1]
    gains = SIGNS[board:to_play()] * bot:estimate().lead + NO_GAIN >= least
  until not gains or #moves == length or not bot:advance(bot:best())
  pause.close(bot)
  return gains and moves or {}
end

---@param stones puzzle.go.Value[][] of a board whose neutral points are filled
---@param owners puzzle.go.Value[][]
---@return puzzle.Cell? repair
function weakness.find(stones, owners)
  for _, defender in ipairs({ "black", "white" }) do
    local board = set_up(stones, owners, defender == "black" and "white" or "black")
    local moves = is_worth_attacking(board) and attack(board, ATTACK_MOVES, REAL_GAIN) or {}
    for i = 1, math.min(#moves, REPAIRS_TRIED) do
      local move, repaired = moves[i], board:clone()
      if
        not move.pass
        and owners[move.row][move.col] == defender
        and repaired:play(move.row, move.col, defender)
        and #attack(repaired, 1, NO_GAIN) == 0
      then
        return { row = move.row, col = move.col }
      end
    end
  end
  return nil
end

return weakness
