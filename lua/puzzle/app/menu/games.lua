---The menu in full screen: a page of the games, and for each a page of the ways to start it.
local choices = require("puzzle.app.menu.choices")
local games = require("puzzle.app.games")
local kept = require("puzzle.app.play.kept")
local pages = require("puzzle.app.term.pages")
local player = require("puzzle.app.play.player")
local records = require("puzzle.app.play.records")
local samples = require("puzzle.app.samples")
local show_list = require("puzzle.app.menu.list")

---@param name string
---@return puzzle.PlaySetup
local function setup_of(name)
  for _, command in ipairs(require("puzzle.app.games." .. name)) do
    if command.setup then
      return command.setup
    end
  end
  error(name .. " has no play command")
end

---@param unfinished puzzle.Unfinished
---@return string
local function describe(unfinished)
  local lead = unfinished.day and "daily " or ""
  return ("%s%s, %s"):format(lead, unfinished.kind, records.clock(unfinished.seconds))
end

---@param known puzzle.Player
---@return string
local function daily_note(known)
  local days, is_done = records.daily_streak(known)
  local parts = { os.date("%Y-%m-%d") }
  parts[#parts + 1] = is_done and "won" or nil
  parts[#parts + 1] = days > 1 and days .. " days in a row" or nil
  return table.concat(parts, ", ")
end

---@param term puzzle.Terminal
---@param run puzzle.RunCommand
---@param game { name: string, title: string, summary: string }
local function show_game(term, run, game)
  local setup = setup_of(game.name)
  local guide, sample_names = setup.guide, samples.of(game.name)
  local unfinished ---@type puzzle.Unfinished?

  local function resume()
    run({ game.name, "play" }, true)
    unfinished = kept.peek(setup)
  end

  ---@param shown puzzle.Page
  ---@param flags string[]
  local function start(shown, flags)
    local at_stake = unfinished and unfinished.is_under_way and describe(unfinished)
    if not at_stake or shown:confirm(("Drop the unfinished game (%s)?"):format(at_stake)) then
      table.insert(flags, 1, game.name)
      table.insert(flags, 2, "play")
      table.insert(flags, 3, "--new")
      run(flags, flags[4] == "--today")
      unfinished = kept.peek(setup)
    end
  end

  local function sample_items()
    local items = {}
    for index, name in ipairs(sample_names) do
      items[index] = { label = name }
      items[index].run = function(shown)
        start(shown, guide.sample_flags and guide.sample_flags(name) or { name })
      end
    end
    return items
  end

  local function items()
    local known, list = player.read(game.name), {}
    local resolved = choices.resolve(guide.choices, known)
    local function add(label, note, action, starts_group)
      list[#list + 1] = { label = label, note = note, run = action, starts_group = starts_group }
    end
    if unfinished then
      add("Resume", describe(unfinished), resume)
    end
    add("New game", nil, function(shown)
      start(shown, choices.flags(resolved))
    end)
    for _, chosen in ipairs(resolved) do
      list[#list + 1] = choices.item(game.name, chosen, known)
    end
    add("Today's puzzle", daily_note(known), function(shown)
      if unfinished and unfinished.day == records.today() then
        resume()
      else
        start(shown, { "--today" })
      end
    end, true)
    add("Samples", ("%d to choose from"):format(#sample_names), function()
      show_list(
        term,
        { title = game.title, summary = "samples", exit = "back", items = sample_items }
      )
    end)
    for _, extra in ipairs(guide.extras or {}) do
      add(extra.label, extra.note, function()
        term:aside(function()
          run({ game.name, extra.command })
        end)
      end)
    end
    add("Rules", nil, function()
      pages.read(term, game.title, "rules", guide.rules)
    end, true)
    add("Records", nil, function()
      pages.read(term, game.title, "records", records.page(game.name))
    end)
    return list
  end

  samples.offer(game.name)
  unfinished = kept.peek(setup)
  show_list(
    term,
    { title = game.title, summary = game.summary, banner = game.name, exit = "back", items = items }
  )
end

---@param term puzzle.Terminal
---@param run puzzle.RunCommand
return function(term, run)
  local function items()
    local list = {}
    for index, game in ipairs(games) do
      local unfinished = kept.peek(setup_of(game.name))
      list[index] = {
        label = ("%d  %s"):format(index, game.title),
        note = unfinished and unfinished.is_under_way and "to resume: " .. describe(unfinished)
          or game.summary,
        run = function()
          show_game(term, run, game)
        end,
      }
    end
    return list
  end
  show_list(
    term,
    { title = "puzzle", summary = "Choose a game", banner = "puzzle", exit = "quit", items = items }
  )
end
