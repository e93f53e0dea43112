---A game as a player meets it: the cursor, the hint on show, the message, and the work that goes on
---between frames. It knows nothing of pixels.
local explain = require("puzzle.explain")
local stages = require("puzzle.game.stages")
local task = require("puzzle.task")

local HINT_SECONDS = 20

---How a game is drawn and played. Only the first two fields are needed. Each function gets the
---board and the `ui`, and those that take input give a move, or else nil and a sentence's key.
---@class puzzle.ViewPart: puzzle.Picture
---@field start? fun(board: any, ui: puzzle.Ui) sets up the `ui`
---@field refresh? fun(board: any, ui: puzzle.Ui) after the position has changed
---@field grid? fun(board: any): integer, integer the rows and columns, if not all that it measures
---@field center? fun(board: any, row: integer, col: integer): number, number if cells are no grid
---@field pointer? fun(board: any, ui: puzzle.Ui, event: puzzle.CellEvent): puzzle.Move?, string?
---@field moved? fun(board: any, ui: puzzle.Ui): puzzle.Move?, string? after a key moved the cursor
---@field commands? fun(board: any, ui: puzzle.Ui): puzzle.PartCommand[]
---@field expand? fun(board: any, move: string): puzzle.Move the move with all that goes with it
---@field point_at? fun(board: any, ui: puzzle.Ui, hint: any) moves the cursor to a whole hint
---@field can_check? fun(board: any): any false or nil if no move here can be a mistake
---@field summary? fun(board: any, ui: puzzle.Ui): puzzle.Phrase|string a few words on the position
---@field remark? fun(board: any, ui: puzzle.Ui): puzzle.Phrase? on the last move, or the result
---@field opponent? fun(game: puzzle.Game): puzzle.Opponent?
---@field work? fun(game: puzzle.Game, ui: puzzle.Ui): function? to run as a task after a change

---@class puzzle.Picture
---gives the width and height in cells, and how far in from the left and the top the first cell is
---@field measure fun(board: any, ui: puzzle.Ui, aspect: number): number, number, number?, number?
---@field draw fun(canvas: puzzle.Canvas, board: any, ui: puzzle.Ui) with the first cell at 0, 0

---@alias puzzle.Move string|string[]

---@class puzzle.CellEvent: puzzle.Cell
---@field kind "down"|"drag"|"up"|"hover"
---@field button integer 1, or 2 for the right one
---@field is_inside boolean a drag may leave the board

---What is on show beside the position. A game adds fields of its own.
---@class puzzle.Ui: puzzle.Cell
---@field has_cursor boolean whether to show `row` and `col`
---@field is_playing boolean
---@field marks puzzle.Mark[] of the hint, or of the mistakes
---@field hint? puzzle.Hint as far as it has been given away
---@field stage integer of that hint, or 0
---@field hinted? string its move, at the last stage
---@field tone? "good"|"bad" of the message
---@field is_still? boolean it is a picture, and not a game in play
---@field say fun(phrase: puzzle.Phrase|string): string words a phrase in the player's language
---@field [string] any

---@class puzzle.Opponent
---@field is_to_play fun(): boolean
---@field choose fun(): string its move; this runs as a task

---@class puzzle.ViewSession
---@field game puzzle.Game
---@field part puzzle.ViewPart
---@field options puzzle.ViewOptions
---@field ui puzzle.Ui
---@field opponent? puzzle.Opponent
---@field said? puzzle.Hint|{ key: string, args?: table, text?: string } the message
---@field version integer counts the changes to anything on show
---@field package revision? integer the game's, when it was last looked at
---@field package jobs { task: puzzle.Task, finish: function, is_asked?: boolean }[] the last first
---@field package found? { move: string, hint: puzzle.Hint } the whole hint
---@field package wanted integer the stage that the player has asked for, or 0
local Session = {}
Session.__index = Session

---@param game puzzle.Game
---@param part puzzle.ViewPart
---@param options puzzle.ViewOptions
---@return puzzle.ViewSession
function Session.new(game, part, options)
  local self = { game = game, part = part, options = options, jobs = {}, version = 0, wanted = 0 }
  self.ui = { row = 1, col = 1, has_cursor = false, is_playing = true, marks = {}, stage = 0 }
  function self.ui.say(phrase)
    local is_phrase = type(phrase) == "table"
    return is_phrase and explain({ key = phrase.key, args = phrase }, options.sentences) or phrase
  end
  self.opponent = options.opponent
  if self.opponent == nil and part.opponent then
    self.opponent = part.opponent(game)
  end
  if part.start then
    part.start(game:board(), self.ui)
  end
  setmetatable(self, Session):sync()
  return self
end

---@param phrase? puzzle.Phrase|string a string is a key
---@param tone? "good"|"bad"
function Session:say(phrase, tone)
  phrase = type(phrase) == "string" and { key = phrase } or phrase
  self.said, self.ui.tone = phrase and { key = phrase.key, args = phrase }, tone
  self.version = self.version + 1
end

---@return boolean
function Session:is_players_turn()
  return not (self.opponent and self.opponent.is_to_play())
end

---@return boolean
function Session:is_busy()
  return self.jobs[1] ~= nil
end

