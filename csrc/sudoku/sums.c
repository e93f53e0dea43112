#include "sudoku/sums.h"

int sudoku_list_combinations(unsigned digits, int count, int sum,
                             SudokuDigits sets[SUDOKU_MAX_COMBINATIONS]) {
    int below[SUDOKU_MAX_SIZE + 1] = {0}; /* the sum of so many of the lowest digits */
    int total = 0;
    for (; digits != 0; digits &= digits - 1, total++) {
        below[total + 1] = below[total] + bits_lowest(digits) + 1;
    }
    /* A start has made up its mind about the lowest `seen` digits, and still wants the rest. */
    struct Start {
        int seen, count, sum;
        unsigned set;
    } starts[SUDOKU_MAX_SIZE + 1] = {{0, count, sum, 0}};
    int found = 0;
    for (int waiting = 1; waiting > 0;) {
        struct Start start = starts[--waiting];
        if (start.seen + start.count > total ||
            start.sum < below[start.seen + start.count] - below[start.seen] ||
            start.sum > below[total] - below[total - start.count]) {
            continue;
        }
        if (start.count == 0) {
            sets[found++] = (SudokuDigits)start.set;
            continue;
        }
        int value = below[start.seen + 1] - below[start.seen];
        starts[waiting++] = (struct Start){start.seen + 1, start.count, start.sum, start.set};
        starts[waiting++] = (struct Start){start.seen + 1, start.count - 1, start.sum - value,
                                           start.set | sudoku_digit_set(value)};
    }
    return found;
}

static SudokuRemainder remainder_of(const uint8_t *values, const uint8_t *cells, int count,
                                    int total) {
    SudokuRemainder remainder = {.total = total};
    for (int i = 0; i < count; i++) {
        remainder.total -= values[cells[i]];
        if (values[cells[i]] == 0) {
            cells_add(&remainder.cells, cells[i]);
        }
    }
    return remainder;
}

void sudoku_find_remainders(const SudokuLayout *layout, const uint8_t *values,
                            SudokuRemainders *remainders) {
    remainders->loose = (Cells){0};
    for (int unit = 0; unit < layout->unit_count; unit++) {
        remainders->units[unit] = remainder_of(values, layout->cells[unit], layout->size,
                                               sudoku_unit_total(layout->size));
        remainders->loose = cells_or(remainders->loose, remainders->units[unit].cells);
    }
    remainders->cage_count = 0;
    for (int i = 0; i < layout->cage_count; i++) {
        const SudokuCage *cage = &layout->cages[i];
        SudokuRemainder remainder = remainder_of(values, cage->cells, cage->count, cage->sum);
        if (cells_any(remainder.cells)) {
            remainders->cages[remainders->cage_count++] = remainder;
            remainders->loose = cells_minus(remainders->loose, remainder.cells);
        }
    }
}

/* Few cells come here, so this beats counting the bits of every word. */
static int count_few(Cells cells) {
    int count = 0;
    for (int i = 0; i < CELLS_WORDS; i++) {
        for (uint64_t word = cells.words[i]; word != 0; word &= word - 1) {
            count++;
        }
    }
    return count;
}

static void add_crossing(SudokuBalance balances[SUDOKU_SIDES], Cells inside, Cells outside,
                         int total) {
    int inside_count = count_few(inside);
    int outside_count = count_few(outside);
    for (int side = 0; side < SUDOKU_SIDES; side++) {
        SudokuBalance *balance = &balances[side];
        if (side == SUDOKU_SMALLER_SIDE ? inside_count <= outside_count : side == SUDOKU_INSIDE) {
            balance->innies = cells_or(balance->innies, inside);
            balance->count += inside_count;
        } else {
            balance->outies = cells_or(balance->outies, outside);
            balance->count += outside_count;
            balance->total -= total;
        }
    }
}

bool sudoku_balance_area(const SudokuRemainders *remainders, SudokuArea area, int most,
                         SudokuBalance balances[SUDOKU_SIDES]) {
    SudokuRemainder whole = {0};
    for (; area != 0; area &= area - 1) {
        whole.cells = cells_or(whole.cells, remainders->units[bits_lowest(area)].cells);
        whole.total += remainders->units[bits_lowest(area)].total;
    }
    Cells loose = cells_and(whole.cells, remainders->loose);
    for (int side = 0; side < SUDOKU_SIDES; side++) {
        balances[side] = (SudokuBalance){.count = count_few(loose), .innies = loose};
    }
    for (int i = 0; i < remainders->cage_count; i++) {
        const SudokuRemainder *cage = &remainders->cages[i];
        if (!cells_meet(cage->cells, whole.cells)) {
            continue;
        }
        if (cells_within(cage->cells, whole.cells)) {
            whole.total -= cage->total;
            continue;
        }
        add_crossing(balances, cells_and(cage->cells, whole.cells),
                     cells_minus(cage->cells, whole.cells), cage->total);
        if (balances[SUDOKU_SMALLER_SIDE].count > most) {
            return false;
        }
    }
    for (int side = 0; side < SUDOKU_SIDES; side++) {
        balances[side].total += whole.total;
    }
    return balances[SUDOKU_SMALLER_SIDE].count <= most;
}
