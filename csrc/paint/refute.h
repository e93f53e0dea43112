/* Two quick proofs that a board has no solution, where a search would take long to find that. */
#ifndef PUZZLE_PAINT_REFUTE_H
#define PUZZLE_PAINT_REFUTE_H

#include "paint/deduce.h"

typedef struct PaintMatchNode PaintMatchNode;

/* A zeroed matching is ready to start. */
typedef struct {
    PaintMatchNode *nodes;
    int32_t *queue;
    int queued;
    int next_clue;
    Cursor opening;
    Cursor cursor; /* over the queue, for `next_clue` */
} PaintMatching;

/* Call it again after PAINT_STOPPED. The grid must be as deduction left it. */
PaintOutcome paint_match(PaintMatching *matching, PaintGrid *grid, Deadline *deadline);

typedef struct PaintWalls PaintWalls;

/* Starts one check, or returns NULL. */
PaintWalls *paint_walls_new(PaintGrid *grid);

/* Looks at the given clues, which lead. Call it again after PAINT_STOPPED. */
PaintOutcome paint_check_crossings(PaintWalls *walk, const int32_t *clues, int count,
                                   Deadline *deadline);

#endif
