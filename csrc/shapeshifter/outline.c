#include "shapeshifter/outline.h"

#include <string.h>

#include "core/bits.h"
#include "core/cpu.h"

#if CPU_X86
#include <immintrin.h>
#endif

/* Each plane that lowers a feature is followed by the one that raises it. */
enum { CELL = 0, ACROSS = 1, DOWN = 3, CORNER = 5, PLANE_COUNT = 7 };
enum { PLANE_LENGTH = OUTLINE_MAX_PLACES + 3 * OUTLINE_LANES };

/* A border row and column reach this far, and so may a vector that starts on the last place. */
enum { SLACK = 2 * OUTLINE_LANES };

/* Given a counted loop over the terms, GCC fuses its turns and then fails to vectorise them. */
enum { END_OF_TERMS = UINT16_MAX };

static int whole_vectors(int bytes) {
    return (bytes + OUTLINE_LANES - 1) / OUTLINE_LANES * OUTLINE_LANES;
}

/* A change of 2 or more is rare enough to go uncounted. */
static void add_term(const Outline *outline, Stencil *stencil, int plane, int at, int taken) {
    int lowering = (taken + outline->depth) % outline->depth;
    if (lowering == 1 || lowering == outline->depth - 1) {
        plane += lowering != 1;
        stencil->terms[stencil->term_count++] = (uint16_t)(plane * PLANE_LENGTH + at);
    }
}

static void trace(const Outline *outline, Stencil *stencil, const Shape *shape) {
    int stride = outline->stride;
    for (int row = 0; row <= shape->rows; row++) {
        for (int at = row * stride; at <= row * stride + shape->cols; at++) {
            const uint8_t *cell = &stencil->mask[at];
            add_term(outline, stencil, CELL, at, cell[0]);
            add_term(outline, stencil, ACROSS, at, cell[0] - cell[1]);
            add_term(outline, stencil, DOWN, at, cell[0] - cell[stride]);
            add_term(outline, stencil, CORNER, at,
                     cell[0] - cell[1] - cell[stride] + cell[stride + 1]);
        }
    }
}

static bool cut_stencil(const Outline *outline, Stencil *stencil, Heap *heap, const Piece *piece) {
    int stride = outline->stride;
    uint8_t *padded = HEAP_ZEROED(heap, uint8_t, 2 * outline->length + SLACK);
    stencil->length = whole_vectors((piece->down - 1) * stride + piece->across);
    stencil->floors = HEAP_ARRAY(heap, int8_t, stencil->length);
    stencil->terms = HEAP_ARRAY(heap, uint16_t, piece->area + 2 * piece->perimeter + 1);
    if (padded == NULL || stencil->floors == NULL || stencil->terms == NULL) {
        return false;
    }
    uint8_t *mask = padded + outline->length;
    for (int row = 0; row < piece->shape->rows; row++) {
        for (int col = 0; col < piece->shape->cols; col++) {
            mask[(row + 1) * stride + col + 1] = shape_covers(piece->shape, row, col);
        }
    }
    stencil->mask = mask;
    trace(outline, stencil, piece->shape);
    stencil->terms[stencil->term_count] = END_OF_TERMS;
    memset(stencil->floors, INT8_MAX, (size_t)stencil->length);
    for (int row = 0; row < piece->down; row++) {
        memset(&stencil->floors[row * stride], INT8_MIN, (size_t)piece->across);
    }
    return true;
}

Outline *shapeshifter_outline_new(Heap *heap, const Problem *problem, bool avx2) {
    Outline *outline = HEAP_ARRAY(heap, Outline, 1);
    if (outline == NULL) {
        return NULL;
    }
    int stride = problem->cols + 1;
    int length = whole_vectors((problem->rows + 1) * stride);
    *outline = (Outline){.depth = problem->depth, .stride = stride, .length = length, .avx2 = avx2};
    outline->start = HEAP_ZEROED(heap, uint8_t, length);
    outline->stencils = HEAP_ZEROED(heap, Stencil, problem->piece_count);
    if (outline->start == NULL || outline->stencils == NULL) {
        return NULL;
    }
    for (int row = 0; row < problem->rows; row++) {
        memcpy(&outline->start[(row + 1) * stride + 1], &problem->need[row * problem->cols],
               (size_t)problem->cols);
    }
    for (int level = 0; level < problem->piece_count; level++) {
        if (!cut_stencil(outline, &outline->stencils[level], heap, &problem->pieces[level])) {
            return NULL;
        }
    }
    return outline;
}

bool shapeshifter_canvas_init(Canvas *canvas, Heap *heap, const Outline *outline) {
    *canvas = (Canvas){.outline = outline};
    canvas->grid = HEAP_ZEROED(heap, uint8_t, outline->length + SLACK);
    canvas->planes = HEAP_ZEROED(heap, int8_t, PLANE_COUNT * PLANE_LENGTH);
    return canvas->grid != NULL && canvas->planes != NULL;
}

