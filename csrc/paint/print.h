/* Boards as plain text. This is in C because listing every solution is mostly printing. */
#ifndef PUZZLE_PAINT_PRINT_H
#define PUZZLE_PAINT_PRINT_H

#include "paint/board.h"

/* Room for both texts below, whatever is drawn on the board. */
size_t paint_print_size(const PaintBoard *board);

/* Each returns the end of what it wrote. */

/* The framed board, with X for paint and no final newline. */
char *paint_print_frame(const PaintBoard *board, char *out);

/* A line a stroke, shortest first, as "(x,y)(x,y)" from the lower left. */
char *paint_print_strokes(const PaintBoard *board, char *out);

#endif
