#include "sudoku/make/recipe.h"

enum { HARDEST_SINGLE = 23, WORK_A_CALL = 4 * DEADLINE_STRIDE };

/* Where nothing is too hard, it is enough to find that the easier steps run out. */
static bool is_open_ended(const SudokuAim *aim) {
    return aim->ceiling == SUDOKU_TOP_RATING && aim->lesson == NULL;
}

void sudoku_start_grading(SudokuRecipe *recipe, const SudokuBoard *puzzle) {
    SudokuPosition *position = recipe->grader.position;
    recipe->grader.hardest = 0;
    recipe->grader.reached = recipe->grader.is_asking = false;
    sudoku_position_start(position, &recipe->layout, puzzle, recipe->solution.values, true);
    if (recipe->aim.lesson != NULL) { /* as a hint would find */
        position->opening = position->grid;
        position->proof = GIVENS_UNIQUE;
    }
}

/* Asks for the next step of the puzzle's rating, or for a lesson its next hint. */
static void ask(SudokuGrader *grader, const SudokuAim *aim) {
    /* Singles can go in wholesale once they can neither reach the aim nor pass it. */
    if (aim->ceiling >= HARDEST_SINGLE && (aim->floor > HARDEST_SINGLE || grader->reached)) {
        sudoku_grid_settle(&grader->position->grid);
    }
    sudoku_inquire_rated(&grader->inquiry, grader->position,
                         is_open_ended(aim) ? aim->floor - 1 : aim->ceiling);
    grader->inquiry.with_extras = aim->lesson != NULL;
}

/* The step that was found, or NULL if none is easy enough. */
static const SudokuStep *step_within(const SudokuInquiry *inquiry, const SudokuAim *aim) {
    if (!inquiry->found) {
        return NULL;
    }
    const SudokuTechnique *row = inquiry->easiest.technique;
    bool is_later = aim->lesson != NULL && row > aim->lesson && !sudoku_same_name(row, aim->lesson);
    return is_later ? NULL : &inquiry->easiest;
}

bool sudoku_grade(SudokuRecipe *recipe) {
    const SudokuAim *aim = &recipe->aim;
    SudokuGrader *grader = &recipe->grader;
    SudokuGrid *grid = &grader->position->grid;
    if (!grader->is_asking) {
        ask(grader, aim);
    }
    Deadline soon = {.work_left = WORK_A_CALL};
    grader->is_asking = grid->blanks > 0 && !sudoku_inquiry_advance(&grader->inquiry, &soon);
    if (grader->is_asking) {
        return false;
    }
    const SudokuStep *step = step_within(&grader->inquiry, aim);
    if (step == NULL) {
        grader->reached |= grid->blanks > 0 && is_open_ended(aim);
        return true;
    }
    bool is_wanted = aim->lesson != NULL ? sudoku_same_name(step->technique, aim->lesson)
                                         : step->rating >= aim->floor;
    if (step->rating > grader->hardest || (step->rating == grader->hardest && is_wanted)) {
        grader->hardest = step->rating;
        grader->reached = is_wanted;
    }
    sudoku_step_apply(step, grid);
    return false;
}

bool sudoku_is_stuck(const SudokuRecipe *recipe) {
    return recipe->grader.position->grid.blanks > 0 && !is_open_ended(&recipe->aim);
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
