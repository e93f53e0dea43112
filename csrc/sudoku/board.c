#include "sudoku/board.h"

#include <string.h>

bool sudoku_board_init(SudokuBoard *board, int size) {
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
    *board = (SudokuBoard){
        .size = size, .box_rows = height, .box_cols = width, .rules = &SUDOKU_NO_RULES};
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

bool sudoku_is_classic(const SudokuBoard *board) {
    return board->size == SUDOKU_CLASSIC_SIZE && !board->jigsaw && board->rules->count == 0;
}

SudokuDigits sudoku_candidates(const SudokuBoard *board, int cell) {
    if (board->values[cell] != 0) {
        return 0;
    }
    int size = board->size;
    unsigned taken = board->struck[cell] | board->rules->barred[cell];
    for (int i = 0; i < size; i++) {
        taken |= sudoku_digit_set(board->values[cell - cell % size + i]) |
                 sudoku_digit_set(board->values[i * size + cell % size]);
    }
    for (int other = 0; other < sudoku_cell_count(board); other++) {
        taken |= board->regions[other] == board->regions[cell]
                     ? sudoku_digit_set(board->values[other])
                     : 0;
    }
    for (Cells peers = board->rules->peers[cell]; cells_any(peers);) {
        taken |= sudoku_digit_set(board->values[cells_take(&peers)]);
    }
    return (SudokuDigits)(sudoku_all_digits(size) & ~taken);
}

SudokuVerdict sudoku_set(SudokuBoard *board, int cell, int value) {
    if (board->fixed[cell]) {
        return SUDOKU_FIXED;
    }
    board->values[cell] = (uint8_t)value;
    return SUDOKU_PLAYED;
}

void sudoku_set_given(SudokuBoard *board, int cell, int value) {
    board->values[cell] = (uint8_t)value;
    board->fixed[cell] = value != 0;
    board->struck[cell] = 0;
    board->marks[SUDOKU_CENTER][cell] = board->marks[SUDOKU_CORNER][cell] = 0;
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
        board->fixed[cell] = false;
        if (board->values[cell] != 0) {
            sudoku_set_given(board, cell, board->values[cell]);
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

static bool same_rules(const SudokuBoard *a, const SudokuBoard *b) {
    return a->size == b->size && a->rules->fingerprint == b->rules->fingerprint &&
           same_regions(a->regions, b->regions, sudoku_cell_count(a));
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
