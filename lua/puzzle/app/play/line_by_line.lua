---A game line by line: it prints the board, and reads a move or a command.
local Session = require("puzzle.app.play.session")
local console = require("puzzle.app.term.console")
local keymap = require("puzzle.app.term.keymap")
local lists = require("puzzle.app.lists")
local pages = require("puzzle.app.term.pages")
local work = require("puzzle.app.work")

---After any other ending the game stays open, since Go's players may still dispute the count.
local FINAL_WORDS = { won = "You won!", lost = "You lost." }

---@class puzzle.LineByLine: puzzle.Session
---@field package is_shown? boolean whether the board has been printed since it changed
---@field package is_closed? boolean
local LineByLine = setmetatable({ first_stage = 3 }, Session)
LineByLine.__index = LineByLine

function LineByLine:set_up()
  local function show()
    self:refresh()
  end
  return { { name = "show", about = "Print the board again.", run = show } }
end

function LineByLine:refresh()
  self.is_shown = false
end

function LineByLine.say(_, message)
  if message ~= "" then
    console.print(message)
  end
end

LineByLine.narrate = LineByLine.say

function LineByLine.ask(_, prompt)
  local line = console.ask(prompt .. " ")
  return line ~= "" and line or nil
end

---It asks only before a game is lost, since the next line of a script is no answer to a question.
function LineByLine:confirm(question, is_vital)
  if not is_vital then
    return true
  end
  local answer = console.ask(question .. " (y/n) ")
  self.is_closed = not answer
  return ({ y = true, yes = true })[(answer or ""):lower()] or false
end

function LineByLine.read(_, _, blocks)
  console.print(pages.as_text(blocks))
end

function LineByLine:think(action)
  self:say(work.run("thinking", action))
end

---Waits for whatever the view is working out.
function LineByLine:settle()
  work.run("thinking", function()
    repeat
      local is_busy = self.view:update()
    until not is_busy
  end)
  self:sync()
end

function LineByLine:relay()
  if not self.is_shown then
    return -- The board has changed, and tells it.
  end
  self:settle()
  local hinted, cells = self.state.hinted, {}
  for _, mark in ipairs(self.state.marks) do
    if mark.role == "mistake" then
      table.insert(cells, (" r%dc%d"):format(mark.row, mark.col))
    end
  end
  self:say(hinted and "Hint: " .. self:name_move(hinted) or "")
  self:say((self.view:message() or "") .. table.concat(cells))
end

function LineByLine:help()
  local rows = lists.map(self.commands, function(command)
    return { keymap.usage(command), command.about }
  end)
  return lists.join({ self.game:help() }, rows)
end

---Without a clock, there are no records.
function LineByLine.count() end

function LineByLine:close()
  self.is_closed = true
end

---Lets the opponent answer, and then prints the board.
---@package
function LineByLine:show()
  local guide = self.match.guide
  if not self:is_players_turn() then
    self:settle()
    console.print("The computer's move: " .. self:name_move(table.remove(self.game:history())))
  end
  console.print((guide.display or tostring)(self.game:board(), self.args))
  if self.game:status() == "over" then
    guide.tell_result(self)
  end
  self.is_shown = true
end

---@param match puzzle.Match
return function(match)
  local session = setmetatable({ match = match }, LineByLine)
  session:begin()
  local commands = table.concat(lists.map(session.commands, keymap.usage), ", ")
  console.print(("%s\nCommands: %s.\n\n"):format(session.game:help(), commands))
  while not session.is_closed do
    if not session.is_shown then
      session:show()
    end
    local final_words = FINAL_WORDS[session.game:status()]
    if final_words then
      return console.print(final_words)
    end
    session:autosave()
    local line = console.ask("Enter your move: ")
    if not line then
      return
    elseif line ~= "" then
      session:obey(line)
    end
  end
end
