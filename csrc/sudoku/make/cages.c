/*
 * Makes a killer of a solved board. It deals the cells into cages and solves them as the player
 * aimed at would. Where that player gets stuck it deals again, keeping any deal that is no worse.
 * A puzzle that the techniques finish has one solution, so no search is needed.
 */
#include <limits.h>
#include <string.h>

#include "sudoku/make/recipe.h"

enum {
    LARGEST_CAGE = 6,
    GROWING_TRIES = 12,
    NEIGHBORS_BROKEN = 2,
    LONE_CELL_TRIES = 8,

    /* Any puzzle that can be solved is nearer the aim than one that cannot. */
    STUCK = SUDOKU_TOP_RATING,
};

/* A solution's cells, dealt into cages: joined up, with no digit twice, and symmetric. */
typedef struct {
    uint8_t heads[SUDOKU_MAX_CELLS];       /* for each cell, the first of its cage */
    SudokuDigits digits[SUDOKU_MAX_CELLS]; /* for each head, those of its cage */
} Deal;

static bool is_alone(const Deal *deal, int cell) {
    return sudoku_has_one(deal->digits[deal->heads[cell]]);
}

/* For each level, the percentage of cages that aim for each number of cells. */
static const uint8_t SHARES[][LARGEST_CAGE + 1] = {
    [SUDOKU_EASY] = {[2] = 72, 25, 3},
    [SUDOKU_MEDIUM] = {[2] = 52, 34, 12, 2},
    [SUDOKU_HARD] = {[2] = 40, 36, 18, 6},
    [SUDOKU_EXPERT] = {[2] = 30, 34, 24, 10, 2},
};

static SudokuLevel level_of(const SudokuRecipe *recipe) {
    return sudoku_level_of(recipe->aim.ceiling);
}

static int draw_cage_size(SudokuRecipe *recipe) {
    int count = 0;
    int share = (int)rng_below(&recipe->rng, 100);
    while (share >= 0) {
        share -= SHARES[level_of(recipe)][++count];
    }
    return count;
}

static int cage_size_at(const Deal *deal, int cell) {
    return bits_count(deal->digits[deal->heads[cell]]);
}

static int image_of(const SudokuRecipe *recipe, int cell) {
    return sudoku_image_of(recipe->symmetry, recipe->solution.size, cell);
}

static bool join_once(const SudokuRecipe *recipe, Deal *deal, int cell, int other) {
    uint8_t head = deal->heads[cell] < deal->heads[other] ? deal->heads[cell] : deal->heads[other];
    int tail = deal->heads[cell] + deal->heads[other] - head;
    if (head == tail) {
        return true;
    }
    if ((deal->digits[head] & deal->digits[tail]) != 0) {
        return false;
    }
    deal->digits[head] |= deal->digits[tail];
    for (int each = tail, end = sudoku_cell_count(&recipe->solution); each < end; each++) {
        deal->heads[each] = deal->heads[each] == tail ? head : deal->heads[each];
    }
    int count = cage_size_at(deal, head);
    return count < recipe->solution.size && count <= LARGEST_CAGE &&
           SHARES[level_of(recipe)][count] > 0;
}

/* Joins the cages of two cells, and those of their images, or else changes nothing. */
static bool join(const SudokuRecipe *recipe, Deal *deal, int cell, int other) {
    Deal joined = *deal;
    int first[] = {cell, other};
    do {
        if (!join_once(recipe, &joined, cell, other)) {
            return false;
        }
        cell = image_of(recipe, cell);
        other = image_of(recipe, other);
    } while (cell != first[0] || other != first[1]);
    *deal = joined;
    return true;
}

static int random_neighbor(SudokuRecipe *recipe, int cell) {
    int near[4];
    int count = sudoku_neighbors(recipe->solution.size, cell, near);
    return near[rng_below(&recipe->rng, (uint32_t)count)];
}

