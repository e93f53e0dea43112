#include "shapeshifter/windows.h"

#include <string.h>

/* The spots from which one place in a piece's box lies on a window's corner, and those windows. */
typedef struct {
    int pattern;
    int first_spot, first_window;
    int rows, cols;
} Overlap;

uint64_t shapeshifter_window_states(const Problem *problem, WindowSize size) {
    uint64_t states = 1;
    for (int cell = 0; cell < size.rows * size.cols; cell++) {
        states *= (uint64_t)problem->depth;
    }
    return states;
}

bool shapeshifter_windows_init(Windows *windows, Heap *heap, const Problem *problem,
                               WindowSize size, int layer) {
    WindowSize part = {size.rows - ((layer & LAYER_ABOVE) != 0),
                       size.cols - ((layer & LAYER_LEFT) != 0)};
    *windows = (Windows){.problem = problem,
                         .layer = layer,
                         .size = part,
                         .down = problem->rows - size.rows + 1,
                         .across = problem->cols - size.cols + 1,
                         .state_count = (int)shapeshifter_window_states(problem, part),
                         .pattern_count = 1 << part.rows * part.cols};
    windows->count = windows->down * windows->across;
    for (int pattern = 1; pattern < windows->pattern_count; pattern++) {
        windows->value[pattern] = pattern % 2 + problem->depth * windows->value[pattern / 2];
    }
    windows->zeros = HEAP_ARRAY(heap, uint16_t, windows->state_count);
    return windows->zeros != NULL;
}

/*
 * The top row of windows shares nothing upwards, and the left column nothing to the left. There
 * every state gets a chance of 1, which a convolution keeps and which leaves a product as it is.
 */
void shapeshifter_windows_start(Windows *windows, int state, float *chances) {
    int depth = windows->problem->depth;
    windows->zeros[state] = 0;
    for (int cell = 0, rest = state; 1 << cell < windows->pattern_count; cell++, rest /= depth) {
        windows->zeros[state] |= (rest % depth == 0) << cell;
    }
    float *chance = windows_row(windows, chances, state);
    for (int row = 0; row < windows->down; row++) {
        for (int col = 0; col < windows->across; col++) {
            bool unshared = (row == 0 && (windows->layer & LAYER_ABOVE)) ||
                            (col == 0 && (windows->layer & LAYER_LEFT));
            *chance++ = state == 0 || unshared ? 1 : LEAST_CHANCE;
        }
    }
}

static Overlap overlap_at(const Windows *windows, const Piece *piece, int row, int col) {
    int top = row < 0 ? 0 : row;
    int left = col < 0 ? 0 : col;
    Overlap overlap = {.pattern = (int)window_pattern(windows->size, piece->shape, row, col),
                       .first_spot = (top - row) * piece->across + left - col,
                       .first_window = top * windows->across + left,
                       .rows = least(row + piece->down, windows->down) - top,
                       .cols = least(col + piece->across, windows->across) - left};
    if (overlap.pattern == 0 || overlap.cols <= 0) {
        overlap.rows = 0;
    }
    return overlap;
}

static void add_block(const Overlap *overlap, float *restrict sums, int sums_across,
                      const float *terms, int terms_across) {
    for (int row = 0; row < overlap->rows; row++) {
        for (int col = 0; col < overlap->cols; col++) {
            sums[row * sums_across + col] += terms[row * terms_across + col];
        }
    }
}

/* The spots that make no other pattern in a window miss it. Rounding may leave less than none. */
static void cover_misses(const Windows *windows, Cover *cover, float total) {
    float *restrict misses = cover->chances;
    int count = windows->count;
    for (int window = 0; window < count; window++) {
        misses[window] = total;
    }
    for (int i = 1; i < cover->count; i++) {
        const float *hits = windows_row(windows, cover->chances, cover->patterns[i]);
        for (int window = 0; window < count; window++) {
            misses[window] = misses[window] > hits[window] ? misses[window] - hits[window] : 0;
        }
    }
}

int64_t shapeshifter_windows_cover(const Windows *windows, const Piece *piece, const float *weights,
                                   Cover *cover) {
    bool listed[WINDOW_MAX_PATTERNS] = {true};
    cover->patterns[0] = 0;
    cover->count = 1;
    int64_t work = 0;
    for (int row = 1 - windows->size.rows; row < piece->shape->rows; row++) {
        for (int col = 1 - windows->size.cols; col < piece->shape->cols; col++) {
            Overlap overlap = overlap_at(windows, piece, row, col);
            float *chances = windows_row(windows, cover->chances, overlap.pattern);
            if (!listed[overlap.pattern]) {
                listed[overlap.pattern] = true;
                cover->patterns[cover->count++] = (uint16_t)overlap.pattern;
                memset(chances, 0, (size_t)windows->count * sizeof *chances);
            }
            if (overlap.rows > 0) {
                add_block(&overlap, &chances[overlap.first_window], windows->across,
                          &weights[overlap.first_spot], piece->across);
            }
            work += 30 + piece->spot_count;
        }
    }
    float total = 0;
    for (int spot = 0; spot < piece->spot_count; spot++) {
        total += weights[spot];
    }
    cover_misses(windows, cover, total);
    return work;
}

void shapeshifter_cover_normalize(const Windows *windows, Cover *cover) {
    int count = windows->count;
    float totals[SHAPESHIFTER_MAX_CELLS];
    memset(totals, 0, (size_t)count * sizeof *totals);
    for (int i = 0; i < cover->count; i++) {
        const float *chances = windows_row(windows, cover->chances, cover->patterns[i]);
        for (int window = 0; window < count; window++) {
            totals[window] += chances[window];
        }
    }
    for (int i = 0; i < cover->count; i++) {
        float *chances = windows_row(windows, cover->chances, cover->patterns[i]);
        for (int window = 0; window < count; window++) {
            chances[window] /= totals[window];
        }
    }
}

void shapeshifter_windows_gather(const Windows *windows, const Piece *piece, float *table,
                                 float *sums) {
    for (int row = 1 - windows->size.rows; row < piece->shape->rows; row++) {
        for (int col = 1 - windows->size.cols; col < piece->shape->cols; col++) {
            Overlap overlap = overlap_at(windows, piece, row, col);
            if (overlap.rows > 0) {
                add_block(&overlap, &sums[overlap.first_spot], piece->across,
                          windows_row(windows, table, overlap.pattern) + overlap.first_window,
                          windows->across);
            }
        }
    }
}

int64_t shapeshifter_windows_convolve(const Windows *windows, const Cover *cover, int state,
                                      float *without, float *with) {
    float *chances = windows_row(windows, with, state);
    for (int window = 0, count = windows->count; window < count; window++) {
        chances[window] = LEAST_CHANCE;
    }
    for (int i = 0; i < cover->count; i++) {
        int pattern = cover->patterns[i];
        windows_add_products(
            windows, chances, windows_row(windows, cover->chances, pattern),
            windows_row(windows, without, windows_state_after(windows, state, pattern)));
    }
    return (cover->count + 2) * (4 + windows->count / 6);
}
