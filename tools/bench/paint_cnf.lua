---Paint by Pairs as a SAT problem. A variable says that the stroke which starts at a clue is on a
---cell after so many steps. A stroke starts at the end that comes first in reading order.

local NEIGHBORS = { { -1, 0 }, { 1, 0 }, { 0, -1 }, { 0, 1 } }

---@class puzzle.bench.Formula
---@field variables integer
---@field clauses string[]
local Formula = {}
Formula.__index = Formula

---@return integer
function Formula:variable()
  self.variables = self.variables + 1
  return self.variables
end

---@param literals integer[]
function Formula:add(literals)
  self.clauses[#self.clauses + 1] = table.concat(literals, " ") .. " 0"
end

---The sequential encoding: `seen` is true once one of the variables so far is.
---@param variables integer[]
function Formula:at_most_one(variables)
  local seen = variables[1]
  for index = 2, #variables do
    self:add({ -seen, -variables[index] })
    if index < #variables then
      local next_seen = self:variable()
      self:add({ -seen, next_seen })
      self:add({ -variables[index], next_seen })
      seen = next_seen
    end
  end
end

---@param board puzzle.paint.Board
---@param cell integer in reading order, from 0
---@return integer[]
local function neighbors(board, cell)
  local rows, cols = board:size()
  local found = {}
  for _, step in ipairs(NEIGHBORS) do
    local row, col = math.floor(cell / cols) + step[1], cell % cols + step[2]
    if row >= 0 and row < rows and col >= 0 and col < cols then
      found[#found + 1] = row * cols + col
    end
  end
  return found
end

---The cells that a stroke can be on at each step, on some walk from `start` to a partner.
---@param board puzzle.paint.Board
---@param clues table<integer, table> by cell
---@param start integer
---@return integer[][]
local function layers_of(board, clues, start)
  local clue, layers = clues[start], { { start } }
  for step = 2, clue.length do
    local layer, reached = {}, {}
    for _, from in ipairs(layers[step - 1]) do
      for _, cell in ipairs(neighbors(board, from)) do
        local other = clues[cell]
        local allowed = step < clue.length and not other
        if step == clue.length and other and cell > start then
          allowed = other.length == clue.length and other.color == clue.color
        end
        if allowed and not reached[cell] then
          layer[#layer + 1], reached[cell] = cell, true
        end
      end
    end
    layers[step] = layer
  end
  for step = clue.length - 1, 1, -1 do
    local leads_on, kept = {}, {}
    for _, to in ipairs(layers[step + 1]) do
      for _, cell in ipairs(neighbors(board, to)) do
        leads_on[cell] = true
      end
    end
    for _, cell in ipairs(layers[step]) do
      if leads_on[cell] then
        kept[#kept + 1] = cell
      end
    end
    layers[step] = kept
  end
  return layers
end

---@param formula puzzle.bench.Formula
---@param board puzzle.paint.Board
---@param layers integer[][]
---@param users integer[][] by cell: the variables that paint it
local function add_stroke(formula, board, layers, users)
  local variables = {}
  for step, layer in ipairs(layers) do
    local choices = {}
    variables[step] = {}
    for index, cell in ipairs(layer) do
      choices[index] = formula:variable()
      variables[step][cell] = choices[index]
      table.insert(users[cell], choices[index])
    end
    -- A stroke that forks on the way only wastes cells, but it must not reach two partners.
    formula:at_most_one(step == #layers and choices or {})
  end
  for step, layer in ipairs(layers) do
    for _, cell in ipairs(layer) do
      for other_step = step == 1 and 2 or step - 1, math.min(step + 1, #layers), 2 do
        local clause = { -variables[step][cell] }
        for _, neighbor in ipairs(neighbors(board, cell)) do
          clause[#clause + 1] = variables[other_step][neighbor]
        end
        formula:add(clause)
      end
    end
  end
end

---@param board puzzle.paint.Board
---@return string dimacs satisfiable just when the puzzle has a solution
return function(board)
  local rows, cols = board:size()
  local formula = setmetatable({ variables = 0, clauses = {} }, Formula)
  local clues, users = {}, {}
  for _, clue in ipairs(board:clues()) do
    clues[(clue.row - 1) * cols + clue.col - 1] = clue
  end
  for cell = 0, rows * cols - 1 do
    users[cell] = {}
  end
  for cell = 0, rows * cols - 1 do
    if clues[cell] then
      add_stroke(formula, board, layers_of(board, clues, cell), users)
    end
  end
  for cell = 0, rows * cols - 1 do
    formula:at_most_one(users[cell])
    if clues[cell] then
      formula:add(users[cell])
    end
  end
  local header = ("p cnf %d %d\n"):format(formula.variables, #formula.clauses)
  return header .. table.concat(formula.clauses, "\n") .. "\n"
end
