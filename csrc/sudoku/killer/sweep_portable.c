/* The sweep eight lanes at a time, which suits SSE2 and NEON; or one, without GNU C's vectors. */
#include "sudoku/killer/sweep.h"

#define KERNEL
#define SWEEP killer_sweep_portable

#ifdef __GNUC__
typedef uint16_t Vector __attribute__((vector_size(16)));
typedef int16_t SignedVector __attribute__((vector_size(16)));
#define WHERE(condition) ((Vector)(condition))
#else
typedef uint16_t Vector;
typedef int16_t SignedVector;
#define WHERE(condition) ((condition) ? UINT16_MAX : 0)
#endif

static ALWAYS_INLINE Vector is_zero(Vector vector) {
    return WHERE(vector == 0);
}

static ALWAYS_INLINE Vector is_less(Vector a, Vector b) {
    return WHERE((SignedVector)a < (SignedVector)b);
}

static ALWAYS_INLINE Vector smaller(Vector a, Vector b) {
    return b ^ ((a ^ b) & is_less(a, b));
}

#include "sudoku/killer/sweep_body.h"
