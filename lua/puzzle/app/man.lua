---`puzzle man`: the manual page, in roff, made from the tree of commands.
local console = require("puzzle.app.term.console")
local flags = require("puzzle.app.flags")
local games = require("puzzle.app.games")
local input = require("puzzle.app.input")
local parser = require("puzzle.app.parser")
local puzzle = require("puzzle")

local DESCRIPTION = "A FILE of - is standard input, and the name of a sample may stand for a FILE."
  .. " On a terminal, play takes the whole screen: / lists the keys, and i shows the rules."

local TABLES = {
  {
    title = "EXIT STATUS",
    { "0", "Done." },
    { "1", "There is no solution." },
    { "2", "Bad input or usage, or output that cannot be written." },
    { "3", "Timed out." },
  },
  {
    title = "ENVIRONMENT",
    { "NO_COLOR", "Turns color off." },
    { "LC_ALL, LC_CTYPE, LANG", "A locale that is not UTF-8 gets ASCII." },
    { "PUZZLE_WORDS", "The word list, unless --words names one." },
    { "XDG_STATE_HOME", "Takes the place of ~/.local/state." },
  },
  {
    title = "FILES",
    { "~/.local/state/puzzle/GAME.save", "The last game played at a terminal." },
    { "~/.local/state/puzzle/player.tsv", "The menu's choices, best times, wins and streaks." },
  },
}

---@param text string
---@return string
local function escape(text)
  return (text:gsub("\\", "\\e"):gsub("%-", "\\-"):gsub("^[.']", "\\&%0"))
end

---@param text string
---@return string
local function bold(text)
  return "\\fB" .. escape(text) .. "\\fR"
end

---@param parameter puzzle.Flag or an argument
---@return string
local function value_of(parameter)
  local placeholder = flags.placeholder(parameter) or parameter.name:upper()
  return parameter.choices and bold(placeholder) or "\\fI" .. escape(placeholder) .. "\\fR"
end

---@param term string in roff
---@param description string
local function print_entry(term, description)
  console.print(".TP\n" .. term .. "\n" .. escape(description))
end

---@param command puzzle.Command
local function print_flags(command)
  for _, flag in ipairs(command.flags or {}) do
    local names = bold("--" .. flag.name .. (flag.alias and ", --" .. flag.alias or ""))
    local value = flags.placeholder(flag) and " " .. value_of(flag) or ""
    print_entry(names .. value, flags.describe(flag))
  end
end

---@param command puzzle.Command
---@param name string in full
local function print_command(command, name)
  local usage = bold(name)
  for _, argument in ipairs(command.arguments or {}) do
    local form = ({ ["?"] = " [%s]", ["*"] = " [%s...]" })[argument.count] or " %s"
    usage = usage .. form:format(value_of(argument))
  end
  console.print(".SS " .. usage .. "\n" .. escape(command.summary))
  for _, argument in ipairs(command.arguments or {}) do
    print_entry(value_of(argument), argument.about)
  end
  print_flags(command)
end

---@param group puzzle.Command
local function print_group(group)
  console.print(escape(group.summary))
  if group.default then
    console.print(("The default command is %s."):format(bold(group.default)))
  end
  if games[group.name] then
    local samples = table.concat((input.samples(group.name)), ", ")
    console.print((".PP\nSamples: %s."):format(escape(samples)))
  end
  for _, command in ipairs(group.commands) do
    print_command(command, ("puzzle %s %s"):format(group.name, command.name))
  end
end

---@param root puzzle.Command
return function(root)
  console.print(('.TH PUZZLE 6 "" "puzzle %s" "Games Manual"\n.nh\n.ad l'):format(puzzle.version))
  console.print(".SH NAME\npuzzle \\- play, solve and make puzzles")
  console.print(".SH SYNOPSIS\n\\fBpuzzle\\fR [\\fIGAME\\fR [\\fICOMMAND\\fR]] [\\fIFLAG\\fR...]")
  console.print(".SH DESCRIPTION\n" .. escape(root.summary) .. "\n.PP\n" .. escape(DESCRIPTION))
  console.print(".SH OPTIONS")
  print_entry(bold("-h, --help"), "Show the help, also after any command.")
  print_flags(root)
  for _, listed in ipairs(root.commands) do
    local command = parser.load(listed)
    console.print(".SH " .. command.name:upper())
    if command.commands then
      print_group(command)
    else
      print_command(command, "puzzle " .. command.name)
    end
  end
  for _, section in ipairs(TABLES) do
    console.print(".SH " .. section.title)
    for _, entry in ipairs(section) do
      print_entry(bold(entry[1]), entry[2])
    end
  end
end
