---`puzzle words`, and the word list flags that Hangman shares.
local check = require("puzzle.internal.check")
local common = require("puzzle.app.common")
local console = require("puzzle.app.term.console")
local puzzle = require("puzzle")
local samples = require("puzzle.app.samples")
local strings = require("puzzle.strings")
local unused = require("puzzle.app.unused")

---@class puzzle.WordCommands: puzzle.CommandGroup
local group = {}

local LENGTH = check.integer(0, 2 ^ 31 - 1)

---@param command table
function group.accent_option(command)
  command:flag("--fold-accents", "Let a letter stand for its accented forms.")
end

---@param command table
function group.list_options(command)
  command:option("--words", "A word list, Hunspell .dic, frequency list or CSV."):argname("FILE")
  command:flag("--slurs", "Let slurs in the list be picked.")
  command:flag("--names", "Keep words with capitals, such as German nouns.")
  command:option("--category", "Use only the words of this category."):argname("NAME")
  common.number_option(command, "--common", "Use only the N most frequent words.", check.count)
  command:flag("--weighted", "Pick a word as often as its frequency says.")
  group.accent_option(command)
end

---@param command table
function group.range_options(command)
  common.number_option(command, "--min", "The fewest letters.", LENGTH)
  common.number_option(command, "--max", "The most letters.", LENGTH)
end

---@param args table
---@return puzzle.words.Words
function group.open(args)
  if args.min and args.max and args.min > args.max then
    console.fail(("puzzle: --min %d is more than --max %d"):format(args.min, args.max))
  end
  local options = {}
  for key in ("min max seed slurs names category common weighted fold_accents"):gmatch("[^ ]+") do
    options[key] = args[key]
  end
  if args.words == "-" then
    options.file, options.name = console.stdin, "stdin"
  elseif samples.read(args.words) then
    options.text, options.name = samples.read(args.words), args.words
  else
    options.path = args.words
  end
  local words = console.expect(puzzle.words.new(options))
  local names = words:left_out().names
  if names > 0 then
    local note = "%s: left out %d %s with capitals, as names; --names keeps them"
    console.warn(note:format(words:source(), names, names == 1 and "word" or "words"))
  end
  return words
end

---@param words puzzle.words.Words
---@return string
function group.pick(words)
  local word = words:pick()
  if word == "" then
    local message = ("%s: no word has %d to %d letters"):format(words:source(), words:range())
    console.exit(console.NO_SOLUTION, message)
  end
  return word
end

---The flags of `match`, and how many values each takes.
local FLAGS =
  { ["--words"] = 1, ["--seed"] = 1, ["--timeout"] = 1, ["--category"] = 1, ["--common"] = 1 }
for flag in ("--best --slurs --names --weighted --fold-accents --plain --help -h"):gmatch("%S+") do
  FLAGS[flag] = 0
end

---A pattern such as -pp-- would be taken for flags, so its dashes become underscores.
---@param words string[]
function group.prepare(words)
  local index, matching = 1, false
  while words[index] do
    local word = words[index]
    local next_word = words[index + 1] or ""
    local ends_flags = word == "--" and not FLAGS[next_word] and next_word:find("[-_.?]")
    if matching and not (FLAGS[word] or ends_flags or word:find("=", 1, true)) then
      words[index] = word:gsub("%-", "_")
      return
    end
    index, matching = index + 1 + (FLAGS[word] or 0), matching or word == "match"
  end
end

group[1] = {
  name = "pick",
  summary = "Print a word at random.",
  declare = function(command)
    group.range_options(command)
    common.number_option(command, "--count", "Pick N times.", check.count)
    unused.always(command, "--timeout --fold-accents")
    group.list_options(command)
  end,
  run = function(args)
    local words = group.open(args)
    for _ = 1, args.count or 1 do
      console.print(group.pick(words))
    end
  end,
}

group[2] = {
  name = "match",
  summary = "Print the words that fit a Hangman position.",
  declare = function(command)
    command:argument("pattern", "Such as -pp--. A blank may also be _ . or ?")
    command:argument("missed", "The wrong guesses."):args("?")
    command:flag("--best", "Print the best letter to guess instead.")
    unused.always(command, "--seed --timeout --weighted")
    group.list_options(command)
  end,
  run = function(args)
    local words = group.open(args)
    local found = words:match(args.pattern, args.missed)
    if #found == 0 then
      local message = ("%s: no word fits %s"):format(words:source(), strings.quote(args.pattern))
      console.exit(console.NO_SOLUTION, message)
    elseif args.best then
      local letter = words:best_letter(args.pattern, args.missed)
      console.print(console.expect(letter, "puzzle: the pattern has no blank to guess"))
    else
      console.print(table.concat(found, "\n"))
    end
  end,
}

group[3] = {
  name = "categories",
  summary = "Print the categories of a list.",
  declare = function(command)
    group.list_options(command)
    unused.always(command, "--seed --timeout --weighted --fold-accents")
  end,
  run = function(args)
    local words = group.open(args)
    if #words:categories() == 0 then
      console.exit(console.NO_SOLUTION, words:source() .. ": the list has no categories")
    end
    console.print(table.concat(words:categories(), "\n"))
  end,
}

return group
