/* The solver takes a board through its phases. docs/methods.md describes each. */
#include <string.h>

#include "paint/refute.h"
#include "paint/search.h"

enum { FIRST_TURN_WORK = 100000, FIRST_TURN_CLUE_WORK = 5000, ROUTER_SHARE = 2, CELL_WORK = 5 };

typedef enum {
    DEDUCING,
    GATHERING,
    SPLITTING,
    MATCHING,
    CROSSING,
    FINDING,   /* a solution of each part in turn, which together become the guide */
    GUIDED,    /* the guide is whole */
    RETRACING, /* listing has begun, and reaches the guide first */
    LISTING,
    REFUTED,
} Phase;

typedef struct {
    SolverOptions options;
    Phase phase;
    PaintSearch search;
    PaintPart whole;
    int part_count;
    PaintMatching matching;
    PaintWalls walls;
    PaintExplorer explorer;
    PaintRouter *router;

    /* While finding. */
    int part;
    int turn; /* within this part: even for the search, odd for the router */
    int64_t turn_work;
    int64_t turn_end;

    PaintBoard *solution; /* which is drawn here in slices, and then copied out */
    Cursor drawing;
} Solver;

static void *open_solver(Heap *heap, const void *board, const SolverOptions *options) {
    Solver *solver = HEAP_ZEROED(heap, Solver, 1);
    if (solver == NULL ||
        !paint_deducer_open(&solver->search.deducer, heap, board, PAINT_BY_RESERVING)) {
        return NULL;
    }
    solver->options = *options;
    solver->search.cache = (Table){.key_words = PAINT_KEY_WORDS, .value_words = 2};
    solver->walls.grid = &solver->search.deducer.grid;
    return solver;
}

/* The router goes on from where it was. The search starts again, with its failure counts kept. */
static void start_turn(Solver *solver, int part, int turn) {
    solver->part = part;
    solver->turn = turn;
    solver->explorer = (PaintExplorer){.first_part = part, .end_part = part + 1};
    if (turn == 0 && part < solver->part_count) {
        PaintPart clues = solver->search.parts.stack.items[part];
        solver->turn_work =
            FIRST_TURN_WORK + (int64_t)(clues.end - clues.begin) * FIRST_TURN_CLUE_WORK;
    } else if (turn % 2 == 0) {
        solver->turn_work += solver->turn_work / 2;
    }
    solver->turn_end =
        solver->search.deducer.grid.work + solver->turn_work * (turn % 2 ? ROUTER_SHARE : 1);
}

static PaintProgress take_search_turn(Solver *solver, Deadline *deadline) {
    PaintSearch *search = &solver->search;
    const PaintGrid *grid = &search->deducer.grid;
    PaintProgress progress = paint_explore(&solver->explorer, search, solver->turn_end, deadline);
    if (progress == PAINT_SOLVED) {
        for (size_t at = 0; at < grid->square_trail.count; at++) {
            int cell = grid->square_trail.items[at].cell;
            search->guide[cell] = grid->squares[cell].links;
        }
    }
    if (progress != PAINT_BROKEN_OFF) {
        paint_search_unwind(search, 0);
    }
    return progress;
}

static PaintProgress take_router_turn(Solver *solver, Deadline *deadline) {
    PaintGrid *grid = &solver->search.deducer.grid;
    if (solver->router == NULL) {
        solver->router = paint_router_new(grid, solver->options.seed);
    }
    if (!paint_grid_check_memory(grid, solver->router != NULL)) {
        return PAINT_BROKEN_OFF;
    }
    return paint_route(solver->router, &solver->search, solver->part, solver->turn_end, deadline);
}

/* Exact search and negotiated routing take turns of growing length: quick, and yet complete. */
static PaintOutcome find_guide(Solver *solver, Deadline *deadline) {
    PaintSearch *search = &solver->search;
    PaintGrid *grid = &search->deducer.grid;
    if (search->guide == NULL) {
        search->guide = HEAP_ZEROED(grid->heap, uint8_t, grid->area);
        if (!paint_grid_check_memory(grid, search->guide != NULL)) {
            return PAINT_STOPPED;
        }
        grid->recording = true;
        solver->part_count = (int)search->parts.stack.count;
        start_turn(solver, 0, 0);
    }
    while (solver->part < solver->part_count) {
        PaintProgress progress = solver->turn % 2 == 0 ? take_search_turn(solver, deadline)
                                                       : take_router_turn(solver, deadline);
        if (progress == PAINT_SOLVED) {
            start_turn(solver, solver->part + 1, 0);
        } else if (progress == PAINT_GAVE_UP) {
            start_turn(solver, solver->part, solver->turn + 1);
        } else {
            return progress == PAINT_NONE_LEFT ? PAINT_FAILS : PAINT_STOPPED;
        }
    }
    return PAINT_HOLDS;
}

static SolverStatus why_stopped(const Solver *solver) {
    if (solver->search.deducer.grid.out_of_memory) {
        return SOLVER_NO_MEMORY;
    }
    return solver->phase == REFUTED ? SOLVER_EXHAUSTED : SOLVER_PAUSED;
}

