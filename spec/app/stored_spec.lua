-- What a player stored with any release opens, whole. Each folder of spec/fixtures/kept is the
-- state folder that its release left behind, so never edit one: a new release adds its own.
local play = require("spec.support.player")
local puzzle = require("puzzle")
local shell = require("spec.support.shell")

local NEW_GAME = "\14" -- Ctrl-N

local function copy_of(release)
  local state = shell.temp_dir()
  shell.run(("cp spec/fixtures/kept/%s/* %s"):format(release, shell.quote(state)))
  return state
end

local function game_in(folder, name)
  return assert(puzzle.game.load(("%s/%s.save"):format(folder, name)))
end

local function paint_traits(board)
  local highest = 0
  for _, clue in ipairs(board:clues()) do
    highest = math.max(highest, clue.color)
  end
  return { highest == 1 or highest == 2, board:size() }
end

-- What a game has in common with the one that `new` makes after it.
local TRAITS = {
  go = function(board)
    return { board:komi(), board:size() }
  end,
  hangman = function(round)
    return { round:lives(), round:length(), round:is_evil() }
  end,
  paint = paint_traits,
  shapeshifter = function(board)
    return { board:piece_count(), board:depth(), board:size() }
  end,
  sudoku = function(board)
    return { board:size(), #board:cages() > 0, (select(2, board:rate())) }
  end,
}

-- The command line that started each game, and the title and the time that it resumes with.
local KEPT = {
  ["0.1.0"] = {
    go = { "--size 9 --level 2 --color white --notation gtp --komi 5.5", "9x9, level 2", "0:00" },
    hangman = { "--lives 8 --min 9 --max 9", "8 lives", "0:00" },
    paint = { "--size 12x8 --colors 2", "12x8", "0:00" },
    shapeshifter = { "--level 12", "level 12", "0:00" },
    sudoku = { "--size 6 --difficulty hard", "hard 6x6", "0:00" },
  },
  ["0.2.0"] = {
    go = { "puzzles/go/sample.sgf --move 6 --level 2 --notation gtp", "9x9, level 3", "0:06" },
    hangman = { "--words sample --evil --lives 9 --min 3 --max 3", "evil, 9 lives", "0:04" },
    paint = { "--size 12x8 --colors 2 --difficulty easy", "12x8", "0:06" },
    shapeshifter = { "--rows 5 --cols 4 --pieces 6", "4x5, 6 pieces", "0:06" },
    sudoku = { "--size 6 --variant killer --difficulty hard", "hard 6x6 killer", "0:08" },
  },
}

for release, games in pairs(KEPT) do
  describe("a game kept by " .. release, function()
    for name, case in pairs(games) do
      local flags, kind, time = case[1], case[2], case[3]
      local fixtures = "spec/fixtures/kept/" .. release

      it("resumes in " .. name .. ", also for the flags that started it", function()
        for _, command in ipairs({ name .. " play", name .. " play " .. flags }) do
          local state, errors = play(command, { state = copy_of(release) }, function(window)
            window:expect("Resumed")
            window:expect(": " .. kind .. " ")
            assert.matches(" " .. time .. " $", window:line(1))
            window:wait(1)
          end)
          local stored, written = game_in(fixtures, name), game_in(state, name)
          assert.equal("", errors)
          assert.same(stored:history(), written:history())
          assert.same({ stored:redo() }, { written:redo() })
          assert.equal(stored:note("hinted"), written:note("hinted"))
        end
      end)

      it("is followed in " .. name .. " by a like one, and copied", function()
        local state = play(name .. " play", { state = copy_of(release) }, function(window)
          window:press(NEW_GAME, "y")
          window:expect(": " .. kind .. " ")
        end)
        local copy = assert(puzzle.game.load(("%s/%s.save.previous"):format(state, name)))
        local stored, following = game_in(fixtures, name), game_in(state, name)
        assert.same(stored:history(), copy:history())
        assert.is_not.same(stored:history(), following:history())
        assert.same(TRAITS[name](stored:board()), TRAITS[name](following:board()))
      end)
    end
  end)
end

describe("a kept game of Go", function()
  it("brings back the player's color, the notation and the bot", function()
    local state = play("go play", { state = copy_of("0.1.0") }, function(window)
      window:expect("White: you")
      window:expect("Black: level 2")
      window:type(":A1\r")
    end)
    local game = game_in(state, "go")
    assert.same({ 5, "A8" }, { #game:history(), game:history()[4] })
  end)

  it("is in the standard notation if the menu began it", function()
    local state = play("", {}, function(window)
      window:click("Go")
      window:click("New game")
      window:type(":A1\r")
    end)
    local game = game_in(state, "go")
    assert.same({ "A1", "black" }, { game:history()[1], game:board():get(9, 1) })
  end)

  it("brings back the whole record that it began from", function()
    local path = shell.temp_path("game.sgf")
    play("go play", { state = copy_of("0.2.0") }, function(window)
      window:type(":save " .. path .. "\r")
    end)
    local original, written = puzzle.go.load("puzzles/go/sample.sgf"), puzzle.go.load(path)
    assert.same(original:moves(), written:moves())
    assert.matches("The bot against itself.*%(;B%[dd%];W%[eg%]%)", shell.read(path))
  end)
end)

describe("the player.tsv of 0.2.0", function()
  it("gives the menu its choices, and each game its records", function()
    local PAGES = {
      { "Go", "◀ 13x13 ▶", "Finish a game" },
      { "ShapeShifter", "◀ 3 %(the highest won is 2%) ▶", "level 2 +1 +0 +%-" },
      {
        "Sudoku",
        "◀ 6x6 ▶.*◀ diagonal ▶.*◀ hard ▶",
        "at most 1%.%s+Game.*medium +1 +0",
      },
      { "Hangman", "◀ 3 to 5 ▶.*◀ 4 ▶", "4 lives +0 +1 +%-.*6 lives +1 +0 +0:03" },
      { "Paint by Pairs", "◀ new, 10x10 ▶", "Finish a game" },
    }
    play("", { state = copy_of("0.2.0") }, function(window)
      for _, page in ipairs(PAGES) do
        window:click(page[1])
        assert.matches(page[2], window:text())
        window:click("Records")
        assert.matches(page[3], window:text())
        window:press("esc", "esc")
      end
    end)
  end)

  it("loses no line when a choice changes", function()
    local state = play("", { state = copy_of("0.2.0") }, function(window)
      window:click("Go")
      window:click("Size")
    end)
    local expected = shell.read("spec/fixtures/kept/0.2.0/player.tsv"):gsub("size\t13", "size\t19")
    assert.equal(expected, shell.read(state .. "/player.tsv"))
  end)
end)
