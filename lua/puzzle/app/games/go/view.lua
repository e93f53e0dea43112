---Go in full screen. The bot thinks between key presses. When the game ends, the territory is
---marked, and the player may overrule which groups are dead.
local advice = require("puzzle.app.games.go.advice")
local commands = require("puzzle.app.term.commands")
local go = require("puzzle.go")
local goban = require("puzzle.app.games.go.goban")
local opponent = require("puzzle.app.games.go.opponent")
local replay = require("puzzle.app.games.go.replay")
local style = require("puzzle.app.term.style")
local wording = require("puzzle.app.games.go.wording")

local NAMES = wording.NAMES
local PANEL_GAP, PANEL_WIDTH, PANEL_HEIGHT = 3, 24, 19

---Lines of text for beside the board, each with its style.
---@alias puzzle.go.Panel { [1]: string, [2]: string?, stone?: puzzle.go.Color }[]

---@param board puzzle.go.Board
---@param args table
---@return puzzle.go.Panel
local function players(board, args)
  local panel = {}
  for _, color in ipairs({ "black", "white" }) do
    local who = args.opponent ~= "bot" and ""
      or color == args.color and ": you"
      or (": level %d"):format(args.level or opponent.DEFAULT_LEVEL)
    local komi = color == "white" and ", komi " .. ("%g"):format(board:komi()) or ""
    local is_to_play = not board:is_over() and board:to_play() == color
    panel[#panel + 1] = { NAMES[color] .. who, is_to_play and style.ACCENT or nil, stone = color }
    panel[#panel + 1] = { ("    %d taken%s"):format(board:captures(color), komi), style.DIM }
  end
  return panel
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
      batch[#batch + 1] = ("%s %d %d"):format(
        is_dead ~= is_toggled and "dead" or "alive",
        first.row,
        first.col
      )
    end
  end
  return batch
end

---@param session puzzle.Session
---@return puzzle.View
return function(session)
  ---@type puzzle.go.Board
  local board = session.game:board()
  local args, rows, cols = session.args, board:size()
  local drawing, adviser = goban.new(board, args.notation), advice.new(session)
  local review = replay.new(session, drawing, function(position)
    adviser:look_at(position)
  end)
  session:go_to(math.ceil(rows / 2), math.ceil(cols / 2))

  ---@type puzzle.go.Result?
  local result
  local progress = 0

  local function can_move()
    return session:is_playing() and not review.board and not opponent.is_to_play(board, args)
  end

  local function has_resigned()
    return board:is_over() and board:last_move().resign
  end

  local function can_mark()
    return result and not review.board
  end

  ---@return puzzle.go.Result
  local function count()
    local history = session.game:history()
    local is_marked = (history[#history] or ""):find("^%l+ ") -- as in "dead D3"
    return board:result(is_marked and board:marked_dead() or nil)
  end

  local function start_opponent()
    progress = 0
    session.jobs:start("opponent", function()
      return opponent.choose(board, args, function(share)
        progress = share
      end)
    end, function(move)
      session:play(move)
    end)
  end

  local function levelling(name, about, keys, step)
    local function run()
      args.level =
        math.max(1, math.min((args.level or opponent.DEFAULT_LEVEL) + step, go.MAX_LEVEL))
      session.game:note("level", tostring(args.level))
      session:identify()
    end
    local function when()
      return args.opponent == "bot" and not review.board
    end
    return { name = name, about = about, keys = keys, when = when, run = run }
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
        session:play("%d %d", session.row, session.col)
      end,
    },
    {
      name = "pass",
      about = "Pass. Two in a row end the game.",
      keys = { "p" },
      footer = 8,
      when = can_move,
      run = function()
        session:play("pass")
      end,
    },
    {
      name = "resign",
      about = "Give up.",
      keys = { "R" },
      footer = 2,
      when = can_move,
      run = function()
        session:play("resign")
      end,
    },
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
        session:play(
          toggling_moves(board, assert(result).dead, { row = session.row, col = session.col })
        )
      end,
    },
    {
      name = "resume",
      about = "At the end, play on to settle what is dead.",
      keys = { "p" },
      footer = 6,
      when = can_mark,
      run = function()
        session:play("resume")
      end,
    },
    levelling("stronger", "Raise the bot's level.", { "+", "=" }, 1),
    levelling("weaker", "Lower it.", { "-" }, -1),
  }

  return {
    commands = commands.join(
      review:commands(),
      own_commands,
      adviser:commands(),
      { review:opener() }
    ),

    locate = function(line, column)
      return drawing:locate(line, column)
    end,

    refresh = function()
      local last = board:last_move()
      result = nil
      review:reset()
      adviser:look_at(board)
      if opponent.is_to_play(board, args) then
        start_opponent()
      elseif board:is_over() and not has_resigned() then
        session.jobs:start("count", count, function(counted)
          result = counted
          return review.board or session:announce()
        end)
      end
      if last and last.pass and not last.resumed then
        session:say(NAMES[last.color] .. " passed.")
      end
    end,

    is_opponents_turn = function()
      return opponent.is_to_play(board, args)
    end,

    spell = function(move, is_typed)
      local verb, place = move:match("^%s*(%a+%s+)(%S+)%s*$")
      local row, col = drawing:parse_vertex(is_typed and (place or move) or "")
      return row and ("%s%d %d"):format(verb or "", row, col) or move
    end,

    ---@param hint puzzle.go.Hint
    point_at = function(hint)
      session:go_to(hint.row or session.row, hint.col or session.col)
      return hint.row and ("Try %s."):format(drawing:name(hint)) or "Pass."
    end,

    ending = function()
      return has_resigned() and NAMES[board:last_move().color] .. " resigned."
        or result and wording.result(board, result) .. "."
        or "Counting..."
    end,

    is_won = function()
      if args.opponent ~= "bot" then
        return nil
      elseif has_resigned() then
        return board:last_move().color ~= args.color
      end
      return (result or count()).lead * (args.color == "white" and -1 or 1) > 0
    end,

    summary = function()
      if review.board then
        return review:summary()
      end
      local player = NAMES[board:to_play()]
      local turn = board:is_over() and "Game over"
        or can_move() and player .. " to play"
        or ("%s is thinking: %s"):format(player, advice.percent(progress))
      return ("%-3s  %s"):format(drawing:name(session), turn)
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
        scene.cursor, scene.owners =
          { row = session.row, col = session.col }, result and result.owners
      end
      adviser:add_to(scene, panel, drawing)

      local focus = review.board and scene.last and scene.last.row and scene.last or session
      height = math.max(height, has_panel and math.min(target.usual_rows, PANEL_HEIGHT) or 0)
      target:frame(
        height,
        width + (has_panel and PANEL_GAP + PANEL_WIDTH or 0),
        drawing:area(focus.row, focus.col)
      )
      drawing:draw(target, scene)
      for index, entry in ipairs(has_panel and panel or {}) do
        local line, column = math.max(1, (target:visible())) + index, width + PANEL_GAP + 1
        if entry.stone then
          column = target:put(
            line,
            column,
            " " .. goban.STONES[entry.stone] .. " ",
            goban.ink(entry.stone)
          ) + 1
        end
        target:put(line, column, entry[1], entry[2])
      end
    end,
  }
end
