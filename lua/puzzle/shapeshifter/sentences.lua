---The English of ShapeShifter: its hints, and why a move is refused.
---@type table<string, string>
return {
  ["shapeshifter.place"] = "Place piece {piece} at row {row}, column {col}{why|0=|other=: {why}}.",
  ["shapeshifter.only_fit"] = "it fits nowhere else",
  ["shapeshifter.last"] = "it is the last, and must cover just the cells that are left",
  ["shapeshifter.only_place"] = "anywhere else it spoils more cells than the other pieces can mend",
  ["shapeshifter.only_cover"] = "the cell at row {row}, column {col} must change, and no other way to cover it can work",
  ["shapeshifter.lift_wrong"] = "Lift piece {piece}: no solution has the pieces as they lie.",
  ["shapeshifter.lift_unused"] = "Lift piece {piece}: the solution that was found does not have it there.",

  ["shapeshifter.idea.place"] = "The pieces so far can stay, and another can go down.",
  ["shapeshifter.idea.lift"] = "A piece has to come up.",
  ["shapeshifter.where"] = "Look at piece {piece}.",
  ["shapeshifter.goal"] = "Make every cell {goal}",

  ["shapeshifter.refused.ill-formed"] = "Type a piece, a row and a column, as in 2 1 3, or lift and a piece.",
  ["shapeshifter.refused.no such piece"] = "There is no piece with that number.",
  ["shapeshifter.refused.not placed"] = "That piece is not on the grid.",
  ["shapeshifter.refused.outside"] = "The piece does not fit on the grid there.",
  ["shapeshifter.refused.placed"] = "That piece is already on the grid.",
}
