/* The techniques that a person uses, the searches that find them, and the levels that they make. */
#ifndef PUZZLE_SUDOKU_LOGIC_TECHNIQUES_H
#define PUZZLE_SUDOKU_LOGIC_TECHNIQUES_H

#include <string.h>

#include "sudoku/logic/step.h"

/*
 * A quick search. It fills in the step for each pattern that it meets and calls
 * `sudoku_step_report`, and it returns true as soon as that does.
 */
typedef bool SudokuFinder(const SudokuPosition *position, int variant, SudokuStep *step);

/*
 * A long search, which reports every pattern. It works on an indexed position, in numbered parts
 * between which a task can pause. It starts from part 0, and returns the part to do next.
 */
typedef int SudokuScanner(SudokuPosition *position, int variant, int part, SudokuStep *step);

enum { SUDOKU_SCAN_OVER = -1 };

static inline int sudoku_next_part(int part, int part_count) {
    return part + 1 < part_count ? part + 1 : SUDOKU_SCAN_OVER;
}

/* NOLINTNEXTLINE(clang-analyzer-optin.performance.Padding): the table reads best in this order */
struct SudokuTechnique {
    int rating; /* in tenths, on Sudoku Explainer's scale */
    const char *name;
    const char *key; /* of its sentence */
    SudokuFinder *find;
    SudokuScanner *scan;
    int variant;
    int form;       /* one scan may find several techniques, and tells them apart by this */
    bool for_clues; /* it is of no use without any */
    bool extra;     /* Sudoku Explainer lacks it, so the rating of a whole puzzle does without */
};

/* From the easiest to the hardest, and then a row with no name. */
extern const SudokuTechnique SUDOKU_TECHNIQUES[];

static inline bool sudoku_same_name(const SudokuTechnique *row, const SudokuTechnique *other) {
    return strcmp(row->name, other->name) == 0;
}

/* The first row with that name, or NULL. */
const SudokuTechnique *sudoku_technique_named(const char *name);

/* That of a trial, which always finds a step. */
enum { SUDOKU_TOP_RATING = 95 };

typedef enum { SUDOKU_EASY, SUDOKU_MEDIUM, SUDOKU_HARD, SUDOKU_EXPERT } SudokuLevel;

SudokuLevel sudoku_level_of(int rating);

/* The searches follow by file, each after its variants and forms. */

/* basics.c. The variant is the size of a set, or else the units to look in. */
enum {
    SUDOKU_IN_BOXES = 1,
    SUDOKU_IN_LINES = 2,
    SUDOKU_DIRECT = 8, /* added to a variant: only where a hidden single follows at once */
};
SudokuFinder sudoku_find_full_house, sudoku_find_hidden_single, sudoku_find_naked_single,
    sudoku_find_intersection, sudoku_find_naked_set, sudoku_find_hidden_set;

/* fish.c. The variant is the number of lines, or SUDOKU_ANY_UNITS. */
enum { SUDOKU_ANY_UNITS };
enum { SUDOKU_FINNED = 1, SUDOKU_SASHIMI = 2, SUDOKU_MUTANT = 4 };
SudokuFinder sudoku_find_fish;
SudokuScanner sudoku_scan_fish, sudoku_scan_overlays;

/* wings.c. The variant is the number of cells, or one of these for the two kinds with three. */
enum { SUDOKU_XY_WING = 2, SUDOKU_XYZ_WING = 3 };
SudokuFinder sudoku_find_wing, sudoku_find_w_wing;

/* uniqueness.c. A form is a way to use the extra candidates. */
enum { SUDOKU_RECTANGLES, SUDOKU_LOOPS, SUDOKU_AVOIDABLE };
enum {
    SUDOKU_CORNER_CELL,
    SUDOKU_ONE_DIGIT,
    SUDOKU_LOCKED,
    SUDOKU_NAKED_SET,
    SUDOKU_CROSSED,
    SUDOKU_HIDDEN
};
SudokuScanner sudoku_scan_rings, sudoku_scan_grave;

