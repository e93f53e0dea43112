-- What a program that embeds the module relies on.
local expect = require("spec.support.expect")
local games = require("spec.support.games")
local shell = require("spec.support.shell")

local TARGET = os.getenv("PUZZLE_TARGET") or "5.4"
local BUILD = ".build/" .. TARGET
local HOST = shell.glob(BUILD .. "/spec/hosts/harsh_host")[1]
local it_with_host = HOST and it or pending

local function run_in_host(states, script, argument)
  local result = shell.run(shell.join({ HOST, states, "spec/safety/scripts/" .. script, argument }))
  assert(result.status == 0, result.out .. result.err)
  return result.out
end

describe("a host", function()
  it("survives every function called with anything", function()
    local root = shell.ROOT
    local result = shell.lua({ root .. "/spec/safety/scripts/misuse.lua", 1, 40 }, {
      dir = shell.temp_dir(),
      stdin = shell.run("find puzzle -name '*.lua'", { dir = "lua" }).out,
      env = { LUA_PATH = root .. "/?.lua;" .. package.path },
    })
    assert.same({ out = "0 accidents\n", err = "", status = 0 }, result)
  end)

  for _, samples in ipairs(games) do
    local name = samples.name
    it_with_host("survives each allocation failing in a game of " .. name, function()
      assert.matches("^%d%d+ failures survived\n$", run_in_host(1, "starve.lua", name))
    end)
  end

  it_with_host("survives each allocation failing in a task", function()
    assert.matches("^%d%d+ failures survived\n$", run_in_host(1, "starve_tasks.lua"))
  end)

  it_with_host("can run two Lua states at once #threads", function()
    assert.equal("done\ndone\n", run_in_host(2, "threads.lua"))
  end)

  it_with_host("keeps its memory flat over 100,000 dropped boards and solvers #once", function()
    assert.equal("flat\n", run_in_host(1, "churn.lua", 25000))
  end)

  it_with_host("needs no more than 256 KiB of stack", function()
    assert.equal("shallow\n", run_in_host(1, "depth.lua"))
  end)

  it("keeps its collector stopped", function()
    local result = shell.lua({ "spec/safety/scripts/collector.lua" })
    assert.same({ out = "500\ntrue\n", err = "", status = 0 }, result)
  end)

  it("gets back what a dropped task or iterator held", function()
    local result = shell.lua({ "spec/safety/scripts/dropped.lua" })
    assert.same({ out = "true\n", err = "", status = 0 }, result)
  end)

  it("gains no global, needs no other rock, and loads only the games it uses", function()
    local script = [[
      setmetatable(_G, { __newindex = function(_, name) error("global " .. name) end })
      package.path, package.cpath = package.path:match("^[^;]*;[^;]*"), package.cpath:match("^[^;]*")
      local puzzle = require "puzzle"
      print(puzzle.sudoku.new():solve():is_solved(), package.loaded["puzzle.go"], puzzle.chess)
      print(type(puzzle.go.sgf), type(puzzle.paint), type(puzzle.words.new()), type(puzzle.game))
    ]]
    local result = shell.lua({ "-e", script })
    assert.equal("", result.err)
    expect.contains(result.out, "true\tnil\tnil\ntable\ttable\tuserdata\ttable\n")
  end)
end)
