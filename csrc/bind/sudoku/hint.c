/* Sudoku hints, steps and ratings. */
#include "sudoku/hint.h"
#include "bind/args.h"
#include "bind/instance.h"
#include "bind/job.h"
#include "bind/results.h"
#include "bind/sudoku/board.h"

static const char *const LEVEL_NAMES[] = {"easy", "medium", "hard", "expert"};

static const char *const REFUSALS[] = {
    [SUDOKU_SOLVED] = "solved",
    [SUDOKU_UNSOLVABLE] = "unsolvable",
    [SUDOKU_MULTIPLE] = "multiple",
};

static const char *const ROLE_NAMES[SUDOKU_ROLE_COUNT] = {
    [SUDOKU_TARGET] = "target",
    [SUDOKU_SET] = "set",
    [SUDOKU_BASE] = "base",
    [SUDOKU_COVER] = "cover",
    [SUDOKU_FINS] = "fins",
    [SUDOKU_PIVOT] = "pivot",
    [SUDOKU_WINGS] = "wings",
    [SUDOKU_ENDS] = "ends",
    [SUDOKU_CHAIN] = "chain",
    [SUDOKU_FLOOR] = "floor",
    [SUDOKU_ROOF] = "roof",
    [SUDOKU_COLOR] = "color",
    [SUDOKU_OPPOSITE] = "opposite",
    [SUDOKU_SECOND_COLOR] = "second_color",
    [SUDOKU_SECOND_OPPOSITE] = "second_opposite",
    [SUDOKU_FAILURE] = "failure",
    [SUDOKU_CAGE] = "cage",
    [SUDOKU_RIVAL] = "rival",
    [SUDOKU_INNIES] = "innies",
    [SUDOKU_OUTIES] = "outies",
    [SUDOKU_CLUE] = "clue",
};

static void push_square(lua_State *L, const SudokuLayout *layout, int cell) {
    push_cell(L, cell / layout->size, cell % layout->size);
}

static void push_candidate(lua_State *L, const SudokuLayout *layout, SudokuCandidate candidate) {
    push_square(L, layout, candidate.cell);
    set_integer(L, "digit", candidate.digit + 1);
}

/* The index of an extra unit is that of its constraint. */
static void push_unit(lua_State *L, const SudokuLayout *layout, int unit) {
    static const char *const KINDS[] = {"row", "column", "box", "extra"};
    SudokuUnitKind kind = sudoku_unit_kind(layout, unit);
    lua_createtable(L, 0, 2);
    set_string(L, "kind", kind == SUDOKU_BOX && layout->jigsaw ? "region" : KINDS[kind]);
    set_integer(L, "index",
                (kind == SUDOKU_EXTRA ? layout->sources[unit] : unit % layout->size) + 1);
}

static void set_pattern(lua_State *L, const SudokuLayout *layout, const SudokuStep *step) {
    lua_createtable(L, step->cell_count, 0);
    for (int i = 0; i < step->cell_count; i++) {
        push_square(L, layout, step->cells[i]);
        lua_rawseti(L, -2, i + 1);
    }
    lua_setfield(L, -2, "cells");
    lua_createtable(L, step->digit_count, 0);
    for (int i = 0; i < step->digit_count; i++) {
        lua_pushinteger(L, step->digits[i] + 1);
        lua_rawseti(L, -2, i + 1);
    }
    lua_setfield(L, -2, "digits");
    lua_createtable(L, step->unit_count, 0);
    for (int i = 0; i < step->unit_count; i++) {
        push_unit(L, layout, step->units[i]);
        lua_rawseti(L, -2, i + 1);
    }
    lua_setfield(L, -2, "units");
    lua_createtable(L, step->clue_count, 0);
    for (int i = 0; i < step->clue_count; i++) {
        lua_pushinteger(L, layout->rules->items[step->clues[i]].rule);
        lua_rawseti(L, -2, i + 1);
    }
    lua_setfield(L, -2, "rules");
}

