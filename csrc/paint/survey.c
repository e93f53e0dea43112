#include "paint/survey.h"

#include <string.h>

#include "core/bits.h"

enum { SOUNDING_WORK = 25, LISTING_WORK = 6 };

bool paint_survey_open(PaintSurvey *survey, PaintGrid *grid) {
    enum { WIDEST = 2 * PAINT_MAX_LENGTH * PAINT_MAX_LENGTH };
    int room = grid->area < WIDEST ? grid->area : WIDEST;
    *survey = (PaintSurvey){
        .soundings = HEAP_ZEROED(grid->heap, PaintSounding, grid->area),
        .reached = HEAP_ARRAY(grid->heap, int32_t, room),
        .region = HEAP_ARRAY(grid->heap, int32_t, room),
    };
    return survey->soundings && survey->reached && survey->region;
}

/* Breadth first from the head. The heads that it can join become the start of the region. */
static void spread(PaintSurvey *survey, const PaintGrid *grid, int id) {
    const PaintClue clue = grid->clues[id];
    PaintSounding *soundings = survey->soundings;
    int32_t *reached = survey->reached;
    int count = 0;
    int ends = 0;
    reached[count++] = clue.head;
    soundings[clue.head] = (PaintSounding){.finding = PAINT_INSIDE};
    for (int next = 0; next < count; next++) {
        int from = reached[next];
        int distance = soundings[from].from_head + 1;
        for (int direction = 0; direction < PAINT_DIRECTIONS; direction++) {
            int cell = from + grid->offsets[direction];
            PaintSquare square = grid->squares[cell];
            if (square.owner == PAINT_PAINTED || soundings[cell].finding != PAINT_OUTSIDE) {
                continue;
            }
            if (square.kind != 0) {
                if (square.kind == clue.kind && ((clue.steps - distance) & 1) == 0 &&
                    paint_can_join(grid, &clue, square.owner)) {
                    soundings[cell] = (PaintSounding){.finding = PAINT_INSIDE};
                    survey->region[ends++] = cell;
                }
            } else if (distance < clue.steps && (square.owner == PAINT_FREE || square.owner == id ||
                                                 paint_can_join(grid, &clue, square.owner))) {
                soundings[cell] = (PaintSounding){PAINT_REACHED, .from_head = (uint8_t)distance};
                reached[count++] = cell;
            }
        }
    }
    survey->reached_count = count;
    survey->size = survey->ends = ends;
}

/* Breadth first from the ends, over the cells that are not too long a way round. */
static void gather(PaintSurvey *survey, const PaintGrid *grid, int steps) {
    PaintSounding *soundings = survey->soundings;
    int32_t *region = survey->region;
    int size = survey->size;
    for (int next = 0; next < size; next++) {
        int from = region[next];
        int distance = soundings[from].to_end + 1;
        for (int direction = 0; direction < PAINT_DIRECTIONS; direction++) {
            int cell = from + grid->offsets[direction];
            PaintSounding *sounding = &soundings[cell];
            if (sounding->finding == PAINT_REACHED && sounding->from_head + distance <= steps) {
                sounding->finding = PAINT_INSIDE;
                sounding->to_end = (uint8_t)distance;
                region[size++] = cell;
            }
        }
    }
    survey->size = size;
}

static unsigned ways_on(const PaintSurvey *survey, const PaintGrid *grid, int cell) {
    unsigned ways = 0;
    for (int direction = 0; direction < PAINT_DIRECTIONS; direction++) {
        ways |= (unsigned)paint_survey_holds(survey, cell + grid->offsets[direction]) << direction;
    }
    return ways;
}

static int count_ways(unsigned ways) {
    static const uint8_t COUNTS[] = {0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4};
    return COUNTS[ways];
}

/* A stroke cannot come back out of a blind alley. */
static void drop_blind_alleys(PaintSurvey *survey, const PaintGrid *grid) {
    for (int at = survey->ends; at < survey->size; at++) {
        int cell = survey->region[at];
        while (paint_survey_holds(survey, cell) && grid->squares[cell].kind == 0) {
            unsigned ways = ways_on(survey, grid, cell);
            if (count_ways(ways) > 1) {
                break;
            }
            survey->soundings[cell].finding = PAINT_REACHED;
            cell += ways == 0 ? 0 : grid->offsets[bits_lowest(ways)];
        }
    }
    int kept = survey->ends;
    for (int at = survey->ends; at < survey->size; at++) {
        survey->region[kept] = survey->region[at];
        kept += paint_survey_holds(survey, survey->region[at]);
    }
    survey->size = kept;
}

/*
 * A stroke with no cell to spare goes both ways from a cell that has only two. This fails if that
 * gives some cell more links than it can have.
 */
