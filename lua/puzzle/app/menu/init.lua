---The menu that `puzzle` opens when no game is named. All that it does is run commands.
local console = require("puzzle.app.term.console")
local games = require("puzzle.app.games")
local terminal = require("puzzle.app.term.terminal")

---@alias puzzle.RunCommand fun(words: string[], has_own_seed?: boolean)

---@param run puzzle.RunCommand
local function choose_by_line(run)
  local by_answer, lines = {}, {}
  for index, game in ipairs(games) do
    by_answer[tostring(index)], by_answer[game.name] = game, game
    lines[index] = ("%d. %s: %s"):format(index, game.title, game.summary)
  end
  local quit = tostring(#games + 1)
  while true do
    console.print(table.concat(lines, "\n") .. "\n" .. quit .. ". Quit\n\n")
    local answer = (console.ask("Enter choice: ") or quit):lower()
    if answer == quit or answer == "q" or answer == "quit" then
      return
    elseif by_answer[answer] then
      run({ by_answer[answer].name, "play" })
    else
      console.print(("Choose 1 to %s."):format(quit))
    end
    console.print()
  end
end

---@param args table
---@param dispatch fun(words: string[]): integer?
return function(args, dispatch)
  local function run(words, has_own_seed)
    words[#words + 1] = args.plain and "--plain" or nil
    words[#words + 1] = args.seed and not has_own_seed and ("--seed=%d"):format(args.seed) or nil
    words[#words + 1] = args.timeout and "--timeout=" .. args.timeout
    dispatch(words)
  end
  if args.plain or not terminal.is_available() then
    choose_by_line(run)
  else
    terminal.run(function(term)
      require("puzzle.app.menu.games")(term, run)
    end)
  end
end
