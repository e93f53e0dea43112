#include "go/board.h"

#include <string.h>

#include "core/bits.h"

enum { FIRST_BUCKETS = 64, MAX_HISTORY = INT32_MAX };

/* What a stone would do: the position afterwards, and the way there. */
typedef struct {
    GoGrid grid;
    GoPoints removed;
    uint64_t hash;
    bool suicide; /* the removed stones are the mover's own */
} Outcome;

static uint64_t stone_hash(int point, int value) {
    return value == GO_EMPTY ? 0 : bits_mix((uint64_t)point * 4 + (uint64_t)value);
}

static void put(GoGrid *grid, uint64_t *hash, int point, int value) {
    *hash ^= stone_hash(point, grid->at[point]) ^ stone_hash(point, value);
    grid->at[point] = (uint8_t)value;
}

static void remove_if_no_liberty(Outcome *outcome, int stone) {
    GoPoints chain;
    if (!go_grid_is_smothered(&outcome->grid, stone, &chain)) {
        return;
    }
    for (int i = 0; i < chain.count; i++) {
        put(&outcome->grid, &outcome->hash, chain.items[i], GO_EMPTY);
        go_add_point(&outcome->removed, chain.items[i]);
    }
}

static void find_outcome(const GoBoard *board, int point, int color, Outcome *outcome) {
    outcome->grid = board->grid;
    outcome->hash = board->state.hash;
    outcome->removed.count = 0;
    put(&outcome->grid, &outcome->hash, point, color);
    for (int side = 0; side < 4; side++) {
        if (outcome->grid.at[point + GO_STEPS[side]] == go_opponent(color)) {
            remove_if_no_liberty(outcome, point + GO_STEPS[side]);
        }
    }
    remove_if_no_liberty(outcome, point);
    outcome->suicide = outcome->grid.at[point] == GO_EMPTY;
}

static uint32_t *bucket_of(const GoBoard *board, uint64_t hash) {
    return &board->buckets.items[hash & (board->buckets.count - 1)];
}

/* Whether `color` has had a turn in the position. */
static bool has_faced(const GoBoard *board, uint64_t hash, int color) {
    uint32_t number = board->buckets.count > 0 ? *bucket_of(board, hash) : 0;
    while (number != 0) {
        const GoTurn *turn = &board->turns.items[number - 1];
        if (turn->before.hash == hash && turn->color == color) {
            return true;
        }
        number = turn->older;
    }
    return false;
}

/* Repeats stay out of the index, so that a record full of passes cannot lengthen a bucket. */
static void index_turn(GoBoard *board, size_t index) {
    GoTurn *turn = &board->turns.items[index];
    if (!has_faced(board, turn->before.hash, turn->color)) {
        uint32_t *bucket = bucket_of(board, turn->before.hash);
        turn->older = *bucket;
        *bucket = (uint32_t)index + 1;
    }
}

static bool reserve_changes(Heap *heap, GoBoard *board, int more) {
    size_t total = board->changes.count + (size_t)more;
    return total < MAX_HISTORY && VEC_RESERVE(heap, &board->changes, total);
}

static bool reserve_turn(Heap *heap, GoBoard *board) {
    size_t turns = board->turns.count;
    if (turns >= MAX_HISTORY || !VEC_RESERVE(heap, &board->turns, turns + 1)) {
        return false;
    }
    if (turns < board->buckets.count) {
        return true;
    }
    size_t buckets = turns == 0 ? FIRST_BUCKETS : 2 * turns;
    if (!VEC_RESERVE(heap, &board->buckets, buckets)) {
        return false;
    }
    board->buckets.count = buckets;
    memset(board->buckets.items, 0, buckets * sizeof *board->buckets.items);
    for (size_t i = 0; i < turns; i++) {
        index_turn(board, i);
    }
    return true;
}

static void change(GoBoard *board, int point, int value) {
    board->changes.items[board->changes.count++] =
        (GoChange){(uint16_t)point, board->grid.at[point], (uint8_t)value};
    put(&board->grid, &board->state.hash, point, value);
}

static bool repeats(const GoBoard *board, uint64_t hash, int color) {
    if (board->rules.ko == GO_KO_SIMPLE) {
        return false;
    }
    return has_faced(board, hash, go_opponent(color)) ||
           (board->rules.ko == GO_KO_POSITIONAL &&
            (hash == board->state.hash || has_faced(board, hash, color)));
}

static GoVerdict judge(const GoBoard *board, int point, int color, const Outcome *outcome) {
    if (board->grid.at[point] != GO_EMPTY) {
        return GO_OCCUPIED;
    }
    if (outcome->suicide && !board->rules.suicide) {
        return GO_SUICIDE;
    }
    if (point == go_board_ko(board, color)) {
        return GO_KO;
    }
    return repeats(board, outcome->hash, color) ? GO_SUPERKO : GO_LEGAL;
}

