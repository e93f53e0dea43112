/* Finds a clue's region by distances, and lists the routes through a small one. */
#ifndef PUZZLE_PAINT_SURVEY_H
#define PUZZLE_PAINT_SURVEY_H

#include "paint/grid.h"

typedef enum { PAINT_OUTSIDE, PAINT_REACHED, PAINT_INSIDE } PaintFinding;

typedef struct {
    uint8_t finding;
    union {
        uint8_t from_head;
        uint8_t index; /* in the region, once routes are being listed */
    };
    uint8_t to_end;
    uint8_t links; /* that every route has */
} PaintSounding;

typedef struct {
    PaintSounding *soundings; /* by cell */
    int32_t *reached;
    int reached_count;

    /* The heads that the clue could join, then the cells on the way, then its own head. */
    int32_t *region;
    int size;
    int ends;
} PaintSurvey;

bool paint_survey_open(PaintSurvey *survey, PaintGrid *grid);

/*
 * Replaces the last survey. It fails if the clue has no partner in reach, or too little room.
 * Otherwise the region lies within the one that any earlier state of the grid gave.
 */
bool paint_survey(PaintSurvey *survey, PaintGrid *grid, int id);

static inline bool paint_survey_holds(const PaintSurvey *survey, int cell) {
    return survey->soundings[cell].finding == PAINT_INSIDE;
}

/* The directions, as bits, in which the stroke might leave one of its two heads. */
unsigned paint_survey_exits(const PaintSurvey *survey, const PaintGrid *grid, int head);

/*
 * Appends every route of the clue just surveyed to the grid's `routes`. It fails, adding none, if
 * that takes more than `effort` steps. The region and the stroke must be within the listed limits.
 */
bool paint_survey_list(PaintSurvey *survey, PaintGrid *grid, int id, int effort);

#endif
