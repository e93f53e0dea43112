-- The reference is what the annotations give. Every public function is in it,
-- and every method of a userdata in the type stubs.
local shell = require("spec.support.shell")
local surface = require("spec.support.surface")

local CLASS = "%-%-%-@class ([%w.]+):? ?([%w.]*)\nlocal (%w+) = {}"

local REFERENCE = shell.read("docs/reference.md")

-- What the reference lists under a heading, and under those of the classes that it extends.
local function section(class)
  local heading = "\n### " .. class:gsub("^puzzle%.([%a.]*%u)", "%1") .. "\n"
  local text = REFERENCE:sub((assert(REFERENCE:find(heading, 1, true))) + 1):match("^.-\n##")
  local parent = text:match("has the methods of `(.-)`")
  return text .. (parent and section(parent) or "")
end

-- The methods that the stubs declare, and the parent, of each class.
local function stub_classes()
  local classes = {}
  for _, path in ipairs(shell.glob("lua/puzzle/meta/*.lua")) do
    local text = shell.read(path)
    for name, parent, variable in text:gmatch(CLASS) do
      classes[name] = { parent = parent, methods = {} }
      for method in text:gmatch("function " .. variable .. "[:.]([%w_]+)") do
        classes[name].methods[method] = true
      end
    end
  end
  return classes
end

local function unlisted(names, is_listed)
  local missing = {}
  for _, name in ipairs(names) do
    missing[#missing + 1] = not is_listed(name) and name or nil
  end
  return missing
end

describe("the reference #once", function()
  it("is up to date: if not, run ./dev reference", function()
    local words = shell.lines(shell.run("find lua -name '*.lua' | LC_ALL=C sort").out)
    table.insert(words, 1, "tools/reference.lua")
    assert.same({ out = REFERENCE, err = "", status = 0 }, shell.lua(words))
  end)

  for _, module in ipairs(surface.MODULES) do
    it("has every function of " .. module.name, function()
      local text = section(module.class)
      assert.same(
        {},
        unlisted(surface.functions_of(module.table), function(name)
          return text:find(module.name .. "%." .. name .. "%f[^%w_]")
        end)
      )
    end)
  end

  local classes = stub_classes()
  for index, maker in ipairs(surface.MAKERS) do
    local object = maker.make()
    local type_name, methods = getmetatable(object).__name, getmetatable(object).__index

    it(("has every method of %s (%d)"):format(type_name, index), function()
      local text = section(type_name)
      assert.same(
        {},
        unlisted(surface.functions_of(methods), function(name)
          return text:find("%a:" .. name .. "%f[^%w_]")
        end)
      )
    end)

    if type(object) == "userdata" then
      it(("has stubs that match %s (%d)"):format(type_name, index), function()
        local stubbed, class = {}, classes[type_name]
        while class do
          for method in pairs(class.methods) do
            stubbed[method] = print
          end
          class = classes[class.parent]
        end
        assert.same(surface.functions_of(methods), surface.functions_of(stubbed))
      end)
    end
  end
end)
