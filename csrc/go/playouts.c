#include "go/playouts.h"

#include <stddef.h>

#include "core/bits.h"
#include "core/rng.h"
#include "go/tactics.h"

enum { NEIGHBORHOODS = 1 << 16 };

/* A bit for each way to fill the eight points round a move, for Black to play and for White. */
typedef struct {
    uint8_t good[2][NEIGHBORHOODS / 8];
} Patterns;

struct GoPlayouts {
    Rng rng;
    Patterns patterns;
    GoPosition starts[2]; /* with Black to move, and with White */
    GoPosition position;
    int games;
    int played;
    int32_t lead[GO_POINTS]; /* the games in which Black had the point, less White's */
};

/*
 * The 3x3 shapes that make a move worth trying, from MoGo (Gelly, Wang, Munos and Teytaud, 2006).
 * The move is at `*`. X and O are the two colors, x is anything but X, o anything but O, ?
 * anything, and # the edge.
 */
typedef struct {
    char rows[3][4];
    bool only_x; /* good for X alone, and not for both players */
} Shape;

static const Shape SHAPES[] = {
    {{"XOX", ".*.", "???"}, false}, /* hane */
    {{"XO.", ".*.", "?.?"}, false}, {{"XO?", "X*.", "?.?"}, false}, {{"XOO", ".*.", "?.?"}, true},
    {{"XO?", "O*X", "???"}, false}, /* a cut that is not already caught */
    {{"XO?", "O*.", "?o?"}, false}, {{"?X?", "O*O", "ooo"}, false}, /* pushing through */
    {{"X.?", "O*?", "###"}, false},                                 /* on the first line */
    {{"?X?", "x*O", "###"}, false}, {{"?XO", "?*?", "###"}, true},  {{"?OX", "?*o", "###"}, true},
    {{"?OX", "X*O", "###"}, true},
};

/* The values that a symbol stands for, as a bit for each. */
static unsigned values_of(char symbol, int x) {
    unsigned empty = 1U << GO_EMPTY;
    unsigned own = 1U << x;
    unsigned other = 1U << go_opponent(x);
    unsigned edge = 1U << GO_EDGE;
    switch (symbol) {
    case '.':
        return empty;
    case 'X':
        return own;
    case 'O':
        return other;
    case 'x':
        return empty | other | edge;
    case 'o':
        return empty | own | edge;
    case '#':
        return edge;
    default:
        return empty | own | other | edge;
    }
}

/* The three bits of `symmetry` flip the rows, flip the columns, and transpose. */
static char symbol_at(const Shape *shape, int step, int symmetry) {
    int point = go_point(1, 1) + GO_STEPS[step];
    int row = symmetry & 1 ? 2 - go_row(point) : go_row(point);
    int col = symmetry & 2 ? 2 - go_col(point) : go_col(point);
    return symmetry & 4 ? shape->rows[col][row] : shape->rows[row][col];
}

static void add_shape(Patterns *patterns, const Shape *shape, int x, int symmetry) {
    enum { MAX_WILDCARDS = 5 };
    uint16_t codes[1 << (2 * MAX_WILDCARDS)] = {0};
    int count = 1;
    for (int step = 0; step < 8; step++) {
        unsigned values = values_of(symbol_at(shape, step, symmetry), x);
        int shorter = count;
        int first = bits_lowest(values);
        while ((values &= values - 1) != 0) {
            for (int i = 0; i < shorter; i++) {
                codes[count++] = (uint16_t)(codes[i] | bits_lowest(values) << (2 * step));
            }
        }
        for (int i = 0; i < shorter; i++) {
            codes[i] |= (uint16_t)(first << (2 * step));
        }
    }
    for (int i = 0; i < count; i++) {
        uint8_t bit = (uint8_t)(1U << (codes[i] % 8));
        patterns->good[x - GO_BLACK][codes[i] / 8] |= bit;
        patterns->good[go_opponent(x) - GO_BLACK][codes[i] / 8] |= shape->only_x ? 0 : bit;
    }
}

static void init_patterns(Patterns *patterns) {
    for (size_t i = 0; i < sizeof SHAPES / sizeof *SHAPES; i++) {
        for (int symmetry = 0; symmetry < 8; symmetry++) {
            add_shape(patterns, &SHAPES[i], GO_BLACK, symmetry);
            add_shape(patterns, &SHAPES[i], GO_WHITE, symmetry);
        }
    }
}

static inline bool matches_pattern(const Patterns *patterns, const GoGrid *grid, int point,
                                   int color) {
    unsigned code = 0;
    for (int step = 0; step < 8; step++) {
        code |= (unsigned)grid->at[point + GO_STEPS[step]] << (2 * step);
    }
    return (patterns->good[color - GO_BLACK][code / 8] >> (code % 8)) & 1;
}

/* How often each kind of answer is looked for. Less than always keeps the games varied. */
enum { ATARI_PERCENT = 90, EYE_PERCENT = 80, LIBERTY_PERCENT = 60, SHAPE_PERCENT = 95 };

static bool chance(GoPlayouts *playouts, int percent) {
    return (int)rng_below(&playouts->rng, 100) < percent;
}

/* The last move may have made an eye space that one stone kills. */
static void add_eye_killers(const GoPosition *position, int last, GoFew *moves) {
    for (unsigned open = go_sides_empty(position, last); open != 0; open &= open - 1) {
        int vital = go_vital_point(position, last + GO_STEPS[bits_lowest(open)]);
        if (vital != GO_PASS) {
            go_few_add(moves, vital);
        }
    }
}

