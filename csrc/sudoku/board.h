/* A Sudoku as its player sees it: the rules, the givens, the entries and the pencil marks. */
#ifndef PUZZLE_SUDOKU_BOARD_H
#define PUZZLE_SUDOKU_BOARD_H

#include "core/solver.h"

enum {
    SUDOKU_MIN_SIZE = 4,
    SUDOKU_MAX_SIZE = 16,
    SUDOKU_MAX_CELLS = SUDOKU_MAX_SIZE * SUDOKU_MAX_SIZE,
    SUDOKU_CLASSIC_SIZE = 9,
    SUDOKU_CLASSIC_CELLS = SUDOKU_CLASSIC_SIZE * SUDOKU_CLASSIC_SIZE,
};

/* A set of digits, in which bit 0 stands for 1. */
typedef uint16_t SudokuDigits;

typedef enum { SUDOKU_CENTER, SUDOKU_CORNER, SUDOKU_MARK_KINDS } SudokuMarkKind;

/* Cells are numbered row by row, from 0. */
typedef struct {
    int size;
    int box_rows;
    int box_cols;
    bool diagonal;
    bool jigsaw; /* the regions are not the boxes */
    int cage_count;
    uint8_t regions[SUDOKU_MAX_CELLS];  /* from 0 */
    uint16_t cages[SUDOKU_MAX_CELLS];   /* from 1, or 0 for a cell in none */
    uint8_t sums[SUDOKU_MAX_CELLS + 1]; /* by cage */

    uint8_t values[SUDOKU_MAX_CELLS]; /* 0 when blank */
    bool fixed[SUDOKU_MAX_CELLS];
    SudokuDigits struck[SUDOKU_MAX_CELLS];
    SudokuDigits marks[SUDOKU_MARK_KINDS][SUDOKU_MAX_CELLS]; /* notes, which nothing reasons from */
} SudokuBoard;

/* The set that holds only `value`; empty for a blank. */
static inline SudokuDigits sudoku_digit_set(int value) {
    return (SudokuDigits)((1U << value) >> 1);
}

static inline SudokuDigits sudoku_all_digits(int size) {
    return (SudokuDigits)((1U << size) - 1);
}

static inline int sudoku_cell_count(const SudokuBoard *board) {
    return board->size * board->size;
}

static inline bool sudoku_is_classic(const SudokuBoard *board) {
    return board->size == SUDOKU_CLASSIC_SIZE && !board->diagonal && !board->jigsaw &&
           board->cage_count == 0;
}

/* Empties the board, or returns false if there is no Sudoku of that size. */
bool sudoku_board_init(SudokuBoard *board, int size, bool diagonal);

/* Replaces the boxes, or returns false unless every region has `size` cells. */
bool sudoku_set_regions(SudokuBoard *board, const uint8_t *regions);

/* Returns false, changing nothing, if a cell is taken or no different digits make the sum. */
bool sudoku_add_cage(SudokuBoard *board, int sum, const uint8_t *cells, int count);

/* The digits that a blank cell's peers leave, less those struck. A filled cell has none. */
SudokuDigits sudoku_candidates(const SudokuBoard *board, int cell);

/* Whether a peer repeats the cell's digit, or its cage is overfull or is full and falls short. */
bool sudoku_in_conflict(const SudokuBoard *board, int cell);
bool sudoku_is_solved(const SudokuBoard *board);

typedef enum { SUDOKU_PLAYED, SUDOKU_FIXED, SUDOKU_FILLED } SudokuVerdict;

/* Enters a digit, or erases with 0, unless the cell is a given. It may clash with a peer. */
SudokuVerdict sudoku_set(SudokuBoard *board, int cell, int value);

/* Strikes a digit from a blank cell's candidates, or restores it. */
SudokuVerdict sudoku_set_struck(SudokuBoard *board, int cell, int value, bool struck);

SudokuVerdict sudoku_set_mark(SudokuBoard *board, SudokuMarkKind kind, int cell, int value,
                              bool marked);

/* Makes every digit on the board a given. */
void sudoku_lock(SudokuBoard *board);

/* Takes away the strikes and the marks. */
void sudoku_clear_pencil(SudokuBoard *board);

/* Takes away the entries and the pencil marks. */
void sudoku_reset(SudokuBoard *board);

/* Compares rules, digits and the marks in blank cells, but not which digits are givens. */
bool sudoku_equal(const SudokuBoard *a, const SudokuBoard *b);

/* It keeps the digits on the board and pays no heed to pencil marks. */
extern const SolverEngine SUDOKU_ENGINE;

#endif
