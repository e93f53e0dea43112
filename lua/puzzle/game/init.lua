---Moves as text, history and saving, for any game that has a descriptor.
local check = require("puzzle.internal.check")
local code = require("puzzle.game.code")
local core = require("puzzle.core")
local descriptors = require("puzzle.game.descriptors")
local encoding = require("puzzle.internal.encoding")
local games = require("puzzle.internal.games")
local history = require("puzzle.game.history")
local pause = require("puzzle.internal.pause")
local reader = require("puzzle.internal.reader")
local save = require("puzzle.game.save")
local system = require("puzzle.system")
local wording = require("puzzle.internal.wording")

---Moves as text, undo, hints and saves, for all five games and for your own.
---@class puzzle.game
local game = {}

---@class puzzle.Game
local Game = {}
local METATABLE = { __index = Game, __name = "puzzle.Game" }

-- A game keeps its fields under keys that only this file has.
local HISTORY, NOTES = {}, {}

local STATUSES = { playing = true, won = true, lost = true, over = true }
local HINT_OPTIONS = {
  timeout = check.seconds,
  seed = check.seed,
  details = check.boolean,
  stage = check.integer(1, 3),
}
local ENGLISH = wording.SHARED

---@param past puzzle.History
---@param notes table<string, string>
---@return puzzle.Game
local function wrap(past, notes)
  return setmetatable({ [HISTORY] = past, [NOTES] = notes }, METATABLE)
end

---@param self any
---@param method string
---@return puzzle.History
local function history_of(self, method)
  local past = type(self) == "table" and rawget(self, HISTORY)
  if not past then
    check.raise(method, 0, "puzzle.Game expected, got " .. type(self))
  end
  ---@cast past puzzle.History
  past:repair()
  return past
end

