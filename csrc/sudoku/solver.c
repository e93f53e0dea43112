/*
 * Solves one board. Deduction finishes most classic ones, and the lanes go on from where it stops.
 * The general search takes all other boards, and those on which the lanes get lost.
 */
#include <string.h>

#include "sudoku/lanes/lanes.h"
#include "sudoku/search.h"

enum { SWEEP_WORK = 1000 };

typedef struct {
    Heap *heap;
    const SudokuBoard *board;
    SolverOptions options;
    uint64_t found;
    SudokuSearch *search; /* once there is one, the lanes are out of use */
    SudokuLanes *lanes;
    SolverStatus deduced; /* what is left to give, when neither was needed */
    SudokuLaneSet solved; /* those whose solutions are still to be given */
    uint64_t give_up_at;  /* in the lanes' nodes */

    /* The lanes always try the lowest digit first, so the seed renames the digits. */
    uint8_t value_for[SUDOKU_CLASSIC_SIZE + 1];
    uint8_t solution[SUDOKU_CLASSIC_CELLS];
} Solver;

static bool start_search(Solver *solver) {
    SudokuBoard board = *solver->board;
    sudoku_clear_pencil(&board);
    solver->search = sudoku_search_new(solver->heap, &board, solver->options.simd);
    if (solver->search != NULL) {
        sudoku_search_start(solver->search, &board, solver->options.seed);
    }
    solver->found = 0;
    return solver->search != NULL;
}

static bool start_lanes(Solver *solver, SudokuBoxes *boxes) {
    solver->lanes = sudoku_lanes_new(solver->heap, solver->options.simd, SUDOKU_NARROW_LANES);
    if (solver->lanes == NULL) {
        return false;
    }
    UNROLLED
    for (int cell = 0; cell < SUDOKU_CLASSIC_CELLS; cell++) {
        solver->lanes->positions.cells[cell][0] = *sudoku_boxes_cell(boxes, cell);
    }
    sudoku_lanes_start(solver->lanes, 0);
    solver->give_up_at = SUDOKU_NARROW_LANES * SUDOKU_MAX_LANE_GUESSES;
    return true;
}

static bool start_classic(Solver *solver) {
    Rng rng = rng_new(solver->options.seed);
    uint8_t alias[SUDOKU_CLASSIC_SIZE];
    rng_permutation(&rng, alias, SUDOKU_CLASSIC_SIZE);
    SudokuDigits candidates[SUDOKU_CLASSIC_SIZE + 1] = {sudoku_lane_cell(0)};
    for (int value = 1; value <= SUDOKU_CLASSIC_SIZE; value++) {
        candidates[value] = sudoku_lane_cell(alias[value - 1] + 1);
        solver->value_for[alias[value - 1] + 1] = (uint8_t)value;
    }
    SudokuBoxes boxes = {0};
    UNROLLED
    for (int cell = 0; cell < SUDOKU_CLASSIC_CELLS; cell++) {
        *sudoku_boxes_cell(&boxes, cell) = candidates[solver->board->values[cell]];
    }
    solver->deduced =
        SIMD_CHOOSE(solver->options.simd, sudoku_deduce_portable, sudoku_deduce_avx2)(&boxes);
    if (solver->deduced == SOLVER_FOUND) {
        UNROLLED
        for (int cell = 0; cell < SUDOKU_CLASSIC_CELLS; cell++) {
            int digit = bits_lowest(*sudoku_boxes_cell(&boxes, cell));
            solver->solution[cell] = solver->value_for[digit + 1];
        }
    }
    return solver->deduced != SOLVER_PAUSED || start_lanes(solver, &boxes);
}

static void *open_solver(Heap *heap, const void *board, const SolverOptions *options) {
    Solver *solver = HEAP_ARRAY(heap, Solver, 1);
    if (solver == NULL) {
        return NULL;
    }
    *solver = (Solver){.heap = heap, .board = board, .options = *options};
    bool started = sudoku_is_classic(board) ? start_classic(solver) : start_search(solver);
    return started ? solver : NULL;
}

static void take_solution(Solver *solver) {
    int lane = bits_lowest(solver->solved);
    solver->solved &= solver->solved - 1;
    if (solver->options.counting) {
        solver->give_up_at = solver->lanes->nodes + SUDOKU_NARROW_LANES * SUDOKU_MAX_LANE_GUESSES;
    } else {
        solver->give_up_at = UINT64_MAX; /* a fresh search would give this solution again */
        for (int cell = 0; cell < SUDOKU_CLASSIC_CELLS; cell++) {
            solver->solution[cell] =
                solver->value_for[sudoku_lanes_value(solver->lanes, lane, cell)];
        }
    }
    sudoku_lanes_backtrack(solver->lanes, lane);
}

/* It also returns SOLVER_PAUSED on handing over to the general search. */
static SolverStatus next_in_lanes(Solver *solver, Deadline *deadline) {
    SudokuLanes *lanes = solver->lanes;
    while (solver->solved == 0) {
        if (lanes->busy == 0) {
            return SOLVER_EXHAUSTED;
        }
        if (lanes->nodes >= solver->give_up_at) {
            return start_search(solver) ? SOLVER_PAUSED : SOLVER_NO_MEMORY;
        }
        if (deadline_spend(deadline, SWEEP_WORK)) {
            return SOLVER_PAUSED;
        }
        sudoku_lanes_share(lanes);
        SudokuEndings endings = sudoku_lanes_advance(lanes);
        for (; endings.failed != 0; endings.failed &= endings.failed - 1) {
            sudoku_lanes_backtrack(lanes, bits_lowest(endings.failed));
        }
        solver->solved = endings.solved;
    }
    take_solution(solver);
    return SOLVER_FOUND;
}

static SolverStatus next(void *state, Deadline *deadline) {
    Solver *solver = state;
    if (solver->search == NULL && solver->lanes == NULL) {
        SolverStatus status = solver->deduced;
        solver->deduced = SOLVER_EXHAUSTED;
        return status;
    }
    if (solver->search == NULL) {
        SolverStatus status = next_in_lanes(solver, deadline);
        if (solver->search == NULL) {
            return status;
        }
    }
    return sudoku_search_next(solver->search, deadline);
}

static void write_solution(void *state, void *solution) {
    const Solver *solver = state;
    SudokuBoard *board = solution;
    const uint8_t *values =
        solver->search != NULL ? sudoku_search_solution(solver->search) : solver->solution;
    memcpy(board->values, values, (size_t)sudoku_cell_count(board));
    sudoku_clear_pencil(board);
}

static SolverStatus count(void *state, Deadline *deadline, Big *total) {
    Solver *solver = state;
    while (solver->found < solver->options.limit) {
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

/* The starting position, and one for each guess. */
static uint64_t nodes(const void *state) {
    const Solver *solver = state;
    return 1 + (solver->lanes != NULL ? solver->lanes->nodes : 0) +
           (solver->search != NULL ? solver->search->nodes : 0);
}

const SolverEngine SUDOKU_ENGINE = {open_solver, next, write_solution, count, nodes};
