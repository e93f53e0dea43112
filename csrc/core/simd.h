/*
 * Vector code. A kernel is written once, in a NAME_body.h, with C's operators and the operations
 * below. A small .c file for each path defines SIMD_BITS as 128, 256 or 512, and then includes the
 * body. The caller picks a path at run time with SIMD_CHOOSE. All paths give equal results.
 *
 * The path of 128 bits is the portable one. It becomes SSE2, NEON or SIMD128, or else plain C.
 */
#ifndef PUZZLE_CORE_SIMD_H
#define PUZZLE_CORE_SIMD_H

#include <stdbool.h>

/* The paths that a CPU may have. One that has a path has those before it too. */
typedef enum { SIMD_PORTABLE, SIMD_AVX2, SIMD_AVX512 } SimdLevel;

/* It asks the CPU, which is slow, so keep the answer. */
SimdLevel simd_widest(void);

#if defined(__x86_64__) && defined(__GNUC__)
#define SIMD_X86 1
#define SIMD_CHOOSE(level, portable, avx2) ((level) >= SIMD_AVX2 ? (avx2) : (portable))
#define SIMD_CHOOSE_WIDE(level, portable, avx2, avx512) \
    ((level) == SIMD_AVX512 ? (avx512) : SIMD_CHOOSE(level, portable, avx2))
#else
#define SIMD_X86 0
#define SIMD_CHOOSE(level, portable, avx2) ((void)(level), (portable))
#define SIMD_CHOOSE_WIDE(level, portable, avx2, avx512) ((void)(level), (portable))
#endif

/* For the few helpers whose call would cost more than their work. */
#ifdef __GNUC__
#define ALWAYS_INLINE inline __attribute__((always_inline))
#else
#define ALWAYS_INLINE inline
#endif

/* Put before a loop of at most 81 turns, so that its indices become constants. */
#if defined(__GNUC__) && !defined(__SANITIZE_ADDRESS__)
#define UNROLLED _Pragma("GCC unroll 81")
#else
#define UNROLLED
#endif

/* The rest is for a kernel's body, on a path that this target has. */
#if defined(SIMD_BITS) && (SIMD_BITS == 128 || SIMD_X86)
#define SIMD_BUILDS_PATH

#include <stdint.h>
#include <string.h>

/* Each function of a body is marked SIMD_INLINE or SIMD_TARGET. SIMD_NAME names what it exports. */
#define SIMD_INLINE SIMD_TARGET static ALWAYS_INLINE
#if SIMD_BITS == 512
#define SIMD_NAME(name) name##_avx512
#define SIMD_TARGET \
    __attribute__(( \
        target("avx2,bmi,bmi2,popcnt,avx512f,avx512bw,avx512vl,avx512bitalg,avx512vnni")))
#elif SIMD_BITS == 256
#define SIMD_NAME(name) name##_avx2
#define SIMD_TARGET __attribute__((target("avx2,bmi,bmi2,popcnt")))
#else
#define SIMD_NAME(name) name##_portable
#define SIMD_TARGET
#endif

#if SIMD_BITS == 512
#include <immintrin.h>
#define SIMD_INTEL(name) _mm512_##name
typedef __m512i Register;
#elif SIMD_BITS == 256
#include <immintrin.h>
#define SIMD_INTEL(name) _mm256_##name
typedef __m256i Register;
#elif !defined(__GNUC__) && !defined(__clang__)
#define SIMD_PLAIN
#elif defined(__SSE2__)
#include <emmintrin.h>
#define SIMD_INTEL(name) _mm_##name
typedef __m128i Register;
#elif defined(__aarch64__) && defined(__ARM_NEON)
#include <arm_neon.h>
#define SIMD_NEON
#elif defined(__wasm_simd128__)
#include <wasm_simd128.h>
#define SIMD_WASM
#else
#define SIMD_PLAIN
#endif

/*
 * A Vector has lanes of 16 bits, and C's operators work on it. Bytes has lanes of 8. Without vector
 * instructions a Vector is one lane, as compilers take minutes to break vector types up.
 */
#if !defined(SIMD_PLAIN) || (defined(__GNUC__) && (defined(__ARM_NEON) || defined(__ALTIVEC__)))
typedef uint16_t Vector __attribute__((vector_size(SIMD_BITS / 8)));
typedef int16_t SignedVector __attribute__((vector_size(SIMD_BITS / 8)));
typedef uint8_t Bytes __attribute__((vector_size(SIMD_BITS / 8)));
#define SIMD_WHERE(condition) ((Vector)(condition))
#else
typedef uint16_t Vector;
typedef int16_t SignedVector;
typedef struct {
    uint8_t lanes[16];
} Bytes;
#define SIMD_WHERE(condition) ((condition) ? UINT16_MAX : 0)
#endif

