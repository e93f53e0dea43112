#include "go/prior.h"

#include <stdlib.h>

#include "go/tactics.h"

/* In games. */
enum {
    EVEN = 5, /* won, and as many lost, for every move */
    PASSING = 30,
    CAPTURE = 15,
    RESCUE = 15,
    LADDER = 15,
    SHAPE = 10,
    SELF_ATARI = 10,
    OPEN_LINE = 10,
    NEAR = 12,
};

typedef struct {
    const GoField *field;
    GoField *scratch;
    GoPrior *priors;
} Judge;

static int by_size(const GoField *field, int stone, int weight) {
    return field->stones[field->head[stone]] > 1 ? 2 * weight : weight;
}

static void judge_rescues(const Judge *judge, int stone, int liberty) {
    const GoField *field = judge->field;
    GoFew captures = {0};
    go_add_counter_captures(field, stone, &captures);
    for (int i = 0; i < captures.count; i++) {
        judge->priors[captures.items[i]].wins += by_size(field, stone, RESCUE);
    }
    go_field_copy(judge->scratch, field);
    if (go_is_laddered(judge->scratch, stone)) {
        judge->priors[liberty].losses += LADDER;
    } else {
        judge->priors[liberty].wins += by_size(field, stone, RESCUE);
    }
}

static void judge_ataris(const Judge *judge, int stone, const int pair[2]) {
    const GoField *field = judge->field;
    for (int i = 0; i < 2; i++) {
        if (!go_is_sound(field, pair[i]) ||
            go_liberties_after(field, pair[i ^ 1], field->grid.at[stone], 4) >= 4) {
            continue;
        }
        go_field_copy(judge->scratch, field);
        go_field_play(judge->scratch, pair[i]);
        if (go_in_atari(judge->scratch, stone) && go_is_laddered(judge->scratch, stone)) {
            judge->priors[pair[i]].wins += LADDER;
        }
    }
}

static void judge_chain(const Judge *judge, int stone) {
    const GoField *field = judge->field;
    bool own = field->grid.at[stone] == field->to_play;
    int pair[2];
    if (!go_in_atari(field, stone)) {
        if (!own && go_two_liberties(field, stone, pair)) {
            judge_ataris(judge, stone, pair);
        }
    } else if (own) {
        judge_rescues(judge, stone, go_last_liberty(field, stone));
    } else {
        judge->priors[go_last_liberty(field, stone)].wins += by_size(field, stone, CAPTURE);
    }
}

static int smaller(int a, int b) {
    return a < b ? a : b;
}

/* 1 on the first line. */
static int line_of(const GoGrid *grid, int point) {
    int row = go_row(point);
    int col = go_col(point);
    return smaller(smaller(row + 1, grid->size - row), smaller(col + 1, grid->size - col));
}

static bool has_stone_near(const GoGrid *grid, int point) {
    enum { REACH = 3 };
    int row = go_row(point);
    int col = go_col(point);
    for (int r = row - smaller(row, REACH); r <= smaller(row + REACH, grid->size - 1); r++) {
        int reach = REACH - abs(r - row);
        for (int c = col - smaller(col, reach); c <= smaller(col + reach, grid->size - 1); c++) {
            if (grid->at[go_point(r, c)] != GO_EMPTY) {
                return true;
            }
        }
    }
    return false;
}

static void judge_point(const Judge *judge, const GoPatterns *patterns, int point) {
    const GoField *field = judge->field;
    GoPrior *prior = &judge->priors[point];
    if (go_is_self_atari(field, point, field->to_play)) {
        prior->losses += go_is_blunder(field, point, field->to_play) ? 3 * SELF_ATARI : SELF_ATARI;
    } else if (go_patterns_match(patterns, &field->grid, point, field->to_play)) {
        prior->wins += SHAPE;
    }
    int line = line_of(&field->grid, point);
    if (line <= 4 && !has_stone_near(&field->grid, point)) {
        if (line <= 2) {
            prior->losses += (3 - line) * OPEN_LINE;
        } else {
            prior->wins += OPEN_LINE;
        }
    }
}

static void reach(const GoField *field, int start, GoMarks *seen, GoPoints *queue) {
    int point = start;
    do {
        seen->has[point] = true;
        go_add_point(queue, point);
        point = field->grid.at[start] == GO_EMPTY ? start : field->next[point];
    } while (point != start);
}

/* Favours the points within three steps of the last move, where a whole chain is one step. */
static void judge_nearness(const Judge *judge, int last) {
    const GoField *field = judge->field;
    GoMarks seen = {0};
    GoPoints queue;
    queue.count = 0;
    reach(field, last, &seen, &queue);
    for (int distance = 1, done = 0; distance <= 3; distance++) {
        for (int ring_end = queue.count; done < ring_end; done++) {
            for (int side = 0; side < 4; side++) {
                int point = queue.items[done] + GO_STEPS[side];
                if (!seen.has[point] && field->grid.at[point] != GO_EDGE) {
                    reach(field, point, &seen, &queue);
                    judge->priors[point].wins += distance < 3 ? NEAR : NEAR / 3;
                }
            }
        }
    }
}

void go_priors(const GoField *field, const GoPatterns *patterns, GoField *scratch,
               GoPrior priors[GO_POINTS]) {
    const Judge judge = {field, scratch, priors};
    const GoGrid *grid = &field->grid;
    for (int point = 0; point < go_end(grid); point++) {
        priors[point] = (GoPrior){EVEN, EVEN};
    }
    for (int point = GO_FIRST_POINT; point < go_end(grid); point++) {
        if (grid->at[point] == GO_EMPTY) {
            judge_point(&judge, patterns, point);
        } else if (grid->at[point] != GO_EDGE && field->head[point] == point) {
            judge_chain(&judge, point);
        }
    }
    if (field->last != GO_PASS) {
        judge_nearness(&judge, field->last);
    }
    priors[GO_PASS] = (GoPrior){1, PASSING};
}
