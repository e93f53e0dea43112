#include "shapeshifter/roughness.h"

#include <string.h>

#include "core/bits.h"
#include "core/simd.h"
#include "shapeshifter/logarithm.h"

#if SIMD_X86
#include <immintrin.h>
#elif SIMD_NEON
#include <arm_neon.h>
#elif SIMD_WASM
#include <wasm_simd128.h>
#endif

/* Each plane that lowers a feature is followed by the one that raises it. */
enum { CELL = 0, ACROSS = 1, DOWN = 3, CORNER = 5 };
enum { PLANE_LENGTH = ROUGHNESS_MAX_PLACES + 3 * ROUGHNESS_LANES };

/* A border row and column reach this far, and so may a vector that starts on the last place. */
enum { SLACK = 2 * ROUGHNESS_LANES };

/* Given a counted loop over the terms, GCC fuses its turns and then fails to vectorise them. */
enum { END_OF_TERMS = UINT16_MAX };

/* A place costs this much less for each factor e in its belief, which counts as no less than this.
 */
static const float LEANING = 7, LEAST_BELIEF = 0.3F;

static int whole_vectors(int bytes) {
    return (bytes + ROUGHNESS_LANES - 1) / ROUGHNESS_LANES * ROUGHNESS_LANES;
}

/* A change of 2 or more is rare enough to go uncounted. */
static void add_term(const RoughnessModel *model, ModelPiece *piece, int plane, int at, int taken) {
    int lowering = (taken + model->depth) % model->depth;
    if (lowering == 1 || lowering == model->depth - 1) {
        plane += lowering != 1;
        piece->terms[piece->term_count++] = (uint16_t)(plane * PLANE_LENGTH + at);
    }
}

static void list_terms(const RoughnessModel *model, ModelPiece *piece, const Shape *shape) {
    int stride = model->stride;
    for (int row = 0; row <= shape->rows; row++) {
        for (int at = row * stride; at <= row * stride + shape->cols; at++) {
            const uint8_t *cell = &piece->mask[at];
            add_term(model, piece, CELL, at, cell[0]);
            add_term(model, piece, ACROSS, at, cell[0] - cell[1]);
            add_term(model, piece, DOWN, at, cell[0] - cell[stride]);
            add_term(model, piece, CORNER, at, cell[0] - cell[1] - cell[stride] + cell[stride + 1]);
        }
    }
}

static bool init_piece(const RoughnessModel *model, ModelPiece *piece, Heap *heap,
                       const Piece *source) {
    int stride = model->stride;
    uint8_t *padded = HEAP_ZEROED(heap, uint8_t, 2 * model->length + SLACK);
    piece->length = whole_vectors((source->down - 1) * stride + source->across);
    piece->floors = HEAP_ARRAY(heap, int8_t, piece->length);
    piece->leanings = HEAP_ZEROED(heap, int8_t, piece->length);
    piece->terms = HEAP_ARRAY(heap, uint16_t, source->area + 2 * source->perimeter + 1);
    if (padded == NULL || piece->floors == NULL || piece->leanings == NULL ||
        piece->terms == NULL) {
        return false;
    }
    uint8_t *mask = padded + model->length;
    for (int row = 0; row < source->shape->rows; row++) {
        for (int col = 0; col < source->shape->cols; col++) {
            mask[(row + 1) * stride + col + 1] = shape_covers(source->shape, row, col);
        }
    }
    piece->mask = mask;
    list_terms(model, piece, source->shape);
    piece->terms[piece->term_count] = END_OF_TERMS;
    memset(piece->floors, INT8_MAX, (size_t)piece->length);
    for (int row = 0; row < source->down; row++) {
        memset(&piece->floors[row * stride], INT8_MIN, (size_t)source->across);
    }
    return true;
}

