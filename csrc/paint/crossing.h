/*
 * Refutes a board by planarity. Walk along one wall of the space that paired strokes may use: if
 * the ends of two of them come in the order a, b, a, b, then they must cross.
 */
#ifndef PUZZLE_PAINT_CROSSING_H
#define PUZZLE_PAINT_CROSSING_H

#include "paint/grid.h"

/* Looks at the given clues, which lead. It also returns true if memory runs out. */
bool paint_must_cross(PaintGrid *grid, const int32_t *clues, int count);

#endif
