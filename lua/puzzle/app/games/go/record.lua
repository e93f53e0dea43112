---A game as the commands read it, with the record that it came from, so that none of that is lost.
local go = require("puzzle.go")
local puzzle = require("puzzle")
local strings = require("puzzle.strings")

local record = {}

---@class puzzle.go.Record
---@field board puzzle.go.Board
---@field is_game boolean false for a board file, which has only stones
---@field text? string the whole of the file that it began with, if that was a game record
---@field game? integer which of that file's games it is

---@param game puzzle.Game
---@return puzzle.go.Record
function record.of_game(game)
  local number = tonumber(game:note("record-game") or "")
  return { board = game:board(), is_game = true, text = game:note("record"), game = number }
end

---What a saved game needs to give `of_game` the same again.
---@param kept puzzle.go.Record
---@return table<string, string>
function record.notes(kept)
  return { record = kept.text, ["record-game"] = kept.game and ("%d"):format(kept.game) }
end

---@param bytes string
---@param options puzzle.go.ParseOptions
---@return puzzle.go.Record?, string? message
local function read_save(bytes, options)
  local game, message = puzzle.game.restore(bytes, { name = options.name })
  if not game then
    return nil, message
  elseif game:name() ~= "go" then
    local name = strings.printable(options.name)
    return nil, ("%s: this is a game of %s, not of go"):format(name, game:name())
  end
  local kept = record.of_game(game)
  kept.board = kept.board:clone()
  while kept.board:move_count() > (options.move or math.huge) do
    kept.board:undo()
  end
  kept.board:set_komi(options.komi or kept.board:komi())
  return kept
end

---Takes a board file, a record in any format, or a saved game.
---@param bytes string
---@param options puzzle.go.ParseOptions with a name
---@return puzzle.go.Record?, string? message
function record.read(bytes, options)
  if puzzle.game.is_save(bytes) then
    return read_save(bytes, options)
  end
  local board, message = go.parse(bytes, options)
  local text = board and go.is_record(bytes) and bytes or nil
  return board and { board = board, is_game = text ~= nil, text = text, game = options.game },
    message
end

---All the games of the original file, with the board's moves added to its own.
---@param kept puzzle.go.Record
---@return puzzle.go.Node[] games, puzzle.go.Node root of the board's game
function record.trees(kept)
  local games = kept.text and go.sgf.parse(kept.text) or {}
  local root = games[kept.game or 1]
  if not (root and go.sgf.board(root, go.sgf.add_moves(root, kept.board)) == kept.board) then
    -- The board is not that game's after all, so it becomes a game of its own.
    games, root = kept.text and go.sgf.parse(kept.text) or {}, go.sgf.from_board(kept.board)
    games[#games + 1] = root
  end
  return games, root
end

---The text for a file of that name, if it is to be SGF and not a saved game.
---@param game puzzle.Game
---@param path string
---@return string?
function record.export(game, path)
  return path:lower():find("%.sgf$") and go.sgf.serialize((record.trees(record.of_game(game))))
end

return record
