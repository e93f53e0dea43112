-- Stands in as a LÖVE game's main.lua: loads the example, plays it through LÖVE's own event queue,
-- reports what it draws, and takes a screenshot.
local picture = require("picture")
require("example")

local draw, board, footer = picture.draw, nil, ""
function picture.draw(shown, trail, text)
  board, footer = shown, text
  draw(shown, trail, text)
end

local function send(event, cell, button)
  local x, y = picture.centre(board, cell)
  love.event.push(event, x, y, button)
  coroutine.yield()
end

local script = coroutine.wrap(function()
  coroutine.yield()
  local stroke = {}
  for _, other in ipairs(board:solve():strokes()) do
    stroke = #other > #stroke and other or stroke
  end
  local function drag()
    send("mousepressed", stroke[1], 1)
    for _, cell in ipairs(stroke) do
      send("mousemoved", cell)
    end
    send("mousereleased", stroke[#stroke], 1)
    coroutine.yield()
  end
  drag()
  print("dragged", #board:strokes())
  send("mousepressed", stroke[2], 2)
  coroutine.yield()
  print("erased", #board:strokes())
  drag()
  love.event.push("keypressed", "s")
  repeat
    coroutine.yield()
  until footer:find("Solved!")
  print("solved", board:is_solved())
  love.graphics.captureScreenshot(function(image)
    local file = assert(io.open(os.getenv("SCREENSHOT"), "wb"))
    file:write(image:encode("png"):getString())
    file:close()
    love.event.quit()
  end)
  while true do
    coroutine.yield()
  end
end)

local update = love.update
function love.update(...)
  update(...)
  script()
end

function love.errorhandler(message)
  io.stderr:write(debug.traceback(message), "\n")
  os.exit(1)
end
