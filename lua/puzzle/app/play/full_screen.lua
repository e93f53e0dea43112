---A game in full screen: the clock, the records, and work that goes on between keys. The view
---turns keys and clicks into moves, and a game adds a drawing of its board in characters.
local Session = require("puzzle.app.play.session")
local console = require("puzzle.app.term.console")
local games = require("puzzle.app.games")
local keymap = require("puzzle.app.term.keymap")
local lists = require("puzzle.app.lists")
local page = require("puzzle.app.term.page")
local pages = require("puzzle.app.term.pages")
local records = require("puzzle.app.play.records")
local strings = require("puzzle.strings")
local style = require("puzzle.app.term.style")
local system = require("puzzle.system")
local task = require("puzzle.task")

---A slice of work between keys; and an answer's first, which is enough for most.
local SLICE_SECONDS, FIRST_SLICE_SECONDS = 0.03, 0.3

---A longer gap between two ticks is a stopped process or a sleeping computer, and is not counted.
local LONGEST_TICK_SECONDS = 2

local MOST_KEYS_SHOWN = 3

---The terminal's names for keys, where LÖVE's differ.
local KEY_NAMES = { ["return"] = "enter", escape = "esc" }

---The view's commands that the table of shared ones has, with keys of its own.
local SHARED = { check = true, restart = true }

local MOUSE_KEYS = { "click", "rightclick", "drag", "point", "release" }
local MOUSE_EVENTS =
  { click = "down", rightclick = "down", drag = "move", point = "move", release = "up" }

---What the function in a game's drawing.lua makes for a session.
---@class puzzle.Drawing
---@field draw fun(target: puzzle.Pane)
---@field summary fun(): string for the title bar
---@field commands? puzzle.NamedCommand[] they take precedence over the view's and the shared ones
---@field footer table<string, integer> the rank there of the view's commands
---@field more_keys? table<string, string[]> for the view's commands
---@field locate? fun(line: integer, column: integer, key: string): integer?, integer? its cell
---@field has_drags? boolean otherwise a click counts at once, and not when it ends
---@field is_aside? fun(): any it shows something other than the game, so the view gets no input
---@field refresh? fun() after the board changes
---@field name_hint? fun(hint: table): string to go before its sentence
---@field ending? fun(): string in place of "Solved"
---@field is_won? fun(): boolean? for a game that is "over"; nil if it is nobody's to count

---@class puzzle.FullScreen: puzzle.Session, puzzle.PageContent
---@field page puzzle.Page
---@field package drawing puzzle.Drawing
---@field package aimed? puzzle.Cell where the mouse last was
---@field package is_waiting? boolean the view may have work to do
---@field package jobs { name: string, task: puzzle.Task }[] the last runs first
---@field package news string what the records made of the game's end
---@field package ticked_at number
---@field package shown_heading? string
local FullScreen = setmetatable({ first_stage = 1 }, Session)
FullScreen.__index = FullScreen

---@param name? string all of them unless given
function FullScreen:stop_job(name)
  for index = #self.jobs, 1, -1 do
    if not name or self.jobs[index].name == name then
      table.remove(self.jobs, index).task:close()
    end
  end
end

---Starts work that goes on between keys, until it is done or the board changes.
---@param name string it takes the place of a job with the same name
---@param action function runs as a task
function FullScreen:start_job(name, action)
  self:stop_job(name)
  table.insert(self.jobs, { name = name, task = task(action) })
end

