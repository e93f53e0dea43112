#include "sudoku/layout.h"

#include "core/bits.h"

enum { MAX_JOINED_REGIONS = 4 };

static void join(SudokuLayout *layout, int cell, SudokuUnitKind kind, int index, int slot) {
    int unit = (int)kind * layout->size + index;
    layout->cells[unit][slot] = (uint8_t)cell;
    layout->memberships[cell][layout->membership_count[cell]++] =
        (SudokuMembership){(uint8_t)unit, (uint8_t)slot};
    layout->units_of[cell] |= UINT64_C(1) << unit;
}

static void join_cage(SudokuLayout *layout, const SudokuBoard *board, int cell) {
    int number = board->cages[cell];
    layout->cage_of[cell] = (uint16_t)(number != 0 ? number - 1 : SUDOKU_MAX_CELLS + cell);
    if (number != 0) {
        SudokuCage *cage = &layout->cages[number - 1];
        cage->sum = board->sums[number];
        cage->cells[cage->count++] = (uint8_t)cell;
    }
}

static void find_neighbors(const SudokuLayout *layout, SudokuArea neighbors[SUDOKU_MAX_UNITS]) {
    int size = layout->size;
    for (int line = 0; line < 2 * size; line++) {
        for (int slot = 1; slot < size; slot++) {
            int first = layout->memberships[layout->cells[line][slot - 1]][SUDOKU_BOX].unit;
            int second = layout->memberships[layout->cells[line][slot]][SUDOKU_BOX].unit;
            neighbors[first] |= UINT64_C(1) << second;
            neighbors[second] |= UINT64_C(1) << first;
        }
        if (line % size != 0) {
            neighbors[line - 1] |= UINT64_C(1) << line;
        }
    }
}

static bool is_listed(const SudokuArea *areas, int first, int count, SudokuArea area) {
    for (int i = first; i < count; i++) {
        if (areas[i] == area) {
            return true;
        }
    }
    return false;
}

static int list_areas(const SudokuLayout *layout, SudokuArea areas[SUDOKU_MAX_AREAS]) {
    SudokuArea neighbors[SUDOKU_MAX_UNITS] = {0};
    find_neighbors(layout, neighbors);
    int count = 0;
    for (; count < layout->unit_count; count++) {
        areas[count] = UINT64_C(1) << count;
    }
    /* Each round adds one unit to each area of the round before. */
    for (int units = 2, first = 0; units <= layout->size; units++) {
        int round = count;
        for (int i = first; i < round; i++) {
            bool of_regions = sudoku_unit_kind(layout, bits_lowest(areas[i])) == SUDOKU_BOX;
            if (of_regions && units > MAX_JOINED_REGIONS) {
                continue;
            }
            SudokuArea touching = 0;
            for (SudokuArea rest = areas[i]; rest != 0; rest &= rest - 1) {
                touching |= neighbors[bits_lowest(rest)];
            }
            touching &= ~areas[i];
            for (; touching != 0 && count < SUDOKU_MAX_AREAS; touching &= touching - 1) {
                SudokuArea area = areas[i] | UINT64_C(1) << bits_lowest(touching);
                if (!is_listed(areas, round, count, area)) {
                    areas[count++] = area;
                }
            }
        }
        first = round;
    }
    return count;
}

void sudoku_layout_init(SudokuLayout *layout, const SudokuBoard *board) {
    int size = board->size;
    *layout = (SudokuLayout){
        .size = size,
        .cell_count = size * size,
        .unit_count = 3 * size + (board->diagonal ? 2 : 0),
        .cage_count = board->cage_count,
        .jigsaw = board->jigsaw,
    };
    int members[SUDOKU_MAX_SIZE] = {0};
    for (int cell = 0; cell < layout->cell_count; cell++) {
        int row = cell / size;
        int col = cell % size;
        join(layout, cell, SUDOKU_ROW, row, col);
        join(layout, cell, SUDOKU_COLUMN, col, row);
        join(layout, cell, SUDOKU_BOX, board->regions[cell], members[board->regions[cell]]++);
        join_cage(layout, board, cell);
        if (board->diagonal && row == col) {
            join(layout, cell, SUDOKU_DIAGONAL, 0, row);
        }
        if (board->diagonal && row + col == size - 1) {
            join(layout, cell, SUDOKU_DIAGONAL, 1, row);
        }
    }
    if (layout->cage_count > 0) {
        layout->area_count = list_areas(layout, layout->areas);
    }
}

bool sudoku_all_differ(const SudokuLayout *layout, const uint8_t *cells, int count) {
    for (int i = 1; i < count; i++) {
        for (int k = 0; k < i; k++) {
            if (!sudoku_sees(layout, cells[i], cells[k])) {
                return false;
            }
        }
    }
    return true;
}
