/*
 * Alternating chains. Two claims are strongly linked if they cannot both be false, as a digit's
 * only two places in a row are. They are weakly linked if they cannot both be true. Along a chain
 * whose links are strong and weak by turns, a false first claim makes the second true, the third
 * false, and so on, up to a true last one. So one of the two ends is true, and whatever clashes
 * with both goes. If the ends clash too, the chain closes into a loop, and each of its weak links
 * has a true end as well.
 *
 * The position becomes a graph. A vertex is a claim that one of some cells holds a digit. A tie is
 * a few vertices of which at most one is false, so that any two are strongly linked. Vertices that
 * are weakly linked are rivals. A breadth-first search from a vertex finds the shortest chain to
 * each other. Most named techniques are chains with only some kinds of link, or of one length.
 */
#include <string.h>

#include "sudoku/logic/inquiry.h"

/* The kinds of link. All but the last are strong. */
enum {
    BY_PLACES = 1, /* a digit's two places in a unit */
    BY_PAIRS = 2,  /* a cell's two candidates */
    BY_GROUPS = 4, /* a digit's places, split between two other units */
    BY_SETS = 8,   /* two digits of an almost locked set of several cells */
    BY_CELLS = 16, /* any two candidates of a cell */
    PLAIN_LINKS = BY_PLACES | BY_PAIRS | BY_CELLS,
};

enum {
    MAX_LENGTH = 12, /* in strong links, as every length here is */

    /* Each digit has a block of vertex numbers, so that a `Cells` can be a set of its vertices. */
    BLOCK = SUDOKU_MAX_CELLS,
    MAX_VERTICES = SUDOKU_MAX_SIZE * BLOCK,
    MAX_TIES = 4096, /* a graph that is full leaves out the larger sets */
    MAX_TIED = SUDOKU_LARGEST_ALMOST_SET + 1,
    SETS_A_PART = 64,
    NONE = -1,
};

/* A chain shorter than its variant allows is a fish, a wing or a set. */
static const struct {
    int kinds;
    int shortest;
    int longest;
} VARIANTS[] = {
    [SUDOKU_TURBOTS] = {BY_PLACES, 2, 2},
    [SUDOKU_GROUPED_TURBOTS] = {BY_PLACES | BY_GROUPS, 2, 2},
    [SUDOKU_THREE_LINKS] = {BY_PLACES | BY_GROUPS, 3, 3},
    [SUDOKU_REMOTE_PAIRS] = {BY_PAIRS, 4, MAX_LENGTH},

    /* A chain belongs only to the first of these that has all its kinds of link. */
    [SUDOKU_XY_CHAINS] = {BY_PAIRS, 4, MAX_LENGTH},
    [SUDOKU_X_CHAINS] = {BY_PLACES, 3, MAX_LENGTH},
    [SUDOKU_GROUPED_X_CHAINS] = {BY_PLACES | BY_GROUPS, 3, MAX_LENGTH},
    [SUDOKU_PLAIN_CHAINS] = {PLAIN_LINKS, 3, MAX_LENGTH},
    [SUDOKU_GROUPED_CHAINS] = {PLAIN_LINKS | BY_GROUPS, 2, MAX_LENGTH},
    [SUDOKU_SET_CHAINS] = {BY_PAIRS | BY_SETS, 2, MAX_LENGTH},
    [SUDOKU_ANY_CHAINS] = {PLAIN_LINKS | BY_GROUPS | BY_SETS, 2, MAX_LENGTH},
};

/* A vertex's seat in a tie is the tie's number times MAX_TIED, plus its place there. */
typedef struct {
    SudokuNode node;
    int16_t cell;       /* its only one, or NONE */
    bool is_true;       /* in the solution */
    int16_t first_seat; /* its seats make a list, from its simplest tie on */
    int16_t last_seat;
    Cells cells;
    Cells seeing; /* the other holders of its digit that it would rule out */
    Cells rivals; /* among its digit's vertices */
} Vertex;

