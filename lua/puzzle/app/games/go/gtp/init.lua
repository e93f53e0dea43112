---The Go Text Protocol, version 2: lines in, replies out.
local console = require("puzzle.app.term.console")
local engine = require("puzzle.app.games.go.gtp.engine")
local system = require("puzzle.system")

---Drops the comment and the control characters, as the protocol asks.
---@param line string
---@return string[] words
local function split(line)
  local words = {}
  local clean = line:gsub("#.*", ""):gsub("[%z\1-\8\11-\31\127]", "")
  for word in clean:gmatch("[^ \t]+") do
    words[#words + 1] = word
  end
  return words
end

---@alias puzzle.go.GtpStream fun(): string? works a little, and may give a line of its reply

---Writes a reply that goes on until any more input comes.
---@param stream puzzle.go.GtpStream
---@return string start of the next line
local function pour(stream)
  while true do
    console.flush()
    local byte, cause = system.read_byte(0)
    if cause ~= "timeout" then
      return byte ~= "\n" and byte or ""
    end
    console.write(stream() or "")
  end
end

---@param args table
return function(args)
  local state, start = engine.new(args), ""
  io.stdin:setvbuf("no") -- `pour` would miss a command that waited in the buffer.
  for rest in console.read_line do
    local words = split(start .. rest)
    start = ""
    if #words > 0 then
      local id = words[1]:find("^%d+$") and table.remove(words, 1) or ""
      local name = (table.remove(words, 1) or ""):lower()
      local done, reply = engine.run(state, name, words)
      if type(reply) == "function" then
        console.write("=", id, "\n")
        start = pour(reply)
        console.write("\n")
      else
        console.write(done and "=" or "?", id, reply ~= "" and " " or "", reply, "\n\n")
      end
      console.flush()
      if name == "quit" then
        return
      end
    end
  end
end