RoughnessModel *shapeshifter_roughness_new(Heap *heap, const Problem *problem, SimdLevel simd) {
    RoughnessModel *model = HEAP_ARRAY(heap, RoughnessModel, 1);
    if (model == NULL) {
        return NULL;
    }
    int stride = problem->cols + 1;
    int length = whole_vectors((problem->rows + 1) * stride);
    *model =
        (RoughnessModel){.depth = problem->depth, .stride = stride, .length = length, .simd = simd};
    model->start = HEAP_ZEROED(heap, uint8_t, length);
    model->pieces = HEAP_ZEROED(heap, ModelPiece, problem->piece_count);
    if (model->start == NULL || model->pieces == NULL) {
        return NULL;
    }
    for (int row = 0; row < problem->rows; row++) {
        memcpy(&model->start[(row + 1) * stride + 1], &problem->need[row * problem->cols],
               (size_t)problem->cols);
    }
    for (int level = 0; level < problem->piece_count; level++) {
        if (!init_piece(model, &model->pieces[level], heap, &problem->pieces[level])) {
            return NULL;
        }
    }
    return model;
}

void shapeshifter_roughness_guide(RoughnessModel *model, const Problem *problem,
                                  const Beliefs *beliefs) {
    for (int level = 0; level < problem->piece_count; level++) {
        const Piece *piece = &problem->pieces[level];
        const float *chances = shapeshifter_beliefs_of(beliefs, level);
        for (int spot = 0; spot < piece->spot_count; spot++) {
            float odds =
                (chances[spot] * (float)piece->spot_count + LEAST_BELIEF) / (1 + LEAST_BELIEF);
            int place = spot / piece->across * model->stride + spot % piece->across;
            model->pieces[level].leanings[place] = (int8_t)(-LEANING * logarithm(odds));
        }
    }
    model->guided = true;
}

bool shapeshifter_residual_init(Residual *residual, Heap *heap, const RoughnessModel *model) {
    *residual = (Residual){.model = model};
    residual->grid = HEAP_ZEROED(heap, uint8_t, model->length + SLACK);
    residual->planes = HEAP_ZEROED(heap, int8_t, ROUGHNESS_PLANES * PLANE_LENGTH);
    return residual->grid != NULL && residual->planes != NULL;
}

void shapeshifter_residual_reset(Residual *residual) {
    memcpy(residual->grid, residual->model->start, (size_t)residual->model->length);
    residual->stale = true;
}

/*
 * The loops below are plain C that compilers turn into vector code. This tells them that a length
 * leaves no odd bytes over.
 */
static ALWAYS_INLINE size_t in_vectors(int length) {
    return (size_t)length / ROUGHNESS_LANES * ROUGHNESS_LANES;
}

/* Modulo the depth. A negative difference wraps to a large byte, so the smaller is right. */
static ALWAYS_INLINE uint8_t subtract(uint8_t a, uint8_t b, uint8_t depth) {
    uint8_t difference = (uint8_t)(a - b);
    uint8_t wrapped = (uint8_t)(difference + depth);
    return difference < wrapped ? difference : wrapped;
}

static ALWAYS_INLINE void lift(uint8_t *restrict grid, const uint8_t *restrict mask, int length,
                               uint8_t depth) {
    for (size_t at = 0; at < in_vectors(length); at++) {
        grid[at] = subtract((uint8_t)(grid[at] + mask[at]), depth, depth);
    }
}

static ALWAYS_INLINE void lay(uint8_t *restrict grid, const uint8_t *restrict mask, int length,
                              uint8_t depth) {
    for (size_t at = 0; at < in_vectors(length); at++) {
        grid[at] = subtract(grid[at], mask[at], depth);
    }
}

static ALWAYS_INLINE int8_t when(bool condition, int8_t weight) {
    return (int8_t)(-(int8_t)condition & weight);
}

/* The cost of a change that would clear a feature whose value is `cleared`. */
static ALWAYS_INLINE int8_t cost(uint8_t feature, uint8_t cleared, int8_t weight) {
    return (int8_t)(when(feature == 0, weight) - when(feature == cleared, weight));
}

