---A game being played from the command line, and the file that keeps it between runs.
local console = require("puzzle.app.term.console")
local files = require("puzzle.app.play.files")
local flags = require("puzzle.app.flags")
local games = require("puzzle.app.games")
local input = require("puzzle.app.input")
local pages = require("puzzle.app.term.pages")
local puzzle = require("puzzle")
local records = require("puzzle.app.play.records")
local settings = require("puzzle.app.play.settings")
local strings = require("puzzle.strings")
local system = require("puzzle.system")
local terminal = require("puzzle.app.term.terminal")

local matches = {}

local AUTOSAVE_SECONDS = 5
local NOWHERE = "There is nowhere to save: set HOME, or name a file."
local NOT_SAVED = "The game is not saved (%s). Use the command 'save FILE' to keep it elsewhere."

---@class puzzle.Match
---@field game puzzle.Game
---@field args table
---@field guide puzzle.Guide
---@field title string
---@field greeting string what to tell the player first; may be empty
---@field seconds number for how long the game has been played in full screen
---@field kind string such as "hard 6x6"
---@field day? integer such as 20261225, if the game is that day's puzzle
---@field package setup puzzle.PlaySetup
---@field package is_full_screen? boolean
---@field package origin? string of the next game, while that is what the command line asked for
---@field package path? string where it is kept; without one, it is not
---@field package kept_text? string the game when it was last read from there or written there
---@field package saved_history? string its moves when it was last saved to any file
---@field package is_failing? boolean the last autosave failed
---@field is_given_up? boolean the player has agreed to lose it
---@field package autosaved_history? string
---@field package autosaved_at number
local Match = {}
Match.__index = Match

---@param setup puzzle.PlaySetup
---@param args table
---@return puzzle.Match match with no game yet
local function new_match(setup, args)
  local listed = games[setup.game]
  local fields = { setup = setup, args = args, title = listed.title, greeting = "" }
  fields.guide, fields.autosaved_at = require(listed.module .. ".guide"), -math.huge
  return setmetatable(fields, Match)
end

---@param name string
---@return string? path
local function default_path(name)
  local folder = system.state_folder()
  return folder and ("%s/%s.save"):format(folder, name)
end

---@param board any
---@param notes? table<string, string>
---@return puzzle.Game
local function game_from(board, notes)
  local game = puzzle.game.new(board)
  for key, note in pairs(notes or {}) do
    game:note(key, note)
  end
  return game
end

---Says something that the player must not miss.
---@package
---@param message string
function Match:tell(message)
  console.warn(message)
  if self.is_full_screen then
    self.greeting = message
  end
end

---@package
---@return puzzle.Game
function Match:new_game()
  local setup, args, term = self.setup, self.args, terminal.current()
  self.origin = self.origin or settings.spell(setup, args)
  local function start()
    return game_from(setup.start(args))
  end
  local game = term and pages.wait(term, self.title, "Making a puzzle...", start) or start()
  game:note("origin", self.origin)
  return game
end

---@param game puzzle.Game
---@return integer seconds for which it had been played when it was saved
local function seconds_of(game)
  return records.read_count(game:note("seconds")) or 0
end

---@param game puzzle.Game
---@return string
local function history_of(game)
  return table.concat(game:history(), "\n")
end

---Names the game's kind, and completes the arguments so that the next game is like it.
---@package
function Match:identify()
  local origin = settings.origin(self.setup, self.game)
  local source = origin.file and origin.file:match("[^/\\]*$"):gsub("%.[^.]*$", "")
  self.kind = self.guide.identify(self.args, self.game:board(), source)
  self.day = origin.today and records.read_count(origin.seed)
  if source or origin.today then
    self.origin = nil
  end
end

---Changes one of the settings that are `noted`.
---@param key string
---@param value any
function Match:set(key, value)
  self.args[key] = value
  settings.note(self.setup, self.game, self.args)
  self:identify()
end

