#include "sudoku/board.h"

#include <string.h>

bool sudoku_board_init(SudokuBoard *board, int size, bool diagonal) {
    if (size < SUDOKU_MIN_SIZE || size > SUDOKU_MAX_SIZE) {
        return false;
    }
    int height = 1;
    for (int rows = 2; rows * rows <= size; rows++) {
        if (size % rows == 0) {
            height = rows;
        }
    }
    int width = size / height;
    *board =
        (SudokuBoard){.size = size, .box_rows = height, .box_cols = width, .diagonal = diagonal};
    for (int row = 0; row < size; row++) {
        for (int box = 0; box < height; box++) {
            memset(&board->regions[row * size + box * width], row - row % height + box,
                   (size_t)width);
        }
    }
    return true;
}

/* Whether two numberings, each of `size` equal regions, group the cells alike. */
static bool same_regions(const uint8_t *a, const uint8_t *b, int cell_count) {
    uint8_t renamed[SUDOKU_MAX_SIZE] = {0};
    for (int cell = 0; cell < cell_count; cell++) {
        renamed[a[cell]] = b[cell];
    }
    for (int cell = 0; cell < cell_count; cell++) {
        if (renamed[a[cell]] != b[cell]) {
            return false;
        }
    }
    return true;
}

bool sudoku_set_regions(SudokuBoard *board, const uint8_t *regions) {
    int cell_count = sudoku_cell_count(board);
    int members[SUDOKU_MAX_SIZE] = {0};
    for (int cell = 0; cell < cell_count; cell++) {
        if (regions[cell] >= board->size || ++members[regions[cell]] > board->size) {
            return false;
        }
    }
    if (board->jigsaw || !same_regions(board->regions, regions, cell_count)) {
        board->jigsaw = true;
        memcpy(board->regions, regions, (size_t)cell_count);
    }
    return true;
}

bool sudoku_add_cage(SudokuBoard *board, int sum, const uint8_t *cells, int count) {
    if (count < 1 || count > board->size) {
        return false;
    }
    int least = count * (count + 1) / 2;
    if (sum < least || sum > least + count * (board->size - count)) {
        return false;
    }
    for (int i = 0; i < count; i++) {
        if (cells[i] >= sudoku_cell_count(board) || board->cages[cells[i]] != 0 ||
            memchr(cells, cells[i], (size_t)i) != NULL) {
            return false;
        }
    }
    board->sums[++board->cage_count] = (uint8_t)sum;
    for (int i = 0; i < count; i++) {
        board->cages[cells[i]] = (uint16_t)board->cage_count;
    }
    return true;
}

/* The digits in `count` cells that lie `stride` apart, leaving out the cell `own`. */
static SudokuDigits digits_along(const SudokuBoard *board, int first, int stride, int count,
                                 int own) {
    SudokuDigits digits = 0;
    for (int cell = first; count > 0; cell += stride, count--) {
        digits |= cell == own ? 0 : sudoku_digit_set(board->values[cell]);
    }
    return digits;
}

/* The digits in the cell's region and cage, which may have any shape. */
static SudokuDigits digits_around(const SudokuBoard *board, int cell) {
    SudokuDigits digits = 0;
    for (int other = 0; other < sudoku_cell_count(board); other++) {
        bool caged = board->cages[cell] != 0 && board->cages[other] == board->cages[cell];
        if (other != cell && (caged || board->regions[other] == board->regions[cell])) {
            digits |= sudoku_digit_set(board->values[other]);
        }
    }
    return digits;
}

static SudokuDigits digits_of_peers(const SudokuBoard *board, int cell) {
    int size = board->size;
    int row = cell / size;
    int col = cell % size;
    SudokuDigits digits = digits_along(board, row * size, 1, size, cell);
    digits |= digits_along(board, col, size, size, cell);
    digits |= digits_around(board, cell);
    if (board->diagonal && row == col) {
        digits |= digits_along(board, 0, size + 1, size, cell);
    }
    if (board->diagonal && row + col == size - 1) {
        digits |= digits_along(board, size - 1, size - 1, size, cell);
    }
    return digits;
}

SudokuDigits sudoku_candidates(const SudokuBoard *board, int cell) {
    if (board->values[cell] != 0) {
        return 0;
    }
    return sudoku_all_digits(board->size) & ~(digits_of_peers(board, cell) | board->struck[cell]);
}

static bool misses_sum(const SudokuBoard *board, int cage) {
    int total = 0;
    int blanks = 0;
    for (int cell = 0; cell < sudoku_cell_count(board); cell++) {
        if (board->cages[cell] == cage) {
            total += board->values[cell];
            blanks += board->values[cell] == 0;
        }
    }
    return blanks == 0 ? total != board->sums[cage] : total + blanks > board->sums[cage];
}

