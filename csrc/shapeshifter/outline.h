/*
 * Scores every spot of a piece at once, by how much of the grid's outline it would rub out.
 *
 * The grid is a flat array of bytes with a border of zeros, which one column between rows serves on
 * both sides. Its roughness is a weighted count of the features that are not 0 modulo the depth:
 * cells, edges (the difference of two neighbours) and corners (the difference of two edges). A
 * piece lowers or raises a few features by 1. For each kind of change, a plane holds what it would
 * cost at every place, so the costs of all spots are a sum of shifted planes, taken 32 bytes at a
 * time.
 */
#ifndef PUZZLE_SHAPESHIFTER_OUTLINE_H
#define PUZZLE_SHAPESHIFTER_OUTLINE_H

#include "shapeshifter/problem.h"

enum {
    OUTLINE_LANES = 32,
    OUTLINE_MAX_PLACES = SHAPESHIFTER_MAX_SIDE * (SHAPESHIFTER_MAX_SIDE + 1),
};

/* A piece. A place is a spot as the bordered grid counts: row * stride + col. */
typedef struct {
    const uint8_t *mask; /* 1 on its cells at place 0, with a grid's length of zeros on each side */
    int8_t *floors;      /* by place: INT8_MAX where it does not fit, else INT8_MIN */
    uint16_t *terms;     /* where, in the planes, its changes at place 0 lie */
    int term_count;
    int length; /* of its places, in whole vectors' bytes */
} Stencil;

/* What all the annealers of a problem share. */
typedef struct {
    int depth, stride;
    int length; /* of the grid, in whole vectors' bytes */
    bool avx2;
    uint8_t *start;
    Stencil *stencils; /* by level */
} Outline;

typedef struct {
    int8_t one, more; /* a cell that needs 1 step, and one that needs more */
    int8_t edge, corner;
} Weights;

/* One annealer's grid: what the pieces that are down leave to be done. */
typedef struct {
    const Outline *outline;
    Weights weights;
    uint8_t *grid;
    int8_t *planes;
    bool stale; /* the planes are not those of the grid and the weights */
} Canvas;

enum { OFF_GRID = -1 };

Outline *shapeshifter_outline_new(Heap *heap, const Problem *problem, bool avx2);
bool shapeshifter_canvas_init(Canvas *canvas, Heap *heap, const Outline *outline);

/* Takes every piece off. A new canvas needs this too. */
void shapeshifter_canvas_reset(Canvas *canvas);

bool shapeshifter_canvas_is_blank(const Canvas *canvas);

/*
 * Lifts the piece from `place`, and puts it where its cost plus that place's noise is least. It
 * stays off the grid if no such sum is below `limit`. Returns its new place.
 */
int shapeshifter_canvas_move(Canvas *canvas, const Stencil *stencil, int place, const int8_t *noise,
                             int limit);

#endif