---@package
---@param path string
---@return boolean written, string? message as from `files.write`
function Match:write(path)
  self.game:note("seconds", self.seconds >= 1 and ("%d"):format(math.floor(self.seconds)))
  local text, message = self.game:save()
  if not text then
    return false, message
  elseif path == default_path(self.setup.game) then
    system.make_folders(path)
  end
  local written, news = files.write(path, text)
  if written then
    self.saved_history = history_of(self.game)
    if path == self.path then
      self.kept_text = text
    end
  end
  return written, news
end

---Saves the game; or what the game exports to a file of that name, such as an SGF record.
---@param path? string by default, the file that keeps the game
---@return boolean saved, string message
function Match:save(path)
  path = path or self.path or default_path(self.setup.game)
  if not path then
    return false, NOWHERE
  end
  local old = files.read(path) or ""
  local fault = old:find("^puzzle%-save ") and select(2, puzzle.game.restore(old, { name = path }))
  if fault then -- It is damaged, or too new for this release.
    return false, fault .. " (so the file was not replaced)"
  end
  local text = path ~= self.path and self.guide.export and self.guide.export(self.game, path)
  local saved, message
  if text then
    saved, message = files.write(path, text)
  else
    saved, message = self:write(path)
  end
  return saved,
    saved and strings.trim(("Saved to %s. %s"):format(path, message or "")) or tostring(message)
end

---With nothing new but the time, a run leaves the file to any other that has written there since.
---@package
---@return boolean
function Match:has_news()
  if self.game:save() ~= self.kept_text or not files.exists(self.path) then
    return true
  end
  local has_played_on = math.floor(self.seconds) ~= seconds_of(self.game)
  return has_played_on and files.read(self.path) == self.kept_text
end

---Brings the kept file up to date, if there is one.
---@return boolean kept, string? message why not
function Match:keep()
  if not (self.path and self:has_news()) then
    return true
  end
  local written, message
  console.uninterrupted(function()
    written, message = self:write(self.path)
    if written and message then
      self:tell(message)
    end
  end)
  return written, message
end

---For idle moments, so that even a kill or a power cut loses little.
---@return string? warning at the first of a run of failures
function Match:autosave()
  if not self.path or system.now() - self.autosaved_at < AUTOSAVE_SECONDS then
    return nil
  end
  local history, was_failing = history_of(self.game), self.is_failing
  if history == self.autosaved_history and not was_failing then
    return nil
  end
  self.autosaved_history, self.autosaved_at = history, system.now()
  local is_kept, message = self:keep()
  self.is_failing = not is_kept
  return not (is_kept or was_failing) and NOT_SAVED:format(message) or nil
end

---@return boolean
function Match:is_under_way()
  return self.game ~= nil and self.game:status() == "playing" and self.game:can_undo()
end

---Whether anything would be lost with the game. Not so if `play` started it and nobody has moved.
---@package
---@return boolean
function Match:deserves_copy()
  return self.game:can_undo() or self.game:can_redo() or not self.game:note("origin")
end

---Keeps the game if it can, before it is left.
---@return string? cause why its moves are in no file, though the player would expect them to be
function Match:risk()
  local is_kept, message = self:keep()
  if not self.path and console.is_terminal("stdin") then
    is_kept, message = false, NOWHERE
  end
  local is_safe = is_kept or history_of(self.game) == self.saved_history
  return not is_safe and self:deserves_copy() and message or nil
end

---Keeps the game as the run ends. After a signal or the end of input there is nobody to ask, so a
---game that cannot go to its file goes to a spare one, or else to standard error.
---@return boolean kept in its own file, if it has one
function Match:close()
  local is_kept, message = self:keep()
  if not is_kept then
    console.warn(tostring(message))
  end
  if not is_kept and not self.is_given_up and self:risk() then
    local spare = default_path(self.setup.game)
    if spare then
      system.make_folders(spare)
    end
    if spare and self:write(spare .. ".rescued") then
      console.warn(("The game is kept in %s.rescued instead."):format(spare))
    else
      console.warn("To play on, put the lines below in a file, and load that.")
      for line in (self.game:save() or ""):gmatch("[^\n]+") do
        console.warn(line)
      end
    end
  end
  return is_kept
