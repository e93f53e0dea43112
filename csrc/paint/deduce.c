#include "paint/deduce.h"

#include <string.h>

#include "core/bits.h"

/* Steps for listing one clue. A list made during the search is lost on backtracking. */
enum { FIRST_EFFORT = 256, EFFORT_GROWTH = 4, LAST_EFFORT = 4096, SEARCH_EFFORT = 512 };

/* Clues are started a band at a time, which keeps a large board's work in the processor's cache. */
enum { BATCH = 16384 };

enum { REVISION_WORK = 60, WAKING_WORK = 4, SCAN_WORK = 25, LISTING_WORK = 6 };

/* A scan finds a clue's region by distances, and lists the routes through a small one. */
enum { OUTSIDE, REACHED, INSIDE };

struct PaintScanCell {
    uint8_t status;
    union {
        uint8_t from_head;
        uint8_t index; /* in the region, once routes are being listed */
    };
    uint8_t to_end;
    uint8_t links; /* that every route has */
};

static bool is_inside(const PaintScan *scan, int cell) {
    return scan->cells[cell].status == INSIDE;
}

/* Breadth first from the head. The heads that it can join become the start of the region. */
static void search_from_head(PaintScan *scan, const PaintGrid *grid, int id) {
    const PaintClue clue = grid->clues[id];
    PaintScanCell *cells = scan->cells;
    int32_t *reached = scan->reached;
    int count = 0;
    int ends = 0;
    reached[count++] = clue.head;
    cells[clue.head] = (PaintScanCell){.status = INSIDE};
    for (int next = 0; next < count; next++) {
        int from = reached[next];
        int distance = cells[from].from_head + 1;
        for (int direction = 0; direction < PAINT_DIRECTIONS; direction++) {
            int cell = from + grid->offsets[direction];
            PaintSquare square = grid->squares[cell];
            if (square.owner == PAINT_PAINTED || cells[cell].status != OUTSIDE) {
                continue;
            }
            if (square.kind != 0) {
                if (square.kind == clue.kind && ((clue.steps - distance) & 1) == 0 &&
                    paint_can_join(grid, &clue, square.owner)) {
                    cells[cell] = (PaintScanCell){.status = INSIDE};
                    scan->region[ends++] = cell;
                }
            } else if (distance < clue.steps && (square.owner == PAINT_FREE || square.owner == id ||
                                                 paint_can_join(grid, &clue, square.owner))) {
                cells[cell] = (PaintScanCell){REACHED, .from_head = (uint8_t)distance};
                reached[count++] = cell;
            }
        }
    }
    scan->reached_count = count;
    scan->size = scan->ends = ends;
}

/* Breadth first from the ends, over the cells that are not too long a way round. */
static void search_from_ends(PaintScan *scan, const PaintGrid *grid, int steps) {
    PaintScanCell *cells = scan->cells;
    int32_t *region = scan->region;
    int size = scan->size;
    for (int next = 0; next < size; next++) {
        int from = region[next];
        int distance = cells[from].to_end + 1;
        for (int direction = 0; direction < PAINT_DIRECTIONS; direction++) {
            int cell = from + grid->offsets[direction];
            PaintScanCell *scanned = &cells[cell];
            if (scanned->status == REACHED && scanned->from_head + distance <= steps) {
                scanned->status = INSIDE;
                scanned->to_end = (uint8_t)distance;
                region[size++] = cell;
            }
        }
    }
    scan->size = size;
}

static unsigned ways_on(const PaintScan *scan, const PaintGrid *grid, int cell) {
    unsigned ways = 0;
    for (int direction = 0; direction < PAINT_DIRECTIONS; direction++) {
        ways |= (unsigned)is_inside(scan, cell + grid->offsets[direction]) << direction;
    }
    return ways;
}

/* A table, since the portable build has no instruction that counts bits. */
static int count_ways(unsigned ways) {
    static const uint8_t COUNTS[] = {0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4};
    return COUNTS[ways];
}

