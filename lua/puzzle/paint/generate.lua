---`paint.generate`: a puzzle whose one solution paints a picture.
local check = require("puzzle.internal.check")
local core = require("puzzle.core")
local encoding = require("puzzle.internal.encoding")
local format = require("puzzle.paint.format")
local image = require("puzzle.paint.image")
local job = require("puzzle.internal.job")
local levels = require("puzzle.internal.levels")
local netpbm = require("puzzle.paint.netpbm")
local palette = require("puzzle.paint.palette")
local pause = require("puzzle.internal.pause")
local reader = require("puzzle.internal.reader")
local strokes = require("puzzle.paint.strokes")
local text_art = require("puzzle.paint.text_art")
local trace = require("puzzle.paint.tracing")

---@class puzzle.paint.GenerateOptions
---@field picture? string[]|string|puzzle.paint.Board rows of text art, a file's contents, or paint
---@field pixels? string in its place, an image: red, green, blue and alpha bytes in reading order
---@field width? integer of `pixels`
---@field height? integer
---@field name? string the picture's, for messages
---@field encoding? string of text art, if not UTF-8
---@field palette? table<integer, string> "#rrggbb" by color
---@field title? string what the picture shows
---@field size? integer the longer side, for an image or when no picture is given
---@field rows? integer the same, for one side
---@field cols? integer
---@field colors? integer the most, for the same
---@field max_length? integer 10 unless given
---@field difficulty? puzzle.Difficulty
---@field seed? integer
---@field timeout? number in seconds

---@class puzzle.paint.Picture
---@field rows integer
---@field cols integer
---@field color_at fun(row: integer, col: integer): integer|false|nil none for a blank
---@field names table<integer, string> "#rrggbb" by color
---@field title? string

local DEFAULT_SIZE, DEFAULT_MAX_LENGTH = 15, 10

---Fresh starts at a difficulty, before it is taken to be out of reach. A small picture gets more,
---until they have covered that many cells.
local ATTEMPTS, MAX_ATTEMPTS, ATTEMPTED_CELLS = 3, 120, 5000

local BLANK = "the picture is blank"
local OUT_OF_REACH = "%s: no %s puzzle turned up, only %s ones;"
  .. " try a larger size, fewer colors or longer strokes"

local side, rows_of_text = check.integer(1, core.paint.MAX_SIDE), check.array(check.string)
local PICTURE_RULES = { string = check.string, userdata = check.object(core.paint.Board) }
local OPTIONS = {
  picture = function(value)
    return (PICTURE_RULES[type(value)] or rows_of_text)(value)
  end,
  pixels = check.string,
  width = check.integer(1, core.paint.MAX_IMAGE_SIDE),
  height = check.integer(1, core.paint.MAX_IMAGE_SIDE),
  name = check.string,
  encoding = check.string,
  palette = palette.rule,
  title = format.title,
  size = side,
  rows = side,
  cols = side,
  colors = check.integer(1, palette.MAX_PICTURE_COLORS),
  max_length = check.integer(1, core.paint.MAX_LENGTH),
  difficulty = levels.difficulty,
  seed = check.seed,
  timeout = check.seconds,
}

---@param board puzzle.paint.Board
---@return puzzle.paint.Picture picture that its strokes paint
local function painted_on(board)
  board = pause.copy(board)
  local names, rows, cols = {}, board:size()
  for color = 0, core.paint.MAX_COLORS do
    names[color] = palette.named(board, color)
  end
  local function color_at(row, col)
    return strokes.color_at(board, row, col)
  end
  return { rows = rows, cols = cols, color_at = color_at, names = names, title = board:title() }
end

