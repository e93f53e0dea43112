---Go in full screen. The bot thinks between key presses. When the game ends, the territory is
---marked, and the player may overrule which groups are dead.
local advice = require("puzzle.app.games.go.advice")
local go = require("puzzle.go")
local goban = require("puzzle.app.games.go.goban")
local lists = require("puzzle.app.lists")
local replay = require("puzzle.app.games.go.replay")
local score = require("puzzle.app.games.go.score")
local style = require("puzzle.app.term.style")
local wording = require("puzzle.app.games.go.wording")

local PLAYERS = wording.PLAYERS
local PANEL_GAP, PANEL_WIDTH, PANEL_HEIGHT = 3, 24, 19

---Lines of text for beside the board, each with its style.
---@alias puzzle.go.Panel { [1]: string, [2]: string?, stone?: puzzle.go.Color }[]

---@param board puzzle.go.Board
---@param args table
---@return puzzle.go.Panel
local function players(board, args)
  local panel = {}
  for _, color in ipairs({ "black", "white" }) do
    local who = ""
    if args.opponent == "bot" then
      who = color == args.color and ": you" or ": level " .. args.level
    end
    local komi = color == "white" and ", komi " .. ("%g"):format(board:komi()) or ""
    local is_to_play = not board:is_over() and board:to_play() == color
    panel[#panel + 1] = { PLAYERS[color] .. who, is_to_play and style.ACCENT or nil, stone = color }
    panel[#panel + 1] = { ("    %d taken%s"):format(board:captures(color), komi), style.DIM }
  end
  return panel
end

---@param target puzzle.Pane
---@param panel puzzle.go.Panel
---@param left integer
local function draw_panel(target, panel, left)
  local top = math.max(1, (target:visible()))
  for index, entry in ipairs(panel) do
    local column, stone = left, entry.stone
    if stone then
      column = 1
        + target:put(top + index, left, " " .. goban.STONES[stone] .. " ", goban.ink(stone))
    end
    target:put(top + index, column, entry[1], entry[2])
  end
end

---The moves that turn the group at a point from dead to alive, or back. The stones that were only
---judged dead get marks too, because once there is a mark, the marks are all that counts.
---@param board puzzle.go.Board
---@param dead puzzle.Cell[]
---@param at puzzle.Cell
---@return string[]
local function toggling_moves(board, dead, at)
  local batch, is_marked = {}, #board:marked_dead() > 0
  for _, group in ipairs(board:groups(dead)) do
    local is_dead, is_toggled, first = group.status == "dead", false, group.stones[1]
    for _, stone in ipairs(group.stones) do
      is_toggled = is_toggled or stone.row == at.row and stone.col == at.col
    end
    if is_toggled or is_dead and not is_marked then
      local verb = is_dead ~= is_toggled and "dead" or "alive"
      table.insert(batch, ("%s %d %d"):format(verb, first.row, first.col))
    end
  end
  return batch
end

---@param session puzzle.FullScreen
---@return puzzle.View
return function(session)
  ---@type puzzle.go.Board
  local board = session.game:board()
  local args, rows, cols = session.args, board:size()
  local drawing, adviser = goban.new(board, args.notation), advice.new(session)
  local review = replay.new(session, function(position)
    adviser:look_at(position)
  end)
  session:go_to(math.ceil(rows / 2), math.ceil(cols / 2))

  ---@type puzzle.go.Result?
  local result

  local function can_move()
    return session:is_playing() and not review.board and session:is_players_turn()
  end

  local function can_mark()
    return result and not review.board
  end

  local function name(move)
    return wording.name(board, move, args.notation)
  end

  local function count()
    return score.of_game(session.game)
  end

  ---A command that plays the move of its own name.
  local function playing(move, about, key, footer, when)
    local function run()
      session:play(move)
    end
    return { name = move, about = about, keys = { key }, footer = footer, when = when, run = run }
  end

  local function leveling(command_name, about, keys, step)
    local function run()
      session.match:set("level", math.max(1, math.min(args.level + step, go.MAX_LEVEL)))
    end
    local function when()
      return args.opponent == "bot" and not review.board
    end
    return { name = command_name, about = about, keys = keys, when = when, run = run }
  end

  local own_commands = {
    session:movement(),
    { name = "point", keys = { "point" }, is_passive = true, run = function() end },
    {
      name = "play",
      about = "Put a stone at the cursor.",
      keys = { "space", "enter", "click" },
      footer = 8,
      when = can_move,
      run = function()
        session:play(("%d %d"):format(session.row, session.col))
      end,
    },
    playing("pass", "Pass. Two in a row end the game.", "p", 8, can_move),
    playing("resign", "Give up.", "R", 2, can_move),
    {
      name = "dead",
      about = "At the end, turn a group from alive to dead, or back.",
      keys = { "space", "click" },
      footer = 8,
      when = can_mark,
      run = function()
        if board:get(session.row, session.col) == "empty" then
          return session:announce()
        end
        local at = { row = session.row, col = session.col }
        session:play(toggling_moves(board, assert(result).dead, at))
      end,
    },
    playing("resume", "At the end, play on to settle what is dead.", "p", 6, can_mark),
    leveling("stronger", "Raise the bot's level.", { "+", "=" }, 1),
    leveling("weaker", "Lower it.", { "-" }, -1),
  }

  return {
    commands = lists.join(review:commands(), own_commands, adviser:commands(), { review:opener() }),

    locate = function(line, column)
      return drawing:locate(line, column)
    end,

    refresh = function()
      local last = board:last_move()
      result = nil
      review:reset()
      adviser:look_at(board)
      if board:is_over() and not score.resignation(board) then
        session:start_job("count", count, function(counted)
          result = counted
          if not review.board then
            session:announce()
          end
        end)
      end
      if last and last.pass and not last.resumed then
        session:say(PLAYERS[last.color] .. " passed.")
      end
    end,

    ---@param hint puzzle.go.Hint
    point_at = function(hint)
      session:go_to(hint.row or session.row, hint.col or session.col)
      return hint.row and ("Try %s."):format(name(hint)) or "Pass."
    end,

    ending = function()
      local verdict = score.resignation(board) or result and score.verdict(board, result)
      return verdict and verdict .. "." or "Counting..."
    end,

    is_won = function()
      if args.opponent ~= "bot" then
        return nil
      elseif score.resignation(board) then
        return board:last_move().color ~= args.color
      end
      local lead = (result or count()).lead
      return args.color == "black" and lead > 0 or args.color == "white" and lead < 0
    end,

    summary = function()
      if review.board then
        return review:summary()
      end
      local turn = PLAYERS[board:to_play()]
      if board:is_over() then
        turn = "Game over"
      elseif can_move() then
        turn = turn .. " to play"
      else
        turn = turn .. " is thinking: " .. wording.percent(session.opponent.progress())
      end
      return ("%-3s  %s"):format(name(session), turn)
    end,

    draw = function(target)
      drawing:fit(target, PANEL_GAP + PANEL_WIDTH)
      local height, width = drawing:extent()
      local has_panel = width + PANEL_GAP + PANEL_WIDTH <= target.cols
      local scene = { board = review.board or board, labels = {} }
      scene.last = scene.board:last_move()
      local panel = players(scene.board, args)
      if review.board then
        review:add_to(scene, panel, PANEL_WIDTH)
      else
        scene.cursor = { row = session.row, col = session.col }
        scene.owners = result and result.owners
      end
      adviser:add_to(scene, panel)

      local shows_move = review.board and scene.last and scene.last.row
      local focus = shows_move and scene.last or session
      local area = drawing:area(focus.row, focus.col)
      if has_panel then
        local panel_height = math.min(target.usual_rows, PANEL_HEIGHT)
        target:frame(math.max(height, panel_height), width + PANEL_GAP + PANEL_WIDTH, area)
        draw_panel(target, panel, width + PANEL_GAP + 1)
      else
        target:frame(height, width, area)
      end
      drawing:draw(target, scene)
    end,
  }
end
