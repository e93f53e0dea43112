#include "paint/reduce.h"

#include <limits.h>

enum { SAMPLES_PER_SIDE = 3, SAMPLES = SAMPLES_PER_SIDE * SAMPLES_PER_SIDE };

/* Painting what is blank, or the reverse, is as bad as a colour that is this far off. */
enum { BLANK_DISTANCE = 160 };

enum { HALF_COVERED = 128, OUTSIDE = -1 };

/* A cell is costly with many colours, so a span of the sweep takes only this many. */
enum { CELLS_PER_SPAN = 128 };

PaintReduction *paint_reduction_new(Heap *heap, PaintImage image, int cols, int rows, int colors) {
    PaintReduction *reduction = HEAP_ZEROED(heap, PaintReduction, 1);
    if (reduction == NULL ||
        !paint_sampler_open(&reduction->sampler, heap, image, cols * SAMPLES_PER_SIDE,
                            rows * SAMPLES_PER_SIDE)) {
        return NULL;
    }
    reduction->cols = cols;
    reduction->rows = rows;
    reduction->quantizer.wanted = colors;
    reduction->cells = HEAP_ARRAY(heap, uint8_t, (size_t)cols * (size_t)rows);
    return reduction->cells ? reduction : NULL;
}

static PaintPixel sample_of(const PaintReduction *reduction, int cell, int index) {
    int row = cell / reduction->cols * SAMPLES_PER_SIDE + index / SAMPLES_PER_SIDE;
    int col = cell % reduction->cols * SAMPLES_PER_SIDE + index % SAMPLES_PER_SIDE;
    return reduction->sampler.samples[row * reduction->sampler.cols + col];
}

/* Counts a cell's samples, and notes in `cells` for now how much of it the subject covers. */
static void survey(PaintReduction *reduction, int cell) {
    int total = 0;
    for (int index = 0; index < SAMPLES; index++) {
        PaintPixel sample = sample_of(reduction, cell, index);
        paint_quantizer_add(&reduction->quantizer, sample);
        total += sample.channels[PAINT_ALPHA];
    }
    reduction->cells[cell] = (uint8_t)(total / SAMPLES);
    reduction->cells_by_cover[total / SAMPLES]++;
}

/*
 * How covered a cell must be to get paint. Half would lose a drawing in thin lines, so it is
 * lowered until the painted cells hold nine tenths of the subject.
 */
static int least_cover(const PaintReduction *reduction) {
    int64_t subject = 0;
    for (int cover = 1; cover <= UINT8_MAX; cover++) {
        subject += (int64_t)cover * reduction->cells_by_cover[cover];
    }
    int64_t held = 0;
    for (int cover = UINT8_MAX; cover > 1; cover--) {
        held += (int64_t)cover * reduction->cells_by_cover[cover];
        if (cover <= HALF_COVERED && 10 * held >= 9 * subject) {
            return cover;
        }
    }
    return 1;
}

/* How badly a colour, or PAINT_BLANK, would stand for a cell's samples. */
static int misfit(const PaintReduction *reduction, int cell, int color) {
    /* Scaled so that paint and blank fit equally well at the least cover. */
    int spill = BLANK_DISTANCE * reduction->least_cover / (UINT8_MAX + 1 - reduction->least_cover);
    int total = 0;
    for (int index = 0; index < SAMPLES; index++) {
        PaintPixel sample = sample_of(reduction, cell, index);
        int cover = sample.channels[PAINT_ALPHA];
        total += color == PAINT_BLANK
                     ? cover * BLANK_DISTANCE
                     : cover * paint_distance(sample, reduction->quantizer.colors[color - 1]) +
                           (UINT8_MAX - cover) * spill;
    }
    return total;
}

static int best_color(const PaintReduction *reduction, int cell) {
    int best = PAINT_BLANK;
    for (int color = 1, least = INT_MAX; color <= reduction->quantizer.count; color++) {
        int error = misfit(reduction, cell, color);
        best = error < least ? color : best;
        least = error < least ? error : least;
    }
    return best;
}

static int neighbour(const PaintReduction *reduction, int cell, int direction) {
    int next = cell + paint_offset(direction, reduction->cols);
    bool inside = next >= 0 && next < reduction->cols * reduction->rows &&
                  (direction >= PAINT_UP || next / reduction->cols == cell / reduction->cols);
    return inside ? next : OUTSIDE;
}