enum { VECTOR_LANES = sizeof(Vector) / sizeof(uint16_t) };

SIMD_INLINE Vector load(const void *lanes) {
    Vector vector;
    memcpy(&vector, lanes, sizeof vector);
    return vector;
}

SIMD_INLINE void store(void *lanes, Vector vector) {
    memcpy(lanes, &vector, sizeof vector);
}

SIMD_INLINE Vector all_of(int value) {
    return (Vector){0} + (uint16_t)value;
}

SIMD_INLINE Bytes load_bytes(const void *lanes) {
    Bytes bytes;
    memcpy(&bytes, lanes, sizeof bytes);
    return bytes;
}

SIMD_INLINE Bytes all_bytes_of(int value) {
#ifdef SIMD_PLAIN
    Bytes bytes;
    memset(&bytes, value, sizeof bytes);
    return bytes;
#else
    return (Bytes){0} + (uint8_t)value;
#endif
}

/* It keeps to bytes, so that compilers can make vector code of it. */
static ALWAYS_INLINE int8_t simd_saturate(int8_t a, int8_t b) {
    int8_t sum = (int8_t)(a + b);
    int8_t bound = a < 0 ? INT8_MIN : INT8_MAX;
    bool overflows = (int8_t)((sum ^ a) & (sum ^ b)) < 0; /* its sign is that of neither term */
    return (int8_t)(overflows ? bound : sum);
}

/* Defines an operation on each pair of lanes, from its instruction on each CPU and its meaning. */
#if defined(SIMD_INTEL)
#define SIMD_LANEWISE(name, Type, Lane, intel, neon, Neon, wasm, meaning) \
    SIMD_INLINE Type name(Type a, Type b) {                               \
        return (Type)SIMD_INTEL(intel)((Register)a, (Register)b);         \
    }
#elif defined(SIMD_NEON)
#define SIMD_LANEWISE(name, Type, Lane, intel, neon, Neon, wasm, meaning) \
    SIMD_INLINE Type name(Type a, Type b) {                               \
        return (Type)neon((Neon)a, (Neon)b);                              \
    }
#elif defined(SIMD_WASM)
#define SIMD_LANEWISE(name, Type, Lane, intel, neon, Neon, wasm, meaning) \
    SIMD_INLINE Type name(Type a, Type b) {                               \
        return (Type)wasm_##wasm((v128_t)a, (v128_t)b);                   \
    }
#else
#define SIMD_LANEWISE(name, Type, Lane, intel, neon, Neon, wasm, meaning) \
    SIMD_INLINE Type name(Type x, Type y) {                               \
        Lane lanes[2][sizeof x / sizeof(Lane)];                           \
        memcpy(lanes[0], &x, sizeof x);                                   \
        memcpy(lanes[1], &y, sizeof y);                                   \
        for (size_t i = 0; i < sizeof x / sizeof(Lane); i++) {            \
            Lane a = lanes[0][i];                                         \
            Lane b = lanes[1][i];                                         \
            lanes[0][i] = (Lane)(meaning);                                \
        }                                                                 \
        memcpy(&x, lanes[0], sizeof x);                                   \
        return x;                                                         \
    }
#endif

/* clang-format off */
SIMD_LANEWISE(smaller, Vector, int16_t, min_epi16, vminq_s16, int16x8_t, i16x8_min, a < b ? a : b)
SIMD_LANEWISE(larger, Vector, int16_t, max_epi16, vmaxq_s16, int16x8_t, i16x8_max, a > b ? a : b)
SIMD_LANEWISE(smaller_bytes, Bytes, uint8_t, min_epu8, vminq_u8, uint8x16_t, u8x16_min, a < b ? a : b)
SIMD_LANEWISE(larger_bytes, Bytes, uint8_t, max_epu8, vmaxq_u8, uint8x16_t, u8x16_max, a > b ? a : b)
SIMD_LANEWISE(add_bytes, Bytes, uint8_t, add_epi8, vaddq_u8, uint8x16_t, i8x16_add, a + b)
SIMD_LANEWISE(add_saturating, Bytes, int8_t, adds_epi8, vqaddq_s8, int8x16_t, i8x16_add_sat, simd_saturate(a, b))
/* clang-format on */

/* These two set all the bits of each lane in which they hold. */
SIMD_INLINE Vector is_zero(Vector vector) {
    return SIMD_WHERE(vector == 0);
}

