#include "words/details.h"

#include <string.h>

void words_add_details(WordList *list, Text word, WordDetails details) {
    uint32_t index = 0;
    Bucket *bucket = &list->buckets[words_find(list, word, &index)];
    if (bucket->details == NULL) {
        return;
    }
    WordDetails *known = &bucket->details[index];
    known->frequency += details.frequency;
    known->category = known->category != 0 ? known->category : details.category;
}

const WordDetails *words_details(const WordList *list, Text word) {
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

SolverStatus words_weigh(const WordList *list, Heap *heap, WordWeights *weights, Cursor *cursor,
                         Deadline *deadline) {
    for (int length = 1; weights->sums[WORD_MAX_LENGTH] == NULL; length++) {
        weights->sums[length] = HEAP_ARRAY(heap, double, (size_t)list->buckets[length].count + 1);
        if (weights->sums[length] == NULL) {
            return SOLVER_NO_MEMORY;
        }
        weights->sums[length][0] = 0;
    }
    for (int length; (length = words_next_span(list, cursor, deadline)) > 0;) {
        const Bucket *bucket = &list->buckets[length];
        double *sums = weights->sums[length];
        for (uint32_t i = (uint32_t)cursor->begin; i < (uint32_t)cursor->end; i++) {
            sums[i + 1] = sums[i] + (bucket_is_barred(bucket, i) ? 0 : frequency_at(bucket, i));
        }
    }
    return cursor->paused ? SOLVER_PAUSED : SOLVER_FOUND;
}

/* The word whose share of the sums holds `point`, which is below the last of them. */
static uint32_t word_at(const double *sums, uint32_t count, double point) {
    uint32_t low = 0;
    for (uint32_t high = count; high - low > 1;) {
        uint32_t middle = low + (high - low) / 2;
        if (sums[middle] <= point) {
            low = middle;
        } else {
            high = middle;
        }
    }
    return low;
}

const Code *words_pick_weighted(const WordList *list, const WordWeights *weights, LengthRange range,
                                Rng *rng, int *length) {
    int shortest = range.min < 1 ? 1 : range.min;
    int longest = range.max < WORD_MAX_LENGTH ? range.max : WORD_MAX_LENGTH;
    double total = 0;
    for (int each = shortest; each <= longest; each++) {
        total += weights->sums[each][list->buckets[each].count];
    }
    /* Rounding may carry a point past the last word, and then another is drawn. */
    while (total > 0) {
        double point = (double)(rng_next(rng) >> 11) * 0x1p-53 * total;
        for (*length = shortest; *length <= longest; ++*length) {
            const Bucket *bucket = &list->buckets[*length];
            const double *sums = weights->sums[*length];
            if (point < sums[bucket->count]) {
                return bucket_word(bucket, word_at(sums, bucket->count, point));
            }
            point -= sums[bucket->count];
        }
    }
    return words_pick(list, range, rng, length);
}
