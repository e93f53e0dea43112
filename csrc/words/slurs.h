/* English slurs, which a game should not choose as its word. */
#ifndef PUZZLE_WORDS_SLURS_H
#define PUZZLE_WORDS_SLURS_H

#include "words/list.h"

/* Bars every slur that the list has. False means no memory. */
bool words_bar_slurs(WordList *list, Heap *heap);

#endif
