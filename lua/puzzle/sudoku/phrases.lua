---Words a step: gives it the `args` that its sentence asks for. The name of a placeholder says
---where in the step its value is; docs/sudoku.md lists the names.
local reasons = require("puzzle.sudoku.reasons")
local sentences = require("puzzle.sudoku.sentences")
local symbols = require("puzzle.sudoku.symbols")
local wording = require("puzzle.internal.wording")
local words = require("puzzle.sudoku.rules.words")

local phrases = {}

---@diagnostic disable-next-line: deprecated
local unpack = table.unpack or unpack -- luacheck: ignore 113 143

local DIAGONALS = { "sudoku.falling_diagonal", "sudoku.rising_diagonal" }

---The steps of one call share their cells, units and nodes, and so can share the phrases for them.
---@generic T: function
---@param make T
---@return T
local function once_each(make)
  local made = setmetatable({}, { __mode = "k" })
  return function(part)
    local phrase = made[part]
    if not phrase then
      phrase = make(part)
      made[part] = phrase
    end
    return phrase
  end
end

local cell_phrase = once_each(words.cell)

---@param digit integer
---@return integer|string
local function digit_phrase(digit)
  return digit <= 9 and digit or symbols.of(digit)
end

---@param unit puzzle.sudoku.Unit
---@return puzzle.Phrase
local unit_phrase = once_each(function(unit)
  local key = unit.kind == "diagonal" and DIAGONALS[unit.index] or "sudoku." .. unit.kind
  return unit.name or { key = key, index = unit.index }
end)

