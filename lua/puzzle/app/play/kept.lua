---A game being played from the command line, and the file that keeps it between runs.
local console = require("puzzle.app.term.console")
local files = require("puzzle.app.play.files")
local games = require("puzzle.app.games")
local origin = require("puzzle.app.play.origin")
local pages = require("puzzle.app.term.pages")
local puzzle = require("puzzle")
local records = require("puzzle.app.play.records")
local signals = require("puzzle.app.term.signals")
local system = require("puzzle.system")
local terminal = require("puzzle.app.term.terminal")

local kept = {}

local AUTOSAVE_SECONDS = 5

---@class puzzle.Match
---@field game puzzle.Game
---@field args table
---@field greeting string what to tell the player first; may be empty
---@field setup puzzle.PlaySetup
---@field seconds number for how long the game has been played in full screen
---@field package full_screen boolean
---@field package origin? string of the next game; nil if it must be spelled anew
---@field package path? string where it is kept; without one, it is not
---@field package kept_text? string the game when it was last read from there or written there
---@field package saved_text? string the game when it was last saved to any file
---@field package autosaved_history? string
---@field package autosaved_at integer
local Match = {}
Match.__index = Match

---@param name string
---@return string? path
local function default_path(name)
  local folder = system.state_folder()
  return folder and ("%s/%s.save"):format(folder, name)
end

---@param path string
---@param name string
---@return puzzle.Game?, string? message
local function load_game(path, name)
  local bytes, message = files.read(path)
  if not bytes then
    return nil, message
  end
  local game, fault = puzzle.game.restore(bytes, { name = path })
  if not game then
    return nil, fault
  elseif game:name() ~= name then
    return nil, ("%s: this is a game of %s, not of %s"):format(path, game:name(), name)
  end
  files.own(path, bytes)
  return game
end

---@param path string
---@return string? message if the file is a save that is damaged, or too new for this release
local function unreadable_save(path)
  local bytes = files.read(path)
  if bytes and bytes:find("^puzzle%-save ") then
    return (select(2, puzzle.game.restore(bytes, { name = path })))
  end
  return nil
end

---@return string
function Match:title()
  return games[self.setup.game].title
end

---Says something that the player must not miss.
---@package
---@param message string
function Match:tell(message)
  console.warn(message)
  if self.full_screen then
    self.greeting = message
  end
end

---@package
---@return puzzle.Game
function Match:new_game()
  local setup, args, term = self.setup, self.args, terminal.current()
  self.origin = self.origin or origin.spell(setup, args)
  local function start()
    local state, notes = (args.today and setup.guide.today or setup.start)(args)
    local game = puzzle.game.new(state)
    for key, note in pairs(notes or {}) do
      game:note(key, note)
    end
    return game
  end
  local game = term and pages.wait(term, self:title(), "Making a puzzle...", start) or start()
  game:note("origin", self.origin)
  for _, key in ipairs(setup.remembered or {}) do
    game:note(key, args[key] and tostring(args[key]))
  end
  return game
end

---@param game puzzle.Game
---@return integer seconds for which it had been played when it was saved
local function seconds_of(game)
  local digits = (game:note("seconds") or ""):match("^%d+$")
  return digits and #digits <= 9 and tonumber(digits) or 0
end

---@package
---@param game puzzle.Game
function Match:adopt(game)
  self.game, self.seconds = game, seconds_of(game)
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
    self.saved_text, self.kept_text = text, path == self.path and text or self.kept_text
  end
  return written, news
end

---Saves the game; or what the game exports to a file of that name, such as an SGF record.
---@param path? string by default, the file that keeps the game
---@return boolean saved, string message
function Match:save(path)
  path = path or self.path or default_path(self.setup.game)
  if not path then
    return false, "There is nowhere to save: set HOME, or name a file."
  end
  local fault = unreadable_save(path)
  if fault then
    return false, fault .. " (so the file was not replaced)"
  end
  local text = path ~= self.path and self.setup.export and self.setup.export(self.game, path)
  local saved, message
  if text then
    saved, message = files.write(path, text)
  else
    saved, message = self:write(path)
  end
  if not saved then
    return false, tostring(message)
  end
  return true, ("Saved to %s.%s"):format(path, message and " " .. message or "")
end

