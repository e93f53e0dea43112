local expect = require("spec.support.expect")
local shell = require("spec.support.shell")

local LIST = "fig\nox\napple\napply\nupper\nupset\nfather\n"

local function words(line)
  return shell.run(shell.PUZZLE .. " words " .. line .. " --words -", { stdin = LIST })
end

describe("puzzle words", function()
  it("picks from a range", function()
    assert.same({ out = "fig\n", err = "", status = 0 }, words("pick --min 3 --max 4"))
    assert.equal("ox\nox\n", words("pick --max 2 --count 2").out)
  end)

  it("repeats a pick from the built-in list for a seed", function()
    local arguments = { "words", "pick", "--min", "9", "--max", "9", "--seed", "5" }
    local word = shell.puzzle(arguments).out
    assert.matches("^" .. ("%l"):rep(9) .. "\n$", word)
    assert.equal(word, shell.puzzle(arguments).out)
  end)

  it("exits with 1 when there is no word", function()
    local expected = { out = "", err = "stdin: no word has 26 to 26 letters\n", status = 1 }
    assert.same(expected, words("pick --min 26 --max 26"))
    assert.equal(1, words("match z--").status)
  end)

  it("matches patterns that look like flags", function()
    assert.equal("apple\nupper\n", words("match -pp-- y").out)
    assert.equal("father\n", words("match --names --ther").out)
    assert.equal("ox\n", words("match --").out)
    assert.equal("e\n", words("match --best -pp-- y").out)
    local path = shell.temp_file(LIST)
    assert.equal("fig\n", shell.puzzle({ "words", "match", "--words", path, "--", "-i-" }).out)
  end)

  it("stops reading an endless pipe at the limit #once", function()
    local result = shell.run("yes apple 2>/dev/null | " .. shell.PUZZLE .. " words pick --words -")
    expect.refusal(result, "stdin: larger than the limit of 64 MiB")
  end)

  it("refuses bad input in one line", function()
    expect.refusal(words("pick --min 5 --max 4"), "--min 5 is more than --max 4")
    expect.refusal(words("pick --min x"), "'x' is not a number")
    expect.refusal(words("match --best fig"), "no blank")
    expect.refusal(shell.puzzle({ "words", "pick", "--words", "no/such" }), "no/such")
  end)
end)
