local expect = require("spec.support.expect")
local random = require("puzzle").random

local function draws(generator, count, lowest, highest)
  local values = {}
  for index = 1, count do
    values[index] = generator:int(lowest, highest)
  end
  return values
end

describe("puzzle.random", function()
  it("gives the same numbers for a seed on every Lua", function()
    assert.same({ 70, 21, 40, 35, 30, 34 }, draws(random.new(1), 6, 1, 100))
  end)

  it("differs from run to run without a seed", function()
    assert.are_not.same(draws(random.new(), 4, 1, 1e9), draws(random.new(), 4, 1, 1e9))
  end)

  it("covers a range evenly, ends included", function()
    local seen = {}
    for _, value in ipairs(draws(random.new(2), 5000, -2, 2)) do
      seen[value] = (seen[value] or 0) + 1
    end
    for value = -2, 2 do
      assert.near(1000, seen[value], 120)
    end
  end)

  it("shuffles in place into every order", function()
    local generator, orders, count = random.new(3), {}, 0
    for _ = 1, 200 do
      local array = { "a", "b", "c" }
      assert.equal(array, generator:shuffle(array))
      count = count + (orders[table.concat(array)] and 0 or 1)
      orders[table.concat(array)] = true
    end
    assert.equal(6, count)
  end)

  it("refuses fractions, NaN and empty ranges", function()
    local generator = random.new(4)
    expect.raises("no integer representation", generator.int, generator, 1.5, 3)
    expect.raises("no integer representation", random.new, 0 / 0)
    expect.raises("interval is empty", generator.int, generator, 3, 2)
  end)
end)