SIMD_INLINE Vector is_less(Vector a, Vector b) {
    return SIMD_WHERE((SignedVector)a < (SignedVector)b);
}

/*
 * Conditions. A Mask tells in which lanes one holds. `lanes_of` makes it a bit for each lane, and
 * `by_bit_count` gives one value for two bits, one for three and one for more, and 0 for fewer.
 * SIMD_TERNARY defines a bitwise function of `a`, `b` and `c`.
 */
#if SIMD_BITS == 512

typedef __mmask32 Mask;

/* One instruction, whose truth table is the expression's value on these three constants. */
#define SIMD_TERNARY(name, expression)                                                          \
    SIMD_INLINE Vector name(Vector x, Vector y, Vector z) {                                     \
        enum { a = 0xf0, b = 0xcc, c = 0xaa, TABLE = (expression)&0xff };                       \
        return (Vector)_mm512_ternarylogic_epi32((Register)x, (Register)y, (Register)z, TABLE); \
    }

SIMD_INLINE Mask are_disjoint(Vector a, Vector b) {
    return _mm512_testn_epi16_mask((Register)a, (Register)b);
}

SIMD_INLINE Mask has_at_most(Vector bits, int count) {
    return _mm512_cmple_epu16_mask(_mm512_popcnt_epi16((Register)bits), (Register)all_of(count));
}

SIMD_INLINE Vector only_if(Mask mask, Vector vector) {
    return (Vector)_mm512_maskz_mov_epi16(mask, (Register)vector);
}

SIMD_INLINE Vector pick(Mask mask, Vector chosen, Vector otherwise) {
    return (Vector)_mm512_mask_mov_epi16((Register)otherwise, mask, (Register)chosen);
}

SIMD_INLINE Vector count_if(Mask mask, Vector counts) {
    return (Vector)_mm512_mask_sub_epi16((Register)counts, mask, (Register)counts,
                                         (Register)all_of(-1));
}

SIMD_INLINE Vector narrow(Vector bits, Vector wanted) {
    return pick(_mm512_test_epi16_mask((Register)bits, (Register)wanted), bits & wanted, bits);
}

SIMD_INLINE Vector by_bit_count(Vector bits, uint16_t two, uint16_t three, uint16_t more) {
    Vector values = {0, 0, two, three, more, more, more, more, more, more};
    return (Vector)_mm512_permutexvar_epi16(_mm512_popcnt_epi16((Register)bits), (Register)values);
}

SIMD_INLINE uint32_t lanes_of(Mask mask) {
    return mask;
}

SIMD_INLINE Mask mask_of(uint32_t lanes) {
    return lanes;
}

#else

typedef Vector Mask; /* with all its bits set in a true lane */

#define SIMD_TERNARY(name, expression)                      \
    SIMD_INLINE Vector name(Vector a, Vector b, Vector c) { \
        return (Vector)(expression);                        \
    }

SIMD_INLINE Mask are_disjoint(Vector a, Vector b) {
    return is_zero(a & b);
}

SIMD_INLINE Mask has_at_most(Vector bits, int count) {
    UNROLLED
    for (int i = 0; i < count; i++) {
        bits &= bits - 1;
    }
    return is_zero(bits);
}

SIMD_INLINE Vector only_if(Mask mask, Vector vector) {
    return vector & mask;
}

SIMD_INLINE Vector pick(Mask mask, Vector chosen, Vector otherwise) {
    return (chosen & mask) | (otherwise & ~mask);
}

SIMD_INLINE Vector count_if(Mask mask, Vector counts) {
    return counts - mask; /* true is -1 */
}

/* The wanted bits, if any of them is there, and otherwise all. */
SIMD_INLINE Vector narrow(Vector bits, Vector wanted) {
    return bits & (wanted | are_disjoint(bits, wanted));
}

SIMD_INLINE Vector by_bit_count(Vector bits, uint16_t two, uint16_t three, uint16_t more) {
    Vector value = (has_at_most(bits, 2) & (uint16_t)(two ^ three)) ^
                   (has_at_most(bits, 3) & (uint16_t)(three ^ more)) ^ more;
    return value & ~has_at_most(bits, 1);
}

static const uint16_t SIMD_LANE_BITS[16] = {0x1,    0x2,    0x4,    0x8,   0x10,  0x20,
                                            0x40,   0x80,   0x100,  0x200, 0x400, 0x800,
                                            0x1000, 0x2000, 0x4000, 0x8000};

