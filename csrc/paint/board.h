/*
 * The rules of Paint by Pairs. A board is flat: a header, then four bytes a cell in reading order.
 * A stroke is stored as the links between its cells, and is only ever drawn or erased whole.
 */
#ifndef PUZZLE_PAINT_BOARD_H
#define PUZZLE_PAINT_BOARD_H

#include "core/solver.h"

enum { PAINT_MAX_SIDE = 1000, PAINT_MAX_LENGTH = 255, PAINT_MAX_COLORS = 63 };
enum { PAINT_MAX_TITLE = 99 };

/* A direction's opposite is `direction ^ 1`. A cell's links have a bit for each direction. */
enum { PAINT_LEFT, PAINT_RIGHT, PAINT_UP, PAINT_DOWN, PAINT_DIRECTIONS };

enum { PAINT_UNNAMED = -1, PAINT_NONE = -1 };

typedef struct {
    uint8_t length; /* of the clue here, or 0 */
    uint8_t color;  /* of the clue or the stroke here; 0 is plain ink */
    uint8_t links;
    bool painted;
} PaintCell;

typedef struct {
    int rows;
    int cols;
    int clues;
    int open_clues;                        /* those on no stroke yet */
    int32_t palette[PAINT_MAX_COLORS + 1]; /* 0xrrggbb, or PAINT_UNNAMED */
    char title[PAINT_MAX_TITLE + 1];       /* and NULs to its end */
    PaintCell cells[];
} PaintBoard;

typedef struct {
    int length;
    int cells[PAINT_MAX_LENGTH];
} PaintStroke;

typedef enum {
    PAINT_DRAWN,
    PAINT_NOT_ADJACENT,
    PAINT_CROSSES_ITSELF,
    PAINT_OCCUPIED,
    PAINT_NO_CLUE,
    PAINT_THROUGH_CLUE,
    PAINT_WRONG_LENGTH,
    PAINT_WRONG_COLOR,
} PaintVerdict;

static inline int paint_board_area(const PaintBoard *board) {
    return board->rows * board->cols;
}

/* What to add to a cell's number in order to move that way, on rows that are `stride` apart. */
static inline int paint_offset(int direction, int stride) {
    int distance = direction < PAINT_UP ? 1 : stride;
    return direction & 1 ? distance : -distance;
}

/* The next cell that way, or PAINT_NONE at the edge. */
static inline int paint_neighbor(int rows, int cols, int cell, int direction) {
    int next = cell + paint_offset(direction, cols);
    bool inside =
        next >= 0 && next < rows * cols && (direction >= PAINT_UP || next / cols == cell / cols);
    return inside ? next : PAINT_NONE;
}

/* The direction from a cell to its neighbor. */
static inline int paint_direction(int from, int to, int stride) {
    return (to > from) + (to - from == stride || from - to == stride ? PAINT_UP : PAINT_LEFT);
}

size_t paint_board_size(int rows, int cols);

/* `board` must be zeroed. */
void paint_board_init(PaintBoard *board, int rows, int cols);

/* Whatever their titles. */
bool paint_board_equal(const PaintBoard *a, const PaintBoard *b);

/* Copies a range of cells to a board of the same size, and with cell 0 the header. */
void paint_board_copy_cells(PaintBoard *copy, const PaintBoard *board, int begin, int end);

/* Fails if the cell holds a clue or paint. */
bool paint_board_add_clue(PaintBoard *board, int cell, int length, int color);

/* Erases any stroke through the cell, and replaces its clue. A length of 0 is none. */
void paint_board_set_clue(PaintBoard *board, int cell, int length, int color);

/* Draws a stroke of one or more cells of the board, unless the rules forbid it. */
PaintVerdict paint_board_draw(PaintBoard *board, const PaintStroke *stroke);

/* Paints the stroke whose links already lead from the clue at `end`. */
void paint_board_fill(PaintBoard *board, int end);

/* Fails if the cell is not painted. */
bool paint_board_erase(PaintBoard *board, int cell);
void paint_board_clear(PaintBoard *board);

/* Takes the paint off one cell. The board is whole again once that is done to all of its stroke. */
static inline void paint_board_clear_cell(PaintBoard *board, int cell) {
    PaintCell was = board->cells[cell];
    board->cells[cell] =
        (PaintCell){.length = was.length, .color = was.length != 0 ? was.color : 0};
    board->open_clues += was.painted && was.length != 0;
}

/*
 * Of the strokes that start in a range of cells, keeps those that a board with the same clues has
 * too, or with `shared` false those that it lacks.
 */
void paint_board_sift(PaintBoard *board, const PaintBoard *other, bool shared, int begin, int end);

/* Follows the links from one end of a stroke to the other. */
void paint_board_trace(const PaintBoard *board, int end, PaintStroke *stroke);

/* The stroke through a painted cell, from the end that comes first in reading order. */
void paint_board_stroke(const PaintBoard *board, int cell, PaintStroke *stroke);

/* Whether a stroke has its first end at the cell. If so, `stroke` receives it. */
static inline bool paint_board_starts(const PaintBoard *board, int cell, PaintStroke *stroke) {
    if (board->cells[cell].length == 0 || !board->cells[cell].painted) {
        return false;
    }
    paint_board_trace(board, cell, stroke);
    return stroke->cells[stroke->length - 1] >= cell;
}

extern const SolverEngine PAINT_ENGINE;

/* Room for the frame, or for both texts below, whatever is drawn on the board. */
size_t paint_print_size(const PaintBoard *board, bool with_strokes);

/* Writes the framed board, with X for paint and no final newline, and returns its end. */
char *paint_print_frame(const PaintBoard *board, char *out);

/* Writes a line a stroke, shortest first, as "(x,y)(x,y)" from the lower left. Returns the end. */
char *paint_print_strokes(const PaintBoard *board, char *out);

#endif
