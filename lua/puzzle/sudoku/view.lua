---Sudoku's input: the cursor picks a square, and a digit is an entry or a pencil mark.
local ascii = require("puzzle.internal.ascii")
local moves = require("puzzle.sudoku.moves")
local picture = require("puzzle.sudoku.picture")
local rules = require("puzzle.sudoku.rules")
local symbols = require("puzzle.sudoku.symbols")

---@type puzzle.ViewPart
local view = { measure = picture.measure, draw = picture.draw, expand = moves.tidied }

---@param board puzzle.sudoku.Board
function view.grid(board)
  return board:size()
end

---Counts how many of each digit are still to be entered.
---@param board puzzle.sudoku.Board
function view.refresh(board, ui)
  local size, left = board:size(), {}
  for digit = 0, size do
    left[digit] = size
  end
  for row = 1, size do
    for col = 1, size do
      local digit = board:get(row, col)
      left[digit] = left[digit] - 1
    end
  end
  ui.left = left
end

function view.start(_, ui)
  ui.has_cursor = true
end

---@param board puzzle.sudoku.Board
function view.summary(board, ui)
  return { key = "view.left", count = board:size() - ui.left[0] }
end

---@param board puzzle.sudoku.Board
---@param ui puzzle.Ui
---@return puzzle.Move
local function erase(board, ui)
  local row, col = ui.row, ui.col
  if board:get(row, col) > 0 then
    return ("erase %d %d"):format(row, col)
  end
  local batch = {}
  for _, kind in ipairs({ "center", "corner" }) do
    for _, digit in ipairs(board:marks(row, col, kind)) do
      batch[#batch + 1] = ("unmark %d %d %d %s"):format(row, col, digit, kind)
    end
  end
  return batch
end

function view.pointer(board, ui, event)
  if event.is_inside and (event.kind == "down" or event.kind == "drag") then
    ui.row, ui.col = event.row, event.col
  end
  return event.kind == "down" and event.button == 2 and ui.is_playing and erase(board, ui) or nil
end

---@param hint puzzle.sudoku.Hint
function view.point_at(_, ui, hint)
  local target = hint.place or hint.erase or hint.restore or hint.remove[1]
  ui.row, ui.col = target.row, target.col
end

---@param digit integer
---@return puzzle.PartCommand
local function digit_command(digit)
  local symbol = symbols.of(digit)
  return {
    name = ascii.lower(symbol),
    label = symbol,
    keys = { ascii.lower(symbol), digit > 9 and symbol or nil },
    group = "key",
    look = function(_, ui)
      return nil, ui.left[digit] > 0 and ("%d"):format(ui.left[digit]) or ""
    end,
    ---@param board puzzle.sudoku.Board
    run = function(board, ui)
      local target = ("%d %d %d"):format(ui.row, ui.col, digit)
      if not ui.pencil then
        return board:get(ui.row, ui.col) ~= digit and target or nil
      elseif ui.shows_candidates then
        local is_struck = moves.includes(board:struck(ui.row, ui.col), digit)
        return (is_struck and "restore " or "strike ") .. target
      end
      return "toggle " .. target
    end,
  }
end

---@param command table
---@param field string of the ui
---@return puzzle.PartCommand command which switches that on and off
local function switching(command, field)
  command.is_passive = true
  function command.look(_, ui)
    return ui[field] == true
  end
  function command.run(_, ui)
    ui[field] = not ui[field]
  end
  return command
end

---@param board puzzle.sudoku.Board
function view.commands(board)
  local list = {
    {
      name = "erase",
      about = "Erase a digit, or else a square's marks.",
      keys = { "0", "x", ".", "space", "delete", "backspace" },
      group = "tool",
      run = erase,
    },
    switching({
      name = "pencil",
      about = "Make digits into marks, or back.",
      keys = { "p", "tab" },
      group = "tool",
    }, "pencil"),
    {
      name = "fill",
      about = "Pencil in every candidate.",
      keys = { "f4", "M" },
      group = "tool",
      run = function()
        return "mark all"
      end,
    },
    switching({
      name = "candidates",
      about = "Show the candidates in place of your marks, or stop.",
      keys = { "m" },
    }, "shows_candidates"),
  }
  local legend, said = rules.of(board)[1] and board:legend(), 0
  list[#list + 1] = legend
    and {
      name = "clues",
      about = "Say what a kind of clue means; again for the next.",
      keys = { "i" },
      group = "tool",
      is_passive = true,
      at_end = true,
      run = function()
        said = said % #legend + 1
        return nil, setmetatable({ key = legend[said].key }, { __index = legend[said].args }), true
      end,
    }
  for digit = 1, board:size() do
    table.insert(list, digit, digit_command(digit))
  end
  return list
end

return view
