---Finds the puzzles that come with the module.
local check = require("puzzle.internal.check")
local reader = require("puzzle.internal.reader")

---@class puzzle.samples
local samples = {}

local HERE = debug.getinfo(1, "S").source:match("^@(.*)samples%.lua$") or ""

---They are beside this file when installed, and at the top of a checkout.
local FOLDERS = { HERE .. "puzzles/", HERE .. "../../puzzles/" }

---@param game string such as "paint"
---@param file string such as "sample.txt"
---@return string? path
---@return string? message
function samples.path(game, file)
  local name = check.argument("path", 1, game, check.string)
    .. "/"
    .. check.argument("path", 2, file, check.string)
  for _, folder in ipairs(FOLDERS) do
    if reader.can_open(folder .. name) then
      return folder .. name
    end
  end
  return nil, name .. ": no such sample"
end

return samples
