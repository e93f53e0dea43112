-- Plays the full-screen application in this process, on a stand-in for the terminal. The script
-- runs whenever the application has drawn and has nothing left to do, so it never has to wait.
local core = require("puzzle.core")
local encoding = require("puzzle.internal.encoding")
local system = require("puzzle.system")
local shell = require("spec.support.shell")

local BYTES = { up = "\27[A", down = "\27[B", right = "\27[C", left = "\27[D", enter = "\r" }
BYTES.esc, BYTES.tab, BYTES.space, BYTES.home, BYTES["end"] = "\27", "\t", " ", "\27[H", "\27[F"
local BUTTONS = { click = 0, rightclick = 2, release = 0, drag = 32, point = 35, wheeldown = 65 }

-- For the application, it is always this moment of this day.
local NOW, real_date = os.time({ year = 2028, month = 3, day = 1, hour = 12 }), os.date

local Window = {}
Window.__index = Window

-- Each key is a character, or a name such as "up".
function Window.press(_, ...)
  for _, key in ipairs({ ... }) do
    coroutine.yield(BYTES[key] or key)
  end
end

function Window:type(text)
  for key in text:gmatch(encoding.CHARACTER) do
    self:press(key)
  end
end

function Window:mouse(action, row, col)
  self:press(
    ("\27[<%d;%d;%d%s"):format(BUTTONS[action], col, row, action == "release" and "m" or "M")
  )
end

function Window:wait(seconds)
  for _ = 1, seconds do
    self.clock = self.clock + 1
    self:press("")
  end
end

function Window:line(row)
  return (self.terminal.current().screen:line(row):gsub("\27%[[%d;]*m", ""))
end

function Window:text()
  local lines = {}
  for row = 1, self.rows do
    lines[row] = self:line(row)
  end
  return table.concat(lines, "\n")
end

-- The row and column where the text first shows below the title bar.
function Window:find(wanted)
  for row = 2, self.rows do
    local line = self:line(row)
    local at = line:find(wanted, 1, true)
    if at then
      return row, select(2, line:sub(1, at - 1):gsub(encoding.CHARACTER, "")) + 1
    end
  end
  error(("%q is not on the screen:\n%s"):format(wanted, self:text()), 2)
end

function Window:click(wanted)
  self:mouse("click", self:find(wanted))
end

function Window:expect(wanted)
  return self:line(1):find(wanted, 1, true) or self:find(wanted)
end

-- The terminal's codes for the style at a place.
function Window:style(row, col)
  local screen = self.terminal.current().screen
  return screen.styles[(row - 1) * screen.cols + col] or ""
end

local loaded_for

-- The styles read the environment as they load.
local function load_app(env)
  local key = tostring(env.NO_COLOR) .. tostring(env.LC_ALL)
  for name in pairs(key ~= loaded_for and package.loaded or {}) do
    package.loaded[name] = not name:find("^puzzle%.app") and package.loaded[name] or nil
  end
  loaded_for = key
  return require("puzzle.app")
end

-- Options: rows, cols, env, state (a folder for saves). The input ends with the script. Returns the
-- folder, and what went to standard error.
return function(command, options, script)
  local window = setmetatable({ rows = options.rows or 24, clock = 0 }, Window)
  local state, env = options.state or shell.temp_dir(), options.env or {}
  local playing, pending, errors, failure = coroutine.create(script), nil, "", nil
  env.LC_ALL = env.LC_ALL or "C.UTF-8"

  local function read_byte(seconds)
    if pending == "" then
      pending = nil
    elseif pending then
      local byte = pending:sub(1, 1)
      pending = pending:sub(2)
      return byte
    elseif seconds > 0 then
      local ok, bytes = coroutine.resume(playing, window)
      failure, pending = not ok and bytes or nil, ok and bytes or nil
      return nil, coroutine.status(playing) == "dead" and "closed" or "timeout"
    end
    return nil, "timeout"
  end
  local function agree()
    return true
  end
  local function record(_, ...)
    errors = errors .. table.concat({ ... })
  end

  local function getenv(name)
    return env[name]
  end
  local function date(form, time)
    return real_date(form, time or NOW)
  end
  local function now()
    return window.clock
  end
  local function state_folder()
    return state
  end
  local function terminal_size()
    return window.rows, options.cols or 80
  end

  local stand_ins = {
    { os, "getenv", getenv },
    { os, "date", date },
    { system, "now", now },
    { system, "state_folder", state_folder },
    { core.system, "read_byte", read_byte },
    { core.system, "is_terminal", agree },
    { core.system, "take_terminal", agree },
    { core.system, "terminal_size", terminal_size },
    { core.system, "stdout", { write = agree, flush = agree } },
    { core.system, "stderr", { write = record } },
  }
  local function swap()
    for _, entry in ipairs(stand_ins) do
      entry[1][entry[2]], entry[3] = entry[3], entry[1][entry[2]]
    end
  end

  local words = {}
  for word in command:gmatch("%S+") do
    words[#words + 1] = word == "FILE" and shell.temp_file(options.file) or word
  end
  require("puzzle") -- whose own clock stays the real one
  swap()
  local ok, status = pcall(function()
    local app = load_app(env)
    window.terminal = require("puzzle.app.term.terminal")
    return app.main(words)
  end)
  swap()
  assert(not failure, failure)
  assert(ok and status == 0, tostring(status) .. ": " .. errors)
  assert(coroutine.status(playing) == "dead", "the command ended before the script")
  return state, errors
end
