/* Runs the techniques on a position, from the easiest up, for its easiest step or for them all. */
#ifndef PUZZLE_SUDOKU_LOGIC_INQUIRY_H
#define PUZZLE_SUDOKU_LOGIC_INQUIRY_H

#include "sudoku/logic/techniques.h"

enum { SUDOKU_MAX_STEPS_A_SEARCH = 1000, SUDOKU_MAX_STEPS = 8192 };

typedef struct {
    uint64_t effect; /* a hash of its technique's name and of what it changes */
    uint64_t order;  /* lower is easier, and no two are equal */
    SudokuStep *step;
} SudokuListed;

/* Of a technique's steps with the same effect, it keeps the easiest. A zeroed list is empty. */
typedef struct {
    int count;
    SudokuListed items[SUDOKU_MAX_STEPS];
    uint16_t slots[2 * SUDOKU_MAX_STEPS]; /* a hash table of places in `items`, from 1 */
} SudokuStepList;

struct SudokuInquiry {
    bool found;
    SudokuStep easiest;

    SudokuPosition *position;
    int ceiling; /* no step that rates higher is wanted */
    bool with_extras;
    const SudokuTechnique *only; /* if any, no technique of another name is wanted */
    SudokuStepList *list;
    int list_limit; /* for the search in hand */
    bool indexed;
    const SudokuTechnique *row; /* of the search in hand */
    int part;
    uint32_t reports;
    uint64_t easiest_order;
    SudokuStep step; /* the one that the search is filling in */
};

/* Starts after the next step of a puzzle's rating. The grid must have a blank. */
void sudoku_inquire_rated(SudokuInquiry *inquiry, SudokuPosition *position, int ceiling);

/* Starts after a hint and, unless the list is NULL, every other step too, the easiest first. */
void sudoku_inquire(SudokuInquiry *inquiry, SudokuPosition *position, SudokuStepList *list);

/* Returns false if the deadline came first. The position then tells whether memory ran out. */
bool sudoku_inquiry_advance(SudokuInquiry *inquiry, Deadline *deadline);

/*
 * A search hands over each step with this, which passes over one that changes nothing. It empties
 * the step, and returns true if a quick search should stop.
 */
bool sudoku_step_report(SudokuStep *step);

/* Makes the step place a digit, and reports it. */
bool sudoku_step_place(SudokuStep *step, int cell, int digit);

/* Whether the search in hand could still be of use with a step that has this penalty. */
static inline bool sudoku_step_may_cost(const SudokuStep *step, int penalty) {
    return step->inquiry->row->rating + penalty <= step->inquiry->ceiling;
}

#endif
