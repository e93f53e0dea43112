#include "paint/reshape.h"

#include <string.h>

enum { FOOTSTEP_WORK = 35, EDGE_WORK = 10 };

enum {
    ATTEMPTS = 2,
    STRETCH = 10,          /* the most cells redrawn on either side of an overlap */
    WHOLE_STROKE_ODDS = 4, /* one attempt in so many redraws all of it */
    WANDER_ODDS = 2,
    WANDER_NOISE = 16,
    TOLERANCE = 8, /* a trial may cost this much more than the stroke that it replaces */
    FADING_PERIOD = 50,
    FADING_PERIOD_PER_CELL = 4,
    MAX_DISPUTES = 30000, /* keeps the cost of the longest stroke within an int */
};

bool paint_shaper_open(PaintShaper *shaper, PaintGrid *grid, uint64_t seed) {
    *shaper = (PaintShaper){
        .grid = grid,
        .traffic = HEAP_ZEROED(grid->heap, PaintTraffic, grid->area),
        .rng = rng_new(seed),
    };
    return shaper->traffic != NULL;
}

static void fade_disputes(PaintShaper *shaper) {
    size_t kept = 0;
    for (size_t at = 0; at < shaper->disputed.count; at++) {
        PaintTraffic *traffic = &shaper->traffic[shaper->disputed.items[at]];
        traffic->disputes = traffic->disputes * 3 / 4;
        shaper->disputed.items[kept] = shaper->disputed.items[at];
        kept += traffic->disputes > 0;
    }
    shaper->disputed.count = kept;
    shaper->until_fading = FADING_PERIOD + (int)kept * FADING_PERIOD_PER_CELL;
}

void paint_dispute(PaintShaper *shaper, int cell) {
    PaintTraffic *traffic = &shaper->traffic[cell];
    if (traffic->disputes == 0) {
        paint_grid_got(shaper->grid, VEC_PUSH(shaper->grid->heap, &shaper->disputed, cell));
    }
    traffic->disputes += traffic->disputes < MAX_DISPUTES;
    if (--shaper->until_fading < 0) {
        fade_disputes(shaper);
    }
}

static bool is_passable(const PaintShaper *shaper, int id, int cell) {
    PaintSquare square = shaper->grid->squares[cell];
    if (square.owner == PAINT_PAINTED || square.kind != 0 || shaper->traffic[cell].taken) {
        return false;
    }
    return square.owner == PAINT_FREE || square.owner == id ||
           paint_can_join(shaper->grid, &shaper->grid->clues[id], square.owner);
}

static void set_taken(PaintShaper *shaper, const int *cells, int count, bool taken) {
    for (int i = 0; i < count; i++) {
        shaper->traffic[cells[i]].taken = taken;
    }
}

static int cost_of(const PaintShaper *shaper, const int *cells, int count) {
    int cost = 0;
    for (int i = 0; i < count; i++) {
        cost += paint_price(shaper, cells[i]);
    }
    return cost;
}

typedef struct {
    int id;
    int from;
    int to; /* or PAINT_NONE, for any partner */
    int max_steps;
    int max_cost;
} Detour;

static bool is_goal(const PaintGrid *grid, const Detour *detour, int cell) {
    if (detour->to != PAINT_NONE) {
        return cell == detour->to;
    }
    const PaintClue *clue = &grid->clues[detour->id];
    return grid->squares[cell].kind == clue->kind && cell != clue->head &&
           ((cell ^ clue->head ^ clue->steps) & 1) == 0 &&
           paint_can_join(grid, clue, grid->squares[cell].owner);
}

/* Takes every step from a footstep that is the cheapest way to its cell so far. */
static void step_on(PaintShaper *shaper, Detour *detour, int parent, int *best) {
    PaintFootstep from = shaper->footsteps.items[parent];
    for (int direction = 0; direction < PAINT_DIRECTIONS; direction++) {
        int cell = from.cell + shaper->grid->offsets[direction];
        PaintTraffic *traffic = &shaper->traffic[cell];
        int cost = from.cost + paint_price(shaper, cell);
        if (cost >= detour->max_cost || (traffic->cheapest != 0 && cost + 1 >= traffic->cheapest)) {
            continue;
        }
        if (is_goal(shaper->grid, detour, cell)) {
            detour->max_cost = cost;
            *best = (int)shaper->footsteps.count;
        } else if (!is_passable(shaper, detour->id, cell)) {
            continue;
        }
        traffic->cheapest = cost + 1;
        shaper->footsteps.items[shaper->footsteps.count++] = (PaintFootstep){cell, parent, cost};
    }
}

