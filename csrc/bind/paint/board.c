#include "bind/paint/board.h"

#include <string.h>

#include "bind/args.h"
#include "bind/parts.h"
#include "bind/results.h"

/* The cell named by arguments 2 and 3. */
static int arg_cell(lua_State *L, const PaintBoard *board) {
    int row = arg_index(L, 2, board->rows);
    return row * board->cols + arg_index(L, 3, board->cols);
}

/* The same for a move, which may lie outside the board: then -1. */
static int cell_at(const PaintBoard *board, int64_t row, int64_t col) {
    if (row < 1 || row > board->rows || col < 1 || col > board->cols) {
        return -1;
    }
    return (int)(row - 1) * board->cols + (int)(col - 1);
}

static void push_stroke(lua_State *L, const PaintStroke *stroke, int cols) {
    lua_createtable(L, stroke->length, 0);
    for (int i = 0; i < stroke->length; i++) {
        push_cell(L, stroke->cells[i] / cols, stroke->cells[i] % cols);
        lua_rawseti(L, -2, i + 1);
    }
}

static int board_size(lua_State *L) {
    const PaintBoard *board = object_check(L, 1, &PAINT_BOARD);
    lua_pushinteger(L, board->rows);
    lua_pushinteger(L, board->cols);
    return 2;
}

static int board_get(lua_State *L) {
    const PaintBoard *board = object_check(L, 1, &PAINT_BOARD);
    PaintCell cell = board->cells[arg_cell(L, board)];
    lua_pushinteger(L, cell.length);
    lua_pushinteger(L, cell.color);
    return 2;
}

static int board_is_painted(lua_State *L) {
    const PaintBoard *board = object_check(L, 1, &PAINT_BOARD);
    return give_flag(L, board->cells[arg_cell(L, board)].painted);
}

static int board_is_solved(lua_State *L) {
    const PaintBoard *board = object_check(L, 1, &PAINT_BOARD);
    return give_flag(L, board->open_clues == 0);
}

static int board_remaining(lua_State *L) {
    const PaintBoard *board = object_check(L, 1, &PAINT_BOARD);
    lua_pushinteger(L, board->open_clues);
    lua_pushinteger(L, board->clues);
    return 2;
}

static int board_draw(lua_State *L) {
    static const char *const CODES[] = {
        [PAINT_NOT_ADJACENT] = "not adjacent", [PAINT_CROSSES_ITSELF] = "crosses itself",
        [PAINT_OCCUPIED] = "occupied",         [PAINT_NO_CLUE] = "no clue",
        [PAINT_THROUGH_CLUE] = "through clue", [PAINT_WRONG_LENGTH] = "wrong length",
        [PAINT_WRONG_COLOR] = "wrong color",
    };
    PaintBoard *board = object_check(L, 1, &PAINT_BOARD);
    PaintStroke stroke = {.length = arg_array(L, 2)};
    if (stroke.length == 0 || stroke.length > PAINT_MAX_LENGTH) {
        return refuse(L, CODES[PAINT_WRONG_LENGTH]);
    }
    bool inside = true;
    for (int i = 0; i < stroke.length; i++) {
        lua_rawgeti(L, 2, i + 1);
        int row = arg_field_int(L, 2, -1, "row", INT32_MIN, INT32_MAX);
        int col = arg_field_int(L, 2, -1, "col", INT32_MIN, INT32_MAX);
        stroke.cells[i] = cell_at(board, row, col);
        inside &= stroke.cells[i] >= 0;
        lua_pop(L, 1);
    }
    if (!inside) {
        return refuse(L, "outside");
    }
    PaintVerdict verdict = paint_board_draw(board, &stroke);
    if (verdict != PAINT_DRAWN) {
        return refuse(L, CODES[verdict]);
    }
    return give_flag(L, true);
}

static int board_erase(lua_State *L) {
    PaintBoard *board = object_check(L, 1, &PAINT_BOARD);
    int64_t row = arg_int64(L, 2, INT64_MIN, INT64_MAX);
    int cell = cell_at(board, row, arg_int64(L, 3, INT64_MIN, INT64_MAX));
    if (cell < 0 || !paint_board_erase(board, cell)) {
        return refuse(L, cell < 0 ? "outside" : "not painted");
    }
    return give_flag(L, true);
}

static int board_clear(lua_State *L) {
    paint_board_clear(object_check(L, 1, &PAINT_BOARD));
    return 0;
}

static int board_set_clue(lua_State *L) {
    PaintBoard *board = object_check(L, 1, &PAINT_BOARD);
    int cell = arg_cell(L, board);
    int length = arg_int(L, 4, 0, PAINT_MAX_LENGTH);
    int color = lua_isnoneornil(L, 5) ? 0 : arg_int(L, 5, 0, PAINT_MAX_COLORS);
    paint_board_set_clue(board, cell, length, color);
    return 0;
}

static int board_stroke(lua_State *L) {
    const PaintBoard *board = object_check(L, 1, &PAINT_BOARD);
    int cell = arg_cell(L, board);
    if (!board->cells[cell].painted) {
        lua_pushnil(L);
        return 1;
    }
    PaintStroke stroke;
    paint_board_stroke(board, cell, &stroke);
    push_stroke(L, &stroke, board->cols);
    return 1;
}

static int push_strokes(lua_State *L, const PaintBoard *board, int first_row, int rows) {
    PaintStroke stroke;
    int count = 0;
    lua_newtable(L);
    for (int cell = first_row * board->cols; cell < (first_row + rows) * board->cols; cell++) {
        if (paint_board_starts(board, cell, &stroke)) {
            push_stroke(L, &stroke, board->cols);
            lua_rawseti(L, -2, ++count);
        }
    }
    return 1;
}

