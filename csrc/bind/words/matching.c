/* The picker's searches. A job raises if the picker is closed between two steps. */
#include <limits.h>
#include <math.h>
#include <string.h>

#include "bind/args.h"
#include "bind/job.h"
#include "bind/results.h"
#include "bind/words/list.h"
#include "bind/words/picker.h"

enum { WORDS_A_COPY = 128 };

/* The list that patterns are matched against. */
static WordList *matched_list(lua_State *L, Picker *picker) {
    luaL_argcheck(L, picker->is_finished, 1, "the list is still loading");
    return picker->bare != NULL ? picker->bare : &picker->list;
}

static void arg_pattern(lua_State *L, Picker *picker, Pattern *pattern) {
    Text progress = arg_text(L, 2);
    Text missed = lua_isnoneornil(L, 3) ? (Text){"", 0} : arg_text(L, 3);
    words_read_pattern(matched_list(L, picker), progress, missed, pattern);
}

/* Adds the matches to a new array. Each batch is copied first, so that no finalizer can free it. */
static void push_matches(lua_State *L, const Matches *matches, int length) {
    int total = (int)matches->indices.count;
    lua_createtable(L, total, 0);
    for (int given = 0; given < total; given += WORDS_A_COPY) {
        Code codes[WORDS_A_COPY * WORD_MAX_LENGTH];
        const WordList *list = arg_word_list(L, 1);
        int count = total - given < WORDS_A_COPY ? total - given : WORDS_A_COPY;
        for (int i = 0; i < count; i++) {
            const Code *word =
                bucket_word(&list->buckets[length], matches->indices.items[given + i]);
            memcpy(codes + (size_t)i * (size_t)length, word, (size_t)length);
        }
        append_words(L, &list->alphabet, codes, length, count, given);
    }
}

/* match(picker, pattern, missed) */
static int match(lua_State *L) {
    lua_settop(L, 3);
    Heap *scratch = scratch_heap(L);
    Picker *picker = object_check(L, 1, &WORDS);
    Pattern pattern;
    arg_pattern(L, picker, &pattern);
    Matches matches = {0};
    Deadline never = {.end = INFINITY};
    SolverStatus status = words_match(matched_list(L, picker), object_heap(picker), &pattern,
                                      &matches, scratch, &never);
    require_memory(L, status == SOLVER_FOUND);
    push_matches(L, &matches, pattern.length);
    object_close(L, -2);
    object_report_growth(L, picker);
    return 1;
}

static int push_letter(lua_State *L, const WordList *list, Code code) {
    Character letter = alphabet_letter(&list->alphabet, code);
    push_characters(L, &letter, 1);
    return 1;
}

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

void bind_words_matching(lua_State *L) {
    static const luaL_Reg functions[] = {
        {"match", match},
        {"best_letter", best_letter},
        {NULL, NULL},
    };
    set_functions(L, functions);
}
