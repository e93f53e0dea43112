#include "paint/cache.h"

#include <string.h>

enum { FIRST_SIZE = 1024, WORD_BITS = 64 };

/* The slot that holds the key, or else the free one where it belongs. */
static bool probe(const PaintCacheTable *table, PaintKey key, uint32_t *slot) {
    for (uint32_t at = (uint32_t)key.low;; at++) {
        *slot = at & (table->size - 1);
        if ((table->taken[*slot / WORD_BITS] >> *slot % WORD_BITS & 1) == 0) {
            return false;
        }
        if (table->entries[*slot].key.low == key.low &&
            table->entries[*slot].key.high == key.high) {
            return true;
        }
    }
}

bool paint_cache_find(const PaintCache *cache, PaintKey key, Big *count) {
    for (int index = cache->table_count - 1; index >= 0; index--) {
        const PaintCacheTable *table = &cache->tables[index];
        uint32_t slot;
        if (probe(table, key, &slot)) {
            const PaintCacheEntry *entry = &table->entries[slot];
            *count = (Big){.items = table->limbs + entry->first_limb, .count = entry->limb_count};
            return true;
        }
    }
    return false;
}

static bool has_room(const PaintCacheTable *table, const Big *count) {
    return table->entry_count < table->size / 2 && count->count <= table->size - table->limb_count;
}

/* Leaves at least half of what memory remains to the search, which cannot do without. */
static bool add_table(PaintCache *cache, Heap *heap) {
    uint32_t size = (uint32_t)FIRST_SIZE << 2 * cache->table_count;
    size_t bytes = size / 8 + size * (sizeof(PaintCacheEntry) + sizeof(uint32_t));
    if (cache->table_count == PAINT_CACHE_TABLES || bytes > heap_room(heap) / 2) {
        return false;
    }
    PaintCacheTable table = {.size = size, .taken = heap_alloc(heap, bytes, 1)};
    if (table.taken == NULL) {
        return false;
    }
    memset(table.taken, 0, size / 8);
    table.entries = (PaintCacheEntry *)(table.taken + size / WORD_BITS);
    table.limbs = (uint32_t *)(table.entries + size);
    cache->tables[cache->table_count++] = table;
    return true;
}

void paint_cache_store(PaintCache *cache, Heap *heap, PaintKey key, const Big *count) {
    if (cache->table_count == 0 && !add_table(cache, heap)) {
        return;
    }
    PaintCacheTable *table = &cache->tables[cache->table_count - 1];
    if (!has_room(table, count)) {
        if (add_table(cache, heap)) {
            table++;
        } else {
            memset(table->taken, 0, table->size / 8);
            table->entry_count = table->limb_count = 0;
        }
    }
    uint32_t slot;
    if (!has_room(table, count) || probe(table, key, &slot)) {
        return;
    }
    table->taken[slot / WORD_BITS] |= UINT64_C(1) << slot % WORD_BITS;
    table->entries[slot] = (PaintCacheEntry){key, table->limb_count, (uint32_t)count->count};
    table->entry_count++;
    for (size_t limb = 0; limb < count->count; limb++) {
        table->limbs[table->limb_count++] = count->items[limb];
    }
}
