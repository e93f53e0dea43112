/* The word picker, and what it offers to the bindings of games that use words. */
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
    bool folds_accents;
    WordList bare; /* what patterns are then matched against */
    bool is_weighted;
    GuessCache cache;
    LengthRange range;
    Rng rng;
} Picker;

extern const ObjectType WORDS;

/* The list of an argument. It lives on a heap, so fetch it again after any Lua allocation. */
const WordList *arg_word_list(lua_State *L, int arg);

/* Pushes up to WORD_MAX_LENGTH characters as a string. */
void push_characters(lua_State *L, const Character *characters, int count);

/* Adds words whose codes lie end to end to the array on top of the stack, which has `after`. */
void append_words(lua_State *L, const Alphabet *alphabet, const Code *codes, int length, int count,
                  int after);

/* Adds its functions to the table on top of the stack. */
void bind_words_loading(lua_State *L);

#endif
