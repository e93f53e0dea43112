#include "shapeshifter/solver.h"

#include "shapeshifter/exact.h"

typedef struct {
    Heap *heap;
    Problem problem;
    Exact *exact;
    bool finished;
    uint64_t nodes;
    Spot solution[SHAPESHIFTER_MAX_PIECES];
} Search;

static void *open_search(Heap *heap, const void *board, const SolverOptions *options) {
    Search *search = HEAP_ZEROED(heap, Search, 1);
    if (search == NULL || !shapeshifter_problem_init(&search->problem, heap, board)) {
        return NULL;
    }
    search->heap = heap;
    search->finished = search->problem.impossible;
    if (search->finished || search->problem.piece_count == 0) {
        return search;
    }
    search->exact =
        shapeshifter_exact_new(heap, &search->problem, options->counting, heap_room(heap) / 2);
    return search->exact == NULL ? NULL : search;
}

static SolverStatus next_solution(void *opaque, Deadline *deadline) {
    Search *search = opaque;
    while (!search->finished) {
        if (search->exact == NULL) {
            search->finished = true;
            return SOLVER_FOUND;
        }
        Effort effort = {0};
        StepStatus status = shapeshifter_exact_step(search->exact, &effort, search->solution);
        search->nodes += effort.nodes;
        search->finished = status == STEP_FINISHED;
        if (status == STEP_FOUND || status == STEP_NO_MEMORY) {
            return status == STEP_FOUND ? SOLVER_FOUND : SOLVER_NO_MEMORY;
        }
        if (!search->finished && deadline_spend(deadline, effort.work)) {
            return SOLVER_PAUSED;
        }
    }
    return SOLVER_EXHAUSTED;
}

static void write_solution(void *opaque, void *board) {
    const Search *search = opaque;
    const Problem *problem = &search->problem;
    for (int level = 0; level < problem->piece_count; level++) {
        Spot spot = search->solution[level];
        shapeshifter_place(board, problem->pieces[level].index, spot / problem->cols,
                           spot % problem->cols);
    }
}

static SolverStatus count_solutions(void *opaque, Deadline *deadline, Big *total) {
    Search *search = opaque;
    SolverStatus status = next_solution(search, deadline);
    if (status == SOLVER_PAUSED || status == SOLVER_NO_MEMORY) {
        return status;
    }
    bool counted = search->exact != NULL ? shapeshifter_exact_total(search->exact, total)
                                         : big_set(search->heap, total, status == SOLVER_FOUND);
    return counted ? SOLVER_EXHAUSTED : SOLVER_NO_MEMORY;
}

static uint64_t count_nodes(const void *opaque) {
    return ((const Search *)opaque)->nodes;
}

const SolverEngine SHAPESHIFTER_ENGINE = {
    .open = open_search,
    .next = next_solution,
    .write_solution = write_solution,
    .count = count_solutions,
    .nodes = count_nodes,
};
