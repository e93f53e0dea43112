#include "go/field.h"

#include <stddef.h>
#include <string.h>

#include "core/bits.h"

static uint64_t as_liberty(int point) {
    uint64_t value = (uint64_t)point;
    return 1 | value << GO_SUM_SHIFT | value * value << GO_SQUARES_SHIFT;
}

/* Tells the neighbours that a stone of `color` has come to the point, or gone from it. */
static CPU_INLINE void flip_sides(GoField *field, int point, int color) {
    unsigned first = color == GO_BLACK ? 1 : 16;
    for (int side = 0; side < 4; side++) {
        field->sides[point + GO_STEPS[side]] ^= (uint8_t)(first << (side ^ 1));
    }
}

static CPU_INLINE void add_liberties(GoField *field, int point, uint64_t amount) {
    for (int side = 0; side < 4; side++) {
        field->liberties[field->head[point + GO_STEPS[side]]] += amount;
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

static CPU_INLINE void join_neighbours(GoField *field, int point, unsigned friends) {
    int head = field->head[point + GO_STEPS[bits_lowest(friends)]];
    field->liberties[head] += field->liberties[point];
    field->stones[head]++;
    field->head[point] = (uint16_t)head;
    field->next[point] = field->next[head];
    field->next[head] = (uint16_t)point;
    while ((friends &= friends - 1) != 0) {
        int other = field->head[point + GO_STEPS[bits_lowest(friends)]];
        if (other != head) {
            int kept = field->stones[other] > field->stones[head] ? other : head;
            absorb(field, kept, kept ^ other ^ head);
            head = kept;
        }
    }
}

static CPU_INLINE void add_stone(GoField *field, int point, int color) {
    int moved = field->vacant[--field->vacant_count];
    field->vacancy[moved] = field->vacancy[point];
    field->vacant[field->vacancy[point]] = (uint16_t)moved;
    field->grid.at[point] = (uint8_t)color;
    field->lead += color == GO_BLACK ? 1 : -1;
    flip_sides(field, point, color);
    add_liberties(field, point, -as_liberty(point));
    unsigned friends = go_sides_of(field, point, color);
    if (friends != 0) {
        join_neighbours(field, point, friends);
    } else {
        field->next[point] = (uint16_t)point;
        field->stones[point] = 1;
    }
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
        flip_sides(field, stone, color);
        add_liberties(field, stone, as_liberty(stone));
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
    field->last[1] = field->last[0];
    field->last[0] = point;
    field->ko = GO_PASS;
    if (point == GO_PASS) {
        field->passes++;
        return;
    }
    field->passes = 0;
    add_stone(field, point, color);
    unsigned smothered = 0;
    for (int side = 0; side < 4; side++) {
        smothered |= (unsigned)(field->liberties[field->head[point + GO_STEPS[side]]] == 0) << side;
    }
    unsigned victims = smothered & go_sides_of(field, point, go_opponent(color));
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
        add_liberties(field, point, as_liberty(point));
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
    for (size_t back = 0; back < 2; back++) {
        const GoTurn *turn = go_board_turn(board, back);
        bool stands = turn != NULL && grid->at[turn->point] == turn->color;
        field->last[back] = stands ? turn->point : GO_PASS;
    }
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
