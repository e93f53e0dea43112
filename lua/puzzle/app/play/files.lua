---Every file that the command writes goes through here. It replaces only what this run itself
---loaded or wrote; anything else is first copied to FILE.previous or FILE.previous.N.
local console = require("puzzle.app.term.console")
local puzzle = require("puzzle")
local strings = require("puzzle.strings")
local system = require("puzzle.system")

local files = {}

local LOCK_SECONDS = 5

---What this run last saw in each file that it may replace, by `identity`.
---@type table<string, string>
local own = {}

---@param path string
---@return string identity the same for every spelling of an existing file's path
local function identity(path)
  return system.real_path(path) or path
end

---@param path string
---@return boolean
function files.exists(path)
  return (system.kind(path) or "missing") ~= "missing"
end

---Refuses a pipe or a device, which could keep it waiting for ever.
---@param path string
---@return string? bytes, string? message
function files.read(path)
  if not path:find("\0", 1, true) and system.kind(path) == "special" then
    return nil, strings.printable(path) .. ": not a regular file"
  end
  return system.read_file(path)
end

---Lets `write` replace the file for as long as it holds these bytes; or, given none, not at all.
---@param path string
---@param bytes? string
function files.own(path, bytes)
  own[identity(path)] = bytes
end

---@param path string
---@return boolean
local function is_taken(path)
  return files.exists(path) or system.read_link(path) ~= nil
end

---FILE.previous is for the latest unfinished game, so what it held moves on to a numbered name.
---@param path string
---@param bytes string what the file holds
---@return string? news, string? message
local function keep_copy(path, bytes)
  local copy, moved = path .. ".previous", ""
  local game = puzzle.game.restore(bytes)
  local is_unfinished = game and game:status() == "playing"
  if is_taken(copy) and files.read(copy) ~= bytes then
    local number = 1
    while is_taken(copy .. "." .. number) do
      number = number + 1
    end
    local spare = copy .. "." .. number
    if is_unfinished and system.kind(copy) == "file" and system.rename(copy, spare) then
      moved = (", and the earlier copy in %s"):format(spare)
    else
      copy = spare
    end
  end
  local written, message = system.write_file(copy, bytes, path)
  local what = "The old file"
  if game then
    what = is_unfinished and "The unfinished game" or "The finished game"
  end
  return written and strings.printable(("%s is kept in %s%s."):format(what, copy, moved)), message
end

---@param path string
---@param bytes string
---@return boolean written, string? message
local function write(path, bytes)
  local old, news, message = "", nil, nil ---@type string?, string?, string?
  if files.exists(path) then
    old, message = files.read(path)
  end
  if old and old ~= "" and old ~= bytes and old ~= own[identity(path)] then
    news, message = keep_copy(path, old)
  end
  if message then
    return false, message .. " (so the file was not replaced)"
  end
  local written, failure = system.write_file(path, bytes)
  if written then
    files.own(path, bytes)
  end
  return written == true, failure or news
end

---@param path string
---@param bytes string
---@return boolean written
---@return string? message why not; or else where a copy went, if one was made
function files.write(path, bytes)
  local target, message = system.write_target(path)
  local written = false
  if target then
    console.uninterrupted(function()
      -- Two runs may save at the same moment, as when the window that holds them both closes.
      written, message = system.with_lock(system.split_path(target), LOCK_SECONDS, function()
        return write(path, bytes)
      end)
    end)
  end
  return written, message
end

return files
