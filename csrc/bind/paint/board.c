#include <string.h>

#include "bind/args.h"
#include "bind/instance.h"
#include "bind/job.h"
#include "bind/parts.h"
#include "bind/results.h"
#include "paint/generate.h"
#include "paint/hint.h"
#include "paint/image.h"

static const ObjectType PAINT_BOARD;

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

/* The long calls: hints, ratings and the steps of the generator. */

static int step_hint(lua_State *L, void *state, Deadline *deadline) {
    static const char *const REASONS[] = {"single", "only route", "reserved"};
    PaintHint *hint = state;
    if (!job_has_ended(L, paint_hint_search(hint, deadline))) {
        return JOB_PAUSED;
    }
    if (hint->reason == PAINT_HINT_NONE) {
        return 0;
    }
    int cols = hint->board->cols;
    push_cell(L, hint->cell / cols, hint->cell % cols);
    lua_pushstring(L, REASONS[hint->reason]);
    lua_createtable(L, (int)hint->others.count, 0);
    for (size_t at = 0; at < hint->others.count; at++) {
        push_cell(L, hint->others.items[at] / cols, hint->others.items[at] % cols);
        lua_rawseti(L, -2, (int)at + 1);
    }
    return 3;
}

/* forced_clue(board) makes a job that gives a cell, a reason and the other clues, or nothing. */
static int forced_clue(lua_State *L) {
    const PaintBoard *board = object_check(L, 1, &PAINT_BOARD);
    PaintHint *hint = job_new(L, step_hint, sizeof *hint);
    job_keep(L, 1);
    *hint = (PaintHint){.heap = job_heap(hint), .board = board};
    return 1;
}

static const char *const REASONINGS[] = {"sight", "routes", "reserving", "any", NULL};

static int step_deduction(lua_State *L, void *state, Deadline *deadline) {
    PaintDeducer *deducer = state;
    PaintOutcome outcome = paint_deduce(deducer, deadline);
    require_memory(L, !deducer->grid.out_of_memory);
    if (outcome != PAINT_HOLDS) {
        return outcome == PAINT_FAILS ? refuse(L, "unsolvable") : JOB_PAUSED;
    }
    return give_integer(L, deducer->grid.open_clues);
}

static int step_listing_open(lua_State *L, void *state, Deadline *deadline) {
    int results = step_deduction(L, state, deadline);
    if (results != 1) {
        return results;
    }
    const PaintGrid *grid = &((PaintDeducer *)state)->grid;
    lua_newtable(L);
    for (int id = 0, count = 0; id < grid->clue_count; id++) {
        int head = grid->clues[id].head;
        if (paint_clue_leads(&grid->clues[id])) {
            push_cell(L, head / grid->stride - 1, head % grid->stride - 1);
            lua_rawseti(L, -2, ++count);
        }
    }
    return 2;
}

/*
 * deduce(board, reasoning, lists) makes a job that gives how many clues stay open, or nil and why.
 * If it `lists`, it also gives a cell of each stroke that is still to be found.
 */
static int deduce(lua_State *L) {
    const PaintBoard *board = object_check(L, 1, &PAINT_BOARD);
    PaintReasoning reasoning = (PaintReasoning)arg_choice(L, 2, REASONINGS);
    PaintDeducer *deducer =
        job_new(L, arg_flag(L, 3) ? step_listing_open : step_deduction, sizeof *deducer);
    job_keep(L, 1);
    require_memory(L, paint_deducer_open(deducer, job_heap(deducer), board, reasoning));
    return 1;
}

static int step_round(lua_State *L, void *state, Deadline *deadline) {
    if (!job_has_ended(L, paint_lengthen(*(PaintRound **)state, deadline))) {
        return JOB_PAUSED;
    }
    return give_flag(L, true);
}

/*
 * lengthen(solution, max_length, seed, reasoning, odds, singles_only) makes a job for one round of
 * changes, which gives true.
 */
