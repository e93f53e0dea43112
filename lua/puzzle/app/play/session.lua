---A game in full screen: the cursor, the clock, undo, hints and records. A game adds a view, which
---draws its board and turns its own keys into moves.
local commands = require("puzzle.app.term.commands")
local console = require("puzzle.app.term.console")
local jobs = require("puzzle.app.play.jobs")
local origin = require("puzzle.app.play.origin")
local page = require("puzzle.app.term.page")
local records = require("puzzle.app.play.records")
local shared_commands = require("puzzle.app.play.actions")
local signals = require("puzzle.app.term.signals")
local style = require("puzzle.app.term.style")
local system = require("puzzle.system")

local HINT_SECONDS = 20

---A slice of work between keys; and a hint's first, which is enough for most.
local SLICE_SECONDS, FIRST_SLICE_SECONDS = 0.03, 0.3

---A longer gap between two ticks is a stopped process or a sleeping computer, and is not counted.
local LONGEST_TICK_SECONDS = 2

---@class puzzle.View
---@field commands puzzle.KeyCommand[] they take precedence over the shared ones
---@field draw fun(target: puzzle.Pane)
---@field summary fun(): string for the title bar
---@field locate? fun(line: integer, column: integer, key: string): integer?, integer? its cell
---@field refresh? fun() after the board changes
---@field point_at? fun(hint: table): string? moves the cursor to a hint, and may name the place
---@field spell? fun(move: string, is_typed?: boolean): string|string[] of a typed or hinted move
---@field is_opponents_turn? fun(): boolean
---@field ending? fun(): string in place of "Solved"
---@field is_won? fun(): boolean? for a game that is "over"; nil if it is nobody's to count

---@class puzzle.Session
---@field game puzzle.Game
---@field args table the command line
---@field row integer the cursor
---@field col integer
---@field hint? table the one that is on show, as data
---@field jobs puzzle.Jobs a change to the board stops them all
---@field kind string such as "hard 6x6"
---@field match puzzle.Match
---@field page puzzle.Page
---@field view puzzle.View
---@field commands puzzle.KeyCommand[]
---@field package day? integer
---@field package hinted? string the move of `hint`
---@field package news string what the records made of the game's end
---@field package ticked_at number
---@field package shown_heading? string
local Session = {}
Session.__index = Session

---@param message string
---@param message_style? string
function Session:say(message, message_style)
  self.page:say(message, message_style)
end

---@return boolean
function Session:is_playing()
  return self.game:status() == "playing"
end

---For a command's `when`.
---@param condition? fun(): any
---@return fun(): any
function Session:in_play(condition)
  return function()
    return self:is_playing() and (not condition or condition())
  end
end

---@return boolean
function Session:is_players_turn()
  return not (self.view.is_opponents_turn and self.view.is_opponents_turn())
end

---Adds a finished game to the records, once, however often its last move is undone.
---@package
function Session:count()
  local game, status, guide = self.game, self.game:status(), self.match.setup.guide
  if status == "playing" or game:note("counted") or not game:can_undo() then
    return
  end
  local is_won = status == "won" ---@type boolean?
  if status == "over" then
    is_won = self.view.is_won()
  end
  if is_won ~= nil then
    game:note("counted", "yes")
    local seconds = not game:note("hinted") and math.floor(self.match.seconds) or nil
    local finish = { kind = self.kind, is_won = is_won, seconds = seconds, day = self.day }
    self.news = records.add(game:name(), finish)
  end
  local next_kind = is_won and not self.day and guide.advance and guide.advance(self.args)
  if next_kind then
    self.match:reconsider()
    self.news = ("%s Enter leads to %s."):format(self.news, next_kind)
  end
end

---Says how the game ended, if it has.
function Session:announce()
  local status = self.game:status()
  if status ~= "playing" then
    local ending = self.view.ending and self.view.ending()
      or ("Solved in %s!"):format(records.clock(self.match.seconds))
    self:say(ending .. " " .. self.news, status == "lost" and style.BAD or style.GOOD)
  end
end

---@package
function Session:changed()
  self.hint, self.hinted = nil, nil
  self.jobs:stop()
  if self.view.refresh then
    self.view.refresh()
  end
  if self.game:status() ~= "over" then -- Go's players may still change the score.
    self:count()
  end
  self:announce()
end

---Plays a move, or says why not.
---@param move string|string[] a batch; or a format for the remaining arguments, if there are any
---@param ... any
---@return true? played, string? code
function Session:play(move, ...)
  local played, code, sentence =
    self.game:play(... and string.format(move --[[@as string]], ...) or move)
  if played then
    self:say("")
    self:changed()
  else
    self:say(sentence or tostring(code), style.BAD)
  end
  return played, code
end

