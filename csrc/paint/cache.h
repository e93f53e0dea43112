/*
 * Remembers how many solutions parts have. It grows by adding a larger table rather than by
 * rehashing, which would stall a slice, and it forgets when memory is short.
 */
#ifndef PUZZLE_PAINT_CACHE_H
#define PUZZLE_PAINT_CACHE_H

#include "core/big.h"
#include "paint/parts.h"

enum { PAINT_CACHE_TABLES = 7 };

typedef struct {
    PaintKey key;
    uint32_t first_limb;
    uint32_t limb_count;
} PaintCacheEntry;

typedef struct {
    uint64_t *taken; /* a bit an entry, so that the entries need no clearing */
    PaintCacheEntry *entries;
    uint32_t *limbs;
    uint32_t size; /* of both arrays: a power of two */
    uint32_t entry_count;
    uint32_t limb_count;
} PaintCacheTable;

/* A zeroed cache is empty. */
typedef struct {
    PaintCacheTable tables[PAINT_CACHE_TABLES];
    int table_count;
} PaintCache;

/* On success `count` borrows the cache's limbs, until the next store. */
bool paint_cache_find(const PaintCache *cache, PaintKey key, Big *count);

void paint_cache_store(PaintCache *cache, Heap *heap, PaintKey key, const Big *count);

#endif
