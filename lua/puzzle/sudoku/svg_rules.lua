---Draws the lines of a Sudoku: thick round its regions, and dashed just inside its cages.
local rules = require("puzzle.sudoku.rules")

local svg_rules = {}

local INK, THIN = "#1b1b1b", "#9a9a9a"
local INSET = 0.09 -- of a cage's outline, in squares

---Up, right, down and left, from 0, as steps in rows and columns.
local STEPS = { [0] = { -1, 0 }, { 0, 1 }, { 1, 0 }, { 0, -1 } }

---@param size integer
---@param side number of a square
---@param rows integer between horizontal lines
---@param cols integer between vertical lines
---@return string path
local function ruling(size, side, rows, cols)
  local strokes = {}
  for row = 0, size, rows do
    strokes[#strokes + 1] = ("M0 %dh%d"):format(row * side, size * side)
  end
  for col = 0, size, cols do
    strokes[#strokes + 1] = ("M%d 0v%d"):format(col * side, size * side)
  end
  return table.concat(strokes)
end

---The outlines of the areas in a map, each followed clockwise with its area on the right.
---@param map integer[][] a number for each square; 0 is in no area
---@param side number of a square
---@param inset number in squares
---@return (string|number)[] path
local function outlines(map, side, inset)
  local path, followed = {}, {}
  local function holds(area, row, col)
    return map[row] ~= nil and map[row][col] == area
  end
  local function follow(area, row, col, wall)
    local command = "M"
    while not followed[string.char(row, col, wall)] do
      followed[string.char(row, col, wall)] = true
      local out, ahead = STEPS[wall], STEPS[(wall + 1) % 4]
      local turn = not holds(area, row + ahead[1], col + ahead[2]) and 1
        or holds(area, row + ahead[1] + out[1], col + ahead[2] + out[2]) and -1
        or 0
      if turn ~= 0 then
        local across, along = 0.5 - inset, 0.5 - turn * inset
        path[#path + 1], command = command, "L"
        path[#path + 1] = (col - 0.5 + across * out[2] + along * ahead[2]) * side
        path[#path + 1] = (row - 0.5 + across * out[1] + along * ahead[1]) * side
      end
      if turn < 1 then
        row, col = row + ahead[1] - turn * out[1], col + ahead[2] - turn * out[2]
      end
      wall = (wall + turn) % 4
    end
    if command == "L" then
      path[#path + 1] = "Z"
    end
  end
  for row, areas in ipairs(map) do
    for col, area in ipairs(areas) do
      if area ~= 0 and not holds(area, row - 1, col) then
        follow(area, row, col, 0)
      end
    end
  end
  return path
end

---@param canvas puzzle.SvgCanvas
---@param board puzzle.sudoku.Board
---@param side number
local function draw_cages(canvas, board, side)
  local d = outlines(rules.cage_map(board), side, INSET)
  canvas:add("path", { d = d, fill = "none", stroke = INK, stroke_dasharray = "3 2" })
  local height = 0.24 * side
  canvas:group({ font_size = height, fill = INK }, function()
    for _, cage in ipairs(board:cages()) do
      local x, y = (cage.cells[1].col - 0.95) * side, (cage.cells[1].row - 0.95) * side
      local width = (0.62 * #tostring(cage.sum) + 0.1) * height
      canvas:add("rect", { x = x, y = y, width = width, height = height, fill = "#fff" })
      canvas:label(x + width / 2, y + height / 2, cage.sum)
    end
  end)
end

---@param canvas puzzle.SvgCanvas
---@param board puzzle.sudoku.Board
---@param side number of a square
function svg_rules.draw(canvas, board, side)
  local size = board:size()
  canvas:add("path", { d = ruling(size, side, 1, 1), stroke = THIN })
  if board:cages()[1] then
    draw_cages(canvas, board, side)
  end
  local thick = { stroke = INK, stroke_width = 2.5, stroke_linecap = "square" }
  if board:is_jigsaw() then
    thick.d, thick.fill = outlines(board:regions(), side, 0), "none"
  else
    thick.d = ruling(size, side, board:box_size())
  end
  canvas:add("path", thick)
end

return svg_rules
