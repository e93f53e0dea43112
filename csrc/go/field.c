#include "go/field.h"

#include <stddef.h>
#include <string.h>

#include "core/bits.h"

/* The chains beside a point. Reading them before any store lets the stores run side by side. */
typedef struct {
    size_t at[4];
} Heads;

static CPU_INLINE Heads heads_around(const GoField *field, int point) {
    Heads heads;
    for (int side = 0; side < 4; side++) {
        heads.at[side] = field->head[point + GO_STEPS[side]];
    }
    return heads;
}

/* Tells the neighbours that a stone of `color` has come to the point, or gone from it. */
static CPU_INLINE void flip_sides(GoField *field, int point, int color) {
    unsigned first = color == GO_BLACK ? 1 : 16;
    for (int side = 0; side < 4; side++) {
        field->sides[point + GO_STEPS[side]] ^= (uint8_t)(first << (side ^ 1));
    }
}

static CPU_INLINE void add_liberties(GoField *field, const Heads *heads, uint64_t amount) {
    for (int side = 0; side < 4; side++) {
        field->liberties[heads->at[side]] += amount;
    }
}

static void add_vacancy(GoField *field, int point) {
    field->vacancy[point] = (uint16_t)field->vacant_count;
    field->vacant[field->vacant_count++] = (uint16_t)point;
}

static CPU_INLINE void absorb(GoField *field, int kept, int lost) {
    field->liberties[kept] += field->liberties[lost];
    field->stones[kept] += field->stones[lost];
    int stone = lost;
    do {
        field->head[stone] = (uint16_t)kept;
        stone = field->next[stone];
    } while (stone != lost);
    uint16_t after_kept = field->next[kept];
    field->next[kept] = field->next[lost];
    field->next[lost] = after_kept;
}

static void merge_chains(GoField *field, int point, unsigned sides) {
    int head = field->head[point];
    do {
        int other = field->head[point + GO_STEPS[bits_lowest(sides)]];
        if (other != head) {
            int kept = field->stones[other] > field->stones[head] ? other : head;
            absorb(field, kept, kept ^ other ^ head);
            head = kept;
        }
    } while ((sides &= sides - 1) != 0);
}

/* Returns the sides whose chains it left with no liberty. Only a merge of two chains branches. */
static CPU_INLINE unsigned add_stone(GoField *field, int point, int color) {
    unsigned friends = go_sides_of(field, point, color);
    Heads heads = heads_around(field, point);
    size_t head = (size_t)point; /* with no friend, the stone joins its own empty chain */
    for (int side = 0; side < 4; side++) {
        head = (friends >> side) & 1 ? heads.at[side] : head;
    }
    uint64_t liberties = field->liberties[point];
    uint16_t vacancy = field->vacancy[point];
    uint16_t moved = field->vacant[--field->vacant_count];

    field->vacancy[moved] = vacancy;
    field->vacant[vacancy] = moved;
    field->grid.at[point] = (uint8_t)color;
    field->lead += color == GO_BLACK ? 1 : -1;
    flip_sides(field, point, color);
    add_liberties(field, &heads, -go_as_liberty(point));
    unsigned smothered = 0;
    unsigned joined = 0;
    for (int side = 0; side < 4; side++) {
        smothered |= (unsigned)(field->liberties[heads.at[side]] == 0) << side;
        joined |= (unsigned)(heads.at[side] == head) << side;
    }

    field->liberties[point] = 0;
    field->stones[point] = 0;
    field->next[point] = (uint16_t)point;
    field->liberties[head] += liberties;
    field->stones[head]++;
    field->head[point] = (uint16_t)head;
    field->next[point] = field->next[head];
    field->next[head] = (uint16_t)point;
    if ((friends & ~joined) != 0) {
        merge_chains(field, point, friends & ~joined);
    }
    return smothered;
}

