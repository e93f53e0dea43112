/*
 * Alternating chains. Two claims are strongly linked if they cannot both be false, as a digit's
 * only two places in a row are. They are weakly linked if they cannot both be true. Along a chain
 * whose links are strong and weak by turns, a false first claim makes the second true, the third
 * false, and so on, up to a true last one. So one of the two ends is true, and whatever clashes
 * with both goes. If the ends clash too, the chain closes into a loop, and each of its weak links
 * has a true end as well.
 *
 * A breadth-first search from a vertex of the graph finds the shortest chain to each other. Most
 * named techniques are chains with only some kinds of link, or of one length.
 */
#include <string.h>

#include "sudoku/logic/graph.h"
#include "sudoku/logic/inquiry.h"

enum { MAX_LENGTH = 12 }; /* in strong links, as every length here is */

enum {
    LOOPS = 1,           /* where its ends clash, it is taken as a loop */
    RATED_BY_LENGTH = 2, /* or else its rating is fixed */
    GENERAL = LOOPS | RATED_BY_LENGTH,
};

/* A chain shorter than its variant allows is a fish, a wing or a set. */
static const struct {
    int kinds;
    int shortest;
    int longest;
    int traits;
} VARIANTS[] = {
    [SUDOKU_TURBOTS] = {BY_PLACES, 2, 2, 0},
    [SUDOKU_GROUPED_TURBOTS] = {BY_PLACES | BY_GROUPS, 2, 2, 0},
    [SUDOKU_THREE_LINKS] = {BY_PLACES | BY_GROUPS, 3, 3, LOOPS},
    [SUDOKU_REMOTE_PAIRS] = {BY_PAIRS, 4, MAX_LENGTH, 0},

    /* A chain belongs only to the first of these that has all its kinds of link. */
    [SUDOKU_XY_CHAINS] = {BY_PAIRS, 4, MAX_LENGTH, GENERAL},
    [SUDOKU_X_CHAINS] = {BY_PLACES, 3, MAX_LENGTH, GENERAL},
    [SUDOKU_GROUPED_X_CHAINS] = {BY_PLACES | BY_GROUPS, 3, MAX_LENGTH, GENERAL},
    [SUDOKU_PLAIN_CHAINS] = {PLAIN_LINKS, 3, MAX_LENGTH, GENERAL},
    [SUDOKU_GROUPED_CHAINS] = {PLAIN_LINKS | BY_GROUPS, 2, MAX_LENGTH, GENERAL},
    [SUDOKU_SET_CHAINS] = {BY_PAIRS | BY_SETS, 2, MAX_LENGTH, GENERAL},
    [SUDOKU_ANY_CHAINS] = {PLAIN_LINKS | BY_GROUPS | BY_SETS, 2, MAX_LENGTH, GENERAL},
};

