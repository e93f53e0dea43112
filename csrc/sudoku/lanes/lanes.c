#include "sudoku/lanes/lanes.h"

enum {
    SWEEPS_PER_CHOICE = 2,   /* choosing costs half a sweep, so a stalled lane waits for others */
    FEWEST_TO_TRANSPOSE = 5, /* the texts of fewer lanes move quicker one by one */
};

SudokuLanes *sudoku_lanes_new(Heap *heap, SimdLevel simd, int count) {
    if (count == SUDOKU_NARROW_LANES && simd > SIMD_AVX2) {
        simd = SIMD_AVX2; /* whose registers they fill */
    }
    /* Each guess settles a cell, which bounds the stacks. */
    size_t stacks = (size_t)count * SUDOKU_CLASSIC_CELLS * sizeof(SudokuBranch);
    SudokuLanes *lanes = heap_alloc(heap, 1, sizeof *lanes + stacks);
    if (lanes != NULL) {
        *lanes = (SudokuLanes){.count = count};
        lanes->kernel = SIMD_CHOOSE_WIDE(simd, &sudoku_kernel_portable, &sudoku_kernel_avx2,
                                         &sudoku_kernel_avx512);
    }
    return lanes;
}

void sudoku_lanes_start(SudokuLanes *lanes, int lane) {
    lanes->busy |= 1U << lane;
    lanes->positions.singles[lane] = 0;
    lanes->guesses[lane] = 0;
    lanes->depths[lane] = 0;
}

static bool transposes(const SudokuLanes *lanes, SudokuLaneSet set) {
    return lanes->kernel->read != NULL && bits_count(set) >= FEWEST_TO_TRANSPOSE;
}

void sudoku_lanes_read(SudokuLanes *lanes, SudokuLaneSet set, const char *const *texts) {
    for (SudokuLaneSet rest = set; rest != 0; rest &= rest - 1) {
        sudoku_lanes_start(lanes, bits_lowest(rest));
    }
    if (transposes(lanes, set)) {
        lanes->kernel->read(&lanes->positions, set, texts);
        return;
    }
    for (; set != 0; set &= set - 1) {
        int lane = bits_lowest(set);
        const char *text = texts[lane];
        UNROLLED
        for (int cell = 0; cell < SUDOKU_CLASSIC_CELLS; cell++) {
            lanes->positions.cells[cell][lane] = sudoku_lane_cell(text[cell]);
        }
    }
}

void sudoku_lanes_write(const SudokuLanes *lanes, SudokuLaneSet set, char *const *texts) {
    if (transposes(lanes, set)) {
        lanes->kernel->write(&lanes->positions, texts);
        return;
    }
    for (; set != 0; set &= set - 1) {
        int lane = bits_lowest(set);
        char *text = texts[lane];
        UNROLLED
        for (int cell = 0; cell < SUDOKU_CLASSIC_CELLS; cell++) {
            text[cell] = (char)('0' + sudoku_lanes_value(lanes, lane, cell));
        }
    }
}

static SudokuBranch *branch_at(SudokuLanes *lanes, int lane, int depth) {
    return &lanes->stacks[depth * lanes->count + lane];
}

static void guess(SudokuLanes *lanes, int lane) {
    int cell = lanes->positions.choice[lane];
    SudokuDigits digits = lanes->positions.cells[cell][lane];
    SudokuDigits rest = digits & (digits - 1);
    if (rest == 0) {
        return; /* the sweep filled the grid as it ended, and the next will check it */
    }
    SudokuBranch *branch = branch_at(lanes, lane, lanes->depths[lane]++);
    UNROLLED
    for (int i = 0; i < SUDOKU_CLASSIC_CELLS; i++) {
        branch->cells[i] = lanes->positions.cells[i][lane];
    }
    branch->cells[cell] = rest;
    lanes->positions.cells[cell][lane] = digits ^ rest;
    lanes->guesses[lane]++;
    lanes->nodes++;
}

SudokuEndings sudoku_lanes_advance(SudokuLanes *lanes) {
    SudokuLaneSet busy = lanes->busy;
    SudokuSweep sweep = lanes->kernel->sweep(&lanes->positions, busy);
    SudokuLaneSet stalled = busy & sweep.stalled & ~(sweep.failed | sweep.full);
    if (++lanes->sweeps % SWEEPS_PER_CHOICE == 0 && stalled != 0) {
        lanes->kernel->choose(&lanes->positions, stalled);
        for (; stalled != 0; stalled &= stalled - 1) {
            guess(lanes, bits_lowest(stalled));
        }
    }
    return (SudokuEndings){.solved = busy & sweep.full & ~sweep.failed,
                           .failed = busy & sweep.failed};
}

static void load_branch(SudokuLanes *lanes, int lane, const SudokuBranch *branch) {
    UNROLLED
    for (int i = 0; i < SUDOKU_CLASSIC_CELLS; i++) {
        lanes->positions.cells[i][lane] = branch->cells[i];
    }
    lanes->positions.singles[lane] = 0;
}

bool sudoku_lanes_backtrack(SudokuLanes *lanes, int lane) {
    if (lanes->depths[lane] == 0) {
        sudoku_lanes_stop(lanes, lane);
        return false;
    }
    load_branch(lanes, lane, branch_at(lanes, lane, --lanes->depths[lane]));
    return true;
}

/* The oldest branch of the deepest stack goes, as it is likely to be the most work. */
void sudoku_lanes_share(SudokuLanes *lanes) {
    SudokuLaneSet idle = ~lanes->busy & ((1U << SUDOKU_NARROW_LANES) - 1);
    for (; idle != 0; idle &= idle - 1) {
        int donor = 0;
        for (int lane = 1; lane < SUDOKU_NARROW_LANES; lane++) {
            donor = lanes->depths[lane] > lanes->depths[donor] ? lane : donor;
        }
        if (lanes->depths[donor] == 0) {
            return;
        }
        load_branch(lanes, bits_lowest(idle), branch_at(lanes, donor, 0));
        sudoku_lanes_start(lanes, bits_lowest(idle));
        lanes->depths[donor]--;
        for (int depth = 0; depth < lanes->depths[donor]; depth++) {
            *branch_at(lanes, donor, depth) = *branch_at(lanes, donor, depth + 1);
        }
    }
}
