---Plays a line of SGF nodes on a board, as written, whatever the rules would say.
local ascii = require("puzzle.internal.ascii")
local core = require("puzzle.core")
local notation = require("puzzle.go.notation")
local reader = require("puzzle.internal.reader")
local record_rules = require("puzzle.go.sgf.rules")
local scan = require("puzzle.go.sgf.scan")
local setup = require("puzzle.go.setup")

local replay = {}

local force = core.go.force

---A few bytes can fill a whole rectangle, so the file's size alone would not bound the work.
local MAX_SETUP_POINTS = 100000
local MAX_HANDICAP = 99
local LARGEST_WITH_TT_PASS = 19

local COLORS = { B = "black", W = "white", ["1"] = "black", ["2"] = "white" }
local SETUP = { { "AE", "empty" }, { "AB", "black" }, { "AW", "white" } }
local NONE = {}

---@class puzzle.go.Replay
---@field board puzzle.go.Board
---@field package root puzzle.go.Properties
---@field package options puzzle.go.ParseOptions
---@field package reject fun(cause: string, ...: any)
---@field package rows integer
---@field package cols integer
---@field package moves integer
---@field package setup_points integer
---@field package stopped? boolean
---@field package turn_stated? boolean
local Replay = {}
Replay.__index = Replay

---Mail programs wrap lines anywhere, even inside a point or a number.
---@param value string
---@return string
local function unwrapped(value)
  return reader.trim(value:find("\n", 1, true) and value:gsub(" ?\n", "") or value)
end

---By the two letters of a point.
local ROWS, COLS = {}, {}
for row = 1, 26 do
  for col = 1, 26 do
    local letters = notation.sgf_point(row, col)
    ROWS[letters], COLS[letters] = row, col
  end
end

---@param value string
---@return integer? row, integer? col
function replay.point(value)
  value = ROWS[value] and value or ascii.lower(unwrapped(value))
  return ROWS[value], COLS[value]
end

---@param value string of a move
---@param rows integer
---@param cols integer
---@return boolean
function replay.is_pass(value, rows, cols)
  local word = ROWS[value] and value or ascii.lower(unwrapped(value))
  return word == ""
    or word == "pass"
    or word == "tt" and math.min(rows, cols) <= LARGEST_WITH_TT_PASS
end

---@param properties puzzle.go.Properties
---@param name string
---@return string? value the first, unless it is blank
local function first_value(properties, name)
  local value = properties[name] and unwrapped(properties[name][1] or "")
  return value ~= "" and value or nil
end

---@param text string?
---@return number? # the value of an SGF Number, which may have a sign and leading zeros
local function whole_number(text)
  return text and text:find("^[+-]?%d+$") and tonumber(text) or nil
end

---@param root puzzle.go.Properties
---@param options puzzle.go.ParseOptions
---@param reject fun(cause: string, ...: any)
---@return puzzle.go.Replay
function replay.start(root, options, reject)
  local game, size = first_value(root, "GM") or "1", first_value(root, "SZ") or "19"
  local rows, cols = setup.parse_size(size)
  if whole_number(game) ~= 1 then
    reject("not a record of Go: GM is %s, not 1", reader.quote(game))
  elseif not rows then
    reject("the board must have sides of 1 to %d lines, not %s", setup.MAX_SIZE, reader.quote(size))
  end
  ---@cast rows integer
  ---@cast cols integer
  local stated = record_rules.of_record(root)
  local rules = {
    komi = options.komi or record_rules.usual_komi(root), -- until a KM says otherwise
    ko = options.ko,
    suicide = options.suicide,
    scoring = options.scoring or stated.scoring,
    compensation = options.compensation or stated.compensation,
    notation = options.notation or "gtp",
  }
  local self = {
    board = setup.board(rows, cols, rules),
    root = root,
    options = options,
    reject = reject,
    rows = rows,
    cols = cols,
    moves = 0,
    setup_points = 0,
  }
  return setmetatable(self, Replay)
end

---@package
---@param value string
---@return integer row, integer col
function Replay:point(value)
  local row, col = replay.point(value)
  if not row or row > self.rows or col > self.cols then
    local board = setup.describe(self.rows, self.cols)
    self.reject("%s is not a point on %s", reader.quote(value), board)
  end
  ---@cast row integer
  return row, col --[[@as integer]]
end