static int count_neighbours(const PaintReduction *reduction, int cell, int color) {
    int count = 0;
    for (int direction = 0; direction < PAINT_DIRECTIONS; direction++) {
        int next = neighbour(reduction, cell, direction);
        count += next != OUTSIDE && reduction->cells[next] == color;
    }
    return count;
}

/* Whether a neighbour has no other cell of its colour to touch. */
static bool is_needed(const PaintReduction *reduction, int cell) {
    int color = reduction->cells[cell];
    for (int direction = 0; color != PAINT_BLANK && direction < PAINT_DIRECTIONS; direction++) {
        int next = neighbour(reduction, cell, direction);
        if (next != OUTSIDE && reduction->cells[next] == color &&
            count_neighbours(reduction, next, color) == 1) {
            return true;
        }
    }
    return false;
}

typedef struct {
    int cell;
    int color;
    int harm;
} Retouch;

static void consider(const PaintReduction *reduction, Retouch *best, int cell, int color,
                     int worth) {
    int harm = misfit(reduction, cell, color) - misfit(reduction, cell, reduction->cells[cell]);
    if (harm / worth < best->harm) {
        *best = (Retouch){cell, color, harm / worth};
    }
}

/*
 * A speck is a painted cell with no neighbour of its colour, which could only be a clue of 1. It
 * takes a neighbour's colour or gives one its own, whichever harms the likeness less. Giving is
 * worth double where it joins a slanting line. Neither makes a new speck, so one pass removes them
 * all.
 */
static void remove_speck(PaintReduction *reduction, int cell) {
    int color = reduction->cells[cell];
    if (color == PAINT_BLANK || count_neighbours(reduction, cell, color) > 0) {
        return;
    }
    Retouch taking = {cell, color, INT_MAX};
    Retouch giving = taking;
    for (int direction = 0; direction < PAINT_DIRECTIONS; direction++) {
        int next = neighbour(reduction, cell, direction);
        if (next != OUTSIDE) {
            consider(reduction, &taking, cell, reduction->cells[next], 1);
        }
        if (next != OUTSIDE && !is_needed(reduction, next)) {
            consider(reduction, &giving, next, color,
                     count_neighbours(reduction, next, color) > 1 ? 2 : 1);
        }
    }
    Retouch best = giving.harm < taking.harm ? giving : taking;
    if (best.color == PAINT_BLANK && reduction->painted == 1) {
        return; /* The speck is all the picture that there is. */
    }
    reduction->painted +=
        (best.color != PAINT_BLANK) - (reduction->cells[best.cell] != PAINT_BLANK);
    reduction->cells[best.cell] = (uint8_t)best.color;
}

static bool next_cells(PaintReduction *reduction, int pass, Deadline *deadline) {
    Sweep *sweep = &reduction->sweep;
    if (!sweep_next(sweep, pass, reduction->cols * reduction->rows, deadline)) {
        return false;
    }
    if (sweep->end > sweep->begin + CELLS_PER_SPAN) {
        sweep->end = sweep->begin + CELLS_PER_SPAN;
    }
    return true;
}

bool paint_reduce(PaintReduction *reduction, Deadline *deadline) {
    const Sweep *sweep = &reduction->sweep;
    if (!paint_sample(&reduction->sampler, deadline)) {
        return false;
    }
    while (next_cells(reduction, 0, deadline)) {
        for (int cell = sweep->begin; cell < sweep->end; cell++) {
            survey(reduction, cell);
        }
    }
    if (sweep->pass == 0 || !paint_quantize(&reduction->quantizer, deadline)) {
        return false;
    }
    reduction->least_cover = least_cover(reduction);
    while (next_cells(reduction, 1, deadline)) {
        for (int cell = sweep->begin; cell < sweep->end; cell++) {
            bool painted = reduction->cells[cell] >= reduction->least_cover;
            reduction->cells[cell] = (uint8_t)(painted ? best_color(reduction, cell) : PAINT_BLANK);
            reduction->painted += reduction->cells[cell] != PAINT_BLANK;
        }
    }
    while (next_cells(reduction, 2, deadline)) {
        for (int cell = sweep->begin; cell < sweep->end; cell++) {
            remove_speck(reduction, cell);
        }
    }
    return sweep_finish(&reduction->sweep, 3);
}
