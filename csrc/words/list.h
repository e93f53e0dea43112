/*
 * A word list, as one bucket for each length. A bucket holds its words' codes end to end, sorted
 * and distinct, so a word costs its letters and no more, and any range of lengths is there at once.
 */
#ifndef PUZZLE_WORDS_LIST_H
#define PUZZLE_WORDS_LIST_H

#include "core/cursor.h"
#include "core/rng.h"
#include "core/solver.h"
#include "words/letters.h"

/*
 * Words are stored at one byte a letter, called its code. The codes of a to z are their own bytes,
 * so plain English needs no translating; a list's other letters take the codes after z.
 */
enum { ALPHABET_MAX_LETTERS = 128, NO_CODE = 0, FIRST_CODE = 'a', FIRST_EXTRA_CODE = 'z' + 1 };
enum { CODE_LIMIT = FIRST_CODE + ALPHABET_MAX_LETTERS };

typedef uint8_t Code;

/* A zeroed alphabet is a to z. */
typedef struct {
    Character extras[CODE_LIMIT - FIRST_EXTRA_CODE];
    int extra_count;
    bool is_turkic; /* I is the capital of ı, and İ of i */
} Alphabet;

/* One past the last code in use. */
static inline int alphabet_end(const Alphabet *alphabet) {
    return FIRST_EXTRA_CODE + alphabet->extra_count;
}

static inline Character alphabet_letter(const Alphabet *alphabet, Code code) {
    return code < FIRST_EXTRA_CODE ? code : alphabet->extras[code - FIRST_EXTRA_CODE];
}

/* The code of a folded letter, or NO_CODE. */
Code alphabet_find(const Alphabet *alphabet, Character letter);

/* The same, giving a new letter a code. NO_CODE means that the alphabet is full. */
Code alphabet_add(Alphabet *alphabet, Character letter);

/* Puts the codes in the order of their letters, and tells what each has become. */
void alphabet_sort(Alphabet *alphabet, Code renamed[CODE_LIMIT]);

void alphabet_spell(const Alphabet *alphabet, const Code *codes, int length, Character *word);

/* Writes a word as UTF-8, and returns how many bytes. */
size_t alphabet_write(const Alphabet *alphabet, const Code *codes, int length, char *bytes);

/* Sets of a bucket's words have a bit for each, in blocks of this many. */
enum { BLOCK_WORDS = 64 };

/* What a list's other columns say of a word. */
typedef struct {
    double frequency;
    double sum; /* once weighed: of the frequencies so far in its bucket, less barred words' */
    uint32_t category; /* from 1, or 0 for none */
} WordDetails;

typedef struct {
    Code *codes;
    uint32_t count;
    int length;
    uint64_t *barred; /* the set that is never picked, or NULL if it is empty */
    uint32_t barred_count;
    uint64_t *holding;    /* for each code, the set that holds it; NULL until the first match */
    uint32_t indexed;     /* how many words those sets cover so far */
    WordDetails *details; /* for each word, or NULL if none has any */
} Bucket;

typedef struct {
    Bucket buckets[WORD_MAX_LENGTH + 1];
    Alphabet alphabet;
    bool is_bare; /* made by accents_strip_list */
} WordList;

/* Both ends count. It is empty if they are the wrong way round. */
typedef struct {
    int min, max;
} LengthRange;

static inline const Code *bucket_word(const Bucket *bucket, uint32_t index) {
    return bucket->codes + (size_t)index * (size_t)bucket->length;
}

static inline size_t bucket_blocks(const Bucket *bucket) {
    return ((size_t)bucket->count + BLOCK_WORDS - 1) / BLOCK_WORDS;
}

static inline bool bucket_is_barred(const Bucket *bucket, uint32_t index) {
    return bucket->barred != NULL &&
           (bucket->barred[index / BLOCK_WORDS] >> index % BLOCK_WORDS & 1);
}

/*
 * Walks a whole list in spans, with a pass for each length. It gives the length that the next span
 * is in, or 0 when it has paused or is over.
 */
int words_next_span(const WordList *list, Cursor *cursor, Deadline *deadline);

size_t words_count(const WordList *list, LengthRange range);

/* The length of a word given in any letter case, or 0 if the list lacks it. Sets *index. */
int words_find(const WordList *list, Text word, uint32_t *index);

/* Keeps a word, if the list has it, from being picked. False means no memory. */
bool words_bar(WordList *list, Heap *heap, const Code *word, int length);

/* Bars every English slur that the list has. False means no memory. */
bool words_bar_slurs(WordList *list, Heap *heap);

/* How many words in the range are not barred. */
size_t words_count_pickable(const WordList *list, LengthRange range);

/*
 * The word at a place in an order of those that the seed decides, and that starts again after the
 * last. If there is none, *length is 0.
 */
const Code *words_shuffled(const WordList *list, LengthRange range, uint64_t seed, uint64_t place,
                           int *length);

/* Draws evenly from the words in the range that are not barred. If there is none, *length is 0. */
const Code *words_pick(const WordList *list, LengthRange range, Rng *rng, int *length);

#endif
