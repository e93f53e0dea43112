/* Singles, and digits locked into a few cells: intersections, and naked and hidden sets. */
#include <string.h>

#include "sudoku/logic/inquiry.h"
#include "sudoku/logic/subsets.h"

/* Extra units count as lines. */
static bool is_searched(const SudokuLayout *layout, int unit, int variant) {
    bool is_box = sudoku_unit_kind(layout, unit) == SUDOKU_BOX;
    return (variant & (is_box ? SUDOKU_IN_BOXES : SUDOKU_IN_LINES)) != 0;
}

static bool place_in_unit(const SudokuGrid *grid, int unit, int digit, SudokuStep *step) {
    int cell = sudoku_grid_cell(grid, unit, grid->places[unit][digit]);
    sudoku_step_show_unit(step, unit);
    sudoku_step_show_cell(step, SUDOKU_TARGET, cell);
    sudoku_step_show_digits(step, 1U << digit);
    return sudoku_step_place(step, cell, digit);
}

bool sudoku_find_full_house(const SudokuPosition *position, int variant, SudokuStep *step) {
    (void)variant;
    const SudokuGrid *grid = &position->grid;
    for (int unit = 0; unit < grid->layout->unit_count; unit++) {
        unsigned missing = sudoku_grid_missing(grid, unit);
        if (sudoku_has_one(missing) && place_in_unit(grid, unit, bits_lowest(missing), step)) {
            return true;
        }
    }
    return false;
}

/* It looks at every slot of the array, without a branch, so that the compiler can use vectors. */
static bool has_lone_place(const SudokuSlots places[SUDOKU_MAX_SIZE]) {
    SudokuSlots lone = 0;
    for (int digit = 0; digit < SUDOKU_MAX_SIZE; digit++) {
        SudokuSlots slots = places[digit];
        lone |= (SudokuSlots)(slots & (slots - 1)) == 0 ? slots : 0;
    }
    return lone != 0;
}

bool sudoku_find_hidden_single(const SudokuPosition *position, int variant, SudokuStep *step) {
    const SudokuGrid *grid = &position->grid;
    for (int unit = 0; unit < grid->layout->unit_count; unit++) {
        if (!is_searched(grid->layout, unit, variant) || !has_lone_place(grid->places[unit])) {
            continue;
        }
        for (int digit = 0; digit < grid->layout->size; digit++) {
            if (sudoku_has_one(grid->places[unit][digit]) &&
                place_in_unit(grid, unit, digit, step)) {
                return true;
            }
        }
    }
    return false;
}

bool sudoku_find_naked_single(const SudokuPosition *position, int variant, SudokuStep *step) {
    (void)variant;
    const SudokuGrid *grid = &position->grid;
    for (int cell = 0; cell < grid->layout->cell_count; cell++) {
        if (sudoku_has_one(grid->candidates[cell])) {
            sudoku_step_show_cell(step, SUDOKU_TARGET, cell);
            sudoku_step_show_digits(step, grid->candidates[cell]);
            if (sudoku_step_place(step, cell, bits_lowest(grid->candidates[cell]))) {
                return true;
            }
        }
    }
    return false;
}

/* The places that a unit would have for a digit after the step's removals. */
static unsigned places_left(const SudokuGrid *grid, const SudokuStep *step, int unit, int digit) {
    SudokuUnitKind kind = sudoku_unit_kind(grid->layout, unit);
    unsigned slots = grid->places[unit][digit];
    for (int i = 0; i < step->removal_count; i++) {
        SudokuMembership membership = grid->layout->memberships[step->removals[i].cell][kind];
        if (membership.unit == unit && step->removals[i].digit == digit) {
            slots &= ~(1U << membership.slot);
        }
    }
    return slots;
}

/*
 * A "direct" step places the hidden single that its removals would leave, in a unit of the same
 * kind as `source`, and removes nothing. Returns whether there is one.
 */
static bool make_direct(const SudokuGrid *grid, int source, SudokuStep *step) {
    SudokuUnitKind kind = sudoku_unit_kind(grid->layout, source);
    if (kind == SUDOKU_EXTRA) {
        step->removal_count = 0;
    }
    for (int i = 0; i < step->removal_count && !step->places; i++) {
        int unit = grid->layout->memberships[step->removals[i].cell][kind].unit;
        int digit = step->removals[i].digit;
        unsigned slots = places_left(grid, step, unit, digit);
        if (sudoku_has_one(slots)) {
            step->places = true;
            step->subject = sudoku_candidate(sudoku_grid_cell(grid, unit, slots), digit);
            sudoku_step_add_role(step, SUDOKU_TARGET, step->subject.cell);
            sudoku_step_show_unit(step, unit);
        }
    }
    step->removal_count = 0;
    return step->places;
}

