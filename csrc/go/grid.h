/*
 * The stones on a board. A point is an index into one array in which an edge surrounds the board,
 * so that every point has eight neighbors at fixed offsets, whatever the size.
 */
#ifndef PUZZLE_GO_GRID_H
#define PUZZLE_GO_GRID_H

#include <stdbool.h>
#include <stdint.h>

enum {
    GO_MAX_SIZE = 25,
    GO_MAX_AREA = GO_MAX_SIZE * GO_MAX_SIZE,
    GO_STRIDE = GO_MAX_SIZE + 1, /* one column of edge serves the rows on both sides of it */
    GO_FIRST_POINT = GO_STRIDE + 1,
    GO_POINTS = (GO_MAX_SIZE + 2) * GO_STRIDE + 2,
};

/* Moves that place no stone are points on the edge. */
enum { GO_PASS, GO_RESIGN };

/* The edge has the bits of both colors. */
enum { GO_EMPTY, GO_BLACK, GO_WHITE, GO_EDGE };

/* The four neighbors, then the four diagonals. Step `i ^ 1` is the opposite of step `i`. */
static const int GO_STEPS[8] = {
    -GO_STRIDE, GO_STRIDE, -1, 1, -GO_STRIDE - 1, GO_STRIDE + 1, -GO_STRIDE + 1, GO_STRIDE - 1,
};

typedef struct {
    int rows;
    int cols;
    uint8_t at[GO_POINTS];
} GoGrid;

/* Distinct points. */
typedef struct {
    int count;
    uint16_t items[GO_MAX_AREA];
} GoPoints;

/* A set of points. */
typedef struct {
    bool has[GO_POINTS];
} GoMarks;

static inline int go_point(int row, int col) {
    return GO_FIRST_POINT + row * GO_STRIDE + col;
}

static inline int go_row(int point) {
    return point / GO_STRIDE - 1;
}

static inline int go_col(int point) {
    return point % GO_STRIDE - 1;
}

/* Every point of the board lies from GO_FIRST_POINT to just before this one. */
static inline int go_end(const GoGrid *grid) {
    return go_point(grid->rows - 1, grid->cols);
}

static inline int go_area(const GoGrid *grid) {
    return grid->rows * grid->cols;
}

static inline int go_opponent(int color) {
    return color ^ GO_EDGE;
}

/* 1 for Black, -1 for White, and else 0: it turns a figure for that color into one for Black. */
static inline int go_sign(int value) {
    return (value == GO_BLACK) - (value == GO_WHITE);
}

static inline bool go_is_stone(int value) {
    return value == GO_BLACK || value == GO_WHITE;
}

static inline void go_add_point(GoPoints *points, int point) {
    points->items[points->count++] = (uint16_t)point;
}

/* How many of a point's neighbors hold the value. */
static inline int go_grid_neighbors(const GoGrid *grid, int point, int value) {
    int count = 0;
    for (int side = 0; side < 4; side++) {
        count += grid->at[point + GO_STEPS[side]] == value;
    }
    return count;
}

void go_grid_init(GoGrid *grid, int rows, int cols);
int go_grid_count(const GoGrid *grid, int value);

/* The points joined to `start` that hold its value: a chain of stones, or an empty region. */
void go_grid_region(const GoGrid *grid, int start, GoPoints *region);
void go_grid_mark_region(const GoGrid *grid, int start, GoMarks *marks);

/* Whether the stone's chain has no liberty. Only then is all of it in `chain`. */
bool go_grid_is_smothered(const GoGrid *grid, int stone, GoPoints *chain);

/* The one color whose stones touch the region, or GO_EMPTY. */
int go_grid_surrounder(const GoGrid *grid, const GoPoints *region);

/* The points that hold `value` and touch the region. */
void go_grid_border(const GoGrid *grid, const GoPoints *region, int value, GoPoints *border);

#endif