/* Writes the planes' entries for one place, `apart` bytes from each other. */
static ALWAYS_INLINE void write_costs(int8_t *restrict costs, size_t apart, Weights weights,
                                      uint8_t depth, uint8_t cell, uint8_t across, uint8_t down,
                                      uint8_t corner) {
    int8_t wrap = depth == 2 ? weights.one : weights.more;
    int8_t ease = (int8_t)(weights.one - weights.more);
    uint8_t top = (uint8_t)(depth - 1);
    costs[CELL * apart] =
        (int8_t)(when(cell == 0, wrap) - when(cell == 1, weights.one) + when(cell == 2, ease));
    costs[ACROSS * apart] = cost(across, 1, weights.edge);
    costs[(ACROSS + 1) * apart] = cost(across, top, weights.edge);
    costs[DOWN * apart] = cost(down, 1, weights.edge);
    costs[(DOWN + 1) * apart] = cost(down, top, weights.edge);
    costs[CORNER * apart] = cost(corner, 1, weights.corner);
    costs[(CORNER + 1) * apart] = cost(corner, top, weights.corner);
}

void shapeshifter_residual_weigh(Residual *residual, Weights weights) {
    residual->weights = weights;
    residual->stale = true;
    for (int value = 0; value < residual->model->depth; value++) {
        write_costs((int8_t *)residual->costs + value, sizeof *residual->costs, weights,
                    (uint8_t)residual->model->depth, value, value, value, value);
    }
}

typedef void PlaneWriter(int8_t *restrict planes, const uint8_t *restrict grid,
                         const Residual *residual);

static ALWAYS_INLINE void write_planes_portable(int8_t *restrict planes,
                                                const uint8_t *restrict grid,
                                                const Residual *residual) {
    size_t stride = (size_t)residual->model->stride;
    size_t length = in_vectors(residual->model->length);
    uint8_t depth = (uint8_t)residual->model->depth;
    Weights weights = residual->weights;
    for (size_t at = 0; at < length; at++) {
        uint8_t across = subtract(grid[at], grid[at + 1], depth);
        uint8_t down = subtract(grid[at], grid[at + stride], depth);
        uint8_t below = subtract(grid[at + stride], grid[at + stride + 1], depth);
        write_costs(&planes[at], PLANE_LENGTH, weights, depth, grid[at], across, down,
                    subtract(across, below, depth));
    }
}

/* The first of the cheapest places, or OFF_GRID. Sums saturate term by term. */
typedef int Chooser(const int8_t *planes, const ModelPiece *piece, const int8_t *noise,
                    const int8_t *leanings, int limit);

static void add_saturating(int8_t *restrict sums, const int8_t *restrict costs, int length) {
#if SIMD_NEON
    for (size_t at = 0; at < in_vectors(length); at += sizeof(int8x16_t)) {
        vst1q_s8(&sums[at], vqaddq_s8(vld1q_s8(&sums[at]), vld1q_s8(&costs[at])));
    }
#elif SIMD_WASM
    for (size_t at = 0; at < in_vectors(length); at += sizeof(v128_t)) {
        v128_t sum = wasm_i8x16_add_sat(wasm_v128_load(&sums[at]), wasm_v128_load(&costs[at]));
        wasm_v128_store(&sums[at], sum);
    }
#else
    for (size_t at = 0; at < in_vectors(length); at++) {
        int8_t sum = sums[at];
        int8_t wrapped = (int8_t)(sum + costs[at]);
        int8_t bound = (int8_t)(when(sum < 0, -1) ^ INT8_MAX);
        /* A sum has overflowed if its sign differs from those of both terms. */
        int8_t signs = (int8_t)((wrapped ^ sum) & (wrapped ^ costs[at]));
        sums[at] = (int8_t)(wrapped ^ when(signs < 0, (int8_t)(wrapped ^ bound)));
    }
#endif
}

