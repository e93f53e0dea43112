#include "core/heap.h"

#include <stdint.h>
#include <string.h>

/* The padding around a block would otherwise hide small overruns from AddressSanitizer. */
#ifdef __SANITIZE_ADDRESS__
#include <sanitizer/asan_interface.h>
#else
#define ASAN_POISON_MEMORY_REGION(start, size) ((void)(start), (void)(size))
#define ASAN_UNPOISON_MEMORY_REGION(start, size) ((void)(start), (void)(size))
#endif

/* Sits just below the items that it describes. */
struct HeapBlock {
    HeapBlock *previous;
    HeapBlock *next;
    char *start;
    size_t size;
};

enum { OVERHEAD = sizeof(HeapBlock) + HEAP_ALIGNMENT };

Heap heap_new(HeapSource source, void *context, size_t limit) {
    return (Heap){.source = source, .context = context, .limit = limit};
}

size_t heap_room(const Heap *heap) {
    size_t left = heap->limit - heap->used;
    return left > OVERHEAD ? left - OVERHEAD : 0;
}

void *heap_alloc(Heap *heap, size_t count, size_t size) {
    size_t room = heap_room(heap);
    if (room == 0 || (size != 0 && count > room / size)) {
        heap->hit_limit = true;
        return NULL;
    }
    size_t bytes = count * size;
    char *start = heap->source(heap->context, NULL, 0, bytes + OVERHEAD);
    if (start == NULL) {
        heap->hit_limit = false;
        return NULL;
    }
    size_t offset = OVERHEAD - ((uintptr_t)start + OVERHEAD) % HEAP_ALIGNMENT;
    void *items = start + offset;
    ASAN_POISON_MEMORY_REGION(start + offset + bytes, OVERHEAD - offset);

    HeapBlock *block = (HeapBlock *)items - 1;
    *block = (HeapBlock){.next = heap->blocks, .start = start, .size = bytes + OVERHEAD};
    if (heap->blocks != NULL) {
        heap->blocks->previous = block;
    }
    heap->blocks = block;
    heap->used += block->size;
    return items;
}

void *heap_alloc_zeroed(Heap *heap, size_t count, size_t size) {
    void *items = heap_alloc(heap, count, size);
    return items == NULL ? NULL : memset(items, 0, count * size);
}

void heap_free(Heap *heap, void *items) {
    if (items == NULL) {
        return;
    }
    HeapBlock block = ((HeapBlock *)items)[-1];
    if (block.previous != NULL) {
        block.previous->next = block.next;
    } else {
        heap->blocks = block.next;
    }
    if (block.next != NULL) {
        block.next->previous = block.previous;
    }
    heap->used -= block.size;
    ASAN_UNPOISON_MEMORY_REGION(block.start, block.size);
    heap->source(heap->context, block.start, block.size, 0);
}

void heap_free_all(Heap *heap) {
    while (heap->blocks != NULL) {
        heap_free(heap, heap->blocks + 1);
    }
}