static bool is_useful(const SudokuGrid *grid, int source, int variant, SudokuStep *step) {
    return step->removal_count > 0 &&
           ((variant & SUDOKU_DIRECT) == 0 || make_direct(grid, source, step));
}

static bool try_intersection(const SudokuGrid *grid, int source, int digit, int variant,
                             SudokuStep *step) {
    const uint64_t *units_of = grid->layout->units_of;
    uint64_t shared = sudoku_shared_units(grid, source, grid->places[source][digit]);
    for (shared ^= UINT64_C(1) << source; shared != 0; shared &= shared - 1) {
        int target = bits_lowest(shared);
        for (unsigned slots = grid->places[target][digit]; slots != 0; slots &= slots - 1) {
            int cell = sudoku_grid_cell(grid, target, slots);
            if ((units_of[cell] >> source & 1) == 0) {
                sudoku_step_remove(step, grid, cell, 1U << digit);
            }
        }
        if (is_useful(grid, source, variant, step)) {
            sudoku_step_show_unit(step, source);
            sudoku_step_show_unit(step, target);
            sudoku_step_show_digits(step, 1U << digit);
            sudoku_step_show_slots(step, SUDOKU_BASE, grid, source, grid->places[source][digit]);
            if (sudoku_step_report(step)) {
                return true;
            }
        }
    }
    return false;
}

bool sudoku_find_intersection(const SudokuPosition *position, int variant, SudokuStep *step) {
    const SudokuGrid *grid = &position->grid;
    for (int unit = 0; unit < grid->layout->unit_count; unit++) {
        if (!is_searched(grid->layout, unit, variant)) {
            continue;
        }
        for (unsigned missing = sudoku_grid_missing(grid, unit); missing != 0;
             missing &= missing - 1) {
            int digit = bits_lowest(missing);
            if (sudoku_has_several(grid->places[unit][digit]) &&
                try_intersection(grid, unit, digit, variant, step)) {
                return true;
            }
        }
    }
    return false;
}

static bool report_set(const SudokuGrid *grid, int unit, unsigned slots, unsigned digits,
                       SudokuStep *step) {
    sudoku_step_show_slots(step, SUDOKU_SET, grid, unit, slots);
    sudoku_step_show_digits(step, digits);
    return sudoku_step_report(step);
}

/* A naked set clears every unit that holds all its cells, and is met in the first of them. */
static void clear_shared_units(const SudokuGrid *grid, int unit, const Subsets *walk,
                               SudokuStep *step) {
    uint64_t shared = sudoku_shared_units(grid, unit, walk->chosen);
    Cells own = sudoku_cells_at(grid, unit, walk->chosen);
    for (shared = bits_lowest(shared) == unit ? shared : 0; shared != 0; shared &= shared - 1) {
        int before = step->removal_count;
        for (unsigned digits = walk->united; digits != 0; digits &= digits - 1) {
            unsigned places = grid->places[bits_lowest(shared)][bits_lowest(digits)];
            Cells others = cells_minus(sudoku_cells_at(grid, bits_lowest(shared), places), own);
            sudoku_step_remove_cells(step, grid, others, bits_lowest(digits));
        }
        if (step->removal_count > before) {
            sudoku_step_show_unit(step, bits_lowest(shared));
        }
    }
}

bool sudoku_find_naked_set(const SudokuPosition *position, int variant, SudokuStep *step) {
    const SudokuGrid *grid = &position->grid;
    Subsets walk;
    for (int unit = 0; unit < grid->layout->unit_count; unit++) {
        subsets_of_cells(&walk, grid, unit);
        subsets_start(&walk, grid->layout->size, variant, variant, variant);
        while (subsets_next(&walk)) {
            clear_shared_units(grid, unit, &walk, step);
            if (step->removal_count > 0 && report_set(grid, unit, walk.chosen, walk.united, step)) {
                return true;
            }
        }
    }
    return false;
}

bool sudoku_find_hidden_set(const SudokuPosition *position, int variant, SudokuStep *step) {
    const SudokuGrid *grid = &position->grid;
    int size = variant & ~SUDOKU_DIRECT;
    Subsets walk;
    for (int unit = 0; unit < grid->layout->unit_count; unit++) {
        memcpy(walk.sets, grid->places[unit], sizeof walk.sets);
        subsets_start(&walk, grid->layout->size, size, size, size);
        while (subsets_next(&walk)) {
            sudoku_step_remove_at(step, grid, unit, walk.united, ~walk.chosen);
            if (!is_useful(grid, unit, variant, step)) {
                continue;
            }
            step->unit_count = 0;
            sudoku_step_show_unit(step, unit);
            if (report_set(grid, unit, walk.united, walk.chosen, step)) {
                return true;
            }
        }
    }
    return false;
}
