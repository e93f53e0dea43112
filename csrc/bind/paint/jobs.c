/* The long calls of Paint by Pairs: hints, ratings and the steps of the generator. */
#include "bind/args.h"
#include "bind/instance.h"
#include "bind/job.h"
#include "bind/paint/board.h"
#include "bind/results.h"
#include "paint/generate.h"
#include "paint/hint.h"
#include "paint/image.h"

static int step_hint(lua_State *L, void *state, Deadline *deadline) {
    static const char *const REASONS[] = {"single", "only route", "reserved"};
    PaintHint *hint = state;
    if (!job_has_ended(L, paint_hint_search(hint, deadline))) {
        return JOB_PAUSED;
    }
    if (hint->reason == PAINT_HINT_NONE) {
        return 0;
    }
    int cols = hint->board->cols;
    push_cell(L, hint->cell / cols, hint->cell % cols);
    lua_pushstring(L, REASONS[hint->reason]);
    lua_createtable(L, (int)hint->others.count, 0);
    for (size_t at = 0; at < hint->others.count; at++) {
        push_cell(L, hint->others.items[at] / cols, hint->others.items[at] % cols);
        lua_rawseti(L, -2, (int)at + 1);
    }
    return 3;
}

/* forced_clue(board) makes a job that gives a cell, a reason and the other clues, or nothing. */
static int forced_clue(lua_State *L) {
    const PaintBoard *board = object_check(L, 1, &PAINT_BOARD);
    PaintHint *hint = job_new(L, step_hint, sizeof *hint);
    job_keep(L, 1);
    *hint = (PaintHint){.heap = job_heap(hint), .board = board};
    return 1;
}

static const char *const REASONINGS[] = {"sight", "routes", "reserving", "any", NULL};

static int step_deduction(lua_State *L, void *state, Deadline *deadline) {
    PaintDeducer *deducer = state;
    PaintOutcome outcome = paint_deduce(deducer, deadline);
    require_memory(L, !deducer->grid.out_of_memory);
    if (outcome != PAINT_HOLDS) {
        return outcome == PAINT_FAILS ? refuse(L, "unsolvable") : JOB_PAUSED;
    }
    return give_integer(L, deducer->grid.open_clues);
}

static int step_listing_open(lua_State *L, void *state, Deadline *deadline) {
    int results = step_deduction(L, state, deadline);
    if (results != 1) {
        return results;
    }
    const PaintGrid *grid = &((PaintDeducer *)state)->grid;
    lua_newtable(L);
    for (int id = 0, count = 0; id < grid->clue_count; id++) {
        int head = grid->clues[id].head;
        if (paint_clue_leads(&grid->clues[id])) {
            push_cell(L, head / grid->stride - 1, head % grid->stride - 1);
            lua_rawseti(L, -2, ++count);
        }
    }
    return 2;
}

/*
 * deduce(board, reasoning, lists) makes a job that gives how many clues stay open, or nil and why.
 * If it `lists`, it also gives a cell of each stroke that is still to be found.
 */
static int deduce(lua_State *L) {
    const PaintBoard *board = object_check(L, 1, &PAINT_BOARD);
    PaintReasoning reasoning = (PaintReasoning)arg_choice(L, 2, REASONINGS);
    PaintDeducer *deducer =
        job_new(L, arg_flag(L, 3) ? step_listing_open : step_deduction, sizeof *deducer);
    job_keep(L, 1);
    require_memory(L, paint_deducer_open(deducer, job_heap(deducer), board, reasoning));
    return 1;
}

static int step_round(lua_State *L, void *state, Deadline *deadline) {
    if (!job_has_ended(L, paint_lengthen(*(PaintRound **)state, deadline))) {
        return JOB_PAUSED;
    }
    return give_flag(L, true);
}

/*
 * lengthen(solution, max_length, seed, reasoning, odds, singles_only) makes a job for one round of
 * changes, which gives true.
 */
static int lengthen(lua_State *L) {
    PaintBoard *board = object_check(L, 1, &PAINT_BOARD);
    PaintRoundOptions options = {.max_length = arg_int(L, 2, 1, PAINT_MAX_LENGTH)};
    options.seed = arg_seed(L, 3);
    options.reasoning = (PaintReasoning)arg_choice(L, 4, REASONINGS);
    options.odds = arg_int(L, 5, 1, INT_MAX);
    options.singles_only = arg_flag(L, 6);
    PaintRound **round = job_new(L, step_round, sizeof(PaintRound *));
    job_keep(L, 1);
    *round = paint_round_new(job_heap(round), board, options);
    require_memory(L, *round != NULL);
    return 1;
}

static int step_reduction(lua_State *L, void *state, Deadline *deadline) {
    PaintPicture picture;
    if (!paint_reduce(*(PaintReduction **)state, deadline, &picture)) {
        return JOB_PAUSED;
    }
    lua_pushlstring(L, (const char *)picture.cells, picture.area);
    lua_createtable(L, picture.color_count, 0);
    for (int at = 0; at < picture.color_count; at++) {
        const uint8_t *color = picture.colors[at].channels;
        lua_pushinteger(L, color[PAINT_RED] << 16 | color[PAINT_GREEN] << 8 | color[PAINT_BLUE]);
        lua_rawseti(L, -2, at + 1);
    }
    return 2;
}

/*
 * reduce(pixels, width, height, cols, rows, colors) makes a job that gives a byte for each cell,
 * and 0xrrggbb for each byte but the blank's 0.
 */
static int reduce(lua_State *L) {
    Text pixels = arg_text(L, 1);
    PaintImage image = {.pixels = (const PaintPixel *)pixels.bytes};
    image.width = arg_int(L, 2, 1, PAINT_MAX_IMAGE_SIDE);
    image.height = arg_int(L, 3, 1, PAINT_MAX_IMAGE_SIDE);
    size_t size = (size_t)image.width * (size_t)image.height * sizeof(PaintPixel);
    luaL_argcheck(L, pixels.length == size, 1, "four bytes a pixel expected");
    int cols = arg_int(L, 4, 1, PAINT_MAX_SIDE);
    int rows = arg_int(L, 5, 1, PAINT_MAX_SIDE);
    int colors = arg_int(L, 6, 1, PAINT_MAX_COLORS);
    PaintReduction **reduction = job_new(L, step_reduction, sizeof(PaintReduction *));
    job_keep(L, 1);
    *reduction = paint_reduction_new(job_heap(reduction), image, cols, rows, colors);
    require_memory(L, *reduction != NULL);
    return 1;
}

void bind_paint_jobs(lua_State *L) {
    static const luaL_Reg functions[] = {
        {"deduce", deduce},     {"forced_clue", forced_clue},
        {"lengthen", lengthen}, {"reduce", reduce},
        {NULL, NULL},
    };
    set_functions(L, functions);
    set_integer(L, "MAX_IMAGE_SIDE", PAINT_MAX_IMAGE_SIDE);
}
