#include "paint/crossing.h"

#include "core/bits.h"

enum { CELL_WORK = 5 };

/* A cell's mark is OPEN, or for a head the directions in which its stroke can leave. */
enum { OPEN = 1 << PAINT_DIRECTIONS };

typedef struct {
    int32_t wall; /* the last one that the clue was met on, from 1 */
    int32_t meetings;
} Sighting;

typedef struct {
    PaintGrid *grid;
    uint8_t *marks;
    Sighting *sightings; /* by clue */
    VEC(int32_t) met;    /* the clues along the present wall */
    int wall;
} Tour;

static void mark_region(Tour *tour, const PaintClue *clue) {
    const PaintGrid *grid = tour->grid;
    int heads[] = {clue->head, grid->clues[clue->partner].head};
    for (int at = 0; at < clue->region_size; at++) {
        int cell = paint_region(grid, clue)[at];
        if (!paint_region_uses(clue, at) || grid->squares[cell].kind != 0) {
            continue;
        }
        tour->marks[cell] = OPEN;
        for (int side = 0; side < 2; side++) {
            if (paint_grid_adjacent(grid, heads[side], cell)) {
                tour->marks[heads[side]] |= 1 << paint_direction(heads[side], cell, grid->stride);
            }
        }
    }
    tour->grid->work += clue->region_size * CELL_WORK;
}

/* Notes the head beside an open cell, if its stroke can leave this way, and uses that way up. */
static void look_at_wall(Tour *tour, int cell, int facing) {
    int head = cell + tour->grid->offsets[facing];
    if ((tour->marks[head] >> (facing ^ 1) & 1) == 0) {
        return;
    }
    tour->marks[head] ^= 1 << (facing ^ 1);
    int id = tour->grid->squares[head].owner;
    if (tour->met.count == 0 || tour->met.items[tour->met.count - 1] != id) {
        paint_grid_got(tour->grid, VEC_PUSH(tour->grid->heap, &tour->met, id));
        tour->sightings[id] = (Sighting){tour->wall, tour->sightings[id].meetings + 1};
    }
}

static void follow_wall(Tour *tour, int start, int start_facing) {
    static const int CLOCKWISE[] = {PAINT_UP, PAINT_DOWN, PAINT_RIGHT, PAINT_LEFT};
    const int *offsets = tour->grid->offsets;
    int cell = start;
    int facing = start_facing;
    tour->wall++;
    tour->met.count = 0;
    do {
        look_at_wall(tour, cell, facing);
        int along = CLOCKWISE[facing];
        int ahead = cell + offsets[along];
        if (tour->marks[ahead] != OPEN) {
            facing = along;
        } else if (tour->marks[ahead + offsets[facing]] != OPEN) {
            cell = ahead;
        } else {
            cell = ahead + offsets[facing];
            facing = along ^ 1;
        }
        tour->grid->work += CELL_WORK;
    } while (cell != start || facing != start_facing);
    if (tour->met.count > 1 && tour->met.items[0] == tour->met.items[tour->met.count - 1]) {
        tour->sightings[tour->met.items[--tour->met.count]].meetings--;
    }
}

/* A head has a definite place on a wall only if all its ways out lie together on it. */
static bool is_pinned(const Tour *tour, int id) {
    return tour->sightings[id].wall == tour->wall && tour->sightings[id].meetings == 1 &&
           tour->marks[tour->grid->clues[id].head] == 0;
}

/* Pairs that do not cross nest like brackets. */
static bool pairs_nest(Tour *tour) {
    int32_t *unclosed = tour->met.items;
    size_t depth = 0;
    for (size_t at = 0; at < tour->met.count; at++) {
        int id = tour->met.items[at];
        int partner = tour->grid->clues[id].partner;
        if (!is_pinned(tour, id) || !is_pinned(tour, partner)) {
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

static bool find_crossing(Tour *tour, const int32_t *clues, int count) {
    const PaintGrid *grid = tour->grid;
    for (int at = 0; at < count; at++) {
        if (grid->clues[clues[at]].partner != PAINT_NONE) {
            mark_region(tour, &grid->clues[clues[at]]);
        }
    }
    for (int at = 0; at < count; at++) {
        int head = grid->clues[clues[at]].head;
        if (tour->marks[head] != 0) {
            int way_out = bits_lowest(tour->marks[head]);
            follow_wall(tour, head + grid->offsets[way_out], way_out ^ 1);
            if (!pairs_nest(tour)) {
                return true;
            }
        }
    }
    return false;
}

bool paint_must_cross(PaintGrid *grid, const int32_t *clues, int count) {
    Tour tour = {
        .grid = grid,
        .marks = HEAP_ZEROED(grid->heap, uint8_t, grid->area),
        .sightings = HEAP_ZEROED(grid->heap, Sighting, grid->clue_count),
    };
    bool crosses =
        paint_grid_got(grid, tour.marks && tour.sightings) && find_crossing(&tour, clues, count);
    heap_free(grid->heap, tour.marks);
    heap_free(grid->heap, tour.sightings);
    heap_free(grid->heap, tour.met.items);
    return crosses || grid->out_of_memory;
}
