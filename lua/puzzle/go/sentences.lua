---The English of Go: its hints, and why a move is refused.
---@type table<string, string>
return {
  ["go.play"] = "This move looks best: {color} then wins about {percent}% of the time.",
  ["go.pass"] = "There is nothing left to gain on the board.",
  ["go.black"] = "black",
  ["go.white"] = "white",

  ["go.refused.ill-formed"] = "That is not a move: try a place such as D3, or pass.",
  ["go.refused.outside"] = "That place is outside the board.",
  ["go.refused.occupied"] = "That place is not empty.",
  ["go.refused.suicide"] = "A stone there would have no liberty.",
  ["go.refused.ko"] = "That would retake the ko at once: play elsewhere first.",
  ["go.refused.superko"] = "That would repeat an earlier position.",
  ["go.refused.empty"] = "There is no stone there.",
  ["go.refused.not over"] = "That comes after both players have passed.",
  ["go.refused.over"] = "The game is over.",
}
