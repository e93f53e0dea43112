/*
 * Reasoning on sixteen positions of one killer at once. Each position has a lane, and each cell a
 * vector of candidate sets with one for every lane. A filled cell keeps its digit as its only
 * candidate. A sweep applies every unit and every sum once, to all the lanes.
 */
#ifndef PUZZLE_SUDOKU_KILLER_KERNEL_H
#define PUZZLE_SUDOKU_KILLER_KERNEL_H

#include <stdalign.h>

#include "core/simd.h"
#include "sudoku/sums.h"

enum {
    SUDOKU_MAX_SUMS = 512,
    SUDOKU_MAX_OVERLAPS = 8,

    /* Of all the sums together. No cage has more than 66 combinations for each of its cells. */
    SUDOKU_MAX_SETS = 80 * SUDOKU_MAX_CELLS,
};

/* A unit that has two or more of a sum's cells. */
typedef struct {
    uint8_t unit;
    SudokuSlots others; /* the rest of the unit */
    uint16_t outside;   /* the rest of the sum, by their places in it */
} SudokuOverlap;

typedef struct {
    int total;
    int count;
    int added; /* so many cells come first and are added; the rest are subtracted */
    uint8_t cells[SUDOKU_MAX_SIZE];

    /* The rest is for cells that all differ, as in a cage. Other sums have no sets. */
    int first_set;
    int set_count;
    int overlap_count;
    SudokuOverlap overlaps[SUDOKU_MAX_OVERLAPS];
} SudokuSum;

/* What the search knows of a killer's sums: its cages, and those that the rule of 45 adds. */
typedef struct {
    bool impossible; /* the rule of 45 alone refutes the cages */
    int sources;     /* how many cages, and then areas, have been added */
    SudokuRemainders remainders;
    int count;
    int set_count;
    SudokuSum items[SUDOKU_MAX_SUMS];
    SudokuDigits sets[SUDOKU_MAX_SETS + SUDOKU_MAX_COMBINATIONS];
} SudokuSums;

enum { KILLER_LANES = 16 };

/* A number or a set for each lane. */
typedef struct {
    alignas(32) uint16_t lanes[KILLER_LANES];
} KillerVector;

typedef struct {
    KillerVector cells[SUDOKU_MAX_CELLS];
    uint16_t costs[SUDOKU_MAX_CELLS]; /* of a guess there, for each candidate beyond the first */

    /* What a sweep leaves. */
    KillerVector failed;  /* 0, or the first rule that could not be met: 1 and up for the units */
    KillerVector surplus; /* the candidates beyond one a cell */
    KillerVector choice;  /* the cheapest cell to guess in */

    /* The bounds on each cell's digit, from 0, while a sweep is under way. */
    KillerVector lows[SUDOKU_MAX_CELLS];
    KillerVector highs[SUDOKU_MAX_CELLS];
} KillerPositions;

enum {
    KILLER_FIRST_SUM = 1 + SUDOKU_MAX_UNITS, /* as `failed` numbers them */
    KILLER_MAX_COST = INT16_MAX / SUDOKU_MAX_SIZE,
};

typedef void KillerSweep(const SudokuLayout *layout, const SudokuSums *sums,
                         KillerPositions *positions);

KillerSweep killer_sweep_portable, killer_sweep_avx2;

#endif
