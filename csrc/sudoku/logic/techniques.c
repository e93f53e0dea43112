/*
 * Hints, ratings and the generator all read the list at the end of this file. To add a technique,
 * write its finder here and give it a row.
 *
 * A row's sentence takes these from the step, which lua/puzzle/sudoku/hint.lua fills in:
 *   {cell} {digit}         what it places, or else the first thing that it removes
 *   {remove}               what it removes, as "3 from r1c2 and r1c5"
 *   {cells} {digits} {units}, or one of them by number, as in {cell1} {digit2} {unit3}
 *   {either} {rest}        its leading cells, joined by "or", and the other cells
 *   {base} {cover}         the two halves of its units
 *   {chain}                each cell after the first, with its digit
 *   {failure}              the unit and digit, or else the first cell, that is left with nothing
 */
#include "sudoku/logic/techniques.h"

#include <stddef.h>

#include "sudoku/logic/patterns.h"

static bool place_in_unit(const SudokuGrid *grid, int unit, int digit, SudokuStep *step) {
    int cell = sudoku_grid_cell(grid, unit, grid->places[unit][digit]);
    sudoku_step_show_unit(step, unit);
    sudoku_step_show_cell(step, cell);
    sudoku_step_show_digits(step, 1U << digit);
    return sudoku_step_place(step, cell, digit);
}

static bool full_house(const SudokuPosition *position, int variant, SudokuStep *step) {
    (void)variant;
    const SudokuGrid *grid = &position->grid;
    for (int unit = 0; unit < grid->layout->unit_count; unit++) {
        unsigned missing = sudoku_grid_missing(grid, unit);
        if (sudoku_has_one(missing)) {
            return place_in_unit(grid, unit, bits_lowest(missing), step);
        }
    }
    return false;
}

/* It looks at every slot of the array, without a branch, so that the compiler can use vectors. */
static bool has_lone_place(const SudokuSlots places[SUDOKU_MAX_SIZE]) {
    SudokuSlots lone = 0;
    for (int digit = 0; digit < SUDOKU_MAX_SIZE; digit++) {
        SudokuSlots slots = places[digit];
        lone |= (SudokuSlots)(slots & (slots - 1)) == 0 ? slots : 0;
    }
    return lone != 0;
}

static bool hidden_single(const SudokuPosition *position, int variant, SudokuStep *step) {
    const SudokuGrid *grid = &position->grid;
    for (int unit = 0; unit < grid->layout->unit_count; unit++) {
        if (sudoku_unit_is_in(grid->layout, unit, variant) && has_lone_place(grid->places[unit])) {
            int digit = 0;
            while (!sudoku_has_one(grid->places[unit][digit])) {
                digit++;
            }
            return place_in_unit(grid, unit, digit, step);
        }
    }
    return false;
}

static bool naked_single(const SudokuPosition *position, int variant, SudokuStep *step) {
    (void)variant;
    const SudokuGrid *grid = &position->grid;
    for (int cell = 0; cell < grid->layout->cell_count; cell++) {
        if (sudoku_has_one(grid->candidates[cell])) {
            sudoku_step_show_cell(step, cell);
            sudoku_step_show_digits(step, grid->candidates[cell]);
            return sudoku_step_place(step, cell, bits_lowest(grid->candidates[cell]));
        }
    }
    return false;
}

enum { ONE_SOLUTION, SEVERAL_SOLUTIONS };

/* Gives away the cell with the fewest candidates. */
static bool reveal(const SudokuPosition *position, int variant, SudokuStep *step) {
    const SudokuGrid *grid = &position->grid;
    if (position->unique != (variant == ONE_SOLUTION)) {
        return false;
    }
    int best = 0;
    int fewest = SUDOKU_MAX_SIZE + 1;
    for (int cell = 0; cell < grid->layout->cell_count; cell++) {
        if (grid->values[cell] == 0 && bits_count(grid->candidates[cell]) < fewest) {
            best = cell;
            fewest = bits_count(grid->candidates[cell]);
        }
    }
    sudoku_step_show_cell(step, best);
    sudoku_step_show_digits(step, grid->candidates[best]);
    return sudoku_step_place(step, best, position->solution[best] - 1);
}

#define HIDDEN_SINGLE "In {unit1}, {digit} can go only in {cell}."
#define INTERSECTION "In {unit1}, {digit1} must lie in {unit2}, so remove {remove}."
#define DIRECT_SET "In {unit1}, {digits} must fill {cells}, so {digit} can go only in {cell}."
#define NAKED_SET "In {unit1}, {cells} hold only {digits} between them, so remove {remove}."
#define HIDDEN_SET "In {unit1}, {digits} can go only in {cells}, so remove {remove}."
#define FISH "In {base}, {digit1} can go only in {cover}, so remove {remove}."
#define LINKS \
    "The places for {digit1} in {units} link up so that {either} holds it, so remove {remove}."
#define WING                                                                                     \
    "Either {cell1} is {digit1}, or it is {digit2} and then {rest} need {digit1} between them, " \
    "so remove {remove}."
#define RECTANGLE "If {cells} held only {digits} there would be two solutions, "
#define CHAIN "If {cell1} were {digit1}, then {chain}, which clashes with it, so remove {remove}."