static bool force_links(PaintSurvey *survey, const PaintGrid *grid) {
    for (int at = survey->ends; at < survey->size - 1; at++) {
        int cell = survey->region[at];
        unsigned ways = ways_on(survey, grid, cell);
        for (unsigned rest = count_ways(ways) == 2 ? ways : 0; rest != 0; rest &= rest - 1) {
            int direction = bits_lowest(rest);
            int next = cell + grid->offsets[direction];
            survey->soundings[next].links |= 1U << (direction ^ 1);
            if (count_ways(survey->soundings[next].links) >
                (grid->squares[next].kind != 0 ? 1 : 2)) {
                return false;
            }
        }
    }
    return true;
}

unsigned paint_survey_exits(const PaintSurvey *survey, const PaintGrid *grid, int head) {
    unsigned forced = survey->soundings[head].links;
    return forced != 0 ? forced : ways_on(survey, grid, head);
}

bool paint_survey(PaintSurvey *survey, PaintGrid *grid, int id) {
    for (int at = 0; at < survey->reached_count; at++) {
        survey->soundings[survey->reached[at]].finding = PAINT_OUTSIDE;
    }
    for (int at = 0; at < survey->ends; at++) {
        survey->soundings[survey->region[at]].finding = PAINT_OUTSIDE;
    }
    const PaintClue *clue = &grid->clues[id];
    spread(survey, grid, id);
    gather(survey, grid, clue->steps);
    drop_blind_alleys(survey, grid);
    survey->region[survey->size++] = clue->head;
    grid->work += (survey->reached_count + survey->size) * SOUNDING_WORK;
    int spare = survey->size - survey->ends - clue->steps;
    bool is_tight = spare == 0 && survey->ends == 1;
    return survey->ends > 0 && spare >= 0 && (!is_tight || force_links(survey, grid));
}

/* The region as bit masks. */
typedef struct {
    uint64_t neighbours[PAINT_LISTED_CELLS];
    uint64_t near_enough[PAINT_LISTED_STEPS]; /* where a route may stand with so many steps left */
} Chart;

static void draw_chart(Chart *chart, PaintSurvey *survey, const PaintGrid *grid, int steps) {
    memset(chart->near_enough, 0, sizeof chart->near_enough);
    for (int index = 0; index < survey->size; index++) {
        survey->soundings[survey->region[index]].index = (uint8_t)index;
    }
    for (int index = 0; index < survey->size; index++) {
        int cell = survey->region[index];
        uint64_t neighbours = 0;
        for (int direction = 0; direction < PAINT_DIRECTIONS; direction++) {
            PaintSounding beside = survey->soundings[cell + grid->offsets[direction]];
            neighbours |= beside.finding == PAINT_INSIDE ? UINT64_C(1) << beside.index : 0;
        }
        chart->neighbours[index] = neighbours;
        if (index < survey->size - 1) {
            chart->near_enough[survey->soundings[cell].to_end] |= UINT64_C(1) << index;
        }
    }
    for (int left = 2; left < steps; left++) {
        chart->near_enough[left] |= chart->near_enough[left - 1];
    }
}

bool paint_survey_list(PaintSurvey *survey, PaintGrid *grid, int id, int effort) {
    if (!paint_grid_got(grid, grid->routes.count < INT32_MAX / 2 &&
                                  VEC_RESERVE(grid->heap, &grid->routes,
                                              grid->routes.count + (size_t)effort))) {
        return false;
    }
    int steps = grid->clues[id].steps;
    Chart chart;
    draw_chart(&chart, survey, grid, steps);

    struct {
        PaintRoute route;
        uint64_t untried;
        int cell;
    } stack[PAINT_LISTED_STEPS], *top = stack;
    int head = survey->size - 1;
    top->route = (PaintRoute){.cells = UINT64_C(1) << head};
    top->untried = chart.neighbours[head] & chart.near_enough[steps - 1];
    top->cell = survey->region[head];

    PaintRoute *out = grid->routes.items + grid->routes.count;
    int spent = 0;
    for (int depth = 0; depth >= 0 && spent < effort;) {
        top = &stack[depth];
        if (top->untried == 0) {
            depth--;
            continue;
        }
        spent++;
        int index = bits_lowest(top->untried);
        top->untried &= top->untried - 1;
        int cell = survey->region[index];
        uint64_t direction = (uint64_t)paint_direction(top->cell, cell, grid->stride);
        PaintRoute route = {top->route.cells | UINT64_C(1) << index,
                            top->route.steps | direction << 2 * depth};
        if (depth == steps - 1) {
            *out++ = route;
            continue;
        }
        top = &stack[++depth];
        top->route = route;
        top->untried =
            chart.neighbours[index] & chart.near_enough[steps - 1 - depth] & ~route.cells;
        top->cell = cell;
    }
    grid->work += (spent + survey->size) * LISTING_WORK;
    if (spent == effort) {
        return false;
    }
    grid->routes.count = (size_t)(out - grid->routes.items);
    return true;
}
