---WBaduk's records: a header in which each line has a fixed meaning, then a line a move. A move is
---`PM`, two letters for its number, its color, and its column and row as letters from B.
local ascii = require("puzzle.internal.ascii")
local game = require("puzzle.go.servers.game")
local notation = require("puzzle.go.notation")
local reader = require("puzzle.internal.reader")
local setup = require("puzzle.go.setup")

local ngf = {}

---The line of each fact. The older layout starts every line of its header with `GI`.
local LAYOUT = {
  size = 2,
  white = 3,
  black = 4,
  place = 5,
  handicap = 6,
  komi = 8,
  date = 9,
  result = 11,
  moves = 12,
}
local OLD_LAYOUT = { white = 2, black = 3, date = 6, size = 7, handicap = 8, komi = 10, moves = 11 }

local MOVE = "^PM[A-Z][A-Z]([BW])([A-Z])([A-Z])"

---A title, then the size and a name; or else a first move. A player's name may look like the start
---of an SGF tree, but not at the start of a line.
---@param text string
---@return boolean
function ngf.recognize(text)
  local head = text:sub(1, 2000)
  local fits = head:find("^[^\n(]*\n%d%d? *\r?\n[^\n]*[A-Za-z\128-\255][^\n]*\n")
    or head:find("\nPMAB[BW][A-Z][A-Z]", head:find("\nPMAB", 1, true) or #head)
  return fits ~= nil and not ascii.find("\n" .. text, "\n[ \t]*%(%s*;")
end

---@param player string? such as "name   7D*"
---@return string? name, string? rank
local function split_rank(player)
  local name, number, kind = (player or ""):match("^(.* )(%d%d?)([DKP]P?)%*?$")
  return name and reader.trim(name) or player, name and number .. ascii.lower(kind:sub(-1))
end

---@param sentence string? such as "White wins by resign!"
---@return string? result
local function result_of(sentence)
  local text = ascii.lower(sentence or "")
  local winner = (text:find("black win") or text:find("white los")) and "B+"
    or (text:find("white win") or text:find("black los")) and "W+"
  local margin = text:find("resign") and "R" or text:find("time") and "T" or text:match("%d[%d.]*")
  return winner and winner .. (margin or "") or nil
end

---@param lines string[]
---@param layout table<string, integer>
---@return table<string, string?>
local function info_of(lines, layout)
  local day = lines[layout.date]
  local date = game.date(day:match("^(%d%d%d%d)(%d%d)(%d%d)"))
    or game.date(day:match("^(%d%d%d%d)%-(%d%d?)%-(%d%d?)"))
  local info =
    { GN = lines[1], PC = lines[layout.place], DT = date, RE = result_of(lines[layout.result]) }
  info.PB, info.BR = split_rank(lines[layout.black])
  info.PW, info.WR = split_rank(lines[layout.white])
  return info
end

---@param lines string[]
---@param layout table<string, integer>
---@return puzzle.go.ServerHeader, integer moves
local function read_header(lines, layout)
  if #lines < layout.moves then
    reader.reject(#lines, "the record is cut short: its header has %d lines", layout.moves)
  end
  local function read(fact, convert)
    local line = lines[layout[fact]]
    return convert(line) or reader.reject(layout[fact], "%s is no %s", reader.quote(line), fact)
  end
  local header = { line = layout.handicap, info = info_of(lines, layout) }
  header.size = read("size", function(line)
    return setup.size(game.whole(line))
  end)
  header.handicap = read("handicap", game.whole)
  header.komi = read("komi", function(line)
    return setup.komi(ascii.tonumber(line))
  end)
  if header.handicap == 0 and header.komi % 1 == 0 then
    header.komi = header.komi + 0.5 -- An even game's half point is left out.
  end
  return header, game.whole(lines[layout.moves]) or 0
end

---@param number integer
---@param line string
---@param size integer
---@return puzzle.go.Properties
local function read_move(number, line, size)
  local color, across, down = line:match(MOVE)
  if not color then
    reader.reject(number, "a move is like 'PMABBREER', not %s", reader.quote(line))
  end
  local row, col = down:byte() - ("A"):byte(), across:byte() - ("A"):byte()
  local is_pass = row == col and (row == 0 or row > size)
  if not is_pass and (math.min(row, col) < 1 or math.max(row, col) > size) then
    reader.reject(number, "%s is not on a board of %d lines", reader.quote(line), size)
  end
  return { [color] = { is_pass and "" or notation.sgf_point(row, col) } }
end

---@param text string
---@param visit puzzle.go.NodeVisitor
function ngf.read(text, visit)
  local layout, lines = text:find("^GI[^\n]*\nGI") and OLD_LAYOUT or LAYOUT, {}
  for number, line in reader.lines(reader.even_out(text)) do
    lines[number] = reader.trim(layout == OLD_LAYOUT and line:match("^GI(.*)") or line)
  end
  local header, moves = read_header(lines, layout)
  local nodes = {}
  for number = layout.moves, #lines do
    if lines[number]:find("^PM") then
      nodes[#nodes + 1] = read_move(number, lines[number], header.size)
    end
  end
  if #nodes < moves then
    reader.reject(#lines, "the record is cut short: it has %d of its %d moves", #nodes, moves)
  end
  game.visit(header, nodes, visit)
end

return ngf
