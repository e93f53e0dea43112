/* The matrix product in which the network spends most of its time. Sums wrap at 32 bits. */
#ifndef PUZZLE_GO_NET_MULTIPLY_H
#define PUZZLE_GO_NET_MULTIPLY_H

#include <stdint.h>

#include "core/simd.h"

enum { GO_CHANNELS = 48 };

/* Inputs go in pairs, since vector instructions multiply two and add them in one step. */
typedef struct {
    int16_t by_pair[GO_CHANNELS / 2][GO_CHANNELS][2];
} GoMatrix;

/*
 * Each of `count` rows of GO_CHANNELS numbers, of which the first `inputs` are used, times the
 * matrix. `matrix` is one of an array, and the next one may be fetched into the cache.
 */
typedef void GoMultiply(const int16_t *rows, int count, int inputs, const GoMatrix *matrix,
                        uint32_t *products);

/* With NEON on 64-bit ARM, and SIMD128 in WebAssembly. */
GoMultiply go_multiply;

#if SIMD_X86
GoMultiply go_multiply_avx2;
GoMultiply go_multiply_avx512;
#endif

#endif
