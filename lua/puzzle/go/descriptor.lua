---Go as `puzzle.game` sees it.
local check = require("puzzle.internal.check")
local core = require("puzzle.core")
local go = require("puzzle.go")
local hint = require("puzzle.go.hint")
local job = require("puzzle.internal.job")
local levels = require("puzzle.internal.levels")
local moves = require("puzzle.go.moves")
local setup = require("puzzle.go.setup")
local snapshot = require("puzzle.go.snapshot")

---The bot's level for each name. A number runs evenly through them all.
local LEVEL_OF = { easy = 1, medium = 4, hard = 7, expert = 10 }

---A game usually ends with about this share of the points played.
local USUAL_SHARE = 0.65

local OPTIONS = setup.with_rule_options({
  mode = check.one_of("game", "problem"),
  difficulty = levels.difficulty,
  level = check.integer(1, go.MAX_LEVEL),
  size = setup.size,
  handicap = check.integer(0, 9),
  opponent = check.one_of("bot", "human"),
  color = check.one_of("black", "white"),
  seed = check.seed,
  timeout = check.seconds,
})

---The notes tell a view who plays whom.
---@param options table
---@return puzzle.go.Board?, table<string, string>|string|nil notes
local function generate(options)
  options = check.options("generate", 2, options, OPTIONS)
  if options.mode == "problem" then
    local due = job.deadline(options.timeout)
    return require("puzzle.go.problem.generate")(options.difficulty, options.seed, due)
  end
  local notes = { opponent = options.opponent, color = options.color }
  local level = options.level
    or LEVEL_OF[options.difficulty]
    or 1 + math.floor(options.difficulty * (go.MAX_LEVEL - 1) + 0.5)
  notes.level = ("%d"):format(level)
  notes.seed = ("%d"):format(core.random.new(options.seed):int(0, 2 ^ 31))
  local wanted = { size = options.size, notation = "gtp" }
  wanted.handicap = math.min(options.handicap, setup.max_handicap(options.size, options.size))
  for rule in pairs(setup.with_rule_options({})) do
    wanted[rule] = options[rule] or wanted[rule]
  end
  return go.new(wanted), notes
end

---@param name string of a problem's function
---@param in_game function the same for a game
---@return function
local function by_mode(name, in_game)
  return function(board, ...)
    return (core.go.problem(board) and require("puzzle.go.problem")[name] or in_game)(board, ...)
  end
end

---@return puzzle.Descriptor
return function()
  return {
    name = "go",
    help = moves.help,
    refusals = moves.refusals,
    play = by_mode("play", moves.play),
    snapshot = snapshot.write,
    restore = snapshot.read,
    take_back = by_mode("take_back", moves.take_back),
    status = by_mode("status", function(board)
      return board:is_over() and "over" or "playing"
    end),
    hint = function(board, options)
      local found, text = hint(board, options)
      if not found then
        return nil, text
      end
      return moves.of_point(board, found), text, found
    end,
    options = {
      { name = "mode", values = { "game", "problem" }, default = "game" },
      { name = "difficulty", values = levels.NAMES, default = "medium" },
      { name = "size", values = { 9, 13, 19 }, default = 9 },
      { name = "opponent", values = { "bot", "human" }, default = "bot" },
      { name = "color", values = { "black", "white" }, default = "black" },
      { name = "handicap", min = 0, max = 9, default = 0 },
    },
    generate = generate,
    progress = by_mode("progress", function(board)
      local rows, cols = board:size()
      return board:move_count() / (USUAL_SHARE * rows * cols)
    end),
    unwind = by_mode("unwind", moves.unwind),
    mistakes = by_mode("mistakes", function()
      return {}
    end),
    code = require("puzzle.go.code"),
    view = require("puzzle.go.view"),
  }
end