static int penalty_of(int variant, int length) {
    bool is_rated = (VARIANTS[variant].traits & RATED_BY_LENGTH) != 0;
    return is_rated ? sudoku_length_penalty(2 * length) : 0;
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
    for (int link = chain->length - 1;; link--) { /* from the arrival back to the start */
        int i = backward ? chain->length - 1 - link : link;
        chain->vertices[2 * i + backward] = &graph->vertices[arrival->denied];
        chain->vertices[2 * i + !backward] = &graph->vertices[arrival->vertex];
        chain->ties[i] = &graph->ties[arrival->tie];
        chain->kinds |= graph->ties[arrival->tie].kind;
        if (link == 0) {
            break;
        }
        arrival = &graph->arrivals[arrival->cause];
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
    /* The sentence for a chain of one length names its units. */
    bool one_length = VARIANTS[chain->variant].longest < MAX_LENGTH;
    step->penalty = penalty_of(chain->variant, chain->length);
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
    bool is_loop = (VARIANTS[graph->variant].traits & LOOPS) != 0 && are_rivals(first, last);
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

/* Whether the chain up to an arrival has used the tie, or any of the vertex but at its start. */
static bool has_used(const SudokuGraph *graph, int arrival, int vertex, int tie) {
    for (; arrival != NONE; arrival = graph->arrivals[arrival].cause) {
        Arrival link = graph->arrivals[arrival];
        if (link.tie == tie || overlap(graph, link.vertex, vertex) ||
            (link.length > 1 && overlap(graph, link.denied, vertex))) {
            return true;
        }
    }
    return false;
}

/* Takes a vertex to be false, and so the others in its ties to be true. */
static void deny(SudokuGraph *graph, int denied, int cause) {
    if (is_in(graph->denied, denied) || has_used(graph, cause, denied, NONE)) {
        return;
    }
    put_in(graph->denied, denied);
    if (cause != NONE && overlap(graph, denied, graph->start)) {
        return;
    }
    int length = cause == NONE ? 1 : graph->arrivals[cause].length + 1;
    int seat = graph->vertices[denied].first_seat;
    for (; seat != NONE; seat = graph->next_seats[seat]) {
        int tie = seat / MAX_TIED;
        unsigned places = ((1U << graph->ties[tie].count) - 1) ^ 1U << seat % MAX_TIED;
        for (places &= ~graph->spent_seats[tie]; places != 0; places &= places - 1) {
            int vertex = graph->ties[tie].vertices[bits_lowest(places)];
            if (!is_in(graph->affirmed, vertex)) {
                if (has_used(graph, cause, vertex, tie)) {
                    continue;
                }
                put_in(graph->affirmed, vertex);
                graph->arrivals[graph->arrival_count++] =
                    (Arrival){(int16_t)vertex, (int16_t)tie, (int16_t)denied, (int16_t)cause,
                              (int16_t)length};
            }
            graph->spent_seats[tie] |= (uint8_t)(1U << bits_lowest(places));
        }
    }
}

static void deny_rivals(SudokuGraph *graph, int arrival) {
    const Vertex *vertex = &graph->vertices[graph->arrivals[arrival].vertex];
    int digit = vertex->node.digit;
    for (Cells rivals = cells_minus(vertex->rivals, graph->denied[digit]); cells_any(rivals);) {
        deny(graph, digit * BLOCK + cells_take(&rivals), arrival);
    }
    if (vertex->cell == NONE || (graph->kinds & BY_CELLS) == 0) {
        return;
    }
    unsigned others = graph->position->grid.candidates[vertex->cell] & ~(1U << digit);
    for (; others != 0; others &= others - 1) {
        int rival = graph->vertex_at[vertex->cell][bits_lowest(others)];
        if (rival != NONE) {
            deny(graph, rival, arrival);
        }
    }
}

static void search_from(SudokuGraph *graph, int start, SudokuStep *step) {
    int longest = VARIANTS[graph->variant].longest;
    while (longest > VARIANTS[graph->variant].shortest &&
           !sudoku_step_may_cost(step, penalty_of(graph->variant, longest))) {
        longest--;
    }
    graph->start = start;
    graph->arrival_count = 0;
    memset(graph->denied, 0, sizeof graph->denied);
    memset(graph->affirmed, 0, sizeof graph->affirmed);
    memset(graph->spent_seats, 0, (size_t)graph->tie_count);
    deny(graph, start, NONE);
    for (int i = 0; i < graph->arrival_count; i++) {
        const Arrival *arrival = &graph->arrivals[i];
        try_chain(graph, arrival, step);
        if (arrival->length < longest && !overlap(graph, arrival->vertex, start)) {
            deny_rivals(graph, i);
        }
    }
}

/* Every chain has a true end, so it is enough to search from the true vertices. */
static int search_from_next(SudokuGraph *graph, int vertex, SudokuStep *step) {
    while (vertex < graph->position->grid.layout->size * BLOCK) {
        if (vertex % BLOCK >= graph->vertex_counts[vertex / BLOCK]) {
            vertex += BLOCK - vertex % BLOCK;
        } else if (!graph->vertices[vertex].is_true) {
            vertex++;
        } else {
            search_from(graph, vertex, step);
            return SUDOKU_GRAPH_PARTS + vertex + 1;
        }
    }
    return SUDOKU_SCAN_OVER;
}

/* The first parts build the graph. Each of the rest searches from a vertex. */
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
    if (part >= SUDOKU_GRAPH_PARTS) {
        return search_from_next(graph, part - SUDOKU_GRAPH_PARTS, step);
    }
    graph->variant = variant;
    return sudoku_graph_build(graph, position, VARIANTS[variant].kinds, part);
}
