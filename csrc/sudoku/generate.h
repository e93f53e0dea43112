/* Makes puzzles by digging the digits out of a random solution while it stays the only one. */
#ifndef PUZZLE_SUDOKU_GENERATE_H
#define PUZZLE_SUDOKU_GENERATE_H

#include "sudoku/coach.h"

typedef enum {
    SUDOKU_NO_SYMMETRY,
    SUDOKU_ROTATE_180,
    SUDOKU_ROTATE_90,
    SUDOKU_MIRROR, /* left to right */
    SUDOKU_FLIP,   /* top to bottom */
    SUDOKU_TRANSPOSE,
} SudokuSymmetry;

typedef struct {
    SudokuLevel level;
    SudokuSymmetry symmetry;
    uint64_t seed;
    bool avx2;
} SudokuRecipe;

/*
 * One attempt, with the size and rules of the empty board `puzzle`. SOLVER_FOUND fills that in;
 * SOLVER_EXHAUSTED means that this seed missed the level, and another may not.
 */
SolverStatus sudoku_generate(Heap *heap, const SudokuRecipe *recipe, SudokuBoard *puzzle);

#endif
