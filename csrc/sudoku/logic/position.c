#include "sudoku/logic/position.h"

#include <stddef.h>
#include <string.h>

#include "sudoku/logic/subsets.h"

enum {
    LARGEST_SET_ON_BIG_BOARD = 4,
    OVERLAY_GUESSES = 1000, /* for one cell; past that it counts as usable */
};

SudokuPosition *sudoku_position_new(Heap *heap) {
    SudokuPosition *position = HEAP_ARRAY(heap, SudokuPosition, 1);
    if (position != NULL) { /* most hints never touch the rest, which is large */
        memset(position, 0, offsetof(SudokuPosition, opening));
        position->heap = heap;
    }
    return position;
}

void sudoku_position_start(SudokuPosition *position, const SudokuLayout *layout,
                           const SudokuBoard *board, const uint8_t *solution, bool unique) {
    sudoku_grid_init(&position->grid, layout, board);
    position->solution = solution;
    position->unique = unique;
    position->knows_peers = false;
}

static Cells peers_of(const SudokuPosition *position, int cell) {
    const SudokuLayout *layout = position->grid.layout;
    Cells peers = layout->rules->peers[cell];
    for (int i = 0; i < layout->membership_count[cell]; i++) {
        peers = cells_or(peers, position->members[layout->memberships[cell][i].unit]);
    }
    return cells_minus(peers, cells_only(cell));
}

void sudoku_position_index(SudokuPosition *position) {
    const SudokuGrid *grid = &position->grid;
    const SudokuLayout *layout = grid->layout;
    if (!position->knows_peers) {
        position->knows_peers = true;
        for (int unit = 0; unit < layout->unit_count; unit++) {
            position->members[unit] = sudoku_cells_at(grid, unit, sudoku_all_digits(layout->size));
        }
        for (int cell = 0; cell < layout->cell_count; cell++) {
            position->peers[cell] = peers_of(position, cell);
        }
    }
    memset(position->holders, 0, sizeof position->holders);
    for (int cell = 0; cell < layout->cell_count; cell++) {
        for (unsigned digits = grid->candidates[cell]; digits != 0; digits &= digits - 1) {
            cells_add(&position->holders[bits_lowest(digits)], cell);
        }
    }
    memcpy(position->unusable, position->holders, sizeof position->unusable);
    position->overlays_tried = position->set_lists_made = position->set_count = 0;
}

Cells sudoku_cells_at(const SudokuGrid *grid, int unit, unsigned slots) {
    Cells cells = {0};
    for (; slots != 0; slots &= slots - 1) {
        cells_add(&cells, sudoku_grid_cell(grid, unit, slots));
    }
    return cells;
}

unsigned sudoku_slots_of(const SudokuGrid *grid, int unit, Cells cells) {
    unsigned slots = 0;
    for (int slot = 0; slot < grid->layout->size; slot++) {
        slots |= (unsigned)cells_has(&cells, grid->layout->cells[unit][slot]) << slot;
    }
    return slots;
}

uint64_t sudoku_shared_units(const SudokuGrid *grid, int unit, unsigned slots) {
    uint64_t shared = UINT64_MAX;
    for (; slots != 0; slots &= slots - 1) {
        shared &= grid->layout->units_of[sudoku_grid_cell(grid, unit, slots)];
    }
    return shared;
}

Cells sudoku_seeing_all(const SudokuPosition *position, Cells cells, int digit) {
    Cells seeing = position->holders[digit];
    while (cells_any(cells)) {
        seeing = cells_and(seeing, position->peers[cells_take(&cells)]);
    }
    return seeing;
}

Cells sudoku_seeing_node(const SudokuPosition *position, SudokuNode node) {
    Cells seeing = position->holders[node.digit];
    for (unsigned slots = node.slots; slots != 0; slots &= slots - 1) {
        int cell = sudoku_grid_cell(&position->grid, node.unit, slots);
        seeing = cells_and(seeing, position->peers[cell]);
    }
    return seeing;
}

/* Part of a way to place a digit once in every unit that lacks it. */
typedef struct {
    uint64_t units; /* those that still do */
    Cells used;
    Cells open;
    Cells options; /* to try next */
} Overlay;

