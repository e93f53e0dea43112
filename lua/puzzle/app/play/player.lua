---What the command remembers of its player: choices, progress and records. A line of player.tsv is
---the words of a key and then its value, with tabs between. Lines that it does not know are kept.
local console = require("puzzle.app.term.console")
local files = require("puzzle.app.play.files")
local strings = require("puzzle.strings")
local system = require("puzzle.system")

local player = {}

---One game's part of the file.
---@class puzzle.Player
---@field package game string
---@field package values table<string, string> by the line up to its last tab
local Player = {}
Player.__index = Player

---@return string?
local function path_of_file()
  local folder = system.state_folder()
  return folder and folder .. "/player.tsv"
end

---@package
---@param topic string
---@param item string
---@return string
function Player:key(topic, item)
  return ("%s\t%s\t%s\t"):format(self.game, topic, strings.printable(item))
end

---@param topic string
---@param item string
---@return string?
function Player:get(topic, item)
  return self.values[self:key(topic, item)]
end

---@param topic string
---@param item string
---@return integer? count nil unless it is a whole number
function Player:count(topic, item)
  local digits = (self:get(topic, item) or ""):match("^%d+$")
  return digits and #digits <= 9 and tonumber(digits) or nil
end

---@param topic string
---@param item string
---@param value string|integer
function Player:set(topic, item, value)
  self.values[self:key(topic, item)] = strings.printable(tostring(value))
end

---@param topic string
---@return string[] items in no order
function Player:items(topic)
  local items, lead = {}, self:key(topic, ""):sub(1, -2)
  for key in pairs(self.values) do
    items[#items + 1] = key:sub(1, #lead) == lead and key:sub(#lead + 1, -2) or nil
  end
  return items
end

---@param game string
---@return puzzle.Player
function player.read(game)
  local path, values = path_of_file(), {}
  local bytes = path and files.read(path)
  if path and bytes then
    files.own(path, bytes)
  end
  for line in (bytes or ""):gmatch("[^\r\n]+") do
    local key, value = line:match("^(.*\t)(.*)$")
    values[key or line] = value or ""
  end
  return setmetatable({ game = game, values = values }, Player)
end

---Reads the file afresh, since another run may have written it, and writes back a change.
---@param game string
---@param change fun(known: puzzle.Player)
function player.update(game, change)
  local path, known, lines = path_of_file(), player.read(game), {}
  change(known)
  for key, value in pairs(known.values) do
    lines[#lines + 1] = key .. value .. "\n"
  end
  table.sort(lines)
  if path then
    system.make_folders(path)
    local _, message = files.write(path, table.concat(lines))
    if message then
      console.warn(message)
    end
  end
end

return player
