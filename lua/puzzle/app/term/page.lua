---One screenful that the player works with: a menu, a game or a text. It has a title bar, a pane
---for its content, a message and a footer of keys. Its loop is the only one that waits for keys; a
---question or a typed line runs that loop again, with commands of its own.
local keymap = require("puzzle.app.term.keymap")
local keys = require("puzzle.app.term.keys")
local pane = require("puzzle.app.term.pane")
local screen = require("puzzle.app.term.screen")
local strings = require("puzzle.strings")
local style = require("puzzle.app.term.style")

local page = {}

---Under this height, the message gets one line.
local TALL_ROWS = 14
local MOST_MESSAGE_ROWS = 5

---@class puzzle.PageContent
---@field heading fun(self: any): string, string?, string? the title, a summary and the top right
---@field draw fun(self: any, target: puzzle.Pane)
---@field aim? fun(self: any, line: integer, column: integer, key: string): any nil for a miss
---@field before? fun(self: any, command: puzzle.NamedCommand) hears of one that is about to run
---@field tick? fun(self: any): boolean, boolean between keys: whether to draw, and if work remains

---@class puzzle.PageMode
---@field commands puzzle.NamedCommand[]
---@field prompt? fun(): string
---@field done? boolean

---@class puzzle.Page
---@field term puzzle.Terminal
---@field package content puzzle.PageContent
---@field package pane puzzle.Pane
---@field package mode puzzle.PageMode
---@field package message string
---@field package message_style? string
local Page = {}
Page.__index = Page

---@param term puzzle.Terminal
---@param content puzzle.PageContent
---@return puzzle.Page
function page.new(term, content)
  local fields = { term = term, content = content, pane = pane.new(term.screen), message = "" }
  fields.mode = { commands = {} }
  return setmetatable(fields, Page)
end

---@param message string
---@param message_style? string
function Page:say(message, message_style)
  self.message, self.message_style = message, message_style
end

---@param command puzzle.NamedCommand
---@param key? string
---@param argument? string
function Page:perform(command, key, argument)
  local is_deliberate = key ~= "point" and key ~= "release" -- A passing mouse clears no message.
  if self.content.before and is_deliberate and not self.mode.prompt then
    self.content:before(command)
  end
  command.run(key, argument)
end

---The footer's commands, less those of the lowest rank for as long as they do not fit.
---@param list puzzle.NamedCommand[]
---@param width integer
---@return { command: puzzle.NamedCommand, key: string }[]
local function footer_of(list, width)
  local entries = {}
  for _, command in ipairs(list) do
    local key = command.footer and keymap.applies(command) and keymap.keys_of(list, command)[1]
    if key then
      table.insert(entries, { command = command, key = key })
    end
  end
  while #entries > 1 do
    local used, weakest = 0, 1
    for index, entry in ipairs(entries) do
      used = used + #entry.key + #entry.command.name + 3
      weakest = entry.command.footer <= entries[weakest].command.footer and index or weakest
    end
    if used <= width then
      break
    end
    table.remove(entries, weakest)
  end
  return entries
end

---@package
function Page:draw_footer()
  local target, col = self.term.screen, 2
  for _, entry in ipairs(footer_of(self.mode.commands, target.cols)) do
    local command, key = entry.command, entry.key
    local click = command.keys
      and function() -- A family of keys has no one key to stand for.
        self:perform(command, key)
      end
    col = target:put(target.rows, col, key .. " ", style.ACCENT, click)
    col = target:put(target.rows, col, command.name, style.DIM, click) + 2
  end
end

