/*
 * Refutes a board on which the clues cannot all find partners, wherever their strokes go. Each clue
 * must choose a different one, which is a bipartite matching.
 */
#include "paint/refute.h"

enum { CLUE_WORK = 30 };

/* It starts zeroed. */
typedef struct PaintSuitor {
    int32_t choice;
    int32_t chosen_by; /* if it `is_chosen` */
    int32_t reached_from;
    int32_t reached_in; /* the last search that came here, from 1 */
    bool is_chosen;
} Suitor;

/* A clue's region starts with the heads of its possible partners. */
static bool is_end(const PaintGrid *grid, const PaintClue *clue, int at) {
    int cell = paint_region(grid, clue)[at];
    return clue->stage == PAINT_LISTED ? at < clue->ends
                                       : grid->squares[cell].kind != 0 && cell != clue->head;
}

/* Each clue on the path back to `first` passes its choice on, and takes the one that it reached. */
static void switch_choices(Suitor *suitors, int first, int taken) {
    for (int taker = PAINT_NONE; taker != first;) {
        taker = suitors[taken].reached_from;
        int released = suitors[taker].choice;
        suitors[taker].choice = taken;
        suitors[taken].chosen_by = taker;
        suitors[taken].is_chosen = true;
        taken = released;
    }
}

/* One step of a breadth-first search for a clue that nobody has chosen. True if it found one. */
static bool find_choice(PaintMatching *matching, const PaintGrid *grid) {
    int id = matching->queue[matching->dequeued++];
    const PaintClue *clue = &grid->clues[id];
    for (int at = 0; is_end(grid, clue, at); at++) {
        int other = grid->squares[paint_region(grid, clue)[at]].owner;
        if (!paint_region_uses(clue, at) ||
            matching->suitors[other].reached_in == matching->matched + 1) {
            continue;
        }
        Suitor *suitor = &matching->suitors[other];
        suitor->reached_in = matching->matched + 1;
        suitor->reached_from = id;
        if (!suitor->is_chosen) {
            switch_choices(matching->suitors, matching->queue[0], other);
            return true;
        }
        matching->queue[matching->queued++] = suitor->chosen_by;
    }
    return false;
}

PaintOutcome paint_match(PaintMatching *matching, PaintGrid *grid, const int32_t *clues, int count,
                         Deadline *deadline) {
    while (matching->matched < count) {
        if (matching->suitors == NULL) {
            matching->suitors = HEAP_ZEROED_LATER(grid->heap, Suitor, grid->clue_count);
            matching->queue = HEAP_ARRAY(grid->heap, int32_t, count);
        }
        grid->work += CLUE_WORK;
        if (!paint_grid_check_memory(grid, matching->suitors && matching->queue) ||
            paint_grid_must_stop(grid, deadline)) {
            return PAINT_STOPPED;
        }
        int id = clues[matching->matched];
        if (matching->queued == 0) {
            matching->queue[matching->queued++] = id;
        }
        if (grid->clues[id].partner != PAINT_NONE || find_choice(matching, grid)) {
            matching->matched++;
            matching->queued = matching->dequeued = 0;
        } else if (matching->dequeued == matching->queued) {
            return PAINT_FAILS;
        }
    }
    return PAINT_HOLDS;
}
