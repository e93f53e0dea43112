---`puzzle go review`: the worst moves as text, the record with comments, or a chart of the lead.
local check = require("puzzle.internal.check")
local common = require("puzzle.app.common")
local console = require("puzzle.app.term.console")
local go = require("puzzle.go")
local input = require("puzzle.app.games.go.input")
local progress = require("puzzle.app.progress")
local record = require("puzzle.app.games.go.record")
local unused = require("puzzle.app.unused")
local wording = require("puzzle.app.games.go.wording")

local DEFAULT_WORST = 5
local NOTABLE_LOSS = 2 -- points, from which a record gets the better line
local LINE_MOVES = 8
local LETTERS = { black = "B", white = "W" }
local OPPONENTS = { black = "white", white = "black" }

---@param number number
---@return string
local function tenths(number)
  return ("%.1f"):format(number)
end

---@param lead number
---@return string
local function spell_lead(lead)
  return (lead < 0 and "W+" or "B+") .. tenths(math.abs(lead))
end

---@param board puzzle.go.Board
---@param move puzzle.go.LineMove
---@param args table
---@return string
local function name(board, move, args)
  return move.row and wording.name(board, move.row, move.col, args) or "pass"
end

---@param board puzzle.go.Board
---@param move puzzle.go.ReviewedMove
---@param args table
---@return string
local function criticism(board, move, args)
  return ("%s %s loses %s points. Better: %s."):format(
    wording.NAMES[move.color],
    name(board, move, args),
    tenths(move.loss),
    name(board, move.best, args)
  )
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
  local mean = tenths(lost / math.max(count, 1))
  return ("%s lost %s points a move, in %d."):format(wording.NAMES[color], mean, count)
end

---The position in which the move was made.
---@param board puzzle.go.Board
---@param move puzzle.go.ReviewedMove
---@param args table
---@return string
local function diagram(board, move, args)
  local position = board:clone()
  while position:move_count() >= move.number do
    position:undo()
  end
  local marks = {
    { row = move.row, col = move.col, symbol = "?" },
    { row = move.best.row, col = move.best.col, symbol = "!" },
  }
  return position:diagram(args.notation, marks)
end

---@param board puzzle.go.Board
---@param reviewed puzzle.go.ReviewedMove[]
---@param worst puzzle.go.ReviewedMove[]
---@param args table
local function print_report(board, reviewed, worst, args)
  console.print(summary(reviewed, "black") .. " " .. summary(reviewed, "white"))
  console.print(#worst > 0 and "The worst moves follow: ? is the move, and ! a better one." or "")
  for _, move in ipairs(worst) do
    local line = {}
    for index = 1, math.min(#move.line, LINE_MOVES) do
      line[index] = name(board, move.line[index], args)
    end
    console.print(("\nMove %d: %s"):format(move.number, criticism(board, move, args)))
    console.print(
      ("Lead after it: %s. Better line: %s"):format(spell_lead(move.lead), table.concat(line, " "))
    )
    console.print(diagram(board, move, args))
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
  for index = 1, math.min(#move.line, LINE_MOVES) do
    local step = move.line[index]
    local point = step.row and go.sgf.format_point(step.row, step.col) or ""
    tip.children[1] = { properties = { [LETTERS[color]] = { point } }, children = {} }
    tip, color = tip.children[1], OPPONENTS[color]
  end
  add_comment(start.children[1], ("Better by %s points."):format(tenths(move.loss)))
  return start.children[1]
end

---@param kept puzzle.go.Record
---@param reviewed puzzle.go.ReviewedMove[]
---@param worst puzzle.go.ReviewedMove[]
---@return string
local function annotated(kept, reviewed, worst)
  local games, root = record.trees(kept)
  local nodes, parents = go.sgf.move_nodes(root, kept.board)
  local notable = math.min(NOTABLE_LOSS, #worst > 0 and worst[#worst].loss or math.huge)
  for number, move in ipairs(reviewed) do
    local comment = ("Lead: %s."):format(spell_lead(move.lead))
    if move.loss >= notable and parents[number] then
      -- Editors label their boards as GTP does.
      comment = criticism(kept.board, move, { notation = "gtp" }) .. " " .. comment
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
  declare = function(command)
    input.declare(command)
    local playouts = check.integer(1, 10 ^ 6)
    common.number_option(command, "--playouts", "Playouts a position (default: 50).", playouts)
    common.number_option(command, "--worst", "How many moves to show (default: 5).", check.count)
    command:mutex(
      command:flag("--sgf", "Print the record, with comments and the better lines."),
      command:flag("--svg", "Print a chart of the lead.")
    )
    command:option("--title", "A title for the chart.")
    unused.without(command, "--title", "--svg")
    unused.with(command, "--notation", "--svg")
    unused.with(command, "--notation", "--sgf")
  end,
  run = function(args)
    local kept, file = input.load(args)
    common.time_left(args)
    local done = 0
    local activity = {
      label = "reviewing",
      detail = function()
        return ("%d%%"):format(math.floor(100 * done))
      end,
    }
    local reviewed = progress.run(activity, go.review, kept.board, {
      playouts = args.playouts,
      seed = args.seed,
      progress = function(share)
        common.time_left(args)
        done = share
      end,
    })
    console.expect(reviewed[1], file .. ": there are no moves to review")
    local worst = go.worst_moves(reviewed, args.worst or DEFAULT_WORST)
    if args.sgf then
      input.print_sgf(annotated(kept, reviewed, worst))
    elseif args.svg then
      console.print(go.chart(reviewed, { worst = #worst, title = args.title }))
    else
      print_report(kept.board, reviewed, worst, args)
    end
  end,
}
