/* The kernel with all sixteen lanes in one AVX2 register. */
#include "sudoku/lanes/kernel.h"

#if CPU_X86
#include <immintrin.h>

#define KERNEL CPU_AVX2

typedef uint16_t Vector __attribute__((vector_size(32)));

KERNEL static CPU_INLINE Vector is_zero(Vector vector) {
    return (Vector)(vector == 0);
}

KERNEL static CPU_INLINE Vector larger(Vector a, Vector b) {
    return (Vector)_mm256_max_epu16((__m256i)a, (__m256i)b);
}

#include "sudoku/lanes/kernel_body.h"

const SudokuKernel SUDOKU_AVX2_KERNEL = {sweep, choose};
#endif