static void set_roles(lua_State *L, const SudokuLayout *layout, const SudokuStep *step) {
    int counts[SUDOKU_ROLE_COUNT] = {0};
    lua_newtable(L);
    for (int i = 0; i < step->part_count; i++) {
        SudokuPart part = step->parts[i];
        if (counts[part.role] == 0) {
            lua_newtable(L);
            lua_setfield(L, -2, ROLE_NAMES[part.role]);
        }
        lua_getfield(L, -1, ROLE_NAMES[part.role]);
        push_square(L, layout, part.cell);
        lua_rawseti(L, -2, ++counts[part.role]);
        lua_pop(L, 1);
    }
    lua_setfield(L, -2, "roles");
}

static void set_cells(lua_State *L, const char *key, const SudokuLayout *layout, SudokuNode node) {
    lua_createtable(L, bits_count(node.slots), 0);
    int count = 0;
    for (unsigned slots = node.slots; slots != 0; slots &= slots - 1) {
        push_square(L, layout, layout->cells[node.unit][bits_lowest(slots)]);
        lua_rawseti(L, -2, ++count);
    }
    lua_setfield(L, -2, key);
}

static void set_node(lua_State *L, const char *key, const SudokuLayout *layout, SudokuNode node) {
    lua_createtable(L, 0, 2);
    set_cells(L, "cells", layout, node);
    set_integer(L, "digit", node.digit + 1);
    lua_setfield(L, -2, key);
}

static void set_links(lua_State *L, const SudokuLayout *layout, const SudokuStep *step) {
    lua_createtable(L, step->link_count, 0);
    for (int i = 0; i < step->link_count; i++) {
        const SudokuLink *link = &step->links[i];
        lua_createtable(L, 0, 4);
        set_node(L, "from", layout, link->from);
        set_node(L, "to", layout, link->to);
        set_flag(L, "strong", link->strong);
        if (link->set.slots != 0) {
            set_cells(L, "set", layout, link->set);
        }
        lua_rawseti(L, -2, i + 1);
    }
    lua_setfield(L, -2, "links");
}

/* The numbers start off the `args` of its sentence. */
static void set_numbers(lua_State *L, const SudokuStep *step) {
    lua_createtable(L, 2, 0);
    for (int i = 0; i < 2; i++) {
        lua_pushinteger(L, step->numbers[i]);
        lua_rawseti(L, -2, i + 1);
    }
    lua_setfield(L, -2, "args");
}

/* All of a hint but its words. */
static void push_step(lua_State *L, const SudokuTutor *tutor, const SudokuStep *step) {
    static const char *const EFFECTS[] = {
        [SUDOKU_ANSWERED] = "place",
        [SUDOKU_WRONG_ENTRY] = "erase",
        [SUDOKU_WRONG_STRIKE] = "restore",
    };
    const SudokuLayout *layout = &tutor->search->layout;
    lua_createtable(L, 0, 12);
    set_string(L, "technique", step->technique->name);
    set_string(L, "key", step->technique->key);
    set_number(L, "rating", step->rating / 10.0);
    set_numbers(L, step);
    set_pattern(L, layout, step);
    set_roles(L, layout, step);
    set_links(L, layout, step);
    if (step->removal_count == 0) {
        push_candidate(L, layout, step->subject);
        lua_setfield(L, -2, EFFECTS[tutor->result]);
    }
    lua_createtable(L, step->removal_count, 0);
    for (int i = 0; i < step->removal_count; i++) {
        push_candidate(L, layout, step->removals[i]);
        lua_rawseti(L, -2, i + 1);
    }
    lua_setfield(L, -2, "remove");
}

enum { PUSH_WORK = 10000 }; /* roughly the nanoseconds to make one step's tables */

/* What the job keeps, in a table. */
enum { RULES = 1, STEPS };

typedef struct {
    SudokuTutor tutor;
    int pushed; /* how many steps are in the kept array */
} Request;

/* Returns 0 if the tutor has an answer to give, and otherwise what the job's step should. */
static int advance(lua_State *L, SudokuTutor *tutor, Deadline *deadline) {
    if (!sudoku_tutor_advance(tutor, deadline)) {
        return JOB_PAUSED;
    }
    require_memory(L, tutor->result != SUDOKU_NO_MEMORY);
    return tutor->result >= SUDOKU_SOLVED ? refuse(L, REFUSALS[tutor->result]) : 0;
}

