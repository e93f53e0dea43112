/* The ShapeShifter board. Grids and shapes cross to C as their digits, row after row. */
#include "shapeshifter/board.h"
#include "bind/args.h"
#include "bind/object.h"
#include "bind/parts.h"
#include "bind/results.h"
#include "shapeshifter/choice.h"

static const ObjectType BOARD;

typedef struct {
    const char *digits;
    int rows, cols;
} Digits;

/* Reads the arguments digits and cols. */
static Digits arg_digits(lua_State *L, int arg, int base) {
    Text text = arg_text(L, arg);
    size_t cols = (size_t)arg_int(L, arg + 1, 1, SHAPESHIFTER_MAX_SIDE);
    size_t rows = text.length / cols;
    luaL_argcheck(L, rows >= 1 && rows <= SHAPESHIFTER_MAX_SIDE && rows * cols == text.length, arg,
                  "not a rectangle within the limits");
    for (size_t i = 0; i < text.length; i++) {
        luaL_argcheck(L, text.bytes[i] >= '0' && text.bytes[i] < '0' + base, arg, "bad digit");
    }
    return (Digits){.digits = text.bytes, .rows = (int)rows, .cols = (int)cols};
}

/* new(depth, goal, digits, cols) */
static int new_board(lua_State *L) {
    int depth = arg_int(L, 1, SHAPESHIFTER_MIN_DEPTH, SHAPESHIFTER_MAX_DEPTH);
    int goal = arg_int(L, 2, 0, depth - 1);
    Digits grid = arg_digits(L, 3, depth);
    ShapeBoard *board = object_new(L, &BOARD, sizeof *board);
    board->rows = grid.rows;
    board->cols = grid.cols;
    board->depth = depth;
    board->goal = goal;
    for (int cell = 0; cell < grid.rows * grid.cols; cell++) {
        board->cells[cell] = (uint8_t)(grid.digits[cell] - '0');
    }
    return 1;
}

/* add_shape(board, digits, cols) gives the new piece's number. */
static int add_shape(lua_State *L) {
    ShapeBoard *board = object_check(L, 1, &BOARD);
    Digits box = arg_digits(L, 2, 2);
    luaL_argcheck(L, board->piece_count < SHAPESHIFTER_MAX_PIECES, 1, "too many pieces");
    board->knows_solution = false;
    Shape *shape = &board->pieces[board->piece_count++].shape;
    *shape = (Shape){.rows = box.rows, .cols = box.cols};
    for (int cell = 0; cell < box.rows * box.cols; cell++) {
        shape->bits[cell / box.cols] |= (uint32_t)(box.digits[cell] - '0') << (cell % box.cols);
    }
    return give_integer(L, board->piece_count);
}

static const ShapeBoard *check_board(lua_State *L) {
    return object_check(L, 1, &BOARD);
}

static int board_size(lua_State *L) {
    const ShapeBoard *board = check_board(L);
    lua_pushinteger(L, board->rows);
    lua_pushinteger(L, board->cols);
    return 2;
}

static int board_depth(lua_State *L) {
    return give_integer(L, check_board(L)->depth);
}

static int board_goal(lua_State *L) {
    return give_integer(L, check_board(L)->goal);
}

static int board_piece_count(lua_State *L) {
    return give_integer(L, check_board(L)->piece_count);
}

static int board_get(lua_State *L) {
    const ShapeBoard *board = check_board(L);
    int row = arg_index(L, 2, board->rows);
    int col = arg_index(L, 3, board->cols);
    return give_integer(L, board->cells[row * board->cols + col]);
}

static int board_is_solved(lua_State *L) {
    return give_flag(L, shapeshifter_is_solved(check_board(L)));
}

static void push_shape(lua_State *L, const Shape *shape) {
    char text[SHAPESHIFTER_MAX_CELLS + SHAPESHIFTER_MAX_SIDE];
    size_t length = 0;
    for (int row = 0; row < shape->rows; row++) {
        if (row > 0) {
            text[length++] = ' ';
        }
        for (int col = 0; col < shape->cols; col++) {
            text[length++] = shape_covers(shape, row, col) ? '1' : '0';
        }
    }
    lua_pushlstring(L, text, length);
}

static int board_shapes(lua_State *L) {
    const ShapeBoard *board = check_board(L);
    lua_createtable(L, board->piece_count, 0);
    for (int piece = 0; piece < board->piece_count; piece++) {
        push_shape(L, &board->pieces[piece].shape);
        lua_rawseti(L, -2, piece + 1);
    }
    return 1;
}

static void push_placement(lua_State *L, const ShapePiece *piece) {
    if (piece->placed) {
        push_cell(L, piece->row, piece->col);
    } else {
        lua_pushboolean(L, false);
    }
}

static int board_placements(lua_State *L) {
    const ShapeBoard *board = check_board(L);
    lua_createtable(L, board->piece_count, 0);
    for (int piece = 0; piece < board->piece_count; piece++) {
        push_placement(L, &board->pieces[piece]);
        lua_rawseti(L, -2, piece + 1);
    }
    return 1;
}

