#include "sudoku/generate.h"

#include <string.h>

#include "sudoku/lanes/lanes.h"

enum {
    MAX_ORBIT = 4,
    MAX_PROOF_NODES = 24, /* the general search keeps a given that is harder than this to spare */
};

/* The gentler levels stop digging at this share of the cells, in percent. */
static const int FEWEST_GIVENS[SUDOKU_EXPERT + 1] = {[SUDOKU_EASY] = 44, [SUDOKU_MEDIUM] = 34};

/* Cells that the symmetry maps onto one another. They go or stay together. */
typedef struct {
    uint8_t count;
    uint8_t cells[MAX_ORBIT];
} Orbit;

typedef struct {
    const SudokuRecipe *recipe;
    SudokuSearch *search;
    SudokuBoard solution;
    Rng rng;
    int fewest_givens;
    int orbit_count;
    Orbit orbits[SUDOKU_MAX_CELLS];
} Quarry;

/*
 * One puzzle in the making. It blanks a cell and asks whether any solution has another digit there;
 * if one does, the cell's whole orbit comes back.
 */
typedef struct {
    SudokuBoard puzzle;
    uint8_t order[SUDOKU_MAX_CELLS]; /* of the orbits */
    int done;                        /* how many orbits have been tried */
    int member;                      /* of the orbit in hand */
    int givens;
} Dig;

static int image_of(SudokuSymmetry symmetry, int size, int cell) {
    int row = cell / size;
    int col = cell % size;
    int last = size - 1;
    switch (symmetry) {
    case SUDOKU_ROTATE_180:
        return (last - row) * size + last - col;
    case SUDOKU_ROTATE_90:
        return col * size + last - row;
    case SUDOKU_MIRROR:
        return row * size + last - col;
    case SUDOKU_FLIP:
        return (last - row) * size + col;
    case SUDOKU_TRANSPOSE:
        return col * size + row;
    default:
        return cell;
    }
}

static void list_orbits(Quarry *quarry) {
    bool listed[SUDOKU_MAX_CELLS] = {false};
    for (int first = 0; first < sudoku_cell_count(&quarry->solution); first++) {
        Orbit orbit = {0};
        for (int cell = first; !listed[cell];
             cell = image_of(quarry->recipe->symmetry, quarry->solution.size, cell)) {
            listed[cell] = true;
            orbit.cells[orbit.count++] = (uint8_t)cell;
        }
        if (orbit.count > 0) {
            quarry->orbits[quarry->orbit_count++] = orbit;
        }
    }
}

static void start_dig(Quarry *quarry, Dig *dig) {
    *dig = (Dig){.puzzle = quarry->solution, .givens = sudoku_cell_count(&quarry->solution)};
    for (int i = 0; i < quarry->orbit_count; i++) {
        uint32_t other = rng_below(&quarry->rng, (uint32_t)i + 1);
        dig->order[i] = dig->order[other];
        dig->order[other] = (uint8_t)i;
    }
}

static bool is_finished(const Quarry *quarry, const Dig *dig) {
    return dig->done == quarry->orbit_count || dig->givens <= quarry->fewest_givens;
}

static int blank_next_cell(const Quarry *quarry, Dig *dig) {
    int cell = quarry->orbits[dig->order[dig->done]].cells[dig->member];
    dig->puzzle.values[cell] = 0;
    return cell;
}

static void refill(const Quarry *quarry, const Orbit *orbit, SudokuBoard *puzzle) {
    for (int i = 0; i < orbit->count; i++) {
        puzzle->values[orbit->cells[i]] = quarry->solution.values[orbit->cells[i]];
    }
}

static void hear_answer(const Quarry *quarry, Dig *dig, bool needed) {
    const Orbit *orbit = &quarry->orbits[dig->order[dig->done]];
    if (needed) {
        refill(quarry, orbit, &dig->puzzle);
    } else if (++dig->member < orbit->count) {
        return;
    } else {
        dig->givens -= orbit->count;
    }
    dig->member = 0;
    dig->done++;
}

static int compare_level(const Quarry *quarry, const SudokuBoard *puzzle) {
    return sudoku_compare_level(&quarry->search->layout, puzzle, quarry->solution.values,
                                quarry->recipe->level);
}

static bool is_needed(const Quarry *quarry, SudokuBoard *puzzle, int cell) {
    puzzle->struck[cell] = sudoku_digit_set(quarry->solution.values[cell]);
    sudoku_search_start(quarry->search, puzzle, 0);
    puzzle->struck[cell] = 0;
    SolverStatus status = SOLVER_PAUSED;
    while (status == SOLVER_PAUSED && quarry->search->nodes <= MAX_PROOF_NODES) {
        status = sudoku_search_step(quarry->search);
    }
    return status != SOLVER_EXHAUSTED;
}

