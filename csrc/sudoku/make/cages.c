#include "sudoku/make/cages.h"

#include <limits.h>
#include <string.h>

#include "sudoku/make/deal.h"

enum {
    /* An expert killer stops short of the chains, which know nothing of sums. */
    EXPERT_CEILING = 56,
    LONE_CELL_TRIES = 8,

    /* Any puzzle that can be solved is nearer the level than one that cannot. */
    STUCK = SUDOKU_TOP_RATING,
};

struct SudokuCageMaker {
    SudokuRecipe *recipe;
    SudokuDeal trial;
    SudokuDeal kept;
    int kept_distance;                  /* from the level */
    bool kept_blanks[SUDOKU_MAX_CELLS]; /* where the player got stuck */
    int deals;
    bool grading;
    bool helped; /* this grading has added givens */
    SudokuBoard puzzle;
};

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
        picked = marked[cell] && rng_below(&recipe->rng, ++seen) == 0 ? cell : picked;
    }
    return picked;
}

static int find_lone_cells(const SudokuRecipe *recipe, const SudokuDeal *deal, bool *lone) {
    int count = 0;
    for (int cell = 0; cell < sudoku_cell_count(&recipe->solution); cell++) {
        count += lone[cell] = sudoku_is_alone(deal, cell);
    }
    return count;
}

/* A cage of one cell is a given by another name. Only an easy puzzle may keep more than one. */
static int count_spare_lone_cells(const SudokuCageMaker *maker, const SudokuDeal *deal,
                                  bool *lone) {
    int spare = find_lone_cells(maker->recipe, deal, lone) -
                (maker->recipe->level == SUDOKU_EASY ? maker->recipe->solution.size / 3 : 1);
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
        SudokuDeal deal = maker->trial;
        sudoku_deal_around(maker->recipe, &deal, pick_cell(maker->recipe, lone));
        if (count_spare_lone_cells(maker, &deal, lone_after) <= spare) {
            maker->trial = deal;
        }
    }
}

static void start_grading(SudokuCageMaker *maker) {
    SudokuLevel level = maker->recipe->level;
    int ceiling = level == SUDOKU_EXPERT ? EXPERT_CEILING : SUDOKU_CEILINGS[level];
    sudoku_start_grading(maker->recipe, &maker->puzzle, ceiling);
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
        sudoku_deal_all(recipe, &maker->trial);
    } else if (!is_last_deal(maker)) {
        sudoku_deal_around(recipe, &maker->trial, pick_cell(recipe, maker->kept_blanks));
    }
    absorb_lone_cells(maker);
    sudoku_deal_to_board(recipe, &maker->trial, &maker->puzzle);
    sudoku_layout_init(&recipe->layout, &maker->puzzle);
    start_grading(maker);
}

static void find_blanks(const SudokuGrid *grid, bool *blanks) {
    for (int cell = 0; cell < grid->layout->cell_count; cell++) {
        blanks[cell] = grid->values[cell] == 0;
    }
}

static void add_givens(SudokuCageMaker *maker) {
    SudokuRecipe *recipe = maker->recipe;
    SudokuGrid *grid = &maker->recipe->grader.position.grid;
    find_blanks(grid, maker->kept_blanks);
    for (int cell = pick_cell(recipe, maker->kept_blanks); maker->puzzle.values[cell] == 0;
         cell = sudoku_image_of(recipe->symmetry, recipe->solution.size, cell)) {
        int value = maker->puzzle.values[cell] = recipe->solution.values[cell];
        if (grid->values[cell] == 0) {
            sudoku_grid_place(grid, sudoku_candidate(cell, value - 1));
        }
    }
    maker->helped = true;
}

/* 0 for a puzzle of the level. */
static int distance_of(const SudokuRecipe *recipe) {
    const SudokuGrader *grader = &recipe->grader;
    const SudokuGrid *grid = &grader->position.grid;
    if (grid->blanks == 0) {
        return sudoku_level_of(grader->hardest) < recipe->level ? STUCK - grader->hardest : 0;
    }
    int distance = STUCK;
    for (int cell = 0; cell < grid->layout->cell_count; cell++) {
        distance += bits_count(grid->candidates[cell]);
    }
    return distance;
}

SudokuCageMaker *sudoku_cages_new(Heap *heap, SudokuRecipe *recipe) {
    SudokuCageMaker *maker = HEAP_ARRAY(heap, SudokuCageMaker, 1);
    if (maker != NULL) {
        *maker = (SudokuCageMaker){.recipe = recipe, .kept_distance = INT_MAX};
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
            find_blanks(&maker->recipe->grader.position.grid, maker->kept_blanks);
        }
        maker->grading = false;
    }
    return SOLVER_PAUSED;
}
