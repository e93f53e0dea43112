#include "sudoku/make/recipe.h"

void sudoku_start_grading(SudokuRecipe *recipe, const SudokuBoard *puzzle, int ceiling) {
    SudokuGrader *grader = &recipe->grader;
    grader->ceiling = ceiling;
    grader->hardest = 0;
    sudoku_position_start(grader->position, &recipe->layout, puzzle, recipe->solution.values, true);
}

bool sudoku_grade(SudokuRecipe *recipe) {
    SudokuGrader *grader = &recipe->grader;
    SudokuGrid *grid = &grader->position->grid;
    /* Singles can go in wholesale once they can neither reach the level nor pass it. */
    if (recipe->level >= SUDOKU_HARD || grader->hardest > SUDOKU_CEILINGS[SUDOKU_EASY]) {
        sudoku_grid_settle(grid);
    }
    if (grid->blanks == 0) {
        return true;
    }
    Deadline never = {.work_left = INT64_MAX};
    sudoku_inquire_rated(&grader->inquiry, grader->position, grader->ceiling);
    sudoku_inquiry_advance(&grader->inquiry, &never);
    if (!grader->inquiry.found) {
        return true;
    }
    const SudokuStep *step = &grader->inquiry.easiest;
    if (step->rating > grader->hardest) {
        grader->hardest = step->rating;
    }
    sudoku_step_apply(step, grid);
    return false;
}

int sudoku_image_of(SudokuSymmetry symmetry, int size, int cell) {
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

int sudoku_neighbors(int size, int cell, int neighbors[4]) {
    const int steps[] = {-size, -1, 1, size};
    const bool inside[] = {cell >= size, cell % size > 0, cell % size < size - 1,
                           cell < size * (size - 1)};
    int count = 0;
    for (int i = 0; i < 4; i++) {
        if (inside[i]) {
            neighbors[count++] = cell + steps[i];
        }
    }
    return count;
}