static void grow(SudokuRecipe *recipe, Deal *deal, int seed) {
    int members[LARGEST_CAGE] = {seed};
    int count = 1;
    int goal = draw_cage_size(recipe);
    for (int tries = 0; tries < GROWING_TRIES * goal && cage_size_at(deal, seed) < goal; tries++) {
        int member = members[rng_below(&recipe->rng, (uint32_t)count)];
        int next = random_neighbor(recipe, member);
        if (is_alone(deal, next) && join(recipe, deal, member, next)) {
            members[count++] = next;
        }
    }
}

/* A cell with no free neighbor goes to the smallest cage beside it that can take it. */
static void adopt(SudokuRecipe *recipe, Deal *deal, int cell) {
    int near[4];
    int count = sudoku_neighbors(recipe->solution.size, cell, near);
    for (int wanted = 1; wanted < LARGEST_CAGE; wanted++) {
        for (int i = 0; i < count; i++) {
            if (cage_size_at(deal, near[i]) == wanted && join(recipe, deal, cell, near[i])) {
                return;
            }
        }
    }
}

static int free_neighbors(const Deal *deal, int size, int cell) {
    int near[4];
    int free = 0;
    for (int i = sudoku_neighbors(size, cell, near); i-- > 0;) {
        free += is_alone(deal, near[i]);
    }
    return free;
}

/* Starts each cage from the cell that is most hemmed in, so that few are left over. */
static void deal_lone_cells(SudokuRecipe *recipe, Deal *deal) {
    int size = recipe->solution.size;
    uint8_t waiting[SUDOKU_MAX_CELLS];
    int count = size * size;
    rng_permutation(&recipe->rng, waiting, count);
    while (count > 0) {
        int best = -1;
        int fewest = 5;
        int left = 0;
        for (int i = 0; i < count; i++) {
            if (!is_alone(deal, waiting[i])) {
                continue;
            }
            int free = free_neighbors(deal, size, waiting[i]);
            if (free < fewest) {
                best = left;
                fewest = free;
            }
            waiting[left++] = waiting[i];
        }
        if (best < 0) {
            return;
        }
        int cell = waiting[best];
        count = left - 1;
        waiting[best] = waiting[count];
        grow(recipe, deal, cell);
        if (is_alone(deal, cell)) {
            adopt(recipe, deal, cell);
        }
    }
}

static void set_alone(const SudokuRecipe *recipe, Deal *deal, int cell) {
    deal->heads[cell] = (uint8_t)cell;
    deal->digits[cell] = sudoku_digit_set(recipe->solution.values[cell]);
}

static void deal_all(SudokuRecipe *recipe, Deal *deal) {
    for (int cell = 0; cell < sudoku_cell_count(&recipe->solution); cell++) {
        set_alone(recipe, deal, cell);
    }
    deal_lone_cells(recipe, deal);
}

static void break_up(const SudokuRecipe *recipe, Deal *deal, int first) {
    int cell = first;
    do {
        int head = deal->heads[cell];
        for (int each = head; each < sudoku_cell_count(&recipe->solution); each++) {
            if (deal->heads[each] == head) {
                set_alone(recipe, deal, each);
            }
        }
        cell = image_of(recipe, cell);
    } while (cell != first);
}

/* Breaks up the cell's cage and some beside it, and deals their cells again. */
static void deal_around(SudokuRecipe *recipe, Deal *deal, int cell) {
    break_up(recipe, deal, cell);
    for (int broken = 0, tries = 0; broken < NEIGHBORS_BROKEN && tries < GROWING_TRIES; tries++) {
        cell = random_neighbor(recipe, cell);
        if (!is_alone(deal, cell)) {
            broken++;
        }
        break_up(recipe, deal, cell);
    }
    deal_lone_cells(recipe, deal);
}

