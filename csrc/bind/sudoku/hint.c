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

/*
 * Hundreds of steps name the same few cells, units and nodes, so the steps of one call share those
 * tables. Each has a number, made of its kind and of what it holds.
 */
typedef struct {
    lua_State *L;
    const SudokuLayout *layout;
    int shared; /* where the table of them by number is on the stack */
} Writer;

typedef enum { SQUARE, CANDIDATE, UNIT, GROUP, NODE, KINDS } SharedKind;

static bool push_if_shared(const Writer *writer, int number) {
    lua_rawgeti(writer->L, writer->shared, number);
    if (lua_isnil(writer->L, -1)) {
        lua_pop(writer->L, 1);
        return false;
    }
    return true;
}

static void share(const Writer *writer, int number) {
    lua_pushvalue(writer->L, -1);
    lua_rawseti(writer->L, writer->shared, number);
}

static void push_square(const Writer *writer, int cell) {
    int number = cell * KINDS + SQUARE;
    if (!push_if_shared(writer, number)) {
        push_cell(writer->L, cell / writer->layout->size, cell % writer->layout->size);
        share(writer, number);
    }
}

static void push_candidate(const Writer *writer, SudokuCandidate candidate) {
    int size = writer->layout->size;
    int number = (candidate.cell * size + candidate.digit) * KINDS + CANDIDATE;
    if (!push_if_shared(writer, number)) {
        push_cell(writer->L, candidate.cell / size, candidate.cell % size);
        set_integer(writer->L, "digit", candidate.digit + 1);
        share(writer, number);
    }
}

/* The index of an extra unit is that of its constraint. */
static void push_unit(const Writer *writer, int unit) {
    static const char *const NAMES[] = {"row", "column", "box", "extra"};
    const SudokuLayout *layout = writer->layout;
    SudokuUnitKind kind = sudoku_unit_kind(layout, unit);
    if (!push_if_shared(writer, unit * KINDS + UNIT)) {
        lua_createtable(writer->L, 0, 2);
        set_string(writer->L, "kind",
                   kind == SUDOKU_BOX && layout->jigsaw ? "region" : NAMES[kind]);
        set_integer(writer->L, "index",
                    (kind == SUDOKU_EXTRA ? layout->sources[unit] : unit % layout->size) + 1);
        share(writer, unit * KINDS + UNIT);
    }
}

static int number_of(SudokuNode node, int digit, SharedKind kind) {
    return (node.slots << 10 | node.unit << 4 | digit) * KINDS + (int)kind;
}

static void push_group(const Writer *writer, SudokuNode node) {
    if (!push_if_shared(writer, number_of(node, 0, GROUP))) {
        lua_createtable(writer->L, bits_count(node.slots), 0);
        int count = 0;
        for (unsigned slots = node.slots; slots != 0; slots &= slots - 1) {
            push_square(writer, writer->layout->cells[node.unit][bits_lowest(slots)]);
            lua_rawseti(writer->L, -2, ++count);
        }
        share(writer, number_of(node, 0, GROUP));
    }
}

static void push_node(const Writer *writer, SudokuNode node) {
    if (!push_if_shared(writer, number_of(node, node.digit, NODE))) {
        lua_createtable(writer->L, 0, 2);
        push_group(writer, node);
        lua_setfield(writer->L, -2, "cells");
        set_integer(writer->L, "digit", node.digit + 1);
        share(writer, number_of(node, node.digit, NODE));
    }
}

static void push_link(const Writer *writer, const SudokuLink *link) {
    lua_State *L = writer->L;
    lua_createtable(L, 0, 4);
    push_node(writer, link->from);
    lua_setfield(L, -2, "from");
    push_node(writer, link->to);
    lua_setfield(L, -2, "to");
    set_flag(L, "strong", link->strong);
    if (link->set.slots != 0) {
        push_group(writer, link->set);
        lua_setfield(L, -2, "set");
    }
}

/* Sets a field to an array, whose item i the last argument pushes. */
#define SET_ARRAY(L, key, count, push_item) \
    do {                                    \
        lua_createtable(L, count, 0);       \
        for (int i = 0; i < (count); i++) { \
            push_item;                      \
            lua_rawseti(L, -2, i + 1);      \
        }                                   \
        lua_setfield(L, -2, key);           \
    } while (0)

