#include "sudoku/killer/search.h"

#include <string.h>

#include "core/rng.h"
#include "sudoku/killer/kernel.h"

enum {
    ALL_LANES = (1 << KILLER_LANES) - 1,
    SOURCES_A_STEP = 8,
    SWEEPS_A_COSTING = 4,
    LITTLE_PROGRESS = 8, /* a lane guesses after a sweep that removes no more candidates */

    FAILURE_WEIGHT = 840, /* which most numbers of cells divide */
    OPENING_WEIGHT = 10 * FAILURE_WEIGHT,
    MAX_WEIGHT = 1 << 20,
    LEAST_COST = 32,
};

typedef struct {
    int first; /* of its waiting branches; those before were taken by other lanes */
    int end;
    int guessed; /* the cell of its last guess */
    int surplus; /* before the last sweep */
} Lane;

struct KillerSearch {
    KillerPositions positions;
    const SudokuLayout *layout;
    SudokuSums sums;
    bool listing; /* the sums are not all there yet */
    Rng rng;
    unsigned sweeps;
    unsigned busy;   /* a bit for each lane */
    unsigned solved; /* those whose solutions are still to be given */
    Lane lanes[KILLER_LANES];
    uint32_t weights[SUDOKU_MAX_CELLS];

    /* A stack for each lane, with room for a guess in every cell. */
    uint8_t guessed[KILLER_LANES][SUDOKU_MAX_CELLS];
    SudokuDigits branches[];
};

KillerSearch *killer_search_new(Heap *heap, const SudokuLayout *layout) {
    size_t cells = (size_t)layout->cell_count;
    KillerSearch *search =
        heap_alloc(heap, 1, sizeof *search + KILLER_LANES * cells * cells * sizeof(SudokuDigits));
    if (search != NULL) {
        search->layout = layout;
    }
    return search;
}

static void add_weight(KillerSearch *search, const uint8_t *cells, int count, int weight) {
    for (int i = 0; i < count; i++) {
        search->weights[cells[i]] += (uint32_t)(weight / count);
    }
}

/* Makes the costs inverse to the weights. Halving those lets newer failures count for more. */
static void set_costs(KillerSearch *search) {
    uint32_t heaviest = 0;
    for (int cell = 0; cell < search->layout->cell_count; cell++) {
        heaviest = search->weights[cell] > heaviest ? search->weights[cell] : heaviest;
    }
    for (int cell = 0; cell < search->layout->cell_count; cell++) {
        uint32_t cost = LEAST_COST * heaviest / (search->weights[cell] + 1) + 1;
        search->positions.costs[cell] = (uint16_t)(cost < KILLER_MAX_COST ? cost : KILLER_MAX_COST);
        search->weights[cell] >>= heaviest > MAX_WEIGHT;
    }
}

void killer_search_start(KillerSearch *search, const SudokuBoard *board, uint64_t seed) {
    const SudokuLayout *layout = search->layout;
    sudoku_sums_init(&search->sums, layout);
    search->listing = true;
    search->rng = rng_new(seed);
    search->sweeps = search->solved = 0;
    search->busy = 1;
    memset(search->lanes, 0, sizeof search->lanes);
    memset(search->weights, 0, sizeof search->weights);
    search->lanes[0].surplus = INT16_MAX;
    for (int cell = 0; cell < layout->cell_count; cell++) {
        SudokuDigits open = sudoku_all_digits(layout->size) & ~board->struck[cell];
        search->positions.cells[cell] = (KillerVector){
            {board->values[cell] != 0 ? sudoku_digit_set(board->values[cell]) : open}};
    }
}

/* Until there are failures to go by, the cells of short sums weigh most. */
static void list_sums(KillerSearch *search) {
    for (int i = 0; i < SOURCES_A_STEP && search->listing; i++) {
        search->listing = sudoku_sums_extend(&search->sums, search->layout);
    }
    for (int i = 0; !search->listing && i < search->sums.count; i++) {
        const SudokuSum *sum = &search->sums.items[i];
        add_weight(search, sum->cells, sum->count, OPENING_WEIGHT / sum->count);
    }
}

static SudokuDigits *branch_at(KillerSearch *search, int lane, int depth) {
    int cell_count = search->layout->cell_count;
    return &search->branches[(ptrdiff_t)(lane * cell_count + depth) * cell_count];
}

static void take_branch(KillerSearch *search, int lane, int owner, int depth) {
    const SudokuDigits *branch = branch_at(search, owner, depth);
    for (int cell = 0, count = search->layout->cell_count; cell < count; cell++) {
        search->positions.cells[cell].lanes[lane] = branch[cell];
    }
    search->lanes[lane].guessed = search->guessed[owner][depth];
    search->lanes[lane].surplus = INT16_MAX;
}

