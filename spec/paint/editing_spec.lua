local boards = require("spec.paint.boards")
local expect = require("spec.support.expect")
local puzzle = require("puzzle")
local tasks = require("spec.support.tasks")

local paint = puzzle.paint

local function scribble(seed)
  return boards.scribbled({
    rows = 6,
    cols = 6,
    painted = 0.7,
    max_length = 3 + seed % 5,
    seed = seed,
  })
end

local function dominoes(side)
  local rows = {}
  for row = 1, side do
    rows[row] = ("2"):rep(side)
  end
  return boards.drawn(rows)
end

-- The cell's color, and the cells next to it on its stroke.
local function look(solution, row, col)
  local stroke, neighbors = solution:stroke(row, col) or {}, {}
  for index, cell in ipairs(stroke) do
    if cell.row == row and cell.col == col then
      for _, other in pairs({ stroke[index - 1], stroke[index + 1] }) do
        table.insert(neighbors, other.row .. "," .. other.col)
      end
    end
  end
  table.sort(neighbors)
  return select(2, solution:get(row, col)) .. " " .. table.concat(neighbors, " ")
end

local function differing_cells(board)
  local solutions, cells, rows, cols = {}, {}, board:size()
  for solution in board:solver():solutions() do
    table.insert(solutions, solution)
  end
  for row = 1, rows do
    for col = 1, cols do
      for _, solution in ipairs(solutions) do
        if look(solution, row, col) ~= look(solutions[1], row, col) then
          table.insert(cells, { row = row, col = col })
          break
        end
      end
    end
  end
  return cells
end

describe("editing Paint by Pairs", function()
  it("adds, changes and removes a clue, and erases the stroke in its way", function()
    local board = boards.drawn({ "3.3" }):solve()
    board:set_clue(1, 2, 2, 5)
    assert.same({ 2, 5 }, { board:get(1, 2) })
    assert.same({ 3, 3 }, { board:remaining() })
    board:set_clue(1, 1, 0)
    board:set_clue(1, 2, 2)
    board:set_clue(1, 3, 2)
    assert.equal(boards.drawn({ ".22" }), board)
    expect.raises("bad argument", board.set_clue, board, 2, 1, 1)
    expect.raises("bad argument", board.set_clue, board, 1, 1, 256)
  end)

  it("finds exactly the cells on which solutions differ", function()
    local ambiguous = 0
    for seed = 1, 40 do
      local cells = scribble(seed):ambiguous()
      assert.same(differing_cells(scribble(seed)), cells)
      ambiguous = ambiguous + (cells[1] and 1 or 0)
    end
    assert.is_true(ambiguous > 10 and ambiguous < 40)
    assert.equal(4, #boards.drawn({ ".3", "3." }):solve():ambiguous())
  end)

  it("needs no list of the solutions for that", function()
    assert.equal(144, #dominoes(12):ambiguous())
  end)

  it("suggests clues that leave one solution, whose picture the puzzle had", function()
    for seed = 1, 20 do
      local board = scribble(seed)
      local picture, clues = tostring(board:solve()), board:suggest_clue()
      assert.equal(board:count() == 1, #clues == 0)
      for _, clue in ipairs(clues) do
        board:set_clue(clue.row, clue.col, clue.length, clue.color)
      end
      assert.equal(1, (board:count()))
      assert.equal(picture, tostring(board:solve()))
    end
  end)

  it("lists the pairs that could go", function()
    local pair = { row = 2, col = 3, length = 2, color = 0, partner = { row = 2, col = 4 } }
    assert.same({ pair }, { boards.drawn({ "13..", "3.22" }):spare_clues()[2] })
    assert.equal(2, #boards.drawn({ "13..", "3.22" }):spare_clues()) -- The 1 must stay.
    assert.same({ nil, "multiple" }, { dominoes(2):spare_clues() })
  end)

  it("says why a board is unsolvable, with the strokes that are drawn", function()
    local board = boards.drawn({ "2222" })
    board:draw({ { row = 1, col = 2 }, { row = 1, col = 3 } })
    local _, reason, cause = board:solve()
    assert.equal("unsolvable", reason)
    expect.contains(cause, "row 1, column 1 has no partner")
  end)

  for _, name in ipairs({ "ambiguous", "suggest_clue", "spare_clues" }) do
    it(name .. " fails plainly, and gives the same in a task", function()
      local none, many = boards.drawn({ "2.2" }), dominoes(20)
      assert.same({ nil, "unsolvable" }, { none[name](none) })
      assert.same({ nil, "timeout" }, { many[name](many, { timeout = 0 }) })
      expect.raises("timeout", many[name], many, { timeout = "soon" })
      local board = name == "spare_clues" and paint.generate({ seed = 1 }) or dominoes(6)
      local results, pauses = tasks.finish(puzzle.task(board[name], board))
      assert.same(board[name](board), results[1])
      assert.is_true(pauses > 0)
    end)
  end
end)
