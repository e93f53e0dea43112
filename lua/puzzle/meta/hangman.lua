---@meta _

---@class puzzle.core
---@field hangman puzzle.core.hangman

---@class puzzle.core.hangman
---@field Round puzzle.Metatable
---@field LIVES integer
---@field MAX_LENGTH integer
---@field MAX_LIVES integer
---@field new fun(word: string, lives?: integer, fold_accents?: boolean): puzzle.hangman.Round?, string
---@field evil fun(words: puzzle.words.Words, length: integer, lives?: integer, fold_accents?: boolean): puzzle.hangman.Round?
---@field hint fun(round: puzzle.hangman.Round, seconds?: number): string|puzzle.Job|nil, "over"?

---@class puzzle.hangman.Round: puzzle.Object
local Round = {}

---@param letter string in either case
---@return integer? matches
---@return "repeated"|"not a letter"|"over"|nil
function Round:guess(letter) end

---A right guess wins, and a wrong one costs a life. Only its letters count.
---@param word string
---@return boolean? right
---@return "repeated"|"not a word"|"over"|nil
function Round:guess_word(word) end

---@return { word: string, right: boolean, after: integer }[] guesses `after` so many letters
function Round:word_guesses() end

---@return boolean
function Round:folds_accents() end

---@param blank? string the character for a hidden letter; "-" unless given
---@return string
function Round:progress(blank) end

---The word as it was given. Until an evil round ends, it is one of those that still fit.
---@return string
function Round:word() end

---@return integer characters
function Round:length() end

---@param place integer
---@return string character, boolean shown
function Round:get(place) end

---@return integer lives as at the start
function Round:lives() end

---@return integer lives
function Round:remaining() end

---@return integer
function Round:wrong_guesses() end

---@return string letters the wrong guesses, in order and in lower case
function Round:missed() end

---@return string letters all the guesses, in order and in lower case
function Round:guessed() end

---@return string? letter nil before the first guess
---@return integer? matches
function Round:last_guess() end

---@return boolean
function Round:is_complete() end

---@return "playing"|"won"|"lost"
function Round:status() end

---@return boolean
function Round:is_evil() end

---@return string[] words those that it may still turn out to be
function Round:candidates() end

---@param options? puzzle.HintOptions
---@return string? letter
---@return string explanation or why there is no hint
function Round:hint(options) end

---@return string drawing six lines
function Round:gallows() end

---@return integer stage of the drawing: 0 before any miss, and 6 when the round is lost
function Round:stage() end

---@class puzzle.hangman.SvgOptions: puzzle.SvgOptions
---@field hint? puzzle.hangman.Hint|string a string is the letter

---@param options? puzzle.hangman.SvgOptions
---@return string
function Round:svg(options) end

---@return puzzle.hangman.Round
function Round:clone() end
