/*
 * Turns an image into the cells of a picture: a few colors, blanks, and no specks. A cell takes
 * the color that is nearest to its samples in sum, so an edge stays sharp where a mean would blur
 * it. All the arithmetic is in integers, since a seed must give the same puzzle on every CPU.
 */
#ifndef PUZZLE_PAINT_IMAGE_H
#define PUZZLE_PAINT_IMAGE_H

#include "paint/board.h"

/* At this width, a row of pixels is still a small part of a slice. */
enum { PAINT_MAX_IMAGE_SIDE = 16384 };

enum { PAINT_RED, PAINT_GREEN, PAINT_BLUE, PAINT_ALPHA, PAINT_CHANNELS };

typedef struct {
    uint8_t channels[PAINT_CHANNELS];
} PaintPixel;

typedef struct {
    int width;
    int height;
    const PaintPixel *pixels; /* in reading order */
} PaintImage;

enum { PAINT_BLANK = 0 };

typedef struct {
    size_t area;
    const uint8_t *cells; /* in reading order: PAINT_BLANK, or one of the colors, from 1 */
    int color_count;
    const PaintPixel *colors;
} PaintPicture;

typedef struct PaintReduction PaintReduction;

/* Returns NULL if memory runs out. The image's pixels must outlive the result. */
PaintReduction *paint_reduction_new(Heap *heap, PaintImage image, int cols, int rows, int colors);

/* Gives the picture, or returns false if it had to pause. */
bool paint_reduce(PaintReduction *reduction, Deadline *deadline, PaintPicture *picture);

#endif
