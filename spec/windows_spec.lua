-- What Windows does in its own way. All but the last group hold on any platform.
local expect = require("spec.support.expect")
local system = require("puzzle.system")
local puzzle = require("puzzle")
local shell = require("spec.support.shell")
local tty = require("spec.support.tty")

local FOREIGN = "数独 ñ 🧩"

describe("a command line of Windows", function()
  it("is split as its C runtime does", function()
    for line, words in pairs({
      [ [[a  "b c"	d]] ] = { "a", "b c", "d" },
      [ [[a\\b d"e f"g ""]] ] = { [[a\\b]], "de fg", "" },
      [ [[a\\\"b "c\\" d]] ] = { [[a\"b]], [[c\]], "d" },
      [ [["a""b" "open end]] ] = { 'a"b', "open end" },
    }) do
      assert.same(words, system.split_command_line(line))
    end
  end)
end)

describe("a path outside any code page", function()
  it("is saved to twice, and opens", function()
    local folder = shell.temp_path(FOREIGN)
    shell.run("mkdir " .. shell.quote(folder))
    local game, path = puzzle.game.new(puzzle.sudoku.new()), folder .. "/" .. FOREIGN
    assert(game:save(path) and game:play("1 1 1") and game:save(path))
    assert.same({ "1 1 1" }, puzzle.game.load(path):history())
    assert.same({ path }, shell.glob(shell.quote(folder) .. "/*"))
  end)

  it("reaches the command whole", function()
    local path = shell.temp_path(FOREIGN)
    shell.run("cp puzzles/paint/sample.txt " .. shell.quote(path))
    expect.contains(shell.puzzle({ "paint", "solve", path }).out, "Solution:")
    expect.refusal(shell.puzzle({ "paint", "solve", path .. "!" }), FOREIGN .. "!")
  end)
end)

describe("standard input", function()
  it("is read as bytes, past a Ctrl-Z", function()
    local result = shell.puzzle({ "words", "pick", "--words", "-" }, { stdin = "\26\r\npear\r\n" })
    assert.equal("pear\n", result.out)
  end)
end)

describe("a list of words in one of Lua's own files", function()
  it("is read, though the file may belong to another C runtime", function()
    local file = assert(io.open(shell.temp_file("pear\n"), "rb"))
    assert.equal("pear", puzzle.words.new({ file = file }):pick())
    file:close()
  end)
end)

if shell.ON_WINDOWS then
  describe("on Windows", function()
    after_each(tty.close_all)

    it("the DLL needs only Lua and the system's own", function()
      local library = ".build/" .. os.getenv("PUZZLE_TARGET") .. "/puzzle/core.dll"
      local headers = shell.run("objdump -p " .. shell.quote(library)).out
      local names = {}
      for name in headers:gmatch("DLL Name: (%a+)") do
        names[name:lower()] = true
      end
      assert.same({ advapi = true, kernel = true, lua = true, msvcrt = true }, names)
    end)

    it("saves go to the user's application data", function()
      local script = 'print(require("puzzle.system").state_folder())'
      local result = shell.lua({ "-e", script }, { env = { XDG_STATE_HOME = "" } })
      assert.equal(os.getenv("APPDATA") .. "/puzzle\n", result.out)
    end)

    it("a game is played full-screen in a console, and kept", function()
      local window = tty.puzzle({ "sudoku", "play", shell.temp_file("1...\n..2.\n.3..\n...4\n") })
      window:expect("row 1, column 1")
      window:expect("│") -- The console may show a frame a line at a time.
      window:press("Right", "2", "Down")
      window:expect("row 2, column 2")
      window:press("q")
      window:expect(function(screen)
        return screen:gsub("%s", ""):find("[status0]", 1, true) -- wherever the line wraps
      end)
      assert.same({ "1 2 2" }, puzzle.game.load(window.state .. "/puzzle/sudoku.save"):history())
    end)
  end)
end