static void add_atari_answers(const GoPosition *position, int last, GoFew *moves) {
    if (go_in_atari(position, last)) {
        int liberty = go_last_liberty(position, last);
        if (liberty != position->ko) {
            go_few_add(moves, liberty);
        }
    }
    unsigned sides =
        go_sides_of(position, last, position->to_play) & go_sides_in_atari(position, last);
    for (; sides != 0; sides &= sides - 1) {
        int stone = last + GO_STEPS[bits_lowest(sides)];
        int liberty = go_last_liberty(position, stone);
        go_add_counter_captures(position, stone, moves);
        if (go_is_sound(position, liberty)) {
            go_few_add(moves, liberty);
        }
    }
}

/* Attacker and defender both want the liberty from which a chain with two would gain more. */
static void add_key_liberties(const GoPosition *position, int stone, GoFew *moves) {
    int pair[2];
    if (!go_two_liberties(position, stone, pair)) {
        return;
    }
    int owner = position->grid.at[stone];
    bool gains[2];
    for (int i = 0; i < 2; i++) {
        gains[i] = go_liberties_after(position, pair[i], owner, 3) >= 3;
    }
    if (gains[0] && gains[1] && owner != position->to_play) {
        return;
    }
    for (int i = 0; i < 2; i++) {
        if (gains[i] && go_is_sound(position, pair[i])) {
            go_few_add(moves, pair[i]);
        }
    }
}

static void add_liberty_fights(const GoPosition *position, int last, GoFew *moves) {
    add_key_liberties(position, last, moves);
    for (unsigned sides = go_sides_of(position, last, position->to_play); sides != 0;
         sides &= sides - 1) {
        add_key_liberties(position, last + GO_STEPS[bits_lowest(sides)], moves);
    }
}

static void add_shapes(const GoPlayouts *playouts, const GoPosition *position, int near,
                       GoFew *moves) {
    unsigned open = 0;
    for (int step = 0; step < 8; step++) {
        open |= (unsigned)(position->grid.at[near + GO_STEPS[step]] == GO_EMPTY) << step;
    }
    for (; open != 0; open &= open - 1) {
        int point = near + GO_STEPS[bits_lowest(open)];
        if (matches_pattern(&playouts->patterns, &position->grid, point, position->to_play) &&
            go_is_sound(position, point)) {
            go_few_add(moves, point);
        }
    }
}

/* The first kind of answer that there is, or GO_PASS. */
static int local_move(GoPlayouts *playouts, const GoPosition *position) {
    int last = position->last;
    GoFew moves;
    moves.count = 0;
    if (chance(playouts, ATARI_PERCENT)) {
        add_atari_answers(position, last, &moves);
    }
    if (moves.count == 0 && chance(playouts, EYE_PERCENT)) {
        add_eye_killers(position, last, &moves);
    }
    if (moves.count == 0 && chance(playouts, LIBERTY_PERCENT)) {
        add_liberty_fights(position, last, &moves);
    }
    if (moves.count == 0 && chance(playouts, SHAPE_PERCENT)) {
        add_shapes(playouts, position, last, &moves);
    }
    return moves.count == 0 ? GO_PASS
                            : moves.items[rng_below(&playouts->rng, (uint32_t)moves.count)];
}

static int random_move(GoPlayouts *playouts, GoPosition *position) {
    int color = position->to_play;
    for (int left = position->vacant_count; left > 0; left--) {
        int drawn = (int)rng_below(&playouts->rng, (uint32_t)left);
        int point = position->vacant[drawn];
        if (!go_position_is_eye(position, point, color) && go_position_is_legal(position, point) &&
            !go_is_blunder(position, point, color) && !go_spoils_seki(position, point, color)) {
            return point;
        }
        go_position_swap_vacancies(position, drawn, left - 1);
    }
    return GO_PASS;
}

static void play_game(GoPlayouts *playouts) {
    GoPosition *position = &playouts->position;
    go_position_copy(position, &playouts->starts[playouts->played++ % 2]);
    for (int left = go_playout_limit(position); left > 0 && position->passes < 2; left--) {
        int move = position->last == GO_PASS ? GO_PASS : local_move(playouts, position);
        go_position_play(position, move != GO_PASS ? move : random_move(playouts, position));
    }
    for (int row = 0; row < position->grid.rows; row++) {
        for (int point = go_point(row, 0); point < go_point(row, position->grid.cols); point++) {
            playouts->lead[point] += go_sign(go_position_owner(position, point));
        }
    }
}

GoPlayouts *go_playouts_new(Heap *heap, const GoBoard *board, int games, uint64_t seed) {
    GoPlayouts *playouts = HEAP_ZEROED(heap, GoPlayouts, 1);
    if (playouts != NULL) {
        playouts->rng = rng_new(seed);
        playouts->games = games;
        init_patterns(&playouts->patterns);
        go_position_init(&playouts->starts[0], board, GO_BLACK);
        go_position_init(&playouts->starts[1], board, GO_WHITE);
    }
    return playouts;
}

bool go_playouts_run(GoPlayouts *playouts, Deadline *deadline, float ownership[GO_POINTS]) {
    while (playouts->played < playouts->games) {
        play_game(playouts);
        if (deadline_spend(deadline, DEADLINE_STRIDE)) {
            return false;
        }
    }
    for (int point = 0; point < GO_POINTS; point++) {
        ownership[point] = (float)((double)playouts->lead[point] / playouts->games);
    }
    return true;
}
