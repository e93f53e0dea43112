/* A Sudoku as its player sees it: the rules, the givens, the entries and the pencil marks. */
#ifndef PUZZLE_SUDOKU_BOARD_H
#define PUZZLE_SUDOKU_BOARD_H

#include "core/solver.h"
#include "sudoku/rules.h"

typedef enum { SUDOKU_CENTER, SUDOKU_CORNER, SUDOKU_MARK_KINDS } SudokuMarkKind;

/* Cells are numbered row by row, from 0. */
typedef struct {
    int size;
    int box_rows;
    int box_cols;
    bool jigsaw;                       /* the regions are not the boxes */
    uint8_t regions[SUDOKU_MAX_CELLS]; /* from 0 */
    const SudokuRules *rules;          /* which never change, and outlive every copy of the board */

    uint8_t values[SUDOKU_MAX_CELLS]; /* 0 when blank */
    bool fixed[SUDOKU_MAX_CELLS];
    SudokuDigits struck[SUDOKU_MAX_CELLS];
    SudokuDigits marks[SUDOKU_MARK_KINDS][SUDOKU_MAX_CELLS];
} SudokuBoard;

static inline int sudoku_cell_count(const SudokuBoard *board) {
    return board->size * board->size;
}

bool sudoku_is_classic(const SudokuBoard *board);

/* Empties the board, or returns false if there is no Sudoku of that size. */
bool sudoku_board_init(SudokuBoard *board, int size);

/* Replaces the boxes, or returns false unless every region has `size` cells. */
bool sudoku_set_regions(SudokuBoard *board, const uint8_t *regions);

/* What a blank cell's peers leave, less what is barred or struck. A filled cell has none. */
SudokuDigits sudoku_candidates(const SudokuBoard *board, int cell);

/* What a cell's center marks leave out, if it has any. Hints take those digits as struck. */
static inline SudokuDigits sudoku_unmarked(const SudokuBoard *board, int cell) {
    SudokuDigits marks = board->marks[SUDOKU_CENTER][cell];
    return marks != 0 ? sudoku_all_digits(board->size) & ~marks : 0;
}

typedef enum { SUDOKU_PLAYED, SUDOKU_FIXED, SUDOKU_FILLED } SudokuVerdict;

/* Enters a digit, or erases with 0, unless the cell is a given. It may clash with a peer. */
SudokuVerdict sudoku_set(SudokuBoard *board, int cell, int value);

/* Makes the cell a given, or a plain blank with 0. Its strikes and marks go. */
void sudoku_set_given(SudokuBoard *board, int cell, int value);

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
