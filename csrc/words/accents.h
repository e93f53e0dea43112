/* Letters without their accents, for games in which e finds é. */
#ifndef PUZZLE_WORDS_ACCENTS_H
#define PUZZLE_WORDS_ACCENTS_H

#include "words/list.h"

/* The bare form of a folded letter. Ligatures such as œ and ß are letters of their own. */
Character accents_strip(Character letter);

/* An alphabet of bare letters, and what each code of the full alphabet becomes in it. */
typedef struct {
    Alphabet alphabet;
    Code codes[CODE_LIMIT];
} BareAlphabet;

void accents_strip_alphabet(const Alphabet *full, BareAlphabet *bare);

/* Copies `count` codes into the bare alphabet. */
void accents_strip_codes(const BareAlphabet *bare, const Code *codes, size_t count, Code *stripped);

/*
 * Fills an empty list with the same words, bare, at the same indices. It is for matching only, as
 * it may be out of order and hold repeats. The cursor starts zeroed, and SOLVER_FOUND ends it.
 */
SolverStatus accents_strip_list(const WordList *list, WordList *bare, Heap *heap, Cursor *cursor,
                                Deadline *deadline);

#endif
