-- Every reader of outside text, for the specs and fuzzers that treat them alike.
--   read(text)   gives a result, or nil and a message
--   show(result) gives text by which two results can be compared
--   samples      clean inputs
--   mutations    how many the specs try
--   round_trips  `read` takes what `show` gives
--   seal(text)   mends a mutated input's checksum, so that the fuzzer gets past it
--   in_c         C does the parsing
--   is_art       blank lines and spaces are part of the content
local puzzle = require("puzzle")

local function files(pattern)
  local texts, listing = {}, assert(io.popen("ls " .. pattern))
  for path in listing:lines() do
    local file = assert(io.open(path, "rb"))
    texts[#texts + 1] = file:read("*a")
    file:close()
  end
  listing:close()
  return texts
end

local function board_reader(game, pattern)
  return {
    name = game,
    round_trips = true,
    read = puzzle[game].parse,
    samples = files(pattern or "puzzles/" .. game .. "/*"),
    show = function(board)
      return board:serialize()
    end,
  }
end

local sudoku_line = puzzle.sudoku.load("puzzles/sudoku/sample.txt"):serialize("line"):match("%S+")

local function seal(text)
  local lines, low, high = {}, 1, 0
  local body = text:gsub("\ncheck[^\n]*\n?$", "")
  for keyword, value in body:gsub("^[^\n]*", ""):gmatch("(%S+)([^\n]*)") do
    lines[#lines + 1] = keyword:lower() .. value:gsub("%s+", " "):gsub(" $", "")
  end
  for byte in table.concat(lines, "\n"):gmatch(".") do
    low = (low + byte:byte()) % 65521
    high = (high + low) % 65521
  end
  return ("%s\ncheck %04x%04x\n"):format(body, high, low)
end

local readers = {
  board_reader("go"),
  board_reader("paint"),
  board_reader("shapeshifter"),
  board_reader("sudoku", "puzzles/sudoku/sample.txt"),
  {
    name = "sgf",
    round_trips = true,
    read = puzzle.go.sgf.parse,
    show = puzzle.go.sgf.serialize,
    samples = { "(;FF[4]SZ[9]KM[6.5]AB[aa:bb]C[a\\]b]\n;W[cc]\n(;B[dd];W[])\n(;B[tt]XY[z]))\n" },
  },
  {
    name = "collection",
    in_c = true,
    samples = { (sudoku_line .. "\n"):rep(20), table.concat(files("puzzles/sudoku/easy*")) },
    read = function(text)
      return puzzle.sudoku.solve_many(text, { timeout = 1 })
    end,
    show = tostring,
  },
  {
    name = "words",
    in_c = true,
    samples = files("puzzles/hangman/*"),
    read = function(text)
      return puzzle.words.new({ text = text })
    end,
    show = function(words)
      local shown = {}
      for length = 1, 20 do
        shown[length] = table.concat(words:match(("-"):rep(length)), " ")
      end
      return table.concat(shown, "\n")
    end,
  },
  {
    name = "picture",
    is_art = true,
    mutations = 100,
    samples = { "..##\n.#ab\n####\n", "P1\n3 2\n1 0 1\n1 1 1\n", "P3 2 1 255\n255 0 0  0 0 255\n" },
    read = function(text)
      return puzzle.paint.generate({ picture = text, seed = 1, timeout = 1 })
    end,
    show = tostring,
  },
  {
    name = "save",
    round_trips = true,
    seal = seal,
    samples = files("spec/fixtures/saves/1/*.save"),
    read = puzzle.game.restore,
    show = function(game)
      return game:save()
    end,
  },
}

for _, reader in ipairs(readers) do
  reader.mutations = reader.mutations or 400
end

return readers
