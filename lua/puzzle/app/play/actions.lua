---The commands of every game in full screen. Each has a key that is no letter, because Hangman
---takes the letters.
local commands = require("puzzle.app.term.commands")
local pages = require("puzzle.app.term.pages")
local records = require("puzzle.app.play.records")
local style = require("puzzle.app.term.style")

local MOST_KEYS_SHOWN = 3

---@param list puzzle.KeyCommand[]
---@return puzzle.Block[]
local function help_of(list)
  ---@type puzzle.Block[]
  local blocks = { { "Command", "Keys", "What it does", is_heading = true } }
  for _, command in ipairs(list) do
    if command.about then
      local name = command.name .. (command.argument and " [" .. command.argument .. "]" or "")
      local keys = commands.keys_of(list, command)
      local shown = table.concat(keys, " ", 1, math.min(#keys, MOST_KEYS_SHOWN))
      blocks[#blocks + 1] = { name, shown, command.about }
    end
  end
  blocks[#blocks + 1] = "Every command can be typed after a colon, as in :undo, or with one of its"
    .. " keys, as in :move left. ^Z is Ctrl-Z. The keys at the foot of the screen can be clicked."
  return blocks
end

---Reads a line, and runs it as a command, or else plays it as a move.
---@param session puzzle.Session
local function type_line(session)
  local page, names = session.page, {}
  for _, command in ipairs(session.commands) do
    names[#names + 1] = command.about and commands.applies(command) and command.name or nil
  end
  local line = page:ask("Move or command:", names)
  if not line then
    return
  end
  local name, rest = line:match("^%s*(%S+)%s*(.-)%s*$")
  local command = commands.named(session.commands, name:lower(), rest)
  if command and commands.applies(command) then
    local key = rest ~= "" and not command.argument and rest or command.keys[1]
    page:perform(command, key, command.argument and rest ~= "" and rest or nil)
  elseif command or not session:is_players_turn() then
    session:say("Not now.", style.BAD)
  else
    local _, code = session:play(session.view.spell and session.view.spell(line, true) or line)
    if code == "ill-formed" then
      session:say("That is no command, and no move. " .. session.game:help(), style.BAD)
    end
  end
end

---@param session puzzle.Session
---@return puzzle.KeyCommand[]
return function(session)
  local match = session.match

  local function reading(name, about, keys, footer, blocks_of)
    local function run()
      pages.read(session.page.term, match:title(), name, blocks_of())
    end
    return {
      name = name,
      about = about,
      keys = keys,
      footer = footer,
      is_passive = true,
      run = run,
    }
  end

  local function stepping(name, about, keys, footer, direction, steps)
    local function run()
      session:step_history(direction, steps)
    end
    return { name = name, about = about, keys = keys, footer = footer, run = run }
  end

  local function start_next()
    session:start_next()
  end

  return {
    {
      name = "next",
      about = "After a game, go on to the next.",
      keys = { "enter" },
      footer = 9,
      when = function()
        return not session:is_playing()
      end,
      run = start_next,
    },
    stepping("undo", "Take back a move.", { "u", "^Z" }, 6, "undo", 1),
    stepping("redo", "Play it again.", { "r", "^Y", "^R" }, 1, "redo", 1),
    stepping("first", "Take back every move.", { "home" }, nil, "undo", math.huge),
    stepping("last", "Play them all again.", { "end" }, nil, "redo", math.huge),
    {
      name = "hint",
      about = "Explain a move. A second press plays it.",
      keys = { "?" },
      footer = 7,
      is_passive = true,
      when = function()
        return session:is_playing() and session:is_players_turn()
      end,
      run = function()
        session:give_hint()
      end,
    },
    {
      name = "type",
      about = "Type a command or a move. Tab completes a command.",
      keys = { ":" },
      footer = 1,
      is_passive = true,
      run = function()
        type_line(session)
      end,
    },
    {
      name = "save",
      about = "Save now. Quitting saves too.",
      keys = { "s", "^S" },
      argument = "FILE",
      run = function(_, path)
        local saved, message = match:save(path)
        session:say(message, not saved and style.BAD or nil)
      end,
    },
    {
      name = "new",
      about = "Start a game with the same settings.",
      keys = { "n", "^N" },
      footer = 4,
      is_passive = true,
      run = start_next,
    },
    reading("records", "Show best times, wins and streaks.", { "t", "^T" }, nil, function()
      return records.page(match.setup.game)
    end),
    reading("rules", "Show the rules.", { "i", "F2" }, 3, function()
      return match.setup.guide.rules
    end),
    reading("help", "Show this page.", { "/", "F1" }, 9, function()
      return help_of(session.commands)
    end),
    session.page:closer("quit", "Leave, keeping the game."),
  }
end
