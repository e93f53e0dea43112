local core = require("puzzle.core")

---Searches and sorts arrays of strings in byte order. An index counts from 1, and nil means none.
---The last four need a sorted array: they raise on any other, unless `vouched` skips that check.
---@class puzzle.search
---@field linear fun(array: string[], value: string): integer?
---@field smallest fun(array: string[]): integer?
---@field largest fun(array: string[]): integer?
---@field sort fun(array: string[]): string[]
---@field is_sorted fun(array: string[]): boolean
---@field sorted_smallest fun(array: string[], vouched?: boolean): integer?
---@field sorted_largest fun(array: string[], vouched?: boolean): integer?
---@field binary fun(array: string[], value: string, vouched?: boolean): integer?
---@field binary_first fun(array: string[], value: string, vouched?: boolean): integer?
local search = {}

for name, action in pairs(core.search) do
  search[name] = action
end

return search
