#include "words/shelving.h"

#include <string.h>

/* Moves the words of `pile` to the end of `all`. */
static bool gather(Heap *heap, Pile *all, const Pile *pile) {
    if (all->items == NULL) {
        *all = *pile;
    } else if (pile->items != NULL) {
        if (!VEC_RESERVE(heap, all, all->count + pile->count)) {
            return false;
        }
        memcpy(all->items + all->count, pile->items, pile->count);
        all->count += pile->count;
        heap_free(heap, pile->items);
    }
    return true;
}

/* Eight bytes as a number that sorts as they do. Compilers make it a load and a swap. */
static inline uint64_t sort_key(const Code *b) {
    return (uint64_t)b[0] << 56 | (uint64_t)b[1] << 48 | (uint64_t)b[2] << 40 |
           (uint64_t)b[3] << 32 | (uint64_t)b[4] << 24 | (uint64_t)b[5] << 16 |
           (uint64_t)b[6] << 8 | (uint64_t)b[7];
}

static bool is_in_order(const Shelf *shelf) {
    size_t length = (size_t)shelf->length;
    size_t size = shelf->count * length;
    int overrun = length < sizeof(uint64_t) ? 64 - 8 * shelf->length : 0;
    for (size_t start = length; start < size; start += length) {
        const Code *word = shelf->codes + start;
        bool plainly_after = size - start >= sizeof(uint64_t) &&
                             sort_key(word - length) >> overrun < sort_key(word) >> overrun;
        if (!plainly_after && memcmp(word - length, word, length) >= 0) {
            return false;
        }
    }
    return true;
}

/* Copies the words into `sorted`, in the order of one position and otherwise as they are. */
static void sort_position(const Shelf *shelf, int position, Code *sorted) {
    size_t length = (size_t)shelf->length;
    size_t starts[CODE_LIMIT + 1] = {0};
    for (uint32_t i = 0; i < shelf->count; i++) {
        starts[shelf_word(shelf, i)[position] + 1]++;
    }
    for (int code = 1; code < CODE_LIMIT; code++) {
        starts[code] += starts[code - 1];
    }
    for (uint32_t i = 0; i < shelf->count; i++) {
        const Code *word = shelf_word(shelf, i);
        memcpy(sorted + starts[word[position]]++ * length, word, length);
    }
}

static void drop_repeats(Shelf *shelf) {
    size_t length = (size_t)shelf->length;
    uint32_t kept = 1;
    for (uint32_t i = 1; i < shelf->count; i++) {
        if (memcmp(shelf_word(shelf, kept - 1), shelf_word(shelf, i), length) != 0) {
            memmove(shelf->codes + kept++ * length, shelf_word(shelf, i), length);
        }
    }
    shelf->count = kept;
}

/* A radix sort, so that no order of the input is slow. */
static bool put_in_order(Heap *heap, Shelf *shelf) {
    if (is_in_order(shelf)) {
        return true;
    }
    Code *spare = heap_alloc(heap, shelf->count, (size_t)shelf->length);
    if (spare == NULL) {
        return false;
    }
    for (int position = shelf->length - 1; position >= 0; position--) {
        sort_position(shelf, position, spare);
        Code *sorted = spare;
        spare = shelf->codes;
        shelf->codes = sorted;
    }
    heap_free(heap, spare);
    drop_repeats(shelf);
    return true;
}

bool words_shelve(WordList *list, Heap *heap, Loader *loader, const bool wanted[CASE_COUNT]) {
    Code renamed[CODE_LIMIT];
    list->alphabet = loader->alphabet;
    alphabet_sort(&list->alphabet, renamed);
    for (int length = 1; length <= WORD_MAX_LENGTH; length++) {
        Pile all = {0};
        for (int word_case = 0; word_case < CASE_COUNT; word_case++) {
            const Pile *pile = &loader->piles[word_case][length];
            if (!wanted[word_case]) {
                heap_free(heap, pile->items);
            } else if (!gather(heap, &all, pile)) {
                return false;
            }
        }
        for (size_t i = 0; list->alphabet.extra_count > 1 && i < all.count; i++) {
            all.items[i] = renamed[all.items[i]];
        }
        Shelf *shelf = &list->shelves[length];
        uint32_t count = (uint32_t)(all.count / (size_t)length);
        *shelf = (Shelf){.codes = all.items, .count = count, .length = length};
        if (!put_in_order(heap, shelf)) {
            return false;
        }
    }
    return true;
}
