/* Turns a loader's piles into a list's shelves. */
#ifndef PUZZLE_WORDS_SHELVING_H
#define PUZZLE_WORDS_SHELVING_H

#include "words/loader.h"

/*
 * Fills an empty list with the words of the wanted cases, using up the piles. False means no
 * memory, and then neither the list nor the loader is fit for use.
 */
bool words_shelve(WordList *list, Heap *heap, Loader *loader, const bool wanted[CASE_COUNT]);

#endif
