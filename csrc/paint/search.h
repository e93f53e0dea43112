/*
 * The tree that both listing and counting walk. A frame branches on one clue of one part: on its
 * routes if it is listed, or else on its partner, and then on its next step. After each choice come
 * deduction and a new split.
 */
#ifndef PUZZLE_PAINT_SEARCH_H
#define PUZZLE_PAINT_SEARCH_H

#include "core/table.h"
#include "paint/parts.h"

typedef struct PaintFrame PaintFrame;
typedef struct PaintTally PaintTally;

typedef struct {
    PaintDeducer deducer;
    PaintParts parts;
    Table cache; /* by a part's key: where its count starts in `limbs`, and its length */
    VEC(uint32_t) limbs;
    uint8_t *guide; /* by cell: the links of a solution, whose choices are tried first */
    VEC(PaintFrame) frames;
    VEC(int32_t) choices;
    VEC(PaintTally) tallies; /* when counting */
    bool counting;
    Cursor choosing; /* over the part of a new frame, for its clue */
    int best_clue;
    bool mid_step; /* the top frame was stopped in the middle of a step */
    uint64_t nodes;
} PaintSearch;

/* Drops frames until `depth` are left, taking back what they did. */
void paint_search_unwind(PaintSearch *search, size_t depth);

/* The parts whose solutions are being listed. It starts when the search has no frames. */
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

/* Lists the solutions of some parts, depth first. Each is left on the grid until the next call. */
PaintProgress paint_explore(PaintExplorer *explorer, PaintSearch *search, int64_t work_limit,
                            Deadline *deadline);

/*
 * Counts the solutions of all the parts on the search's stack, or at least `limit` of them. It
 * returns false if it was stopped, and goes on at the next call.
 */
bool paint_count(PaintSearch *search, uint64_t limit, Deadline *deadline, Big *total);

typedef struct PaintRouter PaintRouter;

/* A fast way to a first solution, or NULL. */
PaintRouter *paint_router_new(PaintGrid *grid, uint64_t seed);

/*
 * Works on a part of the search's stack, from where it left off if the part is the same, and writes
 * a solution into the guide. The grid must be as deduction left it.
 */
PaintProgress paint_route(PaintRouter *router, PaintSearch *search, int part, int64_t work_limit,
                          Deadline *deadline);

#endif
