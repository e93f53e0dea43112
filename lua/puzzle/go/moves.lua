---Go's moves as text: a point in the board's notation, a row and a column, "pass" or "resign"; and
---after two passes, "dead PLACE", "alive PLACE" or "resume".
local ascii = require("puzzle.internal.ascii")
local core = require("puzzle.core")
local notation = require("puzzle.go.notation")
local sentences = require("puzzle.go.sentences")
local wording = require("puzzle.internal.wording")

local moves = {}

moves.help = "A move is a place such as D3, or a row and a column from 1, or pass, or resign."
  .. " After two passes: dead PLACE, alive PLACE or resume."

moves.refusals = wording.refusals(sentences)

---@param board puzzle.go.Board
---@param point { row?: integer, col?: integer, resign?: true } with no row, a pass
---@return string move
function moves.of_point(board, point)
  local style, row, col = notation[board:notation()], point.row, point.col
  if not (row and col) then
    return point.resign and "resign" or "pass"
  end
  return col <= #style.letters and notation.format(style, row, col, (board:size()))
    or ("%d %d"):format(row, col)
end

---@param board puzzle.go.Board
---@param text string
---@return integer? row, integer? col which may lie outside the board
---@return string? text if that is already the point's standard spelling
local function parse_point(board, text)
  local row, col = notation.parse(notation[board:notation()], text, (board:size()))
  if row then
    ---@cast col integer
    return row, col, text:find("^[A-Z][1-9]") and text
  end
  local down, across = ascii.match(text, "^(%d%d?%d?)[%s,]+(%d%d?%d?)$")
  return down and tonumber(down), across and tonumber(across)
end

---Plays a move of the players' agreement on what is dead.
---@param board puzzle.go.Board
---@param verb string "dead" or "alive", with a point; or "resume"
---@param point? puzzle.Cell
---@return string? spelled
---@return string|puzzle.Cell[] detail the code of a refusal, or the stones marked before
local function settle(board, verb, point)
  local marked = board:marked_dead()
  if not board:is_over() then
    return nil, "not over"
  elseif board:last_move().resign then
    return nil, "over"
  elseif not point then
    core.go.set_resumed(board, true)
    return verb, marked
  end
  local _, code = board:is_legal(point.row, point.col)
  if code ~= "occupied" then
    return nil, code == "outside" and "outside" or "empty"
  end
  core.go.mark(board, point.row, point.col, verb == "dead")
  return verb .. " " .. moves.of_point(board, point), marked
end

local MARKS = { dead = true, alive = true }

---@param board puzzle.go.Board
---@param word string in lower case
---@return string? spelled
---@return any detail
local function play_word(board, word)
  local verb, place = ascii.match(word, "^(%a+)%s+(.*)$")
  local row, col = parse_point(board, MARKS[verb] and place or "")
  if row or word == "resume" then
    return settle(board, verb or word, row and { row = row, col = col })
  elseif word ~= "pass" and word ~= "resign" then
    return nil, "ill-formed"
  elseif board:is_over() then
    return nil, "over"
  end
  board[word](board)
  return word
end

---@param board puzzle.go.Board
---@param move string
---@return string? spelled
---@return any detail the code of a refusal, or what `take_back` needs
function moves.play(board, move)
  local row, col, spelled = parse_point(board, move)
  if not (row and col) then
    return play_word(board, ascii.lower(move))
  elseif board:is_over() then
    return nil, "over"
  end
  local played, code = board:play(row, col)
  return played and (spelled or moves.of_point(board, { row = row, col = col })), code
end

---@param board puzzle.go.Board
---@param _ string the move
---@param marked? puzzle.Cell[] what `settle` found, if it played the move
function moves.take_back(board, _, marked)
  if not marked then
    board:undo()
    return
  end
  core.go.set_resumed(board, false) -- This also clears the marks.
  for _, stone in ipairs(marked) do
    core.go.mark(board, stone.row, stone.col, true)
  end
end

---Goes back over the last moves that players could have made: in turn, legal, and with no edit.
---@param board puzzle.go.Board
---@return puzzle.go.Board start, string[] moves that lead from it to the board
function moves.unwind(board)
  local played, probe = board:moves(), board:clone()
  local kept = #played
  while kept > 0 do
    local move = played[kept]
    if probe:to_play() == move.color and not move.resign or core.go.edits(probe, kept)[1] then
      break
    end
    probe:undo()
    local before = played[kept - 1]
    local is_legal = not move.row or probe:is_legal(move.row, move.col)
    if probe:to_play() ~= move.color or not is_legal or before and before.resign then
      break
    end
    kept = kept - 1
  end
  local start, spelled = board:clone(), {}
  for _ = kept + 1, #played do
    start:undo()
  end
  probe = start:clone()
  local function add(move)
    spelled[#spelled + 1] = moves.play(probe, move)
  end
  for number = kept + 1, #played do
    if probe:is_over() then
      add("resume")
    end
    add(moves.of_point(board, played[number]))
  end
  if probe:is_over() and not board:is_over() then
    add("resume")
  end
  for _, stone in ipairs(spelled[1] and board:marked_dead() or {}) do
    add("dead " .. moves.of_point(board, stone))
  end
  return start, spelled
end

return moves
