/*
 * Chooses the guess that loses the fewest games, by playing ahead against every word that fits.
 * Games open alike, so it remembers the costly answers.
 */
#ifndef PUZZLE_WORDS_BEST_LETTER_H
#define PUZZLE_WORDS_BEST_LETTER_H

#include "words/match.h"

/* The wrong guesses that are allowed when the caller names no number. */
enum { WORDS_DEFAULT_LIVES = 6 };

/* A zeroed cache is ready. It serves one list. */
typedef struct {
    uint64_t *answers; /* each is a position's hash, with the code as its lowest byte */
    size_t size;
} GuessCache;

typedef struct Lookahead Lookahead;

/* Set the first two fields, and zero the rest. */
typedef struct {
    Pattern pattern; /* with a blank */
    int lives;       /* 1 or more */
    Matches matches;
    Lookahead *lookahead;
    Code best; /* NO_CODE if no word fits */
} GuessSearch;

/* The remembered answer, or NO_CODE. */
Code words_recall_letter(const GuessCache *cache, const WordList *list, const Pattern *pattern,
                         int lives);

/* The cache and the list live on `heap`, and the search on `scratch`. SOLVER_FOUND ends it. */
SolverStatus words_best_letter(GuessSearch *search, GuessCache *cache, WordList *list, Heap *heap,
                               Heap *scratch, Deadline *deadline);

/*
 * How hard a word is to guess. It weighs the misses of two players: one who tries the letter that
 * most of the words that fit have, and one who knows only which letters are common. The list lives
 * on `heap`. -1 means no memory.
 */
int words_hardness(WordList *list, Heap *heap, int length, uint32_t index, Heap *scratch);

#endif