---Brings the kept file up to date, if there is one. With nothing new but the time, it leaves the
---file to any other run that has written there since.
---@return boolean kept, string? message
function Match:keep()
  if not self.path then
    return true
  elseif self.game:save() == self.kept_text and files.exists(self.path) then
    if
      math.floor(self.seconds) == seconds_of(self.game) or files.read(self.path) ~= self.kept_text
    then
      return true
    end
  end
  local written, message
  signals.hold(function()
    written, message = self:write(self.path)
    if written and message then
      self:tell(message)
    end
  end)
  return written, not written and message or nil
end

---For idle moments, so that even a kill or a power cut loses little.
function Match:autosave()
  if self.path and os.time() - self.autosaved_at >= AUTOSAVE_SECONDS then
    local history = table.concat(self.game:history(), "\n")
    if history ~= self.autosaved_history then
      self.autosaved_history, self.autosaved_at = history, os.time()
      self:keep()
    end
  end
end

---@return boolean
function Match:is_under_way()
  return self.game ~= nil and self.game:status() == "playing" and self.game:can_undo()
end

---Whether anything would be lost if another game took this one's place in the kept file. Not so for
---a game that `play` started and nobody moved in, nor for a finished one without --save.
---@package
---@return boolean
function Match:deserves_copy()
  local game = self.game
  if game:status() ~= "playing" then
    return self.args.save ~= nil
  end
  return game:can_undo() or game:can_redo() or not game:note("origin")
end

---Plays another game from now on, unless this one would be lost.
---@param game puzzle.Game
---@return boolean replaced
function Match:replace(game)
  self.greeting = ""
  local displaces = self.path and self.game and self:deserves_copy()
  if displaces then
    local is_kept, message = self:keep()
    if not is_kept and self.game:save() ~= self.saved_text then
      self:tell(message .. " (so this game goes on)")
      return false
    end
    files.own(self.path, nil)
  end
  if self.full_screen and self:is_under_way() then
    records.end_streak(self.setup.game)
  end
  self:adopt(game)
  if displaces then
    self:keep()
  end
  return true
end

---@param path string
---@return boolean loaded, string message
function Match:load(path)
  local game, message = load_game(path, self.setup.game)
  if game and self:replace(game) then
    return true, ("Loaded %s."):format(path)
  end
  return false, message or ("Did not load %s."):format(path)
end

---The arguments have changed, so the next game is no longer what the command line asked for.
function Match:reconsider()
  self.origin = nil
end

function Match:start_again()
  local args = self.args
  args.seed = args.seed and not args.today and args.seed + 1 or nil
  args.today = nil
  local noted = origin.read(self.setup, self.game)
  if noted.today or noted.file and not args.file then
    self:reconsider()
  end
  self:replace(self:new_game())
end

---Resumes the kept game if it is unfinished and the arguments ask for no other.
---@param setup puzzle.PlaySetup
---@param args table
---@param full_screen boolean
---@return puzzle.Match
function kept.open(setup, args, full_screen)
  local self = setmetatable({ setup = setup, args = args, full_screen = full_screen }, Match)
  self.path = args.save or console.is_terminal("stdin") and default_path(setup.game) or nil
  self.greeting, self.autosaved_at = "", 0
  args.seed = args.today and records.today() or args.seed
  local asked = origin.spell(setup, args)
  if self.path and files.exists(self.path) then
    local game, message = load_game(self.path, setup.game)
    self:adopt(console.expect(game, tostring(message) .. " (move it away, or use --save FILE)"))
    self.kept_text = self.game:save()
    local is_asked_for = asked == "" or asked == self.game:note("origin")
    if self.game:status() == "playing" and is_asked_for and not args.new then
      self.greeting, self.origin = "Resumed your last game.", self.game:note("origin")
      for _, complaint in ipairs(origin.recall(setup, self.game, args)) do
        self:tell(("%s: %s"):format(self.path, complaint))
      end
      return self
    end
  end
  if full_screen and asked == "" and setup.guide.continue then
    setup.guide.continue(args)
  end
  self:replace(self:new_game())
  return self
end

---@class puzzle.Unfinished
---@field kind string
---@field day? integer
---@field seconds integer
---@field is_under_way boolean

---@param setup puzzle.PlaySetup
---@return puzzle.Unfinished? game the one that a bare `play` would resume
function kept.peek(setup)
  local path = default_path(setup.game)
  local bytes = path and files.read(path)
  local game = bytes and puzzle.game.restore(bytes)
  if not (game and game:name() == setup.game and game:status() == "playing") then
    return nil
  end
  local args = origin.defaults(setup)
  origin.recall(setup, game, args)
  local kind, day = origin.identify(setup, game, args)
  return { kind = kind, day = day, seconds = seconds_of(game), is_under_way = game:can_undo() }
end

return kept
