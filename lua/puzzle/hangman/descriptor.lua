---Hangman as `puzzle.game` sees it.
local check = require("puzzle.internal.check")
local choose = require("puzzle.hangman.choice")
local core = require("puzzle.core")
local encoding = require("puzzle.internal.encoding")
local hangman = require("puzzle.hangman")
local hint = require("puzzle.hangman.hint")
local levels = require("puzzle.internal.levels")
local moves = require("puzzle.hangman.moves")
local snapshot = require("puzzle.hangman.snapshot")

local OPTIONS = {
  difficulty = levels.difficulty,
  lives = check.integer(1, hangman.MAX_LIVES),
  evil = check.boolean,
  seed = check.seed,
  timeout = check.seconds,
  fold_accents = check.boolean,
  words = check.object(core.words.Words),
}

---@param options table
---@return puzzle.hangman.Round?, string?
local function generate(options)
  options = check.options("generate", 2, options, OPTIONS)
  local words = options.words or assert(require("puzzle.words").new())
  local word = choose(words, options.difficulty, options.seed)
  if not word then
    local name = encoding.printable(words:source())
    return nil, ("%s: no word has %d to %d letters"):format(name, words:range())
  end
  local rules = { lives = options.lives, fold_accents = options.fold_accents }
  rules.language = words:language()
  local round = hangman.new(word, rules)
  if options.evil then
    return hangman.evil(words, round:length(), rules)
  end
  return round
end

---@param round puzzle.hangman.Round
---@return number
local function progress(round)
  local shown, letters = 0, 0
  for place = 1, round:length() do
    local character, is_shown = round:get(place)
    if not is_shown or hangman.is_playable(character) then
      shown, letters = shown + (is_shown and 1 or 0), letters + 1
    end
  end
  return shown / letters
end

---A round as a code is its snapshot, which every release reads as it reads a save's.
---@type puzzle.Codec
local CODE = {
  prefix = "h1",
  write = function(packer, round)
    packer:text(snapshot.write(round))
  end,
  read = function(unpacker)
    return snapshot.read(unpacker:text())
  end,
}

---@return puzzle.Descriptor
return function()
  return {
    name = "hangman",
    help = moves.help,
    refusals = moves.refusals,
    play = moves.play,
    snapshot = snapshot.write,
    restore = snapshot.read,
    status = function(round)
      return round:status()
    end,
    hint = function(round, options)
      local found, text = hint(round, options)
      return found and found.letter, text, found or "over"
    end,
    options = {
      { name = "difficulty", values = levels.NAMES, default = "medium" },
      { name = "lives", min = 1, max = 12, default = hangman.LIVES },
      { name = "evil", values = { false, true }, default = false },
    },
    generate = generate,
    progress = progress,
    code = CODE,
    view = require("puzzle.hangman.view"),
  }
end
