#include "sudoku/batch.h"

#include <stdatomic.h>
#include <string.h>

#include "core/parallel.h"
#include "sudoku/lanes/lanes.h"
#include "sudoku/search.h"

enum {
    CELLS = SUDOKU_CLASSIC_CELLS,
    ANSWER_BYTES = CELLS + 1,
    CLAIMS_PER_SHARE = 2,
    MAX_REMARK_WORD = 64,
    SAMPLED_CELLS = 64, /* whole vectors, and enough to tell a map of regions by */
    NOT_STARTED = -1,
    SWEEP_WORK = 1500,
};

typedef struct {
    SudokuLanes *lanes;
    SudokuSearch *search;
    size_t next; /* it has claimed the puzzles from here up to `end` */
    size_t end;
    size_t puzzle_in[SUDOKU_LANES];
    const char *texts[SUDOKU_LANES];
    SudokuLaneSet answered; /* those that have met one solution */
    SudokuLaneSet lost;     /* those whose puzzles are for the general search, the lowest first */
    int lost_solutions;     /* that the search has met, or NOT_STARTED */
} Worker;

struct SudokuBatch {
    const char **puzzles;
    size_t count;
    char *answers; /* ANSWER_BYTES apart, until they are compacted */
    Worker *workers;
    size_t worker_count;
    atomic_size_t claimed;
    Deadline deadline;
};

static bool is_separator(char byte) {
    return byte == ',' || byte == ';' || byte == ' ' || byte == '\t';
}

static bool starts_with_cells(const char *at, const char *end) {
    if (end - at < CELLS) {
        return false;
    }
    unsigned char odd = 0;
    for (int i = 0; i < CELLS; i++) {
        odd |= ((unsigned char)(at[i] - '0') > 9) & (at[i] != '.');
    }
    return odd == 0;
}

/* A digit above its like is for the reader to judge, since a map of regions has those. */
static bool starts_with_grid(const char *at, const char *end) {
    if (!starts_with_cells(at, end) ||
        (at + CELLS < end && at[CELLS] != '\n' && !is_separator(at[CELLS]))) {
        return false;
    }
    unsigned char repeats = 0;
    for (int i = 0; i < SAMPLED_CELLS; i++) {
        repeats |= (at[i] > '0') & (at[i] == at[i + SUDOKU_CLASSIC_SIZE]);
    }
    return repeats == 0;
}

/* Whether what follows a puzzle on its line is only a solution and short remarks. */
static bool is_remark(const char *at, const char *end) {
    if (at < end && starts_with_grid(at + 1, end) && memchr(at + 1, '.', CELLS) == NULL &&
        memchr(at + 1, '0', CELLS) == NULL) {
        at += 1 + CELLS;
    }
    for (int length = 0; at < end; at++) {
        length = is_separator(*at) ? 0 : length + 1;
        if (length > MAX_REMARK_WORD || *at == '=') {
            return false;
        }
    }
    return true;
}

/* A picture of a killer or a jigsaw starts with the same mark, and then a sum or a wall. */
static bool is_comment(const char *at, const char *end) {
    return *at == '#' && (at + 1 == end || at[1] < '0' || at[1] > '=');
}

static const char *line_end(const char *at, const char *end) {
    const char *found = at == end || *at == '\n' ? at : memchr(at, '\n', (size_t)(end - at));
    return found != NULL ? found : end;
}

SudokuRun sudoku_plain_run(Text text, size_t most) {
    const char *at = text.bytes;
    const char *end = at + text.length;
    SudokuRun run = {0, 0};
    for (size_t lines = 0; at < end && lines < most; lines++) {
        bool is_grid = starts_with_grid(at, end);
        const char *stop = line_end(is_grid ? at + CELLS : at, end);
        if (is_grid && is_remark(at + CELLS, stop)) {
            run = (SudokuRun){(size_t)(at - text.bytes), lines};
        } else if (at < stop && !is_comment(at, stop)) {
            break;
        }
        at = stop + (stop < end);
    }
    return run;
}

static void list_puzzles(SudokuBatch *batch, Text text) {
    const char *end = text.bytes + text.length;
    for (const char *at = text.bytes; end - at >= CELLS;) {
        if (starts_with_cells(at, end)) {
            batch->puzzles[batch->count++] = at;
            at += CELLS;
        }
        at = line_end(at, end);
        at += at < end;
    }
}

static void read_board(const char *restrict puzzle, SudokuBoard *restrict board) {
    sudoku_board_init(board, SUDOKU_CLASSIC_SIZE);
    for (int cell = 0; cell < CELLS; cell++) {
        board->fixed[cell] = puzzle[cell] > '0';
        board->values[cell] = puzzle[cell] == '.' ? 0 : (uint8_t)(puzzle[cell] - '0');
    }
}

