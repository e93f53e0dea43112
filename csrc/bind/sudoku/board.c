#include "bind/sudoku/board.h"

#include <string.h>

#include "bind/args.h"
#include "bind/parts.h"
#include "bind/results.h"
#include "sudoku/clues.h"

static SudokuBoard *check_board(lua_State *L) {
    return object_check(L, 1, &SUDOKU_BOARD);
}

/* The cell at the row and column in arguments 2 and 3. */
static int check_cell(lua_State *L, const SudokuBoard *board) {
    int row = arg_index(L, 2, board->size);
    return row * board->size + arg_index(L, 3, board->size);
}

void sudoku_push_board(lua_State *L, const SudokuBoard *board) {
    *(SudokuBoard *)object_new(L, &SUDOKU_BOARD, sizeof *board) = *board;
    if (board->rules != &SUDOKU_NO_RULES) {
        lua_pushvalue(L, -2);
        object_anchor(L, -2);
    }
    lua_remove(L, -2);
}

/* Pushes the digits as an ascending array. */
static void push_digits(lua_State *L, unsigned digits) {
    lua_createtable(L, bits_count(digits), 0);
    for (int index = 1; digits != 0; digits &= digits - 1) {
        lua_pushinteger(L, bits_lowest(digits) + 1);
        lua_rawseti(L, -2, index++);
    }
}

static int board_size(lua_State *L) {
    const SudokuBoard *board = check_board(L);
    lua_pushinteger(L, board->size);
    lua_pushinteger(L, board->size);
    return 2;
}

static int board_box_size(lua_State *L) {
    const SudokuBoard *board = check_board(L);
    lua_pushinteger(L, board->box_rows);
    lua_pushinteger(L, board->box_cols);
    return 2;
}

static int board_is_jigsaw(lua_State *L) {
    lua_pushboolean(L, check_board(L)->jigsaw);
    return 1;
}

static int board_regions(lua_State *L) {
    const SudokuBoard *board = check_board(L);
    lua_createtable(L, board->size, 0);
    for (int row = 0; row < board->size; row++) {
        lua_createtable(L, board->size, 0);
        for (int col = 0; col < board->size; col++) {
            lua_pushinteger(L, board->regions[row * board->size + col] + 1);
            lua_rawseti(L, -2, col + 1);
        }
        lua_rawseti(L, -2, row + 1);
    }
    return 1;
}

static int board_get(lua_State *L) {
    const SudokuBoard *board = check_board(L);
    lua_pushinteger(L, board->values[check_cell(L, board)]);
    return 1;
}

static int board_is_fixed(lua_State *L) {
    const SudokuBoard *board = check_board(L);
    lua_pushboolean(L, board->fixed[check_cell(L, board)]);
    return 1;
}

static int board_candidates(lua_State *L) {
    const SudokuBoard *board = check_board(L);
    push_digits(L, sudoku_candidates(board, check_cell(L, board)));
    return 1;
}

static int board_marked_candidates(lua_State *L) {
    const SudokuBoard *board = check_board(L);
    int cell = check_cell(L, board);
    push_digits(L, sudoku_candidates(board, cell) & ~(unsigned)sudoku_unmarked(board, cell));
    return 1;
}

static int board_struck(lua_State *L) {
    const SudokuBoard *board = check_board(L);
    push_digits(L, board->struck[check_cell(L, board)]);
    return 1;
}

static int board_square(lua_State *L) {
    const SudokuBoard *board = check_board(L);
    int cell = check_cell(L, board);
    SudokuDigits candidates = sudoku_candidates(board, cell);
    push_cell(L, cell / board->size, cell % board->size);
    set_integer(L, "value", board->values[cell]);
    set_flag(L, "fixed", board->fixed[cell]);
    push_digits(L, candidates);
    lua_setfield(L, -2, "candidates");
    return 1;
}

static int push_verdict(lua_State *L, SudokuVerdict verdict) {
    static const char *const REFUSALS[] = {[SUDOKU_FIXED] = "fixed", [SUDOKU_FILLED] = "filled"};
    if (verdict != SUDOKU_PLAYED) {
        return refuse(L, REFUSALS[verdict]);
    }
    lua_pushboolean(L, true);
    return 1;
}

static int board_set(lua_State *L) {
    SudokuBoard *board = check_board(L);
    int cell = check_cell(L, board);
    return push_verdict(L, sudoku_set(board, cell, arg_int(L, 4, 0, board->size)));
}

static int board_set_given(lua_State *L) {
    SudokuBoard *board = check_board(L);
    int cell = check_cell(L, board);
    sudoku_set_given(board, cell, arg_int(L, 4, 0, board->size));
    return 0;
}

static int set_struck(lua_State *L, bool struck) {
    SudokuBoard *board = check_board(L);
    int cell = check_cell(L, board);
    return push_verdict(L, sudoku_set_struck(board, cell, arg_int(L, 4, 1, board->size), struck));
}

static int board_strike(lua_State *L) {
    return set_struck(L, true);
}

static int board_restore(lua_State *L) {
    return set_struck(L, false);
}

static SudokuMarkKind arg_mark_kind(lua_State *L, int arg) {
    static const char *const KINDS[] = {"center", "corner", NULL};
    return lua_isnoneornil(L, arg) ? SUDOKU_CENTER : (SudokuMarkKind)arg_choice(L, arg, KINDS);
}

static int set_mark(lua_State *L, bool marked) {
    SudokuBoard *board = check_board(L);
    int cell = check_cell(L, board);
    int value = arg_int(L, 4, 1, board->size);
    return push_verdict(L, sudoku_set_mark(board, arg_mark_kind(L, 5), cell, value, marked));
}

