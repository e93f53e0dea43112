#include "words/details.h"

#include <string.h>

WordDetails *words_details(const WordList *list, Text word) {
    uint32_t index = 0;
    const Bucket *bucket = &list->buckets[words_find(list, word, &index)];
    return bucket->details == NULL ? NULL : &bucket->details[index];
}

static double frequency_at(const Bucket *bucket, uint32_t index) {
    return bucket->details == NULL ? 0 : bucket->details[index].frequency;
}

/* `highest` is a binary heap with its least value first. This puts a greater one in its place. */
static void replace_least(double *highest, size_t count, double value) {
    size_t hole = 0;
    for (size_t child = 1; child < count; child = 2 * hole + 1) {
        child += child + 1 < count && highest[child + 1] < highest[child];
        if (highest[child] >= value) {
            break;
        }
        highest[hole] = highest[child];
        hole = child;
    }
    highest[hole] = value;
}

static void rank_span(WordsTrimmer *trimmer, const Bucket *bucket) {
    double *highest = trimmer->highest;
    for (int i = trimmer->ranking.begin; i < trimmer->ranking.end; i++) {
        if (frequency_at(bucket, (uint32_t)i) > highest[0]) {
            replace_least(highest, trimmer->count, frequency_at(bucket, (uint32_t)i));
        }
    }
    trimmer->least = highest[0];
}

static void drop_rare_words(WordsTrimmer *trimmer, Bucket *bucket) {
    size_t length = (size_t)bucket->length;
    uint32_t end = (uint32_t)trimmer->dropping.end;
    uint32_t kept = trimmer->dropping.begin == 0 ? 0 : trimmer->kept;
    for (uint32_t i = (uint32_t)trimmer->dropping.begin; i < end; i++) {
        if (frequency_at(bucket, i) >= trimmer->least) {
            memmove(bucket->codes + kept * length, bucket_word(bucket, i), length);
            bucket->details[kept++] = bucket->details[i];
        }
    }
    trimmer->kept = kept;
    if (end == bucket->count) {
        bucket->count = kept;
    }
}

SolverStatus words_keep_commonest(WordsTrimmer *trimmer, WordList *list, Heap *heap,
                                  Deadline *deadline) {
    if (trimmer->highest == NULL && trimmer->ranking.pass == 0) {
        if (trimmer->count >= words_count(list, (LengthRange){1, WORD_MAX_LENGTH})) {
            return SOLVER_FOUND;
        }
        trimmer->highest = HEAP_ZEROED_LATER(heap, double, trimmer->count);
        if (trimmer->highest == NULL) {
            return SOLVER_NO_MEMORY;
        }
    }
    if (!heap_finish_zeroing(heap, deadline)) {
        return SOLVER_PAUSED;
    }
    for (int length; (length = words_next_span(list, &trimmer->ranking, deadline)) > 0;) {
        rank_span(trimmer, &list->buckets[length]);
    }
    if (trimmer->ranking.paused || !heap_free_slowly(heap, &trimmer->highest, deadline)) {
        return SOLVER_PAUSED;
    }
    if (trimmer->least <= 0) {
        return SOLVER_FOUND;
    }
    for (int length; (length = words_next_span(list, &trimmer->dropping, deadline)) > 0;) {
        drop_rare_words(trimmer, &list->buckets[length]);
    }
    return trimmer->dropping.paused ? SOLVER_PAUSED : SOLVER_FOUND;
}

bool words_weigh(WordList *list, Cursor *cursor, Deadline *deadline) {
    for (int length; (length = words_next_span(list, cursor, deadline)) > 0;) {
        const Bucket *bucket = &list->buckets[length];
        WordDetails *details = bucket->details;
        for (int i = cursor->begin; details != NULL && i < cursor->end; i++) {
            double weight = bucket_is_barred(bucket, (uint32_t)i) ? 0 : details[i].frequency;
            details[i].sum = (i > 0 ? details[i - 1].sum : 0) + weight;
        }
    }
    return !cursor->paused;
}

static double weight_of(const Bucket *bucket) {
    return bucket->details == NULL || bucket->count == 0 ? 0
                                                         : bucket->details[bucket->count - 1].sum;
}

/* The first word whose sum is above `point`, as the last one's is. */
static const Code *word_at(const Bucket *bucket, double point) {
    uint32_t low = 0;
    for (uint32_t high = bucket->count - 1; low < high;) {
        uint32_t middle = low + (high - low) / 2;
        if (bucket->details[middle].sum <= point) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return bucket_word(bucket, low);
}

const Code *words_pick_weighted(const WordList *list, LengthRange range, Rng *rng, int *length) {
    int shortest = range.min < 1 ? 1 : range.min;
    int longest = range.max < WORD_MAX_LENGTH ? range.max : WORD_MAX_LENGTH;
    double total = 0;
    for (int each = shortest; each <= longest; each++) {
        total += weight_of(&list->buckets[each]);
    }
    /* Rounding may carry a point past the last word, and then another is drawn. */
    while (total > 0) {
        double point = (double)(rng_next(rng) >> 11) * 0x1p-53 * total;
        for (*length = shortest; *length <= longest; ++*length) {
            const Bucket *bucket = &list->buckets[*length];
            if (point < weight_of(bucket)) {
                return word_at(bucket, point);
            }
            point -= weight_of(bucket);
        }
    }
    return words_pick(list, range, rng, length);
}