/* Digging is dear here, so a puzzle that came out too hard gets its last givens back. */
static SolverStatus dig_alone(Quarry *quarry, SudokuBoard *puzzle) {
    Dig dig;
    start_dig(quarry, &dig);
    while (!is_finished(quarry, &dig)) {
        hear_answer(quarry, &dig, is_needed(quarry, &dig.puzzle, blank_next_cell(quarry, &dig)));
    }
    int excess = compare_level(quarry, &dig.puzzle);
    while (excess > 0) {
        const Orbit *orbit = &quarry->orbits[dig.order[--dig.done]];
        if (dig.puzzle.values[orbit->cells[0]] == 0) {
            refill(quarry, orbit, &dig.puzzle);
            excess = compare_level(quarry, &dig.puzzle);
        }
    }
    *puzzle = dig.puzzle;
    return excess == 0 ? SOLVER_FOUND : SOLVER_EXHAUSTED;
}

static void ask_lane(const Quarry *quarry, Dig *dig, SudokuLanes *lanes, int lane) {
    int blanked = blank_next_cell(quarry, dig);
    SUDOKU_UNROLLED
    for (int cell = 0; cell < SUDOKU_CLASSIC_CELLS; cell++) {
        lanes->positions.cells[cell][lane] = sudoku_lane_cell(dig->puzzle.values[cell]);
    }
    lanes->positions.cells[blanked][lane] ^= sudoku_digit_set(quarry->solution.values[blanked]);
    sudoku_lanes_start(lanes, lane);
}

/* Each lane digs in its own order, and the first to end on the right level wins. */
static SolverStatus dig_in_lanes(Quarry *quarry, SudokuLanes *lanes, Dig *digs,
                                 SudokuBoard *puzzle) {
    for (int lane = 0; lane < SUDOKU_LANES; lane++) {
        start_dig(quarry, &digs[lane]);
        ask_lane(quarry, &digs[lane], lanes, lane);
    }
    while (lanes->busy != 0) {
        SudokuEndings endings = sudoku_lanes_advance(lanes);
        for (SudokuLaneSet ended = endings.solved | endings.failed; ended != 0;
             ended &= ended - 1) {
            int lane = bits_lowest(ended);
            bool needed =
                (endings.solved >> lane & 1) != 0 || lanes->guesses[lane] > SUDOKU_LANE_PATIENCE;
            if (!needed && sudoku_lanes_backtrack(lanes, lane)) {
                continue;
            }
            sudoku_lanes_stop(lanes, lane);
            hear_answer(quarry, &digs[lane], needed);
            if (!is_finished(quarry, &digs[lane])) {
                ask_lane(quarry, &digs[lane], lanes, lane);
            } else if (compare_level(quarry, &digs[lane].puzzle) == 0) {
                *puzzle = digs[lane].puzzle;
                return SOLVER_FOUND;
            }
        }
    }
    return SOLVER_EXHAUSTED;
}

static void fill_at_random(Quarry *quarry) {
    sudoku_search_start(quarry->search, &quarry->solution, rng_next(&quarry->rng));
    while (sudoku_search_step(quarry->search) == SOLVER_PAUSED) {
    }
    memcpy(quarry->solution.values, sudoku_search_solution(quarry->search),
           sizeof quarry->solution.values);
}

SolverStatus sudoku_generate(Heap *heap, const SudokuRecipe *recipe, SudokuBoard *puzzle) {
    Quarry quarry = {
        .recipe = recipe,
        .search = sudoku_search_new(heap, puzzle),
        .solution = *puzzle,
        .rng = rng_new(recipe->seed),
        .fewest_givens = sudoku_cell_count(puzzle) * FEWEST_GIVENS[recipe->level] / 100,
    };
    if (quarry.search == NULL) {
        return SOLVER_NO_MEMORY;
    }
    fill_at_random(&quarry);
    list_orbits(&quarry);
    SolverStatus status;
    if (sudoku_is_classic(puzzle)) {
        SudokuLanes *lanes = sudoku_lanes_new(heap, recipe->avx2);
        Dig *digs = HEAP_ARRAY(heap, Dig, SUDOKU_LANES);
        status = lanes == NULL || digs == NULL ? SOLVER_NO_MEMORY
                                               : dig_in_lanes(&quarry, lanes, digs, puzzle);
    } else {
        status = dig_alone(&quarry, puzzle);
    }
    sudoku_lock(puzzle);
    return status;
}
