#include "shapeshifter/beliefs.h"

#include <math.h>
#include <string.h>

#include "shapeshifter/logarithm.h"

/* A step handles one piece for every state of every window, and must stay short. */
enum { MAX_ENTRIES = 1 << 16, PATTERNS = 16 };

/* These settings are fitted to the rate at which hard generated puzzles are solved. */
enum { ROUNDS = 16 };

/* Windows are not as independent as the method assumes, so their word is taken at a discount. */
static const float TRUST = 0.85F;

/* Nothing is ruled out, so that a wrong belief can be mended. */
static const float LEAST_MESSAGE = 1e-3F, LEAST_COVER = 1e-5F;

struct Beliefs {
    const Problem *problem;
    Windows layers[LAYERS];
    float *messages[LAYERS]; /* by level, then pattern, then window */
    float *chances;          /* by level, then spot */
    float *evidence;         /* the same: the sum of the logarithms of this round's messages */

    /*
     * A round takes each layer in turn. It goes back through the levels, keeping the chances of
     * what all later pieces add, and then forward, with the chances of what the earlier ones add.
     */
    int round, layer, cursor;
    Cover *covers; /* by level */
    float *later;  /* by level, then state, then window */
    float *earlier, *spare;
    float *fits; /* by pattern, then window */
};

uint64_t shapeshifter_beliefs_bytes(const Problem *problem) {
    uint64_t windows = (uint64_t)(problem->rows - 1) * (uint64_t)(problem->cols - 1);
    uint64_t entries = windows * shapeshifter_window_states(problem, BELIEFS_WINDOW);
    if (entries == 0 || entries > MAX_ENTRIES) {
        return UINT64_MAX;
    }
    uint64_t floats = entries + (LAYERS + 1) * PATTERNS * windows + 2 * problem->cell_count;
    return sizeof(Beliefs) + (problem->piece_count + 3) * (floats * sizeof(float) + sizeof(Cover));
}

static float *new_floats(Heap *heap, size_t count, float value) {
    float *floats = HEAP_ARRAY(heap, float, count);
    for (size_t at = 0; floats != NULL && at < count; at++) {
        floats[at] = value;
    }
    return floats;
}

Beliefs *shapeshifter_beliefs_new(Heap *heap, const Problem *problem) {
    Beliefs *beliefs = HEAP_ZEROED(heap, Beliefs, 1);
    if (beliefs == NULL) {
        return NULL;
    }
    size_t pieces = (size_t)problem->piece_count;
    for (int layer = 0; layer < LAYERS; layer++) {
        if (!shapeshifter_windows_init(&beliefs->layers[layer], heap, problem, BELIEFS_WINDOW,
                                       layer)) {
            return NULL;
        }
        const Windows *windows = &beliefs->layers[layer];
        beliefs->messages[layer] =
            HEAP_ARRAY(heap, float, pieces * windows->pattern_count * windows->count);
        if (beliefs->messages[layer] == NULL) {
            return NULL;
        }
    }
    size_t windows = (size_t)beliefs->layers[LAYER_WHOLE].count;
    size_t entries = windows * beliefs->layers[LAYER_WHOLE].state_count;
    float *covered = HEAP_ARRAY(heap, float, (pieces * PATTERNS * windows));
    beliefs->problem = problem;
    beliefs->chances = new_floats(heap, pieces * problem->cell_count, 1);
    beliefs->evidence = new_floats(heap, pieces * problem->cell_count, 0);
    beliefs->covers = HEAP_ARRAY(heap, Cover, pieces);
    beliefs->later = HEAP_ARRAY(heap, float, (pieces + 1) * entries);
    beliefs->earlier = HEAP_ARRAY(heap, float, entries);
    beliefs->spare = HEAP_ARRAY(heap, float, entries);
    beliefs->fits = HEAP_ARRAY(heap, float, (PATTERNS * windows));
    if (covered == NULL || beliefs->chances == NULL || beliefs->evidence == NULL ||
        beliefs->covers == NULL || beliefs->later == NULL || beliefs->earlier == NULL ||
        beliefs->spare == NULL || beliefs->fits == NULL) {
        return NULL;
    }
    for (size_t level = 0; level < pieces; level++) {
        beliefs->covers[level].chances = &covered[level * PATTERNS * windows];
    }
    return beliefs;
}

