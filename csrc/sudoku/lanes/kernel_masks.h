/*
 * The kernel's conditions on a CPU without mask registers, where a true lane has all its bits set.
 * The file that includes this one first defines Vector, KERNEL and `is_zero`.
 */
typedef Vector Mask;

#define TERNARY(name, expression)                                           \
    KERNEL static ALWAYS_INLINE Vector name(Vector a, Vector b, Vector c) { \
        return (Vector)(expression);                                        \
    }

KERNEL static ALWAYS_INLINE Mask are_disjoint(Vector a, Vector b) {
    return is_zero(a & b);
}

KERNEL static ALWAYS_INLINE Mask has_at_most(Vector digits, int count) {
    SUDOKU_UNROLLED
    for (int i = 0; i < count; i++) {
        digits &= digits - 1;
    }
    return is_zero(digits);
}

KERNEL static ALWAYS_INLINE Vector only_if(Mask mask, Vector vector) {
    return vector & mask;
}

KERNEL static ALWAYS_INLINE Vector unless(Mask mask, Vector vector) {
    return vector & ~mask;
}

KERNEL static ALWAYS_INLINE Vector pick(Mask mask, Vector chosen, Vector otherwise) {
    return only_if(mask, chosen) | unless(mask, otherwise);
}

/* A value for two digits, for three and for more, and 0 for fewer. */
KERNEL static ALWAYS_INLINE Vector by_count(Vector digits, uint16_t two, uint16_t three,
                                            uint16_t more) {
    Vector value = (has_at_most(digits, 2) & (uint16_t)(two ^ three)) ^
                   (has_at_most(digits, 3) & (uint16_t)(three ^ more)) ^ more;
    return unless(has_at_most(digits, 1), value);
}

/* The wanted digits, if any of them is there, and otherwise all. */
KERNEL static ALWAYS_INLINE Vector narrow(Vector digits, Vector wanted) {
    return digits & (wanted | are_disjoint(digits, wanted));
}

KERNEL static ALWAYS_INLINE Vector count_if(Mask mask, Vector counts) {
    return counts - mask; /* true is -1 */
}
