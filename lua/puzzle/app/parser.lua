---From the words of a command line to a command and its arguments. Only this file uses argparse.
local console = require("puzzle.app.term.console")
local flags = require("puzzle.app.flags")
local lists = require("puzzle.app.lists")

local parser = {}

---A command such as `puzzle sudoku solve`, or a group of them such as `puzzle sudoku`.
---@class puzzle.Command
---@field name? string with `summary`; those of a module's table stand where the module is named
---@field summary? string
---@field module? string has the other fields, so that a command loads no game but its own
---@field arguments? puzzle.Argument[]
---@field flags? puzzle.Flag[]
---@field run? fun(args: table): integer? gives the exit status; nil means done
---@field prepare? fun(words: string[]) rewrites the words after its name, before they are parsed
---@field commands? puzzle.Command[]
---@field default? string the one of those to run when none is named

---@param command puzzle.Command
---@return puzzle.Command whole with the fields of its module
function parser.load(command)
  return command.module and setmetatable(require(command.module), { __index = command }) or command
end

---@param target table argparse's command
---@param flag puzzle.Flag
---@param is_for_completion? boolean which offers the choices even where a number will also do
local function declare_flag(target, flag, is_for_completion)
  local names = "--" .. flag.name .. (flag.alias and " --" .. flag.alias or "")
  local option = target:option(names, flags.describe(flag))
  if not flags.placeholder(flag) then
    option:args(0)
  elseif flag.choices and (is_for_completion or not flag.number) then
    option:choices(flag.choices)
  else
    option:argname(flags.placeholder(flag)):convert(function(word)
      local value, problem = flags.read(flag, word)
      return value, problem and ("--%s: %s"):format(flag.name, problem)
    end)
  end
end

---@param target table argparse's command
---@param command puzzle.Command
---@param is_whole? boolean without it, the commands of a group get only their names
local function declare(target, command, is_whole)
  for _, argument in ipairs(command.arguments or {}) do
    local declared = target:argument(argument.name, argument.about):args(argument.count or 1)
    if argument.choices then
      declared:choices(argument.choices)
    end
  end
  for _, flag in ipairs(command.flags or {}) do
    declare_flag(target, flag, is_whole)
  end
  for _, inner in ipairs(command.commands or {}) do
    local declared = target:command(inner.name, inner.summary)
    if is_whole then
      declare(declared, parser.load(inner), true)
    end
  end
end

---@param name string in full, such as "puzzle sudoku solve"
---@param command puzzle.Command
---@param is_whole? boolean
---@return table argparse_parser
local function build(name, command, is_whole)
  local found, argparse = pcall(require, "argparse")
  console.expect(found, "puzzle: the command line needs the argparse rock")
  local built = argparse(name, command.summary):require_command(not command.run)
  if command.default then
    local note = "The default command is %s: `%s %s --help` lists its flags."
    built:epilog(note:format(command.default, name, command.default))
  end
  declare(built, command, is_whole)
  return built
end

---@param root puzzle.Command
---@param shell "bash"|"zsh"|"fish"
---@return string script
function parser.completion(root, shell)
  local built = build(root.name, root, true)
  return built["get_" .. shell .. "_complete"](built)
end

---@param list? puzzle.Flag[]
---@param word? string
---@return puzzle.Flag? flag if the word names one of those
function parser.flag_named(list, word)
  return lists.named(list, word and word:match("^%-%-(.+)$"))
end

---@param words string[]
---@param known puzzle.Flag[] those that may come before a command's name
---@return integer? position of the first word that is neither a flag nor a flag's value
local function first_operand(words, known)
  for position, word in ipairs(words) do
    local flag = parser.flag_named(known, words[position - 1])
    if not word:find("^%-.") and not (flag and flags.placeholder(flag)) then
      return position
    end
  end
  return nil
end

---Takes the names of commands out of the words, so that a flag may stand before or after them.
---@param root puzzle.Command
---@param words string[]
---@return puzzle.Command command, string name in full
local function find_command(root, words)
  local command, name = root, root.name --[[@as string]]
  while command.commands do
    local default = lists.named(command.commands, command.default)
    local position = first_operand(words, lists.join(root.flags, default and default.flags or {}))
    local inner = lists.named(command.commands, words[position])
    if inner then
      table.remove(words, position)
    elseif default and words[1] ~= "--help" and words[1] ~= "-h" then
      inner = default
    else
      break
    end
    command, name = parser.load(inner), name .. " " .. inner.name
  end
  return command, name
end

---argparse would take the -2 of `--komi -2` for a flag, so such a pair becomes `--komi=-2`.
---@param words string[]
---@return string[] joined
local function join_negative_numbers(words)
  local joined = {}
  for _, word in ipairs(words) do
    if word:find("^%-%.?%d") and (joined[#joined] or ""):find("^%-%-%l[%l-]*$") then
      word = table.remove(joined) .. "=" .. word
    end
    table.insert(joined, word)
  end
  return joined
end

---@param command puzzle.Command
---@param given table
---@return string? problem if a flag was given that does not apply
local function find_misfit(command, given)
  local causes = flags.ruled_out(command, given)
  for _, flag in ipairs(command.flags or {}) do
    if causes[flag.name] and given[flags.key(flag.name)] then
      return ("--%s %s"):format(flag.name, causes[flag.name])
    end
  end
  return nil
end

---Bad usage ends the command, and so does --help, once it is printed.
---@param root puzzle.Command
---@param arguments string[]
---@return puzzle.Command command, table args
function parser.parse(root, arguments)
  local words = join_negative_numbers(arguments)
  local command, name = find_command(root, words)
  if command.prepare then
    command.prepare(words)
  end
  local built, wants_help = build(name, command), false
  -- argparse's own --help would print and exit, without noticing a failed write.
  built:add_help({
    action = function()
      wants_help = true
    end,
  })
  local is_parsed, outcome = built:pparse(words)
  if wants_help then
    console.print(built:get_help())
    console.exit(console.DONE)
  end
  local problem = not is_parsed and outcome:gsub("%s*\n", "; ") or find_misfit(command, outcome)
  if problem then
    console.fail(("puzzle: %s (try %s --help)"):format(problem, name))
  end
  return command, flags.with_defaults(command.flags, outcome)
end

return parser
