local games = require("puzzle.app.games")
local samples = require("puzzle").samples
local shell = require("spec.support.shell")

describe("puzzle.samples", function()
  for _, game in ipairs(games) do
    it("lists and reads the files of puzzles/" .. game.name, function()
      local files = {}
      for index, path in ipairs(shell.glob("puzzles/" .. game.name .. "/*")) do
        files[index] = path:match("[^/]*$")
        assert.equal(shell.read(path), samples.read(game.name, files[index]))
      end
      table.sort(files)
      assert.same(files, samples.list(game.name))
      assert.is_true(#files > 0)
    end)
  end

  it("says what it does not have", function()
    assert.same({ nil, "go/none.txt: no such sample" }, { samples.read("go", "none.txt") })
    assert.is_nil(samples.read("go", "sample.txt\0"))
    assert.is_nil(samples.read("go", "../paint/sample.txt"))
    assert.error_matches(function()
      samples.list("chess")
    end, "bad argument #1 to 'list' %(unknown game 'chess'%)")
  end)
end)
