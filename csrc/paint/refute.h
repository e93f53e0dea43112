/*
 * Two proofs that a board has no solution, which a search may never find. Each looks at the given
 * clues, which lead, and is called again after PAINT_STOPPED.
 */
#ifndef PUZZLE_PAINT_REFUTE_H
#define PUZZLE_PAINT_REFUTE_H

#include "paint/deduce.h"

/* A zeroed matching is ready to start. */
typedef struct {
    struct PaintSuitor *suitors; /* by clue */
    int32_t *queue;              /* of the search on behalf of one clue */
    int queued, dequeued;
    int matched; /* of the given clues */
} PaintMatching;

PaintOutcome paint_match(PaintMatching *matching, PaintGrid *grid, const int32_t *clues, int count,
                         Deadline *deadline);

/* Set `grid`, and zero the rest. */
typedef struct {
    PaintGrid *grid;
    uint8_t *marks;
    struct PaintContact *contacts; /* by clue */
    VEC(int32_t) met;              /* the clues along the present wall */
    int wall;
    Cursor cursor;
} PaintWalls;

PaintOutcome paint_check_crossings(PaintWalls *walk, const int32_t *clues, int count,
                                   Deadline *deadline);

#endif
