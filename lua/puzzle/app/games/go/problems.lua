---Life and death at the command line: problems to play or print, and `puzzle go solve`.
local console = require("puzzle.app.term.console")
local flags = require("puzzle.app.flags")
local go = require("puzzle.go")
local input = require("puzzle.app.input")
local lists = require("puzzle.app.lists")
local puzzle = require("puzzle")
local source = require("puzzle.app.games.go.source")
local wording = require("puzzle.app.games.go.wording")
local work = require("puzzle.app.work")

local problems = {}

local FATES = {
  alive = "is alive",
  dead = "is dead",
  ko = "depends on a ko",
  seki = "lives in seki",
  unknown = "is unsettled",
}

problems.DIFFICULTY = flags.variant(
  flags.DIFFICULTY,
  { about = "Of a problem: a level, or a place on the dial.", default = "medium", needs = "mode" }
)

---@param args table
---@param timeout? number
---@return puzzle.go.Board
function problems.generate(args, timeout)
  local options =
    { mode = "problem", difficulty = args.difficulty, seed = args.seed, timeout = timeout }
  return work.search(args, "generating", puzzle.game.generate, "go", options):board()
end

---@param args table
---@return puzzle.go.Board
function problems.load(args)
  local bytes, name = input.read(args.file, "go")
  local options = { name = name, encoding = args.encoding, game = args.game }
  return console.expect(go.problem(bytes, options)):board()
end

---@param board puzzle.go.Board
---@param args table
---@return puzzle.go.LifeOptions
local function options_of(board, args)
  local function point(flag, text)
    local row, col = wording.parse(board, text, args.notation)
    if not row or select(2, board:is_legal(row, col)) == "outside" then
      local quoted = puzzle.strings.quote(text)
      console.fail(("puzzle: --%s: %s is no point of the board"):format(flag, quoted))
    end
    return { row = row, col = col }
  end
  local target = args.target and point("target", args.target)
  local options = { target = target, seed = args.seed, timeout = args.timeout }
  if target and board:get(target.row, target.col) == "empty" then
    console.fail("puzzle: --target: there is no stone there")
  elseif args.region then
    local first, second = args.region:match("^(.-):(.*)$")
    local a, b = point("region", first or args.region), point("region", second or "")
    options.region = { top = math.min(a.row, b.row), bottom = math.max(a.row, b.row) }
    options.region.left, options.region.right = math.min(a.col, b.col), math.max(a.col, b.col)
    local row, col = (target or a).row, (target or a).col
    if (row - a.row) * (row - b.row) > 0 or (col - a.col) * (col - b.col) > 0 then
      console.fail("puzzle: --target: it is outside the region")
    end
  end
  return options
end

---@type puzzle.Command
problems.solve = {
  name = "solve",
  summary = "Find the move that kills a group, or saves it.",
  arguments = source.ARGUMENTS,
  flags = lists.join({
    { name = "target", about = "A stone of the group in question.", text = "POINT" },
    { name = "region", about = "Two corners of the fight, as in A1:G5.", text = "POINT:POINT" },
    { name = "color", about = "Who moves first.", choices = { "black", "white" } },
    flags.SEED,
    flags.variant(flags.TIMEOUT, { about = "Give the best judgement after this many seconds." }),
  }, source.FLAGS),
  run = function(args)
    local from, file = source.load(args)
    local board = from.board
    if from.text and not args.move and source.rewound(board, 0):count("white") > 0 then
      board = source.rewound(board, 0) -- A problem's moves are its answer.
    end
    board:set_to_play(args.color or board:to_play())
    local options = options_of(board, args)
    local found = work.run("solving", board.life_and_death, board, options)
    local target = found.target
    if not target then
      return console.exit(console.NO_SOLUTION, file .. ": no stones are at stake")
    end
    local move = found.pass and "has nothing to gain here"
      or "plays " .. wording.name(board, found, args.notation)
    console.print(("%s %s."):format(wording.PLAYERS[board:to_play()], move))
    local color, name =
      board:get(target.row, target.col), wording.name(board, target, args.notation)
    local proof = found.proved and "proved" or "not proved"
    console.print(("The %s group at %s %s (%s)."):format(color, name, FATES[found.outcome], proof))
    if found.line[2] then
      console.print("Line: " .. wording.names(board, found.line, args.notation))
    end
  end,
}

return problems
