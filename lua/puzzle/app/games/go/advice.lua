---The network's estimate and its candidate moves, for the position that is on show.
local go = require("puzzle.go")
local lists = require("puzzle.app.lists")
local style = require("puzzle.app.term.style")
local wording = require("puzzle.app.games.go.wording")

local advice = {}

local CANDIDATES, CANDIDATE_PLAYOUTS = 5, 300

---How sure the network must be that a point is somebody's, for it to be marked.
local OWNED_FROM = 0.4

---@class puzzle.go.Advice
---@field package session puzzle.FullScreen
---@field package board puzzle.go.Board
---@field package is_wanted { estimate?: boolean, candidates?: boolean }
---@field package estimate? puzzle.go.Estimate
---@field package candidates? puzzle.go.Candidate[]
local Advice = {}
Advice.__index = Advice

---@param session puzzle.FullScreen
---@return puzzle.go.Advice
function advice.new(session)
  return setmetatable({ session = session, board = session.game:board(), is_wanted = {} }, Advice)
end

---How to work out each kind of advice.
---@type table<string, fun(board: puzzle.go.Board, seed?: integer): table>
local FINDERS = {
  estimate = function(board)
    return board:estimate()
  end,
  candidates = function(board, seed)
    local bot = board:bot({ level = go.MAX_LEVEL, seed = seed })
    bot:think({ playouts = CANDIDATE_PLAYOUTS })
    local candidates = bot:candidates(CANDIDATES)
    bot:close()
    return candidates
  end,
}

---@param board puzzle.go.Board
function Advice:look_at(board)
  local session = self.session
  self.board = board
  for name, find in pairs(FINDERS) do
    self[name] = nil
    session:stop_job(name)
    if self.is_wanted[name] and not board:is_over() and session:is_players_turn() then
      session:start_job(name, function()
        return find(board, session.args.seed)
      end, function(found)
        self[name] = found
      end)
    end
  end
end

---@return puzzle.NamedCommand[]
function Advice:commands()
  local function toggling(name, about)
    local function run()
      self.is_wanted[name] = not self.is_wanted[name]
      self.session.game:note("hinted", "yes")
      self:look_at(self.board)
    end
    return {
      name = name,
      about = about,
      keys = { name:sub(1, 1) },
      footer = 5,
      is_passive = true,
      run = run,
    }
  end
  return {
    toggling("estimate", "Show who leads, and whose each point is; or stop."),
    toggling("candidates", "Show the best moves; or stop."),
  }
end

---@param share number from -1, for White's, to 1
---@return puzzle.go.Value
local function owner_of(share)
  if math.abs(share) <= OWNED_FROM then
    return "empty"
  end
  return share > 0 and "black" or "white"
end

---@param scene puzzle.go.Scene
---@param panel puzzle.go.Panel
function Advice:add_to(scene, panel)
  local estimate = self.estimate
  if estimate then
    scene.owners = lists.map(estimate.ownership, function(shares)
      return lists.map(shares, owner_of)
    end)
    panel[#panel + 1] = { "" }
    panel[#panel + 1] = { "Estimate: " .. wording.lead(estimate.lead), style.BOLD }
    panel[#panel + 1] = { "Black wins " .. wording.percent(estimate.win_rate) }
  end
  if self.is_wanted.candidates and not self.board:is_over() then
    panel[#panel + 1] = { "" }
    panel[#panel + 1] = { self.candidates and "  Move  Wins   Lead" or "Candidates...", style.DIM }
  end
  for index, move in ipairs(self.candidates or {}) do
    if move.row then
      table.insert(scene.labels, { row = move.row, col = move.col, text = tostring(index) })
    end
    local name = wording.name(self.board, move, self.session.args.notation)
    local wins = wording.percent(move.win_rate)
    panel[#panel + 1] = { ("%d %-4s %5s %+6.1f"):format(index, name, wins, move.lead) }
  end
end

return advice
