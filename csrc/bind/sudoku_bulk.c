/* Sudoku in quantity: solving collections, and making puzzles. */
#include <limits.h>

#include "bind/args.h"
#include "bind/instance.h"
#include "bind/sudoku.h"
#include "core/parallel.h"
#include "sudoku/batch.h"
#include "sudoku/generate.h"

/* plain_run(text, start, most) gives where the plain lines from `start` end, and their number. */
static int plain_run(lua_State *L) {
    Text text = arg_text(L, 1);
    size_t skipped = (size_t)arg_int64(L, 2, 1, (int64_t)text.length + 1) - 1;
    size_t most = (size_t)arg_int(L, 3, 1, INT_MAX);
    SudokuRun run = sudoku_plain_run((Text){text.bytes + skipped, text.length - skipped}, most);
    push_int64(L, (int64_t)(skipped + run.length));
    push_int64(L, (int64_t)run.lines);
    return 2;
}

/* solve_lines(text, threads) */
static int solve_lines(lua_State *L) {
    Text text = arg_text(L, 1);
    int threads = arg_int(L, 2, 1, PARALLEL_MAX_WORKERS);
    bool avx2 = instance_of(L)->avx2;
    Text answers;
    if (!sudoku_solve_lines(scratch_heap(L), text, threads, avx2, &answers)) {
        object_close(L, -1);
        raise_no_memory(L);
    }
    lua_pushlstring(L, answers.bytes, answers.length);
    object_close(L, -2);
    return 1;
}

/* generate(size, diagonal, level, symmetry, seed) makes one attempt, and gives a board or nil. */
static int generate(lua_State *L) {
    static const char *const SYMMETRIES[] = {"none", "rotate180", "rotate90", "mirror",
                                             "flip", "diagonal",  NULL};
    SudokuBoard board;
    sudoku_arg_rules(L, 1, &board);
    SudokuRecipe recipe = {
        .level = (SudokuLevel)arg_choice(L, 3, SUDOKU_LEVEL_NAMES),
        .symmetry = (SudokuSymmetry)arg_choice(L, 4, SYMMETRIES),
        .seed = arg_seed(L, 5),
        .avx2 = instance_of(L)->avx2,
    };
    SolverStatus status = sudoku_generate(scratch_heap(L), &recipe, &board);
    object_close(L, -1);
    if (status == SOLVER_NO_MEMORY) {
        raise_no_memory(L);
    }
    if (status == SOLVER_FOUND) {
        sudoku_push_board(L, &board);
    } else {
        lua_pushnil(L);
    }
    return 1;
}

void bind_sudoku_bulk(lua_State *L) {
    static const luaL_Reg functions[] = {
        {"plain_run", plain_run},
        {"solve_lines", solve_lines},
        {"generate", generate},
        {NULL, NULL},
    };
    set_functions(L, functions);
}
