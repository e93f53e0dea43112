-- misuse.lua SEED ROUNDS: calls every function and method with hostile arguments. Each call must
-- give a result or a clear error. It writes files, so it runs in a folder of its own.
local core = require("puzzle.core")
local puzzle = require("puzzle")
local surface = require("spec.support.surface")

local random, ROUNDS = puzzle.random.new(tonumber(arg[1])), tonumber(arg[2])
local unpack = table.unpack or unpack
local PATIENCE_SECONDS, GAVE_UP = 0.02, {}

local function any(list)
  return list[random:int(1, #list)]
end

-- stylua: ignore
local NUMBERS = {
  0, -1, 0.5, 1.5, -0.0, 9, 10, 25, 26, 33, 64, 65, 129, 255, 256, 1000, 1001, 2 ^ 31, 2 ^ 32 + 1,
  -2 ^ 31, 2 ^ 53, 2 ^ 63, -2 ^ 63, 1e308, math.huge, -math.huge, 0 / 0, math.maxinteger or 3,
  math.mininteger or 4,
}
-- stylua: ignore
local STRINGS = {
  "", "\0", "a\0b", "\255\254", "\195", "ñ", "1", "a", "e", "%", "%s%n", "K9", "pass", "black",
  "white", "empty", "area", "territory", "gtp", "easy", "line", "11 01", "-pp--", "-----", "1 1 1",
  "erase 1 1", "#102030", ("x"):rep(5000), ("1"):rep(81), "(;SZ[3];B[aa])",
  "width 1 height 1 0 0 1", "grid 0\nshape 1", "##\n#.",
}
-- stylua: ignore
local KEYS = {
  "size", "komi", "ko", "suicide", "handicap", "seed", "memory", "threads", "timeout", "limit",
  "progress", "seconds", "playouts", "color", "diagonal", "difficulty", "symmetry", "strict",
  "name", "title", "grid", "shapes", "depth", "goal", "level", "rows", "cols", "pieces", "clues",
  "palette", "picture", "max_length", "row", "col", "length", "min", "max", "list", "text", "path",
  "lives", "dead", "move", "game", "properties", "children", "details",
}

local function any_object()
  local object = any(surface.MAKERS).make()
  if object.close and random:int(1, 4) == 1 then
    object:close()
  end
  return object
end

local any_value

local function any_table(depth)
  local fields, shape = {}, random:int(1, 4)
  for index = 1, random:int(0, 3) do
    if shape == 1 then
      fields[index] = { row = any_value(depth + 1), col = random:int(1, 4) }
    else
      fields[shape == 2 and index or any(KEYS)] = any_value(depth + 1)
    end
  end
  return fields
end

function any_value(depth)
  local kind = random:int(1, depth < 2 and 20 or 14)
  return kind <= 6 and random:int(1, 5)
    or kind <= 9 and any(NUMBERS)
    or kind <= 13 and any(STRINGS)
    or kind == 14 and any({ true, false, type, io.stderr, coroutine.create(any) })
    or kind == 15 and any_object()
    or kind > 15 and any_table(depth)
end

-- The errors that come from deep inside when a check is missing at the door.
local function is_accident(message)
  return type(message) ~= "string"
    or message:find("attempt to ") and not message:find("attempt to use a closed")
    or message:find("table index is")
    or message:find("'for' ")
    or message:find("lua/puzzle/[%w/_]+%.lua:%d+: bad argument")
end

-- Searches return to Lua between slices, so a hook can end one that would run for years. It is set
-- and cleared inside the `pcall`, and by itself, so that it can never fire outside.
local function call_with_patience(action, arguments)
  local give_up = os.clock() + PATIENCE_SECONDS
  local function watch()
    if os.clock() > give_up then
      debug.sethook()
      error(GAVE_UP)
    end
  end
  local ok, message = xpcall(function()
    debug.sethook(watch, "", 50)
    local result = action(unpack(arguments, 1, arguments.count))
    if type(result) == "function" then
      result()
    end
    debug.sethook()
  end, function(failure)
    debug.sethook()
    return failure
  end)
  return ok or message == GAVE_UP, message
end

local function set_pause(percent)
  if _VERSION >= "Lua 5.5" then
    collectgarbage("param", "pause", percent)
  else
    collectgarbage("setpause", percent)
  end
end

-- Leaves garbage whose finalizer closes the object, and hurries the collector, so that it strikes
-- in the middle of the next call.
local function ambush(object)
  local function strike()
    if object.close then
      object:close()
    end
  end
  if newproxy then
    getmetatable(newproxy(true)).__gc = strike
  else
    setmetatable({}, { __gc = strike })
  end
  set_pause(0)
  collectgarbage("step", random:int(0, 400))
end

local accidents = 0

local function try(label, action, self, is_private)
  local arguments = { self, count = (self and 1 or 0) + random:int(0, 4) }
  for index = self and 2 or 1, arguments.count do
    arguments[index] = any_value(0)
  end
  local ambushed = self and random:int(1, 8) == 1
  if ambushed then
    ambush(self)
  end
  local fine, message = call_with_patience(action, arguments)
  set_pause(200)
  if not (fine or is_private or ambushed) and is_accident(message) then
    accidents = accidents + 1
    print(label, tostring(message))
  end
end

-- Standard input lists the files under lua/.
local function load_lazy_parts()
  for path in io.lines() do
    if not path:find("^puzzle/[cu]l?i/") and not path:find("/meta/") then
      require((path:gsub("%.lua$", ""):gsub("/init$", ""):gsub("/", ".")))
    end
  end
end

if jit then
  jit.off() -- compiled code runs no hooks
end
load_lazy_parts()

for _, module in ipairs(surface.MODULES) do
  for _, name in ipairs(surface.functions_of(module.table)) do
    for _ = 1, ROUNDS do
      try(module.name .. "." .. name, module.table[name])
    end
  end
end

for _, maker in ipairs(surface.MAKERS) do
  local object = maker.make()
  for _, methods in ipairs({ getmetatable(object).__index, getmetatable(object) }) do
    for _, name in ipairs(surface.functions_of(methods)) do
      for round = 1, ROUNDS do
        object = (type(object) == "table" or core.object.is_open(object)) and object or maker.make()
        try(maker.label .. ":" .. name, methods[name], round % 5 > 0 and object or nil)
      end
    end
  end
end

-- The private half may word its errors as it likes, but must not crash either.
local parts = {}
for name in pairs(core) do
  -- The steps of `system` would act on real files, and on the terminal.
  parts[#parts + 1] = name ~= "system" and name or nil
end
table.sort(parts)
for _, part in ipairs(parts) do
  for _, name in ipairs(surface.functions_of(core[part])) do
    for round = 1, ROUNDS do
      local is_open_ended = name == "count"
        or name == "think"
        or name == "uniform_wins"
        or name == "play_out"
      local self = round % 2 == 0 and not is_open_ended and any_object() or nil
      try(part .. "." .. name, core[part][name], self, true)
    end
  end
end

print(accidents .. " accidents")