void shapeshifter_canvas_reset(Canvas *canvas) {
    memcpy(canvas->grid, canvas->outline->start, (size_t)canvas->outline->length);
    canvas->stale = true;
}

/* The loops below are plain C that compilers turn into vector code. This tells them that a length
 * leaves no odd bytes over. */
static CPU_INLINE size_t in_vectors(int length) {
    return (size_t)length / OUTLINE_LANES * OUTLINE_LANES;
}

static CPU_INLINE uint8_t subtract(uint8_t a, uint8_t b, uint8_t depth) {
    uint8_t difference = (uint8_t)(a - b);
    uint8_t wrapped = (uint8_t)(difference + depth);
    return difference < wrapped ? difference : wrapped;
}

static CPU_INLINE void lift(uint8_t *restrict grid, const uint8_t *restrict mask, int length,
                            uint8_t depth) {
    for (size_t at = 0; at < in_vectors(length); at++) {
        grid[at] = subtract((uint8_t)(grid[at] + mask[at]), depth, depth);
    }
}

static CPU_INLINE void lay(uint8_t *restrict grid, const uint8_t *restrict mask, int length,
                           uint8_t depth) {
    for (size_t at = 0; at < in_vectors(length); at++) {
        grid[at] = subtract(grid[at], mask[at], depth);
    }
}

static CPU_INLINE int8_t when(bool condition, int8_t weight) {
    return (int8_t)(-(int8_t)condition & weight);
}

/* The cost of a change that would clear a feature whose value is `cleared`. */
static CPU_INLINE int8_t cost(uint8_t feature, uint8_t cleared, int8_t weight) {
    return (int8_t)(when(feature == 0, weight) - when(feature == cleared, weight));
}

static CPU_INLINE void draw_planes(int8_t *restrict planes, const uint8_t *restrict grid,
                                   const Outline *outline, Weights weights) {
    size_t stride = (size_t)outline->stride;
    size_t length = in_vectors(outline->length);
    uint8_t depth = (uint8_t)outline->depth;
    int8_t wrap = depth == 2 ? weights.one : weights.more;
    int8_t ease = (int8_t)(weights.one - weights.more);
    uint8_t top = (uint8_t)(depth - 1);
    for (size_t at = 0; at < length; at++) {
        uint8_t cell = grid[at];
        uint8_t across = subtract(cell, grid[at + 1], depth);
        uint8_t down = subtract(cell, grid[at + stride], depth);
        uint8_t below = subtract(grid[at + stride], grid[at + stride + 1], depth);
        uint8_t corner = subtract(across, below, depth);
        planes[CELL * PLANE_LENGTH + at] =
            (int8_t)(when(cell == 0, wrap) - when(cell == 1, weights.one) + when(cell == 2, ease));
        planes[ACROSS * PLANE_LENGTH + at] = cost(across, 1, weights.edge);
        planes[(ACROSS + 1) * PLANE_LENGTH + at] = cost(across, top, weights.edge);
        planes[DOWN * PLANE_LENGTH + at] = cost(down, 1, weights.edge);
        planes[(DOWN + 1) * PLANE_LENGTH + at] = cost(down, top, weights.edge);
        planes[CORNER * PLANE_LENGTH + at] = cost(corner, 1, weights.corner);
        planes[(CORNER + 1) * PLANE_LENGTH + at] = cost(corner, top, weights.corner);
    }
}

/* The first of the cheapest places, or OFF_GRID. Sums saturate term by term. */
typedef int Chooser(const int8_t *planes, const Stencil *stencil, const int8_t *noise, int limit);

static void add_saturating(int8_t *restrict sums, const int8_t *restrict costs, int length) {
    for (size_t at = 0; at < in_vectors(length); at++) {
        int8_t sum = sums[at];
        int8_t wrapped = (int8_t)(sum + costs[at]);
        int8_t bound = (int8_t)(when(sum < 0, -1) ^ INT8_MAX);
        int8_t signs = (int8_t)((wrapped ^ sum) & (wrapped ^ costs[at]));
        sums[at] = (int8_t)(wrapped ^ when(signs < 0, (int8_t)(wrapped ^ bound)));
    }
}

static CPU_INLINE int choose_portable(const int8_t *planes, const Stencil *stencil,
                                      const int8_t *noise, int limit) {
    int8_t sums[OUTLINE_MAX_PLACES];
    size_t length = in_vectors(stencil->length);
    memcpy(sums, noise, length);
    for (const uint16_t *term = stencil->terms; *term != END_OF_TERMS; term++) {
        add_saturating(sums, &planes[*term], stencil->length);
    }
    int8_t least = INT8_MAX;
    for (size_t at = 0; at < length; at++) {
        sums[at] = sums[at] > stencil->floors[at] ? sums[at] : stencil->floors[at];
        least = sums[at] < least ? sums[at] : least;
    }
    return least < limit ? (int)((const int8_t *)memchr(sums, least, length) - sums) : OFF_GRID;
}

