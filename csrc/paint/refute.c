#include "paint/refute.h"

#include "core/bits.h"

enum { CLUE_WORK = 30, SKIPPING_WORK = 3, CELL_WORK = 5 };

/*
 * Refutes a board on which the clues cannot all find partners, wherever their strokes go. Each clue
 * must choose a different one, which is a bipartite matching, and every group of clues that can
 * only choose among themselves must be even in number.
 */

struct PaintMatchNode {
    int32_t chosen;       /* the partner that it has chosen */
    int32_t chosen_by;    /* the clue that has chosen it */
    int32_t reached_from; /* the clue before it on the last search's path */
    int32_t reached_for;  /* the clue whose search last came here */
    bool grouped;
};

/* The clue's next possible partner, from `*at` on in its region, or PAINT_NONE. */
static int next_candidate(const PaintGrid *grid, const PaintClue *clue, int *at) {
    for (;; ++*at) {
        int cell = paint_region(grid, clue)[*at];
        bool is_end = clue->stage == PAINT_LISTED
                          ? *at < clue->ends
                          : grid->squares[cell].kind != 0 && cell != clue->head;
        if (!is_end) {
            return PAINT_NONE;
        }
        if (paint_region_uses(clue, *at)) {
            ++*at;
            return grid->squares[cell].owner;
        }
    }
}

/*
 * Each clue along the search's path passes its choice on, and takes the one that the search reached
 * from it.
 */
static void switch_choices(PaintMatchNode *nodes, int free_clue) {
    for (int taken = free_clue; taken != PAINT_NONE;) {
        int taker = nodes[taken].reached_from;
        int released = nodes[taker].chosen;
        nodes[taker].chosen = taken;
        nodes[taken].chosen_by = taker;
        taken = released;
    }
}

/* Goes on with the breadth-first search for a clue that is free, and tells whether it found one. */
static bool find_choice(PaintMatching *matching, PaintGrid *grid, int id) {
    PaintMatchNode *nodes = matching->nodes;
    int next = matching->cursor.begin;
    for (; next < matching->queued && next < matching->cursor.begin + CURSOR_SPAN; next++) {
        const PaintClue *clue = &grid->clues[matching->queue[next]];
        grid->work += CLUE_WORK;
        for (int at = 0, other; (other = next_candidate(grid, clue, &at)) != PAINT_NONE;) {
            if (nodes[other].reached_for == id) {
                continue;
            }
            nodes[other].reached_for = id;
            nodes[other].reached_from = matching->queue[next];
            if (nodes[other].chosen_by == PAINT_NONE) {
                switch_choices(nodes, other);
                return true;
            }
            matching->queue[matching->queued++] = nodes[other].chosen_by;
        }
    }
    matching->cursor.end = next;
    return false;
}

/* Goes on queueing the clues that possible partnerships link, and that no earlier group had. */
static void gather_group(PaintMatching *matching, PaintGrid *grid) {
    int next = matching->cursor.begin;
    for (; next < matching->queued && next < matching->cursor.begin + CURSOR_SPAN; next++) {
        const PaintClue *clue = &grid->clues[matching->queue[next]];
        grid->work += CLUE_WORK;
        for (int at = 0, other; (other = next_candidate(grid, clue, &at)) != PAINT_NONE;) {
            if (!matching->nodes[other].grouped) {
                matching->nodes[other].grouped = true;
                matching->queue[matching->queued++] = other;
            }
        }
    }
    matching->cursor.end = next;
}

static bool open_matching(PaintMatching *matching, PaintGrid *grid, Deadline *deadline) {
    if (matching->nodes == NULL) {
        matching->nodes = HEAP_ARRAY(grid->heap, PaintMatchNode, grid->clue_count);
        matching->queue = HEAP_ARRAY(grid->heap, int32_t, grid->clue_count);
    }
    if (!paint_grid_check_memory(grid, matching->nodes && matching->queue)) {
        return false;
    }
    Cursor *cursor = &matching->opening;
    while (cursor_next(cursor, 0, grid->clue_count, deadline)) {
        for (int id = cursor->begin; id < cursor->end; id++) {
            matching->nodes[id] =
                (PaintMatchNode){PAINT_NONE, PAINT_NONE, PAINT_NONE, PAINT_NONE, false};
        }
    }
    return cursor->pass > 0;
}

