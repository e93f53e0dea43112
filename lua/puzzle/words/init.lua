local check = require("puzzle.internal.check")
local class = require("puzzle.internal.class")
local core = require("puzzle.core")
local format = require("puzzle.words.format")
local job = require("puzzle.internal.job")
local language = require("puzzle.words.language")
local pause = require("puzzle.internal.pause")
local system = require("puzzle.system")

---Picks and shuffles the words of a list, and finds them by their letters.
---@class puzzle.words
local words = {}

---@class puzzle.words.Options
---@field min? integer the shortest word to pick; 1 unless given
---@field max? integer the longest; 64 unless given
---@field seed? integer
---@field path? string a file of one word a line, a Hunspell dictionary, or a table
---@field file? file* an open file, read to its end
---@field text? string the contents of such a file
---@field list? string[] the words themselves
---@field name? string what `source` and messages call the list
---@field encoding? string such as "cp1252"; UTF-8, or what an .aff declares, unless given
---@field column? integer|string the number or the heading of a table's column of words
---@field language? string such as "tr", in which I is the capital of ı
---@field affixes? string the contents of a dictionary's .aff; with `path`, the file beside it
---@field names? boolean whether to keep words with capitals; unless given, the list decides
---@field slurs? boolean whether slurs may be picked
---@field category? string keeps only the words of this category
---@field common? integer keeps only this many of the most frequent words
---@field weighted? boolean picks in proportion to the frequencies
---@field fold_accents? boolean lets an e in a pattern stand for é

---@type puzzle.Rule
local function open_file(value)
  if (io and io.type(value)) ~= "file" and value ~= system.stdin then
    return nil, "open file expected"
  end
  return value
end

---@type puzzle.Rule
local function column(value)
  return (type(value) == "string" and check.string or check.count)(value)
end

local LENGTH = check.integer(0, 2 ^ 31 - 1)
local WORDS_A_SPAN = 4096

local OPTIONS = {
  min = LENGTH,
  max = LENGTH,
  seed = check.seed,
  path = check.string,
  file = open_file,
  text = check.string,
  list = check.table,
  name = check.string,
  encoding = check.string,
  column = column,
  language = language.rule,
  affixes = check.string,
  names = check.boolean,
  slurs = check.boolean,
  category = check.string,
  common = check.count,
  weighted = check.boolean,
  fold_accents = check.boolean,
}

---@param path string
---@param options puzzle.words.Options
---@return puzzle.words.Words?, string?
local function load(path, options)
  local file, failure = system.open(path)
  if not file then
    return nil, failure
  end
  pause.hold(file)
  local picker, stem, ending = nil, path:match("^(.*)%.([Dd][Ii][Cc])$")
  local beside = stem and stem .. (ending == "DIC" and ".AFF" or ".aff")
  if beside and not options.affixes and system.kind(beside) == "file" then
    options.affixes, failure = system.read_file(beside)
  end
  if not failure then
    picker, failure = format.read_file(file, options.name or path, options)
  end
  file:close()
  return picker, failure
end

