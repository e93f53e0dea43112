#include "shapeshifter/scorer.h"

#include <string.h>

#include "shapeshifter/logarithm.h"

/*
 * How likely a grid is to be finished by the pieces that remain, were they placed at random, or as
 * beliefs about them say.
 *
 * For each level, window and state, the table holds the logarithm of the state's chance, given the
 * cells that the window shares with those above and to its left. A grid's score is the sum over its
 * windows.
 */
typedef struct {
    const Problem *problem;
    const Beliefs *beliefs; /* or NULL */
    Windows layers[LAYERS];
    int16_t *scores; /* by level from 1, then window, then state */

    /* The tables are built from the last level back, in the STAGES below. */
    int level, stage, cursor;
    uint16_t (*parts)[LAYERS];                /* by state: its state in each layer */
    float *chances[LAYERS], *earlier[LAYERS]; /* for this level and the one before */
    Cover cover, believed;
} Likelihood;

/* A window's scores, by state. */
static int16_t *likelihood_scores(const Likelihood *likelihood, int level, int window) {
    const Windows *windows = &likelihood->layers[LAYER_WHOLE];
    size_t row = (size_t)(level - 1) * windows->count + window;
    return &likelihood->scores[row * windows->state_count];
}

enum { MAX_STATES = 20000, STEP_WORK = 20000 };

/* Scores count in 1/16 of a nat. No chance is 0, so that dozens of them add up within 16 bits. */
static const float SCORE_UNITS = 16;

/* The chance that a piece lies anywhere at all, whatever is believed of it. */
static const float DOUBT = 0.1F;

uint64_t shapeshifter_scorer_bytes(const Problem *problem, WindowSize size) {
    uint64_t states = shapeshifter_window_states(problem, size);
    if (size.rows > problem->rows || size.cols > problem->cols || states > MAX_STATES) {
        return UINT64_MAX;
    }
    /* The three lesser layers together have at most 1.5 times the states of the first. */
    uint64_t floats = 5 * states + (2U << size.rows * size.cols);
    uint64_t each = floats * sizeof(float) + states * problem->piece_count * sizeof(int16_t);
    int windows = (problem->rows - size.rows + 1) * (problem->cols - size.cols + 1);
    return each * windows + states * 2 * LAYERS * sizeof(uint16_t);
}

/* With beliefs, the size must be BELIEFS_WINDOW. */
static bool likelihood_init(Likelihood *likelihood, Heap *heap, const Problem *problem,
                            WindowSize size, const Beliefs *beliefs) {
    *likelihood =
        (Likelihood){.problem = problem, .beliefs = beliefs, .level = problem->piece_count};
    for (int layer = 0; layer < LAYERS; layer++) {
        Windows *windows = &likelihood->layers[layer];
        if (!shapeshifter_windows_init(windows, heap, problem, size, layer)) {
            return false;
        }
        size_t entries = (size_t)windows->state_count * windows->count;
        likelihood->chances[layer] = HEAP_ARRAY(heap, float, entries);
        likelihood->earlier[layer] = HEAP_ARRAY(heap, float, entries);
        if (likelihood->chances[layer] == NULL || likelihood->earlier[layer] == NULL) {
            return false;
        }
    }
    const Windows *whole = &likelihood->layers[LAYER_WHOLE];
    size_t states = (size_t)whole->state_count;
    size_t covered = (size_t)whole->pattern_count * whole->count;
    likelihood->parts = heap_alloc(heap, states, sizeof *likelihood->parts);
    likelihood->scores = HEAP_ARRAY(heap, int16_t, states * whole->count * problem->piece_count);
    likelihood->cover.chances = HEAP_ARRAY(heap, float, covered);
    likelihood->believed.chances = HEAP_ARRAY(heap, float, covered);
    return likelihood->parts != NULL && likelihood->scores != NULL &&
           likelihood->cover.chances != NULL && likelihood->believed.chances != NULL;
}

static void likelihood_free(Likelihood *likelihood, Heap *heap) {
    for (int layer = 0; layer < LAYERS; layer++) {
        heap_free(heap, likelihood->layers[layer].zeros);
        heap_free(heap, likelihood->chances[layer]);
        heap_free(heap, likelihood->earlier[layer]);
    }
    heap_free(heap, likelihood->parts);
    heap_free(heap, likelihood->scores);
    heap_free(heap, likelihood->cover.chances);
    heap_free(heap, likelihood->believed.chances);
}

