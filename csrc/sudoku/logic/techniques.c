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
static const SudokuTechnique TECHNIQUES[] = {
    {10, "full house", full_house, 0, "The last blank in {unit1}, {cell}, must be {digit}."},
    {12, "hidden single", hidden_single, SUDOKU_IN_BOXES, HIDDEN_SINGLE},
    {15, "hidden single", hidden_single, SUDOKU_IN_LINES, HIDDEN_SINGLE},
    {17, "direct pointing", sudoku_find_intersection, SUDOKU_IN_BOXES + SUDOKU_DIRECT,
         "In {unit2}, {digit} must lie in {unit3}, so in {unit1} it can go only in {cell}."},
    {20, "direct hidden pair", sudoku_find_hidden_set, 2 + SUDOKU_DIRECT, DIRECT_SET},
    {23, "naked single", naked_single, 0, "The only candidate left in {cell} is {digit}."},
    {25, "direct hidden triple", sudoku_find_hidden_set, 3 + SUDOKU_DIRECT, DIRECT_SET},
    {26, "pointing", sudoku_find_intersection, SUDOKU_IN_BOXES, INTERSECTION},
    {28, "claiming", sudoku_find_intersection, SUDOKU_IN_LINES, INTERSECTION},
    {30, "naked pair", sudoku_find_naked_set, 2, NAKED_SET},
    {32, "X-wing", sudoku_find_fish, 2, FISH},
    {34, "hidden pair", sudoku_find_hidden_set, 2, HIDDEN_SET},
    {36, "naked triple", sudoku_find_naked_set, 3, NAKED_SET},
    {38, "swordfish", sudoku_find_fish, 3, FISH},
    {40, "hidden triple", sudoku_find_hidden_set, 3, HIDDEN_SET},
    {40, "skyscraper", sudoku_find_strong_links, SUDOKU_SKYSCRAPER, LINKS},
    {41, "two-string kite", sudoku_find_strong_links, SUDOKU_KITE, LINKS},
    {41, "turbot fish", sudoku_find_strong_links, SUDOKU_TURBOT, LINKS},
    {42, "XY-wing", sudoku_find_wing, SUDOKU_XY_WING, WING},
    {43, "grouped turbot fish", sudoku_find_strong_links, SUDOKU_GROUPED, LINKS},
    {44, "XYZ-wing", sudoku_find_wing, SUDOKU_XYZ_WING, WING},
    {45, "unique rectangle", sudoku_find_rectangle, SUDOKU_ONE_CORNER,
         RECTANGLE "so remove {remove}."},
    {45, "unique rectangle", sudoku_find_rectangle, SUDOKU_EXTRA_DIGIT,
         RECTANGLE "so {cell3} or {cell4} holds their one other candidate; remove {remove}."},
    {45, "unique rectangle", sudoku_find_rectangle, SUDOKU_LOCKED_DIGIT,
         RECTANGLE "and {unit1} needs one of those digits in {cell3} or {cell4}, so remove {remove}."},
    {46, "unique rectangle", sudoku_find_rectangle, SUDOKU_EXTRA_PAIR,
         "If {rest} held only {digits} there would be two solutions, so {cell4} or {cell5} makes "
         "a naked pair with {cell1}; remove {remove}."},
    {50, "naked quad", sudoku_find_naked_set, 4, NAKED_SET},
    {52, "jellyfish", sudoku_find_fish, 4, FISH},
    {54, "hidden quad", sudoku_find_hidden_set, 4, HIDDEN_SET},
    {54, "three strong links", sudoku_find_strong_links, SUDOKU_THREE_LINKS, LINKS},
    {55, "WXYZ-wing", sudoku_find_wing, 4, WING},
    {56, "bivalue universal grave", sudoku_find_grave, 0,
         "Unless {cell} is {digit}, every candidate left is one of a pair, which would give two "
         "solutions or none."},
    {62, "W-wing", sudoku_find_w_wing, 0,
         "If {cell1} and {cell2} were both {digit2}, {unit1} would have no place for it, so one of "
         "them is {digit1}; remove {remove}."},
    {63, "VWXYZ-wing", sudoku_find_wing, 5, WING},
    {66, "UVWXYZ-wing", sudoku_find_wing, 6, WING},
    {66, "X-chain", sudoku_find_chain, SUDOKU_ONE_DIGIT, CHAIN},
    {70, "alternating chain", sudoku_find_chain, SUDOKU_ANY_DIGITS, CHAIN},
    {82, "forcing chain", sudoku_find_forcing, 0,
         "Entering {digit} in {cell} and then the singles that follow leaves {failure}, so remove {remove}."},
    {SUDOKU_TOP_RATING, "trial", reveal, ONE_SOLUTION,
         "No pattern helps here, but every digit in {cell} except {digit} leads to a dead end."},
    {0, "free choice", reveal, SEVERAL_SOLUTIONS,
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
