/* The techniques that a person uses, in order of difficulty. */
#ifndef PUZZLE_SUDOKU_LOGIC_TECHNIQUES_H
#define PUZZLE_SUDOKU_LOGIC_TECHNIQUES_H

#include "sudoku/logic/step.h"

/* In tenths. A trial always finds a step, and no step rates higher. */
enum { SUDOKU_TOP_RATING = 95 };

/* Finds the easiest step among the techniques rated up to `ceiling`. The grid must have a blank. */
bool sudoku_next_step(const SudokuPosition *position, int ceiling, SudokuStep *step);

#endif
