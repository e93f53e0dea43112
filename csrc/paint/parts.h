/* Splits open clues into parts that share no cell, which can then be solved one by one. */
#ifndef PUZZLE_PAINT_PARTS_H
#define PUZZLE_PAINT_PARTS_H

#include "paint/deduce.h"

/* A hash of a part's heads and cells. Parts with equal keys have the same solutions. */
typedef struct {
    uint64_t low;
    uint64_t high;
} PaintKey;

typedef struct {
    int begin; /* its clues, as a range of `order` */
    int end;
    PaintKey key;
} PaintPart;

typedef struct PaintGroup PaintGroup;

typedef struct {
    VEC(PaintPart) stack;
    int32_t *order; /* a part's range holds the ranges of the parts that it splits into */
    int32_t *sorted;
    PaintGroup *groups;
    int32_t *visitor; /* by cell, during a split: 1 + the first group to reach it */
    VEC(int32_t) visited;

    /* How far the opening or the split under way has come. */
    Cursor cursor;
    int open_count;
    int placed;
} PaintParts;

/*
 * Gathers the open clues of a grid that deduction has finished with, as `whole`. Both start zeroed.
 * Call it, like the next, again after PAINT_STOPPED.
 */
PaintOutcome paint_parts_open(PaintParts *parts, PaintGrid *grid, PaintPart *whole,
                              Deadline *deadline);

/*
 * Pushes the parts that the open clues of `whole` form, smallest position first. It fails if one
 * has too few cells of either chessboard color for its strokes.
 */
PaintOutcome paint_parts_split(PaintParts *parts, PaintGrid *grid, PaintPart whole,
                               Deadline *deadline);

#endif
