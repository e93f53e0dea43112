#include "go/net/multiply.h"

#include <string.h>

/* Two neighbouring inputs, to be repeated across a vector. */
static ALWAYS_INLINE int32_t pair_at(const int16_t *row, int pair) {
    int32_t both;
    memcpy(&both, &row[2 * pair], sizeof both);
    return both;
}

#if SIMD_NEON
#include <arm_neon.h>

/* A vector of sums holds two outputs, each still split between its even and its odd inputs. */
void go_multiply(const int16_t *rows, int count, int inputs, const GoMatrix *matrix,
                 uint32_t *products) {
    enum { VECTORS = GO_CHANNELS / 4 };
    for (int row = 0; row < count; row++, rows += GO_CHANNELS, products += GO_CHANNELS) {
        int32x4_t low[VECTORS] = {0};
        int32x4_t high[VECTORS] = {0};
        for (int pair = 0; pair < inputs / 2; pair++) {
            int16x8_t both = vreinterpretq_s16_s32(vdupq_n_s32(pair_at(rows, pair)));
#pragma GCC unroll 12
            for (int v = 0; v < VECTORS; v++) {
                int16x8_t weights = vld1q_s16(matrix->by_pair[pair][4 * v]);
                low[v] = vmlal_s16(low[v], vget_low_s16(weights), vget_low_s16(both));
                high[v] = vmlal_high_s16(high[v], weights, both);
            }
        }
#pragma GCC unroll 12
        for (int v = 0; v < VECTORS; v++) {
            vst1q_u32(&products[4 * v], vreinterpretq_u32_s32(vpaddq_s32(low[v], high[v])));
        }
    }
}

#elif SIMD_WASM
#include <wasm_simd128.h>

void go_multiply(const int16_t *rows, int count, int inputs, const GoMatrix *matrix,
                 uint32_t *products) {
    enum { VECTORS = GO_CHANNELS / 4 };
    for (int row = 0; row < count; row++, rows += GO_CHANNELS, products += GO_CHANNELS) {
        v128_t sums[VECTORS] = {0};
        for (int pair = 0; pair < inputs / 2; pair++) {
            v128_t both = wasm_i32x4_splat(pair_at(rows, pair));
#pragma GCC unroll 12
            for (int v = 0; v < VECTORS; v++) {
                v128_t weights = wasm_v128_load(matrix->by_pair[pair][4 * v]);
                sums[v] = wasm_i32x4_add(sums[v], wasm_i32x4_dot_i16x8(weights, both));
            }
        }
        memcpy(products, sums, sizeof sums);
    }
}

#else

static ALWAYS_INLINE uint32_t dot(const int16_t *a, const int16_t *b) {
    uint32_t sum = 0;
#ifdef __clang__
/* Left alone, clang unrolls this first and then cannot make vector code of it: ten times slower. */
#pragma clang loop unroll(disable) vectorize_width(8) interleave_count(6)
#endif
    for (int i = 0; i < GO_CHANNELS; i++) {
        sum += (uint32_t)(a[i] * b[i]);
    }
    return sum;
}

/* Compilers turn a plain dot product into vector code, so each output's weights are lined up. */
void go_multiply(const int16_t *rows, int count, int inputs, const GoMatrix *matrix,
                 uint32_t *products) {
    enum { AT_ONCE = 4 };
    for (int first = 0; first < GO_CHANNELS; first += AT_ONCE) {
        int16_t weights[AT_ONCE][GO_CHANNELS] = {{0}};
        for (int pair = 0; pair < inputs / 2; pair++) {
            for (int i = 0; i < AT_ONCE; i++) {
                memcpy(&weights[i][2 * pair], matrix->by_pair[pair][first + i], sizeof(int32_t));
            }
        }
        for (int row = 0; row < count; row++) {
            for (int i = 0; i < AT_ONCE; i++) {
                products[row * GO_CHANNELS + first + i] = dot(&rows[row * GO_CHANNELS], weights[i]);
            }
        }
    }
}

#endif

#if SIMD_X86
#include <immintrin.h>

enum { VECTORS = GO_CHANNELS / 8, MOST_ROWS = 2, CACHE_LINE = 64 };