typedef struct {
    int kind;
    SudokuAlmostSet set; /* a digit's places have only its unit */
    int count;
    int16_t vertices[MAX_TIED];
} Tie;

/* How the search came to take a vertex as true. */
typedef struct {
    int16_t vertex;
    int16_t tie;    /* the strong link that made it so */
    int16_t denied; /* the false vertex at that link's other end */
    int16_t cause;  /* the arrival at that one's true rival, or NONE */
    int16_t length;
} Arrival;

struct SudokuGraph {
    const SudokuPosition *position;
    int variant;
    int tie_count;
    int vertex_counts[SUDOKU_MAX_SIZE];
    int16_t vertex_at[SUDOKU_MAX_CELLS][SUDOKU_MAX_SIZE]; /* or NONE */

    /* The search from one vertex. */
    int start;
    int arrival_count;
    Cells denied[SUDOKU_MAX_SIZE];
    Cells affirmed[SUDOKU_MAX_SIZE];
    uint8_t spent_seats[MAX_TIES]; /* a bit for each place whose vertex is known to be affirmed */

    Vertex vertices[MAX_VERTICES];
    Tie ties[MAX_TIES];
    int16_t next_seats[MAX_TIES * MAX_TIED];
    Arrival arrivals[MAX_VERTICES];
};

static bool uses(const SudokuGraph *graph, int kind) {
    return (VARIANTS[graph->variant].kinds & kind) != 0;
}

static int add_vertex(SudokuGraph *graph, SudokuNode node, Cells cells) {
    const SudokuPosition *position = graph->position;
    Cells seeing = sudoku_seeing_node(position, node);
    bool leads_nowhere = !cells_any(seeing) && !sudoku_has_one(node.slots);
    if (leads_nowhere || graph->vertex_counts[node.digit] == BLOCK) {
        return NONE;
    }
    int number = node.digit * BLOCK + graph->vertex_counts[node.digit]++;
    Vertex *vertex = &graph->vertices[number];
    *vertex = (Vertex){.node = node, .cell = NONE, .first_seat = NONE, .cells = cells};
    vertex->seeing = seeing;
    for (unsigned slots = node.slots; slots != 0; slots &= slots - 1) {
        int cell = sudoku_grid_cell(&position->grid, node.unit, slots);
        vertex->is_true |= position->solution[cell] == node.digit + 1;
    }
    if (sudoku_has_one(node.slots)) {
        vertex->cell = (int16_t)cells_first(cells);
        graph->vertex_at[vertex->cell][node.digit] = (int16_t)number;
    }
    return number;
}

/* Adds the vertex if it is new. Gives NONE if there is no room, or no use for it. */
static int vertex_for(SudokuGraph *graph, SudokuNode node) {
    const SudokuGrid *grid = &graph->position->grid;
    if (sudoku_has_one(node.slots)) {
        int cell = sudoku_grid_cell(grid, node.unit, node.slots);
        int known = graph->vertex_at[cell][node.digit];
        return known != NONE ? known : add_vertex(graph, node, cells_only(cell));
    }
    Cells cells = sudoku_cells_at(grid, node.unit, node.slots);
    for (int i = 0; i < graph->vertex_counts[node.digit]; i++) {
        if (cells_equal(graph->vertices[node.digit * BLOCK + i].cells, cells)) {
            return node.digit * BLOCK + i;
        }
    }
    return add_vertex(graph, node, cells);
}

static void add_tie(SudokuGraph *graph, int kind, SudokuAlmostSet set, const SudokuNode *nodes,
                    int count) {
    if (graph->tie_count == MAX_TIES) {
        return;
    }
    Tie *tie = &graph->ties[graph->tie_count];
    *tie = (Tie){.kind = kind, .set = set};
    for (int i = 0; i < count; i++) {
        int number = vertex_for(graph, nodes[i]);
        if (number == NONE) {
            continue;
        }
        Vertex *vertex = &graph->vertices[number];
        int16_t seat = (int16_t)(graph->tie_count * MAX_TIED + tie->count);
        if (vertex->first_seat == NONE) {
            vertex->first_seat = seat;
        } else {
            graph->next_seats[vertex->last_seat] = seat;
        }
        vertex->last_seat = seat;
        graph->next_seats[seat] = NONE;
        tie->vertices[tie->count++] = (int16_t)number;
    }
    graph->tie_count++;
}

