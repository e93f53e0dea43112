/* The moves that are worth reading in a fight over some chains, which are called its targets. */
#ifndef PUZZLE_GO_COUNT_MOVES_H
#define PUZZLE_GO_COUNT_MOVES_H

#include "go/tactics.h"

enum { GO_MOST_MOVES = 48 };

/* Distinct points, the likeliest first. What does not fit is dropped. */
typedef struct {
    int count;
    uint16_t items[GO_MOST_MOVES];
} GoMoves;

void go_moves_add(GoMoves *moves, int point);
void go_moves_add_all(GoMoves *moves, const GoMoves *more);

/* These two add the chains' heads. */
void go_add_chains_beside(const GoPosition *position, int point, int color, GoMoves *chains);
void go_add_enemies(const GoPosition *position, int chain, GoMoves *enemies);

/* Whether the chain has at most `most` liberties, which are then in `found`. */
bool go_few_liberties(const GoPosition *position, int chain, int most, GoFew *found);

/* Adds them only if there are at most `most`. */
void go_add_liberties(const GoPosition *position, int chain, int most, GoMoves *moves);

/*
 * Both lists are for the player to move, and for an attack of `order`, as reading.h has it. They
 * mark a stone of each chain whose liberties they counted, beside the targets.
 */

/* Liberties to take, rescues of the surrounding stones, and nets. */
void go_list_attacks(const GoPosition *position, const GoMoves *targets, int order, GoMoves *moves,
                     GoMarks *counted);

/* Extensions, counter-attacks and loose connections. */
void go_list_defenses(const GoPosition *position, const GoMoves *targets, int order, GoMoves *moves,
                      GoMarks *counted);

#endif
