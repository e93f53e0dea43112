/* What the generator has been asked for, as each of its stages sees it. */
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

/* Solves as a player would, until the grid is full or that player is stuck. */
typedef struct {
    SudokuPosition position;
    SudokuInquiry inquiry;
    int ceiling; /* the highest rating of a step that the player sees */
    int hardest;
} SudokuGrader;

typedef struct {
    SudokuLevel level;
    SudokuSymmetry symmetry;
    Rng rng;
    SudokuBoard solution; /* with the puzzle's regions, and never a cage */
    SudokuSearch *search; /* for that board */
    SudokuLayout layout;  /* of the puzzles to be graded */
    SudokuGrader grader;
} SudokuRecipe;

/* The puzzle is taken to have only the recipe's solution. */
void sudoku_start_grading(SudokuRecipe *recipe, const SudokuBoard *puzzle, int ceiling);

/* Takes one step, or returns true if there is none. */
bool sudoku_grade(SudokuRecipe *recipe);

/* Where the symmetry takes a cell. */
int sudoku_image_of(SudokuSymmetry symmetry, int size, int cell);

/* Lists the cells that share a side with one, and returns how many there are. */
int sudoku_neighbours(int size, int cell, int neighbours[4]);

#endif