static void split_places(SudokuGraph *graph, int kind, int unit, int digit, unsigned near) {
    unsigned far = graph->position->grid.places[unit][digit] & ~near;
    const SudokuNode ends[] = {sudoku_node(unit, near, digit), sudoku_node(unit, far, digit)};
    add_tie(graph, kind, (SudokuAlmostSet){.unit = (uint8_t)unit}, ends, 2);
}

/* A group is the places that the unit shares with another. The rest must lie in a third. */
static void tie_groups(SudokuGraph *graph, int unit, int digit) {
    const SudokuGrid *grid = &graph->position->grid;
    unsigned places = grid->places[unit][digit];
    uint64_t own = UINT64_C(1) << unit;
    uint64_t once = 0;
    uint64_t twice = 0;
    for (unsigned slots = places; slots != 0; slots &= slots - 1) {
        uint64_t units = grid->layout->units_of[sudoku_grid_cell(grid, unit, slots)];
        twice |= once & units;
        once |= units;
    }
    for (uint64_t others = twice & ~own; others != 0; others &= others - 1) {
        Cells members = graph->position->members[bits_lowest(others)];
        unsigned near = places & sudoku_slots_of(grid, unit, members);
        if (near != places && sudoku_shared_units(grid, unit, places & ~near) != own) {
            split_places(graph, BY_GROUPS, unit, digit, near);
        }
    }
}

static void tie_places(SudokuGraph *graph, int digit) {
    const SudokuGrid *grid = &graph->position->grid;
    for (int unit = 0; unit < grid->layout->unit_count; unit++) {
        unsigned places = grid->places[unit][digit];
        if (sudoku_has_two(places)) {
            split_places(graph, BY_PLACES, unit, digit, places & (places - 1));
        } else if (places != 0 && uses(graph, BY_GROUPS)) {
            tie_groups(graph, unit, digit);
        }
    }
}

static void tie_set(SudokuGraph *graph, int kind, SudokuAlmostSet set) {
    SudokuNode nodes[MAX_TIED];
    int count = 0;
    for (unsigned digits = set.digits; digits != 0; digits &= digits - 1) {
        nodes[count++] = sudoku_set_node(&graph->position->grid, set, bits_lowest(digits));
    }
    add_tie(graph, kind, set, nodes, count);
}

static void tie_pairs(SudokuGraph *graph) {
    const SudokuGrid *grid = &graph->position->grid;
    for (int cell = 0; cell < grid->layout->cell_count; cell++) {
        if (sudoku_has_two(grid->candidates[cell])) {
            SudokuNode node = sudoku_node_at(grid, cell, 0);
            tie_set(graph, BY_PAIRS,
                    (SudokuAlmostSet){node.unit, node.slots, grid->candidates[cell]});
        }
    }
}

static void tie_sets(SudokuGraph *graph, int first) {
    const SudokuPosition *position = graph->position;
    for (int i = first; i < first + SETS_A_PART && i < position->set_count; i++) {
        if (!sudoku_has_one(position->sets[i].slots)) {
            tie_set(graph, BY_SETS, position->sets[i]);
        }
    }
}

static void find_rivals(SudokuGraph *graph, int digit) {
    Vertex *vertices = &graph->vertices[digit * BLOCK];
    for (int one = 0; one < graph->vertex_counts[digit]; one++) {
        for (int other = 0; other < one; other++) {
            if (cells_within(vertices[other].cells, vertices[one].seeing)) {
                cells_add(&vertices[one].rivals, other);
                cells_add(&vertices[other].rivals, one);
            }
        }
    }
}