/* A stroke cannot come back out of a dead end. */
static void drop_dead_ends(PaintScan *scan, const PaintGrid *grid) {
    for (int at = scan->ends; at < scan->size; at++) {
        int cell = scan->region[at];
        while (is_inside(scan, cell) && grid->squares[cell].kind == 0) {
            unsigned ways = ways_on(scan, grid, cell);
            if (count_ways(ways) > 1) {
                break;
            }
            scan->cells[cell].status = REACHED;
            cell += ways == 0 ? 0 : grid->offsets[bits_lowest(ways)];
        }
    }
    int kept = scan->ends;
    for (int at = scan->ends; at < scan->size; at++) {
        scan->region[kept] = scan->region[at];
        kept += is_inside(scan, scan->region[at]);
    }
    scan->size = kept;
}

/*
 * A stroke with no cell to spare goes both ways from a cell that has only two. This fails if that
 * gives some cell more links than it can have.
 */
static bool force_links(PaintScan *scan, const PaintGrid *grid) {
    for (int at = scan->ends; at < scan->size - 1; at++) {
        int cell = scan->region[at];
        unsigned ways = ways_on(scan, grid, cell);
        if (count_ways(ways) != 2) {
            continue;
        }
        for (; ways != 0; ways &= ways - 1) {
            int direction = bits_lowest(ways);
            int next = cell + grid->offsets[direction];
            scan->cells[next].links |= 1U << (direction ^ 1);
            if (count_ways(scan->cells[next].links) > (grid->squares[next].kind != 0 ? 1 : 2)) {
                return false;
            }
        }
    }
    return true;
}

/* The directions, as bits, in which the stroke might leave one of its two heads. */
static unsigned exits_of(const PaintScan *scan, const PaintGrid *grid, int head) {
    unsigned forced = scan->cells[head].links;
    return forced != 0 ? forced : ways_on(scan, grid, head);
}

/*
 * Replaces the last scan. It fails if the clue has no partner in reach, or too little room.
 * Otherwise the region lies within the one that any earlier state of the grid gave.
 */
static bool scan_clue(PaintScan *scan, PaintGrid *grid, int id) {
    for (int at = 0; at < scan->reached_count; at++) {
        scan->cells[scan->reached[at]].status = OUTSIDE;
    }
    for (int at = 0; at < scan->ends; at++) {
        scan->cells[scan->region[at]].status = OUTSIDE;
    }
    const PaintClue *clue = &grid->clues[id];
    search_from_head(scan, grid, id);
    search_from_ends(scan, grid, clue->steps);
    drop_dead_ends(scan, grid);
    scan->region[scan->size++] = clue->head;
    grid->work += (scan->reached_count + scan->size) * SCAN_WORK;
    int spare = scan->size - scan->ends - clue->steps;
    bool is_tight = spare == 0 && scan->ends == 1;
    return scan->ends > 0 && spare >= 0 && (!is_tight || force_links(scan, grid));
}

/* The region as bit masks. */
typedef struct {
    uint64_t neighbors[PAINT_LISTED_CELLS];
    uint64_t near_enough[PAINT_LISTED_STEPS]; /* where a route may stand with so many steps left */
} RegionMasks;

static void build_masks(RegionMasks *masks, PaintScan *scan, const PaintGrid *grid, int steps) {
    memset(masks->near_enough, 0, sizeof masks->near_enough);
    for (int index = 0; index < scan->size; index++) {
        scan->cells[scan->region[index]].index = (uint8_t)index;
    }
    for (int index = 0; index < scan->size; index++) {
        int cell = scan->region[index];
        uint64_t neighbors = 0;
        for (int direction = 0; direction < PAINT_DIRECTIONS; direction++) {
            PaintScanCell beside = scan->cells[cell + grid->offsets[direction]];
            neighbors |= beside.status == INSIDE ? UINT64_C(1) << beside.index : 0;
        }
        masks->neighbors[index] = neighbors;
        if (index < scan->size - 1) {
            masks->near_enough[scan->cells[cell].to_end] |= UINT64_C(1) << index;
        }
    }
    for (int left = 2; left < steps; left++) {
        masks->near_enough[left] |= masks->near_enough[left - 1];
    }
}