---@package
---@param area string a point, or two corners of a rectangle
---@param value puzzle.go.Value
function Replay:fill(area, value)
  local corner, opposite = area:match("^([^:]*):(.*)$")
  local row1, col1 = self:point(corner or area)
  local row2, col2 = self:point(opposite or area)
  self.setup_points = self.setup_points + (math.abs(row2 - row1) + 1) * (math.abs(col2 - col1) + 1)
  if self.setup_points > MAX_SETUP_POINTS then
    self.reject("more than the limit of %d set-up stones", MAX_SETUP_POINTS)
  end
  for row = math.min(row1, row2), math.max(row1, row2) do
    for col = math.min(col1, col2), math.max(col1, col2) do
      self.board:set(row, col, value)
    end
  end
end

---@package
---@param properties puzzle.go.Properties
function Replay:read_komi_and_handicap(properties)
  local komi = not self.options.komi and first_value(properties, "KM")
  if komi then
    local number = record_rules.komi(komi, self.root)
    if not number then
      self.reject("the komi %s is not a number up to %d", reader.quote(komi), core.go.MAX_KOMI)
    end
    self.board:set_komi(number --[[@as number]])
  end
  local handicap = whole_number(first_value(properties, "HA"))
  if handicap and handicap > 1 and handicap <= MAX_HANDICAP then
    core.go.note_handicap(self.board, handicap)
  end
end

---@package
---@param properties puzzle.go.Properties
function Replay:set_up(properties)
  local board = self.board
  for _, kind in ipairs(SETUP) do
    for _, area in ipairs(properties[kind[1]] or NONE) do
      if ascii.find(area, "%S") then
        self:fill(area, kind[2])
      end
    end
  end
  local player = properties.PL
    and COLORS[ascii.upper((first_value(properties, "PL") or ""):sub(1, 1))]
  if player then
    board:set_to_play(player)
    self.turn_stated = true
  elseif
    properties.AB
    and not self.turn_stated
    and self.moves == 0
    and board:rules().handicap > 1
  then
    board:set_to_play("white")
  end
end

---Some servers give a handicap but not its stones, which shows when White makes the first move.
function Replay:place_missing_handicap()
  local stones, rows, cols = self.board:rules().handicap, self.rows, self.cols
  if self.moves > 0 or self.setup_points > 0 or stones < 2 then
    return
  elseif stones > setup.max_handicap(rows, cols) then
    self.reject("the record does not say where its %d handicap stones are", stones)
  end
  local points = setup.handicap_points(stones, rows, cols)
  if rows == cols and record_rules.turns_handicap(self.root, stones) then
    for _, point in ipairs(points) do
      point.row, point.col = point.col, point.row
    end
  end
  setup.give_handicap(self.board, points)
end

---@package
---@param color puzzle.go.Color
---@param value string
function Replay:move(color, value)
  local board, moves = self.board, self.moves
  if moves == 0 or moves == self.options.move then
    if moves == 0 and color == "white" then
      self:place_missing_handicap()
    end
    board:set_to_play(color)
    self.stopped = moves == self.options.move
    if self.stopped then
      return
    end
  end
  self.moves = moves + 1
  local row, col = ROWS[value], COLS[value]
  if not row or row > self.rows or col > self.cols then
    if replay.is_pass(value, self.rows, self.cols) then
      board:pass(color)
      return
    end
    row, col = self:point(value)
  end
  force(board, row, col, color)
end

---@param properties puzzle.go.Properties of the next node
function Replay:apply(properties)
  if self.stopped then
    return
  end
  if properties.KM or properties.HA then
    self:read_komi_and_handicap(properties)
  end
  if properties.AB or properties.AW or properties.AE or properties.PL then
    self:set_up(properties)
  end
  if properties.B then
    self:move("black", properties.B[1] or "")
  end
  if properties.W and not self.stopped then
    self:move("white", properties.W[1] or "")
  end
end

---The main line of one game in a text, which is never held as a tree.
---@param text string
---@param form puzzle.go.Form
---@param options puzzle.go.ParseOptions
---@return puzzle.go.Board
function replay.text(text, form, options)
  local wanted, games, reached, position = options.game or 1, 0, 0, 1
  local line ---@type puzzle.go.Replay?
  local function reject(cause, ...)
    scan.reject(text, position, cause, ...)
  end
  form.read(text, function(properties, depth, at)
    games, position = depth == 1 and games + 1 or games, at
    if games == wanted and depth == reached + 1 then
      line, reached = line or replay.start(properties, options, reject), depth
      line:apply(properties)
    elseif line then
      reached = -1 -- The main line has ended; the rest is only checked.
    end
  end, true)
  if not line then
    reject("there is no game %s: the collection has %d", notation.points(wanted), games)
  end
  return assert(line).board
end

return replay
