---A game's settings, as notes in its save. The note "origin" has the arguments that chose the game,
---such as "difficulty=hard,size=6". By it, `play` knows whether the kept game is the one asked for,
---and what game comes next. A setting that is `noted` also has a note of its own, which overrules.
local flags = require("puzzle.app.flags")
local input = require("puzzle.app.input")
local lists = require("puzzle.app.lists")
local strings = require("puzzle.strings")
local system = require("puzzle.system")

local settings = {}

---These choose one game, so the next does not inherit them.
local SOURCES = { "file", "seed", "today" }

---@param setup puzzle.PlaySetup
---@return string[] keys of the arguments that choose a game
local function keys_of(setup)
  local own = lists.map(setup.settings, function(flag)
    return flags.key(flag.name)
  end)
  return lists.join(own, SOURCES)
end

---@param setup puzzle.PlaySetup
---@param args table
---@return string origin
function settings.spell(setup, args)
  local parts = {}
  for _, key in ipairs(keys_of(setup)) do
    if args[key] then
      table.insert(parts, key .. "=" .. flags.spell(args[key]))
    end
  end
  table.sort(parts)
  return table.concat(parts, ",")
end

---@param setup puzzle.PlaySetup
---@param game puzzle.Game
---@param args table
function settings.note(setup, game, args)
  for _, name in ipairs(setup.noted or {}) do
    game:note(name, flags.spell(args[flags.key(name)]))
  end
end

---@param setup puzzle.PlaySetup
---@param game puzzle.Game
---@return table<string, string> words by key; a game that `play` did not start has the file ""
function settings.origin(setup, game)
  local keys, words, last = keys_of(setup), {}, nil
  for part in (game:note("origin") or "file="):gmatch("[^,]+") do
    local key, word = part:match("^([^=]*)=(.*)$")
    if lists.find(keys, key) then
      words[key], last = word, key
    elseif last then -- A file's name may hold a comma.
      words[last] = words[last] .. "," .. part
    end
  end
  return words
end

---@param setup puzzle.PlaySetup
---@param args table
---@return boolean is_bare whether the arguments choose no game at all
function settings.are_bare(setup, args)
  for _, key in ipairs(keys_of(setup)) do
    if rawget(args, key) then
      return false
    end
  end
  return true
end

---Whether these arguments chose the game. They are compared as values and with their defaults,
---since releases differ in how they spell an origin.
---@param setup puzzle.PlaySetup
---@param game puzzle.Game
---@param args table
---@return boolean
function settings.chose(setup, game, args)
  local origin = settings.origin(setup, game)
  for _, flag in ipairs(setup.settings) do
    local key = flags.key(flag.name)
    origin[key] = origin[key] and flags.read(flag, origin[key]) or flag.default
  end
  return settings.spell(setup, origin) == settings.spell(setup, args)
end

---A pipe or a device could not be read a second time.
---@param path string
---@param game string
---@return boolean
local function can_reread(path, game)
  local is_file = not path:find("\0", 1, true) and system.kind(path) == "file"
  return is_file or input.sample(path, game) ~= nil
end

---Gives `args` the settings of a saved game, in place of its own. A save may come from anywhere, so
---a setting counts only if its flag would take it.
---@param setup puzzle.PlaySetup
---@param game puzzle.Game
---@param args table
---@return string[] complaints about the settings that did not count
function settings.recall(setup, game, args)
  local origin, complaints = settings.origin(setup, game), {}
  for _, flag in ipairs(setup.settings) do
    local name, key = flag.name, flags.key(flag.name)
    local word = lists.find(setup.noted, name) and game:note(name) or origin[key]
    local value = word and flags.read(flag, word)
    if value and (flag.text ~= "FILE" or can_reread(value, setup.game)) then
      args[key] = value
    elseif word then
      local complaint = "ignoring the saved %s: --%s cannot be %s"
      table.insert(complaints, complaint:format(name, name, strings.quote(word)))
    elseif game:note("origin") then
      args[key] = nil
    end
  end
  return complaints
end

return settings
