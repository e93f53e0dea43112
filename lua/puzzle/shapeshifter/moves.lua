---ShapeShifter's moves as text: "place 2 1 3", or just "2 1 3", and "lift 2".
local format = require("puzzle.shapeshifter.format")

require("puzzle.shapeshifter")

local VERBS = { [""] = "place", p = "place", place = "place", l = "lift", lift = "lift" }
local NUMBERS_AFTER = { place = 3, lift = 1 }

---@param move string
---@return "place"|"lift"|nil verb
---@return integer[] numbers
local function read_move(move)
  local word, rest = move:lower():match("^(%a*)(.*)$")
  local verb, numbers = VERBS[word], {}
  for number in rest:gmatch("[^%s,]+") do
    if #numbers == NUMBERS_AFTER.place or not number:find("^%-?%d+$") or #number > 9 then
      return nil, numbers
    end
    numbers[#numbers + 1] = tonumber(number)
  end
  return #numbers == NUMBERS_AFTER[verb] and verb or nil, numbers
end

---@param verb "place"|"lift"
---@param piece integer
---@param row? integer
---@param col? integer
---@return string
local function spell(verb, piece, row, col)
  return (verb == "lift" and "lift %d" or "place %d %d %d"):format(piece, row, col)
end

---@type puzzle.Moves
return {
  help = "PIECE ROW COL places its top left corner, as in 2 1 3; lift PIECE takes it back",

  refusals = {
    ["ill-formed"] = "Type a piece, a row and a column, as in 2 1 3, or lift and a piece.",
    ["no such piece"] = "There is no piece with that number.",
    ["not placed"] = "That piece is not on the grid.",
    outside = "The piece does not fit on the grid there.",
    placed = "That piece is already on the grid.",
  },

  play = function(board, move)
    local verb, numbers = read_move(move)
    local piece, row, col = numbers[1], numbers[2], numbers[3]
    if not verb then
      return nil, "ill-formed"
    elseif piece < 1 or piece > board:piece_count() then
      return nil, "no such piece"
    end
    local done, code = board[verb](board, piece, row, col)
    return done and spell(verb, piece, row, col), code
  end,

  hint = function(board, options)
    local hint, reason = board:hint(options)
    if not hint then
      return nil, reason
    end
    return spell(hint.action, hint.piece, hint.row, hint.col), hint.text
  end,

  status = function(board)
    return board:is_solved() and "won" or "playing"
  end,

  snapshot = format.serialize,

  restore = function(snapshot)
    return format.parse(snapshot, {})
  end,
}
