---The `puzzle` command.
local console = require("puzzle.app.term.console")
local parser = require("puzzle.app.parser")
local puzzle = require("puzzle")
local samples = require("puzzle.app.samples")

local app = {}

---@param words string[]
---@return integer? status
local function dispatch(words)
  if parser.find_name(words, { { name = "--version" } }) then
    return console.print("puzzle " .. puzzle.version)
  end
  local line = parser.parse(words)
  local args = line.args
  if line.help then
    return console.print(line.help)
  elseif not args then
    return console.fail(("puzzle: %s (try --help)"):format(line.problem))
  elseif not args.group then
    return require("puzzle.app.menu")(args, dispatch)
  end
  for _, warning in ipairs(line.warnings) do
    console.warn(warning)
  end
  samples.offer(args.group)
  return line.command.run(args)
end

---@param arguments string[]
---@return integer status
function app.main(arguments)
  os.setlocale("C") -- The command's own patterns and numbers must not follow a host's locale.
  local words = {}
  for _, word in ipairs(arguments) do
    -- argparse would take the -2 of `--komi -2` for a flag.
    if word:find("^%-%.?%d") and (words[#words] or ""):find("^%-%-%l[%l-]*$") then
      word = table.remove(words) .. "=" .. word
    end
    words[#words + 1] = word
  end
  return console.run(function()
    return dispatch(words)
  end)
end

return app
