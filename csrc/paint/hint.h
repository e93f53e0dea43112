/* The first stroke that deduction finds, for showing to a player. */
#ifndef PUZZLE_PAINT_HINT_H
#define PUZZLE_PAINT_HINT_H

#include "core/heap.h"
#include "paint/board.h"

typedef enum {
    PAINT_HINT_SINGLE,     /* a clue of 1 */
    PAINT_HINT_ONLY_ROUTE, /* the clue has one route on the board as it stands */
    PAINT_HINT_RESERVED,   /* its other routes take a cell or a partner that another clue needs */
    PAINT_HINT_NONE,
    PAINT_HINT_NO_MEMORY,
} PaintHint;

/* Finds a clue whose stroke is forced, if the board has any solution, and sets `cell` to it. */
PaintHint paint_hint(Heap *heap, const PaintBoard *board, int *cell);

#endif