/*
 * Bellman-Ford, a step at a time, so that the length is bounded. Prices are positive, so the
 * cheapest way never meets itself. Returns its last footstep, or PAINT_NONE.
 */
static int find_detour(PaintShaper *shaper, Detour detour) {
    PaintGrid *grid = shaper->grid;
    int best = PAINT_NONE;
    shaper->footsteps.count = 0;
    PaintFootstep start = {.cell = detour.from, .parent = PAINT_NONE};
    paint_grid_got(grid, VEC_PUSH(grid->heap, &shaper->footsteps, start));
    size_t next = 0;
    for (int step = 0; step < detour.max_steps && next < shaper->footsteps.count; step++) {
        size_t end = shaper->footsteps.count;
        size_t room = end + (end - next) * PAINT_DIRECTIONS;
        if (!paint_grid_got(grid, VEC_RESERVE(grid->heap, &shaper->footsteps, room))) {
            break;
        }
        for (; next < end; next++) {
            if (shaper->footsteps.items[next].cost < detour.max_cost) {
                step_on(shaper, &detour, (int)next, &best);
            }
        }
    }
    for (size_t at = 0; at < shaper->footsteps.count; at++) {
        shaper->traffic[shaper->footsteps.items[at].cell].cheapest = 0;
    }
    grid->work += (int64_t)shaper->footsteps.count * FOOTSTEP_WORK;
    return best;
}

static bool append_detour(const PaintShaper *shaper, int last, PaintStroke *stroke) {
    if (last == PAINT_NONE) {
        return false;
    }
    const PaintFootstep *footsteps = shaper->footsteps.items;
    for (int at = last; footsteps[at].parent != PAINT_NONE; at = footsteps[at].parent) {
        stroke->length++;
    }
    for (int at = last, i = stroke->length; footsteps[at].parent != PAINT_NONE;
         at = footsteps[at].parent) {
        stroke->cells[--i] = footsteps[at].cell;
    }
    return true;
}

static bool add_cheapest_bump(PaintShaper *shaper, int id, PaintStroke *stroke) {
    int *cells = stroke->cells;
    int best_cost = INT32_MAX;
    int best_edge = PAINT_NONE;
    int best_offset = 0;
    for (int edge = 0; edge + 1 < stroke->length; edge++) {
        int across = paint_direction(cells[edge], cells[edge + 1], shaper->grid->stride) ^ PAINT_UP;
        for (int side = 0; side < 2; side++) {
            int offset = shaper->grid->offsets[across ^ side];
            int bump[] = {cells[edge] + offset, cells[edge + 1] + offset};
            if (is_passable(shaper, id, bump[0]) && is_passable(shaper, id, bump[1]) &&
                cost_of(shaper, bump, 2) < best_cost) {
                best_cost = cost_of(shaper, bump, 2);
                best_edge = edge;
                best_offset = offset;
            }
        }
    }
    shaper->grid->work += stroke->length * EDGE_WORK;
    if (best_edge == PAINT_NONE) {
        return false;
    }
    int *after = cells + best_edge + 1;
    memmove(after + 2, after, (size_t)(stroke->length - best_edge - 1) * sizeof *cells);
    after[0] = after[-1] + best_offset;
    after[1] = after[2] + best_offset;
    stroke->length += 2;
    set_taken(shaper, after, 2, true);
    return true;
}