static ALWAYS_INLINE int choose_portable(const int8_t *planes, const ModelPiece *piece,
                                         const int8_t *noise, const int8_t *leanings, int limit) {
    int8_t sums[ROUGHNESS_MAX_PLACES];
    size_t length = in_vectors(piece->length);
    memcpy(sums, noise, length);
    add_saturating(sums, leanings, piece->length);
    for (const uint16_t *term = piece->terms; *term != END_OF_TERMS; term++) {
        add_saturating(sums, &planes[*term], piece->length);
    }
    int8_t least = INT8_MAX;
    for (size_t at = 0; at < length; at++) {
        sums[at] = sums[at] > piece->floors[at] ? sums[at] : piece->floors[at];
        least = sums[at] < least ? sums[at] : least;
    }
    return least < limit ? (int)((const int8_t *)memchr(sums, least, length) - sums) : OFF_GRID;
}

static ALWAYS_INLINE int move(Residual *residual, const ModelPiece *piece, int place,
                              const int8_t *noise, int limit, PlaneWriter *write_planes,
                              Chooser *choose) {
    const RoughnessModel *model = residual->model;
    static const int8_t no_leanings[ROUGHNESS_MAX_PLACES];
    const int8_t *leanings = residual->weights.leans ? piece->leanings : no_leanings;
    if (place != OFF_GRID) {
        lift(residual->grid, piece->mask - place, model->length, (uint8_t)model->depth);
    }
    if (place != OFF_GRID || residual->stale) {
        write_planes(residual->planes, residual->grid, residual);
    }
    place = choose(residual->planes, piece, noise, leanings, limit);
    residual->stale = place != OFF_GRID;
    if (place != OFF_GRID) {
        lay(residual->grid, piece->mask - place, model->length, (uint8_t)model->depth);
    }
    return place;
}

#if SIMD_X86

enum { BLOCK = 4 }; /* vectors summed at once */

SIMD_TARGET_AVX2 static ALWAYS_INLINE __m256i load(const void *bytes) {
    return _mm256_loadu_si256(bytes);
}

SIMD_TARGET_AVX2 static ALWAYS_INLINE __m256i subtract_avx2(__m256i a, __m256i b, __m256i depth) {
    __m256i difference = _mm256_sub_epi8(a, b);
    return _mm256_min_epu8(difference, _mm256_add_epi8(difference, depth));
}

/* A byte shuffle looks up 32 costs at once. */
SIMD_TARGET_AVX2 static ALWAYS_INLINE void
write_planes_avx2(int8_t *restrict planes, const uint8_t *restrict grid, const Residual *residual) {
    int stride = residual->model->stride;
    __m256i depth = _mm256_set1_epi8((char)residual->model->depth);
    __m256i costs[ROUGHNESS_PLANES];
    for (int plane = 0; plane < ROUGHNESS_PLANES; plane++) {
        costs[plane] =
            _mm256_broadcastsi128_si256(_mm_loadu_si128((const void *)residual->costs[plane]));
    }
    for (int at = 0, length = residual->model->length; at < length; at += ROUGHNESS_LANES) {
        __m256i cell = load(&grid[at]);
        __m256i under = load(&grid[at + stride]);
        __m256i across = subtract_avx2(cell, load(&grid[at + 1]), depth);
        __m256i down = subtract_avx2(cell, under, depth);
        __m256i below = subtract_avx2(under, load(&grid[at + stride + 1]), depth);
        __m256i corner = subtract_avx2(across, below, depth);
        __m256i features[ROUGHNESS_PLANES] = {cell, across, across, down, down, corner, corner};
        for (int plane = 0; plane < ROUGHNESS_PLANES; plane++) {
            _mm256_storeu_si256((void *)&planes[plane * PLANE_LENGTH + at],
                                _mm256_shuffle_epi8(costs[plane], features[plane]));
        }
    }
}

/*
 * The only minimum across a vector is of unsigned 16-bit words, so the bytes are made into those.
 */
SIMD_TARGET_AVX2 static ALWAYS_INLINE int least_of(__m256i bytes) {
    __m128i half = _mm_min_epi8(_mm256_castsi256_si128(bytes), _mm256_extracti128_si256(bytes, 1));
    half = _mm_xor_si128(half, _mm_set1_epi8(INT8_MIN));
    half = _mm_minpos_epu16(_mm_min_epu8(half, _mm_srli_epi16(half, 8)));
    return (_mm_cvtsi128_si32(half) & UINT8_MAX) + INT8_MIN;
}

