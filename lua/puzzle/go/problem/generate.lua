---Makes problems. It walls in a group at the edge, and lets the network add stones for whichever
---side is losing, or takes the winner's away, until the group's life hangs on one move.
local Proof = require("puzzle.go.life.proof")
local area = require("puzzle.go.life.area")
local core = require("puzzle.core")
local levels = require("puzzle.internal.levels")
local notation = require("puzzle.go.notation")
local pause = require("puzzle.internal.pause")
local problem = require("puzzle.go.problem")
local setup = require("puzzle.go.setup")

local SIZE, MOST_CHANGES = 19, 16

---The points inside the wall; the positions that it takes to prove the one answer; whether the
---network's first choice must be wrong; and the fewest moves in the line.
local LEVELS = {
  easy = { room = { 10, 15 }, work = { 15, 120 }, length = 1 },
  medium = { room = { 12, 18 }, work = { 120, 700 }, length = 3 },
  hard = { room = { 13, 18 }, work = { 250, 800 }, is_hidden = true, length = 3 },
  expert = { room = { 13, 18 }, work = { 800, 5000 }, is_hidden = true, length = 5 },
}

---@param difficulty puzzle.Difficulty
---@return table level for a number, with the half of its work that lies about that place
local function level_of(difficulty)
  local name, within = levels.name(difficulty)
  local level = LEVELS[name]
  local half = math.floor((level.work[2] - level.work[1]) / 2)
  local least = level.work[1] + math.floor(within * half)
  return LEVELS[difficulty] or setmetatable({ work = { least, least + half } }, { __index = level })
end

---@param random puzzle.Random
---@param percent integer
---@return boolean
local function chance(random, percent)
  return random:int(1, 100) <= percent
end

---The height of the room at each step along the edge. From a corner it only falls.
---@param random puzzle.Random
---@param points integer
---@param is_corner boolean
---@return integer[]
local function draw_heights(random, points, is_corner)
  local heights, height =
    {}, is_corner and random:int(3, points > 14 and 5 or 4) or random:int(2, 3)
  while points > 1 do
    heights[#heights + 1], points = height, points - height
    if not is_corner and #heights <= 2 and chance(random, 50) then
      height = math.min(height + 1, points > 12 and 4 or 3)
    elseif #heights >= 2 and chance(random, points < 2 * height and 70 or 35) then
      height = math.max(2, height - 1)
    end
  end
  return heights
end

---A wall round a room, and the defender's stones along most of its inner side.
---@param random puzzle.Random
---@param points integer
---@param defender puzzle.go.Color
---@return puzzle.go.Board board
local function draw_walls(random, points, defender)
  local board = setup.board(SIZE, SIZE, { notation = "gtp" })
  local is_corner, is_upright, is_far, is_high =
    chance(random, 70), chance(random, 30), chance(random, 50), chance(random, 50)
  local heights = draw_heights(random, points, is_corner)
  local function is_inside(along, up)
    return up <= (heights[along] or along < 1 and is_corner and SIZE or 0)
  end
  for along = is_corner and 1 or 0, #heights + 1 do
    for up = 1, 6 do
      local x = along + (is_corner and 0 or 6)
      local y = is_high and up or SIZE + 1 - up
      x = is_far and SIZE + 1 - x or x
      local cell = { row = is_upright and x or y, col = is_upright and y or x }
      local left, right = math.max(along - 1, is_corner and 1 or -1), along + 1
      if is_inside(along, up) then
        local is_rim = not (
          is_inside(left, up)
          and is_inside(right, up)
          and is_inside(along, up + 1)
        )
        if chance(random, not is_rim and 8 or up > 1 and 88 or 30) then
          board:set(cell.row, cell.col, defender)
        end
      else
        local below = math.max(up - 1, 1)
        local touches = is_inside(left, up) or is_inside(right, up) or is_inside(along, below)
        if
          touches or (is_inside(left, below) or is_inside(right, below)) and chance(random, 40)
        then
          board:set(cell.row, cell.col, area.OTHER[defender])
        end
      end
    end
  end
  return board
end

---@param board puzzle.go.Board
---@param defender puzzle.go.Color
---@return puzzle.go.Point[]? enclosure of the group, if it has one main chain, no stone
---is in atari, and the wall is sound
local function enclosure_of(board, defender)
  local main, stones = nil, 0
  for _, block in ipairs((area.blocks(board))) do
    local liberties, is_outer = #board:liberties(block[1].row, block[1].col), false
    for _, point in ipairs(block.border) do
      is_outer = is_outer or #point.block > core.go.FIGHT_POINTS
    end
    if block.value ~= "empty" and liberties < (is_outer and 3 or 2) then
      return nil
    elseif block.value == defender then
      main, stones = main and #main >= #block and main or block, stones + #block
    end
  end
  return main and #main >= 4 and 2 * #main > stones and area.enclosure(main) or nil
end

---@param proof puzzle.go.Proof with Black to play
---@param goal puzzle.go.Outcome
---@param level table
---@return boolean
local function is_fit(proof, goal, level)
  local enough = goal == "alive" and "seki" or goal
  if not proof:needs_move(enough) or level.is_hidden and proof:keeps(proof:moves()[1], enough) then
    return false
  end
  local answers = proof:answers(enough, 2)
  if #answers ~= 1 or proof.has_failed or level.work[2] - proof.work_left < level.work[1] then
    return false
  end
  proof.work_left = level.work[2]
  return #proof:line(goal, level.length) == level.length and not proof.has_failed
end

---@param proof puzzle.go.Proof
---@param cells puzzle.go.Point[] where its opponent may lose a stone instead
---@param color puzzle.go.Color which gains a stone
---@param random puzzle.Random
local function help(proof, cells, color, random)
  local cell = cells[random:int(1, #cells)]
  if cell.value == area.OTHER[color] then
    return proof.board:set(cell.row, cell.col, "empty")
  end
  proof.board:set_to_play(color)
  local moves = proof:moves()
  local move = moves[1] and moves[random:int(1, math.min(#moves, 4))]
  return move and proof.board:set(move.row, move.col, color)
end

---@param random puzzle.Random
---@param level table
---@param goal "alive"|"dead"
---@return puzzle.go.Board?
local function attempt(random, level, goal)
  local defender = goal == "alive" and "black" or "white"
  local board = draw_walls(random, random:int(level.room[1], level.room[2]), defender)
  for _ = 0, MOST_CHANGES do
    local cells = enclosure_of(board, defender)
    if not cells then
      return nil
    end
    board:set_to_play("black")
    local proof = Proof.open(board, cells, level.work[2])
    local can_win = proof:can_force("black", goal)
    local is_problem = can_win and is_fit(proof, goal, level)
    if not is_problem then
      help(proof, cells, can_win and "white" or "black", random)
    end
    proof:close()
    if is_problem then
      return problem.pose(board, goal .. " " .. notation.sgf_point(cells[1].row, cells[1].col))
    elseif proof.has_failed then
      return nil
    end
  end
  return nil
end

---@param difficulty puzzle.Difficulty
---@param seed? integer
---@param due puzzle.Deadline
---@return puzzle.go.Board? board, "timeout"?
return function(difficulty, seed, due)
  local random = core.random.new(seed)
  local goal = chance(random, 50) and "alive" or "dead"
  repeat
    pause.point()
    local board = attempt(random, level_of(difficulty), goal)
    if board then
      return board
    end
  until due:passed()
  return nil, "timeout"
end
