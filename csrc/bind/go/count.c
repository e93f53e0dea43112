#include "bind/go/count.h"

#include <string.h>

#include "bind/args.h"
#include "bind/go/board.h"
#include "bind/go/network.h"
#include "bind/go/score.h"
#include "bind/instance.h"
#include "bind/job.h"
#include "bind/results.h"
#include "go/count/settling.h"
#include "go/ownership.h"
#include "go/tactics.h"

enum { MAX_SURVEY = 10000 };

typedef struct {
    GoSurvey survey;
    int games;
} Survey;

static int advance_survey(lua_State *L, void *state, Deadline *deadline) {
    Survey *job = state;
    const GoOwnership *ownership = &job->survey.ownership;
    while (ownership->games < job->games) {
        go_survey_play(&job->survey);
        if (deadline_spend(deadline, DEADLINE_STRIDE)) {
            return JOB_PAUSED;
        }
    }
    float means[GO_POINTS];
    for (int point = 0; point < GO_POINTS; point++) {
        means[point] = (float)go_ownership_of(ownership, point, GO_BLACK);
    }
    go_push_rows(L, means, job->survey.position.grid.rows, job->survey.position.grid.cols);
    return 1;
}

/* survey(board, games, seed) is a job that gives Black's ownership, by row and column. */
static int survey(lua_State *L) {
    int games = arg_int(L, 2, 1, MAX_SURVEY);
    uint64_t seed = arg_seed(L, 3);
    Survey *job = job_new(L, advance_survey, sizeof *job);
    job->games = games;
    go_survey_init(&job->survey, go_arg_board(L, 1), seed);
    return 1;
}

static void arg_ownership(lua_State *L, int arg, const GoGrid *grid, float ownership[GO_POINTS]) {
    arg_array(L, arg);
    for (int row = 0; row < grid->rows; row++) {
        lua_rawgeti(L, arg, row + 1);
        luaL_argcheck(L, lua_istable(L, -1), arg, "a table for each row expected");
        for (int col = 0; col < grid->cols; col++) {
            lua_rawgeti(L, -1, col + 1);
            ownership[go_point(row, col)] = (float)lua_tonumber(L, -1);
            lua_pop(L, 1);
        }
        lua_pop(L, 1);
    }
}

static int advance_settling(lua_State *L, void *state, Deadline *deadline) {
    GoSettling *settling = state;
    while (go_settling_step(settling)) {
        if (deadline_spend(deadline, DEADLINE_STRIDE)) {
            return JOB_PAUSED;
        }
    }
    GoGrid owners;
    GoScore score = go_settling_score(settling, &owners);
    const GoGrid *stones = &settling->stage.position.grid;
    lua_createtable(L, 0, 6);
    go_push_points(L, score.black);
    lua_setfield(L, -2, "black");
    go_push_points(L, score.white);
    lua_setfield(L, -2, "white");
    go_push_owners(L, &owners);
    lua_setfield(L, -2, "owners");
    go_push_owners(L, stones);
    lua_setfield(L, -2, "stones");
    set_flag(L, "has_played", memcmp(stones->at, settling->board.grid.at, sizeof stones->at) != 0);
    set_flag(L, "has_guessed", settling->has_guessed);
    return 1;
}

/* From a board, its dead stones and its ownership, in the first three arguments. */
static void arg_borders(lua_State *L, GoGrid *grid, GoBorders *borders) {
    GoMarks dead;
    float ownership[GO_POINTS] = {0};
    *grid = go_arg_board(L, 1)->grid;
    go_arg_dead(L, 2, grid, &dead);
    arg_ownership(L, 3, grid, ownership);
    go_borders_init(borders, grid, &dead, ownership);
}

/* openness(board, dead, ownership) gives the leaks and the loose points. */
static int openness(lua_State *L) {
    GoGrid grid;
    GoBorders borders;
    arg_borders(L, &grid, &borders);
    push_int64(L, borders.leaks);
    push_int64(L, borders.loose);
    return 2;
}

/*
 * settle(board, dead, ownership, guess, repairs) is a job that gives a puzzle.go.Settled. Each
 * guess turns the board another way for the network, and the players take turns to start.
 */
static int settle(lua_State *L) {
    GoGrid grid;
    GoBorders borders;
    GoMarks repairs = {0};
    arg_borders(L, &grid, &borders);
    int guess = arg_int(L, 4, 1, GO_SYMMETRIES) - 1;
    for (int i = arg_array(L, 5); i > 0; i--) {
        repairs.has[go_arg_cell(L, 5, i, &grid)] = true;
    }
    GoNetwork *network = go_network_of(L);
    GoSettling *settling = job_new(L, advance_settling, sizeof *settling);
    go_settling_init(settling, network, go_arg_board(L, 1), &borders, &repairs);
    settling->symmetry = guess;
    settling->first = guess % 2 == 0 ? settling->first : go_opponent(settling->first);
    return 1;
}

/* is_untouchable(board, row, col) */
static int is_untouchable(lua_State *L) {
    const GoBoard *board = go_arg_board(L, 1);
    int point = GO_PASS;
    luaL_argcheck(L, go_arg_any_point(L, board, &point) && go_is_stone(board->grid.at[point]), 2,
                  "no stone there");
    GoPosition position;
    go_position_init(&position, board, GO_BLACK);
    lua_pushboolean(L, go_is_untouchable(&position, point));
    return 1;
}

/* handicap_points(board) */
static int handicap_points(lua_State *L) {
    push_int64(L, go_handicap_points(&go_arg_board(L, 1)->rules));
    return 1;
}

void bind_go_count(lua_State *L) {
    static const luaL_Reg functions[] = {
        {"handicap_points", handicap_points},
        {"is_untouchable", is_untouchable},
        {"openness", openness},
        {"settle", settle},
        {"survey", survey},
        {NULL, NULL},
    };
    set_functions(L, functions);
    set_integer(L, "MAX_SURVEY", MAX_SURVEY);
}
