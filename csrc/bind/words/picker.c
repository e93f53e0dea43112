#include "bind/words/picker.h"

#include <limits.h>
#include <math.h>
#include <string.h>

#include "bind/args.h"
#include "bind/instance.h"
#include "bind/job.h"
#include "bind/parts.h"
#include "bind/results.h"

const WordList *arg_word_list(lua_State *L, int arg) {
    return &((Picker *)object_check(L, arg, &WORDS))->list;
}

void push_characters(lua_State *L, const Character *characters, int count) {
    char bytes[WORD_MAX_BYTES];
    lua_pushlstring(L, bytes, letters_encode(characters, count, bytes));
}

void append_words(lua_State *L, const Alphabet *alphabet, const Code *codes, int length, int count,
                  int after) {
    for (int i = 1; i <= count; i++, codes += length) {
        char bytes[WORD_MAX_BYTES];
        lua_pushlstring(L, bytes, alphabet_write(alphabet, codes, length, bytes));
        lua_rawseti(L, -2, after + i);
    }
}

static int words_about(lua_State *L) {
    object_check(L, 1, &WORDS);
    object_push_anchor(L, 1);
    return 1;
}

/* details(picker, word) gives the frequency and the category's number, or nothing. */
static int words_read_details(lua_State *L) {
    const WordList *list = arg_word_list(L, 1);
    const WordDetails *details = words_details(list, arg_text(L, 2));
    if (details == NULL) {
        return 0;
    }
    lua_pushnumber(L, details->frequency);
    push_int64(L, details->category);
    return 2;
}

static LengthRange arg_range(lua_State *L, int arg) {
    int min = lua_isnoneornil(L, arg) ? 1 : arg_int(L, arg, 0, INT_MAX);
    int max = lua_isnoneornil(L, arg + 1) ? WORD_MAX_LENGTH : arg_int(L, arg + 1, 0, INT_MAX);
    return (LengthRange){min, max};
}

static int picker_reset(lua_State *L) {
    Picker *picker = object_check(L, 1, &WORDS);
    picker->range = arg_range(L, 2);
    return 0;
}

static int picker_range(lua_State *L) {
    const Picker *picker = object_check(L, 1, &WORDS);
    push_int64(L, picker->range.min);
    push_int64(L, picker->range.max);
    return 2;
}

static int picker_count(lua_State *L) {
    const Picker *picker = object_check(L, 1, &WORDS);
    LengthRange range = lua_gettop(L) > 1 ? arg_range(L, 2) : picker->range;
    return give_integer(L, (int64_t)words_count(&picker->list, range));
}

static int push_word(lua_State *L, const WordList *list, const Code *codes, int length) {
    Character word[WORD_MAX_LENGTH];
    alphabet_spell(&list->alphabet, codes, length, word);
    push_characters(L, word, length);
    return 1;
}

static int push_pick(lua_State *L, const Picker *picker, LengthRange range, Rng *rng) {
    int length = 0;
    const Code *codes = (picker->is_weighted ? words_pick_weighted
                                             : words_pick)(&picker->list, range, rng, &length);
    return push_word(L, &picker->list, codes, length);
}

static int picker_pick(lua_State *L) {
    Picker *picker = object_check(L, 1, &WORDS);
    return push_pick(L, picker, picker->range, &picker->rng);
}

/* pick_seeded(picker, min, max, seed) leaves the picker's own range and chance alone. */
static int pick_seeded(lua_State *L) {
    Rng rng = rng_new(arg_seed(L, 4));
    return push_pick(L, object_check(L, 1, &WORDS), arg_range(L, 2), &rng);
}

/* shuffled(picker, min, max, seed, n) gives the nth word, and how many there are. */
static int shuffled(lua_State *L) {
    uint64_t seed = arg_seed(L, 4);
    uint64_t place = (uint64_t)arg_int64(L, 5, 1, INT64_MAX) - 1;
    LengthRange range = arg_range(L, 2);
    const WordList *list = arg_word_list(L, 1);
    size_t count = words_count_pickable(list, range);
    int length = 0;
    const Code *codes = words_shuffled(list, range, seed, place, &length);
    push_word(L, list, codes, length);
    push_int64(L, (int64_t)count);
    return 2;
}

static int picker_contains(lua_State *L) {
    const WordList *list = arg_word_list(L, 1);
    uint32_t index = 0;
    return give_flag(L, words_find(list, arg_text(L, 2), &index) > 0);
}

/* The list that patterns are matched against. */
static WordList *matched_list(lua_State *L, Picker *picker) {
    luaL_argcheck(L, picker->is_finished, 1, "the list is still loading");
    return picker->folds_accents ? &picker->bare : &picker->list;
}

static Text arg_optional_text(lua_State *L, int arg) {
    return lua_isnoneornil(L, arg) ? (Text){0} : arg_text(L, arg);
}

static void arg_pattern(lua_State *L, Picker *picker, Pattern *pattern) {
    Text progress = arg_text(L, 2);
    Text missed = arg_optional_text(L, 3);
    words_read_pattern(matched_list(L, picker), progress, missed, pattern);
}

/*
 * Adds the words that fit to the array on top of the stack, which has `after`, and returns how
 * many. Each batch is copied first, so that no finalizer can free it.
 */
