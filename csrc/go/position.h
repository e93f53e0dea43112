/*
 * The board that playouts run on: no history, simple ko only, and constant time for the questions
 * that every move asks.
 *
 * A chain is a ring of stones named after one of them, its head. It counts pseudo-liberties: an
 * empty point once for each stone that touches it. One word holds their number, the sum of their
 * points and the sum of the squares, so one addition keeps all three. The chain is in atari when
 * they are all the same point, which is when number * squares == sum * sum.
 *
 * An empty or edge point is a chain of its own, which lets a move update its four neighbors
 * without asking what they are, and gives a new stone its liberties ready made.
 */
#ifndef PUZZLE_GO_POSITION_H
#define PUZZLE_GO_POSITION_H

#include "core/simd.h"
#include "go/board.h"

enum { GO_SUM_SHIFT = 12, GO_SQUARES_SHIFT = 32, GO_ALL_SIDES = 15 };

typedef struct {
    GoGrid grid;
    int to_play;
    int ko;     /* denied to the player to move, or GO_PASS */
    int last;   /* the stone just played, or GO_PASS */
    int passes; /* in a row */
    int lead;   /* black stones less white stones */
    int vacant_count;
    uint16_t vacant[GO_MAX_AREA];
    uint16_t vacancy[GO_POINTS]; /* an empty point's place in `vacant` */
    uint16_t head[GO_POINTS];
    uint16_t next[GO_POINTS];
    uint16_t stones[GO_POINTS];    /* by head */
    uint64_t liberties[GO_POINTS]; /* by head */
    uint8_t sides[GO_POINTS];      /* bit i: step i is black; bit 4 + i: white; both: the edge */
} GoPosition;

/*
 * Every chain of a position has a liberty. A set-up may hold some that have none, and those are
 * lifted as if the last move had captured them: the chains of the player to move first.
 */
void go_position_init(GoPosition *position, const GoBoard *board, int to_play);

/* `copy` may be uninitialized. */
void go_position_copy(GoPosition *copy, const GoPosition *position);

/* The move, which may be GO_PASS, must be legal for the player to move. */
void go_position_play(GoPosition *position, int point);

/* What it takes to undo a move, which is far less than a copy of the position. */
typedef struct {
    int ko;
    int last;
    int passes;
    uint16_t vacancy;
    uint16_t last_vacant;
    struct {
        uint64_t liberties;
        uint16_t head;
        uint16_t next;
        uint16_t stones;
        uint8_t value;
    } chains[5]; /* on each side of the stone, and then at its point */
} GoUndo;

/* Plays a stone. The last one tried is the first that can be undone. */
void go_position_try(GoPosition *position, int point, GoUndo *undo);
void go_position_undo(GoPosition *position, const GoUndo *undo);

/* The sides of a point, as a bit for each step, that hold a stone of `color` or the edge. */
static inline unsigned go_sides_closed(const GoPosition *position, int point, int color) {
    return (position->sides[point] >> (4 * (color - GO_BLACK))) & GO_ALL_SIDES;
}

static inline unsigned go_sides_of(const GoPosition *position, int point, int color) {
    return go_sides_closed(position, point, color) &
           ~go_sides_closed(position, point, go_opponent(color));
}

static inline unsigned go_sides_empty(const GoPosition *position, int point) {
    return ~(position->sides[point] | position->sides[point] >> 4) & GO_ALL_SIDES;
}

static inline uint64_t go_as_liberty(int point) {
    uint64_t value = (uint64_t)point;
    return 1 + (value << GO_SUM_SHIFT) + (value * value << GO_SQUARES_SHIFT);
}

static inline uint32_t go_liberty_number(uint64_t liberties) {
    return (uint32_t)liberties & ((1U << GO_SUM_SHIFT) - 1);
}

static inline uint32_t go_liberty_sum(uint64_t liberties) {
    return (uint32_t)liberties >> GO_SUM_SHIFT;
}

/* Of the chain that holds `stone`. */
static inline bool go_in_atari(const GoPosition *position, int stone) {
    uint64_t liberties = position->liberties[position->head[stone]];
    uint64_t sum = go_liberty_sum(liberties);
    return go_liberty_number(liberties) * (liberties >> GO_SQUARES_SHIFT) == sum * sum;
}

/* The liberty of a chain in atari. */
static inline int go_last_liberty(const GoPosition *position, int stone) {
    uint64_t liberties = position->liberties[position->head[stone]];
    return (int)(go_liberty_sum(liberties) / go_liberty_number(liberties));
}

/* The sides whose chains are in atari; what it says of empty and edge sides means nothing. */
static ALWAYS_INLINE unsigned go_sides_in_atari(const GoPosition *position, int point) {
    unsigned sides = 0;
    for (int side = 0; side < 4; side++) {
        sides |= (unsigned)go_in_atari(position, point + GO_STEPS[side]) << side;
    }
    return sides;
}

/* The same, more cheaply, for the sides of an empty point. */
static ALWAYS_INLINE unsigned go_sides_at_stake(const GoPosition *position, int point) {
    unsigned sides = 0;
    for (int side = 0; side < 4; side++) {
        uint64_t liberties = position->liberties[position->head[point + GO_STEPS[side]]];
        sides |= (unsigned)(liberties == go_liberty_number(liberties) * go_as_liberty(point))
                 << side;
    }
    return sides;
}

/* Whether the player to move may play on an empty point. */
static ALWAYS_INLINE bool go_position_is_legal(const GoPosition *position, int point) {
    if (position->liberties[point] != 0) {
        return true;
    }
    unsigned ataris = go_sides_at_stake(position, point);
    unsigned supports = go_sides_of(position, point, position->to_play) & ~ataris;
    unsigned capturable = go_sides_of(position, point, go_opponent(position->to_play)) & ataris;
    return (supports | capturable) != 0 && point != position->ko;
}

/* An empty point that `color` surrounds, with too few enemy diagonals to make it false. */
static ALWAYS_INLINE bool go_position_is_eye(const GoPosition *position, int point, int color) {
    if (go_sides_closed(position, point, color) != GO_ALL_SIDES) {
        return false;
    }
    int flaws = go_sides_closed(position, point, go_opponent(color)) != 0;
    for (int step = 4; step < 8; step++) {
        flaws += position->grid.at[point + GO_STEPS[step]] == go_opponent(color);
    }
    return flaws < 2;
}

#endif