bool sudoku_in_conflict(const SudokuBoard *board, int cell) {
    int value = board->values[cell];
    return value != 0 && ((digits_of_peers(board, cell) & sudoku_digit_set(value)) != 0 ||
                          (board->cages[cell] != 0 && misses_sum(board, board->cages[cell])));
}

bool sudoku_is_solved(const SudokuBoard *board) {
    for (int cell = 0; cell < sudoku_cell_count(board); cell++) {
        if (board->values[cell] == 0) {
            return false;
        }
    }
    for (int cell = 0; cell < sudoku_cell_count(board); cell++) {
        if (sudoku_in_conflict(board, cell)) {
            return false;
        }
    }
    return true;
}

SudokuVerdict sudoku_set(SudokuBoard *board, int cell, int value) {
    if (board->fixed[cell]) {
        return SUDOKU_FIXED;
    }
    board->values[cell] = (uint8_t)value;
    return SUDOKU_PLAYED;
}

static SudokuVerdict pencil(const SudokuBoard *board, SudokuDigits *sets, int cell, int value,
                            bool present) {
    if (board->values[cell] != 0) {
        return board->fixed[cell] ? SUDOKU_FIXED : SUDOKU_FILLED;
    }
    SudokuDigits digit = sudoku_digit_set(value);
    sets[cell] = present ? sets[cell] | digit : sets[cell] & ~digit;
    return SUDOKU_PLAYED;
}

SudokuVerdict sudoku_set_struck(SudokuBoard *board, int cell, int value, bool struck) {
    return pencil(board, board->struck, cell, value, struck);
}

SudokuVerdict sudoku_set_mark(SudokuBoard *board, SudokuMarkKind kind, int cell, int value,
                              bool marked) {
    return pencil(board, board->marks[kind], cell, value, marked);
}

void sudoku_lock(SudokuBoard *board) {
    for (int cell = 0; cell < sudoku_cell_count(board); cell++) {
        board->fixed[cell] = board->values[cell] != 0;
        if (board->fixed[cell]) {
            board->struck[cell] = 0;
            board->marks[SUDOKU_CENTER][cell] = board->marks[SUDOKU_CORNER][cell] = 0;
        }
    }
}

void sudoku_clear_pencil(SudokuBoard *board) {
    memset(board->struck, 0, sizeof board->struck);
    memset(board->marks, 0, sizeof board->marks);
}

void sudoku_reset(SudokuBoard *board) {
    for (int cell = 0; cell < sudoku_cell_count(board); cell++) {
        board->values[cell] = board->fixed[cell] ? board->values[cell] : 0;
    }
    sudoku_clear_pencil(board);
}

/* Whether each cage of `a` lies within one of `b` that has its sum, whatever their numbers. */
static bool cages_within(const SudokuBoard *a, const SudokuBoard *b) {
    uint16_t renamed[SUDOKU_MAX_CELLS + 1] = {0};
    for (int cell = 0; cell < sudoku_cell_count(a); cell++) {
        renamed[a->cages[cell]] = b->cages[cell];
    }
    for (int cell = 0; cell < sudoku_cell_count(a); cell++) {
        int cage = a->cages[cell];
        if (renamed[cage] != b->cages[cell] || a->sums[cage] != b->sums[renamed[cage]]) {
            return false;
        }
    }
    return true;
}

static bool same_rules(const SudokuBoard *a, const SudokuBoard *b) {
    return a->size == b->size && a->diagonal == b->diagonal &&
           same_regions(a->regions, b->regions, sudoku_cell_count(a)) && cages_within(a, b) &&
           cages_within(b, a);
}

static bool same_pencil(const SudokuBoard *a, const SudokuBoard *b, int cell) {
    return a->struck[cell] == b->struck[cell] &&
           a->marks[SUDOKU_CENTER][cell] == b->marks[SUDOKU_CENTER][cell] &&
           a->marks[SUDOKU_CORNER][cell] == b->marks[SUDOKU_CORNER][cell];
}

bool sudoku_equal(const SudokuBoard *a, const SudokuBoard *b) {
    if (!same_rules(a, b)) {
        return false;
    }
    for (int cell = 0; cell < sudoku_cell_count(a); cell++) {
        if (a->values[cell] != b->values[cell] ||
            (a->values[cell] == 0 && !same_pencil(a, b, cell))) {
            return false;
        }
    }
    return true;
}
