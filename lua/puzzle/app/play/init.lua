---The `play` command that every game has, and what a game tells it.
local console = require("puzzle.app.term.console")
local flags = require("puzzle.app.flags")
local lists = require("puzzle.app.lists")

local play = {}

---Gives a game's first position, and any notes to save with it.
---@alias puzzle.Start fun(args: table): any, table<string, string>?

---How a game starts.
---@class puzzle.PlaySetup
---@field game string
---@field arguments? puzzle.Argument[]
---@field settings puzzle.Flag[] the game's own flags, which a kept game brings back
---@field noted? string[] the player's own settings, which outlast the loading of another game
---@field start puzzle.Start

---@class puzzle.PlayCommand: puzzle.Command
---@field setup puzzle.PlaySetup

---Names a game's kind, such as "hard 6x6", and completes `args` so that they make another like it.
---A game that flags did not make has a source: the name of its file, or "" if that is not known.
---@alias puzzle.Identify fun(args: table, board: any, source?: string): string

---What a game's guide.lua gives. Only the first three fields are needed.
---@class puzzle.Guide
---@field rules puzzle.Block[]
---@field choices puzzle.Choice[] for a new game from the menu
---@field identify puzzle.Identify
---@field sample_flag? string the flag that takes a sample's name, if FILE does not
---@field extra? { label: string, note: string, command: string } another command, for the menu
---@field advance? fun(args: table): string? after a win, sets up and names the next game
---@field continue? fun(args: table) gives a bare `play` the arguments that `advance` left
---@field commands? fun(session: puzzle.Session): puzzle.NamedCommand[] for both ways of playing
---@field opponent? fun(session: puzzle.Session): puzzle.Bot?
---@field read_move? fun(board: any, typed: string, args: table): string for `game:play`
---@field name_move? fun(board: any, move: string, args: table): string the inverse
---@field display? fun(board: any, args: table): string line by line, in place of `tostring`
---@field tell_result? fun(session: puzzle.Session) line by line, once the game is "over"
---@field import? fun(bytes: string, path: string): any, table what `load` makes of other files
---@field export? fun(game: puzzle.Game, path: string): string? what `save` writes, if not a save

---@type puzzle.Flag[]
local FLAGS = {
  { name = "today", about = "Play today's puzzle, the same for all.", excludes = { "seed" } },
  { name = "new", about = "Start a new game, though one is unfinished." },
  { name = "save", about = "Keep the game in this file, and resume from it.", text = "FILE" },
  flags.SEED,
  flags.TIMEOUT,
  flags.PLAIN,
}

---The FILE of a game's `play`.
---@param about string
---@param making puzzle.Flag[] the settings that only a new puzzle takes
---@return puzzle.Argument[]
function play.file(about, making)
  local excludes = { "today" }
  for _, flag in ipairs(making) do
    table.insert(excludes, flag.name)
  end
  return { { name = "file", about = about, count = "?", excludes = excludes } }
end

---@param setup puzzle.PlaySetup
---@param args table
function play.run(setup, args)
  -- The game's other commands need none of these modules.
  local terminal = require("puzzle.app.term.terminal")
  local is_full_screen = not args.plain and terminal.is_available()
  local match = require("puzzle.app.play.match").open(setup, args, is_full_screen)
  console.finally(function()
    if is_full_screen then
      terminal.run(function(term)
        require("puzzle.app.play.full_screen")(match, term)
      end)
    else
      require("puzzle.app.play.line_by_line")(match)
    end
  end, function()
    if not match:close() then
      console.exit(console.BAD_INPUT)
    end
  end)
end

---@param setup puzzle.PlaySetup
---@return puzzle.PlayCommand
function play.command(setup)
  return {
    name = "play",
    summary = "Play: full screen on a terminal, or else line by line.",
    arguments = setup.arguments,
    flags = lists.join(setup.settings, FLAGS),
    setup = setup,
    run = function(args)
      play.run(setup, args)
    end,
  }
end

return play
