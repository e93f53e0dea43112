/*
 * Winograd's F(4x4, 3x3), as Lavin and Gray (2016) give it. A 4x4 tile of the board with its border
 * is transformed into 36 frequencies, and so are the weights. The convolution is then one matrix
 * product for each frequency, and a transform back: 36 multiplications where there were 144.
 *
 * The method's fractions are cleared by making the weights 24 times too large in each direction.
 * With 8-bit inputs and weights both spectra still fit in 16 bits, so nothing is rounded, and the
 * result is exactly 576 times the plain convolution's. Sums on the way may wrap; that cancels out.
 *
 * Each transform is one-dimensional, done down and then across. Its loop runs over the channels,
 * which is what compilers turn into vector code.
 */
#include <stddef.h>

#include "go/net/layer.h"

#ifdef SIMD_BUILDS_PATH

enum { C = GO_CHANNELS };

/* An output is ((sum >> SUM_SHIFT) * scale + bias) >> OUTPUT_SHIFT. */
enum { SUM_SHIFT = 12, OUTPUT_SHIFT = 16, MEAN_SHIFT = 6 };

/*
 * `multiply` is the matrix product in which the network spends most of its time. It takes `count`
 * rows of C numbers, of which the first `inputs` are used. Sums wrap at 32 bits.
 */
#ifdef SIMD_PLAIN

static ALWAYS_INLINE uint32_t dot(const int16_t *a, const int16_t *b) {
    uint32_t sum = 0;
#ifdef __clang__
/* Left alone, clang unrolls this first and then cannot make vector code of it: ten times slower. */
#pragma clang loop unroll(disable) vectorize_width(8) interleave_count(6)
#endif
    for (int i = 0; i < C; i++) {
        sum += (uint32_t)(a[i] * b[i]);
    }
    return sum;
}

/* Compilers turn a plain dot product into vector code, so each output's weights are lined up. */
static void multiply(const int16_t *rows, int count, int inputs, const GoMatrix *matrix,
                     uint32_t *products) {
    enum { AT_ONCE = 4 };
    for (int first = 0; first < C; first += AT_ONCE) {
        int16_t weights[AT_ONCE][C] = {{0}};
        for (int pair = 0; pair < inputs / 2; pair++) {
            for (int i = 0; i < AT_ONCE; i++) {
                memcpy(&weights[i][2 * pair], matrix->by_pair[pair][first + i], sizeof(int32_t));
            }
        }
        for (int row = 0; row < count; row++) {
            for (int i = 0; i < AT_ONCE; i++) {
                products[row * C + first + i] = dot(&rows[row * C], weights[i]);
            }
        }
    }
}

#else

/* As many rows go at once as leave their sums in registers. */
enum {
    OUTPUTS_A_VECTOR = VECTOR_LANES / 2,
    VECTORS = C / OUTPUTS_A_VECTOR,
    MOST_ROWS = SIMD_BITS == 512 ? 5 : SIMD_BITS / 128,
    CACHE_LINE = 64,
};

/* Meanwhile it fetches a third of a matrix into the cache, from `ahead` on. */
SIMD_INLINE void multiply_rows(const int16_t *rows, int count, int inputs, const GoMatrix *matrix,
                               const char *ahead, uint32_t *products) {
    Sums sums[MOST_ROWS * VECTORS] = {0};
#pragma GCC unroll 1
    for (int pair = 0; pair < inputs / 2; pair++) {
        __builtin_prefetch(ahead + pair * CACHE_LINE);
        UNROLLED
        for (int v = 0; v < VECTORS; v++) {
            Vector weights = load(matrix->by_pair[pair][v * OUTPUTS_A_VECTOR]);
#if SIMD_BITS == 256
            /* Or compilers would load the weights twice, or reorder and run out of registers. */
            __asm__ volatile("" : "+x"(weights));
#endif
            UNROLLED
            for (int row = 0; row < count; row++) {
                Sums *sum = &sums[row * VECTORS + v];
                *sum = add_products(*sum, all_pairs_of(&rows[row * C + 2 * pair]), weights);
            }
        }
    }
    UNROLLED
    for (int i = 0; i < count * VECTORS; i++) {
        store_sums(&products[i * OUTPUTS_A_VECTOR], sums[i]);
    }
}

