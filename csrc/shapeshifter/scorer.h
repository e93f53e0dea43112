/*
 * Scores all the spots of a piece on one grid, by a Likelihood.
 *
 * What a window adds to each spot's score depends only on its state, and the grids of a beam have
 * most of their windows' states in common. So these changes are worked out once, as a strip over
 * the rows of spots that can touch the window, and cached. Scoring a grid is then adding up strips.
 */
#ifndef PUZZLE_SHAPESHIFTER_SCORER_H
#define PUZZLE_SHAPESHIFTER_SCORER_H

#include "shapeshifter/likelihood.h"

enum {
    SCORER_LANES = 32, /* strips are added in whole blocks of this many */
    SCORER_MAX_SCORES = SHAPESHIFTER_MAX_CELLS + SCORER_LANES,
    SCORER_MAX_OFFSETS = SHAPESHIFTER_MAX_SIDE + 2,
};

typedef struct {
    uint16_t state;
    uint16_t level; /* that the strip leads to; 0 while there is none */
    int32_t score;  /* of the window, if the piece misses it */
} StripLabel;

typedef struct {
    const Likelihood *likelihood;
    int level;
    int strip_length;
    int strips_per_window; /* a power of 2 */
    StripLabel *labels;
    int16_t *strips;

    /* By where a window's bottom right cell lies in the piece's box. */
    uint16_t patterns[SCORER_MAX_OFFSETS][SCORER_MAX_OFFSETS];
} Scorer;

/* The cache takes at most `room` bytes, or else one strip a window. */
bool shapeshifter_scorer_init(Scorer *scorer, Heap *heap, const Likelihood *likelihood,
                              size_t room);
void shapeshifter_scorer_free(Scorer *scorer, Heap *heap);

/* Takes up the piece of this level. */
void shapeshifter_scorer_start(Scorer *scorer, int level);

/* Writes the score of the grid that each spot leads to, in reading order. Returns the work done. */
int64_t shapeshifter_scorer_run(Scorer *scorer, const uint8_t *cells,
                                int32_t scores[SCORER_MAX_SCORES]);

#endif
