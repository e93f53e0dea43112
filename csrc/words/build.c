/* Turns the words that a loader has read into a sorted list. */
#include <string.h>

#include "words/loader.h"

/* The passes over one bucket, after one to gather each other case. Sorting takes two a position. */
enum { RENAMING = CASE_COUNT - CASE_UPPER, CHECKING, SORTING };

/* Appends the cursor's span of `buffer`. */
static bool gather(const WordsBuilder *builder, Heap *heap, WordBuffer *all,
                   const WordBuffer *buffer) {
    size_t length = (size_t)builder->length;
    const Cursor *cursor = &builder->cursor;
    if (cursor->begin == 0 && !VEC_RESERVE(heap, all, all->count + buffer->count)) {
        return false;
    }
    size_t size = (size_t)(cursor->end - cursor->begin) * length;
    memcpy(all->items + all->count, buffer->items + (size_t)cursor->begin * length, size);
    all->count += size;
    return true;
}

static void rename_codes(const WordsBuilder *builder, const Bucket *bucket) {
    Code *end = (Code *)bucket_word(bucket, (uint32_t)builder->cursor.end);
    for (Code *code = (Code *)bucket_word(bucket, (uint32_t)builder->cursor.begin); code < end;
         code++) {
        *code = builder->renamed[*code];
    }
}

/* Eight bytes as a number that sorts as they do. Compilers make it a load and a swap. */
static inline uint64_t sort_key(const Code *b) {
    return (uint64_t)b[0] << 56 | (uint64_t)b[1] << 48 | (uint64_t)b[2] << 40 |
           (uint64_t)b[3] << 32 | (uint64_t)b[4] << 24 | (uint64_t)b[5] << 16 |
           (uint64_t)b[6] << 8 | (uint64_t)b[7];
}

/* Whether each word of the span comes after the one before it. */
static bool is_in_order(const Bucket *bucket, Cursor span) {
    size_t length = (size_t)bucket->length;
    size_t size = bucket->count * length;
    /* The bits of a key that belong to the next word. */
    int overrun = length < sizeof(uint64_t) ? 64 - 8 * bucket->length : 0;
    size_t first = span.begin > 0 ? (size_t)span.begin : 1;
    for (size_t start = first * length; start < (size_t)span.end * length; start += length) {
        const Code *word = bucket->codes + start;
        bool plainly_after = size - start >= sizeof(uint64_t) &&
                             sort_key(word - length) >> overrun < sort_key(word) >> overrun;
        if (!plainly_after && memcmp(word - length, word, length) >= 0) {
            return false;
        }
    }
    return true;
}

static void count_position(WordsBuilder *builder, const Bucket *bucket, int position) {
    if (builder->cursor.begin == 0) {
        memset(builder->starts, 0, sizeof builder->starts);
    }
    for (int i = builder->cursor.begin, end = builder->cursor.end; i < end; i++) {
        builder->starts[bucket_word(bucket, (uint32_t)i)[position] + 1]++;
    }
}

/* Copies the words into the spare, in the order of one position, and at the end trades places. */
static void sort_position(WordsBuilder *builder, Bucket *bucket, int position) {
    size_t length = (size_t)bucket->length;
    uint32_t *starts = builder->starts;
    Code *sorted = builder->spare;
    if (builder->cursor.begin == 0) {
        for (int code = 1; code < CODE_LIMIT; code++) {
            starts[code] += starts[code - 1];
        }
    }
    const Code *word = bucket_word(bucket, (uint32_t)builder->cursor.begin);
    for (const Code *end = bucket_word(bucket, (uint32_t)builder->cursor.end); word < end;
         word += length) {
        memcpy(sorted + starts[word[position]]++ * length, word, length);
    }
    if ((uint32_t)builder->cursor.end == bucket->count) {
        builder->spare = bucket->codes;
        bucket->codes = sorted;
    }
}

static void drop_repeats(WordsBuilder *builder, Bucket *bucket) {
    size_t length = (size_t)bucket->length;
    uint32_t kept = builder->cursor.begin == 0 ? 1 : builder->kept;
    for (int i = builder->cursor.begin, end = builder->cursor.end; i < end; i++) {
        const Code *word = bucket_word(bucket, (uint32_t)i);
        if (memcmp(bucket_word(bucket, kept - 1), word, length) != 0) {
            memmove(bucket->codes + kept++ * length, word, length);
        }
    }
    builder->kept = kept;
    if ((uint32_t)builder->cursor.end == bucket->count) {
        bucket->count = kept;
    }
}

