/* Boards as plain text. This is in C because listing every solution is mostly printing. */
#include <string.h>

#include "paint/board.h"

static const char SYMBOLS[] = " 123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ";

size_t paint_print_size(const PaintBoard *board, bool with_strokes) {
    size_t frame = (size_t)(board->rows + 2) * (size_t)(board->cols + 3);
    return frame + (with_strokes ? (size_t)paint_board_area(board) * sizeof "(999,999)" : 0);
}

static char *print_edge(int cols, char *out) {
    out[0] = out[cols + 1] = '+';
    memset(out + 1, '-', (size_t)cols);
    return out + cols + 2;
}

static char symbol(PaintCell cell) {
    if (cell.painted) {
        return 'X';
    }
    return cell.length < sizeof SYMBOLS - 1 ? SYMBOLS[cell.length] : '#';
}

char *paint_print_frame(const PaintBoard *board, char *out) {
    const PaintCell *cell = board->cells;
    out = print_edge(board->cols, out);
    *out++ = '\n';
    for (int row = 0; row < board->rows; row++) {
        *out++ = '|';
        for (int col = 0; col < board->cols; col++) {
            *out++ = symbol(*cell++);
        }
        *out++ = '|';
        *out++ = '\n';
    }
    return print_edge(board->cols, out);
}

static char *print_coordinate(int value, char *out) {
    if (value >= 100) {
        *out++ = (char)('0' + value / 100);
    }
    if (value >= 10) {
        *out++ = (char)('0' + value / 10 % 10);
    }
    *out++ = (char)('0' + value % 10);
    return out;
}

static char *print_stroke(const PaintBoard *board, const PaintStroke *stroke, char *out) {
    for (int i = 0; i < stroke->length; i++) {
        *out++ = '(';
        out = print_coordinate(stroke->cells[i] % board->cols, out);
        *out++ = ',';
        out = print_coordinate(board->rows - 1 - stroke->cells[i] / board->cols, out);
        *out++ = ')';
    }
    *out++ = '\n';
    return out;
}

/* A counting sort on the text itself: a first pass measures the lines of each length. */
char *paint_print_strokes(const PaintBoard *board, char *out) {
    size_t bytes[PAINT_MAX_LENGTH + 1] = {0};
    char *next[PAINT_MAX_LENGTH + 1];
    int area = paint_board_area(board);
    PaintStroke stroke;
    for (int cell = 0; cell < area; cell++) {
        if (paint_board_starts(board, cell, &stroke)) {
            bytes[stroke.length] += (size_t)(print_stroke(board, &stroke, out) - out);
        }
    }
    for (int length = 0; length <= PAINT_MAX_LENGTH; length++) {
        next[length] = out;
        out += bytes[length];
    }
    for (int cell = 0; cell < area; cell++) {
        if (paint_board_starts(board, cell, &stroke)) {
            next[stroke.length] = print_stroke(board, &stroke, next[stroke.length]);
        }
    }
    return out;
}
