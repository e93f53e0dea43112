/* The solver takes a board through its phases. docs/methods.md describes each. */
#include <string.h>

#include "paint/refute.h"
#include "paint/router.h"

/* Drawing a solution of more cells than this could overrun a slice. */
enum { LARGE_AREA = 250 * 250 };

enum { FIRST_TURN_WORK = 100000, FIRST_TURN_CLUE_WORK = 5000, ROUTER_SHARE = 2 };

/*
 * Finds a first solution of each part, which together become the search's guide. Exact search and
 * negotiated routing take turns of growing length, so it is both quick and complete.
 */
typedef struct {
    PaintExplorer explorer;
    PaintRouter *router;
    uint64_t seed;
    int part_count;
    int part;
    int turn; /* within this part: even for the search, odd for the router */
    int64_t turn_work;
    int64_t turn_end;
} Finder;

static void start_part(Finder *finder, PaintSearch *search, int part) {
    finder->part = part;
    if (part < finder->part_count) {
        PaintPart clues = search->parts.stack.items[part];
        finder->turn = 0;
        finder->turn_work =
            FIRST_TURN_WORK + (int64_t)(clues.end - clues.begin) * FIRST_TURN_CLUE_WORK;
        finder->turn_end = search->deducer.grid.work + finder->turn_work;
        finder->explorer = paint_explorer(part, part + 1);
    }
}

/* The router goes on from where it was. The search starts again, with its failure counts kept. */
static void next_turn(Finder *finder, PaintSearch *search) {
    PaintGrid *grid = &search->deducer.grid;
    finder->turn++;
    if (finder->turn % 2 == 0) {
        finder->turn_work += finder->turn_work / 2;
        finder->explorer = paint_explorer(finder->part, finder->part + 1);
    }
    finder->turn_end = grid->work + finder->turn_work * (finder->turn % 2 ? ROUTER_SHARE : 1);
}

