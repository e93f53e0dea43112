---Stepping through a game or a record, while its review is worked out between keys.
local go = require("puzzle.go")
local keymap = require("puzzle.app.term.keymap")
local source = require("puzzle.app.games.go.source")
local style = require("puzzle.app.term.style")
local wording = require("puzzle.app.games.go.wording")

local replay = {}

---In points lost.
local MISTAKE, SLIP = 2, 0.5

local BARS = style.has_utf8 and { "▁", "▂", "▃", "▄", "▅", "▆", "▇", "█" }
  or { "_", ".", "-", "'" }

---@class puzzle.go.ReplayView
---@field board? puzzle.go.Board the position on show, while the replay is open
---@field package session puzzle.FullScreen
---@field package on_show fun(board: puzzle.go.Board)
---@field package reviewed? puzzle.go.ReviewedMove[]
---@field package progress? number once the review has begun
local Replay = {}
Replay.__index = Replay

---@param session puzzle.FullScreen
---@param on_show fun(board: puzzle.go.Board) is told of each position
---@return puzzle.go.ReplayView
function replay.new(session, on_show)
  return setmetatable({ session = session, on_show = on_show }, Replay)
end

---For when the game has changed.
function Replay:reset()
  self.board, self.reviewed, self.progress = nil, nil, nil
end

---@package
---@return puzzle.go.ReviewedMove?
function Replay:verdict()
  return self.reviewed and self.reviewed[self.board:move_count()]
end

---@package
function Replay:comment()
  local board, notation, text = self.board, self.session.args.notation, "The start."
  ---@cast board puzzle.go.Board
  local last, verdict = board:last_move(), self:verdict()
  if last and last.row then
    text = ("%s plays %s."):format(wording.PLAYERS[last.color], wording.name(board, last, notation))
  elseif last then
    text = wording.PLAYERS[last.color] .. (last.pass and " passes." or " resigns.")
  end
  if verdict and verdict.loss >= SLIP then
    local better = wording.name(board, verdict.best, notation)
    text = ("%s It loses %.1f points. Better: %s."):format(text, verdict.loss, better)
  end
  self.session:say(text, verdict and verdict.loss >= MISTAKE and style.BAD or nil)
end

---@package
---@param count number how many moves are on the board
function Replay:show(count)
  self.board = source.rewound(self.session.game:board(), count)
  self.on_show(self.board)
  self:comment()
end

---@package
function Replay:open()
  local session = self.session
  if not self.progress then
    self.progress = 0
    local function progress(share)
      self.progress = share
    end
    session:start_job("review", function()
      return go.review(session.game:board(), { seed = session.args.seed, progress = progress })
    end, function(reviewed)
      self.reviewed = reviewed
      if self.board then
        self:comment()
      end
    end)
  end
  self:show(math.huge)
end

---@package
function Replay:close()
  self.board = nil
  self.on_show(self.session.game:board())
  self.session:announce()
end

---Goes to the next mistake, and around to the first.
---@package
function Replay:show_mistake()
  local reviewed = self.reviewed or {}
  for step = 0, #reviewed - 1 do
    local move = reviewed[(math.min(self.board:move_count(), #reviewed) + step) % #reviewed + 1]
    if move.loss >= MISTAKE then
      return self:show(move.number)
    end
  end
  self.session:say(self.reviewed and "The review found no mistake." or "The review is not ready.")
end

---@return puzzle.NamedCommand[]
function Replay:commands()
  local function while_open(name, about, keys, footer, run)
    local function when()
      return self.board
    end
    return { name = name, about = about, keys = keys, footer = footer, when = when, run = run }
  end
  local step = keymap.movement(function(rows, cols)
    self:show(self.board:move_count() + rows + cols)
  end)
  local stepping = while_open("step", "In a review, go back or on by a move.", nil, 9, step.run)
  stepping.takes, stepping.shown = step.takes, "left/right"
  return {
    stepping,
    while_open("start", "In a review, go to the start.", { "home" }, nil, function()
      self:show(0)
    end),
    while_open("end", "In a review, go to the end.", { "end" }, nil, function()
      self:show(math.huge)
    end),
    while_open("mistake", "In a review, find a mistake.", { "m", "?", "space" }, 8, function()
      self:show_mistake()
    end),
    while_open("back", "Leave the review.", { "v", "esc", "enter", "q" }, 10, function()
      self:close()
    end),
  }
end

---@return puzzle.NamedCommand
function Replay:opener()
  local session = self.session
  return {
    name = "review",
    about = "Step through the game, and see what each move cost.",
    keys = { "v" },
    footer = 6,
    when = function()
      return not self.board and session:is_players_turn() and session.game:board():move_count() > 0
    end,
    run = function()
      self:open()
    end,
  }
end

---@return string
function Replay:summary()
  local total = self.session.game:board():move_count()
  local place = ("Move %d of %d"):format(self.board:move_count(), total)
  return place .. (self.reviewed and "" or "   reviewing: " .. wording.percent(self.progress))
end

---@param scene puzzle.go.Scene
---@param panel puzzle.go.Panel
---@param width integer of the panel
function Replay:add_to(scene, panel, width)
  local reviewed, verdict = self.reviewed or {}, self:verdict()
  if verdict and verdict.loss >= SLIP and verdict.best.row then
    table.insert(scene.labels, { row = verdict.best.row, col = verdict.best.col, text = "!" })
  end
  local span, chart = math.min(width, #reviewed), {}
  for index = 1, span do
    local win_rate = reviewed[math.ceil(index * #reviewed / span)].win_rate
    chart[index] = BARS[math.max(1, math.ceil(win_rate * #BARS))]
  end
  if chart[1] then
    local here = math.ceil(math.min(1, self.board:move_count() / #reviewed) * span)
    panel[#panel + 1] = { "" }
    panel[#panel + 1] = { "Black's chances", style.DIM }
    panel[#panel + 1] = { table.concat(chart), style.ACCENT }
    panel[#panel + 1] = { (" "):rep(here - 1) .. "▲" }
    panel[#panel + 1] = { verdict and "Lead: " .. wording.lead(verdict.lead) or "" }
  end
end

return replay
