---Paint's input. A stroke starts on a number and follows the cursor or the pointer to another:
---in one drag, or by a press at each bend.
local picture = require("puzzle.paint.picture")

---@type puzzle.ViewPart
local view = { measure = picture.measure, draw = picture.draw }

---@param board puzzle.paint.Board
function view.grid(board)
  return board:size()
end

---Drops the stroke that is being drawn, and the move that would draw it.
function view.refresh(_, ui)
  ui.stroke, ui.move = {}, nil
end

---Leads the stroke toward a cell, and leaves the cursor at its end.
---@param board puzzle.paint.Board
---@param ui puzzle.Ui
---@param cell puzzle.Cell
---@return boolean arrived
local function follow(board, ui, cell)
  local row, col = cell.row, cell.col
  ui.stroke, ui.move = board:drag(ui.stroke, row, col)
  local last = ui.stroke[#ui.stroke] or cell
  ui.row, ui.col = last.row, last.col
  return ui.stroke[1] ~= nil and last.row == row and last.col == col
end

---@param board puzzle.paint.Board
---@param ui puzzle.Ui
---@param cell puzzle.Cell
---@return string? move, string? complaint
local function start(board, ui, cell)
  ui.stroke = {}
  if not follow(board, ui, cell) then
    return nil, "paint.no_start"
  end
  return ui.move
end

---@param _ any
---@param ui puzzle.Ui
---@return string
local function erase(_, ui)
  return ("erase %d %d"):format(ui.row, ui.col)
end

function view.moved(board, ui)
  if ui.stroke[1] and not follow(board, ui, ui) then
    return nil, "paint.no_way"
  end
  return ui.move
end

---@param board puzzle.paint.Board
function view.pointer(board, ui, event)
  if not ui.is_playing or event.kind == "hover" then
    return nil
  elseif event.kind == "up" then
    return ui.move
  elseif event.kind == "drag" then
    if ui.stroke[1] then
      follow(board, ui, event)
    end
    return nil
  end
  ui.row, ui.col, ui.has_cursor = event.row, event.col, false
  if event.button == 2 and ui.stroke[1] then
    view.refresh(board, ui)
  elseif board:is_painted(event.row, event.col) then
    return erase(board, ui)
  elseif event.button == 1 and not (ui.stroke[1] and follow(board, ui, event)) then
    return nil, select(2, start(board, ui, event)) -- A 1 is painted when the pointer goes up.
  end
  return nil
end

---@param hint puzzle.paint.Hint
function view.point_at(board, ui, hint)
  view.refresh(board, ui)
  ui.row, ui.col = hint.row, hint.col
end

---@param board puzzle.paint.Board
function view.summary(board, ui)
  local first = ui.stroke[1]
  if first then
    return { key = "paint.drawing", drawn = #ui.stroke, length = (board:get(first.row, first.col)) }
  end
  return { key = "view.left", count = (board:remaining()) }
end

---@param board puzzle.paint.Board
function view.remark(board, ui)
  return not ui.is_playing and board:title() and { key = "paint.solved", title = board:title() }
    or nil
end

function view.commands()
  return {
    {
      name = "cancel",
      about = "Drop the stroke that is being drawn.",
      keys = { "escape", "space", "return" },
      when = function(_, ui)
        return ui.stroke[1]
      end,
      run = view.refresh,
    },
    {
      name = "erase",
      about = "Erase the stroke under the cursor. A click on it does too.",
      keys = { "space", "x", "return", "delete", "backspace" },
      when = function(board, ui)
        return board:is_painted(ui.row, ui.col)
      end,
      run = erase,
    },
    {
      name = "draw",
      about = "Start a stroke on a number. It follows the cursor. Or drag one with the mouse.",
      keys = { "space", "return" },
      run = function(board, ui)
        ui.has_cursor = true
        return start(board, ui, ui)
      end,
    },
  }
end

return view