/* Walks on at random over cheap cells. The cheapest detour alone never goes the long way round. */
static void wander(PaintShaper *shaper, int id, PaintStroke *stroke, int steps, int goal) {
    for (int step = 0; step < steps; step++) {
        int best = PAINT_NONE;
        uint32_t best_price = UINT32_MAX;
        for (int direction = 0; direction < PAINT_DIRECTIONS; direction++) {
            int cell = stroke->cells[stroke->length - 1] + shaper->grid->offsets[direction];
            uint32_t price =
                rng_below(&shaper->rng, (uint32_t)paint_price(shaper, cell) + WANDER_NOISE);
            if (price < best_price && cell != goal && is_passable(shaper, id, cell)) {
                best = cell;
                best_price = price;
            }
        }
        if (best == PAINT_NONE) {
            return;
        }
        stroke->cells[stroke->length++] = best;
        shaper->traffic[best].taken = true;
    }
}

static void append(PaintStroke *stroke, const int *cells, int count) {
    memcpy(stroke->cells + stroke->length, cells, (size_t)count * sizeof *cells);
    stroke->length += count;
}

/*
 * Makes a trial that keeps a stroke up to its cell `first`, and from its cell `last` if that is not
 * its end. It fails unless the trial comes out at the right length and under `max_cost`.
 */
static bool redraw(PaintShaper *shaper, int id, const PaintStroke *stroke, int first, int last,
                   int max_cost, PaintStroke *trial) {
    int steps = shaper->grid->clues[id].steps;
    int goal = last < steps ? stroke->cells[last] : PAINT_NONE;
    int tail = last < steps ? steps - last : 0;
    const int *tail_cells = stroke->cells + steps + 1 - tail;
    trial->length = 0;
    append(trial, stroke->cells, first + 1);
    set_taken(shaper, trial->cells, trial->length, true);
    set_taken(shaper, tail_cells, tail, true);
    if (rng_below(&shaper->rng, WANDER_ODDS) == 0) {
        wander(shaper, id, trial, (int)rng_below(&shaper->rng, (uint32_t)(steps - tail - first)),
               goal);
    }
    Detour detour = {
        .id = id,
        .from = trial->cells[trial->length - 1],
        .to = goal,
        .max_steps = steps + 1 - trial->length - tail,
        .max_cost = max_cost - cost_of(shaper, trial->cells, trial->length) -
                    cost_of(shaper, tail_cells, tail),
    };
    bool joined = append_detour(shaper, find_detour(shaper, detour), trial);
    append(trial, tail_cells, tail);
    set_taken(shaper, trial->cells, trial->length, true);
    while (joined && trial->length <= steps) {
        joined = add_cheapest_bump(shaper, id, trial);
    }
    set_taken(shaper, trial->cells, trial->length, false);
    shaper->grid->work += steps * 4 * EDGE_WORK;
    return joined && cost_of(shaper, trial->cells, trial->length) < max_cost;
}

/* A random place at which the stroke meets another, or PAINT_NONE. */
static int find_overlap(PaintShaper *shaper, const PaintStroke *stroke) {
    int chosen = PAINT_NONE;
    uint32_t seen = 0;
    for (int i = 1; i < stroke->length; i++) {
        if (shaper->traffic[stroke->cells[i]].load > 0 && rng_below(&shaper->rng, ++seen) == 0) {
            chosen = i;
        }
    }
    return chosen;
}

void paint_reshape(PaintShaper *shaper, int id, PaintStroke *stroke) {
    const PaintClue *clue = &shaper->grid->clues[id];
    stroke->cells[0] = clue->head;
    for (int attempt = 0; attempt < ATTEMPTS; attempt++) {
        paint_shaper_shake(shaper);
        int overlap = find_overlap(shaper, stroke);
        if (stroke->length > 0 && overlap == PAINT_NONE) {
            return;
        }
        int first = 0;
        int last = clue->steps;
        if (stroke->length > 0 && rng_below(&shaper->rng, WHOLE_STROKE_ODDS) != 0) {
            first = overlap - 1 - (int)rng_below(&shaper->rng, STRETCH);
            last = overlap + 1 + (int)rng_below(&shaper->rng, STRETCH);
        }
        int max_cost = stroke->length == 0
                           ? INT32_MAX
                           : cost_of(shaper, stroke->cells, stroke->length) + TOLERANCE;
        PaintStroke trial;
        if (redraw(shaper, id, stroke, first < 0 ? 0 : first, last, max_cost, &trial)) {
            stroke->length = 0;
            append(stroke, trial.cells, trial.length);
        }
    }
}