/*
 * Appends every route of the clue just scanned to the grid's `routes`. It fails, adding none, if
 * that takes more than `effort` steps. The region and the stroke must be within the listed limits.
 */
static bool list_routes(PaintScan *scan, PaintGrid *grid, int id, int effort) {
    if (!paint_grid_check_memory(grid, grid->routes.count < INT32_MAX / 2 &&
                                           VEC_RESERVE(grid->heap, &grid->routes,
                                                       grid->routes.count + (size_t)effort))) {
        return false;
    }
    int steps = grid->clues[id].steps;
    RegionMasks masks;
    build_masks(&masks, scan, grid, steps);

    struct Level {
        PaintRoute route;
        uint64_t untried;
        int cell;
    } stack[PAINT_LISTED_STEPS];
    struct Level *top = stack;
    int head = scan->size - 1;
    top->route = (PaintRoute){.cells = UINT64_C(1) << head};
    top->untried = masks.neighbors[head] & masks.near_enough[steps - 1];
    top->cell = scan->region[head];

    PaintRoute *out = grid->routes.items + grid->routes.count;
    int spent = 0;
    for (int depth = 0; depth >= 0 && spent < effort;) {
        top = &stack[depth];
        if (top->untried == 0) {
            depth--;
            continue;
        }
        spent++;
        int index = bits_lowest(top->untried);
        top->untried &= top->untried - 1;
        int cell = scan->region[index];
        uint64_t direction = (uint64_t)paint_direction(top->cell, cell, grid->stride);
        PaintRoute route = {top->route.cells | UINT64_C(1) << index,
                            top->route.steps | direction << 2 * depth};
        if (depth == steps - 1) {
            *out++ = route;
            continue;
        }
        top = &stack[++depth];
        top->route = route;
        top->untried = masks.neighbors[index] & masks.near_enough[steps - 1 - depth] & ~route.cells;
        top->cell = cell;
    }
    grid->work += (spent + scan->size) * LISTING_WORK;
    if (spent == effort) {
        return false;
    }
    grid->routes.count = (size_t)(out - grid->routes.items);
    return true;
}

bool paint_deducer_open(PaintDeducer *deducer, Heap *heap, const PaintBoard *board,
                        PaintReasoning reasoning) {
    /* The cells within a stroke's length of its head form a diamond smaller than this. */
    enum { WIDEST = 2 * PAINT_MAX_LENGTH * PAINT_MAX_LENGTH };
    *deducer = (PaintDeducer){.effort = FIRST_EFFORT, .reasoning = reasoning};
    bool has_grid = paint_grid_open(&deducer->grid, heap, board);
    int room = deducer->grid.area < WIDEST ? deducer->grid.area : WIDEST;
    PaintScan *scan = &deducer->scan;
    scan->cells = HEAP_ZEROED_LATER(heap, PaintScanCell, deducer->grid.area);
    scan->reached = HEAP_ARRAY(heap, int32_t, room);
    scan->region = HEAP_ARRAY(heap, int32_t, room);
    return has_grid && scan->cells && scan->reached && scan->region;
}

static uint64_t ends_mask(const PaintClue *clue) {
    return (UINT64_C(1) << clue->ends) - 1;
}

/*
 * Works out, for each end, the cells that a route to it may not use: those that are painted, or
 * reserved by any clue but its own two. Returns whether any route can be affected.
 */
