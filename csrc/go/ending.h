/* Reads an ownership, which runs by point from -1, White's, to 1, Black's, as the end of a game. */
#ifndef PUZZLE_GO_ENDING_H
#define PUZZLE_GO_ENDING_H

#include "go/position.h"

/* Marks whole chains. The count and the bot both ask this, so that they agree on what is dead. */
void go_ending_dead(const GoPosition *position, const float ownership[GO_POINTS], GoMarks *dead);

/* Black's area less White's if the game stopped here, without the dead stones. */
int go_ending_count(const GoPosition *position, const float ownership[GO_POINTS]);

/*
 * Marks the empty points where a move gains nothing, since they would be counted for a player and
 * are safely that player's. Returns whether the whole count agrees with the ownership.
 */
bool go_ending_settled(const GoPosition *position, const float ownership[GO_POINTS], GoMarks *idle);

#endif
