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

/* Longer balances of cells that may repeat cost more to apply than they save. */
enum { LONGEST_ONE_SIDED = 4, LONGEST_MIXED = 6 };

static void find_overlaps(const SudokuLayout *layout, SudokuSum *sum) {
    uint64_t once = 0;
    uint64_t twice = 0;
    for (int i = 0; i < sum->count; i++) {
        twice |= once & layout->units_of[sum->cells[i]];
        once |= layout->units_of[sum->cells[i]];
    }
    for (; twice != 0 && sum->overlap_count < SUDOKU_MAX_OVERLAPS; twice &= twice - 1) {
        SudokuOverlap overlap = {.unit = (uint8_t)bits_lowest(twice)};
        for (int slot = 0; slot < layout->size; slot++) {
            int cell = layout->cells[overlap.unit][slot];
            if (memchr(sum->cells, cell, (size_t)sum->count) == NULL) {
                overlap.others |= 1U << slot;
            }
        }
        for (int i = 0; i < sum->count; i++) {
            if ((layout->units_of[sum->cells[i]] >> overlap.unit & 1) == 0) {
                overlap.outside |= 1U << i;
            }
        }
        sum->overlaps[sum->overlap_count++] = overlap;
    }
}

static void add_sum(SudokuSums *sums, const SudokuLayout *layout, SudokuSum sum, bool differ) {
    if (differ) {
        sum.first_set = sums->set_count;
        sum.set_count = sudoku_list_combinations(sudoku_all_digits(layout->size), sum.count,
                                                 sum.total, &sums->sets[sum.first_set]);
        sums->set_count += sum.set_count;
        sums->impossible |= sum.set_count == 0;
        find_overlaps(layout, &sum);
    }
    sums->items[sums->count++] = sum;
}

/* Writes equal balances alike, whichever side of the edge they were seen from. */
static SudokuSum sum_of_balance(const SudokuBalance *balance) {
    bool turned =
        !cells_any(balance->innies) ||
        (cells_any(balance->outies) && cells_first(balance->outies) < cells_first(balance->innies));
    Cells added = turned ? balance->outies : balance->innies;
    Cells subtracted = turned ? balance->innies : balance->outies;
    SudokuSum sum = {.total = turned ? -balance->total : balance->total};
    while (cells_any(added)) {
        sum.cells[sum.count++] = (uint8_t)cells_take(&added);
    }
    sum.added = sum.count;
    while (cells_any(subtracted)) {
        sum.cells[sum.count++] = (uint8_t)cells_take(&subtracted);
    }
    return sum;
}

static bool is_known(const SudokuSums *sums, const SudokuSum *sum) {
    for (const SudokuSum *other = sums->items; other < sums->items + sums->count; other++) {
        if (other->total == sum->total && other->count == sum->count &&
            other->added == sum->added &&
            memcmp(other->cells, sum->cells, sizeof sum->cells) == 0) {
            return true;
        }
    }
    return false;
}

static void add_area(SudokuSums *sums, const SudokuLayout *layout, SudokuArea area) {
    SudokuBalance balances[SUDOKU_SIDES];
    if (!sudoku_balance_area(&sums->remainders, area, layout->size - 1, balances)) {
        return;
    }
    for (int side = 0; side < SUDOKU_SIDES; side++) {
        int count = balances[side].count;
        sums->impossible |= count == 0 && balances[side].total != 0;
        if (count == 0 || count >= layout->size || sums->count == SUDOKU_MAX_SUMS) {
            continue;
        }
        SudokuSum sum = sum_of_balance(&balances[side]);
        bool differ = sum.added == count && sums->set_count <= SUDOKU_MAX_SETS &&
                      sudoku_all_differ(layout, sum.cells, count);
        int longest = side == SUDOKU_SMALLER_SIDE ? LONGEST_MIXED : LONGEST_ONE_SIDED;
        if ((differ || count <= longest) && !is_known(sums, &sum)) {
            add_sum(sums, layout, sum, differ);
        }
    }
}

/* Starts the list, with nothing in it. */
static void start_sums(SudokuSums *sums, const SudokuLayout *layout) {
    static const uint8_t BLANKS[SUDOKU_MAX_CELLS];
    sums->impossible = false;
    sums->sources = sums->count = sums->set_count = 0;
    sudoku_find_remainders(layout, BLANKS, &sums->remainders);
}

/* Adds the next cage, or the next area's short balances. Returns false if there are no more. */
static bool extend_sums(SudokuSums *sums, const SudokuLayout *layout) {
    int area = sums->sources - layout->cage_count;
    if (area < 0) {
        const SudokuCage *cage = &layout->cages[sums->sources];
        SudokuSum sum = {.total = cage->sum, .count = cage->count, .added = cage->count};
        memcpy(sum.cells, cage->cells, sizeof sum.cells);
        add_sum(sums, layout, sum, true);
    } else {
        add_area(sums, layout, layout->areas[area]);
    }
    return ++sums->sources < layout->cage_count + layout->area_count;
}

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
        if (heaviest > MAX_WEIGHT) {
            search->weights[cell] /= 2;
        }
    }
}

void killer_search_start(KillerSearch *search, const SudokuBoard *board, uint64_t seed) {
    const SudokuLayout *layout = search->layout;
    start_sums(&search->sums, layout);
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
        search->listing = extend_sums(&search->sums, search->layout);
    }
    if (search->listing) {
        return;
    }
    for (int i = 0; i < search->sums.count; i++) {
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
    int chosen = search->positions.choice.lanes[lane];
    own->guessed = chosen;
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
    KillerSweep *sweep = SIMD_CHOOSE(simd, killer_sweep_portable, killer_sweep_avx2);
    sweep(search->layout, &search->sums, &search->positions);
    *nodes += (uint64_t)follow_sweep(search);
    return SOLVER_PAUSED;
}

int killer_search_work(const KillerSearch *search) {
    return 100 * search->layout->cell_count + search->layout->size * search->sums.set_count;
}