static void tie_units_and_cells(SudokuGraph *graph, const SudokuPosition *position, int variant) {
    const SudokuLayout *layout = position->grid.layout;
    graph->position = position;
    graph->variant = variant;
    graph->tie_count = 0;
    memset(graph->vertex_counts, 0, sizeof graph->vertex_counts);
    memset(graph->vertex_at, NONE, (size_t)layout->cell_count * sizeof *graph->vertex_at);
    if (uses(graph, BY_PLACES)) {
        for (int digit = 0; digit < layout->size; digit++) {
            tie_places(graph, digit);
        }
    }
    if (uses(graph, BY_PAIRS)) {
        tie_pairs(graph);
    }
}

/* Its vertices are false and true by turns, and tie i joins vertices 2i and 2i + 1. */
typedef struct {
    const SudokuPosition *position;
    int variant;
    int kinds;
    int length;
    const Vertex *first, *last;
    const Vertex *vertices[2 * MAX_LENGTH];
    const Tie *ties[MAX_LENGTH];
} Chain;

/* It starts from the lower end. Starting from the true one would give the answer away. */
static void trace(const SudokuGraph *graph, const Arrival *arrival, Chain *chain) {
    bool backward = arrival->vertex < graph->start;
    chain->position = graph->position;
    chain->variant = graph->variant;
    chain->first = &graph->vertices[backward ? arrival->vertex : graph->start];
    chain->last = &graph->vertices[backward ? graph->start : arrival->vertex];
    chain->kinds = 0;
    chain->length = arrival->length;
    for (int link = 0; link < chain->length; link++) { /* from the arrival back to the start */
        int i = backward ? link : chain->length - 1 - link;
        chain->vertices[2 * i + backward] = &graph->vertices[arrival->denied];
        chain->vertices[2 * i + !backward] = &graph->vertices[arrival->vertex];
        chain->ties[i] = &graph->ties[arrival->tie];
        chain->kinds |= graph->ties[arrival->tie].kind;
        arrival = arrival->cause != NONE ? &graph->arrivals[arrival->cause] : arrival;
    }
    /* Ends of different digits count too: they can remove a candidate only from their own cells. */
    for (int i = 0; i < chain->length; i++) {
        const Vertex *next = i + 1 < chain->length ? chain->vertices[2 * i + 2] : chain->first;
        if (chain->vertices[2 * i + 1]->node.digit != next->node.digit) {
            chain->kinds |= BY_CELLS;
        }
    }
}

static bool is_remote_pair(const Chain *chain) {
    for (int i = 1; i < chain->length; i++) {
        if (chain->ties[i]->set.digits != chain->ties[0]->set.digits) {
            return false;
        }
    }
    return chain->kinds == BY_PAIRS;
}

static bool suits_variant(const Chain *chain) {
    switch (chain->variant) {
    case SUDOKU_TURBOTS:
    case SUDOKU_THREE_LINKS:
        return true;
    case SUDOKU_GROUPED_TURBOTS:
        return (chain->kinds & BY_GROUPS) != 0;
    case SUDOKU_REMOTE_PAIRS:
        return is_remote_pair(chain);
    default: {
        int simplest = SUDOKU_XY_CHAINS;
        while ((chain->kinds & ~VARIANTS[simplest].kinds) != 0) {
            simplest++;
        }
        return chain->variant == simplest;
    }
    }
}

/* Ends that partly overlap, or a set that lies within another, hide some simpler step. */
static bool is_tangled(const Chain *chain) {
    const Vertex *first = chain->first;
    const Vertex *last = chain->last;
    bool ends_meet = first->node.digit == last->node.digit && cells_meet(first->cells, last->cells);
    bool returns_to_cell = first == last && first->cell != NONE;
    if (ends_meet && !returns_to_cell && chain->variant != SUDOKU_SET_CHAINS) {
        return true;
    }
    Cells sets[MAX_LENGTH];
    for (int i = 0; i < chain->length; i++) {
        SudokuAlmostSet set = chain->ties[i]->set;
        sets[i] = sudoku_cells_at(&chain->position->grid, set.unit, set.slots);
        for (int j = 0; j < i; j++) {
            if (cells_meet(sets[i], sets[j]) &&
                (cells_within(sets[i], sets[j]) || cells_within(sets[j], sets[i]))) {
                return true;
            }
        }
    }
    return false;
}

