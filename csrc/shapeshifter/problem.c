#include "shapeshifter/problem.h"

#include "core/bits.h"

/* Up to this many ways to place the pieces, the order of search does not matter. */
enum { SMALL_LAYOUTS = 1 << 16 };

static void pack_cell(const Problem *problem, uint64_t *grid, int cell, uint64_t value) {
    int bit = cell * problem->bits;
    grid[bit / 64] |= value << (bit % 64);
}

static bool add_piece(Problem *problem, Heap *heap, const ShapeBoard *board, int index) {
    Piece *piece = &problem->pieces[problem->piece_count++];
    const Shape *shape = &board->pieces[index].shape;
    *piece = (Piece){.shape = shape,
                     .index = index,
                     .down = board->rows - shape->rows + 1,
                     .across = board->cols - shape->cols + 1,
                     .mask = HEAP_ZEROED(heap, uint64_t, problem->words)};
    piece->spot_count = piece->down * piece->across;
    if (piece->mask == NULL) {
        return false;
    }
    for (int row = 0; row < shape->rows; row++) {
        uint32_t bits = shape->bits[row];
        uint32_t above = row > 0 ? shape->bits[row - 1] : 0;
        /* Each left edge has a right edge to match, and each top edge a bottom one. */
        piece->perimeter += 2 * (bits_count(bits & ~(bits << 1)) + bits_count(bits & ~above));
        for (; bits != 0; bits &= bits - 1, piece->area++) {
            pack_cell(problem, piece->mask, row * board->cols + bits_lowest(bits), 1);
        }
    }
    return true;
}

/*
 * A piece with a long perimeter is the easiest to recognize on the grid. Equal shapes end up side
 * by side.
 */
static bool goes_before(const Piece *a, const Piece *b) {
    if (a->perimeter != b->perimeter) {
        return a->perimeter > b->perimeter;
    }
    if (a->area != b->area) {
        return a->area > b->area;
    }
    for (int row = 0; row < SHAPESHIFTER_MAX_SIDE; row++) {
        if (a->shape->bits[row] != b->shape->bits[row]) {
            return a->shape->bits[row] > b->shape->bits[row];
        }
    }
    return false;
}

static void sort_pieces(Problem *problem) {
    for (int sorted = 1; sorted < problem->piece_count; sorted++) {
        Piece piece = problem->pieces[sorted];
        int at = sorted;
        for (; at > 0 && goes_before(&piece, &problem->pieces[at - 1]); at--) {
            problem->pieces[at] = problem->pieces[at - 1];
        }
        problem->pieces[at] = piece;
    }
}

/* Adds 1 to each cell that the piece covers from at least one of its spots. */
static void add_reach(const Problem *problem, const Piece *piece, uint8_t *reach) {
    uint32_t reached[SHAPESHIFTER_MAX_SIDE] = {0};
    for (int row = 0; row < piece->shape->rows; row++) {
        uint32_t smeared = 0;
        for (int col = 0; col < piece->across; col++) {
            smeared |= piece->shape->bits[row] << col;
        }
        for (int top = 0; top < piece->down; top++) {
            reached[top + row] |= smeared;
        }
    }
    for (int row = 0; row < problem->rows; row++) {
        for (int col = 0; col < problem->cols; col++) {
            reach[row * problem->cols + col] += reached[row] >> col & 1;
        }
    }
}

static void measure_pieces(Problem *problem) {
    uint8_t reach[SHAPESHIFTER_MAX_CELLS] = {0};
    int layouts = 1;
    for (int level = 0; level < problem->piece_count; level++) {
        const Piece *piece = &problem->pieces[level];
        add_reach(problem, piece, reach);
        problem->area += piece->area;
        if (layouts <= SMALL_LAYOUTS) { /* past that it might overflow */
            layouts *= piece->spot_count;
        }
    }
    int spare = problem->area;
    for (int cell = 0; cell < problem->cell_count; cell++) {
        spare -= problem->need[cell];
        problem->impossible |= problem->need[cell] > reach[cell];
    }
    problem->impossible |= spare < 0 || spare % problem->depth != 0;
    problem->wraps = spare / problem->depth;
    problem->small = layouts <= SMALL_LAYOUTS;
}

bool shapeshifter_problem_init(Problem *problem, Heap *heap, const ShapeBoard *board) {
    problem->rows = board->rows;
    problem->cols = board->cols;
    problem->cell_count = board->rows * board->cols;
    problem->depth = board->depth;
    problem->bits = board->depth <= 2 ? 1 : board->depth <= 4 ? 2 : 4;
    problem->words = (problem->cell_count * problem->bits + 63) / 64;
    /* The quotient has a 1 in every cell. */
    problem->highest = UINT64_MAX / ((1U << problem->bits) - 1) * (uint64_t)(board->depth - 1);
    for (int cell = 0; cell < problem->cell_count; cell++) {
        problem->need[cell] = (uint8_t)shapeshifter_need(board, cell);
        pack_cell(problem, problem->packed_need, cell, problem->need[cell]);
    }
    for (int index = 0; index < board->piece_count; index++) {
        if (board->pieces[index].placed) {
            continue;
        }
        if (!shapeshifter_fits(board, index, 0, 0)) {
            problem->impossible = true;
            return true;
        }
        if (!add_piece(problem, heap, board, index)) {
            return false;
        }
    }
    measure_pieces(problem);
    if (!problem->small) {
        sort_pieces(problem);
    }
    return true;
}
