local expect = require("spec.support.expect")
local shell = require("spec.support.shell")

local quote = shell.quote

describe("the rock #once", function()
  local env, checkout, first_tree

  local function run(command, dir)
    local result = shell.run(command, { env = env, dir = dir })
    assert(result.status == 0, command .. "\n" .. result.out .. result.err)
    return result.out
  end

  local function luarocks(arguments, tree, dir, version)
    local command = "luarocks --lua-version %s --tree %s %s"
    return run(command:format(version or "5.4", quote(tree), arguments), dir)
  end

  -- From another folder, with nothing of the checkout on Lua's paths.
  local function expect_working(tree, version)
    version = version or "5.4"
    local clean = "env -u LUA_PATH -u LUA_CPATH "
    local sample = ("%s/share/lua/%s/puzzle/puzzles/paint/sample.txt"):format(tree, version)
    local command = quote(tree .. "/bin/puzzle") .. " paint solve " .. quote(sample)
    expect.contains(run(clean .. command, shell.temp_dir()), "Solution:")

    local script = [[
      local puzzle = require "puzzle"
      local board = assert(puzzle.sudoku.load(puzzle.samples.path("sudoku", "sample.txt")))
      print(board:solve():is_solved())
    ]]
    local paths = shell.join({
      ("LUA_PATH=%s/share/lua/%s/?.lua;%s/share/lua/%s/?/init.lua"):format(
        tree,
        version,
        tree,
        version
      ),
      ("LUA_CPATH=%s/lib/lua/%s/?.so"):format(tree, version),
    })
    local lua = ("env %s lua%s -e %s"):format(paths, version, quote(script))
    assert.equal("true\n", run(lua, shell.temp_dir()))
  end

  lazy_setup(function()
    -- An empty folder as the only server keeps luarocks off the network.
    local config = 'rocks_servers = { %q }\nrocks_provided = { argparse = "0.7.1-1" }\n'
    env = { LUAROCKS_CONFIG = shell.temp_file(config:format(shell.temp_dir()), "config.lua") }
    env.HOME, env.MAKEFLAGS = shell.temp_dir(), "-j2"
    checkout, first_tree = shell.temp_dir() .. "/puzzle", shell.temp_dir()
    run("mkdir " .. quote(checkout) .. " && cp -R * " .. quote(checkout))
    run(
      "git init -q . && git add . && git -c user.name=spec -c user.email=spec commit -qm all",
      checkout
    )
    luarocks("make", first_tree, checkout)
  end)

  it("installs from a checkout", function()
    expect_working(first_tree)
    run("luarocks lint rockspec/puzzle-dev-1.rockspec")
  end)

  it("installs from a packed rock", function()
    local folder, tree = shell.temp_dir(), shell.temp_dir()
    luarocks("pack puzzle", first_tree, folder)
    luarocks("install puzzle-dev-1.*.rock", tree, folder)
    expect_working(tree)
  end)

  it("installs from a git URL", function()
    local folder, tree = shell.temp_dir(), shell.temp_dir()
    local rockspec = shell.read("rockspec/puzzle-dev-1.rockspec")
    local url = ("url = %q"):format("git+file://" .. checkout):gsub("%%", "%%%%")
    shell.write(folder .. "/puzzle-dev-1.rockspec", (rockspec:gsub('url = "[^"]*"', url)))
    luarocks("install puzzle-dev-1.rockspec", tree, folder)
    expect_working(tree)
  end)
end)
