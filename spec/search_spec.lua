local expect = require("spec.support.expect")
local puzzle = require("puzzle")

local search = puzzle.search

local function random_array(random, length)
  local array = {}
  for index = 1, length do
    array[index] = ("abc"):sub(random:int(1, 3)):rep(random:int(0, 3))
  end
  return array
end

describe("puzzle.search", function()
  it("finds the first copy of a value, the smallest and the largest", function()
    local array = { "K9", "A0", "T18", "A0", "T18" }
    assert.equal(2, search.linear(array, "A0"))
    assert.is_nil(search.linear(array, "A"))
    assert.equal(2, search.smallest(array))
    assert.equal(3, search.largest(array))
  end)

  it("finds nothing in an empty array, which is sorted", function()
    for _, name in ipairs({ "smallest", "largest", "sorted_smallest", "sorted_largest" }) do
      assert.is_nil(search[name]({}))
    end
    for _, name in ipairs({ "linear", "binary", "binary_first" }) do
      assert.is_nil(search[name]({}, ""))
    end
    assert.is_true(search.is_sorted({}))
    assert.same({}, search.sort({}))
  end)

  it("sorts in place by bytes, NULs and high bytes included", function()
    local array = { "é", "a\0b", "b", "a", "B", "", "a\0" }
    assert.equal(array, search.sort(array))
    assert.same({ "", "B", "a", "a\0", "a\0b", "b", "é" }, array)
  end)

  it("agrees with table.sort and a linear search on random arrays", function()
    local random = puzzle.random.new(1)
    for length = 1, 70 do
      local array, expected = random_array(random, length), {}
      for index, item in ipairs(array) do
        expected[index] = item
      end
      table.sort(expected)
      assert.equal(expected[1], array[search.smallest(array)])
      assert.equal(expected[length], array[search.largest(array)])
      assert.same(expected, search.sort(array))
      assert.equal(1, search.sorted_smallest(array))
      assert.equal(length, search.sorted_largest(array))
      for _, value in ipairs(random_array(random, 4)) do
        local first = search.linear(array, value)
        assert.equal(first, search.binary_first(array, value))
        assert.equal(array[first], array[search.binary(array, value)])
      end
    end
  end)

  it("raises on an unsorted array unless the order is vouched for", function()
    local array = { "b", "a" }
    assert.is_false(search.is_sorted(array))
    expect.raises("array is not sorted", search.sorted_smallest, array)
    expect.raises("array is not sorted", search.sorted_largest, array)
    expect.raises("array is not sorted", search.binary, array, "a")
    expect.raises("array is not sorted", search.binary_first, array, "a")
    assert.equal(1, search.sorted_smallest(array, true))
    assert.equal(2, search.sorted_largest(array, true))
  end)

  it("reads only the items on its path when vouched for", function()
    local array = { 1, 2, 3, 4, "e", "f", "g", 8 }
    assert.equal(6, search.binary(array, "f", true))
    assert.equal(6, search.binary_first(array, "f", true))
  end)

  it("names an item that is not a string, and leaves the array as it was", function()
    local array = { "b", "a", 3 }
    expect.raises("item 3: string expected, got number", search.sort, array)
    assert.same({ "b", "a", 3 }, array)
    expect.raises("table expected", search.sort)
    expect.raises("string expected", search.linear, {}, 1)
  end)
end)
