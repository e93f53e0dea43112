-- main.lua SECONDS [READER...]: fuzzes the readers by mutation, and Go's queries (the "reader"
-- go-positions) on random positions, from a new seed except in CI.
-- main.lua --plant FOLDER: writes libFuzzer's first inputs, and names the readers that parse in C.
local positions = require("spec.fuzz.positions")
local random = require("puzzle").random
local readers = require("spec.support.readers")
local shell = require("spec.support.shell")
local trials = require("spec.fuzz.trials")

-- Seconds that the last input may take.
local PATIENCE = 20

local LARGEST_POSITION = 13

-- `run` takes a generator and a function that says whether to go on, and counts its inputs.
local function fuzz(name, seconds, run)
  local seed, stop = os.getenv("CI") and 2 or random.new():int(1, 1e9), os.clock() + seconds
  debug.sethook(function()
    assert(os.clock() < stop + PATIENCE, name .. " hangs")
  end, "", 1e7)
  local count = run(random.new(seed), function()
    return os.clock() < stop
  end)
  debug.sethook()
  io.stderr:write(("%s: %d inputs from seed %d\n"):format(name, count, seed))
end

local function plant(reader, folder)
  shell.run("mkdir -p " .. shell.quote(folder))
  for index, sample in ipairs(reader.samples) do
    shell.write(folder .. "/sample" .. index, sample)
  end
  print(reader.name)
end

local named = " " .. table.concat(arg, " ", 2) .. " "
for _, reader in ipairs(readers) do
  if arg[1] == "--plant" then
    if reader.in_c then
      plant(reader, arg[2] .. "/" .. reader.name)
    end
  elseif #arg == 1 or named:find(" " .. reader.name .. " ", 1, true) then
    fuzz(reader.name, tonumber(arg[1]), function(generator, go_on)
      return trials.run(reader, generator, go_on)
    end)
  end
end
if arg[1] ~= "--plant" and (#arg == 1 or named:find(" go-positions ", 1, true)) then
  fuzz("go-positions", tonumber(arg[1]), function(generator, go_on)
    return positions.run(generator, LARGEST_POSITION, go_on)
  end)
end
