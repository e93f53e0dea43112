---Sudoku in full screen: the grid, and beside it a keypad that counts what is left of each digit.
local grid = require("puzzle.app.games.sudoku.grid")
local lists = require("puzzle.app.lists")
local squares = require("puzzle.app.games.sudoku.squares")
local style = require("puzzle.app.term.style")
local sudoku = require("puzzle.sudoku")

local PANEL_GAP, PANEL_WIDTH = 3, 19
local KEY = style.new({ fg = 231, bg = 24, bold = true }, { reverse = true })
local PENCIL_KEY = style.new({ fg = 16, bg = 250 }, { underline = true })

---@param key string
---@return integer?
local function digit_of(key)
  return #key == 1 and squares.SYMBOLS:find(key:upper(), 1, true) or nil
end

---Adds to a batch the moves that rub out those of the player's marks that are there.
---@param batch string[]
---@param board puzzle.sudoku.Board
---@param cells (puzzle.Cell|puzzle.sudoku.Candidate)[]
---@param digit? integer for cells that have none
---@return string[] batch
local function add_unmarks(batch, board, cells, digit)
  for _, kind in ipairs({ "center", "corner" }) do
    for _, cell in ipairs(cells) do
      local row, col, wanted = cell.row, cell.col, cell.digit or digit
      if board:get(row, col) == 0 and lists.find(board:marks(row, col, kind), wanted) then
        batch[#batch + 1] = ("unmark %d %d %d %s"):format(row, col, wanted, kind)
      end
    end
  end
  return batch
end

---A move, and with it the rubbing out of the marks that it rules out.
---@param board puzzle.sudoku.Board
---@param move string
---@return string|string[]
local function with_tidying(board, move)
  local parsed, size = sudoku.parse_move(move), board:size()
  if not parsed or parsed.action ~= "set" and parsed.action ~= "strike" then
    return move
  end
  for _, target in ipairs(parsed.targets) do
    if math.min(target.row, target.col) < 1 or math.max(target.row, target.col) > size then
      return move -- The game will refuse it.
    end
  end
  if parsed.action == "strike" then
    return add_unmarks({ move }, board, parsed.targets)
  end
  local target = parsed.targets[1]
  return add_unmarks({ move }, board, board:peers(target.row, target.col), target.digit)
end

---@param board puzzle.sudoku.Board
---@return integer[] left by digit, how many are still to be entered
local function digits_left(board)
  local size, left = board:size(), {}
  for digit = 0, size do
    left[digit] = size
  end
  for row = 1, size do
    for col = 1, size do
      left[board:get(row, col)] = left[board:get(row, col)] - 1
    end
  end
  return left
end

---@param session puzzle.FullScreen
---@return puzzle.View
return function(session)
  ---@type puzzle.sudoku.Board
  local board = session.game:board()
  local size, lines = board:size(), grid.new(board)
  local pencil, shows_candidates = false, false

  ---@param digit integer
  local function enter(digit)
    local row, col = session.row, session.col
    if pencil then
      local verb = "toggle"
      if shows_candidates then
        verb = lists.find(board:struck(row, col), digit) and "restore" or "strike"
      end
      session:play(("%s %d %d %d"):format(verb, row, col, digit))
    elseif board:get(row, col) ~= digit then
      session:play(("%d %d %d"):format(row, col, digit))
    end
  end

  local function erase()
    local row, col, batch = session.row, session.col, {}
    for _, digit in ipairs(squares.own_marks(board, row, col)) do
      add_unmarks(batch, board, { { row = row, col = col } }, digit)
    end
    session:play(board:get(row, col) > 0 and ("erase %d %d"):format(row, col) or batch)
  end

  local function toggle_pencil()
    pencil = not pencil
    local effect = shows_candidates and "strikes a candidate, or restores it"
      or "makes a mark, or rubs it out"
    session:say(pencil and ("A digit now %s."):format(effect) or "")
  end

  local function draw_panel(target, top, left)
    local counts, per_line =
      digits_left(board), size > 9 and 4 or math.ceil(size / (size > 6 and 3 or 2))
    local span, line = size > 9 and 5 or 6, top
    for digit = 1, size do
      line = top + math.floor((digit - 1) / per_line) * 2
      local look = counts[digit] <= 0 and style.DIM or pencil and PENCIL_KEY or KEY
      local column = left + (digit - 1) % per_line * span
      column = target:put(line, column, " " .. squares.symbol(digit) .. " ", look, function()
        if session:is_playing() then
          enter(digit)
        end
      end)
      if counts[digit] > 0 then
        target:put(line, column, (size > 9 and "" or "×") .. counts[digit], style.DIM)
      end
    end
    local box = pencil and "[x] pencil" or "[ ] pencil"
    target:put(line + 2, left, box, pencil and style.ACCENT or nil, toggle_pencil)

    local row, col = session.row, session.col
    local digits = shows_candidates and board:candidates(row, col)
      or squares.own_marks(board, row, col)
    local symbols = lists.map(digits, squares.symbol)
    if symbols[1] and board:get(row, col) == 0 then
      target:put(line + 4, left, shows_candidates and "Candidates" or "Marks", style.DIM)
      target:put(line + 5, left, table.concat(symbols, #symbols <= 9 and " " or ""))
    end
  end

  return {
    commands = {
      session:movement(),
      {
        name = "select",
        about = "Go to a square. The keypad takes clicks too.",
        keys = { "click", "drag" },
        is_passive = true,
        run = function() end,
      },
      {
        name = "digit",
        about = "Enter a digit, which rubs out the marks that it rules out.",
        shown = "1-" .. squares.symbol(size),
        footer = 8,
        takes = function(key)
          return (digit_of(key) or math.huge) <= size
        end,
        when = session:in_play(),
        run = function(key)
          enter(digit_of(key) --[[@as integer]])
        end,
      },
      {
        name = "erase",
        about = "Erase a digit, or else a square's marks.",
        keys = { "0", "x", "rightclick", ".", "space", "delete", "backspace" },
        footer = 5,
        when = session:in_play(),
        run = erase,
      },
      {
        name = "pencil",
        about = "Make digits into marks, or back.",
        keys = { "p", "tab" },
        footer = 8,
        is_passive = true,
        when = session:in_play(),
        run = toggle_pencil,
      },
      {
        name = "fill",
        about = "Pencil in every candidate.",
        keys = { "M" },
        footer = 1,
        when = session:in_play(),
        run = function()
          session:play("mark all")
        end,
      },
      {
        name = "candidates",
        about = "Show the candidates in place of your marks, or stop.",
        keys = { "m" },
        footer = 1,
        is_passive = true,
        run = function()
          shows_candidates = not shows_candidates
        end,
      },
    },

    locate = function(line, column)
      return lines:locate(line, column)
    end,

    expand = function(move)
      return with_tidying(board, move)
    end,

    ---@param hint puzzle.sudoku.Hint
    point_at = function(hint)
      local target = hint.place or hint.erase or hint.restore or hint.remove[1]
      session:go_to(target.row, target.col)
      return hint.technique:gsub("^.", string.upper) .. ":"
    end,

    summary = function()
      local clashes = #board:conflicts()
      local state = clashes > 0 and clashes .. " in conflict" or board:remaining() .. " left"
      local place = ("row %d, column %d"):format(session.row, session.col)
      return ("%s   %s%s"):format(place, state, pencil and "   pencil" or "")
    end,

    draw = function(target)
      lines:fit(target, PANEL_GAP + PANEL_WIDTH)
      local height, width = lines:extent()
      local has_panel = width + PANEL_GAP + PANEL_WIDTH <= target.cols
      local focus = lines:area(session.row, session.col)
      target:frame(height, has_panel and width + PANEL_GAP + PANEL_WIDTH or width, focus)
      lines.is_white = session.hint ~= nil
      lines:draw_lines(target)
      squares.draw(target, {
        board = board,
        grid = lines,
        cursor = session:is_playing() and { row = session.row, col = session.col } or nil,
        hint = session.hint,
        shows_candidates = shows_candidates,
      })
      if has_panel then
        draw_panel(target, math.max(2, (target:visible())), width + PANEL_GAP + 1)
      end
    end,
  }
end
