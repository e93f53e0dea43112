/*
 * Late in a game most empty points are eyes, and drawing them again and again would take half the
 * time. But a chain that alone encloses two eyes can never be captured. Such an eye leaves the draw
 * for good, and such a chain ends the game if it is large enough to win by itself.
 */
#include "go/uniform.h"

#include "core/bits.h"
#include "go/field.h"

typedef struct {
    GoField field;
    double komi;
    int winner;                 /* GO_EMPTY until one is certain */
    uint16_t eye_of[GO_POINTS]; /* by head: the eye last seen, which may be out of date */
} Game;

/* A linear congruential step: its top bits are ample here, and it costs far less than an Rng's. */
static int draw_below(uint64_t *dice, int bound) {
    *dice = *dice * 0xd1342543de82ef95U + 1;
    return (int)(((*dice >> 32) * (uint32_t)bound) >> 32);
}

/* Whether every side of the point is the edge or that chain. */
static CPU_INLINE bool encloses(const GoField *field, int head, int point) {
    unsigned sides =
        go_sides_closed(field, point, GO_BLACK) & go_sides_closed(field, point, GO_WHITE);
    for (int side = 0; side < 4; side++) {
        sides |= (unsigned)(field->head[point + GO_STEPS[side]] == head) << side;
    }
    return sides == GO_ALL_SIDES;
}

static CPU_INLINE void note_eye(Game *game, int eye) {
    GoField *field = &game->field;
    unsigned stones = go_sides_of(field, eye, field->to_play);
    int head = stones == 0 ? GO_PASS : field->head[eye + GO_STEPS[bits_lowest(stones)]];
    if (head == GO_PASS || !encloses(field, head, eye)) {
        return;
    }
    int other = game->eye_of[head];
    game->eye_of[head] = (uint16_t)eye;
    if (other == eye || field->grid.at[other] != GO_EMPTY || !encloses(field, head, other)) {
        return;
    }
    int sign = field->to_play == GO_BLACK ? 1 : -1;
    go_field_swap_vacancies(field, field->vacancy[eye], --field->vacant_count);
    field->lead += sign;
    if (2 * (field->stones[head] + 2) - field->grid.size * field->grid.size > sign * game->komi) {
        game->winner = field->to_play;
    }
}

/* Draws without replacement: a refused point moves behind those still in the draw. */
static int random_move(Game *game, uint64_t *dice) {
    GoField *field = &game->field;
    for (int left = field->vacant_count; left > 0; left--) {
        int drawn = draw_below(dice, left);
        int point = field->vacant[drawn];
        if (field->liberties[point] != 0) {
            return point;
        }
        bool eye = go_field_is_eye(field, point, field->to_play);
        if (!eye && go_field_is_legal(field, point)) {
            return point;
        }
        go_field_swap_vacancies(field, drawn, left - 1);
        if (eye) {
            note_eye(game, point);
        }
    }
    return GO_PASS;
}

static double play_out(Game *game, uint64_t *dice) {
    GoField *field = &game->field;
    game->winner = GO_EMPTY;
    for (int left = go_playout_limit(field); left > 0 && field->passes < 2; left--) {
        go_field_play(field, random_move(game, dice));
        if (game->winner != GO_EMPTY) {
            return game->winner == GO_BLACK;
        }
    }
    return go_black_win(go_field_margin(field) - game->komi);
}

double go_uniform_wins(const GoBoard *board, int games, uint64_t seed) {
    GoField start;
    go_field_init(&start, board, board->state.to_play);
    Game game = {.komi = board->rules.komi};
    uint64_t dice = bits_mix(seed);
    double wins = 0;
    for (; games > 0; games--) {
        go_field_copy(&game.field, &start);
        wins += play_out(&game, &dice);
    }
    return wins;
}
