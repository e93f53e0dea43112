/*
 * The kernel, for any width of vector.
 *
 * A triad is the three cells where a line crosses a box. A sweep visits the boxes in turn, and each
 * learns from the other four in its band and stack through two sets that they keep for each triad:
 * the digits that it can hold, and those that could go elsewhere in its box. That yields naked and
 * hidden singles, pointing and claiming, and triples within a triad.
 */
#include "sudoku/lanes/kernel.h"

#ifdef SIMD_BUILDS_PATH

/*
 * Unrolled, a narrower sweep outgrows many a CPU's cache of decoded instructions, and on some
 * targets takes minutes to compile.
 */
#if SIMD_BITS == 512
#define EACH_BOX UNROLLED
#else
#define EACH_BOX
#endif

enum { ACROSS, DOWN };

enum {
    ALL_DIGITS = 0x1ff,

    /* A cell's merit as a guess has these fields, from the lowest bits up. */
    MERIT_CELL = 0x7f,
    MERIT_PEER = 0x80, /* five bits of points for open peers */
    MERIT_OPEN = 0x1000,
    MERIT_TRIPLE = 0x2000,
    MERIT_PAIR = 0x3000,

    /* An open peer in a cell's lines, beyond its box, scores 1 point. */
    BOX_POINTS = 2,    /* for one in its box */
    TRIAD_PENALTY = 3, /* for one in either of its triads */
    BASE_POINTS = 8,   /* so that the points are never below 0 */
};

/* Both are indexed by direction and then by triad. */
typedef struct {
    Vector inside[2][3];
    Vector elsewhere[2][3];
} Triads;

typedef struct {
    Vector singles;
    Vector least;   /* of the cells' sets, so 0 if one is empty */
    Vector present; /* the digits that every box can hold */
} Tally;

/* The top left cell of each box. */
static const uint8_t CORNERS[9] = {0, 3, 6, 27, 30, 33, 54, 57, 60};

/* For each box, the other two in its band and the other two in its stack. */
static const uint8_t NEIGHBORS[9][2][2] = {
    {{1, 2}, {3, 6}}, {{0, 2}, {4, 7}}, {{0, 1}, {5, 8}}, {{4, 5}, {0, 6}}, {{3, 5}, {1, 7}},
    {{3, 4}, {2, 8}}, {{7, 8}, {0, 3}}, {{6, 8}, {1, 4}}, {{6, 7}, {2, 5}},
};

SIMD_TERNARY(in_any, a | b | c)
SIMD_TERNARY(in_all, (a) & (b) & (c))
SIMD_TERNARY(in_two, (a & b) | (c & (a | b)))
SIMD_TERNARY(in_either_but, (a | b) & ~c)
SIMD_TERNARY(without_but, (a & ~b) | c)

SIMD_INLINE SudokuLaneSet lanes_equal(Vector a, Vector b) {
    return lanes_of(are_disjoint(a ^ b, a ^ b));
}

/* Whether any lane of the vector that starts at `lane` is in the set. */
static ALWAYS_INLINE bool is_wanted(SudokuLaneSet lanes, int lane) {
    return (lanes >> lane & UINT32_MAX >> (SUDOKU_LANES - VECTOR_LANES)) != 0;
}

static ALWAYS_INLINE int cell_of(int box, int slot) {
    return CORNERS[box] + slot / 3 * 9 + slot % 3;
}

SIMD_INLINE void load_box(const SudokuPositions *positions, int lane, int box, Vector cells[9]) {
    UNROLLED
    for (int slot = 0; slot < 9; slot++) {
        cells[slot] = load(&positions->cells[cell_of(box, slot)][lane]);
    }
}

SIMD_INLINE void unite_triads(const Vector cells[9], Vector inside[2][3]) {
    UNROLLED
    for (int i = 0; i < 3; i++) {
        inside[ACROSS][i] = in_any(cells[3 * i], cells[3 * i + 1], cells[3 * i + 2]);
        inside[DOWN][i] = in_any(cells[i], cells[i + 3], cells[i + 6]);
    }
}