typedef struct {
    int place, cost;
} Choice;

SIMD_TARGET_AVX2 static ALWAYS_INLINE Choice choose_in_block(const int8_t *planes,
                                                             const ModelPiece *piece,
                                                             const int8_t *noise,
                                                             const int8_t *leanings, int first,
                                                             int vectors) {
    __m256i sums[BLOCK];
    for (int i = 0; i < vectors; i++) {
        int at = first + i * ROUGHNESS_LANES;
        sums[i] = _mm256_adds_epi8(load(&noise[at]), load(&leanings[at]));
    }
    for (const uint16_t *term = piece->terms; *term != END_OF_TERMS; term++) {
        const int8_t *costs = &planes[*term + first];
        for (int i = 0; i < vectors; i++) {
            sums[i] = _mm256_adds_epi8(sums[i], load(&costs[i * ROUGHNESS_LANES]));
        }
    }
    __m256i least = _mm256_set1_epi8(INT8_MAX);
    for (int i = 0; i < vectors; i++) {
        sums[i] = _mm256_max_epi8(sums[i], load(&piece->floors[first + i * ROUGHNESS_LANES]));
        least = _mm256_min_epi8(least, sums[i]);
    }
    int cheapest = least_of(least);
    uint64_t ties[BLOCK / 2] = {0};
    for (int i = 0; i < vectors; i++) {
        __m256i equal = _mm256_cmpeq_epi8(sums[i], _mm256_set1_epi8((char)cheapest));
        ties[i / 2] |= (uint64_t)(uint32_t)_mm256_movemask_epi8(equal) << (i % 2 * ROUGHNESS_LANES);
    }
    uint64_t lane = _tzcnt_u64(ties[0]);
    /* An empty first word counts 64 zeros, and only then is the second added. */
    lane += _tzcnt_u64(ties[1]) & -(lane / 64);
    return (Choice){.place = first + (int)lane, .cost = cheapest};
}

SIMD_TARGET_AVX2 static ALWAYS_INLINE int choose_avx2(const int8_t *planes, const ModelPiece *piece,
                                                      const int8_t *noise, const int8_t *leanings,
                                                      int limit) {
    Choice best = {.place = OFF_GRID, .cost = limit};
    for (int first = 0; first < piece->length; first += BLOCK * ROUGHNESS_LANES) {
        int left = (piece->length - first) / ROUGHNESS_LANES;
        /* A constant count keeps the sums in registers. */
        Choice choice = left == 1   ? choose_in_block(planes, piece, noise, leanings, first, 1)
                        : left == 2 ? choose_in_block(planes, piece, noise, leanings, first, 2)
                        : left == 3 ? choose_in_block(planes, piece, noise, leanings, first, 3)
                                    : choose_in_block(planes, piece, noise, leanings, first, BLOCK);
        best = choice.cost < best.cost ? choice : best;
    }
    return best.place;
}

SIMD_TARGET_AVX2 static int move_avx2(Residual *residual, const ModelPiece *piece, int place,
                                      const int8_t *noise, int limit) {
    return move(residual, piece, place, noise, limit, write_planes_avx2, choose_avx2);
}

#endif

int shapeshifter_residual_move(Residual *residual, const ModelPiece *piece, int place,
                               const int8_t *noise, int limit) {
#if SIMD_X86
    if (residual->model->simd >= SIMD_AVX2) {
        return move_avx2(residual, piece, place, noise, limit);
    }
#endif
    return move(residual, piece, place, noise, limit, write_planes_portable, choose_portable);
}

bool shapeshifter_residual_is_blank(const Residual *residual) {
    uint8_t any = 0;
    for (size_t at = 0; at < in_vectors(residual->model->length); at++) {
        any |= residual->grid[at];
    }
    return any == 0;
}
