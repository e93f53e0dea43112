---Reads a saved page of the Neopets game. Its grid is images named iCOLUMN_ROW, from 0. Images
---named i_ give the cycle of symbols, with the first repeated last, and GOAL follows the goal.
---After ACTIVE SHAPE, each table with no cell padding is a piece, in which an image fills a cell.
local html = require("puzzle.internal.html")
local reader = require("puzzle.internal.reader")
local rules = require("puzzle.shapeshifter.rules")

---@class puzzle.shapeshifter.PageParts
---@field cells table<integer, table<integer, puzzle.html.Token>> by row and column, from 1
---@field rows number
---@field cols number
---@field cycle puzzle.html.Token[]
---@field goal? puzzle.html.Token
---@field pieces? { position: integer, [integer]: string[] }[] rows of "0" and "1"
---@field piece? table the one whose table is open

---Browsers move an image, and may number its copies; the mouse changes its _0 to _1.
---@param image puzzle.html.Token
---@return string
local function symbol_of(image)
  local source = image.attributes.src or ""
  return not source:find("^data:") and source:sub(-200):match("([a-z]+)_%d[^/\\]*$") or source
end

---@param parts puzzle.shapeshifter.PageParts
---@param image puzzle.html.Token
local function take_image(parts, image)
  local name = image.attributes.name or ""
  local col, row = name:match("^i(%d%d?%d?)_(%d%d?%d?)$")
  if col then
    row, col = tonumber(row) + 1, tonumber(col) + 1
    parts.cells[row] = parts.cells[row] or {}
    parts.cells[row][col] = image
    parts.rows, parts.cols = math.max(parts.rows, row), math.max(parts.cols, col)
  elseif name == "i_" then
    table.insert(parts.cycle, image)
  end
end

---@param parts puzzle.shapeshifter.PageParts
---@param token puzzle.html.Token
local function take_piece_tag(parts, token)
  local piece = parts.piece
  local row = piece and piece[#piece]
  if token.tag == "table" then
    parts.piece = token.attributes.cellpadding == "0" and { position = token.position } or nil
  elseif token.tag == "/table" then
    -- The page's own layout has such tables too, but with no squares.
    parts.pieces[#parts.pieces + 1], parts.piece = piece and piece.has_square and piece or nil, nil
  elseif token.tag == "tr" and piece then
    piece[#piece + 1] = {}
  elseif token.tag == "td" and row then
    row[#row + 1] = "0"
  elseif token.tag == "img" and row and #row > 0 then
    local source = token.attributes.src or ""
    if
      source:find("square", 1, true) or source:find("^data:") and token.attributes.width == "10"
    then
      row[#row], piece.has_square = "1", true
    end
  end
end

---@param text string
---@return puzzle.shapeshifter.PageParts
local function find_parts(text)
  local parts = { cells = {}, rows = 0, cols = 0, cycle = {} }
  for token in html.tokens(text) do
    if parts.pieces then
      take_piece_tag(parts, token)
    elseif token.tag == "img" then
      take_image(parts, token)
    elseif token.text and #parts.cycle > 0 then
      parts.goal = parts.goal or token.text:find("goal", 1, true) and parts.cycle[#parts.cycle]
      parts.pieces = token.text:gsub("&nbsp;", " "):find("active[ \n\t\194\160]+shape") and {}
    end
  end
  return parts
end

---@param cycle puzzle.html.Token[]
---@return table<string, integer> values by symbol
---@return integer depth
local function values_of(cycle)
  local values, depth = {}, 0
  for _, image in ipairs(cycle) do
    if not values[symbol_of(image)] then
      values[symbol_of(image)], depth = depth, depth + 1
    end
  end
  return values, depth
end

---@param bytes string
---@return puzzle.shapeshifter.Board
return function(bytes)
  local text = html.decode(bytes)
  local parts = find_parts(text)

  ---@param place? { position: integer } without it, the end of the page
  local function accept(place, value, problem)
    return value
      or reader.reject(reader.line_at(text, place and place.position or #text), "%s", problem)
  end

  local no_grid = "a web page, but with no ShapeShifter grid: save it while a game is showing"
  accept({ position = 1 }, parts.rows > 0, no_grid)
  accept(nil, parts.goal, "the page ends before its GOAL symbol")
  local pieces = accept(nil, parts.pieces, "the page ends before its ACTIVE SHAPE")
  accept(nil, #pieces > 0 and not parts.piece, "the page ends before its last shape")

  local values, depth = values_of(parts.cycle)
  accept(parts.cycle[1], rules.depth(depth), ("the cycle cannot have %d symbols"):format(depth))
  local grid, last = {}, nil
  for row = 1, parts.rows do
    local digits = {}
    for col = 1, parts.cols do
      local cell = ("the cell at row %d, column %d"):format(row, col)
      last = accept(last, (parts.cells[row] or {})[col], cell .. " is missing")
      digits[col] = accept(last, values[symbol_of(last)], cell .. " is no symbol of the cycle")
    end
    grid[row] = table.concat(digits)
  end
  local goal = values[symbol_of(parts.goal)]
  local board = accept(last, rules.board(accept(last, rules.grid(grid)), depth, goal))

  for _, piece in ipairs(pieces) do
    local rows = {}
    for index, row in ipairs(piece) do
      rows[index] = table.concat(row)
    end
    accept(piece, rules.add_shape(board, accept(piece, rules.shape(rows))))
  end
  return board
end