/* `matrix` is one of an array, and the next is wanted soon. */
SIMD_TARGET static void multiply(const int16_t *rows, int count, int inputs, const GoMatrix *matrix,
                                 uint32_t *products) {
    for (int row = 0, turn = 0; row < count; turn++) {
        const char *ahead = (const char *)(matrix + 1) + turn % 3 * (sizeof *matrix / 3);
        int left = count - row;
        if (MOST_ROWS > 4 && left % 4 == 0) { /* the usual boards have 9, 16 or 25 tiles */
            multiply_rows(&rows[row * C], 4, inputs, matrix, ahead, &products[row * C]);
            row += 4;
        } else if (left >= MOST_ROWS) {
            multiply_rows(&rows[row * C], MOST_ROWS, inputs, matrix, ahead, &products[row * C]);
            row += MOST_ROWS;
        } else {
            multiply_rows(&rows[row * C], 1, inputs, matrix, ahead, &products[row * C]);
            row++;
        }
    }
}

#endif

/* `count` numbers at once, from six runs that are `step` apart to six that are `out_step` apart. */
SIMD_INLINE void to_spectrum(const int16_t *restrict d, ptrdiff_t step, int16_t *restrict out,
                             ptrdiff_t out_step, int count) {
    for (int c = 0; c < count; c++) {
        int16_t even = (int16_t)(d[4 * step + c] - 4 * d[2 * step + c]);
        int16_t odd = (int16_t)(d[3 * step + c] - 4 * d[step + c]);
        int16_t near = (int16_t)(d[4 * step + c] - d[2 * step + c]);
        int16_t far = (int16_t)(d[3 * step + c] - d[step + c]);
        out[c] = (int16_t)(4 * (d[c] - d[2 * step + c]) + near);
        out[out_step + c] = (int16_t)(even + odd);
        out[2 * out_step + c] = (int16_t)(even - odd);
        out[3 * out_step + c] = (int16_t)(near + 2 * far);
        out[4 * out_step + c] = (int16_t)(near - 2 * far);
        out[5 * out_step + c] = (int16_t)(d[5 * step + c] - d[3 * step + c] - 4 * far);
    }
}

SIMD_INLINE void from_spectrum(const uint32_t *restrict m, ptrdiff_t step, uint32_t *restrict out,
                               ptrdiff_t out_step) {
    for (int c = 0; c < C; c++) {
        uint32_t even = m[step + c] + m[2 * step + c];
        uint32_t odd = m[step + c] - m[2 * step + c];
        uint32_t near = m[3 * step + c] + m[4 * step + c];
        uint32_t far = m[3 * step + c] - m[4 * step + c];
        out[c] = m[c] + even + near;
        out[out_step + c] = odd + 2 * far;
        out[2 * out_step + c] = even + 4 * near;
        out[3 * out_step + c] = odd + 8 * far + 2 * m[5 * step + c];
    }
}

static int tiles_in(int points) {
    return (points + GO_TILE - 1) / GO_TILE;
}

enum {
    FREQUENCY_STEP = GO_MAX_TILES * C,
    STRIP_STEP = (GO_MAX_TILES_ACROSS * GO_TILE + 2) * C,
};

