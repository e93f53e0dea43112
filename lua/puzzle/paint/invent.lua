---Invents a picture: smooth random hills, mirrored left to right, with the high ground painted.
local levels = require("puzzle.internal.levels")
local pause = require("puzzle.internal.pause")

local HILL_CELLS = 4
local HEIGHTS = 1000

---The painted share of the board, which grows through the easy quarter of the dial.
local LEAST_SHARE, USUAL_SHARE = 0.42, 0.62

---Random heights at every few cells, joined by straight slopes. All are whole numbers.
---@param random puzzle.Random
---@param rows integer
---@param cols integer
---@param spacing integer
---@return fun(row: integer, col: integer): integer
local function landscape(random, rows, cols, spacing)
  local posts, across = {}, math.floor(cols / spacing) + 2
  for index = 1, across * (math.floor(rows / spacing) + 2) do
    pause.point()
    posts[index] = random:int(0, HEIGHTS)
  end
  return function(row, col)
    local down, right = row % spacing, col % spacing
    local post = math.floor(row / spacing) * across + math.floor(col / spacing) + 1
    local above = posts[post] * (spacing - right) + posts[post + 1] * right
    local below = posts[post + across] * (spacing - right) + posts[post + across + 1] * right
    return above * (spacing - down) + below * down
  end
end

---@param random puzzle.Random
---@param rows integer
---@param cols integer
---@param spacing integer
---@param due puzzle.Deadline
---@return integer[][]? heights by row, unless the time is up
---@return table<integer, integer> ranks how many cells are as high as each height, or lower
local function mirrored_heights(random, rows, cols, spacing, due)
  local height_at, heights, ranks = landscape(random, rows, cols, spacing), {}, {}
  for row = 1, rows do
    pause.point()
    if due:passed() then
      return nil, ranks
    end
    heights[row] = {}
    for col = 1, cols do
      local height = heights[row][cols + 1 - col] or height_at(row, col)
      heights[row][col], ranks[height] = height, (ranks[height] or 0) + 1
    end
  end
  local rank = 0
  for height = 0, HEIGHTS * spacing * spacing do
    if ranks[height] then
      pause.point()
      rank = rank + ranks[height]
      ranks[height] = rank
    end
  end
  return heights, ranks
end

---@param rows integer
---@param cols integer
---@param colors integer
---@param plan puzzle.paint.Plan
---@return puzzle.paint.Picture? picture unless the time is up
return function(rows, cols, colors, plan)
  local random, due = plan.random, plan.due
  local heights, ranks = mirrored_heights(random, rows, cols, HILL_CELLS, due)
  local tints, tint_ranks = nil, {}
  if colors > 1 then
    tints, tint_ranks = mirrored_heights(random, rows, cols, 2 * HILL_CELLS, due)
  end
  if not heights or due:passed() then
    return nil
  end
  local area = rows * cols
  local share = math.min(LEAST_SHARE + 0.8 * levels.dial(plan.difficulty or 1), USUAL_SHARE)
  local blanks = math.floor(area * (1 - share))
  local function color_at(row, col)
    return ranks[heights[row][col]] > blanks
      and (tints and math.floor((tint_ranks[tints[row][col]] - 1) * colors / area) + 1 or 0)
  end
  return { rows = rows, cols = cols, color_at = color_at, names = {} }
end
