/* The killer's sweep, for any width of vector. No branch depends on a position. */
#include "core/bits.h"
#include "sudoku/killer/kernel.h"

#ifdef SIMD_BUILDS_PATH

enum { PARTS = sizeof(KillerVector) / sizeof(Vector) };

/* A share of the lanes. Its arrays have PARTS vectors for each cell. */
typedef struct {
    const SudokuLayout *layout;
    Vector *cells;
    Vector *lows;
    Vector *highs;
} View;

SIMD_INLINE Vector *at(Vector *array, int cell) {
    return array + (size_t)cell * PARTS;
}

SIMD_INLINE Vector is_single(Vector digits) {
    return has_at_most(digits, 1);
}

SIMD_INLINE Vector count_bits(Vector bits) {
    bits -= bits >> 1 & 0x5555;
    bits = (bits & 0x3333) + (bits >> 2 & 0x3333);
    return (Vector)(((bits + (bits >> 4)) & 0x0F0F) * 0x0101) >> 8;
}

/* 1 << n for n from 0 to 15, since most vector units cannot shift each lane by its own count. */
SIMD_INLINE Vector bit_at(Vector n) {
    Vector bit = (n & 1) + 1;
    bit *= (n >> 1 & 1) * 3 + 1;
    bit *= (n >> 2 & 1) * 15 + 1;
    return bit * ((n >> 3 & 1) * 255 + 1);
}

/* How some cells that must differ share out the digits. */
typedef struct {
    Vector once;  /* digits with a place, or more */
    Vector twice; /* those with several */
    Vector settled;
    Vector repeated;
} Tally;

SIMD_INLINE void tally_add(Tally *tally, Vector digits) {
    Vector single = digits & is_single(digits);
    tally->repeated |= tally->settled & single;
    tally->settled |= single;
    tally->twice |= tally->once & digits;
    tally->once |= digits;
}

/* Applies naked and hidden singles to one of the cells. Two hidden singles leave it nothing. */
SIMD_INLINE Vector keep_singles(Vector digits, const Tally *tally) {
    digits &= ~tally->settled | is_single(digits);
    Vector hidden = digits & ~tally->twice;
    return (hidden & is_single(hidden)) | (digits & is_zero(hidden));
}

/* This and the other `apply` functions return something other than 0 where a rule is broken. */
SIMD_INLINE Vector apply_unit(View view, const uint8_t *cells) {
    int size = view.layout->size;
    Tally tally = {0};
    for (int i = 0; i < size; i++) {
        tally_add(&tally, *at(view.cells, cells[i]));
    }
    Vector broken = tally.repeated | (tally.once ^ sudoku_all_digits(size));
    for (int i = 0; i < size; i++) {
        Vector *cell = at(view.cells, cells[i]);
        *cell = keep_singles(*cell, &tally);
        broken |= is_zero(*cell);
    }
    return broken;
}

SIMD_INLINE Vector digits_at(View view, const uint8_t *cells, unsigned slots) {
    Vector digits = {0};
    for (; slots != 0; slots &= slots - 1) {
        digits |= *at(view.cells, cells[bits_lowest(slots)]);
    }
    return digits;
}

/* A digit that the sum needs, and can hold only within one unit, leaves the rest of that unit. */
SIMD_INLINE void point(View view, const SudokuSum *sum, SudokuOverlap overlap, Vector needed) {
    Vector kept = ~needed | digits_at(view, sum->cells, overlap.outside);
    for (unsigned slots = overlap.others; slots != 0; slots &= slots - 1) {
        *at(view.cells, view.layout->cells[overlap.unit][bits_lowest(slots)]) &= kept;
    }
}

/*
 * Tries one combination in the cells, with a round of singles. Where it fits, it adds the digit
 * that each cell could hold to `kept`. Returns where that is.
 */
SIMD_INLINE Vector try_set(const Vector *options, int count, Vector set, Vector required,
                           Vector *kept) {
    Tally tally = {0};
    for (int i = 0; i < count; i++) {
        tally_add(&tally, options[i] & set);
    }
    Vector misfit = tally.repeated | (tally.once ^ set) | (required & ~set);
    Vector own[SUDOKU_MAX_SIZE];
    for (int i = 0; i < count; i++) {
        own[i] = keep_singles(options[i] & set, &tally);
        misfit |= is_zero(own[i]);
    }
    Vector fits = is_zero(misfit);
    for (int i = 0; i < count; i++) {
        kept[i] |= own[i] & fits;
    }
    return fits;
}

/* For `count` cells that differ. A digit that the rest of a unit cannot take must be theirs. */
SIMD_INLINE Vector apply_sets(View view, const SudokuSum *sum, int count,
                              const SudokuDigits *sets) {
    Vector options[SUDOKU_MAX_SIZE];
    Vector kept[SUDOKU_MAX_SIZE];
    for (int i = 0; i < count; i++) {
        options[i] = *at(view.cells, sum->cells[i]);
        kept[i] = all_of(0);
    }
    Vector required = {0};
    for (int i = 0; i < sum->overlap_count; i++) {
        SudokuOverlap overlap = sum->overlaps[i];
        required |= ~digits_at(view, view.layout->cells[overlap.unit], overlap.others);
    }
    required &= sudoku_all_digits(view.layout->size);
    Vector spared = {0};
    Vector any_fits = {0};
    for (int i = 0; i < sum->set_count; i++) {
        Vector fits = try_set(options, count, all_of(sets[i]), required, kept);
        spared |= ~all_of(sets[i]) & fits;
        any_fits |= fits;
    }
    for (int i = 0; i < count; i++) {
        *at(view.cells, sum->cells[i]) = kept[i];
    }
    for (int i = 0; i < sum->overlap_count; i++) {
        point(view, sum, sum->overlaps[i], ~spared);
    }
    return ~any_fits;
}

