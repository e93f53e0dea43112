---`board:diagnose`: why a board has no solution, where the cause is simple enough to name.
local check = require("puzzle.internal.check")
local job = require("puzzle.internal.job")
local pause = require("puzzle.internal.pause")

---The cells that all searches for partners may visit, since a cause is not worth a long wait.
local MAX_VISITS = 2000000
local MOST_NAMED = 5
local SIDES = { { -1, 0 }, { 0, -1 }, { 0, 1 }, { 1, 0 } }

---@param clue puzzle.paint.Clue
---@return string
local function kind_of(clue)
  return clue.color > 0 and ("%d of color %d"):format(clue.length, clue.color)
    or ("%d"):format(clue.length)
end

---Both ways of naming a cell: the file's and the player's.
---@param board puzzle.paint.Board
---@param clue puzzle.paint.Clue
---@return string
local function place_of(board, clue)
  local y = board:size() - clue.row
  return ("(%d,%d), row %d, column %d"):format(clue.col - 1, y, clue.row, clue.col)
end

---A stroke's ends are an even number of steps apart if its length is odd, and the reverse.
---@param board puzzle.paint.Board
---@param clue puzzle.paint.Clue
---@return boolean found whether an equal clue is so near, round the other clues and the paint
---@return integer visits
local function finds_partner(board, clue)
  local rows, cols = board:size()
  local seen, edge, visits = { [clue.row * cols + clue.col] = true }, { clue }, 1
  for cells = 2, clue.length do
    local beyond = {}
    for _, cell in ipairs(edge) do
      for _, side in ipairs(SIDES) do
        local row, col = cell.row + side[1], cell.col + side[2]
        if row >= 1 and row <= rows and col >= 1 and col <= cols and not seen[row * cols + col] then
          seen[row * cols + col], visits = true, visits + 1
          local is_free, length, color = not board:is_painted(row, col), board:get(row, col)
          if
            is_free
            and length == clue.length
            and color == clue.color
            and (length - cells) % 2 == 0
          then
            return true, visits
          elseif is_free and length == 0 then
            table.insert(beyond, { row = row, col = col })
          end
        end
      end
    end
    edge = beyond
  end
  return false, visits
end

---@param board puzzle.paint.Board
---@param clues puzzle.paint.Clue[]
---@param due puzzle.Deadline
---@return string?
local function lone_clue(board, clues, due)
  local spent = 0
  for _, clue in ipairs(clues) do
    pause.point()
    if spent >= MAX_VISITS or due:passed() then
      break
    elseif clue.length > 1 and not board:is_painted(clue.row, clue.col) then
      local found, visits = finds_partner(board, clue)
      spent = spent + visits
      if not found then
        local text = "the %s at %s has no partner that a stroke can reach"
        return text:format(kind_of(clue), place_of(board, clue))
      end
    end
  end
  return nil
end

---@param board puzzle.paint.Board
---@param clues puzzle.paint.Clue[]
---@return string?
local function odd_kind(board, clues)
  local by_kind = {}
  for _, clue in ipairs(clues) do
    local kind = kind_of(clue)
    by_kind[kind] = by_kind[kind] or {}
    table.insert(by_kind[kind], clue)
  end
  for _, clue in ipairs(clues) do
    local equals, places = by_kind[kind_of(clue)], {}
    if clue.length > 1 and #equals % 2 == 1 then
      for index = 1, math.min(#equals, MOST_NAMED) do
        places[index] = place_of(board, equals[index])
      end
      if #equals > MOST_NAMED then
        table.insert(places, "...")
      end
      local text = "the clue %s comes %d times, so one has no partner: %s"
      return text:format(kind_of(clue), #equals, table.concat(places, "; "))
    end
  end
  return nil
end

---@param board puzzle.paint.Board
---@param clues puzzle.paint.Clue[]
---@return string?
local function too_little_room(board, clues)
  local rows, cols = board:size()
  local needed = 0
  for _, clue in ipairs(clues) do
    needed = needed + math.max(clue.length / 2, 1)
  end
  local text = "the strokes need %d cells, and the board has %d"
  return needed > rows * cols and text:format(needed, rows * cols) or nil
end

---@param board puzzle.paint.Board
---@param options? { timeout?: number }
---@return string?
return function(board, options)
  local due =
    job.deadline(check.options("diagnose", 1, options, { timeout = check.seconds }).timeout)
  board = pause.copy(board)
  local clues = board:clues()
  return lone_clue(board, clues, due) or odd_kind(board, clues) or too_little_room(board, clues)
end
