/*
 * Reasoning on many classic 9x9 positions at once. Each position has a lane, and each cell a vector
 * of candidate sets with one for every lane, so that one instruction serves them all and no branch
 * depends on a puzzle. Every kernel gives a lane the same results.
 */
#ifndef PUZZLE_SUDOKU_LANES_KERNEL_H
#define PUZZLE_SUDOKU_LANES_KERNEL_H

#include <stdalign.h>

#include "core/simd.h"
#include "sudoku/board.h"

enum { SUDOKU_LANES = 32 };

/* Bit i stands for lane i. */
typedef uint32_t SudokuLaneSet;

typedef struct {
    alignas(64) SudokuDigits cells[SUDOKU_CLASSIC_CELLS][SUDOKU_LANES];
    uint16_t singles[SUDOKU_LANES]; /* the cells that the last sweep saw with one candidate */
    uint16_t choice[SUDOKU_LANES];  /* the cell to guess in; a lane with none open gets any */
} SudokuPositions;

typedef struct {
    SudokuLaneSet failed;
    SudokuLaneSet full;
    SudokuLaneSet stalled; /* with no more singles than before */
} SudokuSweep;

/* The first two may work on more lanes than they are asked to. */
typedef struct {
    SudokuSweep (*sweep)(SudokuPositions *positions, SudokuLaneSet lanes);
    void (*choose)(SudokuPositions *positions, SudokuLaneSet lanes);

    /*
     * These move 81 characters for each lane, at one cost however many are wanted, and may be NULL.
     * Every lane needs a text.
     */
    void (*read)(SudokuPositions *positions, SudokuLaneSet lanes, const char *const *texts);
    void (*write)(const SudokuPositions *positions, char *const *texts);
} SudokuKernel;

extern const SudokuKernel sudoku_kernel_portable, sudoku_kernel_avx2, sudoku_kernel_avx512;

enum { SUDOKU_BOX_LANES = 16 };

/* One position, with a lane for each box, so that a round of reasoning costs what one box does. */
typedef struct {
    SudokuDigits slots[SUDOKU_CLASSIC_SIZE][SUDOKU_BOX_LANES];
} SudokuBoxes;

static inline SudokuDigits *sudoku_boxes_cell(SudokuBoxes *boxes, int cell) {
    int row = cell / 9;
    int col = cell % 9;
    return &boxes->slots[row % 3 * 3 + col % 3][row / 3 * 4 + col / 3];
}

/* Reasons as sweeps do, until the position is solved or refuted, or else nothing changes. */
SolverStatus sudoku_deduce_portable(SudokuBoxes *boxes);
SolverStatus sudoku_deduce_avx2(SudokuBoxes *boxes);

#endif
