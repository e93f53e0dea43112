---Adds the moves of a board to a game tree, and disturbs nothing that is there.
local export = require("puzzle.go.sgf.export")
local notation = require("puzzle.go.notation")
local replay = require("puzzle.go.sgf.replay")

local LETTERS = { black = "B", white = "W" }

---@param node puzzle.go.Node
---@return boolean
local function has_move(node)
  return (node.properties.B or node.properties.W) ~= nil
end

---@param node puzzle.go.Node
---@param move puzzle.go.Move
---@param board puzzle.go.Board
---@return boolean
local function holds(node, move, board)
  local values = node.properties[LETTERS[move.color]]
  local value = values and (values[1] or "")
  if not value or replay.is_pass(value, board:size()) then
    return value ~= nil and move.pass == true
  end
  local row, col = replay.point(value)
  return row == move.row and col == move.col
end

---Looks for the move among the children, and beyond a first child that has only comments or set-up.
---@param node puzzle.go.Node
---@param move puzzle.go.Move?
---@param board puzzle.go.Board
---@return puzzle.go.Node? found, puzzle.go.Node parent
local function find_next(node, move, board)
  while true do
    local first = node.children[1]
    local deeper = first and not has_move(first)
    for _, child in ipairs(not deeper and node.children or {}) do
      if move and holds(child, move, board) then
        return child, node
      end
    end
    if not deeper then
      return nil, node
    end
    node = first
  end
end

---@param root puzzle.go.Node
---@param board puzzle.go.Board
---@return puzzle.go.Node[] nodes of the moves, by number
---@return table<integer, puzzle.go.Node> parents of those nodes
---@return puzzle.go.Node tip where the board's position stands
return function(root, board)
  local nodes, parents, tip = {}, {}, root
  for number, move in ipairs(board:moves()) do
    if move.resign then
      root.properties.RE = root.properties.RE or { notation.resignation(move.color) }
    elseif not (number == 1 and holds(root, move, board)) then
      local found, parent = find_next(tip, move, board)
      tip, parents[number] = found or { properties = export.move(move), children = {} }, parent
      if not found then
        table.insert(parent.children, tip)
      end
    end
    nodes[number] = tip
  end
  return nodes, parents, (select(2, find_next(tip, nil, board)))
end
