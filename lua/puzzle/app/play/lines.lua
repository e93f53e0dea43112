---The line-by-line loop that every game shares. A dialogue supplies the words.

local lines = {}

---Gets what followed the command's name on the line. It returns true to leave the game.
---@alias puzzle.LineCommand fun(state: any, rest: string): boolean?

---Each function gets the state that was given to `lines.run`.
---@class puzzle.Dialogue
---@field is_playing fun(state: any): boolean
---@field ask fun(state: any): string? prompts for a line; nil at the end of input
---@field commands? table<string, puzzle.LineCommand> by the line's first word
---@field bare_commands? table<string, puzzle.LineCommand> those that must be alone on the line
---@field play fun(state: any, line: string) takes a line that is no command
---@field play_opponent? fun(state: any): boolean on the opponent's turn, moves and gives true

---@param dialogue puzzle.Dialogue
---@param line string
---@return puzzle.LineCommand? command, string rest
function lines.find_command(dialogue, line)
  local word, rest = line:match("^(%S*)%s*(.*)$")
  local name = word:lower()
  local bare = rest == "" and (dialogue.bare_commands or {})[name]
  return bare or (dialogue.commands or {})[name], rest
end

---The command that leaves the game.
---@type puzzle.LineCommand
function lines.quit()
  return true
end

---Plays until the game is over, the player leaves or the input ends.
---@param dialogue puzzle.Dialogue
---@param state any
---@param first_line? string one that was read already
function lines.run(dialogue, state, first_line)
  while dialogue.is_playing(state) do
    if not (dialogue.play_opponent and dialogue.play_opponent(state)) then
      local line = first_line or dialogue.ask(state)
      first_line = nil
      if not line then
        return
      end
      local command, rest = lines.find_command(dialogue, line)
      if not command then
        dialogue.play(state, line)
      elseif command(state, rest) then
        return
      end
    end
  end
end

return lines
