/*
 * Who ends up with each point over many quick games, which tells the dead stones from the living.
 * A game answers the last move as a player would, and is otherwise random. Each side begins in
 * turn.
 */
#ifndef PUZZLE_GO_PLAYOUTS_H
#define PUZZLE_GO_PLAYOUTS_H

#include "core/heap.h"
#include "go/board.h"

typedef struct GoPlayouts GoPlayouts;

/* Sets up so many games from the board, or returns NULL. */
GoPlayouts *go_playouts_new(Heap *heap, const GoBoard *board, int games, uint64_t seed);

/* False if it had to pause. Else the ownership runs from 1, always Black's, to -1, always White's.
 */
bool go_playouts_run(GoPlayouts *playouts, Deadline *deadline, float ownership[GO_POINTS]);

#endif
