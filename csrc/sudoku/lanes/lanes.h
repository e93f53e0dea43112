/*
 * Depth-first searches of classic 9x9 positions, in step. A lane guesses when a sweep has
 * found it no new single, and keeps the other branch on a stack of its own.
 */
#ifndef PUZZLE_SUDOKU_LANES_LANES_H
#define PUZZLE_SUDOKU_LANES_LANES_H

#include "core/bits.h"
#include "core/heap.h"
#include "sudoku/lanes/kernel.h"

enum {
    /*
     * The work on one board, to solve or to make it, takes this many lanes on every CPU, since what
     * a seed names depends on which lane ends first.
     */
    SUDOKU_NARROW_LANES = 16,

    /* Guessing only by cells is slow on a few sparse puzzles, so the general search takes over. */
    SUDOKU_MAX_LANE_GUESSES = 1024,
};

typedef struct {
    SudokuDigits cells[SUDOKU_CLASSIC_CELLS];
} SudokuBranch;

typedef struct {
    SudokuPositions positions;
    const SudokuKernel *kernel;
    int count;
    SudokuLaneSet busy;
    unsigned sweeps;
    uint64_t nodes;
    uint32_t guesses[SUDOKU_LANES]; /* since the lane was started */
    int depths[SUDOKU_LANES];
    SudokuBranch stacks[]; /* by depth, then lane */
} SudokuLanes;

/* The lanes whose branch has ended. Backtrack or stop a failed one before the next advance. */
typedef struct {
    SudokuLaneSet solved;
    SudokuLaneSet failed;
} SudokuEndings;

/* SUDOKU_LANES or SUDOKU_NARROW_LANES of them, all idle; or NULL. */
SudokuLanes *sudoku_lanes_new(Heap *heap, SimdLevel simd, int count);

/* Sets a lane to work on the candidates that the caller has just put in its cells. */
void sudoku_lanes_start(SudokuLanes *lanes, int lane);

/* Starts lanes on their texts, of 81 digits and dots each. The other lanes need texts too. */
void sudoku_lanes_read(SudokuLanes *lanes, SudokuLaneSet set, const char *const *texts);

/* Writes the 81 digits of solved lanes. It may overwrite the other lanes' texts too. */
void sudoku_lanes_write(const SudokuLanes *lanes, SudokuLaneSet set, char *const *texts);

SudokuEndings sudoku_lanes_advance(SudokuLanes *lanes);

/* Takes up the lane's next branch. With none left it stops the lane and returns false. */
bool sudoku_lanes_backtrack(SudokuLanes *lanes, int lane);

/* Has idle narrow lanes take over waiting branches, for when all the lanes are on one puzzle. */
void sudoku_lanes_share(SudokuLanes *lanes);

static inline void sudoku_lanes_stop(SudokuLanes *lanes, int lane) {
    lanes->busy &= ~(1U << lane);
}

/* The candidates that a cell starts with, from its value or from that as a digit or a dot. */
static inline SudokuDigits sudoku_lane_cell(int value) {
    /* The low four bits of '0' to '9' are their values, and those of '.' are 14. */
    enum { ANY = 0x1ff, DOT = '.' & 15 };
    static const SudokuDigits CANDIDATES[16] = {ANY, 1, 2, 4, 8, 16, 32, 64, 128, 256, [DOT] = ANY};
    return CANDIDATES[value & 15];
}

/* A cell's value in a solved lane. */
static inline int sudoku_lanes_value(const SudokuLanes *lanes, int lane, int cell) {
    return bits_lowest(lanes->positions.cells[cell][lane]) + 1;
}

#endif
