#include "sudoku/logic/graph.h"

#include <string.h>

static bool uses(const SudokuGraph *graph, int kind) {
    return (graph->kinds & kind) != 0;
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

static void tie_units_and_cells(SudokuGraph *graph, const SudokuPosition *position, int kinds) {
    const SudokuLayout *layout = position->grid.layout;
    graph->position = position;
    graph->kinds = kinds;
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

int sudoku_graph_build(SudokuGraph *graph, const SudokuPosition *position, int kinds, int part) {
    if (part >= RIVAL_PARTS) {
        find_rivals(graph, part - RIVAL_PARTS);
    } else if (part >= SET_PARTS) {
        tie_sets(graph, (part - SET_PARTS) * SETS_A_PART);
    } else {
        tie_units_and_cells(graph, position, kinds);
        return uses(graph, BY_SETS) ? SET_PARTS : RIVAL_PARTS;
    }
    return part + 1;
}