/* A triad with only three candidates takes them all, so none of them can go elsewhere. */
SIMD_INLINE void summarize(const Vector cells[9], Triads *triads) {
    Vector inside[2][3];
    unite_triads(cells, inside);
    UNROLLED
    for (int way = ACROSS; way <= DOWN; way++) {
        UNROLLED
        for (int i = 0; i < 3; i++) {
            Vector digits = inside[way][i];
            Vector taken = only_if(has_at_most(digits, 3), digits);
            triads->inside[way][i] = digits;
            triads->elsewhere[way][i] =
                in_either_but(inside[way][(i + 1) % 3], inside[way][(i + 2) % 3], taken);
        }
    }
}

/*
 * A triad may hold a digit if neither neighbor needs it in that line, and if the two other lines
 * can get it from a neighbor.
 */
SIMD_INLINE void apply_neighbors(const Triads *const neighbors[2][2], Vector cells[9]) {
    Vector allowed[2][3];
    UNROLLED
    for (int way = ACROSS; way <= DOWN; way++) {
        const Triads *one = neighbors[way][0];
        const Triads *two = neighbors[way][1];
        Vector supplied[3];
        UNROLLED
        for (int i = 0; i < 3; i++) {
            supplied[i] = one->inside[way][i] | two->inside[way][i];
        }
        UNROLLED
        for (int i = 0; i < 3; i++) {
            allowed[way][i] = in_all(one->elsewhere[way][i] & two->elsewhere[way][i],
                                     supplied[(i + 1) % 3], supplied[(i + 2) % 3]);
        }
    }
    UNROLLED
    for (int slot = 0; slot < 9; slot++) {
        cells[slot] = in_all(cells[slot], allowed[ACROSS][slot / 3], allowed[DOWN][slot % 3]);
    }
}

SIMD_INLINE void apply_naked_singles(Vector cells[9], Tally *tally) {
    Vector own[9];
    UNROLLED
    for (int slot = 0; slot < 9; slot++) {
        Mask is_single = are_disjoint(cells[slot], cells[slot] - 1);
        tally->singles = count_if(is_single, tally->singles);
        own[slot] = only_if(is_single, cells[slot]);
    }
    Vector taken = in_any(in_any(own[0], own[1], own[2]), in_any(own[3], own[4], own[5]),
                          in_any(own[6], own[7], own[8]));
    UNROLLED
    for (int slot = 0; slot < 9; slot++) {
        cells[slot] = without_but(cells[slot], taken, own[slot]);
    }
}

/* A digit has one place in the box if it has one row and one column there. */
SIMD_INLINE void apply_hidden_singles(Vector cells[9]) {
    Vector inside[2][3];
    unite_triads(cells, inside);
    Vector lone = ~(in_two(inside[ACROSS][0], inside[ACROSS][1], inside[ACROSS][2]) |
                    in_two(inside[DOWN][0], inside[DOWN][1], inside[DOWN][2]));
    UNROLLED
    for (int slot = 0; slot < 9; slot++) {
        cells[slot] = narrow(cells[slot], lone);
    }
}

SIMD_INLINE void reason(const Triads *const neighbors[2][2], Vector cells[9], Triads *triads,
                        Tally *tally) {
    apply_neighbors(neighbors, cells);
    apply_hidden_singles(cells); /* before the naked ones, which saves one sweep in fifteen */
    apply_naked_singles(cells, tally);
    UNROLLED
    for (int slot = 0; slot < 9; slot++) {
        tally->least = smaller(tally->least, cells[slot]);
    }
    summarize(cells, triads);
    const Vector *rows = triads->inside[ACROSS];
    tally->present &= in_any(rows[0], rows[1], rows[2]);
}

SIMD_INLINE Tally new_tally(void) {
    return (Tally){.least = all_of(ALL_DIGITS), .present = all_of(ALL_DIGITS)};
}

SIMD_INLINE SudokuLaneSet failures_in(const Tally *tally) {
    Vector sound = only_if(are_disjoint(~tally->present, all_of(ALL_DIGITS)), tally->least);
    return lanes_equal(sound, all_of(0));
}