static bool share_a_cell(const Vertex *a, const Vertex *b) {
    return a->cell != NONE && a->cell == b->cell;
}

static bool are_rivals(const Vertex *a, const Vertex *b) {
    return a->node.digit == b->node.digit ? cells_within(b->cells, a->seeing) : share_a_cell(a, b);
}

/* Removes what would make both false. */
static void keep_either(const SudokuGrid *grid, const Vertex *a, const Vertex *b,
                        SudokuStep *step) {
    if (share_a_cell(a, b)) {
        unsigned others = grid->candidates[a->cell] & ~(1U << a->node.digit | 1U << b->node.digit);
        for (; others != 0; others &= others - 1) {
            sudoku_step_remove_cells(step, grid, a->cells, bits_lowest(others));
        }
    } else if (a->node.digit == b->node.digit) {
        sudoku_step_remove_cells(step, grid, cells_and(a->seeing, b->seeing), a->node.digit);
    } else {
        if (a->cell != NONE && cells_has(&b->seeing, a->cell)) {
            sudoku_step_remove_cells(step, grid, a->cells, b->node.digit);
        }
        if (b->cell != NONE && cells_has(&a->seeing, b->cell)) {
            sudoku_step_remove_cells(step, grid, b->cells, a->node.digit);
        }
    }
}

static unsigned digit_at(const Chain *chain, int index) {
    return 1U << chain->vertices[index]->node.digit;
}

/* A set in a loop lacks one of the two digits that link it, and so holds all its others. */
static void close_loop(const Chain *chain, SudokuStep *step) {
    for (int i = 0; i < chain->length; i++) {
        const Vertex *next = chain->vertices[(2 * i + 2) % (2 * chain->length)];
        keep_either(&chain->position->grid, chain->vertices[2 * i + 1], next, step);
        SudokuAlmostSet set = chain->ties[i]->set;
        unsigned held = set.digits & ~(digit_at(chain, 2 * i) | digit_at(chain, 2 * i + 1));
        sudoku_step_remove_held(step, chain->position, &set, 1, held);
    }
}

/* The first set or the last holds all its digits but the one that links it, not just the end's. */
static void join_outer_sets(const Chain *chain, SudokuStep *step) {
    const SudokuAlmostSet outer[] = {chain->ties[0]->set, chain->ties[chain->length - 1]->set};
    unsigned links = digit_at(chain, 1) | digit_at(chain, 2 * chain->length - 2);
    unsigned shared = outer[0].digits & outer[1].digits & ~links;
    sudoku_step_show_digits(step, sudoku_step_remove_held(step, chain->position, outer, 2, shared));
}

/* Cells with the same two candidates hold them by turns, so any odd one and even one hold both. */
static void use_remote_pair(const Chain *chain, SudokuStep *step) {
    const SudokuPosition *position = chain->position;
    Cells seeing[2] = {{{0}}};
    for (int i = 0; i < chain->length; i++) {
        seeing[i % 2] = cells_or(seeing[i % 2], position->peers[chain->vertices[2 * i]->cell]);
    }
    for (unsigned digits = chain->ties[0]->set.digits; digits != 0; digits &= digits - 1) {
        sudoku_step_remove_cells(step, &position->grid, cells_and(seeing[0], seeing[1]),
                                 bits_lowest(digits));
    }
}

/* Two shapes of turbot fish have names of their own. */
static int shape_of_turbot(const Chain *chain) {
    const SudokuLayout *layout = chain->position->grid.layout;
    SudokuUnitKind one = sudoku_unit_kind(layout, chain->ties[0]->set.unit);
    SudokuUnitKind two = sudoku_unit_kind(layout, chain->ties[1]->set.unit);
    if (one > SUDOKU_COLUMN || two > SUDOKU_COLUMN) {
        return SUDOKU_OPEN;
    }
    const SudokuMembership *near = layout->memberships[chain->vertices[1]->cell];
    const SudokuMembership *far = layout->memberships[chain->vertices[2]->cell];
    if (one == two) {
        return near[one].slot == far[one].slot ? SUDOKU_SKYSCRAPER : SUDOKU_OPEN;
    }
    return near[SUDOKU_BOX].unit == far[SUDOKU_BOX].unit ? SUDOKU_KITE : SUDOKU_OPEN;
}