static PaintOutcome match_clue(PaintMatching *matching, PaintGrid *grid, int id,
                               Deadline *deadline) {
    enum { GATHERING, CHOOSING };
    Cursor *cursor = &matching->cursor;
    if (cursor->pass == GATHERING && cursor->end == 0) {
        matching->queue[0] = id;
        matching->queued = matching->nodes[id].grouped ? 0 : 1;
        matching->nodes[id].grouped = true;
    }
    while (cursor_next(cursor, GATHERING, matching->queued, deadline)) {
        gather_group(matching, grid);
    }
    if (cursor->pass == CHOOSING && cursor->end == 0) {
        if (matching->queued % 2 != 0) {
            return PAINT_FAILS;
        }
        matching->queued = 1;
    }
    while (cursor_next(cursor, CHOOSING, matching->queued, deadline)) {
        if (find_choice(matching, grid, id)) {
            *cursor = (Cursor){0};
            return PAINT_HOLDS;
        }
    }
    return cursor->paused ? PAINT_STOPPED : PAINT_FAILS;
}

PaintOutcome paint_match(PaintMatching *matching, PaintGrid *grid, Deadline *deadline) {
    for (; matching->next_clue < grid->clue_count; matching->next_clue++) {
        if (grid->clues[matching->next_clue].partner != PAINT_NONE) {
            if (deadline_spend(deadline, SKIPPING_WORK)) {
                return PAINT_STOPPED;
            }
            continue;
        }
        if (paint_grid_must_stop(grid, deadline) || !open_matching(matching, grid, deadline)) {
            return PAINT_STOPPED;
        }
        PaintOutcome outcome = match_clue(matching, grid, matching->next_clue, deadline);
        if (outcome != PAINT_HOLDS) {
            return outcome;
        }
    }
    return PAINT_HOLDS;
}

/*
 * Refutes a board by planarity. Walk along one wall of the space that paired strokes may use: if
 * the ends of two of them come in the order a, b, a, b, then they must cross.
 */

/* A cell's mark is OPEN, or for a head the directions in which its stroke can leave. */
enum { OPEN = 1 << PAINT_DIRECTIONS };

typedef struct {
    int32_t wall; /* the last one that the clue was met on, from 1 */
    int32_t meetings;
} Contact;

struct PaintWalls {
    PaintGrid *grid;
    uint8_t *marks;
    Contact *contacts; /* by clue */
    VEC(int32_t) met;  /* the clues along the present wall */
    int wall;
    Cursor cursor;
};

static void mark_region(PaintWalls *walk, const PaintClue *clue) {
    const PaintGrid *grid = walk->grid;
    int heads[] = {clue->head, grid->clues[clue->partner].head};
    for (int at = 0; at < clue->region_size; at++) {
        int cell = paint_region(grid, clue)[at];
        if (!paint_region_uses(clue, at) || grid->squares[cell].kind != 0) {
            continue;
        }
        walk->marks[cell] = OPEN;
        for (int side = 0; side < 2; side++) {
            if (paint_grid_adjacent(grid, heads[side], cell)) {
                walk->marks[heads[side]] |= 1 << paint_direction(heads[side], cell, grid->stride);
            }
        }
    }
    walk->grid->work += clue->region_size * CELL_WORK;
}

/* Notes the head beside an open cell, if its stroke can leave this way, and uses that way up. */
static void look_at_wall(PaintWalls *walk, int cell, int facing) {
    int head = cell + walk->grid->offsets[facing];
    if ((walk->marks[head] >> (facing ^ 1) & 1) == 0) {
        return;
    }
    walk->marks[head] ^= 1 << (facing ^ 1);
    int id = walk->grid->squares[head].owner;
    if (walk->met.count == 0 || walk->met.items[walk->met.count - 1] != id) {
        paint_grid_check_memory(walk->grid, VEC_PUSH(walk->grid->heap, &walk->met, id));
        walk->contacts[id] = (Contact){walk->wall, walk->contacts[id].meetings + 1};
    }
}

