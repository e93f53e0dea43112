#include "paint/hint.h"

#include <math.h>

#include "paint/deduce.h"

/* Deduces until one stroke is placed, and returns its clue or PAINT_NONE. */
static int first_placed(PaintDeducer *deducer) {
    PaintGrid *grid = &deducer->grid;
    Deadline never = deadline_after(INFINITY);
    paint_grid_load(grid, &never);
    do {
        for (int id; (id = paint_grid_next_waiting(grid)) != PAINT_NONE;) {
            if (!paint_revise(deducer, id) || grid->out_of_memory) {
                return PAINT_NONE;
            }
            if (grid->clues[id].stage == PAINT_DONE) {
                return id;
            }
        }
    } while (paint_wake_batch(deducer));
    return PAINT_NONE;
}

/* Clues are numbered in reading order. Their heads will not serve, as they may have moved. */
static int cell_of_clue(const PaintBoard *board, int id) {
    int cell = -1;
    while (id >= 0) {
        cell++;
        id -= board->cells[cell].length > 1 && !board->cells[cell].painted;
    }
    return cell;
}

PaintHint paint_hint(Heap *heap, const PaintBoard *board, int *cell) {
    for (*cell = 0; *cell < paint_board_area(board); ++*cell) {
        if (board->cells[*cell].length == 1 && !board->cells[*cell].painted) {
            return PAINT_HINT_SINGLE;
        }
    }
    for (PaintHint hint = PAINT_HINT_ONLY_ROUTE; hint <= PAINT_HINT_RESERVED; hint++) {
        PaintDeducer deducer;
        if (!paint_deducer_open(&deducer, heap, board)) {
            return PAINT_HINT_NO_MEMORY;
        }
        deducer.reserves = hint == PAINT_HINT_RESERVED;
        int id = first_placed(&deducer);
        if (deducer.grid.out_of_memory) {
            return PAINT_HINT_NO_MEMORY;
        }
        if (id != PAINT_NONE) {
            *cell = cell_of_clue(board, id);
            return hint;
        }
    }
    return PAINT_HINT_NONE;
}