static int lengthen(lua_State *L) {
    PaintBoard *board = object_check(L, 1, &PAINT_BOARD);
    PaintRoundOptions options = {.max_length = arg_int(L, 2, 1, PAINT_MAX_LENGTH)};
    options.seed = arg_seed(L, 3);
    options.reasoning = (PaintReasoning)arg_choice(L, 4, REASONINGS);
    options.odds = arg_int(L, 5, 1, INT_MAX);
    options.singles_only = arg_flag(L, 6);
    PaintRound **round = job_new(L, step_round, sizeof(PaintRound *));
    job_keep(L, 1);
    *round = paint_round_new(job_heap(round), board, options);
    require_memory(L, *round != NULL);
    return 1;
}

static int step_reduction(lua_State *L, void *state, Deadline *deadline) {
    PaintPicture picture;
    if (!paint_reduce(*(PaintReduction **)state, deadline, &picture)) {
        return JOB_PAUSED;
    }
    lua_pushlstring(L, (const char *)picture.cells, picture.area);
    lua_createtable(L, picture.color_count, 0);
    for (int at = 0; at < picture.color_count; at++) {
        const uint8_t *color = picture.colors[at].channels;
        lua_pushinteger(L, color[PAINT_RED] << 16 | color[PAINT_GREEN] << 8 | color[PAINT_BLUE]);
        lua_rawseti(L, -2, at + 1);
    }
    return 2;
}

/*
 * reduce(pixels, width, height, cols, rows, colors) makes a job that gives a byte for each cell,
 * and 0xrrggbb for each byte but the blank's 0.
 */
static int reduce(lua_State *L) {
    Text pixels = arg_text(L, 1);
    PaintImage image = {.pixels = (const PaintPixel *)pixels.bytes};
    image.width = arg_int(L, 2, 1, PAINT_MAX_IMAGE_SIDE);
    image.height = arg_int(L, 3, 1, PAINT_MAX_IMAGE_SIDE);
    size_t size = (size_t)image.width * (size_t)image.height * sizeof(PaintPixel);
    luaL_argcheck(L, pixels.length == size, 1, "four bytes a pixel expected");
    int cols = arg_int(L, 4, 1, PAINT_MAX_SIDE);
    int rows = arg_int(L, 5, 1, PAINT_MAX_SIDE);
    int colors = arg_int(L, 6, 1, PAINT_MAX_COLORS);
    PaintReduction **reduction = job_new(L, step_reduction, sizeof(PaintReduction *));
    job_keep(L, 1);
    *reduction = paint_reduction_new(job_heap(reduction), image, cols, rows, colors);
    require_memory(L, *reduction != NULL);
    return 1;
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

static const ObjectType PAINT_BOARD = {
    .name = "puzzle.paint.Board",
    .methods = METHODS,
    .cloneable = true,
    .equal = boards_equal,
    .engine = &PAINT_ENGINE,
};

void bind_paint(lua_State *L) {
    static const luaL_Reg functions[] = {
        {"new", new_board},
        {"add_clue", add_clue},
        {"name_color", name_color},
        {"named_color", named_color},
        {"set_title", set_title},
        {"frame", frame},
        {"row_strokes", row_strokes},
        {"sift", sift},
        {"deduce", deduce},
        {"forced_clue", forced_clue},
        {"lengthen", lengthen},
        {"reduce", reduce},
        {NULL, NULL},
    };
    set_functions(L, functions);
    set_integer(L, "MAX_IMAGE_SIDE", PAINT_MAX_IMAGE_SIDE);
    set_integer(L, "MAX_SIDE", PAINT_MAX_SIDE);
    set_integer(L, "MAX_LENGTH", PAINT_MAX_LENGTH);
    set_integer(L, "MAX_COLORS", PAINT_MAX_COLORS);
    set_integer(L, "MAX_TITLE", PAINT_MAX_TITLE);
    object_define(L, &PAINT_BOARD, "Board");
}
