---How the ShapeShifter commands get their boards: from a file, the arguments or the generator.
local common = require("puzzle.app.common")
local console = require("puzzle.app.term.console")
local rules = require("puzzle.shapeshifter.rules")
local shapeshifter = require("puzzle.shapeshifter")
local system = require("puzzle.system")
local unused = require("puzzle.app.unused")

local input = {}

---@param command table
function input.declare(command)
  command
    :argument(
      "puzzle",
      "A file, a saved page or -; or the grid's rows, with the shapes on standard input."
    )
    :args("*")
  common.number_option(
    command,
    "--depth",
    "How many values a cell has; 2 unless the file says.",
    rules.depth
  )
  common.number_option(
    command,
    "--goal",
    "The value to reach; depth - 1 unless the file says.",
    rules.goal
  )
end

---A lone word of digits is a grid of one row, unless a file has that name.
---@param words string[]
---@return boolean
local function is_grid(words)
  if #words ~= 1 or words[1]:find("[^%d%s,]") then
    return #words > 1
  end
  return not system.can_open(words[1])
end

---@param args table
---@return puzzle.shapeshifter.Board board, string name, boolean is_page
function input.load(args)
  local options = { depth = args.depth, goal = args.goal }
  local path = args.puzzle[1]
  if is_grid(args.puzzle) then
    local grid = table.concat(args.puzzle, " ")
    local playable, problem = shapeshifter.is_playable(grid, options)
    if not playable then
      console.fail("puzzle: " .. problem)
    end
    path, options.grid = "-", grid
  end
  local bytes, name = common.read(path)
  options.name = name
  return console.expect(shapeshifter.parse(bytes, options)), name, shapeshifter.is_page(bytes)
end

---@param command table
function input.declare_new(command)
  common.number_option(command, "--level", "A level of the original game, 1 to 100.", rules.level)
  common.number_option(command, "--rows", "Rows, in place of the level's.", rules.side)
  common.number_option(command, "--cols", "Columns, in place of the level's.", rules.side)
  common.number_option(command, "--depth", "Depth, in place of the level's.", rules.depth)
  common.number_option(command, "--pieces", "Pieces, in place of the level's.", rules.pieces)
end

---@param args table
---@return puzzle.shapeshifter.Board
function input.generate(args)
  local board = shapeshifter.generate({
    level = args.level,
    rows = args.rows,
    cols = args.cols,
    depth = args.depth,
    pieces = args.pieces,
    seed = args.seed,
  })
  return assert(board) -- It fails only on a timeout, and has none.
end

---@param command table
function input.declare_play(command)
  command:argument("file", "The puzzle; without one, a new one is made."):args("?")
  input.declare_new(command)
  unused.with(command, "--level --rows --cols --depth --pieces", "FILE")
end

---@param args table
---@return puzzle.shapeshifter.Board
function input.start(args)
  return args.file and common.load(shapeshifter.parse, args.file) or input.generate(args)
end

return input
