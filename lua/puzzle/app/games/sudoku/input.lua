---How the Sudoku commands get their puzzles: one, a file or a stream of them, or new ones.
local common = require("puzzle.app.common")
local console = require("puzzle.app.term.console")
local progress = require("puzzle.app.progress")
local random = require("puzzle.random")
local samples = require("puzzle.app.samples")
local strings = require("puzzle.strings")
local sudoku = require("puzzle.sudoku")
local symbols = require("puzzle.sudoku.symbols")
local unused = require("puzzle.app.unused")

local input = {}

---So many bad entries before a good one show that the file is something else.
local MAX_BAD_OPENING = 1000

---@param command table
function input.declare(command)
  common.file_argument(command)
  command:flag("--strict", "Take only nine lines of nine dashes or digits.")
  command:flag("--diagonal", "The long diagonals also hold each digit once.")
end

---The first puzzle in the file.
---@param args table
---@return puzzle.sudoku.Board board, string name
function input.load(args)
  local bytes, name = common.read(args.file)
  local options = { name = name, strict = args.strict, diagonal = args.diagonal }
  local board = console.expect(sudoku.parse(bytes, options))
  local boards = sudoku.each(bytes)
  if boards() and boards() then
    console.warn(name .. ": more than one puzzle; taking the first")
  end
  return board, name
end

---Says so if the board has struck candidates, for a command that takes no account of them.
---@param board puzzle.sudoku.Board
---@param name string
---@param advice? string
function input.warn_of_strikes(board, name, advice)
  local size, count = board:size(), 0
  for row = 1, size do
    for col = 1, size do
      count = count + #board:struck(row, col)
    end
  end
  if count > 0 then
    local what = count == 1 and "1 struck candidate is" or count .. " struck candidates are"
    console.warn(
      ("%s: %s left out; %s"):format(name, what, advice or "this goes by the digits alone")
    )
  end
end

---@param command table
function input.declare_new(command)
  command:option("--variant", "The default is classic."):choices(sudoku.variants)
  command
    :option("--difficulty --level", "The default is medium.")
    :choices({ "easy", "medium", "hard", "expert" })
  command
    :option("--symmetry", "The default is rotate180.")
    :choices({ "none", "rotate180", "rotate90", "mirror", "flip", "diagonal" })
  common.number_option(command, "--size", "4 to 16; the default is 9.", symbols.size_rule)
end

---@param args table
---@param seed? integer
---@param timeout? number
---@return puzzle.sudoku.Board
function input.generate(args, seed, timeout)
  local options = {
    variant = args.variant,
    size = args.size,
    diagonal = args.diagonal,
    difficulty = args.difficulty,
    symmetry = args.symmetry,
    seed = seed,
    timeout = timeout,
  }
  local possible, cause = sudoku.can_generate(options)
  local board
  if possible then
    board, cause = progress.run({ label = "generating" }, sudoku.generate, options)
  end
  if cause and cause ~= "timeout" then
    console.fail("puzzle: " .. cause)
  end
  return board or common.time_out(args) --[[@as puzzle.sudoku.Board]]
end

---@param command table
function input.declare_play(command)
  input.declare(command)
  input.declare_new(command)
  unused.with(command, "--variant --difficulty --level --symmetry --size", "FILE")
  unused.without(command, "--strict", "FILE")
end

---@param args table
---@return puzzle.sudoku.Board
function input.start(args)
  local sample, boards = samples.read(args.file), {}
  if sample then -- Most samples are collections.
    for board in sudoku.each(sample, { diagonal = args.diagonal }) do
      boards[#boards + 1] = board
    end
    return boards[random.new(args.seed):int(1, #boards)]
  end
  return args.file and input.load(args) or input.generate(args, args.seed, args.timeout)
end

---Reports a collection's bad entries. A file with nothing but those gets one line, not one each.
---@class puzzle.sudoku.Faults
---@field private held string[]? nil once there has been a good entry
---@field private count integer
local Faults = {}
Faults.__index = Faults

---@return puzzle.sudoku.Faults
local function new_faults()
  return setmetatable({ held = {}, count = 0 }, Faults)
end

---@param message string
function Faults:add(message)
  self.count = self.count + 1
  if not self.held then
    console.warn(message)
  elseif self.count > MAX_BAD_OPENING then
    console.fail(self.held[1])
  else
    self.held[self.count] = message
  end
end

function Faults:saw_good_entry()
  for _, message in ipairs(self.held or {}) do
    console.warn(message)
  end
  self.held = nil
end

function Faults:finish()
  if self.count > 0 then
    console.exit(console.BAD_INPUT, self.held and self.held[1])
  end
end

---Calls `visit` for each puzzle in the file, then exits with status 2 if any could not be read.
---@param args table
---@param visit fun(board: puzzle.sudoku.Board, name: string)
---@param placeholder? string to print for each that could not, once one could
function input.each(args, visit, placeholder)
  if args.strict then
    return visit(input.load(args))
  end
  local bytes, name = common.read(args.file)
  local text = console.expect(strings.decode(bytes, { name = name }))
  local faults, unprinted, started = new_faults(), 0, false
  for board, message in sudoku.each(text, { name = name, diagonal = args.diagonal }) do
    unprinted, started = unprinted + (board and 0 or 1), started or board ~= false
    if started and placeholder then
      console.write((placeholder .. "\n"):rep(unprinted))
      unprinted = 0
    end
    if board then
      faults:saw_good_entry()
      visit(board, name)
    else
      faults:add(message --[[@as string]])
    end
  end
  faults:finish()
end

---@param args table
---@return fun(count: integer): string? read, string name
local function open_stream(args)
  if args.strict then
    local board, name = input.load(args)
    return board:serialize():gmatch(".+"), name
  end
  local file, name = common.open(args.file)
  local function read(count)
    local bytes, failure = file:read(count)
    if failure then
      console.fail(("%s: %s"):format(name, failure))
    end
    return bytes
  end
  return read, name
end

---Prints a line for each puzzle as the file streams by.
---@param args table
---@return integer status
function input.solve_stream(args)
  local read, name = open_stream(args)
  local faults, solvable = new_faults(), false
  local finished = sudoku.solve_stream(read, {
    name = name,
    diagonal = args.diagonal,
    threads = args.threads,
    timeout = args.timeout,
    write = function(answers)
      if answers ~= "invalid\n" then
        faults:saw_good_entry()
        -- A solution has digits, and "multiple" is the only other answer with an m.
        solvable = solvable or answers:find("[%dm]") ~= nil
      end
      console.write(answers)
    end,
    on_invalid = function(message)
      faults:add(message)
    end,
    on_board = function(board)
      input.warn_of_strikes(board, name)
    end,
  })
  if not finished then
    common.time_out(args)
  end
  faults:finish()
  return solvable and console.DONE or console.NO_SOLUTION
end

return input
