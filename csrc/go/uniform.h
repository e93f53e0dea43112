/* Uniformly random games, in which any legal move is as likely, but for filling one's own eye. */
#ifndef PUZZLE_GO_UNIFORM_H
#define PUZZLE_GO_UNIFORM_H

#include "go/board.h"

/* How many of the games Black wins by area; a draw is half a win. */
double go_uniform_wins(const GoBoard *board, int games, uint64_t seed);

#endif