SIMD_INLINE uint32_t lanes_of(Mask mask) {
#if SIMD_BITS == 256
    return (uint32_t)_mm_movemask_epi8(_mm_packs_epi16(
        _mm256_castsi256_si128((Register)mask), _mm256_extracti128_si256((Register)mask, 1)));
#elif defined(SIMD_INTEL)
    return (uint32_t)_mm_movemask_epi8(_mm_packs_epi16((Register)mask, _mm_setzero_si128()));
#elif defined(SIMD_NEON)
    return vaddvq_u16(mask & load(SIMD_LANE_BITS));
#elif defined(SIMD_WASM)
    return wasm_i16x8_bitmask((v128_t)mask);
#else
    uint16_t bits[VECTOR_LANES];
    store(bits, mask & load(SIMD_LANE_BITS));
    uint32_t lanes = 0;
    for (int lane = 0; lane < VECTOR_LANES; lane++) {
        lanes |= bits[lane];
    }
    return lanes;
#endif
}

SIMD_INLINE Mask mask_of(uint32_t lanes) {
    return is_zero(load(SIMD_LANE_BITS) & (uint16_t)~lanes);
}

/* A bit for each byte that has the value. */
SIMD_INLINE uint32_t bytes_equal_to(Bytes bytes, int value) {
#if defined(SIMD_INTEL)
    return (uint32_t)SIMD_INTEL(movemask_epi8)((Register)(bytes == (uint8_t)value));
#elif defined(SIMD_NEON)
    const Bytes bits = {1, 2, 4, 8, 16, 32, 64, 128, 1, 2, 4, 8, 16, 32, 64, 128};
    uint8x16_t equal = (Bytes)(bytes == (uint8_t)value) & bits;
    return vaddv_u8(vget_low_u8(equal)) | (uint32_t)vaddv_u8(vget_high_u8(equal)) << 8;
#elif defined(SIMD_WASM)
    return wasm_i8x16_bitmask((v128_t)(bytes == (uint8_t)value));
#else
    uint32_t equal = 0;
    for (size_t i = 0; i < sizeof bytes; i++) {
        equal |= (uint32_t)(((const uint8_t *)&bytes)[i] == value) << i;
    }
    return equal;
#endif
}

/*
 * Sixteen lanes, in as many vectors as they fill, make a square of 4 by 4. This gives one vector of
 * it after its first three columns, or rows, have moved round by one place or two.
 */
SIMD_INLINE Vector turn_square(const Vector *square, int part, bool by_rows, int places) {
    uint16_t lanes[VECTOR_LANES];
    UNROLLED
    for (int i = 0; i < VECTOR_LANES; i++) {
        int row = (part * VECTOR_LANES + i) / 4;
        int col = (part * VECTOR_LANES + i) % 4;
        row = by_rows && row < 3 ? (row + places) % 3 : row;
        col = !by_rows && col < 3 ? (col + places) % 3 : col;
        lanes[i] = (uint16_t)(4 * row + col);
    }
#if defined(__GNUC__) && !defined(__clang__) && !defined(SIMD_PLAIN)
    return __builtin_shuffle(square[0], square[16 / VECTOR_LANES - 1], load(lanes));
#else
    UNROLLED
    for (int i = 0; i < VECTOR_LANES; i++) { /* Clang makes a shuffle of this by itself. */
        memcpy(&lanes[i], (const char *)square + lanes[i] * sizeof *lanes, sizeof *lanes);
    }
    return load(lanes);
#endif
}

SIMD_INLINE int least_byte(Bytes bytes) {
#if SIMD_BITS == 256
    /* The only minimum across a vector is of 16-bit words, so the bytes are made into those. */
    __m128i half = _mm_min_epu8(_mm256_castsi256_si128((Register)bytes),
                                _mm256_extracti128_si256((Register)bytes, 1));
    half = _mm_minpos_epu16(_mm_min_epu8(half, _mm_srli_epi16(half, 8)));
    return _mm_cvtsi128_si32(half) & UINT8_MAX;
#else
    uint8_t lanes[sizeof bytes];
    memcpy(lanes, &bytes, sizeof bytes);
    uint8_t least = UINT8_MAX;
    for (size_t i = 0; i < sizeof bytes; i++) {
        least = lanes[i] < least ? lanes[i] : least;
    }
    return least;
#endif
}

#endif

/* Shuffles, which work within each block of 16 bytes. SSE2 has too few of them. */
#if SIMD_BITS > 128 || defined(SIMD_NEON) || defined(SIMD_WASM)
#define SIMD_SHUFFLES

