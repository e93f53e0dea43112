/*
 * The death blossom. Each candidate of a stem cell would take that digit from an almost locked set,
 * its petal, which would then hold all its other digits. So some petal holds each that they share.
 */
#include "sudoku/logic/inquiry.h"

enum { MAX_PETALS = 4, MAX_CHOICES = 64 };

typedef struct {
    const SudokuPosition *position;
    int stem;
    int count;
    int digits[MAX_PETALS];
    int choice_counts[MAX_PETALS];
    SudokuAlmostSet choices[MAX_PETALS][MAX_CHOICES]; /* the smallest first */
} Blossom;

static void list_choices(Blossom *blossom, int digit) {
    const SudokuPosition *position = blossom->position;
    int petal = blossom->count++;
    int *count = &blossom->choice_counts[petal];
    blossom->digits[petal] = digit;
    for (int i = 0; i < position->set_count && *count < MAX_CHOICES; i++) {
        SudokuNode node = sudoku_set_node(&position->grid, position->sets[i], digit);
        if (node.slots != 0 && cells_within(sudoku_cells_at(&position->grid, node.unit, node.slots),
                                            position->peers[blossom->stem])) {
            blossom->choices[petal][(*count)++] = position->sets[i];
        }
    }
}

/* The holders of a digit that one choice of petal would rule out. */
static Cells reach_of(const Blossom *blossom, int petal, int choice, int digit) {
    SudokuNode node =
        sudoku_set_node(&blossom->position->grid, blossom->choices[petal][choice], digit);
    return node.slots != 0 ? sudoku_seeing_node(blossom->position, node) : (Cells){0};
}

static void report(const Blossom *blossom, const SudokuAlmostSet *petals, int digit,
                   SudokuStep *step) {
    const SudokuGrid *grid = &blossom->position->grid;
    unsigned shared = ~(unsigned)grid->candidates[blossom->stem];
    sudoku_step_show_cell(step, SUDOKU_PIVOT, blossom->stem);
    for (int i = 0; i < blossom->count; i++) {
        SudokuNode set = sudoku_node(petals[i].unit, petals[i].slots, 0);
        SudokuNode lost = sudoku_set_node(grid, petals[i], blossom->digits[i]);
        SudokuNode stem = sudoku_node_at(grid, blossom->stem, blossom->digits[i]);
        sudoku_step_show_node(step, SUDOKU_SET, grid, set);
        sudoku_step_show_link(step, (SudokuLink){.from = stem, .to = lost});
        sudoku_step_show_link(
            step, (SudokuLink){lost, sudoku_set_node(grid, petals[i], digit), set, true});
        shared &= petals[i].digits;
    }
    sudoku_step_show_digits(
        step, sudoku_step_remove_held(step, blossom->position, petals, blossom->count, shared));
    sudoku_step_report(step);
}

/* A stem and one set are a doubly linked ALS-XZ. */
static bool has_two_sets(const SudokuAlmostSet *petals, int count) {
    for (int i = 1; i < count; i++) {
        if (petals[i].unit != petals[0].unit || petals[i].slots != petals[0].slots) {
            return true;
        }
    }
    return false;
}

/* For each holder of the digit that some petals can all reach, reports the smallest that do. */
static void try_digit(const Blossom *blossom, int digit, SudokuStep *step) {
    Cells reaches[MAX_PETALS][MAX_CHOICES];
    Cells targets = blossom->position->holders[digit];
    for (int petal = 0; petal < blossom->count; petal++) {
        Cells reached = {0};
        for (int choice = 0; choice < blossom->choice_counts[petal]; choice++) {
            reaches[petal][choice] = reach_of(blossom, petal, choice, digit);
            reached = cells_or(reached, reaches[petal][choice]);
        }
        targets = cells_and(targets, reached);
    }
    while (cells_any(targets)) {
        int target = cells_take(&targets);
        SudokuAlmostSet petals[MAX_PETALS] = {{0}};
        for (int petal = 0; petal < blossom->count; petal++) {
            for (int choice = blossom->choice_counts[petal] - 1; choice >= 0; choice--) {
                if (cells_has(&reaches[petal][choice], target)) {
                    petals[petal] = blossom->choices[petal][choice];
                }
            }
        }
        if (has_two_sets(petals, blossom->count)) {
            report(blossom, petals, digit, step);
        }
    }
}

/* A part is a stem. */
int sudoku_scan_blossoms(SudokuPosition *position, int variant, int part, SudokuStep *step) {
    (void)variant;
    if (!sudoku_know_sets(position)) {
        return part;
    }
    const SudokuLayout *layout = position->grid.layout;
    unsigned own = position->grid.candidates[part];
    if (bits_count(own) >= 2 && bits_count(own) <= MAX_PETALS) {
        Blossom blossom = {.position = position, .stem = part};
        for (unsigned digits = own; digits != 0; digits &= digits - 1) {
            list_choices(&blossom, bits_lowest(digits));
        }
        for (unsigned digits = sudoku_all_digits(layout->size) & ~own; digits != 0;
             digits &= digits - 1) {
            try_digit(&blossom, bits_lowest(digits), step);
        }
    }
    return sudoku_next_part(part, layout->cell_count);
}