static bool find_obstacles(const PaintGrid *grid, int id, const int32_t *region,
                           uint64_t obstacles[]) {
    const PaintClue *clue = &grid->clues[id];
    uint64_t painted = 0;
    uint64_t reserved = 0;
    for (uint64_t rest = clue->reach; rest != 0; rest &= rest - 1) {
        int owner = grid->squares[region[bits_lowest(rest)]].owner;
        painted |= owner == PAINT_PAINTED ? rest & -rest : 0;
        reserved |= owner >= 0 && owner != id && owner != clue->partner ? rest & -rest : 0;
    }
    uint64_t ends = ends_mask(clue);
    uint64_t any = 0;
    for (uint64_t rest = clue->reach & ends; rest != 0; rest &= rest - 1) {
        int end = bits_lowest(rest);
        int other = grid->squares[region[end]].owner;
        uint64_t blocked = painted | reserved;
        if (other >= 0 && paint_can_join(grid, clue, other)) {
            blocked &= ~ends;
            for (uint64_t held = reserved & ~ends; held != 0; held &= held - 1) {
                bool shared = grid->squares[region[bits_lowest(held)]].owner == other;
                blocked ^= shared ? held & -held : 0;
            }
        }
        obstacles[end] = blocked;
        any |= blocked;
    }
    return any != 0;
}

/* Moves blocked routes behind the rest, where backtracking finds them, and counts the rest. */
static int drop_blocked(PaintRoute *routes, int count, const uint64_t obstacles[]) {
    int kept = 0;
    for (int at = 0; at < count; at++) {
        PaintRoute route = routes[at];
        routes[at] = routes[kept];
        routes[kept] = route;
        kept += (route.cells & obstacles[bits_lowest(route.cells)]) == 0;
    }
    return kept;
}

/* Draws the conclusions from a list that is new or has shrunk. */
static void conclude(PaintDeducer *deducer, int id, const int32_t *region) {
    PaintGrid *grid = &deducer->grid;
    PaintClue *clue = &grid->clues[id];
    const PaintRoute *routes = grid->routes.items + clue->routes;
    if (deducer->reasoning == PAINT_BY_SIGHT) {
        grid->open_clues -= clue->route_count == 1;
        return;
    }
    if (clue->route_count == 1) {
        paint_grid_place(grid, id, routes[0].steps);
        return;
    }
    uint64_t shared = UINT64_MAX;
    uint64_t reach = 0;
    for (int at = 0; at < clue->route_count; at++) {
        shared &= routes[at].cells;
        reach |= routes[at].cells;
    }
    clue->reach = reach;
    if (deducer->reasoning < PAINT_BY_RESERVING) {
        return;
    }
    if (clue->partner == PAINT_NONE && (shared & ends_mask(clue)) != 0) {
        paint_grid_pair(grid, id, grid->squares[region[bits_lowest(shared)]].owner);
    }
    for (; shared != 0; shared &= shared - 1) {
        int cell = region[bits_lowest(shared)];
        if (grid->squares[cell].owner == PAINT_FREE) {
            paint_grid_reserve(grid, id, cell);
        }
    }
}

static int count_open_routes(PaintGrid *grid, int id, const int32_t *region) {
    const PaintClue *clue = &grid->clues[id];
    uint64_t obstacles[PAINT_LISTED_CELLS];
    grid->work += clue->region_size * 2;
    if (!find_obstacles(grid, id, region, obstacles)) {
        return clue->route_count;
    }
    grid->work += clue->route_count * 2;
    return drop_blocked(grid->routes.items + clue->routes, clue->route_count, obstacles);
}

static bool revise_listed(PaintDeducer *deducer, int id) {
    PaintGrid *grid = &deducer->grid;
    const int32_t *region = paint_region(grid, &grid->clues[id]);
    int count = count_open_routes(grid, id, region);
    if (count > 0 && count < grid->clues[id].route_count) {
        paint_grid_change(grid, id)->route_count = count;
        conclude(deducer, id, region);
    }
    return count > 0;
}

