#include "go/position.h"

#include <stddef.h>
#include <string.h>

#include "core/bits.h"

/* The chains beside a point. Reading them before any store lets the stores run side by side. */
typedef struct {
    size_t at[4];
} Heads;

static ALWAYS_INLINE Heads heads_around(const GoPosition *position, int point) {
    Heads heads;
    for (int side = 0; side < 4; side++) {
        heads.at[side] = position->head[point + GO_STEPS[side]];
    }
    return heads;
}

/* Tells the neighbors that a stone of `color` has come to the point, or gone from it. */
static ALWAYS_INLINE void flip_sides(GoPosition *position, int point, int color) {
    unsigned first = color == GO_BLACK ? 1 : 1 << 4; /* its half of `sides` */
    for (int side = 0; side < 4; side++) {
        position->sides[point + GO_STEPS[side]] ^= (uint8_t)(first << (side ^ 1));
    }
}

static ALWAYS_INLINE void add_liberties(GoPosition *position, const Heads *heads, uint64_t amount) {
    for (int side = 0; side < 4; side++) {
        position->liberties[heads->at[side]] += amount;
    }
}

static void add_vacancy(GoPosition *position, int point) {
    position->vacancy[point] = (uint16_t)position->vacant_count;
    position->vacant[position->vacant_count++] = (uint16_t)point;
}

static ALWAYS_INLINE void absorb(GoPosition *position, int kept, int lost) {
    position->liberties[kept] += position->liberties[lost];
    position->stones[kept] += position->stones[lost];
    int stone = lost;
    do {
        position->head[stone] = (uint16_t)kept;
        stone = position->next[stone];
    } while (stone != lost);
    uint16_t after_kept = position->next[kept];
    position->next[kept] = position->next[lost];
    position->next[lost] = after_kept;
}

static void merge_chains(GoPosition *position, int point, unsigned sides) {
    int head = position->head[point];
    do {
        int other = position->head[point + GO_STEPS[bits_lowest(sides)]];
        if (other != head) {
            int kept = position->stones[other] > position->stones[head] ? other : head;
            /* The exclusive or leaves whichever of the two is not kept. */
            absorb(position, kept, kept ^ other ^ head);
            head = kept;
        }
    } while ((sides &= sides - 1) != 0);
}

/* Returns the sides whose chains it left with no liberty. Only a merge of two chains branches. */
static ALWAYS_INLINE unsigned add_stone(GoPosition *position, int point, int color) {
    unsigned friends = go_sides_of(position, point, color);
    Heads heads = heads_around(position, point);
    size_t head = (size_t)point; /* with no friend, the stone joins its own empty chain */
    for (int side = 0; side < 4; side++) {
        head = (friends >> side) & 1 ? heads.at[side] : head;
    }
    uint64_t liberties = position->liberties[point];
    uint16_t vacancy = position->vacancy[point];
    uint16_t moved = position->vacant[--position->vacant_count];

    position->vacancy[moved] = vacancy;
    position->vacant[vacancy] = moved;
    position->grid.at[point] = (uint8_t)color;
    position->lead += color == GO_BLACK ? 1 : -1;
    flip_sides(position, point, color);
    add_liberties(position, &heads, -go_as_liberty(point));
    unsigned without_liberty = 0;
    unsigned joined = 0;
    for (int side = 0; side < 4; side++) {
        without_liberty |= (unsigned)(position->liberties[heads.at[side]] == 0) << side;
        joined |= (unsigned)(heads.at[side] == head) << side;
    }

    position->liberties[point] = 0;
    position->stones[point] = 0;
    position->next[point] = (uint16_t)point;
    position->liberties[head] += liberties;
    position->stones[head]++;
    position->head[point] = (uint16_t)head;
    position->next[point] = position->next[head];
    position->next[head] = (uint16_t)point;
    if ((friends & ~joined) != 0) {
        merge_chains(position, point, friends & ~joined);
    }
    return without_liberty;
}

static int remove_chain(GoPosition *position, int head, int color) {
    int count = position->stones[head];
    for (int i = 0, stone = head; i < count; i++, stone = position->next[stone]) {
        position->grid.at[stone] = GO_EMPTY;
        position->head[stone] = (uint16_t)stone;
        position->liberties[stone] = 0;
        add_vacancy(position, stone);
    }
    for (int i = 0, stone = head; i < count; i++, stone = position->next[stone]) {
        Heads heads = heads_around(position, stone);
        flip_sides(position, stone, color);
        add_liberties(position, &heads, go_as_liberty(stone));
    }
    position->lead -= color == GO_BLACK ? count : -count;
    return count;
}

static void capture(GoPosition *position, int point, unsigned capturable, int color) {
    bool enclosed = go_sides_closed(position, point, color) == GO_ALL_SIDES;
    int captured = 0;
    int stone = GO_PASS;
    for (; capturable != 0; capturable &= capturable - 1) {
        stone = point + GO_STEPS[bits_lowest(capturable)];
        if (position->grid.at[stone] == color) {
            captured += remove_chain(position, position->head[stone], color);
        }
    }
    position->ko = enclosed && captured == 1 ? stone : GO_PASS;
}

void go_position_play(GoPosition *position, int point) {
    int color = position->to_play;
    position->to_play = go_opponent(color);
    position->last = point;
    position->ko = GO_PASS;
    if (point == GO_PASS) {
        position->passes++;
        return;
    }
    position->passes = 0;
    unsigned enemies = go_sides_of(position, point, go_opponent(color));
    unsigned capturable = add_stone(position, point, color) & enemies;
    if (capturable != 0) {
        capture(position, point, capturable, go_opponent(color));
    }
}