static int board_mark(lua_State *L) {
    return set_mark(L, true);
}

static int board_unmark(lua_State *L) {
    return set_mark(L, false);
}

static int board_marks(lua_State *L) {
    const SudokuBoard *board = check_board(L);
    int cell = check_cell(L, board);
    push_digits(L, board->marks[arg_mark_kind(L, 4)][cell]);
    return 1;
}

static int board_conflicts(lua_State *L) {
    const SudokuBoard *board = check_board(L);
    Cells conflicts = sudoku_conflicts(board);
    lua_newtable(L);
    for (int found = 1; cells_any(conflicts); found++) {
        int cell = cells_take(&conflicts);
        push_cell(L, cell / board->size, cell % board->size);
        lua_rawseti(L, -2, found);
    }
    return 1;
}

static int board_peers(lua_State *L) {
    const SudokuBoard *board = check_board(L);
    int own = check_cell(L, board);
    int size = board->size;
    Cells ruled = board->rules->peers[own];
    lua_newtable(L);
    for (int cell = 0, found = 0; cell < size * size; cell++) {
        bool is_in_line = cell / size == own / size || cell % size == own % size;
        if (cell != own && (is_in_line || board->regions[cell] == board->regions[own] ||
                            cells_has(&ruled, cell))) {
            push_cell(L, cell / size, cell % size);
            lua_rawseti(L, -2, ++found);
        }
    }
    return 1;
}

static int board_is_solved(lua_State *L) {
    lua_pushboolean(L, sudoku_is_solved(check_board(L)));
    return 1;
}

static int board_lock(lua_State *L) {
    sudoku_lock(check_board(L));
    return 0;
}

static int board_reset(lua_State *L) {
    sudoku_reset(check_board(L));
    return 0;
}

static bool boards_equal(const void *a, const void *b) {
    return sudoku_equal(a, b);
}

static const luaL_Reg METHODS[] = {
    {"size", board_size},
    {"box_size", board_box_size},
    {"is_jigsaw", board_is_jigsaw},
    {"regions", board_regions},
    {"get", board_get},
    {"is_fixed", board_is_fixed},
    {"candidates", board_candidates},
    {"marked_candidates", board_marked_candidates},
    {"struck", board_struck},
    {"square", board_square},
    {"set", board_set},
    {"set_given", board_set_given},
    {"strike", board_strike},
    {"restore", board_restore},
    {"mark", board_mark},
    {"unmark", board_unmark},
    {"marks", board_marks},
    {"conflicts", board_conflicts},
    {"peers", board_peers},
    {"is_solved", board_is_solved},
    {"lock", board_lock},
    {"reset", board_reset},
    {NULL, NULL},
};

const ObjectType SUDOKU_BOARD = {
    .name = "puzzle.sudoku.Board",
    .methods = METHODS,
    .cloneable = true,
    .equal = boards_equal,
    .engine = &SUDOKU_ENGINE,
};

/* Cells cross to and from Lua as a string with one of these for each. */
static const char SYMBOLS[] = ".123456789ABCDEFG";

/* A string with a byte for each cell: its region, from 0. */
static void arg_regions(lua_State *L, int arg, SudokuBoard *board) {
    Text regions = arg_text(L, arg);
    if (regions.length != (size_t)sudoku_cell_count(board) ||
        !sudoku_set_regions(board, (const uint8_t *)regions.bytes)) {
        arg_error(L, arg, "regions of the board's size expected");
    }
}

/* new(size [, symbols, regions [, constraints, tables, description]]) */
static int new_board(lua_State *L) {
    SudokuBoard board;
    sudoku_board_init(&board, arg_int(L, 1, SUDOKU_MIN_SIZE, SUDOKU_MAX_SIZE));
    if (!lua_isnoneornil(L, 2)) {
        Text givens = arg_text(L, 2);
        luaL_argcheck(L, givens.length == (size_t)sudoku_cell_count(&board), 2, "wrong length");
        for (size_t cell = 0; cell < givens.length; cell++) {
            const char *symbol = memchr(SYMBOLS, givens.bytes[cell], (size_t)board.size + 1);
            if (symbol == NULL) {
                arg_error(L, 2, "unknown symbol");
            }
            board.values[cell] = (uint8_t)(symbol - SYMBOLS);
        }
        sudoku_lock(&board);
    }
    if (!lua_isnoneornil(L, 3)) {
        arg_regions(L, 3, &board);
    }
    if (lua_isnoneornil(L, 4)) {
        lua_pushnil(L);
    } else {
        board.rules = sudoku_push_rules(L, 4, board.size);
    }
    sudoku_push_board(L, &board);
    return 1;
}

/* symbols(board) */
static int symbols(lua_State *L) {
    const SudokuBoard *board = check_board(L);
    char text[SUDOKU_MAX_CELLS];
    for (int cell = 0; cell < sudoku_cell_count(board); cell++) {
        text[cell] = SYMBOLS[board->values[cell]];
    }
    lua_pushlstring(L, text, (size_t)sudoku_cell_count(board));
    return 1;
}

void bind_sudoku(lua_State *L) {
    static const luaL_Reg functions[] = {
        {"new", new_board},
        {"symbols", symbols},
        {"rules", sudoku_rules_of},
        {NULL, NULL},
    };
    set_functions(L, functions);
    set_integer(L, "MAX_CONSTRAINTS", SUDOKU_MAX_CONSTRAINTS);
    set_integer(L, "MAX_STATES", SUDOKU_MAX_STATES);
    set_integer(L, "MAX_TOTAL", SUDOKU_MAX_TOTAL);
    bind_sudoku_hint(L);
    bind_sudoku_jobs(L);
    object_define(L, &SUDOKU_BOARD, "Board");
}
