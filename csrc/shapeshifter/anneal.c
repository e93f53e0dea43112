#include "shapeshifter/anneal.h"

#include "core/rng.h"
#include "shapeshifter/logarithm.h"

enum {
    NOISE_STARTS = 4096,
    NOISE_LENGTH = NOISE_STARTS + ROUGHNESS_MAX_PLACES,
    STEP_WORK = 10000,
    SWEEPS_PER_ADJUSTMENT = 256, /* of the temperature */
    ADJUSTMENTS_PER_SETTING = 16,
    MOST_FEATURES = 60,
};

/* A piece's stability rises while it stays put. Past STABLE, some sweeps skip it. */
enum { MAX_STABILITY = 255, STABLE = 235, SKIPPED_SWEEPS = 2 };

/* Fitted to the rate at which hard generated puzzles are solved. */
static const float WEIGHT_ONE = 1, WEIGHT_MORE = 3.6F, WEIGHT_EDGE = 5, WEIGHT_CORNER = 4.2F;
static const float LEANING_WEIGHT_ONE = 0, LEANING_WEIGHT_MORE = 2;
static const float IN_HAND_BASE = -3.6F, IN_HAND_PER_FEATURE = 0.06F;
static const float TARGET = 0.24F, TARGET_SPREAD = 0.05F, ADJUSTMENT_GAIN = 0.4F;

/* Any hotter, and the noise would not fit in a byte. */
static const float COLDEST = 2, FIRST_TEMPERATURE = 9, HOTTEST = 14;

typedef struct {
    int16_t place;
    int8_t limit;      /* what a place must cost less than, for it to be better than none */
    uint8_t stability; /* a running mean of how often it stays put */
    uint8_t skips;     /* the sweeps that it will be left out of */
} PieceState;

struct Annealer {
    const Problem *problem;
    Residual residual;
    Rng rng;
    float temperature;
    float target; /* the share of pieces that should move in a sweep */
    int sweeps, moves;
    int in_hand;
    PieceState states[SHAPESHIFTER_MAX_PIECES];

    /* The least of cost + Gumbel noise is a fair draw from the Boltzmann distribution. */
    int16_t gumbel[NOISE_LENGTH]; /* in 256ths */
    int8_t noise[NOISE_LENGTH];   /* the same, times the temperature */
};

static float uniform(Rng *rng, float lowest, float highest) {
    return lowest + (highest - lowest) * ((float)rng_below(rng, 1 << 12) + 0.5F) / (1 << 12);
}

/* Rounds up or down at random, so that the mean is kept. */
static int8_t dither(Rng *rng, float mean) {
    return (int8_t)uniform(rng, mean, mean + 1);
}

/* In temperatures. A piece with few features fits by chance in many places, so it waits longer. */
static float cost_in_hand(const ModelPiece *piece) {
    int features = piece->term_count < MOST_FEATURES ? piece->term_count : MOST_FEATURES;
    return IN_HAND_BASE + IN_HAND_PER_FEATURE * (float)features;
}

static void set_temperature(Annealer *annealer, float temperature) {
    temperature = temperature < COLDEST ? COLDEST : temperature > HOTTEST ? HOTTEST : temperature;
    annealer->temperature = temperature;
    /* Both factors are in 256ths, so their product loses 16 bits. */
    int16_t scale = (int16_t)(temperature * 256);
    for (int i = 0; i < NOISE_LENGTH; i++) {
        annealer->noise[i] = (int8_t)(annealer->gumbel[i] * scale >> 16);
    }
    for (int level = 0; level < annealer->problem->piece_count; level++) {
        const ModelPiece *piece = &annealer->residual.model->pieces[level];
        annealer->states[level].limit = (int8_t)(temperature * cost_in_hand(piece));
    }
}

/*
 * No one setting suits every puzzle, and a local minimum under one may be none under the next.
 * Beliefs help most puzzles but mislead a few, so they are followed half of the time. They have
 * weighed the cells already.
 */
