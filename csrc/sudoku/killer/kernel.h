/*
 * Reasoning on sixteen positions of one killer at once. Each position has a lane, and each cell a
 * vector of candidate sets with one for every lane. A filled cell keeps its digit as its only
 * candidate. A sweep applies every unit and every sum once, to all the lanes.
 */
#ifndef PUZZLE_SUDOKU_KILLER_KERNEL_H
#define PUZZLE_SUDOKU_KILLER_KERNEL_H

#include <stdalign.h>

#include "core/simd.h"
#include "sudoku/killer/sums.h"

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
