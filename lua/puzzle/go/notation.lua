---The two ways to name a point and draw a stone: "place", which is ours, and "gtp".
local ascii = require("puzzle.internal.ascii")

local notation = {}

local PLACE_LETTERS = "ABCDEFGHJKLMNPQRSTUVWXYZ"
local GTP_LETTERS = "ABCDEFGHJKLMNOPQRSTUVWXYZ"
local STAR_SPACING = 6
local MAX_DIGITS = 15

---@alias puzzle.go.NotationName "place"|"gtp"

---@class puzzle.go.Notation
---@field letters string of the columns
---@field columns table<string, integer> by their letters, in either case
---@field symbols table<string, string> for each value, and for an empty star point
---@field number fun(row: integer, size: integer): integer what a row is called
---@field row fun(number: integer, size: integer): integer the inverse of `number`
---@field is_star fun(row: integer, col: integer, rows: integer, cols: integer): boolean

---@param row integer
---@param size integer
---@return integer
local function from_bottom(row, size)
  return size + 1 - row
end

---@param index integer
---@param size integer
---@return integer count 1 if the corners' star points lie on that line
local function count_corner(index, size)
  return math.min(index, size + 1 - index) == (size < 13 and 3 or 4) and 1 or 0
end

---@param letters string
---@return table<string, integer>
local function columns_of(letters)
  local columns = {}
  for col, letter in letters:gmatch("()(.)") do
    columns[letter], columns[ascii.lower(letter)] = col, col
  end
  return columns
end

---@type puzzle.go.Notation
notation.place = {
  letters = PLACE_LETTERS,
  columns = columns_of(PLACE_LETTERS),
  symbols = { empty = ".", black = "O", white = "@", star = "*" },
  number = function(row)
    return row - 1
  end,
  row = function(number)
    return number + 1
  end,
  is_star = function(row, col, rows, cols)
    return (row - 1 - math.floor(rows / 2)) % STAR_SPACING == 0
      and (col - 1 - math.floor(cols / 2)) % STAR_SPACING == 0
  end,
}

---@type puzzle.go.Notation
notation.gtp = {
  letters = GTP_LETTERS,
  columns = columns_of(GTP_LETTERS),
  symbols = { empty = ".", black = "X", white = "O", star = "+" },
  number = from_bottom,
  row = from_bottom,
  is_star = function(row, col, rows, cols)
    local corners = count_corner(row, rows) + count_corner(col, cols)
    local middles = (2 * row == rows + 1 and 1 or 0) + (2 * col == cols + 1 and 1 or 0)
    local size = math.min(rows, cols)
    return size >= 7 and corners == 2
      or size >= 5 and middles == 2
      or size >= 15 and corners == 1 and middles == 1
  end,
}

---@param style puzzle.go.Notation
---@param text string
---@param size integer
---@return integer? row
---@return integer|"ill-formed" col
function notation.parse(style, text, size)
  local letter, digits = text:match("^([A-Za-z])(%d+)$")
  local col = letter and #digits <= MAX_DIGITS and style.columns[letter]
  if not col then
    return nil, "ill-formed"
  end
  return style.row(tonumber(digits) --[[@as integer]], size), col
end

---Place strings have no letter for a 25th column.
---@param style puzzle.go.Notation
---@param col integer
---@return string
function notation.letter(style, col)
  return col <= #style.letters and style.letters:sub(col, col) or "?"
end

---@param style puzzle.go.Notation
---@param row integer
---@param col integer
---@param size integer
---@return string
function notation.format(style, row, col, size)
  return ("%s%d"):format(notation.letter(style, col), style.number(row, size))
end

---@param row integer
---@param col integer
---@return string
function notation.sgf_point(row, col)
  return string.char(96 + col, 96 + row)
end

---A komi or a score, alike on every Lua and in every locale. SGF and GTP allow no exponent.
---@param points number
---@return string
function notation.points(points)
  local text = ascii.real(points)
  local sign, first, rest, exponent = text:match("^(%-?)(%d)%.?(%d*)e%-(%d+)$")
  return sign and sign .. "0." .. ("0"):rep(tonumber(exponent, 10) - 1) .. first .. rest or text
end

---The result as SGF and GTP write it.
---@param lead number Black's
---@return string
function notation.result(lead)
  return lead == 0 and "0" or (lead > 0 and "B+" or "W+") .. notation.points(math.abs(lead))
end

---@param loser puzzle.go.Color
---@return string result
function notation.resignation(loser)
  return loser == "black" and "W+R" or "B+R"
end

return notation
