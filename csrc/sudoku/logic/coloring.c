/*
 * Coloring. The places of a digit that are joined by units with just two of them form a cluster in
 * two colors, and the digit fills all of one color and none of the other.
 */
#include "sudoku/logic/inquiry.h"

enum { MAX_CLUSTERS = SUDOKU_MAX_UNITS };

typedef struct {
    uint64_t units; /* those that join it */
    Cells colors[2];
    Cells seeing[2]; /* the digit's places that see some cell of each color */
} Cluster;

/* One of a cluster's colors, as opposed to the other. */
typedef struct {
    const Cluster *cluster;
    int color;
} Side;

static Cluster grow_cluster(const SudokuPosition *position, int digit, int seed, uint64_t joining) {
    Cluster cluster = {0};
    Cells fresh = {0};
    cells_add(&fresh, seed);
    for (int color = 0; cells_any(fresh); color = 1 - color) {
        Cells next = {0};
        cluster.colors[color] = cells_or(cluster.colors[color], fresh);
        while (cells_any(fresh)) {
            int cell = cells_take(&fresh);
            cluster.seeing[color] = cells_or(cluster.seeing[color], position->peers[cell]);
            uint64_t units = position->grid.layout->units_of[cell] & joining;
            cluster.units |= units;
            for (; units != 0; units &= units - 1) {
                next = cells_or(next, position->members[bits_lowest(units)]);
            }
        }
        cluster.seeing[color] = cells_and(cluster.seeing[color], position->holders[digit]);
        next = cells_and(next, position->holders[digit]);
        fresh = cells_minus(next, cells_or(cluster.colors[0], cluster.colors[1]));
    }
    return cluster;
}

static int list_clusters(const SudokuPosition *position, int digit, Cluster *clusters) {
    const SudokuGrid *grid = &position->grid;
    uint64_t joining = 0;
    for (int unit = 0; unit < grid->layout->unit_count; unit++) {
        joining |= (uint64_t)sudoku_has_two(grid->places[unit][digit]) << unit;
    }
    int count = 0;
    for (; joining != 0; count++) {
        int unit = bits_lowest(joining);
        int seed = sudoku_grid_cell(grid, unit, grid->places[unit][digit]);
        clusters[count] = grow_cluster(position, digit, seed, joining);
        joining &= ~clusters[count].units;
    }
    return count;
}

static void show_side(const SudokuGrid *grid, int digit, Side side, SudokuRole role,
                      SudokuRole opposite, SudokuStep *step) {
    sudoku_step_show_cells(step, role, side.cluster->colors[side.color]);
    sudoku_step_show_cells(step, opposite, side.cluster->colors[1 - side.color]);
    for (uint64_t units = side.cluster->units; units != 0; units &= units - 1) {
        int unit = bits_lowest(units);
        unsigned places = grid->places[unit][digit];
        unsigned last = places & (places - 1);
        const SudokuNode ends[] = {sudoku_node(unit, places ^ last, digit),
                                   sudoku_node(unit, last, digit)};
        sudoku_step_show_chain(step, ends, 2);
    }
}

/* The second side may have no cluster. */
static void report(const SudokuGrid *grid, int digit, int form, Cells removed, const Side sides[2],
                   SudokuStep *step) {
    if (!cells_any(removed)) {
        return;
    }
    step->form = form;
    sudoku_step_remove_cells(step, grid, removed, digit);
    sudoku_step_show_digits(step, 1U << digit);
    show_side(grid, digit, sides[0], SUDOKU_COLOR, SUDOKU_OPPOSITE, step);
    if (sides[1].cluster != NULL) {
        show_side(grid, digit, sides[1], SUDOKU_SECOND_COLOR, SUDOKU_SECOND_OPPOSITE, step);
    }
    sudoku_step_report(step);
}

static Cells without(Cells cells, const Cluster *cluster) {
    return cells_minus(cells, cells_or(cluster->colors[0], cluster->colors[1]));
}

static void try_alone(const SudokuGrid *grid, int digit, Side side, SudokuStep *step) {
    const Cluster *cluster = side.cluster;
    const Side sides[2] = {side};
    if (cells_meet(cluster->seeing[side.color], cluster->colors[side.color])) {
        report(grid, digit, SUDOKU_WRAP, cluster->colors[side.color], sides, step);
    }
    if (side.color == 0 && cells_count(cells_or(cluster->colors[0], cluster->colors[1])) > 2) {
        Cells trapped = without(cells_and(cluster->seeing[0], cluster->seeing[1]), cluster);
        report(grid, digit, SUDOKU_TRAP, trapped, sides, step);
    }
}

/* Where two colors clash, one of their opposites is true. */
static void try_together(const SudokuGrid *grid, int digit, Side side, const Cluster *other,
                         SudokuStep *step) {
    Cells seeing = side.cluster->seeing[side.color];
    bool clashes[2] = {cells_meet(seeing, other->colors[0]), cells_meet(seeing, other->colors[1])};
    const Side sides[2] = {side, {other, clashes[1]}};
    if (clashes[0] && clashes[1]) {
        report(grid, digit, SUDOKU_MULTI_WRAP, side.cluster->colors[side.color], sides, step);
    } else if (clashes[0] || clashes[1]) {
        Cells trapped = cells_and(side.cluster->seeing[1 - side.color], other->seeing[clashes[0]]);
        report(grid, digit, SUDOKU_MULTI_TRAP, without(without(trapped, other), side.cluster),
               sides, step);
    }
}

/* A part is a digit. */
int sudoku_scan_colors(SudokuPosition *position, int variant, int part, SudokuStep *step) {
    (void)variant;
    const SudokuGrid *grid = &position->grid;
    Cluster clusters[MAX_CLUSTERS];
    int count = list_clusters(position, part, clusters);
    for (int i = 0; i < 2 * count; i++) {
        Side side = {&clusters[i / 2], i % 2};
        try_alone(grid, part, side, step);
        for (const Cluster *other = clusters; other < clusters + count; other++) {
            if (other != side.cluster) {
                try_together(grid, part, side, other, step);
            }
        }
    }
    return sudoku_next_part(part, grid->layout->size);
}
