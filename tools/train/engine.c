/* The engine, for Python. A move is row * cols + col, or rows * cols to pass. */
#include <stdlib.h>

#include "core/rng.h"
#include "go/net/network.h"
#include "go/net/planes.h"

typedef struct {
    int rows, cols, territory, handicap, count;
    const int16_t *moves; /* the handicap stones, then the game */
} Game;

float fill_planes(const Game *game, int16_t *planes);
void find_legal(const Game *game, bool *legal);
int play_out(const Game *game, const uint8_t *weights, int seed, int limit, int16_t *moves);

static int point_of(const Game *game, int move) {
    return move == game->rows * game->cols ? GO_PASS
                                           : go_point(move / game->cols, move % game->cols);
}

static void replay(const Game *game, GoSituation *situation) {
    GoBoard board;
    go_board_init(&board, game->rows, game->cols, &(GoRules){.territory = game->territory});
    for (int i = 0; i < game->handicap; i++) {
        board.grid.at[point_of(game, game->moves[i])] = GO_BLACK;
    }
    go_situation_init(situation, &board, game->handicap > 0 ? GO_WHITE : GO_BLACK);
    for (int i = game->handicap; i < game->count; i++) {
        int point = point_of(game, game->moves[i]);
        /* A few records have a move on a stone. */
        go_situation_play(situation,
                          situation->position.grid.at[point] == GO_EMPTY ? point : GO_PASS);
    }
}

/* Returns what the scoring adds to the komi. */
float fill_planes(const Game *game, int16_t *planes) {
    GoSituation situation;
    replay(game, &situation);
    uint16_t cells[GO_POINTS];
    for (int cell = 0; cell < game->rows * game->cols; cell++) {
        cells[point_of(game, cell)] = (uint16_t)cell;
    }
    go_planes_fill(&situation, cells, GO_PLANES, planes);
    return situation.komi;
}

/* By move, but for the pass. */
void find_legal(const Game *game, bool *legal) {
    GoSituation situation;
    replay(game, &situation);
    for (int move = 0; move < game->rows * game->cols; move++) {
        int point = point_of(game, move);
        legal[move] = situation.position.grid.at[point] == GO_EMPTY &&
                      go_position_is_legal(&situation.position, point);
    }
}

static void *system_memory(void *context, void *block, size_t old_size, size_t new_size) {
    (void)context;
    (void)old_size;
    free(block); /* a heap never resizes */
    return new_size == 0 ? NULL : malloc(new_size);
}

/* Each legal move replaces the choice so far by its share of the odds so far. */
static int draw_move(const GoPosition *position, const float *logits, float sharpness, Rng *rng) {
    int move = GO_PASS;
    float total = go_exp(sharpness * logits[GO_PASS]);
    for (int i = 0; i < position->vacant_count; i++) {
        int point = position->vacant[i];
        if (go_position_is_legal(position, point)) {
            float odds = go_exp(sharpness * logits[point]);
            total += odds;
            move = (float)rng_below(rng, 1 << 24) * total < odds * (1 << 24) ? point : move;
        }
    }
    return move;
}

/* Plays on by the network's move head, and returns the number of moves. */
int play_out(const Game *game, const uint8_t *weights, int seed, int limit, int16_t *moves) {
    Heap heap = heap_new(system_memory, NULL, SIZE_MAX);
    GoNetwork *network = go_network_open(&heap, weights);
    if (network == NULL) {
        return 0;
    }
    go_network_use_simd(network, simd_widest());
    Rng rng = rng_new((uint64_t)seed);
    float sharpness = 0.9F + (float)rng_below(&rng, 100) / 80;
    GoSituation situation;
    replay(game, &situation);
    int count = 0;
    while (count < limit && situation.position.passes < 2) {
        GoOpinion opinion;
        go_network_evaluate(network, &situation, (int)rng_below(&rng, GO_SYMMETRIES), &opinion);
        int point = draw_move(&situation.position, opinion.moves, sharpness, &rng);
        go_situation_play(&situation, point);
        moves[count++] = (int16_t)(point == GO_PASS ? game->rows * game->cols
                                                    : go_row(point) * game->cols + go_col(point));
    }
    heap_free_all(&heap);
    return count;
}