---@param picture? puzzle.paint.Picture
---@param due puzzle.Deadline
---@return puzzle.paint.Board? dots on which every painted cell is a stroke, unless the time is up
local function dotted(picture, due)
  if not picture then
    return nil
  end
  local board, dot = core.paint.new(picture.rows, picture.cols), { row = 1, col = 1 }
  local stroke = { dot }
  for row = 1, picture.rows do
    pause.point()
    if due:passed() then
      return nil
    end
    for col = 1, picture.cols do
      local color = picture.color_at(row, col)
      if color then
        dot.row, dot.col = row, col
        board:set_clue(row, col, 1, color)
        board:draw(stroke)
      end
    end
  end
  palette.name(board, picture.names)
  core.paint.set_title(board, picture.title or "")
  return board
end

---@param options puzzle.paint.GenerateOptions
---@return boolean
local function is_image(options)
  local source = options.picture
  return options.pixels ~= nil or type(source) == "string" and netpbm.recognizes(source)
end

---@param options puzzle.paint.GenerateOptions
local function check_source(options)
  local pixels, width, height = options.pixels, options.width, options.height
  if not (pixels or width or height) then
    local asks_for_shape = options.size or options.rows or options.cols or options.colors
    if options.picture and asks_for_shape and not is_image(options) then
      check.raise("generate", 1, "text art or a board has its own size and colors")
    end
  elseif options.picture then
    check.raise("generate", 1, "either 'picture' or 'pixels' expected, not both")
  elseif not (pixels and width and height) then
    check.raise("generate", 1, "options 'pixels', 'width' and 'height' go together")
  elseif #pixels ~= 4 * width * height then
    local problem = "option 'pixels': %d bytes expected for %dx%d in RGBA, got %d"
    check.raise("generate", 1, problem:format(4 * width * height, width, height, #pixels))
  end
end

---@param options puzzle.paint.GenerateOptions with `pixels` or `picture`
---@param due puzzle.Deadline
---@return puzzle.paint.Board? dots unless the time is up
local function read_picture(options, due)
  local source = options.picture ---@type any
  local picture
  if is_image(options) then
    local pixels = source and netpbm.read(source) or options --[[@as puzzle.paint.Image]]
    picture = image.reduce(pixels, options, due)
  elseif type(source) == "string" then
    picture = text_art.read(source, options.encoding)
  else
    picture = type(source) == "table" and text_art.from_rows(source) or painted_on(source)
  end
  if picture and picture.rows * picture.cols == 0 then
    reader.reject(1, BLANK)
  end
  local dots = dotted(picture, due)
  return dots and (strokes.any(dots) and dots or reader.reject(1, BLANK))
end

---@param options? puzzle.paint.GenerateOptions
---@return puzzle.paint.Board?, string?
return function(options)
  options = check.options("generate", 1, options, OPTIONS)
  check_source(options)
  ---@type puzzle.paint.Plan
  local plan = {
    max_length = options.max_length or DEFAULT_MAX_LENGTH,
    difficulty = options.difficulty,
    is_image = is_image(options),
    random = core.random.new(options.seed),
    due = job.deadline(options.timeout),
  }
  local name, given = options.name or "picture", nil
  if options.picture or options.pixels then
    local message
    given, message = reader.attempt(name, read_picture, options, plan.due)
    if not given then
      return nil, message or "timeout"
    end
  end
  local size = options.size or DEFAULT_SIZE
  local rows, cols, colors = options.rows or size, options.cols or size, options.colors or 1
  local best
  for attempt = 1, MAX_ATTEMPTS do
    local dots = given
      or dotted(require("puzzle.paint.gallery")(rows, cols, colors, plan), plan.due)
    local traced = dots and trace(dots, plan)
    if not (dots and traced) then
      return nil, "timeout"
    end
    rows, cols = dots:size()
    best = best and best.miss <= traced.miss and best or traced
    if best.miss < 1 or attempt >= ATTEMPTS and attempt * rows * cols >= ATTEMPTED_CELLS then
      break
    end
  end
  if best.miss >= 1 and type(options.difficulty) == "string" then
    return nil, OUT_OF_REACH:format(encoding.printable(name), options.difficulty, best.level)
  end
  best.solution:clear()
  palette.name(best.solution, options.palette or {})
  core.paint.set_title(best.solution, options.title or best.solution:title() or "")
  return best.solution
end