static void backtrack(KillerSearch *search, int lane) {
    Lane *own = &search->lanes[lane];
    if (own->end > own->first) {
        take_branch(search, lane, lane, --own->end);
    } else {
        own->first = own->end = 0;
        search->busy &= ~(1U << lane);
    }
}

/* Has idle lanes take over the oldest branches, which are the largest. */
static void share(KillerSearch *search) {
    for (int owner = 0; owner < KILLER_LANES && search->busy != ALL_LANES; owner++) {
        Lane *other = &search->lanes[owner];
        if (other->end > other->first) {
            int lane = bits_lowest(~search->busy);
            take_branch(search, lane, owner, other->first++);
            search->busy |= 1U << lane;
        }
    }
}

static void guess(KillerSearch *search, int lane) {
    Lane *own = &search->lanes[lane];
    int chosen = own->guessed = search->positions.choice.lanes[lane];
    search->guessed[lane][own->end] = (uint8_t)chosen;
    SudokuDigits *branch = branch_at(search, lane, own->end++);
    for (int cell = 0, count = search->layout->cell_count; cell < count; cell++) {
        branch[cell] = search->positions.cells[cell].lanes[lane];
    }
    unsigned digits = branch[chosen];
    for (uint32_t skip = rng_below(&search->rng, (uint32_t)bits_count(digits)); skip > 0; skip--) {
        digits &= digits - 1;
    }
    SudokuDigits digit = (SudokuDigits)(1U << bits_lowest(digits));
    search->positions.cells[chosen].lanes[lane] = digit;
    branch[chosen] ^= digit;
    own->surplus = INT16_MAX;
}

static void note_failure(KillerSearch *search, int lane, int rule) {
    if (rule >= KILLER_FIRST_SUM) {
        const SudokuSum *sum = &search->sums.items[rule - KILLER_FIRST_SUM];
        add_weight(search, sum->cells, sum->count, FAILURE_WEIGHT);
    } else {
        add_weight(search, search->layout->cells[rule - 1], search->layout->size, FAILURE_WEIGHT);
    }
    search->weights[search->lanes[lane].guessed] += FAILURE_WEIGHT;
}

/* Returns how many guesses it made. */
static int follow_sweep(KillerSearch *search) {
    int guesses = 0;
    for (unsigned lanes = search->busy; lanes != 0; lanes &= lanes - 1) {
        int lane = bits_lowest(lanes);
        int failed = search->positions.failed.lanes[lane];
        int surplus = search->positions.surplus.lanes[lane];
        int before = search->lanes[lane].surplus;
        search->lanes[lane].surplus = surplus;
        if (failed != 0) {
            note_failure(search, lane, failed);
            backtrack(search, lane);
        } else if (before == 0 && surplus == 0) {
            search->solved |= 1U << lane;
        } else if (before - surplus <= LITTLE_PROGRESS && surplus > 0) {
            guess(search, lane);
            guesses++;
        }
    }
    return guesses;
}

static void give_solution(KillerSearch *search, uint8_t *solution) {
    int lane = bits_lowest(search->solved);
    search->solved &= search->solved - 1;
    memset(solution, 0, SUDOKU_MAX_CELLS);
    for (int cell = 0; cell < search->layout->cell_count; cell++) {
        solution[cell] = (uint8_t)(bits_lowest(search->positions.cells[cell].lanes[lane]) + 1);
    }
    backtrack(search, lane);
}

SolverStatus killer_search_step(KillerSearch *search, SimdLevel simd, uint64_t *nodes,
                                uint8_t *solution) {
    if (search->solved != 0) {
        give_solution(search, solution);
        return SOLVER_FOUND;
    }
    if (search->busy == 0 || search->sums.impossible) {
        return SOLVER_EXHAUSTED;
    }
    if (search->listing) {
        list_sums(search);
        return SOLVER_PAUSED;
    }
    if (search->sweeps++ % SWEEPS_A_COSTING == 0) {
        set_costs(search);
    }
    share(search);
    KillerSweep *sweep =
        SIMD_CHOOSE(simd, killer_sweep_portable, killer_sweep_avx2, killer_sweep_avx2);
    sweep(search->layout, &search->sums, &search->positions);
    *nodes += (uint64_t)follow_sweep(search);
    return SOLVER_PAUSED;
}

int killer_search_work(const KillerSearch *search) {
    return 100 * search->layout->cell_count + search->layout->size * search->sums.set_count;
}