static int remove_chain(GoField *field, int head, int color) {
    int count = field->stones[head];
    for (int i = 0, stone = head; i < count; i++, stone = field->next[stone]) {
        field->grid.at[stone] = GO_EMPTY;
        field->head[stone] = (uint16_t)stone;
        field->liberties[stone] = 0;
        add_vacancy(field, stone);
    }
    for (int i = 0, stone = head; i < count; i++, stone = field->next[stone]) {
        Heads heads = heads_around(field, stone);
        flip_sides(field, stone, color);
        add_liberties(field, &heads, go_as_liberty(stone));
    }
    field->lead -= color == GO_BLACK ? count : -count;
    return count;
}

static void capture(GoField *field, int point, unsigned victims, int color) {
    bool enclosed = go_sides_closed(field, point, color) == GO_ALL_SIDES;
    int captured = 0;
    int stone = GO_PASS;
    for (; victims != 0; victims &= victims - 1) {
        stone = point + GO_STEPS[bits_lowest(victims)];
        if (field->grid.at[stone] == color) {
            captured += remove_chain(field, field->head[stone], color);
        }
    }
    field->ko = enclosed && captured == 1 ? stone : GO_PASS;
}

void go_field_play(GoField *field, int point) {
    int color = field->to_play;
    field->to_play = go_opponent(color);
    field->last = point;
    field->ko = GO_PASS;
    if (point == GO_PASS) {
        field->passes++;
        return;
    }
    field->passes = 0;
    unsigned enemies = go_sides_of(field, point, go_opponent(color));
    unsigned victims = add_stone(field, point, color) & enemies;
    if (victims != 0) {
        capture(field, point, victims, go_opponent(color));
    }
}

static void init_empty(GoField *field, int size) {
    memset(field, 0, sizeof *field);
    go_grid_init(&field->grid, size);
    for (int point = 0; point < GO_POINTS; point++) {
        field->head[point] = (uint16_t)point;
    }
    for (int point = GO_FIRST_POINT; point < go_end(&field->grid); point++) {
        if (field->grid.at[point] != GO_EMPTY) {
            continue;
        }
        add_vacancy(field, point);
        Heads heads = heads_around(field, point);
        add_liberties(field, &heads, go_as_liberty(point));
        for (int side = 0; side < 4; side++) {
            if (field->grid.at[point + GO_STEPS[side]] == GO_EDGE) {
                field->sides[point] |= (uint8_t)(0x11 << side);
            }
        }
    }
}

void go_field_init(GoField *field, const GoBoard *board, int to_play) {
    const GoGrid *grid = &board->grid;
    init_empty(field, grid->size);
    for (int point = GO_FIRST_POINT; point < go_end(grid); point++) {
        if (go_is_stone(grid->at[point])) {
            add_stone(field, point, grid->at[point]);
        }
    }
    field->to_play = to_play;
    field->ko = go_board_ko(board, to_play);
    const GoTurn *turn = go_board_turn(board, 0);
    bool answerable = turn != NULL && grid->at[turn->point] == go_opponent(to_play);
    field->last = answerable ? turn->point : GO_PASS;
}

void go_field_copy(GoField *copy, const GoField *field) {
    size_t points = (size_t)go_end(&field->grid) + GO_STRIDE + 1;
    memcpy(copy, field, offsetof(GoField, vacant));
    memcpy(copy->vacant, field->vacant, (size_t)field->vacant_count * sizeof *field->vacant);
    memcpy(copy->vacancy, field->vacancy, points * sizeof *field->vacancy);
    memcpy(copy->head, field->head, points * sizeof *field->head);
    memcpy(copy->next, field->next, points * sizeof *field->next);
    memcpy(copy->stones, field->stones, points * sizeof *field->stones);
    memcpy(copy->liberties, field->liberties, points * sizeof *field->liberties);
    memcpy(copy->sides, field->sides, points * sizeof *field->sides);
}

int go_field_margin(const GoField *field) {
    int margin = field->lead;
    for (int i = 0; i < field->vacant_count; i++) {
        int owner = go_field_owner(field, field->vacant[i]);
        margin += (owner == GO_BLACK) - (owner == GO_WHITE);
    }
    return margin;
}
