#include "bind/sudoku/generate.h"

#include "bind/args.h"
#include "bind/instance.h"
#include "bind/job.h"
#include "bind/sudoku/board.h"
#include "bind/sudoku/hint.h"
#include "sudoku/generate.h"

static int give_puzzle(lua_State *L, void *state, Deadline *deadline) {
    SudokuGenerator *generator = state;
    SolverStatus status = sudoku_generator_advance(generator, deadline);
    if (status == SOLVER_PAUSED) {
        return JOB_PAUSED;
    }
    if (status == SOLVER_NO_MEMORY) {
        raise_no_memory(L);
    }
    if (status == SOLVER_FOUND) {
        sudoku_push_board(L, &generator->puzzle);
    } else {
        lua_pushnil(L);
    }
    return 1;
}

/*
 * generate(size, diagonal, level, symmetry, seed [, jigsaw, killer]) gives a job for one attempt,
 * whose result is a board or nil.
 */
static int generate(lua_State *L) {
    static const char *const SYMMETRIES[] = {"none", "rotate180", "rotate90", "mirror",
                                             "flip", "diagonal",  NULL};
    SudokuBoard board;
    sudoku_arg_rules(L, 1, &board);
    SudokuGenerateOptions options = {
        .level = (SudokuLevel)arg_choice(L, 3, SUDOKU_LEVEL_NAMES),
        .symmetry = (SudokuSymmetry)arg_choice(L, 4, SYMMETRIES),
        .seed = arg_seed(L, 5),
        .jigsaw = arg_flag(L, 6),
        .killer = arg_flag(L, 7),
        .simd = instance_of(L)->simd,
    };
    SudokuGenerator *generator = job_new(L, give_puzzle, sizeof *generator);
    if (!sudoku_generator_start(generator, job_heap(generator), &board, &options)) {
        raise_no_memory(L);
    }
    return 1;
}

void bind_sudoku_generate(lua_State *L) {
    static const luaL_Reg functions[] = {{"generate", generate}, {NULL, NULL}};
    set_functions(L, functions);
}
