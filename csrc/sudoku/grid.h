/*
 * A position as the general search and the techniques see it. Each candidate is recorded twice, by
 * cell and by unit, so that "what fits here?" and "where can this go?" are both one look-up.
 *
 * Digits count from 0 here. A filled cell has no candidates, and a digit that is placed in a unit
 * has no places there.
 */
#ifndef PUZZLE_SUDOKU_GRID_H
#define PUZZLE_SUDOKU_GRID_H

#include "core/bits.h"
#include "sudoku/layout.h"

typedef struct {
    const SudokuLayout *layout;
    int blanks;
    uint8_t values[SUDOKU_MAX_CELLS]; /* as on the board: the digit plus 1, or 0 */
    SudokuDigits candidates[SUDOKU_MAX_CELLS];
    SudokuDigits placed[SUDOKU_MAX_UNITS];
    SudokuSlots places[SUDOKU_MAX_UNITS][SUDOKU_MAX_SIZE];
} SudokuGrid;

typedef struct {
    uint8_t cell;
    uint8_t digit;
} SudokuCandidate;

/*
 * A need is a cell that wants a digit or, numbered after those, a unit's digit that wants a cell.
 */
enum {
    SUDOKU_MAX_NEEDS = SUDOKU_MAX_CELLS + SUDOKU_MAX_UNITS * SUDOKU_MAX_SIZE,
    SUDOKU_NO_NEED = -1,
};

static inline int sudoku_unit_need(int unit, int digit) {
    return SUDOKU_MAX_CELLS + unit * SUDOKU_MAX_SIZE + digit;
}

static inline int sudoku_need_unit(int need) {
    return (need - SUDOKU_MAX_CELLS) / SUDOKU_MAX_SIZE;
}

static inline int sudoku_need_digit(int need) {
    return need % SUDOKU_MAX_SIZE;
}

static inline SudokuCandidate sudoku_candidate(int cell, int digit) {
    return (SudokuCandidate){(uint8_t)cell, (uint8_t)digit};
}

static inline bool sudoku_has_one(unsigned set) {
    return (set != 0) & ((set & (set - 1)) == 0);
}

static inline bool sudoku_has_several(unsigned set) {
    return (set & (set - 1)) != 0;
}

static inline bool sudoku_has_two(unsigned set) {
    return sudoku_has_one(set & (set - 1));
}

static inline bool sudoku_grid_allows(const SudokuGrid *grid, int cell, int digit) {
    return (grid->candidates[cell] >> digit & 1) != 0;
}

static inline unsigned sudoku_grid_missing(const SudokuGrid *grid, int unit) {
    return sudoku_all_digits(grid->layout->size) ^ grid->placed[unit];
}

/* The cell at the lowest of some slots. */
static inline int sudoku_grid_cell(const SudokuGrid *grid, int unit, unsigned slots) {
    return grid->layout->cells[unit][bits_lowest(slots)];
}

/* Reads the board's digits and marks. Returns false if two digits clash. */
bool sudoku_grid_init(SudokuGrid *grid, const SudokuLayout *layout, const SudokuBoard *board);

/* These two draw no conclusions, beyond that a placed digit leaves its peers. */
void sudoku_grid_remove(SudokuGrid *grid, SudokuCandidate candidate);
void sudoku_grid_place(SudokuGrid *grid, SudokuCandidate candidate);

/*
 * These three go on to place singles while there are any. They return a need that can no longer be
 * met, or SUDOKU_NO_NEED.
 */
int sudoku_grid_settle(SudokuGrid *grid);
int sudoku_grid_assume(SudokuGrid *grid, SudokuCandidate candidate);
int sudoku_grid_deny(SudokuGrid *grid, SudokuCandidate candidate);

#endif
