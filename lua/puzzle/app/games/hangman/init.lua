---The commands of `puzzle hangman`.
local common = require("puzzle.app.common")
local console = require("puzzle.app.term.console")
local guesser = require("puzzle.app.games.hangman.guesser")
local input = require("puzzle.app.games.hangman.input")
local lists = require("puzzle.app.words")
local menu = require("puzzle.app.games.hangman.menu")
local play = require("puzzle.app.play.command")
local puzzle = require("puzzle")
local strings = require("puzzle.strings")
local unused = require("puzzle.app.unused")

---@type puzzle.Command
local menu_command = {
  name = "menu",
  summary = "Choose from the six-item menu. This is the default.",
  declare = function(command)
    input.declare(command)
    command:flag("--computer-guesses", "You think of a word, and the computer guesses it.")
    unused.always(command, "--timeout")
    unused.with(command, "--seed --weighted", "--computer-guesses")
  end,
  run = function(args)
    if args.evil and args.computer_guesses then
      console.fail("puzzle: give either --evil or --computer-guesses")
    end
    local run = args.computer_guesses and guesser or menu
    run(input.open_words(args), args)
  end,
}

---@type puzzle.Command
local show = {
  name = "show",
  summary = "Draw a round after some guesses.",
  declare = function(command)
    command:argument("word", "The word or phrase.")
    command:argument("guesses", "The letters guessed, in order."):args("?")
    input.declare_lives(command)
    lists.accent_option(command)
    common.picture_options(command)
    unused.always(command, "--seed --timeout")
  end,
  run = function(args)
    local playable, reason = puzzle.hangman.is_playable(args.word)
    console.expect(playable, ("puzzle: %s"):format(tostring(reason)))
    local round = puzzle.hangman.new(args.word, input.rules(args))
    for letter in (args.guesses or ""):gmatch(strings.CHARACTER) do
      round:guess(letter)
    end
    common.show(round, args)
  end,
}

---@type puzzle.CommandGroup
return {
  default = "menu",
  menu_command,
  play.command({
    game = "hangman",
    declare = input.declare_play,
    start = input.start,
    guide = require("puzzle.app.games.hangman.guide"),
    view = require("puzzle.app.games.hangman.view"),
  }),
  show,
}
