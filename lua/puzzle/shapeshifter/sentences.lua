---The English of ShapeShifter: its hints, and why a move is refused.
---@type table<string, string>
return {
  ["shapeshifter.place"] = "Place piece {piece} at row {row}, column {col}.",
  ["shapeshifter.only_fit"] = "Place piece {piece} at row {row}, column {col}: it fits nowhere else.",
  ["shapeshifter.last"] = "Place piece {piece} at row {row}, column {col}: it is the last, and the cells there are the ones left.",
  ["shapeshifter.only_place"] = "Place piece {piece} at row {row}, column {col}: anywhere else it spoils more cells than the other pieces can mend.",
  ["shapeshifter.only_cover"] = "Place piece {piece} at row {row}, column {col}: {cell} must change, and there is no other way to cover it.",
  ["shapeshifter.cell"] = "the cell at row {row}, column {col}",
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
