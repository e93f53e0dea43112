/* The portable kernel where every CPU has NEON or SIMD128: eight lanes at a time. */
#include "sudoku/lanes/kernel.h"

#if SIMD_NEON || SIMD_WASM
#include <string.h>

#define KERNEL

typedef uint16_t Vector __attribute__((vector_size(16)));

static const Vector LANE_BITS = {0x1, 0x2, 0x4, 0x8, 0x10, 0x20, 0x40, 0x80};

#if SIMD_NEON
#include <arm_neon.h>

static ALWAYS_INLINE Vector is_zero(Vector vector) {
    return vceqzq_u16(vector);
}

static ALWAYS_INLINE Vector smaller(Vector a, Vector b) {
    return vminq_u16(a, b);
}

static ALWAYS_INLINE Vector larger(Vector a, Vector b) {
    return vmaxq_u16(a, b);
}

static ALWAYS_INLINE SudokuLaneSet lanes_of(Vector mask) {
    return vaddvq_u16(mask & LANE_BITS);
}

static ALWAYS_INLINE void interleave(Vector a, Vector b, Vector halves[2]) {
    halves[0] = vzip1q_u16(a, b);
    halves[1] = vzip2q_u16(a, b);
}

static ALWAYS_INLINE Vector look_up(const uint8_t table[16], Vector bytes) {
    return (Vector)vqtbl1q_u8(vld1q_u8(table), (uint8x16_t)(bytes & 0x0f0f));
}

#else
#include <wasm_simd128.h>

static ALWAYS_INLINE Vector is_zero(Vector vector) {
    return (Vector)(vector == 0);
}

static ALWAYS_INLINE Vector smaller(Vector a, Vector b) {
    return (Vector)wasm_u16x8_min((v128_t)a, (v128_t)b);
}

static ALWAYS_INLINE Vector larger(Vector a, Vector b) {
    return (Vector)wasm_u16x8_max((v128_t)a, (v128_t)b);
}

static ALWAYS_INLINE SudokuLaneSet lanes_of(Vector mask) {
    return wasm_i16x8_bitmask((v128_t)mask);
}

static ALWAYS_INLINE void interleave(Vector a, Vector b, Vector halves[2]) {
    halves[0] = __builtin_shufflevector(a, b, 0, 8, 1, 9, 2, 10, 3, 11);
    halves[1] = __builtin_shufflevector(a, b, 4, 12, 5, 13, 6, 14, 7, 15);
}

static ALWAYS_INLINE Vector look_up(const uint8_t table[16], Vector bytes) {
    return (Vector)wasm_i8x16_swizzle(wasm_v128_load(table), (v128_t)(bytes & 0x0f0f));
}

#endif

#include "sudoku/lanes/kernel_masks.h"

#include "sudoku/lanes/kernel_body.h"

static ALWAYS_INLINE Mask mask_of(SudokuLaneSet lanes) {
    return is_zero(LANE_BITS & (uint16_t)~lanes);
}

static ALWAYS_INLINE Vector load_blocks(const char *const *texts, int offset) {
    Vector block;
    memcpy(&block, texts[0] + offset, sizeof block);
    return block;
}

static ALWAYS_INLINE void store_blocks(char *const *texts, int offset, Vector block) {
    memcpy(texts[0] + offset, &block, sizeof block);
}

#include "sudoku/lanes/kernel_text.h"

const SudokuKernel SUDOKU_PORTABLE_KERNEL = {sweep, choose, read_texts, write_texts};
#endif
