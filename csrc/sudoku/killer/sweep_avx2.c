/* The sweep with all sixteen lanes in one AVX2 register. */
#include "sudoku/killer/sweep.h"

#if SIMD_X86
#include <immintrin.h>

#define KERNEL SIMD_TARGET_AVX2
#define SWEEP killer_sweep_avx2

typedef uint16_t Vector __attribute__((vector_size(32)));

KERNEL static ALWAYS_INLINE Vector is_zero(Vector vector) {
    return (Vector)(vector == 0);
}

KERNEL static ALWAYS_INLINE Vector is_less(Vector a, Vector b) {
    return (Vector)_mm256_cmpgt_epi16((__m256i)b, (__m256i)a);
}

KERNEL static ALWAYS_INLINE Vector smaller(Vector a, Vector b) {
    return (Vector)_mm256_min_epi16((__m256i)a, (__m256i)b);
}

#include "sudoku/killer/sweep_body.h"
#endif
