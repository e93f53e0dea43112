---The words of GTP, and the failure of a command that gets wrong ones.
local go = require("puzzle.go")

local syntax = {}

local COLORS = { b = "black", black = "black", w = "white", white = "white" }

---Marks an error as a reply to the controller, and no fault of ours.
local Failure = {}

---@generic T
---@param value T?
---@param message? string
---@return T
function syntax.expect(value, message)
  return value or error(setmetatable({ message = message or "syntax error" }, Failure), 0)
end

---@param word? string
---@return integer
function syntax.whole(word)
  syntax.expect(word and word:find("^%d+$"))
  return math.floor(math.min(word + 0, 2 ^ 31))
end

---@param word? string
---@return number
function syntax.decimal(word)
  return syntax.expect(word and word:find("^[+-]?[%d.]+$") and tonumber(word))
end

---@param word? string
---@return puzzle.go.Color
function syntax.color(word)
  return syntax.expect(COLORS[(word or ""):lower()])
end

---@param board puzzle.go.Board
---@param word? string
---@return integer row, integer col
function syntax.vertex(board, word)
  local row, col = go.parse_vertex(word or "", (board:size()))
  return syntax.expect(row), col --[[@as integer]]
end

---@param board puzzle.go.Board
---@param cells puzzle.go.LineMove[]
---@return string
function syntax.vertices(board, cells)
  local names = {}
  for index, cell in ipairs(cells) do
    names[index] = cell.row and go.format_vertex(cell.row, cell.col, board:size()) or "pass"
  end
  return table.concat(names, " ")
end

---@param word? string
---@return boolean
function syntax.is_color(word)
  return COLORS[(word or ""):lower()] ~= nil
end

---@param action function
---@param ... any for `action`
---@return boolean done, any reply its result, or the message of a failed `expect`
function syntax.attempt(action, ...)
  local done, reply = pcall(action, ...)
  if not done and getmetatable(reply) ~= Failure then
    error(reply, 0)
  end
  return done, done and (reply or "") or reply.message
end

return syntax
