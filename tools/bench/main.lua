---Runs the benchmarks. A suite is tools/bench/NAME.lua, which returns an array of
---puzzle.bench.Case. Each game has one.
local argparse = require("argparse")
local games = require("puzzle.app.games")

---@class puzzle.bench.Case
---@field name string
---@field on_request? boolean too long to run unless named
---@field run fun(peers: table<string, string>) gets the peers' command lines by name

local SUITES = {}
for index, game in ipairs(games) do
  SUITES[index] = game.name
end
table.insert(SUITES, "dial")
table.insert(SUITES, "view")
table.insert(SUITES, "calls")
table.insert(SUITES, "slices")

local parser = argparse("./dev bench", "Measures the solvers, beside their peers where it can.")
parser:argument("names", "SUITE or SUITE/CASE. Suites: " .. table.concat(SUITES, ", ")):args("*")
parser:option("--peer", "A peer's command line."):argname("NAME=COMMAND"):count("*")
parser:flag("--list", "List the cases.")
local args = parser:parse()

local peers = {}
for _, peer in ipairs(args.peer) do
  local name, command = peer:match("^([%w_-]+)=(.+)$")
  peers[name or parser:error("--peer takes NAME=COMMAND")] = command
end

---@param suite string
---@param case_name? string
local function run(suite, case_name)
  local found = false
  for _, case in ipairs(require("tools.bench." .. suite)) do
    local title = suite .. "/" .. case.name
    if args.list then
      print(title .. (case.on_request and " (only when named)" or ""))
    elseif case.name == case_name or not (case_name or case.on_request) then
      print("## " .. title .. "\n")
      case.run(peers)
    end
    found = found or case.name == case_name
  end
  if case_name and not found then
    parser:error(("no case %s/%s"):format(suite, case_name))
  end
end

io.stdout:setvbuf("line")
for _, name in ipairs(#args.names > 0 and args.names or SUITES) do
  local suite, case_name = name:match("^([^/]*)/?(.*)$")
  if not (" " .. table.concat(SUITES, " ") .. " "):find(" " .. suite .. " ", 1, true) then
    parser:error("no suite " .. suite)
  end
  run(suite, case_name ~= "" and case_name or nil)
end