static void push_cells(lua_State *L, const Shape *shape) {
    lua_newtable(L);
    int count = 0;
    for (int row = 0; row < shape->rows; row++) {
        for (int col = 0; col < shape->cols; col++) {
            if (shape_covers(shape, row, col)) {
                push_cell(L, row, col);
                lua_rawseti(L, -2, ++count);
            }
        }
    }
}

static int board_piece(lua_State *L) {
    const ShapeBoard *board = check_board(L);
    ShapePiece piece = board->pieces[arg_index(L, 2, board->piece_count)];
    lua_createtable(L, 0, 5);
    set_integer(L, "rows", piece.shape.rows);
    set_integer(L, "cols", piece.shape.cols);
    push_shape(L, &piece.shape);
    lua_setfield(L, -2, "shape");
    push_cells(L, &piece.shape);
    lua_setfield(L, -2, "cells");
    push_placement(L, &piece);
    lua_setfield(L, -2, "placement");
    return 1;
}

static int board_place(lua_State *L) {
    ShapeBoard *board = object_check(L, 1, &BOARD);
    int piece = arg_index(L, 2, board->piece_count);
    int64_t row = arg_int64(L, 3, -INT64_MAX, INT64_MAX) - 1;
    int64_t col = arg_int64(L, 4, -INT64_MAX, INT64_MAX) - 1;
    if (board->pieces[piece].placed) {
        return refuse(L, "placed");
    }
    if (!shapeshifter_fits(board, piece, row, col)) {
        return refuse(L, "outside");
    }
    shapeshifter_place(board, piece, (int)row, (int)col);
    return give_flag(L, true);
}

static int board_lift(lua_State *L) {
    ShapeBoard *board = object_check(L, 1, &BOARD);
    int piece = arg_index(L, 2, board->piece_count);
    if (!board->pieces[piece].placed) {
        return refuse(L, "not placed");
    }
    shapeshifter_lift(board, piece);
    return give_flag(L, true);
}

/* keep_solution(board, solved), where `solved` is a solved clone of the board. */
static int keep_solution(lua_State *L) {
    ShapeBoard *board = object_check(L, 1, &BOARD);
    const ShapeBoard *solved = object_check(L, 2, &BOARD);
    for (int piece = 0; piece < board->piece_count; piece++) {
        board->solution[piece].row = solved->pieces[piece].row;
        board->solution[piece].col = solved->pieces[piece].col;
    }
    board->knows_solution = true;
    return 0;
}

static int known_solution(lua_State *L) {
    const ShapeBoard *board = check_board(L);
    if (!board->knows_solution) {
        lua_pushnil(L);
        return 1;
    }
    lua_createtable(L, board->piece_count, 0);
    for (int piece = 0; piece < board->piece_count; piece++) {
        push_cell(L, board->solution[piece].row, board->solution[piece].col);
        lua_rawseti(L, -2, piece + 1);
    }
    return 1;
}

/* narrowest_choice(board) gives an array of its ways, and any cell that they all cover. */
static int narrowest_choice(lua_State *L) {
    ShapeBoard board = *check_board(L); /* making a table may run a finalizer that changes it */
    ShapeChoice choice = shapeshifter_narrowest_choice(&board);
    lua_createtable(L, choice.count, 0);
    for (int index = 1; index <= choice.count; index++) {
        ShapeWay way = shapeshifter_next_way(&choice);
        push_cell(L, way.row, way.col);
        set_integer(L, "piece", way.piece + 1);
        set_integer(L, "wraps_left", way.wraps_left);
        lua_rawseti(L, -2, index);
    }
    if (choice.cell < 0) {
        return 1;
    }
    push_cell(L, choice.cell / board.cols, choice.cell % board.cols);
    return 2;
}

static bool boards_equal(const void *a, const void *b) {
    return shapeshifter_equal(a, b);
}

static const luaL_Reg METHODS[] = {
    {"size", board_size},   {"depth", board_depth},         {"goal", board_goal},
    {"get", board_get},     {"is_solved", board_is_solved}, {"piece_count", board_piece_count},
    {"piece", board_piece}, {"shapes", board_shapes},       {"placements", board_placements},
    {"place", board_place}, {"lift", board_lift},           {NULL, NULL},
};

static const ObjectType BOARD = {
    .name = "puzzle.shapeshifter.Board",
    .methods = METHODS,
    .cloneable = true,
    .equal = boards_equal,
    .engine = &SHAPESHIFTER_ENGINE,
};

void bind_shapeshifter(lua_State *L) {
    static const luaL_Reg functions[] = {
        {"new", new_board},
        {"add_shape", add_shape},
        {"keep_solution", keep_solution},
        {"known_solution", known_solution},
        {"narrowest_choice", narrowest_choice},
        {NULL, NULL},
    };
    set_functions(L, functions);
    set_integer(L, "MAX_SIDE", SHAPESHIFTER_MAX_SIDE);
    set_integer(L, "MAX_PIECES", SHAPESHIFTER_MAX_PIECES);
    set_integer(L, "MIN_DEPTH", SHAPESHIFTER_MIN_DEPTH);
    set_integer(L, "MAX_DEPTH", SHAPESHIFTER_MAX_DEPTH);
    object_define(L, &BOARD, "Board");
}
