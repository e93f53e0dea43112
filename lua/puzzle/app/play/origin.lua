---The arguments that chose a game, as a note in its save: "difficulty=hard,size=6". By it, `play`
---knows whether the kept game is the one asked for, and a resumed game knows what comes next.
local outline = require("puzzle.app.outline")
local samples = require("puzzle.app.samples")
local strings = require("puzzle.strings")
local system = require("puzzle.system")

local origin = {}

---@param setup puzzle.PlaySetup
---@return table parser of the game's own arguments
local function own_parser(setup)
  local parser = require("argparse")():add_help(false)
  setup.declare(parser)
  return parser
end

---What chooses a game, besides the game's own flags.
local SOURCES = { file = true, seed = true, today = true }

---@param setup puzzle.PlaySetup
---@return table<string, puzzle.Parameter> flags by key
local function flags_of(setup)
  local flags = {}
  for _, flag in ipairs(outline.of(own_parser(setup)).flags) do
    flags[flag.key] = flag
  end
  return flags
end

---@param setup puzzle.PlaySetup
---@return table args of a bare `play`
function origin.defaults(setup)
  return own_parser(setup):parse({})
end

---@param setup puzzle.PlaySetup
---@param args table
---@return string text empty when the arguments choose nothing
function origin.spell(setup, args)
  local function spell(value)
    return type(value) == "table" and table.concat(value, " ") or tostring(value)
  end
  local flags, defaults, given = flags_of(setup), origin.defaults(setup), {}
  for key, value in pairs(args) do
    if (flags[key] or SOURCES[key]) and spell(value) ~= spell(defaults[key]) then
      given[#given + 1] = key .. "=" .. spell(value)
    end
  end
  table.sort(given)
  return table.concat(given, ",")
end

---@param setup puzzle.PlaySetup
---@param game puzzle.Game
---@return table<string, string> words by key; a game that `play` did not start has the file ""
function origin.read(setup, game)
  local flags, words, last = flags_of(setup), {}, nil
  for part in (game:note("origin") or "file="):gmatch("[^,]+") do
    local key, word = part:match("^([^=]*)=(.*)$")
    if flags[key] or SOURCES[key] then
      words[key], last = word, key
    elseif last then -- A file's name may hold a comma.
      words[last] = words[last] .. "," .. part
    end
  end
  return words
end

---@param setup puzzle.PlaySetup
---@param flag puzzle.Parameter
---@param word string
---@return any value nil if the flag refuses the word, or it names no file that can be read again
local function parse(setup, flag, word)
  if flag.value == "FILE" and not samples.read(word) then
    return not word:find("\0", 1, true) and system.kind(word) == "file" and word or nil
  end
  -- A size such as 30x20 is spelled "30 20".
  local value = flag.value and "=" .. word:gsub("^(%d+) (%d+)$", "%1x%2") or ""
  local ok, parsed = own_parser(setup):pparse({ flag.names[1] .. value })
  return ok and parsed[flag.key] or nil
end

---Gives `args` the flags of a saved game. A save may come from anywhere, so a note counts only if
---its flag would take it.
---@param setup puzzle.PlaySetup
---@param game puzzle.Game
---@param args table
---@return string[] complaints about the remembered settings that did not count
function origin.recall(setup, game, args)
  local flags, complaints = flags_of(setup), {}
  for key, word in pairs(origin.read(setup, game)) do
    args[key] = flags[key] and parse(setup, flags[key], word) or args[key]
  end
  for _, key in ipairs(setup.remembered or {}) do
    local note = game:note(key)
    local value = note and parse(setup, flags[key], note)
    if note and not value then
      local cause = "ignoring the saved %s: --%s cannot be %s"
      complaints[#complaints + 1] = cause:format(key, key, strings.quote(note))
    end
    args[key] = value or args[key]
  end
  return complaints
end

---What kind of game it is. This also completes `args`, so that they make another like it.
---@param setup puzzle.PlaySetup
---@param game puzzle.Game
---@param args table
---@return string kind such as "hard 6x6"
---@return integer? day such as 20261225, if it is that day's puzzle
function origin.identify(setup, game, args)
  local words = origin.read(setup, game)
  local day = words.today and tonumber((words.seed or ""):match("^" .. ("%d"):rep(8) .. "$") or "")
  local name = words.file and words.file:match("[^/\\]*$"):gsub("%.[^.]*$", "")
  return setup.guide.identify(args, game:board(), name), day
end

return origin
