---The network's estimate and its candidate moves, for the position that is on show.
local go = require("puzzle.go")
local style = require("puzzle.app.term.style")

local advice = {}

local CANDIDATES, CANDIDATE_PLAYOUTS = 5, 300

---How sure the network must be that a point is somebody's, for it to be marked.
local OWNED_FROM = 0.4

---@param lead number Black's
---@return string text such as "B+3.5"
function advice.spell_lead(lead)
  return (lead < 0 and "W+" or "B+") .. ("%.1f"):format(math.abs(lead))
end

---@param share number
---@return string
function advice.percent(share)
  return ("%d%%"):format(math.floor(100 * share + 0.5))
end

---@class puzzle.go.Advice
---@field package session puzzle.Session
---@field package board puzzle.go.Board
---@field package is_wanted { estimate?: boolean, candidates?: boolean }
---@field package estimate? puzzle.go.Estimate
---@field package candidates? puzzle.go.Candidate[]
local Advice = {}
Advice.__index = Advice

---@param session puzzle.Session
---@return puzzle.go.Advice
function advice.new(session)
  return setmetatable({ session = session, board = session.game:board(), is_wanted = {} }, Advice)
end

---@param board puzzle.go.Board
---@param seed? integer
---@return puzzle.go.Candidate[]
local function find_candidates(board, seed)
  local bot = board:bot({ level = go.MAX_LEVEL, seed = seed })
  bot:think({ playouts = CANDIDATE_PLAYOUTS })
  local candidates = bot:candidates(CANDIDATES)
  bot:close()
  return candidates
end

---@param board puzzle.go.Board
function Advice:look_at(board)
  local session = self.session
  self.board = board
  for name, find in pairs({ estimate = board.estimate, candidates = find_candidates }) do
    self[name] = nil
    session.jobs:stop(name)
    if self.is_wanted[name] and not board:is_over() and session:is_players_turn() then
      session.jobs:start(name, function()
        return find(board, name == "candidates" and session.args.seed or nil)
      end, function(found)
        self[name] = found
      end)
    end
  end
end

---@return puzzle.KeyCommand[]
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

---@param scene puzzle.go.Scene
---@param panel puzzle.go.Panel
---@param goban puzzle.go.Goban
function Advice:add_to(scene, panel, goban)
  local estimate = self.estimate
  if estimate then
    scene.owners = {}
    for row, shares in ipairs(estimate.ownership) do
      scene.owners[row] = {}
      for col, share in ipairs(shares) do
        scene.owners[row][col] = share > OWNED_FROM and "black"
          or share < -OWNED_FROM and "white"
          or "empty"
      end
    end
    panel[#panel + 1] = { "" }
    panel[#panel + 1] = { "Estimate: " .. advice.spell_lead(estimate.lead), style.BOLD }
    panel[#panel + 1] = { "Black wins " .. advice.percent(estimate.win_rate) }
  end
  if self.is_wanted.candidates and not self.board:is_over() then
    panel[#panel + 1] = { "" }
    panel[#panel + 1] = { self.candidates and "  Move  Wins   Lead" or "Candidates...", style.DIM }
  end
  for index, move in ipairs(self.candidates or {}) do
    local text = tostring(index)
    scene.labels[#scene.labels + 1] = move.row and { row = move.row, col = move.col, text = text }
    local lead = ("%+.1f"):format(move.lead)
    panel[#panel + 1] =
      { ("%s %-4s %5s %6s"):format(text, goban:name(move), advice.percent(move.win_rate), lead) }
  end
end

return advice
