/* The frequencies and categories of a list's words, and the ways of picking that use them. */
#ifndef PUZZLE_WORDS_DETAILS_H
#define PUZZLE_WORDS_DETAILS_H

#include "words/list.h"

/* NULL if the list lacks the word, and perhaps if it has no details. */
WordDetails *words_details(const WordList *list, Text word);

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

/* Sets every word's `sum`. The cursor starts zeroed, and false means that it had to pause. */
bool words_weigh(WordList *list, Cursor *cursor, Deadline *deadline);

/* Like words_pick, in proportion to the frequencies; or evenly, if the range has none. */
const Code *words_pick_weighted(const WordList *list, LengthRange range, Rng *rng, int *length);

#endif
