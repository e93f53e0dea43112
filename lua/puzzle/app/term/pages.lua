---The pages that know nothing of games: a text to read, and a wait for slow work.
local console = require("puzzle.app.term.console")
local keymap = require("puzzle.app.term.keymap")
local page = require("puzzle.app.term.page")
local screen = require("puzzle.app.term.screen")
local style = require("puzzle.app.term.style")
local task = require("puzzle.task")

local pages = {}

local TEXT_WIDTH, COLUMN_GAP = 76, 2
local QUIET_SECONDS, SLICE_SECONDS = 0.2, 0.05

---A paragraph; or a row of a table, whose last column wraps.
---@alias puzzle.Block string|{ [integer]: string, is_heading?: boolean }

---@param blocks puzzle.Block[]
---@param width integer
---@return { line: integer, column: integer, text: string, style?: string }[] pieces, integer height
local function lay_out(blocks, width)
  local widths, pieces, line = {}, {}, 1
  for _, block in ipairs(blocks) do
    if type(block) == "table" then
      for index, cell in ipairs(block) do
        widths[index] = math.max(widths[index] or 0, screen.width(cell) + COLUMN_GAP)
      end
    end
  end
  for number, block in ipairs(blocks) do
    local follows_row = type(block) == "table" and type(blocks[number - 1]) == "table"
    if number > 1 and not follows_row then
      line = line + 1
    end
    local cells = type(block) == "table" and block or { block } --[[@as table]]
    local column, dim = 1, cells.is_heading and style.DIM or nil
    for index = 1, #cells - 1 do
      local look = dim or index == 1 and style.ACCENT or nil
      table.insert(pieces, { line = line, column = column, text = cells[index], style = look })
      column = column + widths[index]
    end
    for _, text in ipairs(screen.wrap(cells[#cells], width - column + 1)) do
      table.insert(pieces, { line = line, column = column, text = text, style = dim })
      line = line + 1
    end
  end
  return pieces, line - 1
end

---@param blocks puzzle.Block[]
---@return string text laid out as on a page, to be printed
function pages.as_text(blocks)
  local pieces, height = lay_out(blocks, TEXT_WIDTH)
  local lines = {}
  for line = 1, height do
    lines[line] = ""
  end
  for _, piece in ipairs(pieces) do
    local before = lines[piece.line]
    lines[piece.line] = before .. (" "):rep(piece.column - 1 - screen.width(before)) .. piece.text
  end
  return table.concat(lines, "\n")
end

---Shows a text, which scrolls, until the player leaves it.
---@param term puzzle.Terminal
---@param title string
---@param summary string
---@param blocks puzzle.Block[]
function pages.read(term, title, summary, blocks)
  local top, last_top = 1, 1
  local shown = page.new(term, {
    heading = function()
      return title, summary
    end,
    draw = function(target)
      local width = math.min(TEXT_WIDTH, target.cols)
      local pieces, height = lay_out(blocks, width)
      last_top = math.max(1, height - target.rows + 1)
      top = math.min(top, last_top)
      target.holds_still = true
      target:frame(height, width, { line = top, column = 1, height = target.rows, width = 1 })
      for _, piece in ipairs(pieces) do
        target:put(piece.line, piece.column, piece.text, piece.style)
      end
    end,
  })
  local back = shown:closer("back")
  back.keys = { "q", "esc", "^D", "enter", "space" }
  shown:run({
    keymap.movement(function(rows)
      top = math.max(1, math.min(top + rows, last_top))
    end),
    back,
  })
end

---Runs a long call as a task. If it takes long enough to notice, a page says so, and lets the
---player give up, which ends the command.
---@generic T
---@param term puzzle.Terminal
---@param title string
---@param label string
---@param action fun(): T
---@return T
function pages.wait(term, title, label, action)
  local work = task(action)
  local finished, result = work:run(QUIET_SECONDS)
  if finished then
    return result
  end
  local shown
  shown = page.new(term, {
    heading = function()
      return title
    end,
    draw = function(target)
      target:frame(1, #label)
      target:put(1, 1, label)
    end,
    tick = function()
      finished, result = work:run(SLICE_SECONDS)
      if finished then
        shown:close()
      end
      return false, true
    end,
  })
  shown:run({ shown:closer("cancel") })
  work:close()
  return finished and result or console.fail("Canceled.")
end

return pages
