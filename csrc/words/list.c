#include "words/list.h"

#include <string.h>

static bool shelf_find(const Shelf *shelf, const Code *word, uint32_t *index) {
    for (uint32_t low = 0, high = shelf->count; low < high;) {
        *index = low + (high - low) / 2;
        int order = memcmp(shelf_word(shelf, *index), word, (size_t)shelf->length);
        if (order == 0) {
            return true;
        }
        if (order < 0) {
            low = *index + 1;
        } else {
            high = *index;
        }
    }
    return false;
}

size_t words_count(const WordList *list, LengthRange range) {
    size_t count = 0;
    for (int length = range.min; length <= range.max && length <= WORD_MAX_LENGTH; length++) {
        count += list->shelves[length].count;
    }
    return count;
}

bool words_contain(const WordList *list, Text word) {
    Character letters[WORD_MAX_LENGTH];
    Code codes[WORD_MAX_LENGTH];
    int length = letters_decode(word, letters);
    for (int i = 0; i < length; i++) {
        codes[i] = alphabet_find(&list->alphabet, letters_fold(letters[i]));
    }
    uint32_t index = 0;
    return length > 0 && shelf_find(&list->shelves[length], codes, &index);
}

bool words_bar(WordList *list, Heap *heap, const Code *word, int length) {
    Shelf *shelf = &list->shelves[length];
    uint32_t index = 0;
    if (!shelf_find(shelf, word, &index) || shelf_is_barred(shelf, index)) {
        return true;
    }
    if (shelf->barred == NULL) {
        shelf->barred = HEAP_ZEROED(heap, uint64_t, shelf_blocks(shelf));
    }
    if (shelf->barred == NULL) {
        return false;
    }
    shelf->barred[index / BLOCK_WORDS] |= UINT64_C(1) << index % BLOCK_WORDS;
    shelf->barred_count++;
    return true;
}

static bool has_choice(const WordList *list, LengthRange range) {
    for (int length = range.min; length <= range.max && length <= WORD_MAX_LENGTH; length++) {
        if (list->shelves[length].count > list->shelves[length].barred_count) {
            return true;
        }
    }
    return false;
}

const Code *words_pick(const WordList *list, LengthRange range, Rng *rng, int *length) {
    *length = 0;
    if (!has_choice(list, range)) {
        return NULL;
    }
    size_t count = words_count(list, range);
    for (;;) {
        uint32_t index = (uint32_t)rng_up_to(rng, count - 1);
        const Shelf *shelf = &list->shelves[range.min];
        for (; index >= shelf->count; shelf++) {
            index -= shelf->count;
        }
        if (!shelf_is_barred(shelf, index)) {
            *length = shelf->length;
            return shelf_word(shelf, index);
        }
    }
}
