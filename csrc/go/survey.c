#include "go/survey.h"

#include "go/policy.h"

/* A chain is dead if its owner's hold on it is below this. The doubtful live. */
static const double DEAD_HOLD = -0.2;

typedef struct {
    GoPolicy policy;
    GoField starts[2];
    GoField field;
    GoLine line;
} Workspace;

void go_survey_add(GoSurvey *survey, const GoField *ending) {
    for (int row = 0; row < ending->grid.size; row++) {
        for (int point = go_point(row, 0); point < go_point(row, ending->grid.size); point++) {
            int owner = go_field_owner(ending, point);
            survey->lead[point] += (owner == GO_BLACK) - (owner == GO_WHITE);
        }
    }
    survey->games++;
}

void go_survey_dead(const GoSurvey *survey, const GoGrid *grid, GoMarks *dead) {
    GoMarks judged = {0};
    *dead = judged;
    for (int point = GO_FIRST_POINT; point < go_end(grid); point++) {
        if (!go_is_stone(grid->at[point]) || judged.has[point]) {
            continue;
        }
        GoPoints chain;
        go_grid_region(grid, point, &chain);
        double hold = 0;
        for (int i = 0; i < chain.count; i++) {
            hold += go_survey_hold(survey, chain.items[i], grid->at[point]);
        }
        for (int i = 0; i < chain.count; i++) {
            judged.has[chain.items[i]] = true;
            dead->has[chain.items[i]] = hold < DEAD_HOLD * chain.count;
        }
    }
}

bool go_survey_board(Heap *heap, GoSurvey *survey, const GoBoard *board, int games, uint64_t seed) {
    Workspace *work = HEAP_ZEROED(heap, Workspace, 1);
    if (work == NULL) {
        return false;
    }
    go_policy_init(&work->policy, seed);
    for (int i = 0; i < 2; i++) {
        go_field_init(&work->starts[i], board, GO_BLACK + i);
    }
    for (int game = 0; game < games; game++) {
        go_field_copy(&work->field, &work->starts[game % 2]);
        work->line.count = 0;
        go_policy_play_out(&work->policy, &work->field, &work->line);
        go_survey_add(survey, &work->field);
    }
    heap_free(heap, work);
    return true;
}