static void follow_wall(PaintWalls *walk, int start, int start_facing) {
    static const int CLOCKWISE[] = {PAINT_UP, PAINT_DOWN, PAINT_RIGHT, PAINT_LEFT};
    const int *offsets = walk->grid->offsets;
    int cell = start;
    int facing = start_facing;
    walk->wall++;
    walk->met.count = 0;
    do {
        look_at_wall(walk, cell, facing);
        int along = CLOCKWISE[facing];
        int ahead = cell + offsets[along];
        if (walk->marks[ahead] != OPEN) {
            facing = along;
        } else if (walk->marks[ahead + offsets[facing]] != OPEN) {
            cell = ahead;
        } else {
            cell = ahead + offsets[facing];
            facing = along ^ 1;
        }
        walk->grid->work += CELL_WORK;
    } while (cell != start || facing != start_facing);
    if (walk->met.count > 1 && walk->met.items[0] == walk->met.items[walk->met.count - 1]) {
        walk->contacts[walk->met.items[--walk->met.count]].meetings--;
    }
}

/* A head has a definite place on a wall only if all its ways out lie together on it. */
static bool has_one_place(const PaintWalls *walk, int id) {
    return walk->contacts[id].wall == walk->wall && walk->contacts[id].meetings == 1 &&
           walk->marks[walk->grid->clues[id].head] == 0;
}

/* Pairs that do not cross nest like brackets. */
static bool pairs_nest(PaintWalls *walk) {
    int32_t *unclosed = walk->met.items;
    size_t depth = 0;
    for (size_t at = 0; at < walk->met.count; at++) {
        int id = walk->met.items[at];
        int partner = walk->grid->clues[id].partner;
        if (!has_one_place(walk, id) || !has_one_place(walk, partner)) {
            continue;
        }
        if (depth > 0 && unclosed[depth - 1] == partner) {
            depth--;
        } else {
            unclosed[depth++] = id;
        }
    }
    return depth == 0;
}

/* These two take the cursor's span, or less of it if that is much work. */

static void mark_regions(PaintWalls *walk, const int32_t *clues) {
    const PaintGrid *grid = walk->grid;
    int at = walk->cursor.begin;
    for (int64_t enough = grid->work + DEADLINE_STRIDE;
         at < walk->cursor.end && grid->work < enough; at++) {
        if (grid->clues[clues[at]].partner != PAINT_NONE) {
            mark_region(walk, &grid->clues[clues[at]]);
        }
    }
    walk->cursor.end = at;
}

static bool walls_hold(PaintWalls *walk, const int32_t *clues) {
    const PaintGrid *grid = walk->grid;
    int at = walk->cursor.begin;
    for (int64_t enough = grid->work + DEADLINE_STRIDE;
         at < walk->cursor.end && grid->work < enough; at++) {
        int head = grid->clues[clues[at]].head;
        if (walk->marks[head] != 0) {
            int way_out = bits_lowest(walk->marks[head]);
            follow_wall(walk, head + grid->offsets[way_out], way_out ^ 1);
            if (!pairs_nest(walk)) {
                return false;
            }
        }
    }
    walk->cursor.end = at;
    return true;
}

PaintWalls *paint_walls_new(PaintGrid *grid) {
    PaintWalls *walk = HEAP_ARRAY(grid->heap, PaintWalls, 1);
    if (walk == NULL) {
        return NULL;
    }
    *walk = (PaintWalls){
        .grid = grid,
        .marks = HEAP_ZEROED_LATER(grid->heap, uint8_t, grid->area),
        .contacts = HEAP_ZEROED_LATER(grid->heap, Contact, grid->clue_count),
    };
    return walk->marks && walk->contacts ? walk : NULL;
}

PaintOutcome paint_check_crossings(PaintWalls *walk, const int32_t *clues, int count,
                                   Deadline *deadline) {
    Heap *heap = walk->grid->heap;
    if (!heap_finish_zeroing(heap, deadline)) {
        return PAINT_STOPPED;
    }
    while (cursor_next(&walk->cursor, 0, count, deadline)) {
        mark_regions(walk, clues);
    }
    while (cursor_next(&walk->cursor, 1, count, deadline)) {
        if (!walls_hold(walk, clues)) {
            return walk->grid->out_of_memory ? PAINT_STOPPED : PAINT_FAILS;
        }
    }
    if (!cursor_finish(&walk->cursor, 2) || walk->grid->out_of_memory) {
        return PAINT_STOPPED;
    }
    heap_free(heap, walk->marks);
    heap_free(heap, walk->contacts);
    heap_free(heap, walk->met.items);
    return PAINT_HOLDS;
}
