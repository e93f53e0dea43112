#include "sudoku/hint.h"

#include <string.h>

#include "sudoku/clues.h"

static const SudokuTechnique WRONG_ENTRY = {.name = "wrong entry", .key = "wrong_entry"};
static const SudokuTechnique WRONG_STRIKE = {.name = "wrong strike", .key = "wrong_strike"};
static const SudokuTechnique WRONG_MARK = {.name = "wrong mark", .key = "wrong_mark"};
static const SudokuTechnique DEAD_END = {.name = "dead end", .key = "dead_end"};

static SudokuStage solve, prove, replay, rate, find_steps;

static bool go_to(SudokuTutor *tutor, SudokuStage *stage) {
    tutor->stage = stage;
    return true;
}

static bool finish(SudokuTutor *tutor, SudokuHintResult result) {
    tutor->result = result;
    return go_to(tutor, NULL);
}

static bool search_in(SudokuTutor *tutor, const SudokuBoard *board, SudokuStage *stage) {
    sudoku_search_start(tutor->search, board, 0);
    return go_to(tutor, stage);
}

static SolverStatus find_solution(SudokuTutor *tutor, Deadline *deadline) {
    SolverStatus status = sudoku_search_next(tutor->search, deadline);
    if (status == SOLVER_FOUND) {
        memcpy(tutor->solution, sudoku_search_solution(tutor->search), sizeof tutor->solution);
    }
    return status;
}

static bool solve(SudokuTutor *tutor, Deadline *deadline) {
    SolverStatus status = find_solution(tutor, deadline);
    if (status != SOLVER_EXHAUSTED) {
        return status == SOLVER_FOUND && go_to(tutor, prove);
    }
    return tutor->question == SUDOKU_ASK_RATING ? finish(tutor, SUDOKU_UNSOLVABLE)
                                                : search_in(tutor, &tutor->replay, replay);
}

static bool report_mistake(SudokuTutor *tutor) {
    int cell_count = sudoku_cell_count(&tutor->board);
    bool is_entry = tutor->replayed <= cell_count;
    int cell = (tutor->replayed - 1) % cell_count;
    int digit = (is_entry ? tutor->board.values[cell] : tutor->solution[cell]) - 1;
    SudokuStep *step = &tutor->hint;
    bool is_unmarked = (sudoku_unmarked(&tutor->board, cell) >> digit & 1) != 0;
    step->technique = is_entry ? &WRONG_ENTRY : is_unmarked ? &WRONG_MARK : &WRONG_STRIKE;
    step->subject = sudoku_candidate(cell, digit);
    sudoku_step_show_cell(step, SUDOKU_TARGET, cell);
    sudoku_step_show_digits(step, 1U << digit);
    return finish(tutor, is_entry ? SUDOKU_WRONG_ENTRY : SUDOKU_WRONG_STRIKE);
}

/* Replays one more entry or cell's strikes, and tells whether the solution in hand survives it. */
static bool replay_one(SudokuTutor *tutor) {
    const SudokuBoard *board = &tutor->board;
    int cell = tutor->replayed % sudoku_cell_count(board);
    if (tutor->replayed++ < sudoku_cell_count(board)) {
        tutor->replay.values[cell] = board->values[cell];
        return board->values[cell] == 0 || board->values[cell] == tutor->solution[cell];
    }
    tutor->replay.struck[cell] = board->values[cell] == 0 ? board->struck[cell] : 0;
    return (tutor->replay.struck[cell] & sudoku_digit_set(tutor->solution[cell])) == 0;
}

/*
 * Replays the entries and then the strikes onto the givens, up to the first that leaves no
 * solution. Only one that departs from the solution in hand needs a search.
 */
static bool replay(SudokuTutor *tutor, Deadline *deadline) {
    SolverStatus status = find_solution(tutor, deadline);
    if (status == SOLVER_PAUSED) {
        return false;
    }
    if (status == SOLVER_EXHAUSTED && tutor->replayed > 0) {
        return report_mistake(tutor);
    }
    while (status == SOLVER_FOUND && tutor->replayed < 2 * sudoku_cell_count(&tutor->board)) {
        if (!replay_one(tutor)) {
            search_in(tutor, &tutor->replay, replay);
            return !deadline_spend(deadline, DEADLINE_STRIDE / 4);
        }
    }
    return finish(tutor, SUDOKU_UNSOLVABLE);
}

