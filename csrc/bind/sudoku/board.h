/* What the files of Sudoku's binding share. */
#ifndef PUZZLE_BIND_SUDOKU_BOARD_H
#define PUZZLE_BIND_SUDOKU_BOARD_H

#include "bind/object.h"
#include "sudoku/logic/techniques.h"

extern const ObjectType SUDOKU_BOARD;

/* The first row of the technique that an argument names, or NULL for none. */
const SudokuTechnique *sudoku_arg_technique(lua_State *L, int arg);

/* Reads the constraints, their tables and a description, from `arg` on. Pushes their anchor. */
const SudokuRules *sudoku_push_rules(lua_State *L, int arg, int size);

/* A copy of the board in argument 1. It pushes the anchor that keeps the copy's rules alive. */
SudokuBoard sudoku_keep_board(lua_State *L);

int sudoku_rules_of(lua_State *L);

/* Replaces the anchor of its rules, on top of the stack, with the board. */
void sudoku_push_board(lua_State *L, const SudokuBoard *board);

/* Each adds its functions to the table on top of the stack. */
void bind_sudoku_hint(lua_State *L);
void bind_sudoku_jobs(lua_State *L);

#endif