bool sudoku_read_line(Text line, SudokuBoard *board) {
    const char *end = line.bytes + line.length;
    bool is_plain = starts_with_grid(line.bytes, end) &&
                    (line.length == CELLS || (line.length == CELLS + 1 && end[-1] == '\n'));
    if (is_plain) {
        read_board(line.bytes, board);
    }
    return is_plain;
}

static bool has_conflict(const char *puzzle) {
    unsigned seen[3][SUDOKU_CLASSIC_SIZE] = {{0}};
    unsigned repeated = 0;
    for (int cell = 0; cell < CELLS; cell++) {
        unsigned digit = puzzle[cell] == '.' ? 0 : sudoku_digit_set(puzzle[cell] - '0');
        /* Its row, column and box. */
        const int units[3] = {cell / 9, cell % 9, cell / 27 * 3 + cell % 9 / 3};
        for (int kind = 0; kind < 3; kind++) {
            repeated |= seen[kind][units[kind]] & digit;
            seen[kind][units[kind]] |= digit;
        }
    }
    return repeated != 0;
}

static char *answer_of(const SudokuBatch *batch, size_t puzzle) {
    return batch->answers + puzzle * ANSWER_BYTES;
}

/* With one solution, its digits are in place already. */
static void conclude(const SudokuBatch *batch, size_t puzzle, int solutions) {
    char *answer = answer_of(batch, puzzle);
    if (solutions == 1) {
        answer[CELLS] = '\n';
        return;
    }
    const char *word = solutions > 1                          ? "multiple\n"
                       : has_conflict(batch->puzzles[puzzle]) ? "conflict\n"
                                                              : "none\n";
    memcpy(answer, word, strlen(word) + 1);
}

static void search_on(const SudokuBatch *batch, Worker *worker, Deadline *deadline) {
    size_t puzzle = worker->puzzle_in[bits_lowest(worker->lost)];
    if (worker->lost_solutions == NOT_STARTED) {
        SudokuBoard board;
        read_board(batch->puzzles[puzzle], &board);
        sudoku_search_start(worker->search, &board, 0);
        worker->lost_solutions = 0;
    }
    SolverStatus status = sudoku_search_next(worker->search, deadline);
    if (status == SOLVER_FOUND) {
        worker->lost_solutions++;
        for (int cell = 0; cell < CELLS; cell++) {
            answer_of(batch, puzzle)[cell] =
                (char)('0' + sudoku_search_solution(worker->search)[cell]);
        }
    }
    if (status == SOLVER_EXHAUSTED || worker->lost_solutions == 2) {
        conclude(batch, puzzle, worker->lost_solutions);
        worker->lost &= worker->lost - 1;
        worker->lost_solutions = NOT_STARTED;
    }
}

/* Long claims keep the workers off each other's cache lines; short last ones end them together. */
static bool claim(SudokuBatch *batch, Worker *worker) {
    if (worker->next == worker->end && worker->end < batch->count) {
        size_t taken = atomic_load(&batch->claimed);
        size_t left = taken < batch->count ? batch->count - taken : 0;
        size_t size = left / (CLAIMS_PER_SHARE * batch->worker_count) + 1;
        size_t first = atomic_fetch_add(&batch->claimed, size);
        size_t end = first + size;
        worker->next = first < batch->count ? first : batch->count;
        worker->end = end < batch->count ? end : batch->count;
    }
    return worker->next < worker->end;
}

static void fill_lanes(SudokuBatch *batch, Worker *worker) {
    SudokuLaneSet filled = 0;
    for (SudokuLaneSet idle = ~worker->lanes->busy; idle != 0 && claim(batch, worker);
         idle &= idle - 1) {
        int lane = bits_lowest(idle);
        worker->texts[lane] = batch->puzzles[worker->next];
        worker->puzzle_in[lane] = worker->next++;
        filled |= 1U << lane;
    }
    if (filled != 0) {
        worker->answered &= ~filled;
        sudoku_lanes_read(worker->lanes, filled, worker->texts);
    }
}

static void backtrack_lane(const SudokuBatch *batch, Worker *worker, int lane) {
    if (!sudoku_lanes_backtrack(worker->lanes, lane)) {
        conclude(batch, worker->puzzle_in[lane], (int)(worker->answered >> lane & 1));
    } else if (worker->lanes->guesses[lane] > SUDOKU_MAX_LANE_GUESSES) {
        sudoku_lanes_stop(worker->lanes, lane);
        worker->lost |= 1U << lane;
    }
}

