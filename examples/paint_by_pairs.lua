---Solves a Paint by Pairs puzzle: lua paint_by_pairs.lua FILE [find_all_solutions]
local paint = require("puzzle").paint

---@param message? string
local function fail(message)
  io.stderr:write(message, "\n")
  os.exit(2)
end

local path, find_all = arg[1], arg[2] == "find_all_solutions"
if #arg ~= (find_all and 2 or 1) then
  fail("usage: paint_by_pairs.lua FILE [find_all_solutions]")
end
local board, message = paint.load(path)
if not board then
  return fail(message)
end

io.write(tostring(board), "\n\n")
local found = 0
for solution in board:solver():solutions() do
  io.write("Solution:\n", solution:describe(), "\n")
  found = found + 1
  if not find_all then
    return
  end
end
print(found > 0 and ("Found %d solution(s)"):format(found) or "No solutions")
os.exit(found > 0 and 0 or 1)
