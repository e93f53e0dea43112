/* The steps that make a picker. */
#include <limits.h>

#include "bind/args.h"
#include "bind/instance.h"
#include "bind/job.h"
#include "bind/results.h"
#include "bind/words/picker.h"
#include "words/accents.h"

/*
 * open(about, seed, skips_new_letters, is_turkic) starts a picker, which then takes feed(piece)...,
 * tally(), build(), add_details()... and finish(). Building and finishing are jobs.
 */
static int words_open(lua_State *L) {
    luaL_checktype(L, 1, LUA_TTABLE);
    bool skips_new_letters = arg_flag(L, 3);
    bool is_turkic = arg_flag(L, 4);
    Rng rng = rng_new(arg_seed(L, 2));
    Picker *picker = object_new(L, &WORDS, sizeof *picker);
    lua_pushvalue(L, 1);
    object_anchor(L, -2);
    picker->rng = rng;
    picker->range = (LengthRange){1, WORD_MAX_LENGTH};
    picker->loader = HEAP_ZEROED(object_heap(picker), Loader, 1);
    require_memory(L, picker->loader != NULL);
    picker->loader->skips_new_letters = skips_new_letters;
    picker->loader->alphabet.is_turkic = is_turkic;
    return 1;
}

static Picker *arg_loading(lua_State *L) {
    Picker *picker = object_check(L, 1, &WORDS);
    luaL_argcheck(L, picker->loader != NULL, 1, "the list is already loaded");
    return picker;
}

/* feed(picker, piece) gives the number of the line that it came to, and a code if that is bad. */
static int words_feed(lua_State *L) {
    Picker *picker = arg_loading(L);
    LoadStatus status = words_load_piece(picker->loader, object_heap(picker), arg_text(L, 2));
    require_memory(L, status != LOAD_NO_MEMORY);
    push_int64(L, (int64_t)picker->loader->lines + 1);
    if (status == LOAD_OK) {
        return 1;
    }
    lua_pushstring(L, status == LOAD_BINARY ? "binary" : "letters");
    return 2;
}

/* expect(picker, times) tells how much longer the input is than the pieces fed so far. */
static int words_expect(lua_State *L) {
    Picker *picker = arg_loading(L);
    size_t times = (size_t)arg_int(L, 2, 0, UINT16_MAX);
    require_memory(L, words_load_expect(picker->loader, object_heap(picker), times));
    return 0;
}

static int words_tally(lua_State *L) {
    const Loader loader = *arg_loading(L)->loader;
    lua_newtable(L);
    set_integer(L, "lower", (int64_t)words_loaded(&loader, CASE_LOWER));
    set_integer(L, "upper", (int64_t)words_loaded(&loader, CASE_UPPER));
    set_integer(L, "mixed", (int64_t)words_loaded(&loader, CASE_MIXED));
    set_integer(L, "possessives", (int64_t)loader.possessives);
    set_integer(L, "phrases", (int64_t)loader.phrases);
    set_integer(L, "strays", (int64_t)loader.strays);
    set_integer(L, "first_odd", (int64_t)loader.first_odd);
    return 1;
}

/* A step that fails half way leaves the picker unfit for use. */
static int end_step(lua_State *L, Picker *picker, SolverStatus status) {
    if (status == SOLVER_NO_MEMORY) {
        object_close(L, lua_gettop(L));
    }
    bool has_ended = job_has_ended(L, status);
    object_report_growth(L, picker);
    return has_ended ? 0 : JOB_PAUSED;
}

static int step_build(lua_State *L, void *builder, Deadline *deadline) {
    Picker *picker = job_kept_object(L, &WORDS);
    Heap *heap = object_heap(picker);
    SolverStatus status = words_build_list(builder, &picker->list, heap, picker->loader, deadline);
    if (status == SOLVER_FOUND) {
        heap_free(heap, picker->loader->unfinished.items);
        heap_free(heap, picker->loader);
        picker->loader = NULL;
    }
    return end_step(L, picker, status);
}

