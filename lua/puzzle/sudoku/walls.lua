---A killer or a jigsaw drawn in text, with a wall round each region and cage, and read back.
---
---    #7==+===+3==+===#    = and # are walls of a region and of a cage, or of a jigsaw's region
---    # .   . # .   . #    - and | are walls of a cage only
---    #8--+5--+---+   #    ~ and : are walls of a region only
local reader = require("puzzle.internal.reader")
local rules = require("puzzle.sudoku.rules")
local symbols = require("puzzle.sudoku.symbols")

local walls = {}

---By kind of wall: none, a cage's, a region's, both.
local ACROSS, DOWN = { [0] = " ", "-", "~", "=" }, { [0] = " ", "|", ":", "#" }

---Numbers the areas that walls enclose, in reading order.
---@param size integer
---@param is_wall fun(row: integer, col: integer, above: boolean): boolean else to the square's left
---@return integer[][] map, integer count
local function flood(size, is_wall)
  local map, count = {}, 0
  for row = 1, size do
    map[row] = {}
  end
  local function spread(row, col)
    if map[row] and col >= 1 and col <= size and not map[row][col] then
      map[row][col] = count
      for _, step in ipairs({ { -1, 0 }, { 1, 0 }, { 0, -1 }, { 0, 1 } }) do
        local far_row, far_col = row + math.max(step[1], 0), col + math.max(step[2], 0)
        if not is_wall(far_row, far_col, step[1] ~= 0) then
          spread(row + step[1], col + step[2])
        end
      end
    end
  end
  for index = 0, size * size - 1 do
    local row, col = math.floor(index / size) + 1, index % size + 1
    count = count + (map[row][col] and 0 or 1)
    spread(row, col)
  end
  return map, count
end

---@param map integer[][]
---@return fun(row: integer, col: integer, above: boolean): boolean
local function walls_of(map)
  return function(row, col, above)
    local own, other = map[row] or {}, map[above and row - 1 or row] or {}
    return own[col] ~= other[above and col or col - 1]
  end
end

---Walls cannot show that two pieces belong together.
---@param map integer[][]
---@return boolean
local function is_joined_up(map)
  local pieces, piece_of = flood(#map, walls_of(map)), {}
  for row, numbers in ipairs(map) do
    for col, number in ipairs(numbers) do
      piece_of[number] = piece_of[number] or pieces[row][col]
      if number ~= 0 and piece_of[number] ~= pieces[row][col] then
        return false
      end
    end
  end
  return true
end

---@param board puzzle.sudoku.Board
---@return string? picture nil if a region or a cage is in pieces
function walls.draw(board)
  local size, cages, sums = board:size(), board:cages(), {}
  local region_map, cage_map = board:regions(), rules.cage_map(board)
  if not (is_joined_up(region_map) and is_joined_up(cage_map)) then
    return nil
  end
  local parts_regions, parts_cages =
    walls_of(region_map), walls_of(cages[1] and cage_map or region_map)
  local function wall(row, col, above)
    return (parts_cages(row, col, above) and 1 or 0) + (parts_regions(row, col, above) and 2 or 0)
  end
  local pad = "" -- A sum must leave some of its wall showing.
  for _, cage in ipairs(cages) do
    sums[string.char(cage.cells[1].row, cage.cells[1].col)] = tostring(cage.sum)
    pad = cage.sum >= 100 and " " or pad
  end
  local lines = {}
  for row = 1, size + 1 do
    local top, middle = {}, {}
    for col = 1, size do
      local sum, kind = sums[string.char(row, col)] or "", wall(row, col, true)
      local meets = kind
        + wall(row, col - 1, true)
        + wall(row, col, false)
        + wall(row - 1, col, false)
      local corner = col == 1 and "#" or meets > 0 and "+" or " "
      top[col] = corner .. sum .. ACROSS[kind]:rep(3 + #pad - #sum)
      middle[col] = row <= size
        and ("%s %s %s"):format(DOWN[wall(row, col, false)], symbols.of(board:get(row, col)), pad)
    end
    lines[#lines + 1] = table.concat(top) .. "#"
    if row <= size then
      lines[#lines + 1] = table.concat(middle) .. "#"
    end
  end
  return table.concat(lines, "\n")
end

---@param text string trimmed
---@return integer? size if it is the top line of such a picture
function walls.size_at(text)
  local rest, size = text:gsub("[#+]%d*=+", "")
  return rest == "#" and text:find("^#") and symbols.size_rule(size) or nil
end

---@param picture puzzle.sudoku.NumberedLine[] trimmed
---@return puzzle.sudoku.Draft
function walls.read(picture)
  local lines, number = {}, picture[1].number
  for index, line in ipairs(picture) do
    lines[index] = line.text
  end
  local size = walls.size_at(lines[1]) --[[@as integer]]
  local width = math.floor(#lines[1] / size)
  for index = 2, 2 * size + 1 do
    if #(lines[index] or "") ~= #lines[1] then
      local at = (picture[index] or picture[#picture]).number
      reader.reject(at, "expected a line of the picture, as long as its first")
    end
  end
  local function walls_among(marks)
    return function(row, col, above)
      local at = above and col * width or (col - 1) * width + 1
      return (lines[2 * row - (above and 1 or 0)] or ""):sub(at, at):find(marks) ~= nil
    end
  end
  local regions, areas = flood(size, walls_among("[=#~:]")), flood(size, walls_among("[-=#|]"))
  ---@cast regions puzzle.sudoku.RegionRow[]
  local digits, cages, by_area = {}, {}, {}
  for row = 1, size do
    regions[row].line = picture[2 * row].number
    for col = 1, size do
      local left, area = (col - 1) * width + 1, areas[row][col]
      local digit, sum =
        lines[2 * row]:sub(left + 2, left + 2), lines[2 * row - 1]:match("^%d%d?%d?", left + 1)
      if digit:find(symbols.FOREIGN[size]) then
        reader.reject(regions[row].line, "%s is neither a digit nor a blank", reader.quote(digit))
      end
      local cage = by_area[area] or { cells = {}, line = regions[row].line }
      if sum and cage.sum then
        reader.reject(regions[row].line, "the cage at r%dc%d has two sums", row, col)
      elseif sum then
        cages[#cages + 1], cage.sum = cage, tonumber(sum)
      end
      by_area[area], digits[#digits + 1] = cage, digit
      table.insert(cage.cells, { row = row, col = col })
    end
  end
  local cells = table.concat(digits)
  local read = { line = number, size = size, cells = cells, regions = regions }
  read.cages = cages[1] and cages
  return read
end

return walls