static void vary(Annealer *annealer) {
    Rng *rng = &annealer->rng;
    Weights weights = {.leans = annealer->residual.model->guided && rng_below(rng, 2) == 0};
    weights.one = dither(rng, weights.leans ? LEANING_WEIGHT_ONE : WEIGHT_ONE);
    weights.more = dither(rng, weights.leans ? LEANING_WEIGHT_MORE : WEIGHT_MORE);
    weights.edge = dither(rng, WEIGHT_EDGE);
    weights.corner = dither(rng, WEIGHT_CORNER);
    shapeshifter_residual_weigh(&annealer->residual, weights);
    annealer->target = TARGET + uniform(rng, -TARGET_SPREAD, TARGET_SPREAD);
}

static void restart(Annealer *annealer) {
    shapeshifter_residual_reset(&annealer->residual);
    annealer->in_hand = annealer->problem->piece_count;
    for (int level = 0; level < annealer->problem->piece_count; level++) {
        annealer->states[level] = (PieceState){.place = OFF_GRID};
    }
    vary(annealer);
    set_temperature(annealer, FIRST_TEMPERATURE);
}

Annealer *shapeshifter_annealer_new(Heap *heap, const Problem *problem, const RoughnessModel *model,
                                    uint64_t seed) {
    Annealer *annealer = HEAP_ZEROED(heap, Annealer, 1);
    if (annealer == NULL || !shapeshifter_residual_init(&annealer->residual, heap, model)) {
        return NULL;
    }
    annealer->problem = problem;
    annealer->rng = rng_new(seed);
    for (int i = 0; i < NOISE_LENGTH; i++) {
        /* Not quite up to 1, where the logarithm's error would outweigh its value. */
        float exponential = -logarithm(uniform(&annealer->rng, 0, 0.9995F));
        annealer->gumbel[i] = (int16_t)(256 * logarithm(exponential));
    }
    restart(annealer);
    return annealer;
}

static void visit(Annealer *annealer, int level, Effort *effort) {
    const RoughnessModel *model = annealer->residual.model;
    const ModelPiece *piece = &model->pieces[level];
    PieceState *state = &annealer->states[level];
    uint64_t draw = rng_next(&annealer->rng);
    int limit = state->limit + annealer->noise[(draw >> 32) % NOISE_STARTS];
    int place = model->move(&annealer->residual, piece, state->place,
                            &annealer->noise[draw % NOISE_STARTS], limit);
    bool moved = place != state->place;
    annealer->in_hand += (place == OFF_GRID) - (state->place == OFF_GRID);
    annealer->moves += moved;
    state->place = (int16_t)place;
    state->stability =
        (uint8_t)(state->stability + ((moved ? 0 : MAX_STABILITY) - state->stability) / 8);
    state->skips = state->stability > STABLE ? SKIPPED_SWEEPS : 0;
    effort->work += 30 + model->length / 6 + piece->term_count * piece->length / 80;
    effort->nodes++;
}

static bool sweep(Annealer *annealer, Effort *effort) {
    for (int level = 0; level < annealer->problem->piece_count; level++) {
        if (annealer->states[level].skips > 0) {
            annealer->states[level].skips--;
            continue;
        }
        visit(annealer, level, effort);
        if (annealer->in_hand == 0 && shapeshifter_residual_is_blank(&annealer->residual)) {
            return true;
        }
    }
    return false;
}

static void adjust_temperature(Annealer *annealer) {
    float share =
        (float)annealer->moves / (float)(SWEEPS_PER_ADJUSTMENT * annealer->problem->piece_count);
    set_temperature(annealer,
                    annealer->temperature * (1 + ADJUSTMENT_GAIN * (annealer->target - share)));
    annealer->moves = annealer->sweeps = 0;
    if (rng_below(&annealer->rng, ADJUSTMENTS_PER_SETTING) == 0) {
        vary(annealer);
    }
}

StepStatus shapeshifter_annealer_step(Annealer *annealer, Effort *effort, Spot *solution) {
    while (effort->work < STEP_WORK) {
        if (sweep(annealer, effort)) {
            for (int level = 0; level < annealer->problem->piece_count; level++) {
                int place = annealer->states[level].place;
                /* A place counts one border cell for each row above it, and a spot does not. */
                solution[level] = (Spot)(place - place / annealer->residual.model->stride);
            }
            restart(annealer);
            return STEP_FOUND;
        }
        if (++annealer->sweeps == SWEEPS_PER_ADJUSTMENT) {
            adjust_temperature(annealer);
        }
    }
    return STEP_WORKING;
}
