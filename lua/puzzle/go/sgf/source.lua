---Decodes a record, and finds which of its formats reads it as SGF nodes.
local ascii = require("puzzle.internal.ascii")
local brackets = require("puzzle.go.sgf.brackets")
local encoding = require("puzzle.internal.encoding")
local reader = require("puzzle.internal.reader")
local scan = require("puzzle.go.sgf.scan")

local source = {}

---ASCII, but for the escape by which ISO 2022 leaves it, reads alike whatever is declared.
local PLAIN = "^[\1-\26\28-\127]*$"

---@class puzzle.go.Form
---@field recognize fun(text: string): boolean by its ASCII alone, so also before it is decoded
---@field charset? fun(bytes: string): string? the encoding that a record declares
---@field read fun(text: string, visit: puzzle.go.NodeVisitor, keeps_none?: boolean)

---SGF may stand anywhere in a text, so it comes last.
---@type puzzle.go.Form[]
local FORMS = {
  require("puzzle.go.servers.gib"),
  require("puzzle.go.servers.ugf"),
  require("puzzle.go.servers.ngf"),
  scan,
}

---@param text string
---@return puzzle.go.Form?
function source.form_of(text)
  for _, form in ipairs(FORMS) do
    if form.recognize(text) then
      return form
    end
  end
  return nil
end

---@param bytes string
---@param name? string
---@return string
local function decode(bytes, name)
  local form = not name and source.form_of(bytes)
  local declared = form and form.charset and form.charset(bytes)
  -- A name that was read as ASCII counts only if the system knows it, and it reads ASCII so too.
  declared = declared and encoding.decode("(;", { declared = declared }) == "(;" and declared or nil
  local is_shielded = declared and ascii.upper(declared) ~= "UTF-8"
  local text, cause, line = encoding.decode(is_shielded and brackets.shield(bytes) or bytes, {
    encoding = name,
    declared = declared,
    strays = (name or declared) and "replace" or "latin1", -- which is SGF's default
  })
  text = text or reader.reject(line, "%s", cause)
  return is_shielded and brackets.unshield(text) or text
end

---In SGF a line break is LF, CR, CR LF or LF CR.
---@param run string of CRs and LFs
---@return string newlines one for each break
local function line_breaks(run)
  local count, at = 0, 1
  while at <= #run do
    count, at = count + 1, at + (run:byte(at) == run:byte(at + 1) and 1 or 2)
  end
  return ("\n"):rep(count)
end

---@param bytes string
---@param name? string the `encoding` option
---@return string text in UTF-8, with LF line ends
---@return puzzle.go.Form? form nil if it is no record
function source.open(bytes, name)
  local text, is_in_doubt = bytes, false
  if name or not bytes:find(PLAIN) then
    text = decode(bytes, name)
    is_in_doubt = not name and text ~= encoding.unmarked(bytes)
  end
  if text:find("\r", 1, true) then
    text = text:gsub("[\r\n]+", line_breaks)
  end
  if text:find("\0", 1, true) or not ascii.find(text, "%S") then
    reader.tidy(text) -- It words the refusal. Its tidying would change the values.
  end
  local form = source.form_of(text)
  if form == scan and is_in_doubt then
    brackets.check(text)
  end
  return text, form
end

---A node costs some 400 bytes as tables, but may take only one in the file.
local MAX_TREE_NODES = 500000

---@param bytes string
---@param options puzzle.ReadOptions
---@return puzzle.go.Node[] roots
function source.trees(bytes, options)
  local text, found = source.open(bytes, options.encoding)
  local form = found or reader.reject(1, "not an SGF record, which starts '(;'")
  local collection, count, starts = { children = {} }, 0, {}
  local ancestors = { [0] = collection }
  form.read(text, function(properties, depth, at)
    count = count + 1
    if count > MAX_TREE_NODES then
      scan.reject(text, at, "more than the limit of %d nodes in a tree", MAX_TREE_NODES)
    elseif depth == 1 then
      starts[#starts + 1] = at
    end
    ancestors[depth] = { properties = properties, children = {} }
    table.insert(ancestors[depth - 1].children, ancestors[depth])
  end)
  for index, root in ipairs(collection.children) do
    if root.properties.CA or text:sub(starts[index], starts[index + 1]):find("[\128-\255]") then
      root.properties.CA = { "UTF-8" }
    end
  end
  return collection.children
end

return source
