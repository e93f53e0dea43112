---What the menu and `play` know of ShapeShifter: its rules, and its ladder of levels.
local records = require("puzzle.app.play.records")
local shapeshifter = require("puzzle.shapeshifter")

---@param args table
---@return boolean
local function is_plain_level(args)
  return not (args.difficulty or args.rows or args.cols or args.depth or args.pieces)
end

---@param level? integer
---@return integer? level if there is one of that number
local function valid(level)
  return level and level >= 1 and level <= shapeshifter.MAX_LEVEL and level or nil
end

---@type puzzle.Guide
return {
  rules = {
    "Put every piece on the grid, so that all the cells end at the goal in the title bar.",
    "A piece adds one to each cell that it covers, and after the highest value comes 0 again."
      .. " Pieces may overlap, and their order does not matter. They do not turn, and must lie"
      .. " wholly on the grid.",
    "Under the piece in hand, 0>1 shows what a cell would become. Green cells are at the goal.",
    "Start with the corners, which few pieces can reach, and with the largest pieces, which have"
      .. " the fewest places. Winning a level leads to the next, up to 100.",
  },

  choices = {
    {
      name = "level",
      label = "Level",
      default = "1",
      shown = function(level, known)
        local won = known:count("progress", "level")
        return won and ("%s (the highest won is %d)"):format(level, won) or level
      end,
    },
  },

  ---@param board puzzle.shapeshifter.Board
  identify = function(args, board, source)
    local rows, cols = board:size()
    local level = source and valid(tonumber(source:match("^level(%d+)$") or ""))
    if level then
      args.level = level
    elseif source then
      args.rows, args.cols, args.depth = rows, cols, board:depth()
      args.pieces = math.max(1, board:piece_count())
    end
    return is_plain_level(args) and ("level %d"):format(args.level)
      or ("%dx%d, %d pieces"):format(cols, rows, board:piece_count())
  end,

  advance = function(args)
    if not is_plain_level(args) then
      return nil
    end
    local won = args.level
    args.level = math.min(won + 1, shapeshifter.MAX_LEVEL)
    records.update("shapeshifter", function(known)
      known:set("progress", "level", math.max(won, known:count("progress", "level") or 0))
      known:set("choice", "level", args.level)
    end)
    return ("level %d"):format(args.level)
  end,

  continue = function(args)
    args.level = valid(records.read("shapeshifter"):count("choice", "level"))
  end,
}