/* build(picker, with_upper, with_mixed, with_details) */
static int words_build(lua_State *L) {
    arg_loading(L);
    WordsBuilder builder = {.wanted = {true, arg_flag(L, 2), arg_flag(L, 3)},
                            .with_details = arg_flag(L, 4)};
    *(WordsBuilder *)job_new(L, step_build, sizeof builder) = builder;
    job_keep(L, 1);
    return 1;
}

static Picker *arg_built(lua_State *L) {
    Picker *picker = object_check(L, 1, &WORDS);
    luaL_argcheck(L, picker->loader == NULL && !picker->is_finished, 1, "not just built");
    return picker;
}

/*
 * add_details(picker, words, frequency, category), for a word a line. Frequencies add up, the first
 * category stays, and a word that the list lacks is passed over.
 */
static int words_add(lua_State *L) {
    static const double MOST_FREQUENT = 1e100; /* so that no sum is infinite */
    Picker *picker = arg_built(L);
    Text words = arg_text(L, 2);
    double frequency = arg_number(L, 3, 0, MOST_FREQUENT);
    uint32_t category = (uint32_t)arg_int(L, 4, 0, INT_MAX);
    for (size_t start = 0, end = 0; end <= words.length; end++) {
        if (end == words.length || words.bytes[end] == '\n') {
            WordDetails *known =
                words_details(&picker->list, (Text){words.bytes + start, end - start});
            if (known != NULL) {
                known->frequency += frequency;
                known->category = known->category != 0 ? known->category : category;
            }
            start = end + 1;
        }
    }
    return 0;
}

typedef struct {
    WordsTrimmer trimmer;
    bool has_slurs_to_bar;
    Cursor stripping;
    Cursor weighing;
} Finishing;

/* Each part returns at once if it is over already. */
static int step_finish(lua_State *L, void *state, Deadline *deadline) {
    Finishing *finishing = state;
    Picker *picker = job_kept_object(L, &WORDS);
    WordList *list = &picker->list;
    Heap *heap = object_heap(picker);
    SolverStatus status = words_keep_commonest(&finishing->trimmer, list, heap, deadline);
    if (status == SOLVER_FOUND && finishing->has_slurs_to_bar) {
        finishing->has_slurs_to_bar = false;
        status = words_bar_slurs(list, heap) ? SOLVER_FOUND : SOLVER_NO_MEMORY;
    }
    if (status == SOLVER_FOUND && picker->folds_accents) {
        status = accents_strip_list(list, &picker->bare, heap, &finishing->stripping, deadline);
    }
    if (status == SOLVER_FOUND && picker->is_weighted) {
        status = words_weigh(list, &finishing->weighing, deadline) ? SOLVER_FOUND : SOLVER_PAUSED;
    }
    picker->is_finished = status == SOLVER_FOUND;
    return end_step(L, picker, status);
}

/* finish(picker, commonest, with_slurs, folds_accents, weighted) */
static int words_finish(lua_State *L) {
    Picker *picker = arg_built(L);
    Finishing finishing = {
        .trimmer.count = lua_isnoneornil(L, 2) ? SIZE_MAX : arg_bytes(L, 2, 1),
        .has_slurs_to_bar = !arg_flag(L, 3),
    };
    picker->folds_accents = arg_flag(L, 4);
    picker->is_weighted = arg_flag(L, 5);
    *(Finishing *)job_new(L, step_finish, sizeof finishing) = finishing;
    job_keep(L, 1);
    return 1;
}

void bind_words_loading(lua_State *L) {
    static const luaL_Reg functions[] = {
        {"open", words_open},     {"feed", words_feed},   {"expect", words_expect},
        {"tally", words_tally},   {"build", words_build}, {"add_details", words_add},
        {"finish", words_finish}, {NULL, NULL},
    };
    set_functions(L, functions);
}
