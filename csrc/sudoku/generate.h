/* One attempt at a puzzle: a random solution, then any regions, then its givens or its cages. */
#ifndef PUZZLE_SUDOKU_GENERATE_H
#define PUZZLE_SUDOKU_GENERATE_H

#include "sudoku/make/recipe.h"

typedef struct {
    SudokuAim aim;
    SudokuSymmetry symmetry;
    bool jigsaw;
    bool killer;
    bool only_solution;    /* it stops before the givens or cages */
    uint64_t most_guesses; /* for the solution, since some rules together leave hardly any */
    uint64_t seed;
    SimdLevel simd;
} SudokuGenerateOptions;

typedef struct {
    SudokuBoard puzzle;
    Heap *heap;
    SudokuGenerateOptions options;
    SudokuRecipe recipe;
    enum { SUDOKU_FILLING, SUDOKU_SHAPING, SUDOKU_CAGING, SUDOKU_BLANKING } stage;
    union {
        SudokuRegionMaker *regions;
        SudokuCageMaker *cages;
        SudokuGivensMaker *givens;
    };
} SudokuGenerator;

/*
 * The generator must be zeroed. The board has the rules, and is either the solution or has only
 * givens that the puzzle must keep. Returns false if memory ran out.
 */
bool sudoku_generator_start(SudokuGenerator *generator, Heap *heap, const SudokuBoard *board,
                            const SudokuGenerateOptions *options);

/*
 * SOLVER_FOUND leaves the result in `puzzle`, whose rules end with any cages. SOLVER_EXHAUSTED
 * means that this seed missed the aim, and another may not.
 */
SolverStatus sudoku_generator_advance(SudokuGenerator *generator, Deadline *deadline);

#endif
