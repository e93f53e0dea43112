local corpus = require("spec.support.corpus")
local expect = require("spec.support.expect")
local puzzle = require("puzzle")
local shell = require("spec.support.shell")

local corpus_it = corpus.or_pending(it, pending)
local words = puzzle.words

local FRUIT = { "fig", "pear", "plum", "apple", "grape", "banana" }

local function picks(picker, count)
  local seen = {}
  for _ = 1, count do
    local word = picker:pick()
    seen[word] = (seen[word] or 0) + 1
  end
  return seen
end

local function rot13(text)
  return (
    text:gsub("%l", function(letter)
      return string.char(97 + (letter:byte() - 84) % 26)
    end)
  )
end

describe("the word picker", function()
  it("counts and picks within its range", function()
    local picker = words.new({ list = FRUIT, min = 4, max = 4, seed = 1 })
    assert.equal(2, picker:count())
    assert.same({ 4, 4 }, { picker:range() })
    assert.equal(3, picker:count(5, 100))
    local seen = picks(picker, 50)
    assert.equal(50, seen.pear + seen.plum)
  end)

  it("picks the empty string from a range that holds no word", function()
    local picker = words.new({ list = FRUIT })
    for _, range in ipairs({ { 7, 40 }, { 0, 0 }, { 5, 4 }, { 65, 2 ^ 31 - 1 } }) do
      picker:reset(range[1], range[2])
      assert.equal(0, picker:count())
      assert.equal("", picker:pick())
    end
    assert.equal("", words.new({ list = {} }):pick())
  end)

  it("resets without reading the file again", function()
    local path = shell.temp_file(table.concat(FRUIT, "\n"))
    local picker = words.new({ path = path, min = 3, max = 3 })
    os.remove(path)
    picker:reset(6, 6)
    assert.equal("banana", picker:pick())
    picker:reset()
    assert.equal(6, picker:count())
    assert.equal(path, picker:source())
  end)

  it("picks each word equally often, however many share its length or repeat", function()
    local list = { "fig", "fig", "fig", "pear", "plum", "kiwi", "lime", "banana" }
    local seen = picks(words.new({ list = list, seed = 2 }), 12000)
    for _, word in ipairs(list) do
      assert.near(2000, seen[word], 160)
    end
  end)

  it("repeats its picks for a seed, on every Lua and in any order of the list", function()
    for _, list in ipairs({ FRUIT, { "plum", "banana", "grape", "fig", "apple", "pear" } }) do
      local picker = words.new({ list = list, seed = 3 })
      assert.same({ "fig", "pear", "plum" }, { picker:pick(), picker:pick(), picker:pick() })
    end
  end)

  it("looks words up in any case, whatever the range", function()
    local picker = words.new({ list = { "apple", "señor" }, min = 9 })
    for _, word in ipairs({ "apple", "APPLE", "SEÑOR", "sen\204\131or" }) do
      assert.is_true(picker:contains(word))
    end
    for _, word in ipairs({ "", "appl", "senor", "app\0e", ("a"):rep(65) }) do
      assert.is_false(picker:contains(word))
    end
  end)

  it("picks slurs only when told to, though it counts and finds them", function()
    local slurs = { rot13("fcvp"), rot13("fcvpf"), rot13("avttref"), rot13("wnc") }
    local picker = words.new({ list = slurs })
    assert.equal(4, picker:count())
    assert.is_true(picker:contains(slurs[1]))
    assert.equal("", picker:pick())
    assert.is_true(picker:contains(words.new({ list = slurs, slurs = true }):pick()))
    assert.same({ spice = 50 }, picks(words.new({ list = { slurs[2], "spice" } }), 50))
  end)

  it("does not mistake innocent words for slurs", function()
    for word in ("raccoon spicy japan japes jewel egypt snigger squawk homonym"):gmatch("%S+") do
      assert.equal(word, words.new({ list = { word } }):pick())
    end
  end)

  it("raises on a caller's mistakes", function()
    expect.raises("unknown option 'mim'", words.new, { mim = 3 })
    expect.raises("out of range", words.new, { min = -1 })
    expect.raises("item 2: string expected", words.new, { list = { "a", 2 } })
    expect.raises("only one of", words.new, { list = {}, path = "x" })
    expect.raises("open file expected", words.new, { file = "x" })
    local picker = words.new({ list = FRUIT })
    expect.raises("no integer representation", picker.reset, picker, 1.5, 3)
    picker:close()
    expect.raises("closed puzzle.words.Words", picker.pick, picker)
  end)

  corpus_it("holds ENABLE", function()
    local picker = words.new({ path = corpus.path("words/enable1.txt") })
    assert.equal(172823, picker:count())
    assert.equal(96704, picker:count(7, 10))
    assert.equal(0, picker:count(26, 26))
    assert.equal(3, picker:count(27, 29))
    assert.same({ "ethylenediaminetetraacetates" }, picker:match(("-"):rep(28)))
  end)
end)

