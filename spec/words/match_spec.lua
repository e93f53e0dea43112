local corpus = require("spec.support.corpus")
local ideograph = require("spec.support.ideograph")
local puzzle = require("puzzle")

local corpus_it = corpus.or_pending(it, pending)

local function picker(text)
  return puzzle.words.new({ text = text:gsub(" ", "\n") })
end

local function wins(words, word, lives)
  local round = puzzle.hangman.new(word, { lives = lives })
  while round:status() == "playing" do
    assert(
      round:guess(words:best_letter(round:progress(), round:missed(), lives and round:remaining()))
    )
  end
  return round:is_complete()
end

describe("words:match", function()
  local words = picker("apple apply upper upset oppop spped niño nino")

  it("lets a blank hide neither a shown letter nor a missed one", function()
    assert.same({ "apple", "apply", "upper" }, words:match("-pp--", "st"))
    assert.same({ "apple", "apply", "spped", "upper" }, words:match("-pp--"))
  end)

  it("takes any case, any mark for a blank, and spaces among the misses", function()
    assert.same({ "apple", "upper" }, words:match("_PP.?", "S, Y"))
    assert.same({ "niño" }, words:match("--Ñ-"))
    assert.same({ "nino" }, words:match("----", "ñ"))
  end)

  it("finds nothing for a position that cannot be", function()
    for _, pattern in ipairs({ "", "-pp-é", "-pp-\0", "-pp-e-", ("-"):rep(65) }) do
      assert.same({}, words:match(pattern))
    end
    assert.same({}, words:match("-pp--", "p"))
  end)

  it("agrees with a plain scan on random lists", function()
    local random = puzzle.random.new(1)
    local function letters(count, from)
      return (
        ("."):rep(count):gsub(".", function()
          local index = random:int(1, #from)
          return from:sub(index, index)
        end)
      )
    end
    for _, size in ipairs({ 1, 64, 65, 7000 }) do
      local list = {}
      for index = 1, size do
        list[index] = letters(6, "abcdef")
      end
      local indexed = puzzle.words.new({ list = list })
      puzzle.search.sort(list)
      for _ = 1, 12 do
        local guessed, word = letters(random:int(0, 3), "abcdefg"), list[random:int(1, size)]
        local hidden = "[^ " .. guessed .. "]"
        local pattern, expected = word:gsub(hidden, "-"), {}
        for index, other in ipairs(list) do
          local fits = other ~= list[index - 1] and other:gsub(hidden, "-") == pattern
          expected[#expected + 1] = fits and other or nil
        end
        assert.same(expected, indexed:match(pattern, (guessed:gsub("[" .. word .. "]", ""))))
      end
    end
  end)
end)

describe("words:best_letter", function()
  it("takes a letter that cannot miss", function()
    assert.equal("t", picker("bat cat hot jut lit met nut pit"):best_letter("---"))
    assert.equal("ñ", picker("año"):best_letter("a-o", "xyz"))
  end)

  it("passes over the commonest letter when another loses fewer games", function()
    local words = picker("ape dig lap low pin rug")
    assert.equal("g", words:best_letter("---", "", 2))
  end)

  it("says why there is no letter", function()
    assert.same({ nil, "no match" }, { picker("cat"):best_letter("d--") })
    assert.same({ nil, "no match" }, { picker("cat"):best_letter("") })
    assert.same({ nil, "complete" }, { picker("cat"):best_letter("cat") })
  end)

  it("goes on advising beyond six misses", function()
    assert.equal("c", picker("cat"):best_letter("-at", "bfhmprsv"))
  end)

  it("answers alike whatever it was asked before", function()
    local text = table.concat(puzzle.words.new():find({ max = 4, prefix = "?a" }), " ")
    local used = picker(text)
    for _, word in ipairs(used:match("----")) do
      wins(used, word)
    end
    for _, missed in ipairs({ "", "e", "ea", "ae", "eao", "s" }) do
      assert.equal(picker(text):best_letter("----", missed), used:best_letter("----", missed))
    end
  end)

  it("plays long words and large alphabets", function()
    local list = {}
    for index = 1, 60 do
      local letter = ideograph(index)
      list[index] = ("a"):rep(index) .. letter .. ("b"):rep(63 - index)
    end
    local words = puzzle.words.new({ list = list })
    for _, word in ipairs(list) do
      assert.is_true(wins(words, word, 1))
    end
  end)

  corpus_it("beats greedy play on ENABLE's words of four letters #once", function()
    local words, won = puzzle.words.new({ path = corpus.path("words/enable1.txt") }), 0
    for _, word in ipairs(words:match("----")) do
      won = won + (wins(words, word) and 1 or 0)
    end
    local greedy_wins = 1647
    assert.is_true(won > greedy_wins + 50, won)
  end)
end)
