-- tools/bench/calls has a way to make every call of the reference.
local arguments = require("tools.bench.calls.arguments")
local plan = require("tools.bench.calls.plan")
local shell = require("spec.support.shell")

-- It registers games and rules, so it keeps out of this process.
local RUN_ALL = [[
  local fixtures, plan = require "tools.bench.calls.fixtures", require "tools.bench.calls.plan"
  local made = {}
  for _, call in ipairs(plan.calls()) do
    made[call.game] = made[call.game] or fixtures.new(call.game, 1, 1)
    local ok, message = pcall(function() plan.prepare(call, made[call.game])() end)
    io.write(ok and "" or call.game .. " " .. call.title .. ": " .. tostring(message) .. "\n")
  end
  for _, f in pairs(made) do
    fixtures.close(f)
  end
]]

describe("the benchmark of every call #once", function()
  it("has arguments for each: if not, add them to tools/bench/calls/arguments.lua", function()
    local lacking, titles = {}, {}
    for _, call in ipairs(plan.calls()) do
      lacking[call.title], titles[call.title] = plan.lacking(call), true
    end
    assert.same({}, lacking)
    for title in pairs(arguments) do
      assert.is_true(titles[title], title .. " is not in the reference")
    end
  end)

  it("notices a new call", function()
    local calls =
      plan.calls("### go.Board\n- `board:fold(row: integer, crease: Cell, by?: integer)`")
    assert.same({ "go.Board:fold", "crease" }, { calls[1].title, plan.lacking(calls[1]) })
  end)

  it("can make each", function()
    assert.same({ out = "", err = "", status = 0 }, shell.lua({ "-e", RUN_ALL }))
  end)
end)
