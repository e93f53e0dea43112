/* The solver userdata, which drives any game's SolverEngine. It shares its board's anchor. */
#include <string.h>

#include "bind/args.h"
#include "bind/instance.h"
#include "bind/object.h"
#include "bind/parts.h"
#include "bind/results.h"
#include "core/parallel.h"

typedef struct {
    const ObjectType *board_type;
    void *board; /* a copy, on the heap, where it costs the collector nothing */
    size_t board_size;
    size_t memory; /* the limit, which leaves that copy out */
    SolverOptions options;
    void *search;
    SolverStatus status; /* SOLVER_FOUND until the solution is safely in the caller's hands */
    bool is_kept;        /* by a script, so only the collector may ever close it */
    Big total;
    uint64_t solutions;
    double seconds;
} Solver;

static const ObjectType SOLVER;

_Noreturn static void fail_for_memory(lua_State *L, int index, Solver *solver) {
    bool hit_limit = object_heap(solver)->hit_limit;
    object_close(L, index);
    if (hit_limit) {
        push_int64(L, (int64_t)solver->memory);
        lua_pushfstring(L, "not enough memory: the solver is limited to %s bytes",
                        lua_tostring(L, -1));
        lua_error(L);
    }
    raise_no_memory(L);
}

/* Gives a solution, or nil and "exhausted". */
static int give_solution(lua_State *L, Solver *solver) {
    void *solution = NULL;
    if (solver->status == SOLVER_FOUND) {
        solution = object_new(L, solver->board_type, solver->board_size);
        object_share_anchor(L, JOB_INDEX);
        solver = object_check(L, JOB_INDEX, &SOLVER);
        memcpy(solution, solver->board, solver->board_size);
    }
    /* Checked afresh: while the copy was made, a finalizer may have taken this solution. */
    if (solver->status != SOLVER_FOUND) {
        return solver->status == SOLVER_PAUSED ? JOB_PAUSED : refuse(L, "exhausted");
    }
    solver->board_type->engine->write_solution(solver->search, solution);
    solver->status = SOLVER_PAUSED;
    solver->solutions++;
    return 1;
}

static double approximate(const Big *big) {
    double value = 0;
    for (size_t i = big->count; i-- > 0;) {
        value = value * 1e9 + big->items[i]; /* a limb has nine digits */
    }
    return value;
}

/* Gives the count as a number and as digits. */
static int give_count(lua_State *L, Solver *solver) {
    uint64_t limit = solver->options.limit;
    if (big_saturated(&solver->total) > limit &&
        !big_set(object_heap(solver), &solver->total, limit)) {
        fail_for_memory(L, JOB_INDEX, solver);
    }
    char *digits = lua_newuserdata(L, big_decimal_size(&solver->total));
    solver = object_check(L, JOB_INDEX, &SOLVER);
    size_t length = big_decimal(&solver->total, digits);
    uint64_t total = big_saturated(&solver->total);
    if (total <= INT64_MAX) {
        push_int64(L, (int64_t)total);
    } else {
        lua_pushnumber(L, approximate(&solver->total));
    }
    lua_pushlstring(L, digits, length);
    return 2;
}

static int step_solver(lua_State *L, void *body, Deadline *deadline) {
    Solver *solver = body;
    const SolverEngine *engine = solver->board_type->engine;
    bool counting = solver->options.counting;
    if (solver->status == SOLVER_PAUSED) {
        double start = clock_now();
        solver->status = counting ? engine->count(solver->search, deadline, &solver->total)
                                  : engine->next(solver->search, deadline);
        solver->seconds += clock_now() - start;
    }
    if (solver->status == SOLVER_NO_MEMORY) {
        fail_for_memory(L, JOB_INDEX, solver);
    }
    if (solver->is_kept || solver->status == SOLVER_PAUSED) {
        object_report_growth(L, solver);
        solver = object_check(L, JOB_INDEX, &SOLVER);
    }
    if (solver->status == SOLVER_PAUSED) {
        return JOB_PAUSED;
    }
    return counting ? give_count(L, solver) : give_solution(L, solver);
}

static int solver_stats(lua_State *L) {
    const Solver *solver = object_check(L, 1, &SOLVER);
    uint64_t nodes = solver->board_type->engine->nodes(solver->search);
    lua_createtable(L, 0, 3);
    set_integer(L, "nodes", (int64_t)nodes);
    set_integer(L, "solutions", (int64_t)solver->solutions);
    set_number(L, "seconds", solver->seconds);
    return 1;
}

/*
 * open(board, seed, memory, threads, purpose [, limit]). The caller closes one that is to "solve"
 * or to "count" as soon as it answers, so its memory need not cost a step of the collector.
 */
static int open_solver(lua_State *L) {
    enum { KEEP, SOLVE, COUNT };
    static const char *const PURPOSES[] = {"keep", "solve", "count", NULL};
    const ObjectType *board_type = object_type(L, 1);
    if (board_type == NULL || board_type->engine == NULL) {
        arg_type_error(L, 1, "board with a solver");
    }
    size_t memory = arg_bytes(L, 3, 1);
    int purpose = arg_choice(L, 5, PURPOSES);
    SolverOptions options = {
        .seed = arg_seed(L, 2),
        .threads = arg_int(L, 4, 1, PARALLEL_MAX_WORKERS),
        .counting = purpose == COUNT,
        .limit = lua_isnoneornil(L, 6) ? UINT64_MAX : (uint64_t)arg_int64(L, 6, 1, INT64_MAX),
        .simd = instance_of(L)->simd,
    };
    Solver *solver = object_new(L, &SOLVER, sizeof *solver);
    *solver = (Solver){.board_type = board_type,
                       .memory = memory,
                       .options = options,
                       .status = SOLVER_PAUSED,
                       .is_kept = purpose == KEEP};
    object_share_anchor(L, 1);
    void *board = object_check(L, 1, board_type);
    Heap *heap = object_heap(solver);
    solver->board_size = object_size(board);
    solver->board = heap_alloc(heap, 1, solver->board_size);
    require_memory(L, solver->board != NULL);
    memcpy(solver->board, board, solver->board_size);

    heap->limit = memory < SIZE_MAX - heap->used ? heap->used + memory : SIZE_MAX;
    solver->search = board_type->engine->open(heap, solver->board, &solver->options);
    if (solver->search == NULL) {
        fail_for_memory(L, -1, solver);
    }
    if (solver->is_kept) {
        object_report_growth(L, solver);
    }
    return 1;
}

static const luaL_Reg METHODS[] = {
    {"stats", solver_stats},
    {NULL, NULL},
};

static const ObjectType SOLVER = {
    .name = "puzzle.Solver", .methods = METHODS, .uses_heap = true, .step = step_solver};

void bind_solver(lua_State *L) {
    static const luaL_Reg functions[] = {{"open", open_solver}, {NULL, NULL}};
    set_functions(L, functions);
    set_integer(L, "MAX_THREADS", PARALLEL_MAX_WORKERS);
    object_define(L, &SOLVER, "Solver");
}