---@package
function Page:draw()
  local target, prompt = self.term.screen, self.mode.prompt and self.mode.prompt()
  local message = screen.wrap(prompt or self.message, target.cols - 2)
  local most = target.rows >= TALL_ROWS and MOST_MESSAGE_ROWS or 1
  local message_rows = math.max(1, math.min(#message, most))
  local rows = target.rows - 2 - message_rows

  target:clear()
  local title, summary, corner = self.content:heading()
  target:put(1, 1, (" "):rep(target.cols), style.BAR)
  local after_title = target:put(1, 2, title, style.BAR .. style.BOLD)
  target:put(1, after_title + 3, summary or "", style.BAR)
  corner = corner and "  " .. corner .. " " or ""
  target:put(1, target.cols - screen.width(corner) + 1, corner, style.BAR .. style.BOLD)
  for index = 1, message_rows do
    local look = prompt and style.BOLD or self.message_style
    target:put(1 + rows + index, 2, message[index] or "", look)
  end
  self:draw_footer()
  self.pane:place(2, rows, rows + message_rows - 1)
  if rows >= 1 then
    self.content:draw(self.pane)
    self.pane:mark_edges()
  end
  self.term:present()
end

---@package
---@param key string
---@param pointer? puzzle.Cell
---@return boolean had_effect
function Page:press(key, pointer)
  local button = pointer and key == "click" and self.term.screen:button_at(pointer.row, pointer.col)
  local is_in_pane = button and pointer and self.pane:locate(pointer)
  if button and not (is_in_pane and self.mode.prompt) then -- Under a question, only the footer's.
    button()
    return true
  end
  local command = keymap.find(self.mode.commands, key)
  if not command then
    return false
  end
  local is_aimed = pointer ~= nil and not key:find("^wheel")
  self.pane.holds_still = is_aimed
  if pointer and is_aimed and key ~= "release" then
    local is_inside, line, column = self.pane:locate(pointer)
    if not ((is_inside or key == "drag") and self.content:aim(line, column, key)) then
      return false
    end
  end
  self:perform(command, key)
  return true
end

---Shows the page until it is closed.
---@param list puzzle.NamedCommand[]
---@param prompt? fun(): string takes the place of the message
function Page:run(list, prompt)
  local outer, mode, is_dirty = self.mode, { commands = list, prompt = prompt }, true
  self.mode = mode
  while not mode.done do
    if is_dirty or self.term.screen:is_stale() then
      self:draw()
    end
    local is_busy = false
    is_dirty = false
    if self.content.tick then
      is_dirty, is_busy = self.content:tick()
    end
    repeat -- A moving mouse reports faster than a large screen can be drawn.
      local key, pointer = self.term:key(is_busy or is_dirty)
      is_dirty = key and self:press(key, pointer) or is_dirty
    until key ~= "point" and key ~= "drag"
  end
  self.mode = outer
end

---Gives the page other commands while it runs.
---@param list puzzle.NamedCommand[]
function Page:rebind(list)
  self.mode.commands = list
end

---Ends `run`, or the question that is being asked.
function Page:close()
  self.mode.done = true
end

---The command that closes the page.
---@param name string
---@return puzzle.NamedCommand
function Page:closer(name)
  return keymap.leaving(name, nil, function()
    self:close()
  end)
end

---@param question string
---@return boolean agreed
function Page:confirm(question)
  local agreed = false
  local function answer(key)
    agreed = key == "y" or key == "Y"
    self:close()
  end
  self:run({
    { name = "yes", keys = { "y", "Y" }, footer = 1, run = answer },
    { name = "no", keys = { "n", "N", "esc", "q", "^D" }, footer = 1, run = answer },
  }, function()
    return question .. " (y/n)"
  end)
  return agreed
end

---@param typed string
---@param words string[]
---@return string completed as far as all the words that start with `typed` agree
local function completed(typed, words)
  local shared
  for _, word in ipairs(words) do
    if word:sub(1, #typed) == typed then
      shared = shared or word
      while word:sub(1, #shared) ~= shared do
        shared = shared:sub(1, -2)
      end
    end
  end
  return shared or typed
end

---Reads a line.
---@param prompt string
---@param words? string[] what Tab completes
---@return string? line nil if it is empty or given up
function Page:ask(prompt, words)
  local typed = ""
  local function finish(key)
    typed = key == "enter" and typed or ""
    self:close()
  end
  local function edit(key)
    if key == "backspace" then
      typed = typed:gsub(strings.CHARACTER .. "$", "")
    elseif key == "tab" then
      typed = completed(typed, words or {})
    else
      typed = typed .. (key == "space" and " " or key)
    end
  end
  self:run({
    { name = "done", keys = { "enter" }, footer = 2, run = finish },
    { name = "complete", keys = { "tab" }, footer = words and 1, run = edit },
    { name = "cancel", keys = { "esc", "^D" }, footer = 3, run = finish },
    { name = "type", keys = { "backspace", "space" }, takes = keys.is_character, run = edit },
  }, function()
    return screen.tail(prompt .. " " .. typed .. "_", self.term.screen.cols - 2)
  end)
  return typed:find("[^ ]") and typed or nil
end

return page