/* clang-format off */
/* Name, finder, variant, rating in tenths, sentence. */
static const SudokuTechnique TECHNIQUES[] = {
    {"full house", full_house, 0, 10, "The last blank in {unit1}, {cell}, must be {digit}."},
    {"hidden single", hidden_single, SUDOKU_IN_BOXES, 12, HIDDEN_SINGLE},
    {"hidden single", hidden_single, SUDOKU_IN_LINES, 15, HIDDEN_SINGLE},
    {"direct pointing", sudoku_find_intersection, SUDOKU_IN_BOXES + SUDOKU_DIRECT, 17,
         "In {unit2}, {digit} must lie in {unit3}, so in {unit1} it can go only in {cell}."},
    {"direct hidden pair", sudoku_find_hidden_set, 2 + SUDOKU_DIRECT, 20, DIRECT_SET},
    {"naked single", naked_single, 0, 23, "The only candidate left in {cell} is {digit}."},
    {"direct hidden triple", sudoku_find_hidden_set, 3 + SUDOKU_DIRECT, 25, DIRECT_SET},
    {"pointing", sudoku_find_intersection, SUDOKU_IN_BOXES, 26, INTERSECTION},
    {"claiming", sudoku_find_intersection, SUDOKU_IN_LINES, 28, INTERSECTION},
    {"naked pair", sudoku_find_naked_set, 2, 30, NAKED_SET},
    {"X-wing", sudoku_find_fish, 2, 32, FISH},
    {"hidden pair", sudoku_find_hidden_set, 2, 34, HIDDEN_SET},
    {"naked triple", sudoku_find_naked_set, 3, 36, NAKED_SET},
    {"swordfish", sudoku_find_fish, 3, 38, FISH},
    {"hidden triple", sudoku_find_hidden_set, 3, 40, HIDDEN_SET},
    {"skyscraper", sudoku_find_strong_links, SUDOKU_SKYSCRAPER, 40, LINKS},
    {"two-string kite", sudoku_find_strong_links, SUDOKU_KITE, 41, LINKS},
    {"turbot fish", sudoku_find_strong_links, SUDOKU_TURBOT, 41, LINKS},
    {"XY-wing", sudoku_find_wing, SUDOKU_XY_WING, 42, WING},
    {"grouped turbot fish", sudoku_find_strong_links, SUDOKU_GROUPED, 43, LINKS},
    {"XYZ-wing", sudoku_find_wing, SUDOKU_XYZ_WING, 44, WING},
    {"unique rectangle", sudoku_find_rectangle, SUDOKU_ONE_CORNER, 45,
         RECTANGLE "so remove {remove}."},
    {"unique rectangle", sudoku_find_rectangle, SUDOKU_EXTRA_DIGIT, 45,
         RECTANGLE "so {cell3} or {cell4} holds their one other candidate; remove {remove}."},
    {"unique rectangle", sudoku_find_rectangle, SUDOKU_LOCKED_DIGIT, 45,
         RECTANGLE "and {unit1} needs one of those digits in {cell3} or {cell4}, "
         "so remove {remove}."},
    {"unique rectangle", sudoku_find_rectangle, SUDOKU_EXTRA_PAIR, 46,
         "If {rest} held only {digits} there would be two solutions, so {cell4} or {cell5} makes "
         "a naked pair with {cell1}; remove {remove}."},
    {"naked quad", sudoku_find_naked_set, 4, 50, NAKED_SET},
    {"jellyfish", sudoku_find_fish, 4, 52, FISH},
    {"hidden quad", sudoku_find_hidden_set, 4, 54, HIDDEN_SET},
    {"three strong links", sudoku_find_strong_links, SUDOKU_THREE_LINKS, 54, LINKS},
    {"WXYZ-wing", sudoku_find_wing, 4, 55, WING},
    {"bivalue universal grave", sudoku_find_grave, 0, 56,
         "Unless {cell} is {digit}, every candidate left is one of a pair, which would give two "
         "solutions or none."},
    {"W-wing", sudoku_find_w_wing, 0, 62,
         "If {cell1} and {cell2} were both {digit2}, {unit1} would have no place for it, so one of "
         "them is {digit1}; remove {remove}."},
    {"VWXYZ-wing", sudoku_find_wing, 5, 63, WING},
    {"UVWXYZ-wing", sudoku_find_wing, 6, 66, WING},
    {"X-chain", sudoku_find_chain, SUDOKU_ONE_DIGIT, 66, CHAIN},
    {"alternating chain", sudoku_find_chain, SUDOKU_ANY_DIGITS, 70, CHAIN},
    {"forcing chain", sudoku_find_forcing, 0, 82,
         "Entering {digit} in {cell} and then the singles that follow leaves {failure}, "
         "so remove {remove}."},
    {"trial", reveal, ONE_SOLUTION, SUDOKU_TOP_RATING,
         "No pattern helps here, but every digit in {cell} except {digit} leads to a dead end."},
    {"free choice", reveal, SEVERAL_SOLUTIONS, 0,
         "The puzzle has several solutions from here, and one of them has {digit} in {cell}."},
};
/* clang-format on */

bool sudoku_next_step(const SudokuPosition *position, int ceiling, SudokuStep *step) {
    sudoku_step_clear(step);
    for (size_t i = 0; i < sizeof TECHNIQUES / sizeof *TECHNIQUES; i++) {
        const SudokuTechnique *technique = &TECHNIQUES[i];
        if (technique->rating > ceiling) {
            break;
        }
        step->technique = technique;
        step->rating = technique->rating;
        if (technique->find(position, technique->variant, step)) {
            step->rating = step->rating < SUDOKU_TOP_RATING ? step->rating : SUDOKU_TOP_RATING;
            return true;
        }
    }
    return false;
}