static bool prove(SudokuTutor *tutor, Deadline *deadline) {
    SolverStatus status = sudoku_search_next(tutor->search, deadline);
    if (status == SOLVER_PAUSED) {
        return false;
    }
    SudokuPosition *position = tutor->position;
    sudoku_position_start(position, &tutor->search->layout, &tutor->board, tutor->solution,
                          status == SOLVER_EXHAUSTED);
    if (tutor->question != SUDOKU_ASK_RATING) {
        position->givens = &tutor->replay;
        position->search = tutor->search;
        sudoku_inquire(&tutor->inquiry, position, tutor->steps);
        tutor->inquiry.only = tutor->only;
        return go_to(tutor, find_steps);
    }
    if (!position->unique) {
        return finish(tutor, SUDOKU_MULTIPLE);
    }
    sudoku_inquire_rated(&tutor->inquiry, position, SUDOKU_TOP_RATING);
    return go_to(tutor, rate);
}

static bool find_steps(SudokuTutor *tutor, Deadline *deadline) {
    if (!sudoku_inquiry_advance(&tutor->inquiry, deadline)) {
        return false;
    }
    tutor->hint = tutor->inquiry.easiest;
    return finish(tutor, SUDOKU_ANSWERED);
}

static bool rate(SudokuTutor *tutor, Deadline *deadline) {
    SudokuPosition *position = tutor->position;
    while (position->grid.blanks > 0 && tutor->rating < SUDOKU_TOP_RATING) {
        if (!sudoku_inquiry_advance(&tutor->inquiry, deadline)) {
            return false;
        }
        const SudokuStep *step = &tutor->inquiry.easiest;
        if (step->rating > tutor->rating) {
            tutor->rating = step->rating;
        }
        sudoku_step_apply(step, &position->grid);
        sudoku_inquire_rated(&tutor->inquiry, position, SUDOKU_TOP_RATING);
    }
    return finish(tutor, SUDOKU_ANSWERED);
}

static bool find_dead_end(SudokuTutor *tutor, Deadline *deadline) {
    (void)deadline;
    sudoku_clear_pencil(&tutor->board);
    sudoku_grid_init(&tutor->position->grid, &tutor->search->layout, &tutor->board);
    tutor->hint.technique = &DEAD_END;
    bool found = sudoku_show_dead_end(&tutor->position->grid, &tutor->hint);
    return finish(tutor, found ? SUDOKU_ANSWERED : SUDOKU_UNSOLVABLE);
}

void sudoku_tutor_start(SudokuTutor *tutor, Heap *heap, const SudokuBoard *board,
                        SudokuQuestion question, const SudokuTechnique *only, SimdLevel simd) {
    if (question != SUDOKU_ASK_RATING && sudoku_is_solved(board)) {
        finish(tutor, SUDOKU_SOLVED);
        return;
    }
    tutor->question = question;
    tutor->only = only;
    tutor->replay = *board;
    sudoku_reset(&tutor->replay);
    tutor->board = question == SUDOKU_ASK_RATING ? tutor->replay : *board;
    for (int cell = 0; cell < sudoku_cell_count(board); cell++) {
        tutor->board.struck[cell] |= sudoku_unmarked(&tutor->board, cell);
    }
    tutor->position = sudoku_position_new(heap);
    tutor->search = sudoku_search_new(heap, board, simd);
    bool lists = question == SUDOKU_ASK_STEPS;
    tutor->steps = lists ? HEAP_ZEROED(heap, SudokuStepList, 1) : NULL;
    if (tutor->position == NULL || tutor->search == NULL || (lists && tutor->steps == NULL)) {
        finish(tutor, SUDOKU_NO_MEMORY);
        return;
    }
    search_in(tutor, &tutor->board, question == SUDOKU_ASK_DEAD_END ? find_dead_end : solve);
}

bool sudoku_tutor_advance(SudokuTutor *tutor, Deadline *deadline) {
    while (tutor->stage != NULL) {
        if (!tutor->stage(tutor, deadline)) {
            return false;
        }
    }
    if (tutor->position != NULL && tutor->position->no_memory) {
        tutor->result = SUDOKU_NO_MEMORY;
    }
    return true;
}
