/*
 * Wings. The tip is a cell with two candidates, and the body an almost locked set with both. Either
 * the tip is one digit, or it takes the other from the body, which must then hold the first. So
 * that digit leaves every cell that sees all its places in the two.
 */
#include "sudoku/logic/inquiry.h"
#include "sudoku/logic/subsets.h"

typedef struct {
    int count;
    uint8_t cells[SUDOKU_MAX_CELLS];
} Pairs;

static void list_pairs(const SudokuGrid *grid, Pairs *pairs) {
    pairs->count = 0;
    for (int cell = 0; cell < grid->layout->cell_count; cell++) {
        if (sudoku_has_two(grid->candidates[cell])) {
            pairs->cells[pairs->count++] = (uint8_t)cell;
        }
    }
}

static bool sees_all(const SudokuGrid *grid, int cell, int unit, unsigned slots) {
    while (slots != 0 && sudoku_sees(grid->layout, cell, sudoku_grid_cell(grid, unit, slots))) {
        slots &= slots - 1;
    }
    return slots == 0;
}

/* A body of two cells with two candidates each is drawn as a chain through them. */
static void show_wing(const SudokuGrid *grid, SudokuAlmostSet body, int tip, int link, int digit,
                      SudokuStep *step) {
    unsigned pivot = body.slots & grid->places[body.unit][link];
    unsigned holders = body.slots & grid->places[body.unit][digit];
    sudoku_step_show_cell(step, SUDOKU_WINGS, tip);
    for (unsigned slots = body.slots; slots != 0; slots &= slots - 1) {
        SudokuRole role = (pivot >> bits_lowest(slots) & 1) != 0 ? SUDOKU_PIVOT : SUDOKU_WINGS;
        sudoku_step_show_cell(step, role, sudoku_grid_cell(grid, body.unit, slots));
    }
    sudoku_step_show_digits(step, 1U << digit);
    sudoku_step_show_digits(step, 1U << link);
    SudokuNode nodes[6] = {sudoku_node_at(grid, tip, digit), sudoku_node_at(grid, tip, link),
                           sudoku_node(body.unit, pivot, link)};
    SudokuNode last = sudoku_node(body.unit, holders, digit);
    if (sudoku_has_two(body.slots) && (pivot & holders) == 0) {
        int shared = bits_lowest(body.digits & ~(1U << link | 1U << digit));
        nodes[3] = sudoku_node(body.unit, pivot, shared);
        nodes[4] = sudoku_node(body.unit, holders, shared);
        nodes[5] = last;
        sudoku_step_show_chain(step, nodes, 6);
    } else {
        sudoku_step_show_chain(step, nodes, 3);
        sudoku_step_show_link(
            step, (SudokuLink){nodes[2], last, sudoku_node(body.unit, body.slots, 0), true});
    }
}

/* If the tip holds `link`, the body loses it and must hold the tip's other digit. */
static bool try_wing(const SudokuGrid *grid, SudokuAlmostSet body, int tip, int link,
                     SudokuStep *step) {
    if (!sees_all(grid, tip, body.unit, body.slots & grid->places[body.unit][link])) {
        return false;
    }
    int digit = bits_lowest(grid->candidates[tip] & ~(1U << link));
    uint8_t holders[SUDOKU_MAX_SIZE + 1] = {(uint8_t)tip};
    int count = 1;
    unsigned slots = body.slots & grid->places[body.unit][digit];
    for (; slots != 0; slots &= slots - 1) {
        holders[count++] = (uint8_t)sudoku_grid_cell(grid, body.unit, slots);
    }
    sudoku_step_remove_seen(step, grid, holders, count, digit);
    if (step->removal_count == 0) {
        return false;
    }
    show_wing(grid, body, tip, link, digit, step);
    return sudoku_step_report(step);
}

static bool try_tips(const SudokuGrid *grid, SudokuAlmostSet body, const Pairs *pairs,
                     SudokuStep *step) {
    for (int i = 0; i < pairs->count; i++) {
        int tip = pairs->cells[i];
        unsigned digits = grid->candidates[tip];
        if ((digits & ~body.digits) != 0 || (grid->layout->units_of[tip] >> body.unit & 1) != 0) {
            continue;
        }
        if (try_wing(grid, body, tip, bits_lowest(digits), step) ||
            try_wing(grid, body, tip, bits_lowest(digits & (digits - 1)), step)) {
            return true;
        }
    }
    return false;
}

