/* A position as the techniques see it: a grid, its solution, and facts that several of them use. */
#ifndef PUZZLE_SUDOKU_LOGIC_POSITION_H
#define PUZZLE_SUDOKU_LOGIC_POSITION_H

#include "sudoku/cells.h"
#include "sudoku/search.h"

enum { SUDOKU_MAX_ALMOST_SETS = 1536, SUDOKU_LARGEST_ALMOST_SET = 7 };

/* The claim that one of some cells of a unit holds a digit. */
typedef struct {
    uint8_t unit;
    uint8_t digit;
    SudokuSlots slots;
} SudokuNode;

/*
 * An almost locked set: cells of one unit with one more candidate than cells, so that to lose a
 * digit is to hold all the rest.
 */
typedef struct {
    uint8_t unit;
    SudokuSlots slots;
    SudokuDigits digits;
} SudokuAlmostSet;

typedef struct SudokuGraph SudokuGraph;

typedef struct {
    SudokuGrid grid;
    const uint8_t *solution; /* the values of one that keeps to the grid's candidates */
    bool unique;

    Heap *heap;
    bool no_memory;
    SudokuGraph *graph; /* the chain search's room to work */

    /* A hint sets these two: the bare puzzle, and an idle search to count its solutions. */
    const SudokuBoard *givens;
    SudokuSearch *search;
    enum { GIVENS_UNTRIED, GIVENS_SOLVING, GIVENS_PROVING, GIVENS_UNIQUE, GIVENS_LOOSE } proof;
    SudokuGrid opening; /* of the givens, once they are known to be unique */

    /* `sudoku_position_index` fills these in, and empties the rest. */
    bool knows_peers;
    Cells peers[SUDOKU_MAX_CELLS];
    Cells members[SUDOKU_MAX_UNITS];
    Cells holders[SUDOKU_MAX_SIZE]; /* the cells that have each candidate */

    int overlays_tried;
    Cells unusable[SUDOKU_MAX_SIZE];
    int set_lists_made;
    int set_count;
    SudokuAlmostSet sets[SUDOKU_MAX_ALMOST_SETS]; /* the smallest first */
} SudokuPosition;

/* Room for a position, or NULL. */
SudokuPosition *sudoku_position_new(Heap *heap);

void sudoku_position_start(SudokuPosition *position, const SudokuLayout *layout,
                           const SudokuBoard *board, const uint8_t *solution, bool unique);

/* The functions below that take a position need this, after each change to its grid. */
void sudoku_position_index(SudokuPosition *position);

/*
 * These three facts are slow to find. Each call does a little of the work, and returns true once
 * there is none left.
 */

/* `unusable`: the holders that no way of placing the digit once in every unit uses. */
bool sudoku_know_unusable(SudokuPosition *position);

/* `sets`: the almost locked sets that hold no naked set. */
bool sudoku_know_sets(SudokuPosition *position);

/* `proof`: whether the givens alone have one solution. */
bool sudoku_know_givens(SudokuPosition *position);

Cells sudoku_cells_at(const SudokuGrid *grid, int unit, unsigned slots);
unsigned sudoku_slots_of(const SudokuGrid *grid, int unit, Cells cells);

/* The units that hold all these cells. */
uint64_t sudoku_shared_units(const SudokuGrid *grid, int unit, unsigned slots);

/* The holders of a digit that see every one of the cells. */
Cells sudoku_seeing_all(const SudokuPosition *position, Cells cells, int digit);

/* The holders of the node's digit that see all its cells. */
Cells sudoku_seeing_node(const SudokuPosition *position, SudokuNode node);

static inline SudokuNode sudoku_node(int unit, unsigned slots, int digit) {
    return (SudokuNode){(uint8_t)unit, (uint8_t)digit, (SudokuSlots)slots};
}

static inline SudokuNode sudoku_node_at(const SudokuGrid *grid, int cell, int digit) {
    SudokuMembership row = grid->layout->memberships[cell][SUDOKU_ROW];
    return sudoku_node(row.unit, 1U << row.slot, digit);
}

static inline SudokuNode sudoku_set_node(const SudokuGrid *grid, SudokuAlmostSet set, int digit) {
    return sudoku_node(set.unit, set.slots & grid->places[set.unit][digit], digit);
}

#endif
