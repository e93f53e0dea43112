---ShapeShifter's moves as text: "place 2 1 3", or just "2 1 3", and "lift 2".
local ascii = require("puzzle.internal.ascii")
local sentences = require("puzzle.shapeshifter.sentences")
local wording = require("puzzle.internal.wording")

local moves = {}

moves.help = "PIECE ROW COL places its top left corner, as in 2 1 3; lift PIECE takes it back"

moves.refusals = wording.refusals(sentences)

local VERBS = { [""] = "place", p = "place", place = "place", l = "lift", lift = "lift" }
local NUMBERS_AFTER = { place = 3, lift = 1 }
local FORMS = { place = "place %d %d %d", lift = "lift %d" }

---@param move string
---@return string? verb, integer? piece, integer? row, integer? col
local function parse(move)
  local word, rest = ascii.match(ascii.lower(move), "^(%a*)(.*)$")
  local verb, numbers = VERBS[word], {}
  for number in ascii.gmatch(rest, "[^%s,]+") do
    if #numbers == NUMBERS_AFTER.place or not number:find("^%-?%d+$") or #number > 9 then
      return nil
    end
    numbers[#numbers + 1] = tonumber(number)
  end
  return #numbers == NUMBERS_AFTER[verb] and verb or nil, numbers[1], numbers[2], numbers[3]
end

---The same for a move in its standard spelling, as those of a save are.
---@param move string
---@return string? verb, number? piece, number? row, number? col
local function parse_spelled(move)
  local piece, row, col = move:match("^place ([1-9]%d?%d?) ([1-9]%d?) ([1-9]%d?)$")
  if piece then
    return "place", tonumber(piece), tonumber(row), tonumber(col)
  end
  piece = move:match("^lift ([1-9]%d?%d?)$")
  return piece and "lift", piece and tonumber(piece)
end

---@param board puzzle.shapeshifter.Board
---@param move string
---@return string? spelled, string? code
function moves.play(board, move)
  local verb, piece, row, col = parse_spelled(move)
  local spelled = verb and move
  if not verb then
    verb, piece, row, col = parse(move)
  end
  if not verb then
    return nil, "ill-formed"
  elseif piece < 1 or piece > board:piece_count() then
    return nil, "no such piece"
  end
  local done, code = board[verb](board, piece, row, col)
  return done and (spelled or FORMS[verb]:format(piece, row, col)), code
end

---@param hint puzzle.shapeshifter.Hint
---@return string move
function moves.of_hint(hint)
  return FORMS[hint.action]:format(hint.piece, hint.row, hint.col)
end

return moves
