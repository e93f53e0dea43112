/*
 * The rules of ShapeShifter. Each piece is placed once, unrotated, wholly on the grid, and adds 1
 * modulo the depth to the cells that it covers. Rows, columns and pieces count from 0.
 */
#ifndef PUZZLE_SHAPESHIFTER_BOARD_H
#define PUZZLE_SHAPESHIFTER_BOARD_H

#include "core/solver.h"

enum {
    SHAPESHIFTER_MAX_SIDE = 32,
    SHAPESHIFTER_MAX_CELLS = SHAPESHIFTER_MAX_SIDE * SHAPESHIFTER_MAX_SIDE,
    SHAPESHIFTER_MAX_PIECES = 128,
    SHAPESHIFTER_MIN_DEPTH = 2,
    SHAPESHIFTER_MAX_DEPTH = 10,
};

/* The whole box must lie on the grid, even where its border is empty. Unused bits are 0. */
typedef struct {
    uint32_t bits[SHAPESHIFTER_MAX_SIDE]; /* a word a row, a bit a column */
    int rows, cols;
} Shape;

typedef struct {
    Shape shape;
    bool placed;
    uint8_t row, col; /* of the box's top left corner; 0 while in hand */
} ShapePiece;

typedef struct {
    int rows, cols, depth, goal;
    int piece_count;
    uint8_t cells[SHAPESHIFTER_MAX_CELLS]; /* row by row, with the placed pieces added */
    ShapePiece pieces[SHAPESHIFTER_MAX_PIECES];

    /* Where a generator put each piece, for hints. It plays no part in the rules or in equality. */
    bool knows_solution;
    struct {
        uint8_t row, col;
    } solution[SHAPESHIFTER_MAX_PIECES];
} ShapeBoard;

/* False outside the shape's box. */
static inline bool shape_covers(const Shape *shape, int row, int col) {
    return row >= 0 && row < shape->rows && col >= 0 && col < shape->cols &&
           (shape->bits[row] >> col & 1);
}

/* The steps that a cell needs to reach the goal. */
static inline int shapeshifter_need(const ShapeBoard *board, int cell) {
    return (board->goal + board->depth - board->cells[cell]) % board->depth;
}

bool shapeshifter_fits(const ShapeBoard *board, int piece, int64_t row, int64_t col);

/* The piece must be in hand, and fit there. */
void shapeshifter_place(ShapeBoard *board, int piece, int row, int col);

/* The piece must be on the grid. */
void shapeshifter_lift(ShapeBoard *board, int piece);

bool shapeshifter_is_solved(const ShapeBoard *board);
bool shapeshifter_equal(const ShapeBoard *a, const ShapeBoard *b);

extern const SolverEngine SHAPESHIFTER_ENGINE;

#endif
