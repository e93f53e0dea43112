---The line-by-line game against the bot, or between two people.
local console = require("puzzle.app.term.console")
local files = require("puzzle.app.play.files")
local lines = require("puzzle.app.play.lines")
local opponent = require("puzzle.app.games.go.opponent")
local puzzle = require("puzzle")
local record = require("puzzle.app.games.go.record")
local wording = require("puzzle.app.games.go.wording")

local HELP = [[
Enter a place such as D3, or one of: pass, resign, undo, redo, hint, score,
save [FILE], load FILE, new, help, quit. A FILE ending in .sgf is saved as SGF.]]

---@param board puzzle.go.Board
---@param args table
local function print_score(board, args)
  local result = board:result()
  if #result.dead > 0 then
    console.print(wording.dead_stones(board, result.dead, args))
  end
  console.print(wording.result(board, result))
end

---Steps through the history until it is the player's turn again.
---@param direction "undo"|"redo"
---@return fun(match: puzzle.Match)
local function step(direction)
  return function(match)
    local game, steps = match.game, 0
    while (steps == 0 or opponent.is_to_play(game:board(), match.args)) and game[direction](game) do
      steps = steps + 1
    end
    local done = direction == "undo" and "Took back the last move" or "Played the move again"
    console.print(steps > 0 and done or "Nothing to " .. direction)
  end
end

---@param match puzzle.Match
---@param move string
local function play(match, move)
  local board = match.game:board()
  assert(match.game:play(move))
  wording.announce(board, board:last_move(), match.args)
end

---@type table<string, fun(match: puzzle.Match, rest: string): boolean?>
local COMMANDS = { undo = step("undo"), redo = step("redo"), quit = lines.quit }

function COMMANDS.pass(match)
  play(match, "pass")
end

function COMMANDS.resign(match)
  play(match, "resign")
end

function COMMANDS.help()
  console.print(HELP)
end

function COMMANDS.new(match)
  match:start_again()
end

function COMMANDS.score(match)
  print_score(match.game:board(), match.args)
end

function COMMANDS.hint(match)
  local move, why, hint =
    match.game:hint({ timeout = match.args.timeout, seed = match.args.seed, details = true })
  local parsed = move and hint
  local name = parsed
      and parsed.row
      and wording.name(match.game:board(), parsed.row, parsed.col, match.args)
    or move
  console.print(("Hint: %s\n%s"):format(name, why))
end

function COMMANDS.save(match, path)
  console.print(select(2, match:save(path ~= "" and path or nil)))
end

---Takes a saved game, a board file or a record.
function COMMANDS.load(match, given)
  local path = wording.file_name(given)
  local bytes, failure = files.read(path)
  if not bytes then
    return console.print(failure)
  elseif puzzle.game.is_save(bytes) then
    return console.print(select(2, match:load(path)))
  end
  local kept, message = record.read(bytes, { name = path })
  if not kept then
    return console.print(message)
  end
  local game = puzzle.game.new(kept.board)
  for key, note in pairs(record.notes(kept)) do
    game:note(key, note)
  end
  console.print((match:replace(game) and "Loaded %s." or "Did not load %s."):format(path))
end

---@param match puzzle.Match
---@param line string
local function place(match, line)
  local board = match.game:board()
  local row, col = wording.parse(board, line, match.args)
  if not row then
    wording.refuse_ill_formed(line)
    return
  end
  local legal, code = board:is_legal(row, col)
  if legal then
    play(match, ("%d %d"):format(row, col))
  else
    wording.refuse(board, row, col, code, match.args)
  end
end

---@type puzzle.Dialogue
local DIALOGUE = {
  commands = COMMANDS,
  play = place,
  is_playing = function(match)
    return match.game:status() == "playing"
  end,
  play_opponent = function(match)
    local board = match.game:board()
    local is_to_play = opponent.is_to_play(board, match.args)
    if is_to_play then
      play(match, opponent.choose(board, match.args))
    end
    return is_to_play
  end,
  ask = function(match)
    match:autosave()
    return wording.ask_move(match.game:board(), match.args)
  end,
}

---@param match puzzle.Match
return function(match)
  local args = match.args
  local name = wording.ask_name()
  if not name then
    return
  end
  -- A script of moves need not start with a name.
  local nameless = lines.find_command(DIALOGUE, name)
    or wording.parse(match.game:board(), name, args)
  local first_line = nameless and name or nil
  name = nameless and "player" or name
  wording.greet(name, args.color)
  console.print(match.greeting .. (match.greeting ~= "" and "\n" or "") .. HELP)
  lines.run(DIALOGUE, match, first_line)
  local board = match.game:board()
  wording.show_final_board(board, args)
  local last = board:last_move()
  if last and last.resign then
    console.print(wording.NAMES[board:to_play()] .. " wins by resignation")
  else
    print_score(board, args)
  end
  console.print(("Goodbye, %s!"):format(name))
end
