---Writes files so that a kill or a full disk leaves the old contents whole.
local core = require("puzzle.core")
local reader = require("puzzle.internal.reader")

local writer = {}

---@param path string
---@param bytes string
---@return any written, string? failure
local function write_new(path, bytes)
  local file, failure = io.open(path, "wb")
  if not file then
    return nil, failure
  end
  local written, write_failure = file:write(bytes)
  local closed, close_failure = file:close()
  return written and closed, write_failure or close_failure
end

---@param path string
---@param bytes string
---@return true? written, string? message
function writer.replace(path, bytes)
  if path:find("\0", 1, true) then
    return nil, reader.printable(path) .. ": a path cannot hold a NUL"
  end
  local draft = ("%s.%d.tmp"):format(path, core.random.new():int(1, 1e9))
  local done, failure = write_new(draft, bytes)
  if done then
    done, failure = os.rename(draft, path)
  end
  if not done then
    os.remove(draft)
    local cause = tostring(failure):match(".*: (.*)$") or failure
    return nil, ("%s: cannot write: %s"):format(reader.printable(path), cause)
  end
  return true
end

return writer