describe("the default word list", function()
  local function source(options)
    return shell.puzzle({ "words", "pick", "--min", "60" }, options).err
  end

  it("is the built-in one for the library, whatever the folder and the environment", function()
    local script = "io.write(require('puzzle').words.new():source())"
    local options = { dir = shell.temp_dir(), env = { PUZZLE_WORDS = shell.temp_file("fig\n") } }
    shell.write(options.dir .. "/enable1.txt", "plum\n")
    assert.equal("built-in", shell.lua({ "-e", script }, options).out)
  end)

  it("is for the command $PUZZLE_WORDS, ./enable1.txt, the user's, or else built in", function()
    local here, data = shell.temp_dir(), shell.temp_dir()
    local options = { dir = here, env = { XDG_DATA_HOME = data } }
    expect.contains(source(options), "built-in")
    shell.run("mkdir puzzle && echo pear >puzzle/enable1.txt", { dir = data })
    expect.contains(source(options), data .. "/puzzle/enable1.txt")
    shell.write(here .. "/enable1.txt", "plum\n")
    expect.contains(source(options), "./enable1.txt")
    options.env.PUZZLE_WORDS = shell.temp_file("fig\n")
    expect.contains(source(options), options.env.PUZZLE_WORDS)
    options.env.PUZZLE_WORDS = "missing.txt"
    expect.contains(source(options), "missing.txt: No such file")
  end)

  it("has some 8,000 words, of every length from 3 to 15, and over 1,200 of five", function()
    local picker = words.new()
    assert.is_true(picker:count(3, 15) > 8000 and picker:count(5, 5) > 1200)
    assert.equal(0, picker:skipped())
    assert.equal(picker:count(), select(2, picker:shuffled())) -- None is a slur.
    assert.is_true(picker:contains("there") and picker:contains("raise"))
    for length = 3, 15 do
      assert.is_true(picker:count(length, length) >= 25)
    end
  end)

  it("has categories for the words that have one", function()
    local picker, birds = words.new(), words.new({ category = "Bird" })
    assert.same({ "animal" }, { picker:category("Otter"), picker:category("there") })
    assert.is_true(birds:contains("wren") and not birds:contains("otter"))
    assert.same(picker:categories(), birds:categories())
    expect.contains(select(2, words.new({ category = "moons" })), "no category 'moons'; it has")
  end)
end)

describe("a word list in sections", function()
  local TEXT = "[Fruit] \r\nfig\r\nOrange\r\n[color]\nred\norange\n[odd\n[]\nthe\n[fruit]\nplum"

  it("gives each word the heading above it", function()
    local picker = assert(words.new({ text = TEXT }))
    assert.same({ "Fruit", "color" }, picker:categories())
    assert.same({ "Fruit", "Fruit" }, { picker:category("orange"), picker:category("plum") })
    assert.same({ 5, 1 }, { picker:count(), picker:skipped(), picker:category("the") })
    assert.same({ "fig", "plum", "orange" }, words.new({ text = TEXT, category = "fruit" }):find())
  end)
end)
