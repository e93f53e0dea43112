#include "shapeshifter/board.h"

#include <string.h>

#include "core/bits.h"

static void add_piece(ShapeBoard *board, const ShapePiece *piece, int amount) {
    for (int row = 0; row < piece->shape.rows; row++) {
        uint8_t *cells = &board->cells[(piece->row + row) * board->cols + piece->col];
        for (uint32_t bits = piece->shape.bits[row]; bits != 0; bits &= bits - 1) {
            uint8_t *cell = &cells[bits_lowest(bits)];
            *cell = (uint8_t)((*cell + amount) % board->depth);
        }
    }
}

bool shapeshifter_fits(const ShapeBoard *board, int piece, int64_t row, int64_t col) {
    const Shape *shape = &board->pieces[piece].shape;
    return row >= 0 && row <= board->rows - shape->rows && col >= 0 &&
           col <= board->cols - shape->cols;
}

void shapeshifter_place(ShapeBoard *board, int piece, int row, int col) {
    ShapePiece *moved = &board->pieces[piece];
    moved->placed = true;
    moved->row = (uint8_t)row;
    moved->col = (uint8_t)col;
    add_piece(board, moved, 1);
}

void shapeshifter_lift(ShapeBoard *board, int piece) {
    ShapePiece *moved = &board->pieces[piece];
    add_piece(board, moved, board->depth - 1);
    moved->placed = false;
    moved->row = moved->col = 0;
}

bool shapeshifter_is_solved(const ShapeBoard *board) {
    for (int piece = 0; piece < board->piece_count; piece++) {
        if (!board->pieces[piece].placed) {
            return false;
        }
    }
    for (int cell = 0; cell < board->rows * board->cols; cell++) {
        if (board->cells[cell] != board->goal) {
            return false;
        }
    }
    return true;
}

static bool same_piece(const ShapePiece *a, const ShapePiece *b) {
    return a->placed == b->placed && a->row == b->row && a->col == b->col &&
           memcmp(&a->shape, &b->shape, sizeof a->shape) == 0;
}

bool shapeshifter_equal(const ShapeBoard *a, const ShapeBoard *b) {
    bool equal = a->rows == b->rows && a->cols == b->cols && a->depth == b->depth &&
                 a->goal == b->goal && a->piece_count == b->piece_count &&
                 memcmp(a->cells, b->cells, sizeof a->cells) == 0;
    for (int piece = 0; equal && piece < a->piece_count; piece++) {
        equal = same_piece(&a->pieces[piece], &b->pieces[piece]);
    }
    return equal;
}
