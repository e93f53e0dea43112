/* The generator's stages, and the recipe that they share. */
#ifndef PUZZLE_SUDOKU_MAKE_RECIPE_H
#define PUZZLE_SUDOKU_MAKE_RECIPE_H

#include "sudoku/logic/inquiry.h"

typedef enum {
    SUDOKU_NO_SYMMETRY,
    SUDOKU_ROTATE_180,
    SUDOKU_ROTATE_90,
    SUDOKU_MIRROR, /* left to right */
    SUDOKU_FLIP,   /* top to bottom */
    SUDOKU_TRANSPOSE,
} SudokuSymmetry;

/* What a puzzle should be like. */
typedef struct {
    int floor; /* the least and the most that its hardest step may rate */
    int ceiling;
    const SudokuTechnique *lesson; /* if any, its hardest hint, and no later one is allowed */
    int fewest_givens;
} SudokuAim;

/* Solves as a player would, until the grid is full or that player is stuck. */
typedef struct {
    SudokuPosition *position;
    SudokuInquiry inquiry;
    bool is_asking; /* the inquiry is part done */
    int hardest;
    bool reached; /* the hardest step so far is one that the aim asks for */
} SudokuGrader;

typedef struct {
    SudokuAim aim;
    SudokuSymmetry symmetry;
    Rng rng;
    SudokuBoard solution; /* without the new cages; its fixed cells must stay given */
    SudokuSearch *search; /* for that board */
    SudokuLayout layout;  /* of the puzzles to be graded */
    SudokuGrader grader;
} SudokuRecipe;

/* The puzzle is taken to have only the recipe's solution. */
void sudoku_start_grading(SudokuRecipe *recipe, const SudokuBoard *puzzle);

/* Takes one step or a part of one, or returns true if the grading is over. */
bool sudoku_grade(SudokuRecipe *recipe);

/* Whether the grading ended at a step that is too hard. */
bool sudoku_is_stuck(const SudokuRecipe *recipe);

/* Where the symmetry takes a cell. */
int sudoku_image_of(SudokuSymmetry symmetry, int size, int cell);

/* Lists the cells that share a side with one, and returns how many there are. */
int sudoku_neighbors(int size, int cell, int neighbors[4]);

/*
 * Each stage is a maker, which is NULL if memory ran out. Its step gives SOLVER_PAUSED until it is
 * over. SOLVER_FOUND leaves a jigsaw in the recipe, or fills in `puzzle`. SOLVER_EXHAUSTED means
 * that this attempt has missed.
 */
typedef struct SudokuRegionMaker SudokuRegionMaker;
SudokuRegionMaker *sudoku_regions_new(Heap *heap, SudokuRecipe *recipe);
SolverStatus sudoku_regions_step(SudokuRegionMaker *maker);

typedef struct SudokuGivensMaker SudokuGivensMaker;
SudokuGivensMaker *sudoku_givens_new(Heap *heap, SudokuRecipe *recipe, SimdLevel simd);
SolverStatus sudoku_givens_step(SudokuGivensMaker *maker, SudokuBoard *puzzle);

typedef struct SudokuCageMaker SudokuCageMaker;
SudokuCageMaker *sudoku_cages_new(Heap *heap, SudokuRecipe *recipe);
SolverStatus sudoku_cages_step(SudokuCageMaker *maker, SudokuBoard *puzzle);

#endif