static int append_matches(lua_State *L, const Pattern *pattern, Heap *scratch, int after) {
    enum { WORDS_A_COPY = 128 };
    Picker *picker = object_check(L, 1, &WORDS);
    Matches matches = {0};
    Deadline never = {.end = INFINITY};
    SolverStatus status = words_match(matched_list(L, picker), object_heap(picker), pattern,
                                      &matches, scratch, &never);
    require_memory(L, status == SOLVER_FOUND);
    int total = (int)matches.indices.count;
    int length = pattern->length;
    if (after == 0 && total > 0) { /* An array that is born large enough fills sooner. */
        lua_pop(L, 1);
        lua_createtable(L, total, 0);
    }
    for (int given = 0; given < total; given += WORDS_A_COPY) {
        Code codes[WORDS_A_COPY * WORD_MAX_LENGTH];
        const WordList *list = arg_word_list(L, 1);
        int count = total - given < WORDS_A_COPY ? total - given : WORDS_A_COPY;
        for (int i = 0; i < count; i++) {
            const Code *word =
                bucket_word(&list->buckets[length], matches.indices.items[given + i]);
            memcpy(codes + (size_t)i * (size_t)length, word, (size_t)length);
        }
        append_words(L, &list->alphabet, codes, length, count, after + given);
    }
    return total;
}

/* Pushes the words that fit at each length of the range, the shortest first. */
static int push_matches(lua_State *L, Pattern *pattern, LengthRange range) {
    Heap *scratch = scratch_heap(L);
    lua_newtable(L);
    int found = 0;
    for (pattern->length = range.min; pattern->length <= range.max; pattern->length++) {
        found += append_matches(L, pattern, scratch, found);
    }
    object_close(L, -2);
    object_report_growth(L, object_check(L, 1, &WORDS));
    return 1;
}

static int picker_match(lua_State *L) {
    Pattern pattern;
    arg_pattern(L, object_check(L, 1, &WORDS), &pattern);
    return push_matches(L, &pattern, (LengthRange){pattern.length, pattern.length});
}

/* find(picker, min, max, pattern, prefix, has, lacks, anagram, from_letters) */
static int find(lua_State *L) {
    Conditions asked = {.range = arg_range(L, 2)};
    asked.pattern = arg_optional_text(L, 4);
    asked.prefix = arg_optional_text(L, 5);
    asked.has = arg_optional_text(L, 6);
    asked.lacks = arg_optional_text(L, 7);
    asked.anagram = arg_optional_text(L, 8);
    asked.from_letters = arg_optional_text(L, 9);
    Query query;
    words_read_query(matched_list(L, object_check(L, 1, &WORDS)), &asked, &query);
    return push_matches(L, &query.pattern, query.range);
}

/* hardness(picker, word) gives a score from 0, which is higher for a word that is hard to guess. */
static int hardness(lua_State *L) {
    lua_settop(L, 2);
    Heap *scratch = scratch_heap(L);
    Picker *picker = object_check(L, 1, &WORDS);
    uint32_t index = 0;
    int length = words_find(&picker->list, arg_text(L, 2), &index);
    luaL_argcheck(L, length > 0, 2, "not in the list");
    int score =
        words_hardness(matched_list(L, picker), object_heap(picker), length, index, scratch);
    require_memory(L, score >= 0);
    object_close(L, -1);
    object_report_growth(L, picker);
    return give_integer(L, score);
}

static int push_letter(lua_State *L, const WordList *list, Code code) {
    Character letter = alphabet_letter(&list->alphabet, code);
    push_characters(L, &letter, 1);
    return 1;
}

/* It raises if the picker is closed between two steps. */
static int step_best_letter(lua_State *L, void *state, Deadline *deadline) {
    GuessSearch *search = state;
    Picker *picker = job_kept_object(L, &WORDS);
    WordList *list = matched_list(L, picker);
    if (!job_has_ended(L, words_best_letter(search, &picker->cache, list, object_heap(picker),
                                            job_heap(state), deadline))) {
        return JOB_PAUSED;
    }
    int count =
        search->best == NO_CODE ? refuse(L, "no match") : push_letter(L, list, search->best);
    object_report_growth(L, picker);
    return count;
}

/* best_letter(picker, pattern, missed, lives) gives the letter or a refusal, or a job that does. */
static int best_letter(lua_State *L) {
    Picker *picker = object_check(L, 1, &WORDS);
    Pattern pattern;
    arg_pattern(L, picker, &pattern);
    int lives =
        lua_isnoneornil(L, 4) ? WORDS_DEFAULT_LIVES - pattern.misses : arg_int(L, 4, 0, INT_MAX);
    lives = lives < 1 ? 1 : lives;
    if (pattern.length > 0 && pattern.blanks == 0) {
        return refuse(L, "complete");
    }
    const WordList *list = matched_list(L, picker);
    Code known = words_recall_letter(&picker->cache, list, &pattern, lives);
    if (known != NO_CODE) {
        return push_letter(L, list, known);
    }
    GuessSearch *search = job_new(L, step_best_letter, sizeof *search);
    *search = (GuessSearch){.pattern = pattern, .lives = lives};
    job_keep(L, 1);
    return 1;
}

static const luaL_Reg METHODS[] = {
    {"count", picker_count},
    {"pick", picker_pick},
    {"reset", picker_reset},
    {"range", picker_range},
    {"contains", picker_contains},
    {"match", picker_match},
    {NULL, NULL},
};

const ObjectType WORDS = {
    .name = "puzzle.words.Words",
    .methods = METHODS,
    .uses_heap = true,
};

void bind_words(lua_State *L) {
    static const luaL_Reg functions[] = {
        {"about", words_about},
        {"details", words_read_details},
        {"pick_seeded", pick_seeded},
        {"best_letter", best_letter},
        {"find", find},
        {"hardness", hardness},
        {"shuffled", shuffled},
        {NULL, NULL},
    };
    set_functions(L, functions);
    bind_words_loading(L);
    set_integer(L, "MAX_ALPHABET", ALPHABET_MAX_LETTERS);
    set_integer(L, "MAX_LENGTH", WORD_MAX_LENGTH);
    object_define(L, &WORDS, "Words");
}
