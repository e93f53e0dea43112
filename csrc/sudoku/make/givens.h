/* Makes a puzzle by removing digits from a solution while it stays the only one. */
#ifndef PUZZLE_SUDOKU_MAKE_GIVENS_H
#define PUZZLE_SUDOKU_MAKE_GIVENS_H

#include "core/simd.h"
#include "sudoku/make/recipe.h"

typedef struct SudokuGivensMaker SudokuGivensMaker;

/* Or NULL. */
SudokuGivensMaker *sudoku_givens_new(Heap *heap, SudokuRecipe *recipe, SimdLevel simd);

/* SOLVER_FOUND fills in `puzzle`. SOLVER_EXHAUSTED means that it has missed the level. */
SolverStatus sudoku_givens_step(SudokuGivensMaker *maker, SudokuBoard *puzzle);

#endif
