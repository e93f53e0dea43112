#include "core/simd.h"

#if SIMD_X86

#include <cpuid.h>

static bool has_all(unsigned bits, unsigned wanted) {
    return (bits & wanted) == wanted;
}

/* __builtin_cpu_supports would do, but it needs a library that Microsoft's linker lacks. */
SimdLevel simd_widest(void) {
    /* Which registers the system keeps when it switches threads. */
    enum { SAVES_256_BITS = 0x06, SAVES_512_BITS = 0xe6 };
    unsigned a;
    unsigned b;
    unsigned c;
    unsigned d;
    unsigned saved;
    if (!__get_cpuid(1, &a, &b, &c, &d) || !has_all(c, bit_POPCNT | bit_OSXSAVE | bit_AVX)) {
        return SIMD_PORTABLE;
    }
    __asm__ volatile("xgetbv" : "=a"(saved), "=d"(d) : "c"(0));
    if (!has_all(saved, SAVES_256_BITS) || !__get_cpuid_count(7, 0, &a, &b, &c, &d) ||
        !has_all(b, bit_AVX2 | bit_BMI | bit_BMI2)) {
        return SIMD_PORTABLE;
    }
    bool wide = has_all(saved, SAVES_512_BITS) &&
                has_all(b, bit_AVX512F | bit_AVX512BW | bit_AVX512VL) &&
                has_all(c, bit_AVX512BITALG | bit_AVX512VNNI);
    return wide ? SIMD_AVX512 : SIMD_AVX2;
}

#else

SimdLevel simd_widest(void) {
    return SIMD_PORTABLE;
}

#endif
