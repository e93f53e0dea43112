---Draws a round: the gallows, a slot for each letter, the misses, and a hint if asked.
local check = require("puzzle.internal.check")
local display = require("puzzle.hangman.display")
local hangman = require("puzzle.hangman")
local overlay = require("puzzle.internal.overlay")
local svg = require("puzzle.internal.svg")

local INK, FAINT, RED, WOOD = "#222", "#777", "#b3261e", "#6b4a2b"
local SCENE_WIDTH, SCENE_HEIGHT = 200, 220
local SLOT_WIDTH, SLOT_HEIGHT, SLOTS_ACROSS = 32, 46, 20
local MISS_WIDTH, MISS_HEIGHT = 22, 26
local MIN_WIDTH = 280
local HINT_RADIUS = 20

local FRAME = "M10 205H190M45 205V10H140M45 50L85 10M20 205L45 175L70 205"
local ROPE = "M135 13V44"
local BODY_PARTS = {
  "M135 44a17 17 0 0 0 0 34a17 17 0 0 0 0-34",
  "M135 78V135",
  "M135 90L110 120",
  "M135 90L160 120",
  "M135 135L114 176",
  "M135 135L156 176",
}

---@param canvas puzzle.SvgCanvas
---@param round puzzle.hangman.Round
---@param width number
local function draw_scene(canvas, round, width)
  local pen = { fill = "none", stroke_linecap = "round", stroke_linejoin = "round" }
  pen.transform = ("translate(%d)"):format((width - SCENE_WIDTH) / 2)
  canvas:group(pen, function()
    canvas:add("path", { d = ROPE, stroke = FAINT, stroke_width = 2 })
    canvas:add("path", { d = FRAME, stroke = WOOD, stroke_width = 6 })
    for stage = 1, round:stage() do
      canvas:add("path", { d = BODY_PARTS[stage], stroke = INK, stroke_width = 3.5 })
    end
  end)
end

---Breaks a long phrase into lines, at spaces where it can.
---@param round puzzle.hangman.Round
---@return { first: integer, last: integer }[]
local function lines_of(round)
  local lines, first = {}, 1
  while first <= round:length() do
    local last = math.min(first + SLOTS_ACROSS - 1, round:length())
    local gap = last + 1
    while last < round:length() and gap > first and round:get(gap) ~= " " do
      gap = gap - 1
    end
    lines[#lines + 1] = { first = first, last = gap > first and gap - 1 or last }
    first = gap > first and gap + 1 or last + 1
  end
  return lines
end

---@param canvas puzzle.SvgCanvas
---@param round puzzle.hangman.Round
---@param place integer
---@param x number
---@param y number
local function draw_slot(canvas, round, place, x, y)
  local character, shown = round:get(place)
  if hangman.is_playable(character) then
    local rule = { x = x - 12, y = y + 16, width = 24, height = 2, fill = INK }
    canvas:add("rect", rule)
  end
  if shown or round:status() == "lost" then
    canvas:label(x, y, character, { font_size = 26, fill = shown and INK or RED })
  end
end

---@param canvas puzzle.SvgCanvas
---@param misses string[]
---@param width number
---@param top number
local function draw_misses(canvas, misses, width, top)
  local across = math.floor(width / MISS_WIDTH)
  for index, letter in ipairs(misses) do
    local row, col = math.floor((index - 1) / across), (index - 1) % across
    local in_row = math.min(across, #misses - row * across)
    local x = width / 2 + (col + 0.5 - in_row / 2) * MISS_WIDTH
    local y = top + (row + 0.5) * MISS_HEIGHT
    canvas:label(x, y, letter, { font_size = 18, fill = RED })
  end
end

---Shows the letter beside the gallows, and not in its slots, which the hint does not give away.
---@param canvas puzzle.SvgCanvas
---@param letter string
---@param width number
local function draw_hint(canvas, letter, width)
  local x, y = (width + SCENE_WIDTH) / 2 + 12, SCENE_HEIGHT / 2
  overlay.ring(canvas, x, y, HINT_RADIUS, overlay.ADD)
  canvas:label(x, y - 2, letter, { font_size = 26, fill = overlay.ADD })
end

local HINT = check.having({ letter = check.string })

---`round:hint` gives the bare letter, and `game:hint` a table.
---@type puzzle.Rule
local function hint_rule(value)
  return HINT(type(value) == "string" and { letter = value } or value)
end

---@param round puzzle.hangman.Round
---@param options? puzzle.hangman.SvgOptions
---@return string
return function(round, options)
  options = svg.options(options, { hint = hint_rule })
  local hint = options.hint --[[@as puzzle.hangman.Hint?]]
  local lines, misses = lines_of(round), {}
  for letter in display.spaced(round:missed()):gmatch("[^ ]+") do
    misses[#misses + 1] = letter
  end
  local width = math.max(MIN_WIDTH, math.min(round:length(), SLOTS_ACROSS) * SLOT_WIDTH)
  local misses_top = SCENE_HEIGHT + #lines * SLOT_HEIGHT + 4
  local miss_rows = math.ceil(round:lives() / math.floor(width / MISS_WIDTH))
  return svg.document(width, misses_top + miss_rows * MISS_HEIGHT, options, function(canvas)
    draw_scene(canvas, round, width)
    for row, line in ipairs(lines) do
      for place = line.first, line.last do
        local x = width / 2 + (place - (line.first + line.last) / 2) * SLOT_WIDTH
        draw_slot(canvas, round, place, x, SCENE_HEIGHT + (row - 0.5) * SLOT_HEIGHT)
      end
    end
    draw_misses(canvas, misses, width, misses_top)
    if hint then
      draw_hint(canvas, hint.letter, width)
    end
  end)
end
