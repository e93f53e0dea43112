/*
 * Makes a puzzle by removing digits from a solution while it stays the only one; or with clues,
 * while the player aimed at can still find them. If it comes out too hard, some go back.
 */
#include <string.h>

#include "sudoku/lanes/lanes.h"
#include "sudoku/make/recipe.h"

enum {
    MAX_ORBIT = 4,
    MAX_PROOF_NODES = 24, /* a given stays if the general search needs more to test it */
    EASY_REMOVALS = 8,    /* side by side; most of them hit an easy or a medium aim */
};

/* Cells that the symmetry maps onto one another. They go or stay together. */
typedef struct {
    uint8_t count;
    uint8_t cells[MAX_ORBIT];
} Orbit;

/*
 * One puzzle in the making. It blanks a cell and asks whether any solution has another digit there;
 * if one does, the cell's whole orbit comes back.
 */
typedef struct {
    uint8_t values[SUDOKU_MAX_CELLS];
    uint8_t order[SUDOKU_MAX_CELLS]; /* of the orbits */
    int done;                        /* how many orbits have been tried */
    int member;                      /* of the orbit in hand */
    int givens;
} Removal;

struct SudokuGivensMaker {
    SudokuRecipe *recipe;
    int orbit_count;
    Orbit orbits[SUDOKU_MAX_CELLS];
    Removal *graded; /* the one that the grader is on, or NULL */

    /* While it is too hard: the orbit that is back on trial, and how the grading ended without. */
    const Orbit *returned;
    bool had_reached;
    uint8_t stuck_values[SUDOKU_MAX_CELLS];

    /* A classic puzzle has a removal in each lane. Any other has one, and uses the search. */
    SudokuLanes *lanes;
    SudokuLaneSet ended; /* lanes whose test has ended, and that are yet to go on */
    SudokuLaneSet solved;
    bool searching;
    Removal removals[];
};

static void list_orbits(SudokuGivensMaker *maker) {
    bool listed[SUDOKU_MAX_CELLS] = {false};
    for (int first = 0; first < sudoku_cell_count(&maker->recipe->solution); first++) {
        Orbit orbit = {0};
        for (int cell = first; !listed[cell];
             cell = sudoku_image_of(maker->recipe->symmetry, maker->recipe->solution.size, cell)) {
            listed[cell] = true;
            orbit.cells[orbit.count++] = (uint8_t)cell;
        }
        if (orbit.count > 0 && !maker->recipe->solution.fixed[first]) {
            maker->orbits[maker->orbit_count++] = orbit;
        }
    }
}

static void start_removal(SudokuGivensMaker *maker, Removal *removal) {
    const SudokuBoard *solution = &maker->recipe->solution;
    *removal = (Removal){.givens = sudoku_cell_count(solution)};
    memcpy(removal->values, solution->values, sizeof removal->values);
    rng_permutation(&maker->recipe->rng, removal->order, maker->orbit_count);
}

static bool is_finished(const SudokuGivensMaker *maker, const Removal *removal) {
    return removal->done == maker->orbit_count ||
           removal->givens <= maker->recipe->aim.fewest_givens;
}

static int blank_next_cell(const SudokuGivensMaker *maker, Removal *removal) {
    int cell = maker->orbits[removal->order[removal->done]].cells[removal->member];
    removal->values[cell] = 0;
    return cell;
}

static void refill(const SudokuGivensMaker *maker, const Orbit *orbit, Removal *removal) {
    for (int i = 0; i < orbit->count; i++) {
        removal->values[orbit->cells[i]] = maker->recipe->solution.values[orbit->cells[i]];
    }
}

static void blank(const Orbit *orbit, Removal *removal) {
    for (int i = 0; i < orbit->count; i++) {
        removal->values[orbit->cells[i]] = 0;
    }
}

static bool is_filled(const Orbit *orbit, const uint8_t *values) {
    bool filled = true;
    for (int i = 0; i < orbit->count; i++) {
        filled &= values[orbit->cells[i]] != 0;
    }
    return filled;
}