SIMD_INLINE void sweep_box(SudokuPositions *positions, int lane, int box, Triads triads[9],
                           Tally *tally) {
    const Triads *const neighbors[2][2] = {
        {&triads[NEIGHBORS[box][ACROSS][0]], &triads[NEIGHBORS[box][ACROSS][1]]},
        {&triads[NEIGHBORS[box][DOWN][0]], &triads[NEIGHBORS[box][DOWN][1]]},
    };
    Vector cells[9];
    load_box(positions, lane, box, cells);
    reason(neighbors, cells, &triads[box], tally);
    UNROLLED
    for (int slot = 0; slot < 9; slot++) {
        store(&positions->cells[cell_of(box, slot)][lane], cells[slot]);
    }
}

SIMD_TARGET static SudokuSweep sweep(SudokuPositions *positions, SudokuLaneSet lanes) {
    SudokuSweep result = {0};
    for (int lane = 0; lane < SUDOKU_LANES; lane += VECTOR_LANES) {
        if (!is_wanted(lanes, lane)) {
            continue;
        }
        Triads triads[9];
        for (int box = 1; box < 9; box++) { /* the first is swept before any other asks of it */
            Vector cells[9];
            load_box(positions, lane, box, cells);
            summarize(cells, &triads[box]);
        }
        Tally tally = new_tally();
        EACH_BOX
        for (int box = 0; box < 9; box++) {
            sweep_box(positions, lane, box, triads, &tally);
        }
        result.failed |= failures_in(&tally) << lane;
        result.full |= lanes_equal(tally.singles, all_of(SUDOKU_CLASSIC_CELLS)) << lane;
        result.stalled |= lanes_equal(tally.singles, load(&positions->singles[lane])) << lane;
        store(&positions->singles[lane], tally.singles);
    }
    return result;
}

#if SIMD_BITS <= 256

enum { PARTS = SUDOKU_BOX_LANES / VECTOR_LANES, LANES_OF_BOXES = 0x777 };

/* Gives each lane of one part the triads of the box that is so many places on, in each way. */
SIMD_INLINE Triads fetch_triads(const Triads triads[PARTS], int part, int places) {
    Triads fetched;
    UNROLLED
    for (int way = ACROSS; way <= DOWN; way++) {
        UNROLLED
        for (int i = 0; i < 3; i++) {
            Vector inside[PARTS];
            Vector elsewhere[PARTS];
            UNROLLED
            for (int from = 0; from < PARTS; from++) {
                inside[from] = triads[from].inside[way][i];
                elsewhere[from] = triads[from].elsewhere[way][i];
            }
            fetched.inside[way][i] = turn_square(inside, part, way == DOWN, places);
            fetched.elsewhere[way][i] = turn_square(elsewhere, part, way == DOWN, places);
        }
    }
    return fetched;
}

SIMD_TARGET SolverStatus SIMD_NAME(sudoku_deduce)(SudokuBoxes *boxes) {
    Vector cells[PARTS][9];
    Triads triads[PARTS];
    Vector sums[PARTS] = {0}; /* of the cells' sets, which only shrink */
    for (int part = 0; part < PARTS; part++) {
        UNROLLED
        for (int slot = 0; slot < 9; slot++) {
            cells[part][slot] = load(&boxes->slots[slot][part * VECTOR_LANES]);
        }
        summarize(cells[part], &triads[part]);
    }
    SudokuSweep last;
    do {
        Triads before[PARTS]; /* so that no part sees another's news sooner on a narrower path */
        memcpy(before, triads, sizeof before);
        last = (SudokuSweep){0};
#ifndef SIMD_PLAIN
        UNROLLED
#endif
        for (int part = 0; part < PARTS; part++) {
            Triads one = fetch_triads(before, part, 1);
            Triads two = fetch_triads(before, part, 2);
            Tally tally = new_tally();
            reason((const Triads *const[2][2]){{&one, &two}, {&one, &two}}, cells[part],
                   &triads[part], &tally);
            Vector sum = {0};
            UNROLLED
            for (int slot = 0; slot < 9; slot++) {
                sum += cells[part][slot];
            }
            last.failed |= failures_in(&tally) << part * VECTOR_LANES;
            last.full |= lanes_equal(tally.singles, all_of(9)) << part * VECTOR_LANES;
            last.stalled |= lanes_equal(sum, sums[part]) << part * VECTOR_LANES;
            sums[part] = sum;
        }
    } while (((last.failed & LANES_OF_BOXES) == 0) & ((~last.stalled & LANES_OF_BOXES) != 0));
    for (int part = 0; part < PARTS; part++) {
        UNROLLED
        for (int slot = 0; slot < 9; slot++) {
            store(&boxes->slots[slot][part * VECTOR_LANES], cells[part][slot]);
        }
    }
    return (last.failed & LANES_OF_BOXES) != 0  ? SOLVER_EXHAUSTED
           : (~last.full & LANES_OF_BOXES) == 0 ? SOLVER_FOUND
                                                : SOLVER_PAUSED;
}

