/*
 * Refutes a board by planarity, which a search would take long to do. Walk along one wall of the
 * space that paired strokes may use: if the ends of two of them come in the order a, b, a, b, then
 * they must cross.
 */
#include "core/bits.h"
#include "paint/refute.h"

enum { CELL_WORK = 5 };

/* A cell's mark is OPEN, or for a head the directions in which its stroke can leave. */
enum { OPEN = 1 << PAINT_DIRECTIONS };

typedef struct PaintContact {
    int32_t wall; /* the last one that the clue was met on, from 1 */
    int32_t meetings;
} Contact;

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

/* From a way out of the head, all the way round. Returns the steps that it took. */
static int follow_wall(PaintWalls *walk, int head) {
    static const int CLOCKWISE[] = {PAINT_UP, PAINT_DOWN, PAINT_RIGHT, PAINT_LEFT};
    const int *offsets = walk->grid->offsets;
    int start_facing = bits_lowest(walk->marks[head]) ^ 1;
    int start = head - offsets[start_facing];
    int steps = 0;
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
        steps++;
    } while (cell != start || facing != start_facing);
    if (walk->met.count > 1 && walk->met.items[0] == walk->met.items[walk->met.count - 1]) {
        walk->contacts[walk->met.items[--walk->met.count]].meetings--;
    }
    return steps;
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

PaintOutcome paint_check_crossings(PaintWalls *walk, const int32_t *clues, int count,
                                   Deadline *deadline) {
    PaintGrid *grid = walk->grid;
    if (walk->marks == NULL) {
        walk->marks = HEAP_ZEROED_LATER(grid->heap, uint8_t, grid->area);
        walk->contacts = HEAP_ZEROED_LATER(grid->heap, Contact, grid->clue_count);
        paint_grid_check_memory(grid, walk->marks && walk->contacts);
    }
    if (paint_grid_must_stop(grid, deadline)) {
        return PAINT_STOPPED;
    }
    CURSOR_EACH (at, &walk->cursor, 0, count, deadline) {
        const PaintClue *clue = &grid->clues[clues[at]];
        if (clue->partner != PAINT_NONE) {
            mark_region(walk, clue);
            cursor_charge(&walk->cursor, at, clue->region_size * CELL_WORK);
        }
    }
    CURSOR_EACH (at, &walk->cursor, 1, count, deadline) {
        int head = grid->clues[clues[at]].head;
        if (walk->marks[head] != 0) {
            cursor_charge(&walk->cursor, at, follow_wall(walk, head) * CELL_WORK);
            if (!pairs_nest(walk)) {
                return grid->out_of_memory ? PAINT_STOPPED : PAINT_FAILS;
            }
        }
    }
    return cursor_finish(&walk->cursor, 2) && !grid->out_of_memory ? PAINT_HOLDS : PAINT_STOPPED;
}
