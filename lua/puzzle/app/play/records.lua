---Best times, wins and streaks. Wins and times are by kind of game, such as "hard 6x6".
local player = require("puzzle.app.play.player")

local records = {}

---@param seconds number
---@return string text such as "3:07" or "1:03:07"
function records.clock(seconds)
  local minutes, rest = math.floor(seconds / 60), math.floor(seconds % 60)
  return minutes < 60 and ("%d:%02d"):format(minutes, rest)
    or ("%d:%02d:%02d"):format(math.floor(minutes / 60), minutes % 60, rest)
end

---@return integer day such as 20261225, where the player is
function records.today()
  return tonumber(os.date("%Y%m%d")) --[[@as integer]]
end

---@param day integer
---@return integer?
local function day_before(day)
  local date = { year = math.floor(day / 10000), month = math.floor(day / 100) % 100, hour = 12 }
  date.day = day % 100 - 1
  local ok, time = pcall(os.time, date) -- A save may hold any date.
  return ok and time and tonumber(os.date("%Y%m%d", time)) or nil
end

---@param known puzzle.Player
---@param name "wins"|"days"
---@param length integer
local function set_streak(known, name, length)
  known:set("streak", name, length)
  known:set("longest streak", name, math.max(length, known:count("longest streak", name) or 0))
end

---@param known puzzle.Player
---@return integer days in a row on which the day's puzzle was won, up to today or yesterday
---@return boolean is_done whether today's is won
function records.daily_streak(known)
  local last, today = known:count("last", "day"), records.today()
  local is_alive = last == today or last == day_before(today)
  return is_alive and known:count("streak", "days") or 0, last == today
end

---@class puzzle.Finish
---@field kind string
---@field is_won boolean
---@field seconds? integer nil if the player had help, which sets no best time
---@field day? integer for that day's puzzle

---@param known puzzle.Player
---@param finish puzzle.Finish
---@return string news
local function add_win(known, finish)
  local news, best = {}, known:count("best time", finish.kind)
  if finish.seconds and finish.seconds < (best or math.huge) then
    known:set("best time", finish.kind, finish.seconds)
    news[1] = best and "A new best time."
  elseif best then
    news[1] = ("Your best is %s."):format(records.clock(best))
  end
  local wins = (known:count("streak", "wins") or 0) + 1
  set_streak(known, "wins", wins)
  news[#news + 1] = wins > 1 and ("%d wins in a row."):format(wins) or nil

  local last = known:count("last", "day") or 0
  if finish.day and finish.day > last then
    local days = last == day_before(finish.day) and (known:count("streak", "days") or 0) + 1 or 1
    known:set("last", "day", finish.day)
    set_streak(known, "days", days)
    news[#news + 1] = days > 1 and ("%d days in a row."):format(days) or nil
  end
  return table.concat(news, " ")
end

---@param game string
---@param finish puzzle.Finish
---@return string news for the player; may be empty
function records.add(game, finish)
  local news, topic = "", finish.is_won and "wins" or "losses"
  player.update(game, function(known)
    known:set(topic, finish.kind, (known:count(topic, finish.kind) or 0) + 1)
    if finish.is_won then
      news = add_win(known, finish)
    else
      set_streak(known, "wins", 0)
    end
  end)
  return news
end

---For a game that was begun, and dropped for another.
---@param game string
function records.end_streak(game)
  player.update(game, function(known)
    set_streak(known, "wins", 0)
  end)
end

---Puts "level 9" before "level 10".
---@param kind string
---@return string
local function sort_key(kind)
  return (kind:gsub("%d+", function(digits)
    return ("0"):rep(9 - #digits) .. digits
  end))
end

---@param game string
---@return puzzle.Block[]
function records.page(game)
  local known = player.read(game)
  local kinds = known:items("wins")
  for _, kind in ipairs(known:items("losses")) do
    kinds[#kinds + 1] = not known:get("wins", kind) and kind or nil
  end
  if #kinds == 0 then
    return { "Finish a game, and its time will be here." }
  end
  table.sort(kinds, function(a, b)
    return sort_key(a) < sort_key(b)
  end)
  local streaks = "Wins in a row: %d, at most %d. Daily puzzles in a row: %d, at most %d."
  local blocks = {
    streaks:format(
      known:count("streak", "wins") or 0,
      known:count("longest streak", "wins") or 0,
      records.daily_streak(known),
      known:count("longest streak", "days") or 0
    ),
    { "Game", "Won", "Lost", "Best time without a hint", is_heading = true },
  }
  for _, kind in ipairs(kinds) do
    local best = known:count("best time", kind)
    local wins, losses = known:get("wins", kind) or "0", known:get("losses", kind) or "0"
    blocks[#blocks + 1] = { kind, wins, losses, best and records.clock(best) or "-" }
  end
  return blocks
end

return records