/* A radix sort, so that no order of the input is slow. */
static bool put_in_order(WordsBuilder *builder, Bucket *bucket, Deadline *deadline) {
    Cursor *cursor = &builder->cursor;
    int count = builder->spare != NULL ? (int)bucket->count : 0;
    int pass = SORTING;
    for (int position = bucket->length - 1; position >= 0; position--, pass += 2) {
        while (cursor_next(cursor, pass, count, deadline)) {
            count_position(builder, bucket, position);
        }
        while (cursor_next(cursor, pass + 1, count, deadline)) {
            sort_position(builder, bucket, position);
        }
    }
    while (cursor_next(cursor, pass, count, deadline)) {
        drop_repeats(builder, bucket);
    }
    return !cursor->paused;
}

static SolverStatus fill_bucket(WordsBuilder *builder, WordList *list, Heap *heap, Loader *loader,
                                Deadline *deadline) {
    Cursor *cursor = &builder->cursor;
    size_t length = (size_t)builder->length;
    Bucket *bucket = &list->buckets[length];
    WordBuffer *all = &loader->buffers[CASE_LOWER][length];
    for (int word_case = CASE_UPPER; word_case < CASE_COUNT; word_case++) {
        const WordBuffer *buffer = &loader->buffers[word_case][length];
        int count = builder->wanted[word_case] ? (int)(buffer->count / length) : 0;
        while (cursor_next(cursor, word_case - CASE_UPPER, count, deadline)) {
            if (!gather(builder, heap, all, buffer)) {
                return SOLVER_NO_MEMORY;
            }
        }
    }
    if (cursor->pass == RENAMING) {
        uint32_t count = (uint32_t)(all->count / length);
        *bucket = (Bucket){.codes = all->items, .count = count, .length = builder->length};
    }
    while (cursor_next(cursor, RENAMING, list->alphabet.extra_count > 1 ? (int)bucket->count : 0,
                       deadline)) {
        rename_codes(builder, bucket);
    }
    while (
        cursor_next(cursor, CHECKING, builder->spare == NULL ? (int)bucket->count : 0, deadline)) {
        if (!is_in_order(bucket, *cursor)) {
            builder->spare = heap_alloc(heap, bucket->count, length);
            if (builder->spare == NULL) {
                return SOLVER_NO_MEMORY;
            }
        }
    }
    return put_in_order(builder, bucket, deadline) ? SOLVER_FOUND : SOLVER_PAUSED;
}

static bool free_leftovers(WordsBuilder *builder, Heap *heap, Loader *loader, Deadline *deadline) {
    bool finished = heap_free_slowly(heap, &builder->spare, deadline);
    for (int word_case = CASE_UPPER; finished && word_case < CASE_COUNT; word_case++) {
        WordBuffer *buffer = &loader->buffers[word_case][builder->length];
        void *items = buffer->items;
        finished = heap_free_slowly(heap, &items, deadline);
        buffer->items = items;
    }
    return finished;
}

SolverStatus words_build_list(WordsBuilder *builder, WordList *list, Heap *heap, Loader *loader,
                              Deadline *deadline) {
    if (builder->length == 0) {
        list->alphabet = loader->alphabet;
        alphabet_sort(&list->alphabet, builder->renamed);
        builder->length = 1;
    }
    while (builder->length <= WORD_MAX_LENGTH) {
        SolverStatus status = fill_bucket(builder, list, heap, loader, deadline);
        if (status != SOLVER_FOUND || !free_leftovers(builder, heap, loader, deadline)) {
            return status == SOLVER_FOUND ? SOLVER_PAUSED : status;
        }
        Bucket *bucket = &list->buckets[builder->length++];
        builder->cursor = (Cursor){0};
        if (builder->with_details && bucket->count > 0) {
            bucket->details = HEAP_ZEROED_LATER(heap, WordDetails, bucket->count);
            if (bucket->details == NULL) {
                return SOLVER_NO_MEMORY;
            }
        }
        if (deadline_spend(deadline, (int64_t)bucket->count * bucket->length)) {
            return SOLVER_PAUSED;
        }
    }
    return heap_finish_zeroing(heap, deadline) ? SOLVER_FOUND : SOLVER_PAUSED;
}