/* coloring.c */
enum { SUDOKU_TRAP, SUDOKU_WRAP, SUDOKU_MULTI_TRAP, SUDOKU_MULTI_WRAP };
SudokuScanner sudoku_scan_colors;

/* chains.c */
enum {
    SUDOKU_TURBOTS,
    SUDOKU_GROUPED_TURBOTS,
    SUDOKU_THREE_LINKS,
    SUDOKU_REMOTE_PAIRS,
    SUDOKU_XY_CHAINS,
    SUDOKU_X_CHAINS,
    SUDOKU_GROUPED_X_CHAINS,
    SUDOKU_PLAIN_CHAINS,
    SUDOKU_GROUPED_CHAINS,
    SUDOKU_SET_CHAINS,
    SUDOKU_ANY_CHAINS,
};
enum {
    SUDOKU_OPEN,
    SUDOKU_LOOP,
    SUDOKU_GROUPED_LOOP,
    SUDOKU_RETURNING,
    SUDOKU_SKYSCRAPER,
    SUDOKU_KITE,
    SUDOKU_TWO_SETS,
    SUDOKU_TWO_SET_LOOP,
    SUDOKU_THREE_SETS,
};
SudokuScanner sudoku_scan_chains;

/* crossings.c */
SudokuScanner sudoku_scan_crossings;

/* blossom.c */
SudokuScanner sudoku_scan_blossoms;

/* cages.c */
enum { SUDOKU_LAST_BLANK, SUDOKU_LONE_CAGE };
SudokuFinder sudoku_find_cage_sum;
enum {
    SUDOKU_CAGE_SINGLE,
    SUDOKU_CAGE_UNUSED,
    SUDOKU_CAGE_POINTING,
    SUDOKU_CAGE_CLAIMING,
    SUDOKU_CAGE_CONFLICT,
    SUDOKU_PLAIN_CAGE, /* added to a variant: only cages with two blanks, or one combination */
};
SudokuFinder sudoku_find_in_cages;

/* clues.c */
enum { SUDOKU_PLAIN_CLUES, SUDOKU_ANY_CLUES };
enum { SUDOKU_NAKED_BY_CLUES, SUDOKU_HIDDEN_BY_CLUES };
SudokuScanner sudoku_scan_clue_singles;
enum { SUDOKU_WITHIN_CLUE, SUDOKU_AROUND_CLUE };
SudokuScanner sudoku_scan_clues;

/*
 * Follows up what has changed since `before`, by clues and singles, in an empty step. Returns as
 * `sudoku_grid_settle` does; or SUDOKU_BROKEN_CLUE, and the step then shows that clue.
 */
enum { SUDOKU_BROKEN_CLUE = -2 };
int sudoku_follow_clues(const SudokuGrid *before, SudokuGrid *grid, SudokuStep *step);

/* innies.c. The variant is the number of cells, or this for one cell of a single unit. */
enum { SUDOKU_IN_ONE_UNIT };
SudokuFinder sudoku_find_innies;

/* leftovers.c. The variant is the most cells on each side. */
enum { SUDOKU_FEW_LEFTOVERS = 3, SUDOKU_MANY_LEFTOVERS = 6 };
enum { SUDOKU_REMOVING, SUDOKU_PLACING };
SudokuScanner sudoku_scan_leftovers;

/* trials.c */
enum { SUDOKU_ONE_SOLUTION, SUDOKU_SEVERAL_SOLUTIONS };
enum { SUDOKU_WITH_CLUES = 1 };
SudokuScanner sudoku_scan_forcing;
SudokuFinder sudoku_find_answer;

/* Whether singles and clues lead to a failure. The step's first number is how many singles. */
bool sudoku_show_dead_end(const SudokuGrid *grid, SudokuStep *step);

#endif
