#include "sudoku/solver.h"

#include <string.h>

#include "sudoku/search.h"

typedef struct {
    Heap *heap;
    SudokuSearch *search;
    uint64_t limit;
    uint64_t found;
} Solver;

static void *open_solver(Heap *heap, const void *start, const SolverOptions *options) {
    SudokuBoard board = *(const SudokuBoard *)start;
    memset(board.struck, 0, sizeof board.struck);
    Solver *solver = HEAP_ARRAY(heap, Solver, 1);
    SudokuSearch *search = sudoku_search_new(heap, &board);
    if (solver == NULL || search == NULL) {
        return NULL;
    }
    sudoku_search_start(search, &board, options->seed);
    *solver = (Solver){.heap = heap, .search = search, .limit = options->limit};
    return solver;
}

static SolverStatus next(void *state, Deadline *deadline) {
    return sudoku_search_next(((Solver *)state)->search, deadline);
}

static void write_solution(void *state, void *solution) {
    SudokuBoard *board = solution;
    memcpy(board->values, sudoku_search_solution(((Solver *)state)->search), sizeof board->values);
    memset(board->struck, 0, sizeof board->struck);
}

static SolverStatus count(void *state, Deadline *deadline, Big *total) {
    Solver *solver = state;
    while (solver->found < solver->limit) {
        SolverStatus status = next(solver, deadline);
        if (status == SOLVER_EXHAUSTED) {
            break;
        }
        if (status != SOLVER_FOUND) {
            return status;
        }
        solver->found++;
    }
    return big_set(solver->heap, total, solver->found) ? SOLVER_EXHAUSTED : SOLVER_NO_MEMORY;
}

static uint64_t nodes(const void *state) {
    return ((const Solver *)state)->search->nodes;
}

const SolverEngine SUDOKU_ENGINE = {open_solver, next, write_solution, count, nodes};
