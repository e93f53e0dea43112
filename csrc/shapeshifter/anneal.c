#include "shapeshifter/anneal.h"

#include "core/rng.h"
#include "shapeshifter/logarithm.h"

enum {
    NOISE_STARTS = 4096,
    NOISE_LENGTH = NOISE_STARTS + OUTLINE_MAX_PLACES,
    STEP_WORK = 10000,
    SWEEPS_PER_READING = 256, /* of the thermostat */
    READINGS_PER_SETTING = 16,
    MOST_FEATURES = 60,
};

/* A piece's calm nears STEADY while it stays put. Past SETTLED, it rests between visits. */
enum { STEADY = 255, SETTLED = 235, REST_SWEEPS = 2 };

/* Fitted to the rate at which hard generated puzzles are solved. */
static const float WEIGHT_ONE = 1, WEIGHT_MORE = 3.6F, WEIGHT_EDGE = 5, WEIGHT_CORNER = 4.2F;
static const float IN_HAND_BASE = -3.6F, IN_HAND_PER_FEATURE = 0.06F;
static const float TARGET = 0.24F, TARGET_SPREAD = 0.05F, THERMOSTAT_GAIN = 0.4F;

/* Any hotter, and the noise would not fit in a byte. */
static const float COLDEST = 2, FIRST_TEMPERATURE = 9, HOTTEST = 14;

typedef struct {
    int16_t place;
    int8_t limit; /* what a place must cost less than, for it to be better than none */
    uint8_t calm; /* a running mean of how often it stays put */
    uint8_t rest; /* the sweeps that it will sit out */
} Mover;

struct Annealer {
    const Problem *problem;
    Canvas canvas;
    Rng rng;
    float temperature;
    float target; /* the share of pieces that should move in a sweep */
    int sweeps, moves;
    int in_hand;
    Mover movers[SHAPESHIFTER_MAX_PIECES];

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
static float cost_in_hand(const Stencil *stencil) {
    int features = stencil->term_count < MOST_FEATURES ? stencil->term_count : MOST_FEATURES;
    return IN_HAND_BASE + IN_HAND_PER_FEATURE * (float)features;
}

static void set_temperature(Annealer *annealer, float temperature) {
    temperature = temperature < COLDEST ? COLDEST : temperature > HOTTEST ? HOTTEST : temperature;
    annealer->temperature = temperature;
    int16_t scale = (int16_t)(temperature * 256);
    for (int i = 0; i < NOISE_LENGTH; i++) {
        annealer->noise[i] = (int8_t)(annealer->gumbel[i] * scale >> 16);
    }
    for (int level = 0; level < annealer->problem->piece_count; level++) {
        const Stencil *stencil = &annealer->canvas.outline->stencils[level];
        annealer->movers[level].limit = (int8_t)(temperature * cost_in_hand(stencil));
    }
}

/* No one setting suits every puzzle, and a trap under one may be none under the next. */
static void vary(Annealer *annealer) {
    Rng *rng = &annealer->rng;
    Weights *weights = &annealer->canvas.weights;
    weights->one = dither(rng, WEIGHT_ONE);
    weights->more = dither(rng, WEIGHT_MORE);
    weights->edge = dither(rng, WEIGHT_EDGE);
    weights->corner = dither(rng, WEIGHT_CORNER);
    annealer->canvas.stale = true;
    annealer->target = TARGET + uniform(rng, -TARGET_SPREAD, TARGET_SPREAD);
}

static void restart(Annealer *annealer) {
    shapeshifter_canvas_reset(&annealer->canvas);
    annealer->in_hand = annealer->problem->piece_count;
    for (int level = 0; level < annealer->problem->piece_count; level++) {
        annealer->movers[level] = (Mover){.place = OFF_GRID};
    }
    vary(annealer);
    set_temperature(annealer, FIRST_TEMPERATURE);
}

Annealer *shapeshifter_annealer_new(Heap *heap, const Problem *problem, const Outline *outline,
                                    uint64_t seed) {
    Annealer *annealer = HEAP_ZEROED(heap, Annealer, 1);
    if (annealer == NULL || !shapeshifter_canvas_init(&annealer->canvas, heap, outline)) {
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
    const Outline *outline = annealer->canvas.outline;
    const Stencil *stencil = &outline->stencils[level];
    Mover *mover = &annealer->movers[level];
    uint64_t draw = rng_next(&annealer->rng);
    int limit = mover->limit + annealer->noise[(draw >> 32) % NOISE_STARTS];
    int place = shapeshifter_canvas_move(&annealer->canvas, stencil, mover->place,
                                         &annealer->noise[draw % NOISE_STARTS], limit);
    bool moved = place != mover->place;
    annealer->in_hand += (place == OFF_GRID) - (mover->place == OFF_GRID);
    annealer->moves += moved;
    mover->place = (int16_t)place;
    mover->calm = (uint8_t)(mover->calm + ((moved ? 0 : STEADY) - mover->calm) / 8);
    mover->rest = mover->calm > SETTLED ? REST_SWEEPS : 0;
    effort->work += 30 + outline->length / 6 + stencil->term_count * stencil->length / 80;
    effort->nodes++;
}

static bool sweep(Annealer *annealer, Effort *effort) {
    for (int level = 0; level < annealer->problem->piece_count; level++) {
        if (annealer->movers[level].rest > 0) {
            annealer->movers[level].rest--;
            continue;
        }
        visit(annealer, level, effort);
        if (annealer->in_hand == 0 && shapeshifter_canvas_is_blank(&annealer->canvas)) {
            return true;
        }
    }
    return false;
}

static void read_thermostat(Annealer *annealer) {
    float share =
        (float)annealer->moves / (float)(SWEEPS_PER_READING * annealer->problem->piece_count);
    set_temperature(annealer,
                    annealer->temperature * (1 + THERMOSTAT_GAIN * (annealer->target - share)));
    annealer->moves = annealer->sweeps = 0;
    if (rng_below(&annealer->rng, READINGS_PER_SETTING) == 0) {
        vary(annealer);
    }
}

StepStatus shapeshifter_annealer_step(Annealer *annealer, Effort *effort, Spot *solution) {
    while (effort->work < STEP_WORK) {
        if (sweep(annealer, effort)) {
            for (int level = 0; level < annealer->problem->piece_count; level++) {
                int place = annealer->movers[level].place;
                solution[level] = (Spot)(place - place / annealer->canvas.outline->stride);
            }
            restart(annealer);
            return STEP_FOUND;
        }
        if (++annealer->sweeps == SWEEPS_PER_READING) {
            read_thermostat(annealer);
        }
    }
    return STEP_WORKING;
}
