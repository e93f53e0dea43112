-- Assertions that many specs share.
local assert = require("luassert")
local core = require("puzzle.core")

local expect = {}

function expect.contains(text, part)
  assert(tostring(text):find(part, 1, true), ("expected %q in %q"):format(part, tostring(text)))
end

function expect.raises(part, action, ...)
  local ok, message = pcall(action, ...)
  assert(not ok, "expected an error with " .. part)
  expect.contains(message, part)
end

-- A command's answer to bad input: status 2, and one line on standard error.
function expect.refusal(result, part)
  expect.contains(result.err, part)
  assert.matches("^[^\n]+\n$", result.err)
  assert.equal(2, result.status)
end

-- Runs the checks on the vector path, where the CPU has one, and on the portable path.
function expect.on_both_paths(checks)
  local before = core.instance.uses_vectors()
  for _, vectors in ipairs({ true, false }) do
    core.instance.allow_vectors(vectors)
    local ok, failure = pcall(checks)
    core.instance.allow_vectors(before)
    if not ok then
      error(failure, 0)
    end
  end
end

return expect
