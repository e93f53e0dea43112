/* What is asked of a board: a hint, every step that applies, how hard it is, and why it fails. */
#ifndef PUZZLE_SUDOKU_HINT_H
#define PUZZLE_SUDOKU_HINT_H

#include "sudoku/logic/inquiry.h"

typedef enum {
    SUDOKU_ASK_HINT,
    SUDOKU_ASK_STEPS,
    SUDOKU_ASK_RATING,
    SUDOKU_ASK_DEAD_END, /* of digits that do not clash, but have no solution */
} SudokuQuestion;

typedef enum {
    SUDOKU_ANSWERED,
    SUDOKU_WRONG_ENTRY, /* these two are hints, about the step's subject */
    SUDOKU_WRONG_STRIKE,
    SUDOKU_SOLVED,
    SUDOKU_UNSOLVABLE,
    SUDOKU_MULTIPLE,
    SUDOKU_NO_MEMORY,
} SudokuHintResult;

typedef struct SudokuTutor SudokuTutor;

/* Works on, and names the stage to follow once it is done. Returns false if it had to pause. */
typedef bool SudokuStage(SudokuTutor *tutor, Deadline *deadline);

/* The work on one question. */
struct SudokuTutor {
    SudokuHintResult result;
    SudokuStep hint;
    SudokuStepList *steps; /* the easiest first */
    int rating;            /* of the hardest step from the givens when each is the easiest */

    SudokuQuestion question;
    const SudokuTechnique *only;
    SudokuStage *stage;
    SudokuBoard board;
    SudokuSearch *search;
    uint8_t solution[SUDOKU_MAX_CELLS]; /* the last that was found */
    SudokuBoard replay; /* the givens, and any of the entries and strikes that have been replayed */
    int replayed;       /* how many entries, and then strikes, have been looked at */
    SudokuPosition *position;
    SudokuInquiry inquiry;
};

/* The tutor must be zeroed. `only` keeps the steps to those of one name, and may be NULL. */
void sudoku_tutor_start(SudokuTutor *tutor, Heap *heap, const SudokuBoard *board,
                        SudokuQuestion question, const SudokuTechnique *only, SimdLevel simd);

/* Returns true once there is a result, or false if the deadline came first. */
bool sudoku_tutor_advance(SudokuTutor *tutor, Deadline *deadline);

#endif