---@package
---@param seconds number
---@return boolean finished whether a job did
function FullScreen:run_job(seconds)
  local job = self.jobs[#self.jobs]
  if job and job.task:run(seconds) then
    table.remove(self.jobs)
    return true
  end
  return false
end

function FullScreen:think(action)
  self:say("Thinking...", style.DIM)
  self:start_job("answer", function()
    self:say(action())
  end)
  self:run_job(FIRST_SLICE_SECONDS)
end

for _, name in ipairs({ "say", "ask", "confirm", "perform", "close" }) do
  FullScreen[name] = function(self, ...)
    return self.page[name](self.page, ...)
  end
end

function FullScreen.narrate() end

function FullScreen:read(heading, blocks)
  pages.read(self.page.term, self.match.title, heading, blocks)
end

---@package
function FullScreen:tell()
  local state, message = self.state, self.view:message() or ""
  if self.drawing.is_aside and self.drawing.is_aside() then
    return
  elseif not self:is_playing() and state.tone ~= "bad" or self.game:status() == "lost" then
    return self:announce()
  elseif state.hinted then
    local name = self.drawing.name_hint and self.drawing.name_hint(state.hint) or ""
    message = ("%s %s Press ? again to play it."):format(name, message)
  elseif state.hint then
    message = message .. " Press ? for more."
  end
  self:say(message, state.tone and (state.tone == "bad" and style.BAD or style.GOOD))
end

---@package
---@param seconds number
---@return boolean changed whether there is news
function FullScreen:let_view_work(seconds)
  local revision, message = self.game:revision(), self.view:message()
  self.is_waiting = self.view:update(seconds)
  if revision == self.game:revision() and message == self.view:message() then
    return false
  end
  self:sync()
  self:tell()
  return true
end

function FullScreen:relay()
  self.is_waiting = true
  self:tell()
  if self:is_players_turn() then
    self:let_view_work(FIRST_SLICE_SECONDS)
  end
end

function FullScreen:help()
  ---@type puzzle.Block[]
  local blocks = { { "Command", "Keys", "What it does", is_heading = true } }
  for _, command in ipairs(self.commands) do
    if command.about then
      local keys = keymap.keys_of(self.commands, command)
      local shown = table.concat(keys, " ", 1, math.min(#keys, MOST_KEYS_SHOWN))
      table.insert(blocks, { keymap.usage(command), shown, command.about })
    end
  end
  blocks[#blocks + 1] = "Every command can be typed after a colon, as in :undo, or with one of its"
    .. " keys, as in :move left. ^Z is Ctrl-Z. The keys at the foot of the screen can be clicked."
  return blocks
end

---A game counts once, however often its last move is undone.
function FullScreen:count()
  local game, match, status = self.game, self.match, self.game:status()
  if status == "playing" or game:note("counted") or not game:can_undo() then
    return
  end
  local is_won = status == "won" ---@type boolean?
  if status == "over" then
    is_won = self.drawing.is_won()
  end
  if is_won ~= nil then
    game:note("counted", "yes")
    local seconds = not game:note("hinted") and math.floor(match.seconds) or nil
    local finish = { kind = match.kind, is_won = is_won, seconds = seconds, day = match.day }
    self.news = records.add(game:name(), finish)
  end
  local next_kind = is_won and match:advance()
  if next_kind then
    self.news = ("%s Enter leads to %s."):format(self.news, next_kind)
  end
end

---Says how the game ended, if it has.
function FullScreen:announce()
  local status = self.game:status()
  if status ~= "playing" then
    local ending = self.drawing.ending and self.drawing.ending()
      or ("Solved in %s!"):format(records.clock(self.match.seconds))
    self:say(ending .. " " .. self.news, status == "lost" and style.BAD or style.GOOD)
  end
end

function FullScreen:refresh()
  self:stop_job()
  self.is_waiting = true
  if self.drawing.refresh then
    self.drawing.refresh()
  end
  if self.game:status() ~= "over" then -- Go's players may still change the score.
    self:count()
  end
  self:announce()
end

---Gives the view a key.
---@param key string
function FullScreen:press(key)
  self.view:key(key)
  self:sync()
  self:relay()
end

---@package
---@param key string one of MOUSE_EVENTS
function FullScreen:touch(key)
  local at, event, button = self.aimed, MOUSE_EVENTS[key], key == "rightclick" and 2 or 1
  if at then
    self.view:touch(event, at.row, at.col, button)
  end
  if at and event == "down" and not (self.drawing.has_drags and button == 1) then
    self.view:touch("up", at.row, at.col, button)
  end
  self:sync()
  if key ~= "point" and (key ~= "release" or self.drawing.has_drags) then
    self:relay()
  end
end

---The view's commands, as the terminal names their keys; the arrows and the mouse come after them.
---@package
---@return puzzle.NamedCommand[]
function FullScreen:view_commands()
  local drawing, list = self.drawing, {}
  for _, command in ipairs(self.view:commands()) do
    local name, keys = command.name, {}
    for _, key in ipairs(lists.join(command.keys, (drawing.more_keys or {})[name])) do
      if not key:find("^f%d$") then -- Few terminals send these alike.
        table.insert(keys, KEY_NAMES[key] or key)
      end
    end
    local shown = { name = name, about = command.about, keys = keys, footer = drawing.footer[name] }
    function shown.run()
      self:run(name)
    end
    if command.about and not SHARED[name] then
      table.insert(list, shown)
    end
  end
  if drawing.locate then
    local mouse = { name = "mouse", keys = MOUSE_KEYS, is_passive = true }
    function mouse.run(key)
      self:touch(key)
    end
    list[#list + 1] = keymap.movement(function(_, _, direction)
      self:run(direction)
    end)
    list[#list + 1] = mouse
  end
  for _, command in ipairs(list) do
    function command.when()
      return self.enabled[command.name] ~= false and not (drawing.is_aside and drawing.is_aside())
    end
  end
  return list
end

function FullScreen:set_up()
  self.news = ""
  self.drawing = require(games[self.game:name()].module .. ".drawing")(self)
  return lists.join(self.drawing.commands or {}, self:view_commands(), {
    {
      name = "next",
      about = "After a game, go on to the next.",
      keys = { "enter" },
      footer = 9,
      when = function()
        return not self:is_playing()
      end,
      run = function()
        self:leave_for(nil)
      end,
    },
    {
      name = "type",
      about = "Type a command or a move. Tab completes a command.",
      keys = { ":" },
      footer = 1,
      is_passive = true,
      run = function()
        local line = self.page:ask("Move or command:", keymap.names(self.commands))
        if line then
          self:obey(strings.trim(line))
        end
      end,
    },
  })
end

function FullScreen:draw(target)
  self.drawing.draw(target)
end

function FullScreen:aim(line, column, key)
  local row, col = self.drawing.locate(line, column, key)
  self.aimed = row and { row = row, col = col }
  return row
end

function FullScreen:before(command)
  if not command.is_passive then
    self:stop_job("answer")
  end
  -- A hint, and a finished game's result, stay while the player looks around.
  if not command.is_passive or self:is_playing() and not self.state.hint then
    self:say("")
  end
end

function FullScreen:begin()
  Session.begin(self)
  self.page:rebind(self.commands)
end

function FullScreen:heading()
  local match, day = self.match, ""
  if match.day then
    day = match.day == records.today() and "today's " or "daily "
  end
  local title = ("%s: %s%s"):format(match.title, day, match.kind)
  return title, self.drawing.summary(), records.clock(match.seconds)
end

function FullScreen:tick()
  local now = system.now()
  local gap = now - self.ticked_at
  if self:is_playing() and gap < LONGEST_TICK_SECONDS then
    self.match.seconds = self.match.seconds + gap
  end
  self.ticked_at = now
  local work = self.is_waiting and self.let_view_work or self.run_job
  local has_result = work(self, SLICE_SECONDS)
  local is_busy = self.is_waiting or #self.jobs > 0
  local has_warned = not is_busy and self:autosave()
  local heading, before = table.concat({ self:heading() }), self.shown_heading
  self.shown_heading = heading
  return has_result or has_warned or heading ~= before, is_busy
end

---@param match puzzle.Match
---@param term puzzle.Terminal
return function(match, term)
  local session = setmetatable({ match = match, jobs = {}, ticked_at = system.now() }, FullScreen)
  session.page = page.new(term, session)
  console.finally(function()
    term.on_stop = function()
      match:keep()
      session.ticked_at = -math.huge
    end
    session:begin()
    session.page:run(session.commands)
  end, function()
    term.on_stop = nil
    session:stop_job()
    if session.drawing then
      session:count()
    end
  end)
end
