---`puzzle completion SHELL`. Each script only passes the line to `puzzle completion SHELL --line`,
---so one piece of code completes for every shell, and an installed script never goes out of date.
local console = require("puzzle.app.term.console")
local outline = require("puzzle.app.outline")
local parser = require("puzzle.app.parser")
local samples = require("puzzle.app.samples")
local unused = require("puzzle.app.unused")

---The reply has a line "WORD<tab>DESCRIPTION" for each word, and this one if a file would do too.
local FILES = ":files"

local SCRIPTS = {
  bash = [=[
_puzzle() {
  local word current=${COMP_WORDS[COMP_CWORD]}
  COMPREPLY=()
  while IFS=$'\t' read -r word _; do
    if [[ $word == :files ]]; then
      compopt -o filenames 2>/dev/null
      mapfile -t -O "${#COMPREPLY[@]}" COMPREPLY < <(compgen -f -- "${current#=}")
    else
      COMPREPLY+=("${word#--*=}")
    fi
  done < <("${COMP_WORDS[0]}" completion bash --line="${COMP_LINE:0:COMP_POINT}" 2>/dev/null)
}
complete -F _puzzle puzzle]=],
  zsh = [=[
#compdef puzzle
_puzzle() {
  local -a reply described
  reply=(${(f)"$($words[1] completion zsh --line="${words[1,CURRENT-1]} $PREFIX" 2>/dev/null)"})
  described=(${${${reply:#:files}%$'\t'}/$'\t'/:})
  _describe puzzle described
  if (( ${reply[(I):files]} )); then
    compset -P '--*='
    _files
  fi
  (( compstate[nmatches] ))
}
if [[ $funcstack[1] == _puzzle ]]; then _puzzle "$@"; else compdef _puzzle puzzle; fi]=],
  fish = [=[
function __puzzle_complete
    set -l command (commandline -opc)[1]
    set -l line (commandline -cp | string collect)
    for reply in ($command completion fish --line=$line 2>/dev/null)
        if test "$reply" = :files
            set -l parts (commandline -ct | string match -r -- '^(--[^=]*=|)(.*)')
            string join \n -- "$parts[2]"(__fish_complete_path "$parts[3]" '')
        else
            echo $reply
        end
    end
end
complete -c puzzle -f -a '(__puzzle_complete)']=],
}

local TAKES_SAMPLE = { file = true, files = true, puzzle = true, words = true }

---How far a line has got.
---@class puzzle.LineState
---@field path puzzle.Outline[] `puzzle`, and then each command that the line has named
---@field default? string the command that the last of those runs if none follows
---@field arguments integer how many have been given
---@field flag? puzzle.Parameter the one whose value comes next

---@param state puzzle.LineState
---@param name? string
---@return puzzle.Outline?
local function find_command(state, name)
  for _, command in ipairs(state.path[#state.path].commands) do
    if command.name == name then
      return command
    end
  end
  return nil
end

---@param state puzzle.LineState
---@return puzzle.Outline[] commands those whose flags apply, the innermost first
local function scopes(state)
  local commands = { find_command(state, state.default) }
  for index = #state.path, 1, -1 do
    commands[#commands + 1] = state.path[index]
  end
  return commands
end

---@param state puzzle.LineState
---@param name string
---@return puzzle.Parameter? flag if it takes a value
local function flag_with_value(state, name)
  for _, command in ipairs(scopes(state)) do
    local flag = outline.find_flag(command, name)
    if flag then
      return flag.value and flag
    end
  end
  return nil
end

---@param words string[] those that are complete, without the program's name
---@return puzzle.LineState
local function follow(words)
  local root, groups = parser.outline()
  local state = { path = { root }, arguments = 0 }
  for _, word in ipairs(words) do
    local command = find_command(state, word)
    if state.flag then
      state.flag = nil
    elseif word:find("^%-.") then
      state.flag = flag_with_value(state, word)
    elseif command then
      state.default = #state.path == 1 and groups[word].default or nil
      table.insert(state.path, command)
    else
      state.arguments = state.arguments + 1
    end
  end
  return state
end

---@param line string up to the cursor
---@return string[] reply
local function complete(line)
  local words, reply, seen = {}, {}, {}
  for word in line:gmatch("(%S+)%s+") do
    words[#words + 1] = word
  end
  table.remove(words, 1)
  local state, current = follow(words), line:match("%S*$")

  local function offer(word, description)
    if word:sub(1, #current) == current and not seen[word] then
      reply[#reply + 1], seen[word] = word .. "\t" .. description:gsub("%.$", ""), true
    end
  end
  local function offer_values(parameter, lead)
    for _, choice in ipairs(parameter.choices or {}) do
      offer(lead .. choice, "")
    end
    local takes_sample = TAKES_SAMPLE[parameter.key]
    for _, name in ipairs(takes_sample and samples.of(state.path[2].name) or {}) do
      offer(lead .. name, "sample")
    end
    if takes_sample or parameter.value == "FILE" or parameter.key == "picture" then
      reply[#reply + 1] = FILES
    end
  end

  local joined_flag, commands = current:match("^(%-%-[^=]+)="), scopes(state)
  if state.flag or joined_flag then
    local flag = state.flag or flag_with_value(state, joined_flag)
    offer_values(flag or {}, state.flag and "" or joined_flag .. "=")
  elseif current:find("^%-") then
    for _, command in ipairs(commands) do
      for _, flag in ipairs(command.flags) do
        for _, name in ipairs(flag.names) do
          offer(name, flag.description)
        end
      end
    end
  else
    local innermost = state.path[#state.path]
    for _, command in ipairs(innermost.commands) do
      offer(command.name, command.description)
    end
    local last = innermost.arguments[#innermost.arguments]
    offer_values(
      innermost.arguments[state.arguments + 1] or last and last.repeats and last or {},
      ""
    )
  end
  return reply
end

---@type puzzle.Command
return {
  declare = function(command)
    command:argument("shell", "Which shell."):choices({ "bash", "zsh", "fish" })
    command:option("--line", "Print what could end this line instead, as the scripts ask.")
    unused.always(command, "--seed --timeout")
  end,
  run = function(args)
    for _, line in ipairs(args.line and complete(args.line) or { SCRIPTS[args.shell] }) do
      console.print(line)
    end
  end,
}