/* Adds the removals that the chain's form allows, and returns that form. */
static int use_form(const Chain *chain, bool is_loop, SudokuStep *step) {
    bool of_sets = chain->variant == SUDOKU_SET_CHAINS;
    if (is_loop) {
        close_loop(chain, step);
        if (chain->variant == SUDOKU_THREE_LINKS && (chain->kinds & BY_GROUPS) != 0) {
            return SUDOKU_GROUPED_LOOP;
        }
        return of_sets && chain->length == 2 ? SUDOKU_TWO_SET_LOOP : SUDOKU_LOOP;
    }
    if (of_sets) {
        join_outer_sets(chain, step);
        if (chain->length <= 3) {
            return chain->length == 2 ? SUDOKU_TWO_SETS : SUDOKU_THREE_SETS;
        }
    } else if (chain->variant == SUDOKU_REMOTE_PAIRS) {
        use_remote_pair(chain, step);
    } else if (chain->variant == SUDOKU_TURBOTS) {
        return shape_of_turbot(chain);
    } else if (chain->first == chain->last && (VARIANTS[chain->variant].kinds & BY_CELLS) != 0) {
        return SUDOKU_RETURNING;
    }
    return SUDOKU_OPEN;
}

static void show_chain(const Chain *chain, bool is_loop, SudokuStep *step) {
    const SudokuGrid *grid = &chain->position->grid;
    int count = 2 * chain->length;
    SudokuNode nodes[2 * MAX_LENGTH + 1];
    unsigned digits = 0;
    if (!is_loop) {
        sudoku_step_show_node(step, SUDOKU_ENDS, grid, chain->first->node);
        sudoku_step_show_node(step, SUDOKU_ENDS, grid, chain->last->node);
    }
    for (int link = 0; link < chain->length; link++) {
        for (int i = 2 * link; i <= 2 * link + 1; i++) {
            nodes[i] = chain->vertices[i]->node;
            digits |= digit_at(chain, i);
            sudoku_step_show_node(step, SUDOKU_CHAIN, grid, nodes[i]);
        }
    }
    nodes[count] = chain->first->node;
    sudoku_step_show_chain(step, nodes, is_loop ? count + 1 : count);
    if (step->digit_count == 0) {
        sudoku_step_show_digits(step, digits);
    }
    /* The sentence for a chain of one length names its units, and its rating is fixed. */
    bool one_length = VARIANTS[chain->variant].longest < MAX_LENGTH;
    bool is_fixed = one_length || chain->variant == SUDOKU_REMOTE_PAIRS;
    step->penalty = is_fixed ? 0 : sudoku_length_penalty(count);
    for (int i = 0; i < chain->length; i++) {
        const Tie *tie = chain->ties[i];
        if (one_length) {
            sudoku_step_show_unit(step, tie->set.unit);
        } else if (tie->kind == BY_SETS || chain->variant == SUDOKU_SET_CHAINS) {
            step->links[2 * i].set = sudoku_node(tie->set.unit, tie->set.slots, 0);
            sudoku_step_show_node(step, SUDOKU_SET, grid, step->links[2 * i].set);
        }
    }
}

