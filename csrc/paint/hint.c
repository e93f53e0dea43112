#include "paint/hint.h"

#include "core/bits.h"

static SolverStatus find_single(PaintHint *hint, Deadline *deadline) {
    const PaintBoard *board = hint->board;
    CURSOR_EACH (cell, &hint->cursor, 0, paint_board_area(board), deadline) {
        if (board->cells[cell].length == 1 && !board->cells[cell].painted) {
            hint->cell = cell;
            return SOLVER_FOUND;
        }
    }
    return hint->cursor.paused ? SOLVER_PAUSED : SOLVER_EXHAUSTED;
}

/* Deduces until one stroke is placed, and sets `id` to its clue. */
static SolverStatus place_one(PaintDeducer *deducer, Deadline *deadline, int *id) {
    PaintGrid *grid = &deducer->grid;
    bool loaded = paint_grid_load(grid, deadline);
    while (loaded && !paint_grid_must_stop(grid, deadline)) {
        *id = paint_grid_next_waiting(grid);
        bool goes_on = *id == PAINT_NONE ? paint_wake_batch(deducer) : paint_revise(deducer, *id);
        if (grid->out_of_memory) {
            break;
        }
        if (!goes_on || (*id != PAINT_NONE && grid->clues[*id].stage == PAINT_DONE)) {
            return goes_on ? SOLVER_FOUND : SOLVER_EXHAUSTED;
        }
    }
    return grid->out_of_memory ? SOLVER_NO_MEMORY : SOLVER_PAUSED;
}

/* Where a clue is on the board. The plain deducer moves no head. */
static int cell_of(const PaintHint *hint, int id) {
    const PaintGrid *grid = &hint->plain.grid;
    int head = grid->clues[id].head;
    return (head / grid->stride - 1) * hint->board->cols + head % grid->stride - 1;
}

/* The open clue that has reserved a cell, or whose head has passed over it; else below 0. */
static int holder_of(const PaintGrid *grid, int cell) {
    int holder = grid->squares[cell].owner;
    for (unsigned ways = grid->squares[cell].links; holder < 0 && ways != 0; ways &= ways - 1) {
        int at = cell;
        for (unsigned onward = ways; onward != 0;) {
            int direction = bits_lowest(onward);
            at += grid->offsets[direction];
            onward = grid->squares[at].links & ~(1U << (direction ^ 1));
        }
        holder = grid->squares[at].owner;
    }
    return holder;
}

/* The clue that keeps `id` from a cell of its region on the way to `end`; else below 0. */
static int rival_at(const PaintHint *hint, int id, int end, int cell) {
    const PaintGrid *grid = &hint->reserving.grid;
    int clue_here = hint->plain.grid.squares[cell].owner;
    int rival = clue_here >= 0 ? grid->clues[clue_here].partner : holder_of(grid, cell);
    return rival == id || rival == end || rival == grid->clues[id].partner ? PAINT_NONE : rival;
}

/* The first clue in a route's way, unless one that is already named is in its way too. */
static int new_rival_on(const PaintHint *hint, int id, PaintRoute route) {
    const PaintGrid *grid = &hint->plain.grid;
    const int32_t *region = paint_region(grid, &grid->clues[id]);
    int end = grid->squares[region[bits_lowest(route.cells)]].owner;
    int first = PAINT_NONE;
    for (uint64_t rest = route.cells; rest != 0; rest &= rest - 1) {
        int rival = rival_at(hint, id, end, region[bits_lowest(rest)]);
        if (rival >= 0 && hint->is_named[rival]) {
            return PAINT_NONE;
        }
        first = first < 0 ? rival : first;
    }
    /* What is left is a way to another end, over a cell that the true partner had reserved. */
    int partner = hint->reserving.grid.clues[id].partner;
    return first < 0 && end != partner ? partner : first;
}

/* Names enough clues to block every other route, or if those are not listed, all that might. */
static bool name_rivals(PaintHint *hint, int id) {
    const PaintGrid *grid = &hint->plain.grid;
    const PaintClue *clue = &grid->clues[id];
    bool listed = clue->stage == PAINT_LISTED;
    hint->is_named = HEAP_ZEROED(hint->heap, bool, grid->clue_count);
    if (hint->is_named == NULL) {
        return false;
    }
    for (int at = 0; at < (listed ? clue->route_count : clue->region_size); at++) {
        int rival = listed ? new_rival_on(hint, id, grid->routes.items[clue->routes + at])
                           : rival_at(hint, id, id, paint_region(grid, clue)[at]);
        if (rival >= 0) {
            hint->is_named[rival] = true;
        }
    }
    for (int rival = 0; rival < grid->clue_count; rival++) {
        if (hint->is_named[rival] && !VEC_PUSH(hint->heap, &hint->others, cell_of(hint, rival))) {
            return false;
        }
    }
    return true;
}

static SolverStatus find_forced(PaintHint *hint, Deadline *deadline) {
    bool reserves = hint->reason == PAINT_HINT_RESERVED;
    PaintDeducer *deducer = reserves ? &hint->reserving : &hint->plain;
    if (deducer->grid.board == NULL &&
        !paint_deducer_open(deducer, hint->heap, hint->board,
                            reserves ? PAINT_BY_RESERVING : PAINT_BY_ROUTES)) {
        return SOLVER_NO_MEMORY;
    }
    int id = PAINT_NONE;
    SolverStatus status = place_one(deducer, deadline, &id);
    if (status != SOLVER_FOUND) {
        return status;
    }
    hint->cell = cell_of(hint, id);
    return !reserves || name_rivals(hint, id) ? SOLVER_FOUND : SOLVER_NO_MEMORY;
}

SolverStatus paint_hint_search(PaintHint *hint, Deadline *deadline) {
    for (; hint->reason != PAINT_HINT_NONE; hint->reason++) {
        SolverStatus status = hint->reason == PAINT_HINT_SINGLE ? find_single(hint, deadline)
                                                                : find_forced(hint, deadline);
        if (status != SOLVER_EXHAUSTED) {
            return status;
        }
    }
    return SOLVER_FOUND;
}
