/*
 * Fish of every kind. Some base units each need a digit, and as many cover units hold all their
 * places for it but for the fins. Either a fin has the digit, or the base uses up the cover's; so
 * the digit leaves every other place in the cover that sees all the fins. A place in two base units
 * counts as a fin, and one in two cover units as another place.
 *
 * A fish can remove only what is unusable, which cuts most of the general search off. The plain
 * fish of up to four lines have a quick search of their own, since the generator needs them.
 */
#include "sudoku/logic/inquiry.h"
#include "sudoku/logic/subsets.h"

enum {
    LARGEST = 7,
    LARGEST_SASHIMI = 4, /* larger ones are just called finned */
    LARGEST_MIXED = 4,
    LARGEST_MIXED_ON_BIG_BOARD = 3,
    TRIES_A_PART = 50000, /* only the largest boards need more */
};

/* `base` and `cover` are the first row and the first column, in either order. */
static bool report_plain(const SudokuGrid *grid, int digit, int base, int cover,
                         const Subsets *walk, SudokuStep *step) {
    for (unsigned lines = walk->chosen; lines != 0; lines &= lines - 1) {
        int line = bits_lowest(lines);
        sudoku_step_show_unit(step, base + line);
        sudoku_step_show_slots(step, SUDOKU_BASE, grid, base + line, walk->sets[line]);
    }
    for (unsigned lines = walk->united; lines != 0; lines &= lines - 1) {
        sudoku_step_show_unit(step, cover + bits_lowest(lines));
    }
    for (int i = 0; i < step->removal_count; i++) {
        sudoku_step_add_role(step, SUDOKU_COVER, step->removals[i].cell);
    }
    sudoku_step_show_digits(step, 1U << digit);
    return sudoku_step_report(step);
}

static bool try_plain(const SudokuGrid *grid, int digit, int base, int cover, int size,
                      SudokuStep *step) {
    Subsets walk;
    for (int line = 0; line < grid->layout->size; line++) {
        walk.sets[line] = grid->places[base + line][digit];
    }
    subsets_start(&walk, grid->layout->size, size, size, size);
    while (subsets_next(&walk)) {
        for (unsigned lines = walk.united; lines != 0; lines &= lines - 1) {
            int unit = cover + bits_lowest(lines);
            sudoku_step_remove_at(step, grid, unit, grid->places[unit][digit] & ~walk.chosen,
                                  1U << digit);
        }
        if (step->removal_count > 0 && report_plain(grid, digit, base, cover, &walk, step)) {
            return true;
        }
    }
    return false;
}

bool sudoku_find_fish(const SudokuPosition *position, int variant, SudokuStep *step) {
    const SudokuGrid *grid = &position->grid;
    int columns = grid->layout->size;
    for (int digit = 0; digit < grid->layout->size; digit++) {
        if (try_plain(grid, digit, 0, columns, variant, step) ||
            try_plain(grid, digit, columns, 0, variant, step)) {
            return true;
        }
    }
    return false;
}

typedef struct {
    const SudokuPosition *position;
    SudokuStep *step;
    int digit;
    int smallest;
    int largest;
    bool mixed;      /* any units will do, not just parallel lines */
    uint64_t bases;  /* the units that may join the base */
    uint64_t covers; /* and the cover */
    int tries_left;
} Search;

typedef struct {
    int size;
    uint64_t base;
    uint64_t cover;
    Cells body;
    Cells fins;
    Cells covered;
    Cells covered_twice;
    Cells targets; /* the unusable places that see all the fins */
} Fish;

static uint64_t units_of_kind(const SudokuLayout *layout, SudokuUnitKind kind) {
    return ((UINT64_C(1) << layout->size) - 1) << (int)kind * layout->size;
}

static Cells places_in(const Search *search, int unit) {
    return cells_and(search->position->holders[search->digit], search->position->members[unit]);
}

/* Whether some base unit would be down to one place without the fins. */
static bool is_sashimi(const Search *search, const Fish *fish) {
    for (uint64_t units = fish->base; units != 0; units &= units - 1) {
        if (cells_count(cells_minus(places_in(search, bits_lowest(units)), fish->fins)) < 2) {
            return true;
        }
    }
    return false;
}

/* The units that keep it from having only rows for its base and columns for its cover, or the
 * reverse. */
static uint64_t strays_of(const SudokuLayout *layout, const Fish *fish, SudokuUnitKind base) {
    SudokuUnitKind cover = base == SUDOKU_ROW ? SUDOKU_COLUMN : SUDOKU_ROW;
    return (fish->base & ~units_of_kind(layout, base)) |
           (fish->cover & ~units_of_kind(layout, cover));
}