bool sudoku_find_wing(const SudokuPosition *position, int variant, SudokuStep *step) {
    const SudokuGrid *grid = &position->grid;
    int body_size = variant == SUDOKU_XY_WING ? 2 : variant - 1;
    Pairs pairs;
    list_pairs(grid, &pairs);
    Subsets walk;
    for (int unit = 0; unit < grid->layout->unit_count; unit++) {
        for (int slot = 0; slot < grid->layout->size; slot++) {
            SudokuDigits digits = grid->candidates[grid->layout->cells[unit][slot]];
            walk.sets[slot] = variant != SUDOKU_XY_WING || sudoku_has_two(digits) ? digits : 0;
        }
        subsets_start(&walk, grid->layout->size, body_size, body_size + 1, body_size + 1);
        while (subsets_next(&walk)) {
            SudokuAlmostSet body = {(uint8_t)unit, (SudokuSlots)walk.chosen,
                                    (SudokuDigits)walk.united};
            if (try_tips(grid, body, &pairs, step)) {
                return true;
            }
        }
    }
    return false;
}

/* If both twins held `link`, some unit would have no place for it. So one holds the other. */
static bool try_w_wing(const SudokuGrid *grid, const uint8_t twins[2], int link, SudokuStep *step) {
    const SudokuLayout *layout = grid->layout;
    int digit = bits_lowest(grid->candidates[twins[0]] & ~(1U << link));
    uint64_t own_units = layout->units_of[twins[0]] | layout->units_of[twins[1]];
    for (int unit = 0; unit < layout->unit_count; unit++) {
        unsigned slots = grid->places[unit][link];
        if (!sudoku_has_two(slots) || (own_units >> unit & 1) != 0) {
            continue;
        }
        int first = sudoku_grid_cell(grid, unit, slots);
        int second = sudoku_grid_cell(grid, unit, slots & (slots - 1));
        bool in_order =
            sudoku_sees(layout, twins[0], first) && sudoku_sees(layout, twins[1], second);
        if (in_order ||
            (sudoku_sees(layout, twins[1], first) && sudoku_sees(layout, twins[0], second))) {
            sudoku_step_remove_seen(step, grid, twins, 2, digit);
        }
        if (step->removal_count == 0) {
            continue;
        }
        const SudokuNode nodes[] = {
            sudoku_node_at(grid, twins[0], digit),
            sudoku_node_at(grid, twins[0], link),
            sudoku_node_at(grid, in_order ? first : second, link),
            sudoku_node_at(grid, in_order ? second : first, link),
            sudoku_node_at(grid, twins[1], link),
            sudoku_node_at(grid, twins[1], digit),
        };
        sudoku_step_show_chain(step, nodes, 6);
        sudoku_step_show_cell(step, SUDOKU_WINGS, twins[0]);
        sudoku_step_show_cell(step, SUDOKU_WINGS, twins[1]);
        sudoku_step_show_slots(step, SUDOKU_CHAIN, grid, unit, slots);
        sudoku_step_show_unit(step, unit);
        sudoku_step_show_digits(step, 1U << digit);
        sudoku_step_show_digits(step, 1U << link);
        return sudoku_step_report(step);
    }
    return false;
}

bool sudoku_find_w_wing(const SudokuPosition *position, int variant, SudokuStep *step) {
    (void)variant;
    const SudokuGrid *grid = &position->grid;
    Pairs pairs;
    list_pairs(grid, &pairs);
    for (int i = 0; i < pairs.count; i++) {
        unsigned digits = grid->candidates[pairs.cells[i]];
        for (int j = i + 1; j < pairs.count; j++) {
            const uint8_t twins[2] = {pairs.cells[i], pairs.cells[j]};
            if (grid->candidates[twins[1]] == digits &&
                (try_w_wing(grid, twins, bits_lowest(digits), step) ||
                 try_w_wing(grid, twins, bits_lowest(digits & (digits - 1)), step))) {
                return true;
            }
        }
    }
    return false;
}
