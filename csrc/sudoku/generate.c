#include "sudoku/generate.h"

#include <string.h>

bool sudoku_generator_start(SudokuGenerator *generator, Heap *heap, const SudokuBoard *board,
                            const SudokuGenerateOptions *options) {
    generator->heap = heap;
    generator->options = *options;
    SudokuRecipe *recipe = &generator->recipe;
    recipe->aim = options->aim;
    recipe->symmetry = options->symmetry;
    recipe->rng = rng_new(options->seed);
    recipe->solution = *board;
    if (memchr(board->values, 0, (size_t)sudoku_cell_count(board)) == NULL) {
        memset(recipe->solution.fixed, false, sizeof recipe->solution.fixed);
    }
    recipe->search = sudoku_search_new(heap, board, options->simd);
    recipe->grader.position = sudoku_position_new(heap);
    if (recipe->search == NULL || recipe->grader.position == NULL) {
        return false;
    }
    sudoku_search_start(recipe->search, board, rng_next(&recipe->rng));
    return true;
}

static SolverStatus start_next_stage(SudokuGenerator *generator) {
    if (generator->options.jigsaw && generator->stage == SUDOKU_FILLING) {
        generator->stage = SUDOKU_SHAPING;
        generator->regions = sudoku_regions_new(generator->heap, &generator->recipe);
        return generator->regions != NULL ? SOLVER_PAUSED : SOLVER_NO_MEMORY;
    }
    if (generator->options.only_solution) {
        generator->puzzle = generator->recipe.solution;
        return SOLVER_FOUND;
    }
    if (generator->options.killer) {
        generator->stage = SUDOKU_CAGING;
        generator->cages = sudoku_cages_new(generator->heap, &generator->recipe);
        return generator->cages != NULL ? SOLVER_PAUSED : SOLVER_NO_MEMORY;
    }
    generator->stage = SUDOKU_BLANKING;
    generator->givens =
        sudoku_givens_new(generator->heap, &generator->recipe, generator->options.simd);
    return generator->givens != NULL ? SOLVER_PAUSED : SOLVER_NO_MEMORY;
}

static SolverStatus fill(SudokuRecipe *recipe, uint64_t most_guesses) {
    SolverStatus status = sudoku_search_step(recipe->search);
    if (status == SOLVER_FOUND) {
        memcpy(recipe->solution.values, sudoku_search_solution(recipe->search),
               sizeof recipe->solution.values);
    }
    return status == SOLVER_PAUSED && recipe->search->nodes > most_guesses ? SOLVER_EXHAUSTED
                                                                           : status;
}

static SolverStatus step(SudokuGenerator *generator) {
    if (generator->stage == SUDOKU_CAGING) {
        return sudoku_cages_step(generator->cages, &generator->puzzle);
    }
    if (generator->stage == SUDOKU_BLANKING) {
        return sudoku_givens_step(generator->givens, &generator->puzzle);
    }
    SolverStatus status = generator->stage == SUDOKU_FILLING
                              ? fill(&generator->recipe, generator->options.most_guesses)
                              : sudoku_regions_step(generator->regions);
    return status == SOLVER_FOUND ? start_next_stage(generator) : status;
}

SolverStatus sudoku_generator_advance(SudokuGenerator *generator, Deadline *deadline) {
    /* The slowest steps, those of the techniques, grow with the square of the cells. */
    int cell_count = sudoku_cell_count(&generator->recipe.solution);
    bool has_rules = generator->recipe.solution.rules->count > 0 || generator->options.killer;
    int work = cell_count * cell_count / (has_rules ? 1 : 2);
    SolverStatus status;
    do {
        status = step(generator);
    } while (status == SOLVER_PAUSED && !deadline_spend(deadline, work));
    if (status == SOLVER_FOUND) {
        sudoku_lock(&generator->puzzle);
    }
    return generator->recipe.grader.position->no_memory ? SOLVER_NO_MEMORY : status;
}
