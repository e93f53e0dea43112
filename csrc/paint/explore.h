/* Lists the solutions of some parts, depth first. Each is left on the grid until the next call. */
#ifndef PUZZLE_PAINT_EXPLORE_H
#define PUZZLE_PAINT_EXPLORE_H

#include "paint/search.h"

typedef struct {
    int first_part;
    int end_part;
    bool started;
} PaintExplorer;

typedef enum {
    PAINT_SOLVED,
    PAINT_NONE_LEFT,
    PAINT_GAVE_UP, /* the grid's work reached the limit */
    PAINT_BROKEN_OFF,
} PaintProgress;

/* The search must have no frames. */
static inline PaintExplorer paint_explorer(int first_part, int end_part) {
    return (PaintExplorer){.first_part = first_part, .end_part = end_part};
}

PaintProgress paint_explore(PaintExplorer *explorer, PaintSearch *search, int64_t work_limit,
                            Deadline *deadline);

#endif