end

---Plays another game from now on, unless this one would be lost.
---@package
---@param game puzzle.Game
---@return boolean replaced
function Match:replace(game)
  self.greeting = ""
  local displaces = self.path and self.game and self:deserves_copy()
  if displaces then
    local message = self:risk()
    if message then
      self:tell(message .. " (so this game goes on)")
      return false
    end
    files.own(self.path, nil)
  end
  if self.is_full_screen and self:is_under_way() then
    records.end_streak(self.setup.game)
  end
  self.game, self.seconds, self.saved_history = game, seconds_of(game), nil
  settings.note(self.setup, game, self.args)
  if displaces then
    self:keep()
  end
  return true
end

---Takes on the settings of a game that came from a file.
---@package
---@param path string
function Match:recall(path)
  self.origin = self.game:note("origin")
  for _, complaint in ipairs(settings.recall(self.setup, self.game, self.args)) do
    self:tell(("%s: %s"):format(path, complaint))
  end
  self:identify()
end

---Plays a saved game from now on, or whatever else the game can import.
---@param path string
function Match:load(path)
  local bytes = console.expect(files.read(path))
  local game
  if self.guide.import and not puzzle.game.is_save(bytes) then
    game = game_from(self.guide.import(bytes, path))
  else
    game = console.expect(input.restore(bytes, path, self.setup.game))
    files.own(path, bytes)
  end
  if self:replace(game) then
    self:recall(path)
    self.greeting = strings.trim(("Loaded %s. %s"):format(path, self.greeting))
  end
end

---After a win, sets up the next game, if the game has a ladder of them.
---@return string? kind of the next game
function Match:advance()
  local kind = not self.day and self.guide.advance and self.guide.advance(self.args) or nil
  if kind then
    self.origin = nil
  end
  return kind
end

---Starts a game like this one. In a seeded run, it takes the next seed.
function Match:start_next()
  local args = self.args
  args.seed = args.seed and not args.today and args.seed + 1 or nil
  args.today, args.file = nil, nil
  self:replace(self:new_game())
  self:identify()
end

---Reads the kept file.
---@package
---@return string? bytes, string? message
function Match:read()
  local bytes, message = files.read(self.path)
  local game = nil
  if bytes then
    game, message = input.restore(bytes, self.path, self.setup.game)
  end
  if game then
    self.game, self.seconds, self.kept_text = game, seconds_of(game), game:save()
    self.saved_history = history_of(game)
  end
  return game and bytes, message
end

---Resumes the kept game if it is unfinished and the arguments ask for no other.
---@param setup puzzle.PlaySetup
---@param args table
---@param is_full_screen boolean
---@return puzzle.Match
function matches.open(setup, args, is_full_screen)
  local self = new_match(setup, args)
  self.path = args.save or console.is_terminal("stdin") and default_path(setup.game) or nil
  self.is_full_screen = is_full_screen
  args.seed = args.today and records.today() or args.seed
  local is_bare = settings.are_bare(setup, args)
  if self.path and files.exists(self.path) then
    local bytes, message = self:read()
    console.expect(bytes, tostring(message) .. " (move it away, or use --save FILE)")
    files.own(self.path, bytes)
    local is_asked_for = not args.new and (is_bare or settings.chose(setup, self.game, args))
    if is_asked_for and self.game:status() == "playing" then
      self.greeting = "Resumed your last game."
      self:recall(self.path)
      return self
    end
  end
  if is_full_screen and is_bare and self.guide.continue then
    self.guide.continue(args)
  end
  self:replace(self:new_game())
  self:identify()
  return self
end

---@param setup puzzle.PlaySetup
---@return puzzle.Match? match the one that a bare `play` would resume, only to be looked at
function matches.unfinished(setup)
  local self = new_match(setup, flags.with_defaults(setup.settings, {}))
  self.path = default_path(setup.game)
  if not (self.path and self:read() and self.game:status() == "playing") then
    return nil
  end
  settings.recall(setup, self.game, self.args)
  self:identify()
  return self
end

return matches
