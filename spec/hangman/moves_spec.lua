local descriptor = require("puzzle.hangman").descriptor()
local expect = require("spec.support.expect")
local moves = require("puzzle.hangman.moves")
local puzzle = require("puzzle")
local reader = require("puzzle.internal.reader")

local hangman = puzzle.hangman

local function evil()
  local list = { "ally", "beta", "cool", "deal", "else", "flew", "good", "niño", "έθος" }
  return hangman.evil(puzzle.words.new({ list = list }), 4, { lives = 4 })
end

local function restore(text)
  return reader.attempt("position", descriptor.restore, text)
end

describe("a game of Hangman", function()
  it("takes one letter as a move", function()
    local game = puzzle.game.new(hangman.new("apple"))
    assert.is_true(game:play(" P "))
    assert.same({ "p" }, game:history())
    assert.same({ nil, "repeated", moves.refusals.repeated }, { game:play("p") })
    assert.same({ nil, "ill-formed", "Guess one letter." }, { game:play("apple") })
  end)

  it("is won by its hints, even on the last life", function()
    local game = puzzle.game.new(hangman.new("El Niño", { lives = 2 }))
    game:play("z")
    while game:status() == "playing" do
      assert(game:play((game:hint())))
    end
    assert.equal("won", game:status())
    assert.same({ nil, "The round is over." }, { game:hint() })
  end)

  it("undoes and redoes an evil round's dodges", function()
    local game = puzzle.game.new(evil())
    game:play("e")
    local after = game:board():clone()
    game:undo()
    assert.is_true(game:board() == evil())
    game:redo()
    assert.is_true(game:board() == after)
  end)

  it("is saved whole, with the guesses made before it began", function()
    for _, round in ipairs({ hangman.new(" Ça  va\194\160%41 ", { lives = 9 }), evil() }) do
      round:guess("e")
      round:guess("ç")
      local game = puzzle.game.new(round)
      game:play("o")
      local restored = assert(puzzle.game.restore(game:save()))
      assert.is_true(restored:board() == game:board())
      restored:undo()
      assert.is_true(restored:board() == round)
    end
  end)

  it("keeps the layout of its snapshots", function()
    local plain, dodging = hangman.new("Ice cream"), evil()
    dodging:guess("l")
    assert.equal("lives 6\nword Ice%20cream\n", descriptor.snapshot(plain))
    assert.equal(
      "lives 4\ncandidates beta good niño έθος\nguesses l\n",
      descriptor.snapshot(dodging)
    )
    assert.is_true(plain == restore("\n  LIVES\t6 \n\nWord   Ice%20cream"))
  end)

  it("refuses a snapshot that makes no sense", function()
    for text, cause in pairs({
      ["word a"] = ":1: a round needs",
      ["lives 6\nword a\ncandidates a"] = ":1: a round needs",
      ["lives 0\nword a"] = ":1: lives must be",
      ["lives 6\nword %00a"] = ":2: the word has a control character",
      ["lives 6\ncandidates"] = ":2: the candidates must be",
      ["lives 6\ncandidates ox fig"] = ":2: the candidates must be",
      ["lives 6\ncandidates ox 42"] = ":2: the candidates must be",
      ["lives 6\nword a\nguesses b b"] = ":3: cannot guess 'b': repeated",
      ["lives 6\ncolour red"] = ":2: unknown keyword 'colour'",
    }) do
      expect.contains(select(2, restore(text)), cause)
    end
  end)
end)
