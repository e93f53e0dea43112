local native = require("puzzle.core").search

---Searches and sorts arrays of strings in byte order, so `"Z"` comes before `"a"` in every locale.
---An index counts from 1, and nil means none. An item that is not a string raises.
---
---The last four need a sorted array, and raise on any other. `vouched` skips that O(n) check; if
---the promise is false, the result means nothing, but the call is safe.
---@class puzzle.search
local search = {}

---The index of the first copy.
---@type fun(array: string[], value: string): integer?
search.linear = native.linear

---The index of the first smallest item.
---@type fun(array: string[]): integer?
search.smallest = native.smallest

---The index of the first largest item.
---@type fun(array: string[]): integer?
search.largest = native.largest

---Whether no item is smaller than the one before.
---@type fun(array: string[]): boolean
search.is_sorted = native.is_sorted

---Merge sorts the array in place, and returns it. An error leaves it as it was.
---@type fun(array: string[]): string[]
search.sort = native.sort

---The first index, in O(1).
---@type fun(array: string[], vouched?: boolean): integer?
search.sorted_smallest = native.sorted_smallest

---The last index, in O(1).
---@type fun(array: string[], vouched?: boolean): integer?
search.sorted_largest = native.sorted_largest

---The index of any copy, in O(log n).
---@type fun(array: string[], value: string, vouched?: boolean): integer?
search.binary = native.binary

---The index of the first copy, in O(log n).
---@type fun(array: string[], value: string, vouched?: boolean): integer?
search.binary_first = native.binary_first

return search
