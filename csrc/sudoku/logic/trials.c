/* The last resorts: supposing a candidate to see it fail, and giving a cell away. */
#include "sudoku/logic/inquiry.h"

static void show_failure(const SudokuGrid *before, const SudokuGrid *after, int supposed, int need,
                         SudokuStep *step) {
    if (need >= 0 && need < SUDOKU_MAX_CELLS) {
        sudoku_step_show_cell(step, SUDOKU_FAILURE, need);
    } else if (need != SUDOKU_BROKEN_CLUE) {
        sudoku_step_show_unit(step, sudoku_need_unit(need));
        sudoku_step_show_digits(step, 1U << sudoku_need_digit(need));
    }
    for (int cell = 0; cell < before->layout->cell_count; cell++) {
        if (before->values[cell] != after->values[cell]) {
            sudoku_step_show_cell(step, cell == supposed ? SUDOKU_TARGET : SUDOKU_CHAIN, cell);
        }
    }
}

bool sudoku_show_dead_end(const SudokuGrid *grid, SudokuStep *step) {
    const SudokuGrid unseen = {0}; /* against which every blank has changed */
    SudokuGrid trial = *grid;
    int need = sudoku_grid_settle(&trial);
    if (need == SUDOKU_NO_NEED && grid->layout->has_clues) {
        need = sudoku_follow_clues(&unseen, &trial, step);
    }
    if (need != SUDOKU_NO_NEED) {
        show_failure(grid, &trial, -1, need, step);
        step->numbers[0] = grid->blanks - trial.blanks;
    }
    return need != SUDOKU_NO_NEED;
}

/* A part is a cell. Its digit in the solution cannot fail, so that is not tried. */
int sudoku_scan_forcing(SudokuPosition *position, int variant, int cell, SudokuStep *step) {
    (void)variant;
    const SudokuGrid *grid = &position->grid;
    unsigned digits = grid->candidates[cell] & ~sudoku_digit_set(position->solution[cell]);
    for (; digits != 0; digits &= digits - 1) {
        int digit = bits_lowest(digits);
        SudokuGrid trial = *grid;
        int need = sudoku_grid_assume(&trial, sudoku_candidate(cell, digit));
        if (need == SUDOKU_NO_NEED && grid->layout->has_clues) {
            step->form = SUDOKU_WITH_CLUES;
            need = sudoku_follow_clues(grid, &trial, step);
        }
        if (need != SUDOKU_NO_NEED) {
            show_failure(grid, &trial, cell, need, step);
            sudoku_step_remove(step, grid, cell, 1U << digit);
            step->penalty = 2 * sudoku_length_penalty(grid->blanks - trial.blanks);
        }
        sudoku_step_report(step);
    }
    return sudoku_next_part(cell, grid->layout->cell_count);
}

/* Gives away the cell with the fewest candidates. */
bool sudoku_find_answer(const SudokuPosition *position, int variant, SudokuStep *step) {
    const SudokuGrid *grid = &position->grid;
    if (step->inquiry->found || position->unique != (variant == SUDOKU_ONE_SOLUTION)) {
        return false;
    }
    int best = 0;
    int fewest = SUDOKU_MAX_SIZE + 1;
    for (int cell = 0; cell < grid->layout->cell_count; cell++) {
        if (grid->values[cell] == 0 && bits_count(grid->candidates[cell]) < fewest) {
            best = cell;
            fewest = bits_count(grid->candidates[cell]);
        }
    }
    sudoku_step_show_cell(step, SUDOKU_TARGET, best);
    sudoku_step_show_digits(step, grid->candidates[best]);
    return sudoku_step_place(step, best, position->solution[best] - 1);
}
