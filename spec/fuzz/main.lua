-- main.lua SECONDS: fuzzes each reader by mutation, from a new seed.
-- main.lua --plant FOLDER: writes libFuzzer's first inputs, and names the readers that parse in C.
local random = require("puzzle").random
local readers = require("spec.support.readers")
local shell = require("spec.support.shell")
local trials = require("spec.fuzz.trials")

for _, reader in ipairs(readers) do
  if arg[1] ~= "--plant" then
    local seed, stop = random.new():int(1, 1e9), os.clock() + tonumber(arg[1])
    local count = trials.run(reader, random.new(seed), function()
      return os.clock() < stop
    end)
    io.stderr:write(("%s: %d inputs from seed %d\n"):format(reader.name, count, seed))
  elseif reader.in_c then
    local folder = arg[2] .. "/" .. reader.name
    shell.run("mkdir -p " .. shell.quote(folder))
    for index, sample in ipairs(reader.samples) do
      shell.write(folder .. "/sample" .. index, sample)
    end
    print(reader.name)
  end
end
