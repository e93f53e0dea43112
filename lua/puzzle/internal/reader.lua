---Reads text from outside: evens out encodings and line ends, and turns a parser's rejection
---into `nil, "name:line: cause"`.
local ascii = require("puzzle.internal.ascii")
local check = require("puzzle.internal.check")
local encoding = require("puzzle.internal.encoding")
local pause = require("puzzle.internal.pause")
local system = require("puzzle.system")

local reader = {}

---The metatable that tells a rejection of the input from any other error.
local Rejection = {}

---Abandons a parser that is running under `reader.attempt`.
---@param line integer|string a line number, or "line:column"
---@param cause string a format for the remaining arguments
---@param ... any
function reader.reject(line, cause, ...)
  error(setmetatable({ line = line, cause = cause:format(...) }, Rejection), 0)
end

---@param name string
---@param parse function
---@param ... any for `parse`
---@return any result, string? message
function reader.attempt(name, parse, ...)
  local ok, result = pause.pcall(parse, ...)
  if ok then
    return result
  elseif getmetatable(result) == Rejection then
    return nil, ("%s:%s: %s"):format(encoding.printable(name), result.line, result.cause)
  end
  error(result, 0)
end

---@param text string a piece of the input
---@return string quoted and cut short, for a message
function reader.quote(text)
  -- The cut may fall inside a character, so one that is not ASCII is dropped from the end.
  local shown = #text > 24 and text:sub(1, 21):gsub(encoding.NON_ASCII .. "$", "") .. "..." or text
  return "'" .. encoding.printable(shown) .. "'"
end

---@param text string
---@param position integer
---@return integer
function reader.line_at(text, position)
  local line, stop = 1, text:find("\n", 1, true)
  while stop and stop < position do
    line, stop = line + 1, text:find("\n", stop + 1, true)
  end
  return line
end

---Iterates over the numbered lines; the last needs no newline.
---@param text string
---@return fun(): integer?, string?
function reader.lines(text)
  local number, start = 0, 1
  return function()
    if start > #text then
      return nil
    end
    local stop = text:find("\n", start, true) or #text + 1
    local line = text:sub(start, stop - 1)
    number, start = number + 1, stop + 1
    return number, line
  end
end

---@param text string
---@return string
function reader.trim(text)
  local first = ascii.find(text, "%S")
  return first and ascii.match(text, ".*%S", first) or ""
end

---Gives UTF-8 with LF line ends and plain spaces, or rejects what is empty or binary.
---@param bytes string
---@return string
function reader.tidy(bytes)
  local text = encoding.unix_lines(encoding.to_utf8(bytes))
  local nul = text:find("\0", 1, true)
  if nul then
    reader.reject(reader.line_at(text, nul), "binary data, not text")
  end
  if text:find("\194\160", 1, true) then
    text = text:gsub("\194\160", " ")
  end
  if not ascii.find(text, "%S") then
    reader.reject(1, "the input is empty")
  end
  return text
end

---LÖVE's `love.filesystem.read` returns the text and its size, which then lands where a reader's
---options go.
---@generic T
---@param text string
---@param options T
---@return T? options
function reader.unless_size(text, options)
  if options == #text then
    return nil
  end
  return options
end

---Makes a game's `parse` and `load` from its parser, which gets the bytes as they came (most start
---with `reader.tidy`) and the checked options, and returns a board or calls `reader.reject`.
---@param parser fun(bytes: string, options: table): any
---@param rules? table<string, puzzle.Rule> the options that it takes, beside `name`
---@param parse_name? string what callers know the first function as, if not "parse"
---@return fun(text: string, options?: table): any, string?
---@return fun(path: string, options?: table): any, string?
function reader.parse_and_load(parser, rules, parse_name)
  parse_name = parse_name or "parse"
  local all_rules = setmetatable({ name = check.string }, { __index = rules })

  local function parse(text, options)
    if text == nil and type(options) == "string" then
      return nil, options -- A failed `love.filesystem.read` passes its message on.
    end
    check.argument(parse_name, 1, text, check.string)
    options = check.options(parse_name, 2, reader.unless_size(text, options), all_rules)
    options.name = options.name or "input"
    if #text > system.MAX_FILE_BYTES then
      return system.too_large(options.name, system.MAX_FILE_BYTES)
    end
    return reader.attempt(options.name, parser, text, options)
  end

  local function load(path, options)
    check.argument("load", 1, path, check.string)
    options = check.options("load", 2, options, all_rules)
    options.name = options.name or path
    local bytes, message = system.read_file(path)
    if not bytes then
      return nil, message
    end
    return parse(bytes, options)
  end

  return parse, load
end

return reader