/* With a constant count, the compiler keeps the cells in registers. */
SIMD_INLINE Vector apply_cage(View view, const SudokuSum *sum, const SudokuDigits *sets) {
    switch (sum->count) {
    case 2:
        return apply_sets(view, sum, 2, sets);
    case 3:
        return apply_sets(view, sum, 3, sets);
    case 4:
        return apply_sets(view, sum, 4, sets);
    case 5:
        return apply_sets(view, sum, 5, sets);
    default:
        return apply_sets(view, sum, sum->count, sets);
    }
}

SIMD_INLINE void find_bounds(View view) {
    for (int cell = 0; cell < view.layout->cell_count; cell++) {
        Vector digits = *at(view.cells, cell);
        *at(view.lows, cell) = count_bits(~digits & (digits - 1));
        for (int shift = 1; shift < SUDOKU_MAX_SIZE; shift *= 2) {
            digits |= digits >> shift;
        }
        *at(view.highs, cell) = count_bits(digits >> 1);
    }
}

SIMD_INLINE void tighten(View view, int cell, Vector rise, Vector fall) {
    Vector low = *at(view.lows, cell);
    Vector high = *at(view.highs, cell);
    *at(view.highs, cell) = smaller(high, low + rise);
    *at(view.lows, cell) = larger(low, high - fall);
}

/* For any cells. None can leave its low or its high by more than all the others allow. */
SIMD_INLINE Vector apply_bounds(View view, const SudokuSum *sum) {
    Vector rise = all_of(sum->total - sum->added + (sum->count - sum->added)); /* digits from 0 */
    Vector fall = -rise;
    for (int i = 0; i < sum->added; i++) {
        rise -= *at(view.lows, sum->cells[i]);
        fall += *at(view.highs, sum->cells[i]);
    }
    for (int i = sum->added; i < sum->count; i++) {
        rise += *at(view.highs, sum->cells[i]);
        fall -= *at(view.lows, sum->cells[i]);
    }
    for (int i = 0; i < sum->added; i++) {
        tighten(view, sum->cells[i], rise, fall);
    }
    for (int i = sum->added; i < sum->count; i++) {
        tighten(view, sum->cells[i], fall, rise);
    }
    return is_less(rise | fall, all_of(0));
}

/* Cuts the cells down to their bounds, and then counts them and chooses among them. */
SIMD_INLINE void conclude(View view, KillerPositions *positions, int part) {
    Vector surplus = {0};
    Vector choice = {0};
    Vector cheapest = all_of(INT16_MAX);
    for (int cell = 0; cell < view.layout->cell_count; cell++) {
        Vector *digits = at(view.cells, cell);
        *digits &= -bit_at(*at(view.lows, cell)) & (2 * bit_at(*at(view.highs, cell)) - 1);
        Vector extra = count_bits(*digits & (*digits - 1));
        Vector cost = (extra * positions->costs[cell]) | is_zero(extra) >> 1;
        choice = larger(choice, all_of(cell) & is_less(cost, cheapest));
        cheapest = smaller(cheapest, cost);
        surplus += extra;
    }
    ((Vector *)&positions->surplus)[part] = surplus;
    ((Vector *)&positions->choice)[part] = choice;
}

SIMD_INLINE Vector blame(Vector failed, Vector broken, int rule) {
    return failed | (is_zero(failed) & ~is_zero(broken) & all_of(rule));
}

SIMD_TARGET void SIMD_NAME(killer_sweep)(const SudokuLayout *layout, const SudokuSums *sums,
                                         KillerPositions *positions) {
    for (int part = 0; part < PARTS; part++) {
        View view = {layout, (Vector *)positions->cells + part, (Vector *)positions->lows + part,
                     (Vector *)positions->highs + part};
        Vector failed = {0};
        for (int unit = 0; unit < layout->unit_count; unit++) {
            failed = blame(failed, apply_unit(view, layout->cells[unit]), 1 + unit);
        }
        for (int i = 0; i < sums->count; i++) {
            const SudokuSum *sum = &sums->items[i];
            if (sum->set_count > 0) {
                Vector broken = apply_cage(view, sum, &sums->sets[sum->first_set]);
                failed = blame(failed, broken, KILLER_FIRST_SUM + i);
            }
        }
        find_bounds(view);
        for (int i = 0; i < sums->count; i++) {
            if (sums->items[i].set_count == 0) {
                failed = blame(failed, apply_bounds(view, &sums->items[i]), KILLER_FIRST_SUM + i);
            }
        }
        conclude(view, positions, part);
        ((Vector *)&positions->failed)[part] = failed;
    }
}

#endif
