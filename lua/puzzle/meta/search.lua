---@meta _

---@class puzzle.core
---@field search table<string, function>
