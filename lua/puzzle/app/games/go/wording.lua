---What the line-by-line games say, and how they read a place.
local console = require("puzzle.app.term.console")
local go = require("puzzle.go")
local strings = require("puzzle.strings")

local wording = {}

---Place strings have no letter for a 25th column.
wording.PLACE_COLUMNS = 24

wording.NAMES = { black = "Black", white = "White" }

local REFUSALS = {
  outside = "is outside board",
  occupied = "is not empty",
  suicide = "would be suicide",
  ko = "would retake the ko",
  superko = "would repeat a position",
}

---@param board puzzle.go.Board
---@param text string
---@param args table
---@return integer? row, integer col
function wording.parse(board, text, args)
  local parse = args.notation == "gtp" and go.parse_vertex or go.parse_place
  local row, col = parse(text, (board:size()))
  return row, col --[[@as integer]]
end

---@param board puzzle.go.Board
---@param row integer
---@param col integer
---@param args table
---@return string
function wording.name(board, row, col, args)
  if args.notation == "gtp" then
    return go.format_vertex(row, col, board:size())
  end
  return col <= wording.PLACE_COLUMNS and go.format_place(row, col) or ("?%d"):format(row - 1)
end

---@param points number
---@return string
function wording.points(points)
  return ("%.14g"):format(points)
end

---@param board puzzle.go.Board
---@param row integer
---@param col integer
---@param args table
---@return string
local function describe(board, row, col, args)
  return args.notation == "gtp" and wording.name(board, row, col, args)
    or ("row %d, column %d"):format(row - 1, col - 1)
end

---@param board puzzle.go.Board
---@param move puzzle.go.Move
---@param args table
function wording.announce(board, move, args)
  local player = wording.NAMES[move.color]
  if not move.row then
    console.print(player .. (move.pass and " passed" or " resigned"))
    return
  end
  console.print(
    ("%s played a stone at %s"):format(player, describe(board, move.row, move.col, args))
  )
  if move.captured > 0 then
    console.print(
      ("%s captured %d stone%s"):format(player, move.captured, move.captured > 1 and "s" or "")
    )
  end
end

---@param board puzzle.go.Board
---@param row integer
---@param col integer
---@param code string
---@param args table
function wording.refuse(board, row, col, code, args)
  console.print(("Forbidden: Place %s %s"):format(describe(board, row, col, args), REFUSALS[code]))
end

---@param text string
function wording.refuse_ill_formed(text)
  console.print(('"%s" is ill-formed.'):format(strings.printable(text)))
end

---@param black number
---@param white number
---@return string
function wording.winner(black, white)
  local verdict = black == white and "Draw," or black > white and "Black wins" or "White wins"
  local high, low = math.max(black, white), math.min(black, white)
  return ("%s %s to %s (with komi)"):format(verdict, wording.points(high), wording.points(low))
end

---@param board puzzle.go.Board
---@param result puzzle.go.Result
---@return string
function wording.result(board, result)
  if result.finished then
    return wording.winner(result.black, result.white)
  end
  local last, margin = board:last_move(), wording.points(math.abs(result.lead))
  local state = last and last.resign and wording.NAMES[last.color] .. " resigned"
    or "The game is unfinished"
  local verdict = result.lead == 0 and "it is even"
    or ("%s leads by about %s (%s)"):format(
      result.lead > 0 and "Black" or "White",
      margin,
      go.format_result(result.lead)
    )
  return ("%s, so this is an estimate: %s"):format(state, verdict)
end

---@param board puzzle.go.Board
---@param cells puzzle.Cell[]
---@param args table
---@return string
function wording.dead_stones(board, cells, args)
  local names = {}
  for index, cell in ipairs(cells) do
    names[index] = wording.name(board, cell.row, cell.col, args)
  end
  return "Dead stones: " .. (#names > 0 and table.concat(names, " ") or "none")
end

---@return string? name nil at the end of input
function wording.ask_name()
  local name
  repeat
    name = console.ask("Enter your name:  ")
  until name ~= ""
  return name and strings.printable(name)
end

---@param board puzzle.go.Board
---@param args table
function wording.show_final_board(board, args)
  console.print("\n" .. board:diagram(args.notation) .. "\n\n")
end

---@param name string
---@param color string
function wording.greet(name, color)
  console.print(("Hello %s.  You will play %s."):format(name, color))
end

---Shows the board and reads a line.
---@param board puzzle.go.Board
---@param args table
---@return string? line nil at the end of input
function wording.ask_move(board, args)
  console.print("\n" .. board:diagram(args.notation))
  return console.ask("Enter your move:  ")
end

---@param given string what followed the command
---@return string
function wording.file_name(given)
  return given ~= "" and given or console.ask("Enter the file name:  ") or ""
end

return wording