static PaintOutcome run_phase(Solver *solver, Deadline *deadline) {
    PaintSearch *search = &solver->search;
    PaintGrid *grid = &search->deducer.grid;
    switch (solver->phase) {
    case DEDUCING:
        return paint_deduce(&search->deducer, deadline);
    case GATHERING:
        return paint_parts_open(&search->parts, grid, &solver->whole, deadline);
    case SPLITTING:
        return paint_parts_split(&search->parts, grid, solver->whole, deadline);
    case MATCHING:
        return paint_match(&solver->matching, grid, search->parts.order, solver->whole.end,
                           deadline);
    case CROSSING:
        return solver->whole.end <= 1 ? PAINT_HOLDS
                                      : paint_check_crossings(&solver->walls, search->parts.order,
                                                              solver->whole.end, deadline);
    default:
        return find_guide(solver, deadline);
    }
}

/* Works towards a first solution, and tells whether it has one. */
static bool prepare(Solver *solver, Deadline *deadline) {
    while (solver->phase < GUIDED) {
        PaintOutcome outcome = run_phase(solver, deadline);
        if (outcome == PAINT_STOPPED) {
            return false;
        }
        solver->phase = outcome == PAINT_HOLDS ? solver->phase + 1 : REFUTED;
    }
    return solver->phase == GUIDED;
}

static SolverStatus search_on(Solver *solver, Deadline *deadline) {
    if (solver->phase < GUIDED || solver->phase == REFUTED) {
        return prepare(solver, deadline) ? SOLVER_FOUND : why_stopped(solver);
    }
    if (solver->phase == GUIDED) {
        solver->explorer = (PaintExplorer){.end_part = solver->part_count};
        solver->phase = RETRACING;
    }
    for (;;) {
        PaintProgress progress =
            paint_explore(&solver->explorer, &solver->search, INT64_MAX, deadline);
        if (progress != PAINT_SOLVED) {
            return progress == PAINT_NONE_LEFT ? SOLVER_EXHAUSTED : why_stopped(solver);
        }
        if (solver->phase == LISTING) {
            return SOLVER_FOUND;
        }
        solver->phase = LISTING;
    }
}

static void link_row(const Solver *solver, int row) {
    const PaintGrid *grid = &solver->search.deducer.grid;
    int cols = grid->board->cols;
    paint_board_copy_cells(solver->solution, grid->board, row * cols, (row + 1) * cols);
    unsigned from_guide = solver->phase == GUIDED ? UINT8_MAX : 0;
    for (int col = 0, cell = paint_grid_cell(grid, row, 0); col < cols; col++, cell++) {
        solver->solution->cells[row * cols + col].links |=
            grid->squares[cell].links | (solver->search.guide[cell] & from_guide);
    }
}

static SolverStatus draw_solution(Solver *solver, Deadline *deadline) {
    const PaintGrid *grid = &solver->search.deducer.grid;
    const PaintBoard *start = grid->board;
    if (solver->solution == NULL) {
        solver->solution = heap_alloc(grid->heap, paint_board_size(start->rows, start->cols), 1);
    }
    PaintBoard *board = solver->solution;
    if (board == NULL) {
        return SOLVER_NO_MEMORY;
    }
    CURSOR_EACH (row, &solver->drawing, 0, start->rows, deadline) {
        link_row(solver, row);
        cursor_charge(&solver->drawing, row, start->cols * CELL_WORK);
    }
    CURSOR_EACH (cell, &solver->drawing, 1, paint_board_area(start), deadline) {
        if (board->cells[cell].length != 0 && !board->cells[cell].painted) {
            paint_board_fill(board, cell);
        }
    }
    return cursor_finish(&solver->drawing, 2) ? SOLVER_FOUND : SOLVER_PAUSED;
}

static SolverStatus next_solution(void *search, Deadline *deadline) {
    Solver *solver = search;
    SolverStatus status = solver->drawing.paused ? SOLVER_FOUND : search_on(solver, deadline);
    return status == SOLVER_FOUND ? draw_solution(solver, deadline) : status;
}

static void write_solution(void *search, void *board) {
    const PaintBoard *solution = ((const Solver *)search)->solution;
    memcpy(board, solution, paint_board_size(solution->rows, solution->cols));
}

static SolverStatus count_solutions(void *search, Deadline *deadline, Big *total) {
    Solver *solver = search;
    if (prepare(solver, deadline) &&
        paint_count(&solver->search, solver->options.limit, deadline, total)) {
        return SOLVER_EXHAUSTED;
    }
    return why_stopped(solver);
}

static uint64_t count_nodes(const void *search) {
    const Solver *solver = search;
    return solver->search.nodes;
}

const SolverEngine PAINT_ENGINE = {
    .open = open_solver,
    .next = next_solution,
    .write_solution = write_solution,
    .count = count_solutions,
    .nodes = count_nodes,
};
