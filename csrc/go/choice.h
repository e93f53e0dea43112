/* Turns a bot's search into a decision: a move, a pass or a resignation. */
#ifndef PUZZLE_GO_CHOICE_H
#define PUZZLE_GO_CHOICE_H

#include "go/bot.h"

typedef struct {
    int move; /* a point, or GO_PASS */
    double win_rate;
    bool hopeless;
} GoChoice;

GoChoice go_bot_choose(const GoBot *bot);

#endif
