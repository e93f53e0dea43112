---Fills templates from plain data. docs/guide.md has the forms of both.
local ascii = require("puzzle.internal.ascii")
local plurals = require("puzzle.internal.plurals")

local wording = {}

---Templates by key. A translation may also give its plural rules.
---@class puzzle.Sentences
---@field [string] string
---@field plurals? puzzle.PluralRules

---A part of a sentence that has a template of its own, filled from the other fields. With `items`
---it is a list, and the template joins two of them.
---@class puzzle.Phrase
---@field key string
---@field items? puzzle.Arg[]
---@field [string] puzzle.Arg

---@alias puzzle.Arg number|string|puzzle.Phrase|puzzle.Arg[]

---What the hints of every game have.
---@class puzzle.Hint
---@field key string names its template in `puzzle.sentences`
---@field args table<string, puzzle.Arg> what fills the template
---@field text string the sentence in English
---@field marks? puzzle.Mark[] what it means on the board
---@field idea? puzzle.Phrase its first stage
---@field where? puzzle.Phrase what its second stage adds, beside the marks of the role "hint.area"

---A cell, a candidate or an arrow that a hint means.
---@class puzzle.Mark
---@field kind "cell"|"candidate"|"digit"|"arrow"|"stroke"|"piece"|"letter"|"pass"
---@field role string such as "hint.add", "hint.remove" or "hint.reason"
---@field row? integer
---@field col? integer
---@field digit? integer of a candidate, or to enter or erase
---@field from? puzzle.sudoku.Candidate of an arrow
---@field to? puzzle.sudoku.Candidate
---@field cells? puzzle.Cell[] of a stroke
---@field piece? integer
---@field letter? string

---The English that belongs to no one game.
wording.SHARED = {
  ["list.and"] = "{first} and {second}",
  ["list.or"] = "{first} or {second}",
  ["list.comma"] = "{first}, {second}",

  ["no_hint.none"] = "There is no hint.",
  ["no_hint.over"] = "The game is over.",
  ["no_hint.solved"] = "The puzzle is solved.",
  ["no_hint.timeout"] = "No hint was found in time.",
  ["no_hint.unsolvable"] = "The puzzle has no solution.",

  ["game.hint"] = "Try {move}.",
  ["game.idea"] = "There is a good move.",
  ["game.where"] = "{idea} {where}",
  ["game.refused"] = "That move is not allowed.",

  ["view.thinking"] = "Thinking...",
  ["view.won"] = "Solved!",
  ["view.lost"] = "You lost.",
  ["view.over"] = "The game is over.",
  ["view.timeout"] = "That could not be settled in time.",
  ["view.left"] = "{count} left",
  ["view.mistakes"] = "{count|0=No mistakes so far|one=One cell is wrong"
    .. "|other={count} cells are wrong}.",

  ["command.undo"] = "Undo",
  ["command.redo"] = "Redo",
  ["command.hint"] = "Hint",
  ["command.check"] = "Check",
  ["command.restart"] = "Restart",
  ["command.erase"] = "Erase",
}

local ENGLISH_PLURALS = { one = "n = 1" }

---A placeholder: `{name}`, `{name:form}` or `{name|one=cell|other=cells}`.
---@class puzzle.Placeholder
---@field source string as it was written
---@field name string
---@field form? string such as a grammatical case
---@field choices? table<string, puzzle.Template>

---Text and placeholders by turns.
---@class puzzle.Template
---@field [integer] string|puzzle.Placeholder
---@field plurals? puzzle.PluralRules of its language
---@field joint? string all that it puts between two items, as most templates of lists do