static int state_in_part(const Windows *part, WindowSize size, int state) {
    int depth = part->problem->depth;
    int result = 0;
    for (int cell = 0, bit = 1; cell < size.rows * size.cols; cell++, state /= depth) {
        if (cell / size.cols < part->size.rows && cell % size.cols < part->size.cols) {
            result += state % depth * part->value[bit];
            bit *= 2;
        }
    }
    return result;
}

static int64_t start_state(Likelihood *likelihood, int layer, int state) {
    Windows *windows = &likelihood->layers[layer];
    shapeshifter_windows_start(windows, state, likelihood->chances[layer]);
    if (layer == LAYER_WHOLE) {
        for (int part = 0; part < LAYERS; part++) {
            likelihood->parts[state][part] =
                (uint16_t)state_in_part(&likelihood->layers[part], windows->size, state);
        }
    }
    return 100 + 2 * windows->count;
}

static int64_t score_state(Likelihood *likelihood, int layer, int state) {
    const float *rows[LAYERS];
    for (int part = 0; part < LAYERS; part++) {
        rows[part] = windows_row(&likelihood->layers[part], likelihood->chances[part],
                                 likelihood->parts[state][part]);
    }
    int windows = likelihood->layers[layer].count;
    int16_t scores[SHAPESHIFTER_MAX_CELLS];
    for (int window = 0; window < windows; window++) {
        float chance = rows[LAYER_WHOLE][window] / rows[LAYER_LEFT][window] *
                       (rows[LAYER_CORNER][window] / rows[LAYER_ABOVE][window]);
        scores[window] = (int16_t)(SCORE_UNITS * logarithm(chance));
    }
    for (int window = 0; window < windows; window++) {
        likelihood_scores(likelihood, likelihood->level, window)[state] = scores[window];
    }
    return 10 + 3 * windows;
}

static int64_t cover_piece(Likelihood *likelihood, int layer, int level) {
    const Windows *windows = &likelihood->layers[layer];
    const Piece *piece = &likelihood->problem->pieces[level];
    Cover *cover = &likelihood->cover;
    float even[SHAPESHIFTER_MAX_CELLS];
    for (int spot = 0; spot < piece->spot_count; spot++) {
        even[spot] = 1;
    }
    int64_t work = shapeshifter_windows_cover(windows, piece, even, cover);
    shapeshifter_cover_normalize(windows, cover);
    if (likelihood->beliefs == NULL) {
        return work;
    }
    work += shapeshifter_beliefs_cover(likelihood->beliefs, layer, level, &likelihood->believed);
    for (int i = 0; i < cover->count; i++) {
        float *chances = windows_row(windows, cover->chances, cover->patterns[i]);
        float *believed = windows_row(windows, likelihood->believed.chances, cover->patterns[i]);
        for (int window = 0; window < windows->count; window++) {
            /* A pattern that no spot makes stays impossible. */
            chances[window] =
                chances[window] > 0 ? DOUBT * chances[window] + (1 - DOUBT) * believed[window] : 0;
        }
    }
    return work;
}

/* A state's chance at the level before is its mean chance over the spots of that level's piece. */
static int64_t convolve_state(Likelihood *likelihood, int layer, int state) {
    const Windows *windows = &likelihood->layers[layer];
    int64_t work = state == 0 ? cover_piece(likelihood, layer, likelihood->level - 1) : 0;
    float *spent = likelihood->chances[layer];
    work += shapeshifter_windows_convolve(windows, &likelihood->cover, state, spent,
                                          likelihood->earlier[layer]);
    if (state == windows->state_count - 1) {
        likelihood->chances[layer] = likelihood->earlier[layer];
        likelihood->earlier[layer] = spent;
    }
    return work;
}

/* Each stage goes through every state of a layer. From the scoring on, each level repeats them. */
static const struct {
    int64_t (*run)(Likelihood *likelihood, int layer, int state);
    int layer;
} STAGES[] = {
    {start_state, LAYER_WHOLE},   {start_state, LAYER_LEFT},     {start_state, LAYER_ABOVE},
    {start_state, LAYER_CORNER},  {score_state, LAYER_WHOLE},    {convolve_state, LAYER_WHOLE},
    {convolve_state, LAYER_LEFT}, {convolve_state, LAYER_ABOVE}, {convolve_state, LAYER_CORNER},
};

enum { STAGE_COUNT = sizeof STAGES / sizeof *STAGES, SCORING_STAGE = LAYERS };

