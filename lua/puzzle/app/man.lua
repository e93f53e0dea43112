---`puzzle man`: the manual page, in roff. Its commands and flags come from the parser.
local console = require("puzzle.app.term.console")
local parser = require("puzzle.app.parser")
local puzzle = require("puzzle")
local samples = require("puzzle.app.samples")
local unused = require("puzzle.app.unused")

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

---@param parameter puzzle.Parameter
---@return string
local function value_of(parameter)
  local choices = parameter.choices and table.concat(parameter.choices, "|")
  return choices and bold(choices) or "\\fI" .. escape(parameter.value:upper()) .. "\\fR"
end

---@param term string in roff
---@param description string
local function print_entry(term, description)
  console.print(".TP\n" .. term .. "\n" .. escape(description))
end

---@param flag puzzle.Parameter
local function print_flag(flag)
  local names = bold(table.concat(flag.names, ", "))
  print_entry(names .. (flag.value and " " .. value_of(flag) or ""), flag.description)
end

---@param command puzzle.Outline
---@param name string in full
local function print_command(command, name)
  local usage = { bold(name) }
  for _, argument in ipairs(command.arguments) do
    local value = value_of(argument) .. (argument.repeats and "..." or "")
    usage[#usage + 1] = argument.is_optional and "[" .. value .. "]" or value
  end
  console.print(".SS " .. table.concat(usage, " ") .. "\n" .. escape(command.description))
  for _, argument in ipairs(command.arguments) do
    print_entry(value_of(argument), argument.description)
  end
  for _, flag in ipairs(command.flags) do
    if flag.key ~= "help" then
      print_flag(flag)
    end
  end
end

local function print_page()
  local root, groups = parser.outline()
  console.print(('.TH PUZZLE 6 "" "puzzle %s" "Games Manual"\n.nh\n.ad l'):format(puzzle.version))
  console.print(".SH NAME\npuzzle \\- play, solve and make puzzles")
  console.print(".SH SYNOPSIS\n\\fBpuzzle\\fR [\\fIGAME\\fR [\\fICOMMAND\\fR]] [\\fIFLAG\\fR...]")
  console.print(".SH DESCRIPTION\n" .. escape(root.description) .. "\n.PP\n" .. escape(DESCRIPTION))
  console.print(".SH OPTIONS")
  for _, flag in ipairs(root.flags) do
    print_flag(flag)
  end
  for _, group in ipairs(root.commands) do
    console.print(".SH " .. group.name:upper())
    local default, names = groups[group.name].default, samples.of(group.name)
    if #group.commands == 0 then
      print_command(group, "puzzle " .. group.name)
    else
      console.print(escape(group.description))
      console.write(default and ("The default command is %s.\n"):format(bold(default)) or "")
    end
    console.write(
      names[1] and (".PP\nSamples: %s.\n"):format(escape(table.concat(names, ", "))) or ""
    )
    for _, command in ipairs(group.commands) do
      print_command(command, ("puzzle %s %s"):format(group.name, command.name))
    end
  end
  for _, section in ipairs(TABLES) do
    console.print(".SH " .. section.title)
    for _, entry in ipairs(section) do
      print_entry(bold(entry[1]), entry[2])
    end
  end
end

---@type puzzle.Command
return {
  declare = function(command)
    unused.always(command, "--seed --timeout")
  end,
  run = print_page,
}
