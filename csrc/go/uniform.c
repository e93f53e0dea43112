#include "go/uniform.h"

#include "core/rng.h"
#include "go/field.h"

/* Draws without replacement: a refused point moves behind those still in the draw. */
static int random_move(GoField *field, Rng *rng) {
    for (int left = field->vacant_count; left > 0; left--) {
        int drawn = (int)rng_below(rng, (uint32_t)left);
        int point = field->vacant[drawn];
        if (go_sides_empty(field, point) != 0 ||
            (!go_field_is_eye(field, point, field->to_play) && go_field_is_legal(field, point))) {
            return point;
        }
        go_field_swap_vacancies(field, drawn, left - 1);
    }
    return GO_PASS;
}

double go_uniform_wins(const GoBoard *board, int games, uint64_t seed) {
    GoField start;
    GoField field;
    go_field_init(&start, board, board->state.to_play);
    Rng rng = rng_new(seed);
    double wins = 0;
    for (int game = 0; game < games; game++) {
        go_field_copy(&field, &start);
        for (int left = go_playout_limit(&start); left > 0 && field.passes < 2; left--) {
            go_field_play(&field, random_move(&field, &rng));
        }
        wins += go_black_win(go_field_margin(&field) - board->rules.komi);
    }
    return wins;
}
