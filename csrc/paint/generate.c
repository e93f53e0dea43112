#include "paint/generate.h"

#include <string.h>

#include "core/rng.h"

enum { SHIFT_ODDS = 2 };

/* A stroke that grew from its end into a neighbor, taking all of it or the part beyond a cut. */
typedef struct {
    int grown; /* a cell of each of the two strokes as they were */
    int shrunk;
} Change;

typedef enum { PROPOSING, BLANKING, JUDGING, FREEING } Phase;

struct PaintRound {
    Heap *heap;
    PaintBoard *before;
    PaintBoard *after;
    PaintBoard *blank;
    bool *changed; /* by cell */
    VEC(Change) changes;
    PaintRoundOptions options;
    Rng rng;

    Phase phase;
    Cursor cursor;
    PaintDeducer *deducer; /* for one test; the heap's newer blocks are all its own */
    bool is_screened;      /* the first test is over, which erases only the changed strokes */
    bool stuck;            /* no test has finished the whole puzzle yet */
    size_t kept;           /* of the changes, by that test */
};

static void clear_cells(PaintRound *round, const PaintStroke *stroke) {
    for (int i = 0; i < stroke->length; i++) {
        round->after->clues -= round->after->cells[stroke->cells[i]].length != 0;
        round->after->cells[stroke->cells[i]] = (PaintCell){0};
        round->changed[stroke->cells[i]] = true;
    }
}

static void add_stroke(PaintBoard *board, const PaintStroke *stroke, int color) {
    if (stroke->length > 0) {
        paint_board_add_clue(board, stroke->cells[0], stroke->length, color);
        paint_board_add_clue(board, stroke->cells[stroke->length - 1], stroke->length, color);
        paint_board_draw(board, stroke);
    }
}

static void reverse(PaintStroke *stroke) {
    for (int low = 0, high = stroke->length - 1; low < high; low++, high--) {
        int cell = stroke->cells[low];
        stroke->cells[low] = stroke->cells[high];
        stroke->cells[high] = cell;
    }
}

/* A bend could go round the other corner of its square if that is blank, and seems to if free. */
static bool has_loose_bend(const PaintRound *round, const PaintStroke *stroke) {
    for (int i = 2; i < stroke->length; i++) {
        int corner = stroke->cells[i - 2] + stroke->cells[i] - stroke->cells[i - 1];
        PaintCell cell = round->before->cells[corner];
        if (corner != stroke->cells[i - 1] &&
            (round->options.reasoning == PAINT_BY_SIGHT ? cell.length == 0 : !cell.painted)) {
            return true;
        }
    }
    return false;
}

/* Grows the stroke that ends at `end` through the cell `into`, to an end of the stroke there. */
static bool try_growing(PaintRound *round, int end, int into) {
    int max_length = round->options.max_length;
    Rng *rng = &round->rng;
    PaintStroke grown;
    PaintStroke shrunk;
    paint_board_trace(round->before, end, &grown);
    paint_board_stroke(round->before, into, &shrunk);
    if (shrunk.cells[0] == end || shrunk.cells[shrunk.length - 1] == end) {
        return false;
    }
    bool whole =
        round->before->cells[into].length != 0 && grown.length + shrunk.length <= max_length;
    if (whole ? shrunk.cells[0] != into : rng_below(rng, 2) == 0) {
        reverse(&shrunk);
    }
    int cut = 0;
    while (shrunk.cells[cut] != into) {
        cut++;
    }
    /* A cut leaves as many strokes as before, but gives later rounds new ends to join. */
    if (grown.length + shrunk.length - cut > max_length ||
        (cut > 0 && rng_below(rng, SHIFT_ODDS) != 0) || (cut == 1 && grown.length > 1)) {
        return false;
    }
    reverse(&grown);
    for (int i = cut; i < shrunk.length; i++) {
        grown.cells[grown.length++] = shrunk.cells[i];
    }
    shrunk.length = cut;
    if (has_loose_bend(round, &grown)) {
        return false;
    }
    clear_cells(round, &grown);
    clear_cells(round, &shrunk);
    add_stroke(round->after, &grown, round->before->cells[end].color);
    add_stroke(round->after, &shrunk, round->before->cells[end].color);
    return true;
}

/* Tries to grow the stroke that ends at a cell, if one does. It fails for lack of memory. */
static bool propose_change(PaintRound *round, int end) {
    const PaintBoard *board = round->before;
    PaintCell clue = board->cells[end];
    bool may_grow = round->options.singles_only ? clue.length == 1 : clue.length > 0;
    if (!may_grow || !clue.painted || rng_below(&round->rng, (uint32_t)round->options.odds) != 0) {
        return true;
    }
    int first = (int)rng_below(&round->rng, PAINT_DIRECTIONS);
    for (int turn = 0; turn < PAINT_DIRECTIONS && !round->changed[end]; turn++) {
        int into = paint_neighbor(board->rows, board->cols, end, (first + turn) % PAINT_DIRECTIONS);
        if (into != PAINT_NONE && !round->changed[into] && board->cells[into].painted &&
            board->cells[into].color == clue.color && try_growing(round, end, into)) {
            return VEC_PUSH(round->heap, &round->changes, (Change){end, into});
        }
    }
    return true;
}

static bool is_deduced(const PaintRound *round, const PaintGrid *grid, int old_cell) {
    PaintStroke stroke;
    paint_board_stroke(round->before, old_cell, &stroke);
    int cols = round->before->cols;
    for (int i = 0; i < stroke.length; i++) {
        int cell = paint_grid_cell(grid, stroke.cells[i] / cols, stroke.cells[i] % cols);
        if (grid->squares[cell].owner != PAINT_PAINTED) {
            return false;
        }
    }
    return true;
}

