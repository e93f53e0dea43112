/*
 * Deduction. A clue with one route takes it, a clue with one possible partner is paired with it,
 * and the cells that all of a clue's routes share are reserved for it.
 */
#ifndef PUZZLE_PAINT_DEDUCE_H
#define PUZZLE_PAINT_DEDUCE_H

#include "paint/grid.h"

typedef enum { PAINT_HOLDS, PAINT_FAILS, PAINT_STOPPED } PaintOutcome;

/* How much a player does. Each takes in the one before. */
typedef enum {
    PAINT_BY_SIGHT,     /* counts the clues that have one route, and draws nothing */
    PAINT_BY_ROUTES,    /* draws those */
    PAINT_BY_RESERVING, /* all that deduction can */
    PAINT_BY_ANY_MEANS,
} PaintReasoning;

typedef struct PaintScanCell PaintScanCell;

/* The region of the clue that was last scanned. */
typedef struct {
    PaintScanCell *cells; /* by cell */
    int32_t *reached;
    int reached_count;

    /* The heads that the clue could join, then the cells on the way, then its own head. */
    int32_t *region;
    int size;
    int ends;
} PaintScan;

typedef struct {
    PaintGrid grid;
    PaintScan scan;
    int effort;     /* the most steps to spend on listing one clue */
    int next_batch; /* the first clue that has not had this much effort yet */
    PaintReasoning reasoning;
} PaintDeducer;

bool paint_deducer_open(PaintDeducer *deducer, Heap *heap, const PaintBoard *board,
                        PaintReasoning reasoning);

/* Applies the rules to one clue. It fails if the clue has no route. */
bool paint_revise(PaintDeducer *deducer, int id);

/* Revises the waiting clues until there are none. */
PaintOutcome paint_propagate(PaintDeducer *deducer, Deadline *deadline);

/*
 * Wakes the next batch of unlisted clues. After the last it starts over with more effort, or
 * returns false if that is at its highest.
 */
bool paint_wake_batch(PaintDeducer *deducer);

/* Loads the board and deduces all that it can. Call it again after PAINT_STOPPED. */
PaintOutcome paint_deduce(PaintDeducer *deducer, Deadline *deadline);

#endif