static PaintProgress take_search_turn(Finder *finder, PaintSearch *search, Deadline *deadline) {
    const PaintGrid *grid = &search->deducer.grid;
    PaintProgress progress = paint_explore(&finder->explorer, search, finder->turn_end, deadline);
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

static PaintProgress take_router_turn(Finder *finder, PaintSearch *search, Deadline *deadline) {
    PaintGrid *grid = &search->deducer.grid;
    if (finder->router == NULL) {
        finder->router = paint_router_new(grid, finder->seed);
    }
    if (!paint_grid_check_memory(grid, finder->router != NULL)) {
        return PAINT_BROKEN_OFF;
    }
    return paint_route(finder->router, search, finder->part, finder->turn_end, deadline);
}

/* Call it again after PAINT_STOPPED. */
static PaintOutcome take_turns(Finder *finder, PaintSearch *search, Deadline *deadline) {
    while (finder->part < finder->part_count) {
        switch (finder->turn % 2 == 0 ? take_search_turn(finder, search, deadline)
                                      : take_router_turn(finder, search, deadline)) {
        case PAINT_SOLVED:
            start_part(finder, search, finder->part + 1);
            break;
        case PAINT_GAVE_UP:
            next_turn(finder, search);
            break;
        case PAINT_NONE_LEFT:
            return PAINT_FAILS;
        case PAINT_BROKEN_OFF:
            return PAINT_STOPPED;
        }
    }
    return PAINT_HOLDS;
}

typedef enum {
    DEDUCING,
    MATCHING,
    GATHERING,
    SPLITTING,
    CROSSING,
    FINDING,   /* a solution of each part in turn, which together become the guide */
    GUIDED,    /* the guide is whole */
    RETRACING, /* listing has begun, and reaches the guide first */
    LISTING,
    REFUTED,
} Phase;

typedef struct {
    PaintSearch search;
    PaintMatching matching;
    PaintPart whole;
    PaintWalls *walls;
    Finder finder;
    PaintExplorer explorer;
    SolverOptions options;
    Phase phase;
    PaintBoard *solution; /* a large board's, which is drawn here in slices and then copied out */
    Cursor drawing;
} Solver;

static void *open_solver(Heap *heap, const void *board, const SolverOptions *options) {
    Solver *solver = HEAP_ZEROED(heap, Solver, 1);
    if (solver == NULL || !paint_deducer_open(&solver->search.deducer, heap, board)) {
        return NULL;
    }
    solver->options = *options;
    return solver;
}

static PaintOutcome check_crossings(Solver *solver, Deadline *deadline) {
    PaintGrid *grid = &solver->search.deducer.grid;
    if (solver->whole.end <= 1) {
        return PAINT_HOLDS;
    }
    if (solver->walls == NULL) {
        solver->walls = paint_walls_new(grid);
    }
    if (!paint_grid_check_memory(grid, solver->walls != NULL)) {
        return PAINT_STOPPED;
    }
    return paint_check_crossings(solver->walls, solver->search.parts.order, solver->whole.end,
                                 deadline);
}

static PaintOutcome find_guide(Solver *solver, Deadline *deadline) {
    PaintSearch *search = &solver->search;
    PaintGrid *grid = &search->deducer.grid;
    if (search->guide == NULL) {
        search->guide = HEAP_ZEROED(grid->heap, uint8_t, grid->area);
        if (!paint_grid_check_memory(grid, search->guide != NULL)) {
            return PAINT_STOPPED;
        }
        grid->recording = true;
        solver->finder =
            (Finder){.seed = solver->options.seed, .part_count = (int)search->parts.stack.count};
        start_part(&solver->finder, search, 0);
    }
    return take_turns(&solver->finder, search, deadline);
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
    case MATCHING:
        return paint_match(&solver->matching, grid, deadline);
    case GATHERING:
        return paint_parts_open(&search->parts, grid, &solver->whole, deadline);
    case SPLITTING:
        return paint_parts_split(&search->parts, grid, solver->whole, deadline);
    case CROSSING:
        return check_crossings(solver, deadline);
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
        solver->explorer = paint_explorer(0, solver->finder.part_count);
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

static void link_cells(const Solver *solver, PaintBoard *board, int begin, int end) {
    const PaintGrid *grid = &solver->search.deducer.grid;
    unsigned from_guide = solver->phase == GUIDED ? UINT8_MAX : 0;
    for (int row = begin / board->cols, at = begin; at < end; row++) {
        int shift = paint_grid_cell(grid, row, 0) - row * board->cols;
        int row_end = (row + 1) * board->cols < end ? (row + 1) * board->cols : end;
        for (; at < row_end; at++) {
            board->cells[at].links |=
                grid->squares[at + shift].links | (solver->search.guide[at + shift] & from_guide);
        }
    }
}

static void fill_strokes(PaintBoard *board, int begin, int end) {
    for (int cell = begin; cell < end; cell++) {
        if (board->cells[cell].length != 0 && !board->cells[cell].painted) {
            paint_board_fill(board, cell);
        }
    }
}

static SolverStatus draw_in_slices(Solver *solver, Deadline *deadline) {
    PaintGrid *grid = &solver->search.deducer.grid;
    const PaintBoard *start = grid->board;
    if (solver->solution == NULL) {
        solver->solution = heap_alloc(grid->heap, paint_board_size(start->rows, start->cols), 1);
    }
    if (solver->solution == NULL) {
        return SOLVER_NO_MEMORY;
    }
    Cursor *cursor = &solver->drawing;
    while (cursor_next(cursor, 0, paint_board_area(start), deadline)) {
        paint_board_copy_cells(solver->solution, start, cursor->begin, cursor->end);
        link_cells(solver, solver->solution, cursor->begin, cursor->end);
    }
    while (cursor_next(cursor, 1, paint_board_area(start), deadline)) {
        fill_strokes(solver->solution, cursor->begin, cursor->end);
    }
    return cursor_finish(cursor, 2) ? SOLVER_FOUND : SOLVER_PAUSED;
}

static SolverStatus next_solution(void *search, Deadline *deadline) {
    Solver *solver = search;
    SolverStatus status = solver->drawing.paused ? SOLVER_FOUND : search_on(solver, deadline);
    bool is_large = paint_board_area(solver->search.deducer.grid.board) > LARGE_AREA;
    return status == SOLVER_FOUND && is_large ? draw_in_slices(solver, deadline) : status;
}

static void write_solution(void *search, void *solution) {
    const Solver *solver = search;
    PaintBoard *board = solution;
    if (solver->solution != NULL) {
        memcpy(board, solver->solution, paint_board_size(board->rows, board->cols));
        return;
    }
    link_cells(solver, board, 0, paint_board_area(board));
    fill_strokes(board, 0, paint_board_area(board));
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