static void set_roles(const Writer *writer, const SudokuStep *step) {
    uint64_t roles = 0;
    for (int i = 0; i < step->part_count; i++) {
        roles |= UINT64_C(1) << step->parts[i].role;
    }
    lua_createtable(writer->L, 0, bits_count(roles));
    for (; roles != 0; roles &= roles - 1) {
        uint8_t cells[SUDOKU_MAX_CELLS];
        int count = 0;
        for (int i = 0; i < step->part_count; i++) {
            cells[count] = step->parts[i].cell;
            count += step->parts[i].role == bits_lowest(roles);
        }
        SET_ARRAY(writer->L, ROLE_NAMES[bits_lowest(roles)], count, push_square(writer, cells[i]));
    }
    lua_setfield(writer->L, -2, "roles");
}

/* All of a hint but its words. Its numbers start off the `args` of its sentence. */
static void push_step(const Writer *writer, SudokuHintResult result, const SudokuStep *step) {
    static const char *const EFFECTS[] = {
        [SUDOKU_ANSWERED] = "place",
        [SUDOKU_WRONG_ENTRY] = "erase",
        [SUDOKU_WRONG_STRIKE] = "restore",
    };
    lua_State *L = writer->L;
    const SudokuConstraint *constraints = writer->layout->rules->items;
    lua_createtable(L, 0, 16);
    set_string(L, "technique", step->technique->name);
    set_string(L, "key", step->technique->key);
    set_number(L, "rating", step->rating / 10.0);
    SET_ARRAY(L, "args", 2, lua_pushinteger(L, step->numbers[i]));
    SET_ARRAY(L, "cells", step->cell_count, push_square(writer, step->cells[i]));
    SET_ARRAY(L, "digits", step->digit_count, lua_pushinteger(L, step->digits[i] + 1));
    SET_ARRAY(L, "units", step->unit_count, push_unit(writer, step->units[i]));
    SET_ARRAY(L, "rules", step->clue_count, lua_pushinteger(L, constraints[step->clues[i]].rule));
    SET_ARRAY(L, "links", step->link_count, push_link(writer, &step->links[i]));
    SET_ARRAY(L, "remove", step->removal_count, push_candidate(writer, step->removals[i]));
    set_roles(writer, step);
    if (step->removal_count == 0) {
        push_candidate(writer, step->subject);
        lua_setfield(L, -2, EFFECTS[result]);
    }
}

enum { PUSH_WORK = 4000 }; /* roughly the nanoseconds to make one step's tables */

/* What the job keeps, in a table. */
enum { RULES = 1, STEPS, SHARED };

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

/* Pushes the job's table of what steps share, and then its array of steps. */
static Writer open_writer(lua_State *L, const SudokuTutor *tutor) {
    object_push_anchor(L, JOB_INDEX);
    lua_rawgeti(L, -1, SHARED);
    lua_rawgeti(L, -2, STEPS);
    return (Writer){L, &tutor->search->layout, lua_gettop(L) - 1};
}

static int give_hint(lua_State *L, void *state, Deadline *deadline) {
    SudokuTutor *tutor = state;
    int count = advance(L, tutor, deadline);
    if (count != 0) {
        return count;
    }
    Writer writer = open_writer(L, tutor);
    push_step(&writer, tutor->result, &tutor->hint);
    return 1;
}

static int give_steps(lua_State *L, void *state, Deadline *deadline) {
    Request *request = state;
    const SudokuTutor *tutor = &request->tutor;
    int count = advance(L, &request->tutor, deadline);
    if (count != 0) {
        return count;
    }
    Writer writer = open_writer(L, tutor);
    if (tutor->result != SUDOKU_ANSWERED) {
        push_step(&writer, tutor->result, &tutor->hint);
        lua_rawseti(L, -2, 1);
        return 1;
    }
    while (request->pushed < tutor->steps->count) {
        push_step(&writer, tutor->result, tutor->steps->items[request->pushed].step);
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
    lua_createtable(L, SHARED, 0);
    SudokuBoard board = sudoku_keep_board(L);
    lua_rawseti(L, -2, RULES);
    lua_newtable(L);
    lua_rawseti(L, -2, STEPS);
    lua_newtable(L);
    lua_rawseti(L, -2, SHARED);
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