---@generic T
---@param items T[]
---@param phrase fun(item: T): puzzle.Arg
---@param first? integer
---@param last? integer
---@return puzzle.Arg[]
local function each(items, phrase, first, last)
  local said = { unpack(items, first or 1, last or #items) } -- which is quicker than growing it
  for index = 1, #said do
    said[index] = phrase(said[index])
  end
  return said
end

---@param cells puzzle.Cell[]
---@return puzzle.Phrase
local function any_of(cells)
  return { key = "list.or", items = each(cells, cell_phrase) }
end

---Says "3 and 4 from r1c2 and r1c5", keeping together the digits that leave the same cells.
---@param removals puzzle.sudoku.Candidate[]
---@return puzzle.Phrase
local function removal_phrase(removals)
  local by_digit, by_place, items = {}, {}, {}
  for _, removal in ipairs(removals) do
    local group = by_digit[removal.digit] or { place = "" }
    by_digit[removal.digit], group[#group + 1] = group, removal
    group.place = group.place .. string.char(removal.row, removal.col)
  end
  for digit = 1, 16 do
    local group = by_digit[digit]
    if group and not by_place[group.place] then
      items[#items + 1] = { key = "sudoku.removal", digits = {}, cells = each(group, cell_phrase) }
      by_place[group.place] = items[#items]
    end
    if group then
      table.insert(by_place[group.place].digits, digit_phrase(digit))
    end
  end
  return { key = "sudoku.removals", items = items }
end

---@param step puzzle.sudoku.Hint
---@return puzzle.sudoku.Candidate
local function subject(step)
  return step.place or step.erase or step.restore or step.remove[1]
end

---@alias puzzle.sudoku.Source fun(step: puzzle.sudoku.Hint, clues?: puzzle.Phrase[]): puzzle.Arg

---@type table<string, puzzle.sudoku.Source>
local VALUES = {}

function VALUES.clues(_, clues)
  return clues
end

function VALUES.cell(step)
  return cell_phrase(subject(step))
end

function VALUES.digit(step)
  return digit_phrase(subject(step).digit)
end

local lone_removal = once_each(function(removal)
  return removal_phrase({ removal })
end)

function VALUES.remove(step)
  return step.remove[2] and removal_phrase(step.remove) or lone_removal(step.remove[1])
end

function VALUES.rest(step)
  return each(step.cells, cell_phrase, 2)
end

function VALUES.base(step)
  return each(step.units, unit_phrase, 1, math.floor(#step.units / 2))
end

function VALUES.cover(step)
  return each(step.units, unit_phrase, math.floor(#step.units / 2) + 1)
end

---@param node puzzle.sudoku.Node
---@return puzzle.Phrase
local claim_phrase = once_each(function(node)
  return { key = "sudoku.claim", cells = any_of(node.cells), digit = digit_phrase(node.digit) }
end)

---@param cells puzzle.Cell[]
---@return puzzle.Phrase
local set_phrase = once_each(function(cells)
  return { key = "sudoku.almost_set", cells = each(cells, cell_phrase) }
end)

---Makes a source that words each strong link of a step, or each weak one.
---@param strong boolean
---@param phrase fun(link: puzzle.sudoku.Link): puzzle.Arg
---@return fun(step: puzzle.sudoku.Hint): puzzle.Arg[]
local function each_link(strong, phrase)
  return function(step)
    local said, links = {}, step.links
    for index = 1, #links do
      if links[index].strong == strong then
        said[#said + 1] = phrase(links[index])
      end
    end
    return said
  end
end

function VALUES.premise(step)
  return claim_phrase(step.links[1].from)
end

VALUES.inferences = each_link(true, function(link)
  return link.set
      and { key = "sudoku.held", set = set_phrase(link.set), digit = digit_phrase(link.to.digit) }
    or claim_phrase(link.to)
end)

VALUES.sets = each_link(true, function(link)
  return set_phrase(link.set)
end)

VALUES.turns = each_link(true, function(link)
  return cell_phrase(link.to.cells[1])
end)

VALUES.linking = each_link(false, function(link)
  return digit_phrase(link.to.digit)
end)

function VALUES.failure(step, clues)
  if clues and clues[1] then
    return { key = "sudoku.no_way", clues = clues }
  elseif step.units[1] then
    local digit, unit = digit_phrase(step.digits[1]), unit_phrase(step.units[1])
    return { key = "sudoku.no_place", digit = digit, unit = unit }
  end
  return { key = "sudoku.no_candidate", cell = cell_phrase(step.cells[1]) }
end

---A step's digits are those of one combination after another, unless it has too many to name.
function VALUES.combinations(step)
  local items = {}
  for first = 1, #step.digits, #step.cells do
    local digits = each(step.digits, tonumber, first, first + #step.cells - 1)
    items[#items + 1] = { key = "sudoku.combination", items = digits }
  end
  return { key = "list.or", items = items }
end

function VALUES.balance(step)
  local total, innies, outies = step.args[2], step.roles.innies, step.roles.outies
  if not (innies and outies) then
    local cells = each(step.cells, cell_phrase)
    return { key = "sudoku.balance", cells = cells, total = math.abs(total) }
  end
  return {
    key = "sudoku.difference",
    greater = each(total < 0 and outies or innies, cell_phrase),
    lesser = each(total < 0 and innies or outies, cell_phrase),
    total = math.abs(total),
  }
end

local PHRASES = { cell = cell_phrase, digit = digit_phrase, unit = unit_phrase }

---@param name string of a placeholder
---@return puzzle.sudoku.Source
local function source_of(name)
  local item, position = name:match("^([a-z]+)(%d)$")
  local list, choice = name:match("^([a-z]+)s$"), name:match("^any_(.+)")
  return VALUES[name]
    or function(step)
      if item == "number" then
        return step.args[tonumber(position)]
      elseif item then
        return PHRASES[item](step[item .. "s"][tonumber(position)])
      elseif PHRASES[list] then
        return each(step[name], PHRASES[list])
      end
      return choice and any_of(step.roles[choice]) or each(step.roles[name], cell_phrase)
    end
end

---For each sentence met so far, the source of each of its placeholders.
---@type table<string, table<string, puzzle.sudoku.Source>>
local sources = {}

---@param board puzzle.sudoku.Board
---@param step puzzle.sudoku.Hint from the engine, with a short key and its numbers for `args`
---@param speaker? puzzle.Speaker
---@return puzzle.sudoku.Hint step
function phrases.word(board, step, speaker)
  local clues = reasons(board, step)
  local key, args = "sudoku." .. step.key, {}
  if not sources[key] then
    local found = {}
    for name in sentences[key]:gmatch("{([a-z0-9_]+)") do
      found[name] = source_of(name)
    end
    sources[key] = found
  end
  for name, source in pairs(sources[key]) do
    args[name] = source(step, clues)
  end
  return wording.attach(step, sentences, key, args, speaker)
end

---Gives a hint its `idea` and its `where`.
---@param hint puzzle.sudoku.Hint
---@param cells puzzle.Cell[] where to look, if it names no unit
function phrases.add_stages(hint, cells)
  local technique = { key = "sudoku.technique." .. hint.technique }
  local is_mistake = hint.erase or hint.restore
  hint.idea = is_mistake and { key = "sudoku.idea.mistake" }
    or { key = "sudoku.idea", technique = technique }
  local places = hint.units[1] and each(hint.units, unit_phrase) or each(cells, cell_phrase)
  hint.where = { key = "sudoku.where", places = places }
end

return phrases
