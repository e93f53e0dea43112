/* How hard a word is to guess in Hangman. */
#ifndef PUZZLE_WORDS_HARDNESS_H
#define PUZZLE_WORDS_HARDNESS_H

#include "words/list.h"

/*
 * Weighs the misses of two players: one who tries the letter that most of the words that fit have,
 * and one who knows only which letters are common. The list lives on `heap`. -1 means no memory.
 */
int words_hardness(WordList *list, Heap *heap, int length, uint32_t index, Heap *scratch);

#endif