static void restore_stroke(PaintRound *round, int old_cell) {
    PaintStroke stroke;
    paint_board_stroke(round->before, old_cell, &stroke);
    for (int i = 0; i < stroke.length; i++) {
        int cell = stroke.cells[i];
        round->after->clues +=
            (round->before->cells[cell].length != 0) - (round->after->cells[cell].length != 0);
        round->after->cells[cell] = round->before->cells[cell];
    }
}

/* Each phase gives SOLVER_FOUND when it is over. */

static SolverStatus propose(PaintRound *round, Deadline *deadline) {
    Cursor *cursor = &round->cursor;
    int area = paint_board_area(round->before);
    while (cursor_next(cursor, 0, area, deadline)) {
        paint_board_copy_cells(round->after, round->before, cursor->begin, cursor->end);
        memset(round->changed + cursor->begin, 0, (size_t)(cursor->end - cursor->begin));
    }
    CURSOR_EACH (end, cursor, 1, area, deadline) {
        if (!propose_change(round, end)) {
            return SOLVER_NO_MEMORY;
        }
    }
    return cursor_finish(cursor, 2) ? SOLVER_FOUND : SOLVER_PAUSED;
}

static SolverStatus make_blank(PaintRound *round, Deadline *deadline) {
    Cursor *cursor = &round->cursor;
    while (cursor_next(cursor, 0, paint_board_area(round->after), deadline)) {
        paint_board_copy_cells(round->blank, round->after, cursor->begin, cursor->end);
        for (int cell = cursor->begin; cell < cursor->end; cell++) {
            if (round->is_screened || round->changed[cell]) {
                paint_board_clear_cell(round->blank, cell);
            }
        }
    }
    if (!cursor_finish(cursor, 1)) {
        return SOLVER_PAUSED;
    }
    round->kept = 0;
    round->deducer = HEAP_ARRAY(round->heap, PaintDeducer, 1);
    PaintReasoning asked = round->options.reasoning;
    PaintReasoning reasoning = asked == PAINT_BY_SIGHT ? PAINT_BY_ROUTES : asked;
    bool opened =
        round->deducer && paint_deducer_open(round->deducer, round->heap, round->blank, reasoning);
    return opened ? SOLVER_FOUND : SOLVER_NO_MEMORY;
}

/* Takes back the changes that deduction could not finish. */
static SolverStatus judge(PaintRound *round, Deadline *deadline) {
    const PaintGrid *grid = &round->deducer->grid;
    Cursor *cursor = &round->cursor;
    if (!cursor->paused && paint_deduce(round->deducer, deadline) == PAINT_STOPPED) {
        return grid->out_of_memory ? SOLVER_NO_MEMORY : SOLVER_PAUSED;
    }
    CURSOR_EACH (at, cursor, 0, grid->open_clues > 0 ? (int)round->changes.count : 0, deadline) {
        Change change = round->changes.items[at];
        if (is_deduced(round, grid, change.grown) && is_deduced(round, grid, change.shrunk)) {
            round->changes.items[round->kept++] = change;
        } else {
            restore_stroke(round, change.grown);
            restore_stroke(round, change.shrunk);
        }
    }
    if (!cursor_finish(cursor, 1)) {
        return SOLVER_PAUSED;
    }
    if (grid->open_clues > 0) { /* If no change is to blame, they all go. */
        round->changes.count = round->kept < round->changes.count ? round->kept : 0;
    }
    bool is_enough = round->options.reasoning == PAINT_BY_ANY_MEANS;
    round->stuck = round->is_screened ? grid->open_clues > 0 : !is_enough;
    round->is_screened = true;
    return SOLVER_FOUND;
}

static SolverStatus free_deducer(PaintRound *round, Deadline *deadline) {
    if (!heap_free_since(round->heap, round->deducer, deadline)) {
        return SOLVER_PAUSED;
    }
    heap_free(round->heap, round->deducer);
    return SOLVER_FOUND;
}

PaintRound *paint_round_new(Heap *heap, PaintBoard *solution, PaintRoundOptions options) {
    size_t size = paint_board_size(solution->rows, solution->cols);
    PaintRound *round = HEAP_ARRAY(heap, PaintRound, 1);
    if (round == NULL) {
        return NULL;
    }
    *round = (PaintRound){
        .heap = heap,
        .before = solution,
        .after = heap_alloc(heap, size, 1),
        .blank = heap_alloc(heap, size, 1),
        .changed = HEAP_ARRAY(heap, bool, paint_board_area(solution)),
        .options = options,
        .rng = rng_new(options.seed),
        .stuck = true,
    };
    return round->after && round->blank && round->changed ? round : NULL;
}

SolverStatus paint_lengthen(PaintRound *round, Deadline *deadline) {
    static SolverStatus (*const PHASES[])(PaintRound *, Deadline *) = {
        [PROPOSING] = propose,
        [BLANKING] = make_blank,
        [JUDGING] = judge,
        [FREEING] = free_deducer,
    };
    while (round->phase != BLANKING || (round->stuck && round->changes.count > 0)) {
        SolverStatus status = PHASES[round->phase](round, deadline);
        if (status != SOLVER_FOUND) {
            return status;
        }
        round->phase = round->phase == FREEING ? BLANKING : round->phase + 1;
    }
    if (!round->stuck) {
        paint_board_copy_cells(round->before, round->after, 0, paint_board_area(round->after));
    }
    return SOLVER_FOUND;
}
