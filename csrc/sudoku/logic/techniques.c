/*
 * Hints, ratings and the generator all read this table. To add a technique, write its search and
 * give it a row here, and a sentence in lua/puzzle/sudoku/sentences.lua.
 */
#include "sudoku/logic/techniques.h"

#define FIND(search, which) .find = sudoku_find_##search, .variant = (which)
#define SCAN(search, which, shape) .scan = sudoku_scan_##search, .variant = (which), .form = (shape)
#define EXTRA .extra = true
#define CLUES .for_clues = true

/* clang-format off */
const SudokuTechnique SUDOKU_TECHNIQUES[] = {
    {10, "full house", "full_house", FIND(full_house, 0)},
    {11, "cage sum", "lone_cage", FIND(cage_sum, SUDOKU_LONE_CAGE), CLUES},
    {11, "cage sum", "cage_sum", FIND(cage_sum, SUDOKU_LAST_BLANK), CLUES},
    {12, "hidden single", "hidden_single", FIND(hidden_single, SUDOKU_IN_BOXES)},
    {13, "rule of 45", "innie", FIND(innies, SUDOKU_IN_ONE_UNIT), CLUES},
    {14, "cage combination", "cage_single", FIND(in_cages, SUDOKU_CAGE_SINGLE + SUDOKU_PLAIN_CAGE), CLUES},
    {14, "clue single", "clue_naked", SCAN(clue_singles, SUDOKU_PLAIN_CLUES, SUDOKU_NAKED_BY_CLUES), CLUES},
    {14, "clue single", "clue_hidden", SCAN(clue_singles, SUDOKU_PLAIN_CLUES, SUDOKU_HIDDEN_BY_CLUES), CLUES},

    {15, "hidden single", "hidden_single", FIND(hidden_single, SUDOKU_IN_LINES)},
    {17, "direct pointing", "direct_pointing", FIND(intersection, SUDOKU_IN_BOXES + SUDOKU_DIRECT)},
    {19, "rule of 45", "innie", FIND(innies, 1), CLUES},
    {20, "direct hidden pair", "direct_set", FIND(hidden_set, 2 + SUDOKU_DIRECT)},
    {23, "naked single", "naked_single", FIND(naked_single, 0)},
    {24, "cage combination", "cage_single", FIND(in_cages, SUDOKU_CAGE_SINGLE), CLUES},
    {24, "clue single", "clue_naked", SCAN(clue_singles, SUDOKU_ANY_CLUES, SUDOKU_NAKED_BY_CLUES), CLUES},
    {24, "clue single", "clue_hidden", SCAN(clue_singles, SUDOKU_ANY_CLUES, SUDOKU_HIDDEN_BY_CLUES), CLUES},

    {25, "direct hidden triple", "direct_set", FIND(hidden_set, 3 + SUDOKU_DIRECT)},
    {25, "cage combination", "cage_unused", FIND(in_cages, SUDOKU_CAGE_UNUSED), CLUES},
    {25, "clue elimination", "clue_unused", SCAN(clues, SUDOKU_WITHIN_CLUE, 0), CLUES},
    {26, "pointing", "intersection", FIND(intersection, SUDOKU_IN_BOXES)},
    {27, "cage pointing", "cage_pointing", FIND(in_cages, SUDOKU_CAGE_POINTING), CLUES},
    {28, "claiming", "intersection", FIND(intersection, SUDOKU_IN_LINES)},
    {29, "cage claiming", "cage_claiming", FIND(in_cages, SUDOKU_CAGE_CLAIMING), CLUES},
    {30, "naked pair", "naked_set", FIND(naked_set, 2)},
    {31, "rule of 45", "innies", FIND(innies, 2), CLUES},
    {32, "X-wing", "fish", FIND(fish, 2)},
    {33, "law of leftovers", "leftover", SCAN(leftovers, SUDOKU_FEW_LEFTOVERS, SUDOKU_PLACING)},
    {33, "law of leftovers", "leftovers", SCAN(leftovers, SUDOKU_FEW_LEFTOVERS, SUDOKU_REMOVING)},
    {34, "hidden pair", "hidden_set", FIND(hidden_set, 2)},
    {34, "finned X-wing", "finned_fish", SCAN(fish, 2, SUDOKU_FINNED), EXTRA},
    {36, "naked triple", "naked_set", FIND(naked_set, 3)},
    {37, "cage conflict", "cage_conflict", FIND(in_cages, SUDOKU_CAGE_CONFLICT), CLUES},
    {37, "clue conflict", "clue_conflict", SCAN(clues, SUDOKU_AROUND_CLUE, 0), CLUES},
    {38, "swordfish", "fish", FIND(fish, 3)},
    {39, "remote pair", "remote_pair", SCAN(chains, SUDOKU_REMOTE_PAIRS, SUDOKU_OPEN), EXTRA},
    {40, "hidden triple", "hidden_set", FIND(hidden_set, 3)},
    {40, "skyscraper", "strong_links", SCAN(chains, SUDOKU_TURBOTS, SUDOKU_SKYSCRAPER)},
    {40, "finned swordfish", "finned_fish", SCAN(fish, 3, SUDOKU_FINNED), EXTRA},
    {41, "sashimi X-wing", "finned_fish", SCAN(fish, 2, SUDOKU_SASHIMI), EXTRA},
    {41, "two-string kite", "strong_links", SCAN(chains, SUDOKU_TURBOTS, SUDOKU_KITE)},
    {41, "turbot fish", "strong_links", SCAN(chains, SUDOKU_TURBOTS, SUDOKU_OPEN)},
    {41, "sashimi swordfish", "finned_fish", SCAN(fish, 3, SUDOKU_SASHIMI), EXTRA},
    {42, "XY-wing", "wing", FIND(wing, SUDOKU_XY_WING)},
    {43, "grouped turbot fish", "strong_links", SCAN(chains, SUDOKU_GROUPED_TURBOTS, SUDOKU_OPEN)},
    {44, "XYZ-wing", "wing", FIND(wing, SUDOKU_XYZ_WING)},
    {45, "unique rectangle", "ring_corner", SCAN(rings, SUDOKU_RECTANGLES, SUDOKU_CORNER_CELL)},
    {45, "unique rectangle", "ring_digit", SCAN(rings, SUDOKU_RECTANGLES, SUDOKU_ONE_DIGIT)},
    {45, "unique rectangle", "ring_locked", SCAN(rings, SUDOKU_RECTANGLES, SUDOKU_LOCKED)},
    {46, "unique rectangle", "ring_set", SCAN(rings, SUDOKU_RECTANGLES, SUDOKU_NAKED_SET)},
    {46, "unique rectangle", "ring_hidden", SCAN(rings, SUDOKU_RECTANGLES, SUDOKU_CROSSED), EXTRA},
    {46, "unique loop", "ring_corner", SCAN(rings, SUDOKU_LOOPS, SUDOKU_CORNER_CELL)},
    {46, "unique loop", "ring_digit", SCAN(rings, SUDOKU_LOOPS, SUDOKU_ONE_DIGIT)},
    {46, "unique loop", "ring_locked", SCAN(rings, SUDOKU_LOOPS, SUDOKU_LOCKED)},
    {47, "unique loop", "ring_set", SCAN(rings, SUDOKU_LOOPS, SUDOKU_NAKED_SET)},
    {47, "law of leftovers", "leftover", SCAN(leftovers, SUDOKU_MANY_LEFTOVERS, SUDOKU_PLACING)},
    {47, "law of leftovers", "leftovers", SCAN(leftovers, SUDOKU_MANY_LEFTOVERS, SUDOKU_REMOVING)},
    {47, "hidden rectangle", "ring_hidden", SCAN(rings, SUDOKU_RECTANGLES, SUDOKU_HIDDEN), EXTRA},
    {47, "avoidable rectangle", "ring_corner", SCAN(rings, SUDOKU_AVOIDABLE, SUDOKU_CORNER_CELL), EXTRA},
    {47, "avoidable rectangle", "ring_digit", SCAN(rings, SUDOKU_AVOIDABLE, SUDOKU_ONE_DIGIT), EXTRA},
    {47, "avoidable rectangle", "ring_locked", SCAN(rings, SUDOKU_AVOIDABLE, SUDOKU_LOCKED), EXTRA},
    {48, "avoidable rectangle", "ring_set", SCAN(rings, SUDOKU_AVOIDABLE, SUDOKU_NAKED_SET), EXTRA},
    {48, "unique loop", "ring_hidden", SCAN(rings, SUDOKU_LOOPS, SUDOKU_HIDDEN), EXTRA},
    {49, "avoidable rectangle", "ring_hidden", SCAN(rings, SUDOKU_AVOIDABLE, SUDOKU_HIDDEN), EXTRA},

    {50, "naked quad", "naked_set", FIND(naked_set, 4)},
    {50, "simple coloring", "color_trap", SCAN(colors, 0, SUDOKU_TRAP), EXTRA},
    {50, "simple coloring", "color_wrap", SCAN(colors, 0, SUDOKU_WRAP), EXTRA},
    {51, "rule of 45", "innies", FIND(innies, 3), CLUES},
    {52, "jellyfish", "fish", FIND(fish, 4)},
    {54, "hidden quad", "hidden_set", FIND(hidden_set, 4)},
    {54, "three strong links", "strong_links", SCAN(chains, SUDOKU_THREE_LINKS, SUDOKU_OPEN)},
    {54, "X-cycle", "loop", SCAN(chains, SUDOKU_THREE_LINKS, SUDOKU_LOOP)},
    {54, "grouped X-cycle", "loop", SCAN(chains, SUDOKU_THREE_LINKS, SUDOKU_GROUPED_LOOP)},
    {54, "finned jellyfish", "finned_fish", SCAN(fish, 4, SUDOKU_FINNED), EXTRA},
    {55, "WXYZ-wing", "wing", FIND(wing, 4)},
    {55, "rule of 45", "innies", FIND(innies, 4), CLUES},
    {55, "sashimi jellyfish", "finned_fish", SCAN(fish, 4, SUDOKU_SASHIMI), EXTRA},
    {56, "bivalue universal grave", "grave", SCAN(grave, 0, SUDOKU_CORNER_CELL)},
    {56, "multi-coloring", "colors_trap", SCAN(colors, 0, SUDOKU_MULTI_TRAP), EXTRA},
    {56, "multi-coloring", "colors_wrap", SCAN(colors, 0, SUDOKU_MULTI_WRAP), EXTRA},
    {57, "bivalue universal grave", "grave_digit", SCAN(grave, 0, SUDOKU_ONE_DIGIT)},
    {57, "bivalue universal grave", "grave_locked", SCAN(grave, 0, SUDOKU_LOCKED)},
    {58, "bivalue universal grave", "grave_set", SCAN(grave, 0, SUDOKU_NAKED_SET)},
    {58, "squirmbag", "fish", SCAN(fish, 5, 0), EXTRA},
    {60, "finned squirmbag", "finned_fish", SCAN(fish, 5, SUDOKU_FINNED), EXTRA},
    {60, "whale", "fish", SCAN(fish, 6, 0), EXTRA},
    {62, "W-wing", "w_wing", FIND(w_wing, 0)},
    {62, "finned whale", "finned_fish", SCAN(fish, 6, SUDOKU_FINNED), EXTRA},
    {62, "leviathan", "fish", SCAN(fish, 7, 0), EXTRA},
    {63, "VWXYZ-wing", "wing", FIND(wing, 5)},
    {64, "XY-chain", "chain", SCAN(chains, SUDOKU_XY_CHAINS, SUDOKU_OPEN)},
    {64, "XY-loop", "loop", SCAN(chains, SUDOKU_XY_CHAINS, SUDOKU_LOOP)},
    {64, "finned leviathan", "finned_fish", SCAN(fish, 7, SUDOKU_FINNED), EXTRA},
    {65, "X-cycle", "loop", SCAN(chains, SUDOKU_X_CHAINS, SUDOKU_LOOP)},
    {66, "UVWXYZ-wing", "wing", FIND(wing, 6)},
    {66, "X-chain", "chain", SCAN(chains, SUDOKU_X_CHAINS, SUDOKU_OPEN)},
    {68, "grouped X-chain", "chain", SCAN(chains, SUDOKU_GROUPED_X_CHAINS, SUDOKU_OPEN), EXTRA},
    {68, "grouped X-cycle", "loop", SCAN(chains, SUDOKU_GROUPED_X_CHAINS, SUDOKU_LOOP), EXTRA},
    {70, "Sue de Coq", "sue_de_coq", SCAN(crossings, 0, 0), EXTRA},
    {70, "alternating chain", "chain", SCAN(chains, SUDOKU_PLAIN_CHAINS, SUDOKU_OPEN)},
    {70, "continuous loop", "loop", SCAN(chains, SUDOKU_PLAIN_CHAINS, SUDOKU_LOOP)},
    {70, "alternating chain", "returning_chain", SCAN(chains, SUDOKU_PLAIN_CHAINS, SUDOKU_RETURNING)},
    {73, "grouped chain", "chain", SCAN(chains, SUDOKU_GROUPED_CHAINS, SUDOKU_OPEN), EXTRA},
    {73, "grouped continuous loop", "loop", SCAN(chains, SUDOKU_GROUPED_CHAINS, SUDOKU_LOOP), EXTRA},
    {73, "grouped chain", "returning_chain", SCAN(chains, SUDOKU_GROUPED_CHAINS, SUDOKU_RETURNING), EXTRA},
    {74, "franken fish", "fish", SCAN(fish, SUDOKU_ANY_UNITS, 0), EXTRA},
    {75, "finned franken fish", "finned_fish", SCAN(fish, SUDOKU_ANY_UNITS, SUDOKU_FINNED), EXTRA},
    {75, "ALS-XZ", "set_chain", SCAN(chains, SUDOKU_SET_CHAINS, SUDOKU_TWO_SETS), EXTRA},
    {75, "ALS-XZ", "set_loop", SCAN(chains, SUDOKU_SET_CHAINS, SUDOKU_TWO_SET_LOOP), EXTRA},
    {76, "ALS-XY-wing", "set_chain", SCAN(chains, SUDOKU_SET_CHAINS, SUDOKU_THREE_SETS), EXTRA},
    {76, "mutant fish", "fish", SCAN(fish, SUDOKU_ANY_UNITS, SUDOKU_MUTANT), EXTRA},
    {77, "ALS chain", "set_chain", SCAN(chains, SUDOKU_SET_CHAINS, SUDOKU_OPEN), EXTRA},
    {77, "ALS loop", "set_loop", SCAN(chains, SUDOKU_SET_CHAINS, SUDOKU_LOOP), EXTRA},
    {77, "finned mutant fish", "finned_fish", SCAN(fish, SUDOKU_ANY_UNITS, SUDOKU_MUTANT + SUDOKU_FINNED), EXTRA},
    {78, "chain with sets", "chain", SCAN(chains, SUDOKU_ANY_CHAINS, SUDOKU_OPEN), EXTRA},
    {78, "continuous loop with sets", "loop", SCAN(chains, SUDOKU_ANY_CHAINS, SUDOKU_LOOP), EXTRA},
    {78, "chain with sets", "returning_chain", SCAN(chains, SUDOKU_ANY_CHAINS, SUDOKU_RETURNING), EXTRA},
    {80, "death blossom", "blossom", SCAN(blossoms, 0, 0), EXTRA},
    {81, "pattern overlay", "overlay", SCAN(overlays, 0, 0), EXTRA},
    {82, "forcing chain", "forcing", SCAN(forcing, 0, 0)},
    {82, "forcing chain", "clue_forcing", SCAN(forcing, 0, SUDOKU_WITH_CLUES)},

    /* One of these applies where nothing else does. A free choice takes no reasoning, so rates 0. */
    {SUDOKU_TOP_RATING, "trial", "trial", FIND(answer, SUDOKU_ONE_SOLUTION)},
    {0, "free choice", "free_choice", FIND(answer, SUDOKU_SEVERAL_SOLUTIONS)},
    {0},
};
/* clang-format on */

const SudokuTechnique *sudoku_technique_named(const char *name) {
    for (const SudokuTechnique *row = SUDOKU_TECHNIQUES; row->name != NULL; row++) {
        if (strcmp(row->name, name) == 0) {
            return row;
        }
    }
    return NULL;
}

/* The highest rating of each level, as the Sudoku Exchange puzzle bank draws them. */
static const int CEILINGS[] = {14, 24, 49, SUDOKU_TOP_RATING};

SudokuLevel sudoku_level_of(int rating) {
    SudokuLevel level = SUDOKU_EASY;
    while (rating > CEILINGS[level]) {
        level++;
    }
    return level;
}
