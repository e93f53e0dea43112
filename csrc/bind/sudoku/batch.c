#include "bind/sudoku/batch.h"

#include <limits.h>

#include "bind/args.h"
#include "bind/instance.h"
#include "bind/job.h"
#include "core/parallel.h"
#include "sudoku/batch.h"

/* The text in argument 1, from the position in argument 2. */
static Text arg_tail(lua_State *L) {
    Text text = arg_text(L, 1);
    size_t skipped = (size_t)arg_int64(L, 2, 1, (int64_t)text.length + 1) - 1;
    return (Text){text.bytes + skipped, text.length - skipped};
}

/* plain_run(text, first, most) gives the plain lines' length from there, and their number. */
static int plain_run(lua_State *L) {
    Text text = arg_tail(L);
    SudokuRun run = sudoku_plain_run(text, (size_t)arg_int(L, 3, 1, INT_MAX));
    push_int64(L, (int64_t)run.length);
    push_int64(L, (int64_t)run.lines);
    return 2;
}

static int give_answers(lua_State *L, void *state, Deadline *deadline) {
    Text answers;
    if (!sudoku_batch_advance(*(SudokuBatch **)state, deadline, &answers)) {
        return JOB_PAUSED;
    }
    lua_pushlstring(L, answers.bytes, answers.length);
    return 1;
}

/* solve_lines(text, first, length, threads) gives a job for the answers. */
static int solve_lines(lua_State *L) {
    Text text = arg_tail(L);
    text.length = (size_t)arg_int64(L, 3, 0, (int64_t)text.length);
    int threads = arg_int(L, 4, 1, PARALLEL_MAX_WORKERS);
    SimdLevel simd = instance_of(L)->simd;
    SudokuBatch **batch = job_new(L, give_answers, sizeof(SudokuBatch *));
    int job = lua_gettop(L);
    lua_pushvalue(L, 1);
    object_anchor(L, job);
    *batch = sudoku_batch_new(job_heap(batch), text, threads, simd);
    if (*batch == NULL) {
        object_close(L, job);
        raise_no_memory(L);
    }
    return 1;
}

/*
 * join(strings). Unlike table.concat it copies them only once, which matters beside easy puzzles.
 */
static int join(lua_State *L) {
    int count = arg_array(L, 1);
    luaL_checkstack(L, count, "too many strings");
    for (int index = 1; index <= count; index++) {
        lua_rawgeti(L, 1, index);
        luaL_argcheck(L, lua_type(L, -1) == LUA_TSTRING, 1, "array of strings expected");
    }
    lua_concat(L, count);
    return 1;
}

void bind_sudoku_batch(lua_State *L) {
    static const luaL_Reg functions[] = {
        {"plain_run", plain_run},
        {"solve_lines", solve_lines},
        {"join", join},
        {NULL, NULL},
    };
    set_functions(L, functions);
}
