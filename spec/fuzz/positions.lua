-- Seeded Go positions, legal or not, and what must hold for every query on any of them.
local helpers = require("spec.go.helpers")
local puzzle = require("puzzle")

local go = puzzle.go

local positions = {}

local function any(random, list)
  return list[random:int(1, #list)]
end

local function empty_board(random, largest)
  local rows = random:int(1, largest)
  return go.new({
    rows = rows,
    cols = random:int(1, 4) == 1 and random:int(1, largest) or rows,
    scoring = any(random, { "area", "territory" }),
    ko = any(random, { "simple", "positional", "situational" }),
    suicide = random:int(1, 4) == 1,
  })
end

-- Legal moves, for long enough that the board may fill and be cleared by captures.
function positions.game(random, largest)
  local board = empty_board(random, largest)
  local rows, cols = board:size()
  return helpers.play_at_random(board, random:int(0, 3 * rows * cols), random:int(1, 1e9))
end

-- Stones set at random, so that some have no liberty.
function positions.set_up(random, largest)
  local board = empty_board(random, largest)
  local rows, cols = board:size()
  local filled, black = random:int(30, 100), random:int(20, 80)
  for row = 1, rows do
    for col = 1, cols do
      if random:int(1, 100) <= filled then
        board:set(row, col, random:int(1, 100) <= black and "black" or "white")
      end
    end
  end
  board:set_to_play(any(random, { "black", "white" }))
  for _ = 1, any(random, { 0, 0, 2 }) do
    board:pass()
  end
  return board
end

local function is_share(number)
  return number >= 0 and number <= 1
end

local function check_count(board, dead)
  local result = board:result(dead)
  assert(result.lead == result.lead and #result.owners == board:size(), "no count")
  assert(not result.finished or result.lead == result.black - result.white, "not its own lead")
  for _, stone in ipairs(result.dead) do
    assert(board:get(stone.row, stone.col) ~= "empty", "an empty point is dead")
  end
end

local function check_bot(board, random)
  local bot = board:bot({ level = random:int(1, 6), seed = 1 })
  bot:think()
  local row, col = bot:best()
  assert(not col or board:is_legal(row, col), "the bot's move is illegal")
  assert(is_share(bot:win_rate()) and is_share(bot:estimate().win_rate), "no win rate")
  assert(#bot:candidates() > 0 and type(bot:should_resign()) == "boolean", "no choice")
  assert(bot:advance(row, col))
  bot:close()
end

-- Asks the board everything. Nothing may crash, hang or change it.
function positions.try(board, random)
  local before, guessed_dead = board:sgf(), {}
  for _, group in ipairs(board:groups()) do
    local stone = group.stones[1]
    assert(#board:group(stone.row, stone.col) == #group.stones, "two ideas of a group")
    if random:int(1, 4) == 1 or #board:liberties(stone.row, stone.col) == 0 then
      table.insert(guessed_dead, stone)
    end
  end
  for _, dead in ipairs({ board:dead_stones({ playouts = 20 }), guessed_dead }) do
    for _, method in ipairs({ "area", "territory", "stones" }) do
      assert(board:score(method, dead) and board:owners(method, dead))
    end
    assert(board:groups(dead) and board:svg({ dead = dead }))
  end
  check_count(board, any(random, { false, false, {}, guessed_dead }) or nil)
  check_bot(board, random)
  assert(is_share(board:estimate().win_rate) and is_share(board:playouts(5, 1)), "no win rate")
  if board:move_count() <= 12 then
    assert(#go.review(board, { playouts = 2 }) == board:move_count(), "a move is not reviewed")
  end
  assert(go.parse(board:serialize()) == board and go.parse(before) == board, "no round trip")
  assert(board:sgf() == before, "a query changed the board")
end

-- Tries positions of up to `largest` lines while `go_on` allows, and names the one that fails.
function positions.run(random, largest, go_on)
  local count = 0
  while go_on(count) do
    local board = (count % 2 == 0 and positions.set_up or positions.game)(random, largest)
    local ok, problem = xpcall(function()
      positions.try(board, random)
    end, debug.traceback)
    assert(ok, ("%s\nposition: %s"):format(tostring(problem), board:sgf()))
    count = count + 1
  end
  return count
end

return positions