/* A franken fish strays only into boxes, and a mutant anywhere. -1 is another search's fish. */
static int form_of(const Search *search, const Fish *fish) {
    int form = cells_any(fish->fins) ? SUDOKU_FINNED : 0;
    if (!search->mixed) {
        bool sashimi =
            form == SUDOKU_FINNED && fish->size <= LARGEST_SASHIMI && is_sashimi(search, fish);
        return sashimi ? SUDOKU_SASHIMI : form;
    }
    const SudokuLayout *layout = search->position->grid.layout;
    for (SudokuUnitKind base = SUDOKU_ROW; base <= SUDOKU_COLUMN; base++) {
        uint64_t strays = strays_of(layout, fish, base);
        if ((strays & ~units_of_kind(layout, SUDOKU_BOX)) == 0) {
            return strays == 0 ? -1 : form;
        }
    }
    return SUDOKU_MUTANT + form;
}

/* For a franken or mutant fish. The others have a row for each size. */
static int penalty_of(int size) {
    return 2 * (size - 2);
}

static void report(const Search *search, const Fish *fish) {
    Cells others = cells_or(cells_minus(fish->covered, fish->body), fish->covered_twice);
    int form = cells_meet(others, fish->targets) ? form_of(search, fish) : -1;
    if (form < 0) {
        return;
    }
    Cells removed =
        cells_and(others, sudoku_seeing_all(search->position, fish->fins, search->digit));
    SudokuStep *step = search->step;
    step->form = form;
    step->penalty = search->mixed ? penalty_of(fish->size) : 0;
    sudoku_step_remove_cells(step, &search->position->grid, removed, search->digit);
    sudoku_step_show_units(step, fish->base);
    sudoku_step_show_units(step, fish->cover);
    sudoku_step_show_cells(step, SUDOKU_BASE, cells_minus(fish->body, fish->fins));
    sudoku_step_show_cells(step, SUDOKU_FINS, fish->fins);
    while (cells_any(removed)) {
        sudoku_step_add_role(step, SUDOKU_COVER, cells_take(&removed));
    }
    sudoku_step_show_digits(step, 1U << search->digit);
    sudoku_step_report(step);
}

static void add_fin(const Search *search, Fish *fish, int cell) {
    cells_add(&fish->fins, cell);
    fish->targets = cells_and(fish->targets, search->position->peers[cell]);
}

static Fish with_cover(const Search *search, Fish fish, int unit) {
    Cells places = places_in(search, unit);
    fish.cover |= UINT64_C(1) << unit;
    fish.covered_twice = cells_or(fish.covered_twice, cells_and(fish.covered, places));
    fish.covered = cells_or(fish.covered, places);
    return fish;
}

/*
 * The targets that the base rules out, whatever the cover: those that see a cell of every way to
 * place the digit in all its units. For most bases, the first few ways leave none.
 */
static Cells ruled_out_by(Search *search, const Fish *fish) {
    struct {
        uint64_t units; /* still to be filled */
        Cells seen;
        Cells options;
    } stack[LARGEST + 1];
    const SudokuPosition *position = search->position;
    Cells targets = fish->targets;
    stack[0].units = fish->base;
    stack[0].seen = (Cells){0};
    stack[0].options = places_in(search, bits_lowest(fish->base));
    for (int depth = 0; depth >= 0 && search->tries_left-- > 0;) {
        if (!cells_any(stack[depth].options)) {
            depth--;
            continue;
        }
        int cell = cells_take(&stack[depth].options);
        uint64_t units = stack[depth].units & ~position->grid.layout->units_of[cell];
        Cells seen = cells_or(stack[depth].seen, position->peers[cell]);
        if (units == 0) {
            targets = cells_and(targets, seen);
            depth = cells_any(targets) ? depth : -1;
        } else if (!cells_within(targets, seen)) {
            stack[++depth].units = units;
            stack[depth].seen = seen;
            stack[depth].options = cells_minus(places_in(search, bits_lowest(units)), seen);
        }
    }
    return targets;
}

/*
 * The first open place is covered by one of its units, or else is a fin. A unit that has been tried
 * is not allowed again further on, so that no cover comes twice.
 */
static void choose_cover(Search *search, const Fish *base, Cells targets) {
    Fish stack[LARGEST + 1];
    uint64_t allowed[LARGEST + 1];
    stack[0] = *base;
    stack[0].targets = targets;
    allowed[0] = search->covers & ~base->base;
    for (int depth = 0; depth >= 0 && search->tries_left-- > 0;) {
        Fish *fish = &stack[depth];
        Cells open = cells_minus(fish->body, cells_or(fish->covered, fish->fins));
        if (!cells_any(open) || !cells_any(fish->targets)) {
            if (depth == fish->size) {
                report(search, fish);
            }
            depth--;
            continue;
        }
        int cell = cells_first(open);
        uint64_t units = search->position->grid.layout->units_of[cell] & allowed[depth];
        if (units == 0 || depth == fish->size) {
            add_fin(search, fish, cell);
        } else {
            allowed[depth] &= ~(UINT64_C(1) << bits_lowest(units));
            allowed[depth + 1] = allowed[depth];
            stack[++depth] = with_cover(search, *fish, bits_lowest(units));
        }
    }
}