---@param steps puzzle.Step[]
---@return string[] moves since the last restart
local function moves_in(steps)
  local moves = {}
  for _, step in ipairs(steps) do
    moves = step.restarts and {} or moves
    for _, move in ipairs(step) do
      moves[#moves + 1] = move
    end
  end
  return moves
end

---@param self any
---@param method "undo"|"redo"
---@return string|string[]|nil move in the form that `play` takes, or "restart"
---@return any code
local function take_step(self, method)
  local past = history_of(self, method)
  local step, refusal = pause.never(past[method], past)
  if not step then
    return nil, refusal
  end
  return step.restarts and "restart" or #step == 1 and step[1] or moves_in({ step })
end

---Adds a game of your own. A second use of a name raises.
---@type fun(descriptor: puzzle.Descriptor)
game.register = descriptors.register

---@param start any
---@return string name of the built-in game whose board or round it is
local function built_in_name(start)
  local type_name = core.object.type_name(start) or type(start)
  local name, kind = type_name:match("^puzzle%.([^.]+)%.([^.]+)$")
  if kind ~= "Board" and kind ~= "Round" then
    check.raise("new", 1, "board or round expected, got " .. type_name)
  end
  check.argument("new", 1, start, check.object(getmetatable(start)))
  return name
end

---@param descriptor puzzle.Descriptor
---@param start any
---@param notes table<string, string>
---@return puzzle.Game game
local function begin(descriptor, start, notes)
  local moves = {}
  if descriptor.unwind then
    start, moves = descriptor.unwind(start)
  end
  local past = history.new(descriptor, start)
  for index, move in ipairs(moves) do
    past.played[index] = { move }
  end
  pause.never(past.return_to, past, #moves)
  return (wrap(past, notes))
end

---@param caller string
---@param position integer of the argument
---@param name any
---@return puzzle.Descriptor
local function descriptor_named(caller, position, name)
  local descriptor = descriptors.find(check.argument(caller, position, name, check.string))
  if not descriptor then
    check.raise(caller, position, ("no game named %s is registered"):format(reader.quote(name)))
  end
  return descriptor --[[@as puzzle.Descriptor]]
end

---The names of the games, registered ones included.
---@type fun(): string[]
game.list = descriptors.names

---What `generate` offers a player: enough to build a menu.
---@param name string
---@return puzzle.GameOption[]
function game.options(name)
  local copies = {}
  for index, option in ipairs(descriptor_named("options", 1, name).options or {}) do
    local values = option.values and {}
    for place, value in ipairs(option.values or {}) do
      values[place] = value
    end
    copies[index] = {
      name = option.name,
      values = values,
      min = option.min,
      max = option.max,
      default = option.default,
    }
  end
  return copies
end

---A new game. Beside its `options`, it takes `seed` and `timeout`, and what its own generator does.
---@param name string
---@param options? table
---@return puzzle.Game? game
---@return string? message such as "timeout"
function game.generate(name, options)
  local descriptor, given = descriptor_named("generate", 1, name), {}
  if not descriptor.generate then
    check.raise("generate", 1, ("game '%s' has no generator"):format(name))
  end
  for _, option in ipairs(descriptor.options or {}) do
    given[option.name] = option.default
  end
  for key, value in pairs(check.argument("generate", 2, options or {}, check.table)) do
    given[key] = value
  end
  local start, detail = descriptor.generate(given)
  if not start then
    return nil, detail --[[@as string?]]
  end
  return begin(descriptor, start, type(detail) == "table" and detail or {})
end

---The game of a code that `game:code` gave.
---@param text string
---@return puzzle.Game? game
---@return string? message
function game.from_code(text)
  local read, message =
    reader.attempt("the code", code.read, check.argument("from_code", 1, text, check.string))
  if not read then
    return nil, message
  end
  return begin(read.descriptor, read.start, read.notes)
end

---@class puzzle.NewGameOptions
---@field name? string which registered game

---Starts a game from a copy of a board, a Hangman round, or the state of a registered game.
---The moves already on a Go board become its history.
---@param start any
---@param options puzzle.NewGameOptions needed for a registered game only
---@return puzzle.Game
---@overload fun(start: puzzle.go.Board?, ...: string): puzzle.go.Game
---@overload fun(start: puzzle.hangman.Round?, ...: string): puzzle.hangman.Game
---@overload fun(start: puzzle.paint.Board?, ...: string): puzzle.paint.Game
---@overload fun(start: puzzle.shapeshifter.Board?, ...: string): puzzle.shapeshifter.Game
---@overload fun(start: puzzle.sudoku.Board?, ...: string): puzzle.sudoku.Game
function game.new(start, options)
  local name = check.options("new", 2, options, { name = check.string }).name
    or built_in_name(start)
  local descriptor = descriptor_named("new", 2, name)
  if games[name] and built_in_name(start) ~= name then
    check.raise("new", 1, ("not a position of '%s'"):format(name))
  elseif not start then
    check.raise("new", 1, "state expected, got " .. type(start))
  end
  return begin(descriptor, start, {})
end

---The position now; change it only through `play`. A built-in game's is always the same object.
---@return any
function Game:board()
  return history_of(self, "board").current
end

---The game's name, such as "sudoku".
---@return string
function Game:name()
  return history_of(self, "name").descriptor.name
end

---How the game stands. Only Go is ever "over".
---@return puzzle.Status
function Game:status()
  local past = history_of(self, "status")
  local status = past.descriptor.status(past.current)
  if not STATUSES[status] then
    descriptors.bad_result(past.descriptor, "status", "'playing', 'won', 'lost' or 'over'", status)
  end
  return status
end

---How far the game has come, from 0 to 1. It is 1 only once the game is won or over.
---@return number
function Game:progress()
  local past, status = history_of(self, "progress"), self:status()
  if status == "won" or status == "over" then
    return 1
  end
  local progress = past.descriptor.progress
  return progress and math.max(0, math.min(progress(past.current), 0.99)) or 0
end

---The cells of every entry, stroke, piece or mark that no solution allows.
---@param options? { timeout?: number }
---@return puzzle.Cell[]? cells
---@return "timeout"?
function Game:mistakes(options)
  local past = history_of(self, "mistakes")
  options = check.options("mistakes", 1, options, { timeout = check.seconds })
  local find = past.descriptor.mistakes
  if not find then
    return {}
  end
  local cells = find(pause.never(past.copy, past), options)
  return cells, not cells and "timeout" or nil
end

---The puzzle as it started, as one short URL-safe word that every later release opens.
---@return string code
function Game:code()
  return pause.never(code.write, history_of(self, "code"), self[NOTES])
end

---A number that changes whenever the position does, so that a front end knows when to redraw.
---@return integer
function Game:revision()
  return history_of(self, "revision").revision
end

---One line that shows the forms of a move.
---@return string help
function Game:help()
  return history_of(self, "help").descriptor.help
end

---The moves since the start or a restart, in their standard spelling, and a batch's one by one.
---@return string[] moves
function Game:history()
  return moves_in(history_of(self, "history").played)
end

---@type puzzle.Rule
local function trimmed(value)
  if type(value) == "string" then
    return reader.trim(value)
  end
  return check.string(value)
end

local batch_rule = check.array(trimmed)

---Plays a move, or a batch of them. A refusal changes nothing.
---@param move string|string[] an array is a batch: all or none, and one step to undo
---@return true? played
---@return string? code why it was refused
---@return string? sentence the same, for a player
---@return integer? index of the refused move, for a batch
function Game:play(move)
  local past, is_batch = history_of(self, "play"), type(move) == "table"
  local moves = is_batch and check.argument("play", 1, move, batch_rule)
    or { check.argument("play", 1, move, trimmed) }
  if #moves == 0 then
    return true
  end
  local step, refusal, index = pause.never(past.play, past, moves)
  if step then
    return true
  end
  local sentence = (past.descriptor.refusals or {})[refusal] or ENGLISH["game.refused"]
  if is_batch then
    return nil, refusal, sentence, index
  end
  return nil, refusal, sentence
end

---Goes back to the start, as one step to undo.
function Game:restart()
  local past = history_of(self, "restart")
  local last = past.played[#past.played]
  if last and not last.restarts then
    pause.never(past.play, past, { restarts = true })
  end
end

---Whether there is a move to take back.
---@return boolean
function Game:can_undo()
  return #history_of(self, "can_undo").played > 0
end

---Whether there is one to play again.
---@return boolean
function Game:can_redo()
  return #history_of(self, "can_redo").undone > 0
end

---Takes back the last move or batch, and gives it; or "restart".
---@return string|string[]|nil move
---@return "nothing to undo"?
function Game:undo()
  return take_step(self, "undo")
end

---Plays it again, and gives it.
---@return string|string[]|nil move
---@return string? code
function Game:redo()
  return take_step(self, "redo")
end

---Asks the descriptor, and fills in what it leaves out.
---@param past puzzle.History
---@param options puzzle.HintOptions
---@return string? move, string sentence, table|string hint_or_code
local function find_hint(past, options)
  local descriptor = past.descriptor
  if not descriptor.hint then
    return nil, ENGLISH["no_hint.none"], "none"
  end
  -- An author's hint gets a copy, on which it may try moves.
  local state = games[descriptor.name] and past.current or pause.never(past.copy, past)
  local move, sentence, detail = descriptor.hint(state, options)
  if move and type(move) ~= "string" then
    descriptors.bad_result(descriptor, "hint", "string or nil", move)
  elseif sentence and type(sentence) ~= "string" then
    descriptors.bad_result(descriptor, "hint", "a sentence", sentence)
  end
  if move then
    local plain = sentence and { text = sentence }
      or wording.attach({}, ENGLISH, "game.hint", { move = move })
    return move, plain.text, detail or plain
  elseif sentence and ENGLISH["no_hint." .. sentence] then
    return nil, ENGLISH["no_hint." .. sentence], sentence
  end
  return nil, sentence or ENGLISH["no_hint.none"], detail or "none"
end

---@class puzzle.GameHintOptions: puzzle.HintOptions
---@field stage? integer 1 names the idea, 2 shows where, and 3, the default, gives the move and why
---@field details? boolean asks for a third result

---@alias puzzle.NoHint "solved"|"unsolvable"|"timeout"|"over"|"none"

---A move, and why.
---@param options? puzzle.GameHintOptions
---@return string? move for `play`; nil before stage 3
---@return string explanation or why there is no hint
---@return table|string|nil details if asked for: the hint as data, or a code for why there is none
function Game:hint(options)
  local past = history_of(self, "hint")
  options = check.options("hint", 1, options, HINT_OPTIONS)
  local move, sentence, details =
    find_hint(past, { timeout = options.timeout, seed = options.seed })
  if move and (options.stage or 3) < 3 then
    details =
      require("puzzle.game.stages").at(type(details) == "table" and details or {}, options.stage)
    move, sentence = nil, details.text
  end
  if options.details then
    return move, sentence, details
  end
  return move, sentence
end

---Reads, sets or deletes a front end's own setting. Notes are saved with the game.
---@param key string lower-case letters, digits and hyphens
---@param value? string|false false deletes the note
---@return string? value
function Game:note(key, value)
  history_of(self, "note")
  if not check.argument("note", 1, key, check.string):find("^[a-z0-9-]+$") then
    check.raise("note", 1, "lower-case letters, digits and hyphens expected")
  end
  local notes = self[NOTES]
  if value ~= nil then
    notes[key] = value and check.argument("note", 2, value, check.string) or nil
  end
  return notes[key]
end

---The game as text. Given a path, it also writes that file, wholly or not at all.
---@param path? string
---@return string? text
---@return string? message
function Game:save(path)
  local past = history_of(self, "save")
  check.argument("save", 1, path, check.optional(check.string))
  local text, problem = pause.never(save.write, past, self[NOTES])
  if not text then
    return nil, ("%s: %s"):format(encoding.printable(path or "the save"), problem)
  elseif path then
    local written, message = system.write_file(path, text)
    return written and text, message
  end
  return text
end

---Whether the text starts as a save does, for a command that takes puzzles and saves alike.
---@param text string
---@return boolean
function game.is_save(text)
  check.argument("is_save", 1, text, check.string)
  return save.recognizes(text)
end

local parse, load = reader.parse_and_load(function(bytes)
  return wrap(save.read(bytes))
end, nil, "restore")

---A game from the text of `game:save`.
---@type fun(text: string, options?: puzzle.ReadOptions): puzzle.Game?, string?
game.restore = parse

---The same, from a file.
---@type fun(path: string, options?: puzzle.ReadOptions): puzzle.Game?, string?
game.load = load

return game
