/* Finds the words that fit a partly guessed word, or that meet the conditions of a query. */
#ifndef PUZZLE_WORDS_MATCH_H
#define PUZZLE_WORDS_MATCH_H

#include "core/vec.h"
#include "words/list.h"

typedef struct Query Query;

/* A position in one list's codes. A blank hides no letter that is shown or was missed. */
typedef struct {
    int length; /* 0 if no word of the list can fit */
    int blanks;
    int misses;
    int shown_place; /* a place that is shown, if any is: one look there rules out most words */
    Code shown[WORD_MAX_LENGTH]; /* NO_CODE at a blank */
    bool missed[CODE_LIMIT];
    bool guessed[CODE_LIMIT];
    const Query *query; /* if it is part of one, whose blanks may hide any letter */
} Pattern;

/* Letters in no order, like tiles on a rack. */
typedef struct {
    int counts[CODE_LIMIT]; /* under NO_CODE, those that no word of the list has */
    int letters;
    int blanks;
} Tiles;

struct Query {
    Pattern pattern; /* to be matched at each length of the range */
    LengthRange range;
    int places; /* those that the pattern may show a letter in */
    Code repeated[WORD_MAX_LENGTH +
                  1]; /* the letters that a word needs more than once, then NO_CODE */
    uint8_t copies[WORD_MAX_LENGTH]; /* how many of each */
    Tiles offered;
};

/* What words must be like. A condition whose bytes are NULL is not asked for. */
typedef struct {
    Text pattern, prefix, has, lacks, anagram, from_letters;
    LengthRange range;
} Conditions;

/* Zeroed before the search. */
typedef struct {
    VEC(uint32_t) indices; /* in the bucket of the pattern's length, in order */
    size_t blocks_done;
} Matches;

/* A blank is any of - _ . ? in `progress`. All but letters is passed over in `missed`. */
void words_read_pattern(const WordList *list, Text progress, Text missed, Pattern *pattern);

void words_read_query(const WordList *list, const Conditions *conditions, Query *query);

/*
 * Finds the words that fit, on `scratch`. The first search of each length also makes an index, on
 * the list's own heap. SOLVER_FOUND ends it.
 */
SolverStatus words_match(WordList *list, Heap *heap, const Pattern *pattern, Matches *matches,
                         Heap *scratch, Deadline *deadline);

#endif
