/* The rule of 45, as sums.h gives it, where only a few cells stick into an area or out of it. */
#include "sudoku/logic/inquiry.h"
#include "sudoku/sums.h"

enum { MAX_TERMS = 4 };

/* A balance, with its innies first. */
typedef struct {
    int count;
    int total;
    uint8_t cells[MAX_TERMS];
    int signs[MAX_TERMS];
    unsigned options[MAX_TERMS];
} Equation;

static void add_terms(Equation *equation, const SudokuGrid *grid, Cells cells, int sign) {
    for (; cells_any(cells); equation->count++) {
        int cell = cells_take(&cells);
        equation->cells[equation->count] = (uint8_t)cell;
        equation->signs[equation->count] = sign;
        equation->options[equation->count] = grid->candidates[cell];
    }
}

/* A term's options once those before it are chosen. The last term must make the total. */
static unsigned options_after(const SudokuLayout *layout, const Equation *equation,
                              const int *digits, int term) {
    unsigned options = equation->options[term];
    int rest = equation->total;
    for (int i = 0; i < term; i++) {
        bool differs = sudoku_sees(layout, equation->cells[i], equation->cells[term]);
        options &= ~((unsigned)differs << digits[i]);
        rest -= equation->signs[i] * (digits[i] + 1);
    }
    if (term < equation->count - 1) {
        return options;
    }
    int value = equation->signs[term] * rest;
    return value > 0 && value <= layout->size ? options & sudoku_digit_set(value) : 0;
}

/* Finds one way to meet the equation, and adds its digits to `used`. */
static void find_way(const SudokuLayout *layout, const Equation *equation, unsigned *used) {
    int digits[MAX_TERMS] = {0};
    unsigned untried[MAX_TERMS] = {options_after(layout, equation, digits, 0)};
    for (int term = 0; term >= 0;) {
        if (untried[term] == 0) {
            term--;
            continue;
        }
        /* A digit that no way has used yet saves a search of its own. */
        unsigned fresh = untried[term] & ~used[term];
        digits[term] = bits_lowest(fresh != 0 ? fresh : untried[term]);
        untried[term] ^= 1U << digits[term];
        if (++term == equation->count) {
            for (int i = 0; i < term; i++) {
                used[i] |= 1U << digits[i];
            }
            return;
        }
        untried[term] = options_after(layout, equation, digits, term);
    }
}

static void remove_unused(SudokuStep *step, const SudokuGrid *grid, Equation equation) {
    unsigned used[MAX_TERMS] = {0};
    for (int term = 0; term < equation.count; term++) {
        for (unsigned digits = equation.options[term]; (digits &= ~used[term]) != 0;
             digits &= digits - 1) {
            equation.options[term] = 1U << bits_lowest(digits);
            find_way(grid->layout, &equation, used);
        }
        equation.options[term] = used[term];
        sudoku_step_remove(step, grid, equation.cells[term], ~used[term]);
    }
}

static bool report_balance(const SudokuGrid *grid, SudokuArea area, const SudokuBalance *balance,
                           SudokuStep *step) {
    Equation equation = {.total = balance->total};
    add_terms(&equation, grid, balance->innies, 1);
    add_terms(&equation, grid, balance->outies, -1);
    if (equation.count > 1) {
        remove_unused(step, grid, equation);
        if (step->removal_count == 0) {
            return false;
        }
    }
    step->numbers[0] = bits_count(area) * sudoku_unit_total(grid->layout->size);
    step->numbers[1] = balance->total;
    sudoku_step_show_units(step, area);
    for (int i = 0; i < equation.count; i++) {
        sudoku_step_show_cell(step, equation.signs[i] > 0 ? SUDOKU_INNIES : SUDOKU_OUTIES,
                              equation.cells[i]);
    }
    if (equation.count > 1) {
        return sudoku_step_report(step);
    }
    int value = equation.signs[0] * balance->total;
    sudoku_step_show_digits(step, sudoku_digit_set(value));
    return sudoku_step_place(step, equation.cells[0], value - 1);
}

bool sudoku_find_innies(const SudokuPosition *position, int variant, SudokuStep *step) {
    const SudokuLayout *layout = position->grid.layout;
    if (layout->cage_count == 0) {
        return false;
    }
    SudokuRemainders remainders;
    sudoku_find_remainders(layout, position->grid.values, &remainders);
    int count = variant == SUDOKU_IN_ONE_UNIT ? 1 : variant;
    int areas = variant == SUDOKU_IN_ONE_UNIT ? layout->unit_count : layout->area_count;
    for (int i = 0; i < areas; i++) {
        SudokuBalance balances[SUDOKU_SIDES];
        if (!sudoku_balance_area(&remainders, layout->areas[i], count, balances)) {
            continue;
        }
        for (int side = 0; side < SUDOKU_SIDES; side++) {
            const SudokuBalance *balance = &balances[side];
            bool mixed = cells_any(balance->innies) && cells_any(balance->outies);
            if (balance->count == count && (side != SUDOKU_SMALLER_SIDE || mixed) &&
                report_balance(&position->grid, layout->areas[i], balance, step)) {
                return true;
            }
        }
    }
    return false;
}
