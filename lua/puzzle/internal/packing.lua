---Packs whole numbers, each from a range that the reader knows, into URL-safe characters. They are
---the digits of a mixed radix, in chunks of 48 bits, which every Lua's numbers hold exactly.
local reader = require("puzzle.internal.reader")

local packing = {}

local ALPHABET = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_"
local CHUNK_CHARACTERS, CHUNK_SPAN = 8, 2 ^ 48
local MAX_NUMBER = 2 ^ 32

---How one game's puzzles are packed. What a release wrote, every later one must read.
---@class puzzle.Codec
---@field prefix string a letter for the game, and a digit for the version
---@field write fun(packer: puzzle.Packer, start: any, notes: table<string, string>)
---@field read fun(unpacker: puzzle.Unpacker): any, table<string, string>? it may raise on damage

---@class puzzle.Packer
---@field package characters string[]
---@field package value number of the open chunk
---@field package span number how many values that could have had
local Packer = {}
Packer.__index = Packer

---@return puzzle.Packer
function packing.packer()
  return setmetatable({ characters = {}, value = 0, span = 1 }, Packer)
end

---@package
---@param span number of the characters to write
function Packer:flush(span)
  while span > 1 do
    local digit = self.value % 64
    table.insert(self.characters, ALPHABET:sub(digit + 1, digit + 1))
    self.value, span = (self.value - digit) / 64, span / 64
  end
  self.span = 1
end

---@param value integer from 0
---@param count integer of the values that it could have had
function Packer:put(value, count)
  if self.span > CHUNK_SPAN / count then
    self:flush(CHUNK_SPAN)
  end
  self.value, self.span = self.value + value * self.span, self.span * count
end

---@param flag any
function Packer:flag(flag)
  self:put(flag and 1 or 0, 2)
end

---@generic T
---@param value T
---@param choices T[]
function Packer:choice(value, choices)
  for index, choice in ipairs(choices) do
    if choice == value then
      return self:put(index - 1, #choices)
    end
  end
  error("not among the choices: " .. tostring(value))
end

---A number of any size, which is short if it is small: two bits at a time, and whether more follow.
---@param number integer from 0
function Packer:number(number)
  repeat
    self:put(number % 4, 4)
    number = math.floor(number / 4)
    self:flag(number > 0)
  until number == 0
end

---@param bytes string
function Packer:text(bytes)
  self:number(#bytes)
  for index = 1, #bytes do
    self:put(bytes:byte(index), 256)
  end
end

---@return string
function Packer:finish()
  self:flush(self.span)
  return table.concat(self.characters)
end

---Each method gives back what the packer's of the same name was given.
---@class puzzle.Unpacker
---@field package characters string
---@field package used integer
---@field package value number
---@field package span number
local Unpacker = {}
Unpacker.__index = Unpacker

---@param characters string all of the alphabet
---@return puzzle.Unpacker
function packing.unpacker(characters)
  return setmetatable({ characters = characters, used = 0, value = 0, span = math.huge }, Unpacker)
end

---@param count integer
---@return integer
function Unpacker:get(count)
  if count == 1 then
    return 0
  elseif self.span > CHUNK_SPAN / count then
    local chunk = self.characters:sub(self.used + 1, self.used + CHUNK_CHARACTERS)
    if chunk == "" then
      reader.reject(nil, "it is cut short")
    end
    self.used, self.value, self.span = self.used + #chunk, 0, 1
    for character in chunk:reverse():gmatch(".") do
      self.value = 64 * self.value + ALPHABET:find(character, 1, true) - 1
    end
  end
  local value = self.value % count
  self.value, self.span = (self.value - value) / count, self.span * count
  return math.floor(value)
end

---@return boolean has_more than zeros
function Unpacker:has_more()
  return self.value > 0 or self.used < #self.characters
end

---@return boolean
function Unpacker:flag()
  return self:get(2) == 1
end

---@generic T
---@param choices T[]
---@return T
function Unpacker:choice(choices)
  return choices[self:get(#choices) + 1]
end

---@return integer
function Unpacker:number()
  local number, weight = 0, 1
  repeat
    number, weight = number + weight * self:get(4), 4 * weight
  until not self:flag() or weight > MAX_NUMBER
  return number
end

---@return string
function Unpacker:text()
  local bytes = {}
  for index = 1, self:number() do
    bytes[index] = string.char(self:get(256))
  end
  return table.concat(bytes)
end

return packing
