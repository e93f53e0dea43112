---The Go Text Protocol, version 2: its words, and the loop that turns lines into replies.
local console = require("puzzle.app.term.console")
local go = require("puzzle.go")
local system = require("puzzle.system")
local wording = require("puzzle.app.games.go.wording")

local protocol = {}

protocol.COLORS = { b = "black", black = "black", w = "white", white = "white" }

---Fails the command unless there is a value.
---@generic T
---@param value T?
---@param message? string
---@return T
function protocol.expect(value, message)
  return console.expect(value, message or "syntax error")
end

---@param word? string
---@return integer
function protocol.whole(word)
  protocol.expect(word and word:find("^%d+$"))
  return math.floor(math.min(word + 0, 2 ^ 31))
end

---@param word? string
---@return number
function protocol.decimal(word)
  return protocol.expect(word and word:find("^[+-]?[%d.]+$") and tonumber(word))
end

---@param word? string
---@return puzzle.go.Color
function protocol.color(word)
  return protocol.expect(protocol.COLORS[(word or ""):lower()])
end

---@param board puzzle.go.Board
---@param word? string
---@return integer row, integer col
function protocol.vertex(board, word)
  local row, col = go.parse_vertex(word or "", (board:size()))
  return protocol.expect(row), col --[[@as integer]]
end

---@param board puzzle.go.Board
---@param cells (puzzle.Cell|puzzle.go.LineMove)[]
---@return string
function protocol.vertices(board, cells)
  return wording.names(board, cells, "gtp")
end

---@alias puzzle.go.GtpStream fun(): string? works a little, and may give a line of its reply

---Gives its reply, or nothing; or a function that writes it bit by bit.
---@alias puzzle.go.GtpCommand fun(state: puzzle.go.GtpState, words: string[]): string|function?

---Writes a reply that goes on until any more input comes.
---@param stream puzzle.go.GtpStream
---@return string start of the next line, which had to be read to notice it
local function write_stream(stream)
  while true do
    console.flush()
    local byte, cause = system.read_byte(0)
    if cause ~= "timeout" then
      return byte ~= "\n" and byte or ""
    end
    console.write(stream() or "")
  end
end

---@param command? puzzle.go.GtpCommand
---@param state puzzle.go.GtpState
---@param words string[]
---@return "="|"?" outcome, string|puzzle.go.GtpStream reply
local function answer(command, state, words)
  local reply
  local done, failure = console.attempt(function()
    reply = protocol.expect(command, "unknown command")(state, words)
  end)
  return done and "=" or "?", failure or reply or ""
end

---Answers until `quit`, or the end of the input.
---@param commands table<string, puzzle.go.GtpCommand>
---@param state puzzle.go.GtpState
function protocol.serve(commands, state)
  local start = ""
  io.stdin:setvbuf("no") -- A stream would miss a command that waited in the buffer.
  for rest in console.read_line do
    -- The protocol has comments and control characters dropped.
    local line, words = (start .. rest):gsub("#.*", ""):gsub("[%z\1-\8\11-\31\127]", ""), {}
    for word in line:gmatch("[^ \t]+") do
      table.insert(words, word)
    end
    start = ""
    if #words > 0 then
      local id = words[1]:find("^%d+$") and table.remove(words, 1) or ""
      local name = (table.remove(words, 1) or ""):lower()
      local outcome, reply = answer(commands[name], state, words)
      if type(reply) == "function" then
        console.write(outcome, id, "\n")
        start = write_stream(reply)
        console.write("\n")
      else
        console.write(outcome, id, reply ~= "" and " " or "", reply, "\n\n")
      end
      console.flush()
      if name == "quit" then
        return
      end
    end
  end
end

return protocol
