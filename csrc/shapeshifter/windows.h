/*
 * The chances of what pieces add to each small rectangle of the grid.
 *
 * A window's state is its cells' needs, read as a number in base `depth`. A pattern is the set of
 * its cells that a piece covers, a bit each. Tables have a row for each state or pattern, and a
 * float in it for each window, so that the loops run over windows.
 *
 * Windows overlap. To count each cell once, a grid's chance is estimated as the product over its
 * windows, divided by that over the strips that two of them share, times that over the corners that
 * four share. These are the four layers. A window's strips and corner start at its top left cell.
 */
#ifndef PUZZLE_SHAPESHIFTER_WINDOWS_H
#define PUZZLE_SHAPESHIFTER_WINDOWS_H

#include "shapeshifter/problem.h"

enum { WINDOW_MAX_CELLS = 9, WINDOW_MAX_PATTERNS = 1 << WINDOW_MAX_CELLS };

/* A bit for sharing with the window to the left, and one for the window above. */
enum { LAYER_WHOLE, LAYER_LEFT, LAYER_ABOVE, LAYER_CORNER, LAYERS };

/* No state's chance is less. Its square is still a normal float, which keeps products fast. */
#define LEAST_CHANCE 1e-18F

typedef struct {
    int rows, cols;
} WindowSize;

typedef struct {
    const Problem *problem;
    int layer;
    WindowSize size;
    int down, across; /* how many windows fit each way */
    int count, state_count, pattern_count;
    int value[WINDOW_MAX_PATTERNS]; /* the state that has a 1 in each cell of the pattern */
    uint16_t *zeros;                /* by state: the pattern of its cells that need nothing */
} Windows;

/* The chance that a piece makes each pattern in each window. Only the listed rows are set. */
typedef struct {
    int count;
    uint16_t patterns[WINDOW_MAX_PATTERNS];
    float *chances;
} Cover;

uint64_t shapeshifter_window_states(const Problem *problem, WindowSize size);

/* One layer of the windows of this size. It can be used once every state has been started. */
bool shapeshifter_windows_init(Windows *windows, Heap *heap, const Problem *problem,
                               WindowSize size, int layer);

/* Sets a state's row to its chances with no piece left, when only the state 0 can be finished. */
void shapeshifter_windows_start(Windows *windows, int state, float *chances);

/* `weights` gives the odds of the piece's spots, in reading order. Returns the work done. */
int64_t shapeshifter_windows_cover(const Windows *windows, const Piece *piece, const float *weights,
                                   Cover *cover);

/* Makes each window's chances add up to 1. */
void shapeshifter_cover_normalize(const Windows *windows, Cover *cover);

/* Adds to each spot's sum the table's entries for the patterns that it makes. Row 0 must be 0. */
void shapeshifter_windows_gather(const Windows *windows, const Piece *piece, float *table,
                                 float *sums);

/* Sets a state's row of `with` from `without`, which has one piece fewer. Returns the work. */
int64_t shapeshifter_windows_convolve(const Windows *windows, const Cover *cover, int state,
                                      float *without, float *with);

static inline int least(int a, int b) {
    return a < b ? a : b;
}

static inline float *windows_row(const Windows *windows, float *table, int index) {
    return &table[(size_t)index * windows->count];
}

static inline void windows_add_products(const Windows *windows, float *restrict sums,
                                        const float *a, const float *b) {
    for (int window = 0, count = windows->count; window < count; window++) {
        sums[window] += a[window] * b[window];
    }
}

static inline int windows_state_after(const Windows *windows, int state, int pattern) {
    int wrapped = windows->value[pattern & windows->zeros[state]];
    return state - windows->value[pattern] + windows->problem->depth * wrapped;
}

/* The pattern that a shape makes in the window whose corner is at (row, col) of its box. */
static inline unsigned window_pattern(WindowSize size, const Shape *shape, int row, int col) {
    unsigned pattern = 0;
    for (int cell = 0; cell < size.rows * size.cols; cell++) {
        pattern |= (unsigned)shape_covers(shape, row + cell / size.cols, col + cell % size.cols)
                   << cell;
    }
    return pattern;
}

#endif
