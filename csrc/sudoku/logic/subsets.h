/*
 * Walks the ways to choose a few of up to 16 bit sets so that their union is small. Naked and
 * hidden sets, fish and wings are all this search, over different sets.
 */
#ifndef PUZZLE_SUDOKU_LOGIC_SUBSETS_H
#define PUZZLE_SUDOKU_LOGIC_SUBSETS_H

#include "sudoku/grid.h"

typedef struct {
    uint16_t sets[SUDOKU_MAX_SIZE];
    int size;
    int fewest_bits;
    int most_bits;
    unsigned chosen; /* which sets */
    unsigned united; /* their union */

    int depth;
    struct {
        unsigned untried;
        unsigned chosen;
        unsigned united;
    } levels[SUDOKU_MAX_SIZE];
} Subsets;

static inline bool subsets_fit(unsigned set, int most_bits) {
    for (int i = 0; i < most_bits; i++) {
        set &= set - 1;
    }
    return set == 0;
}

/* Makes the sets the candidates of a unit's cells. */
static inline void subsets_of_cells(Subsets *walk, const SudokuGrid *grid, int unit) {
    for (int slot = 0; slot < grid->layout->size; slot++) {
        walk->sets[slot] = grid->candidates[grid->layout->cells[unit][slot]];
    }
}

/* Chooses `size` of the first `count` sets, leaving out those with under two bits. */
static inline void subsets_start(Subsets *walk, int count, int size, int fewest_bits,
                                 int most_bits) {
    unsigned eligible = 0;
    for (int i = 0; i < count; i++) {
        bool fits = !subsets_fit(walk->sets[i], 1) && subsets_fit(walk->sets[i], most_bits);
        eligible |= (unsigned)fits << i;
    }
    walk->size = size;
    walk->fewest_bits = fewest_bits;
    walk->most_bits = most_bits;
    walk->depth = 0;
    walk->levels[0].untried = subsets_fit(eligible, size - 1) ? 0 : eligible;
    walk->levels[0].chosen = walk->levels[0].united = 0;
}

static inline bool subsets_next(Subsets *walk) {
    while (walk->depth >= 0) {
        unsigned untried = walk->levels[walk->depth].untried;
        if (untried == 0) {
            walk->depth--;
            continue;
        }
        int next = bits_lowest(untried);
        untried &= untried - 1;
        walk->levels[walk->depth].untried = untried;
        walk->chosen = walk->levels[walk->depth].chosen | 1U << next;
        walk->united = walk->levels[walk->depth].united | walk->sets[next];
        if (!subsets_fit(walk->united, walk->most_bits)) {
            continue;
        }
        if (walk->depth + 1 < walk->size) {
            walk->depth++;
            walk->levels[walk->depth].untried = untried;
            walk->levels[walk->depth].chosen = walk->chosen;
            walk->levels[walk->depth].united = walk->united;
        } else if (!subsets_fit(walk->united, walk->fewest_bits - 1)) {
            return true;
        }
    }
    return false;
}

#endif
