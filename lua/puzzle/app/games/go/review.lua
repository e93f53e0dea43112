---`puzzle go review`: the worst moves as text, the record with comments, or a chart of the lead.
local console = require("puzzle.app.term.console")
local flags = require("puzzle.app.flags")
local go = require("puzzle.go")
local lists = require("puzzle.app.lists")
local source = require("puzzle.app.games.go.source")
local wording = require("puzzle.app.games.go.wording")
local work = require("puzzle.app.work")

local NOTABLE_LOSS = 2 -- points, from which a record gets the better line
local LINE_MOVES = 8
local LETTERS = { black = "B", white = "W" }
local OPPONENTS = { black = "white", white = "black" }

---@param board puzzle.go.Board
---@param move puzzle.go.ReviewedMove
---@param notation puzzle.go.NotationName
---@return string
local function criticism(board, move, notation)
  local played, better =
    wording.name(board, move, notation), wording.name(board, move.best, notation)
  local player = wording.PLAYERS[move.color]
  return ("%s %s loses %.1f points. Better: %s."):format(player, played, move.loss, better)
end

---@param move puzzle.go.ReviewedMove
---@return puzzle.go.LineMove[] line the start of the better one
local function line_of(move)
  local line = {}
  for index = 1, math.min(#move.line, LINE_MOVES) do
    line[index] = move.line[index]
  end
  return line
end

---@param reviewed puzzle.go.ReviewedMove[]
---@param color puzzle.go.Color
---@return string
local function summary(reviewed, color)
  local count, lost = 0, 0
  for _, move in ipairs(reviewed) do
    if move.color == color then
      count, lost = count + 1, lost + move.loss
    end
  end
  local mean = lost / math.max(count, 1)
  return ("%s lost %.1f points a move, in %d."):format(wording.PLAYERS[color], mean, count)
end

---@param board puzzle.go.Board
---@param reviewed puzzle.go.ReviewedMove[]
---@param worst puzzle.go.ReviewedMove[]
---@param notation puzzle.go.NotationName
local function print_report(board, reviewed, worst, notation)
  console.print(summary(reviewed, "black") .. " " .. summary(reviewed, "white"))
  console.print(#worst > 0 and "The worst moves follow: ? is the move, and ! a better one." or "")
  for _, move in ipairs(worst) do
    local line = wording.names(board, line_of(move), notation)
    console.print(("\nMove %d: %s"):format(move.number, criticism(board, move, notation)))
    console.print(("Lead after it: %s. Better line: %s"):format(wording.lead(move.lead), line))
    console.print(source.rewound(board, move.number - 1):diagram(notation, {
      { row = move.row, col = move.col, symbol = "?" },
      { row = move.best.row, col = move.best.col, symbol = "!" },
    }))
  end
end

---@param node puzzle.go.Node
---@param text string
local function add_comment(node, text)
  local comments = node.properties.C or {}
  comments[1] = (comments[1] or "") == "" and text or comments[1] .. "\n\n" .. text
  node.properties.C = comments
end

---@param move puzzle.go.ReviewedMove
---@return puzzle.go.Node
local function better_line(move)
  local start, color = { children = {} }, move.color
  local tip = start
  for _, step in ipairs(line_of(move)) do
    local point = step.row and go.sgf.format_point(step.row, step.col) or ""
    tip.children[1] = { properties = { [LETTERS[color]] = { point } }, children = {} }
    tip, color = tip.children[1], OPPONENTS[color]
  end
  add_comment(start.children[1], ("Better by %.1f points."):format(move.loss))
  return start.children[1]
end

---@param from puzzle.go.Source
---@param reviewed puzzle.go.ReviewedMove[]
---@param worst puzzle.go.ReviewedMove[]
---@return string
local function annotated(from, reviewed, worst)
  local games, root = source.trees(from)
  local nodes, parents = go.sgf.move_nodes(root, from.board)
  local notable = math.min(NOTABLE_LOSS, #worst > 0 and worst[#worst].loss or math.huge)
  for number, move in ipairs(reviewed) do
    local comment = ("Lead: %s."):format(wording.lead(move.lead))
    if move.loss >= notable and parents[number] then
      -- Editors label their boards as GTP does.
      comment = criticism(from.board, move, "gtp") .. " " .. comment
      table.insert(parents[number].children, better_line(move))
    end
    add_comment(nodes[number], comment)
  end
  return go.sgf.serialize(games)
end

---@type puzzle.Command
return {
  name = "review",
  summary = "Find the worst moves of a game.",
  arguments = source.ARGUMENTS,
  flags = lists.join(source.FLAGS, {
    { name = "playouts", about = "Playouts a position.", integer = { 1, 10 ^ 6 }, default = 50 },
    { name = "worst", about = "How many moves to show.", integer = flags.POSITIVE, default = 5 },
    {
      name = "sgf",
      about = "Print the record, with comments and the better lines.",
      excludes = { "svg", "notation" },
    },
    { name = "svg", about = "Print a chart of the lead.", excludes = { "notation" } },
    lists.named(flags.PICTURE, "title"),
    flags.SEED,
    flags.TIMEOUT,
  }),
  run = function(args)
    local from, file = source.load(args)
    local done = 0
    local function label()
      return "reviewing, at " .. wording.percent(done)
    end
    local function progress(share)
      work.time_left(args) -- This ends the command when the time is up.
      done = share
    end
    progress(0)
    local options = { playouts = args.playouts, seed = args.seed, progress = progress }
    local reviewed = work.run(label, go.review, from.board, options)
    console.expect(reviewed[1], file .. ": there are no moves to review")
    local worst = go.worst_moves(reviewed, args.worst)
    if args.sgf then
      source.print_sgf(annotated(from, reviewed, worst))
    elseif args.svg then
      console.print(go.chart(reviewed, { worst = #worst, title = args.title }))
    else
      print_report(from.board, reviewed, worst, args.notation)
    end
  end,
}
