/* The frequencies and categories of a list's words, and the ways of picking that use them. */
#ifndef PUZZLE_WORDS_DETAILS_H
#define PUZZLE_WORDS_DETAILS_H

#include "words/list.h"

/*
 * Adds to a word's frequency, and gives it the category unless it has one. A word that the list
 * lacks is passed over, as are all if it was built without details.
 */
void words_add_details(WordList *list, Text word, WordDetails details);

/* NULL if the list lacks the word, and perhaps if it has no details. */
const WordDetails *words_details(const WordList *list, Text word);

/* Set `count`, and zero the rest. */
typedef struct {
    size_t count;
    void *highest; /* the frequencies of the commonest so far */
    Cursor ranking;
    double least;
    Cursor dropping;
    uint32_t kept;
} WordsTrimmer;

/*
 * Drops all but the `count` most frequent words and those that tie with the last. No word may be
 * barred or indexed yet. SOLVER_FOUND ends it.
 */
SolverStatus words_keep_commonest(WordsTrimmer *trimmer, WordList *list, Heap *heap,
                                  Deadline *deadline);

/* For each bucket, the sum of the frequencies up to each word, counting a barred word as 0. */
typedef struct {
    double *sums[WORD_MAX_LENGTH + 1];
} WordWeights;

/* The weights and the cursor start zeroed. SOLVER_FOUND ends it. */
SolverStatus words_weigh(const WordList *list, Heap *heap, WordWeights *weights, Cursor *cursor,
                         Deadline *deadline);

/* Like words_pick, in proportion to the frequencies; or evenly, if the range has none. */
const Code *words_pick_weighted(const WordList *list, const WordWeights *weights, LengthRange range,
                                Rng *rng, int *length);

#endif
