---The menu that `puzzle` opens when no game is named: a page of the games, and for each a page of
---the ways to start it. All that it does is run a game's commands, with the chosen flags.
local console = require("puzzle.app.term.console")
local flags = require("puzzle.app.flags")
local games = require("puzzle.app.games")
local input = require("puzzle.app.input")
local lists = require("puzzle.app.lists")
local matches = require("puzzle.app.play.match")
local pages = require("puzzle.app.term.pages")
local records = require("puzzle.app.play.records")
local show_list = require("puzzle.app.term.list")
local terminal = require("puzzle.app.term.terminal")

---One of a game's choices. Unless it says otherwise, it sets the flag of its name, and has that
---flag's values and default. It is left out when a choice above it rules out that flag.
---@class puzzle.Choice
---@field name string by which player.tsv remembers its value
---@field label string
---@field values? string[]|fun(given: table): string[] which gets the flags of the choices above
---@field default? string
---@field none? string the value that leaves the flag out
---@field set? fun(given: table, value: string) for a choice that is not one flag
---@field shown? fun(value: string, known: puzzle.Records): string
---@field prompt? string lets the player type a value

---@param game puzzle.ListedGame
---@param name string
---@return puzzle.PlayCommand
local function command_of(game, name)
  return lists.named(require(game.module).commands, name)
end

---@param command puzzle.Command
---@param given table
---@param args table the menu's own flags, which every game inherits
local function run(command, given, args)
  given.seed, given.timeout, given.plain = args.seed, args.timeout, args.plain
  command.run(flags.with_defaults(command.flags, given))
end

---@param choice puzzle.Choice
---@param flag? puzzle.Flag
---@param given table
---@return string[]
local function values_of(choice, flag, given)
  local values = choice.values or assert(flag).choices
  if type(values) == "function" then
    return values(given)
  elseif values then
    return values
  end
  local numerals, range = {}, assert(flag and flag.integer)
  for number = range[1], range[2] do
    table.insert(numerals, tostring(number))
  end
  return numerals
end

