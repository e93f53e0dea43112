---The command line. It loads only the commands of the game that is named.
local check = require("puzzle.internal.check")
local common = require("puzzle.app.common")
local console = require("puzzle.app.term.console")
local games = require("puzzle.app.games")
local outline = require("puzzle.app.outline")
local unused = require("puzzle.app.unused")

local parser = {}

---The first word of a command. Its module gives a puzzle.CommandGroup, or one puzzle.Command.
local GROUPS = {}
for index, game in ipairs(games) do
  local summary = ("%s: %s."):format(game.title, game.summary)
  GROUPS[index] = { name = game.name, summary = summary, module = "puzzle.app.games." .. game.name }
end
for _, tool in ipairs({
  { name = "words", summary = "Pick words, or match a pattern." },
  { name = "book", summary = "Write a book of puzzles and answers, as HTML to print." },
  { name = "completion", summary = "Print a script that completes commands in a shell." },
  { name = "man", summary = "Print the manual page." },
}) do
  tool.module = "puzzle.app." .. tool.name
  GROUPS[#GROUPS + 1] = tool
end

local SHARED_FLAGS = "Every command also takes --seed N, --timeout SECONDS, --plain and --version."
local DEFAULT_NOTE = "The default command is %s: `puzzle %s %s --help` lists its flags.\n"

---The flags that mean the same everywhere: commands inherit them.
---@param root table
local function add_shared_flags(root)
  common.number_option(root, "--seed", "Repeat a run's random choices.", check.seed)
  common.number_option(root, "--timeout", "Give up a search after N seconds.", check.seconds)
  root:flag("--plain", "Play line by line, even on a terminal.")
  root:flag("--version", "Show the version and exit.")
end

---@param words string[]
---@param choices { name: string }[]
---@return integer? position of the first word that names a choice
function parser.find_name(words, choices)
  for position, word in ipairs(words) do
    for _, choice in ipairs(choices) do
      if word == choice.name then
        return position
      end
    end
  end
  return nil
end

---@param is_wanted fun(name: string): boolean which groups get their commands
---@param on_help? fun(text: string)
---@return table root, table<string, puzzle.CommandGroup|puzzle.Command> loaded by name
---@return table<puzzle.Command, table> declared argparse's command for each of ours
local function build(is_wanted, on_help)
  local found, argparse = pcall(require, "argparse")
  console.expect(found, "puzzle: the command line needs the argparse rock")

  -- argparse's own --help would print and exit, without noticing a failed write.
  local function with_help(command)
    return command:add_help({
      action = on_help and function()
        on_help(command:get_help())
      end,
    })
  end
  local function add_command(parent, entry)
    return with_help(parent:command(entry.name, entry.summary, SHARED_FLAGS))
  end

  local description = "Play, solve and make puzzles. With no game, opens a menu."
  local root, loaded, declared = with_help(argparse("puzzle", description)), {}, {}
  root:require_command(false):command_target("group")
  add_shared_flags(root)
  for _, entry in ipairs(GROUPS) do
    local branch = add_command(root, entry):command_target("command")
    local group = is_wanted(entry.name) and require(entry.module) or {}
    loaded[entry.name] = group
    if group.declare then
      declared[group] = branch
      group.declare(branch)
    elseif group.default then
      branch:epilog(DEFAULT_NOTE:format(group.default, entry.name, group.default) .. SHARED_FLAGS)
    end
    for _, command in ipairs(group) do
      declared[command] = add_command(branch, command)
      command.declare(declared[command])
    end
  end
  return root, loaded, declared
end

---@return puzzle.Outline root, table<string, puzzle.CommandGroup|puzzle.Command> groups by name
function parser.outline()
  local root, groups = build(function()
    return true
  end)
  return outline.of(root), groups
end

---@class puzzle.CommandLine
---@field args? table the parsed arguments, unless there is a problem
---@field problem? string
---@field help? string the text that --help asked for
---@field command? puzzle.Command
---@field warnings? string[] about flags that have no effect

---@param words string[] changed in place
---@return puzzle.CommandLine
function parser.parse(words)
  local line, position = {}, parser.find_name(words, GROUPS)
  local named = words[position]
  local root, groups, declared = build(function(name)
    return name == named
  end, function(text)
    line.help = line.help or text
  end)

  local group = groups[named] or {}
  if group.prepare then
    group.prepare(words)
  end
  if group.default and not parser.find_name(words, group) then
    local is_help = words[position + 1] == "--help" or words[position + 1] == "-h"
    table.insert(words, position + (is_help and 2 or 1), group.default)
  end

  local ok, outcome = root:pparse(words)
  if not ok then
    line.problem = outcome:gsub("%s*\n", "; ")
    return line
  end
  line.args, line.command = outcome, group.run and group
  for _, command in ipairs(group) do
    line.command = command.name == outcome.command and command or line.command
  end
  line.warnings = unused.find(declared[line.command], words, outcome)
  return line
end

return parser
