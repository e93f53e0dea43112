---ShapeShifter's moves as text: "place 2 1 3", or just "2 1 3", and "lift 2".
local ascii = require("puzzle.internal.ascii")
local sentences = require("puzzle.shapeshifter.sentences")
local wording = require("puzzle.internal.wording")

local moves = {}

moves.help = "PIECE ROW COL places its top left corner, as in 2 1 3; lift PIECE takes it back"

moves.refusals = wording.refusals(sentences)

local VERBS = { [""] = "place", p = "place", place = "place", l = "lift", lift = "lift" }
local NUMBERS_AFTER = { place = 3, lift = 1 }

---@class puzzle.shapeshifter.ParsedMove
---@field action "place"|"lift"
---@field piece integer
---@field row? integer where to place it
---@field col? integer

---@param move string
---@return puzzle.shapeshifter.ParsedMove?
function moves.parse(move)
  local word, rest = ascii.match(ascii.lower(move), "^(%a*)(.*)$")
  local verb, numbers = VERBS[word], {}
  for number in ascii.gmatch(rest, "[^%s,]+") do
    if #numbers == NUMBERS_AFTER.place or not number:find("^%-?%d+$") or #number > 9 then
      return nil
    end
    numbers[#numbers + 1] = tonumber(number)
  end
  if #numbers ~= NUMBERS_AFTER[verb] then
    return nil
  end
  return { action = verb, piece = numbers[1], row = numbers[2], col = numbers[3] }
end

---@param move puzzle.shapeshifter.ParsedMove|puzzle.shapeshifter.Hint
---@return string
local function spell(move)
  local form = move.action == "lift" and "lift %d" or "place %d %d %d"
  return form:format(move.piece, move.row, move.col)
end

---@param board puzzle.shapeshifter.Board
---@param move string
---@return string? spelled, string? code
function moves.play(board, move)
  local parsed = moves.parse(move)
  if not parsed then
    return nil, "ill-formed"
  elseif parsed.piece < 1 or parsed.piece > board:piece_count() then
    return nil, "no such piece"
  end
  local done, code = board[parsed.action](board, parsed.piece, parsed.row, parsed.col)
  return done and spell(parsed), code
end

---@type fun(hint: puzzle.shapeshifter.Hint): string
moves.of_hint = spell

return moves
