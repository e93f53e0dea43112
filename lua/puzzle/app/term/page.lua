---One screenful that the player works with: a menu, a game or a text. It has the only loop that
---waits for keys. A question or a typed line runs that loop again, with commands of its own.
local bars = require("puzzle.app.term.bars")
local commands = require("puzzle.app.term.commands")
local keys = require("puzzle.app.term.keys")
local pane = require("puzzle.app.term.pane")
local screen = require("puzzle.app.term.screen")
local strings = require("puzzle.strings")
local style = require("puzzle.app.term.style")

local page = {}

---@class puzzle.PageContent
---@field heading fun(): string, string?, string? the title, a summary and the top right corner
---@field draw fun(target: puzzle.Pane)
---@field aim? fun(line: integer, column: integer, key: string): any false if the mouse missed
---@field before? fun(command: puzzle.KeyCommand) hears of a command that is about to run
---@field tick? fun(): boolean, boolean between keys: whether to draw, and whether work remains

---@class puzzle.PageMode
---@field commands puzzle.KeyCommand[]
---@field prompt? fun(): string takes the place of the message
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
  return setmetatable(fields, Page)
end

---@param message string
---@param message_style? string
function Page:say(message, message_style)
  self.message, self.message_style = message, message_style
end

---@param command puzzle.KeyCommand
---@param key string
---@param argument? string
function Page:perform(command, key, argument)
  local is_deliberate = key ~= "point" and key ~= "release"
  if self.content.before and is_deliberate and not self.mode.prompt then
    self.content.before(command)
  end
  command.run(key, argument)
end

---@package
---@return puzzle.FooterEntry[]
function Page:footer()
  local entries, list = {}, self.mode.commands
  for _, command in ipairs(list) do
    local key = command.footer and commands.applies(command) and commands.keys_of(list, command)[1]
    if key then
      entries[#entries + 1] = { key = key, name = command.name, rank = command.footer }
      entries[#entries].run = command.keys
        and function()
          self:perform(command, key)
        end
    end
  end
  return entries
end

---@package
function Page:draw()
  local title, summary, corner = self.content.heading()
  local prompt = self.mode.prompt and self.mode.prompt()
  self.pane:place(bars.draw(self.term.screen, {
    title = title,
    summary = summary or "",
    corner = corner or "",
    message = prompt or self.message,
    message_style = prompt and style.BOLD or self.message_style,
    footer = self:footer(),
  }))
  if self.pane.rows >= 1 then
    self.content.draw(self.pane)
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
  if button and not (is_in_pane and self.mode.prompt) then
    button()
    return true
  end
  local command = commands.find(self.mode.commands, key)
  if not command then
    return false
  end
  local is_aimed = pointer ~= nil and not key:find("^wheel")
  self.pane.holds_still = is_aimed
  if pointer and is_aimed and key ~= "release" then
    local is_inside, line, column = self.pane:locate(pointer)
    if not ((is_inside or key == "drag") and self.content.aim(line, column, key)) then
      return false
    end
  end
  self:perform(command, key)
  return true
end

---@package
---@param mode puzzle.PageMode
function Page:interact(mode)
  local outer, is_dirty = self.mode, true
  self.mode = mode
  while not mode.done do
    if is_dirty or self.term.screen:is_stale() then
      self:draw()
    end
    local is_busy = false
    is_dirty = false
    if self.content.tick then
      is_dirty, is_busy = self.content.tick()
    end
    repeat -- A moving mouse reports faster than a large screen can be drawn.
      local key, pointer = self.term:key(is_busy or is_dirty)
      is_dirty = key and self:press(key, pointer) or is_dirty
    until key ~= "point" and key ~= "drag"
  end
  self.mode = outer
end

---Shows the page until it is closed.
---@param list puzzle.KeyCommand[]
function Page:run(list)
  self:interact({ commands = list })
end

---Ends `run`, or the question that is being asked.
function Page:close()
  self.mode.done = true
end

---The command that closes the page.
---@param name string
---@param about? string
---@return puzzle.KeyCommand
function Page:closer(name, about)
  local function run()
    self:close()
  end
  return { name = name, about = about, keys = { "q", "esc", "^D" }, footer = 10, run = run }
end

---@param question string
---@return boolean agreed
function Page:confirm(question)
  local agreed = false
  local function answer(key)
    agreed = key == "y" or key == "Y"
    self:close()
  end
  self:interact({
    prompt = function()
      return question .. " (y/n)"
    end,
    commands = {
      { name = "yes", keys = { "y", "Y" }, footer = 1, run = answer },
      { name = "no", keys = { "n", "N", "esc", "q", "^D" }, footer = 1, run = answer },
    },
  })
  return agreed
end

---@param typed string
---@param words string[]
---@return string longest that all the words which start with `typed` start with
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
    typed = key == "backspace" and typed:gsub(strings.CHARACTER .. "$", "")
      or key == "tab" and completed(typed, words or {})
      or typed .. (key == "space" and " " or key)
  end
  self:interact({
    prompt = function()
      return screen.tail(prompt .. " " .. typed .. "_", self.term.screen.cols - 2)
    end,
    commands = {
      { name = "done", keys = { "enter" }, footer = 2, run = finish },
      { name = "complete", keys = { "tab" }, footer = words and 1, run = edit },
      { name = "cancel", keys = { "esc", "^D" }, footer = 3, run = finish },
      { name = "type", keys = { "backspace", "space" }, takes = keys.is_character, run = edit },
    },
  })
  return typed:find("[^ ]") and typed or nil
end

return page
