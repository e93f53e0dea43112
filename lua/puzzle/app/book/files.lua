---Tells what a file for a book holds, by its contents.
local common = require("puzzle.app.common")
local console = require("puzzle.app.term.console")
local paint = require("puzzle.paint")
local paint_input = require("puzzle.app.games.paint.input")
local strings = require("puzzle.strings")
local sudoku = require("puzzle.sudoku")

local files = {}

---Text with more kinds of character than this is prose, not a drawing.
local MOST_MARKS = 12

---@param text string
---@return boolean
local function is_text_art(text)
  local art, marks, count = ("\n" .. text):gsub("\ncolou?r [^\n]*", ""), {}, 0
  for mark in art:gmatch("%S") do
    count, marks[mark] = count + (marks[mark] and 0 or 1), true
  end
  return count <= MOST_MARKS and art:find("[. ]") ~= nil and not art:find("%d")
end

---A grid of numbers can be either game. It is Paint's only if it is no sound Sudoku.
---@param text string
---@param name string
---@param args table
---@return puzzle.sudoku.Board[]? boards, string? message
local function sudokus_in(text, name, args)
  local boards = {}
  for board, message in sudoku.each(text, { name = name, diagonal = args.diagonal }) do
    if not board then
      return nil, message --[[@as string]]
    end
    boards[#boards + 1] = board
  end
  return boards[1] and boards, name .. ": no puzzle found"
end

---@param path string
---@param args table for Paint's generator
---@return string game, any[] boards, string name
function files.read(path, args)
  local bytes, name = common.read(path)
  local text = not paint_input.is_picture(bytes)
    and console.expect(strings.decode(bytes, { name = name }))
  if not text or is_text_art(text) then
    args.picture, args.bytes = name, bytes
    if text then -- Text art has its own.
      args.size, args.colors = nil, nil
    end
    return "paint", { paint_input.generate(args) }, name
  end
  local painting, paint_message = paint.parse(text, { name = name })
  if text:lower():find("width", 1, true) then
    return "paint", { console.expect(painting, paint_message) }, name
  end
  local boards, message = sudokus_in(text, name, args)
  if painting and not (boards and #boards[1]:conflicts() == 0) then
    return "paint", { painting }, name
  end
  return "sudoku", console.expect(boards, message), name
end

return files