static int give_hint(lua_State *L, void *state, Deadline *deadline) {
    SudokuTutor *tutor = state;
    int count = advance(L, tutor, deadline);
    if (count != 0) {
        return count;
    }
    push_step(L, tutor, &tutor->hint);
    return 1;
}

static int give_steps(lua_State *L, void *state, Deadline *deadline) {
    Request *request = state;
    const SudokuTutor *tutor = &request->tutor;
    int count = advance(L, &request->tutor, deadline);
    if (count != 0) {
        return count;
    }
    object_push_anchor(L, JOB_INDEX);
    lua_rawgeti(L, -1, STEPS);
    if (tutor->result != SUDOKU_ANSWERED) {
        push_step(L, tutor, &tutor->hint);
        lua_rawseti(L, -2, 1);
        return 1;
    }
    while (request->pushed < tutor->steps->count) {
        push_step(L, tutor, tutor->steps->items[request->pushed].step);
        lua_rawseti(L, -2, ++request->pushed);
        if (deadline_spend(deadline, PUSH_WORK)) {
            return JOB_PAUSED;
        }
    }
    return 1;
}

static int give_rating(lua_State *L, void *state, Deadline *deadline) {
    SudokuTutor *tutor = state;
    int count = advance(L, tutor, deadline);
    if (count != 0) {
        return count;
    }
    lua_pushnumber(L, tutor->rating / 10.0);
    lua_pushstring(L, LEVEL_NAMES[sudoku_level_of(tutor->rating)]);
    return 2;
}

static int ask(lua_State *L, JobStep give, SudokuQuestion question, const SudokuTechnique *only) {
    SimdLevel simd = instance_of(L)->simd;
    object_check(L, 1, &SUDOKU_BOARD);
    lua_createtable(L, 2, 0);
    SudokuBoard board = sudoku_keep_board(L);
    lua_rawseti(L, -2, RULES);
    lua_newtable(L);
    lua_rawseti(L, -2, STEPS);
    Request *request = job_new(L, give, sizeof *request);
    job_keep(L, -2);
    sudoku_tutor_start(&request->tutor, job_heap(request), &board, question, only, simd);
    return 1;
}

/* hint(board) gives a job for a step, whose `key` names its sentence. */
static int hint(lua_State *L) {
    return ask(L, give_hint, SUDOKU_ASK_HINT, NULL);
}

/* dead_end(board) gives a job for a step that shows a failure, if a simple one can be found. */
static int dead_end(lua_State *L) {
    return ask(L, give_hint, SUDOKU_ASK_DEAD_END, NULL);
}

const SudokuTechnique *sudoku_arg_technique(lua_State *L, int arg) {
    if (lua_isnoneornil(L, arg)) {
        return NULL;
    }
    const SudokuTechnique *row = sudoku_technique_named(luaL_checkstring(L, arg));
    luaL_argcheck(L, row != NULL, arg, "no such technique");
    return row;
}

/* steps(board [, technique]) gives a job for an array of steps. */
static int steps(lua_State *L) {
    return ask(L, give_steps, SUDOKU_ASK_STEPS, sudoku_arg_technique(L, 2));
}

/* rate(board) gives a job for the rating and the level. */
static int rate(lua_State *L) {
    return ask(L, give_rating, SUDOKU_ASK_RATING, NULL);
}

/* techniques() gives their names, easiest first, and by name the least rating in tenths. */
static int techniques(lua_State *L) {
    lua_newtable(L);
    lua_newtable(L);
    int count = 0;
    for (const SudokuTechnique *row = SUDOKU_TECHNIQUES; row->name != NULL; row++) {
        if (row == sudoku_technique_named(row->name)) {
            set_integer(L, row->name, row->rating);
            lua_pushstring(L, row->name);
            lua_rawseti(L, -3, ++count);
        }
    }
    return 2;
}

void bind_sudoku_hint(lua_State *L) {
    static const luaL_Reg functions[] = {
        {"hint", hint}, {"dead_end", dead_end},     {"steps", steps},
        {"rate", rate}, {"techniques", techniques}, {NULL, NULL},
    };
    set_functions(L, functions);
}
