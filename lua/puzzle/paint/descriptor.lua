---Paint by Pairs as `puzzle.game` sees it.
local job = require("puzzle.internal.job")
local levels = require("puzzle.internal.levels")
local pause = require("puzzle.internal.pause")
local solving = require("puzzle.internal.solving")
local strokes = require("puzzle.paint.strokes")

---@param options table
---@return puzzle.paint.Board?, string?
local function generate(options)
  if options.picture then -- which has its own
    options.size, options.colors = nil, nil
  end
  if levels.RANKS[options.difficulty] then -- A number gets the nearest level, and never fails.
    options.difficulty = levels.dial(options.difficulty)
  end
  return require("puzzle.paint.generate")(options)
end

---@param board puzzle.paint.Board
---@return number
local function progress(board)
  local open, all = board:remaining()
  return all > 0 and 1 - open / all or 0
end

---@param board puzzle.paint.Board
---@param options { timeout?: number }
---@return puzzle.Cell[]?
local function mistakes(board, options)
  local due = job.deadline(options.timeout)
  local blank, cells = strokes.blank(board), {}
  local solution = solving.solve(blank, { timeout = due:left() })
  strokes.each(solution and strokes.sift(board, solution, false) or board, function(stroke)
    pause.point()
    local trial = blank:clone() -- Another solution may have it.
    trial:draw(stroke)
    if not due:passed() and (not solution or solving.is_hopeless(trial, due)) then
      for _, cell in ipairs(stroke) do
        cells[#cells + 1] = cell
      end
    end
  end)
  return not due:passed() and cells or nil
end

---@return puzzle.Descriptor
return function()
  return solving.descriptor({
    name = "paint",
    options = {
      { name = "difficulty", values = levels.NAMES, default = "medium" },
      { name = "size", min = 5, max = 40, default = 15 },
      { name = "colors", min = 1, max = 6, default = 3 },
    },
    generate = generate,
    progress = progress,
    mistakes = mistakes,
    code = require("puzzle.paint.code"),
    view = require("puzzle.paint.view"),
  }, require("puzzle.paint.moves"), require("puzzle.paint.snapshot"))
end
