---Invents a picture: smooth random hills, mirrored left to right, with the high ground painted.
local HILL_CELLS = 4
local PAINTED_SHARE = 0.62
local LEVELS = 1000

---Random heights at every few cells, joined by straight slopes. All are whole numbers.
---@param random puzzle.Random
---@param rows integer
---@param cols integer
---@param spacing integer
---@return fun(row: integer, col: integer): integer
local function landscape(random, rows, cols, spacing)
  local posts, across = {}, math.floor(cols / spacing) + 2
  for index = 1, across * (math.floor(rows / spacing) + 2) do
    posts[index] = random:int(0, LEVELS)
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
---@return integer[] heights in reading order
---@return integer[] sorted the same, lowest first
local function mirrored_heights(random, rows, cols, spacing)
  local height_at, heights, sorted = landscape(random, rows, cols, spacing), {}, {}
  for row = 1, rows do
    for col = 1, cols do
      local index = #heights + 1
      heights[index] = height_at(row, math.min(col, cols + 1 - col))
      sorted[index] = heights[index]
    end
  end
  table.sort(sorted)
  return heights, sorted
end

---@param rows integer
---@param cols integer
---@param colors integer
---@param random puzzle.Random
---@return puzzle.paint.Picture
return function(rows, cols, colors, random)
  local heights, sorted = mirrored_heights(random, rows, cols, HILL_CELLS)
  local shore = sorted[math.floor(#sorted * (1 - PAINTED_SHARE)) + 1]
  local cells = {}
  for index, height in ipairs(heights) do
    cells[index] = height >= shore and 0
  end
  if colors > 1 then
    local tints, sorted_tints = mirrored_heights(random, rows, cols, 2 * HILL_CELLS)
    local color_of = {}
    for rank, tint in ipairs(sorted_tints) do
      color_of[tint] = math.floor((rank - 1) * colors / #tints) + 1
    end
    for index, tint in ipairs(tints) do
      cells[index] = cells[index] and color_of[tint]
    end
  end
  return { rows = rows, cols = cols, cells = cells, names = {} }
end
