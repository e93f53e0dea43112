local expect = require("spec.support.expect")
local puzzle = require("puzzle")
local shell = require("spec.support.shell")

local function word_at(difficulty, words, seed)
  local options = { difficulty = difficulty, words = words, seed = seed }
  return assert(puzzle.game.generate("hangman", options)):board():word()
end

-- Those of a player who tries English letters from the commonest down.
local function misses(word)
  local round = puzzle.hangman.new(word, { lives = 26 })
  for letter in ("etaoinsrhldcumfpgwybvkxjqz"):gmatch(".") do
    round:guess(letter)
  end
  return round:wrong_guesses()
end

describe("Hangman's difficulty", function()
  it("rises along the dial, even among words of one length", function()
    local words, before = puzzle.words.new({ min = 6, max = 6 }), 0
    for _, dial in ipairs({ 0, "medium", 0.65, 1 }) do
      local sum = 0
      for seed = 1, 30 do
        local word = word_at(dial, words, seed)
        assert.equal(6, #word)
        sum = sum + misses(word)
      end
      assert.is_true(sum > before)
      before = sum
    end
  end)

  it("goes by the list in use, in any alphabet", function()
    local list = { "кит", "кот", "кат", "кут", "лес", "лёд", "мак" }
    assert.equal(
      "кут",
      word_at(1, puzzle.words.new({ list = { "кат", "кит", "кот", "кут" } }), 1)
    )
    assert.equal("кат", word_at(0, puzzle.words.new({ list = list, fold_accents = true }), 1))
  end)

  it("is a flag of the command", function()
    local words = { "hangman", "play", "--lives", "1", "--seed", "3", "--difficulty", "0.9" }
    local result = shell.puzzle(words, { stdin = "guess xyzzy\n" })
    expect.contains(result.out, word_at(0.9, nil, 3))
  end)

  it("refuses a number off the dial, and a range with no word", function()
    expect.raises("difficulty", puzzle.game.generate, "hangman", { difficulty = 1.5 })
    assert.same(
      { nil, "built-in: no word has 40 to 64 letters" },
      { puzzle.game.generate("hangman", { words = puzzle.words.new({ min = 40 }) }) }
    )
  end)
end)
