/* Boards as plain text. This is in C because listing every solution is mostly printing. */
#ifndef PUZZLE_PAINT_PRINT_H
#define PUZZLE_PAINT_PRINT_H

#include "paint/board.h"

/* Room for the frame, or for both texts below, whatever is drawn on the board. */
size_t paint_print_size(const PaintBoard *board, bool with_strokes);

/* Writes the framed board, with X for paint and no final newline, and returns its end. */
char *paint_print_frame(const PaintBoard *board, char *out);

/* Writes a line a stroke, shortest first, as "(x,y)(x,y)" from the lower left. Returns the end. */
char *paint_print_strokes(const PaintBoard *board, char *out);

#endif
