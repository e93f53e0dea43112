---Reads a word list in any of its forms, a piece at a time, and decides what its capitals mean.
local ascii = require("puzzle.internal.ascii")
local columns = require("puzzle.words.columns")
local core = require("puzzle.core")
local encoding = require("puzzle.internal.encoding")
local hunspell = require("puzzle.words.hunspell")
local job = require("puzzle.internal.job")
local language = require("puzzle.words.language")
local pause = require("puzzle.internal.pause")
local reader = require("puzzle.internal.reader")

local format = {}

local MAX_LIST_MIB = 64
local MAX_LIST_BYTES = MAX_LIST_MIB * 1024 * 1024
local PIECE_BYTES = 32 * 1024
local TOO_LARGE = ("larger than the limit of %d MiB"):format(MAX_LIST_MIB)
local LINES_A_PIECE = 2000

---The form of a list shows within this many bytes.
local START_BYTES = 8 * 1024

---The heading of a section, but for its line's end.
local HEADING = "^%[([^%]\n]*)%][ \t]*()%f[\n%z]"

---With this many words in lower case, a list's capitals are no accident.
local DICTIONARY_WORDS = 1000

local TOO_MANY_LETTERS = ("more than the limit of %d different letters"):format(
  core.words.MAX_ALPHABET
)

---A list that is being read.
---@class puzzle.words.Loading
---@field picker puzzle.words.Words
---@field options puzzle.words.Options
---@field read fun(): string? the next bytes
---@field size integer 0 if it is not known
---@field encoding? string
---@field affixes? puzzle.words.Affixes
---@field barred? integer for a dictionary, how many of its entries were no words

---@param picker puzzle.words.Words
---@param text string
---@return integer line the one that it has come to
local function feed(picker, text)
  local line, fault = core.words.feed(picker, text)
  if fault then
    reader.reject(line, "%s", fault == "binary" and encoding.misfit(text) or TOO_MANY_LETTERS)
  end
  return line
end

---In a spelling dictionary, capitals mark names. Elsewhere they are only a way of typing.
---@param tally puzzle.words.Tally
---@param list puzzle.words.Loading
---@return boolean keeps_upper, boolean keeps_mixed
local function cases_to_keep(tally, list)
  local names = list.options.names
  if names ~= nil then
    return names, names
  elseif tally.possessives > 0 and tally.lower > 0 then
    return false, false
  end
  local keeps_mixed = tally.lower < math.max(DICTIONARY_WORDS, tally.mixed)
  return not list.barred or tally.lower < DICTIONARY_WORDS, keeps_mixed
end

---Sorts what has been fed, and notes what was left out.
---@param list puzzle.words.Loading
---@param with_details? boolean
local function build(list, with_details)
  feed(list.picker, "\n")
  local tally = core.words.tally(list.picker)
  local found = tally.lower + tally.upper + tally.mixed
  local is_other_text = found == 0 or tally.strays > found + tally.possessives + tally.phrases
  if is_other_text and not list.options.list then -- which, unlike a file, may be empty
    local cause = tally.first_odd == 0 and "the input is empty"
      or "not a word list, which has one word of up to %d letters a line"
    reader.reject(math.max(1, tally.first_odd), cause, core.words.MAX_LENGTH)
  end
  local keeps_upper, keeps_mixed = cases_to_keep(tally, list)
  core.words.about(list.picker).left_out = {
    names = (keeps_upper and 0 or tally.upper) + (keeps_mixed and 0 or tally.mixed),
    possessives = tally.possessives,
    phrases = tally.phrases,
    others = tally.strays + (list.barred or 0),
  }
  job.finish(core.words.build(list.picker, keeps_upper, keeps_mixed, with_details))
end

---C takes the pieces however they are cut, so this is the quickest form.
---@param list puzzle.words.Loading
local function read_lines(list)
  local decode, is_first = encoding.decoder({ encoding = list.encoding }), true
  repeat
    local bytes = list.read()
    local text, fault = decode(bytes or "", not bytes)
    local line = feed(list.picker, text)
    if fault then
      reader.reject(line, "%s", fault)
    elseif is_first then
      core.words.expect(list.picker, math.floor(list.size / PIECE_BYTES))
    end
    is_first = false
  until not bytes
  build(list)