struct SudokuCageMaker {
    SudokuRecipe *recipe;
    Deal trial;
    Deal kept;
    int kept_distance;                  /* from the aim */
    bool kept_blanks[SUDOKU_MAX_CELLS]; /* where the player got stuck */
    int deals;
    bool grading;
    bool helped;                      /* this grading has added givens */
    uint8_t givens[SUDOKU_MAX_CELLS]; /* those that every deal has */
    SudokuBoard puzzle;
    SudokuRules rules;
    uint8_t caged[SUDOKU_MAX_CELLS]; /* the cells of one cage after another */
    SudokuConstraint constraints[];
};

/* Makes the puzzle the recipe's board with the trial's cages. */
static void set_cages(SudokuCageMaker *maker) {
    const SudokuBoard *solution = &maker->recipe->solution;
    maker->puzzle = *solution;
    memcpy(maker->puzzle.values, maker->givens, sizeof maker->puzzle.values);
    maker->puzzle.rules = &maker->rules;
    maker->rules = *solution->rules;
    maker->rules.items = maker->constraints;
    uint8_t *caged = maker->caged;
    for (int head = 0; head < sudoku_cell_count(solution); head++) {
        SudokuConstraint cage = {.kind = CONSTRAINT_CAGE, .cells = caged};
        for (int cell = head;
             maker->trial.heads[head] == head && cell < sudoku_cell_count(solution); cell++) {
            if (maker->trial.heads[cell] == head) {
                caged[cage.count++] = (uint8_t)cell;
                cage.total += solution->values[cell];
            }
        }
        caged += cage.count;
        if (cage.count > 0) {
            sudoku_rules_add(&maker->rules, &cage);
        }
    }
}

/* After so many deals the player gets givens instead. Each deal of a large board takes long. */
static int most_deals(int size) {
    return size <= SUDOKU_CLASSIC_SIZE ? 400 : size <= 12 ? 40 : 4;
}

/* A random cell of those marked, or of them all if none is. */
static int pick_cell(SudokuRecipe *recipe, const bool *marked) {
    int cell_count = sudoku_cell_count(&recipe->solution);
    int picked = (int)rng_below(&recipe->rng, (uint32_t)cell_count);
    uint32_t seen = 0;
    for (int cell = 0; cell < cell_count; cell++) {
        if (marked[cell] && rng_below(&recipe->rng, ++seen) == 0) {
            picked = cell;
        }
    }
    return picked;
}

/* A cage of one cell is a given by another name. Only an easy puzzle may keep more than one. */
static int count_spare_lone_cells(const SudokuCageMaker *maker, const Deal *deal, bool *lone) {
    const SudokuRecipe *recipe = maker->recipe;
    int spare = level_of(recipe) == SUDOKU_EASY ? -recipe->solution.size / 3 : -1;
    for (int cell = 0; cell < sudoku_cell_count(&recipe->solution); cell++) {
        lone[cell] = is_alone(deal, cell);
        spare += lone[cell];
    }
    return spare > 0 ? spare : 0;
}

static void absorb_lone_cells(SudokuCageMaker *maker) {
    bool lone[SUDOKU_MAX_CELLS];
    bool lone_after[SUDOKU_MAX_CELLS];
    for (int tries = 0; tries < LONE_CELL_TRIES; tries++) {
        int spare = count_spare_lone_cells(maker, &maker->trial, lone);
        if (spare == 0) {
            return;
        }
        Deal deal = maker->trial;
        deal_around(maker->recipe, &deal, pick_cell(maker->recipe, lone));
        if (count_spare_lone_cells(maker, &deal, lone_after) <= spare) {
            maker->trial = deal;
        }
    }
}

static void start_grading(SudokuCageMaker *maker) {
    sudoku_start_grading(maker->recipe, &maker->puzzle);
    maker->grading = true;
    maker->helped = false;
}

static bool is_last_deal(const SudokuCageMaker *maker) {
    return maker->deals > most_deals(maker->recipe->solution.size);
}