#endif

/* Gives the box's cells their merit but for the peers, and counts the open cells in its triads. */
SIMD_INLINE void score_cells(const Vector cells[9], Vector merits[9], Vector open[2][3]) {
    Vector as_peer[9];
    UNROLLED
    for (int slot = 0; slot < 9; slot++) {
        merits[slot] = by_bit_count(cells[slot], MERIT_PAIR, MERIT_TRIPLE, MERIT_OPEN);
        as_peer[slot] = smaller(merits[slot], all_of(MERIT_PEER));
    }
    UNROLLED
    for (int i = 0; i < 3; i++) {
        open[ACROSS][i] = as_peer[3 * i] + as_peer[3 * i + 1] + as_peer[3 * i + 2];
        open[DOWN][i] = as_peer[i] + as_peer[i + 3] + as_peer[i + 6];
    }
}

SIMD_INLINE Vector best_in_box(int box, const Vector merits[9], Vector open[9][2][3]) {
    Vector lines[2][3];
    UNROLLED
    for (int way = ACROSS; way <= DOWN; way++) {
        const uint8_t *neighbors = NEIGHBORS[box][way];
        UNROLLED
        for (int i = 0; i < 3; i++) {
            lines[way][i] = open[neighbors[0]][way][i] + open[neighbors[1]][way][i] -
                            open[box][way][i] * TRIAD_PENALTY +
                            (uint16_t)(way == ACROSS ? 9 * i : i);
        }
    }
    Vector in_box = open[box][ACROSS][0] + open[box][ACROSS][1] + open[box][ACROSS][2];
    in_box = in_box * BOX_POINTS + (uint16_t)(BASE_POINTS * MERIT_PEER + CORNERS[box]);
    Vector best = {0};
    UNROLLED
    for (int row = 0; row < 3; row++) {
        Vector shared = lines[ACROSS][row] + in_box;
        UNROLLED
        for (int col = 0; col < 3; col++) {
            best = larger(best, merits[3 * row + col] + shared + lines[DOWN][col]);
        }
    }
    return best;
}

/*
 * The best guess has the fewest candidates, and then the most open peers. Those in its own triads
 * count against it: one of them may only trade digits with it, which tells the rest nothing.
 */
SIMD_TARGET static void choose(SudokuPositions *positions, SudokuLaneSet lanes) {
    for (int lane = 0; lane < SUDOKU_LANES; lane += VECTOR_LANES) {
        if (!is_wanted(lanes, lane)) {
            continue;
        }
        Vector merits[9][9];
        Vector open[9][2][3];
        for (int box = 0; box < 9; box++) {
            Vector cells[9];
            load_box(positions, lane, box, cells);
            score_cells(cells, merits[box], open[box]);
        }
        Vector best = {0};
        for (int box = 0; box < 9; box++) {
            best = larger(best, best_in_box(box, merits[box], open));
        }
        store(&positions->choice[lane], best & MERIT_CELL);
    }
}

#ifdef SIMD_SHUFFLES

