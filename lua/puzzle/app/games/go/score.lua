---`puzzle go score`.
local common = require("puzzle.app.common")
local console = require("puzzle.app.term.console")
local input = require("puzzle.app.games.go.input")
local setup = require("puzzle.go.setup")
local strings = require("puzzle.strings")
local unused = require("puzzle.app.unused")
local wording = require("puzzle.app.games.go.wording")

---@param board puzzle.go.Board
---@param args table
---@return puzzle.Cell[]
local function named_stones(board, args)
  local cells = {}
  for word in args.dead:gmatch("[^%s,]+") do
    local row, col = wording.parse(board, word, args)
    if not row or select(2, board:is_legal(row, col)) ~= "occupied" then
      console.fail(("puzzle: --dead: there is no stone at %s"):format(strings.quote(word)))
    end
    cells[#cells + 1] = { row = row, col = col }
  end
  return cells
end

---@param kept puzzle.go.Record
---@param args table
---@return puzzle.Cell[]? dead nil to leave it to `board:result`
local function stated_dead(kept, args)
  local choice = args.dead or kept.is_game and "estimate" or "none"
  return choice == "none" and {} or choice ~= "estimate" and named_stones(kept.board, args) or nil
end

---Fills nothing and estimates nothing.
---@param board puzzle.go.Board
---@param method puzzle.go.Scoring
---@param dead puzzle.Cell[]
---@return table result as far as this command needs one
local function count_as_it_stands(board, method, dead)
  local black, white = board:score(method, dead)
  white = white + (method == "area" and board:handicap_bonus() or 0)
  return { finished = true, dead = dead, black = black, white = white }
end

---@param board puzzle.go.Board
---@param method puzzle.go.Scoring
---@param result puzzle.go.Result
local function print_points(board, method, result)
  local points, komi = wording.points, board:komi()
  local extra = method == "area" and board:handicap_bonus() or 0
  local white = ("White: %s + %s komi"):format(points(result.white - komi - extra), points(komi))
  console.print("Black: " .. points(result.black))
  console.print(extra > 0 and ("%s + %d for the handicap"):format(white, extra) or white)
end

---@type puzzle.Command
return {
  name = "score",
  summary = "Count a game, or estimate an unfinished one.",
  declare = function(command)
    input.declare(command)
    command
      :option("--method", "What counts (default: as the record's rules say, or else area).")
      :choices({ "area", "territory", "stones" })
    common.number_option(command, "--komi", "Override the komi.", setup.komi)
    command:option("--dead", "estimate (the default for a game), none, or stones such as C3,D7.")
    common.picture_options(command)
    unused.always(command, "--timeout")
  end,
  run = function(args)
    local kept = input.load(args)
    local board, dead = kept.board, stated_dead(kept, args)
    local method = args.method or board:rules().scoring
    if method ~= "stones" then
      board:set_rules({ scoring = method })
    end
    local result = (method == "stones" or method == "area" and dead)
        and count_as_it_stands(board, method, dead or board:dead_stones())
      or board:result(dead)
    if args.svg then
      console.print(board:svg({ title = args.title, notation = args.notation, dead = result.dead }))
      return
    end
    console.print(wording.dead_stones(board, result.dead, args))
    if result.finished then
      print_points(board, method, result)
    end
    console.print(wording.result(board, result))
  end,
}
