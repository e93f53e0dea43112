/*
 * A hash table of fixed capacity. An entry is a key and then a value, each a fixed number of words.
 * It never rehashes and it is cleared in parts, so that no call on it takes long.
 */
#ifndef PUZZLE_SHAPESHIFTER_TABLE_H
#define PUZZLE_SHAPESHIFTER_TABLE_H

#include <stdint.h>

#include "core/heap.h"

typedef struct {
    uint64_t *entries; /* in the order of their adding */
    uint32_t *slots;   /* 0, or an entry's number from 1 beneath a few bits of its hash */
    size_t count, capacity;
    size_t slot_count, cleared;
    int key_words, value_words;
} Table;

enum { TABLE_MAX_CAPACITY = (1 << 26) - 1 };

/* No less than the memory that a table takes for each entry of its capacity. */
static inline size_t table_entry_bytes(int key_words, int value_words) {
    return (size_t)(key_words + value_words) * sizeof(uint64_t) + 2 * sizeof(uint32_t);
}

static inline uint64_t *table_entry(const Table *table, size_t number) {
    return &table->entries[number * (size_t)(table->key_words + table->value_words)];
}

/* A new table must be cleared before it is used. */
static inline bool table_is_ready(const Table *table) {
    return table->cleared == table->slot_count;
}

bool shapeshifter_table_init(Table *table, Heap *heap, size_t capacity, int key_words,
                             int value_words);
void shapeshifter_table_free(Table *table, Heap *heap);

/* Clears a little more of the table, and returns the work done. */
int64_t shapeshifter_table_clear(Table *table);

/* The key's value, or NULL. */
const uint64_t *shapeshifter_table_find(const Table *table, const uint64_t *key);

/* The key's value, which starts at 0. The table must have room, unless it has the key. */
uint64_t *shapeshifter_table_add(Table *table, const uint64_t *key);

#endif
