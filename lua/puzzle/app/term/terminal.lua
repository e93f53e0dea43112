---Takes over the terminal, and gives it back.
local console = require("puzzle.app.term.console")
local keys = require("puzzle.app.term.keys")
local screen = require("puzzle.app.term.screen")
local system = require("puzzle.system")

local terminal = {}

---Switches to the alternate screen, hides the cursor and stops wrapping. Then it asks for reports
---of the mouse's clicks, drags and moves, in decimal; a terminal obeys the last that it knows.
local ENTER = "\27[?1049h\27[?25l\27[?7l\27[?1000h\27[?1002h\27[?1003h\27[?1006h"
local LEAVE = "\27[?1003l\27[?1002l\27[?1000l\27[?1006l\27[0m\27[?7h\27[?25h\27[?1049l"
local KEY_SECONDS = 0.1

---@return boolean
function terminal.is_available()
  return os.getenv("TERM") ~= "dumb"
    and console.is_terminal("stdin")
    and console.is_terminal("stdout")
end

---@class puzzle.Terminal
---@field screen puzzle.Screen
---@field on_stop? fun() is called before a stop signal takes effect
---@field package is_taken? boolean
---@field package unread? string a byte that belongs to the next key
local Terminal = {}
Terminal.__index = Terminal

---@param input "raw keys"|"hidden lines"
---@param reset string
local function take(input, reset)
  local taken, cause = system.take_terminal(input, reset)
  console.expect(taken, "puzzle: cannot set up the terminal: " .. tostring(cause))
end

---@package
function Terminal:measure()
  local rows, cols = system.terminal_size()
  if rows then
    self.screen:resize(rows > 0 and rows or 24, cols > 0 and cols or 80)
  end
end

---@package
function Terminal:enter()
  self.is_taken = true
  take("raw keys", LEAVE)
  console.hold_warnings()
  console.write(ENTER)
  self.screen:forget()
  self:measure()
end

---@package
function Terminal:leave()
  console.uninterrupted(function()
    if self.is_taken then
      self.is_taken = false
      system.stdout:write(LEAVE) -- Unchecked, because the terminal may be gone.
      system.stdout:flush()
      system.restore_terminal()
      console.release_warnings()
    end
  end)
end

---Runs `action` on the usual screen, with the terminal as it was, and then takes it again.
---@param action fun()
function Terminal:aside(action)
  self:leave()
  local done, message = console.attempt(action)
  self:enter()
  console.expect(done, message)
end

---@package
---@param seconds number
---@return string? byte
function Terminal:read_byte(seconds)
  local byte, reason = system.read_byte(seconds)
  if reason == "closed" then
    console.exit(console.DONE)
  elseif reason == "stop" then
    if self.on_stop then
      self.on_stop()
    end
    self:aside(system.stop)
  elseif reason == "continued" then -- It was stopped with no warning, so the shell has drawn.
    self:leave()
    self:enter()
  end
  return byte
end

---Waits a tenth of a second for a key; when hurried, not at all.
---@param hurried? boolean
---@return string? key, puzzle.Cell? pointer as from puzzle.app.term.keys
function Terminal:key(hurried)
  local seconds = hurried and 0 or KEY_SECONDS
  local key, pointer = keys.read({
    read = function()
      local byte = self.unread or self:read_byte(seconds)
      self.unread, seconds = nil, KEY_SECONDS -- The rest of a key's bytes may lag.
      return byte
    end,
    unread = function(byte)
      self.unread = byte
    end,
  })
  self:measure()
  return key, pointer
end

function Terminal:present()
  console.write(self.screen:changes())
  console.flush()
end

---@type puzzle.Terminal?
local current

---@return puzzle.Terminal? term while `run` is running
function terminal.current()
  return current
end

---Runs `action` in full screen. Calls may nest, as a game's does in the menu's.
---@param action fun(term: puzzle.Terminal)
function terminal.run(action)
  if current then
    return action(current)
  end
  local term = setmetatable({ screen = screen.new() }, Terminal)
  console.finally(function()
    current = term
    term:enter()
    action(term)
  end, function()
    current = nil
    term:leave()
  end)
end

---Like `console.answer`, but a terminal does not show what is typed.
---@param prompt string
---@return string line
function terminal.secret_answer(prompt)
  if not console.is_terminal("stdin") then
    return console.answer(prompt)
  end
  return console.finally(function()
    take("hidden lines", "")
    local line = console.answer(prompt)
    console.write("\n") -- Enter was not shown either.
    return line
  end, system.restore_terminal)
end

return terminal