/* Builds a little more of the tables, and returns the work done. */
static int64_t likelihood_build(Likelihood *likelihood) {
    int layer = STAGES[likelihood->stage].layer;
    int states = likelihood->layers[layer].state_count;
    int64_t work = 0;
    while (work < STEP_WORK && likelihood->cursor < states) {
        work += STAGES[likelihood->stage].run(likelihood, layer, likelihood->cursor++);
    }
    if (likelihood->cursor == states) {
        likelihood->cursor = 0;
        if (++likelihood->stage == STAGE_COUNT) {
            likelihood->stage = SCORING_STAGE;
            likelihood->level--;
        }
    }
    return work;
}

/*
 * What a window adds to the score of each of a piece's spots depends only on its state, and the
 * grids of a beam have most of their windows' states in common. So these changes are worked out
 * once, as a strip over the rows of spots that can touch the window, and cached. Scoring all the
 * spots on a grid is then adding up strips.
 */
typedef struct {
    uint16_t state;
    uint16_t level; /* that the strip leads to; 0 while there is none */
    int32_t score;  /* of the window, if the piece misses it */
} StripLabel;

struct Scorer {
    Likelihood likelihood;
    int level;
    int strip_length;
    int strips_per_window; /* a power of 2 */
    StripLabel *labels;
    int16_t *strips;

    /* By where a window's bottom right cell lies in the piece's box. */
    uint16_t patterns[SHAPESHIFTER_MAX_SIDE + 2][SHAPESHIFTER_MAX_SIDE + 2];
};

/* A larger cache misses less, but outgrows the processor's. */
enum { MAX_STRIPS = 1 << 14 };

/* The rows, or the columns, of spots from which a piece's box meets a window. */
typedef struct {
    int first, end;
} Range;

static Range touching(int window_start, int window_side, int piece_side, int spots) {
    int first = window_start - piece_side + 1;
    return (Range){first < 0 ? 0 : first, least(window_start + window_side, spots)};
}

static int whole_blocks(int length) {
    return (length + SCORER_LANES - 1) / SCORER_LANES * SCORER_LANES;
}

static bool make_cache(Scorer *scorer, Heap *heap, size_t room) {
    const Problem *problem = scorer->likelihood.problem;
    const Windows *windows = &scorer->likelihood.layers[LAYER_WHOLE];
    scorer->strips_per_window = 1;
    for (int level = 0; level < problem->piece_count; level++) {
        const Piece *piece = &problem->pieces[level];
        int rows = least(piece->down, piece->shape->rows + windows->size.rows - 1);
        int length = whole_blocks(rows * piece->across);
        scorer->strip_length = length > scorer->strip_length ? length : scorer->strip_length;
    }
    size_t fitting = room / (sizeof(StripLabel) + (size_t)scorer->strip_length * sizeof(int16_t));
    size_t strips = (size_t)windows->count;
    while (scorer->strips_per_window < windows->state_count && 2 * strips <= fitting &&
           2 * strips <= MAX_STRIPS) {
        scorer->strips_per_window *= 2;
        strips *= 2;
    }
    scorer->labels = HEAP_ZEROED(heap, StripLabel, strips);
    scorer->strips = HEAP_ARRAY(heap, int16_t, strips * scorer->strip_length);
    return scorer->labels != NULL && scorer->strips != NULL;
}

Scorer *shapeshifter_scorer_new(Heap *heap, const Problem *problem, WindowSize size,
                                const Beliefs *beliefs, size_t cache_room) {
    Scorer *scorer = HEAP_ZEROED(heap, Scorer, 1);
    bool made = scorer != NULL &&
                likelihood_init(&scorer->likelihood, heap, problem, size, beliefs) &&
                make_cache(scorer, heap, cache_room);
    return made ? scorer : NULL;
}

void shapeshifter_scorer_free(Scorer *scorer, Heap *heap) {
    if (scorer != NULL) {
        likelihood_free(&scorer->likelihood, heap);
        heap_free(heap, scorer->labels);
        heap_free(heap, scorer->strips);
        heap_free(heap, scorer);
    }
}

int64_t shapeshifter_scorer_build(Scorer *scorer) {
    return scorer->likelihood.level > 0 ? likelihood_build(&scorer->likelihood) : 0;
}

void shapeshifter_scorer_start(Scorer *scorer, int level) {
    const Shape *shape = scorer->likelihood.problem->pieces[level].shape;
    WindowSize size = scorer->likelihood.layers[LAYER_WHOLE].size;
    scorer->level = level;
    for (int row = 0; row < shape->rows + size.rows - 1; row++) {
        for (int col = 0; col < shape->cols + size.cols - 1; col++) {
            scorer->patterns[row][col] =
                (uint16_t)window_pattern(size, shape, row - size.rows + 1, col - size.cols + 1);
        }
    }
}

