/*
 * The Sue de Coq. Some cells where two units cross, the core, have digits to spare, and a few more
 * cells of each unit, its arms, use those up.
 */
#include "sudoku/logic/inquiry.h"
#include "sudoku/logic/subsets.h"

enum {
    LARGEST_CORE = 4,
    MOST_SPARE = 6, /* digits of the core, beyond one for each cell */
    LARGEST_ARM = 4,
    MAX_ARMS = 48,
};

typedef struct {
    Cells cells;
    int count;
    unsigned digits;
} Group;

/* Cells of one of the units, whose candidates are mostly the core's. */
typedef struct {
    Group group;
    int gain; /* its cells, less the digits that it adds to the core's */
} Arm;

typedef struct {
    const SudokuPosition *position;
    int units[2];
    Group core;
    int arm_counts[2];
    Arm arms[2][MAX_ARMS];
} Crossing;

/* Has the walk choose among those cells of a unit that are in a set. */
static void offer(const SudokuGrid *grid, int unit, Cells cells, Subsets *walk) {
    for (int slot = 0; slot < grid->layout->size; slot++) {
        int cell = grid->layout->cells[unit][slot];
        walk->sets[slot] = cells_has(&cells, cell) ? grid->candidates[cell] : 0;
    }
}

static Group group_of(const SudokuPosition *position, int unit, const Subsets *walk) {
    return (Group){sudoku_cells_at(&position->grid, unit, walk->chosen), walk->size, walk->united};
}

static void clear_unit(const SudokuPosition *position, int unit, Cells kept, unsigned digits,
                       SudokuStep *step) {
    for (; digits != 0; digits &= digits - 1) {
        sudoku_step_remove_cells(step, &position->grid, cells_minus(position->members[unit], kept),
                                 bits_lowest(digits));
    }
}

/* An arm leaves at least two of the core's digits to the other. */
static void list_arms(Crossing *crossing, int side) {
    const SudokuPosition *position = crossing->position;
    const Group *core = &crossing->core;
    int unit = crossing->units[side];
    int *count = &crossing->arm_counts[side];
    Subsets walk;
    offer(&position->grid, unit, cells_minus(position->members[unit], core->cells), &walk);
    *count = 0;
    for (int size = 1; size <= LARGEST_ARM; size++) {
        int most = (bits_count(core->digits) - 2) + (size - 1);
        subsets_start(&walk, position->grid.layout->size, size, size + 1, most);
        while (*count < MAX_ARMS && subsets_next(&walk)) {
            int gain = size - bits_count(walk.united & ~core->digits);
            if (gain > 0 && bits_count(core->digits & ~walk.united) >= 2) {
                crossing->arms[side][(*count)++] = (Arm){group_of(position, unit, &walk), gain};
            }
        }
    }
}

static void report_sue_de_coq(const Crossing *crossing, const Group *arms[2], SudokuStep *step) {
    const Group *core = &crossing->core;
    for (int side = 0; side < 2; side++) {
        unsigned digits = (core->digits & ~arms[1 - side]->digits) | arms[side]->digits;
        Cells kept = cells_or(core->cells, cells_or(arms[0]->cells, arms[1]->cells));
        clear_unit(crossing->position, crossing->units[side], kept, digits, step);
    }
    if (step->removal_count > 0) {
        sudoku_step_show_cells(step, SUDOKU_PIVOT, core->cells);
        sudoku_step_show_unit(step, crossing->units[0]);
        sudoku_step_show_unit(step, crossing->units[1]);
        sudoku_step_show_digits(step, core->digits | arms[0]->digits | arms[1]->digits);
        sudoku_step_show_cells(step, SUDOKU_WINGS, arms[0]->cells);
        sudoku_step_show_cells(step, SUDOKU_WINGS, arms[1]->cells);
        sudoku_step_report(step);
    }
}

/*
 * The core and an arm in each unit, where the arms share none of the core's digits. Then no digit
 * can come twice, unless it is in both arms and counted so. With as many cells as digits, all come.
 */
static void try_sue_de_coq(Crossing *crossing, SudokuStep *step) {
    const Group *core = &crossing->core;
    int spare = bits_count(core->digits) - core->count;
    list_arms(crossing, 0);
    list_arms(crossing, 1);
    for (int i = 0; i < crossing->arm_counts[0]; i++) {
        for (int j = 0; j < crossing->arm_counts[1]; j++) {
            const Arm *one = &crossing->arms[0][i];
            const Arm *two = &crossing->arms[1][j];
            const Group *arms[2] = {&one->group, &two->group};
            if (one->gain + two->gain == spare &&
                (arms[0]->digits & arms[1]->digits & core->digits) == 0 &&
                !cells_meet(arms[0]->cells, arms[1]->cells)) {
                report_sue_de_coq(crossing, arms, step);
            }
        }
    }
}

static void try_cores(Crossing *crossing, SudokuStep *step) {
    const SudokuPosition *position = crossing->position;
    int digits = position->grid.layout->size;
    Subsets walk;
    offer(&position->grid, crossing->units[0], position->members[crossing->units[1]], &walk);
    for (int size = 2; size <= LARGEST_CORE; size++) {
        subsets_start(&walk, digits, size, size + 2, size + MOST_SPARE);
        while (subsets_next(&walk)) {
            crossing->core = group_of(position, crossing->units[0], &walk);
            try_sue_de_coq(crossing, step);
        }
    }
}

/* A part is the first of the two units. */
int sudoku_scan_crossings(SudokuPosition *position, int variant, int first, SudokuStep *step) {
    (void)variant;
    int unit_count = position->grid.layout->unit_count;
    Crossing crossing;
    crossing.position = position;
    crossing.units[0] = first;
    for (int second = first + 1; second < unit_count; second++) {
        if (cells_count(cells_and(position->members[first], position->members[second])) > 1) {
            crossing.units[1] = second;
            try_cores(&crossing, step);
        }
    }
    return sudoku_next_part(first, unit_count);
}
