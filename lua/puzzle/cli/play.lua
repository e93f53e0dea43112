---The `play` command that every game has.
local puzzle = require("puzzle")

local play = {}

---@class puzzle.PlaySetup
---@field game string
---@field declare? fun(command: table) adds the game's own arguments
---@field start fun(args: table): any the board or round of a new game
---@field dialogue? fun(args: table): integer? replaces the shared line-by-line game
---@field finish? fun(state: any, args: table) runs when a shared game loop ends

---@param setup puzzle.PlaySetup
---@return puzzle.Command
function play.command(setup)
  return {
    name = "play",
    summary = "Play: full screen on a terminal, or else line by line.",
    declare = setup.declare,
    run = function(args)
      if setup.dialogue then
        return setup.dialogue(args)
      end
      return require("puzzle.ui.plain")(puzzle.game.new(setup.start(args)), args)
    end,
  }
end

return play
