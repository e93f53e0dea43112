/*
 * Deduction. A clue with one route takes it, a clue with one possible partner is paired with it,
 * and the cells that all of a clue's routes share are reserved for it.
 */
#ifndef PUZZLE_PAINT_DEDUCE_H
#define PUZZLE_PAINT_DEDUCE_H

#include "paint/survey.h"

typedef enum { PAINT_HOLDS, PAINT_FAILS, PAINT_STOPPED } PaintOutcome;

typedef struct {
    PaintGrid grid;
    PaintSurvey survey;
    int effort; /* the most steps to spend on listing one clue */
    bool reserves;
} PaintDeducer;

bool paint_deducer_open(PaintDeducer *deducer, Heap *heap, const PaintBoard *board);

/* Applies the rules to one clue. It fails if the clue has no route. */
bool paint_revise(PaintDeducer *deducer, int id);

/* Revises the waiting clues until there are none. */
PaintOutcome paint_propagate(PaintDeducer *deducer, Deadline *deadline);

/* Allows more effort and wakes the clues that it may help, unless it is at its highest. */
bool paint_try_harder(PaintDeducer *deducer);

/* Loads the board and deduces all that it can. Call it again after PAINT_STOPPED. */
PaintOutcome paint_deduce(PaintDeducer *deducer, Deadline *deadline);

#endif