---Drops the hint, the message, and any work on an answer to the player.
function Session:clear()
  if self:is_busy() and self.jobs[#self.jobs].is_asked then
    table.remove(self.jobs).task:close()
  end
  local ui = self.ui
  ui.marks, ui.hint, ui.hinted, ui.stage = {}, nil, nil, 0
  self.found, self.wanted = nil, 0
  self:announce()
end

---Says how the game ended, if it has.
---@package
function Session:announce()
  local status, remark = self.game:status(), self.part.remark
  if status == "playing" then
    return self:say(nil)
  end
  local ending = remark and remark(self.game:board(), self.ui) or "view." .. status
  self:say(ending, status == "lost" and "bad" or "good")
end

---Catches up with the game, which others may have changed too.
function Session:sync()
  local game, part, ui = self.game, self.part, self.ui
  if self.revision == game:revision() then
    return
  end
  self.revision, ui.is_playing = game:revision(), game:status() == "playing"
  while self:is_busy() do
    table.remove(self.jobs).task:close()
  end
  if part.refresh then
    part.refresh(game:board(), ui)
  end
  self:clear()
  if ui.is_playing and part.remark then
    self:say(part.remark(game:board(), ui))
  end
  local work = part.work and part.work(game, ui)
  if work then
    self:start(work, self.announce)
  elseif not self:is_players_turn() then
    self:start(self.opponent.choose, self.play)
  end
end

---@package
---@param action function runs as a task
---@param finish function gets the session and the results
---@param is_asked? boolean it answers the player, who may go on to something else
function Session:start(action, finish, is_asked)
  table.insert(self.jobs, { task = task(action), finish = finish, is_asked = is_asked })
  if is_asked then
    self:say("view.thinking")
  end
end

---@param seconds? number
function Session:work(seconds)
  -- It is off the list while it runs, so that an error in it is raised only once.
  local job, revision = table.remove(self.jobs), self.revision
  local has_finished = job and job.task:run(seconds)
  if job and revision ~= self.game:revision() then -- An outer task has let the game go on.
    job.task:close()
  elseif has_finished then
    self.version = self.version + 1
    job.finish(self, select(2, job.task:run()))
  elseif job then
    table.insert(self.jobs, job)
  end
end

---Plays a move, or says why not.
---@param move puzzle.Move
---@return true? played, string? code, string? sentence
function Session:play(move)
  local game, expand = self.game, self.part.expand
  if expand and type(move) == "string" then
    move = expand(game:board(), move)
  end
  local played, code, sentence = game:play(move)
  self:sync()
  if not played then
    self:say(nil, "bad")
    self.said = { key = ("%s.refused.%s"):format(game:name(), tostring(code)), text = sentence }
  end
  return played, code, sentence
end

---Takes what a function of the part gave for some input.
---@param move? puzzle.Move
---@param complaint? string|puzzle.Phrase a string is a sentence's key
---@param is_remark? boolean it is no complaint after all
function Session:obey(move, complaint, is_remark)
  self.version = self.version + 1
  if move and self:is_players_turn() then
    self:play(move)
  elseif complaint then
    self:say(complaint, not is_remark and "bad" or nil)
  end
end

---Undoes or redoes a step, and the opponent's up to the player's next turn.
---@param direction "undo"|"redo"
function Session:step(direction)
  local game = self.game
  repeat
    local move = game[direction](game)
  until not move or self:is_players_turn()
  self:sync()
end

---@package
function Session:show_hint()
  local ui, stage = self.ui, math.min(self.wanted, stages.LAST)
  local hint = stages.at(self.found.hint, stage)
  self:say(nil)
  self.said, ui.hint, ui.stage, ui.marks = hint, hint, stage, hint.marks or {}
  ui.hinted = stage == stages.LAST and self.found.move or nil
  if ui.hinted and self.part.point_at then
    self.part.point_at(self.game:board(), ui, hint)
  end
end

---Goes on a stage, and at last plays the move.
function Session:give_hint()
  local options = self.options
  if self.ui.hinted then
    self:play(self.ui.hinted)
    return
  elseif self.wanted > 0 then
    self.wanted = self.wanted + 1
    return self.found and self:show_hint()
  end
  self:clear()
  self.wanted = options.first_stage or 1
  local asked = { timeout = options.timeout or HINT_SECONDS, seed = options.seed, details = true }
  self:start(function()
    return self.game:hint(asked)
  end, function(_, move, text, details)
    if move then
      local hint = type(details) == "table" and details or {}
      hint.text = hint.text or text
      self.found = { move = move, hint = hint }
      return self:show_hint()
    end
    self:clear()
    self.said = { key = "no_hint." .. tostring(details), text = text }
  end, true)
end

function Session:check()
  self:clear()
  self:start(function()
    return self.game:mistakes({ timeout = self.options.timeout or HINT_SECONDS })
  end, function(_, cells)
    for index, cell in ipairs(cells or {}) do
      self.ui.marks[index] = { kind = "cell", role = "mistake", row = cell.row, col = cell.col }
    end
    local verdict = cells and { key = "view.mistakes", count = #cells } or "view.timeout"
    self:say(verdict, cells and (cells[1] and "bad" or "good"))
  end, true)
end

return Session