static void keep_or_remove(const SudokuGivensMaker *maker, Removal *removal, bool needed) {
    const Orbit *orbit = &maker->orbits[removal->order[removal->done]];
    if (needed) {
        refill(maker, orbit, removal);
    } else if (++removal->member < orbit->count) {
        return;
    } else {
        removal->givens -= orbit->count;
    }
    removal->member = 0;
    removal->done++;
}

static SudokuBoard puzzle_of(const SudokuGivensMaker *maker, const Removal *removal) {
    SudokuBoard puzzle = maker->recipe->solution;
    memcpy(puzzle.values, removal->values, sizeof puzzle.values);
    return puzzle;
}

static void start_grading(SudokuGivensMaker *maker, Removal *removal) {
    SudokuBoard puzzle = puzzle_of(maker, removal);
    sudoku_start_grading(maker->recipe, &puzzle);
    maker->graded = removal;
}

/* An orbit stays blank if the grader fills it again. */
static void remove_by_grading(SudokuGivensMaker *maker, Removal *removal) {
    if (!maker->searching && is_finished(maker, removal)) {
        start_grading(maker, removal);
        return;
    }
    const Orbit *orbit = &maker->orbits[removal->order[removal->done]];
    if (!maker->searching) {
        blank(orbit, removal);
        start_grading(maker, removal);
        maker->graded = NULL;
    }
    bool is_over = sudoku_grade(maker->recipe);
    bool is_found = is_filled(orbit, maker->recipe->grader.position->grid.values);
    maker->searching = !is_over && !is_found;
    if (!maker->searching) {
        removal->member = orbit->count - 1;
        keep_or_remove(maker, removal, !is_found);
    }
}

static void remove_by_search(SudokuGivensMaker *maker, Removal *removal) {
    SudokuSearch *search = maker->recipe->search;
    if (maker->searching) {
        SolverStatus status = sudoku_search_step(search);
        maker->searching = status == SOLVER_PAUSED && search->nodes <= MAX_PROOF_NODES;
        if (!maker->searching) {
            keep_or_remove(maker, removal, status != SOLVER_EXHAUSTED);
        }
    } else if (is_finished(maker, removal)) {
        start_grading(maker, removal);
    } else {
        int cell = blank_next_cell(maker, removal);
        SudokuBoard puzzle = puzzle_of(maker, removal);
        puzzle.struck[cell] = sudoku_digit_set(maker->recipe->solution.values[cell]);
        sudoku_search_start(search, &puzzle, 0);
        maker->searching = true;
    }
}

static void start_lane_test(const SudokuGivensMaker *maker, Removal *removal, SudokuLanes *lanes,
                            int lane) {
    int blanked = blank_next_cell(maker, removal);
    UNROLLED
    for (int cell = 0; cell < SUDOKU_CLASSIC_CELLS; cell++) {
        lanes->positions.cells[cell][lane] = sudoku_lane_cell(removal->values[cell]);
    }
    lanes->positions.cells[blanked][lane] ^=
        sudoku_digit_set(maker->recipe->solution.values[blanked]);
    sudoku_lanes_start(lanes, lane);
}

/* Each lane removes givens in its own order, and the first to meet the aim wins. */
static void remove_in_lanes(SudokuGivensMaker *maker) {
    SudokuLanes *lanes = maker->lanes;
    if (maker->ended == 0) {
        SudokuEndings endings = sudoku_lanes_advance(lanes);
        maker->solved = endings.solved;
        maker->ended = endings.solved | endings.failed;
    }
    for (; maker->ended != 0 && maker->graded == NULL; maker->ended &= maker->ended - 1) {
        int lane = bits_lowest(maker->ended);
        Removal *removal = &maker->removals[lane];
        bool needed =
            (maker->solved >> lane & 1) != 0 || lanes->guesses[lane] > SUDOKU_MAX_LANE_GUESSES;
        if (!needed && sudoku_lanes_backtrack(lanes, lane)) {
            continue;
        }
        sudoku_lanes_stop(lanes, lane);
        keep_or_remove(maker, removal, needed);
        if (is_finished(maker, removal)) {
            start_grading(maker, removal);
        } else {
            start_lane_test(maker, removal, lanes, lane);
        }
    }
}