static void deal_again(SudokuCageMaker *maker) {
    SudokuRecipe *recipe = maker->recipe;
    maker->trial = maker->kept;
    if (maker->deals++ == 0) {
        deal_all(recipe, &maker->trial);
    } else if (!is_last_deal(maker)) {
        deal_around(recipe, &maker->trial, pick_cell(recipe, maker->kept_blanks));
    }
    absorb_lone_cells(maker);
    set_cages(maker);
    sudoku_layout_init(&recipe->layout, &maker->puzzle);
    start_grading(maker);
}

static void find_blanks(const SudokuGrid *grid, bool *blanks) {
    for (int cell = 0; cell < grid->layout->cell_count; cell++) {
        blanks[cell] = grid->values[cell] == 0;
    }
}

/* Gives a cell and its images. Returns how many of them were blank. */
static int give(const SudokuRecipe *recipe, uint8_t *values, int cell) {
    int count = 0;
    for (; values[cell] == 0; cell = image_of(recipe, cell), count++) {
        values[cell] = recipe->solution.values[cell];
    }
    return count;
}

static void add_givens(SudokuCageMaker *maker) {
    SudokuGrid *grid = &maker->recipe->grader.position->grid;
    find_blanks(grid, maker->kept_blanks);
    give(maker->recipe, maker->puzzle.values, pick_cell(maker->recipe, maker->kept_blanks));
    for (int cell = 0; cell < grid->layout->cell_count; cell++) {
        if (grid->values[cell] == 0 && maker->puzzle.values[cell] != 0) {
            sudoku_grid_place(grid, sudoku_candidate(cell, maker->puzzle.values[cell] - 1));
        }
    }
    maker->helped = true;
}

/* 0 for a puzzle that meets the aim. */
static int distance_of(const SudokuRecipe *recipe) {
    const SudokuGrader *grader = &recipe->grader;
    const SudokuGrid *grid = &grader->position->grid;
    if (grid->blanks == 0) {
        return grader->reached ? 0 : STUCK - grader->hardest;
    }
    int distance = STUCK;
    for (int cell = 0; cell < grid->layout->cell_count; cell++) {
        distance += bits_count(grid->candidates[cell]);
    }
    return distance;
}

SudokuCageMaker *sudoku_cages_new(Heap *heap, SudokuRecipe *recipe) {
    const SudokuRules *rules = recipe->solution.rules;
    size_t room = (size_t)(rules->count + SUDOKU_MAX_CELLS) * sizeof(SudokuConstraint);
    SudokuCageMaker *maker = heap_alloc(heap, 1, sizeof *maker + room);
    if (maker == NULL) {
        return NULL;
    }
    *maker = (SudokuCageMaker){.recipe = recipe, .kept_distance = INT_MAX};
    for (int i = 0; i < rules->count; i++) {
        maker->constraints[i] = rules->items[i];
    }
    uint32_t cell_count = (uint32_t)sudoku_cell_count(&recipe->solution);
    for (int given = 0; given < recipe->aim.fewest_givens;) {
        given += give(recipe, maker->givens, (int)rng_below(&recipe->rng, cell_count));
    }
    return maker;
}

SolverStatus sudoku_cages_step(SudokuCageMaker *maker, SudokuBoard *puzzle) {
    if (!maker->grading) {
        deal_again(maker);
        return SOLVER_PAUSED;
    }
    if (!sudoku_grade(maker->recipe)) {
        return SOLVER_PAUSED;
    }
    int distance = distance_of(maker->recipe);
    if (is_last_deal(maker) && distance > STUCK) {
        add_givens(maker);
    } else if (maker->helped) {
        start_grading(maker); /* later givens may have made earlier steps easier */
    } else if (distance == 0 || is_last_deal(maker)) {
        *puzzle = maker->puzzle;
        return distance == 0 ? SOLVER_FOUND : SOLVER_EXHAUSTED;
    } else {
        if (distance <= maker->kept_distance) {
            maker->kept = maker->trial;
            maker->kept_distance = distance;
            find_blanks(&maker->recipe->grader.position->grid, maker->kept_blanks);
        }
        maker->grading = false;
    }
    return SOLVER_PAUSED;
}
