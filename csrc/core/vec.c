#include "core/vec.h"

#include <string.h>

enum { FIRST_CAPACITY = 8 };

void *vec_grow(Heap *heap, void *items, size_t *capacity, size_t total, size_t size) {
    size_t wanted = *capacity == 0 ? FIRST_CAPACITY : *capacity * 2;
    size_t affordable = heap_room(heap) / size;
    if (wanted > affordable) {
        wanted = affordable;
    }
    if (wanted < total) {
        wanted = total;
    }
    void *grown = heap_alloc(heap, wanted, size);
    if (grown == NULL) {
        return items;
    }
    if (items != NULL) {
        memcpy(grown, items, *capacity * size);
        heap_free(heap, items);
    }
    *capacity = wanted;
    return grown;
}