/* A clue's first region is the largest that it will have, so it is stored and watched once. */
static void store_region(PaintGrid *grid, const PaintScan *scan, int id) {
    PaintClue *clue = &grid->clues[id];
    size_t total = grid->regions.count + (size_t)scan->size;
    if (!paint_grid_check_memory(grid, total < INT32_MAX &&
                                           VEC_RESERVE(grid->heap, &grid->regions, total))) {
        return;
    }
    clue->region = (int32_t)grid->regions.count;
    grid->regions.count = total;
    memcpy(paint_region(grid, clue), scan->region, (size_t)scan->size * sizeof(int32_t));
    for (int at = 0; at < scan->size; at++) {
        if (paint_region_uses(clue, at)) {
            paint_grid_watch(grid, id, scan->region[at]);
        }
    }
}

/* The cells that left the region stay behind it, where backtracking finds them. */
static void shrink_region(int32_t *region, int size, const PaintScan *scan) {
    for (int at = size - 1, last = size - 1; at >= 0; at--) {
        if (!is_inside(scan, region[at])) {
            region[last--] = region[at];
        }
    }
    memcpy(region, scan->region, (size_t)scan->size * sizeof *region);
}

/* Returns false only if the list turns out empty. */
static bool try_listing(PaintDeducer *deducer, int id) {
    PaintGrid *grid = &deducer->grid;
    PaintScan *scan = &deducer->scan;
    PaintClue *clue = &grid->clues[id];
    size_t first = grid->routes.count;
    if (!list_routes(scan, grid, id, grid->recording ? SEARCH_EFFORT : deducer->effort)) {
        /* Not worth another try until the region has lost an eighth. */
        clue->list_from = (uint8_t)(scan->size - 1 - scan->size / 8);
        return true;
    }
    clue->stage = PAINT_LISTED;
    clue->ends = (uint8_t)scan->ends;
    clue->reach = UINT64_MAX >> (PAINT_LISTED_CELLS - scan->size);
    clue->routes = (int32_t)first;
    clue->route_count = (int32_t)(grid->routes.count - first);
    if (clue->partner == PAINT_NONE) {
        clue->route_count = count_open_routes(grid, id, scan->region);
    }
    if (clue->route_count == 0) {
        return false;
    }
    conclude(deducer, id, scan->region);
    grid->routes.count = first + (clue->stage == PAINT_DONE ? 0 : (size_t)clue->route_count);
    return true;
}

/* Extends a head that has one way to go. */
static bool extend_if_forced(PaintDeducer *deducer, int id) {
    PaintGrid *grid = &deducer->grid;
    const PaintClue *clue = &grid->clues[id];
    unsigned exits = exits_of(&deducer->scan, grid, clue->head);
    int other_head = grid->clues[clue->partner].head;
    if (paint_grid_adjacent(grid, clue->head, other_head)) {
        exits &= ~(1U << paint_direction(clue->head, other_head, grid->stride));
    }
    if (exits == 0 || (exits & (exits - 1)) != 0 || clue->steps == 1) {
        return false;
    }
    paint_grid_extend(grid, id, bits_lowest(exits));
    return true;
}

static bool revise_unlisted(PaintDeducer *deducer, int id) {
    PaintGrid *grid = &deducer->grid;
    PaintScan *scan = &deducer->scan;
    if (!scan_clue(scan, grid, id)) {
        return false;
    }
    PaintClue *clue = paint_grid_change(grid, id);
    bool is_new = clue->stage == PAINT_UNSEEN;
    if (is_new) {
        clue->stage = PAINT_UNLISTED;
    } else {
        shrink_region(paint_region(grid, clue), clue->region_size, scan);
    }
    clue->region_size = scan->size;
    if (scan->size <= clue->list_from && clue->steps <= PAINT_LISTED_STEPS &&
        !try_listing(deducer, id)) {
        return false;
    }
    if (is_new && clue->stage != PAINT_DONE) {
        store_region(grid, scan, id);
    }
    if (clue->stage == PAINT_UNLISTED && scan->ends == 1 &&
        deducer->reasoning >= PAINT_BY_RESERVING) {
        if (clue->partner == PAINT_NONE) {
            paint_grid_pair(grid, id, grid->squares[scan->region[0]].owner);
            paint_grid_wake(grid, id);
        } else if (!extend_if_forced(deducer, id)) {
            extend_if_forced(deducer, clue->partner);
        }
    }
    return true;
}

