/*
 * Refutes a board on which the clues cannot all find partners, wherever their strokes go. Each clue
 * must choose a different one, which is a bipartite matching, and every group of clues that can
 * only choose among themselves must be even in number.
 */
#ifndef PUZZLE_PAINT_MATCHING_H
#define PUZZLE_PAINT_MATCHING_H

#include "paint/deduce.h"

typedef struct {
    int32_t chosen;    /* the partner that it has chosen */
    int32_t chosen_by; /* the clue that has chosen it */
    int32_t offered_by;
    int32_t offered_for; /* the clue whose search last came here */
    bool grouped;
} PaintSuitor;

/* A zeroed matching is ready to start. */
typedef struct {
    PaintSuitor *suitors;
    int32_t *queue;
    int next_clue;
} PaintMatching;

/* Call it again after PAINT_STOPPED. The grid must be as deduction left it. */
PaintOutcome paint_match(PaintMatching *matching, PaintGrid *grid, Deadline *deadline);

#endif
