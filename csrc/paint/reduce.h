/*
 * Turns an image into the cells of a picture: a few colours, blanks, and no specks. A cell takes
 * the colour that is nearest to its samples in sum, so an edge stays sharp where a mean would blur
 * it. All the arithmetic is in integers, since a seed must give the same puzzle on every CPU.
 */
#ifndef PUZZLE_PAINT_REDUCE_H
#define PUZZLE_PAINT_REDUCE_H

#include "core/sweep.h"
#include "paint/quantize.h"

enum { PAINT_BLANK = 0 };

typedef struct {
    int cols;
    int rows;
    uint8_t *cells; /* in reading order: PAINT_BLANK, or one of the quantizer's colours, from 1 */
    PaintQuantizer quantizer;

    PaintSampler sampler;
    int cells_by_cover[UINT8_MAX + 1];
    int painted;     /* cells */
    int least_cover; /* for a cell to get paint */
    Sweep sweep;
} PaintReduction;

/* Returns NULL if memory runs out. The image's pixels must outlive the result. */
PaintReduction *paint_reduction_new(Heap *heap, PaintImage image, int cols, int rows, int colors);

/* Fills `cells`, or returns false if it had to pause. */
bool paint_reduce(PaintReduction *reduction, Deadline *deadline);

#endif