static Overlay with_cell(const SudokuPosition *position, Overlay overlay, int cell) {
    cells_add(&overlay.used, cell);
    overlay.units &= ~position->grid.layout->units_of[cell];
    overlay.open = cells_minus(overlay.open, position->peers[cell]);
    overlay.options = (Cells){0};
    for (uint64_t rest = overlay.units; rest != 0; rest &= rest - 1) {
        if (!cells_meet(overlay.open, position->members[bits_lowest(rest)])) {
            return overlay;
        }
    }
    if (overlay.units != 0) {
        overlay.options = cells_and(overlay.open, position->members[bits_lowest(overlay.units)]);
    }
    return overlay;
}

/* Looks for an overlay through the cell. One that it finds shows all its cells to be usable. */
static void try_overlay(SudokuPosition *position, int digit, int cell) {
    const SudokuGrid *grid = &position->grid;
    Overlay stack[SUDOKU_MAX_SIZE];
    Overlay empty = {.open = position->holders[digit]};
    for (int unit = 0; unit < grid->layout->unit_count; unit++) {
        empty.units |= (uint64_t)(sudoku_grid_missing(grid, unit) >> digit & 1) << unit;
    }
    stack[0] = with_cell(position, empty, cell);
    int guesses = 0;
    for (int depth = 0; depth >= 0;) {
        Overlay *overlay = &stack[depth];
        if (overlay->units == 0 || guesses == OVERLAY_GUESSES) {
            position->unusable[digit] = cells_minus(position->unusable[digit], overlay->used);
            return;
        }
        if (cells_any(overlay->options)) {
            int next = cells_take(&overlay->options);
            stack[++depth] = with_cell(position, *overlay, next);
            guesses++;
        } else {
            depth--;
        }
    }
}

bool sudoku_know_unusable(SudokuPosition *position) {
    const SudokuLayout *layout = position->grid.layout;
    while (position->overlays_tried < layout->size * layout->cell_count) {
        int digit = position->overlays_tried / layout->cell_count;
        int cell = position->overlays_tried++ % layout->cell_count;
        if (cells_has(&position->unusable[digit], cell)) {
            try_overlay(position, digit, cell);
            return false;
        }
    }
    return true;
}

/* Such a set says no more than its naked set and its other cells do apart. */
static bool holds_naked_set(const Subsets *set, int slot_count) {
    Subsets walk;
    for (int slot = 0; slot < slot_count; slot++) {
        walk.sets[slot] = (set->chosen >> slot & 1) != 0 ? set->sets[slot] : 0;
    }
    for (int size = 2; size < set->size; size++) {
        subsets_start(&walk, slot_count, size, size, size);
        if (subsets_next(&walk)) {
            return true;
        }
    }
    return false;
}

bool sudoku_know_sets(SudokuPosition *position) {
    const SudokuGrid *grid = &position->grid;
    const SudokuLayout *layout = grid->layout;
    int largest =
        layout->size <= SUDOKU_CLASSIC_SIZE ? SUDOKU_LARGEST_ALMOST_SET : LARGEST_SET_ON_BIG_BOARD;
    if (position->set_lists_made == largest * layout->unit_count) {
        return true;
    }
    int size = position->set_lists_made / layout->unit_count + 1;
    int unit = position->set_lists_made++ % layout->unit_count;
    Subsets walk;
    subsets_of_cells(&walk, grid, unit);
    subsets_start(&walk, layout->size, size, size + 1, size + 1);
    while (position->set_count < SUDOKU_MAX_ALMOST_SETS && subsets_next(&walk)) {
        /* Cells that share several units count in the first. */
        if (bits_lowest(sudoku_shared_units(grid, unit, walk.chosen)) == unit &&
            !holds_naked_set(&walk, layout->size)) {
            position->sets[position->set_count++] = (SudokuAlmostSet){
                (uint8_t)unit, (SudokuSlots)walk.chosen, (SudokuDigits)walk.united};
        }
    }
    return false;
}

bool sudoku_know_givens(SudokuPosition *position) {
    if (position->givens == NULL || position->proof >= GIVENS_UNIQUE) {
        return true;
    }
    if (position->proof == GIVENS_UNTRIED) {
        sudoku_search_start(position->search, position->givens, 0);
        position->proof = GIVENS_SOLVING;
    }
    SolverStatus status = sudoku_search_step(position->search);
    if (status == SOLVER_FOUND) {
        position->proof = position->proof == GIVENS_SOLVING ? GIVENS_PROVING : GIVENS_LOOSE;
    } else if (status == SOLVER_EXHAUSTED) {
        sudoku_grid_init(&position->opening, position->grid.layout, position->givens);
        position->proof = GIVENS_UNIQUE;
    }
    return false;
}
