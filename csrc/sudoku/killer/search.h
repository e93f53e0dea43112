/*
 * The search for boards with cages: a depth-first search whose branches sixteen lanes share. A lane
 * guesses once a sweep tells it little more, in the cell with the fewest candidates for the
 * failures that the cell has had a part in.
 */
#ifndef PUZZLE_SUDOKU_KILLER_SEARCH_H
#define PUZZLE_SUDOKU_KILLER_SEARCH_H

#include "core/solver.h"
#include "sudoku/layout.h"

typedef struct KillerSearch KillerSearch;

/* Or NULL. The layout must outlive it. */
KillerSearch *killer_search_new(Heap *heap, const SudokuLayout *layout);

/* Starts afresh from the board's digits, keeping to its strikes. */
void killer_search_start(KillerSearch *search, const SudokuBoard *board, uint64_t seed);

/* Does a little work, and adds any guesses to `nodes`. SOLVER_PAUSED means that there is more. */
SolverStatus killer_search_step(KillerSearch *search, SimdLevel simd, uint64_t *nodes,
                                uint8_t *solution);

/* Of a step, roughly in nanoseconds. */
int killer_search_work(const KillerSearch *search);

#endif
