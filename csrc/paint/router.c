/*
 * Negotiated routing, a fast way to a first solution that can prove nothing. Strokes may overlap.
 * One that does is lifted and placed again as cheaply as it can be, and each cell that strokes
 * still share costs more, until no two strokes meet.
 */
#include <string.h>

#include "core/rng.h"
#include "paint/search.h"

enum { NODE_WORK = 35, EDGE_WORK = 10, CELL_WORK = 10 };

enum {
    ATTEMPTS = 2,
    STRETCH = 10,          /* the most cells redrawn on either side of an overlap */
    WHOLE_STROKE_ODDS = 4, /* one attempt in so many redraws all of it */
    RANDOM_WALK_ODDS = 2,
    RANDOM_WALK_NOISE = 16,
    TOLERANCE = 8, /* a trial may cost this much more than the stroke that it replaces */
    DECAY_PERIOD = 50,
    DECAY_PERIOD_PER_CELL = 4,
    MAX_CONFLICTS = 30000, /* keeps the cost of the longest stroke within an int */
};

typedef struct {
    int32_t users;    /* the exclusive or of their clues, which names a lone one */
    int32_t cheapest; /* scratch for a detour: 1 + the lowest cost of getting here, or 0 */
    uint16_t load;    /* how many strokes use the cell */
    uint16_t conflicts;
    bool taken; /* by the stroke being shaped */
} Usage;

typedef struct {
    int32_t cell;
    int32_t parent;
    int32_t cost;
} DetourNode;

typedef struct {
    int32_t path; /* where its stroke's cells are kept in `paths` */
    int32_t next_waiting;
    bool placed;
    bool waiting;
} Clue;

struct PaintRouter {
    PaintGrid *grid;
    Usage *usage; /* by cell */
    VEC(DetourNode) nodes;
    Rng rng;
    uint32_t salt; /* of the noise in the costs, which breaks their ties */
    VEC(int32_t) conflict_cells;
    int until_decay;

    int part; /* in hand, or PAINT_NONE */
    Clue *clues;
    VEC(int32_t) paths;
    int first_waiting;
    int last_waiting;
    Cursor cursor; /* over the part, while starting or writing */
    size_t path_cells;
};

static int cell_cost(const PaintRouter *router, int cell) {
    enum { PER_CONFLICT = 8, PER_OVERLAP = 32 };
    const Usage *usage = &router->usage[cell];
    /* A cheap hash of the cell, from 0 to 3. */
    int noise = (int)((uint32_t)cell * (uint32_t)cell * router->salt >> 30);
    int overlap = usage->load > 0 ? PER_OVERLAP * (1 + usage->conflicts) : 0;
    return 1 + noise + PER_CONFLICT * usage->conflicts + overlap;
}

PaintRouter *paint_router_new(PaintGrid *grid, uint64_t seed) {
    PaintRouter *router = HEAP_ARRAY(grid->heap, PaintRouter, 1);
    if (router == NULL) {
        return NULL;
    }
    *router = (PaintRouter){
        .grid = grid,
        .clues = HEAP_ARRAY(grid->heap, Clue, grid->clue_count),
        .usage = HEAP_ZEROED_LATER(grid->heap, Usage, grid->area),
        .rng = rng_new(seed),
        .part = PAINT_NONE,
    };
    return router->clues != NULL && router->usage != NULL ? router : NULL;
}

static void decay_conflicts(PaintRouter *router) {
    size_t kept = 0;
    for (size_t at = 0; at < router->conflict_cells.count; at++) {
        Usage *usage = &router->usage[router->conflict_cells.items[at]];
        usage->conflicts = usage->conflicts * 3 / 4;
        router->conflict_cells.items[kept] = router->conflict_cells.items[at];
        kept += usage->conflicts > 0;
    }
    router->conflict_cells.count = kept;
    router->until_decay = DECAY_PERIOD + (int)kept * DECAY_PERIOD_PER_CELL;
}