static void try_chain(const SudokuGraph *graph, const Arrival *arrival, SudokuStep *step) {
    const Vertex *first = &graph->vertices[graph->start];
    const Vertex *last = &graph->vertices[arrival->vertex];
    bool met_before = last->is_true && last < first;
    if (met_before || arrival->length < VARIANTS[graph->variant].shortest) {
        return;
    }
    bool may_close = graph->variant >= SUDOKU_XY_CHAINS || graph->variant == SUDOKU_THREE_LINKS;
    bool is_loop = may_close && are_rivals(first, last);
    keep_either(&graph->position->grid, first, last, step);
    if (!is_loop && step->removal_count == 0) {
        return;
    }
    Chain chain;
    trace(graph, arrival, &chain);
    if (!suits_variant(&chain) || is_tangled(&chain)) {
        sudoku_step_clear(step);
        return;
    }
    step->form = use_form(&chain, is_loop, step);
    if (step->removal_count > 0) {
        show_chain(&chain, is_loop, step);
    }
    sudoku_step_report(step);
}

static bool is_in(const Cells set[SUDOKU_MAX_SIZE], unsigned vertex) {
    return cells_has(&set[vertex / BLOCK], vertex % BLOCK);
}

static void put_in(Cells set[SUDOKU_MAX_SIZE], unsigned vertex) {
    cells_add(&set[vertex / BLOCK], vertex % BLOCK);
}

static bool overlap(const SudokuGraph *graph, int one, int other) {
    return one / BLOCK == other / BLOCK &&
           cells_meet(graph->vertices[one].cells, graph->vertices[other].cells);
}

/* What the chain up to an arrival has used, which it may not use again. */
typedef struct {
    int arrival;
    int length;
    int16_t ties[MAX_LENGTH];
    unsigned digits;
    Cells cells[SUDOKU_MAX_SIZE]; /* for those digits; the chain may return to its start */
} Path;

static void add_to_path(Path *path, const Vertex *vertex) {
    int digit = vertex->node.digit;
    bool is_known = (path->digits >> digit & 1) != 0;
    path->cells[digit] = is_known ? cells_or(path->cells[digit], vertex->cells) : vertex->cells;
    path->digits |= 1U << digit;
}

static void find_path(const SudokuGraph *graph, int arrival, Path *path) {
    path->arrival = arrival;
    path->length = 0;
    path->digits = 0;
    for (; arrival != NONE; arrival = graph->arrivals[arrival].cause) {
        Arrival link = graph->arrivals[arrival];
        path->ties[path->length++] = link.tie;
        add_to_path(path, &graph->vertices[link.vertex]);
        if (link.length > 1) {
            add_to_path(path, &graph->vertices[link.denied]);
        }
    }
}

static bool meets_path(const SudokuGraph *graph, const Path *path, int vertex) {
    return (path->digits >> (vertex / BLOCK) & 1) != 0 &&
           cells_meet(path->cells[vertex / BLOCK], graph->vertices[vertex].cells);
}

static bool has_tie(const Path *path, int tie) {
    bool found = false;
    for (int i = 0; i < path->length; i++) {
        found |= path->ties[i] == tie;
    }
    return found;
}

/* Takes a vertex to be false, and so the others in its ties to be true. */
static void deny(SudokuGraph *graph, int denied, const Path *path) {
    if (meets_path(graph, path, denied)) {
        return;
    }
    put_in(graph->denied, denied);
    if (path->length > 0 && overlap(graph, denied, graph->start)) {
        return;
    }
    int seat = graph->vertices[denied].first_seat;
    for (; seat != NONE; seat = graph->next_seats[seat]) {
        int tie = seat / MAX_TIED;
        unsigned places = ((1U << graph->ties[tie].count) - 1) ^ 1U << seat % MAX_TIED;
        for (places &= ~graph->spent_seats[tie]; places != 0; places &= places - 1) {
            int vertex = graph->ties[tie].vertices[bits_lowest(places)];
            if (!is_in(graph->affirmed, vertex)) {
                if (meets_path(graph, path, vertex) || has_tie(path, tie)) {
                    continue;
                }
                put_in(graph->affirmed, vertex);
                graph->arrivals[graph->arrival_count++] =
                    (Arrival){(int16_t)vertex, (int16_t)tie, (int16_t)denied,
                              (int16_t)path->arrival, (int16_t)(path->length + 1)};
            }
            graph->spent_seats[tie] |= (uint8_t)(1U << bits_lowest(places));
        }
    }
}

