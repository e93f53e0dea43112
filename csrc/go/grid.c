#include "go/grid.h"

#include <string.h>

void go_grid_init(GoGrid *grid, int rows, int cols) {
    grid->rows = rows;
    grid->cols = cols;
    memset(grid->at, GO_EDGE, sizeof grid->at);
    for (int row = 0; row < rows; row++) {
        memset(&grid->at[go_point(row, 0)], GO_EMPTY, (size_t)cols);
    }
}

int go_grid_count(const GoGrid *grid, int value) {
    int count = 0;
    for (int point = GO_FIRST_POINT; point < go_end(grid); point++) {
        count += grid->at[point] == value;
    }
    return count;
}

static void add_neighbors(const GoGrid *grid, int point, int value, GoMarks *seen,
                          GoPoints *found) {
    for (int side = 0; side < 4; side++) {
        int neighbor = point + GO_STEPS[side];
        if (grid->at[neighbor] == value && !seen->has[neighbor]) {
            seen->has[neighbor] = true;
            go_add_point(found, neighbor);
        }
    }
}

void go_grid_region(const GoGrid *grid, int start, GoPoints *region) {
    GoMarks seen = {0};
    seen.has[start] = true;
    region->count = 0;
    go_add_point(region, start);
    for (int i = 0; i < region->count; i++) {
        add_neighbors(grid, region->items[i], grid->at[start], &seen, region);
    }
}

bool go_grid_is_smothered(const GoGrid *grid, int stone, GoPoints *chain) {
    if (go_grid_neighbors(grid, stone, GO_EMPTY) > 0) {
        return false; /* as for most stones, and sooner than the marks can be cleared */
    }
    GoMarks seen = {0};
    seen.has[stone] = true;
    chain->count = 0;
    go_add_point(chain, stone);
    for (int i = 0; i < chain->count; i++) {
        if (go_grid_neighbors(grid, chain->items[i], GO_EMPTY) > 0) {
            return false;
        }
        add_neighbors(grid, chain->items[i], grid->at[stone], &seen, chain);
    }
    return true;
}

void go_grid_mark_region(const GoGrid *grid, int start, GoMarks *marks) {
    GoPoints region;
    go_grid_region(grid, start, &region);
    for (int i = 0; i < region.count; i++) {
        marks->has[region.items[i]] = true;
    }
}

int go_grid_surrounder(const GoGrid *grid, const GoPoints *region) {
    int colors = 0;
    for (int i = 0; i < region->count; i++) {
        for (int side = 0; side < 4; side++) {
            int value = grid->at[region->items[i] + GO_STEPS[side]];
            colors |= value == GO_EDGE ? 0 : value;
        }
    }
    return colors == GO_EDGE ? GO_EMPTY : colors;
}

void go_grid_border(const GoGrid *grid, const GoPoints *region, int value, GoPoints *border) {
    GoMarks seen = {0};
    border->count = 0;
    for (int i = 0; i < region->count; i++) {
        add_neighbors(grid, region->items[i], value, &seen, border);
    }
}
