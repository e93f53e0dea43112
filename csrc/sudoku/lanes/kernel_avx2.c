/* The kernel sixteen lanes at a time, in AVX2 registers. */
#include "sudoku/lanes/kernel.h"

#if SIMD_X86
#include <immintrin.h>

#define KERNEL SIMD_TARGET_AVX2
#define EACH_BOX SUDOKU_UNROLLED

typedef uint16_t Vector __attribute__((vector_size(32)));

KERNEL static ALWAYS_INLINE Vector is_zero(Vector vector) {
    return (Vector)(vector == 0);
}

KERNEL static ALWAYS_INLINE Vector smaller(Vector a, Vector b) {
    return (Vector)_mm256_min_epu16((__m256i)a, (__m256i)b);
}

KERNEL static ALWAYS_INLINE Vector larger(Vector a, Vector b) {
    return (Vector)_mm256_max_epu16((__m256i)a, (__m256i)b);
}

KERNEL static ALWAYS_INLINE SudokuLaneSet lanes_of(Vector mask) {
    __m128i bytes = _mm_packs_epi16(_mm256_castsi256_si128((__m256i)mask),
                                    _mm256_extracti128_si256((__m256i)mask, 1));
    return (SudokuLaneSet)_mm_movemask_epi8(bytes);
}

#include "sudoku/lanes/kernel_masks.h"

#include "sudoku/lanes/kernel_body.h"

KERNEL static ALWAYS_INLINE Mask mask_of(SudokuLaneSet lanes) {
    const Vector bits = {0x1,   0x2,   0x4,   0x8,   0x10,   0x20,   0x40,   0x80,
                         0x100, 0x200, 0x400, 0x800, 0x1000, 0x2000, 0x4000, 0x8000};
    return is_zero(bits & (uint16_t)~lanes);
}

KERNEL static ALWAYS_INLINE Vector load_blocks(const char *const *texts, int offset) {
    return (Vector)_mm256_set_m128i(_mm_loadu_si128((const void *)(texts[8] + offset)),
                                    _mm_loadu_si128((const void *)(texts[0] + offset)));
}

KERNEL static ALWAYS_INLINE void store_blocks(char *const *texts, int offset, Vector blocks) {
    _mm_storeu_si128((void *)(texts[0] + offset), _mm256_castsi256_si128((__m256i)blocks));
    _mm_storeu_si128((void *)(texts[8] + offset), _mm256_extracti128_si256((__m256i)blocks, 1));
}

KERNEL static ALWAYS_INLINE void interleave(Vector a, Vector b, Vector halves[2]) {
    halves[0] = (Vector)_mm256_unpacklo_epi16((__m256i)a, (__m256i)b);
    halves[1] = (Vector)_mm256_unpackhi_epi16((__m256i)a, (__m256i)b);
}

KERNEL static ALWAYS_INLINE Vector look_up(const uint8_t table[16], Vector bytes) {
    __m256i tables = _mm256_broadcastsi128_si256(_mm_loadu_si128((const void *)table));
    return (Vector)_mm256_shuffle_epi8(tables, (__m256i)bytes);
}

#include "sudoku/lanes/kernel_text.h"

const SudokuKernel SUDOKU_AVX2_KERNEL = {sweep, choose, read_texts, write_texts};
#endif
