/*
 * Lets a run of plain loops over large arrays pause. Each loop is a numbered pass, which takes its
 * items a span at a time:
 *
 *     while (cursor_next(cursor, 0, count, deadline)) { ... from cursor->begin to cursor->end }
 *     while (cursor_next(cursor, 1, count, deadline)) { ... }
 *     return cursor_finish(cursor, 2);
 *
 * After a pause, the same code skips the passes that are over and goes on where it stopped. A pass
 * of one span never looks at the clock, so small inputs pay nothing.
 */
#ifndef PUZZLE_CORE_CURSOR_H
#define PUZZLE_CORE_CURSOR_H

#include "core/clock.h"

enum { CURSOR_SPAN = 2048 };

/* A zeroed cursor is at its start. */
typedef struct {
    int pass;
    int begin;
    int end; /* a pass whose items are costly may lower this, to take fewer */
    bool paused;
} Cursor;

/* Moves to the pass's next span. `count` may grow between spans, as a queue's does. */
static inline bool cursor_next(Cursor *cursor, int pass, int count, Deadline *deadline) {
    if (cursor->pass != pass) {
        return false;
    }
    if (cursor->end >= count) {
        *cursor = (Cursor){.pass = pass + 1};
        return false;
    }
    cursor->paused =
        cursor->end > 0 && !cursor->paused && deadline_spend(deadline, DEADLINE_STRIDE);
    if (cursor->paused) {
        return false;
    }
    cursor->begin = cursor->end;
    cursor->end = count - cursor->begin < CURSOR_SPAN ? count : cursor->begin + CURSOR_SPAN;
    return true;
}

/* Whether that many passes are over. If so, the cursor is ready to start again. */
static inline bool cursor_finish(Cursor *cursor, int passes) {
    if (cursor->pass < passes) {
        return false;
    }
    cursor->pass = 0;
    return true;
}

#endif
