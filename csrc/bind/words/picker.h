/* What the files of the word picker's binding share. */
#ifndef PUZZLE_BIND_WORDS_PICKER_H
#define PUZZLE_BIND_WORDS_PICKER_H

#include "bind/object.h"
#include "words/best_letter.h"
#include "words/details.h"
#include "words/loader.h"

/* Its anchor is a table that only Lua reads. No script sees it until it is finished. */
typedef struct {
    WordList list;
    Loader *loader;
    bool is_finished;
    WordList *bare;       /* what patterns are matched against, if accents are folded */
    WordWeights *weights; /* if it picks by frequency */
    GuessCache cache;
    LengthRange range;
    Rng rng;
} Picker;

extern const ObjectType WORDS;

/* Each adds its functions to the table on top of the stack. */
void bind_words_loading(lua_State *L);
void bind_words_matching(lua_State *L);

#endif