---Moves the cursor, as far as the board allows.
---@param row integer
---@param col integer
function Session:go_to(row, col)
  local rows, cols = self.game:board():size()
  self.row, self.col = math.max(1, math.min(row, rows)), math.max(1, math.min(col, cols))
end

---The command that moves the cursor freely.
---@return puzzle.KeyCommand
function Session:movement()
  return commands.movement(function(rows, cols)
    self:go_to(self.row + rows, self.col + cols)
  end)
end

---Undoes or redoes moves, and the opponent's moves up to the player's next turn.
---@param direction "undo"|"redo"
---@param steps number
function Session:step_history(direction, steps)
  local made = 0
  while (made < steps or not self:is_players_turn()) and self.game[direction](self.game) do
    made = made + 1
  end
  if made == 0 then
    return self:say(("Nothing to %s."):format(direction))
  end
  self:say("")
  self:changed()
end

---The first call explains a move, and a second plays it.
function Session:give_hint()
  local view, hinted = self.view, self.hinted
  if hinted then
    self:play(view.spell and view.spell(hinted) or hinted)
    return
  end
  local options =
    { timeout = self.args.timeout or HINT_SECONDS, seed = self.args.seed, details = true }
  self:say("Thinking...", style.DIM)
  self.jobs:start("hint", function()
    return self.game:hint(options)
  end, function(move, explanation, hint)
    if not move then
      return self:say(explanation)
    end
    self.hinted, self.hint = move, hint
    self.game:note("hinted", "yes")
    local lead = view.point_at and view.point_at(hint) or ""
    self:say(("%s %s Press ? again to play it."):format(lead, explanation))
  end)
  self.jobs:run(FIRST_SLICE_SECONDS)
end

---Names the game's kind, which a view may change.
function Session:identify()
  self.kind, self.day = origin.identify(self.match.setup, self.game, self.args)
end

---@package
function Session:begin()
  local match = self.match
  self.game, self.row, self.col, self.news = match.game, 1, 1, ""
  self:identify()
  self:say(match.greeting, style.DIM)
  self.view = match.setup.view(self)
  -- The page keeps this table, so it is filled in place.
  local list = commands.join(self.view.commands, shared_commands(self))
  for index = 1, math.max(#list, #self.commands) do
    self.commands[index] = list[index]
  end
  self:changed()
end

---Starts a game with the same settings, once the player agrees to drop one that is under way.
function Session:start_next()
  local match = self.match
  if match:is_under_way() and not self.page:confirm("Drop this game for a new one?") then
    return
  end
  self:count()
  self.args.file = nil
  local started, message = console.attempt(function()
    match:start_again()
  end)
  if started then
    self:begin()
  else
    self:say(tostring(message), style.BAD)
  end
end

---@package
---@return string title, string summary, string clock
function Session:heading()
  local day = self.day and (self.day == records.today() and "today's " or "daily ") or ""
  local title = ("%s: %s%s"):format(self.match:title(), day, self.kind)
  return title, self.view.summary(), records.clock(self.match.seconds)
end

---@package
---@return boolean is_dirty, boolean is_busy
function Session:tick()
  local now = system.now()
  local gap = now - self.ticked_at
  if self:is_playing() and gap < LONGEST_TICK_SECONDS then
    self.match.seconds = self.match.seconds + gap
  end
  self.ticked_at = now
  local has_result = self.jobs:run(SLICE_SECONDS)
  if not self.jobs:is_busy() then
    self.match:autosave()
  end
  local heading, before = table.concat({ self:heading() }), self.shown_heading
  self.shown_heading = heading
  return has_result or heading ~= before, self.jobs:is_busy()
end

---@package
---@return puzzle.PageContent
function Session:content()
  return {
    heading = function()
      return self:heading()
    end,
    draw = function(target)
      self.view.draw(target)
    end,
    aim = function(line, column, key)
      local row, col = self.view.locate(line, column, key)
      if row and col then
        self:go_to(row, col)
      end
      return row
    end,
    before = function(command)
      if not command.is_passive then
        self.hint, self.hinted = nil, nil
        self.jobs:stop("hint")
      end
      -- A hint, and a finished game's result, stay while the player looks around.
      if not command.is_passive or self:is_playing() and not self.hint then
        self:say("")
      end
    end,
    tick = function()
      return self:tick()
    end,
  }
end

---@param term puzzle.Terminal
---@param match puzzle.Match
return function(term, match)
  local fields = { match = match, args = match.args, jobs = jobs.new(), commands = {} }
  local session = setmetatable(fields, Session)
  session.page, session.ticked_at = page.new(term, session:content()), system.now()
  signals.finally(function()
    term.on_stop = function()
      match:keep()
      session.ticked_at = -math.huge
    end
    session:begin()
    session.page:run(session.commands)
  end, function()
    term.on_stop = nil
    session.jobs:stop()
    if session.view then
      session:count()
    end
  end)
end
