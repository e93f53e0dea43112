---The `puzzle` command: the root of its tree of commands, and its entry point.
local console = require("puzzle.app.term.console")
local flags = require("puzzle.app.flags")
local games = require("puzzle.app.games")
local lists = require("puzzle.app.lists")
local parser = require("puzzle.app.parser")
local puzzle = require("puzzle")

local app = {}

---@type puzzle.Command
app.ROOT = {
  name = "puzzle",
  summary = "Play, solve and make puzzles. With no game, opens a menu.",
  flags = {
    flags.SEED,
    flags.TIMEOUT,
    flags.PLAIN,
    { name = "version", about = "Show the version and exit." },
  },
  run = function(args)
    require("puzzle.app.menu")(args)
  end,
}

---@param game puzzle.ListedGame
---@return puzzle.Command
local function commands_of(game)
  local summary = ("%s: %s."):format(game.title, game.summary)
  return { name = game.name, summary = summary, module = game.module }
end

app.ROOT.commands = lists.join(lists.map(games, commands_of), {
  { name = "words", summary = "Pick words, or match a pattern.", module = "puzzle.app.words" },
  {
    name = "book",
    summary = "Write a book of puzzles and answers, as HTML to print.",
    module = "puzzle.app.book",
  },
  {
    name = "completion",
    summary = "Print a script that completes commands in a shell.",
    arguments = { { name = "shell", about = "Which shell.", choices = { "bash", "zsh", "fish" } } },
    run = function(args)
      console.write(parser.completion(app.ROOT, args.shell))
    end,
  },
  {
    name = "man",
    summary = "Print the manual page.",
    run = function()
      require("puzzle.app.man")(app.ROOT)
    end,
  },
})

---@param words string[]
---@return integer status
function app.main(words)
  os.setlocale("C") -- The command's own patterns and numbers must not follow a host's locale.
  return console.run(function()
    if lists.find(words, "--version") then
      return console.print("puzzle " .. puzzle.version)
    end
    local command, args = parser.parse(app.ROOT, words)
    return command.run(args)
  end)
end

return app
