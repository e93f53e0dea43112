---Pandanet's records: a `[Header]` of `Key=value` lines, then under `[Data]` a line a move, such as
---`QP,B1,1,0`. That is its point, its player, its number or 0 for a stone set up, and its seconds.
---The other sections hold pictures and commentary.
local ascii = require("puzzle.internal.ascii")
local game = require("puzzle.go.servers.game")
local notation = require("puzzle.go.notation")
local reader = require("puzzle.internal.reader")
local record_rules = require("puzzle.go.sgf.rules")
local setup = require("puzzle.go.setup")

local ugf = {}

local ENDINGS = { C = "R", T = "T", F = "F" }
local NO_WINNER = { D = "0", N = "Void" }

---Only blank lines and comments come before the header.
---@param text string
---@return boolean
function ugf.recognize(text)
  local head = ascii.find(text, "^%s*[#[]") and ascii.lower(text:sub(1, 2000)) or ""
  return ascii.find(head:gsub("#[^\r\n]*", ""), "^%s*%[header%]") ~= nil
end

---@param bytes string
---@return string?
function ugf.charset(bytes)
  return ascii.match(bytes, "[\r\n]Lang=(%S+)")
end

---@param winner string such as "B,7.50" or "W,C"
---@return string? result
local function result_of(winner)
  local side, how = ascii.upper(winner):match("^([BW]),(.*)$")
  if not side then
    return NO_WINNER[winner:sub(1, 1)]
  end
  local margin = ascii.tonumber(how)
  return side .. "+" .. (margin and notation.points(margin) or ENDINGS[how:sub(1, 1)] or "")
end

---@param fields table<string, string>
---@return table<string, string?>
local function info_of(fields)
  local rules, title = record_rules.named(fields.rule or "JPN"), fields.title or ""
  local info = {
    EV = title:match("[^,].*[^,]") or title:match("[^,]"),
    PC = fields.place,
    GC = fields.comment,
    CP = fields.copyright,
    DT = game.date((fields.date or ""):match("^(%d%d%d%d)/(%d%d?)/(%d%d?)")),
    RE = result_of(fields.winner or ""),
    RU = rules and rules.name or fields.rule,
  }
  info.PB, info.BR = (fields.playerb or ""):match("^([^,]*),?([^,]*)")
  info.PW, info.WR = (fields.playerw or ""):match("^([^,]*),?([^,]*)")
  return info
end

---@param fields table<string, string>
---@param lines table<string, integer> where each stands
---@return puzzle.go.ServerHeader
local function read_header(fields, lines)
  local stones, komi = (fields.hdcp or "0,0"):match("^([^,]*),(.*)$")
  local header = { info = info_of(fields), line = lines.hdcp or 1 }
  header.size = setup.size(game.whole(fields.size or "19"))
  header.handicap, header.komi = game.whole(stones), setup.komi(ascii.tonumber(komi))
  if not header.size then
    reader.reject(lines.size, "%s is no size", reader.quote(fields.size))
  elseif not (header.handicap and header.komi) then
    reader.reject(lines.hdcp, "%s is no handicap and komi", reader.quote(fields.hdcp))
  end
  return header
end

---@param number integer
---@param line string
---@param size integer
---@param from_bottom boolean
---@return string color, string point, integer? turn
local function read_move(number, line, size, from_bottom)
  local across, down, color, turn = ascii.match(ascii.upper(line), "^(%u)(%u),([BW])%d,(%d+),")
  if not across then
    reader.reject(number, "a move is like 'QP,B1,1,0', not %s", reader.quote(line))
  end
  local row, col = down:byte() - ("A"):byte() + 1, across:byte() - ("A"):byte() + 1
  if col > size and (across == "Y" or across == "Z") then
    return color, "", game.whole(turn)
  elseif math.max(row, col) > size then
    reader.reject(number, "%s is not on a board of %d lines", reader.quote(line), size)
  end
  return color, notation.sgf_point(from_bottom and size + 1 - row or row, col), game.whole(turn)
end

---@param text string
---@return table<string, string> fields of the header, by their keys in lower case
---@return table<string, integer> lines where each stands
---@return { number: integer, line: string }[] data
local function read_sections(text)
  local fields, lines, data, section = {}, {}, {}, nil
  local has_data, last = false, 1
  for number, line in reader.filled_lines(reader.even_out(text)) do
    local key, value = ascii.match(line, "^(%w+)%s*=%s*(.*)$")
    if ascii.find(line, "^%[%a+%]$") then
      section = ascii.lower(line)
      has_data = has_data or section == "[data]"
    elseif section == "[header]" and key then
      fields[ascii.lower(key)], lines[ascii.lower(key)] = value ~= "" and value or nil, number
    elseif section == "[data]" and line:find("^[^.#]") and not line:find("^..,MK,") then
      table.insert(data, { number = number, line = line }) -- and not a remark or a mark
    end
    last = number
  end
  if not has_data then
    reader.reject(last, "the record is cut short: it has no '[Data]'")
  end
  return fields, lines, data
end

---@param text string
---@param visit puzzle.go.NodeVisitor
function ugf.read(text, visit)
  local fields, lines, data = read_sections(text)
  local header, nodes = read_header(fields, lines), {}
  local from_bottom = ascii.upper(fields.coordinatetype or "") == "IGS"
  for _, entry in ipairs(data) do
    local color, point, turn = read_move(entry.number, entry.line, header.size, from_bottom)
    if turn == 0 and #nodes == 0 then
      header.stones = header.stones or {}
      header.stones["A" .. color] = header.stones["A" .. color] or {}
      table.insert(header.stones["A" .. color], point)
    else
      nodes[#nodes + 1] = { [color] = { point } }
    end
  end
  game.visit(header, nodes, visit)
end

return ugf
