---Solves a collection. Classic puzzles go to the engine in batches, and variants one by one.
local check = require("puzzle.internal.check")
local core = require("puzzle.core")
local format = require("puzzle.sudoku.format")
local solving = require("puzzle.internal.solving")
local stream = require("puzzle.sudoku.stream")

local collection = {}

local BATCH_BYTES = 128 * 1024

---@param board puzzle.sudoku.Board
---@param deadline number
---@return string? answer nil when time is up
local function answer_for(board, deadline)
  if #board:conflicts() > 0 then
    return "conflict\n"
  end
  local solver, solutions, reason = board:solver(), {}, nil
  while #solutions < 2 and not reason do
    local timeout = deadline - core.instance.now()
    solutions[#solutions + 1], reason = solving.drive(solver, solver.next, { timeout = timeout })
  end
  solver:close()
  if reason == "timeout" then
    return nil
  end
  return #solutions == 1 and core.sudoku.symbols(solutions[1]) .. "\n"
    or #solutions == 0 and "none\n"
    or "multiple\n"
end

---@param pieces puzzle.sudoku.Pieces
---@param options puzzle.sudoku.SolveManyOptions
---@param write fun(answers: string) gets whole lines, in order
---@param complain fun(message: string) gets the cause of each "invalid"
---@return boolean finished false when time ran out
function collection.solve(pieces, options, write, complain)
  local deadline = core.instance.now() + (options.timeout or math.huge)
  local batch, batch_bytes, in_time = {}, 0, true

  local function flush()
    if #batch > 0 and in_time then
      local text = batch[2] and table.concat(batch) or batch[1]
      write(core.sudoku.solve_lines(text, options.threads or 1))
    end
    batch, batch_bytes = {}, 0
  end

  local function add(lines)
    batch[#batch + 1], batch_bytes = lines, batch_bytes + #lines
    if batch_bytes >= BATCH_BYTES then
      flush()
    end
  end

  local function take(entry)
    if entry.cells and #entry.cells == 81 and not entry.diagonal then
      return add(entry.cells .. "\n")
    end
    flush()
    local answer = entry.cause and "invalid\n" or answer_for(format.board(entry), deadline)
    in_time = in_time and answer ~= nil
    if in_time and not entry.whole_input then
      write(answer --[[@as string]])
    end
    if entry.cause then
      complain(format.complaint(entry, options.name or "input"))
    end
  end

  local read_more = stream.open(pieces, { entry = take, plain = add, diagonal = options.diagonal })
  while in_time and read_more() do
    in_time = in_time and core.instance.now() <= deadline
  end
  flush()
  return in_time
end

local OPTIONS = {
  threads = check.threads,
  timeout = check.seconds,
  name = check.string,
  diagonal = check.boolean,
}

---@param text string
---@param options? puzzle.sudoku.SolveManyOptions
---@return string?, string[]|"timeout"
function collection.solve_many(text, options)
  check.argument("solve_many", 1, text, check.string)
  options = check.options("solve_many", 2, options, OPTIONS)
  local parts, messages = {}, {}
  local finished = collection.solve(stream.of_text(text), options, function(answers)
    parts[#parts + 1] = answers
  end, function(message)
    messages[#messages + 1] = message
  end)
  if not finished then
    return nil, "timeout"
  end
  return #parts == 1 and parts[1] or table.concat(parts), messages
end

return collection
