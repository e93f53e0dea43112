/* What the files of Sudoku's binding share. */
#ifndef PUZZLE_BIND_SUDOKU_BOARD_H
#define PUZZLE_BIND_SUDOKU_BOARD_H

#include "bind/object.h"
#include "sudoku/board.h"

extern const ObjectType SUDOKU_BOARD;
extern const char *const SUDOKU_LEVEL_NAMES[]; /* by SudokuLevel, then NULL */

/* Empties `board` for the size in argument `arg` and the diagonal flag in the one after. */
void sudoku_arg_rules(lua_State *L, int arg, SudokuBoard *board);

void sudoku_push_board(lua_State *L, const SudokuBoard *board);

/* Each adds its functions to the table on top of the stack. */
void bind_sudoku_hint(lua_State *L);
void bind_sudoku_jobs(lua_State *L);

#endif
