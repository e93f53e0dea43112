/* Making Sudokus, and solving a collection of them from its text. */
#include <limits.h>

#include "bind/args.h"
#include "bind/instance.h"
#include "bind/job.h"
#include "bind/sudoku/board.h"
#include "core/parallel.h"
#include "sudoku/batch.h"
#include "sudoku/generate.h"

/* Two bytes for each cell: the first cell of the cage that the generator gave it, and its digit. */
static void push_cages(lua_State *L, const SudokuGenerator *generator) {
    const SudokuRules *rules = generator->puzzle.rules;
    char bytes[SUDOKU_MAX_CELLS][2] = {0};
    for (int i = generator->recipe.solution.rules->count; i < rules->count; i++) {
        for (int k = 0; k < rules->items[i].count; k++) {
            int cell = rules->items[i].cells[k];
            bytes[cell][0] = (char)rules->items[i].cells[0];
            bytes[cell][1] = (char)generator->recipe.solution.values[cell];
        }
    }
    lua_pushlstring(L, (char *)bytes,
                    sizeof *bytes * (size_t)sudoku_cell_count(&generator->puzzle));
}

static int give_puzzle(lua_State *L, void *state, Deadline *deadline) {
    SudokuGenerator *generator = state;
    SolverStatus status = sudoku_generator_advance(generator, deadline);
    if (!job_has_ended(L, status)) {
        return JOB_PAUSED;
    }
    if (status != SOLVER_FOUND) {
        return 0;
    }
    SudokuBoard puzzle = generator->puzzle;
    puzzle.rules = generator->recipe.solution.rules;
    object_push_anchor(L, JOB_INDEX);
    sudoku_push_board(L, &puzzle);
    if (!generator->options.killer) {
        return 1;
    }
    push_cages(L, generator);
    return 2;
}

/* Reads the arguments floor, ceiling, givens and an optional technique. */
static SudokuAim arg_aim(lua_State *L, int arg, int cell_count) {
    return (SudokuAim){
        .floor = arg_int(L, arg, 0, SUDOKU_TOP_RATING),
        .ceiling = arg_int(L, arg + 1, 0, SUDOKU_TOP_RATING),
        .fewest_givens = arg_int(L, arg + 2, 0, cell_count - 1),
        .lesson = sudoku_arg_technique(L, arg + 3),
    };
}

/*
 * generate(board, symmetry, seed, jigsaw, killer, guesses [, aim...]) gives a job for one attempt.
 * Its result is nothing, or a board with the same rules and then any cages. With no aim, it is a
 * full board.
 */
static int generate(lua_State *L) {
    static const char *const SYMMETRIES[] = {"none", "rotate180", "rotate90", "mirror",
                                             "flip", "diagonal",  NULL};
    int cell_count = sudoku_cell_count(object_check(L, 1, &SUDOKU_BOARD));
    bool only_solution = lua_isnoneornil(L, 7);
    SudokuGenerateOptions options = {
        .aim = only_solution ? (SudokuAim){0} : arg_aim(L, 7, cell_count),
        .symmetry = (SudokuSymmetry)arg_choice(L, 2, SYMMETRIES),
        .seed = arg_seed(L, 3),
        .jigsaw = arg_flag(L, 4),
        .killer = arg_flag(L, 5),
        .only_solution = only_solution,
        .most_guesses = (uint64_t)arg_int(L, 6, 0, INT_MAX),
        .simd = instance_of(L)->simd,
    };
    SudokuBoard board = sudoku_keep_board(L);
    SudokuGenerator *generator = job_new(L, give_puzzle, sizeof *generator);
    job_keep(L, -2);
    require_memory(L, sudoku_generator_start(generator, job_heap(generator), &board, &options));
    return 1;
}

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

/* from_line(value) gives a board if that is a line of 81 cells and no more, and else nothing. */
static int from_line(lua_State *L) {
    SudokuBoard board;
    if (lua_type(L, 1) != LUA_TSTRING || !sudoku_read_line(arg_text(L, 1), &board)) {
        return 0;
    }
    *(SudokuBoard *)object_new(L, &SUDOKU_BOARD, sizeof board) = board;
    return 1;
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
    job_keep(L, 1);
    *batch = sudoku_batch_new(job_heap(batch), text, threads, simd);
    if (*batch == NULL) {
        object_close(L, -1);
        raise_no_memory(L);
    }
    return 1;
}

/* join(strings) copies them once. Beside easy puzzles, table.concat's second copy would show. */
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

void bind_sudoku_jobs(lua_State *L) {
    static const luaL_Reg functions[] = {
        {"generate", generate},       {"plain_run", plain_run}, {"from_line", from_line},
        {"solve_lines", solve_lines}, {"join", join},           {NULL, NULL},
    };
    set_functions(L, functions);
}
