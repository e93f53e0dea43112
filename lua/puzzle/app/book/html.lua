---A book as one HTML file. Its sizes are in millimeters, and fit both A4 and Letter paper; the
---browser fills the pages, and never cuts a figure.
local strings = require("puzzle.strings")

local html = {}

---One puzzle of a book.
---@class puzzle.BookEntry
---@field name string its kind, such as "Killer Sudoku"
---@field title? string what its answer shows, and so is called
---@field level string
---@field rules [string, string][] headings and paragraphs
---@field puzzle string SVG
---@field answer string SVG
---@field width number of the puzzle, as it is best solved

---Of figures that stand one, two and three in a row.
local FULL_WIDTH, HALF_WIDTH, THIRD_WIDTH = 178, 86, 56

---The answer to a wider puzzle is hard to read at a third of the page.
local SMALL_PUZZLE = 110

local STYLE = [[
@page { margin: 14mm; @bottom-center { content: counter(page); font: 9pt sans-serif } }
@page :first { @bottom-center { content: none } }
body { width: 180mm; margin: 0 auto; font: 12pt/1.45 Georgia, serif; color: #111; background: #fff;
  overflow-wrap: anywhere; print-color-adjust: exact; -webkit-print-color-adjust: exact }
h1, h2, h3, figcaption { font-family: sans-serif; line-height: 1.2; break-after: avoid }
h1 { margin: 28mm 0 3mm; font-size: 32pt; text-align: center }
h1 + p { margin: 0 0 16mm; text-align: center; color: #444 }
h2 { margin: 0 0 4mm; font-size: 18pt; text-align: left }
h3 { margin: 5mm 0 1mm; font-size: 12pt }
p { margin: 0 }
.rules { margin: 0 15mm }
.figures { break-before: page; text-align: center }
figure { display: inline-block; margin: 0 1mm 4mm; vertical-align: top; break-inside: avoid }
figcaption { display: flex; gap: 2mm; align-items: baseline; padding: 0 1.5mm; font-size: 10pt }
figcaption b { font-size: 13pt }
figcaption i { margin-left: auto }
figure svg { display: block; width: 100%; height: auto; max-height: 226mm }
.answers figcaption, .answers figcaption b { font-size: 9pt }
.answers svg { max-height: 105mm }
@media screen { .figures { margin-top: 15mm } }
]]

---@param number integer
---@param name string
---@param level string
---@param picture string
---@param width number
---@return string
local function figure(number, name, level, picture, width)
  local caption = "<figcaption><b>%d</b> %s <i>%s</i></figcaption>\n"
  return ('<figure style="width: %dmm">\n'):format(math.floor(width))
    .. caption:format(number, strings.escape(name), strings.escape(level))
    .. picture
    .. "</figure>"
end

---@param entries puzzle.BookEntry[]
---@return string rules each once, in the order that the puzzles need them
local function rules_of(entries)
  local parts, seen = {}, {}
  for _, entry in ipairs(entries) do
    for _, rule in ipairs(entry.rules) do
      if not seen[rule[2]] then
        seen[rule[2]] = true
        parts[#parts + 1] = ("<h3>%s</h3>\n<p>%s</p>"):format(
          strings.escape(rule[1]),
          strings.escape(rule[2])
        )
      end
    end
  end
  return table.concat(parts, "\n")
end

---@param title string
---@param entries puzzle.BookEntry[]
---@return string
function html.document(title, entries)
  local puzzles, answers = {}, {}
  for number, entry in ipairs(entries) do
    local width = math.max(HALF_WIDTH, math.min(entry.width, FULL_WIDTH))
    puzzles[number] = figure(number, entry.name, entry.level, entry.puzzle, width)
    width = entry.width > SMALL_PUZZLE and HALF_WIDTH or THIRD_WIDTH
    answers[number] = figure(number, entry.title or entry.name, entry.level, entry.answer, width)
  end
  local count = #entries == 1 and "One puzzle, with its answer"
    or ("%d puzzles, with answers"):format(#entries)
  return table.concat({
    '<!DOCTYPE html>\n<html lang="en">\n<head>\n<meta charset="utf-8">',
    ("<title>%s</title>\n<style>\n%s</style>\n</head>\n<body>"):format(
      strings.escape(title),
      STYLE
    ),
    ("<h1>%s</h1>\n<p>%s at the back</p>"):format(strings.escape(title), count),
    '<section class="rules">\n<h2>Rules</h2>',
    rules_of(entries),
    '</section>\n<section class="figures">',
    table.concat(puzzles, "\n"),
    '</section>\n<section class="figures answers">\n<h2>Answers</h2>',
    table.concat(answers, "\n"),
    "</section>\n</body>\n</html>\n",
  }, "\n")
end

return html
