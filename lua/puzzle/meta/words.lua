---@meta _

---@class puzzle.core
---@field words puzzle.core.words

---@class puzzle.core.words
---@field Words puzzle.Metatable
---@field MAX_ALPHABET integer
---@field MAX_LENGTH integer
---@field open fun(about: puzzle.words.About, seed?: integer, skips_new_letters?: boolean, is_turkic?: boolean): puzzle.words.Words
---@field feed fun(words: puzzle.words.Words, piece: string): integer, "binary"|"letters"|nil
---@field expect fun(words: puzzle.words.Words, times: integer)
---@field tally fun(words: puzzle.words.Words): puzzle.words.Tally
---@field build fun(words: puzzle.words.Words, upper: boolean, mixed: boolean, details?: boolean): puzzle.Job
---@field add_details fun(words: puzzle.words.Words, lines: string, frequency: number, category: integer)
---@field finish fun(words: puzzle.words.Words, common?: integer, slurs?: boolean, fold_accents?: boolean, weighted?: boolean): puzzle.Job
---@field pick_seeded fun(words: puzzle.words.Words, min: integer, max: integer, seed?: integer): string
---@field shuffled fun(words: puzzle.words.Words, min: integer, max: integer, seed: integer, n: integer): string, integer
---@field hardness fun(words: puzzle.words.Words, word: string): integer
---@field find fun(words: puzzle.words.Words, min?: integer, max?: integer, ...: string?): string[]
---@field best_letter fun(words: puzzle.words.Words, pattern: string, missed?: string, lives?: integer): string|puzzle.Job|nil, string?
---@field about fun(words: puzzle.words.Words): puzzle.words.About
---@field details fun(words: puzzle.words.Words, word: string): number?, integer?

---The part of a picker that is kept in Lua.
---@class puzzle.words.About
---@field source string
---@field language? string
---@field categories string[]
---@field category_numbers table<string, integer> by name, in lower case
---@field left_out? puzzle.words.LeftOut

---How many lines of each kind were left out of a list.
---@class puzzle.words.LeftOut
---@field names integer words with capitals
---@field possessives integer
---@field phrases integer
---@field others integer what is no word, and the entries that a dictionary bars

---How many lines of each kind a list has.
---@class puzzle.words.Tally
---@field lower integer
---@field upper integer
---@field mixed integer
---@field possessives integer
---@field phrases integer
---@field strays integer
---@field first_odd integer the first line of the last three kinds, or 0

---@class puzzle.words.Words: puzzle.Object
local Words = {}

---How many words are in the picker's range, or in the one given.
---@param min? integer
---@param max? integer
---@return integer
function Words:count(min, max) end

---A word in the range, in lower case; "" when the range holds none.
---@return string word
function Words:pick() end

---Changes the range of lengths, without reading anything again.
---@param min? integer 1 unless given
---@param max? integer 64 unless given
function Words:reset(min, max) end

---The range of lengths.
---@return integer min, integer max
function Words:range() end

---Whether the list has the word, in any letter case and whatever the range.
---@param word string
---@return boolean
function Words:contains(word) end

---The list's path or name, or "built-in", "list" or "input".
---@return string source
function Words:source() end

---The `language` option, or what a Hunspell dictionary declares.
---@return string? language
function Words:language() end

---How many lines were left out, not counting blanks, comments and duplicates.
---@return integer lines
function Words:skipped() end

---The same, by cause.
---@return puzzle.words.LeftOut
function Words:left_out() end

---All that the file names, in its order.
---@return string[] categories
function Words:categories() end

---The first that the list gives the word.
---@param word string
---@return string? category
function Words:category(word) end

---The sum of those that the list gives the word.
---@param word string
---@return number? frequency
function Words:frequency(word) end

---The words that meet every condition, whatever the range: the shortest first, then in order.
---@param query? puzzle.words.Query
---@return string[]
function Words:find(query) end

---The words now in the range, in an order that the seed decides. It starts again after the last.
---@param seed? integer
---@return fun(n: integer): string nth from 1; it gives "" when the range holds none
---@return integer count of the words, before any comes again
function Words:shuffled(seed) end

---The words that fit a position, in order, whatever the range.
---@param pattern string such as "-pp--"
---@param missed? string the wrong guesses
---@return string[]
function Words:match(pattern, missed) end

---The guess that gives the best chance of winning.
---@param pattern string
---@param missed? string
---@param remaining? integer the lives left; unless given, six less the misses
---@return string? letter
---@return "no match"|"complete"|nil
function Words:best_letter(pattern, missed, remaining) end