static void place(GoBoard *board, GoTurn *turn, const Outcome *outcome) {
    const GoPoints *removed = &outcome->removed;
    change(board, turn->point, turn->color);
    for (int i = 0; i < removed->count; i++) {
        change(board, removed->items[i], GO_EMPTY);
    }
    int captor = outcome->suicide ? go_opponent(turn->color) : turn->color;
    board->state.captures[captor - GO_BLACK] += (uint32_t)removed->count;
    turn->own_changes = (uint16_t)(1 + removed->count);
    turn->captured = (uint16_t)(outcome->suicide ? 0 : removed->count);
    if (turn->captured == 1 && go_grid_neighbors(&board->grid, turn->point, GO_EMPTY) == 1 &&
        go_grid_neighbors(&board->grid, turn->point, turn->color) == 0) {
        board->state.ko = removed->items[0];
    }
}

/* There must be room for it. */
static GoTurn *begin_turn(GoBoard *board, int point, int color) {
    GoTurn *turn = &board->turns.items[board->turns.count];
    *turn = (GoTurn){
        .before = board->state,
        .first_change = (uint32_t)board->changes.count,
        .point = (uint16_t)point,
        .color = (uint8_t)color,
    };
    index_turn(board, board->turns.count++);
    board->dead = (GoMarks){0};
    board->state.ko = GO_PASS;
    board->state.to_play = (uint8_t)go_opponent(color);
    return turn;
}

int go_handicap_bonus(const GoRules *rules) {
    if (rules->territory || rules->handicap == 0 || rules->compensation == GO_FOR_NO_STONE) {
        return 0;
    }
    return rules->handicap - (rules->compensation == GO_FOR_ALL_BUT_ONE);
}

void go_board_init(GoBoard *board, int rows, int cols, const GoRules *rules) {
    *board = (GoBoard){.rules = *rules, .state.to_play = GO_BLACK};
    go_grid_init(&board->grid, rows, cols);
}

static void *duplicate(Heap *heap, const void *items, size_t count, size_t size) {
    void *copy = heap_alloc(heap, count, size);
    return copy != NULL && count > 0 ? memcpy(copy, items, count * size) : copy;
}

#define DUPLICATE(heap, to, from)                                                    \
    ((to).capacity = (from).count,                                                   \
     (to).items = duplicate(heap, (from).items, (from).count, sizeof *(from).items), \
     (to).items != NULL)

bool go_board_copy_history(Heap *heap, GoBoard *copy, const GoBoard *original) {
    return DUPLICATE(heap, copy->turns, original->turns) &&
           DUPLICATE(heap, copy->changes, original->changes) &&
           DUPLICATE(heap, copy->buckets, original->buckets);
}

void go_board_clear(Heap *heap, GoBoard *board) {
    GoRules rules = board->rules;
    rules.handicap = 0;
    heap_free(heap, board->turns.items);
    heap_free(heap, board->changes.items);
    heap_free(heap, board->buckets.items);
    go_board_init(board, board->grid.rows, board->grid.cols, &rules);
}

bool go_board_set(Heap *heap, GoBoard *board, int point, int value) {
    if (board->grid.at[point] == value) {
        return true;
    }
    if (board->turns.count == 0) {
        put(&board->grid, &board->state.hash, point, value);
    } else if (reserve_changes(heap, board, 1)) {
        change(board, point, value);
    } else {
        return false;
    }
    board->dead = (GoMarks){0};
    board->state.ko = GO_PASS;
    return true;
}

GoVerdict go_board_judge(const GoBoard *board, int point, int color) {
    Outcome outcome;
    find_outcome(board, point, color, &outcome);
    return judge(board, point, color, &outcome);
}

GoVerdict go_board_play(Heap *heap, GoBoard *board, int point, int color, bool forced) {
    if (!reserve_turn(heap, board)) {
        return GO_NO_MEMORY;
    }
    if (point == GO_PASS || point == GO_RESIGN) {
        begin_turn(board, point, color);
        return GO_LEGAL;
    }
    Outcome outcome;
    find_outcome(board, point, color, &outcome);
    GoVerdict verdict = forced ? GO_LEGAL : judge(board, point, color, &outcome);
    if (verdict != GO_LEGAL) {
        return verdict;
    }
    if (!reserve_changes(heap, board, 1 + outcome.removed.count)) {
        return GO_NO_MEMORY;
    }
    place(board, begin_turn(board, point, color), &outcome);
    return GO_LEGAL;
}

bool go_board_undo(GoBoard *board) {
    const GoTurn *turn = go_board_turn(board, 0);
    if (turn == NULL) {
        return false;
    }
    while (board->changes.count > turn->first_change) {
        GoChange undone = board->changes.items[--board->changes.count];
        board->grid.at[undone.point] = undone.before;
    }
    uint32_t *bucket = bucket_of(board, turn->before.hash);
    if (*bucket == board->turns.count) {
        *bucket = turn->older;
    }
    board->dead = (GoMarks){0};
    board->state = turn->before;
    board->turns.count--;
    return true;
}

int go_board_ko(const GoBoard *board, int color) {
    const GoTurn *last = go_board_turn(board, 0);
    return last != NULL && last->color != color ? board->state.ko : GO_PASS;
}

static bool is_standing_pass(const GoTurn *turn) {
    return turn != NULL && turn->point == GO_PASS && !turn->resumed;
}

bool go_board_is_over(const GoBoard *board) {
    const GoTurn *last = go_board_turn(board, 0);
    return (last != NULL && last->point == GO_RESIGN) ||
           (is_standing_pass(last) && is_standing_pass(go_board_turn(board, 1)));
}
