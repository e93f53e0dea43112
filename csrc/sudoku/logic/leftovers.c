/*
 * The law of leftovers. Some lines hold the same digits as equally many regions, so the cells that
 * are only in the lines (innies) hold the same digits as those only in the regions (outies).
 */
#include "sudoku/logic/inquiry.h"

typedef struct {
    SudokuArea lines;
    SudokuArea regions;
} Overlap;

/* The innies or the outies. */
typedef struct {
    int count;
    uint8_t cells[SUDOKU_MAX_SIZE];
    uint8_t filled[SUDOKU_MAX_SIZE]; /* for each digit, how many cells hold it */
    uint8_t open[SUDOKU_MAX_SIZE];   /* and how many could */
} Side;

static Side side_of(const SudokuGrid *grid, SudokuArea inside, SudokuArea outside) {
    Side side = {0};
    for (; inside != 0; inside &= inside - 1) {
        for (int slot = 0; slot < grid->layout->size; slot++) {
            int cell = grid->layout->cells[bits_lowest(inside)][slot];
            if ((grid->layout->units_of[cell] & outside) != 0) {
                continue;
            }
            side.cells[side.count++] = (uint8_t)cell;
            for (int digit = 0; digit < grid->layout->size; digit++) {
                side.filled[digit] += grid->values[cell] == digit + 1;
                side.open[digit] += sudoku_grid_allows(grid, cell, digit);
            }
        }
    }
    return side;
}

static void show_overlap(SudokuStep *step, Overlap overlap, const Side sides[2]) {
    sudoku_step_show_units(step, overlap.lines | overlap.regions);
    for (int own = 0; own < 2; own++) {
        for (int i = 0; i < sides[own].count; i++) {
            sudoku_step_show_cell(step, own == 0 ? SUDOKU_INNIES : SUDOKU_OUTIES,
                                  sides[own].cells[i]);
        }
    }
}

/* A digit that the other side holds more often goes in its one open place on this side. */
static void place_needed(const SudokuGrid *grid, Overlap overlap, const Side sides[2], int own,
                         SudokuStep *step) {
    const Side *side = &sides[own];
    for (int i = 0; i < side->count; i++) {
        for (unsigned digits = grid->candidates[side->cells[i]]; digits != 0;
             digits &= digits - 1) {
            int digit = bits_lowest(digits);
            if (side->open[digit] == 1 && sides[1 - own].filled[digit] > side->filled[digit]) {
                step->form = SUDOKU_PLACING;
                show_overlap(step, overlap, sides);
                sudoku_step_show_digits(step, 1U << digit);
                sudoku_step_place(step, side->cells[i], digit);
            }
        }
    }
}

/* Removes, and returns, the digits that one side holds as often as the other ever could. */
static unsigned remove_spent(const SudokuGrid *grid, const Side *side, const Side *other,
                             SudokuStep *step) {
    unsigned spent = 0;
    for (int digit = 0; digit < grid->layout->size; digit++) {
        if (side->open[digit] > 0 &&
            side->filled[digit] >= other->filled[digit] + other->open[digit]) {
            spent |= 1U << digit;
        }
    }
    for (int i = 0; i < side->count; i++) {
        sudoku_step_remove(step, grid, side->cells[i], spent);
    }
    return spent;
}

static void use_overlap(const SudokuGrid *grid, Overlap overlap, SudokuStep *step) {
    Side sides[2] = {side_of(grid, overlap.lines, overlap.regions),
                     side_of(grid, overlap.regions, overlap.lines)};
    place_needed(grid, overlap, sides, 0, step);
    place_needed(grid, overlap, sides, 1, step);
    unsigned removed = remove_spent(grid, &sides[0], &sides[1], step);
    removed |= remove_spent(grid, &sides[1], &sides[0], step);
    if (removed != 0) {
        step->form = SUDOKU_REMOVING;
        show_overlap(step, overlap, sides);
        sudoku_step_show_digits(step, removed);
        sudoku_step_report(step);
    }
}

/* A part is a first line. It tries each run from there, with the regions that lie mostly within. */
int sudoku_scan_leftovers(SudokuPosition *position, int most, int first, SudokuStep *step) {
    const SudokuLayout *layout = position->grid.layout;
    if (!layout->jigsaw) {
        return SUDOKU_SCAN_OVER;
    }
    int fewest = most > SUDOKU_FEW_LEFTOVERS ? SUDOKU_FEW_LEFTOVERS + 1 : 1;
    int size = layout->size;
    int members[SUDOKU_MAX_UNITS] = {0};
    Overlap overlap = {0};
    for (int line = first; line / size == first / size; line++) {
        for (int slot = 0; slot < size; slot++) {
            members[layout->memberships[layout->cells[line][slot]][SUDOKU_BOX].unit]++;
        }
        overlap.lines |= UINT64_C(1) << line;
        int leftovers = 0;
        for (int region = 2 * size; region < 3 * size; region++) {
            if (2 * members[region] > size) {
                overlap.regions |= UINT64_C(1) << region;
            } else {
                leftovers += members[region];
            }
        }
        /* Most of the board, from one edge, has the same leftovers as the rest of it. */
        int lines = line - first + 1;
        bool has_twin = 2 * lines > size && (first % size == 0 || line % size == size - 1);
        if (!has_twin && leftovers >= fewest && leftovers <= most &&
            bits_count(overlap.regions) == lines) {
            use_overlap(&position->grid, overlap, step);
        }
    }
    return sudoku_next_part(first, 2 * size);
}