/* Raises a cell's cost. Old conflicts decay, so that costs follow the present ones. */
static void add_conflict(PaintRouter *router, int cell) {
    Usage *usage = &router->usage[cell];
    if (usage->conflicts == 0) {
        paint_grid_check_memory(router->grid,
                                VEC_PUSH(router->grid->heap, &router->conflict_cells, cell));
    }
    if (usage->conflicts < MAX_CONFLICTS) {
        usage->conflicts++;
    }
    if (--router->until_decay < 0) {
        decay_conflicts(router);
    }
}

static bool is_passable(const PaintRouter *router, int id, int cell) {
    PaintSquare square = router->grid->squares[cell];
    if (square.owner == PAINT_PAINTED || square.kind != 0 || router->usage[cell].taken) {
        return false;
    }
    return square.owner == PAINT_FREE || square.owner == id ||
           paint_can_join(router->grid, &router->grid->clues[id], square.owner);
}

static void set_taken(PaintRouter *router, const int *cells, int count, bool taken) {
    for (int i = 0; i < count; i++) {
        router->usage[cells[i]].taken = taken;
    }
}

static int cost_of(const PaintRouter *router, const int *cells, int count) {
    int cost = 0;
    for (int i = 0; i < count; i++) {
        cost += cell_cost(router, cells[i]);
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
    /* Each step changes the chessboard color, which is the lowest bit of a cell. */
    return grid->squares[cell].kind == clue->kind && cell != clue->head &&
           ((cell ^ clue->head ^ clue->steps) & 1) == 0 &&
           paint_can_join(grid, clue, grid->squares[cell].owner);
}

/* Takes every step from a node that is the cheapest way to its cell so far. */
static void expand_node(PaintRouter *router, Detour *detour, int parent, int *best) {
    DetourNode from = router->nodes.items[parent];
    for (int direction = 0; direction < PAINT_DIRECTIONS; direction++) {
        int cell = from.cell + router->grid->offsets[direction];
        Usage *usage = &router->usage[cell];
        int cost = from.cost + cell_cost(router, cell);
        if (cost >= detour->max_cost || (usage->cheapest != 0 && cost + 1 >= usage->cheapest)) {
            continue;
        }
        if (is_goal(router->grid, detour, cell)) {
            detour->max_cost = cost;
            *best = (int)router->nodes.count;
        } else if (!is_passable(router, detour->id, cell)) {
            continue;
        }
        usage->cheapest = cost + 1;
        router->nodes.items[router->nodes.count++] = (DetourNode){cell, parent, cost};
    }
}

/*
 * Bellman-Ford, a step at a time, so that the length is bounded. Costs are positive, so the
 * cheapest way never meets itself. Returns its last node, or PAINT_NONE.
 */
static int find_detour(PaintRouter *router, Detour detour) {
    PaintGrid *grid = router->grid;
    int best = PAINT_NONE;
    router->nodes.count = 0;
    DetourNode start = {.cell = detour.from, .parent = PAINT_NONE};
    paint_grid_check_memory(grid, VEC_PUSH(grid->heap, &router->nodes, start));
    size_t next = 0;
    for (int step = 0; step < detour.max_steps && next < router->nodes.count; step++) {
        size_t end = router->nodes.count;
        size_t room = end + (end - next) * PAINT_DIRECTIONS;
        if (!paint_grid_check_memory(grid, VEC_RESERVE(grid->heap, &router->nodes, room))) {
            break;
        }
        for (; next < end; next++) {
            if (router->nodes.items[next].cost < detour.max_cost) {
                expand_node(router, &detour, (int)next, &best);
            }
        }
    }
    for (size_t at = 0; at < router->nodes.count; at++) {
        router->usage[router->nodes.items[at].cell].cheapest = 0;
    }
    grid->work += (int64_t)router->nodes.count * NODE_WORK;
    return best;
}

static bool append_detour(const PaintRouter *router, int last, PaintStroke *stroke) {
    if (last == PAINT_NONE) {
        return false;
    }
    const DetourNode *nodes = router->nodes.items;
    for (int at = last; nodes[at].parent != PAINT_NONE; at = nodes[at].parent) {
        stroke->length++;
    }
    for (int at = last, i = stroke->length; nodes[at].parent != PAINT_NONE; at = nodes[at].parent) {
        stroke->cells[--i] = nodes[at].cell;
    }
    return true;
}

static bool add_cheapest_bump(PaintRouter *router, int id, PaintStroke *stroke) {
    int *cells = stroke->cells;
    int best_cost = INT32_MAX;
    int best_edge = PAINT_NONE;
    int best_offset = 0;
    for (int edge = 0; edge + 1 < stroke->length; edge++) {
        /* This turns a direction by a right angle. */
        int across = paint_direction(cells[edge], cells[edge + 1], router->grid->stride) ^ PAINT_UP;
        for (int side = 0; side < 2; side++) {
            int offset = router->grid->offsets[across ^ side];
            int bump[] = {cells[edge] + offset, cells[edge + 1] + offset};
            if (is_passable(router, id, bump[0]) && is_passable(router, id, bump[1]) &&
                cost_of(router, bump, 2) < best_cost) {
                best_cost = cost_of(router, bump, 2);
                best_edge = edge;
                best_offset = offset;
            }
        }
    }
    router->grid->work += stroke->length * EDGE_WORK;
    if (best_edge == PAINT_NONE) {
        return false;
    }
    int *after = cells + best_edge + 1;
    memmove(after + 2, after, (size_t)(stroke->length - best_edge - 1) * sizeof *cells);
    after[0] = after[-1] + best_offset;
    after[1] = after[2] + best_offset;
    stroke->length += 2;
    set_taken(router, after, 2, true);
    return true;
}

/* Walks on at random over cheap cells. The cheapest detour alone never goes the long way round. */
static void walk_at_random(PaintRouter *router, int id, PaintStroke *stroke, int steps, int goal) {
    for (int step = 0; step < steps; step++) {
        int best = PAINT_NONE;
        uint32_t best_cost = UINT32_MAX;
        for (int direction = 0; direction < PAINT_DIRECTIONS; direction++) {
            int cell = stroke->cells[stroke->length - 1] + router->grid->offsets[direction];
            uint32_t cost =
                rng_below(&router->rng, (uint32_t)cell_cost(router, cell) + RANDOM_WALK_NOISE);
            if (cost < best_cost && cell != goal && is_passable(router, id, cell)) {
                best = cell;
                best_cost = cost;
            }
        }
        if (best == PAINT_NONE) {
            return;
        }
        stroke->cells[stroke->length++] = best;
        router->usage[best].taken = true;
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
static bool redraw(PaintRouter *router, int id, const PaintStroke *stroke, int first, int last,
                   int max_cost, PaintStroke *trial) {
    int steps = router->grid->clues[id].steps;
    int goal = last < steps ? stroke->cells[last] : PAINT_NONE;
    int tail = last < steps ? steps - last : 0;
    const int *tail_cells = stroke->cells + steps + 1 - tail;
    trial->length = 0;
    append(trial, stroke->cells, first + 1);
    set_taken(router, trial->cells, trial->length, true);
    set_taken(router, tail_cells, tail, true);
    if (rng_below(&router->rng, RANDOM_WALK_ODDS) == 0) {
        walk_at_random(router, id, trial,
                       (int)rng_below(&router->rng, (uint32_t)(steps - tail - first)), goal);
    }
    Detour detour = {
        .id = id,
        .from = trial->cells[trial->length - 1],
        .to = goal,
        .max_steps = steps + 1 - trial->length - tail,
        .max_cost = max_cost - cost_of(router, trial->cells, trial->length) -
                    cost_of(router, tail_cells, tail),
    };
    bool joined = append_detour(router, find_detour(router, detour), trial);
    append(trial, tail_cells, tail);
    set_taken(router, trial->cells, trial->length, true);
    while (joined && trial->length <= steps) {
        joined = add_cheapest_bump(router, id, trial);
    }
    set_taken(router, trial->cells, trial->length, false);
    router->grid->work += steps * 4 * EDGE_WORK;
    return joined && cost_of(router, trial->cells, trial->length) < max_cost;
}

/* A random place at which the stroke meets another, or PAINT_NONE. */
static int find_overlap(PaintRouter *router, const PaintStroke *stroke) {
    int chosen = PAINT_NONE;
    uint32_t seen = 0;
    for (int i = 1; i < stroke->length; i++) {
        if (router->usage[stroke->cells[i]].load > 0 && rng_below(&router->rng, ++seen) == 0) {
            chosen = i;
        }
    }
    return chosen;
}

/*
 * Improves a lifted stroke, though an empty one may stay empty. It replaces a
 * stretch by the cheapest detour, and then makes up the length with two-cell bumps:
 *
 *                         o - o
 *     o - o    becomes    |   |
 *                         o   o
 */
static void reshape(PaintRouter *router, int id, PaintStroke *stroke) {
    const PaintClue *clue = &router->grid->clues[id];
    stroke->cells[0] = clue->head;
    for (int attempt = 0; attempt < ATTEMPTS; attempt++) {
        router->salt = (uint32_t)rng_next(&router->rng) | 1;
        int overlap = find_overlap(router, stroke);
        if (stroke->length > 0 && overlap == PAINT_NONE) {
            return;
        }
        int first = 0;
        int last = clue->steps;
        if (stroke->length > 0 && rng_below(&router->rng, WHOLE_STROKE_ODDS) != 0) {
            first = overlap - 1 - (int)rng_below(&router->rng, STRETCH);
            last = overlap + 1 + (int)rng_below(&router->rng, STRETCH);
        }
        int max_cost = stroke->length == 0
                           ? INT32_MAX
                           : cost_of(router, stroke->cells, stroke->length) + TOLERANCE;
        PaintStroke trial;
        if (redraw(router, id, stroke, first < 0 ? 0 : first, last, max_cost, &trial)) {
            stroke->length = 0;
            append(stroke, trial.cells, trial.length);
        }
    }
}

static void enqueue(PaintRouter *router, int id) {
    Clue *clue = &router->clues[id];
    if (clue->waiting) {
        return;
    }
    clue->waiting = true;
    clue->next_waiting = PAINT_NONE;
    if (router->first_waiting == PAINT_NONE) {
        router->first_waiting = id;
    } else {
        router->clues[router->last_waiting].next_waiting = id;
    }
    router->last_waiting = id;
}

/* It returns false if it had to stop, and goes on at the next call. */
static bool start_part(PaintRouter *router, const PaintParts *parts, PaintPart part,
                       Deadline *deadline) {
    PaintGrid *grid = router->grid;
    Cursor *cursor = &router->cursor;
    if (!cursor->paused) {
        router->path_cells = 0;
        router->first_waiting = PAINT_NONE;
    }
    CURSOR_EACH (at, cursor, 0, part.end - part.begin, deadline) {
        int id = parts->order[part.begin + at];
        router->clues[id] = (Clue){.path = (int32_t)router->path_cells};
        router->path_cells += grid->clues[id].steps + 1U;
        enqueue(router, id);
    }
    return cursor_finish(cursor, 1) &&
           paint_grid_check_memory(grid,
                                   VEC_RESERVE(grid->heap, &router->paths, router->path_cells));
}

static int32_t *path_of(const PaintRouter *router, int id) {
    return router->paths.items + router->clues[id].path;
}

static void lift(PaintRouter *router, int id, PaintStroke *stroke) {
    stroke->length = router->clues[id].placed ? router->grid->clues[id].steps + 1 : 0;
    router->clues[id].placed = false;
    for (int i = 0; i < stroke->length; i++) {
        stroke->cells[i] = path_of(router, id)[i];
        Usage *usage = &router->usage[stroke->cells[i]];
        usage->load--;
        usage->users ^= id;
    }
}

/* A stroke has lost a clue. Each of its ends that can choose a partner must now find one. */
static void reopen_ends(PaintRouter *router, const PaintStroke *stroke) {
    const PaintGrid *grid = router->grid;
    int ends[] = {stroke->cells[0], stroke->cells[stroke->length - 1]};
    for (int side = 0; side < 2; side++) {
        int id = grid->squares[ends[side]].owner;
        if (router->usage[ends[side]].load == 0 && paint_clue_leads(&grid->clues[id])) {
            enqueue(router, id);
        }
    }
}

static void place(PaintRouter *router, int id, const PaintStroke *stroke) {
    bool overlaps = false;
    router->clues[id].placed = true;
    for (int i = 0; i < stroke->length; i++) {
        Usage *usage = &router->usage[stroke->cells[i]];
        if (usage->load == 1) {
            enqueue(router, usage->users);
        }
        if (usage->load > 0) {
            overlaps = true;
            add_conflict(router, stroke->cells[i]);
        }
        usage->load++;
        usage->users ^= id;
        path_of(router, id)[i] = stroke->cells[i];
    }
    if (overlaps) {
        enqueue(router, id);
    }
}

/* Strokes never share a clue: the one placed last takes it. */
static void place_and_displace(PaintRouter *router, int id, const PaintStroke *stroke) {
    Usage *end = &router->usage[stroke->cells[stroke->length - 1]];
    PaintStroke displaced;
    displaced.length = 0;
    if (end->load > 0) {
        add_conflict(router, stroke->cells[stroke->length - 1]);
        lift(router, end->users, &displaced);
    }
    place(router, id, stroke);
    if (displaced.length > 0) {
        reopen_ends(router, &displaced);
    }
}

static bool needs_placing(const PaintRouter *router, int id) {
    const PaintClue *clue = &router->grid->clues[id];
    if (!router->clues[id].placed) {
        return router->usage[clue->head].load == 0;
    }
    for (int i = 1; i < clue->steps; i++) {
        if (router->usage[path_of(router, id)[i]].load > 1) {
            return true;
        }
    }
    return false;
}

static void reroute_next(PaintRouter *router) {
    PaintGrid *grid = router->grid;
    int id = router->first_waiting;
    const PaintClue *clue = &grid->clues[id];
    router->first_waiting = router->clues[id].next_waiting;
    router->clues[id].waiting = false;
    grid->work += (clue->steps + 1) * CELL_WORK;
    if (!needs_placing(router, id)) {
        return;
    }
    PaintStroke old;
    lift(router, id, &old);
    PaintStroke stroke = old;
    reshape(router, id, &stroke);
    if (stroke.length == 0) {
        enqueue(router, id);
        return;
    }
    place_and_displace(router, id, &stroke);
    if (old.length > 0) {
        reopen_ends(router, &old);
    }
}

static bool write_part(PaintRouter *router, const PaintParts *parts, PaintPart part, uint8_t *links,
                       Deadline *deadline) {
    const PaintGrid *grid = router->grid;
    CURSOR_EACH (at, &router->cursor, 0, part.end - part.begin, deadline) {
        int id = parts->order[part.begin + at];
        const int32_t *path = path_of(router, id);
        for (int step = 0; router->clues[id].placed && step < grid->clues[id].steps; step++) {
            int direction = paint_direction(path[step], path[step + 1], grid->stride);
            links[path[step]] |= 1U << direction;
            links[path[step + 1]] |= 1U << (direction ^ 1);
        }
    }
    return cursor_finish(&router->cursor, 1);
}

PaintProgress paint_route(PaintRouter *router, PaintSearch *search, int part, int64_t work_limit,
                          Deadline *deadline) {
    PaintGrid *grid = router->grid;
    PaintPart clues = search->parts.stack.items[part];
    if (router->part != part && !start_part(router, &search->parts, clues, deadline)) {
        return PAINT_BROKEN_OFF;
    }
    router->part = part;
    while (!paint_grid_must_stop(grid, deadline)) {
        if (router->first_waiting == PAINT_NONE) {
            bool written = write_part(router, &search->parts, clues, search->guide, deadline);
            return written ? PAINT_SOLVED : PAINT_BROKEN_OFF;
        }
        if (grid->work >= work_limit) {
            return PAINT_GAVE_UP;
        }
        reroute_next(router);
        search->nodes++;
    }
    return PAINT_BROKEN_OFF;
}
