/* The arithmetic of cages: the digits that make a sum, and the rule of 45. */
#ifndef PUZZLE_SUDOKU_SUMS_H
#define PUZZLE_SUDOKU_SUMS_H

#include "sudoku/cells.h"
#include "sudoku/layout.h"

/* Eight of the digits 1 to 16 make 68 in this many ways, and no sum has more. */
enum { SUDOKU_MAX_COMBINATIONS = 526 };

/* Lists each set of `count` of the `digits` that adds up to `sum`, and returns how many. */
int sudoku_list_combinations(unsigned digits, int count, int sum,
                             SudokuDigits sets[SUDOKU_MAX_COMBINATIONS]);

/*
 * The rule of 45. An area, which is a few whole units, holds each digit a known number of times, so
 * the cages that cross its edge must make up what the cages inside it leave of its total. The parts
 * of them inside the area are its innies, and those outside its outies.
 */

/* Some blank cells, and what they must add up to. */
typedef struct {
    Cells cells;
    int total;
} SudokuRemainder;

/* What is left of each unit and cage in one position. */
typedef struct {
    Cells loose; /* the blanks in no cage */
    SudokuRemainder units[SUDOKU_MAX_UNITS];
    int cage_count; /* of those with blanks */
    SudokuRemainder cages[SUDOKU_MAX_CELLS];
} SudokuRemainders;

/* The digits of the innies, less those of the outies, come to `total`. */
typedef struct {
    int total;
    int count; /* of both */
    Cells innies;
    Cells outies;
} SudokuBalance;

/* Which part of each cage that crosses the edge goes into the balance. */
typedef enum { SUDOKU_INSIDE, SUDOKU_OUTSIDE, SUDOKU_SMALLER_SIDE, SUDOKU_SIDES } SudokuSide;

void sudoku_find_remainders(const SudokuLayout *layout, const uint8_t *values,
                            SudokuRemainders *remainders);

/*
 * Gives the area's balance for each choice of side; a blank in no cage is an innie. Returns false
 * instead if each would have more than `most` cells.
 */
bool sudoku_balance_area(const SudokuRemainders *remainders, SudokuArea area, int most,
                         SudokuBalance balances[SUDOKU_SIDES]);

#endif
