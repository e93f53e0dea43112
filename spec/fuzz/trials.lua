-- What must hold for any input to any reader, and seeded mutations to try it on.
local readers = require("spec.support.readers")

local trials = {}

local function expect_message(message)
  assert(
    type(message) == "string" and not message:find("%c"),
    "not one line: " .. tostring(message)
  )
  assert(message == "timeout" or message:find("^[%w-]+:%d*:?%d*:? %S"), "no place: " .. message)
end

-- The input gives a result that can be shown, and read again if it is a board, or one clear line.
function trials.try(reader, text)
  local result, message = reader.read(text)
  if not result then
    return expect_message(message)
  end
  local shown = reader.show(result)
  if reader.round_trips then
    assert(reader.show(assert(reader.read(shown))) == shown, "does not survive a round trip")
  end
end

function trials.by_name(name)
  for _, reader in ipairs(readers) do
    if reader.name == name then
      return function(text)
        trials.try(reader, text)
      end
    end
  end
end

-- stylua: ignore
local TOKENS = {
  "\0", "\n", "\r", " ", "\t", "0", "-1", "1", "25", "255", "256", "1000", "4294967297", "1e9",
  "0x10", "nan", "%", "#", "\\", "[", "]", "(", ")", ";", ":", ",", "|", "-", ".", "\255\254",
  "\239\187\191", "\195", "\226\130", ("9"):rep(30),
}

function trials.mutate(random, samples)
  local text = samples[random:int(1, #samples)]
  for _ = 1, random:int(1, 4) do
    local other = samples[random:int(1, #samples)]
    local at, from = random:int(0, #text), random:int(1, #other)
    local insert = ({
      "",
      string.char(random:int(0, 255)),
      TOKENS[random:int(1, #TOKENS)],
      other:sub(from, from),
      other:sub(from, from + random:int(1, 40)),
    })[random:int(1, 5)]
    local cut = ({ 0, 0, #insert, 1, random:int(1, 30), #text })[random:int(1, 6)]
    text = text:sub(1, at) .. insert .. text:sub(at + cut + 1)
  end
  return text
end

-- Tries mutations while `go_on` allows, and names the input of a failure.
function trials.run(reader, random, go_on)
  local count = 0
  while go_on(count) do
    local text = trials.mutate(random, reader.samples)
    local ok, problem = xpcall(function()
      trials.try(reader, reader.seal and reader.seal(text) or text)
    end, debug.traceback)
    assert(ok, ("%s: %s\ninput: %q"):format(reader.name, tostring(problem), text))
    count = count + 1
  end
  return count
end

return trials
