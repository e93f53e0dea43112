-- Boards from pictures, and seeded random games.
local puzzle = require("puzzle")

local helpers = {}

-- Rows as in a board file, separated by spaces.
function helpers.board(rows, options)
  local size = #rows:match("%S+")
  return assert(puzzle.go.parse(size .. "\n" .. rows:gsub("%s+", "\n"), options))
end

function helpers.rows(board)
  return (board:serialize():match("\n(.*)\n"):gsub("\n", " "))
end

function helpers.places(cells)
  local places = {}
  for index, cell in ipairs(cells) do
    places[index] = puzzle.go.format_place(cell.row, cell.col)
  end
  return table.concat(places, " ")
end

-- Plays any legal move or, rarely, a pass. `visit` sees the board before each.
function helpers.play_at_random(board, moves, seed, visit)
  local random = puzzle.random.new(seed)
  for _ = 1, moves do
    local legal = board:legal_moves()
    local move = #legal > 0 and random:int(1, 20) > 1 and legal[random:int(1, #legal)] or nil
    if visit then
      visit(legal, move)
    end
    assert(move and board:play(move.row, move.col) or board:pass())
  end
  return board
end

return helpers
