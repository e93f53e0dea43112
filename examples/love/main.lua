---Paint by Pairs in LÖVE 11, played with the mouse.
---
---    ./dev love examples/love [FILE]
local picture = require("picture")
local puzzle = require("puzzle")

local SLICE_SECONDS = 0.004
local HELP = "drag: draw    right click: erase    U: undo    R: redo    H: hint    S: solve"

---@type puzzle.Game, puzzle.paint.Board
local game, board
---@type puzzle.Solver?
local solver
---@type puzzle.Cell[], puzzle.Cell[][]
local trail, to_reveal = {}, {}
local message = "Join each pair of equal numbers with a stroke of that many cells."

---@param text? string
local function say(text)
  message = game:status() == "won" and "Solved!" or text or ""
end

---@param move string
local function play(move)
  say(select(3, game:play(move)))
end

---@param stroke puzzle.Cell[]
local function draw_stroke(stroke)
  local words = { "draw" }
  for index, cell in ipairs(stroke) do
    words[index + 1] = cell.row .. " " .. cell.col
  end
  play(table.concat(words, " "))
end

local function stop_solving()
  if solver then
    solver:close()
  end
  solver, to_reveal = nil, {}
end

---@param arguments string[]
function love.load(arguments)
  local path = arguments[1] or assert(puzzle.samples.path("paint", "sample.txt"))
  game = puzzle.game.new(assert(puzzle.paint.load(path)))
  board = game:board()
end

---The solver gets a slice of each frame, so the window stays live however long it takes.
function love.update()
  if solver then
    local solution, reason = solver:next(SLICE_SECONDS)
    if reason ~= "paused" then
      stop_solving()
      to_reveal = solution and solution:strokes() or {}
      say(not solution and "No solution has all of these strokes." or nil)
    end
  end
  local stroke = table.remove(to_reveal)
  if stroke and not board:is_painted(stroke[1].row, stroke[1].col) then
    draw_stroke(stroke)
  end
end

function love.draw()
  picture.draw(board, trail, message .. "\n" .. HELP)
end

---@param x number
---@param y number
---@param button integer
function love.mousepressed(x, y, button)
  local cell = picture.cell_at(board, x, y)
  stop_solving()
  if cell and button == 2 then
    play(("erase %d %d"):format(cell.row, cell.col))
  elseif cell and button == 1 then
    trail = { cell }
  end
end

---@param x number
---@param y number
function love.mousemoved(x, y)
  local goal = #trail > 0 and picture.cell_at(board, x, y)
  -- A quick drag skips cells, so walk to the pointer. Walking onto the trail winds it back.
  while goal and (trail[#trail].row ~= goal.row or trail[#trail].col ~= goal.col) do
    local row, col = trail[#trail].row, trail[#trail].col
    if row ~= goal.row then
      row = row + (goal.row > row and 1 or -1)
    else
      col = col + (goal.col > col and 1 or -1)
    end
    local kept = {}
    for _, cell in ipairs(trail) do
      if cell.row == row and cell.col == col then
        break
      end
      kept[#kept + 1] = cell
    end
    trail = kept
    trail[#trail + 1] = { row = row, col = col }
  end
end

function love.mousereleased()
  if #trail > 0 then
    draw_stroke(trail)
  end
  trail = {}
end

---@param key string
function love.keypressed(key)
  stop_solving()
  if key == "u" or key == "r" then
    game[key == "u" and "undo" or "redo"](game)
    say()
  elseif key == "h" then
    local move, explanation = game:hint({ timeout = 0.5 })
    if move then
      play(move)
    end
    say(explanation)
  elseif key == "s" then
    solver = board:solver()
    say("Solving...")
  elseif key == "escape" then
    love.event.quit()
  end
end
