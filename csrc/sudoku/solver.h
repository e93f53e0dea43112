/* Solves one board, by the vector lanes where they apply and else by the general search. */
#ifndef PUZZLE_SUDOKU_SOLVER_H
#define PUZZLE_SUDOKU_SOLVER_H

#include "core/solver.h"

/* It keeps the digits on the board and pays no heed to pencil marks. */
extern const SolverEngine SUDOKU_ENGINE;

#endif
