/* The 3x3 shapes that make a move worth trying: hanes, cuts and blocks. */
#ifndef PUZZLE_GO_PATTERNS_H
#define PUZZLE_GO_PATTERNS_H

#include "go/grid.h"

enum { GO_NEIGHBOURHOODS = 1 << 16 };

/* A bit for each way to fill the eight points round a move, for Black to play and for White. */
typedef struct {
    uint8_t good[2][GO_NEIGHBOURHOODS / 8];
} GoPatterns;

/* `patterns` must be zeroed. */
void go_patterns_init(GoPatterns *patterns);

static inline bool go_patterns_match(const GoPatterns *patterns, const GoGrid *grid, int point,
                                     int color) {
    unsigned code = 0;
    for (int step = 0; step < 8; step++) {
        code |= (unsigned)grid->at[point + GO_STEPS[step]] << (2 * step);
    }
    return (patterns->good[color - GO_BLACK][code / 8] >> (code % 8)) & 1;
}

#endif
