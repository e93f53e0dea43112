-- Drives a command on a real pseudo-terminal. tmux supplies it, and turns its output into a screen.
local assert = require("luassert")
local shell = require("spec.support.shell")

local tty = {}

-- Only a spec that is about to fail waits this long.
local PATIENCE_SECONDS = 120

local Window = {}
Window.__index = Window

function Window:tmux(...)
  return shell.run(
    ("cd %s && tmux -u -f /dev/null -S socket %s"):format(
      shell.quote(self.home),
      shell.join({ ... })
    )
  ).out
end

-- Presses keys by tmux's names for them: "Up", "Enter", "C-c", "q".
function Window:press(...)
  self:tmux("send-keys", ...)
end

function Window:type(text)
  self:tmux("send-keys", "-l", text)
end

function Window:screen()
  return self:tmux("capture-pane", "-p")
end

-- Whether the second screen shows, and whether the mouse is reported.
function Window:modes()
  return self:tmux("display", "-p", "#{alternate_on} #{mouse_any_flag}")
end

function Window:resize(rows, cols)
  self:tmux("resize-window", "-x", cols, "-y", rows)
end

-- Waits until the screen shows the text or, given a function, satisfies it. Returns the screen.
function Window:expect(wanted)
  local give_up, screen = os.time() + PATIENCE_SECONDS
  repeat
    screen = self:screen()
    if type(wanted) == "function" and wanted(screen) then
      return screen
    elseif type(wanted) == "string" and screen:find(wanted, 1, true) then
      return screen
    end
    shell.run("sleep 0.02")
  until os.time() > give_up
  error(("the screen never showed %s:\n%s"):format(tostring(wanted), screen), 2)
end

-- Waits for the command to end, checks that it left the terminal as it was, and gives its status.
function Window:expect_exit()
  local screen = self:expect("[modes ")
  assert.matches("%[modes kept%]", screen)
  self:expect(function() -- After a kill, another process restores these.
    return self:modes() == "0 0\n" and self:tmux("display", "-p", "#{cursor_flag}") == "1\n"
  end)
  return tonumber(screen:match("%[status (%d+)%]")), screen
end

function Window:kill(signal)
  shell.run(("kill -%s %s"):format(signal, shell.read(self.home .. "/pid")))
end

local SCRIPT = [[
trap : INT
cd %s
export XDG_STATE_HOME=%s XDG_DATA_HOME=%s LC_ALL=C.UTF-8
unset NO_COLOR PUZZLE_WORDS
before=$(stty -g)
sh -c 'echo $$ >"$0"; exec env "$@"' %s %s
status=$?
for _ in $(seq 1200); do [ "$(stty -g)" = "$before" ] && break; sleep 0.05; done
[ "$(stty -g)" = "$before" ] && modes=kept || modes=changed
echo "[status $status] [modes $modes]"
exec sleep 3600
]]

local open_windows = {}

-- Options: rows, cols, env (a line of NAME=VALUE words), state (a folder for saves).
function tty.start(command, options)
  options = options or {}
  local window = setmetatable({ home = shell.temp_dir() }, Window)
  window.state = options.state or window.home
  local script = SCRIPT:format(
    shell.quote(shell.ROOT),
    shell.quote(window.state),
    shell.quote(window.state),
    shell.quote(window.home .. "/pid"),
    (options.env or "") .. " " .. command
  )
  shell.write(window.home .. "/script", script)
  open_windows[#open_windows + 1] = window
  window:tmux(
    "new-session",
    "-d",
    "-x",
    options.cols or 80,
    "-y",
    options.rows or 24,
    "sh",
    "script"
  )
  return window
end

function tty.puzzle(words, options)
  return tty.start(shell.PUZZLE .. " " .. shell.join(words), options)
end

function tty.close_all()
  for index = #open_windows, 1, -1 do
    table.remove(open_windows, index):tmux("kill-server")
  end
end

return tty