static void take_solutions(const SudokuBatch *batch, Worker *worker, SudokuLaneSet solved) {
    char unwanted[CELLS];
    char *answers[SUDOKU_LANES];
    for (int lane = 0; lane < SUDOKU_LANES; lane++) {
        answers[lane] = unwanted;
    }
    for (SudokuLaneSet rest = solved; rest != 0; rest &= rest - 1) {
        answers[bits_lowest(rest)] = answer_of(batch, worker->puzzle_in[bits_lowest(rest)]);
    }
    sudoku_lanes_write(worker->lanes, solved & ~worker->answered, answers);
    for (; solved != 0; solved &= solved - 1) {
        int lane = bits_lowest(solved);
        if ((worker->answered >> lane & 1) != 0) {
            sudoku_lanes_stop(worker->lanes, lane);
            conclude(batch, worker->puzzle_in[lane], 2);
        } else {
            worker->answered |= 1U << lane;
            backtrack_lane(batch, worker, lane);
        }
    }
}

/* Texts move quickest many at a time, and a solved lane stays so, so a few wait for more. */
static bool is_time_to_take(const SudokuLanes *lanes, SudokuLaneSet solved) {
    enum { ENOUGH = 8, SWEEPS_TO_WAIT = 3 };
    return solved != 0 && (lanes->sweeps % SWEEPS_TO_WAIT == 0 || bits_count(solved) >= ENOUGH);
}

static void sweep_on(SudokuBatch *batch, Worker *worker) {
    fill_lanes(batch, worker);
    SudokuEndings endings = sudoku_lanes_advance(worker->lanes);
    if (is_time_to_take(worker->lanes, endings.solved)) {
        take_solutions(batch, worker, endings.solved);
    }
    for (; endings.failed != 0; endings.failed &= endings.failed - 1) {
        backtrack_lane(batch, worker, bits_lowest(endings.failed));
    }
}

static bool has_work(SudokuBatch *batch, Worker *worker) {
    return (worker->lanes->busy | worker->lost) != 0 || claim(batch, worker);
}

static void work(void *shared, int index) {
    SudokuBatch *batch = shared;
    Worker worker = batch->workers[index]; /* a copy, so that no cache line is shared */
    Deadline deadline = batch->deadline;
    while (has_work(batch, &worker) && !deadline_spend(&deadline, SWEEP_WORK)) {
        if (worker.lost != 0) {
            search_on(batch, &worker, &deadline);
        } else {
            sweep_on(batch, &worker);
        }
    }
    batch->workers[index] = worker;
}

static bool create_workers(Heap *heap, SudokuBatch *batch, int count, SimdLevel simd) {
    SudokuBoard classic;
    sudoku_board_init(&classic, SUDOKU_CLASSIC_SIZE);
    batch->worker_count = (size_t)count;
    batch->workers = HEAP_ZEROED(heap, Worker, (size_t)count);
    if (batch->workers == NULL) {
        return false;
    }
    for (int i = 0; i < count; i++) {
        Worker *worker = &batch->workers[i];
        worker->lanes = sudoku_lanes_new(heap, simd, SUDOKU_LANES);
        worker->search = sudoku_search_new(heap, &classic, simd);
        if (worker->lanes == NULL || worker->search == NULL) {
            return false;
        }
        worker->lost_solutions = NOT_STARTED;
        for (int lane = 0; lane < SUDOKU_LANES; lane++) { /* an idle lane's text is read too */
            worker->texts[lane] = batch->count > 0 ? batch->puzzles[0] : NULL;
        }
    }
    return true;
}

static Text compact_answers(const SudokuBatch *batch) {
    char *end = batch->answers;
    for (size_t puzzle = 0; puzzle < batch->count; puzzle++) {
        const char *answer = answer_of(batch, puzzle);
        /* A solution starts with a digit, and any other answer with a letter. */
        size_t length = answer[0] <= '9' ? ANSWER_BYTES : strcspn(answer, "\n") + 1;
        if (end != answer) {
            memmove(end, answer, length);
        }
        end += length;
    }
    return (Text){batch->answers, (size_t)(end - batch->answers)};
}

SudokuBatch *sudoku_batch_new(Heap *heap, Text text, int threads, SimdLevel simd) {
    size_t room = text.length / CELLS;
    SudokuBatch *batch = HEAP_ZEROED(heap, SudokuBatch, 1);
    if (batch == NULL) {
        return NULL;
    }
    batch->puzzles = HEAP_ARRAY(heap, const char *, room);
    batch->answers = heap_alloc(heap, room, ANSWER_BYTES);
    if (batch->puzzles == NULL || batch->answers == NULL) {
        return NULL;
    }
    list_puzzles(batch, text);
    size_t useful = batch->count / SUDOKU_LANES + 1;
    int workers = useful < (size_t)threads ? (int)useful : threads;
    return create_workers(heap, batch, workers, simd) ? batch : NULL;
}

bool sudoku_batch_advance(SudokuBatch *batch, const Deadline *deadline, Text *answers) {
    batch->deadline = *deadline;
    parallel_run((int)batch->worker_count, work, batch);
    for (size_t i = 0; i < batch->worker_count; i++) {
        if (has_work(batch, &batch->workers[i])) {
            return false;
        }
    }
    *answers = compact_answers(batch);
    return true;
}