static void deny_rivals(SudokuGraph *graph, int arrival) {
    const Vertex *vertex = &graph->vertices[graph->arrivals[arrival].vertex];
    int digit = vertex->node.digit;
    Cells rivals = cells_minus(vertex->rivals, graph->denied[digit]);
    bool by_cell = vertex->cell != NONE && uses(graph, BY_CELLS);
    if (!cells_any(rivals) && !by_cell) {
        return;
    }
    Path path;
    find_path(graph, arrival, &path);
    while (cells_any(rivals)) {
        deny(graph, digit * BLOCK + cells_take(&rivals), &path);
    }
    unsigned others = by_cell ? graph->position->grid.candidates[vertex->cell] : 0;
    for (others &= ~(1U << digit); others != 0; others &= others - 1) {
        int rival = graph->vertex_at[vertex->cell][bits_lowest(others)];
        if (rival != NONE && !is_in(graph->denied, rival)) {
            deny(graph, rival, &path);
        }
    }
}

static void search_from(SudokuGraph *graph, int start, SudokuStep *step) {
    int longest = VARIANTS[graph->variant].longest;
    while (graph->variant != SUDOKU_REMOTE_PAIRS && longest > VARIANTS[graph->variant].shortest &&
           !sudoku_step_may_cost(step, sudoku_length_penalty(2 * longest))) {
        longest--;
    }
    graph->start = start;
    graph->arrival_count = 0;
    memset(graph->denied, 0, sizeof graph->denied);
    memset(graph->affirmed, 0, sizeof graph->affirmed);
    memset(graph->spent_seats, 0, (size_t)graph->tie_count);
    deny(graph, start, &(Path){.arrival = NONE});
    for (int i = 0; i < graph->arrival_count; i++) {
        const Arrival *arrival = &graph->arrivals[i];
        try_chain(graph, arrival, step);
        if (arrival->length < longest && !overlap(graph, arrival->vertex, start)) {
            deny_rivals(graph, i);
        }
    }
}

/* The first parts build the graph. Each of the rest searches from a vertex. */
enum {
    SET_PARTS = 1,
    RIVAL_PARTS = SET_PARTS + SUDOKU_MAX_ALMOST_SETS / SETS_A_PART,
    SEARCH_PARTS = RIVAL_PARTS + SUDOKU_MAX_SIZE,
};

/* Every chain has a true end, so it is enough to search from the true vertices. */
static int search_from_next(SudokuGraph *graph, int vertex, SudokuStep *step) {
    while (vertex < graph->position->grid.layout->size * BLOCK) {
        if (vertex % BLOCK >= graph->vertex_counts[vertex / BLOCK]) {
            vertex += BLOCK - vertex % BLOCK;
        } else if (!graph->vertices[vertex].is_true) {
            vertex++;
        } else {
            search_from(graph, vertex, step);
            return SEARCH_PARTS + vertex + 1;
        }
    }
    return SUDOKU_SCAN_OVER;
}

int sudoku_scan_chains(SudokuPosition *position, int variant, int part, SudokuStep *step) {
    bool with_sets = (VARIANTS[variant].kinds & BY_SETS) != 0;
    if (with_sets && !sudoku_know_sets(position)) {
        return part;
    }
    if (position->graph == NULL) {
        position->graph = HEAP_ARRAY(position->heap, SudokuGraph, 1);
    }
    SudokuGraph *graph = position->graph;
    if (graph == NULL) {
        position->no_memory = true;
        return SUDOKU_SCAN_OVER;
    }
    if (part >= SEARCH_PARTS) {
        return search_from_next(graph, part - SEARCH_PARTS, step);
    }
    if (part >= RIVAL_PARTS) {
        find_rivals(graph, part - RIVAL_PARTS);
    } else if (part >= SET_PARTS) {
        tie_sets(graph, (part - SET_PARTS) * SETS_A_PART);
    } else {
        tie_units_and_cells(graph, position, variant);
        return with_sets ? SET_PARTS : RIVAL_PARTS;
    }
    return part + 1;
}
