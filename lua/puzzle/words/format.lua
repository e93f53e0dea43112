---Reads a word list. C takes the lines, a piece of the input at a time; this file sees to the
---encoding and the size, takes the words out of any columns, and decides what capitals mean.
local ascii = require("puzzle.internal.ascii")
local columns = require("puzzle.words.columns")
local core = require("puzzle.core")
local encoding = require("puzzle.internal.encoding")
local job = require("puzzle.internal.job")
local pause = require("puzzle.internal.pause")
local reader = require("puzzle.internal.reader")

local format = {}

local MAX_LIST_MIB = 64
local MAX_LIST_BYTES = MAX_LIST_MIB * 1024 * 1024
local PIECE_BYTES = 32 * 1024
local TOO_LARGE = ("larger than the limit of %d MiB"):format(MAX_LIST_MIB)
local LINES_A_PIECE = 2000

---With this many words in lower case, a list's capitals are no accident.
local DICTIONARY_WORDS = 1000

local CAUSES = {
  binary = "binary data, not text",
  letters = ("more than the limit of %d different letters"):format(core.words.MAX_ALPHABET),
}

---Takes the results of feeding a picker.
---@param bytes? integer
---@param code string
---@param line integer
---@return integer bytes
local function accepted(bytes, code, line)
  if not bytes then
    reader.reject(line, CAUSES[code])
  end
  return bytes --[[@as integer]]
end

---@param tally puzzle.words.Tally
local function require_words(tally)
  local found = tally.lower + tally.upper + tally.mixed
  if found == 0 and tally.first_odd == 0 then
    reader.reject(1, "the input is empty")
  elseif found == 0 or tally.strays > found + tally.possessives + tally.phrases then
    local cause = "not a word list, which has one word of up to %d letters a line"
    reader.reject(tally.first_odd, cause, core.words.MAX_LENGTH)
  end
end

---In a spelling dictionary, capitals mark names. Elsewhere they are only a way of typing.
---@param tally puzzle.words.Tally
---@param names? boolean
---@return boolean keeps_upper, boolean keeps_mixed
local function cases_to_keep(tally, names)
  if names ~= nil then
    return names, names
  elseif tally.possessives > 0 and tally.lower > 0 then
    return false, false
  end
  return true, tally.lower < math.max(DICTIONARY_WORDS, tally.mixed)
end

---Sorts what has been fed into a list, and notes what was left out.
---@param picker puzzle.words.Words
---@param options puzzle.words.Options
---@param with_details? boolean
local function build(picker, options, with_details)
  accepted(core.words.feed(picker, "\n"))
  local tally = core.words.tally(picker)
  if not options.list then -- which, unlike a file, may be empty
    require_words(tally)
  end
  local keeps_upper, keeps_mixed = cases_to_keep(tally, options.names)
  core.words.about(picker).left_out = {
    names = (keeps_upper and 0 or tally.upper) + (keeps_mixed and 0 or tally.mixed),
    possessives = tally.possessives,
    phrases = tally.phrases,
    others = tally.strays,
  }
  job.finish(core.words.build(picker, keeps_upper, keeps_mixed, with_details))
end

---@class puzzle.words.Input
---@field size integer 0 if it is not known
---@field next fun(): string?, string? the next PIECE_BYTES, or nil and any failure
---@field file? puzzle.File what `next` reads, if C can read it too
---@field first? string the piece that has been read
---@field decode? fun(piece: string): string if it is UTF-16

---@param picker puzzle.words.Words
---@param input puzzle.words.Input
---@return string? failure
local function feed_lines(picker, input)
  local piece, failure, fed = input.first, nil, 0
  while piece do
    fed = fed + #piece
    if fed > MAX_LIST_BYTES then
      return TOO_LARGE
    end
    accepted(core.words.feed(picker, input.decode and input.decode(piece) or piece))
    if fed == PIECE_BYTES then
      core.words.expect(picker, math.floor(input.size / fed))
    end
    pause.point()
    if input.file and not input.decode and not pause.runner() then
      fed = fed + accepted(core.words.feed_file(picker, input.file, MAX_LIST_BYTES - fed))
    end
    piece, failure = input.next()
  end
  return failure
end

