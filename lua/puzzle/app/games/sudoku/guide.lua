---What the menu and `play` know of Sudoku: its rules, choices and kinds.
local lists = require("puzzle.app.lists")
local sudoku = require("puzzle.sudoku")

local RATING_SECONDS = 1

---The variants that go by another name than their rules.
local VARIANTS =
  { cage = "killer", ["white-dot"] = "kropki", ["black-dot"] = "kropki", x = "xv", v = "xv" }

---@param board puzzle.sudoku.Board
---@return string variant as `--variant` would make one like it
local function variant_of(board)
  local names = { board:is_jigsaw() and "jigsaw" or nil }
  for _, kind in ipairs(board:legend()) do
    local name = VARIANTS[kind.kind] or kind.kind
    local is_diagonal = board:is_diagonal() and name:find("ing%-diagonal$")
    local is_made = kind.place == "line"
      or kind.place == "board"
      or lists.find(sudoku.variants, name)
    if is_made and not (is_diagonal or name:find("^negative") or lists.find(names, name)) then
      table.insert(names, name)
    end
  end
  return names[1] and table.concat(names, ","):gsub("^jigsaw,killer", "jigsaw-killer") or "classic"
end

---@class puzzle.SudokuGuide: puzzle.Guide
local guide = {
  variant_of = variant_of,

  rules = {
    "Fill the grid so that every row, every column and every box holds each digit once. The digits"
      .. " in bold are given. There is one solution, and it never takes a guess.",
    { "Diagonal", "The two long diagonals also hold each digit once." },
    { "Jigsaw", "Regions with heavy borders take the place of the boxes." },
    { "Killer", "The digits of a cage differ, and add up to the number at its top left." },
    {
      "Other rules",
      "The list beside the board has those of the cursor's square. Press i for their meanings.",
    },
    "Start with a digit that is nearly complete: its rows and columns often leave it one place in a"
      .. " box. When that runs out, pencil in what each square could still be.",
    "A hint names its technique, then shows where, and then shows its reason on the grid."
      .. " Blue and orange squares are the pattern, green is the"
      .. " digit to enter, and red is what to rule out. Without color, the pattern's squares have a"
      .. " star, and a mark to rule out is in reverse.",
  },

  choices = {
    {
      name = "size",
      label = "Size",
      values = { "4", "6", "8", "9", "12", "16" },
      shown = function(size)
        return size .. "x" .. size
      end,
    },
    {
      name = "variant",
      label = "Variant",
      values = lists.join(sudoku.variants, { "diagonal" }),
      set = function(given, variant)
        given.diagonal = variant == "diagonal"
        given.variant = given.diagonal and "classic" or variant
      end,
    },
    {
      name = "difficulty",
      label = "Difficulty",
      default = "medium",
      values = function(given)
        return given.size == 4 and { "easy" } or sudoku.levels
      end,
    },
  },

  ---@param board puzzle.sudoku.Board
  identify = function(args, board, source)
    local level = not source and type(args.difficulty) == "string" and args.difficulty or nil
    local is_aimed = not source and (args.technique or type(args.difficulty) == "number")
    if not level then
      local rating, rated = board:rate({ timeout = RATING_SECONDS })
      level = rating and rated
    end
    args.size, args.diagonal, args.variant = board:size(), board:is_diagonal(), variant_of(board)
    if not is_aimed then
      args.difficulty, args.technique = args.size > 4 and level or nil, nil
    end
    return (level or "unrated")
      .. (args.size == 9 and "" or (" %dx%d"):format(args.size, args.size))
      .. (args.diagonal and " diagonal" or "")
      .. (args.variant == "classic" and "" or " " .. args.variant)
  end,
}

return guide