end

---@param about puzzle.words.About
---@param category? string
---@return integer number from 1 in the order that they are met, or 0 for none
local function number_category(about, category)
  if not category then
    return 0
  end
  local key = ascii.lower(category)
  if not about.category_numbers[key] then
    table.insert(about.categories, category)
    about.category_numbers[key] = #about.categories
  end
  return about.category_numbers[key]
end

---@param about puzzle.words.About
---@param category? string that was asked for
local function check_category(about, category)
  if category and not about.category_numbers[ascii.lower(category)] then
    local known = table.concat(about.categories, ", ", 1, math.min(#about.categories, 12))
    local cause = "no category %s; it has %s%s"
    local more = #about.categories > 12 and " and more" or ""
    reader.reject(nil, cause, reader.quote(category), encoding.printable(known), more)
  end
end

---A line such as `[animal]` gives its category to the words below it. They reach C many at a time.
---@param list puzzle.words.Loading
local function read_sections(list)
  local picker, wanted = list.picker, list.options.category and ascii.lower(list.options.category)
  local about, number, runs = core.words.about(picker), 0, {}
  for piece in reader.pieces(list.read, list.encoding) do
    local start = 1
    while start <= #piece do
      pause.point()
      local heading, after = piece:match(HEADING, start)
      if heading then
        number, start = number_category(about, heading ~= "" and heading or nil), after
      else
        local stop = piece:find("\n[", start, true) or #piece
        local words = piece:sub(start, stop)
        local is_wanted = not wanted or number == about.category_numbers[wanted]
        feed(picker, is_wanted and words or (words:gsub("[^\n]+", "")))
        runs[#runs + 1], start = { words = words, category = is_wanted and number or 0 }, stop + 1
      end
    end
  end
  check_category(about, list.options.category)
  build(list, true)
  for _, run in ipairs(runs) do
    pause.point()
    if run.category > 0 then
      core.words.add_details(picker, run.words, 0, run.category)
    end
  end
end

---Feeds the words of the category asked for, each on its own line's number.
---@param list puzzle.words.Loading
---@param layout puzzle.words.Layout
local function read_columns(list, layout)
  local picker, options = list.picker, list.options
  local about, wanted = core.words.about(picker), options.category and ascii.lower(options.category)
  local words, frequencies, categories = {}, {}, {}
  local pieces, lines, last_line = {}, {}, 1
  for piece in reader.pieces(list.read, list.encoding) do
    pieces[#pieces + 1] = piece
  end
  for line, word, frequency, category in columns.entries(table.concat(pieces), layout) do
    pause.point()
    local number = number_category(about, category)
    if not wanted or number == about.category_numbers[wanted] then
      word = word:find("\n", 1, true) and word:gsub("\n", " ") or word
      lines[#lines + 1], last_line = ("\n"):rep(line - last_line) .. word, line
      if frequency or category then
        local index = #words + 1
        words[index], frequencies[index], categories[index] = word, frequency or 0, number
      end
    end
    if #lines == LINES_A_PIECE then
      feed(picker, table.concat(lines))
      lines = {}
    end
  end
  check_category(about, options.category)
  feed(picker, table.concat(lines))
  build(list, #words > 0)
  for index, word in ipairs(words) do
    pause.point()
    core.words.add_details(picker, word, frequencies[index], categories[index])
  end
end

---Tries each form in turn. What is none of them has a word on each line.
---@param list puzzle.words.Loading
---@param first string its first piece
---@return puzzle.words.Layout? layout if it has columns
---@return "sections"|"dictionary"|nil form if it is one of those
local function recognize(list, first)
  local start = encoding.decoder({ encoding = list.encoding })(first:sub(1, START_BYTES))
  local is_named = list.affixes or list.options.column
  if list.options.list then
    return nil
  elseif not is_named and start:gsub("\r", "\n"):find(HEADING) then
    return nil, "sections"
  elseif not (is_named or start:find('[%d/,;|"\t]')) then
    return nil -- Most lists have only words, and this spares them the search for columns.
  end
  start = reader.even_out(start)
  start = #first > START_BYTES and start:match(".*\n") or start
  local layout = not list.affixes and columns.recognize_table(start, list.options.column)
  if not layout and (list.affixes or hunspell.recognize(start)) then
    return nil, "dictionary"
  end
  return layout or columns.recognize_frequencies(start) or columns.recognize_one_column(start)
end

---Reads a piece ahead, pauses between pieces, and rejects a failure or too many.
---@param next_piece fun(): string?, string?
---@return fun(): string? read, string first
local function look_ahead(next_piece)
  local total = 0
  local function take()
    local piece, failure = next_piece()
    total = total + #(piece or "")
    if failure or total > MAX_LIST_BYTES then
      reader.reject(nil, "%s", failure or TOO_LARGE)
    end
    return piece
  end
  local upcoming = take()
  return function()
    local piece = upcoming
    upcoming = piece and take()
    pause.point()
    return piece
  end,
    upcoming or ""
end

---@param list puzzle.words.Loading
---@param about puzzle.words.About
---@return true
local function fill(list, about)
  local options = list.options
  if list.size > MAX_LIST_BYTES then
    reader.reject(nil, TOO_LARGE)
  end
  local first
  list.read, first = look_ahead(list.read)
  local layout, form = recognize(list, first)
  if options.category and not (form == "sections" or layout and layout.category) then
    reader.reject(nil, "the list has no categories")
  elseif (options.common or options.weighted) and not (layout and layout.frequency) then
    reader.reject(nil, "the list has no frequencies")
  end
  -- A dictionary, or a list counted from real text, has rare words in every script.
  local is_lenient, is_turkic =
    form == "dictionary" or layout ~= nil, language.is_turkic(about.language)
  list.picker = pause.hold(core.words.open(about, options.seed, is_lenient, is_turkic))
  if layout then
    read_columns(list, layout)
  elseif form == "sections" then
    read_sections(list)
  elseif form == "dictionary" then
    list.barred = hunspell.read(
      reader.pieces(list.read, list.encoding),
      list.affixes,
      function(lines)
        feed(list.picker, lines)
      end
    )
    build(list)
  else
    read_lines(list)
  end
  return true
end

---@param next_piece fun(): string?, string? gives PIECE_BYTES, or nil and any failure
---@param size integer
---@param name string
---@param options puzzle.words.Options
---@return puzzle.words.Words?, string?
local function read(next_piece, size, name, options)
  local affixes = options.affixes and hunspell.read_affixes(options.affixes, options.encoding)
  local declared = affixes or {}
  local about = { source = name, categories = {}, category_numbers = {} }
  about.language = options.language or declared.language
  local list = { read = next_piece, size = size, options = options, affixes = affixes }
  list.encoding = options.encoding or declared.encoding
  local loaded, message = reader.attempt(name, fill, list, about)
  local picker = list.picker
  if not loaded then
    if picker then
      pause.close(picker)
    end
    return nil, message
  end
  job.finish(
    core.words.finish(picker, options.common, options.slurs, options.fold_accents, options.weighted)
  )
  return pause.release(picker)
end

---@param file puzzle.File|file*
---@param name string
---@param options puzzle.words.Options
---@return puzzle.words.Words?, string?
function format.read_file(file, name, options)
  local function next_piece()
    return file:read(PIECE_BYTES)
  end
  local own = file --[[@as any]]
  if not io.type(own) then
    return read(next_piece, own:bytes_left(), name, options)
  end
  local start = own:seek() -- A pipe has no size, and a directory cannot be read.
  local stop = start and own:read(0) and own:seek("end")
  return read(next_piece, stop and own:seek("set", start) and stop - start or 0, name, options)
end

---@param text string
---@param name string
---@param options puzzle.words.Options
---@return puzzle.words.Words?, string?
function format.read_text(text, name, options)
  local stop = 0
  local function next_piece()
    stop = stop + PIECE_BYTES
    return stop - PIECE_BYTES < #text and text:sub(stop - PIECE_BYTES + 1, stop) or nil
  end
  return read(next_piece, #text, name, options)
end

return format
