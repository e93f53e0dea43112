/* Who ends up with each point over many playouts, which tells the dead stones from the living. */
#ifndef PUZZLE_GO_SURVEY_H
#define PUZZLE_GO_SURVEY_H

#include "go/field.h"

/* A zeroed survey is empty. */
typedef struct {
    int32_t games;
    int32_t lead[GO_POINTS]; /* the games in which Black had the point, less White's */
} GoSurvey;

void go_survey_add(GoSurvey *survey, const GoField *ending);

/* From 1 if `color` always had the point, to -1 if its opponent did. */
static inline double go_survey_hold(const GoSurvey *survey, int point, int color) {
    double hold = survey->games == 0 ? 0 : (double)survey->lead[point] / survey->games;
    return color == GO_BLACK ? hold : -hold;
}

/* Marks whole chains. */
void go_survey_dead(const GoSurvey *survey, const GoGrid *grid, GoMarks *dead);

/* Fills an empty survey from games that each side begins in turn. False if memory ran out. */
bool go_survey_board(Heap *heap, GoSurvey *survey, const GoBoard *board, int games, uint64_t seed);

#endif