const float *shapeshifter_beliefs_of(const Beliefs *beliefs, int level) {
    return &beliefs->chances[level * beliefs->problem->cell_count];
}

static float *message_row(const Beliefs *beliefs, int layer, int level, int pattern) {
    const Windows *windows = &beliefs->layers[layer];
    return windows_row(windows, beliefs->messages[layer], level * windows->pattern_count + pattern);
}

static float *later_than(const Beliefs *beliefs, int level) {
    const Windows *windows = &beliefs->layers[beliefs->layer];
    return windows_row(windows, beliefs->later, (level + 1) * windows->state_count);
}

int64_t shapeshifter_beliefs_cover(const Beliefs *beliefs, int layer, int level, Cover *cover) {
    const Windows *windows = &beliefs->layers[layer];
    int64_t work = shapeshifter_windows_cover(windows, &beliefs->problem->pieces[level],
                                              shapeshifter_beliefs_of(beliefs, level), cover);
    if (beliefs->round > 0) {
        for (int i = 0; i < cover->count; i++) {
            float *restrict chances = windows_row(windows, cover->chances, cover->patterns[i]);
            const float *messages = message_row(beliefs, layer, level, cover->patterns[i]);
            for (int window = 0, count = windows->count; window < count; window++) {
                chances[window] = chances[window] / messages[window] + LEAST_COVER;
            }
        }
    }
    shapeshifter_cover_normalize(windows, cover);
    return work + cover->count * windows->count;
}

static int64_t convolve(const Windows *windows, const Cover *cover, float *without, float *with) {
    int64_t work = 0;
    for (int state = 0; state < windows->state_count; state++) {
        work += shapeshifter_windows_convolve(windows, cover, state, without, with);
    }
    return work;
}

static int negated(const Windows *windows, int state) {
    int depth = windows->problem->depth;
    int result = 0;
    for (int bit = 1; bit < windows->pattern_count; bit *= 2, state /= depth) {
        result += (depth - state % depth) % depth * windows->value[bit];
    }
    return result;
}

/* The earlier pieces' sum starts at minus each window's needs, so a solution's total is state 0. */
static int64_t start_layer(Beliefs *beliefs) {
    const Problem *problem = beliefs->problem;
    Windows *windows = &beliefs->layers[beliefs->layer];
    for (int state = 0; state < windows->state_count; state++) {
        shapeshifter_windows_start(windows, state, later_than(beliefs, problem->piece_count - 1));
    }
    int entries = windows->state_count * windows->count;
    memset(beliefs->earlier, 0, (size_t)entries * sizeof *beliefs->earlier);
    for (int window = 0; window < windows->count; window++) {
        const uint8_t *need =
            &problem->need[window / windows->across * problem->cols + window % windows->across];
        int state = 0;
        for (int cell = 0, cols = windows->size.cols; cell < windows->size.rows * cols; cell++) {
            state += need[cell / cols * problem->cols + cell % cols] * windows->value[1 << cell];
        }
        windows_row(windows, beliefs->earlier, negated(windows, state))[window] = 1;
    }
    return entries;
}

static int64_t step_back(Beliefs *beliefs, int level) {
    Cover *cover = &beliefs->covers[level];
    int64_t work = shapeshifter_beliefs_cover(beliefs, beliefs->layer, level, cover);
    return work + convolve(&beliefs->layers[beliefs->layer], cover, later_than(beliefs, level),
                           later_than(beliefs, level - 1));
}

/* For each pattern of the piece, the chance that the other pieces add just what is missing. */
static void measure_fits(Beliefs *beliefs, int level) {
    const Windows *windows = &beliefs->layers[beliefs->layer];
    const Cover *cover = &beliefs->covers[level];
    memset(beliefs->fits, 0, (size_t)windows->pattern_count * windows->count * sizeof(float));
    for (int state = 0; state < windows->state_count; state++) {
        const float *later = windows_row(windows, later_than(beliefs, level), state);
        int missing = negated(windows, state);
        for (int i = 0; i < cover->count; i++) {
            int rest = windows_state_after(windows, missing, cover->patterns[i]);
            windows_add_products(windows, windows_row(windows, beliefs->fits, cover->patterns[i]),
                                 later, windows_row(windows, beliefs->earlier, rest));
        }
    }
}

