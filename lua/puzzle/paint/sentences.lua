---The English of Paint by Pairs: its hints, and why a move is refused.
---@type table<string, string>
return {
  ["paint.single"] = "The {clue} is a stroke by itself.",
  ["paint.only_route"] = "The {clue} has only one route to a partner.",
  ["paint.reserved"] = "Every other route from the {clue} takes a cell or a partner that {others} needs.",
  ["paint.search"] = "Every other route from the {clue} leads to a dead end.",
  ["paint.choice"] = "Several solutions remain, and this stroke from the {clue} belongs to one of them.",
  ["paint.wrong"] = "No solution contains the stroke from the {clue}.",
  ["paint.clash"] = "The strokes drawn do not fit together: try without the one from the {clue}.",

  ["paint.idea.single"] = "A 1 is still to be painted.",
  ["paint.idea.only_route"] = "One number has only one route to a partner.",
  ["paint.idea.reserved"] = "One number has only one route that leaves room for its neighbors.",
  ["paint.idea.search"] = "One number has only one route that leads on to a solution.",
  ["paint.idea.choice"] = "Several solutions remain, so there is a choice to make.",
  ["paint.idea.wrong"] = "One of the strokes is wrong.",
  ["paint.idea.clash"] = "The strokes drawn do not fit together.",
  ["paint.where"] = "Look at the {clue}.",
  ["paint.solved"] = "Solved: {title}!",
  ["paint.no_start"] = "A stroke starts on a number.",
  ["paint.no_way"] = "The stroke cannot go there.",
  ["paint.drawing"] = "{drawn} of {length} cells",

  ["paint.clue"] = "{length} at row {row}, column {col}",
  ["paint.other_clue"] = "the {length} at row {row}, column {col}",
  ["paint.more_clues"] = "{count|one=another clue|other=one of {count} more clues}",

  ["paint.refused.ill-formed"] = "Write a move such as 'draw 2 3 rrd' or 'erase 2 3'.",
  ["paint.refused.outside"] = "That is outside the board.",
  ["paint.refused.not adjacent"] = "A stroke moves one cell at a time, up, down, left or right.",
  ["paint.refused.crosses itself"] = "A stroke cannot cross itself.",
  ["paint.refused.occupied"] = "Another stroke is in the way.",
  ["paint.refused.no clue"] = "A stroke starts and ends on a number.",
  ["paint.refused.through clue"] = "A stroke cannot pass through a number.",
  ["paint.refused.wrong length"] = "The numbers at both ends must equal the stroke's length.",
  ["paint.refused.wrong color"] = "The numbers at both ends must have the same color.",
  ["paint.refused.not painted"] = "There is no stroke there.",
}