---@param game string
---@param choice puzzle.Choice
---@param values string[]
---@param position integer of its value now
---@param known puzzle.Records
---@return puzzle.MenuItem
local function choice_item(game, choice, values, position, known)
  local value = values[position]
  local function remember(new_value)
    records.update(game, function(latest)
      latest:set("choice", choice.name, new_value)
    end)
  end
  return {
    label = "  " .. choice.label,
    note = choice.shown and choice.shown(value, known) or value,
    step = function(by)
      remember(values[(position + by - 1) % #values + 1])
    end,
    run = choice.prompt and function(shown)
      remember(shown:ask(choice.prompt) or value)
    end,
  }
end

---A remembered value that the choices above it rule out gives way to the default.
---@param play puzzle.PlayCommand
---@param choices puzzle.Choice[]
---@param known puzzle.Records
---@return puzzle.MenuItem[] items, table given the flags that they stand for
local function choice_items(play, choices, known)
  local items, given = {}, {}
  for _, choice in ipairs(choices) do
    local flag = lists.named(play.flags, choice.name)
    local values, remembered = values_of(choice, flag, given), known:get("choice", choice.name)
    if choice.prompt and not lists.find(values, remembered) then
      values = lists.join(values, { remembered })
    end
    if not flags.ruled_out(play, given)[choice.name] then
      local default = choice.default or flag and tostring(flag.default)
      local position = lists.find(values, remembered) or lists.find(values, default) or 1
      if choice.set then
        choice.set(given, values[position])
      elseif values[position] ~= choice.none then
        given[flags.key(choice.name)] = flags.read(assert(flag), values[position])
      end
      table.insert(items, choice_item(play.setup.game, choice, values, position, known))
    end
  end
  return items, given
end

---@param match puzzle.Match
---@return string
local function describe(match)
  return ("%s%s, %s"):format(match.day and "daily " or "", match.kind, records.clock(match.seconds))
end

---@param known puzzle.Records
---@return string
local function daily_note(known)
  local days, is_done = records.daily_streak(known)
  local streak = days > 1 and (", %d days in a row"):format(days) or ""
  return os.date("%Y-%m-%d") .. (is_done and ", won" or "") .. streak
end

---@param term puzzle.Terminal
---@param game puzzle.ListedGame
---@param args table
local function show_game(term, game, args)
  local play, samples = command_of(game, "play"), input.samples(game.name)
  local guide = require(game.module .. ".guide") ---@type puzzle.Guide
  local unfinished = matches.unfinished(play.setup)

  -- A seed would ask for another game than the kept one.
  local function resume()
    run(play, {}, { timeout = args.timeout })
    unfinished = matches.unfinished(play.setup)
  end

  ---@param shown puzzle.Page
  ---@param given table
  local function start(shown, given)
    local at_stake = unfinished and unfinished:is_under_way() and describe(unfinished)
    if not at_stake or shown:confirm(("Drop the unfinished game (%s)?"):format(at_stake)) then
      given.new = true
      run(play, given, args)
      unfinished = matches.unfinished(play.setup)
    end
  end

  local function start_today(shown)
    if unfinished and unfinished.day == records.today() then
      resume()
    else
      start(shown, { today = true })
    end
  end

  local function sample_items()
    return lists.map(samples, function(name)
      local function start_sample(shown)
        start(shown, { [guide.sample_flag or "file"] = name })
      end
      return { label = name, run = start_sample }
    end)
  end

  local function items()
    local known, list = records.read(game.name), {}
    local choices, given = choice_items(play, guide.choices, known)
    local function add(label, note, action, starts_group)
      table.insert(list, { label = label, note = note, run = action, starts_group = starts_group })
    end
    if unfinished then
      add("Resume", describe(unfinished), resume)
    end
    add("New game", nil, function(shown)
      start(shown, given)
    end)
    list = lists.join(list, choices)
    add("Today's puzzle", daily_note(known), start_today, true)
    add("Samples", ("%d to choose from"):format(#samples), function()
      show_list(term, { title = game.title, summary = "samples", items = sample_items })
    end)
    if guide.extra then
      add(guide.extra.label, guide.extra.note, function()
        term:aside(function()
          run(command_of(game, guide.extra.command), {}, args)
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

  show_list(term, { title = game.title, summary = game.summary, banner = game.name, items = items })
end

---@param term puzzle.Terminal
---@param args table
local function show_games(term, args)
  local function items()
    local list = {}
    for index, game in ipairs(games) do
      local unfinished = matches.unfinished(command_of(game, "play").setup)
      local at_stake = unfinished and unfinished:is_under_way() and describe(unfinished)
      list[index] = {
        label = ("%d  %s"):format(index, game.title),
        note = at_stake and "to resume: " .. at_stake or game.summary,
        run = function()
          show_game(term, game, args)
        end,
      }
    end
    return list
  end
  local summary = "Choose a game"
  show_list(
    term,
    { title = "puzzle", summary = summary, banner = "puzzle", exit = "quit", items = items }
  )
end

---@param args table
local function choose_by_line(args)
  local by_answer, quit = {}, tostring(#games + 1)
  while true do
    for index, game in ipairs(games) do
      by_answer[tostring(index)], by_answer[game.name] = game, game
      console.print(("%d. %s: %s"):format(index, game.title, game.summary))
    end
    console.print(quit .. ". Quit\n\n")
    local answer = (console.ask("Enter choice: ") or quit):lower()
    if answer == quit or answer == "q" or answer == "quit" then
      return
    elseif by_answer[answer] then
      run(command_of(by_answer[answer], "play"), {}, args)
    else
      console.print(("Choose 1 to %s."):format(quit))
    end
    console.print()
  end
end

---@param args table
return function(args)
  if args.plain or not terminal.is_available() then
    choose_by_line(args)
  else
    terminal.run(function(term)
      show_games(term, args)
    end)
  end
end
