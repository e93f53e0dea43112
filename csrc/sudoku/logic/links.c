/*
 * Short chains of one digit. A strong link splits the digit's places in a unit into two ends, one
 * of which must hold it. An end is one cell, or a group of cells where a line crosses a box. Where
 * one link's far end sees the next link's near end, one of the chain's outer ends holds the digit.
 */
#include <string.h>

#include "sudoku/logic/patterns.h"

enum {
    MAX_GROUP = 4,
    MAX_LINKS = 2 * SUDOKU_MAX_UNITS, /* each runs both ways */
};

typedef struct {
    uint64_t units; /* those that hold all its cells */
    int count;
    uint8_t cells[MAX_GROUP];
} End;

typedef struct {
    int unit;
    End near;
    End far;
} Link;

typedef struct {
    int digit;
    int count;
    Link links[MAX_LINKS];
} Links;

/* Fails unless the slots are one cell, or lie in some second unit. */
static bool make_end(const SudokuGrid *grid, int unit, unsigned slots, End *end) {
    *end = (End){.units = UINT64_MAX};
    for (; slots != 0 && end->count < MAX_GROUP; slots &= slots - 1) {
        int cell = sudoku_grid_cell(grid, unit, slots);
        end->cells[end->count++] = (uint8_t)cell;
        end->units &= grid->layout->units_of[cell];
    }
    return slots == 0 && end->count > 0 && end->units != UINT64_C(1) << unit;
}

static unsigned slots_within(const SudokuGrid *grid, int unit, unsigned slots, int other) {
    unsigned within = 0;
    for (; slots != 0; slots &= slots - 1) {
        uint64_t units = grid->layout->units_of[sudoku_grid_cell(grid, unit, slots)];
        within |= (unsigned)(units >> other & 1) << bits_lowest(slots);
    }
    return within;
}

static bool split(const SudokuGrid *grid, unsigned slots, unsigned near, Link *link) {
    return make_end(grid, link->unit, near, &link->near) &&
           make_end(grid, link->unit, slots & ~near, &link->far);
}

static bool make_link(const SudokuGrid *grid, unsigned slots, bool grouped, Link *link) {
    if (sudoku_has_two(slots)) {
        return split(grid, slots, slots & (slots - 1), link);
    }
    if (!grouped || slots == 0) {
        return false;
    }
    const SudokuHome *homes = grid->layout->homes[sudoku_grid_cell(grid, link->unit, slots)];
    for (int kind = SUDOKU_ROW; kind <= SUDOKU_BOX; kind++) {
        if (split(grid, slots, slots_within(grid, link->unit, slots, homes[kind].unit), link)) {
            return true;
        }
    }
    return false;
}

static void list_links(const SudokuGrid *grid, int digit, bool grouped, Links *all) {
    all->digit = digit;
    all->count = 0;
    for (int unit = 0; unit < grid->layout->unit_count; unit++) {
        Link link = {.unit = unit};
        if (make_link(grid, grid->places[unit][digit], grouped, &link)) {
            all->links[all->count++] = link;
            all->links[all->count++] = (Link){unit, link.far, link.near};
        }
    }
}

static bool joins(const Link *link, const Link *next) {
    uint64_t own_units = UINT64_C(1) << link->unit | UINT64_C(1) << next->unit;
    if ((link->far.units & next->near.units & ~own_units) == 0) {
        return false;
    }
    for (int i = 0; i < link->far.count; i++) {
        if (memchr(next->near.cells, link->far.cells[i], (size_t)next->near.count) != NULL) {
            return false;
        }
    }
    return true;
}

static void show_end(const End *end, SudokuStep *step) {
    for (int i = 0; i < end->count; i++) {
        sudoku_step_show_cell(step, end->cells[i]);
    }
}

/* The step shows the outer ends first, for its sentence to name. */
static bool conclude(const SudokuGrid *grid, int digit, const Link *const chain[], int length,
                     SudokuStep *step) {
    show_end(&chain[0]->near, step);
    show_end(&chain[length - 1]->far, step);
    sudoku_step_remove_seen(step, grid, step->cells, step->cell_count, digit);
    if (step->removal_count == 0) {
        sudoku_step_clear(step);
        return false;
    }
    step->lead_count = step->cell_count;
    for (int i = 0; i < length; i++) {
        sudoku_step_show_unit(step, chain[i]->unit);
        if (i > 0) {
            show_end(&chain[i - 1]->far, step);
            show_end(&chain[i]->near, step);
        }
    }
    sudoku_step_show_digits(step, 1U << digit);
    return true;
}

static bool has_shape(const SudokuLayout *layout, const Link *link, const Link *next, int variant) {
    SudokuUnitKind first = sudoku_unit_kind(layout, link->unit);
    SudokuUnitKind second = sudoku_unit_kind(layout, next->unit);
    switch (variant) {
    case SUDOKU_SKYSCRAPER:
        return first == second && first <= SUDOKU_COLUMN &&
               layout->homes[link->far.cells[0]][first].slot ==
                   layout->homes[next->near.cells[0]][first].slot;
    case SUDOKU_KITE:
        return first == SUDOKU_ROW && second == SUDOKU_COLUMN &&
               layout->homes[link->far.cells[0]][SUDOKU_BOX].unit ==
                   layout->homes[next->near.cells[0]][SUDOKU_BOX].unit;
    default:
        return link->unit < next->unit;
    }
}

static bool try_third(const SudokuGrid *grid, const Links *all, const Link *chain[3],
                      SudokuStep *step) {
    for (chain[2] = all->links; chain[2] < all->links + all->count; chain[2]++) {
        if (chain[0]->unit < chain[2]->unit && joins(chain[1], chain[2]) &&
            conclude(grid, all->digit, chain, 3, step)) {
            return true;
        }
    }
    return false;
}

static bool try_digit(const SudokuGrid *grid, const Links *all, int variant, SudokuStep *step) {
    const Link *chain[3];
    const Link *end = all->links + all->count;
    for (chain[0] = all->links; chain[0] < end; chain[0]++) {
        for (chain[1] = all->links; chain[1] < end; chain[1]++) {
            if (!joins(chain[0], chain[1])) {
                continue;
            }
            if (variant == SUDOKU_THREE_LINKS
                    ? try_third(grid, all, chain, step)
                    : has_shape(grid->layout, chain[0], chain[1], variant) &&
                          conclude(grid, all->digit, chain, 2, step)) {
                return true;
            }
        }
    }
    return false;
}

bool sudoku_find_strong_links(const SudokuPosition *position, int variant, SudokuStep *step) {
    const SudokuGrid *grid = &position->grid;
    Links all;
    for (int digit = 0; digit < grid->layout->size; digit++) {
        list_links(grid, digit, variant >= SUDOKU_GROUPED, &all);
        if (try_digit(grid, &all, variant, step)) {
            return true;
        }
    }
    return false;
}