/* Block i is 16 bytes of text 8i, from the offset on. */
SIMD_INLINE Vector load_blocks(const char *const *texts, int offset) {
#if SIMD_BITS == 512
    Register blocks = _mm512_castsi128_si512(_mm_loadu_si128((const void *)(texts[0] + offset)));
    blocks = _mm512_inserti32x4(blocks, _mm_loadu_si128((const void *)(texts[8] + offset)), 1);
    blocks = _mm512_inserti32x4(blocks, _mm_loadu_si128((const void *)(texts[16] + offset)), 2);
    return (Vector)_mm512_inserti32x4(blocks, _mm_loadu_si128((const void *)(texts[24] + offset)),
                                      3);
#elif SIMD_BITS == 256
    return (Vector)_mm256_set_m128i(_mm_loadu_si128((const void *)(texts[8] + offset)),
                                    _mm_loadu_si128((const void *)(texts[0] + offset)));
#else
    return load(texts[0] + offset);
#endif
}

SIMD_INLINE void store_blocks(char *const *texts, int offset, Vector blocks) {
    UNROLLED
    for (size_t block = 0; block < sizeof blocks / 16; block++) {
        memcpy(texts[8 * block] + offset, (const char *)&blocks + 16 * block, 16);
    }
}

/* Takes lanes from `a` and `b` by turns. */
SIMD_INLINE void interleave(Vector a, Vector b, Vector halves[2]) {
#if defined(SIMD_INTEL)
    halves[0] = (Vector)SIMD_INTEL(unpacklo_epi16)((Register)a, (Register)b);
    halves[1] = (Vector)SIMD_INTEL(unpackhi_epi16)((Register)a, (Register)b);
#elif defined(SIMD_NEON)
    halves[0] = vzip1q_u16(a, b);
    halves[1] = vzip2q_u16(a, b);
#else
    halves[0] = __builtin_shufflevector(a, b, 0, 8, 1, 9, 2, 10, 3, 11);
    halves[1] = __builtin_shufflevector(a, b, 4, 12, 5, 13, 6, 14, 7, 15);
#endif
}

/* The table's entry for the low four bits of each byte, whose top bit must be clear. */
SIMD_INLINE Bytes look_up(const void *table, Bytes bytes) {
#if SIMD_BITS == 512
    return (Bytes)_mm512_shuffle_epi8(_mm512_broadcast_i32x4(_mm_loadu_si128(table)),
                                      (Register)bytes);
#elif SIMD_BITS == 256
    return (Bytes)_mm256_shuffle_epi8(_mm256_broadcastsi128_si256(_mm_loadu_si128(table)),
                                      (Register)bytes);
#elif defined(SIMD_NEON)
    return vqtbl1q_u8(load_bytes(table), bytes & 15);
#else
    return (Bytes)wasm_i8x16_swizzle((v128_t)load_bytes(table), (v128_t)(bytes & 15));
#endif
}

#endif

/* Sums has a lane of 32 bits for each two of a Vector, and adds up their signed products. */
#ifndef SIMD_PLAIN

#ifdef SIMD_NEON
typedef int32x4x2_t Sums; /* the two products stay apart until they are stored */
#else
typedef uint32_t Sums __attribute__((vector_size(SIMD_BITS / 8)));
#endif

/* Two neighboring numbers, in every pair of lanes. */
SIMD_INLINE Vector all_pairs_of(const int16_t pair[2]) {
    typedef uint32_t Pairs __attribute__((vector_size(SIMD_BITS / 8)));
    uint32_t both;
    memcpy(&both, pair, sizeof both);
    return (Vector)((Pairs){0} + both);
}

SIMD_INLINE Sums add_products(Sums sums, Vector a, Vector b) {
#if SIMD_BITS == 512
    return (Sums)_mm512_dpwssd_epi32((Register)sums, (Register)a, (Register)b);
#elif defined(SIMD_INTEL)
    return sums + (Sums)SIMD_INTEL(madd_epi16)((Register)a, (Register)b);
#elif defined(SIMD_NEON)
    sums.val[0] = vmlal_s16(sums.val[0], vget_low_s16((int16x8_t)a), vget_low_s16((int16x8_t)b));
    sums.val[1] = vmlal_high_s16(sums.val[1], (int16x8_t)a, (int16x8_t)b);
    return sums;
#else
    return sums + (Sums)wasm_i32x4_dot_i16x8((v128_t)a, (v128_t)b);
#endif
}

SIMD_INLINE void store_sums(uint32_t *lanes, Sums sums) {
#ifdef SIMD_NEON
    store(lanes, (Vector)vpaddq_s32(sums.val[0], sums.val[1]));
#else
    store(lanes, (Vector)sums);
#endif
}

#endif

#endif
#endif