/* A message moves only half way to the new fit, on a log scale, or the rounds would oscillate. */
static void send_messages(Beliefs *beliefs, int level) {
    const Windows *windows = &beliefs->layers[beliefs->layer];
    const Cover *cover = &beliefs->covers[level];
    int count = windows->count;
    float mean[SHAPESHIFTER_MAX_CELLS];
    memset(mean, 0, (size_t)count * sizeof *mean);
    for (int i = 0; i < cover->count; i++) {
        windows_add_products(windows, mean, windows_row(windows, beliefs->fits, cover->patterns[i]),
                             windows_row(windows, cover->chances, cover->patterns[i]));
    }
    bool is_first_round = beliefs->round == 0;
    bool divides = beliefs->layer == LAYER_LEFT || beliefs->layer == LAYER_ABOVE;
    float weight = divides ? -TRUST : TRUST;
    const float *missed = message_row(beliefs, beliefs->layer, level, 0);
    for (int i = 0; i < cover->count; i++) {
        float *fits = windows_row(windows, beliefs->fits, cover->patterns[i]);
        float *messages = message_row(beliefs, beliefs->layer, level, cover->patterns[i]);
        for (int window = 0; window < count; window++) {
            float fit = fits[window] / (mean[window] + LEAST_CHANCE) + LEAST_MESSAGE;
            messages[window] = sqrtf(is_first_round ? fit : messages[window] * fit);
        }
        for (int window = 0; window < count; window++) {
            fits[window] = weight * logarithm(messages[window] / missed[window]);
        }
    }
    shapeshifter_windows_gather(windows, &beliefs->problem->pieces[level], beliefs->fits,
                                &beliefs->evidence[level * beliefs->problem->cell_count]);
}

static int64_t step_forward(Beliefs *beliefs, int level) {
    const Windows *windows = &beliefs->layers[beliefs->layer];
    const Cover *cover = &beliefs->covers[level];
    measure_fits(beliefs, level);
    send_messages(beliefs, level);
    float *spent = beliefs->earlier;
    int64_t work = convolve(windows, cover, spent, beliefs->spare);
    beliefs->earlier = beliefs->spare;
    beliefs->spare = spent;
    return 2 * work + 3 * cover->count * windows->count;
}

static int64_t believe(Beliefs *beliefs, int level) {
    int spots = beliefs->problem->pieces[level].spot_count;
    float *evidence = &beliefs->evidence[level * beliefs->problem->cell_count];
    float *chances = &beliefs->chances[level * beliefs->problem->cell_count];
    float most = evidence[0];
    for (int spot = 1; spot < spots; spot++) {
        most = evidence[spot] > most ? evidence[spot] : most;
    }
    float total = 0;
    for (int spot = 0; spot < spots; spot++) {
        chances[spot] = decay(most - evidence[spot]);
        total += chances[spot];
    }
    for (int spot = 0; spot < spots; spot++) {
        chances[spot] /= total;
        evidence[spot] = 0;
    }
    return 10 * spots;
}

StepStatus shapeshifter_beliefs_step(Beliefs *beliefs, Effort *effort) {
    int pieces = beliefs->problem->piece_count;
    int cursor = beliefs->cursor++;
    if (cursor == 0) {
        effort->work += start_layer(beliefs);
    } else if (cursor <= pieces) {
        effort->work += step_back(beliefs, pieces - cursor);
    } else if (cursor <= 2 * pieces) {
        effort->work += step_forward(beliefs, cursor - pieces - 1);
    } else if (++beliefs->layer < LAYERS) {
        beliefs->cursor = 0;
    } else {
        for (int level = 0; level < pieces; level++) {
            effort->work += believe(beliefs, level);
        }
        beliefs->cursor = beliefs->layer = 0;
        beliefs->round++;
    }
    return beliefs->round == ROUNDS ? STEP_FINISHED : STEP_WORKING;
}
