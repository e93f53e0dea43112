---The samples, by the names that a command takes in place of a file: `cat` is paint/cat.txt.
local games = require("puzzle.app.games")
local shipped = require("puzzle.samples")
local system = require("puzzle.system")

local samples = {}

---Whose samples the commands that are no game's take, in the order that settles a shared name.
local BORROWED = { words = { "hangman" }, book = { "sudoku", "paint" } }

---The first word of the command that is running.
local offered = ""

---@param group string the first word of a command
function samples.offer(group)
  offered = group
end

---@param group string the first word of a command
---@return string[] names, table<string, { game: string, file: string }> by_name
function samples.of(group)
  local names, by_name = {}, {}
  for _, game in ipairs(games[group] and { group } or BORROWED[group] or {}) do
    local files = shipped.list(game)
    local listing = " " .. table.concat(files, " ") .. " "
    for _, file in ipairs(files) do
      local name, kind = file:match("^(.*)%.(.*)$")
      if kind ~= "txt" and listing:find(" " .. name .. ".txt ", 1, true) then
        name = name .. "-" .. kind
      end
      names[#names + 1] = not by_name[name] and name or nil
      by_name[name] = by_name[name] or { game = game, file = file }
    end
  end
  return names, by_name
end

---A file of the same name comes first.
---@param name? string
---@return string? text of the running command's sample with that name
function samples.read(name)
  local sample = select(2, samples.of(offered))[name]
  local kind = sample and system.kind(name --[[@as string]])
  return (kind == "missing" or kind == "folder") and shipped.read(sample.game, sample.file) or nil
end

---@param name? string
---@return puzzle.File? file the sample with that name, to be read once
function samples.open(name)
  local text, next_byte = samples.read(name), 1
  return text
    and {
      read = function(_, count)
        next_byte = next_byte + count
        return next_byte - count <= #text and text:sub(next_byte - count, next_byte - 1) or nil
      end,
      close = function() end,
    }
end

return samples