static int64_t fill_strip(Scorer *scorer, int strip, int top, int left, int state) {
    const Likelihood *likelihood = &scorer->likelihood;
    const Windows *windows = &likelihood->layers[LAYER_WHOLE];
    const Piece *piece = &likelihood->problem->pieces[scorer->level];
    WindowSize size = windows->size;
    Range rows = touching(top, size.rows, piece->shape->rows, piece->down);
    Range cols = touching(left, size.cols, piece->shape->cols, piece->across);
    const int16_t *table =
        likelihood_scores(likelihood, scorer->level + 1, top * windows->across + left);
    int16_t *changes = &scorer->strips[(size_t)strip * scorer->strip_length];
    int missed = table[state];
    scorer->labels[strip] = (StripLabel){(uint16_t)state, (uint16_t)(scorer->level + 1), missed};
    memset(changes, 0,
           (size_t)whole_blocks((rows.end - rows.first) * piece->across) * sizeof *changes);
    for (int row = rows.first; row < rows.end; row++, changes += piece->across) {
        const uint16_t *patterns = scorer->patterns[top + size.rows - 1 - row];
        for (int col = cols.first; col < cols.end; col++) {
            int after = windows_state_after(windows, state, patterns[left + size.cols - 1 - col]);
            changes[col] = (int16_t)(table[after] - missed);
        }
    }
    return 25 + 2 * (rows.end - rows.first) * (cols.end - cols.first);
}

/* Each window's state goes where its top left cell is. */
static void read_states(const Windows *windows, const uint8_t *cells, uint16_t *restrict states) {
    int cols = windows->problem->cols;
    int span = (windows->down - 1) * cols + windows->across;
    memset(states, 0, (size_t)span * sizeof *states);
    for (int row = 0, bit = 1; row < windows->size.rows; row++) {
        for (int col = 0; col < windows->size.cols; col++, bit *= 2) {
            const uint8_t *digits = &cells[row * cols + col];
            uint16_t weight = (uint16_t)windows->value[bit];
            for (int corner = 0; corner < span; corner++) {
                states[corner] += digits[corner] * weight;
            }
        }
    }
}

static void add_strips(int32_t *restrict scores, const int16_t *const *strips, int length) {
    for (int block = 0; block < length; block += SCORER_LANES) {
        int16_t sums[SCORER_LANES] = {0};
        for (const int16_t *const *strip = strips; *strip != NULL; strip++) {
            const int16_t *changes = *strip + block;
            for (int lane = 0; lane < SCORER_LANES; lane++) {
                sums[lane] = (int16_t)(sums[lane] + changes[lane]);
            }
        }
        for (int lane = 0; lane < SCORER_LANES; lane++) {
            scores[block + lane] += sums[lane];
        }
    }
}

int64_t shapeshifter_scorer_run(Scorer *scorer, const uint8_t *cells,
                                int32_t scores[SCORER_MAX_SCORES]) {
    const Likelihood *likelihood = &scorer->likelihood;
    const Windows *windows = &likelihood->layers[LAYER_WHOLE];
    const Piece *piece = &likelihood->problem->pieces[scorer->level];
    uint16_t states[SHAPESHIFTER_MAX_CELLS];
    read_states(windows, cells, states);
    memset(scores, 0, (size_t)(piece->spot_count + SCORER_LANES) * sizeof *scores);
    int32_t untouched = 0;
    int64_t work = 0;
    for (int top = 0, window = 0; top < windows->down; top++) {
        const int16_t *strips[SHAPESHIFTER_MAX_SIDE + 1];
        strips[windows->across] = NULL;
        for (int left = 0; left < windows->across; left++, window++) {
            int state = states[top * likelihood->problem->cols + left];
            int strip =
                window * scorer->strips_per_window + (state & (scorer->strips_per_window - 1));
            const StripLabel *label = &scorer->labels[strip];
            if (label->state != state || label->level != scorer->level + 1) {
                work += fill_strip(scorer, strip, top, left, state);
            }
            untouched += label->score;
            strips[left] = &scorer->strips[(size_t)strip * scorer->strip_length];
        }
        Range rows = touching(top, windows->size.rows, piece->shape->rows, piece->down);
        int length = (rows.end - rows.first) * piece->across;
        add_strips(&scores[rows.first * piece->across], strips, length);
        work += windows->across * (4 + length / SCORER_LANES);
    }
    for (int spot = 0; spot < piece->spot_count; spot++) {
        scores[spot] += untouched;
    }
    return work;
}