---@param text string
---@param rules? puzzle.PluralRules
---@return puzzle.Template
local function parse(text, rules)
  local template, from = { plurals = rules, joint = text:match("^{first}([^{]*){second}$") }, 1
  for first, source, after in text:gmatch("()(%b{})()") do
    local name, rest = source:match("^{([^:|]*)(.*)}$")
    local placeholder = { source = source, name = name, form = rest:match("^:(.*)") }
    if rest:sub(1, 1) == "|" then
      local hidden = rest:gsub("%b{}", function(inner)
        return ("-"):rep(#inner)
      end)
      placeholder.choices = {}
      for case, start, stop in hidden:gmatch("|([^|=]*)=()[^|]*()") do
        placeholder.choices[case] = parse(rest:sub(start, stop - 1), rules)
      end
    end
    template[#template + 1] = text:sub(from, first - 1)
    template[#template + 1], from = placeholder, after
  end
  template[#template + 1] = text:sub(from)
  return template
end

---Says any number of sentences, and spells each template and phrase only once. So neither may
---change while it is in use.
---@class puzzle.Speaker
---@field languages puzzle.Sentences[] in order of preference
---@field templates table<string, puzzle.Template|false> by key
---@field texts table<puzzle.Arg, string> in no special form

---@param languages puzzle.Sentences[]
---@return puzzle.Speaker
function wording.speaker(languages)
  return { languages = languages, templates = {}, texts = {} }
end

---@param speaker puzzle.Speaker
---@param key string
---@param form? string
---@return puzzle.Template|false
local function look_up(speaker, key, form)
  local name = form and key .. ":" .. form or key
  local template = speaker.templates[name]
  if template == nil then
    template = false
    for _, language in ipairs(speaker.languages) do
      local text = language[name] or language[key]
      template = template or type(text) == "string" and parse(text, language.plurals)
    end
    speaker.templates[name] = template
  end
  return template
end

---Picks by the value, its key, or the plural form of its count.
---@param choices table<string, puzzle.Template>
---@param value puzzle.Arg
---@param rules? puzzle.PluralRules
---@return puzzle.Template
local function choose(choices, value, rules)
  if type(value) == "table" then
    value = value.items and #value.items or value.key or #value
  end
  if type(value) ~= "number" then
    return choices[value] or choices.other or { "" }
  end
  local form = plurals.form(rules or ENGLISH_PLURALS, value)
  return choices[ascii.real(value)] or choices[form] or choices.other or { "" }
end

local spell

---A placeholder that `args` lacks stays as it is, where a translator will see it.
---@param speaker puzzle.Speaker
---@param template puzzle.Template
---@param args table
---@return string
local function fill(speaker, template, args)
  local text, texts = template[1], speaker.texts
  for index = 2, #template, 2 do
    local placeholder = template[index] --[[@as puzzle.Placeholder]]
    local value, form, choices = args[placeholder.name], placeholder.form, placeholder.choices
    local filling = value == nil and placeholder.source
      or choices and fill(speaker, choose(choices, value, template.plurals), args)
      or not form and texts[value]
      or spell(speaker, value, form)
    text = text .. filling .. template[index + 1]
  end
  return text --[[@as string]]
end

---@param speaker puzzle.Speaker
---@param items puzzle.Arg[]
---@param key string of the template that joins the last two
---@param form? string
---@return string
local function join(speaker, items, key, form)
  local texts, count = speaker.texts, #items
  local text = count > 0 and (not form and texts[items[1]] or spell(speaker, items[1], form)) or ""
  if count > 1 then
    local last = look_up(speaker, key, form)
    local earlier = count > 2
      and (look_up(speaker, key .. ".more", form) or look_up(speaker, "list.comma", form))
    for index = 2, count do
      local template, item = index == count and last or index < count and earlier, items[index]
      local second = not form and texts[item] or spell(speaker, item, form)
      text = template and template.joint and text .. template.joint .. second
        or template and fill(speaker, template, { first = text, second = second })
        or key
    end
  end
  return text
end

---@param speaker puzzle.Speaker
---@param value puzzle.Arg
---@param form? string
---@return string
function spell(speaker, value, form)
  local kind = type(value)
  local text
  if kind == "string" then
    return value --[[@as string]]
  elseif kind ~= "table" then
    text = kind == "number" and ascii.real(value) or tostring(value)
  elseif value.key and not value.items then
    local template = look_up(speaker, value.key, form)
    text = template and fill(speaker, template, value) or tostring(value.key)
  else
    text = join(speaker, value.items or value, value.key or "list.and", form)
  end
  if not form and value == value then
    speaker.texts[value] = text
  end
  return text
end

---@param languages puzzle.Sentences[] in order of preference
---@param key string
---@param args table
---@return string? sentence nil if no language has the key
function wording.say(languages, key, args)
  local speaker = wording.speaker(languages)
  local template = look_up(speaker, key)
  return template and fill(speaker, template, args) or nil
end

---Gives a hint its `key`, its `args` and its English `text`.
---@generic T: table
---@param hint T
---@param english puzzle.Sentences the game's own
---@param key string
---@param args? table<string, puzzle.Arg>
---@param speaker? puzzle.Speaker of that English, for many hints at once
---@return T hint
function wording.attach(hint, english, key, args, speaker)
  args, speaker = args or {}, speaker or wording.speaker({ english, wording.SHARED })
  local text = fill(speaker, assert(look_up(speaker, key) or nil, key), args)
  local fields = hint --[[@as puzzle.Hint]]
  fields.key, fields.args, fields.text = key, args, text
  return hint
end

---A game's sentences for refused moves, by code, as its descriptor gives them.
---@param english puzzle.Sentences has them as "GAME.refused.CODE"
---@return table<string, string>
function wording.refusals(english)
  local refusals = {}
  for key, sentence in pairs(english) do
    local code = key:match("^[^.]+%.refused%.(.+)$")
    if code then
      refusals[code] = sentence
    end
  end
  return refusals
end

return wording
