/* The kernel eight lanes at a time with SSE2 or the like, and otherwise one at a time. */
#include "sudoku/lanes/kernel.h"

#if !SIMD_NEON && !SIMD_WASM
#include <stddef.h>

#define KERNEL

/* Without vector instructions, compilers take minutes to break vector types up. */
#if defined(__GNUC__) && (defined(__SSE2__) || defined(__ARM_NEON) || defined(__ALTIVEC__))
typedef uint16_t Vector __attribute__((vector_size(16)));
typedef int16_t SignedVector __attribute__((vector_size(16)));

static ALWAYS_INLINE Vector is_zero(Vector vector) {
    return (Vector)(vector == 0);
}

/*
 * Compilers make one instruction of each loop. SSE2 has those only for signed words, which serves
 * since no value has its top bit set.
 */
static ALWAYS_INLINE Vector smaller(Vector a, Vector b) {
    SignedVector x = (SignedVector)a;
    SignedVector y = (SignedVector)b;
    for (int lane = 0; lane < 8; lane++) {
        x[lane] = (int16_t)(x[lane] < y[lane] ? x[lane] : y[lane]);
    }
    return (Vector)x;
}

static ALWAYS_INLINE Vector larger(Vector a, Vector b) {
    return a + b - smaller(a, b);
}

static ALWAYS_INLINE SudokuLaneSet lanes_of(Vector mask) {
    Vector bits = mask & (Vector){0x1, 0x2, 0x4, 0x8, 0x10, 0x20, 0x40, 0x80};
    SudokuLaneSet lanes = 0;
    for (int lane = 0; lane < 8; lane++) {
        lanes |= bits[lane];
    }
    return lanes;
}
#else
typedef uint16_t Vector;

static ALWAYS_INLINE Vector is_zero(Vector vector) {
    return vector == 0 ? UINT16_MAX : 0;
}

static ALWAYS_INLINE Vector smaller(Vector a, Vector b) {
    return a < b ? a : b;
}

static ALWAYS_INLINE Vector larger(Vector a, Vector b) {
    return a > b ? a : b;
}

static ALWAYS_INLINE SudokuLaneSet lanes_of(Vector mask) {
    return mask & 1;
}
#endif

#include "sudoku/lanes/kernel_masks.h"

#include "sudoku/lanes/kernel_body.h"

const SudokuKernel SUDOKU_PORTABLE_KERNEL = {sweep, choose, NULL, NULL};
#endif
