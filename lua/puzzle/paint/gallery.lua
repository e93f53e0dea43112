---Chooses one of the pictures in puzzles/pictures/gallery.txt for a board.
local core = require("puzzle.core")
local invent = require("puzzle.paint.invent")
local levels = require("puzzle.internal.levels")
local palette = require("puzzle.paint.palette")

---A picture is drawn twice as large on a board that is larger than any of them.
local LARGEST = 30

local DRAWS = 5

---@class puzzle.paint.Drawing
---@field title string
---@field marks string those that it has in color; none if it is only for plain ink
---@field ink string those that it keeps in plain ink; none if it needs its colors
---@field art string its rows, each with a newline
---@field rows integer
---@field cols integer

---@type puzzle.paint.Drawing[]
local DRAWINGS = {}
local text = assert(core.samples.read("pictures/gallery.txt")):gsub("\r", "") .. "\n"
for title, marks, ink, art in text:gmatch("([^\n|]+)|([^\n|]*)|([^\n|]*)\n(.-\n)\n") do
  local cols = art:find("\n") - 1
  local drawing = { title = title, marks = marks, ink = ink, art = art, cols = cols }
  drawing.rows = math.floor(#art / (cols + 1))
  table.insert(DRAWINGS, drawing)
end

---It fills over three quarters of the board one way, and at least a third the other.
---@param drawing puzzle.paint.Drawing
---@param rows number
---@param cols number
---@return boolean
local function fits(drawing, rows, cols)
  local down, across = drawing.rows / rows, drawing.cols / cols
  local most = math.max(down, across)
  return most <= 1 and most > 0.75 and 3 * math.min(down, across) >= 1
end

---A fuller picture takes more strokes, so of a few that are drawn the dial points at one. Easy
---puzzles differ in little else, so their quarter of the dial covers the emptier half.
---@param fitting puzzle.paint.Drawing[]
---@param is_ink boolean
---@param plan puzzle.paint.Plan
---@return puzzle.paint.Drawing
local function choose(fitting, is_ink, plan)
  local drawn, painted = {}, {}
  for draw = 1, plan.difficulty and DRAWS or 1 do
    local drawing, place = fitting[plan.random:int(1, #fitting)], draw
    painted[drawing] =
      #drawing.art:gsub("[^" .. (is_ink and drawing.ink or drawing.marks) .. "]+", "")
    while place > 1 and painted[drawn[place - 1]] > painted[drawing] do
      place = place - 1
    end
    table.insert(drawn, place, drawing)
  end
  local dial = levels.dial(plan.difficulty or 0)
  local fullness = math.min(2 * dial, (1 + 2 * dial) / 3)
  return drawn[math.floor(fullness * (#drawn - 1) + plan.random:int(0, 99) / 100) + 1]
end

---@param rows integer
---@param cols integer
---@param colors integer the most; 1 is plain ink
---@param plan puzzle.paint.Plan
---@return puzzle.paint.Picture? picture in the middle of the board, or if none fits a pattern
return function(rows, cols, colors, plan)
  local is_ink, scale, fitting = colors == 1, math.max(rows, cols) > LARGEST and 2 or 1, {}
  for _, drawing in ipairs(DRAWINGS) do
    local marks = is_ink and drawing.ink or drawing.marks
    if
      marks ~= ""
      and (is_ink or #marks <= colors)
      and fits(drawing, rows / scale, cols / scale)
    then
      table.insert(fitting, drawing)
    end
  end
  if #fitting == 0 then
    return invent(rows, cols, colors, plan)
  end
  local drawing, by_byte, names = choose(fitting, is_ink, plan), {}, {}
  for color, mark in (is_ink and drawing.ink or drawing.marks):gmatch("()(.)") do
    by_byte[mark:byte()] = is_ink and 0 or color
    names[color] = not is_ink and palette.of_mark(mark) or nil
  end
  local top = math.floor((rows - scale * drawing.rows) / 2)
  local left = math.floor((cols - scale * drawing.cols) / 2)
  local function color_at(row, col)
    local y, x = math.ceil((row - top) / scale), math.ceil((col - left) / scale)
    local is_inside = y >= 1 and x >= 1 and x <= drawing.cols
    return is_inside and by_byte[drawing.art:byte((y - 1) * (drawing.cols + 1) + x)]
  end
  return { rows = rows, cols = cols, color_at = color_at, names = names, title = drawing.title }
end
