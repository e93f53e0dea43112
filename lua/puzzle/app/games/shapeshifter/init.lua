---The commands of `puzzle shapeshifter`.
local console = require("puzzle.app.term.console")
local flags = require("puzzle.app.flags")
local input = require("puzzle.app.input")
local lists = require("puzzle.app.lists")
local play = require("puzzle.app.play")
local shapeshifter = require("puzzle.shapeshifter")
local system = require("puzzle.system")
local work = require("puzzle.app.work")

local SIDES, PIECES = { 1, shapeshifter.MAX_SIDE }, { 1, shapeshifter.MAX_PIECES }
local DEPTHS = { shapeshifter.MIN_DEPTH, shapeshifter.MAX_DEPTH }
local VALUES = { 0, shapeshifter.MAX_DEPTH - 1 }

---@type puzzle.Argument[]
local PUZZLE = {
  {
    name = "puzzle",
    about = "A file, a saved page or -; or the grid's rows, with the shapes on standard input.",
    count = "*",
  },
}

---@type puzzle.Flag[]
local READING = {
  { name = "depth", about = "How many values a cell has; 2 unless a file says.", integer = DEPTHS },
  { name = "goal", about = "The value to reach; depth - 1 unless a file says.", integer = VALUES },
  flags.ENCODING,
}

---@type puzzle.Flag[]
local MAKING = {
  {
    name = "level",
    about = "A level of the original game.",
    integer = { 1, shapeshifter.MAX_LEVEL },
    default = 10,
  },
  flags.variant(flags.DIFFICULTY, { excludes = { "level" } }),
  { name = "rows", about = "Rows, in place of the level's.", integer = SIDES },
  { name = "cols", about = "Columns, in place of the level's.", integer = SIDES },
  { name = "depth", about = "Depth, in place of the level's.", integer = DEPTHS },
  { name = "pieces", about = "Pieces, in place of the level's.", integer = PIECES },
}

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
local function load(args)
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
  local bytes, name = input.read(path, "shapeshifter")
  options.name, options.encoding = name, args.encoding
  return console.expect(shapeshifter.parse(bytes, options)), name, shapeshifter.is_page(bytes)
end

---@param args table
---@return puzzle.shapeshifter.Board
local function generate(args)
  local board = shapeshifter.generate({
    level = not args.difficulty and args.level or nil,
    difficulty = args.difficulty,
    rows = args.rows,
    cols = args.cols,
    depth = args.depth,
    pieces = args.pieces,
    seed = args.seed,
  })
  return assert(board) -- It fails only on a timeout, and has none.
end

---@param board puzzle.shapeshifter.Board
---@param args table
local function draw(board, args)
  console.print(args.svg and board:svg({ title = args.title }) or tostring(board))
end

---@param args table
local function solve(args)
  local board, name, is_page = load(args)
  local solution = work.solve(board, name, args)
  if args.svg then
    draw(solution, args)
  elseif args.steps then
    console.print(board:describe_steps(solution))
  elseif args.clicks or is_page and console.is_terminal("stdout") then
    console.print(solution:describe_clicks())
  else
    if is_page then -- The player still sees where to click, while a script gets the usual lines.
      console.stderr:write(solution:describe_clicks(), "\n")
    end
    local shapes, corners = solution:shapes(), solution:placements() --[[@as puzzle.Cell[] ]]
    for piece, at in ipairs(corners) do
      console.print(("%s %d %d"):format(shapes[piece], at.row - 1, at.col - 1))
    end
  end
end

---@type puzzle.Command[]
local commands = {
  {
    name = "solve",
    summary = "Print each shape with the row and column, from 0, of its top left corner.",
    arguments = PUZZLE,
    flags = lists.join(READING, {
      { name = "steps", about = "Draw each placement on the grid in turn.", excludes = { "svg" } },
      {
        name = "clicks",
        about = "Show where to click for each piece in the original game.",
        excludes = { "steps", "svg" },
      },
    }, flags.PICTURE, flags.SOLVER),
    run = solve,
  },
  work.count_command(PUZZLE, READING, load),
  {
    name = "generate",
    summary = "Print a new puzzle that has a solution.",
    flags = lists.join(MAKING, { flags.SEED }),
    run = function(args)
      console.print(generate(args):serialize())
    end,
  },
  work.rate_command(PUZZLE, READING, load),
  {
    name = "show",
    summary = "Draw the grid and the pieces.",
    arguments = PUZZLE,
    flags = lists.join(READING, flags.SOLUTION, flags.PICTURE),
    run = function(args)
      local board, name = load(args)
      draw(args.solution and work.solve(board, name, args) or board, args)
    end,
  },
  play.command({
    game = "shapeshifter",
    arguments = play.file("The puzzle; without one, a new one is made.", MAKING),
    settings = lists.join(MAKING, { flags.FILE_ENCODING }),
    start = function(args)
      return args.file and input.load(args, "shapeshifter") or generate(args)
    end,
  }),
}

return { commands = commands }
