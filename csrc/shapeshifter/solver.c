/* Turns what the team finds into solutions, each given once. */
#include "shapeshifter/solver.h"

#include <string.h>

#include "shapeshifter/team.h"

/* The scouts' solutions must be remembered, so their number has a bound. */
enum { MAX_SCOUTED = 4096 };

typedef struct {
    Heap *heap;
    uint64_t limit;
    Problem problem;
    Team team;
    bool settled; /* there is nothing to search: no solution, or just the board as it is */
    bool exhausted;
    const Spot *solution;
    VEC(Spot) scouted; /* solution after solution */
    size_t scouted_count, scouted_limit;
} Search;

static void *open_search(Heap *heap, const void *board, const SolverOptions *options) {
    Search *search = HEAP_ZEROED(heap, Search, 1);
    if (search == NULL || !shapeshifter_problem_init(&search->problem, heap, board)) {
        return NULL;
    }
    const Problem *problem = &search->problem;
    search->heap = heap;
    search->limit = options->limit;
    search->exhausted = problem->impossible;
    search->settled = problem->impossible || problem->piece_count == 0;
    if (search->settled) {
        return search;
    }
    bool scouts = !problem->small && (!options->counting || options->limit <= MAX_SCOUTED);
    if (!shapeshifter_team_init(&search->team, heap, problem, options, scouts)) {
        return NULL;
    }
    /* An array that doubles needs three times its size while it moves. */
    size_t fitting = heap_room(heap) / 8 / 3 / ((size_t)problem->piece_count * sizeof(Spot));
    search->scouted_limit = fitting < MAX_SCOUTED ? fitting : MAX_SCOUTED;
    return search;
}

static bool was_scouted(const Search *search, const Spot *solution, Deadline *deadline) {
    size_t spots = (size_t)search->problem.piece_count;
    deadline_spend(deadline, 4 * (int64_t)search->scouted_count);
    for (size_t at = 0; at < search->scouted.count; at += spots) {
        if (memcmp(&search->scouted.items[at], solution, spots * sizeof *solution) == 0) {
            return true;
        }
    }
    return false;
}

static bool remember(Search *search, const Spot *solution) {
    for (int level = 0; level < search->problem.piece_count; level++) {
        if (!VEC_PUSH(search->heap, &search->scouted, solution[level])) {
            return false;
        }
    }
    if (++search->scouted_count >= search->scouted_limit) {
        shapeshifter_team_dismiss_scouts(&search->team);
    }
    return true;
}

static SolverStatus next_solution(void *opaque, Deadline *deadline) {
    Search *search = opaque;
    if (search->settled) {
        bool exhausted = search->exhausted;
        search->exhausted = true;
        return exhausted ? SOLVER_EXHAUSTED : SOLVER_FOUND;
    }
    Team *team = &search->team;
    for (;;) {
        const Member *finder = NULL;
        SolverStatus status = shapeshifter_team_run(team, deadline, &finder);
        if (status != SOLVER_FOUND) {
            return status;
        }
        search->solution = finder->solution;
        if (was_scouted(search, finder->solution, deadline)) {
            continue;
        }
        if (finder == &team->members[MEMBER_EXACT]) {
            return SOLVER_FOUND;
        }
        if (team->options.counting ||
            !shapeshifter_exact_has_passed(team->exact, finder->solution)) {
            return remember(search, finder->solution) ? SOLVER_FOUND : SOLVER_NO_MEMORY;
        }
    }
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

/* A limit is reached by whichever gets there first: the exact count, or the scouts' solutions. */
static SolverStatus count_solutions(void *opaque, Deadline *deadline, Big *total) {
    Search *search = opaque;
    SolverStatus status = SOLVER_FOUND;
    while (!search->settled && status == SOLVER_FOUND && search->scouted_count < search->limit) {
        status = next_solution(search, deadline);
    }
    if (status == SOLVER_FOUND) {
        uint64_t count = search->settled ? !search->problem.impossible : search->limit;
        return big_set(search->heap, total, count) ? SOLVER_EXHAUSTED : SOLVER_NO_MEMORY;
    }
    if (status == SOLVER_NO_MEMORY || !shapeshifter_exact_total(search->team.exact, total)) {
        return SOLVER_NO_MEMORY;
    }
    bool enough = search->limit != UINT64_MAX && big_saturated(total) >= search->limit;
    return enough ? SOLVER_EXHAUSTED : status;
}

static uint64_t count_nodes(const void *opaque) {
    const Team *team = &((const Search *)opaque)->team;
    uint64_t nodes = 0;
    for (size_t index = 0; index < sizeof team->members / sizeof *team->members; index++) {
        nodes += team->members[index].spent.nodes;
    }
    return nodes;
}

const SolverEngine SHAPESHIFTER_ENGINE = {
    .open = open_search,
    .next = next_solution,
    .write_solution = write_solution,
    .count = count_solutions,
    .nodes = count_nodes,
};
