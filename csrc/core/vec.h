/*
 * Growing arrays on a heap. A zeroed VEC is empty. The macros evaluate `vec` more than once, and
 * yield false when memory runs out, leaving the array as it was.
 */
#ifndef PUZZLE_CORE_VEC_H
#define PUZZLE_CORE_VEC_H

#include "core/heap.h"

#define VEC(Type)        \
    struct {             \
        Type *items;     \
        size_t count;    \
        size_t capacity; \
    }

/* Makes room for `total` items in all. */
#define VEC_RESERVE(heap, vec, total)                                                             \
    ((size_t)(total) <= (vec)->capacity ||                                                        \
     ((vec)->items = vec_grow(heap, (vec)->items, &(vec)->capacity, total, sizeof *(vec)->items), \
      (size_t)(total) <= (vec)->capacity))

#define VEC_PUSH(heap, vec, ...)                 \
    (VEC_RESERVE(heap, vec, (vec)->count + 1) && \
     ((vec)->items[(vec)->count++] = (__VA_ARGS__), true))

/* Returns the moved items and raises *capacity, or returns `items` untouched. */
void *vec_grow(Heap *heap, void *items, size_t *capacity, size_t total, size_t size);

#endif
