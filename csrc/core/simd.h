/*
 * AVX2 code is chosen at run time. Put it under `#if SIMD_X86`, mark its functions
 * SIMD_TARGET_AVX2, and call it only at the level SIMD_AVX2 or above. Every such path has a
 * portable twin with equal results.
 *
 * A twin written with the compiler's 16-byte vector types becomes SSE2, NEON or SIMD128. For a step
 * that those types cannot say, use an intrinsic under `#if SIMD_NEON` or `#if SIMD_WASM`.
 */
#ifndef PUZZLE_CORE_SIMD_H
#define PUZZLE_CORE_SIMD_H

#include <stdbool.h>

#if defined(__x86_64__) && defined(__GNUC__)
#define SIMD_X86 1
#define SIMD_TARGET_AVX2 __attribute__((target("avx2,bmi,bmi2,popcnt")))
#define SIMD_TARGET_AVX512 \
    __attribute__((        \
        target("avx2,bmi,bmi2,popcnt,avx512f,avx512bw,avx512vl,avx512bitalg,avx512vnni")))
#else
#define SIMD_X86 0
#endif

#if defined(__aarch64__) && defined(__ARM_NEON)
#define SIMD_NEON 1
#else
#define SIMD_NEON 0
#endif

#ifdef __wasm_simd128__
#define SIMD_WASM 1
#else
#define SIMD_WASM 0
#endif

/* For the few helpers whose call would cost more than their work. */
#ifdef __GNUC__
#define ALWAYS_INLINE inline __attribute__((always_inline))
#else
#define ALWAYS_INLINE inline
#endif

/* The paths that a CPU may have. One that has a path has those before it too. */
typedef enum { SIMD_PORTABLE, SIMD_AVX2, SIMD_AVX512 } SimdLevel;

/* It asks the CPU, which is slow, so keep the answer. */
SimdLevel simd_widest(void);

#endif
