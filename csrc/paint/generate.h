/*
 * Puzzle making. A picture in which every cell is a clue of 1 is a puzzle that deduction solves.
 * Rounds of changes then lengthen its strokes, keeping only those that leave it so.
 */
#ifndef PUZZLE_PAINT_GENERATE_H
#define PUZZLE_PAINT_GENERATE_H

#include "core/heap.h"
#include "core/rng.h"
#include "paint/board.h"

/*
 * One round, on a board with its solution drawn. The painted cells keep their colours. It fails
 * only for lack of memory, and then changes nothing.
 */
bool paint_lengthen(Heap *heap, PaintBoard *solution, int max_length, Rng *rng);

#endif