static CPU_INLINE int move(Canvas *canvas, const Stencil *stencil, int place, const int8_t *noise,
                           int limit, Chooser *choose) {
    const Outline *outline = canvas->outline;
    if (place != OFF_GRID) {
        lift(canvas->grid, stencil->mask - place, outline->length, (uint8_t)outline->depth);
    }
    if (place != OFF_GRID || canvas->stale) {
        draw_planes(canvas->planes, canvas->grid, outline, canvas->weights);
    }
    place = choose(canvas->planes, stencil, noise, limit);
    canvas->stale = place != OFF_GRID;
    if (place != OFF_GRID) {
        lay(canvas->grid, stencil->mask - place, outline->length, (uint8_t)outline->depth);
    }
    return place;
}

#if CPU_X86

enum { BLOCK = 4 }; /* vectors summed at once */

CPU_AVX2 static CPU_INLINE __m256i load(const int8_t *bytes) {
    return _mm256_loadu_si256((const __m256i *)(const void *)bytes);
}

CPU_AVX2 static CPU_INLINE int least_of(__m256i bytes) {
    __m128i half = _mm_min_epi8(_mm256_castsi256_si128(bytes), _mm256_extracti128_si256(bytes, 1));
    half = _mm_xor_si128(half, _mm_set1_epi8(INT8_MIN));
    half = _mm_minpos_epu16(_mm_min_epu8(half, _mm_srli_epi16(half, 8)));
    return (_mm_cvtsi128_si32(half) & UINT8_MAX) + INT8_MIN;
}

typedef struct {
    int place, cost;
} Choice;

CPU_AVX2 static CPU_INLINE Choice choose_in_block(const int8_t *planes, const Stencil *stencil,
                                                  const int8_t *noise, int first, int vectors) {
    __m256i sums[BLOCK];
    for (int i = 0; i < vectors; i++) {
        sums[i] = load(&noise[first + i * OUTLINE_LANES]);
    }
    for (const uint16_t *term = stencil->terms; *term != END_OF_TERMS; term++) {
        const int8_t *costs = &planes[*term + first];
        for (int i = 0; i < vectors; i++) {
            sums[i] = _mm256_adds_epi8(sums[i], load(&costs[i * OUTLINE_LANES]));
        }
    }
    __m256i least = _mm256_set1_epi8(INT8_MAX);
    for (int i = 0; i < vectors; i++) {
        sums[i] = _mm256_max_epi8(sums[i], load(&stencil->floors[first + i * OUTLINE_LANES]));
        least = _mm256_min_epi8(least, sums[i]);
    }
    int cheapest = least_of(least);
    uint64_t ties[BLOCK / 2] = {0};
    for (int i = 0; i < vectors; i++) {
        __m256i equal = _mm256_cmpeq_epi8(sums[i], _mm256_set1_epi8((char)cheapest));
        ties[i / 2] |= (uint64_t)(uint32_t)_mm256_movemask_epi8(equal) << (i % 2 * OUTLINE_LANES);
    }
    uint64_t lane = _tzcnt_u64(ties[0]);
    lane += _tzcnt_u64(ties[1]) & -(lane / 64);
    return (Choice){.place = first + (int)lane, .cost = cheapest};
}

CPU_AVX2 static CPU_INLINE int choose_avx2(const int8_t *planes, const Stencil *stencil,
                                           const int8_t *noise, int limit) {
    Choice best = {.place = OFF_GRID, .cost = limit};
    for (int first = 0; first < stencil->length; first += BLOCK * OUTLINE_LANES) {
        int left = (stencil->length - first) / OUTLINE_LANES;
        /* A constant count keeps the sums in registers. */
        Choice choice = left == 1   ? choose_in_block(planes, stencil, noise, first, 1)
                        : left == 2 ? choose_in_block(planes, stencil, noise, first, 2)
                        : left == 3 ? choose_in_block(planes, stencil, noise, first, 3)
                                    : choose_in_block(planes, stencil, noise, first, BLOCK);
        best = choice.cost < best.cost ? choice : best;
    }
    return best.place;
}

CPU_AVX2 static int move_avx2(Canvas *canvas, const Stencil *stencil, int place,
                              const int8_t *noise, int limit) {
    return move(canvas, stencil, place, noise, limit, choose_avx2);
}

#endif

int shapeshifter_canvas_move(Canvas *canvas, const Stencil *stencil, int place, const int8_t *noise,
                             int limit) {
#if CPU_X86
    if (canvas->outline->avx2) {
        return move_avx2(canvas, stencil, place, noise, limit);
    }
#endif
    return move(canvas, stencil, place, noise, limit, choose_portable);
}

bool shapeshifter_canvas_is_blank(const Canvas *canvas) {
    uint8_t any = 0;
    for (size_t at = 0; at < in_vectors(canvas->outline->length); at++) {
        any |= canvas->grid[at];
    }
    return any == 0;
}
