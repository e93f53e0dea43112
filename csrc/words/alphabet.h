/*
 * Words are stored at one byte a letter, called its code. The codes of a to z are their own bytes,
 * so plain English needs no translating; a list's other letters take the codes after z.
 */
#ifndef PUZZLE_WORDS_ALPHABET_H
#define PUZZLE_WORDS_ALPHABET_H

#include "words/letters.h"

enum { ALPHABET_MAX_LETTERS = 128, NO_CODE = 0, FIRST_CODE = 'a', FIRST_EXTRA_CODE = 'z' + 1 };
enum { CODE_LIMIT = FIRST_CODE + ALPHABET_MAX_LETTERS };

typedef uint8_t Code;

/* A zeroed alphabet is a to z. */
typedef struct {
    Character extras[CODE_LIMIT - FIRST_EXTRA_CODE];
    int extra_count;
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

#endif