/* A row of tiles at a time, so that neighbors share the transform down their common columns. */
SIMD_INLINE void transform_input(GoWorkspace *work, const int16_t *restrict in) {
    _Alignas(64) int16_t strip[GO_SPAN * STRIP_STEP];
    _Alignas(64) int16_t half[GO_SPAN * STRIP_STEP];
    int width = work->cols * C;
    int16_t *tile = work->spectra;
    memset(half, 0, sizeof half);
    for (int top = -1; top + 1 < work->rows; top += GO_TILE) {
        for (int i = 0, row = top; i < GO_SPAN; i++, row++) {
            if (row < 0 || row >= work->rows) {
                memset(&strip[i * STRIP_STEP], 0, (size_t)width * sizeof *strip);
                continue;
            }
            for (int c = 0; c < width; c++) {
                strip[i * STRIP_STEP + c] = go_clamp(in[row * width + c]);
            }
        }
        for (int c = 0; c < width; c += C) {
            to_spectrum(&strip[c], STRIP_STEP, &half[C + c], STRIP_STEP, C);
        }
        for (int left = 0; left < work->cols; left += GO_TILE, tile += C) {
            for (int i = 0; i < GO_SPAN; i++) {
                to_spectrum(&half[i * STRIP_STEP + left * C], C,
                            &tile[i * GO_SPAN * FREQUENCY_STEP], FREQUENCY_STEP, C);
            }
        }
    }
}

SIMD_INLINE void add_scaled(const uint32_t *restrict sums, const int32_t *restrict scale,
                            const uint32_t *restrict bias, int16_t *restrict out) {
    for (int c = 0; c < C; c++) {
        uint32_t scaled = (uint32_t)((int32_t)sums[c] >> SUM_SHIFT) * (uint32_t)scale[c] + bias[c];
        out[c] = (int16_t)(out[c] + (int16_t)(scaled >> OUTPUT_SHIFT));
    }
}

SIMD_INLINE void transform_output(const GoWorkspace *work, const int32_t *scale,
                                  const uint32_t *bias, int16_t *out) {
    _Alignas(64) uint32_t half[GO_TILE * GO_SPAN * C];
    _Alignas(64) uint32_t line[GO_TILE * C];
    const uint32_t *tile = work->products;
    for (int top = 0; top < work->rows; top += GO_TILE) {
        for (int left = 0; left < work->cols; left += GO_TILE, tile += C) {
            for (int i = 0; i < GO_SPAN; i++) {
                from_spectrum(&tile[i * FREQUENCY_STEP], GO_SPAN * FREQUENCY_STEP, &half[i * C],
                              GO_SPAN * C);
            }
            for (int row = top; row < top + GO_TILE && row < work->rows; row++) {
                from_spectrum(&half[(row - top) * GO_SPAN * C], C, line, C);
                for (int col = left; col < left + GO_TILE && col < work->cols; col++) {
                    add_scaled(&line[(col - left) * C], scale, bias,
                               &out[(row * work->cols + col) * C]);
                }
            }
        }
    }
}

SIMD_INLINE void add_pooled(const GoLayer *layer, const int16_t *in, int area, uint32_t *bias) {
    int32_t sums[C] = {0};
    for (int point = 0; point < area; point++) {
        for (int c = 0; c < C; c++) {
            sums[c] += go_clamp(in[point * C + c]);
        }
    }
    for (int input = 0; input < C; input++) {
        int32_t mean = (sums[input] << MEAN_SHIFT) / area;
        for (int c = 0; c < C; c++) {
            bias[c] += (uint32_t)(mean * layer->pool[input][c]);
        }
    }
}

SIMD_TARGET void SIMD_NAME(go_layer_add)(const GoLayer *layer, GoWorkspace *work, const GoSheet *in,
                                         GoSheet *out) {
    uint32_t bias[C];
    for (int c = 0; c < C; c++) {
        /* Half of what each shift drops is added first, so that it rounds. */
        bias[c] = (uint32_t)(layer->bias[c] + layer->scale[c] / 2) + (1U << (OUTPUT_SHIFT - 1));
    }
    if (layer->pools) {
        add_pooled(layer, in->values, work->rows * work->cols, bias);
    }
    transform_input(work, in->values);
    int tiles = tiles_in(work->rows) * tiles_in(work->cols);
    for (int f = 0; f < GO_FREQUENCIES; f++) {
        multiply(&work->spectra[f * FREQUENCY_STEP], tiles, layer->inputs, &layer->spectrum[f],
                 &work->products[f * FREQUENCY_STEP]);
    }
    transform_output(work, layer->scale, bias, out->values);
}

#endif