/* The sums of two rows fill twelve of the sixteen registers. */
static SIMD_TARGET_AVX2 ALWAYS_INLINE void multiply_rows(const int16_t *rows, int count, int inputs,
                                                         const GoMatrix *matrix,
                                                         uint32_t *products) {
    __m256i sums[MOST_ROWS * VECTORS] = {0};
#pragma GCC unroll 1
    for (int pair = 0; pair < inputs / 2; pair++) {
        __m256i upper = _mm256_set1_epi32(pair_at(rows, pair));
        __m256i lower = _mm256_set1_epi32(pair_at(&rows[(count - 1) * GO_CHANNELS], pair));
#pragma GCC unroll 6
        for (int v = 0; v < VECTORS; v++) {
            __m256i weights = _mm256_loadu_si256((const void *)matrix->by_pair[pair][8 * v]);
            __m256i *sum = &sums[v];
            /* Without this, compilers load the weights twice, or reorder and run out of registers.
             */
            __asm__ volatile("" : "+x"(weights));
            sum[0] = _mm256_add_epi32(sum[0], _mm256_madd_epi16(upper, weights));
            sum[VECTORS] = _mm256_add_epi32(sum[VECTORS], _mm256_madd_epi16(lower, weights));
        }
    }
#pragma GCC unroll 12
    for (int i = 0; i < count * VECTORS; i++) {
        _mm256_storeu_si256((void *)&products[8 * i], sums[i]);
    }
}

SIMD_TARGET_AVX2 void go_multiply_avx2(const int16_t *rows, int count, int inputs,
                                       const GoMatrix *matrix, uint32_t *products) {
    const char *next = (const char *)(matrix + 1);
    int lines = (int)sizeof *matrix / CACHE_LINE;
    int row = 0;
    for (int line = 0; row + MOST_ROWS <= count; row += MOST_ROWS) {
        for (; line * (count - 1) < lines * (row + MOST_ROWS) && line < lines; line++) {
            _mm_prefetch(next + line * CACHE_LINE, _MM_HINT_T0);
        }
        multiply_rows(&rows[row * GO_CHANNELS], MOST_ROWS, inputs, matrix,
                      &products[row * GO_CHANNELS]);
    }
    if (row < count) {
        multiply_rows(&rows[row * GO_CHANNELS], 1, inputs, matrix, &products[row * GO_CHANNELS]);
    }
}

enum { WIDE_VECTORS = GO_CHANNELS / 16, WIDE_ROWS = 5 };

/* Given sums of __m512i's own type, gcc copies each to and fro at every step. */
typedef int32_t Wide __attribute__((vector_size(64)));

/* VNNI multiplies and adds in one instruction. Meanwhile a third of a matrix is fetched. */
static SIMD_TARGET_AVX512 ALWAYS_INLINE void multiply_wide_rows(const int16_t *rows, int count,
                                                                int inputs, const GoMatrix *matrix,
                                                                const char *ahead,
                                                                uint32_t *products) {
    Wide sums[WIDE_ROWS * WIDE_VECTORS] = {0};
#pragma GCC unroll 1
    for (int pair = 0; pair < inputs / 2; pair++) {
        _mm_prefetch(ahead + pair * CACHE_LINE, _MM_HINT_T0);
#pragma GCC unroll 15
        for (int i = 0; i < count * WIDE_VECTORS; i++) {
            __m512i both = _mm512_set1_epi32(pair_at(&rows[i / WIDE_VECTORS * GO_CHANNELS], pair));
            __m512i weights = _mm512_loadu_si512(matrix->by_pair[pair][16 * (i % WIDE_VECTORS)]);
            sums[i] = (Wide)_mm512_dpwssd_epi32((__m512i)sums[i], both, weights);
        }
    }
#pragma GCC unroll 15
    for (int i = 0; i < count * WIDE_VECTORS; i++) {
        memcpy(&products[16 * i], &sums[i], sizeof(Wide));
    }
}

SIMD_TARGET_AVX512 void go_multiply_avx512(const int16_t *rows, int count, int inputs,
                                           const GoMatrix *matrix, uint32_t *products) {
    for (int row = 0, turn = 0, height; row < count; row += height, turn++) {
        const char *ahead = (const char *)(matrix + 1) + turn % 3 * (sizeof *matrix / 3);
        const int16_t *in = &rows[row * GO_CHANNELS];
        uint32_t *out = &products[row * GO_CHANNELS];
        int left = count - row; /* the usual boards have 9, 16 or 25 tiles */
        if (left >= WIDE_ROWS && left % 4 != 0) {
            multiply_wide_rows(in, height = WIDE_ROWS, inputs, matrix, ahead, out);
        } else if (left >= 4) {
            multiply_wide_rows(in, height = 4, inputs, matrix, ahead, out);
        } else {
            multiply_wide_rows(in, height = 1, inputs, matrix, ahead, out);
        }
    }
}

#endif