/*
 * Moves puzzles between their text and the lanes. A vector is taken as blocks of 16 bytes, and
 * every eighth lane gives one a piece of its text. Transposing eight such vectors, block by block,
 * leaves each lane with two of its own characters in each.
 */
enum { BLOCK = 16, LAST_BLOCK = SUDOKU_CLASSIC_CELLS - BLOCK };

SIMD_INLINE void transpose(Vector rows[8]) {
    UNROLLED
    for (int round = 0; round < 3; round++) {
        Vector mixed[8];
        UNROLLED
        for (int i = 0; i < 4; i++) {
            interleave(rows[i], rows[i + 4], &mixed[2 * i]);
        }
        UNROLLED
        for (int i = 0; i < 8; i++) {
            rows[i] = mixed[i];
        }
    }
}

/* The last block overlaps the one before. */
static ALWAYS_INLINE int block_start(int cell) {
    return cell < LAST_BLOCK ? cell : LAST_BLOCK;
}

SIMD_INLINE void store_if(Mask mask, uint16_t *lanes, Vector vector) {
    store(lanes, pick(mask, vector, load(lanes)));
}

SIMD_TARGET static void read_texts(SudokuPositions *positions, SudokuLaneSet lanes,
                                   const char *const *texts) {
    /* The two bytes of a cell's candidates, by the low four bits of its digit or dot. */
    static const uint8_t LOW[16] = {0xff, 1, 2, 4, 8, 16, 32, 64, 128, 0, ['.' & 15] = 0xff};
    static const uint8_t HIGH[16] = {[0] = 1, [9] = 1, ['.' & 15] = 1};
    for (int lane = 0; lane < SUDOKU_LANES; lane += VECTOR_LANES) {
        Mask wanted = mask_of(lanes >> lane);
        for (int cell = 0; cell < SUDOKU_CLASSIC_CELLS; cell += BLOCK) {
            int first = block_start(cell);
            Vector pairs[8];
            UNROLLED
            for (int i = 0; i < 8; i++) {
                pairs[i] = load_blocks(texts + lane + i, first);
            }
            transpose(pairs);
            UNROLLED
            for (int i = 0; i < 8; i++) {
                Vector low = (Vector)look_up(LOW, (Bytes)pairs[i]);
                Vector high = (Vector)look_up(HIGH, (Bytes)pairs[i]);
                store_if(wanted, &positions->cells[first + 2 * i][lane], (low & 0xff) | high << 8);
                store_if(wanted, &positions->cells[first + 2 * i + 1][lane],
                         low >> 8 | (high & 0xff00));
            }
        }
    }
}

SIMD_TARGET static void write_texts(const SudokuPositions *positions, char *const *texts) {
    /* Each single bit, times this de Bruijn sequence, has different top four bits. */
    enum { SEQUENCE = 0x09af };
    static const uint8_t SYMBOLS[16] = {
        '1', '2', '3', '6', '4', [6] = '7', [9] = '5', [10] = '9', [13] = '8'};
    for (int lane = 0; lane < SUDOKU_LANES; lane += VECTOR_LANES) {
        for (int cell = 0; cell < SUDOKU_CLASSIC_CELLS; cell += BLOCK) {
            int first = block_start(cell);
            Vector pairs[8];
            UNROLLED
            for (int i = 0; i < 8; i++) {
                Vector one = load(&positions->cells[first + 2 * i][lane]) * SEQUENCE;
                Vector two = load(&positions->cells[first + 2 * i + 1][lane]) * SEQUENCE;
                pairs[i] = (Vector)look_up(SYMBOLS, (Bytes)(one >> 12 | (two >> 4 & 0x0f00)));
            }
            transpose(pairs);
            UNROLLED
            for (int i = 0; i < 8; i++) {
                store_blocks(texts + lane + i, first, pairs[i]);
            }
        }
    }
}

const SudokuKernel SIMD_NAME(sudoku_kernel) = {sweep, choose, read_texts, write_texts};
#else
const SudokuKernel SIMD_NAME(sudoku_kernel) = {sweep, choose, NULL, NULL};
#endif

#endif
