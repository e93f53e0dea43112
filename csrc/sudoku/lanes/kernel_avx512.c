/* The kernel with all 32 lanes in one AVX-512 register, and a bit a lane for a condition. */
#include "sudoku/lanes/kernel.h"

#if SIMD_X86
#include <immintrin.h>

#define KERNEL SIMD_TARGET_AVX512
#define EACH_BOX SUDOKU_UNROLLED

typedef uint16_t Vector __attribute__((vector_size(64)));
typedef __mmask32 Mask;

/* One instruction, whose truth table is the expression's value on these three constants. */
#define TERNARY(name, expression)                                                            \
    KERNEL static ALWAYS_INLINE Vector name(Vector x, Vector y, Vector z) {                  \
        enum { a = 0xf0, b = 0xcc, c = 0xaa, TABLE = (expression)&0xff };                    \
        return (Vector)_mm512_ternarylogic_epi32((__m512i)x, (__m512i)y, (__m512i)z, TABLE); \
    }

KERNEL static ALWAYS_INLINE Mask are_disjoint(Vector a, Vector b) {
    return _mm512_testn_epi16_mask((__m512i)a, (__m512i)b);
}

KERNEL static ALWAYS_INLINE Mask has_at_most(Vector digits, int count) {
    return _mm512_cmple_epu16_mask(_mm512_popcnt_epi16((__m512i)digits),
                                   _mm512_set1_epi16((short)count));
}

KERNEL static ALWAYS_INLINE Vector pick(Mask mask, Vector chosen, Vector otherwise) {
    return (Vector)_mm512_mask_mov_epi16((__m512i)otherwise, mask, (__m512i)chosen);
}

KERNEL static ALWAYS_INLINE Vector only_if(Mask mask, Vector vector) {
    return (Vector)_mm512_maskz_mov_epi16(mask, (__m512i)vector);
}

KERNEL static ALWAYS_INLINE Vector by_count(Vector digits, uint16_t two, uint16_t three,
                                            uint16_t more) {
    Vector values = {0, 0, two, three, more, more, more, more, more, more};
    return (Vector)_mm512_permutexvar_epi16(_mm512_popcnt_epi16((__m512i)digits), (__m512i)values);
}

KERNEL static ALWAYS_INLINE Vector narrow(Vector digits, Vector wanted) {
    Mask any = _mm512_test_epi16_mask((__m512i)digits, (__m512i)wanted);
    return pick(any, digits & wanted, digits);
}

KERNEL static ALWAYS_INLINE Vector count_if(Mask mask, Vector counts) {
    __m512i so_far = (__m512i)counts;
    return (Vector)_mm512_mask_sub_epi16(so_far, mask, so_far, _mm512_set1_epi16(-1));
}

KERNEL static ALWAYS_INLINE Vector smaller(Vector a, Vector b) {
    return (Vector)_mm512_min_epu16((__m512i)a, (__m512i)b);
}

KERNEL static ALWAYS_INLINE Vector larger(Vector a, Vector b) {
    return (Vector)_mm512_max_epu16((__m512i)a, (__m512i)b);
}

KERNEL static ALWAYS_INLINE SudokuLaneSet lanes_of(Mask mask) {
    return mask;
}

#include "sudoku/lanes/kernel_body.h"

KERNEL static ALWAYS_INLINE Mask mask_of(SudokuLaneSet lanes) {
    return lanes;
}

KERNEL static ALWAYS_INLINE Vector load_blocks(const char *const *texts, int offset) {
    __m512i blocks = _mm512_castsi128_si512(_mm_loadu_si128((const void *)(texts[0] + offset)));
    blocks = _mm512_inserti32x4(blocks, _mm_loadu_si128((const void *)(texts[8] + offset)), 1);
    blocks = _mm512_inserti32x4(blocks, _mm_loadu_si128((const void *)(texts[16] + offset)), 2);
    blocks = _mm512_inserti32x4(blocks, _mm_loadu_si128((const void *)(texts[24] + offset)), 3);
    return (Vector)blocks;
}

KERNEL static ALWAYS_INLINE void store_blocks(char *const *texts, int offset, Vector blocks) {
    _mm_storeu_si128((void *)(texts[0] + offset), _mm512_castsi512_si128((__m512i)blocks));
    _mm_storeu_si128((void *)(texts[8] + offset), _mm512_extracti32x4_epi32((__m512i)blocks, 1));
    _mm_storeu_si128((void *)(texts[16] + offset), _mm512_extracti32x4_epi32((__m512i)blocks, 2));
    _mm_storeu_si128((void *)(texts[24] + offset), _mm512_extracti32x4_epi32((__m512i)blocks, 3));
}

KERNEL static ALWAYS_INLINE void interleave(Vector a, Vector b, Vector halves[2]) {
    halves[0] = (Vector)_mm512_unpacklo_epi16((__m512i)a, (__m512i)b);
    halves[1] = (Vector)_mm512_unpackhi_epi16((__m512i)a, (__m512i)b);
}

KERNEL static ALWAYS_INLINE Vector look_up(const uint8_t table[16], Vector bytes) {
    __m512i tables = _mm512_broadcast_i32x4(_mm_loadu_si128((const void *)table));
    return (Vector)_mm512_shuffle_epi8(tables, (__m512i)bytes);
}

#include "sudoku/lanes/kernel_text.h"

const SudokuKernel SUDOKU_AVX512_KERNEL = {sweep, choose, read_texts, write_texts};
#endif
