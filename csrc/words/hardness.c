/* How hard a word is to guess in Hangman. */
#include <math.h>

#include "words/best_letter.h"

/* Letters are counted in about this many words, spaced evenly through those that fit. */
enum { COUNTED_WORDS = 200 };

/* The first player misses far less often, so each of those misses weighs as this many. */
enum { INFORMED_WEIGHT = 4 };

/* Counts the words that hold each letter. Without `indices`, they are the bucket's first. */
static void count_holders(const Bucket *bucket, const uint32_t *indices, size_t count,
                          int holders[CODE_LIMIT]) {
    size_t last_holder[CODE_LIMIT] = {0};
    for (size_t at = 0; at < count; at += count / COUNTED_WORDS + 1) {
        const Code *word = bucket_word(bucket, indices != NULL ? indices[at] : (uint32_t)at);
        for (int i = 0; i < bucket->length; i++) {
            holders[word[i]] += last_holder[word[i]] != at + 1;
            last_holder[word[i]] = at + 1;
        }
    }
}

/* Plays the untried letter that has the most holders. */
static void guess(Pattern *pattern, const Code *word, const int holders[CODE_LIMIT]) {
    int best = NO_CODE;
    for (int code = FIRST_CODE; code < CODE_LIMIT; code++) {
        if (!pattern->guessed[code] && (best == NO_CODE || holders[code] > holders[best])) {
            best = code;
        }
    }
    int blanks = pattern->blanks;
    for (int i = 0; i < pattern->length; i++) {
        if (word[i] == best) {
            pattern->shown[i] = word[i];
            pattern->shown_place = i;
            pattern->blanks--;
        }
    }
    pattern->guessed[best] = true;
    pattern->missed[best] = pattern->blanks == blanks;
    pattern->misses += pattern->missed[best];
}

int words_hardness(WordList *list, Heap *heap, int length, uint32_t index, Heap *scratch) {
    const Bucket *bucket = &list->buckets[length];
    const Code *word = bucket_word(bucket, index);
    int common[CODE_LIMIT] = {0};
    count_holders(bucket, NULL, bucket->count, common);
    Pattern naive = {.length = length, .blanks = length};
    guess(&naive, word, common);
    Pattern informed = naive;
    while (naive.blanks > 0) {
        guess(&naive, word, common);
    }
    Deadline never = {.end = INFINITY};
    Matches matches = {0};
    while (informed.blanks > 0 && matches.indices.count != 1) {
        matches.indices.count = matches.blocks_done = 0;
        if (words_match(list, heap, &informed, &matches, scratch, &never) != SOLVER_FOUND) {
            return -1;
        }
        int holders[CODE_LIMIT] = {0};
        count_holders(bucket, matches.indices.items, matches.indices.count, holders);
        guess(&informed, word, holders);
    }
    return INFORMED_WEIGHT * informed.misses + naive.misses;
}
