---Sudoku's moves as text.
local ascii = require("puzzle.internal.ascii")
local reader = require("puzzle.internal.reader")
local sentences = require("puzzle.sudoku.sentences")
local symbols = require("puzzle.sudoku.symbols")
local wording = require("puzzle.internal.wording")

local moves = {}

moves.help = "ROW COL DIGIT, erase ROW COL, strike ROW COL DIGIT, restore ROW COL DIGIT"
  .. ", mark ROW COL DIGIT [corner], unmark ROW COL DIGIT [corner], mark all, unmark impossible"

moves.refusals = wording.refusals(sentences)

local MAX_MOVE_BYTES = 4096
local PENCIL_VERBS = { mark = true, unmark = true, toggle = true }
local VERBS = { set = true, erase = true, strike = true, restore = true }
local MARK_KINDS = { corner = "corner", center = "center", centre = "center" }

---@class puzzle.sudoku.ParsedMove
---@field action "set"|"strike"|"restore"|"mark"|"unmark"|"toggle" to erase is to set the digit 0
---@field targets puzzle.sudoku.Candidate[] one, unless they are pencil marks
---@field kind? puzzle.sudoku.MarkKind
---@field tidy? true the player's marks are kept in step with it

---Reads "5 3 7", "r5c3=7" or "537".
---@param text string in lower case
---@param wanted 2|3 how many numbers
---@return puzzle.sudoku.Candidate?
local function read_target(text, wanted)
  text = ascii.gsub(text, "^%s*r(%d+)%s*c(%d+)", "%1 %2"):gsub("=", " ")
  local words = reader.trim(text):find("^" .. ("%d"):rep(wanted) .. "$") and "%d" or "%S+"
  local numbers = {}
  for word in text:gmatch(words) do
    local number = word:find("^%d%d?%d?$") and tonumber(word)
      or #numbers == 2 and symbols.value(word)
    if not number then
      return nil
    end
    numbers[#numbers + 1] = number
  end
  return #numbers == wanted and { row = numbers[1], col = numbers[2], digit = numbers[3] or 0 }
    or nil
end

---The kind of a mark may stand before its squares or after them.
---@param text string
---@return puzzle.sudoku.MarkKind? kind, string rest
local function cut_kind(text)
  local word, rest = ascii.match(text, "^%s*(%a+)(.*)$")
  if not MARK_KINDS[word] then
    rest, word = ascii.match(reader.trim(text), "^(.*)%s(%a+)$")
  end
  return MARK_KINDS[word], MARK_KINDS[word] and rest or text
end

---@param move string
---@return puzzle.sudoku.ParsedMove?
function moves.parse(move)
  if #move > MAX_MOVE_BYTES then
    return nil
  end
  local verb, rest = ascii.match(ascii.lower(move), "^(%a*)(.*)$")
  if not (VERBS[verb] or PENCIL_VERBS[verb]) then
    verb, rest = "set", verb .. rest
  end
  local kind, tidy
  if PENCIL_VERBS[verb] then
    kind, rest = cut_kind(rest)
  elseif rest:find(" tidy *$") then
    tidy, rest = true, rest:gsub(" tidy *$", "")
  end
  local single = read_target(rest:gsub(",", " "), verb == "erase" and 2 or 3)
  if single then
    local action = verb == "erase" and "set" or verb
    return { action = action, targets = { single }, kind = kind, tidy = tidy }
  elseif verb == "set" or verb == "erase" then
    return nil
  end
  local targets = {}
  for part in (rest .. ","):gmatch("([^,]*),") do
    local target = read_target(part, 3)
    if not target then
      return nil
    end
    targets[#targets + 1] = target
  end
  return { action = verb, targets = targets, kind = kind, tidy = tidy }
end

---@param board puzzle.sudoku.Board
---@param action string
---@param target puzzle.sudoku.Candidate
---@return string? code
local function refusal(board, action, target)
  local size, row, col, digit = board:size(), target.row, target.col, target.digit
  if math.min(row, col, action == "set" and 1 or digit) < 1 or math.max(row, col, digit) > size then
    return "outside"
  elseif board:is_fixed(row, col) then
    return "fixed"
  end
  return action ~= "set" and board:get(row, col) ~= 0 and "filled" or nil
end

---@param action string
---@param targets puzzle.sudoku.Candidate[]
---@return string
local function spell(action, targets)
  if action == "set" and targets[1].digit == 0 then
    return ("erase %d %d"):format(targets[1].row, targets[1].col)
  end
  local parts = {}
  for index, target in ipairs(targets) do
    parts[index] = ("%d %d %d"):format(target.row, target.col, target.digit)
  end
  return (action == "set" and "" or action .. " ") .. table.concat(parts, ", ")
end

---@param digits integer[]
---@param wanted integer
---@return boolean
function moves.includes(digits, wanted)
  for _, digit in ipairs(digits) do
    if digit == wanted then
      return true
    end
  end
  return false
end

---@param board puzzle.sudoku.Board
---@param targets puzzle.sudoku.Candidate[]
---@param kind? puzzle.sudoku.MarkKind
---@return boolean
local function has_all_marks(board, targets, kind)
  for _, target in ipairs(targets) do
    if not moves.includes(board:marks(target.row, target.col, kind), target.digit) then
      return false
    end
  end
  return true
end

---@param visit fun(board: puzzle.sudoku.Board, row: integer, col: integer)
---@return fun(board: puzzle.sudoku.Board)
local function on_each_blank(visit)
  return function(board)
    local size = board:size()
    for row = 1, size do
      for col = 1, size do
        if board:get(row, col) == 0 then
          visit(board, row, col)
        end
      end
    end
  end
end

---By their spelling.
local WHOLE_BOARD_MOVES = {
  ["mark all"] = on_each_blank(function(board, row, col)
    for _, digit in ipairs(board:candidates(row, col)) do
      board:mark(row, col, digit)
    end
  end),

  ["unmark impossible"] = on_each_blank(function(board, row, col)
    local candidates = board:candidates(row, col)
    for _, kind in ipairs({ "center", "corner" }) do
      for _, digit in ipairs(board:marks(row, col, kind)) do
        if not moves.includes(candidates, digit) then
          board:unmark(row, col, digit, kind)
        end
      end
    end
  end),
}

---The board's method for each start of a move in one square, as `spell` writes it.
local METHODS = { [""] = "set" }
for _, verb in ipairs({ "strike", "restore", "mark", "unmark" }) do
  METHODS[verb .. " "] = verb
end

local NUMBERS = {}
for number = 1, symbols.MAX_SIZE do
  NUMBERS[("%d"):format(number)] = number
end

---Plays a move that needs no parsing or spelling, as nearly every move of a save is.
---@param board puzzle.sudoku.Board
---@param move string
---@return true? played
local function play_as_spelled(board, move)
  local verb, row, col, digit = move:match("^([a-z ]*)(%d+) (%d+) (%d+)$")
  local method, size = METHODS[verb], board:size()
  row, col, digit = NUMBERS[row], NUMBERS[col], NUMBERS[digit]
  local is_inside = row and col and digit and row <= size and col <= size and digit <= size
  return method and is_inside and board[method](board, row, col, digit) or nil
end

---@param board puzzle.sudoku.Board
---@param parsed puzzle.sudoku.ParsedMove
---@return string? code
local function first_refusal(board, parsed)
  for _, target in ipairs(parsed.targets) do
    local code = refusal(board, parsed.action, target)
    if code then
      return code
    end
  end
  return nil
end

---The marks that a move rules out; or for `restore`, those that it puts back among center marks.
---@param board puzzle.sudoku.Board
---@param parsed puzzle.sudoku.ParsedMove one that is not refused
---@return { cell: puzzle.Cell, digit: integer, kind: puzzle.sudoku.MarkKind }[]
local function marks_to_tidy(board, parsed)
  local found, is_restore = {}, parsed.action == "restore"
  for _, target in ipairs(VERBS[parsed.action] and parsed.targets or {}) do
    local cells = parsed.action == "set" and board:peers(target.row, target.col) or { target }
    for _, cell in ipairs(cells) do
      for _, kind in ipairs({ "center", not is_restore and "corner" or nil }) do
        local marks = board:get(cell.row, cell.col) == 0 and board:marks(cell.row, cell.col, kind)
        if marks and marks[1] and moves.includes(marks, target.digit) ~= is_restore then
          found[#found + 1] = { cell = cell, digit = target.digit, kind = kind }
        end
      end
    end
  end
  return found
end

---@param board puzzle.sudoku.Board
---@param move string
---@return string? spelled, string? code
function moves.play(board, move)
  if play_as_spelled(board, move) then
    return move
  end
  local parsed = moves.parse(move)
  if not parsed then
    local words = #move <= MAX_MOVE_BYTES and ascii.gsub(ascii.lower(move), "%s+", " ")
    if not WHOLE_BOARD_MOVES[words] then
      return nil, "ill-formed"
    end
    WHOLE_BOARD_MOVES[words](board)
    return words --[[@as string]]
  end
  local code = first_refusal(board, parsed)
  if code then
    return nil, code
  elseif parsed.action == "toggle" then
    parsed.action = has_all_marks(board, parsed.targets, parsed.kind) and "unmark" or "mark"
  end
  for _, target in ipairs(parsed.targets) do
    board[parsed.action](board, target.row, target.col, target.digit, parsed.kind)
  end
  local change = parsed.action == "restore" and board.mark or board.unmark
  for _, mark in ipairs(parsed.tidy and marks_to_tidy(board, parsed) or {}) do
    change(board, mark.cell.row, mark.cell.col, mark.digit, mark.kind)
  end
  local suffix = parsed.tidy and " tidy" or parsed.kind == "corner" and " corner" or ""
  return spell(parsed.action, parsed.targets) .. suffix
end

---@param board puzzle.sudoku.Board
---@param move string
---@return string move which keeps the player's marks in step, if it bears on any
function moves.tidied(board, move)
  local parsed = moves.parse(move)
  local is_plain = parsed and not parsed.tidy and not first_refusal(board, parsed)
  return parsed and is_plain and marks_to_tidy(board, parsed)[1] and move .. " tidy" or move
end

---@param hint puzzle.sudoku.Hint
---@param board puzzle.sudoku.Board
---@return string move
function moves.of_hint(hint, board)
  if hint.erase then
    return spell("set", { { row = hint.erase.row, col = hint.erase.col, digit = 0 } })
  end
  local action = hint.place and "set" or hint.restore and "restore" or "strike"
  local target = hint.place or hint.restore
  return moves.tidied(board, spell(action, target and { target } or hint.remove))
end

return moves
