local go = require("puzzle").go
local helpers = require("spec.go.helpers")

describe("uniformly random playouts", function()
  -- The same games, by the slow rules.
  local function is_eye(board, cell, color)
    local size, flaws, on_edge = board:size(), 0, 0
    for row = cell.row - 1, cell.row + 1 do
      for col = cell.col - 1, cell.col + 1 do
        local value = math.min(row, col) >= 1 and math.max(row, col) <= size and board:get(row, col)
        if not value then
          on_edge = 1
        elseif row ~= cell.row and col ~= cell.col then
          flaws = flaws + ((value ~= color and value ~= "empty") and 1 or 0)
        elseif (row ~= cell.row or col ~= cell.col) and value ~= color then
          return false
        end
      end
    end
    return flaws + on_edge < 2
  end

  local function black_wins(board, random)
    while not board:is_over() and board:move_count() < 58 do
      local choice
      for _, cell in ipairs(random:shuffle(board:legal_moves())) do
        choice = choice or not is_eye(board, cell, board:to_play()) and cell
      end
      assert(choice and board:play(choice.row, choice.col) or board:pass())
    end
    local black, white = board:score()
    return black > white
  end

  it("agree with random games played by the full rules #once", function()
    local board, random =
      go.new({ size = 4, komi = 0.5, ko = "simple" }), require("puzzle").random.new(1)
    board:set(2, 2, "black")
    local wins = 0
    for _ = 1, 1000 do
      wins = wins + (black_wins(board:clone(), random) and 1 or 0)
    end
    assert.near(wins / 1000, board:playouts(20000, 1), 0.05)
  end)

  it("follow the seed, and leave the board alone", function()
    local board = go.new({ size = 9 })
    assert.equal(board:playouts(1500, 7), board:playouts(1500, 7))
    assert.not_equal(board:playouts(1500, 7), board:playouts(1500, 8))
    assert.equal(81, board:count("empty"))
  end)

  it("count komi, and a draw as half", function()
    local rows = ".O@@. OO@@@ .OO@. OOO@@ .OO@."
    for komi, share in pairs({ [0] = 1, [1] = 0.5, [2] = 0 }) do
      assert.equal(share, helpers.board(rows, { komi = komi }):playouts(10, 1))
    end
  end)
end)
