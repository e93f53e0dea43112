---How the Paint by Pairs commands get their boards: from a file, a picture or the samples.
local check = require("puzzle.internal.check")
local common = require("puzzle.app.common")
local console = require("puzzle.app.term.console")
local decode = require("puzzle.app.games.paint.decode")
local paint = require("puzzle.paint")
local progress = require("puzzle.app.progress")
local puzzle = require("puzzle")
local strings = require("puzzle.strings")
local unused = require("puzzle.app.unused")

local input = {}

input.declare = common.file_argument

---@param args table
---@return puzzle.paint.Board, string
function input.load(args)
  return common.load(paint.parse, args.file)
end

---Says on standard error why the board has no solution, if it can.
---@param board puzzle.paint.Board
---@param name string
function input.warn_unsolvable(board, name)
  local cause = progress.run({ label = "looking for the cause" }, board.diagnose, board)
  if cause then
    console.warn(("%s: %s"):format(strings.printable(name), cause))
  end
end

---@param word string such as "20" or "30x20"
---@return integer[]? width_and_height, string? message
local function read_size(word)
  local width, height = word:lower():match("^(%d+)x(%d+)$")
  local side = check.integer(1, paint.MAX_SIDE)
  local cols, rows = side(tonumber(width or word)), side(tonumber(height or word))
  if not (rows and cols) then
    local cause = "--size: %s is not N or WIDTHxHEIGHT, from 1 to the limit of %d"
    return nil, cause:format(strings.quote(word), paint.MAX_SIDE)
  end
  return { cols, rows }
end

---@param command table
function input.declare_new(command)
  command:option("--size", "The longer side, or WIDTHxHEIGHT."):convert(read_size)
  local colors, lengths =
    check.integer(1, paint.MAX_PICTURE_COLORS), check.integer(1, paint.MAX_LENGTH)
  common.number_option(command, "--colors", "The most colors to use.", colors)
  common.number_option(command, "--max-length", "The longest stroke; 10 by default.", lengths)
  command:option("--difficulty", "The level of the puzzle."):choices(paint.levels)
end

---@param bytes string
---@return boolean is_picture in pixels: PNG, JPEG or Netpbm
function input.is_picture(bytes)
  return decode.format_of(bytes) ~= nil or paint.is_netpbm(bytes)
end

---@param options puzzle.paint.GenerateOptions
---@param args table whose `bytes`, if it has them, are the contents of its `picture`
local function add_picture(options, args)
  local bytes, name = args.bytes, args.picture or "picture"
  if not bytes then
    bytes, name = common.read(args.picture)
  end
  options.name = name
  if decode.format_of(bytes) then
    local image = console.expect(decode.image(bytes, name))
    options.pixels, options.width, options.height = image.pixels, image.width, image.height
  elseif (args.size or args.colors) and not paint.is_netpbm(bytes) then
    local cause = "%s: --size and --colors are for PNG, JPEG, Netpbm and invented pictures"
    console.fail(cause:format(strings.printable(name)))
  else
    options.picture = bytes
  end
end

---@param args table
---@return puzzle.paint.Board
function input.generate(args)
  local size = args.size or {}
  local options =
    { cols = size[1], rows = size[2], colors = args.colors, max_length = args.max_length }
  options.difficulty, options.seed, options.timeout = args.difficulty, args.seed, args.timeout
  if args.picture or args.bytes then
    add_picture(options, args)
  end
  local board, message = progress.run({ label = "generating" }, paint.generate, options)
  if message == "timeout" then
    common.time_out(args)
  end
  return console.expect(board, message)
end

---@param command table
function input.declare_play(command)
  command:argument("file", "The puzzle; without it, one of the samples."):args("?")
  input.declare_new(command)
  unused.with(command, "--size --colors --max-length --difficulty", "FILE")
end

---The pictures that come with the module, for a player who names none.
-- stylua: ignore
local PICTURES = {
  "anchor", "butterfly", "cat", "cherries", "cup", "duck", "fish", "house", "lighthouse",
  "mushroom", "rocket", "sailboat", "umbrella",
}

---@param args table
---@return puzzle.paint.Board
function input.start(args)
  if args.file then
    return (input.load(args))
  elseif args.size or args.colors or args.max_length or args.difficulty then
    return input.generate(args)
  end
  local name = PICTURES[puzzle.random.new(args.seed):int(1, #PICTURES)]
  local path = puzzle.samples.path("paint", name .. ".txt")
  return path and console.expect(paint.load(path)) or input.generate(args)
end

return input
