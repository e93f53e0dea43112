#include "paint/board.h"

#include <stddef.h>
#include <stdlib.h>
#include <string.h>

#include "core/bits.h"

size_t paint_board_size(int rows, int cols) {
    return sizeof(PaintBoard) + (size_t)rows * (size_t)cols * sizeof(PaintCell);
}

void paint_board_init(PaintBoard *board, int rows, int cols) {
    board->rows = rows;
    board->cols = cols;
    for (int color = 0; color <= PAINT_MAX_COLORS; color++) {
        board->palette[color] = PAINT_UNNAMED;
    }
}

bool paint_board_equal(const PaintBoard *a, const PaintBoard *b) {
    return memcmp(a, b, offsetof(PaintBoard, title)) == 0 &&
           memcmp(a->cells, b->cells, (size_t)paint_board_area(a) * sizeof(PaintCell)) == 0;
}

void paint_board_copy_cells(PaintBoard *copy, const PaintBoard *board, int begin, int end) {
    if (begin == 0) {
        *copy = *board;
    }
    memcpy(copy->cells + begin, board->cells + begin, (size_t)(end - begin) * sizeof(PaintCell));
}

bool paint_board_add_clue(PaintBoard *board, int cell, int length, int color) {
    if (board->cells[cell].length != 0 || board->cells[cell].painted) {
        return false;
    }
    board->cells[cell] = (PaintCell){.length = (uint8_t)length, .color = (uint8_t)color};
    board->clues++;
    board->open_clues++;
    return true;
}

void paint_board_set_clue(PaintBoard *board, int cell, int length, int color) {
    paint_board_erase(board, cell);
    if (board->cells[cell].length != 0) {
        board->cells[cell] = (PaintCell){0};
        board->clues--;
        board->open_clues--;
    }
    if (length != 0) {
        paint_board_add_clue(board, cell, length, color);
    }
}

static PaintVerdict judge_path(const PaintBoard *board, const PaintStroke *stroke) {
    for (int i = 1; i < stroke->length; i++) {
        int from = stroke->cells[i - 1];
        int to = stroke->cells[i];
        if (abs(from / board->cols - to / board->cols) +
                abs(from % board->cols - to % board->cols) !=
            1) {
            return PAINT_NOT_ADJACENT;
        }
        for (int earlier = 0; earlier < i; earlier++) {
            if (stroke->cells[earlier] == to) {
                return PAINT_CROSSES_ITSELF;
            }
        }
    }
    for (int i = 0; i < stroke->length; i++) {
        if (board->cells[stroke->cells[i]].painted) {
            return PAINT_OCCUPIED;
        }
    }
    return PAINT_DRAWN;
}

static PaintVerdict judge_clues(const PaintBoard *board, const PaintStroke *stroke) {
    PaintCell first = board->cells[stroke->cells[0]];
    PaintCell last = board->cells[stroke->cells[stroke->length - 1]];
    if (first.length == 0 || last.length == 0) {
        return PAINT_NO_CLUE;
    }
    for (int i = 1; i < stroke->length - 1; i++) {
        if (board->cells[stroke->cells[i]].length != 0) {
            return PAINT_THROUGH_CLUE;
        }
    }
    if (first.length != stroke->length || last.length != stroke->length) {
        return PAINT_WRONG_LENGTH;
    }
    return first.color == last.color ? PAINT_DRAWN : PAINT_WRONG_COLOR;
}

PaintVerdict paint_board_draw(PaintBoard *board, const PaintStroke *stroke) {
    PaintVerdict verdict = judge_path(board, stroke);
    if (verdict == PAINT_DRAWN) {
        verdict = judge_clues(board, stroke);
    }
    if (verdict != PAINT_DRAWN) {
        return verdict;
    }
    for (int i = 1; i < stroke->length; i++) {
        int direction = paint_direction(stroke->cells[i - 1], stroke->cells[i], board->cols);
        board->cells[stroke->cells[i - 1]].links |= 1 << direction;
        board->cells[stroke->cells[i]].links |= 1 << (direction ^ 1);
    }
    paint_board_fill(board, stroke->cells[0]);
    return PAINT_DRAWN;
}

void paint_board_fill(PaintBoard *board, int end) {
    PaintStroke stroke;
    paint_board_trace(board, end, &stroke);
    for (int i = 0; i < stroke.length; i++) {
        PaintCell *cell = &board->cells[stroke.cells[i]];
        cell->painted = true;
        cell->color = board->cells[end].color;
    }
    board->open_clues -= stroke.length == 1 ? 1 : 2;
}

bool paint_board_erase(PaintBoard *board, int cell) {
    if (!board->cells[cell].painted) {
        return false;
    }
    PaintStroke stroke;
    paint_board_stroke(board, cell, &stroke);
    for (int i = 0; i < stroke.length; i++) {
        paint_board_clear_cell(board, stroke.cells[i]);
    }
    return true;
}

void paint_board_clear(PaintBoard *board) {
    for (int cell = 0; cell < paint_board_area(board); cell++) {
        paint_board_clear_cell(board, cell);
    }
}

void paint_board_sift(PaintBoard *board, const PaintBoard *other, bool shared, int begin, int end) {
    PaintStroke stroke;
    for (int cell = begin; cell < end; cell++) {
        if (!paint_board_starts(board, cell, &stroke)) {
            continue;
        }
        bool same = other->cells[cell].painted;
        for (int i = 0; i < stroke.length; i++) {
            same &= other->cells[stroke.cells[i]].links == board->cells[stroke.cells[i]].links;
        }
        if (same != shared) {
            paint_board_erase(board, cell);
        }
    }
}

/* From a cell in the middle of a stroke, this follows one half of it. */
void paint_board_trace(const PaintBoard *board, int end, PaintStroke *stroke) {
    int cell = end;
    int length = 0;
    stroke->cells[length++] = cell;
    for (unsigned onward = board->cells[cell].links; onward != 0;) {
        int direction = bits_lowest(onward);
        cell += paint_offset(direction, board->cols);
        stroke->cells[length++] = cell;
        onward = board->cells[cell].links & ~(1U << (direction ^ 1));
    }
    stroke->length = length;
}

void paint_board_stroke(const PaintBoard *board, int cell, PaintStroke *stroke) {
    paint_board_trace(board, cell, stroke);
    paint_board_trace(board, stroke->cells[stroke->length - 1], stroke);
    int last = stroke->cells[stroke->length - 1];
    if (last < stroke->cells[0]) {
        paint_board_trace(board, last, stroke);
    }
}