/* Returns whether the fish could still remove something. */
static bool add_base(const Search *search, Fish *fish, int unit) {
    Cells places = places_in(search, unit);
    if ((search->bases >> unit & 1) == 0 ||
        !sudoku_has_several(search->position->grid.places[unit][search->digit])) {
        return false;
    }
    for (Cells twice = cells_and(fish->body, places); cells_any(twice);) {
        add_fin(search, fish, cells_take(&twice));
    }
    fish->size++;
    fish->base |= UINT64_C(1) << unit;
    fish->body = cells_or(fish->body, places);
    return cells_any(fish->targets);
}

/*
 * Returns whether a larger base could still remove something. It must remove some place that this
 * one does not, or there would be no end of franken and mutant fish.
 */
static bool try_base(Search *search, Fish *fish) {
    if (fish->size < search->smallest) {
        return true;
    }
    Cells ruled_out = ruled_out_by(search, fish);
    if (cells_any(ruled_out)) {
        choose_cover(search, fish, ruled_out);
    }
    fish->targets = cells_minus(fish->targets, ruled_out);
    return cells_any(fish->targets);
}

/* Tries a base, and each larger one that adds later units to it. */
static void choose_base(Search *search, const Fish *smallest, int last_unit) {
    Fish stack[LARGEST + 1];
    uint64_t later[LARGEST + 1];
    int size = smallest->size;
    stack[size] = *smallest;
    later[size] = search->bases & UINT64_MAX << last_unit << 1;
    size -= !try_base(search, &stack[size]);
    while (size >= smallest->size && search->tries_left > 0) {
        if (size == search->largest || later[size] == 0) {
            size--;
            continue;
        }
        int unit = bits_lowest(later[size]);
        later[size] &= later[size] - 1;
        later[size + 1] = later[size];
        stack[size + 1] = stack[size];
        if (add_base(search, &stack[size + 1], unit) && try_base(search, &stack[size + 1])) {
            size++;
        }
    }
}

static Search search_for(const SudokuPosition *position, int variant, int digit, int first_unit,
                         SudokuStep *step) {
    const SudokuLayout *layout = position->grid.layout;
    Search search = {
        .position = position, .step = step, .digit = digit, .tries_left = TRIES_A_PART};
    if (variant == SUDOKU_ANY_UNITS) {
        search.mixed = true;
        search.bases = search.covers = (UINT64_C(1) << layout->unit_count) - 1;
        search.largest =
            layout->size <= SUDOKU_CLASSIC_SIZE ? LARGEST_MIXED : LARGEST_MIXED_ON_BIG_BOARD;
        while (search.largest > 2 && !sudoku_step_may_cost(step, penalty_of(search.largest))) {
            search.largest--;
        }
    } else {
        bool in_rows = first_unit < layout->size;
        search.bases = units_of_kind(layout, in_rows ? SUDOKU_ROW : SUDOKU_COLUMN);
        search.covers = units_of_kind(layout, in_rows ? SUDOKU_COLUMN : SUDOKU_ROW);
        search.smallest = search.largest = variant;
    }
    return search;
}

/* A part is a digit and the first two units of the base, as a number in base `unit_count`. */
int sudoku_scan_fish(SudokuPosition *position, int variant, int part, SudokuStep *step) {
    if (!sudoku_know_unusable(position)) {
        return part;
    }
    int units = position->grid.layout->unit_count;
    int part_count = position->grid.layout->size * units * units;
    int digit = part / units / units;
    if (!cells_any(position->unusable[digit])) {
        return sudoku_next_part((digit + 1) * units * units - 1, part_count);
    }
    int first = part / units % units;
    Search search = search_for(position, variant, digit, first, step);
    Fish single = {.targets = position->unusable[digit]};
    for (int unit = 0; search.mixed && unit < units; unit++) {
        Cells places = places_in(&search, unit);
        if (cells_any(places)) { /* a single or an intersection removes these */
            single.targets =
                cells_minus(single.targets, sudoku_seeing_all(position, places, digit));
        }
    }
    int first_part = part - part % units;
    if (add_base(&search, &single, first)) {
        for (int second = part % units; second < units; second++) {
            Fish pair = single;
            if (second > first && add_base(&search, &pair, second)) {
                choose_base(&search, &pair, second);
                return sudoku_next_part(first_part + second, part_count);
            }
        }
    }
    return sudoku_next_part(first_part + units - 1, part_count);
}

/* A part is a digit. */
int sudoku_scan_overlays(SudokuPosition *position, int variant, int digit, SudokuStep *step) {
    (void)variant;
    if (!sudoku_know_unusable(position)) {
        return digit;
    }
    Cells unusable = position->unusable[digit];
    sudoku_step_remove_cells(step, &position->grid, unusable, digit);
    sudoku_step_show_cells(step, SUDOKU_BASE, cells_minus(position->holders[digit], unusable));
    sudoku_step_show_digits(step, 1U << digit);
    sudoku_step_report(step);
    return sudoku_next_part(digit, position->grid.layout->size);
}