SudokuGivensMaker *sudoku_givens_new(Heap *heap, SudokuRecipe *recipe, SimdLevel simd) {
    bool classic = sudoku_is_classic(&recipe->solution);
    bool is_easy = sudoku_level_of(recipe->aim.ceiling) <= SUDOKU_MEDIUM;
    int count = !classic ? 1 : is_easy ? EASY_REMOVALS : SUDOKU_NARROW_LANES;
    recipe->layout = recipe->search->layout;
    if (classic) { /* the lanes can have its memory */
        heap_free(heap, recipe->search);
        recipe->search = NULL;
    }
    SudokuLanes *lanes = classic ? sudoku_lanes_new(heap, simd, SUDOKU_NARROW_LANES) : NULL;
    SudokuGivensMaker *maker = heap_alloc(heap, 1, sizeof *maker + (size_t)count * sizeof(Removal));
    if (maker == NULL || (classic && lanes == NULL)) {
        return NULL;
    }
    *maker = (SudokuGivensMaker){.recipe = recipe, .lanes = lanes};
    list_orbits(maker);
    for (int i = 0; i < count; i++) {
        start_removal(maker, &maker->removals[i]);
        if (classic) {
            start_lane_test(maker, &maker->removals[i], lanes, i);
        }
    }
    return maker;
}

/*
 * Gives back the next orbit that the player could not fill, the last removed first. The one before
 * stays, unless it let the player get round what the aim asks for. False if none is left to try.
 */
static bool ease(SudokuGivensMaker *maker, Removal *removal) {
    const SudokuGrader *grader = &maker->recipe->grader;
    bool is_stuck = sudoku_is_stuck(maker->recipe);
    if (maker->returned != NULL && (!is_stuck || (maker->had_reached && !grader->reached))) {
        blank(maker->returned, removal);
    } else if (is_stuck) {
        maker->had_reached = grader->reached;
        memcpy(maker->stuck_values, grader->position->grid.values, sizeof maker->stuck_values);
    } else {
        return false;
    }
    while (removal->done > 0) {
        maker->returned = &maker->orbits[removal->order[--removal->done]];
        if (!is_filled(maker->returned, maker->stuck_values)) {
            refill(maker, maker->returned, removal);
            start_grading(maker, removal);
            return true;
        }
    }
    return false;
}

static SolverStatus judge(SudokuGivensMaker *maker, SudokuBoard *puzzle) {
    if (maker->recipe->grader.reached && !sudoku_is_stuck(maker->recipe)) {
        *puzzle = puzzle_of(maker, maker->graded);
        return SOLVER_FOUND;
    }
    if (ease(maker, maker->graded)) {
        return SOLVER_PAUSED;
    }
    maker->graded = NULL;
    maker->returned = NULL;
    return maker->lanes != NULL ? SOLVER_PAUSED : SOLVER_EXHAUSTED;
}

SolverStatus sudoku_givens_step(SudokuGivensMaker *maker, SudokuBoard *puzzle) {
    if (maker->graded != NULL) {
        return sudoku_grade(maker->recipe) ? judge(maker, puzzle) : SOLVER_PAUSED;
    }
    if (maker->recipe->layout.has_clues) {
        remove_by_grading(maker, &maker->removals[0]);
    } else if (maker->lanes == NULL) {
        remove_by_search(maker, &maker->removals[0]);
    } else if (maker->lanes->busy != 0) {
        remove_in_lanes(maker);
    } else {
        return SOLVER_EXHAUSTED;
    }
    return SOLVER_PAUSED;
}
