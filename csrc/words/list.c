#include "words/list.h"

#include <string.h>

Code alphabet_find(const Alphabet *alphabet, Character letter) {
    if (letter >= 'a' && letter <= 'z') {
        return (Code)letter;
    }
    for (int i = 0; i < alphabet->extra_count; i++) {
        if (alphabet->extras[i] == letter) {
            return (Code)(FIRST_EXTRA_CODE + i);
        }
    }
    return NO_CODE;
}

Code alphabet_add(Alphabet *alphabet, Character letter) {
    Code code = alphabet_find(alphabet, letter);
    if (code == NO_CODE && alphabet_end(alphabet) < CODE_LIMIT) {
        code = (Code)alphabet_end(alphabet);
        alphabet->extras[alphabet->extra_count++] = letter;
    }
    return code;
}

void alphabet_sort(Alphabet *alphabet, Code renamed[CODE_LIMIT]) {
    for (int code = 0; code < CODE_LIMIT; code++) {
        renamed[code] = (Code)code;
    }
    Alphabet unsorted = *alphabet;
    for (int i = 0; i < unsorted.extra_count; i++) {
        int rank = 0;
        for (int j = 0; j < unsorted.extra_count; j++) {
            rank += unsorted.extras[j] < unsorted.extras[i];
        }
        alphabet->extras[rank] = unsorted.extras[i];
        renamed[FIRST_EXTRA_CODE + i] = (Code)(FIRST_EXTRA_CODE + rank);
    }
}

void alphabet_spell(const Alphabet *alphabet, const Code *codes, int length, Character *word) {
    for (int i = 0; i < length; i++) {
        word[i] = alphabet_letter(alphabet, codes[i]);
    }
    letters_unfold(word, length);
}

size_t alphabet_write(const Alphabet *alphabet, const Code *codes, int length, char *bytes) {
    if (alphabet->extra_count == 0) {
        memcpy(bytes, codes, (size_t)length);
        return (size_t)length;
    }
    Character word[WORD_MAX_LENGTH];
    alphabet_spell(alphabet, codes, length, word);
    return letters_encode(word, length, bytes);
}

static bool bucket_find(const Bucket *bucket, const Code *word, uint32_t *index) {
    for (uint32_t low = 0, high = bucket->count; low < high;) {
        *index = low + (high - low) / 2;
        int order = memcmp(bucket_word(bucket, *index), word, (size_t)bucket->length);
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

int words_next_span(const WordList *list, Cursor *cursor, Deadline *deadline) {
    for (int length = cursor->pass; length <= WORD_MAX_LENGTH && length == cursor->pass; length++) {
        if (cursor_next(cursor, length, (int)list->buckets[length].count, deadline)) {
            return length;
        }
    }
    return 0;
}

size_t words_count(const WordList *list, LengthRange range) {
    size_t count = 0;
    for (int length = range.min; length <= range.max && length <= WORD_MAX_LENGTH; length++) {
        count += list->buckets[length].count;
    }
    return count;
}

int words_find(const WordList *list, Text word, uint32_t *index) {
    Character letters[WORD_MAX_LENGTH];
    Code codes[WORD_MAX_LENGTH];
    int length = letters_decode(word, letters);
    for (int i = 0; i < length; i++) {
        Character letter = letters_fold(letters[i], list->alphabet.is_turkic);
        codes[i] = alphabet_find(&list->alphabet, letter);
    }
    return length > 0 && bucket_find(&list->buckets[length], codes, index) ? length : 0;
}

bool words_bar(WordList *list, Heap *heap, const Code *word, int length) {
    Bucket *bucket = &list->buckets[length];
    uint32_t index = 0;
    if (!bucket_find(bucket, word, &index) || bucket_is_barred(bucket, index)) {
        return true;
    }
    if (bucket->barred == NULL) {
        bucket->barred = HEAP_ZEROED(heap, uint64_t, bucket_blocks(bucket));
    }
    if (bucket->barred == NULL) {
        return false;
    }
    bucket->barred[index / BLOCK_WORDS] |= UINT64_C(1) << index % BLOCK_WORDS;
    bucket->barred_count++;
    return true;
}

size_t words_count_pickable(const WordList *list, LengthRange range) {
    size_t count = 0;
    for (int length = range.min; length <= range.max && length <= WORD_MAX_LENGTH; length++) {
        count += list->buckets[length].count - list->buckets[length].barred_count;
    }
    return count;
}

/*
 * Where a shuffle of `count` things sends one of them, with no need of the others. Each round pairs
 * them all off, and swaps about half of the pairs.
 */
static uint64_t shuffle_one(uint64_t place, uint64_t count, uint64_t seed) {
    enum { ROUNDS = 64 };
    Rng rng = rng_new(seed);
    for (int round = 0; round < ROUNDS; round++) {
        uint64_t key = rng_next(&rng);
        uint64_t partner = (key % count + count - place) % count;
        place = bits_mix(key + (place > partner ? place : partner)) & 1 ? partner : place;
    }
    return place;
}

const Code *words_shuffled(const WordList *list, LengthRange range, uint64_t seed, uint64_t place,
                           int *length) {
    size_t count = words_count_pickable(list, range);
    *length = 0;
    if (count == 0) {
        return NULL;
    }
    uint32_t index = (uint32_t)shuffle_one(place % count, count, seed);
    const Bucket *bucket = &list->buckets[range.min];
    for (; index >= bucket->count - bucket->barred_count; bucket++) {
        index -= bucket->count - bucket->barred_count;
    }
    /* Each barred word up to it moves it on by one. */
    for (uint32_t block = 0; bucket->barred != NULL && block <= index / BLOCK_WORDS; block++) {
        for (uint64_t bits = bucket->barred[block]; bits != 0; bits &= bits - 1) {
            index += block * BLOCK_WORDS + (uint32_t)bits_lowest(bits) <= index;
        }
    }
    *length = bucket->length;
    return bucket_word(bucket, index);
}

const Code *words_pick(const WordList *list, LengthRange range, Rng *rng, int *length) {
    *length = 0;
    if (words_count_pickable(list, range) == 0) {
        return NULL;
    }
    size_t count = words_count(list, range);
    for (;;) {
        uint32_t index = (uint32_t)rng_up_to(rng, count - 1);
        const Bucket *bucket = &list->buckets[range.min];
        for (; index >= bucket->count; bucket++) {
            index -= bucket->count;
        }
        if (!bucket_is_barred(bucket, index)) {
            *length = bucket->length;
            return bucket_word(bucket, index);
        }
    }
}
