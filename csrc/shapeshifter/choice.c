/*
 * A piece that covers a cell at its goal wraps it round, and the other pieces must bring it back.
 * Their area is enough for only so many wraps, so a place that makes more is no way at all.
 */
#include "shapeshifter/choice.h"

#include <limits.h>
#include <string.h>

#include "core/bits.h"

/* Its wraps are negative if the pieces' area cannot match what the cells need. */
static ShapeChoice measure(const ShapeBoard *board) {
    ShapeChoice choice = {.board = board, .cell = -1, .way.col = -1};
    int spare = 0;
    for (int cell = 0; cell < board->rows * board->cols; cell++) {
        int need = shapeshifter_need(board, cell);
        choice.at_goal[cell / board->cols] |= (uint32_t)(need == 0) << cell % board->cols;
        spare -= need;
    }
    for (const ShapePiece *piece = board->pieces; piece < board->pieces + board->piece_count;
         piece++) {
        for (int row = 0; row < piece->shape.rows && !piece->placed; row++) {
            spare += bits_count(piece->shape.bits[row]);
        }
    }
    choice.wraps_left = spare % board->depth == 0 ? spare / board->depth : -1;
    return choice;
}

/* Of several pieces in hand with one shape, only the first is a choice. */
static bool is_offered(const ShapeBoard *board, int piece) {
    for (int other = 0; other < piece; other++) {
        if (!board->pieces[other].placed &&
            memcmp(&board->pieces[other].shape, &board->pieces[piece].shape, sizeof(Shape)) == 0) {
            return false;
        }
    }
    return !board->pieces[piece].placed;
}

/* Moves on to the next place that is a way, piece by piece. It starts from a column of -1. */
static bool advance(const ShapeChoice *choice, ShapeWay *way) {
    const ShapeBoard *board = choice->board;
    while (way->piece < board->piece_count) {
        const Shape *shape = &board->pieces[way->piece].shape;
        bool is_first = way->row == 0 && way->col < 0;
        if (++way->col + shape->cols > board->cols) {
            way->row++;
            way->col = 0;
        }
        if (!shapeshifter_fits(board, way->piece, way->row, way->col) ||
            (is_first && !is_offered(board, way->piece))) {
            *way = (ShapeWay){.piece = way->piece + 1, .col = -1};
            continue;
        }
        way->wraps_left = choice->wraps_left;
        for (int row = 0; row < shape->rows; row++) {
            uint32_t wrapped = shape->bits[row] << way->col & choice->at_goal[way->row + row];
            way->wraps_left -= bits_count(wrapped);
        }
        if (way->wraps_left >= 0) {
            return true;
        }
    }
    return false;
}

ShapeChoice shapeshifter_narrowest_choice(const ShapeBoard *board) {
    ShapeChoice choice = measure(board);
    int places[SHAPESHIFTER_MAX_PIECES] = {0};
    int covers[SHAPESHIFTER_MAX_CELLS] = {0};
    for (ShapeWay way = choice.way; advance(&choice, &way);) {
        const Shape *shape = &board->pieces[way.piece].shape;
        places[way.piece]++;
        for (int row = 0; row < shape->rows; row++) {
            for (uint32_t bits = shape->bits[row]; bits != 0; bits &= bits - 1) {
                covers[(way.row + row) * board->cols + way.col + bits_lowest(bits)]++;
            }
        }
    }
    int fewest = INT_MAX;
    for (int piece = 0; piece < board->piece_count; piece++) {
        if (places[piece] < fewest && is_offered(board, piece)) {
            fewest = choice.count = places[piece];
            choice.way.piece = piece;
        }
    }
    for (int cell = 0; cell < board->rows * board->cols; cell++) {
        if (board->cells[cell] != board->goal && covers[cell] < fewest) {
            fewest = choice.count = covers[cell];
            choice.way.piece = 0;
            choice.cell = cell;
        }
    }
    return choice;
}

ShapeWay shapeshifter_next_way(ShapeChoice *choice) {
    const ShapeBoard *board = choice->board;
    ShapeWay *way = &choice->way;
    while (advance(choice, way) && choice->cell >= 0 &&
           !shape_covers(&board->pieces[way->piece].shape, choice->cell / board->cols - way->row,
                         choice->cell % board->cols - way->col)) {
    }
    return *way;
}
