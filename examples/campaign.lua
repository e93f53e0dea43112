-- Lists a Sudoku campaign, with a lesson before each new idea.  Usage: lua campaign.lua [LEVELS]
local puzzle = require("puzzle")

local count = tonumber(arg[1] or "") or 100

-- By the place on the dial from which a puzzle may need the technique.
local lessons = {
  { from = 0.4, technique = "naked single" },
  { from = 0.5, technique = "pointing" },
  { from = 0.55, technique = "naked pair" },
  { from = 0.58, technique = "X-wing" },
  { from = 0.66, technique = "XY-wing" },
}

for level = 1, count do
  local dial = (level - 1) / math.max(count - 1, 1)
  local lesson = lessons[1] and lessons[1].from <= dial and table.remove(lessons, 1)
  local order = lesson and { technique = lesson.technique } or { difficulty = dial }
  order.seed = level
  local board = assert(puzzle.sudoku.generate(order))
  local title = lesson and "lesson: " .. lesson.technique or ("%.1f %s"):format(board:rate())
  -- A seed may name another puzzle in a later release, so a game ships the codes.
  print(("%3d  %-22s %s"):format(level, title, puzzle.game.new(board):code()))
end
