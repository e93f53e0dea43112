---The cells on which a puzzle's solutions differ. There may be far too many solutions to compare,
---so this looks only for those that would show something new: one with each route that could, and
---one that leaves each cell blank.
local core = require("puzzle.core").paint
local job = require("puzzle.internal.job")
local pause = require("puzzle.internal.pause")
local solving = require("puzzle.internal.solving")
local strokes = require("puzzle.paint.strokes")

local STRIDE = core.MAX_SIDE + 2
local SIDES = { { -1, 0 }, { 0, -1 }, { 0, 1 }, { 1, 0 } }

---@param cell puzzle.Cell
---@return integer key that sorts in reading order
local function key_of(cell)
  return cell.row * STRIDE + cell.col
end

---Notes how a stroke looks in each of its cells: its color, and where it comes from and goes to.
---@param looks table<integer, string> by key
---@param board puzzle.paint.Board
---@param stroke puzzle.Cell[]
---@return table<integer, string> looks
local function add_looks(looks, board, stroke)
  local _, color = board:get(stroke[1].row, stroke[1].col)
  for index, cell in ipairs(stroke) do
    local from, to = key_of(stroke[index - 1] or cell), key_of(stroke[index + 1] or cell)
    looks[key_of(cell)] = ("%d %d %d"):format(color, math.min(from, to), math.max(from, to))
  end
  return looks
end

---Visits each route from a clue to one of some equal clues.
---@param board puzzle.paint.Board
---@param clue puzzle.paint.Clue
---@param partners puzzle.Cell[]
---@param due puzzle.Deadline
---@param visit fun(route: puzzle.Cell[])
local function each_route(board, clue, partners, due, visit)
  local route, taken, near, rows, cols = { clue }, {}, {}, board:size()
  for _, partner in ipairs(partners) do
    if math.abs(partner.row - clue.row) + math.abs(partner.col - clue.col) < clue.length then
      table.insert(near, partner)
    end
  end
  local function is_in_reach(row, col, steps)
    for _, partner in ipairs(near) do
      local spare = steps - math.abs(partner.row - row) - math.abs(partner.col - col)
      if spare >= 0 and spare % 2 == 0 then
        return true
      end
    end
    return false
  end
  local function extend(from, steps)
    pause.point()
    for _, side in ipairs(SIDES) do
      local cell = { row = from.row + side[1], col = from.col + side[2] }
      local row, col, key = cell.row, cell.col, key_of(cell)
      local is_inside = row >= 1 and row <= rows and col >= 1 and col <= cols
      if is_inside and not taken[key] and is_in_reach(row, col, steps) and not due:passed() then
        route[clue.length - steps], taken[key] = cell, true
        if steps == 0 then
          visit(route)
        elseif board:get(row, col) == 0 and not board:is_painted(row, col) then
          extend(cell, steps - 1)
        end
        taken[key] = nil
      end
    end
  end
  extend(clue, clue.length - 2)
end

---@param board puzzle.paint.Board
---@return puzzle.paint.Clue[][] kinds its open clues by length and color, the shortest first
local function open_kinds(board)
  local by_number, kinds = {}, {}
  for _, clue in ipairs(board:clues()) do
    local number = clue.length * (core.MAX_COLORS + 1) + clue.color
    if not board:is_painted(clue.row, clue.col) then
      by_number[number] = by_number[number] or {}
      table.insert(by_number[number], clue)
    end
  end
  for number = 1, (core.MAX_LENGTH + 1) * (core.MAX_COLORS + 1) do
    if by_number[number] then
      table.insert(kinds, by_number[number])
    end
  end
  return kinds
end

---@param blank puzzle.paint.Board
---@param solution puzzle.paint.Board
---@param due puzzle.Deadline
---@return puzzle.Cell[]? cells in reading order, unless the time is up
return function(blank, solution, due)
  if solving.is_unique(blank, due) then
    return {}
  end
  local certain, open, doubtful =
    solution:clone(), job.finish(core.deduce(blank, "reserving", true), due)
  if not open then
    return nil
  end
  for _, cell in ipairs(doubtful) do
    pause.point()
    certain:erase(cell.row, cell.col)
  end
  local deduced = certain:clone()
  local function looks_in(board)
    local looks = {}
    strokes.each(strokes.sift(board:clone(), deduced, false), function(stroke)
      pause.point()
      add_looks(looks, board, stroke)
    end)
    return looks
  end
  local usual, differs, tries = looks_in(solution), {}, 0
  local function try(trial)
    tries = tries + 1
    local other = not due:passed() and solving.solve(trial, { seed = tries, timeout = due:left() })
    if not other then
      return
    end
    local looks = looks_in(other)
    for _, either in ipairs({ looks, usual }) do
      for key in pairs(either) do
        if looks[key] ~= usual[key] then
          differs[key] = true
        end
      end
    end
  end

  for _, clues in ipairs(open_kinds(certain)) do
    while clues[1] and not due:passed() do
      local clue = table.remove(clues)
      if not certain:is_painted(clue.row, clue.col) then
        each_route(certain, clue, clues, due, function(route)
          for key, look in pairs(add_looks({}, blank, route)) do
            if look ~= usual[key] and not differs[key] then
              local trial = certain:clone()
              trial:draw(route)
              return try(trial)
            end
          end
        end)
        -- If every other route has failed, its stroke narrows the search for all that follow.
        local stroke, is_certain = assert(solution:stroke(clue.row, clue.col)), true
        for _, cell in ipairs(stroke) do
          is_certain = is_certain and not differs[key_of(cell)]
        end
        if is_certain then
          certain:draw(stroke)
        end
      end
    end
  end
  strokes.each(strokes.sift(solution:clone(), certain, false), function(stroke)
    for index = 2, #stroke - 1 do
      if not (differs[key_of(stroke[index])] or due:passed()) then
        local trial = certain:clone()
        trial:set_clue(stroke[index].row, stroke[index].col, 1) -- which keeps the strokes off it
        try(trial)
      end
    end
  end)

  local cells = {}
  for key in pairs(differs) do
    table.insert(cells, key)
  end
  table.sort(cells)
  for index, key in ipairs(cells) do
    cells[index] = { row = math.floor(key / STRIDE), col = key % STRIDE }
  end
  return cells
end
