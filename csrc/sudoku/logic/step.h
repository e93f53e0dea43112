/* One deduction, as a technique reports it: the pattern that it saw, and what follows. */
#ifndef PUZZLE_SUDOKU_LOGIC_STEP_H
#define PUZZLE_SUDOKU_LOGIC_STEP_H

#include "sudoku/grid.h"

/* Patterns are far smaller than this; the functions below drop anything beyond it. */
enum { SUDOKU_STEP_ITEMS = 64 };

typedef struct {
    SudokuGrid grid;
    const uint8_t *solution; /* the values of one that keeps to the grid's candidates */
    bool unique;
} SudokuPosition;

typedef struct SudokuTechnique SudokuTechnique;

typedef struct {
    const SudokuTechnique *technique;
    int rating; /* in tenths; a finder may add to its technique's */
    bool places;
    SudokuCandidate subject; /* what it places, or the entry or mark that is wrong */
    int removal_count;
    int cell_count;
    int lead_count; /* how many of the cells its sentence sets apart; at first 1 */
    int digit_count;
    int unit_count;
    SudokuCandidate removals[SUDOKU_STEP_ITEMS];
    uint8_t cells[SUDOKU_STEP_ITEMS];
    uint8_t digits[SUDOKU_STEP_ITEMS];
    uint8_t units[SUDOKU_STEP_ITEMS];
} SudokuStep;

/* Fills in the step and returns true, or returns false and leaves it empty. */
typedef bool SudokuFinder(const SudokuPosition *position, int variant, SudokuStep *step);

struct SudokuTechnique {
    const char *name;
    SudokuFinder *find;
    int variant;
    int rating; /* in tenths, on Sudoku Explainer's scale */
    const char *sentence;
};

void sudoku_step_clear(SudokuStep *step);
void sudoku_step_apply(const SudokuStep *step, SudokuGrid *grid);

/* Returns true, for a finder to return. */
bool sudoku_step_place(SudokuStep *step, int cell, int digit);

/* These three remove only candidates that the grid has. */
void sudoku_step_remove(SudokuStep *step, const SudokuGrid *grid, int cell, unsigned digits);
void sudoku_step_remove_at(SudokuStep *step, const SudokuGrid *grid, int unit, unsigned slots,
                           unsigned digits);
void sudoku_step_remove_seen(SudokuStep *step, const SudokuGrid *grid, const uint8_t *seen_by_all,
                             int count, int digit);

void sudoku_step_show_cell(SudokuStep *step, int cell);
void sudoku_step_show_slots(SudokuStep *step, const SudokuGrid *grid, int unit, unsigned slots);
void sudoku_step_show_digits(SudokuStep *step, unsigned digits);
void sudoku_step_show_unit(SudokuStep *step, int unit);

#endif