---Checks and joins the words a span at a time, so that a long list can pause.
---@param list any[]
---@return string
local function lines_of(list)
  local spans = {}
  for first = 1, #list, WORDS_A_SPAN do
    pause.point()
    local last = math.min(first + WORDS_A_SPAN - 1, #list)
    for index = first, last do
      if type(list[index]) ~= "string" then
        local _, problem = check.string(list[index])
        check.raise("new", 1, ("option 'list': item %d: %s"):format(index, problem))
      end
    end
    spans[#spans + 1] = table.concat(list, "\n", first, last)
  end
  return table.concat(spans, "\n")
end

---@param options puzzle.words.Options
---@return puzzle.words.Words?, string?
local function read_source(options)
  if options.list then
    return format.read_text(lines_of(options.list), options.name or "list", options)
  elseif options.text then
    return format.read_text(options.text, options.name or "input", options)
  elseif options.file then
    return format.read_file(options.file, options.name or "input", options)
  elseif options.path then
    return load(options.path, options)
  end
  local everyday = assert(core.samples.read("words/everyday.txt"))
  return format.read_text(everyday, options.name or "built-in", options)
end

---Given no list, it uses its own everyday words.
---@param options? puzzle.words.Options
---@return puzzle.words.Words? words
---@return string? message
function words.new(options)
  options = check.options("new", 1, options, OPTIONS)
  local sources = 0
  for _, key in ipairs({ "path", "file", "text", "list" }) do
    sources = sources + (options[key] and 1 or 0)
  end
  if sources > 1 then
    check.raise("new", 1, "give only one of 'path', 'file', 'text' and 'list'")
  end
  local picker, message = read_source(options)
  if not picker then
    return nil, message
  end
  picker:reset(options.min, options.max)
  return picker
end

local Words = {}

---@param self puzzle.words.Words
---@return string
function Words.source(self)
  return core.words.about(self).source
end

---@param self puzzle.words.Words
---@return string?
function Words.language(self)
  return core.words.about(self).language
end

---@param self puzzle.words.Words
---@return puzzle.words.LeftOut
function Words.left_out(self)
  local copy = {}
  for kind, count in pairs(core.words.about(self).left_out) do
    copy[kind] = count
  end
  return copy
end

---@param self puzzle.words.Words
---@return integer
function Words.skipped(self)
  local counts = self:left_out()
  return counts.names + counts.possessives + counts.phrases + counts.others
end

---@param self puzzle.words.Words
---@return string[]
function Words.categories(self)
  local copy = {}
  for index, category in ipairs(core.words.about(self).categories) do
    copy[index] = category
  end
  return copy
end

---@param self puzzle.words.Words
---@param word string
---@return string?
function Words.category(self, word)
  local _, number = core.words.details(self, check.argument("category", 1, word, check.string))
  return core.words.about(self).categories[number]
end

---@param self puzzle.words.Words
---@param word string
---@return number?
function Words.frequency(self, word)
  local found = core.words.details(self, check.argument("frequency", 1, word, check.string)) or 0
  if found == 0 then
    return nil
  end
  return found % 1 == 0 and math.floor(found) or found
end

---What the words to find must be like.
---@class puzzle.words.Query
---@field pattern? string such as "?p???", where a blank is any letter
---@field prefix? string the same, for the start of a word
---@field has? string letters that it holds, each at least as often as here
---@field lacks? string letters that it does not hold
---@field anagram? string all of its letters, in any order; ? is any letter
---@field from_letters? string the same, but some may be left over
---@field min? integer the fewest letters
---@field max? integer the most

local QUERY = {
  pattern = check.string,
  prefix = check.string,
  has = check.string,
  lacks = check.string,
  anagram = check.string,
  from_letters = check.string,
  min = LENGTH,
  max = LENGTH,
}

---@param self puzzle.words.Words
---@param query? puzzle.words.Query
---@return string[]
function Words.find(self, query)
  local q = check.options("find", 1, query, QUERY)
  return core.words.find(
    self,
    q.min,
    q.max,
    q.pattern,
    q.prefix,
    q.has,
    q.lacks,
    q.anagram,
    q.from_letters
  )
end

---@param self puzzle.words.Words
---@param seed? integer
---@return fun(n: integer): string nth
---@return integer count
function Words.shuffled(self, seed)
  local min, max = self:range()
  check.argument("shuffled", 1, seed == nil and 0 or seed, check.seed)
  local order = seed or core.random.new():int(0, 1e15)
  local function nth(n)
    return (core.words.shuffled(self, min, max, order, check.argument("nth", 1, n, check.count)))
  end
  return nth, select(2, core.words.shuffled(self, min, max, order, 1))
end

---@param self puzzle.words.Words
---@param pattern string
---@param missed? string
---@param remaining? integer
---@return string?, string?
function Words.best_letter(self, pattern, missed, remaining)
  if type(pattern) ~= "string" or missed ~= nil and type(missed) ~= "string" then
    check.argument("best_letter", 1, pattern, check.string)
    check.argument("best_letter", 2, missed, check.string)
  end
  if remaining ~= nil then
    check.argument("best_letter", 3, remaining, LENGTH)
  end
  local answer, refusal = core.words.best_letter(self, pattern, missed, remaining)
  if not answer then
    return nil, refusal
  elseif type(answer) == "string" then
    return answer
  end
  return job.finish(answer)
end

class.extend(core.words.Words, Words)

return words
