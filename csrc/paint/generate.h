/*
 * Puzzle making. A picture in which every cell is a clue of 1 is a puzzle that deduction solves.
 * Rounds of changes then lengthen its strokes, keeping only those that leave it so.
 */
#ifndef PUZZLE_PAINT_GENERATE_H
#define PUZZLE_PAINT_GENERATE_H

#include "paint/deduce.h"

typedef struct PaintRound PaintRound;

typedef struct {
    int max_length;
    uint64_t seed;
    /*
     * What must finish the puzzle for a change to stay; by any means, every change does. Sight is
     * taken as routes, with strokes that bend only round a clue.
     */
    PaintReasoning reasoning;
    int odds;          /* one stroke in this many tries a change */
    bool singles_only; /* and only if it is a single cell */
} PaintRoundOptions;

/* Starts on a board with its solution drawn, or returns NULL. The round takes the whole heap. */
PaintRound *paint_round_new(Heap *heap, PaintBoard *solution, PaintRoundOptions options);

/*
 * Gives SOLVER_FOUND once the round is over, and changes the board only then. The painted cells
 * keep their colors.
 */
SolverStatus paint_lengthen(PaintRound *round, Deadline *deadline);

#endif