void go_position_try(GoPosition *position, int point, GoUndo *undo) {
    undo->ko = position->ko;
    undo->last = position->last;
    undo->passes = position->passes;
    undo->vacancy = position->vacancy[point];
    undo->last_vacant = position->vacant[position->vacant_count - 1];
    for (int i = 0; i < 5; i++) {
        uint16_t head = position->head[point + (i < 4 ? GO_STEPS[i] : 0)];
        undo->chains[i].liberties = position->liberties[head];
        undo->chains[i].head = head;
        undo->chains[i].next = position->next[head];
        undo->chains[i].stones = position->stones[head];
        undo->chains[i].value = position->grid.at[head];
    }
    go_position_play(position, point);
}

static void name_chain(GoPosition *position, int head) {
    int stone = head;
    do {
        position->head[stone] = (uint16_t)head;
        stone = position->next[stone];
    } while (stone != head);
}

/* A captured chain still has its ring. */
static void put_back_chain(GoPosition *position, int head, int color) {
    int count = position->stones[head];
    for (int i = 0, stone = head; i < count; i++, stone = position->next[stone]) {
        Heads heads = heads_around(position, stone);
        flip_sides(position, stone, color);
        add_liberties(position, &heads, -go_as_liberty(stone));
        position->grid.at[stone] = (uint8_t)color;
    }
    name_chain(position, head);
    position->vacant_count -= count;
    position->lead += go_sign(color) * count;
}

void go_position_undo(GoPosition *position, const GoUndo *undo) {
    uint16_t point = undo->chains[4].head;
    int color = position->grid.at[point];
    for (int side = 0; side < 4; side++) {
        if (position->grid.at[undo->chains[side].head] != undo->chains[side].value) {
            put_back_chain(position, undo->chains[side].head, go_opponent(color));
        }
    }
    for (int i = 0; i < 5; i++) {
        uint16_t head = undo->chains[i].head;
        position->liberties[head] = undo->chains[i].liberties;
        position->next[head] = undo->chains[i].next;
        position->stones[head] = undo->chains[i].stones;
    }
    for (int side = 0; side < 4; side++) {
        if (position->head[undo->chains[side].head] != undo->chains[side].head) {
            name_chain(position, undo->chains[side].head); /* it was absorbed */
        }
    }
    position->head[point] = point;
    position->grid.at[point] = GO_EMPTY;
    flip_sides(position, point, color);
    position->vacancy[undo->last_vacant] = (uint16_t)position->vacant_count;
    position->vacant[position->vacant_count++] = undo->last_vacant;
    position->vacancy[point] = undo->vacancy;
    position->vacant[undo->vacancy] = point;
    position->lead -= go_sign(color);
    position->to_play = color;
    position->ko = undo->ko;
    position->last = undo->last;
    position->passes = undo->passes;
}

static void init_empty(GoPosition *position, const GoGrid *grid) {
    memset(position, 0, sizeof *position);
    position->grid = *grid;
    for (int point = 0; point < GO_POINTS; point++) {
        position->grid.at[point] = grid->at[point] == GO_EDGE ? GO_EDGE : GO_EMPTY;
        position->head[point] = (uint16_t)point;
    }
    for (int point = GO_FIRST_POINT; point < go_end(&position->grid); point++) {
        if (position->grid.at[point] != GO_EMPTY) {
            continue;
        }
        add_vacancy(position, point);
        Heads heads = heads_around(position, point);
        add_liberties(position, &heads, go_as_liberty(point));
        for (int side = 0; side < 4; side++) {
            if (position->grid.at[point + GO_STEPS[side]] == GO_EDGE) {
                position->sides[point] |= (uint8_t)(0x11 << side); /* both colors */
            }
        }
    }
}

static void remove_chains_without_liberty(GoPosition *position, int color) {
    for (int point = GO_FIRST_POINT; point < go_end(&position->grid); point++) {
        int head = position->head[point];
        if (position->grid.at[point] == color && position->liberties[head] == 0) {
            remove_chain(position, head, color);
        }
    }
}

void go_position_init(GoPosition *position, const GoBoard *board, int to_play) {
    const GoGrid *grid = &board->grid;
    init_empty(position, grid);
    for (int point = GO_FIRST_POINT; point < go_end(grid); point++) {
        if (go_is_stone(grid->at[point])) {
            add_stone(position, point, grid->at[point]);
        }
    }
    remove_chains_without_liberty(position, to_play);
    remove_chains_without_liberty(position, go_opponent(to_play));
    position->to_play = to_play;
    position->ko = go_board_ko(board, to_play);
    const GoTurn *turn = go_board_turn(board, 0);
    bool answerable = turn != NULL && position->grid.at[turn->point] == go_opponent(to_play);
    position->last = answerable ? turn->point : GO_PASS;
}

void go_position_copy(GoPosition *copy, const GoPosition *position) {
    size_t points = (size_t)go_end(&position->grid) + GO_STRIDE + 1;
    memcpy(copy, position, offsetof(GoPosition, vacant));
    memcpy(copy->vacant, position->vacant,
           (size_t)position->vacant_count * sizeof *position->vacant);
    memcpy(copy->vacancy, position->vacancy, points * sizeof *position->vacancy);
    memcpy(copy->head, position->head, points * sizeof *position->head);
    memcpy(copy->next, position->next, points * sizeof *position->next);
    memcpy(copy->stones, position->stones, points * sizeof *position->stones);
    memcpy(copy->liberties, position->liberties, points * sizeof *position->liberties);
    memcpy(copy->sides, position->sides, points * sizeof *position->sides);
}