---@param input puzzle.words.Input
---@return string? text, string? failure
local function whole_text(input)
  local pieces, size, piece, failure = {}, 0, input.first, nil
  while piece do
    size = size + #piece
    if size > MAX_LIST_BYTES then
      return nil, TOO_LARGE
    end
    pieces[#pieces + 1] = piece
    pause.point()
    piece, failure = input.next()
  end
  return not failure and reader.tidy(table.concat(pieces)) or nil, failure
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

---Feeds the words of the category asked for, each on its own line's number, and builds the list.
---@param picker puzzle.words.Words
---@param entries fun(): integer?, string, number?, string?
---@param options puzzle.words.Options
---@return string? failure
local function build_from_entries(picker, entries, options)
  local about, wanted = core.words.about(picker), options.category and ascii.lower(options.category)
  local words, frequencies, categories = {}, {}, {}
  local lines, last_line = {}, 1
  for line, word, frequency, category in entries do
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
      accepted(core.words.feed(picker, table.concat(lines)))
      lines = {}
    end
  end
  if wanted and not about.category_numbers[wanted] then
    local known = table.concat(about.categories, ", ", 1, math.min(#about.categories, 12))
    local cause = "no category %s; it has %s%s"
    local more = #about.categories > 12 and " and more" or ""
    return cause:format(reader.quote(options.category), encoding.printable(known), more)
  end
  accepted(core.words.feed(picker, table.concat(lines)))
  build(picker, options, #words > 0)
  for index, word in ipairs(words) do
    pause.point()
    core.words.add_details(picker, word, frequencies[index], categories[index])
  end
  return nil
end

---@param picker puzzle.words.Words
---@param input puzzle.words.Input
---@param layout? puzzle.words.Layout
---@param options puzzle.words.Options
---@return string? failure
local function fill(picker, input, layout, options)
  if input.size > MAX_LIST_BYTES then
    return TOO_LARGE
  elseif options.category and not (layout and layout.category) then
    return "the list has no categories"
  elseif (options.common or options.weighted) and not (layout and layout.frequency) then
    return "the list has no frequencies"
  elseif layout then
    local text, failure = whole_text(input)
    return failure or build_from_entries(picker, columns.entries(text or "", layout), options)
  end
  return feed_lines(picker, input) or build(picker, options)
end

---@param piece string the start of a list
---@return puzzle.words.Layout?
local function layout_of(piece)
  -- Most lists have only words, and this spares them the search for columns.
  if not piece:find('[%d/,;|"\t]') then
    return nil
  end
  local text = encoding.unix_lines(encoding.to_utf8(piece)):gsub("\194\160", " ")
  return columns.layout(#piece == PIECE_BYTES and text:match(".*\n") or text)
end

---@param input puzzle.words.Input
---@param name string
---@param options puzzle.words.Options
---@return puzzle.words.Words?, string?
local function read(input, name, options)
  local failure
  input.first, failure = input.next()
  local order = input.first and encoding.utf16_order(input.first)
  input.decode = order and encoding.utf16_decoder(order)
  local layout = input.first and not options.list and layout_of(input.first) or nil
  local about = { source = name, categories = {}, category_numbers = {} }
  -- A list counted from real text has rare words in every script.
  local picker = pause.hold(core.words.open(about, options.seed, layout ~= nil))
  local loaded, message = reader.attempt(name, function()
    failure = failure or fill(picker, input, layout, options)
    return not failure
  end)
  if not loaded then
    pause.close(picker)
    return nil, message or ("%s: %s"):format(encoding.printable(name), failure)
  end
  job.finish(
    core.words.finish(picker, options.common, options.slurs, options.fold_accents, options.weighted)
  )
  return pause.release(picker)
end

---@param file file*
---@return integer size 0 for a pipe or a directory
local function bytes_left(file)
  local start = file:seek()
  local stop = start and file:read(0) and file:seek("end")
  return stop and file:seek("set", start) and stop - start or 0
end

---@param file puzzle.File|file*
---@param name string
---@param options puzzle.words.Options
---@return puzzle.words.Words?, string?
function format.read_file(file, name, options)
  local function next_piece()
    return file:read(PIECE_BYTES)
  end
  local of_lua = file --[[@as file*]]
  if io.type(of_lua) then
    return read({ size = bytes_left(of_lua), next = next_piece }, name, options)
  end
  ---@cast file puzzle.File
  return read({ size = file:bytes_left(), next = next_piece, file = file }, name, options)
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
  return read({ size = #text, next = next_piece }, name, options)
end

return format