bool paint_revise(PaintDeducer *deducer, int id) {
    const PaintClue *clue = &deducer->grid.clues[id];
    deducer->grid.work += REVISION_WORK;
    if (clue->stage == PAINT_LISTED) {
        return revise_listed(deducer, id);
    }
    return !paint_clue_leads(clue) || revise_unlisted(deducer, id);
}

PaintOutcome paint_propagate(PaintDeducer *deducer, Deadline *deadline) {
    PaintGrid *grid = &deducer->grid;
    while (!paint_grid_must_stop(grid, deadline)) {
        int id = paint_grid_next_waiting(grid);
        if (id == PAINT_NONE) {
            return PAINT_HOLDS;
        }
        if (!paint_revise(deducer, id) && !grid->out_of_memory) {
            grid->notes[id].failures++;
            return PAINT_FAILS;
        }
    }
    return PAINT_STOPPED;
}

/*
 * Makes room for what all the clues will need, judging by the first batch: moving a list of many
 * megabytes would outlast a slice. It is only a guess, so it gives way if memory is short.
 */
static void expect_more_batches(PaintGrid *grid) {
    size_t times = (size_t)grid->clue_count / BATCH + 1;
    times += times / 4;
    size_t bytes = grid->regions.count * sizeof(int32_t) + grid->routes.count * sizeof(PaintRoute) +
                   grid->watches.count * sizeof(PaintWatch);
    if (bytes < heap_room(grid->heap) / 2 / times) {
        (void)VEC_RESERVE(grid->heap, &grid->regions, grid->regions.count * times);
        (void)VEC_RESERVE(grid->heap, &grid->routes, grid->routes.count * times);
        (void)VEC_RESERVE(grid->heap, &grid->watches, grid->watches.count * times);
    }
}

bool paint_wake_batch(PaintDeducer *deducer) {
    PaintGrid *grid = &deducer->grid;
    if (deducer->next_batch >= grid->clue_count) {
        /* What takes much effort to list has many routes, which is all that sight asks. */
        if (deducer->effort >= LAST_EFFORT || deducer->reasoning == PAINT_BY_SIGHT) {
            return false;
        }
        deducer->effort *= EFFORT_GROWTH;
        deducer->next_batch = 0;
    }
    int first = deducer->next_batch;
    if (first == BATCH && deducer->effort == FIRST_EFFORT) {
        expect_more_batches(grid);
    }
    deducer->next_batch += BATCH;
    for (int id = first; id < deducer->next_batch && id < grid->clue_count; id++) {
        PaintClue *clue = &grid->clues[id];
        if (clue->stage <= PAINT_UNLISTED && clue->region_size <= PAINT_LISTED_CELLS) {
            clue->list_from = PAINT_LISTED_CELLS;
            paint_grid_wake(grid, id);
        }
        grid->work += WAKING_WORK;
    }
    return true;
}

PaintOutcome paint_deduce(PaintDeducer *deducer, Deadline *deadline) {
    if (!paint_grid_load(&deducer->grid, deadline)) {
        return PAINT_STOPPED;
    }
    PaintOutcome outcome;
    do {
        outcome = paint_propagate(deducer, deadline);
    } while (outcome == PAINT_HOLDS && paint_wake_batch(deducer));
    return outcome;
}