static int board_strokes(lua_State *L) {
    const PaintBoard *board = object_check(L, 1, &PAINT_BOARD);
    return push_strokes(L, board, 0, board->rows);
}

/* row_strokes(board, row) gives those that start in the row. */
static int row_strokes(lua_State *L) {
    const PaintBoard *board = object_check(L, 1, &PAINT_BOARD);
    return push_strokes(L, board, arg_index(L, 2, board->rows), 1);
}

static int push_text(lua_State *L, bool with_strokes) {
    const PaintBoard *board = object_check(L, 1, &PAINT_BOARD);
    char *text = lua_newuserdata(L, paint_print_size(board, with_strokes));
    char *end = paint_print_frame(board, with_strokes ? paint_print_strokes(board, text) : text);
    lua_pushlstring(L, text, (size_t)(end - text));
    return 1;
}

static int board_describe(lua_State *L) {
    return push_text(L, true);
}

static int frame(lua_State *L) {
    return push_text(L, false);
}

/* sift(board, other, shared, row), for the strokes that start in that row. */
static int sift(lua_State *L) {
    PaintBoard *board = object_check(L, 1, &PAINT_BOARD);
    const PaintBoard *other = object_check(L, 2, &PAINT_BOARD);
    luaL_argcheck(L, other->rows == board->rows && other->cols == board->cols, 2, "another size");
    int first = arg_index(L, 4, board->rows) * board->cols;
    paint_board_sift(board, other, arg_flag(L, 3), first, first + board->cols);
    return 0;
}

/* new(rows, cols) */
static int new_board(lua_State *L) {
    int rows = arg_int(L, 1, 1, PAINT_MAX_SIDE);
    int cols = arg_int(L, 2, 1, PAINT_MAX_SIDE);
    paint_board_init(object_new(L, &PAINT_BOARD, paint_board_size(rows, cols)), rows, cols);
    return 1;
}

/* add_clue(board, row, col, length, color) tells whether the cell was free. */
static int add_clue(lua_State *L) {
    PaintBoard *board = object_check(L, 1, &PAINT_BOARD);
    int cell = arg_cell(L, board);
    int length = arg_int(L, 4, 1, PAINT_MAX_LENGTH);
    int color = arg_int(L, 5, 0, PAINT_MAX_COLORS);
    return give_flag(L, paint_board_add_clue(board, cell, length, color));
}

/* name_color(board, color, rgb) */
static int name_color(lua_State *L) {
    PaintBoard *board = object_check(L, 1, &PAINT_BOARD);
    int color = arg_int(L, 2, 0, PAINT_MAX_COLORS);
    board->palette[color] = arg_int(L, 3, 0, 0xffffff);
    return 0;
}

/* named_color(board, color) gives its 0xrrggbb, or nothing. */
static int named_color(lua_State *L) {
    const PaintBoard *board = object_check(L, 1, &PAINT_BOARD);
    int32_t rgb = board->palette[arg_int(L, 2, 0, PAINT_MAX_COLORS)];
    lua_pushinteger(L, rgb);
    return rgb == PAINT_UNNAMED ? 0 : 1;
}

static int board_title(lua_State *L) {
    const PaintBoard *board = object_check(L, 1, &PAINT_BOARD);
    lua_pushstring(L, board->title[0] != '\0' ? board->title : NULL);
    return 1;
}

/* set_title(board, title), where "" is none. */
static int set_title(lua_State *L) {
    PaintBoard *board = object_check(L, 1, &PAINT_BOARD);
    const char *title = arg_c_string(L, 2);
    luaL_argcheck(L, strlen(title) <= PAINT_MAX_TITLE, 2, "too long");
    strncpy(board->title, title, PAINT_MAX_TITLE);
    return 0;
}

static bool boards_equal(const void *a, const void *b) {
    return paint_board_equal(a, b);
}

static const luaL_Reg METHODS[] = {
    {"size", board_size},
    {"get", board_get},
    {"is_painted", board_is_painted},
    {"is_solved", board_is_solved},
    {"remaining", board_remaining},
    {"draw", board_draw},
    {"erase", board_erase},
    {"clear", board_clear},
    {"set_clue", board_set_clue},
    {"stroke", board_stroke},
    {"strokes", board_strokes},
    {"describe", board_describe},
    {"title", board_title},
    {NULL, NULL},
};

const ObjectType PAINT_BOARD = {
    .name = "puzzle.paint.Board",
    .methods = METHODS,
    .cloneable = true,
    .equal = boards_equal,
    .engine = &PAINT_ENGINE,
};

void bind_paint(lua_State *L) {
    static const luaL_Reg functions[] = {
        {"new", new_board},           {"add_clue", add_clue},   {"name_color", name_color},
        {"named_color", named_color}, {"set_title", set_title}, {"frame", frame},
        {"row_strokes", row_strokes}, {"sift", sift},           {NULL, NULL},
    };
    set_functions(L, functions);
    bind_paint_jobs(L);
    set_integer(L, "MAX_SIDE", PAINT_MAX_SIDE);
    set_integer(L, "MAX_LENGTH", PAINT_MAX_LENGTH);
    set_integer(L, "MAX_COLORS", PAINT_MAX_COLORS);
    set_integer(L, "MAX_TITLE", PAINT_MAX_TITLE);
    object_define(L, &PAINT_BOARD, "Board");
}
