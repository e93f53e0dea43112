/*
 * Negotiated routing, a fast way to a first solution that can prove nothing. Strokes may overlap.
 * One that does is lifted and placed again as cheaply as it can be, and each cell that strokes
 * still share costs more, until no two strokes meet.
 */
#ifndef PUZZLE_PAINT_ROUTER_H
#define PUZZLE_PAINT_ROUTER_H

#include "paint/search.h"

typedef struct PaintRouter PaintRouter;

/* Or NULL. */
PaintRouter *paint_router_new(PaintGrid *grid, uint64_t seed);

/*
 * Works on a part of the search's stack, from where it left off if the part is the same, and writes
 * a solution into the guide. The grid must be as deduction left it.
 */
PaintProgress paint_route(PaintRouter *router, PaintSearch *search, int part, int64_t work_limit,
                          Deadline *deadline);

#endif
